"""What a book asks of its puzzles beyond their level, so that a chapter gets steadily harder and none is trivial."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hitoribook.generator.levels import Difficulty, easy_pass_limit
from hitoribook.generator.model import Bounds, Request
from hitoribook.generator.search.goals import Goal, requested_goal

FULL_SIZE = 8  # from this side up, a grid has room for all that a book asks


class Aim(NamedTuple):
    goals: Callable[[Request, Goal, float], tuple[Goal, Goal]]  # for a hardness: the exact goal, and a looser one
    merit: str  # the field of the kernel's report by which the best of several candidates is chosen
    teaches_basics: bool = False  # whether a chapter's first puzzle should be fit for the lessons


def _easy(request: Request, asked: Goal, hardness: float) -> tuple[Goal, Goal]:
    """Patterns mark a cell in every quarter of the grid, so the reader can start anywhere."""
    loose = replace(asked, quarters=4 if _is_full_size(request) else 2)
    fewest = max(3, easy_pass_limit(request.rows, request.cols) - 3)
    return replace(loose, passes=_rung(asked.passes, fewest, 4, hardness)), loose


def _medium(request: Request, asked: Goal, hardness: float) -> tuple[Goal, Goal]:
    """Clearly longer than the longest Easy."""
    loose = asked
    if _is_full_size(request) and not request.passes:
        loose = replace(asked, passes=(asked.passes[0] + 1, asked.passes[1]))
    rungs = min(6, min(request.rows, request.cols) - 3)
    return replace(loose, passes=_rung(loose.passes, 0, rungs, hardness)), loose


def _hard(request: Request, asked: Goal, hardness: float) -> tuple[Goal, Goal]:
    """An early stall. Half of a chapter has three stars and half has four, and the stalls grow in number in each."""
    loose = replace(asked, stall_open=_early_stall(request), stars=asked.stars or (3, 4))
    room = min(request.rows, request.cols) - 3  # the most stalls to ask of a small grid
    if request.trials:
        return replace(loose, trials=_rung(asked.trials, 0, min(6, room + 1), hardness)), loose
    if request.stars:
        return replace(loose, stalls=_rung(asked.stalls, 1, min(4, room), hardness)), loose
    if hardness < 1 / 2:
        loose = replace(loose, stars=(3, 3))
        return replace(loose, stalls=_rung(asked.stalls, 1, min(3, room), 2 * hardness)), loose
    loose = replace(loose, stars=(4, 4), trials=(min(3, room), asked.trials[1]))
    return replace(loose, stalls=_rung(asked.stalls, min(2, room), min(4, room), 2 * hardness - 1)), loose


def _expert(request: Request, asked: Goal, hardness: float) -> tuple[Goal, Goal]:
    """An early stall, and more stalls as the chapter goes on."""
    loose = replace(asked, stall_open=_early_stall(request))
    return replace(loose, stalls=_rung(asked.stalls, 2, 4, hardness)), loose


AIMS: dict[Difficulty, Aim] = {
    "easy": Aim(_easy, "ways_in", teaches_basics=True),
    "medium": Aim(_medium, "lingering"),
    "hard": Aim(_hard, "lingering"),
    "expert": Aim(_expert, "stall_open"),
}


def book_goals(request: Request, index: int) -> list[Goal]:
    """The goals for a place in a chapter: first the one to aim at, last the least that will do."""
    asked = requested_goal(request)
    goals = AIMS[request.difficulty].goals(request, asked, _hardness(index))
    always_possible = _is_full_size(request) and not request.passes and not request.trials
    return list(dict.fromkeys(goals if always_possible else [*goals, asked]))


def _is_full_size(request: Request) -> bool:
    return min(request.rows, request.cols) >= FULL_SIZE


def _early_stall(request: Request) -> int:
    """The cells that should still be open at the first stall: a fifth of the grid, or 30."""
    return min(30, -(-request.rows * request.cols // 5))


def _hardness(index: int) -> float:
    """From 0 to 1. Steps of the golden ratio spread a chapter's places evenly, however many it has."""
    return (0.7 + index * 0.6180339887498949) % 1


def _rung(bounds: Bounds, start: int, rungs: int, hardness: float) -> Bounds:
    """One of the first `rungs` values within the bounds that are at least `start`: a higher one for more hardness."""
    least = min(max(bounds[0], start), bounds[1])
    value = least + int(hardness * min(rungs, bounds[1] - least + 1))
    return value, value
