"""`publish`, what a published book refuses, and `changes`."""

import json
import random
import shutil

import pytest

from hitoribook.book import publishing
from hitoribook.book.output import inputs
from hitoribook.book.output.folder import LIST
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.records.stored import Printing, read_stored
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text import summary
from support.kept import Project, contents, everything_in, kept_files, killed_at
from support.puzzles import ROOT

EASY = {"id": "easy", "difficulty": "easy", "size": 5, "count": 3}
MEDIUM = {"id": "medium", "difficulty": "medium", "size": 6, "count": 2}
SETTINGS = {"lessons": "none", "chapters": [EASY, MEDIUM], "back_pages": "about.md"}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    book = Project(tmp_path_factory.mktemp("published"), **SETTINGS)
    (book.folder / "about.md").write_text("# About\n\nWe make puzzles.\n")
    assert "Recorded printing 1 in book.published/1" in book.run("publish").stdout
    return book.folder


@pytest.fixture
def book(published, tmp_path):
    return Project(shutil.copytree(published, tmp_path / "work"), **SETTINGS)


def printings(book):
    return sorted(path for path in book.spec.with_suffix(".published").glob("[0-9]*"))


def changes(book):
    before = everything_in(book.folder)
    said = book.run("changes", book.spec.name).stdout
    assert everything_in(book.folder) == before
    return [line.strip() for line in said.splitlines()]


def test_the_record_has_the_very_files_and_the_version(book):
    [folder] = printings(book)
    files, version = contents(folder), book.run("--version").stdout.split()[1]
    record = json.loads(files.pop("printing.json"))
    assert files | {LIST: contents(book.out)[LIST]} == contents(book.out)
    assert (record["format"], record["inputs"]["version"]) == (1, version)
    assert json.loads(files["manifest.json"])["version"] == version


def test_a_book_with_an_error_or_no_cover_is_not_recorded(book, monkeypatch):
    # The book is too thin for KDP.
    monkeypatch.setattr(publishing, "proofread", lambda pdf, spec, reporter: proofread(pdf, spec, load_printer("kdp")))
    said = book.run("publish", expect=1)
    assert "error: " in said.stdout and "No printing was recorded" in said.stdout
    assert "has no cover to publish" in book.edit(printer="ingramspark").stops("publish").stderr
    assert len(printings(book)) == 1


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"chapters": [EASY, MEDIUM | {"size": 7}]}, "replace puzzles 4-5"),
        ({"chapters": [EASY, MEDIUM | {"count": 3}]}, "renumber puzzles 4-5"),
        ({"chapters": [MEDIUM, EASY]}, "renumber puzzles 1-5"),
        ({"chapters": [EASY]}, "drop puzzles 4-5"),
        ({"dates": "2028-01-01"}, "redate puzzles 1-5"),
    ],
    ids=["size", "count", "order", "chapter", "dates"],
)
def test_a_printed_puzzle_stays_until_the_edition_is_raised(book, change, told):
    edition = Project(book.folder, "large", puzzles_from="book.yaml")
    book.edit(**change)
    for command in (("build",), ("kit",), ("publish",), ("build", "--chapter", "easy"), ("build", edition.spec.name)):
        assert f"this book is published, and this change would {told}\n" in book.stops(*command).stderr
    assert changes(book)[-1] == "A build refuses this until the spec has `edition: 2`."
    assert "printing 2" in book.edit(edition=2).run("publish").stdout
    assert "Edition 2" in book.pages()[1]
    assert "`edition: 3`" in book.edit(chapters=[MEDIUM | {"count": 1}]).stops().stderr


def test_typos_design_more_chapters_and_a_replaced_puzzle_go_through(book):
    before, record = book.grids(), everything_in(printings(book)[0])
    book.edit(
        title="Another", theme="modern", chapters=[EASY | {"id": "new"}, MEDIUM, EASY | {"id": "more", "size": 6}]
    ).build()
    assert book.grids()[:5] == before
    book.regenerate("--puzzle", 2)
    book.build()
    assert changes(book)[1:3] == ["Replaced: puzzle 2", "Added: puzzles 6-8"]
    book.restore("--puzzle", 2)
    assert book.grids()[:5] == before
    assert "would replace puzzles 4-5" in book.stops("regenerate", "--chapter", "medium").stderr
    book.regenerate("--chapter", "more")
    assert everything_in(printings(book)[0]) == record


