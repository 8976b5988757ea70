"""A Hitori grid as plain shapes and text, for puzzles, answers and the cover."""

from collections.abc import Iterator
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Cell, Grid, Position
from hitoribook.layout.ink import Group, Ink, Lattice, Numbers, Rect, Squares, line_of, rule
from hitoribook.layout.ornament import rounded
from hitoribook.layout.style import BLACK, WHITE, Paint, Type
from hitoribook.layout.theme import GridDesign
from hitoribook.layout.type.fonts import Face


class GridLook(NamedTuple):
    design: GridDesign
    digits: Face
    counter: Type | None = None  # numbers the rows and columns
    ink: Paint = BLACK
    shade: Paint = BLACK
    shaded_digit: Paint = WHITE
    shaded_digits: Face | None = None  # heavier, as white on black fills in on press
    has_numbers: bool = True


def draw_grid(x: float, y: float, cell: float, position: Position, look: GridLook, place: str | None = None) -> Group:
    """`place` is where the user wrote the grid, if it is one of theirs."""
    design, rows, cols = look.design, len(position.grid), len(position.grid[0])
    check_numbers(position.grid, look, place)
    shaded, size = sorted(position.shaded), cell * design.digit_size
    radius = cell * design.corner if design.kind == "rounded" else 0
    ink = [*_filled(position.shaded, rows, cols, cell, radius, look.shade), *_rules(rows, cols, cell, radius, look)]
    baseline = (cell + size * look.digits.digit_height) / 2
    if look.has_numbers:
        contrast = shaded, look.shaded_digit, look.shaded_digits
        ink.append(Numbers(0, baseline, cell, position.grid, look.digits, size, look.ink, *contrast))
    if look.counter:
        ink += draw_counters(range(rows), range(cols), cell, look.counter, design)
    return Group(x, y, ink, rigid=True)


def _filled(cells: frozenset[Cell], rows: int, cols: int, cell: float, radius: float, paint: Paint) -> Iterator[Ink]:
    """A cell in the corner of a rounded frame follows its curve."""
    corners = ((0, 0), (0, cols - 1), (rows - 1, cols - 1), (rows - 1, 0)) if radius else ()
    if square := sorted(cells.difference(corners)):
        yield Squares(0, 0, cell, square, cell, paint)
    for r, c in sorted(cells.intersection(corners)):
        first, second, third, fourth = (radius if corner == (r, c) else 0 for corner in corners)
        yield rounded(c * cell, r * cell, cell, cell, (first, second, third, fourth), paint)


def _rules(rows: int, cols: int, cell: float, radius: float, look: GridLook) -> Iterator[Ink]:
    design, width, height = look.design, cols * cell, rows * cell
    fine = design.line_grey if design.line_grey and look.ink == BLACK else look.ink
    heavy = round(max(design.line_weight, min(design.frame_weight, cell * design.heaviest_frame)), 2)
    yield Lattice(0, 0, cell, rows, cols, fine, design.line_weight)
    if design.kind == "bars":
        yield Rect(0, 0, width, height, fine, design.line_weight)
        overhang = design.line_weight / 2
        yield from (rule(-overhang, y, width + 2 * overhang, look.ink, heavy) for y in (0, height))
    elif radius:
        yield rounded(0, 0, width, height, radius, look.ink)._replace(outline=heavy)
    else:
        yield Rect(0, 0, width, height, look.ink, heavy)


def check_numbers(grid: Grid, look: GridLook, place: str | None) -> None:
    for number in sorted(set().union(*grid)):
        if look.digits.number_ems(number) * look.design.digit_size > look.design.widest_number:
            message = f"the number {number} is too wide for a cell in {look.digits.name}"
            hint = "use smaller numbers" if place else "use smaller numbers, or a narrower font for digits"
            raise refusal(message, place or look.digits.place, hint)


def draw_counters(rows: range, cols: range, cell: float, style: Type, design: GridDesign) -> Iterator[Ink]:
    gap = style.size * design.counter_gap
    for at, c in enumerate(cols):
        yield line_of(str(c + 1), (at + 0.5) * cell, -gap, style, "centre")
    for at, r in enumerate(rows):
        yield line_of(str(r + 1), -gap, (at + 0.5) * cell + style.size * style.face.digit_height / 2, style, "right")


def counters_size(widest: str, style: Type, design: GridDesign) -> tuple[float, float]:
    """How far counters up to the `widest` reach to the left of a grid, and above it."""
    gap = style.size * design.counter_gap
    return style.face.width(widest, style.size) + gap, style.size * design.counter_height + gap
