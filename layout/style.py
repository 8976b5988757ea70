"""The book's type styles and cell sizes, regular and large print. Lengths are points."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from hitoribook import templates
from hitoribook.layout.fonts import Face, load_face

INCH = 72.0
MM = INCH / 25.4
HAIRLINE = 0.75
BLACK, DARK_GREY, MID_GREY, TINT, WHITE = 0.0, 0.3, 0.4, 0.8, 1.0  # DeviceGray: 0.8 is a 20% tint
DIGIT_SHARE = 0.6  # a digit's type size, as a share of its cell

Paint = float | tuple[float, ...]  # grey, RGB or CMYK

_SANS, _SANS_BOLD = "SourceSans3-Regular", "SourceSans3-Semibold"
_REGULAR_FONTS = {
    "text": "SourceSerif4-Regular",
    "text_italic": "SourceSerif4-It",
    "text_bold": "SourceSerif4-Semibold",
    "heading": "SourceSerif4Display-Semibold",
    "label": _SANS,
    "label_bold": _SANS_BOLD,
    "digits": _SANS,
}
_LARGE_PRINT_FONTS = {role: _SANS_BOLD if role.endswith(("bold", "heading")) else _SANS for role in _REGULAR_FONTS}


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
class CellRange:
    least: float
    usual: float  # the least that the layout chooses unasked
    most: float


@dataclass(frozen=True)
class Style:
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
    digits: Face
    smallest_type: float
    puzzle_cells: CellRange
    answer_cells: CellRange
    diagram_cells: CellRange


def choose_style(page_width: float, large_print: bool, own_fonts: Mapping[str, Face]) -> Style:
    folder = Path(templates.__file__).parent / "fonts"
    names = _LARGE_PRINT_FONTS if large_print else _REGULAR_FONTS
    faces = {role: own_fonts.get(role) or load_face(folder / f"{name}.ttf") for role, name in names.items()}
    scale = 1.15 if page_width >= 7 * INCH else 1.0

    def styled(role: str, regular: float, large: float, leading: float, paint: float = BLACK) -> Type:
        size = large if large_print else round(regular * scale * 4) / 4
        italic = faces["text_italic"] if role == "text" and not large_print else None
        return Type(
            faces[role], size, size * leading, BLACK if large_print else paint, faces.get(f"{role}_bold"), italic
        )

    large_cell = 16.02 / DIGIT_SHARE
    return Style(
        body=styled("text", 10, 18, 1.39),
        small=styled("text", 8.5, 16, 1.36),
        title=styled("heading", 27, 34, 1.12),
        heading=styled("label_bold", 12.5, 22, 1.25),
        subheading=styled("label_bold", 10.5, 18, 1.33),
        label=styled("label", 9.5, 18, 1.25),
        entry=styled("label", 8.75, 18, 1.28),
        answer_label=styled("label", 8, 18, 1.2),
        caption=styled("label", 8.5, 16, 1.25, DARK_GREY),
        running_head=styled("label", 8.5, 16, 1.2, DARK_GREY),
        folio=styled("label_bold", 9, 18, 1.2),
        counter=Type(faces["digits"], 16 if large_print else 7, 0, DARK_GREY if large_print else MID_GREY),
        digits=faces["digits"],
        smallest_type=16 if large_print else 7,
        puzzle_cells=CellRange(30.02, 12 * MM, 16 * MM) if large_print else CellRange(8 * MM, 10 * MM, 14 * MM),
        answer_cells=CellRange(large_cell, large_cell, 11 * MM)
        if large_print
        else CellRange(4.2 * MM, 4.2 * MM, 6 * MM),
        diagram_cells=CellRange(large_cell, 30.02, 12 * MM)
        if large_print
        else CellRange(6 * MM, (6.6 if scale > 1 else 6.1) * MM, 8 * MM),
    )