def test_a_chapter_is_restored_only_to_what_was_printed(book):
    printed = book.grids()
    book.edit(edition=2).regenerate("--chapter", "easy")
    book.edit(edition=1).stops()
    book.restore("--chapter", "easy")
    assert book.grids() == printed
    assert "would replace puzzles 1-3" in book.stops("restore", "--chapter", "easy").stderr


def test_a_published_edition_takes_a_correction_but_no_new_chapter(tmp_path):
    book = Project(tmp_path, lessons="none", chapters=[EASY, MEDIUM])
    edition = Project(tmp_path, "large", lessons="none", puzzles_from="book.yaml")
    edition.run("publish", "large.yaml")
    book.regenerate("--puzzle", 1)
    edition.build()
    assert edition.grids() == book.grids()
    book.regenerate("--chapter", "medium")
    assert "would replace puzzles 4-5" in edition.stops().stderr


def test_a_published_guest_puzzle_stays_too(tmp_path):
    (tmp_path / "guests.txt").write_text("3 2 2 5 1\n2 1 2 5 4\n4 1 5 1 2\n1 4 4 3 2\n1 3 1 4 5\n")
    book = Project(tmp_path, lessons="none", chapters=[{"source": "guests.txt"}])
    book.run("publish")
    (tmp_path / "guests.txt").write_text("1 5 2 1 3\n4 2 5 5 3\n2 5 5 3 2\n5 3 1 2 4\n1 1 1 4 3\n")
    assert "would replace puzzle 1" in book.stops().stderr


def test_changes_tells_the_pages_the_spine_and_what_to_upload(book):
    assert changes(book)[0].startswith("Nothing has changed since printing 1 (edition 1, recorded on ")
    pages = len(book.pages())
    (book.folder / "about.md").write_text("# About\n\nWe make books.\n")
    assert changes(book)[1:] == [
        "Puzzles: the same, under the same numbers",
        f"Pages changed: {pages}",
        f"Page count: still {pages}",
        f"Spine: still {json.loads((book.out / 'manifest.json').read_text())['spine_in']:.4f} in",
        "Interior: upload it again",
        "Cover: unchanged, so the one that you uploaded still fits",
        "Cause: edits to about.md",
    ]
    told = changes(book.edit(chapters=[EASY, MEDIUM, EASY | {"id": "more"}]))
    book.build()
    assert f"Page count: from {pages} to {len(book.pages())}" in told
    assert told[4].startswith("Spine: from ") and "Cover: upload it again" in told


def test_changes_tells_when_a_new_version_is_the_cause(book, monkeypatch):
    def as_a_later_version(*arguments):
        return summary.summarise(*arguments)._replace(year=1999)

    book.spec.write_text(f"# A comment is no edit.\n{book.spec.read_text()}")
    monkeypatch.setattr("hitoribook.book.text.manuscript.summarise", as_a_later_version)
    version = inputs.VERSION
    monkeypatch.setattr(inputs, "VERSION", "9.0")
    assert changes(book)[-1] == f"Cause: no edit, but hitoribook went from version {version} to 9.0"
    assert changes(book.edit(author="Ann"))[-1].startswith("Cause: edits to author. Also, hitoribook went")


def test_a_page_that_only_has_other_bytes_has_not_changed(book):
    recorded = printings(book)[0] / "interior.pdf"
    assert publishing._differing_pages(recorded, recorded.read_bytes() + b"\n") == []


@pytest.mark.parametrize(("text", "told"), [("{", "is damaged"), ('{"format": 2}', "is in format 2, newer")])
def test_a_record_that_cannot_be_read_frees_nothing(book, text, told):
    (printings(book)[0] / "printing.json").write_text(text)
    assert f"book.published/1/printing.json: {told}" in book.stops().stderr


