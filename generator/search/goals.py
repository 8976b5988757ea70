"""What a solve must look like: the bounds that the search for a puzzle works to."""

from dataclasses import dataclass, replace
from math import ceil

from hitoribook.generator.levels import LEVELS
from hitoribook.generator.model import CELLS_A_SHAPE, DRILL_STARS, SYMMETRIC_ONE_IN, Bounds, Drill, Motif, Request
from hitoribook.generator.search.feasibility import usual_stars

FRAMED_FROM = 6  # from this side up, a symmetric grid has room for a frame of pairs


@dataclass(frozen=True)
class Design:
    """What is planted in the numbers: at least so many of each shape."""

    triples: int = 0
    blocks: int = 0
    pairs: int = 0
    arranged: bool = False  # the shapes stand symmetrically, and no other twins stand side by side
    counting: bool = False


@dataclass(frozen=True)
class Goal:
    rows: int
    cols: int
    symbols: int
    passes: Bounds
    trials: Bounds
    stall_open: int = 0  # cells still open at the first stall
    quarters: int = 0  # quarters of the grid in which a pattern marks a cell
    stars: Bounds = (0, 0)  # those of the hardest breakthrough, so 0 for a puzzle that never stalls
    head_start: int = 0  # cells marked before the first stall
    frees: int = 0  # cells that the first breakthrough leads to
    guesses: int = 0  # the fewest lucky guesses that may finish it, among which some shade and some dot
    featuring: Drill | None = None
    nothing_harder: bool = False  # whether the breakthroughs that come after the featured one are barred
    design: Design = Design()

    @property
    def stalls(self) -> bool:
        return self.trials[0] > 0


def requested_goal(request: Request, slot: int = 0) -> Goal:
    """The level, narrowed by all else that is asked. The slot matters only for the motif `mixed`."""
    rows, cols = request.rows, request.cols
    rule, area = LEVELS[request.difficulty], rows * cols
    passes = _within(rule.passes(rows, cols), request.passes, (1, area))
    goal = Goal(rows, cols, request.symbols, passes, _within(rule.trials, request.trials, (0, area)))
    goal = replace(goal, design=motif_design(request.motif_at(slot), rows, cols))
    if not rule.needs_trial:  # without a stall, the passes settle the stars
        return goal
    stars = request.stars or usual_stars(request)
    goal = replace(goal, stars=(stars or rule.stars[0], stars or rule.stars[-1]))
    return with_feature(goal, request.featuring) if request.featuring else goal


def motif_design(motif: Motif | None, rows: int, cols: int) -> Design:
    shapes, pairs = ceil(rows * cols / CELLS_A_SHAPE), ceil(rows * cols / SYMMETRIC_ONE_IN / 2)
    if min(rows, cols) >= FRAMED_FROM:
        pairs = max(pairs, 2 * (rows + cols) // 5)  # one to every five cells of the border
    designs: dict[Motif | None, Design] = {
        None: Design(),
        "triples": Design(triples=shapes, arranged=True),
        "blocks": Design(blocks=shapes, arranged=True),
        "symmetric": Design(pairs=pairs, arranged=True),
        "counting": Design(counting=True),
    }
    return designs[motif]


def with_feature(goal: Goal, pattern: Drill) -> Goal:
    """For a goal with stars. Nothing harder is allowed, unless the stars call for it."""
    design, stars = goal.design, DRILL_STARS[pattern]
    if pattern == "block":  # tuning seldom makes one by chance
        design = replace(design, blocks=max(1, design.blocks))
    return replace(goal, featuring=pattern, nothing_harder=goal.stars == (stars, stars), design=design)


def _within(allowed: range, asked: Bounds | None, possible: Bounds) -> Bounds:
    least, most = asked or possible
    return max(allowed[0], least, possible[0]), min(allowed[-1], most, possible[1])
