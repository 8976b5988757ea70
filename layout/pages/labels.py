"""The label above a grid, the page references under or beside it, and their forms as room runs short."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from hitoribook.layout.ink import Ink, line_of
from hitoribook.layout.ornament import rounded, star
from hitoribook.layout.style import Type
from hitoribook.layout.theme import LabelDesign
from hitoribook.layout.type.fonts import Face

_PILL_GREY = 0.8
_PILL_PADDING, _PILL_HEIGHT = 0.45, 1.3  # in ems of the name
_LONE_AIR, _ABOVE_NOTES, _BEFORE_NOTES = 0.5, 0.35, 1.5  # ems

_Part = Literal["day", "name", "grade", "hint", "reference"]
Brevity = Literal["whole", "no size", "no hint"]  # each leaves out more than the last


class GridLabel(NamedTuple):
    name: str
    reference: str  # to its answer, or to its puzzle
    hint: str = ""
    level: str = ""
    size: str = ""
    stars: int = 0
    day: str = ""
    motif: str = ""


class _Row(NamedTuple):
    left: tuple[_Part, ...]
    right: _Part | None = None


_Rows = tuple[_Row, ...]


@dataclass(frozen=True)
class LabelForm:
    design: LabelDesign
    style: Type
    longest: Sequence[GridLabel]  # it has room for each of these
    headline: Face | None = None
    counter: Type | None = None  # numbers the grid's rows and columns
    brevity: Brevity = "whole"
    rows: _Rows = ()
    notes: _Rows = ()  # the references, under the grid
    beside: bool = False  # the notes stand to its right instead
    is_lone: bool = False  # larger, for a grid that has its page to itself

    @cached_property
    def height(self) -> float:
        growth = self._lead_type.size - self.style.size * self.design.name_size + self._air
        return self.style.size * self.design.height + growth + (len(self.rows) - 1) * (self.style.leading + self._air)

    @cached_property
    def width(self) -> float:
        return self._width_of(self.rows if self.beside else (*self.rows, *self.notes))

    @cached_property
    def foot(self) -> float:
        """The room that the notes take under the grid."""
        return 0 if self.beside or not self.notes else self._above_notes + len(self.notes) * self.style.leading

    @cached_property
    def side(self) -> tuple[float, float]:
        """The gap between the grid and the notes beside it, and their width."""
        return (self.style.size * _BEFORE_NOTES, self._width_of(self.notes)) if self.beside else (0, 0)

    @cached_property
    def shapes(self) -> list["LabelForm"]:
        """The ways to set it, best first."""
        name = _Row(("name",))
        if not any(label.level for label in self.longest):  # an answer's
            return [replace(self, rows=rows) for rows in ((_Row(("name", "reference")),), (name, _Row(("reference",))))]
        day = (_Row(("day",)),) if self._has("day") else ()
        heads = (*day, _Row(("name",), "grade")), (*day, name, _Row(("grade",)))
        parts: tuple[_Part, ...] = ("hint", "reference")
        apart = tuple(_Row((part,)) for part in parts if self._has(part))
        feet = [((_Row(("hint",), "reference"),), False), (apart, False), (apart, True)] if apart else [((), False)]
        shapes = [
            replace(self, rows=rows, notes=notes, beside=beside, is_lone=is_lone)
            for rows, (notes, beside), is_lone in product(heads, feet, (True, False))
        ]
        all_in_one = replace(self, rows=(*day, _Row(("name", "grade", "hint"), "reference")))
        return shapes if self.brevity == "whole" else [*shapes, all_in_one]

    def shortened(self, smallest_type: float) -> Iterator["LabelForm"]:
        """For a crowded page, best first: without the size, then in smaller type, and only then without the hint."""
        sizes = dict.fromkeys(max(smallest_type, self.style.size * share) for share in (1, *self.design.smaller_sizes))
        brevities: tuple[Brevity, ...] = ("no size", "no hint")
        return (
            replace(self, style=self.style.resized(size), brevity=brevity) for brevity in brevities for size in sizes
        )

    def draw(self, label: GridLabel, width: float, above: float, below: float) -> list[Ink]:
        """From the grid's top left corner. The label ends at the height `above`, and the grid at `below`."""
        size, leading = self.style.size, self.style.leading
        last = above - size * self.design.above_grid - self._air
        ink: list[Ink] = []
        for up, row in enumerate(reversed(self.rows)):
            ink[:0] = self._row(label, row, 0, width, last - up * (leading + self._air))
        left, top = (width + self.side[0], -size / 4) if self.beside else (0, below + self._above_notes)
        for down, row in enumerate(self.notes):
            ink += self._row(label, row, left, width, top + size + down * leading)
        return ink

    def _row(self, label: GridLabel, row: _Row, x: float, right: float, y: float) -> Iterator[Ink]:
        for part in row.left:
            yield from self._part(label, part, x, y)
            x += self._width(label, part) + self.style.size * self.design.space
        if row.right == "reference":  # a page number's width is not known yet
            yield line_of(self._text(label, row.right), right, y, self._quiet_type, "right")
        elif row.right:
            yield from self._part(label, row.right, right - self._width(label, row.right), y)

    def _width_of(self, rows: _Rows) -> float:
        def of_row(label: GridLabel, row: _Row) -> float:
            widths = [width for part in (*row.left, row.right) if part and (width := self._width(label, part))]
            return sum(widths) + self.style.size * self.design.space * (len(widths) - 1)

        return max(of_row(label, row) for label in self.longest for row in rows)

    def _has(self, part: _Part) -> bool:
        return any(self._text(label, part) for label in self.longest)

    @property
    def _air(self) -> float:
        return self.style.size * _LONE_AIR * self.is_lone

    @property
    def _above_notes(self) -> float:
        return self.style.size * _ABOVE_NOTES + self._air if self.brevity == "whole" else 0

    def _part(self, label: GridLabel, part: _Part, x: float, y: float) -> Iterator[Ink]:
        design, size = self.design, self.style.size
        if part == "grade":
            for index in range(label.stars):
                centre = x + size * (design.star_radius + index * design.star_step)
                yield star(centre, y - size * design.star_rise, size * design.star_radius, design.star_waist)
            x += self._stars_width(label)
        if padding := self._padding(part):
            kind = self._type(part)
            height = kind.size * _PILL_HEIGHT
            top = y - (height + kind.size * kind.face.digit_height) / 2
            yield rounded(x, top, self._width(label, part), height, height / 2, _PILL_GREY)
            x += padding
        if text := self._text(label, part):
            yield line_of(text, x, y, self._type(part))

    def _text(self, label: GridLabel, part: _Part) -> str:
        texts = {
            "day": [label.day],
            "name": [label.name],
            "grade": [label.level, label.size, label.motif] if self.brevity == "whole" else [label.level],
            "hint": ["" if self.brevity == "no hint" else label.hint],
            "reference": [label.reference],
        }[part]
        face = self._type(part).face
        for text in texts:  # joined text no longer knows where it was written
            face.check(text)
        return " · ".join(filter(None, texts))

    def _type(self, part: _Part) -> Type:
        if self._leads(part):
            return self._lead_type
        return self.style if part in ("name", "grade") else self._quiet_type

    @cached_property
    def _lead_type(self) -> Type:
        face = (self.design.kind == "headline" and self.headline) or self.style.bold or self.style.face
        growth = self.design.lone_name if self.is_lone else 1
        return replace(self.style, face=face, size=self.style.size * self.design.name_size * growth)

    @cached_property
    def _quiet_type(self) -> Type:
        return self.style.painted(self.design.reference_grey)

    def _leads(self, part: _Part) -> bool:
        """The day leads, or else the name."""
        return part == ("day" if self.longest[0].day else "name")

    def _padding(self, part: _Part) -> float:
        return self._type(part).size * _PILL_PADDING if self.design.kind == "pill" and self._leads(part) else 0

    def _width(self, label: GridLabel, part: _Part) -> float:
        kind = self._type(part)
        marks = 2 * self._padding(part) + (self._stars_width(label) if part == "grade" else 0)
        return kind.face.width(self._text(label, part), kind.size) + marks

    def _stars_width(self, label: GridLabel) -> float:
        return label.stars and self.style.size * (label.stars * self.design.star_step + self.design.after_stars)
