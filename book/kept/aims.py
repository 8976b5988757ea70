"""What a book asks of its puzzles beyond their level, so that a chapter gets steadily harder and none is trivial."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hitoribook.generator.levels import MOST_STARS, UNLIMITED, Difficulty, easy_pass_limit
from hitoribook.generator.model import Bounds, Drill, Motif, Request
from hitoribook.generator.search.goals import Design, Goal, motif_design, requested_goal, with_feature

FULL_SIZE = 8  # from this side up, a grid has room for all that a book asks
GUARDED_FROM = 100  # from so many cells up, it has room for enough stalls to foil a guess
FEWEST_GUARDED_STALLS = 2  # at a lone stall, a guess is too often all that it takes
AIMED_ATTEMPTS = 8  # after so many repeats, the puzzles of a place's exact hardness are used up
MOST_TRIPLES, MOST_BLOCKS = 3, 2  # planted in 100 cells of a plain puzzle; on average half as many
# What a default Hard puzzle is aimed to need, by its stars. None leaves it to chance: mostly either-way, or a trial.
NEEDS: dict[int, tuple[Drill | None, ...]] = {
    3: (None, "block", None, "crowded-twins", "block"),
    4: (None, "offset-pair", "double-pair"),
}


class Aim(NamedTuple):
    goals: Callable[[Request, Goal, float], tuple[Goal, Goal]]  # for a hardness: the exact goal, and a looser one
    merit: str  # the field of the kernel's report by which the best of several candidates is chosen
    showpiece: Motif  # that of a plain chapter's last puzzle
    guesses: int = 0  # the fewest lucky guesses that may finish a puzzle in a large grid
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
    loose = replace(asked, stall_open=_early_stall(request))
    room = min(request.rows, request.cols) - 3  # the most stalls to ask of a small grid
    fewest = FEWEST_GUARDED_STALLS if _is_guarded(request) else 1
    if request.trials:
        return replace(loose, trials=_rung(asked.trials, 0, min(6, room + 1), hardness)), loose
    if request.stars or request.featuring:
        return replace(loose, trials=_rung(asked.trials, fewest, min(4, room), hardness)), loose
    if hardness < 1 / 2:
        loose = replace(loose, stars=(3, 3))
        return replace(loose, trials=_rung(asked.trials, fewest, min(3, room), 2 * hardness)), loose
    loose = replace(loose, stars=(4, 4), trials=(min(3, room), asked.trials[1]))
    return replace(loose, trials=_rung(loose.trials, 0, min(3, room), 2 * hardness - 1)), loose


def _expert(request: Request, asked: Goal, hardness: float) -> tuple[Goal, Goal]:
    """An early stall, and more stalls as the chapter goes on."""
    loose = replace(asked, stall_open=_early_stall(request))
    fewest, _ = _rung(asked.trials, 0, 4, hardness)
    return replace(loose, trials=(fewest, fewest + 3)), loose


AIMS: dict[Difficulty, Aim] = {
    "easy": Aim(_easy, "ways_in", "triples", teaches_basics=True),
    "medium": Aim(_medium, "lingering", "blocks"),
    "hard": Aim(_hard, "lingering", "blocks", guesses=2),
    "expert": Aim(_expert, "stall_open", "blocks", guesses=3),
}


def showpiece_slot(request: Request) -> int:
    """The slot that is made to end the chapter. It comes early, so that a chapter of any count has it."""
    if request.motif == "mixed":
        return request.motif_turns.index("blocks")  # triples give too much away for the hardest puzzle
    return 1 if AIMS[request.difficulty].teaches_basics else 0


def merit(request: Request, index: int) -> str:
    """The field of the kernel's report by which the best of a place's candidates is chosen."""
    return "lingering" if index == showpiece_slot(request) else AIMS[request.difficulty].merit


def book_goals(request: Request, index: int, attempt: int = 0) -> list[Goal]:
    """The goals for a place in a chapter: first the one to aim at, last the least that will do."""
    aim, asked = AIMS[request.difficulty], requested_goal(request, index)
    is_showpiece, is_roomy = index == showpiece_slot(request), _is_full_size(request)
    top = 1 if is_roomy else 0.99  # a small grid has no rung to spare above the others
    exact, loose = aim.goals(request, asked, top if is_showpiece else _hardness(index))
    is_narrowed = request.passes or request.trials or request.motif or request.featuring
    floors = list(dict.fromkeys([loose] if is_roomy and not is_narrowed else [loose, asked]))
    exact, loose = _guarded(request, exact), _guarded(request, loose)
    if attempt >= AIMED_ATTEMPTS:
        return list(dict.fromkeys([loose, *floors]))
    turn = index + attempt  # a place that is drawn again tries another opening and another need
    lively = _with_life(_paced(exact), turn)
    first = _as_showpiece(request, lively, loose.trials[0]) if is_showpiece else _with_need(request, lively, turn)
    aims = dict.fromkeys([first, lively, _with_life(_paced(loose), turn), loose])
    return [*(goal for goal in aims if goal not in floors), *floors]


def _as_showpiece(request: Request, goal: Goal, least_stalls: int) -> Goal:
    """With a motif even in a plain chapter. Beside that, one exact number of stalls is too much to ask."""
    if goal.stalls and not request.trials:
        goal = replace(goal, trials=(max(least_stalls, goal.trials[0] - 1), UNLIMITED))
    if request.motif or request.featuring or (goal.stalls and not _is_full_size(request)):
        return goal
    return replace(goal, design=motif_design(AIMS[request.difficulty].showpiece, request.rows, request.cols))


def _guarded(request: Request, goal: Goal) -> Goal:
    """No simple guess gets through its stalls, unless the chapter asks for too few of them."""
    if _is_guarded(request) and goal.trials[1] >= FEWEST_GUARDED_STALLS:
        trials = goal.trials if request.trials else (goal.trials[0], goal.trials[1] + 1)  # far quicker than one number
        return replace(goal, guesses=AIMS[request.difficulty].guesses, trials=trials)
    return goal


def _paced(goal: Goal) -> Goal:
    """The reader gets somewhere before the first stall, and getting past it is worth the trouble.

    In an Expert puzzle it may only lead to the next: asking for more makes one half as dear again.
    """
    if not goal.stalls:
        return goal
    share = goal.rows * goal.cols // 6
    return replace(goal, head_start=share, frees=0 if MOST_STARS in goal.stars else share)


def _with_life(goal: Goal, turn: int) -> Goal:
    """A plain puzzle gets a few triples and blocks, as a person's would have. Their numbers vary with the turn."""
    if goal.design.arranged or goal.design.counting:
        return goal
    hundreds = goal.rows * goal.cols / 100
    triples = round(max(1, MOST_TRIPLES * hundreds) * _spread(turn, 3**0.5))
    blocks = round(MOST_BLOCKS * hundreds * _spread(turn, 2**0.5))
    return replace(goal, design=Design(triples, max(blocks, goal.design.blocks)))


