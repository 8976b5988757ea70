"""A sketch as plain shapes: a part of a grid, with rings, frames, links between twins, and supposed marks."""

from collections.abc import Iterator

from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Sketch
from hitoribook.layout.grid import GridLook, check_numbers, draw_counters
from hitoribook.layout.ink import Circle, Group, Ink, Lattice, Numbers, Rect, Squares, Strokes, line_of
from hitoribook.layout.style import BLACK, WHITE, Paint, Style

_Point = tuple[float, float]


def draw_sketch(x: float, y: float, cell: float, sketch: Sketch, style: Style, place: str | None = None) -> Group:
    check_numbers(sketch.grid, GridLook(style.theme.grid, style.digits), place)
    return Group(x, y, list(_Drawing(sketch, cell, style).ink()), rigid=True)


class _Drawing:
    def __init__(self, sketch: Sketch, cell: float, style: Style) -> None:
        self.sketch, self.cell, self.style = sketch, cell, style
        self.design, self.weight = style.theme.sketch, style.theme.grid.line_weight
        self.rows, self.cols = sketch.window

    def ink(self) -> Iterator[Ink]:
        """From the bottom layer up."""
        sketch, cell = self.sketch, self.cell
        shaded = self._shown(sketch.shaded)
        yield from self._stripes()
        if shaded:
            yield Squares(0, 0, cell, shaded, cell, BLACK)
        arcs = list(map(self._arc, sketch.links))
        if arcs:  # a white edge keeps them clear where they cross shading
            yield Strokes(0, 0, arcs, WHITE, self.design.link_weight + 2 * self.weight)
        yield Lattice(0, 0, cell, len(self.rows), len(self.cols), BLACK, self.weight)
        yield from self._edges()
        yield from self._frames()
        if arcs:
            yield Strokes(0, 0, arcs, BLACK, self.design.link_weight)
        for at in self._shown(sketch.ringed):
            yield self._circle(
                at, (0.5, 0.5), self.design.ring_radius, WHITE if at in shaded else BLACK, self.design.mark_weight
            )
        framed = self._shown(sketch.framed)
        for at in self._shown(sketch.light):
            centre = self.design.framed_dot_centre if at in framed else self.design.dot_centre
            yield self._circle(at, centre, self.design.dot_radius, BLACK)
        yield from self._supposed()
        if sketch.grid[0][0]:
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

    def _circle(self, at: Cell, centre: _Point, radius: float, paint: Paint, outline: float = 0) -> Circle:
        return Circle(
            (at[1] + centre[0]) * self.cell, (at[0] + centre[1]) * self.cell, self.cell * radius, paint, outline
        )

    def _edges(self) -> Iterator[Ink]:
        """The grid's own border is heavy. Where the picture cuts the grid, the edge is a plain line."""
        width, height = len(self.cols) * self.cell, len(self.rows) * self.cell
        grid = self.sketch.grid
        is_border = (self.rows[0] == 0, self.rows.stop == len(grid), self.cols[0] == 0, self.cols.stop == len(grid[0]))
        heavy = self.design.border_weight if grid[0][0] else self.weight
        weights = top, bottom, left, right = [heavy if border else self.weight for border in is_border]
        across = [((-left / 2, y), (width + right / 2, y)) for y in (0, height)]
        down = [((x, -top / 2), (x, height + bottom / 2)) for x in (0, width)]
        for line, weight in zip((*across, *down), weights, strict=True):
            yield Strokes(0, 0, [line], BLACK, weight)

    def _frames(self) -> Iterator[Ink]:
        inset = self.cell * self.design.frame_inset
        for cells, paint in ((self.sketch.shaded, WHITE), (self.sketch.light, BLACK)):
            if framed := self._shown(self.sketch.framed & cells):
                yield Squares(inset, inset, self.cell, framed, self.cell - 2 * inset, paint, self.design.mark_weight)

    def _arc(self, twins: tuple[Cell, Cell]) -> list[_Point]:
        """Above a row's twins and to the left of a column's, or else all on the other side, to stay in the picture."""
        first, last = sorted(map(self._at, twins))
        in_row = first[0] == last[0]
        (line, start), end = first if in_row else first[::-1], last[in_row]
        across, lines = (0, self.rows) if in_row else (1, self.cols)
        on_first = any(one[across] == other[across] == lines[0] for one, other in self.sketch.links)
        way = 1 if on_first and line < len(lines) - 1 else -1
        foot, top = (line + 0.5 + way * reach for reach in (self.design.ring_radius, 0.5 + self.design.link_rise))
        lean = min(0.25, (end - start) / 8)
        points = [(start + 0.5, foot), (start + 0.5 + lean, top), (end + 0.5 - lean, top), (end + 0.5, foot)]
        return [
            (along * self.cell, out * self.cell) if in_row else (out * self.cell, along * self.cell)
            for along, out in points
        ]

    def _stripes(self) -> Iterator[Ink]:
        """They leave a clear disc for the cell's number."""
        steps = [self.cell * step / self.design.stripes for step in range(1, self.design.stripes + 1)]
        lines = [((0, at), (at, 0)) for at in steps] + [((at, self.cell), (self.cell, at)) for at in steps[:-1]]
        for mark in self.sketch.supposed:
            if mark.shaded:
                at = self._at(mark.cell)
                yield Strokes(at[1] * self.cell, at[0] * self.cell, lines, BLACK, self.design.mark_weight)
                if self.sketch.grid[0][0]:
                    yield self._circle(at, (0.5, 0.5), self.design.clear_radius, WHITE)

    def _supposed(self) -> Iterator[Ink]:
        style = self.style.counter.painted(BLACK)
        height = style.size * style.face.digit_height
        for mark in self.sketch.supposed:
            r, c = at = self._at(mark.cell)
            if not mark.shaded:
                yield self._circle(at, self.design.dot_centre, self.design.hollow_radius, WHITE)
                yield self._circle(
                    at, self.design.dot_centre, self.design.hollow_radius, BLACK, self.design.mark_weight
                )
            if mark.order:
                width, margin = style.face.width(str(mark.order), style.size), style.size * self.design.order_margin
                left, top = c * self.cell + self.weight, r * self.cell + self.weight
                yield Rect(left, top, width + 2 * margin, height + 2 * margin, BLACK)
                yield line_of(str(mark.order), left + margin, top + margin + height, style.painted(WHITE))
