"""A theme with its fonts loaded, and the units of length. Lengths are points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from hitoribook.layout.fonts import Face
from hitoribook.layout.theme import Theme, TypeDesign

INCH = 72.0
MM = INCH / 25.4
BLACK, WHITE = 0.0, 1.0

Paint = float | tuple[float, ...]  # grey, RGB or CMYK
BreakPoints = Callable[[str], Sequence[int]]  # where a word may be hyphenated


@dataclass(frozen=True)
class Type:
    face: Face
    size: float
    leading: float
    paint: Paint = BLACK
    bold: Face | None = None
    italic: Face | None = None

    def resized(self, size: float) -> "Type":
        return replace(self, size=size, leading=self.leading * size / self.size)

    def painted(self, paint: Paint) -> "Type":
        return replace(self, paint=paint)


@dataclass(frozen=True)
class Style:
    theme: Theme
    digits: Face
    shaded_digits: Face
    display: Face
    body: Type
    small: Type
    title: Type
    heading: Type
    subheading: Type
    label: Type
    entry: Type
    answer_label: Type
    caption: Type
    running_head: Type
    folio: Type
    counter: Type
    break_points: BreakPoints | None = None


def make_style(theme: Theme, faces: Mapping[str, Face]) -> Style:
    """`faces` has one for each role in the theme's `fonts`."""

    def loaded(design: TypeDesign) -> Type:
        bold, italic = faces.get(f"{design.font}_bold"), faces.get(f"{design.font}_italic") if theme.italics else None
        return Type(faces[design.font], design.size, design.size * design.leading, design.grey, bold, italic)

    types = {name: loaded(design) for name, design in theme.types.items()}
    return Style(theme, faces["digits"], faces["digits_bold"], faces["display"], break_points=None, **types)
