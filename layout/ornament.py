"""What decorates pages and covers: stars, rounded boxes, waves, faces, and patterns shaded as Hitori allows."""

import math
import random
from collections.abc import Callable, Collection, Iterable
from itertools import product

from hitoribook.generator.model import Cell, Position
from hitoribook.generator.solver.board import Board
from hitoribook.layout.ink import Circle, Contour, Ink, Numbers, Point, Rect, Squares, Strokes, polygon
from hitoribook.layout.style import BLACK, WHITE, Paint, Style
from hitoribook.layout.theme import THINNEST_LINE, TileDesign

Radii = tuple[float, float, float, float]  # clockwise from the top left

_HANDLE = 0.4477  # how far a quarter circle's handles stay from its corner, in radii

_MOST_TILT = 11  # degrees
_CORNER_CELL = 0.62  # the least, in tiles
_TRAIL, _TWIN_REACH = 0.4, 5  # cells


def star(x: float, y: float, radius: float, waist: float, paint: Paint = BLACK, points: int = 5) -> Contour:
    """Around (x, y). `waist` is the share of the radius at which its points meet."""
    corners = [(radius * (waist if step % 2 else 1), step * math.pi / points) for step in range(2 * points)]
    offsets = [(round(r * math.sin(turn), 3), round(-r * math.cos(turn), 3)) for r, turn in corners]
    return polygon(x, y, offsets, paint)


def rounded(
    x: float, y: float, width: float, height: float, radii: float | Radii, paint: Paint, tilt: float = 0
) -> Contour:
    """`tilt` turns it clockwise about its middle, in degrees."""
    each = radii if isinstance(radii, tuple) else (radii,) * 4
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    ways = (0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)  # in which the outline reaches each corner, and so leaves the last
    pieces = []
    for (side, end), (in_x, in_y), (out_x, out_y), radius in zip(corners, ways, ways[1:], each, strict=False):
        at_x, at_y = side * width / 2, end * height / 2
        before = [(at_x - in_x * reach, at_y - in_y * reach) for reach in (radius, radius * _HANDLE)]
        after = [(at_x + out_x * reach, at_y + out_y * reach) for reach in (radius * _HANDLE, radius)]
        pieces.append(_tilted(before[:1], tilt))
        if radius:
            pieces.append(_tilted([before[1], *after], tilt))
    return Contour(x + width / 2, y + height / 2, pieces, paint)


def wave(width: float, height: float, crests: int, paint: Paint, weight: float) -> Ink:
    """From (0, 0), as one line."""
    step = width / (2 * crests)
    line: list[Point] = [(0.0, height)]
    for half in range(2 * crests):
        start, end = (0.0, height) if half % 2 else (height, 0.0)
        line += [(half * step + along * step, y) for along, y in ((0.45, start), (0.55, end), (1, end))]
    return Strokes(0, 0, [line], paint, weight)


def face(x: float, y: float, side: float, paint: Paint, features: Paint, is_asleep: bool, tilt: float = 0) -> list[Ink]:
    """A smiling tile around (x, y). A shaded cell is out of the game, so it sleeps."""

    def scaled(*points: Point) -> list[Point]:
        return _tilted([(across * side, down * side) for across, down in points], tilt)

    def curve(middle: float, top: float, half: float, depth: float) -> list[Point]:
        lean, low = 0.55 * half, top + depth
        return scaled((middle - half, top), (middle - lean, low), (middle + lean, low), (middle + half, top))

    ink: list[Ink] = [rounded(x - side / 2, y - side / 2, side, side, side / 4, paint, tilt)]
    if is_asleep:
        lines = [curve(-0.2, -0.06, 0.1, 0.1), curve(0.2, -0.06, 0.1, 0.1), curve(0, 0.19, 0.08, 0.07)]
    else:
        lines = [curve(0, 0.11, 0.2, 0.2)]
        eyes = scaled((-0.18, -0.1), (0.18, -0.1))
        ink += [Circle(x + across, y + down, side * 0.062, features) for across, down in eyes]
    weight = round(max(THINNEST_LINE, side * 0.05), 2)
    ends = [Circle(x + line[at][0], y + line[at][1], weight / 2, features) for line in lines for at in (0, -1)]
    return [*ink, Strokes(x, y, lines, features, weight), *ends]


def _tilted(points: Iterable[Point], degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(round(x * cos - y * sin, 3), round(x * sin + y * cos, 3)) for x, y in points]


