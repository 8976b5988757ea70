"""Making puzzles in bulk, as a stream, and writing them as fast."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

import numpy as np

from hitoribook.generator.levels import level_with, stars_by_passes
from hitoribook.generator.model import MAX_SYMBOLS, Request
from hitoribook.generator.search.goals import requested_goal
from hitoribook.generator.search.maker import BUDGET, Maker, PuzzleArrays, none_found, seeds
from hitoribook.generator.search.workers import in_order

_Result = TypeVar("_Result")

_CELLS_A_BATCH = 32_000
_TWO_DIGITS = np.frombuffer(b"".join(b"%2d" % n for n in range(MAX_SYMBOLS + 1)).replace(b" ", b"\0"), np.uint8)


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


def json_lines(batch: PuzzleArrays) -> bytes:
    """What `json.dumps(formats.record(puzzle))` gives for each puzzle that is not rated, with a line end.

    It fills in a whole array at a time, since `json.dumps` would cost half as much as making the puzzles.
    """
    rows, cols = batch.goal.rows, batch.goal.cols
    form = b'{"grid": %s, "solutions": 1, "solution": %s, ' % (_table(rows, cols, b"##"), _table(rows, cols, b"?"))
    blank = np.frombuffer(form, np.uint8)
    starts = np.tile(blank, (len(batch), 1))
    starts[:, blank == ord("#")] = _TWO_DIGITS.reshape(-1, 2)[batch.grids].reshape(len(batch), 2 * rows * cols)
    starts[:, blank == ord("?")] = batch.answers + ord("0")
    grades = batch.reports[["passes", "trials", "stars"]].tolist()
    ends = {grade: _line_end(rows, cols, *grade) for grade in set(grades)}
    lines = b"".join([start.tobytes() + ends[grade] for start, grade in zip(starts, grades, strict=True)])
    return lines.replace(b"\0", b"")


def _line_end(rows: int, cols: int, passes: int, trials: int, stars: int) -> bytes:
    level = level_with(stars or stars_by_passes(rows, cols, passes))
    return b'"level": "%s", "passes": %d, "trials": %d}\n' % (level.encode(), passes, trials)


def _table(rows: int, cols: int, cell: bytes) -> bytes:
    return b"[%s]" % b", ".join([b"[%s]" % b", ".join([cell] * cols)] * rows)
