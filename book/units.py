"""Lengths in inches, page sizes, and money."""

import re
from decimal import Decimal
from typing import NamedTuple

_NAMED_TRIMS_MM = {"a4": (210, 297), "a5": (148, 210)}
_INCHES_PER = {"": 1.0, "in": 1.0, "inch": 1.0, "inches": 1.0, '"': 1.0, "″": 1.0, "mm": 1 / 25.4, "cm": 1 / 2.54}
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,20})?|[.,]\d{1,20})\s*(inches|inch|in|mm|cm|\"|″|)"
_SAME_SIZE = 0.011  # A4 is also written 8.27x11.69


class Trim(NamedTuple):
    width: float
    height: float

    def matches(self, other: "Trim") -> bool:
        return abs(self.width - other.width) < _SAME_SIZE and abs(self.height - other.height) < _SAME_SIZE

    def fits_in(self, other: "Trim") -> bool:
        return self.width < other.width + _SAME_SIZE and self.height < other.height + _SAME_SIZE

    def __str__(self) -> str:
        named = (name.upper() for name in _NAMED_TRIMS_MM if self.matches(parse_trim(name)))
        return next(named, f"{round(self.width, 2):g}x{round(self.height, 2):g}")


class Money(NamedTuple):
    amount: Decimal
    currency: str  # such as USD

    def __str__(self) -> str:
        return f"{self.amount:.2f} {self.currency}"


def parse_length(text: str) -> float:
    """Inches from `0.25`, `0.25in` or `6,4 mm`. Raises ValueError."""
    if not (match := re.fullmatch(_LENGTH, text.strip().lower())):
        raise ValueError(f'"{text}" is not a length')
    return round(float(match[1].replace(",", ".")) * _INCHES_PER[match[2]], 6)


def parse_trim(text: str) -> Trim:
    """A page size from `6x9`, `6 × 9 in`, `15,24 x 22,86 cm` or `A5`. Raises ValueError."""
    typed = text.strip().lower()
    if size := _NAMED_TRIMS_MM.get(typed.removeprefix("din").strip()):
        typed = f"{size[0]}x{size[1]}mm"
    if typed in ("letter", "us letter"):
        typed = "8.5x11"
    if not (match := re.fullmatch(rf"{_LENGTH}\s*(?:x|×|\*|by)\s*{_LENGTH}", typed)):
        raise ValueError(f'"{text}" is not a page size')
    return Trim(parse_length(match[1] + (match[2] or match[4])), parse_length(match[3] + (match[4] or match[2])))
