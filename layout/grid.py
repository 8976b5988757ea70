"""The one grid renderer, for puzzles, answers, diagrams and the cover."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Cell
from hitoribook.layout.fonts import Face
from hitoribook.layout.ink import GridInk
from hitoribook.layout.pen import Pen, fill, stroke
from hitoribook.layout.style import DIGIT_SHARE, HAIRLINE, TINT, Type

FRAME = 1.5
_WIDEST_NUMBER = 0.92  # as a share of the cell
_COUNTER_GAP = 0.5  # as a share of the counters' size
_BEZIER_CIRCLE = 0.5523


def counter_room(counter: Type, rows: int) -> tuple[float, float]:
    """How far the counters reach to the left of a grid, and above it."""
    gap = counter.size * _COUNTER_GAP
    return counter.face.width(str(rows), counter.size) + gap, counter.size * 0.75 + gap


def grid_operators(ink: GridInk, pen: Pen) -> Iterator[str]:
    """Draws with the origin at the grid's top left corner, so every y is negative."""
    position, cell, look = ink.position, ink.cell, ink.look
    rows, cols = len(position.grid), len(position.grid[0])
    if tinted := position.focus - position.shaded:
        yield f"{fill(TINT)} {_squares(tinted, cell)} f"
    if position.shaded:
        yield f"{fill(look.shade)} {_squares(position.shaded, cell)} f"
    yield f"{stroke(look.ink)} {_lines(rows, cols, cell)}"
    if outlined := position.focus & position.shaded - {position.supposed}:
        yield f"{stroke(look.shaded_digit)} {HAIRLINE} w {_squares(outlined, cell, inset=cell * 0.11)} S"
    if position.light:
        dots = (_circle((c + 0.82) * cell, -(r + 0.18) * cell, cell * 0.088) for r, c in sorted(position.light))
        yield f"{fill(look.ink)} {' '.join(dots)} f"
    if position.supposed:
        r, c = position.supposed
        paint = look.shaded_digit if position.supposed in position.shaded else look.ink
        yield f"{stroke(paint)} {HAIRLINE} w {_circle((c + 0.5) * cell, -(r + 0.5) * cell, cell * 0.385)} S"
    yield from _numbers(ink, pen)
    if look.counter:
        yield from _counters(rows, cols, cell, look.counter, pen)


def _numbers(ink: GridInk, pen: Pen) -> Iterator[str]:
    """A text operator a row, split only where the paint changes: a cell at a time is many times slower."""
    position, cell, look = ink.position, ink.cell, ink.look
    size = cell * DIGIT_SHARE
    centred = {number: _centred(number, look.digits, pen) for number in sorted(set().union(*position.grid))}
    paint, shaded_paint = fill(look.ink), fill(look.shaded_digit)
    yield f"BT {pen.code(look.digits, '1')[0]} {size:.3f} Tf {paint}"
    rows = [list(map(centred.__getitem__, row)) for row in position.grid]
    for r, c in position.shaded:
        rows[r][c] = f"] TJ {shaded_paint} [{rows[r][c]}] TJ {paint} ["
    for r, row in enumerate(rows):
        baseline = -(r + 0.5) * cell - size * look.digits.digit_height / 2
        yield f"1 0 0 1 0 {baseline:.2f} Tm [{''.join(row)}] TJ".replace("[] TJ", "")
    yield "ET"


@lru_cache(maxsize=256)
def _centred(number: int, face: Face, pen: Pen) -> str:
    """The number with equal space before and after it, one cell wide in all."""
    cell, width = 1000 / DIGIT_SHARE, sum(map(face.advance, str(number)))
    if width > cell * _WIDEST_NUMBER:
        raise refusal(f"the number {number} is too wide for a cell in {face.name}", hint="use smaller numbers")
    padding = f"{(width - cell) / 2:.1f}"
    return f"{padding}<{''.join(pen.code(face, digit)[1] for digit in str(number))}>{padding} "


def _counters(rows: int, cols: int, cell: float, style: Type, pen: Pen) -> Iterator[str]:
    face, size = style.face, style.size
    gap = size * _COUNTER_GAP
    above = [(c + 1, (c + 0.5) * cell - face.width(str(c + 1), size) / 2, gap) for c in range(cols)]
    beside = [
        (r + 1, -gap - face.width(str(r + 1), size), -(r + 0.5) * cell - size * face.digit_height / 2)
        for r in range(rows)
    ]
    yield f"BT {fill(style.paint)}"
    for number, x, y in above + beside:
        yield f"1 0 0 1 {x:.2f} {y:.2f} Tm {pen.show(str(number), face, size)}"
    yield "ET"


@lru_cache(maxsize=64)
def _lines(rows: int, cols: int, cell: float) -> str:
    width, height = cols * cell, rows * cell
    across = (f"0 {-r * cell:.2f} m {width:.2f} {-r * cell:.2f} l" for r in range(1, rows))
    down = (f"{c * cell:.2f} 0 m {c * cell:.2f} {-height:.2f} l" for c in range(1, cols))
    return f"{HAIRLINE} w {' '.join([*across, *down])} S {FRAME} w 0 {-height:.2f} {width:.2f} {height:.2f} re S"


def _squares(cells: Iterable[Cell], cell: float, inset: float = 0) -> str:
    side = f"{cell - 2 * inset:.2f}"
    return " ".join([f"{c * cell + inset:.2f} {inset - (r + 1) * cell:.2f} {side} {side} re" for r, c in sorted(cells)])


def _circle(x: float, y: float, radius: float) -> str:
    handle = radius * _BEZIER_CIRCLE
    path = [f"{x + radius:.2f} {y:.2f} m"]
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        points = ((radius, handle), (handle, radius), (0, radius))
        path += [f"{x + dx * along - dy * out:.2f} {y + dy * along + dx * out:.2f}" for along, out in points] + ["c"]
    return " ".join(path) + " h"
