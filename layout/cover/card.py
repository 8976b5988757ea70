"""A grid on a white card, for the front and the back."""

from hitoribook.generator.model import Position
from hitoribook.layout.cover.matter import CoverLayout
from hitoribook.layout.cover.panels import Area
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group
from hitoribook.layout.ornament.shapes import rounded


def draw_card(layout: CoverLayout, position: Position, card: Area) -> Group:
    theme, colours = layout.style.theme, layout.colours
    cell = card.width / _cells_across(layout, position)
    edge = cell * theme.cover.front.card_edge
    radius = (edge + cell * theme.grid.corner) * (theme.grid.kind == "rounded")
    look = GridLook(theme.grid, layout.style.subheading.face, None, colours.grid, colours.deep, colours.white)
    grid = draw_grid(card.x + edge, card.y + edge, cell, position, look)
    return Group(0, 0, [rounded(*card, radius, colours.white), grid])


def least_card(layout: CoverLayout, position: Position) -> float:
    theme = layout.style.theme
    return _cells_across(layout, position) * theme.cover.smallest_type / theme.grid.digit_size


def _cells_across(layout: CoverLayout, position: Position) -> float:
    return len(position.grid) + 2 * layout.style.theme.cover.front.card_edge
