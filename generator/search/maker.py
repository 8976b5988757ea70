"""The Python side of the kernel that makes puzzles."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass
from functools import cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.levels import level_with, stars_by_passes
from hitoribook.generator.model import BreakthroughName, Puzzle, Request
from hitoribook.generator.search.goals import Goal
from hitoribook.generator.search.kernels.board import BOARD
from hitoribook.generator.search.kernels.compiling import entry_point, record
from hitoribook.generator.search.kernels.counter import SEARCH
from hitoribook.generator.search.kernels.making import make_puzzles
from hitoribook.generator.search.kernels.planting import DRAFT
from hitoribook.generator.search.kernels.solving import REPORT
from hitoribook.generator.search.kernels.tuning import GOAL, TUNER

BUDGET = 25_000_000  # marks for one puzzle: a few seconds


@dataclass(frozen=True)
class PuzzleArrays:
    """Puzzles as the kernel leaves them: a row of each array is one puzzle."""

    goal: Goal
    grids: NDArray[np.uint8]
    answers: NDArray[np.uint8]
    reports: NDArray[np.void]

    def __len__(self) -> int:
        return len(self.reports)

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self.puzzle, range(len(self)))

    def puzzle(self, index: int) -> Puzzle:
        shape = self.goal.rows, self.goal.cols
        grid, answer = (tuple(map(tuple, cells[index].reshape(shape).tolist())) for cells in (self.grids, self.answers))
        passes, trials = int(self.reports["passes"][index]), int(self.reports["trials"][index])
        stars = int(self.reports["stars"][index]) or stars_by_passes(*shape, passes)
        were_asked_for = self.goal.stars == (stars, stars)
        return Puzzle(grid, answer, level_with(stars), passes, trials, stars if were_asked_for else None)


class Maker:
    """The working memory of one thread."""

    def __init__(self) -> None:
        self._board = record(BOARD)
        self._memory = (self._board, record(SEARCH), record(DRAFT), record(TUNER))
        self._make = _kernel()

    def make(self, goal: Goal, seeds: NDArray[np.uint64], budget: int) -> PuzzleArrays:
        """A puzzle for each seed, up to the first that `budget` is too small for."""
        outputs = grids, answers, reports = _outputs(len(seeds), goal.rows * goal.cols)
        made = self._make(*self._memory, goal_record(goal), budget * _rarity(goal), seeds, *outputs)
        return PuzzleArrays(goal, grids[:made], answers[:made], reports[:made])

    def stop(self) -> None:
        self._board["stop"] = 1


@cache
def _kernel() -> Callable[..., int]:
    """Looked up once: that takes longer than making a puzzle, and a book asks for many one at a time."""
    records = map(record, (BOARD, SEARCH, DRAFT, TUNER, GOAL))
    return entry_point(make_puzzles, *records, 0, seeds("", 0, 0), *_outputs(0, 1))


def goal_record(goal: Goal) -> np.void:
    values = (goal.rows, goal.cols, goal.symbols, *goal.passes, *goal.trials, goal.stall_open, goal.quarters)
    of_the_stalls = (*goal.stars, goal.head_start, goal.frees, goal.guesses)
    featuring = 1 << get_args(BreakthroughName).index(goal.featuring) if goal.featuring else 0
    of_the_setter = (featuring, goal.nothing_harder, *astuple(goal.design))
    packed: np.void = np.array([values + of_the_stalls + of_the_setter], GOAL)[0]
    return packed


def seeds(stream: str, first: int, count: int) -> NDArray[np.uint64]:
    """Part of a named, endless run of seeds."""
    names = (f"{stream}/{index}".encode(errors="surrogatepass") for index in range(first, first + count))
    digests = b"".join([hashlib.blake2b(name, digest_size=8).digest() for name in names])
    return np.frombuffer(digests, "<u8").astype(np.uint64)


def none_found(request: Request) -> HitoriError:
    wishes, hints = [f"{request.symbols} symbols"], []
    if request.symbols != (side := max(request.rows, request.cols)):
        hints.append(f"bring symbols nearer to {side}")
    for name, span in (("passes", request.passes), ("trials", request.trials)):
        if span:
            wishes.append(f"{span[0]} {name}" if span[0] == span[1] else f"{span[0]} to {span[1]} {name}")
            hints.append(f"widen {name}")
    if request.stars:
        wishes.append(f"{request.stars} stars")
        hints.append("leave stars out")
    if request.motif:
        wishes.append(f"the motif {request.motif}")
        hints.append("choose another motif or a larger grid")
    if request.featuring:
        wishes.append(f"the pattern {request.featuring}")
        hints.append("feature another pattern")
    return refusal(
        f"the search budget ran out before a {request.rows}x{request.cols} {request.difficulty} puzzle with "
        f"{' and '.join(wishes)} was found: such puzzles are very rare, or there are none",
        hint=", or ".join(hints) or "try a larger grid",
    )


def _rarity(goal: Goal) -> int:
    """How many times the usual budget it needs. An Expert puzzle is rare, and costs more in a large grid."""
    return 2 + goal.rows * goal.cols // 100 if goal.stars == (5, 5) else 1


def _outputs(count: int, area: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.void]]:
    return np.empty((count, area), np.uint8), np.empty((count, area), np.uint8), np.zeros(count, REPORT)
