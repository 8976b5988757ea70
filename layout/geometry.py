"""Where the text block, running head and folio lie on a page."""

from dataclasses import dataclass

from hitoribook.layout.style import INCH, Style

_WRITING_HAND = 0.75 * INCH
_EDGE = 0.5 * INCH
# Letters such as f and j overhang their width, so text stays a little inside the margins.
_TEXT_INSET = 0.05 * INCH
_LONGEST_LINE_EMS = 36


@dataclass(frozen=True)
class Frame:
    page_width: float
    page_height: float
    inside: float
    top: float
    width: float
    height: float
    grid_room: float  # a grid that needs it may be this wide, frame included
    measure: float  # the width of prose
    head_baseline: float
    folio_baseline: float

    def left(self, page_number: int) -> float:
        return self.inside if page_number % 2 else self.page_width - self.inside - self.width


def page_frame(width: float, height: float, gutter: float, margin: float, style: Style) -> Frame:
    """`gutter` and `margin` are the least that the printer allows."""
    inside, edge = max(_WRITING_HAND, gutter), max(_EDGE, margin)
    between_margins = width - inside - edge
    head_baseline = edge + style.running_head.size
    folio_baseline = height - edge - 2
    top = head_baseline + max(17, style.running_head.size * 1.5)
    block = between_margins - 2 * _TEXT_INSET
    return Frame(
        page_width=width,
        page_height=height,
        inside=inside + _TEXT_INSET,
        top=top,
        width=block,
        height=folio_baseline - style.folio.size - 12 - top,
        # Where the printer asks for less than we leave, half of a frame's line may lie outside our margins.
        grid_room=between_margins + (1.5 if gutter < inside and margin < edge else 0),
        measure=min(block, _LONGEST_LINE_EMS * style.body.size),
        head_baseline=head_baseline,
        folio_baseline=folio_baseline,
    )
