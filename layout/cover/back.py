"""The back: the series, the text, a puzzle to try, and the imprint beside the barcode's place."""

import math
from dataclasses import replace
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Position
from hitoribook.layout.blocks import Heading
from hitoribook.layout.cover.decoration import confetti
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group, Ink, Landmark, Slab, spaced, stacked
from hitoribook.layout.ornament import rounded
from hitoribook.layout.style import Type
from hitoribook.layout.type.lines import fit_display, natural_width, set_lines, widest_word
from hitoribook.layout.type.prose import Column

_SIZE_STEP = 0.5  # each try at fitting the text is this much smaller than the last
_A_LITTLE_SMALLER = 0.82
_CLOSE_HEADING, _CLOSE_LEADING = 1.25, 1.25  # ems, for text that needs them to fit
_BETWEEN, _HEADING = 1.3, 1.45  # ems of the text
_WIDEST = 0.52  # of the room, where the words stand beside it


class _PuzzleToTry(NamedTuple):
    ink: list[Ink]
    side: float
    bottom: float


def draw_back(layout: CoverLayout, matter: CoverMatter, is_plain: bool = True) -> list[Ink]:
    """A landmark marks the puzzle, if it has room. Only a back that `is_plain`, with no picture, gets confetti."""
    (width, height), inset, panels = layout.size, layout.inset, layout.panels
    design = layout.design.back
    top = max(inset, height * design.top, layout.band + design.above_barcode)
    panel_top = panels.barcode.y - panels.back.y
    foot = min(height - layout.clear_of_margin(0), panel_top + panels.barcode.height)
    beside_barcode = panels.barcode.x - panels.back.x - inset - design.above_barcode / 2
    imprint = _imprint(layout, matter, beside_barcode, foot - panel_top)
    # A hinge counts towards the margin beside the spine.
    right = min(width * (1 - layout.design.inset), panels.safe_back.right - panels.back.x - layout.design.past_margin)
    floor = panel_top - design.above_barcode
    texts = _texts(layout, matter, right - inset, floor - top)

    def puzzle_below(size: float, text: Slab) -> _PuzzleToTry | None:
        start = top + text.height + design.above_barcode
        return _puzzle_in(Area(inset, start, right - inset, floor - start), layout, matter, size)

    large = [one for one in texts if one[0] >= texts[0][0] * _A_LITTLE_SMALLER]
    wishes = (large, design.puzzle[0]), (large, design.puzzle[1]), (texts, design.puzzle[1]), (texts, 0)
    ways = (
        (text, found)
        for some, share in wishes
        for size, text in some
        if (found := puzzle_below(size, text)) and found.side >= width * share
    )
    text, puzzle = next(ways, (texts[0][1], None))
    ink: list[Ink] = [
        Group(inset, top, text.ink),
        *(puzzle.ink if puzzle else ()),
        Group(inset, foot - imprint.height, imprint.ink),
    ]
    if is_plain and layout.design.kind == "confetti":
        taken = [Area(inset, top, right - inset, (puzzle.bottom if puzzle else top + text.height) - top)]
        taken.append(Area(inset, foot - imprint.height, beside_barcode, imprint.height))
        ink[:0] = _confetti(layout, matter, taken)
    return ink


def _puzzle_in(room: Area, layout: CoverLayout, matter: CoverMatter, size: float) -> _PuzzleToTry | None:
    """`size` is that of the back's text. The invitation may lose its words, but never the place of the answer."""
    side, style, colours = min(room.height, room.width * _WIDEST), layout.style, layout.colours
    if not matter.to_try:
        return None
    cells = len(matter.to_try.grid) + 2 * layout.design.front.card_edge  # across its card
    if side < cells * layout.design.smallest_type / style.theme.grid.digit_size:
        return None
    card, x = Area(room.x, room.y + (room.height - side) / 2, side, side), room.x + side + size * _BETWEEN
    body = style.body.resized(size).painted(colours.lettering)
    strong = Type(style.display, 1, 1.15, colours.bright).resized(size * _HEADING)
    heading, words, where = (
        stacked(spaced(set_lines(text, kind, room.right - x), size / 3))
        if widest_word(text, kind) <= room.right - x
        else Slab(0, [])
        for text, kind in zip(matter.invitation, (strong, body, body), strict=True)
    )
    ways = stacked([heading, words, where]), stacked([heading, where])
    if not where.ink or not (text := next((way for way in ways if way.height <= room.height), None)):
        return None
    y = room.y + (room.height - text.height) / 2
    ink: list[Ink] = [
        _card(layout, matter.to_try, card, side / cells),
        Group(x, y, text.ink),
        Landmark("puzzle", "to try"),
    ]
    return _PuzzleToTry(ink, side, max(card.bottom, y + text.height))


