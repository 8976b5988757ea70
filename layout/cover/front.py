"""The front, in each of the kinds that a theme may pick. The grid takes the room that the lettering leaves."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hitoribook.layout.cover.decoration import arcs, confetti, draw_card, fading_tiles, least_card
from hitoribook.layout.cover.lettering import SCALES, Letterer
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter
from hitoribook.layout.ink import Group, Ink, Rect, Slab, spaced, stacked
from hitoribook.layout.ornament import face, rounded, star
from hitoribook.layout.type.text import text_refusal

_LEAST_SCALE_STACKED = 0.7  # rather than shrink further, the count moves beside the grid
# Shares of the width between the insets.
_BESIDE, _BURST, _PANEL_EDGE, _BAR = 0.42, 0.44, 0.045, 0.014
_LARGEST_CARD = 0.7
_BURST_POINTS, _BURST_WAIST, _WITHIN_BURST = 16, 0.87, 0.62
_PANEL_TILT = -1.5  # degrees


class _Front(NamedTuple):
    card: Area  # of the grid
    draw: Callable[[], list[Ink]]  # only the one that is chosen is drawn, as another's card may have no size


def draw_front(layout: CoverLayout, matter: CoverMatter) -> list[Ink]:
    """With the largest lettering that leaves the grid its size."""
    cover, (width, height) = layout.design, layout.size
    arranged = {"mosaic": _mosaic, "poster": _poster, "confetti": _confetti}[cover.kind]
    ways = [(scale, False) for scale in SCALES if scale >= _LEAST_SCALE_STACKED] + [(scale, True) for scale in SCALES]
    room = width - 2 * layout.inset
    wanted, tried = min(room * cover.front.grid[0], height * cover.front.grid[1]), []
    for scale, count_beside in ways:
        tried.append(arranged(Letterer(layout, matter, layout.colours, scale), count_beside))
        if tried[-1].card.width >= (min(wanted, room * _BESIDE) if count_beside else wanted):
            break
    best = max(tried, key=lambda front: round(front.card.width))
    if best.card.width < least_card(layout, matter.solved):
        title, message = matter.lines.title, "the front cover's lettering leaves no room for its grid"
        raise text_refusal(title, title, message, "shorten title or subtitle", layout.frame.place)
    return [*best.draw(), draw_card(layout, matter.solved, best.card)]


def _between(letterer: Letterer, head: Slab, foot: Slab) -> tuple[list[Ink], Area]:
    """The two in their places, and the room that they leave."""
    layout = letterer.layout
    top, bottom = layout.front_limits
    gap = layout.size[1] * layout.design.front.around_grid * letterer.scale
    above, below = top + head.height + gap, bottom - foot.height - (gap if foot.ink else 0)
    ink: list[Ink] = [Group(layout.inset, top, head.ink), Group(layout.inset, bottom - foot.height, foot.ink)]
    return ink, Area(layout.inset, above, letterer.room, below - above)


def _square(room: Area, most: float, across: float = 0.5, down: float = 0.5) -> Area:
    """`across` and `down` are the shares of the spare room that lie before it."""
    side = min(room.width, room.height, most)
    return Area(room.x + (room.width - side) * across, room.y + (room.height - side) * down, side, side)


def _mosaic(letterer: Letterer, count_beside: bool) -> _Front:
    """Centred, with the grid in a band of tiles."""
    layout, matter, room = letterer.layout, letterer.matter, letterer.room
    head = letterer.head()
    if not (count_beside and matter.tagline.figure):
        ink, free = _between(letterer, head, letterer.foot())
        card = _square(free, room * _LARGEST_CARD)
        return _Front(card, lambda: [*fading_tiles(layout, matter, card), *ink])
    ink, free = _between(letterer, head, stacked(letterer.author(room)))
    side, edge = min(free.height, room * _BESIDE), room * _PANEL_EDGE / 2
    column = min(room - side, room * (1 - _BESIDE))
    facts = stacked([*letterer.count(column - 2 * edge, False), *letterer.level(column - 2 * edge)])
    band = Area(free.x + (room - side - column) / 2, free.y + (free.height - side) / 2, side + column, side)
    ink += [
        Rect(*band, letterer.colours.dark_tile),
        Group(band.x + side + edge, band.y + (side - facts.height) / 2, facts.ink),
    ]
    card = band._replace(width=side if facts.height + edge <= side else 0)
    return _Front(card, lambda: [*fading_tiles(layout, matter, band), *ink])


def _poster(letterer: Letterer, count_beside: bool) -> _Front:
    """Flush left, with the grid at the corner of a field of arcs that runs off the page."""
    layout, matter, room, gap = letterer.layout, letterer.matter, letterer.room, letterer.gap
    head = [*letterer.author(room), letterer.titles(room)._replace(space_before=2 * gap), *letterer.plates(room)]
    beside = count_beside and bool(matter.tagline.figure)
    column = room * (1 - _BESIDE - _PANEL_EDGE) - 1 if beside else room
    bar = Slab(room * _BAR, [Rect(0, 0, column, room * _BAR, letterer.colours.lettering)], 2.5 * gap)
    count = letterer.count(column, not beside)
    facts = [bar, *spaced(count, 2 * gap), *letterer.level(column)]
    bottom = layout.front_field.bottom
    if beside:
        ink, free = _between(letterer, stacked(head), Slab(0, []))
        ink.append(Group(free.x, free.y, stacked(facts).ink))
        taken = column + room * _PANEL_EDGE
        most = room if stacked(facts).height <= free.height else 0
        card = _square(free._replace(x=free.x + taken, width=room - taken), most, 0, 0)
    elif matter.tagline.figure:
        ink, free = _between(letterer, stacked([*head, *facts]), Slab(0, []))
        card = _square(free, room * _LARGEST_CARD, 0, 0)
    else:  # a reworded tagline stands at the foot, as in the other kinds
        ink, free = _between(letterer, stacked([*head, bar]), stacked(count))
        card = _square(free, room * _LARGEST_CARD, 0, 0)
        bottom = card.bottom
    field = Area(card.x, card.y, layout.front_field.right - card.x, bottom - card.y)
    return _Front(card, lambda: [*arcs(layout, matter, card, field), *ink])


def _confetti(letterer: Letterer, count_beside: bool) -> _Front:
    """The title on a white panel, and the count on a burst, which is always beside the grid."""
    layout, matter, room, colours = letterer.layout, letterer.matter, letterer.room, letterer.colours
    edge, design = room * _PANEL_EDGE * letterer.scale, layout.design.front
    on_white = replace(letterer, colours=colours._replace(lettering=colours.grid, quiet=colours.grid))
    titles = on_white.titles(room - 2 * edge, colours.rainbow)
    panel = rounded(0, 0, room, titles.height + 2 * edge, 2 * edge, colours.white, _PANEL_TILT * letterer.scale)
    head = stacked([Slab(titles.height + 2 * edge, [panel, Group(edge, edge, titles.ink)]), *letterer.plates(room)])
    white = replace(letterer, colours=colours._replace(accent=colours.white, on_accent=colours.grid))
    level = (
        white.plate(matter.tagline.level, design.level, room) if matter.tagline.figure else letterer.count(room, True)
    )
    foot = stacked([*level, *letterer.author(room)])
    ink, free = _between(letterer, head, foot)
    wide = min(room * _BURST, free.height * 1.08)
    card = _square(free._replace(width=room - wide * 0.94), room)
    x, y = min(free.right - wide * 0.44, card.right + wide * 0.62), card.bottom - min(card.height / 2, wide * 0.44)
    burst = Area(x - wide / 2, y - wide / 2, wide, wide)
    top, bottom = layout.front_limits
    clear = [Area(free.x, top, room, head.height), Area(card.x, free.y, burst.right - card.x, free.height)]
    clear += [Area(x, top / 4, top, top) for x in (free.x - top / 4, free.right - top * 3 / 4)]  # smiling tiles
    clear.append(Area(free.x, bottom - foot.height, room, foot.height))

    def draw() -> list[Ink]:
        strewn = confetti(layout, matter.seed, layout.front_field, clear)
        return [*strewn, *ink, *_burst(letterer, burst), *_smiling_tiles(letterer, burst, free.y)]

    return _Front(card, draw)


def _burst(letterer: Letterer, place: Area) -> list[Ink]:
    if not letterer.matter.tagline.figure:
        return []
    colours, width = letterer.colours, place.width * _WITHIN_BURST
    x, y = place.x + place.width / 2, place.y + place.height / 2
    on_burst = replace(letterer, colours=colours._replace(lettering=colours.on_accent, bright=colours.on_accent))
    count = stacked(on_burst.count(width, False))
    shape = star(x, y, place.width / 2, _BURST_WAIST, colours.accent, _BURST_POINTS)
    return [shape, Group(x - width / 2, y - count.height / 2, count.ink)]


def _smiling_tiles(letterer: Letterer, burst: Area, ceiling: float) -> list[Ink]:
    """A light tile and a shaded one. They hop above the burst, or else sit on the corners of the title's panel."""
    layout, colours = letterer.layout, letterer.colours
    side = min(burst.width * 0.42, (burst.y - ceiling) * 0.85)
    if side > burst.width / 4:
        x, y = burst.x + burst.width / 2, burst.y - side * 0.65
        paints = colours.white, colours.grid
        light, shaded = (x - side * 0.45, y), (x + side * 0.68, y - side * 0.2)
    else:
        side = layout.front_limits[0] * 0.85
        y = layout.front_limits[0] - side * 0.2
        paints = colours.accent, colours.on_accent
        light, shaded = (layout.inset + side / 4, y), (layout.size[0] - layout.inset - side / 4, y)
    dark = colours.rainbow[-1] if layout.is_dark and colours.rainbow else colours.deep
    awake = face(*light, side, *paints, False, -10)
    return [*awake, *face(*shaded, side * 0.88, dark, colours.white, True, 12)]
