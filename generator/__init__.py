"""Hitori itself: making, counting and grading puzzles. Knows nothing of books.

The names in `__all__` are the public API. numba is loaded by the first call that searches, not by the import.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import SEARCH_BUDGET, Bounds, Count, Drill, Grade, Motif, Puzzle
from hitoribook.generator.search.feasibility import check_new, checked_request, is_rated
from hitoribook.generator.solver import rules
from hitoribook.generator.solver.rules import Violation
from hitoribook.generator.solver.solving import rated_puzzle, solve_with
from hitoribook.generator.validation import check_whole, checked_grid, checked_shading

__all__ = [
    "Count",
    "Grade",
    "HitoriError",
    "Puzzle",
    "Violation",
    "check_rules",
    "count_solutions",
    "generate",
    "grade",
]


def generate(
    rows: int,
    cols: int,
    difficulty: Difficulty | None = None,
    *,
    stars: int | None = None,
    motif: Motif | None = None,
    featuring: Drill | None = None,
    symbols: int | None = None,
    count: int = 1,
    seed: int = 1,
    passes: Bounds | None = None,
    trials: Bounds | None = None,
    jobs: int | None = None,
) -> Iterator[Puzzle]:
    """Make `count` puzzles, each with exactly one solution and of the difficulty or stars asked for.

    Numbers run from 1 to `symbols`, by default the longer side. `passes` and `trials` are (least, most). The nth
    puzzle depends on the request and the seed, and not on `count` or on `jobs`, which defaults to every core.
    `motif` is a design for the numbers to show, and `featuring` a pattern that each puzzle needs at a stall.
    A puzzle's `stars`, `stalls` and `effort` are filled in only for Expert, or if `stars` or `featuring` is given.
    An impossible request raises HitoriError: at once if that is plain, otherwise after a search of a few seconds.
    """
    from hitoribook.generator.search.workers import thread_count

    request = checked_request(rows, cols, symbols, difficulty, passes, trials, stars, motif, featuring)
    check_new(request)
    check_whole("count", count, 0)
    check_whole("seed", seed)
    threads = thread_count(jobs)

    from hitoribook.generator.search.generation import batches

    puzzles = chain.from_iterable(batches(request, count, seed, threads, iter))
    return map(rated_puzzle, puzzles) if is_rated(difficulty, stars, featuring) else puzzles


def grade(grid: Iterable[Iterable[int]], *, budget: int = SEARCH_BUDGET) -> Grade:
    """The verdict on a grid of positive numbers, with sides from 1 to 62."""
    from hitoribook.generator.search import grading

    verdict = grading.grade(grid, budget)
    if verdict.solutions != 1:
        return verdict
    solve = solve_with(verdict.grid, budget=budget)
    if solve.out_of_budget:
        return Grade(verdict.grid, None)
    return replace(verdict, difficulty=solve.difficulty, stalls=solve.breakthroughs, effort=solve.effort)


def count_solutions(grid: Iterable[Iterable[int]], limit: int = 2, *, budget: int = SEARCH_BUDGET) -> Count:
    """Count a grid's solutions, until `limit` are found or the search has marked `budget` cells."""
    from hitoribook.generator.search import grading

    return grading.count_solutions(grid, limit, budget)


def check_rules(grid: Iterable[Iterable[int]], shading: Iterable[Iterable[int]]) -> list[Violation]:
    """Every way in which the shading, with 1 for a shaded cell, breaks the rules: none, for a solution."""
    numbers = checked_grid(grid)
    return rules.check_rules(numbers, checked_shading(shading, numbers))
