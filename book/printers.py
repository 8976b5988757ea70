"""A printer's rules, and page sizes. Lengths are inches."""

import re
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator

Paper = Literal["white", "cream", "groundwood"]

_NAMED_TRIMS_MM = {"a4": (210, 297), "a5": (148, 210)}
_INCHES_PER = {"": 1.0, "in": 1.0, "inch": 1.0, "inches": 1.0, '"': 1.0, "″": 1.0, "mm": 1 / 25.4, "cm": 1 / 2.54}
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,8})?|[.,]\d{1,8})\s*(inches|inch|in|mm|cm|\"|″|)"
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


_Inches = Annotated[float, Field(ge=0, le=3)]
_Pages = Annotated[int, Field(ge=0, le=10_000)]


class _Figures(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class PageLimits(_Figures):
    white: _Pages
    cream: _Pages
    groundwood: _Pages | None = None


class SpineFormula(_Figures):
    white: _Inches  # per page
    cream: _Inches
    groundwood: _Inches | None = None
    plus: _Inches = 0


class Printer(_Figures):
    """One profile. config/printers/kdp.yaml explains the settings."""

    name: str
    min_pages: _Pages = 0
    blanks: bool = True
    max_pages: PageLimits | None = None
    max_pages_by_trim: dict[str, PageLimits] = {}
    max_pages_larger_than: dict[str, PageLimits] = {}
    gutters: list[tuple[_Pages | None, _Inches]] = Field(min_length=1)
    margin: _Inches
    trims: list[str] = []
    trim_range: tuple[str, str] | None = None
    pdfx: bool = False
    spine: SpineFormula | None = None
    spine_text_from: _Pages
    spine_clearances: list[tuple[_Inches | None, _Inches]] = Field(min_length=1)
    cover_margin: _Inches
    bleed: _Inches = 0.125
    longest_title: Annotated[int, Field(ge=1)] | None = None

    @field_validator("trims", "trim_range", "max_pages_by_trim", "max_pages_larger_than")
    @classmethod
    def _names_page_sizes(cls, sizes: list[str] | None) -> list[str] | None:
        for size in sizes or ():
            parse_trim(size)
        return sizes

    @property
    def papers(self) -> tuple[Paper, ...]:
        """Those that have a figure in every one of the profile's tables."""
        tables = (self.spine, self.max_pages, *self.max_pages_by_trim.values(), *self.max_pages_larger_than.values())
        return tuple(
            paper for paper in get_args(Paper) if all(getattr(table, paper) is not None for table in tables if table)
        )

    def prints(self, trim: Trim) -> bool:
        if self.trim_range:
            low, high = map(parse_trim, self.trim_range)
            return low.fits_in(trim) and trim.fits_in(high)
        return not self.trims or any(trim.matches(parse_trim(size)) for size in self.trims)

    def page_limit(self, trim: Trim, paper: Paper) -> int | None:
        listed = [limits for size, limits in self.max_pages_by_trim.items() if trim.matches(parse_trim(size))]
        large = [limits for size, limits in self.max_pages_larger_than.items() if not trim.fits_in(parse_trim(size))]
        if special := listed[:1] or large:
            return min(int(getattr(limits, paper)) for limits in special)
        return None if self.max_pages is None else int(getattr(self.max_pages, paper))

    def gutter(self, pages: int) -> float:
        return next((inches for most, inches in self.gutters if most is None or pages <= most), self.gutters[-1][1])

    def spine_width(self, pages: int, paper: Paper) -> float | None:
        """None where the printer publishes no formula."""
        return None if self.spine is None else round(pages * float(getattr(self.spine, paper)) + self.spine.plus, 6)

    def spine_clearance(self, spine: float) -> float:
        fitting = (inches for under, inches in self.spine_clearances if under is None or spine < under)
        return next(fitting, self.spine_clearances[-1][1])
