"""`regenerate` and `restore`."""

import re

import pytest

from hitoribook.book.lessons.teacher import teach_basics
from hitoribook.generator.solver.solving import EffortTerms, solve_of
from support.kept import EASY, HARD, BareProject, contents, shows


def changed_pages(said):
    runs = re.findall(r"(\d+)(?:-(\d+))?", re.match(r"Pages changed: (.*)", said.stdout)[1])
    return {page for first, last in runs for page in range(int(first), int(last or first) + 1)}


def test_a_chapter_is_new_each_time_and_the_others_stay(book):
    easy, easy_file, seen = book.grids("easy"), contents(book.kept)["easy.jsonl"], book.grids("hard")
    for _ in range(2):
        book.regenerate("--chapter", "hard")
        assert book.grids("easy") == easy
        seen += book.grids("hard")
    assert len(set(seen)) == 9
    assert contents(book.kept)["easy.jsonl"] == easy_file
    pages = book.pages()
    assert not any(shows(page, grid) for page in pages for grid in seen[:6])
    for record in book.records():
        assert shows(pages[record["page"] - 1], record["grid"])
    assert book.references() == book.references_in_print()
    after = book.snapshot()
    book.build()
    assert book.snapshot() == after


def test_make_chapter(book):
    easy, hard = book.grids("easy"), book.grids("hard")
    book.make("chapter", "SPEC=book.yaml", "CHAPTER=hard")
    assert book.grids("easy") == easy
    assert not set(book.grids("hard")) & set(hard)


@pytest.mark.parametrize("target", [("--chapter", "hard"), ("--puzzle", 6)])
def test_a_seed_gives_the_same_result_whatever_came_before(book, target):
    original = book.grids()
    book.regenerate(*target, "--seed", 5)
    five = book.grids()
    said = book.regenerate(*target, "--seed", 5)
    assert book.grids() == five != original
    assert "already" in said.stderr
    assert said.stdout.startswith("Pages changed: none")
    reported = re.search(r"with seed (\d+)", book.regenerate(*target).stderr)[1]
    by_chance = book.grids()
    book.regenerate(*target, "--seed", 5)
    assert book.grids() == five != by_chance
    book.regenerate(*target, "--seed", reported)
    assert book.grids() == by_chance


def test_one_puzzle_is_swapped_in_place_and_the_pages_are_reported(book):
    grids, pages = book.grids(), book.pages()
    said = book.regenerate("--puzzle", 6, "--seed", 1)
    assert [number for number, grid in enumerate(book.grids(), 1) if grid != grids[number - 1]] == [6]
    differing = {number for number, page in enumerate(book.pages(), 1) if [page] != pages[number - 1 : number]}
    record = book.records()[5]
    assert {record["page"], record["answer_page"]} <= differing == changed_pages(said)


def test_a_swapped_puzzle_is_about_as_hard(tmp_path):
    book = BareProject(tmp_path, chapters=[HARD | {"size": 8, "count": 10}])
    book.build()
    before = [solve_of(grid).effort for grid in book.grids()]
    assert before == sorted(before)
    book.regenerate("--puzzle", 1, "--puzzle", 5, "--puzzle", 10, "--seed", 3)
    assert min(record["trials"] for record in book.records()[-4:]) >= 3
    for grid, old in zip(book.grids(), map(EffortTerms.of, before), strict=True):
        new = EffortTerms.of(solve_of(grid).effort)
        assert (new.stars, new.points) == (old.stars, pytest.approx(old.points, rel=0.15))


def test_the_easy_chapter_can_always_teach(tmp_path):
    book = BareProject(tmp_path, chapters=[EASY | {"size": 8, "count": 1}])
    book.build()
    for seed, target in enumerate([("--chapter", "easy"), ("--puzzle", 1)] * 2, 2):
        (old,) = book.grids()
        assert teach_basics(old)
        book.regenerate(*target, "--seed", seed)
        assert not any(shows(page, old) for page in book.pages())
    assert teach_basics(*book.grids())


@pytest.mark.parametrize("target", [("--chapter", "easy"), ("--puzzle", 2)])
def test_restore_walks_back_and_loses_nothing(book, target):
    editions = [contents(book.out)]
    for _ in range(2):
        said = book.regenerate(*target)
        editions.append(contents(book.out))
    for expected in (1, 0, 2):
        book.run(*said.suggestion("restore"))
        assert contents(book.out) == editions[expected]


def test_a_restored_chapter_is_filled_up_to_its_count(book):
    old = set(book.grids("hard"))
    book.regenerate("--chapter", "hard")
    book.edit(chapters=[EASY, HARD | {"count": 5}])
    assert "made 2 more to reach its count" in book.restore("--chapter", "hard").stderr
    assert old < set(book.grids("hard"))


def test_restore_lists_what_is_set_aside(book):
    assert "no puzzle of this book has been replaced" in book.restore("--chapter", "hard", expect=2).stderr
    book.regenerate("--puzzle", 6)
    book.regenerate("--chapter", "easy")
    listing = "hitoribook restore book.yaml --chapter easy\n    hitoribook restore book.yaml --puzzle 6\n"
    assert book.restore(expect=2).stderr.endswith(listing)
    assert book.restore("--puzzle", 5, expect=2).stderr.endswith(listing)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--chapter", "hrad"], 'there is no chapter "hrad"\n  hint: its chapters are: easy, hard'),
        (["--chapter", "../hard"], "its chapters are: easy, hard"),
        (["--puzzle", 8], "there is no puzzle 8\n  hint: the book's puzzles are numbered from 1 to 7"),
        (["--puzzle", 0], "there is no puzzle 0"),
        ([], "say what to regenerate"),
        (["--chapter", "hard", "--puzzle", 1], "do not go together"),
    ],
)
def test_a_wrong_target_is_refused_before_anything_is_made(tmp_path, options, message):
    book = BareProject(tmp_path)
    assert message in book.regenerate(*options, expect=2).stderr
    assert list(tmp_path.iterdir()) == [book.spec]


def test_a_regenerate_that_cannot_write_the_book_changes_nothing(book):
    before = book.snapshot()
    said = book.regenerate("--chapter", "hard", "--out", "book.yaml/out", expect=2)
    assert "no puzzle was replaced, and the PDF is as it was" in said.stderr
    assert book.snapshot() == before
