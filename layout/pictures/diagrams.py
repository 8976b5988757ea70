"""A lesson's diagrams: their sizes, captions and legend, and their rings, frames and supposed marks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Sketch
from hitoribook.layout.blocks import Diagram, Legend
from hitoribook.layout.grid import GridLook, check_numbers, counters_size, draw_counters
from hitoribook.layout.ink import Circle, Group, Ink, Lattice, Numbers, Rect, Slab, Squares, Strokes, line_of, stacked
from hitoribook.layout.style import BLACK, MM, WHITE, Frame, Paint, Style
from hitoribook.layout.type.lines import natural_width, set_lines

_CELLS_ACROSS = 12.5  # the fewest on a page: two 5x5 diagrams with their counters
_MIDDLE = (0.5, 0.5)  # of a cell
_CLEARING = 1.6  # times a dot's radius


class SetDiagram(NamedTuple):
    width: float
    slab: Slab


def set_diagram(diagram: Diagram, cell: float, style: Style) -> SetDiagram:
    sketch = diagram.sketch
    rows, cols = sketch.window
    left, top = counter_room(sketch, style)
    caption = stacked(set_lines(diagram.caption, style.caption, len(cols) * cell, "centre", balanced=True))
    below = top + len(rows) * cell + style.caption.size * style.theme.diagrams.above_caption
    grid = draw_sketch(left, top, cell, sketch, style, diagram.place)
    slab = Slab(below + caption.height, [grid, Group(left, below, caption.ink)])
    return SetDiagram(_width(sketch, cell, style), slab)


def set_legend(legend: Legend, width: float, style: Style) -> list[Slab]:
    """In as many columns as there is room for, up to two."""
    text, cell = style.label, style.theme.diagrams.cells.usual
    indent = cell + text.size
    widest = max((natural_width(entry.caption, text) for entry in legend.entries), default=0)
    columns = 2 if indent + widest < width / 2 - text.size else 1
    rows = []
    for start in range(0, len(legend.entries), columns):
        ink: list[Ink] = []
        height = cell
        for column, (sketch, caption, _) in enumerate(legend.entries[start : start + columns]):
            x = column * width / 2
            words = stacked(set_lines(caption, text, width / columns - indent))
            ink.append(draw_sketch(x + 1, 0, cell, sketch, style))
            ink.append(Group(x + indent, max(0, (cell - words.height) / 2), words.ink))
            height = max(height, words.height)
        rows.append(Slab(height, ink, text.size * style.theme.sketch.legend_gap))
    return rows


def cell_sizes(sketch: Sketch, style: Style, width: float = math.inf) -> tuple[float, ...]:
    """A book's diagrams have two sizes of cell. These are those that suit this one, the better first."""
    least, small, large = style.theme.diagrams.cells
    small = max(least, min(small, width / _CELLS_ACROSS))
    if not sketch.counters:  # nobody has to find a cell in it
        return (small,)
    needs_room = sketch.for_pencil or any(mark.order for mark in sketch.supposed)
    return (large,) if needs_room else (large, small)


def cells_that_fit(diagram: Diagram, frame: Frame, style: Style) -> list[float]:
    """The sizes that fit the page, and leave room for a title. Only if neither does is there a third."""
    (rows, cols), (least, small, _) = diagram.sketch.window, style.theme.diagrams.cells
    if (widest := cell_to_fit(diagram, frame.width, style)) < least - 1e-6:
        message = f"the {len(rows)}x{len(cols)} diagram does not fit the page with cells of {least / MM:.1f} mm"
        raise refusal(message, frame.place, "choose a larger trim")
    room = min(widest, frame.height * style.theme.diagrams.tallest / len(rows))
    return [cell for cell in cell_sizes(diagram.sketch, style, frame.width) if cell <= room] or [
        small if small <= room else least
    ]


def cell_to_fit(diagram: Diagram, width: float, style: Style) -> float:
    return (width - _width(diagram.sketch, 0, style)) / len(diagram.sketch.window.cols)


def counter_room(sketch: Sketch, style: Style) -> tuple[float, float]:
    """To the left of a grid, and above it."""
    if sketch.counters:
        return counters_size(str(sketch.window.rows.stop), style.counter, style.theme.grid)
    gap = style.counter.size * style.theme.grid.counter_gap
    return gap, gap


def _width(sketch: Sketch, cell: float, style: Style) -> float:
    return counter_room(sketch, style)[0] + len(sketch.window.cols) * cell + style.theme.grid.frame_weight / 2


def draw_sketch(x: float, y: float, cell: float, sketch: Sketch, style: Style, place: str | None = None) -> Group:
    check_numbers(sketch.grid, GridLook(style.theme.grid, style.digits), place)
    return Group(x, y, list(_Drawing(sketch, cell, style).ink()), rigid=True)


