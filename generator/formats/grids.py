"""What every reader gives, and the checks and limits that they share. docs/limits.md states the same figures."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.messages import counted, quoted
from hitoribook.generator.model import MAX_SIDE, Grid

LARGEST_NUMBER = 9_999
LONGEST_LINE = 100_000
LONGEST_JSON, MOST_JSON_LINES = 2_000_000, 100_000
MOST_LABEL_LINES = 10_000  # in a row, with no puzzle among them

DIGITS = digits + ascii_lowercase + ascii_uppercase  # a number's character is at its index
FILL_IT = "every cell of a Hitori holds a number from 1 up"
SHAPE = 'write a record a line, as in {"grid": [[1, 2], [2, 2]]}'
FORMS = (
    "write a row of numbers a line, or give a list of bracketed rows, JSON, Singles IDs or saved games, "
    "puzz.link URLs, a pzprv3 file or a kept file"
)
_NUMBER = re.compile(r"\d+([.,](?!\d{3}$)\d+)?([eE][-+]\d\d)?", re.ASCII)  # not 1.000, which may be a thousand


class ReadGrid(NamedTuple):
    grid: Grid
    place: str  # "file.txt:3", the line of the first row
    label: str | None = None
    setter: str | None = None
    label_place: str | None = None  # if it has a line of its own
    setter_place: str | None = None


def check_side(length: int, noun: str, place: str, hint: str | None = None) -> None:
    if length > MAX_SIDE:
        raise refusal(f"the grid is over the limit of {MAX_SIDE} {noun}", place, hint)
    if length < 1:
        raise refusal(f"the grid has no {noun}", place)


def usual_width(rows: Sequence[Sequence[object]]) -> int:
    """The commonest length. Of two as common, the one that makes the grid square, or else the longer."""
    tally = Counter(map(len, rows))
    return max(tally, key=lambda width: (tally[width], width == len(rows), width))


def ragged(row: str, found: int, usual: int, place: str, hint: str | None = None) -> HitoriError:
    return refusal(f"{row} has {counted(found, 'number')}, the others {usual}", place, hint)


def cell_number(typed: str, cell: str, place: str) -> int:
    """The number in a cell. A spreadsheet or NumPy may have written 7 as 7,00 or 7.000e+00."""
    if typed in ("", ".", "-", "_", "?"):
        raise refusal(f"{cell} is empty", place, FILL_IT)
    number = Decimal(typed.replace(",", ".")) if _NUMBER.fullmatch(typed) else Decimal(0)
    if number > LARGEST_NUMBER:
        raise refusal(f"{cell} holds {quoted(typed)}, over the limit of {LARGEST_NUMBER:,} for a number", place)
    if number < 1 or number != int(number):
        raise refusal(f"{cell} holds {quoted(typed)}", place, FILL_IT)
    return int(number)
