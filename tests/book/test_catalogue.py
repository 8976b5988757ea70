"""A publisher's whole list: commands that take a folder, `status`, and puzzles by a book's printed numbers."""

import json
import shutil

import pytest
from PIL import Image

from hitoribook.book.catalogue import find_specs
from support.command import call
from support.kept import Project, as_text, contents, everything_in, shows

SHARED = """title: At Home
printer: none
lessons: none
seed: 1
back_pages: about.md
chapters: [{id: easy, difficulty: easy, size: 5, count: 3}]
"""
FILES = {
    "series/series.yaml": SHARED,
    "series/about.md": "# About\n\n![](dot.png)\n",
    "series/v1.yaml": "extends: series.yaml\nvolume: 1\nisbn: 978-0-306-40615-7\n",
    "series/v2.yaml": "extends: series.yaml\nvolume: 2\ntheme: house.yaml\n",
    "series/house.yaml": "extends: modern\n",
    "all.yaml": "title: All\nprinter: none\nlessons: none\npuzzles_from: [series/v1.yaml, series/v2.yaml]\n",
    "daily/book.yml": SHARED.replace("back_pages: about.md", "dates: 2028-02-28"),
    "notes.yaml": "title: Shopping\nitems: [paper]\n",
    "broken-notes.yaml": "[",
    ".hidden/book.yaml": SHARED,
}
BOOKS = ["all.yaml", "daily/book.yml", "series/v1.yaml", "series/v2.yaml"]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def add(path, text):
    path.write_text(path.read_text() + text)


def status(folder, expect=0):
    before = everything_in(folder)
    records = map(json.loads, call("status", "--json", cwd=folder, expect=expect).stdout.splitlines())
    assert everything_in(folder) == before
    return {record.pop("spec"): record for record in records}


def stale(folder):
    return [spec for spec, record in status(folder).items() if record["state"] != "current"]


def problems(folder):
    found = status(folder, expect=1).items()
    return {spec: [one["kind"] for one in record["problems"]] for spec, record in found if record["problems"]}


def grids(folder):
    return [puzzle["grid"] for puzzle in json.loads((folder / "manifest.json").read_text())["puzzles"]]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("list")
    write(folder, FILES)
    Image.new("L", (300, 300), 200).save(folder / "series" / "dot.png")
    assert status(folder) == {spec: {"state": "not built", "printings": 0, "problems": []} for spec in BOOKS}
    assert call("build", folder.name, cwd=folder.parent).stderr.endswith("\n4 of 4 books built.\n")
    return folder


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "list")


def test_each_book_is_built_as_if_from_its_own_folder(built):
    outs = sorted(path.parent.relative_to(built).as_posix() for path in built.rglob("interior.pdf"))
    assert outs == ["daily/output/book", "output/all", "series/output/v1", "series/output/v2"]
    assert stale(built) == []
    assert call("status", cwd=built).stdout.splitlines()[:2] == ["all.yaml        current", "daily/book.yml  current"]


@pytest.mark.parametrize(
    ("files", "books"),
    [
        ({"a.yaml": SHARED, "b.yaml": "extends: a.yaml"}, ["b.yaml"]),
        ({"book.yaml": SHARED, "b.yaml": "extends: book.yaml"}, ["b.yaml", "book.yaml"]),
        ({"a.yaml": SHARED, "b.yaml": "extends: a.yaml\npuzzles_from: a.yaml"}, ["a.yaml", "b.yaml"]),
        ({"a.yaml": SHARED, "a.puzzles/easy.jsonl": "", "b.yaml": "extends: a.yaml"}, ["a.yaml", "b.yaml"]),
        ({"a.yaml": "title: [\nchapters:", "b.yaml": "title: B\nchapter: []"}, ["a.yaml", "b.yaml"]),
        ({"a.yaml": "extends: gone.yaml", "b.yaml": "author: Ann"}, ["a.yaml"]),
        (
            {"v10.yaml": SHARED, "v9.yaml": SHARED, "env/pyvenv.cfg": "", "env/x/a.yaml": SHARED},
            ["v9.yaml", "v10.yaml"],
        ),
    ],
    ids=["shared", "default name", "borrowed from", "has puzzles", "mistyped", "lost base", "environment"],
)
def test_which_files_are_books(tmp_path, files, books):
    write(tmp_path, files)
    assert [path.name for path in find_specs(tmp_path)] == books


@pytest.mark.parametrize(("command", "done"), [("build", "built"), ("kit", "kits"), ("proof", "without an error")])
def test_a_book_that_fails_holds_up_no_other(folder, command, done):
    add(folder / "daily" / "book.yml", "trimm: 6x9\n")
    said = call(command, ".", cwd=folder, expect=2).stderr
    assert "trimm is not a setting" in said
    assert "\n3 of 4 books " in said and said.endswith(f"{done}. Failed: daily/book.yml\n")
    assert (folder / "series/output/v2/kit/front.jpg").exists() == (command == "kit")
    assert problems(folder) == {"daily/book.yml": ["mistake"]}


def test_several_specs_and_the_options_that_are_for_one(folder):
    assert "2 of 2 books built" in call("build", "series/v1.yaml", "daily", cwd=folder).stderr
    assert not (folder / "output" / "v1").exists()
    assert "--out is for one book" in call("build", ".", "--out", "x", cwd=folder, expect=2).stderr
    assert "holds no book's spec" in call("build", "output", cwd=folder, expect=2).stderr


