"""Counting the solutions of any grid, and grading it."""

import threading
from collections.abc import Iterable
from functools import partial

import numpy as np

from hitoribook.generator.levels import level_with, stars_by_passes
from hitoribook.generator.model import SEARCH_BUDGET, Count, Grade, Grid
from hitoribook.generator.search.kernels.board import BOARD
from hitoribook.generator.search.kernels.compiling import entry_point, record
from hitoribook.generator.search.kernels.counter import SEARCH
from hitoribook.generator.search.kernels.judging import judge
from hitoribook.generator.search.kernels.solving import REPORT
from hitoribook.generator.search.workers import in_order
from hitoribook.generator.validation import check_whole, checked_grid

_MOMENT = 1_000_000  # marks that may be spent without hearing Ctrl-C
_ENDLESS = 1 << 62
_this_thread = threading.local()


def count_solutions(grid: Iterable[Iterable[int]], limit: int = 2, budget: int = SEARCH_BUDGET) -> Count:
    check_whole("limit", limit, 1)
    return _judge().count(checked_grid(grid), limit, budget, grades=False)


def grade(grid: Iterable[Iterable[int]], budget: int = SEARCH_BUDGET) -> Grade:
    """By the kernels alone, so with no difficulty, stalls or effort. Counting and solving share the budget."""
    grid = checked_grid(grid)
    count = _judge().count(grid, 2, budget, grades=True)
    if count.outcome == "out-of-budget":
        return Grade(grid, None)
    if count.found != 1:
        return Grade(grid, count.found, examples=count.examples)
    report = _judge().report
    passes, trials = int(report["passes"]), int(report["trials"])
    stars = None if report["left_open"] else int(report["stars"]) or stars_by_passes(len(grid), len(grid[0]), passes)
    return Grade(grid, 1, count.examples[0], level_with(stars), passes, trials, stars=stars)


class _Judge:
    """The working memory of one thread."""

    def __init__(self) -> None:
        self.board, self.search, self.report = record(BOARD), record(SEARCH), record(REPORT)
        memory = (self.board, self.search, self.report)
        self.run = partial(entry_point(judge, *memory, np.ones((1, 1), np.int64), 0, True, 0), *memory)

    def count(self, grid: Grid, limit: int, budget: int, grades: bool) -> Count:
        check_whole("budget", budget, 0)
        names: dict[int, int] = {}
        numbers = np.array([[names.setdefault(number, len(names) + 1) for number in row] for row in grid], np.int64)
        run = partial(self.run, numbers, min(limit, _ENDLESS), grades)
        settled = run(min(budget, _MOMENT))
        if not settled and budget > _MOMENT:
            _this_thread.judge = None  # if interrupted, this memory stays with the search that is winding down
            (settled,) = in_order(lambda _, marks: run(marks), [min(budget, _ENDLESS)], lambda: self, 1)
            self.board["stop"], _this_thread.judge = 0, self
        found = int(self.search["found"])
        solutions = self.search["solutions"][: min(found, 2), : numbers.size].reshape(-1, *numbers.shape)
        examples = tuple(tuple(map(tuple, solution)) for solution in solutions.tolist())
        if not settled:
            return Count("out-of-budget", found, examples)
        return Count("at-least-limit" if found == limit else "exact", found, examples)

    def stop(self) -> None:
        self.board["stop"] = 1


def _judge() -> _Judge:
    mine: _Judge = getattr(_this_thread, "judge", None) or _Judge()
    _this_thread.judge = mine
    return mine
