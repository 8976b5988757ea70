"""Pages of labelled grids: how many go on a page, how large, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.model import Position
from hitoribook.layout.geometry import Frame
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group, Ink, Rect, line_of
from hitoribook.layout.style import BLACK, Type
from hitoribook.layout.theme import LabelDesign, SheetDesign

_MOST_ACROSS = 12  # no more are tried


class GridLabel(NamedTuple):
    name: str
    detail: str
    reference: str
    rank: int = 0  # how many difficulty marks are filled; 0 draws none


class LabelledGrid(NamedTuple):
    position: Position
    label: GridLabel
    place: str | None = None  # its file and line, if it is the user's own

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
    design: SheetDesign
    labels: LabelDesign
    style: Type
    look: GridLook
    longest_label: GridLabel

    def arrange(self, rows: int, cols: int, count: int) -> Arrangement | None:
        """The way to set `count` grids on a page with the largest cells, if any is large enough."""
        options = (
            self._arranged(rows, cols, across, -(-count // across)) for across in range(1, min(count, _MOST_ACROSS) + 1)
        )
        fitting = [option for option in options if option]
        best = max(fitting, key=lambda way: (way.cell, -way.across * way.down), default=None)
        return best and self._loosened(rows, cols, best)

    def capacity(self, rows: int, cols: int) -> int:
        """How many grids a page takes at a comfortable size; 0 if not even one fits."""
        if not (alone := self.arrange(rows, cols, 1)):
            return 0
        for count in range(self.design.most_per_page, 1, -1):
            way = self.arrange(rows, cols, count)
            if way and way.cell >= min(self.design.cells.usual, alone.cell) and way.across * way.down == count:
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
        cells, gap, weight = self.design.cells, self.design.gap, self.look.design.frame_weight
        slot_width = (self.frame.width - gap * (across - 1)) / across - weight
        slot_height = (self.frame.height - gap * (down - 1)) / down - weight
        widest = slot_width / cols
        if across == 1 and widest < cells.least <= (self.frame.grid_room - weight) / cols:
            widest = cells.least
        # A label may be wider than a narrow grid only as a last resort.
        for lines, overhangs in ((1, False), (2, False), (3, True), (2, True), (1, True)):
            cell = min(cells.most, widest, (slot_height - self._label_height(lines)) / rows)
            room = max(slot_width, cols * cell) if overhangs else cols * cell
            if cell >= cells.least - 1e-9 and self._label_width(lines) <= room:
                return Arrangement(across, down, cell, lines)
        return None

    def _loosened(self, rows: int, cols: int, way: Arrangement) -> Arrangement:
        """The same arrangement with wider gaps, if its cells would still be of the usual size or more."""
        design = self.design._replace(gap=self.design.gap * self.design.airy_gap)
        airy = replace(self, design=design)._arranged(rows, cols, way.across, way.down)
        comfortable = airy and airy.cell >= design.cells.usual and airy.label_lines == way.label_lines
        return airy if airy and comfortable else way

    def _page(self, grids: Sequence[LabelledGrid], shape: tuple[int, int], way: Arrangement) -> list[Ink]:
        design, weight = self.design, self.look.design.frame_weight
        widest_across, widest_down = (design.gap * times for times in design.widest_gaps)
        label = self._label_height(way.label_lines)
        width = max(shape[1] * way.cell, self._label_width(way.label_lines))
        height = label + shape[0] * way.cell + weight
        left, step_across = _spread(self.frame.width - weight, width, way.across, widest_across, 0.5)
        top, step_down = _spread(self.frame.height, height, way.down, widest_down, design.space_above)
        ink: list[Ink] = []
        for index, grid in enumerate(grids):
            rows, cols = grid.shape
            cell = min(design.cells.most, shape[0] * way.cell / rows, shape[1] * way.cell / cols)
            cell = way.cell if grid.shape == shape else cell
            used = max(cols * cell, self._label_width(way.label_lines))
            x = weight / 2 + left + index % way.across * step_across + (width - used) / 2
            y = top + index // way.across * step_down + label
            drawn = draw_grid(0, 0, cell, grid.position, self.look, grid.place)
            ink.append(Group(x, y, [*self._label(grid.label, used, way.label_lines), drawn]))
        return ink

    def _label_height(self, lines: int) -> float:
        return self.style.size * self.labels.height + (lines - 1) * self.style.leading

    def _label_width(self, lines: int) -> float:
        name, detail, reference = self._longest_parts
        space = self.style.size * self.labels.space
        head = name + (space + detail if detail else 0)
        return (head + space + reference, max(head, reference), max(name, detail, reference))[lines - 1]

    @cached_property
    def _longest_parts(self) -> tuple[float, float, float]:
        """The widths of the longest label's name, detail and reference."""
        style, label = self.style, self.longest_label
        marks = self.labels.mark_step * len(DIFFICULTIES) + self.labels.after_marks if label.rank else 0
        return (
            _width(label.name, self._name_type),
            style.size * marks + _width(label.detail, style),
            _width(label.reference, style),
        )

    @cached_property
    def _name_type(self) -> Type:
        style = self.style
        return replace(style, face=style.bold or style.face, size=style.size * self.labels.name_size)

    @cached_property
    def _reference_type(self) -> Type:
        return self.style.painted(self.labels.reference_grey)

    def _label(self, label: GridLabel, width: float, lines: int) -> list[Ink]:
        design, style, size, name = self.labels, self.style, self.style.size, self._name_type
        overhang = self.look.design.frame_weight / 2
        bottom = -size * design.above_grid
        top = bottom - (lines - 1) * style.leading
        ink: list[Ink] = [line_of(label.name, -overhang, top, name)]
        if label.detail:
            x = name.face.width(label.name, name.size) + size * design.space
            x, y = (x, top) if lines < 3 else (-overhang, top + style.leading)
            side, marks = size * design.mark_side, len(DIFFICULTIES) if label.rank else 0
            for mark in range(1, marks + 1):
                paint = BLACK if mark <= label.rank else design.empty_mark_grey
                ink.append(Rect(x, y - size * design.mark_top, side, side, paint))
                x += size * (design.mark_step + (design.after_marks if mark == marks else 0))
            ink.append(line_of(label.detail, x, y, style))
        reference = line_of(label.reference, -overhang, bottom, self._reference_type)
        if lines == 1 and label.detail:
            reference = reference._replace(x=width + overhang, align="right")
        elif lines == 1:  # at the far end it would seem to belong to the next grid's number
            reference = reference._replace(x=name.face.width(label.name, name.size) + size * design.close_space)
        return [*ink, reference]


def _width(text: str, style: Type) -> float:
    style.face.check(text)
    return style.face.width(text, style.size)


def _spread(room: float, size: float, count: int, widest_gap: float, share_before: float) -> tuple[float, float]:
    """Where the first of `count` things starts, and the step to the next."""
    gap = min(widest_gap, (room - size * count) / (count - 1)) if count > 1 else 0
    return (room - size * count - gap * (count - 1)) * share_before, size + gap
