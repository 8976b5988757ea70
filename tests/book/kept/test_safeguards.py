"""What would give a wrong book either does the right thing, or stops and writes nothing."""

import shlex
import shutil
import subprocess

import pytest

from support.kept import Project, contents, kept_files

EASY = {"difficulty": "easy", "size": 5, "count": 4}
MEDIUM = {"difficulty": "medium", "size": 6, "count": 2}
ISBN = "978-0-306-40615-7"


def small(folder, name="book", **settings):
    return Project(folder, name, **{"lessons": "none", "chapters": [EASY, MEDIUM]} | settings)


def extending(base, name, **settings):
    """With nothing of its own but these settings."""
    child = Project(base.folder, name)
    child.settings = {}
    return child.edit(extends=base.spec.name, **settings)


def shared(one, other):
    return set(one) & set(other)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """With a puzzle withdrawn, so that the seed alone cannot bring the book back."""
    book = small(tmp_path_factory.mktemp("built"), isbn=ISBN)
    book.build()
    withdrawn = book.grids()[1]
    book.regenerate("--puzzle", 2)
    return book.folder, withdrawn


@pytest.fixture
def book(built, tmp_path):
    return small(shutil.copytree(built[0], tmp_path / "work"), isbn=ISBN)


@pytest.mark.parametrize(
    "change", [{"title": "B"}, {"subtitle": "B"}, {"volume": 2}, {"series": "B"}, {"dates": "2029-01-01"}], ids=str
)
def test_a_copied_or_extended_spec_that_is_another_book_gets_other_puzzles(book, change):
    copy, child = small(book.folder, "copy", **change), extending(book, "child", isbn="none", **change)
    for other in (copy, child):
        other.build()
        assert not shared(other.grids(), book.grids())


@pytest.mark.parametrize(
    ("was", "now", "told"),
    [
        ({}, {"volume": 2}, "this book is volume 2, but book.puzzles has the puzzles of volume 1"),
        ({"dates": "2028-01-01"}, {"dates": "2029-01-01"}, "is for 2029, but book.puzzles has the puzzles of the book"),
    ],
    ids=["volume", "year"],
)
def test_a_kept_folder_that_meets_another_volume_or_year_asks(book, tmp_path, was, now, told):
    book.edit(**was).run("publish")
    old, kept, printed = book.grids(), contents(book.kept), contents(book.folder / "book.published" / "1")
    book.edit(**now)
    for command in (("regenerate", "--puzzle", 1), ("draw", "book.yaml", "--out", "a.svg"), ("publish",), ("build",)):
        said = book.stops(*command)
        assert told in said.stderr
    same = small(shutil.copytree(book.folder, tmp_path / "same"), **now, edition=2)
    same.run(*said.suggestion("build", "--same-book"))
    same.build()
    assert same.grids() == old

    book.run(*said.suggestion("build", "--new-book"))
    new = book.grids()
    assert not shared(new, old)
    assert contents(book.folder / "book.earlier" / "1" / "book.puzzles") == kept
    assert contents(book.folder / "book.earlier" / "1" / "book.published" / "1") == printed
    assert "changes nothing" in book.run(*said.suggestion("build", "--new-book")).stderr
    assert book.grids() == new


def test_calling_a_book_volume_1_or_giving_it_dates_is_no_other_book(book):
    before = book.grids()
    book.edit(volume=1, dates="2028-01-01", title="Another").build()
    assert book.grids() == before
    book.edit(dates=None).build()
    assert "for 2029" in book.edit(dates="2029-01-01").stops().stderr


def test_a_new_book_repeats_nothing_of_the_one_before_even_with_its_seed(book):
    old = book.grids()
    book.edit(volume=2).build("--new-book")
    book.edit(volume=1).build("--same-book")
    book.regenerate("--chapter", "easy", "--seed", 1)
    assert not shared(book.grids(), old)


@pytest.mark.parametrize("own", ["none", None, "978-1-4028-9462-6"])
def test_a_hardcover_needs_its_own_isbn_and_the_same_puzzles(book, own):
    hardcover = extending(book, "hardcover", printer="lulu", binding="hardcover")
    assert f"would print the ISBN {ISBN}, which it takes from book.yaml:" in hardcover.stops().stderr
    assert "add `puzzles_from: book.yaml`" in hardcover.edit(isbn=own).stops().stderr
    hardcover.edit(puzzles_from="book.yaml").build()
    assert hardcover.grids() == book.grids()
    assert ISBN not in "".join(hardcover.pages()) + (hardcover.out / "upload.txt").read_text()


