"""A lesson's diagrams: their sizes, captions and legend, and their rings, frames, links and supposed marks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Sketch
from hitoribook.layout.blocks import Diagram, Legend
from hitoribook.layout.grid import GridLook, check_numbers, counters_size, draw_counters
from hitoribook.layout.ink import (
    Circle,
    Group,
    Ink,
    Lattice,
    Numbers,
    Point,
    Rect,
    Slab,
    Squares,
    Strokes,
    line_of,
    stacked,
)
from hitoribook.layout.style import BLACK, WHITE, Paint, Style
from hitoribook.layout.type.lines import natural_width, set_lines

_MOST_ROOMY_CELLS = 5  # a side; a larger picture with numbered marks shrinks towards its least cells

_MIDDLE = (0.5, 0.5)  # of a cell
_LEAST_INSET = 0.035  # of a cell; the proofreader takes a larger square for the cell's own outline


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
    return SetDiagram(
        _width(sketch, cell, style), Slab(below + caption.height, [grid, Group(left, below, caption.ink)])
    )


def set_legend(legend: Legend, width: float, style: Style) -> list[Slab]:
    """In as many columns as there is room for, up to two."""
    text, cell = style.label, style.theme.diagrams.cells.least
    indent = 2 * cell + text.size
    widest = max((natural_width(entry.caption, text) for entry in legend.entries), default=0)
    columns = 2 if indent + widest < width / 2 - text.size else 1
    rows = []
    for start in range(0, len(legend.entries), columns):
        ink: list[Ink] = []
        height = cell
        for column, (sketch, caption, _) in enumerate(legend.entries[start : start + columns]):
            x = column * width / 2
            words = stacked(set_lines(caption, text, width / columns - indent))
            ink.append(draw_sketch(x + 1 + cell * (2 - len(sketch.grid[0])) / 2, 0, cell, sketch, style))
            ink.append(Group(x + indent, max(0, (cell - words.height) / 2), words.ink))
            height = max(height, words.height)
        rows.append(Slab(height, ink, text.size * style.theme.sketch.legend_gap))
    return rows


def least_cell(sketch: Sketch, style: Style) -> float:
    """A cell with a numbered mark has two numbers to hold."""
    return style.theme.sketch.numbered_cell if _is_numbered(sketch) else style.theme.diagrams.cells.least


def small_cell(sketch: Sketch, style: Style) -> float:
    """How far the cells shrink to save room. They go on down to their least only on a page too narrow for that."""
    design = style.theme.sketch
    small = design.pencil_cells[0] if sketch.for_pencil else design.small_cell
    return max(least_cell(sketch, style), small)


def usual_cell(sketch: Sketch, style: Style) -> float:
    """A small part of a grid is drawn larger."""
    design = style.theme.sketch
    if sketch.for_pencil:
        return design.pencil_cells[1]
    if _is_numbered(sketch):
        width = design.roomy_numbered_cell * _MOST_ROOMY_CELLS
        return max(design.numbered_cell, min(design.roomy_numbered_cell, width / sketch.window.side))
    width, largest = design.small_picture
    roomy = min(largest, width / sketch.window.side)
    return max(small_cell(sketch, style), style.theme.diagrams.cells.usual, roomy)


def _is_numbered(sketch: Sketch) -> bool:
    return any(mark.order for mark in sketch.supposed)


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


class _Lane(NamedTuple):
    """Where the arc between two twins runs."""

    in_row: bool
    line: int
    start: int
    end: int
    side: int  # 1 is below or to the right of the numbers, and -1 is above or to the left


def _lanes(links: Iterable[tuple[Cell, Cell]]) -> list[_Lane]:
    """Below a row's numbers and left of a column's, away from the dots. Two that would meet take a side each."""
    lanes: list[_Lane] = []
    for first, last in sorted(map(sorted, links)):
        in_row = first[0] == last[0]
        line, start, end = (first[0], first[1], last[1]) if in_row else (first[1], first[0], last[0])
        taken = [one.side for one in lanes if one[:2] == (in_row, line) and one.start < end and start < one.end]
        lanes.append(_Lane(in_row, line, start, end, min((1, -1) if in_row else (-1, 1), key=taken.count)))
    return lanes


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
        shaded = self._shown(sketch.shaded)
        yield from self._stripes()
        if shaded:
            yield Squares(0, 0, cell, shaded, cell, BLACK)
        yield Lattice(0, 0, cell, len(self.rows), len(self.cols), BLACK, self.weight)
        yield from self._edges()
        yield from self._frames()
        if arcs := list(self._arcs()):  # a white edge lifts them off the lines and shading that they cross
            yield Strokes(0, 0, arcs, WHITE, self.design.link_weight + 2 * self.design.mark_weight)
            yield Strokes(0, 0, arcs, BLACK, self.design.link_weight)
        for at in self._shown(sketch.ringed):
            paint = WHITE if at in shaded else BLACK
            yield self._circle(at, _MIDDLE, self.design.ring_radius, paint, self.design.mark_weight)
        for at in self._shown(sketch.light):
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

    def _circle(self, at: Cell, centre: Point, radius: float, paint: Paint, outline: float = 0) -> Circle:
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
        """On a light cell a frame joins the grid lines. On a shaded cell it needs black on both sides."""
        on_shaded, on_light = self.design.frame_weights
        for cells, paint, inset, weight in (
            (self.sketch.shaded, WHITE, self.cell * self.design.frame_inset, on_shaded),
            (self.sketch.light, BLACK, max(on_light / 2, self.cell * _LEAST_INSET), on_light),
        ):
            if framed := self._shown(self.sketch.framed & cells):
                yield Squares(inset, inset, self.cell, framed, self.cell - 2 * inset, paint, weight)

    def _arcs(self) -> Iterator[list[Point]]:
        """An arc stays within its twins' own row or column, so it never runs along a grid line."""
        along_foot, out_foot = self.design.link_foot
        numbered = {mark.cell for mark in self.sketch.supposed if mark.order}
        for in_row, line, start, end, side in _lanes(self.sketch.links):
            top, left = self.rows.start - 0.5, self.cols.start - 0.5
            middle, origin = (line - top, left) if in_row else (line - left, top)
            first, last = start - origin + along_foot, end - origin - along_foot
            # A Bézier curve goes three quarters of the way to its handles.
            out_handle = (4 * self.design.link_reach - out_foot) / 3
            lean = min(0.25, (last - first) / 4)
            points = [(first, out_foot), (first + lean, out_handle), (last - lean, out_handle), (last, out_foot)]
            if not in_row and (end, line) in numbered:  # it comes down between the cell's two numbers
                swing = out_handle + out_foot / 2 if end > start + 1 else out_foot
                points[2:] = (last - 2 * lean, swing), (end - origin - self.design.ring_radius, 0)
            points = [(along, middle + side * out) for along, out in points]
            yield [
                (along * self.cell, out * self.cell) if in_row else (out * self.cell, along * self.cell)
                for along, out in points
            ]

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
