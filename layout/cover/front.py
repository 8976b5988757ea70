"""The front, in each design that a book may have. The picture takes the room that the lettering leaves."""

from dataclasses import replace

from hitoribook.layout.cover.decoration import close_up, confetti
from hitoribook.layout.cover.lettering import SCALES, Letterer
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter
from hitoribook.layout.ink import Circle, Group, Ink, Slab, spaced, stacked
from hitoribook.layout.ornament import rounded, star
from hitoribook.layout.type.text import text_refusal

# Shares of the width between the insets.
_SEAL, _PANEL_EDGE, _LEAST_PICTURE = 0.38, 0.06, 0.2
_BURST_POINTS, _BURST_WAIST, _WITHIN_SEAL = 16, 0.87, 0.62
_LEAST_GAP, _PICTURE_KEEPS = 0.8, 0.25  # scales: the picture too gives way to a long title
_PANEL_TILT = -1.5  # degrees
_TILTS = (-9.0, 7.0, -4.0, 11.0)  # of the picture, so that neighbours in a series differ


def draw_front(layout: CoverLayout, matter: CoverMatter) -> list[Ink]:
    """With the largest lettering that leaves the picture its size."""
    (width, height), design, (top, bottom) = layout.size, layout.design.front, layout.front_limits
    room = width - 2 * layout.inset
    for scale in SCALES:
        letterer = Letterer(layout, matter, layout.colours, scale)
        above, below = _lettering(letterer)
        gap = height * design.around_grid * max(scale, _LEAST_GAP)
        start, end = top + above.height + gap * bool(above.ink), bottom - below.height - gap * bool(below.ink)
        seen = (end if below.ink else height) - (start if above.ink else 0)
        if seen >= min(room * design.grid[0], height * design.grid[1]) * min(1, scale + _PICTURE_KEEPS):
            break
    if end - start < room * _LEAST_PICTURE:
        title, message = matter.lines.title, "the front cover's lettering leaves no room for its grid"
        raise text_refusal(title, title, message, "shorten title or subtitle", layout.frame.place)
    field, free = layout.front_field, Area(layout.inset, start, room, end - start)
    y = start if above.ink and matter.design != "label" else field.y
    window = field._replace(y=y, height=(end if below.ink else field.bottom) - y)
    heading, footing = Area(free.x, top, room, above.height), Area(free.x, bottom - below.height, room, below.height)
    clear = [heading, footing, window, field._replace(height=layout.band - field.y if layout.volume else 0)]
    strewn = confetti(layout, matter.seed, field, clear) if layout.design.kind == "confetti" else []
    words = [Group(place.x, place.y, slab.ink) for place, slab in ((heading, above), (footing, below))]
    return [*strewn, _picture(layout, matter, window, free), *words, *_seal(letterer, free)]


def _lettering(letterer: Letterer) -> tuple[Slab, Slab]:
    """What stands above the picture, and what stands below it."""
    design, colours, gap = letterer.matter.design, letterer.colours, letterer.gap
    edge = letterer.room * _PANEL_EDGE if design == "label" else 0
    width, nothing = letterer.room - 2 * edge, Slab(0, [])
    head, author = [_titles(letterer, width), *letterer.plates(width)], letterer.author(width)
    level = spaced(letterer.level(width) if letterer.matter.tagline.figure else letterer.facts(width), 1.5 * gap)
    if design == "band":
        return stacked(head), stacked([*level, *author])
    if design == "top":
        return nothing, stacked([*head, *level, *author])
    words = stacked([*author, *spaced(head, 2.5 * gap), *level])
    if design != "label":
        return words, nothing
    height, corner = words.height + 2 * edge, 4 * edge * min(0.5, letterer.layout.design.front.corner)
    label = rounded(0, 0, letterer.room, height, corner, colours.ground)
    return Slab(height, [label, Group(edge, edge, words.ink)]), nothing


def _titles(letterer: Letterer, width: float) -> Slab:
    """Among confetti they stand on a white panel."""
    if letterer.layout.design.kind != "confetti":
        return letterer.titles(width)
    colours, edge = letterer.colours, width * _PANEL_EDGE * letterer.scale
    on_white = replace(letterer, colours=colours._replace(lettering=colours.grid, quiet=colours.grid))
    titles = on_white.titles(width - 2 * edge, colours.rainbow)
    panel = rounded(0, 0, width, titles.height + 2 * edge, 2 * edge, colours.white, _PANEL_TILT * letterer.scale)
    return Slab(titles.height + 2 * edge, [panel, Group(edge, edge, titles.ink)])


def _picture(layout: CoverLayout, matter: CoverMatter, window: Area, free: Area) -> Group:
    tilt, radius, seen = _TILTS[(layout.volume or matter.seed) % len(_TILTS)], 0.0, window
    if matter.design == "arch":
        seen = window = window._replace(x=layout.inset, width=layout.size[0] - 2 * layout.inset)
        radius = min(window.width / 2, window.height)
    if matter.design == "corner":
        tilt, seen = 5 + abs(tilt) / 2, window._replace(x=1.5 * layout.inset)
    reached = free.x + free.width * 0.42, free.y + free.height * 0.6
    ink = [close_up(layout, matter, seen, reached, tilt)]
    return Group(0, 0, ink, clip=rounded(*window, (radius, radius, 0, 0), layout.colours.ground))


def _seal(letterer: Letterer, free: Area) -> list[Ink]:
    """The count, on the picture and clear of the pencil."""
    if not letterer.matter.tagline.figure:
        return []
    colours, radius = letterer.colours, min(free.width * _SEAL, free.height * 1.1) / 2
    x, y = free.right - radius * 0.75, free.y + min(radius * 1.15, free.height / 2)
    on_seal = replace(letterer, colours=colours._replace(lettering=colours.on_accent, bright=colours.on_accent))
    width = 2 * radius * _WITHIN_SEAL
    count = stacked(replace(on_seal, is_centred=True).count(width, False))
    seal: list[Ink] = [Circle(x, y, radius * 1.05, colours.ground), Circle(x, y, radius, colours.accent)]
    if letterer.layout.design.kind == "confetti":
        seal = [star(x, y, radius * 1.1, _BURST_WAIST, colours.accent, _BURST_POINTS)]
    return [*seal, Group(x - width / 2, y - count.height / 2, count.ink)]
