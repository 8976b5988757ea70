"""No puzzle comes twice in a book or a series."""

import pytest

from hitoribook.book.kept import selection
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.solving import solve_of
from support.kept import EASY, HARD, BareProject, contents, essence

# So few of these exist that two chapters share some unless they are kept apart.
TINY = {"id": "tiny", "difficulty": "easy", "size": 4, "symbols": 3, "count": 12}


def essences(*books):
    return [essence(grid) for book in books for grid in book.grids()]


def all_differ(*books):
    return len(set(essences(*books))) == len(essences(*books))


@pytest.fixture
def one_stream(monkeypatch):
    """Every book, chapter and seed draws the same puzzles, so that only the search for repeats can part them."""
    real = selection.best_for_places
    monkeypatch.setattr(selection, "best_for_places", lambda request, _, *rest: real(request, "same", *rest))


def test_chapters_share_no_puzzle(tmp_path):
    book = BareProject(tmp_path, chapters=[TINY, TINY | {"id": "more"}])
    book.build()
    assert len(book.grids()) == 24
    assert all_differ(book)


@pytest.mark.parametrize(("level", "symbols", "count"), [("easy", 3, 5000), ("medium", 3, 12), ("medium", 4, 5000)])
def test_too_few_distinct_puzzles_are_noticed_early(tmp_path, monkeypatch, level, symbols, count):
    real, draws = selection.best_for_places, []
    monkeypatch.setattr(selection, "best_for_places", lambda *asked: (draws.append(p) or p for p in real(*asked)))
    book = BareProject(tmp_path, chapters=[HARD, TINY | {"difficulty": level, "symbols": symbols, "count": count}])
    said = book.build(expect=2)
    assert f'chapter "tiny": there are too few distinct {level} 4x4 puzzles: after ' in said.stderr
    assert len(draws) < 3000
    assert sorted(book.snapshot()) == ["hard.jsonl", "ledger.json"]


def test_no_solution_pattern_twice_in_a_full_size_chapter(tmp_path, monkeypatch):
    real = selection.best_for_places

    def with_a_twin(request, stream, places, jobs):
        """Slot 2 first draws slot 1's puzzle with another number under one shaded cell."""
        for place, puzzle in zip(places, real(request, stream, places, jobs), strict=True):
            yield twin_of(next(real(request, stream, [(1, 0)], jobs))) if place == (2, 0) else puzzle

    def twin_of(puzzle):
        for r, c in sorted(shaded_cells(puzzle.solution)):
            for number in range(1, 9):
                rows = [list(row) for row in puzzle.grid]
                rows[r][c] = number
                twin = solve_of(tuple(map(tuple, rows))).puzzle
                if twin and twin.grid != puzzle.grid and (twin.solution, twin.level) == (puzzle.solution, "medium"):
                    return twin
        pytest.fail("no twin")

    monkeypatch.setattr(selection, "best_for_places", with_a_twin)
    book = BareProject(tmp_path, chapters=[{"difficulty": "medium", "size": 8, "count": 3}])
    book.build()
    assert len({str(record["solution"]) for record in book.records()}) == 3


@pytest.mark.usefixtures("one_stream")
def test_avoiding_reaches_earlier_volumes_and_all_that_they_hold(tmp_path):
    first = BareProject(tmp_path, "one")
    second = BareProject(tmp_path, "two", avoid=["one.yaml"])
    third = BareProject(tmp_path, "three", avoid=["two.yaml"])
    first.build()
    ever = essences(first)
    first.regenerate("--chapter", "easy")
    ever += essences(first)
    first.edit(chapters=[EASY, HARD | {"count": 1}]).build()
    second.build()
    third.build()
    assert all_differ(second, third)
    assert not set(ever) & set(essences(second, third))


def test_the_order_in_which_volumes_are_built_does_not_matter(tmp_path):
    results = []
    for name, step in (("forwards", 1), ("backwards", -1)):
        volumes = [BareProject(tmp_path / name, "one"), BareProject(tmp_path / name, "two", avoid=["one.yaml"])]
        said = [volume.build().stderr for volume in volumes[::step]]
        results.append([volume.snapshot() for volume in volumes])
        assert all_differ(*volumes)
    assert "one.yaml is to be avoided but lacks puzzles" in said[0]
    assert results[0] == results[1]


@pytest.mark.usefixtures("one_stream")
def test_books_that_avoid_each_other_and_themselves(tmp_path):
    books = [BareProject(tmp_path, name, avoid=["one.yaml", "two.yaml"]) for name in ("one", "two")]
    for count in (4, 7):
        for book in books:
            book.edit(chapters=[EASY | {"count": count}]).build()
        assert all_differ(*books)


def test_an_earlier_volume_can_grow_though_the_seed_is_shared(tmp_path):
    first = BareProject(tmp_path, "one", chapters=[EASY | {"count": 1}])
    second = BareProject(tmp_path, "two", chapters=[EASY], avoid=["one.yaml"])
    second.build()
    first.edit(chapters=[EASY]).build()
    second.build()
    assert all_differ(first, second)


@pytest.mark.usefixtures("one_stream")
def test_avoiding_an_edition_avoids_its_puzzles(tmp_path):
    first = BareProject(tmp_path, "one")
    BareProject(tmp_path, "large", puzzles_from="one.yaml")
    second = BareProject(tmp_path, "two", avoid=["large.yaml"])
    first.build()
    second.build()
    assert all_differ(first, second)


@pytest.mark.parametrize(("count", "option"), [(3, "--puzzle"), (22, "--chapter")])
def test_a_kept_puzzle_that_an_avoided_book_has_too_is_named_and_not_replaced(tmp_path, count, option):
    first = BareProject(tmp_path, "one", chapters=[EASY | {"count": count}])
    second = BareProject(tmp_path, "two", chapters=[EASY | {"count": count}, HARD])
    first.build()
    second.build()
    before, hard, theirs = second.snapshot(), second.grids("hard"), contents(first.kept)
    said = second.edit(avoid=["one.yaml"]).build(expect=1)
    assert (
        f"kept puzzle 1 repeats puzzle 1 of one.yaml, which this book avoids; also repeated: 2-{count}" in said.stderr
    )
    assert second.snapshot() == before
    assert option in said.suggestion("regenerate")
    second.run(*said.suggestion("regenerate"))
    assert all_differ(first, second)
    assert (second.grids("hard"), contents(first.kept)) == (hard, theirs)


def test_a_faulty_avoided_book_is_named(tmp_path):
    BareProject(tmp_path, "one", trimm="6x9")
    said = BareProject(tmp_path, "two", avoid=["one.yaml"]).build(expect=2)
    assert "avoid lists one.yaml, which cannot be used" in said.stderr
    assert "trimm" in said.stderr
