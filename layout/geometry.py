"""Where the text block, running head and folio lie on a page."""

from dataclasses import dataclass

from hitoribook.layout.style import Style

_DISC_OVERHANG = 0.55  # in ems: what a folio's disc needs below it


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
        page_height=height,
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
