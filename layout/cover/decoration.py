"""What front and back share: a grid on a card, and patterns from the book's seed. No pattern crosses a fold."""

import math
import random
from collections.abc import Sequence
from itertools import product

from hitoribook.generator.model import Position
from hitoribook.layout.colour import mixed, shifted
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Circle, Group, Ink, Rect
from hitoribook.layout.ornament import arc_tile, legal_shading, rounded, star

_ARCS_BESIDE_CARD = 3
_CONFETTI_ACROSS = 13
_FAINTEST = 0.7  # how far the outermost tiles have faded into the ground


def draw_card(layout: CoverLayout, position: Position, card: Area) -> Group:
    theme, colours = layout.style.theme, layout.colours
    cell = card.width / _cells_across(layout, position)
    edge = cell * theme.cover.front.card_edge
    radius = edge + cell * theme.grid.corner if theme.grid.kind == "rounded" else 0
    look = GridLook(theme.grid, layout.style.subheading.face, None, colours.grid, colours.deep, colours.white)
    grid = draw_grid(card.x + edge, card.y + edge, cell, position, look)
    return Group(0, 0, [rounded(*card, radius, colours.white), grid])


def least_card(layout: CoverLayout, position: Position) -> float:
    theme = layout.style.theme
    return _cells_across(layout, position) * theme.cover.smallest_type / theme.grid.digit_size


def _cells_across(layout: CoverLayout, position: Position) -> float:
    return len(position.grid) + 2 * layout.design.front.card_edge


def fading_tiles(layout: CoverLayout, matter: CoverMatter, band: Area) -> list[Ink]:
    """Tiles that continue the grid's rows on both sides of the band that holds it."""
    design, rows = layout.design.front, len(matter.solved.grid)
    cell = band.height / (rows + 2 * design.card_edge)
    gap, edge, each_side = cell * design.tile_inset, cell * design.card_edge, int(band.x / cell - 0.2)
    if each_side < 1:
        return []
    shaded = legal_shading(rows, 2 * each_side, matter.seed, layout.style.theme.openers.shaded_share(matter.rank))
    ink: list[Ink] = []
    for r, c in product(range(rows), range(2 * each_side)):
        out = c - each_side if c >= each_side else each_side - 1 - c
        x = band.right + gap + out * cell if c >= each_side else band.x - gap - (out + 1) * cell
        colour = shifted(layout.ground, layout.shades.dark_tile if (r, c) in shaded else layout.shades.pale_tile)
        paint = layout.inks.paint(mixed(colour, layout.ground, _FAINTEST * out / each_side))
        ink.append(Rect(x + gap, band.y + edge + r * cell + gap, cell - 2 * gap, cell - 2 * gap, paint))
    return ink


def arcs(layout: CoverLayout, matter: CoverMatter, card: Area, field: Area) -> list[Ink]:
    """Arcs that fill the field around the card, in step with it."""
    pitch = card.width / _ARCS_BESIDE_CARD
    rows, cols = (
        range(math.floor((start - origin) / pitch + 1e-6), math.ceil((end - origin) / pitch - 1e-6))
        for origin, start, end in ((card.y, field.y, field.bottom), (card.x, field.x, field.right))
    )
    shaded = legal_shading(len(rows), len(cols), matter.seed, layout.style.theme.openers.shaded_share(matter.rank))
    draw, paints = random.Random(matter.seed).random, layout.colours.pattern
    ink: list[Ink] = []
    for r, c in product(rows, cols):
        x, y = card.x + c * pitch, card.y + r * pitch
        if 0 <= r < _ARCS_BESIDE_CARD and 0 <= c < _ARCS_BESIDE_CARD:
            continue
        if (r - rows.start, c - cols.start) in shaded:
            ink.append(Rect(x, y, pitch, pitch, layout.colours.dark_tile))
        else:
            ink.append(arc_tile(x, y, pitch, draw(), paints[int(draw() * len(paints))]))
    return ink


def confetti(layout: CoverLayout, seed: int, field: Area, clear: Sequence[Area]) -> list[Ink]:
    """Tiles, stars and dots, strewn over the field apart from the areas that are kept clear."""
    draw, paints = random.Random(seed).random, (*layout.colours.pattern, layout.colours.white, layout.colours.white)
    cols = round(field.width * _CONFETTI_ACROSS / min(layout.size))
    pitch = field.width / cols
    ink: list[Ink] = []
    for r, c in product(range(math.ceil(field.height / pitch)), range(cols)):
        x, y = field.x + (c + 0.3 + 0.4 * draw()) * pitch, field.y + (r + 0.25 + 0.5 * draw()) * pitch
        radius, paint, kind = pitch * (0.17 + 0.12 * draw()), paints[int(draw() * len(paints))], draw()
        reach, half = 1.5 * radius, radius * 0.8
        is_in_the_way = any(
            -reach < x - one.x < one.width + reach and -reach < y - one.y < one.height + reach for one in clear
        )
        if is_in_the_way:
            continue
        if kind < 0.33:
            ink.append(rounded(x - half, y - half, 2 * half, 2 * half, radius / 2.5, paint, kind * 270))
        elif kind < 0.6:
            ink.append(star(x, y, radius * 1.15, 0.55, paint))
        elif kind <= 0.8:
            ink.append(Circle(x, y, radius / 2, paint))
    return ink
