"""Pages of labelled grids: how many go on a page, how large, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.geometry import Frame
from hitoribook.layout.grid import FRAME
from hitoribook.layout.ink import GridInk, GridLook, Group, Ink, Rect, Run, Text
from hitoribook.layout.style import BLACK, DARK_GREY, TINT, CellRange, Type

_LEVELS = 3
_AIRY = 1.7  # times the least gap


class GridLabel(NamedTuple):
    name: str
    detail: str
    reference: str
    rank: int = 0  # how many difficulty marks are filled; 0 draws none


class LabelledGrid(NamedTuple):
    position: Position
    label: GridLabel

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.position.grid), len(self.position.grid[0])


class Arrangement(NamedTuple):
    across: int
    down: int
    cell: float
    label_lines: int


@dataclass(frozen=True)
class Sheet:
    """The rules for one kind of page, puzzles or answers."""

    frame: Frame
    cells: CellRange
    style: Type
    look: GridLook
    gap: float
    most_per_page: int
    longest_label: GridLabel
    centred: bool  # or set from the top, as a list is

    def arrange(self, rows: int, cols: int, count: int) -> Arrangement | None:
        """The way to set `count` grids on a page with the largest cells, if any is large enough."""
        options = (self._arranged(rows, cols, across, -(-count // across)) for across in range(1, min(count, 12) + 1))
        fitting = [option for option in options if option]
        best = max(fitting, key=lambda way: (way.cell, -way.across * way.down), default=None)
        return best and self._loosened(rows, cols, best)

    def capacity(self, rows: int, cols: int) -> int:
        """How many grids a page takes at a comfortable size; 0 if not even one fits."""
        if not (alone := self.arrange(rows, cols, 1)):
            return 0
        for count in range(self.most_per_page, 1, -1):
            way = self.arrange(rows, cols, count)
            if way and way.cell >= min(self.cells.usual, alone.cell) and way.across * way.down == count:
                return count
        return 1

    def pages(self, grids: Sequence[LabelledGrid], per_page: int | None = None) -> Iterator[tuple[range, list[Ink]]]:
        """The indices of the grids on each page, and its ink. Every grid must fit."""
        ways: dict[tuple[int, int], tuple[int, Arrangement | None]] = {}

        def way_for(shape: tuple[int, int]) -> tuple[int, Arrangement | None]:
            if shape not in ways:
                count = per_page or self.capacity(*shape) or 1
                ways[shape] = count, self.arrange(*shape, count)
            return ways[shape]

        start = 0
        while start < len(grids):
            shape, end = grids[start].shape, start + 1
            while end < len(grids):
                larger = max(shape[0], grids[end].shape[0]), max(shape[1], grids[end].shape[1])
                count, way = way_for(larger)
                if way is None or end - start >= count:
                    break
                shape, end = larger, end + 1
            way = way_for(shape)[1]
            assert way
            yield range(start, end), self._page(grids[start:end], shape, way)
            start = end

    def _arranged(self, rows: int, cols: int, across: int, down: int) -> Arrangement | None:
        slot_width = (self.frame.width - self.gap * (across - 1)) / across - FRAME
        slot_height = (self.frame.height - self.gap * (down - 1)) / down - FRAME
        widest = slot_width / cols
        if across == 1 and widest < self.cells.least <= (self.frame.grid_room - FRAME) / cols:
            widest = self.cells.least
        # A label may be wider than a narrow grid only as a last resort.
        for lines, overhangs in ((1, False), (2, False), (3, True), (2, True), (1, True)):
            cell = min(self.cells.most, widest, (slot_height - self._label_height(lines)) / rows)
            room = max(slot_width, cols * cell) if overhangs else cols * cell
            if cell >= self.cells.least - 1e-9 and self._label_width(lines) <= room:
                return Arrangement(across, down, cell, lines)
        return None

    def _loosened(self, rows: int, cols: int, way: Arrangement) -> Arrangement:
        """Cells that are larger than usual give up some of that for air between the grids."""
        airy = replace(self, gap=self.gap * _AIRY)._arranged(rows, cols, way.across, way.down)
        comfortable = airy and airy.cell >= self.cells.usual and airy.label_lines == way.label_lines
        return airy if airy and comfortable else way

    def _page(self, grids: Sequence[LabelledGrid], shape: tuple[int, int], way: Arrangement) -> list[Ink]:
        label = self._label_height(way.label_lines)
        width = max(shape[1] * way.cell, self._label_width(way.label_lines))
        height = label + shape[0] * way.cell + FRAME
        left, step_across = _spread(self.frame.width - FRAME, width, way.across, self.gap * 2.5, 0.5)
        top, step_down = _spread(self.frame.height, height, way.down, self.gap * 2, 0.4 if self.centred else 0)
        ink: list[Ink] = []
        for index, grid in enumerate(grids):
            rows, cols = grid.shape
            cell = min(self.cells.most, shape[0] * way.cell / rows, shape[1] * way.cell / cols)
            cell = way.cell if grid.shape == shape else cell
            used = max(cols * cell, self._label_width(way.label_lines))
            x = FRAME / 2 + left + index % way.across * step_across + (width - used) / 2
            y = top + index // way.across * step_down + label
            drawn = GridInk(0, 0, cell, grid.position, self.look)
            ink.append(Group(x, y, [*self._label(grid.label, used, way.label_lines), drawn]))
        return ink

    def _label_height(self, lines: int) -> float:
        return self.style.size * 1.5 + (lines - 1) * self.style.leading

    def _label_width(self, lines: int) -> float:
        name, detail, reference = self._part_widths(self.longest_label)
        space = self.style.size * 0.8
        head = name + (space + detail if detail else 0)
        return (head + space + reference, max(head, reference), max(name, detail, reference))[lines - 1]

    def _part_widths(self, label: GridLabel) -> tuple[float, float, float]:
        style = self.style
        marks = style.size * (0.7 * _LEVELS + 0.3) if label.rank else 0
        return (
            (style.bold or style.face).width(label.name, self._name_size),
            marks + style.face.width(label.detail, style.size),
            style.face.width(label.reference, style.size),
        )

    @property
    def _name_size(self) -> float:
        return self.style.size * 1.16

    def _label(self, label: GridLabel, width: float, lines: int) -> list[Ink]:
        style, size = self.style, self.style.size
        bottom = -size * 0.6
        top = bottom - (lines - 1) * style.leading
        ink: list[Ink] = [Text(-FRAME / 2, top, (Run(label.name, style.bold or style.face),), self._name_size)]
        if label.detail:
            x = (style.bold or style.face).width(label.name, self._name_size) + size * 0.8
            x, y = (x, top) if lines < 3 else (-FRAME / 2, top + style.leading)
            for mark in range(_LEVELS if label.rank else 0):
                side = size * 0.52
                ink.append(Rect(x, y - size * 0.58, side, side, BLACK if mark < label.rank else TINT - 0.05))
                x += size * (0.7 if mark < _LEVELS - 1 else 1)
            ink.append(Text(x, y, (Run(label.detail, style.face),), size))
        paint = BLACK if size >= 16 else DARK_GREY
        reference = Text(-FRAME / 2, bottom, (Run(label.reference, style.face),), size, paint)
        if lines == 1 and label.detail:
            reference = reference._replace(x=width + FRAME / 2, align="right")
        elif lines == 1:  # at the far end it would seem to belong to the next grid's number
            reference = reference._replace(x=self._part_widths(label)[0] + size * 0.6)
        return [*ink, reference]


def _spread(room: float, size: float, count: int, widest_gap: float, share_before: float) -> tuple[float, float]:
    """Where the first of `count` things starts, and the step to the next."""
    gap = min(widest_gap, (room - size * count) / (count - 1)) if count > 1 else 0
    return (room - size * count - gap * (count - 1)) * share_before, size + gap
