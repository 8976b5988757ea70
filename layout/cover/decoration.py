"""A grid on a card, and confetti from the book's seed."""

import math
import random
from collections.abc import Sequence
from itertools import product

from hitoribook.generator.model import Position
from hitoribook.layout.cover.matter import Area, CoverLayout
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Circle, Group, Ink
from hitoribook.layout.ornament import rounded, star

_CONFETTI_ACROSS = 13


def draw_card(layout: CoverLayout, position: Position, card: Area) -> Group:
    theme, colours = layout.style.theme, layout.colours
    cell = card.width / (len(position.grid) + 2 * theme.cover.front.card_edge)
    edge = cell * theme.cover.front.card_edge
    radius = edge + cell * theme.grid.corner if theme.grid.kind == "rounded" else 0
    look = GridLook(theme.grid, layout.style.subheading.face, None, colours.grid, colours.deep, colours.white)
    grid = draw_grid(card.x + edge, card.y + edge, cell, position, look)
    return Group(0, 0, [rounded(*card, radius, colours.white), grid])


def least_card(layout: CoverLayout, position: Position) -> float:
    theme = layout.style.theme
    return (len(position.grid) + 2 * theme.cover.front.card_edge) * theme.cover.smallest_type / theme.grid.digit_size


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
