"""What a solve must look like: the bounds that the search for a puzzle works to."""

from dataclasses import dataclass, replace

from hitoribook.generator.levels import LEVELS, UNLIMITED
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
    stars: Bounds | None = None  # from 3 up. Without them the reader's solve is not made, which is faster
    stalls: Bounds = (0, UNLIMITED)  # in the reader's solve
    beyond: bool = False  # whether techniques 1 to 7 must fail to finish


def requested_goal(request: Request) -> Goal:
    """The level, narrowed by `passes`, `trials` and `stars`."""
    rows, cols = request.rows, request.cols
    rule, area = LEVELS[request.difficulty], rows * cols
    passes = _within(rule.passes(rows, cols), request.passes, (1, area))
    goal = Goal(rows, cols, request.symbols, passes, _within(rule.trials, request.trials, (0, area)))
    stars = request.stars or rule.usual_stars
    if stars is None or goal.trials == (0, 0):  # without a stall, the passes settle the stars
        return goal
    return replace(goal, stars=(stars, stars), beyond=rule.level == "beyond")


def _within(allowed: range, asked: Bounds | None, possible: Bounds) -> Bounds:
    least, most = asked or possible
    return max(allowed[0], least, possible[0]), min(allowed[-1], most, possible[1])
