"""Making puzzles in bulk, as a stream."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from hitoribook.generator.model import Request
from hitoribook.generator.search.goals import requested_goal
from hitoribook.generator.search.maker import BUDGET, Maker, PuzzleArrays, none_found, seeds
from hitoribook.generator.search.workers import in_order

_Result = TypeVar("_Result")

_CELLS_A_BATCH = 32_000


def batches(
    request: Request, count: int, seed: int, threads: int, finish: Callable[[PuzzleArrays], _Result]
) -> Generator[_Result, None, None]:
    """`count` puzzles for a checked request, a batch at a time, each batch passed through `finish`."""
    goal = requested_goal(request)
    stream = f"{seed}/{request.rows}x{request.cols}/{request.difficulty}"
    stream += f"/{request.stars} stars" if request.stars else ""

    def make(maker: Maker, part: range) -> _Result:
        # The first puzzle shows that the request can be met, so the others may take their time.
        batch = maker.make(goal, seeds(stream, part.start, len(part)), 20 * BUDGET if part.start else BUDGET)
        if len(batch) < len(part):
            raise none_found(request)
        return finish(batch)

    return in_order(make, _parts(count, _CELLS_A_BATCH // (goal.rows * goal.cols)), Maker, threads)


def _parts(count: int, largest: int) -> Iterator[range]:
    """Small at first, so that output starts at once, and small at the end, so that the threads finish together."""
    start = 0
    while start < count:
        size = max(1, min(start // 4, (count - start) // 8, largest))
        yield range(start, start + size)
        start += size
