"""Reading an EAN-13 from rendered pixels, as a till does."""

from itertools import accumulate, groupby
from statistics import mean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.ink import Pixels

# The widths of each digit's two spaces and two bars, in modules. Even-parity digits run backwards.
_WIDTHS = ("3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112")
_FIRST_DIGIT = ("OOOOOO", "OOEOEE", "OOEEOE", "OOEEEO", "OEOOEE", "OEEOOE", "OEEEOO", "OEOEOE", "OEOEEO", "OEEOEO")
_RUNS, _MODULES = 59, 95
_GUARD_BARS, _GUARD_SPACES = (0, 2, 28, 30, 56, 58), (1, 27, 29, 31, 57)
_DARK = 128


class Barcode(NamedTuple):
    digits: str
    box: Box  # around its bars, without the longer ends of the guards
    tone: float  # of its bars


def scan(pixels: Pixels, area: Box) -> Barcode | None:
    """The first valid barcode that a line across the area crosses."""
    patch = pixels.within(area)
    for y in range(0, len(patch), max(1, len(patch) // 12)):
        runs = [(dark, len(list(run))) for dark, run in groupby((patch[y] < _DARK).tolist())]
        edges = [0, *accumulate(length for _, length in runs)]
        for start in range(len(runs) - _RUNS + 1):
            if runs[start][0] and (digits := _decode([length for _, length in runs[start : start + _RUNS]])):
                own = edges[start : start + _RUNS + 1]
                middles = [(left + right) // 2 for left, right in zip(own[::2], own[1::2], strict=True)]
                top, bottom = np.median([_dark_run(patch[:, x], y) for x in middles], axis=0) / pixels.scale
                left, right = (area.left + x / pixels.scale for x in (own[0], own[-1]))
                box = Box(left, area.top + float(top), right, area.top + float(bottom))
                return Barcode(digits, box, 1 - int(patch[y, middles].min()) / 255)
    return None


def _dark_run(column: NDArray[np.uint8], through: int) -> tuple[int, int]:
    light = np.flatnonzero(column >= _DARK)
    return int(light[light < through].max(initial=-1)) + 1, int(light[light > through].min(initial=len(column)))


def _decode(runs: list[int]) -> str | None:
    module = sum(runs) / _MODULES
    # Rendering, like ink, fattens the bars. The guards show by how much: their bars and spaces are equally wide.
    spread = (mean(runs[index] for index in _GUARD_BARS) - mean(runs[index] for index in _GUARD_SPACES)) / 2
    true = (run + spread if index % 2 else run - spread for index, run in enumerate(runs))
    widths = "".join(str(min(9, max(0, round(run / module)))) for run in true)
    digits, parities = "", ""
    for start in (*range(3, 27, 4), *range(32, 56, 4)):
        code = widths[start : start + 4]
        if code not in _WIDTHS and code[::-1] not in _WIDTHS:
            return None
        digits += str(_WIDTHS.index(code if code in _WIDTHS else code[::-1]))
        parities += "O" if code in _WIDTHS else "E"
    if parities[:6] not in _FIRST_DIGIT:
        return None
    number = f"{_FIRST_DIGIT.index(parities[:6])}{digits}"
    from stdnum import ean  # which loads much that a cover without a barcode does not need

    return number if ean.is_valid(number) else None
