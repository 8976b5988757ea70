import threading
from collections import Counter
from itertools import islice, pairwise

import numpy as np
import pytest

from hitoribook.generator import HitoriError, generate
from hitoribook.generator.search import generation, workers
from hitoribook.generator.search.feasibility import fewest_symbols, most_shaded
from hitoribook.generator.solver.rules import check_rules
from hitoribook.generator.solver.solving import solve_of
from support.judges import shadings, solutions_by_sat

DIFFICULTIES = ("easy", "medium", "hard")  # test_stars.py has Expert


def assert_sound(puzzles, rows, cols, level, symbols=None):
    for puzzle in puzzles:
        assert solve_of(puzzle.grid).puzzle == puzzle
        assert puzzle.level == level
        assert np.shape(puzzle.grid) == (rows, cols)
        assert 1 <= np.min(puzzle.grid) <= np.max(puzzle.grid) <= (symbols or max(rows, cols))


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_every_level_at_every_side(level):
    oblong = [(4, 5), (5, 4), (4, 30), (30, 4), (8, 10), (29, 30), (17, 6)]
    for rows, cols in [*((side, side) for side in range(4, 31)), *oblong]:
        puzzles = list(generate(rows, cols, level, count=4))
        assert len(puzzles) == 4
        assert_sound(puzzles, rows, cols, level)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_sat_solver_finds_the_same_single_solution(level):
    for puzzle in generate(9, 9, level, count=20):
        assert solutions_by_sat(puzzle.grid, 2) == {puzzle.solution}


@pytest.mark.parametrize(("side", "symbols"), [(4, 3), (8, 6), (12, 9), (20, 15), (8, 12), (6, 99)])
@pytest.mark.parametrize("level", DIFFICULTIES)
def test_fewer_or_more_symbols_than_the_side(side, symbols, level):
    puzzles = list(generate(side, side, level, symbols=symbols, count=20 if symbols > side else 3))
    assert_sound(puzzles, side, side, level, symbols)
    assert np.max([puzzle.grid for puzzle in puzzles]) == symbols


@pytest.mark.parametrize(
    ("level", "bounds"),
    [
        ("easy", {"passes": (2, 2)}),
        ("easy", {"passes": (0, 3), "trials": (0, 0)}),
        ("medium", {"passes": (14, 16)}),
        ("medium", {"passes": (1, 6)}),
        ("hard", {"trials": (7, 7)}),
        ("hard", {"trials": (0, 1), "passes": (5, 6)}),
    ],
)
def test_passes_and_trials_bound_the_solve(level, bounds):
    puzzles = list(generate(10, 10, level, count=8, **bounds))
    assert_sound(puzzles, 10, 10, level)
    for name, (least, most) in bounds.items():
        assert all(least <= getattr(puzzle, name) <= most for puzzle in puzzles)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_puzzle_depends_on_the_seed_and_not_on_jobs_or_count(level, monkeypatch):
    monkeypatch.setattr(workers.os, "sched_getaffinity", lambda _: range(8), raising=False)
    first = list(generate(8, 9, level, count=300, seed=5, jobs=1))
    assert list(generate(8, 9, level, count=300, seed=5, jobs=5)) == first
    assert list(generate(8, 9, level, count=77, seed=5, jobs=2)) == first[:77]
    others = [puzzle for seed in (6, -5, 5 + 2**64) for puzzle in generate(8, 9, level, count=300, seed=seed)]
    assert len({puzzle.grid for puzzle in first + others}) == 1200


def test_puzzles_stream_and_the_threads_end_with_the_stream():
    before = set(threading.enumerate())
    endless = generate(8, 8, "easy", count=10**15)
    assert len(list(islice(endless, 50))) == 50
    started = set(threading.enumerate()) - before
    del endless
    for thread in started:
        thread.join(60)
    assert started
    assert not any(thread.is_alive() for thread in started)


def test_a_count_of_zero_gives_nothing():
    assert list(generate(8, 8, "easy", count=0)) == []


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"rows": 3}, "rows must be a whole number from 4 to 30, not 3"),
        ({"cols": 31}, "cols must be a whole number from 4 to 30, not 31"),
        ({"rows": "8"}, "rows must be a whole number"),
        ({"cols": None}, "cols must be a whole number"),
        ({"difficulty": "beyond"}, "'beyond' is not a difficulty"),
        ({"symbols": 5}, "too few symbols for 8x8.* at least 6 light cells"),
        ({"symbols": 0}, "symbols must be"),
        ({"symbols": 100}, "symbols must be a whole number from 1 to 99"),
        ({"count": -1}, "count must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"seed": "1"}, "seed must be a whole number"),
        ({"trials": (1, 2)}, "needs a trial is hard, not easy"),
        ({"difficulty": "hard", "trials": (0, 0)}, "at least one trial"),
        ({"passes": (6, 9)}, "easy 8x8 puzzle takes at most 5 passes"),
        ({"difficulty": "medium", "passes": (1, 5)}, "at least 6 passes"),
        ({"passes": (0, 0)}, "at least one pass"),
        ({"passes": (4, 2)}, "from 4 down to 2"),
        ({"passes": 4}, "must be a pair"),
        ({"difficulty": "hard", "trials": (65, 99)}, "64 cells of 8x8 cannot take 65"),
    ],
)
def test_a_request_that_is_plainly_impossible_is_refused_before_any_search(wishes, reason):
    with pytest.raises(HitoriError, match=reason):
        generate(**{"rows": 8, "cols": 8, "difficulty": "easy"} | wishes)


def test_a_request_that_the_search_cannot_meet_is_refused_and_never_downgraded():
    with pytest.raises(HitoriError, match=r"4x4 hard puzzle with 4 symbols and 12 trials(.|\n)*widen trials"):
        next(generate(4, 4, "hard", trials=(12, 12)))


def test_the_refusal_names_the_symbols_when_they_are_few(monkeypatch):
    monkeypatch.setattr(generation, "BUDGET", 100_000)
    with pytest.raises(HitoriError, match="bring symbols nearer to 12"):
        next(generate(12, 12, "easy", symbols=8))


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (3, 4), (4, 4), (3, 5)])
def test_the_bounds_behind_too_few_symbols_refuse_nothing_possible(rows, cols):
    distinct = np.arange(rows * cols).reshape(rows, cols).tolist()
    apart = (s for s in shadings(rows, cols) if not any((1, 1) in pairwise(row) for row in s))
    legal = np.array([shading for shading in apart if not check_rules(distinct, shading)])
    assert legal.sum((1, 2)).max() <= most_shaded(rows, cols)
    assert (1 - legal).sum(2).max(1).min() >= fewest_symbols(rows, cols)


@pytest.mark.parametrize(("rows", "cols"), [(8, 8), (12, 12), (6, 15)])
@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_large_batch_has_no_tell(rows, cols, level):
    puzzles = list(generate(rows, cols, level, count=1000))
    grids, answers = np.array([p.grid for p in puzzles]), np.array([p.solution for p in puzzles])
    assert 0.26 <= answers.mean() <= 0.32
    assert answers.mean(0).min() > 0.1, "every cell is shaded often, on edges and in corners too"
    for cells in (grids, grids[answers == 1], grids[:, 0, 0]):
        counts = np.array(list(Counter(cells.flat).values()))
        assert len(counts) == max(rows, cols)
        assert np.abs(counts - counts.mean()).max() < 5 * counts.mean() ** 0.5
