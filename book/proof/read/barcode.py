"""Reading an EAN-13 from rendered pixels, as a till does."""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from stdnum import ean

# The widths of each digit's two spaces and two bars, in modules. Even-parity digits run backwards.
_WIDTHS = ("3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112")
_FIRST_DIGIT = ("OOOOOO", "OOEOEE", "OOEEOE", "OOEEEO", "OEOOEE", "OEEOOE", "OEEEOO", "OEOEOE", "OEOEEO", "OEEOEO")
_RUNS, _MODULES = 59, 95


def scan(patch: NDArray[np.uint8]) -> str | None:
    """The 13 digits, if a line across the patch crosses a valid barcode."""
    for row in patch[:: max(1, len(patch) // 12)]:
        runs = [(dark, len(list(run))) for dark, run in groupby((row < 128).tolist())]
        for start in range(len(runs) - _RUNS + 1):
            if runs[start][0] and (digits := _decode([length for _, length in runs[start : start + _RUNS]])):
                return digits
    return None


def _decode(runs: list[int]) -> str | None:
    module = sum(runs) / _MODULES
    widths = "".join(str(min(9, round(run / module))) for run in runs)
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
    return number if ean.is_valid(number) else None
