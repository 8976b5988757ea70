"""A theme with its fonts loaded, and the frame that it gives a page. Lengths are points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from hitoribook.layout.theme import Theme, TypeDesign
from hitoribook.layout.type.fonts import Face

INCH = 72.0
MM = INCH / 25.4
BLACK, WHITE = 0.0, 1.0

Paint = float | tuple[float, ...]  # grey, RGB or CMYK
BreakPoints = Callable[[str], Sequence[int]]  # where a word may be hyphenated

_DISC_OVERHANG = 0.55  # in ems: what a folio's disc needs below it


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


@dataclass(frozen=True)
class Frame:
    page_width: float
    inside: float
    top: float
    width: float
    height: float
    grid_room: float  # a grid that needs it may be this wide, frame included
    measure: float  # the width of prose
    head_baseline: float
    folio_baseline: float
    place: str | None  # where the user set the page's size

    def left(self, page_number: int) -> float:
        return self.inside if page_number % 2 else self.page_width - self.inside - self.width


def page_frame(
    width: float, height: float, gutter: float, margin: float, style: Style, place: str | None = None
) -> Frame:
    """`gutter` and `margin` are the least that the printer allows."""
    design = style.theme.page
    inside, edge = max(design.inside_margin, gutter), max(design.outer_margin, margin)
    between_margins = width - inside - edge
    head_baseline = edge + style.running_head.size
    disc = design.folio_disc * style.folio.size * _DISC_OVERHANG
    folio_baseline = height - edge - design.below_folio - disc
    top = head_baseline + max(design.least_below_head, style.running_head.size * design.below_head)
    block = between_margins - 2 * design.text_inset
    return Frame(
        page_width=width,
        inside=inside + design.text_inset,
        top=top,
        width=block,
        height=folio_baseline - style.folio.size - design.above_folio - top,
        # Where our margins are wider than the printer's, the outer half of a grid's frame may reach into them.
        grid_room=between_margins + (style.theme.grid.frame_weight if gutter < inside and margin < edge else 0),
        measure=min(block, design.longest_line * style.body.size),
        head_baseline=head_baseline,
        folio_baseline=folio_baseline,
        place=place,
    )
