"""The front: its lettering, its grid, and the band of tiles that runs on round the book."""

import math
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from hitoribook.layout.colour import Palette
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group, Ink, Rect, Slab, stacked
from hitoribook.layout.lines import natural_width
from hitoribook.layout.ornament import legal_shading
from hitoribook.layout.pages import fit_display
from hitoribook.layout.places import text_refusal
from hitoribook.layout.style import Type
from hitoribook.layout.theme import Pair


class GridPlace(NamedTuple):
    x: float
    y: float
    cell: float
    side: int  # in cells


class FrontLettering(NamedTuple):
    """Its slabs lie between the insets, and `top` and `bottom` are as far as they may go."""

    head: Slab  # the titles
    foot: Slab  # the tagline and the author
    top: float
    bottom: float


def draw_front(layout: CoverLayout, matter: CoverMatter) -> tuple[list[Ink], GridPlace]:
    (width, height), inset, colours = layout.size, layout.inset, layout.colours
    theme, design = layout.style.theme, layout.style.theme.cover.front
    head, foot, top, bottom = front_lettering(layout, matter, colours)
    foot_top = bottom - foot.height
    above, below = top + head.height + height * design.around_grid, foot_top - height * design.around_grid
    count = len(matter.motif.grid)
    cell = min((width - 2 * inset) * design.grid_width, below - above) / (count + 2 * design.card_edge)
    if cell * theme.grid.digit_size < theme.cover.smallest_type:
        title, message = matter.lines.title, "the front cover's lettering leaves no room for its grid"
        raise text_refusal(title, title, message, "shorten title or subtitle", layout.frame.place)
    x, y = (width - count * cell) / 2, (above + below - count * cell) / 2
    look = GridLook(theme.grid, layout.style.heading.face, None, colours.grid, colours.deep, colours.white)
    edge = cell * design.card_edge
    card = Rect(x - edge, y - edge, count * cell + 2 * edge, count * cell + 2 * edge, colours.white)
    lettering = Group(inset, top, head.ink), Group(inset, foot_top, foot.ink)
    return [card, draw_grid(x, y, cell, matter.motif, look), *lettering], GridPlace(x, y, cell, count)


def front_lettering(layout: CoverLayout, matter: CoverMatter, colours: Palette) -> FrontLettering:
    """It also goes over a publisher's picture, in other colours."""
    (width, height), style, lines = layout.size, layout.style, matter.lines
    design, room = style.theme.cover.front, width - 2 * layout.inset

    def display(text: str | None, kind: Type, shares: Pair) -> list[Slab]:
        if not text:
            return []
        largest, tallest = kind.resized(width * shares[0]), height * shares[1]
        fitted = fit_display(text, largest, design.least_size, room, tallest, "centre", layout.frame)
        return [fitted._replace(space_before=height * design.between_lines)]

    title = replace(style.title, leading=style.title.size * design.title_leading, paint=colours.lettering)
    strong, quiet = style.heading.painted(colours.lettering), style.label.painted(colours.quiet)
    head = display(lines.title, title, design.title) + display(lines.subtitle, quiet, design.subtitle)
    head += display(lines.volume, strong, design.volume)
    for words in display(matter.badge, strong.painted(colours.ground), design.badge):
        size = width * design.badge[0]
        across, down = (size * ems for ems in design.badge_padding)
        wide, tall = min(room, natural_width(matter.badge, strong.resized(size))) + 2 * across, words.height + 2 * down
        plate = Rect((room - wide) / 2, 0, wide, tall, colours.lettering)
        head.append(Slab(tall, [plate, Group(0, down, words.ink)], 2 * words.space_before))
    foot = display(matter.tagline, strong, design.tagline) + display(lines.author, quiet, design.author)
    top, bottom = (layout.clear_of_margin(height * share) for share in (design.top, design.bottom))
    return FrontLettering(stacked(head), stacked(foot), top, height - bottom)


def draw_band(layout: CoverLayout, grid: GridPlace, free: tuple[float, float]) -> list[Ink]:
    """Faint tiles that continue the grid's rows over the spine, and over the back between the `free` heights.

    The tiles run straight across the folds, so it does not show if the printer folds a little off.
    """
    design, cell, panels = layout.style.theme.cover.front, grid.cell, layout.panels
    gap = cell * design.tile_inset
    left, right = -panels.front.x, panels.sheet.width - panels.front.x
    first, last = math.floor((left - grid.x) / cell), math.ceil((right - grid.x) / cell)
    shaded = legal_shading(grid.side, last - first, design.tile_seed)
    ink: list[Ink] = []
    for r, c in product(range(grid.side), range(first, last)):
        x, y = grid.x + c * cell, grid.y + r * cell
        start, end = max(left, x + gap), min(right, x + cell - gap)
        under_card = 0 <= c < grid.side
        crosses_back = free[0] <= y and y + cell <= free[1]
        if start < end and not under_card and (crosses_back or x >= 0):
            paint = layout.colours.dark_tile if (r, c - first) in shaded else layout.colours.pale_tile
            ink.append(Rect(start, y + gap, end - start, cell - 2 * gap, paint))
    return ink
