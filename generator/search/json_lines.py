"""A batch of puzzles as JSON Lines, a whole array at a time: `json.dumps` would cost half as much as making them."""

import numpy as np

from hitoribook.generator.levels import level_with, stars_by_passes
from hitoribook.generator.search.feasibility import MAX_SYMBOLS
from hitoribook.generator.search.maker import PuzzleArrays

_TWO_DIGITS = np.frombuffer(b"".join(b"%2d" % n for n in range(MAX_SYMBOLS + 1)).replace(b" ", b"\0"), np.uint8)


def json_lines(batch: PuzzleArrays) -> bytes:
    """What `json.dumps(formats.record(puzzle))` gives for each puzzle that is not rated, with a line end."""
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
