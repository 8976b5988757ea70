"""The label above a grid, and the forms that it can take as room runs short."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from hitoribook.layout.ink import Ink, line_of
from hitoribook.layout.ornament import rounded, star
from hitoribook.layout.style import Type
from hitoribook.layout.theme import LabelDesign
from hitoribook.layout.type.fonts import Face

_PILL_GREY = 0.8
_PILL_PADDING, _PILL_HEIGHT = 0.45, 1.3  # in ems of the name

_Part = Literal["day", "name", "grade", "hint", "reference", "references"]
Brevity = Literal["whole", "no size", "no hint"]  # each leaves out more than the last


class GridLabel(NamedTuple):
    name: str
    reference: str  # to its answer, or to its puzzle
    hint: str = ""
    level: str = ""
    size: str = ""
    stars: int = 0
    day: tuple[str, str] | None = None  # in full, and for a crowded page


class _Row(NamedTuple):
    left: tuple[_Part, ...]
    right: _Part | None = None


_ONE_LINE = (_Row(("name", "grade"), "references"),)
_TWO_LINES = (_Row(("name", "grade")), _Row(("references",)))
_THREE_LINES = (_Row(("name",)), _Row(("grade",)), _Row(("references",)))
_CORNERS = (_Row(("name",), "hint"), _Row(("grade",), "reference"))
_HINT_APART = (_Row(("name", "grade")), _Row(("hint",)), _Row(("reference",)))
_ALL_APART = (_Row(("name",)), _Row(("grade",)), _Row(("hint",)), _Row(("reference",)))


@dataclass(frozen=True)
class LabelForm:
    design: LabelDesign
    style: Type
    longest: Sequence[GridLabel]  # it has room for each of these
    headline: Face | None = None
    rows: tuple[_Row, ...] = _ONE_LINE
    brevity: Brevity = "whole"
    overhangs: bool = False  # it may be wider than a narrow grid

    @cached_property
    def height(self) -> float:
        return self.style.size * self.design.height + (len(self.rows) - 1) * self.style.leading

    @cached_property
    def width(self) -> float:
        def of_row(label: GridLabel, row: _Row) -> float:
            widths = [width for part in (*row.left, row.right) if part and (width := self._width(label, part))]
            return sum(widths) + self.style.size * self.design.space * (len(widths) - 1)

        return max(of_row(label, row) for label in self.longest for row in self.rows)

    def shapes(self) -> list["LabelForm"]:
        """The ways to break it into lines, best first. A label overhangs only as a last resort."""
        flush, overhanging = [_ONE_LINE, _TWO_LINES], [_THREE_LINES, _TWO_LINES, _ONE_LINE]
        if self.brevity != "no hint" and any(label.hint for label in self.longest):
            flush = [_ONE_LINE, _CORNERS, _TWO_LINES, _HINT_APART]
            overhanging = [_ALL_APART, _HINT_APART, _TWO_LINES, _CORNERS, _ONE_LINE]
        day = (_Row(("day",)),) if any(label.day for label in self.longest) else ()
        return [replace(self, rows=(*day, *rows)) for rows in flush] + [
            replace(self, rows=(*day, *rows), overhangs=True) for rows in overhanging
        ]

    def shortened(self, smallest_type: float) -> Iterator["LabelForm"]:
        """For a crowded page, best first: without the size, then in smaller type, and only then without the hint."""
        sizes = dict.fromkeys(max(smallest_type, self.style.size * share) for share in (1, *self.design.smaller_sizes))
        brevities: tuple[Brevity, ...] = ("no size", "no hint")
        return (
            replace(self, style=self.style.resized(size), brevity=brevity) for brevity in brevities for size in sizes
        )

    def draw(self, label: GridLabel, left: float, right: float) -> list[Ink]:
        """The grid's top is at 0."""
        design, size = self.design, self.style.size
        ink: list[Ink] = []
        ends: list[Ink] = []  # drawn last, so that copied text reads in order
        for above, row in zip(reversed(range(len(self.rows))), self.rows, strict=True):
            x, y = left, -size * design.above_grid - above * self.style.leading
            for part in row.left:
                ink += self._part(label, part, x, y)
                x += self._width(label, part) + size * design.space
            if row.right and (text := self._text(label, row.right)):
                kind = self._type(row.right)
                if label.level:
                    ends.append(line_of(text, right, y, kind, "right"))
                else:  # at the far end it would seem to belong to the next grid's number
                    ends.append(line_of(text, left + self._width(label, "name") + size * design.close_space, y, kind))
        return ink + ends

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
        hint = "" if self.brevity == "no hint" else label.hint
        full_day, short_day = label.day or ("", "")
        texts = {
            "day": [full_day if self.brevity == "whole" else short_day],
            "name": [label.name],
            "grade": [label.level, label.size if self.brevity == "whole" else ""],
            "hint": [hint],
            "reference": [label.reference],
            "references": [hint, label.reference],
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
        return replace(self.style, face=face, size=self.style.size * self.design.name_size)

    @cached_property
    def _quiet_type(self) -> Type:
        return self.style.painted(self.design.reference_grey)

    def _leads(self, part: _Part) -> bool:
        """The day leads, or else the name."""
        return part == self.rows[0].left[0]

    def _padding(self, part: _Part) -> float:
        return self._type(part).size * _PILL_PADDING if self.design.kind == "pill" and self._leads(part) else 0

    def _width(self, label: GridLabel, part: _Part) -> float:
        kind = self._type(part)
        marks = 2 * self._padding(part) + (self._stars_width(label) if part == "grade" else 0)
        return kind.face.width(self._text(label, part), kind.size) + marks

    def _stars_width(self, label: GridLabel) -> float:
        return label.stars and self.style.size * (label.stars * self.design.star_step + self.design.after_stars)