def test_a_spec_that_extends_a_book_may_say_that_it_is_a_new_one(book):
    other = extending(book, "other", isbn="none")
    other.run(*other.stops().suggestion("build"))
    other.build()
    assert not shared(other.grids(), book.grids())


@pytest.mark.parametrize("known_by", ["ledger", "manifest", "labels"])
@pytest.mark.parametrize("levels", ["easy", ["easy", "easy", "medium"]], ids=["plain", "mixed"])
def test_a_day_keeps_its_puzzle_when_the_count_changes(tmp_path, levels, known_by):
    chapter = {"difficulty": levels, "size": 6}
    book = small(tmp_path, dates="2028-01-01", chapters=[chapter | {"count": 7}])
    book.build()
    days = book.days()
    if known_by != "ledger":
        (book.kept / "ledger.json").unlink()
    if known_by != "manifest":
        shutil.rmtree(book.out)
    for count in (12, 3, 14):
        assert "renumbered" not in book.edit(chapters=[chapter | {"count": count}]).build().stderr
        assert all(days.setdefault(day, grid) == grid for day, grid in book.days().items())
    assert len({str(grid) for grid in days.values()}) == len(book.days()) == 14
    book.run("proof")


@pytest.mark.parametrize(
    "change",
    [
        {"chapters": [EASY | {"count": 5}, MEDIUM]},
        {"chapters": [EASY | {"count": 3}, MEDIUM]},
        {"chapters": [MEDIUM, EASY]},
        {"chapters": [EASY, MEDIUM | {"size": 7}]},
        {"dates": "2028-04-01"},
    ],
    ids=["longer", "shorter", "order", "size", "start"],
)
def test_where_a_day_cannot_keep_its_puzzle_the_build_asks(book, change):
    book.edit(dates="2028-01-01").build()
    edition = Project(book.folder, "large", lessons="none", puzzles_from="book.yaml")
    said = book.edit(**change).stops()
    assert "would change puzzle since the last build" in said.stderr
    assert edition.stops().stderr == said.stderr
    book.run(*said.suggestion("build", "--same-book"))
    book.build()


def test_an_edition_with_dates_of_its_own_keeps_them_too(book):
    daily = Project(book.folder, "daily", lessons="none", puzzles_from="book.yaml", dates="2028-01-01")
    daily.build()
    book.edit(chapters=[MEDIUM, EASY]).build()
    assert "6 days would change puzzle" in daily.stops().stderr


def test_renumbering_is_told(book):
    said = book.edit(chapters=[MEDIUM, EASY]).build()
    assert "renumbered: puzzles 1-4 are now 3-6; puzzles 5-6 are now 1-2\n" in said.stderr
    assert "renumbered" not in book.edit(chapters=[MEDIUM, EASY, EASY | {"size": 6}]).build().stderr


def test_a_lost_folder_is_named_and_no_withdrawn_puzzle_returns(book, built):
    edition = Project(book.folder, "large", puzzles_from="book.yaml")
    avoider = small(book.folder, "second", volume=2, avoid="book.yaml")
    shutil.rmtree(book.kept)
    for project in (edition, avoider, book):
        said = project.stops()
        assert "book.puzzles: is missing or empty, and with it puzzles 1-6" in said.stderr
    book.run(*said.suggestion("build"))
    assert built[1] not in book.grids()


def test_a_lost_file_is_named(book):
    easy = book.grids("easy")
    (book.kept / "medium.jsonl").unlink()
    said = book.stops()
    assert "has lost puzzles 5-6 of the last build, kept in medium.jsonl" in said.stderr
    book.run(*said.suggestion("build"))
    assert book.grids("easy") == easy


def test_a_published_book_has_a_copy_of_its_kept_folder(book):
    book.run("publish")
    before = book.grids()
    shutil.rmtree(book.kept)
    shutil.rmtree(book.out)
    assert "book.published/1/puzzles is a copy of it" in book.stops().stderr
    assert "is published" in book.stops("build", "--same-book").stderr
    shutil.copytree(book.folder / "book.published/1/puzzles", book.kept)
    book.build()
    assert book.grids() == before


