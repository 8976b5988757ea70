"""What a solve must look like: the bounds that the search for a puzzle works to."""

from dataclasses import dataclass

from hitoribook.generator.levels import LEVELS
from hitoribook.generator.model import Bounds, Request


@dataclass(frozen=True)
class Goal:
    rows: int
    cols: int
    symbols: int
    passes: Bounds
    trials: Bounds
    stall_open: int = 0  # cells still open when techniques 1 to 6 first stall
    quarters: int = 0  # quarters of the grid in which a pattern marks a cell


def requested_goal(request: Request) -> Goal:
    """The level, narrowed by `passes` and `trials`."""
    rows, cols = request.rows, request.cols
    rule, area = LEVELS[request.difficulty], rows * cols
    passes = _within(rule.passes(rows, cols), request.passes, (1, area))
    return Goal(rows, cols, request.symbols, passes, _within(rule.trials, request.trials, (0, area)))


def _within(allowed: range, asked: Bounds | None, possible: Bounds) -> Bounds:
    least, most = asked or possible
    return max(allowed[0], least, possible[0]), min(allowed[-1], most, possible[1])
