"""The cover's own pictures: a close view of a half-solved puzzle, in the manner of the theme, and confetti.

The puzzle's numbers are shapes and not text, since they run off the page.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter
from hitoribook.layout.ink import Circle, Contour, Group, Ink, Lattice, Point, Rect, Strokes, polygon
from hitoribook.layout.ornament import arc_tile, face, rounded, star
from hitoribook.layout.style import Paint

_CELLS_ACROSS = 6.4  # the front
_DIGIT_HEIGHT, _MARGIN, _FRAME, _LINE = 0.46, 0.24, 0.05, 0.014  # in cells
_DOT = (0.81, 0.2)  # its place in a cell
_PENCIL_STROKES, _PENCIL_TILT = 15, 52
_WOOD = (0.93, 0.78, 0.58)
_CONFETTI_ACROSS = 13


def close_up(layout: CoverLayout, matter: CoverMatter, seen: Area, reached: Point, tilt: float) -> Group:
    """It covers what is `seen`, or else has its corner at the top left of that. The solve has `reached` that point."""
    side, colours, kind = len(matter.shown.grid), layout.colours, layout.design.kind
    cell = max(layout.size[0] / _CELLS_ACROSS, math.hypot(seen.width, seen.height) / side)
    whole, margin = side * cell, cell * _MARGIN
    x, y, start = seen.x + seen.width / 2, seen.y + seen.height / 2, -whole / 2
    if matter.design == "corner":
        x, y, start = seen.x, seen.y, margin
    turned = complex(reached[0] - x, reached[1] - y) * cmath.rect(1, -math.radians(tilt))
    row, col = ((along - start) / cell - 0.5 for along in (turned.imag, turned.real))
    shaded = {(r, c) for r, c in matter.shown.shaded if c - col + (r - row) / 2 <= 0}
    dotted = {near for r, c in shaded for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    backing = colours.paper if kind == "mosaic" else colours.dark_tile
    sheet: list[Ink] = [Rect(*Area(0, 0, whole, whole).grown(margin), backing)]
    draw = random.Random(matter.seed).random
    for r, c in product(range(side), repeat=2):
        marks = _cell(layout, cell, matter.shown.grid[r][c], (r, c) in shaded, (r, c) in dotted, draw)
        sheet.append(Group(c * cell, r * cell, list(marks)))
    if kind == "mosaic":
        sheet.append(Lattice(0, 0, cell, side, side, colours.deep, round(cell * _LINE, 2)))
        sheet.append(Rect(0, 0, whole, whole, colours.deep, round(cell * _FRAME, 2)))
    if kind != "poster":
        # Further right it would run into the seal, and further down it would hardly show.
        clear = ((r, c) for r, c in sorted(dotted) if c - col <= r - row <= 0.5)
        r, c = min(clear, key=lambda one: math.dist(one, (row, col)), default=(side // 2, side // 2))
        pencil = _pencil(layout, cell / 5)
        sheet.append(Group((c + _DOT[0]) * cell, (r + _DOT[1]) * cell, pencil, tilt=_PENCIL_TILT - tilt))
    return Group(x, y, [Group(start, start, sheet)], tilt=tilt)


def _cell(
    layout: CoverLayout, side: float, number: int, is_shaded: bool, is_dotted: bool, draw: Callable[[], float]
) -> Iterator[Ink]:
    colours, kind, gap = layout.colours, layout.design.kind, side * layout.design.front.tile_inset
    tile, paint = Area(0, 0, side, side).grown(-gap), colours.paper if is_shaded else colours.deep
    if kind == "mosaic" and is_shaded:
        yield _pencilled(tile.grown(-gap), colours.deep, draw)
    elif kind == "poster" and is_dotted:
        yield from (Rect(*tile, colours.paper), arc_tile(gap, gap, tile.width, draw(), colours.tint))
    elif kind == "poster":
        yield Rect(*tile, colours.deep if is_shaded else colours.paper)
    elif kind == "confetti" and is_shaded:
        yield from face(side / 2, side / 2, tile.width, colours.deep, colours.white, True)
        return
    elif kind == "confetti":
        yield rounded(*tile, side / 5, colours.white)
        paint = colours.rainbow[number % len(colours.rainbow)] if colours.rainbow else paint
    if is_dotted and kind != "poster":
        yield Circle(side * _DOT[0], side * _DOT[1], side * (0.05 + 0.012 * draw()), colours.deep)
    yield _numeral(layout, str(number), side, paint)


def _pencilled(area: Area, paint: Paint, draw: Callable[[], float]) -> Strokes:
    """Slanting strokes that nearly fill a square, and end as unevenly as a hand's."""
    side, lines = area.width, []
    for stroke in range(_PENCIL_STROKES):
        along = 2 * side * (stroke + 0.5) / _PENCIL_STROKES
        near, far = max(0, along - side), min(side, along)
        over, short = (side * (draw() - 0.5) / 11 for _ in range(2))
        lines.append([(near - over, far + over), (far - short, near + short)])
    return Strokes(area.x, area.y, lines, paint, round(side * 1.3 / _PENCIL_STROKES, 2))


def _numeral(layout: CoverLayout, digit: str, side: float, paint: Paint) -> Contour:
    font = layout.style.display if layout.design.front.display_figure else layout.style.shaded_digits
    font = font if font.has(digit) else layout.style.digits
    size = side * _DIGIT_HEIGHT / font.digit_height
    first, *others = font.contours(digit, size)
    return Contour((side - font.width(digit, size)) / 2, side * (1 + _DIGIT_HEIGHT) / 2, first, paint, others=others)


def _pencil(layout: CoverLayout, half: float) -> list[Ink]:
    """From its point at (0, 0), to the right and off the page. `half` is of its thickness."""
    colours, cone, end = layout.colours, 4.4 * half, 2 * max(layout.size)

    def point(share: float) -> list[Point]:
        return [(0, 0), (cone * share, -half * share), (cone * share, half * share)]

    return [
        polygon(0, 0, [*point(1)[:2], (end, -half), (end, 1.35 * half), (cone, 1.35 * half)], colours.deep),
        polygon(0, 0, point(1), layout.inks.paint(_WOOD)),
        polygon(0, 0, point(0.36), colours.deep),
        Rect(cone, -half, end, 2 * half, colours.accent),
        Rect(cone, -half / 2, end, half / 5, colours.paper),
    ]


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