def test_a_renamed_spec_is_led_to_its_folders(book):
    book.run("publish")
    before, renamed = book.grids(), small(book.folder, "rainy days")
    book.spec.unlink()
    for orphan in ("book.puzzles", "book.published"):
        said = renamed.stops()
        assert orphan in said.stderr.splitlines()[0] and "Was the spec renamed?" in said.stderr
        subprocess.run(shlex.split(said.stderr.splitlines()[1].partition("run: ")[2]), cwd=book.folder, check=True)
    renamed.build()
    assert renamed.grids() == before


def test_the_command_for_a_renamed_spec_also_works_beside_a_lock_file(book):
    before, renamed = book.grids(), small(book.folder, "rainy days")
    book.spec.unlink()
    renamed.kept.mkdir()
    (renamed.kept / ".lock").touch()
    command = renamed.stops().stderr.splitlines()[1].partition("run: ")[2]
    subprocess.run(command, shell=True, cwd=book.folder, check=True)
    renamed.build()
    assert renamed.grids() == before


def test_a_spec_that_has_moved_without_its_folder_replaces_no_pdf(book):
    (book.folder / "moved").mkdir()
    book.spec.rename(book.folder / "moved" / "book.yaml")
    assert "moved/book.puzzles: is missing" in book.stops("build", "moved/book.yaml").stderr


@pytest.mark.parametrize("has_ledger", [True, False])
@pytest.mark.parametrize("left", [EASY, EASY | {"count": 3}], ids=["as it was", "edited too"])
def test_when_one_of_two_look_alikes_is_removed_the_user_says_which(tmp_path, left, has_ledger):
    book = small(tmp_path, chapters=[EASY, EASY])
    book.build()
    second = book.grids("easy-2")
    if not has_ledger:
        (book.kept / "ledger.json").unlink()
        shutil.rmtree(book.out)
    said = book.edit(chapters=[left]).stops()
    assert f"or `id: easy-2` to keep {'puzzles 5-8' if has_ledger else 'the puzzles of easy-2.jsonl'}" in said.stderr
    book.edit(chapters=[left | {"id": "easy-2"}]).build()
    assert set(book.grids()) <= set(second)


@pytest.mark.parametrize("known_by", ["ledger", "manifest", "labels"])
@pytest.mark.parametrize("count", [2, 6])
def test_a_number_means_the_book_last_built(book, count, known_by):
    if known_by != "ledger":
        (book.kept / "ledger.json").unlink()
    if known_by != "manifest":
        shutil.rmtree(book.out)
    book.edit(chapters=[EASY | {"count": count}, MEDIUM])
    for command in (("regenerate",), ("restore",), ("draw", "book.yaml", "--out", "a.svg")):
        assert "puzzle 3 would now mean another" in book.stops(*command, "--puzzle", 3).stderr


def test_a_number_that_an_edit_does_not_move_still_serves(book):
    before = book.grids()
    book.edit(chapters=[EASY, MEDIUM | {"count": 3}]).regenerate("--puzzle", 3)
    assert [number for number in range(1, 5) if book.grids()[number - 1] != before[number - 1]] == [3]


def test_a_number_that_differs_between_two_output_folders_is_refused(book):
    book.edit(chapters=[MEDIUM, EASY]).build("--out", "other")
    assert "would now mean another" in book.stops("regenerate", "--puzzle", 1).stderr
    book.regenerate("--puzzle", 1, "--out", "other")


@pytest.mark.parametrize(
    ("text", "told"), [("<<<<<<<", "is damaged"), ("[]", "is damaged"), ('{"format": 2}', "is in format 2, newer")]
)
def test_a_ledger_that_cannot_be_read_stops_the_build(book, text, told):
    kept = kept_files(book.kept)
    (book.kept / "ledger.json").write_text(text)
    assert f"book.puzzles/ledger.json: {told}" in book.stops().stderr
    (book.kept / "ledger.json").unlink()
    book.build()
    assert kept_files(book.kept) == kept


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_ledger_saved_on_windows_reads_the_same(book, encoding):
    ledger = book.kept / "ledger.json"
    ledger.write_bytes(ledger.read_text().replace("\n", "\r\n").encode(encoding))
    assert "has the puzzles of volume 1" in book.edit(volume=2).stops().stderr


def test_avoiding_the_specs_own_folder_is_a_plain_mistake(tmp_path):
    assert "is a folder, not a spec" in small(tmp_path, avoid=".").stops().stderr
