"""The book defaults, judged by the plain checker on chapters in the order in which a book prints them."""

import pytest

from hitoribook.book.audit.mix import GUESSES, guess_finishes
from hitoribook.book.kept import aims, selection
from hitoribook.book.kept.selection import best_for_places
from hitoribook.generator import HitoriError
from hitoribook.generator.levels import easy_pass_limit
from hitoribook.generator.model import Request
from hitoribook.generator.search.maker import Maker
from hitoribook.generator.solver.solving import solve_of
from support.quality import assert_book_defaults

SHAPES = [(8, 8), (8, 13), (12, 12), (20, 20), (30, 30)]


def chapter(rows, cols, level, count, attempt=0, **bounds):
    request = Request(rows, cols, max(rows, cols), level, **bounds)
    puzzles = list(best_for_places(request, "test", [(index, attempt) for index in range(count)]))
    solves = [solve_of(puzzle.grid) for puzzle in puzzles]
    assert [solve.puzzle for solve in solves] == puzzles
    assert {puzzle.difficulty for puzzle in puzzles} == {level}
    return sorted(solves, key=lambda solve: solve.effort)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("rows", "cols"), SHAPES)
def test_the_defaults_hold_from_8x8_up(rows, cols, level):
    assert_book_defaults(chapter(rows, cols, level, 24 if rows < 20 else 6))


@pytest.mark.parametrize("count", range(1, 8))
def test_the_last_third_of_a_short_hard_chapter_needs_three_trials(count):
    assert_book_defaults(chapter(8, 8, "hard", count))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_defaults_hold_for_a_place_that_is_drawn_again_and_again(level):
    assert_book_defaults(chapter(8, 8, level, 18, attempt=aims.AIMED_ATTEMPTS))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (5, 5), (4, 30), (7, 7)])
def test_grids_too_small_for_the_defaults_still_get_their_level(rows, cols, level):
    assert len(chapter(rows, cols, level, 5)) == 5


def test_explicit_passes_override_the_default_and_are_all_used():
    assert {len(solve.passes) for solve in chapter(10, 10, "medium", 8, passes=(6, 6))} == {easy_pass_limit(10, 10) + 1}
    assert {len(solve.passes) for solve in chapter(10, 10, "medium", 12, passes=(13, 15))} == {13, 14, 15}
    assert {len(solve.passes) for solve in chapter(10, 10, "easy", 6, passes=(1, 2))} <= {1, 2}


def test_explicit_trials_override_the_default_and_are_all_used():
    assert {len(solve.breakthroughs) for solve in chapter(10, 10, "hard", 9, trials=(1, 1))} == {1}
    assert {len(solve.breakthroughs) for solve in chapter(10, 10, "hard", 12, trials=(2, 5))} == {2, 3, 4, 5}
    assert all(6 <= len(solve.passes) <= 8 for solve in chapter(10, 10, "hard", 6, passes=(6, 8)))


@pytest.mark.parametrize(("level", "attempt"), [("easy", 0), ("medium", 0), ("hard", aims.AIMED_ATTEMPTS)])
def test_a_place_with_no_pace_to_keep_gets_the_best_of_four_different_candidates(level, attempt, monkeypatch):
    drawn, make = [], Maker.make
    monkeypatch.setattr(Maker, "make", lambda *arguments: drawn.append(make(*arguments)) or drawn[-1])

    def merit(puzzle):
        solve = solve_of(puzzle.grid)
        if level == "easy":
            return sum(len(move.light) + len(move.shaded) for move in solve.patterns)
        return sum(entry.open_before for entry in solve.rounds[1:])

    chosen = list(
        best_for_places(Request(8, 8, 8, level), "test", [(index, attempt) for index in range(2, 12)], jobs=1)
    )
    for puzzle, candidates in zip(chosen, drawn, strict=True):
        assert len(set(candidates)) == 4
        assert puzzle == max(candidates, key=merit)


@pytest.mark.parametrize(
    ("side", "level", "count", "wishes"),
    [(10, "hard", 20, {}), (13, "hard", 6, {"stars": 3}), (10, "hard", 4, {"motif": "blocks"}), (10, "expert", 6, {})],
)
def test_from_10x10_up_no_likeliest_cell_leads_through_shaded_or_dotted(side, level, count, wishes):
    for solve in chapter(side, side, level, count, **wishes):
        assert [name for name, guess in GUESSES.items() if guess_finishes(solve, *guess)] == []


def test_no_new_expert_has_fewer_stars():
    with pytest.raises(HitoriError, match="a new expert puzzle has 5 stars, not 4"):
        chapter(8, 8, "expert", 1, stars=4)


def test_a_place_depends_on_neither_its_neighbours_nor_the_jobs():
    request, places = Request(9, 9, 9, "hard"), [(index, attempt) for index in range(5) for attempt in range(2)]
    together = list(best_for_places(request, "test", places, jobs=2))
    assert together == [next(best_for_places(request, "test", [place], jobs=1)) for place in places]
    assert len({*together, *best_for_places(request, "other", places)}) == 20


def test_bounds_that_no_puzzle_meets_are_refused(monkeypatch):
    monkeypatch.setattr(selection, "BUDGET", 200_000)
    with pytest.raises(HitoriError, match="widen trials"):
        chapter(4, 4, "hard", 1, trials=(12, 12))
