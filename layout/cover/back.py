"""The back: the series, the text, and the imprint beside the barcode's place."""

from dataclasses import replace

from hitoribook.generator.errors import refusal
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.ink import Group, Ink, Slab, stacked
from hitoribook.layout.pages import fit_display
from hitoribook.layout.prose import Column

_SIZE_STEP = 0.5  # each try at fitting the text is this much smaller than the last


def draw_back(layout: CoverLayout, matter: CoverMatter) -> tuple[list[Ink], tuple[float, float]]:
    """With the heights between which it is empty."""
    (width, height), inset, panels = layout.size, layout.inset, layout.panels
    design = layout.style.theme.cover.back
    top, panel_top = max(inset, height * design.top), panels.barcode.y - panels.back.y
    foot = min(height - layout.clear_of_margin(0), panel_top + panels.barcode.height)
    beside_barcode = panels.barcode.x - panels.back.x - inset - design.above_barcode / 2
    imprint = _imprint(layout, matter, beside_barcode, foot - panel_top)
    # A hinge counts towards the margin beside the spine.
    theme = layout.style.theme.cover
    right = min(width * (1 - theme.inset), panels.safe_back.right - panels.back.x - theme.past_margin)
    text = _text(layout, matter, right - inset, panel_top - top - design.above_barcode)
    below_text, above_panel = design.tile_clearance
    ink: list[Ink] = [Group(inset, top, text.ink), Group(inset, foot - imprint.height, imprint.ink)]
    return ink, (top + text.height + below_text, panel_top - above_panel)


def _name(layout: CoverLayout, text: str | None, width: float, height: float) -> list[Slab]:
    if not text:
        return []
    theme = layout.style.theme.cover
    size = max(theme.back.least_size, layout.size[0] * theme.back.imprint_size)
    kind = layout.style.heading.resized(size).painted(layout.colours.quiet)
    return [fit_display(text, kind, theme.smallest_type, width, height, "left", layout.frame)]


def _imprint(layout: CoverLayout, matter: CoverMatter, width: float, height: float) -> Slab:
    name = _name(layout, matter.publisher, width, height / 2 if matter.logo else height)
    if not matter.logo:
        return stacked(name)
    if width <= 0:
        raise refusal(
            "the back has no room for the logo beside the barcode", layout.frame.place, "choose a larger trim"
        )
    theme = layout.style.theme.cover
    (widest, tallest), gap = theme.back.logo, theme.smallest_type / 2
    mark = layout.logo(matter.logo, min(widest, width), min(tallest, height - stacked(name).height - gap))
    return stacked([Slab(mark.height, [mark]), *(slab._replace(space_before=gap) for slab in name)])


def _text(layout: CoverLayout, matter: CoverMatter, width: float, height: float) -> Slab:
    theme, design, paint = layout.style.theme, layout.style.theme.cover.back, layout.colours.lettering
    series = _name(layout, matter.lines.series, width, height / 4)
    least = max(design.least_size, theme.smallest_type)
    size = max(least, min(design.largest_size, layout.size[0] * design.size), layout.style.body.size)
    while True:
        style = replace(
            layout.style,
            break_points=None,
            theme=theme._replace(prose=theme.prose._replace(after_heading=design.after_heading)),
            heading=layout.style.title.resized(size * design.heading_size).painted(paint),
            subheading=layout.style.subheading.resized(size).painted(paint),
        )
        body = layout.style.body.resized(size).painted(paint)
        words = stacked(Column(style, body, width, layout.frame).set(matter.back))
        text = stacked([*series, words._replace(space_before=size / 2)])
        if text.height <= height:
            return text
        if size <= least:
            hint = "shorten cover.text, or choose a larger trim"
            raise refusal(f"the back-cover text does not fit even at {least:g} pt", matter.back_place, hint)
        size = max(least, size - _SIZE_STEP)