def _card(layout: CoverLayout, position: Position, card: Area, cell: float) -> Group:
    design, colours, edge = layout.style.theme.grid, layout.colours, cell * layout.design.front.card_edge
    radius = edge + cell * design.corner if design.kind == "rounded" else 0
    look = GridLook(design, layout.style.subheading.face, None, colours.grid, colours.deep, colours.white)
    grid = draw_grid(card.x + edge, card.y + edge, cell, position, look)
    return Group(0, 0, [rounded(*card, radius, colours.white), grid])


def _confetti(layout: CoverLayout, matter: CoverMatter, taken: list[Area]) -> list[Ink]:
    """Clear of the areas that are `taken` and of the barcode's place."""
    back, place = layout.panels.back, layout.panels.barcode
    barcode = place._replace(x=place.x - back.x, y=place.y - back.y)
    field = Area(-back.x, -back.y, back.right, layout.panels.sheet.height)
    clear = [one.grown(layout.design.back.above_barcode / 2) for one in (*taken, barcode)]
    return confetti(layout, matter.seed + 1, field, clear)


def _name(layout: CoverLayout, text: str | None, width: float, height: float) -> list[Slab]:
    if not text:
        return []
    size = max(layout.design.back.least_size, layout.size[0] * layout.design.back.imprint_size)
    kind = layout.style.heading.resized(size).painted(layout.colours.quiet)
    return [fit_display(text, kind, layout.design.smallest_type, width, height, "left", layout.frame)]


def _imprint(layout: CoverLayout, matter: CoverMatter, width: float, height: float) -> Slab:
    name = _name(layout, matter.publisher, width, height / 2 if matter.logo else height)
    if not matter.logo:
        return stacked(name)
    if width <= 0:
        raise refusal(
            "the back has no room for the logo beside the barcode", layout.frame.place, "choose a larger trim"
        )
    (widest, tallest), gap = layout.design.back.logo, layout.design.smallest_type / 2
    mark = layout.logo(matter.logo, min(widest, width), min(tallest, height - stacked(name).height - gap))
    return stacked([Slab(mark.height, [mark]), *spaced(name, gap)])


def _texts(layout: CoverLayout, matter: CoverMatter, width: float, height: float) -> list[tuple[float, Slab]]:
    """In each size at which it fits, from the largest down, and last with closer lines."""
    theme, design, paint = layout.style.theme, layout.design.back, layout.colours.lettering
    series = _name(layout, matter.lines.series, width, height / 4)
    least = max(design.least_size, theme.smallest_type)
    largest = max(least, min(design.largest_size, layout.size[0] * design.size), layout.style.body.size)

    slogan = next((one.spans for one in matter.back[:1] if isinstance(one, Heading)), ())
    slogan_ems = natural_width(slogan, layout.style.title.resized(1)) + 0.1

    def at(size: float, is_close: bool = False, left_out: int = 0) -> Slab:
        prose, body = theme.prose._replace(after_heading=design.after_heading), layout.style.body.resized(size)
        if is_close:
            prose, body = prose._replace(gap=prose.least_gap), replace(body, leading=size * _CLOSE_LEADING)
        ems = _CLOSE_HEADING if is_close else design.heading_size
        if _CLOSE_HEADING <= (on_one_line := width / slogan_ems / size) < ems:
            ems = on_one_line
        heading = layout.style.title.resized(size * ems)
        style = replace(
            layout.style,
            break_points=None,
            theme=theme._replace(prose=prose),
            heading=heading.painted(layout.colours.bright),
            subheading=layout.style.subheading.resized(size).painted(paint),
        )
        blocks = matter.back[: len(matter.back) - left_out]
        words = stacked(Column(style, body.painted(paint), width, layout.frame).set(blocks))
        return stacked([*series, words._replace(space_before=size / 2)])

    sizes = [*(largest - step * _SIZE_STEP for step in range(math.ceil((largest - least) / _SIZE_STEP))), least]
    ways = [*((size, at(size)) for size in sizes), (least, at(least, is_close=True))]
    if fitting := [(size, text) for size, text in ways if text.height <= height]:
        return fitting
    for left_out in range(1, matter.spare_facts + 1):
        if (text := at(least, True, left_out)).height <= height:
            return [(least, text)]
    hint = "shorten cover.text, or choose a larger trim"
    raise refusal(f"the back-cover text does not fit even at {least:g} pt", matter.back_place, hint)