def legal_shading(rows: int, cols: int, seed: int, share: float = 1, first: Cell | None = None) -> set[Cell]:
    """Up to `share` of the cells, starting with `first`."""
    board = Board(((0,) * cols,) * rows)
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep
    for cell in sorted(sorted(board.open), key=lambda cell: (cell != first, draw())):
        if len(board.shaded) < share * rows * cols and cell in board.open and not board.would_split(cell):
            board.mark(light=board.neighbours[cell], shaded=[cell])
    return board.shaded


def planted(side: int, draw: Callable[[], float]) -> Position:
    """A Latin square in which each shaded cell copies a light one nearby, so the shading keeps the rules."""
    shaded = legal_shading(side, side, int(draw() * 2**32))
    rows, cols, numbers = (sorted(range(side), key=lambda _: draw()) for _ in range(3))
    square = [[numbers[(row + col) % side] + 1 for col in cols] for row in rows]
    for r, c in sorted(shaded):
        near = (cell for at in range(side) for cell in ((r, at), (at, c)) if abs(sum(cell) - r - c) < _TWIN_REACH)
        twins = [cell for cell in near if cell not in shaded]
        twin_row, twin_col = twins[int(draw() * len(twins))]
        square[r][c] = square[twin_row][twin_col]
    return Position(tuple(map(tuple, square)), frozenset(shaded))


def grid_corner(width: float, height: float, pitch: float, style: Style, seed: int) -> list[Ink]:
    """The top right of a solved grid that is in no book. Its lines trail off to the left and below."""
    design, grey, draw = style.theme.grid, style.theme.openers.shaded_grey, random.Random(seed).random
    heavy = 2 * design.frame_weight
    width -= heavy / 2
    least = max(pitch * _CORNER_CELL, style.theme.smallest_type / design.digit_size)
    rows = int(height / least - _TRAIL)
    cell = height / (rows + _TRAIL)
    cols = int(width / cell - _TRAIL)
    if min(rows, cols) < 2:
        return []
    left, size = width - cols * cell, cell * design.digit_size
    whole = planted(max(rows, cols, 8) + 1, draw)
    numbers = [row[-cols:] for row in whole.grid[:rows]]
    shaded = [(r, c) for r, c in product(range(rows), range(cols)) if (r, len(whole.grid) - cols + c) in whole.shaded]
    lines = [[(left - cell * _TRAIL * (1 + draw()) / 2, r * cell), (width, r * cell)] for r in range(1, rows + 1)]
    lines += [[(left + c * cell, 0), (left + c * cell, (rows + _TRAIL * (1 + draw()) / 2) * cell)] for c in range(cols)]
    frame = [[(0.0, 0.0), (width + heavy / 2, 0)], [(width, 0.0), (width, height)]]
    baseline = (cell + size * style.digits.digit_height) / 2
    return [
        Squares(left, 0, cell, shaded, cell, grey),
        Strokes(0, 0, lines, grey, design.line_weight),
        Strokes(0, 0, frame, grey, heavy),
        Numbers(left, baseline, cell, numbers, style.digits, size, grey, shaded, WHITE, style.shaded_digits),
    ]


def tiles(
    rows: int, cols: int, pitch: float, shaded: Collection[Cell], design: TileDesign, dark: float = BLACK, seed: int = 0
) -> list[Ink]:
    """Row by row. Together they are `cols` times `pitch` wide."""
    gap = pitch * design.gap
    step = (cols * pitch + gap) / cols
    side, draw = step - gap, random.Random(seed).random
    ink: list[Ink] = []
    for r, c in product(range(rows), range(cols)):
        x, y, is_shaded = c * step, r * step, (r, c) in shaded
        paint = dark if is_shaded else design.pale_grey
        if design.kind == "faces":
            tilt = (-1) ** (r + c) * _MOST_TILT * (0.4 + 0.6 * draw())
            features = WHITE if is_shaded else BLACK
            ink += face(x + side / 2, y + side / 2, side * 0.88, paint, features, is_shaded, tilt)
        elif design.kind == "arcs" and not is_shaded:
            ink.append(arc_tile(x, y, side, draw(), paint))
        else:
            ink.append(Rect(x, y, side, side, paint))
    return ink


def arc_tile(x: float, y: float, side: float, chance: float, paint: Paint) -> Contour:
    """A quarter of a disc. `chance`, from 0 to 1, says which."""
    first, second, third, fourth = (side if corner == int(4 * chance) else 0 for corner in range(4))
    return rounded(x, y, side, side, (first, second, third, fourth), paint)
