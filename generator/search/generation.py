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
    goals = [requested_goal(request, turn) for turn in range(len(request.motif_turns))]
    stream = f"{seed}/{request.rows}x{request.cols}/{request.difficulty}"
    stream += f"/{request.stars} stars" if request.stars else ""
    stream += "".join(f"/{wish}" for wish in (request.motif, request.featuring) if wish)

    def make(maker: Maker, part: range) -> _Result:
        # The first puzzle of each goal shows that it can be met, so the others may take their time.
        budget = BUDGET if part.start < len(goals) else 20 * BUDGET
        batch = maker.make(goals[part.start % len(goals)], seeds(stream, part.start, len(part)), budget)
        if len(batch) < len(part):
            raise none_found(request)
        return finish(batch)

    largest = _CELLS_A_BATCH // (request.rows * request.cols) if len(goals) == 1 else 1  # a batch has one goal
    return in_order(make, _parts(count, largest), Maker, threads)


def _parts(count: int, largest: int) -> Iterator[range]:
    """Small at first, so that output starts at once, and small at the end, so that the threads finish together."""
    start = 0
    while start < count:
        size = max(1, min(start // 4, (count - start) // 8, largest))
        yield range(start, start + size)
        start += size