def test_the_committed_ledger_and_printing_of_format_1_still_hold(tmp_path):
    book = Project(tmp_path)
    shutil.copytree(ROOT / "tests" / "data" / "printing-format-1", tmp_path, dirs_exist_ok=True)
    spec = book.spec.read_text("utf-8")
    for old, new, told in (("count: 2", "count: 1", "`edition: 3`"), ("volume: 2", "volume: 3", "puzzles of volume 2")):
        book.spec.write_text(spec.replace(old, new), "utf-8")
        assert told in book.stops().stderr


def test_changes_needs_a_printing(tmp_path):
    assert Project(tmp_path).stops("changes").suggestion("publish") == ["publish", "book.yaml"]


def every_kept_grid(book):
    lines = (json.loads(line) for data in kept_files(book.kept).values() for line in data.splitlines())
    return {str(line["grid"]) for line in lines if "grid" in line}


def edit_at_random(book, draw):
    chapters = list(book.settings["chapters"])
    at, kind = draw.randrange(len(chapters)), draw.choice(["count", "count", "order", "add", "remove", "title"])
    if kind == "count":
        chapters[at] = chapters[at] | {"count": draw.randint(1, 5)}
    elif kind == "order":
        chapters.reverse()
    elif kind == "add" and len(chapters) < 3:
        chapters.append(EASY | {"id": f"more-{draw.randrange(99)}", "size": 6})
    elif kind == "remove" and len(chapters) > 1:
        del chapters[at]
    book.edit(chapters=chapters, title=f"Book {draw.choice('ABC')}")


@pytest.mark.parametrize(("seed", "dates"), [(1, None), (2, "2028-01-01")])
def test_random_edits_publishings_and_kills_lose_and_move_nothing(tmp_path, seed, dates):
    book, draw = Project(tmp_path, lessons="none", dates=dates, chapters=[EASY, MEDIUM]), random.Random(seed)
    book.build()
    ever, records, corrected, seen = every_kept_grid(book), {}, set(), set()
    for _ in range(30):
        settings, last = dict(book.settings), book.records()
        command = draw.choice([("build",), ("build",), ("publish",), ("regenerate", "--puzzle", 1, "--seed", 0)])
        if command[0] == "regenerate":
            command = (*command[:2], number := draw.randint(1, len(last)), "--seed", draw.randrange(10**6))
        if draw.random() < 0.6:
            edit_at_random(book, draw)
        if draw.random() < 0.15:
            book.edit(edition=book.settings.get("edition", 1) + 1)
        before = everything_in(book.folder)
        if draw.random() < 0.5 and killed_at(draw.randint(1, 32), book, *command, expect=(0, 2)):
            seen.add("killed")
            book.build()
        elif book.run(*command, expect=(0, 2)).code == 2:
            seen.add("stopped")
            assert everything_in(book.folder) == before
            book.settings = settings
            book.edit()
            continue

        now = book.records()
        asked_for = {number} if command[0] == "regenerate" else set()
        corrected |= asked_for
        assert ever <= every_kept_grid(book)
        ever = every_kept_grid(book)
        for old, new in zip(last, now, strict=False) if dates else ():
            assert old["grid"] == new["grid"] or old["number"] in asked_for
        for folder in printings(book):
            if folder not in records:
                records[folder], corrected = everything_in(folder), set()
                assert contents(folder)["interior.pdf"] == contents(book.out)["interior.pdf"]
            assert everything_in(folder) == records[folder]
        latest = max(records, key=lambda folder: int(folder.name), default=None)
        if latest and read_stored(Printing, latest / "printing.json", "").edition == book.settings.get("edition", 1):
            seen.add("bound")
            for printed in json.loads((latest / "manifest.json").read_text())["puzzles"]:
                assert now[printed["number"] - 1]["grid"] == printed["grid"] or printed["number"] in corrected
    assert seen == {"killed", "stopped", "bound"}


def test_a_kill_at_any_step_of_recording_leaves_a_whole_record_or_none(book):

    whole, step = everything_in(printings(book)[0]).keys(), 1
    while killed_at(step, book, "publish", within="book.published"):
        assert len(printings(book)) == 1
        step += 3
    assert step > 12
    assert [everything_in(folder).keys() for folder in printings(book)] == [whole] * 2
    assert sorted(path.name for path in printings(book)[0].parent.iterdir()) == ["1", "2"]