def test_proof_finds_the_pdf(folder):
    for arguments in (("--spec", "series/v1.yaml"), ("series/v1.yaml",)):
        assert "Proofread series/output/v1/interior.pdf" in call("proof", *arguments, cwd=folder).stdout
    reports = map(json.loads, call("proof", "series", "--json", cwd=folder).stdout.splitlines())
    assert [(report["spec"], report["puzzles"]) for report in reports] == [("v1.yaml", 3), ("v2.yaml", 3)]
    assert "has not been built into output/book" in Project(folder).stops("proof").stderr


@pytest.mark.parametrize(
    ("name", "text", "books"),
    [
        ("series/v1.yaml", "# a comment\nwords: [Hitori]\n", []),
        ("series/v1.yaml", "hints: true\n", ["series/v1.yaml"]),
        ("series/v1.yaml", "subtitle: One\n", ["all.yaml", "series/v1.yaml"]),
        ("series/series.yaml", "paper: cream\n", BOOKS[2:]),
        ("series/about.md", "\nMore.", BOOKS[2:]),
        ("series/dot.png", "\0", BOOKS[2:]),
        ("series/house.yaml", "italics: true\n", ["series/v2.yaml"]),
    ],
)
def test_what_an_edit_makes_stale(folder, name, text, books):
    (folder / name).write_bytes((folder / name).read_bytes() + text.encode())
    assert stale(folder) == books


def test_a_missing_pdf_or_another_version_is_stale(folder, monkeypatch):
    (folder / "output/all/cover.pdf").unlink()
    assert stale(folder) == ["all.yaml"]
    monkeypatch.setattr("hitoribook.book.output.inputs.VERSION", "9.0")
    assert stale(folder) == BOOKS


def test_a_correction_is_made_in_the_volume_and_leaves_the_omnibus_stale(folder):
    omnibus, before = (
        Project(folder, "all", puzzles_from=["series/v1.yaml", "series/v2.yaml"]),
        grids(folder / "output/all"),
    )
    write(folder, {"all.yaml": FILES["all.yaml"]})
    omnibus.run("publish", "all.yaml")
    said = omnibus.stops("regenerate", "all.yaml", "--puzzle", 5)
    assert "puzzle 5 is puzzle 2 of series/v2.yaml" in said.stderr
    omnibus.run(*said.suggestion("regenerate"))
    assert stale(folder) == ["all.yaml"]
    omnibus.build()
    assert [number for number, grid in enumerate(grids(omnibus.out), 1) if grid != before[number - 1]] == [5]
    assert "all.yaml        current    published: 1 printing, and changed since" in omnibus.run("status").stdout
    assert status(folder)["all.yaml"]["printings"] == 1
    said = omnibus.stops("regenerate", "all.yaml", "--chapter", "v2-easy")
    assert said.suggestion("regenerate")[:4] == ["regenerate", "series/v2.yaml", "--chapter", "easy"]


def test_books_that_share_an_isbn_are_named(folder):
    add(folder / "all.yaml", "isbn: 0306406152\n")
    write(folder, {"series/hard.yaml": "extends: v1.yaml\npuzzles_from: v1.yaml\n"})
    assert problems(folder) == {
        "all.yaml": ["shared-isbn"],
        "series/hard.yaml": ["stopped", "shared-isbn"],
        "series/v1.yaml": ["shared-isbn"],
    }


def test_books_that_share_puzzles_unasked_are_named(folder):
    shutil.copytree(folder / "daily", folder / "copy")
    assert problems(folder) == {"copy/book.yml": ["shared-puzzles"], "daily/book.yml": ["shared-puzzles"]}
    assert "shares puzzles 1-3 with daily/book.yml" in call("status", cwd=folder, expect=1).stdout


def test_a_week_of_puzzles_and_their_answers_are_two_commands(folder):
    week = folder / "week"
    for out, options in (("week/puzzle.svg", ()), ("week/answer.svg", ("--solved",))):
        call("draw", "daily/book.yml", "--puzzle", "2-3", "--out", out, *options, cwd=folder)
    days = ("2028-02-29", "2028-03-01")
    assert sorted(path.name for path in week.glob("*.svg")) == [
        f"{n}-{d}.svg" for n in ("answer", "puzzle") for d in days
    ]
    for grid, day in zip(grids(folder / "daily/output/book")[1:], days, strict=True):
        for name, options in (("puzzle", ()), ("answer", ("--solved",))):
            call("draw", "-", "--out", folder / "one.svg", *options, input=as_text(grid))
            assert contents(week)[f"{name}-{day}.svg"] == (folder / "one.svg").read_bytes()
    (week / "puzzle-4.svg").write_text("mine")
    said = call("draw", "all.yaml", "--puzzle", "3-4", "--out", "week/puzzle.svg", cwd=folder, expect=2).stderr
    assert "puzzle-4.svg: would be replaced" in said and not (week / "puzzle-3.svg").exists()


@pytest.mark.parametrize(
    ("typed", "told"), [("6-7", "no puzzle 7"), ("3-2", "not a puzzle's"), ("0", "not a puzzle's"), ("1-9999", "limit")]
)
def test_a_range_that_cannot_be_drawn(built, typed, told):
    assert told in call("draw", "all.yaml", "--puzzle", typed, "--out", "a.svg", cwd=built, expect=2).stderr


def test_explain_takes_a_printed_number_and_the_books_language(folder):
    add(folder / "all.yaml", "language: de\n")
    call("explain", "all.yaml", "--puzzle", 5, "--out", "five.pdf", cwd=folder)
    page = Project(folder).pages(folder / "five.pdf")[0]
    assert shows(page, grids(folder / "series/output/v2")[1]) and "Beispiel" in page


def test_drawing_makes_no_puzzle(tmp_path):
    assert "not made yet" in Project(tmp_path).stops("draw", "book.yaml", "--out", "a.svg").stderr