class _Drawing:
    def __init__(self, sketch: Sketch, cell: float, style: Style) -> None:
        self.sketch, self.cell, self.style = sketch, cell, style
        self.design, self.weight = style.theme.sketch, style.theme.grid.line_weight
        self.rows, self.cols = sketch.window
        self.has_numbers = bool(sketch.grid[0][0])

    def ink(self) -> Iterator[Ink]:
        """From the bottom layer up."""
        sketch, cell = self.sketch, self.cell
        shaded, framed = self._shown(sketch.shaded), self._shown(sketch.framed)
        yield from self._stripes()
        if shaded:
            yield Squares(0, 0, cell, shaded, cell, BLACK)
        yield Lattice(0, 0, cell, len(self.rows), len(self.cols), BLACK, self.weight)
        yield from self._edges()
        yield from self._frames()
        for at in self._shown(sketch.ringed):
            paint = WHITE if at in shaded else BLACK
            yield self._circle(at, _MIDDLE, self.design.ring_radius, paint, self.design.mark_weight)
        for at in self._shown(sketch.light):
            if at in framed:  # the frame gives way to the dot in its corner
                yield self._circle(at, self.design.dot_centre, self.design.dot_radius * _CLEARING, WHITE)
            yield self._circle(at, self.design.dot_centre, self.design.dot_radius, BLACK)
        yield from self._supposed()
        if self.has_numbers:
            size = max(self.style.theme.smallest_type, cell * self.design.digit_size)
            numbers = [sketch.grid[r][self.cols.start : self.cols.stop] for r in self.rows]
            baseline = (cell + size * self.style.digits.digit_height) / 2
            yield Numbers(0, baseline, cell, numbers, self.style.digits, size, BLACK, shaded, WHITE)
        if sketch.counters:
            yield from draw_counters(self.rows, self.cols, cell, self.style.counter, self.style.theme.grid)

    def _at(self, cell: Cell) -> Cell:
        return cell[0] - self.rows.start, cell[1] - self.cols.start

    def _shown(self, cells: frozenset[Cell]) -> list[Cell]:
        return sorted(self._at(cell) for cell in cells if self.sketch.window.holds(cell))

    def _circle(self, at: Cell, centre: tuple[float, float], radius: float, paint: Paint, outline: float = 0) -> Circle:
        x, y = (at[1] + centre[0]) * self.cell, (at[0] + centre[1]) * self.cell
        return Circle(x, y, self.cell * radius, paint, outline)

    def _edges(self) -> Iterator[Ink]:
        """The grid's own border is heavy. Where the picture cuts the grid, the edge is a plain line."""
        width, height = len(self.cols) * self.cell, len(self.rows) * self.cell
        grid = self.sketch.grid
        is_border = (self.rows[0] == 0, self.rows.stop == len(grid), self.cols[0] == 0, self.cols.stop == len(grid[0]))
        heavy = self.design.border_weight if self.has_numbers else self.weight
        weights = top, bottom, left, right = [heavy if border else self.weight for border in is_border]
        across = [((-left / 2, y), (width + right / 2, y)) for y in (0, height)]
        down = [((x, -top / 2), (x, height + bottom / 2)) for x in (0, width)]
        for line, weight in zip((*across, *down), weights, strict=True):
            yield Strokes(0, 0, [line], BLACK, weight)

    def _frames(self) -> Iterator[Ink]:
        """Well inside the cell, or it would be lost against the border and the shading beside it."""
        sketch, inset = self.sketch, self.cell * self.design.frame_inset
        on_shaded, on_light = self.design.frame_weights
        for cells, paint, weight in (
            (sketch.framed & sketch.shaded, WHITE, on_shaded),
            (sketch.framed - sketch.shaded, BLACK, on_light),
        ):
            if framed := self._shown(cells):
                yield Squares(inset, inset, self.cell, framed, self.cell - 2 * inset, paint, weight)

    def _stripes(self) -> Iterator[Ink]:
        """The stripes leave a clear disc for the cell's number."""
        steps = [self.cell * step / self.design.stripes for step in range(1, self.design.stripes + 1)]
        lines = [((0, at), (at, 0)) for at in steps] + [((at, self.cell), (self.cell, at)) for at in steps[:-1]]
        for mark in self.sketch.supposed:
            if mark.shaded:
                at = self._at(mark.cell)
                yield Strokes(at[1] * self.cell, at[0] * self.cell, lines, BLACK, self.design.mark_weight)
                if self.has_numbers:
                    yield self._circle(at, _MIDDLE, self.design.clear_radius, WHITE)

    def _supposed(self) -> Iterator[Ink]:
        bold = self.style.subheading.painted(BLACK)
        style = bold.resized(max(self.style.counter.size, self.cell * self.design.order_size))
        height = style.size * style.face.digit_height
        for mark in self.sketch.supposed:
            r, c = at = self._at(mark.cell)
            if not mark.shaded:
                dot = self._circle(at, self.design.dot_centre, self.design.hollow_radius, WHITE)
                yield from (dot, dot._replace(paint=BLACK, outline=self.design.mark_weight))
            if mark.order:
                width, margin = style.face.width(str(mark.order), style.size), style.size * self.design.order_margin
                edge = self.design.border_weight / 2
                left, top = c * self.cell + edge, r * self.cell + edge
                yield Rect(left, top, width + 2 * margin, height + 2 * margin, WHITE)
                yield line_of(str(mark.order), left + margin, top + margin + height, style)