def _with_need(request: Request, goal: Goal, turn: int) -> Goal:
    if goal.featuring or goal.stars[1] not in NEEDS or not _is_full_size(request):
        return goal
    needs = NEEDS[goal.stars[1]]
    pattern = needs[turn % len(needs)]
    return replace(with_feature(goal, pattern), nothing_harder=False) if pattern else goal


def _is_full_size(request: Request) -> bool:
    return min(request.rows, request.cols) >= FULL_SIZE


def _is_guarded(request: Request) -> bool:
    return _is_full_size(request) and request.rows * request.cols >= GUARDED_FROM


def _early_stall(request: Request) -> int:
    """The cells that should still be open at the first stall: a fifth of the grid, or 30."""
    return min(30, -(-request.rows * request.cols // 5))


def _hardness(index: int) -> float:
    return _spread(index, 0.6180339887498949)


def _spread(index: int, step: float) -> float:
    """From 0 to below 1. Irrational steps spread a chapter's places evenly, however many it has."""
    return (0.7 + index * step) % 1


def _rung(bounds: Bounds, start: int, rungs: int, hardness: float) -> Bounds:
    """One of the first `rungs` values within the bounds that are at least `start`: a higher one for more hardness.

    A hardness of 1, which only a showpiece has, gives the rung above those.
    """
    least = min(max(bounds[0], start), bounds[1])
    value = min(bounds[1], least + int(hardness * min(rungs, bounds[1] - least + 1)))
    return value, value
