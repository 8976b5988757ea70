"""A grid on a white card: on the front, and on the back as a puzzle to try, with its invitation."""

from typing import NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.cover.panels import Area
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group, Ink, Slab, stacked
from hitoribook.layout.lines import set_lines, widest_word
from hitoribook.layout.ornament.shapes import rounded
from hitoribook.layout.style import Type

_BETWEEN, _HEADING = 1.3, 1.45  # ems of the text
_WIDEST = 0.52  # of the room, where the words stand beside it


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
    return len(position.grid) + 2 * layout.style.theme.cover.front.card_edge


class Taster(NamedTuple):
    ink: list[Ink]
    card: Area
    area: Area  # with its words


def taster_in(room: Area, layout: CoverLayout, matter: CoverMatter, size: float, stands_low: bool) -> Taster | None:
    """`size` is that of the back's text. One that `stands_low`, beside the barcode, has only its heading, above it."""
    style, colours, (heading, words) = layout.style, layout.colours, matter.invitation
    body = style.body.resized(size).painted(colours.lettering)
    strong = Type(style.display, 1, 1.15, colours.bright).resized(size * (1 if stands_low else _HEADING))
    if stands_low:
        above = (
            stacked(set_lines(heading, strong, room.width))
            if widest_word(heading, strong) <= room.width
            else Slab(0, [])
        )
        side = min(room.width, room.height - above.height - size / 3)
        card = Area(room.x, room.bottom - side, side, side)
        x, y, text = room.x, card.y - above.height - size / 3, above
        area = Area(x, y, room.width, room.bottom - y)
    else:
        side = min(room.height, room.width * _WIDEST)
        card = Area(room.x, room.y + (room.height - side) / 2, side, side)
        x = card.right + size * _BETWEEN
        width = room.right - x
        lines = [
            set_lines(one, kind, width) if widest_word(one, kind) <= width else []
            for one, kind in ((heading, strong), (words, body))
        ]
        ways = (stacked([stacked(lines[0]), stacked(lines[1])._replace(space_before=size / 3)]), stacked(lines[0]))
        text = next((way for way in ways if way.height <= room.height), Slab(0, []))
        y = room.y + (room.height - text.height) / 2
        area = Area(room.x, min(y, card.y), room.width, max(side, text.height))
    if side < least_card(layout, matter.to_try):
        return None
    return Taster([draw_card(layout, matter.to_try, card), Group(x, y, text.ink)], card, area)
