"""What a solve must look like: the bounds that a request sets, and the narrower ones that a book aims at."""

from dataclasses import dataclass, replace

from hitoribook.generator.model import Request, Span, easy_pass_limit

FULL_SIZE = 8  # from this side up, a grid has room for the book defaults


@dataclass(frozen=True)
class Goal:
    rows: int
    cols: int
    symbols: int
    passes: Span
    trials: Span
    stall_open: int = 0  # cells still open when techniques 1 to 6 first stall
    quarters: int = 0  # quarters of the grid in which a pattern marks a cell


def requested_goal(request: Request) -> Goal:
    """The level, narrowed by `passes` and `trials`."""
    rows, cols = request.rows, request.cols
    limit, area = easy_pass_limit(rows, cols), rows * cols
    passes = {"easy": (1, limit), "medium": (limit + 1, area), "hard": (1, area)}[request.difficulty]
    trials = (1, area) if request.difficulty == "hard" else (0, 0)
    return Goal(rows, cols, request.symbols, _within(passes, request.passes), _within(trials, request.trials))


def book_goals(request: Request, index: int) -> list[Goal]:
    """The goals for a place in a chapter: first the one to aim at, last the least that will do."""
    floor = requested_goal(request)
    height = hardness(index)
    full_size = min(request.rows, request.cols) >= FULL_SIZE
    limit = easy_pass_limit(request.rows, request.cols)
    if request.difficulty == "easy":
        usual = replace(floor, quarters=4 if full_size else 2)
        aim = replace(usual, passes=_rung(floor.passes, max(3, limit - 3), 4, height))
    elif request.difficulty == "medium":
        usual = replace(floor, passes=(limit + 2, floor.passes[1])) if full_size and not request.passes else floor
        aim = replace(usual, passes=_rung(usual.passes, 0, min(6, min(request.rows, request.cols) - 3), height))
    else:
        trials = _rung(floor.trials, 0, min(6, min(request.rows, request.cols) - 2), height)
        usual = replace(floor, stall_open=min(30, -(-request.rows * request.cols // 5)))
        aim = replace(usual, trials=trials)
        usual = replace(usual, trials=(min(max(3, floor.trials[0]), trials[0]), floor.trials[1]))
    binding = full_size and not request.passes and not request.trials
    return list(dict.fromkeys([aim, usual] if binding else [aim, usual, floor]))


def hardness(index: int) -> float:
    """From 0 to 1, by the golden ratio, which spreads every run of places 0, 1, 2, ... evenly."""
    return (0.7 + index * 0.6180339887498949) % 1


def _within(span: Span, bounds: Span | None) -> Span:
    return (max(span[0], bounds[0]), min(span[1], bounds[1])) if bounds else span


def _rung(span: Span, start: int, rungs: int, height: float) -> Span:
    """One value, `height` of the way up the first few of the span that lie at or above `start`."""
    least = min(max(span[0], start), span[1])
    value = least + int(height * min(rungs, span[1] - least + 1))
    return value, value
