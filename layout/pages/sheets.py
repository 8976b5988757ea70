"""Pages of labelled grids: how many go on a page, how large and where, and the chapters' headings among the answers."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.grid import GridLook, counters_size, draw_grid
from hitoribook.layout.ink import Group, Ink, Slab, hairline, line_of, stacked
from hitoribook.layout.ornament import face, star
from hitoribook.layout.pages.labels import GridLabel, LabelForm
from hitoribook.layout.style import BLACK, WHITE, Frame, Style
from hitoribook.layout.theme import SheetDesign
from hitoribook.layout.type.lines import least_width, set_lines

_MOST_ACROSS = 12  # no more are tried
_ABOVE_MIDDLE = 0.45  # the share of a page's spare height that goes above its puzzles
_LEAST_FOR_A_LOG = 0.93  # cells shrink to this share of their size to let the blanks in

_NO_HEADING = Slab(0, [])


class TimeLog(NamedTuple):
    """The blanks for date and time under or beside a puzzle."""

    names: Sequence[str]
    style: Style

    @property
    def height(self) -> float:
        return self.style.theme.log.above + self.style.caption.size

    def draw(self, width: float) -> list[Ink]:
        """The last of the blanks, and as many others as have room to be written in."""
        theme, kind = self.style.theme, self.style.caption
        space, gap = kind.size * theme.log.after_name, kind.size * theme.log.between
        for start in range(len(self.names)):
            names = self.names[start:]
            ends = [kind.face.width(name, kind.size) + space for name in names]
            blank = min(theme.log.blanks[1], (width - sum(ends) - gap * (len(names) - 1)) / len(names))
            if blank >= theme.log.blanks[0]:
                ink: list[Ink] = []
                x, y = 0.0, self.height - theme.rule_weight - kind.size * theme.log.descent
                for name, end in zip(names, ends, strict=True):
                    ink += [line_of(name, x, y, kind), hairline(x + end, y, blank, theme)]
                    x += end + blank + gap
                return ink
        return []

    def column(self, width: float) -> list[Ink]:
        """A line for each blank, with the last at a height of 0."""
        step, last = self.height + self.style.caption.size / 2, len(self.names) - 1
        lines = (self._replace(names=[name]).draw(width) for name in self.names)
        return [Group(0, (at - last) * step - self.height, ink) for at, ink in enumerate(lines)]


class Prize(TimeLog):
    """In a child's book, a smiling star to colour takes the place of the blanks."""

    @property
    def height(self) -> float:
        return 1.7 * super().height

    def draw(self, width: float) -> list[Ink]:
        radius, y = 0.5 * self.height, 0.59 * self.height
        outline = [star(radius, y, radius, 0.6), star(radius, y, 0.9 * radius, 0.6, WHITE)]
        ink: list[Ink] = [*outline, *face(radius, y, 0.8 * radius, WHITE, BLACK, is_asleep=False)]
        left, kind = 2.2 * radius, self.style.caption
        if least_width(self.names[0], kind) < width - left:  # or else the star speaks for itself
            words = stacked(set_lines(self.names[0], kind, width - left, x=left))
            ink.append(Group(0, y - words.height / 2, words.ink))
        return ink


class LabelledGrid(NamedTuple):
    position: Position
    label: GridLabel
    place: str | None = None  # its file and line, if it is the user's own
    room: tuple[int, int] = (0, 0)  # it takes at least that of such a grid, so that mixed sizes stand in columns

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.position.grid), len(self.position.grid[0])


class Arrangement(NamedTuple):
    across: int
    down: int
    cell: float
    label: LabelForm


class GridBatch(NamedTuple):
    """Grids that share a page or a row. Each has the room of a grid of `shape`."""

    grids: Sequence[LabelledGrid]
    shape: tuple[int, int]
    way: Arrangement


@dataclass(frozen=True)
class Sheet:
    """The rules for one kind of page, puzzles or answers."""

    frame: Frame
    design: SheetDesign
    look: GridLook
    labels: Sequence[LabelForm]  # the fullest first
    sizing_labels: Sequence[LabelForm]  # a page takes as many grids as it would with the best of these for a label
    log: TimeLog | None = None  # with each grid, where there is room
    counted_from: int = 0  # a grid with shorter sides gets no counters

    def arrange(self, rows: int, cols: int, count: int) -> Arrangement | None:
        """The way to set `count` grids on a page with the fullest label, and then the largest cells."""
        suitable = (one.shapes for one in self.labels if not one.counter or max(rows, cols) >= self.counted_from)
        return next(filter(None, (self._best(rows, cols, count, shapes) for shapes in suitable)), None)

    def capacity(self, rows: int, cols: int) -> int:
        """How many grids a page takes at a comfortable size; 0 if not even one fits."""
        counts = {count for label in self.sizing_labels for count in self._comfortable(rows, cols, label.shapes)}
        return next((count for count in sorted({1, *counts}, reverse=True) if self.arrange(rows, cols, count)), 0)

    def pages(self, grids: Sequence[LabelledGrid], per_page: int | None = None) -> Iterator[list[Ink]]:
        """Each page's ink, an item for each grid. Every grid must fit."""
        for page in self._batches(grids, per_page, lambda count, way: count):
            # It grows to fill an empty row, unless it has a day: a week's grids keep their sizes.
            if len(page.grids) <= (page.way.down - 1) * page.way.across and not page.grids[0].label.day:
                page = page._replace(way=self.arrange(*page.shape, len(page.grids)) or page.way)
            yield list(self._centred(page))

    def _centred(self, page: GridBatch) -> Iterator[Ink]:
        design, way, down = self.design, page.way, math.ceil(len(page.grids) / page.way.across)
        # The space under the running head and over the folio comes out of the cells, as far as they can give it.
        room = self.frame.height - 2 * design.below_head
        share = (room - design.gap * (down - 1)) / down
        rows, log = page.shape[0], self.log
        largest = (share - self._around_grid(way.label)[1]) / rows
        cell, below = max(design.cells.least, min(way.cell, largest)), 0.0
        if log and way.label.beside:
            log = log if rows * cell > 2 * log.height * len(log.names) else None  # clear of the references
        elif log and (smaller := largest - log.height / rows) >= max(design.cells.least, cell * _LEAST_FOR_A_LOG):
            cell, below = min(cell, smaller), log.height
        else:
            log = None
        height = self.row_height(page, cell) + below
        gap = design.gap + max(0, share - height) * down / (down + 1)
        gap = min(gap, design.gap * design.widest_gaps[1])
        top = (self.frame.height - down * height - (down - 1) * gap) * _ABOVE_MIDDLE
        for index in range(down):
            row = page._replace(grids=page.grids[index * way.across : (index + 1) * way.across])
            yield from self.draw_row(row, cell, top + index * (height + gap), log)

    def rows(self, grids: Sequence[LabelledGrid]) -> Iterator[GridBatch]:
        return self._batches(grids, None, lambda count, way: way.across)

    def row_height(self, row: GridBatch, cell: float) -> float:
        return row.shape[0] * cell + self._around_grid(row.way.label)[1]

    def draw_row(self, row: GridBatch, cell: float, top: float, log: TimeLog | None = None) -> list[Ink]:
        (grids, shape, way), design, weight = row, self.design, self.look.design.frame_weight
        form, (beside, above) = way.label, self._counters(way.label)
        width, extra = max(shape[1] * cell, form.width), self._around_grid(form)[0]
        left, step = _spread(self.frame.width, width + extra, way.across, design.gap * design.widest_gaps[0])
        ink: list[Ink] = []
        for index, grid in enumerate(grids):
            rows, cols = grid.shape
            own = cell if grid.shape == shape else min(design.cells.most, cell * min(shape[0] / rows, shape[1] / cols))
            used, bottom = max(cols * own, form.width) + weight, rows * own + weight / 2
            look = self.look._replace(counter=form.counter if max(rows, cols) >= self.counted_from else None)
            parts = form.draw(grid.label, used, -above, bottom)
            if log and form.beside:
                parts.append(Group(used + form.side[0], bottom, log.column(form.side[1])))
            elif log:
                parts.append(Group(0, bottom + form.foot, log.draw(cols * own + weight)))
            parts.append(draw_grid(weight / 2, 0, own, grid.position, look, grid.place))
            ink.append(
                Group(left + beside + index * step + (width + weight - used) / 2, top + form.height + above, parts)
            )
        return ink

    def _counters(self, label: LabelForm) -> tuple[float, float]:
        """The room that they take beside a grid, and above it."""
        return counters_size("00", label.counter, self.look.design) if label.counter else (0, 0)

    def _around_grid(self, label: LabelForm) -> tuple[float, float]:
        """The width and the height that a grid takes besides its cells."""
        weight, (beside, above) = self.look.design.frame_weight, self._counters(label)
        return weight + beside + sum(label.side), weight + above + label.height + label.foot

    def _batches(
        self, grids: Sequence[LabelledGrid], per_page: int | None, most: Callable[[int, Arrangement], int]
    ) -> Iterator[GridBatch]:
        """`most` gives the size of a batch, from a page's count and arrangement."""

        @cache
        def way_for(shape: tuple[int, int]) -> tuple[int, Arrangement | None]:
            count = per_page or self.capacity(*shape) or 1
            return count, self.arrange(*shape, count)

        start = 0
        while start < len(grids):
            shape, end = _around(grids[start].shape, grids[start].room), start + 1
            while end < len(grids):
                larger = _around(shape, grids[end].shape, grids[end].room)
                count, way = way_for(larger)
                if way is None or end - start >= most(count, way):
                    break
                shape, end = larger, end + 1
            way = way_for(shape)[1]
            assert way
            yield GridBatch(grids[start:end], shape, way)
            start = end

    def _comfortable(self, rows: int, cols: int, labels: Sequence[LabelForm]) -> Iterator[int]:
        """The counts that fill a page with cells of the usual size."""
        if alone := self._best(rows, cols, 1, labels):
            for count in range(2, self.design.most_per_page + 1):
                way = self._best(rows, cols, count, labels)
                if way and way.cell >= min(self.design.cells.usual, alone.cell) and way.across * way.down == count:
                    yield count

    def _best(self, rows: int, cols: int, count: int, labels: Sequence[LabelForm]) -> Arrangement | None:
        """With wider gaps, if its cells would still be of the usual size or more."""
        design = self.design
        options = (
            self._arranged(rows, cols, across, math.ceil(count / across), design.gap, labels)
            for across in range(1, min(count, _MOST_ACROSS) + 1)
        )
        if not (way := max(filter(None, options), key=lambda way: (way.cell, -way.across * way.down), default=None)):
            return None
        airy = self._arranged(rows, cols, way.across, way.down, design.gap * design.airy_gap, labels)
        return airy if airy and airy.cell >= design.cells.usual and airy.label == way.label else way

    def _arranged(
        self, rows: int, cols: int, across: int, down: int, gap: float, labels: Sequence[LabelForm]
    ) -> Arrangement | None:
        """The label keeps to the grid's width if it can. Notes go beside grids that stand one above another."""
        cells, weight, ways = self.design.cells, self.look.design.frame_weight, []
        for label in labels:
            if (label.beside and across > 1) or (label.is_lone and across * down > 1):
                continue
            wider, taller = self._around_grid(label)
            width = (self.frame.width - gap * (across - 1)) / across - wider
            if across == 1 and wider == weight and width < cols * cells.least <= self.frame.grid_room - weight:
                width = cols * cells.least
            cell = min(cells.most, width / cols, ((self.frame.height - gap * (down - 1)) / down - taller) / rows)
            if cell >= cells.least - 1e-9 and label.width <= width:
                ways.append(Arrangement(across, down, cell, label))

        def merit(way: Arrangement) -> tuple[bool, float, bool]:
            return way.label.width <= cols * way.cell, way.cell, way.label.beside == (down > 1)

        return max(ways, key=merit, default=None)


def _around(*shapes: tuple[int, int]) -> tuple[int, int]:
    return max(rows for rows, _ in shapes), max(cols for _, cols in shapes)


def _spread(room: float, size: float, count: int, widest_gap: float) -> tuple[float, float]:
    """Where the first of `count` centred things starts, and the step to the next."""
    gap = min(widest_gap, (room - size * count) / (count - 1)) if count > 1 else 0
    return (room - size * count - gap * (count - 1)) / 2, size + gap


class _GridRow(NamedTuple):
    batch: GridBatch
    heading: Slab


def headed_pages(chapters: Sequence[tuple[str, Sequence[LabelledGrid]]], sheet: Sheet, style: Style) -> list[list[Ink]]:
    """Each page's ink, an item for each grid. If some grid leaves no room for its heading, none has one."""
    pages: list[list[_GridRow]] = [[]]
    for title, grids in chapters:
        for index, batch in enumerate(sheet.rows(grids)):
            row = _GridRow(batch, _heading(title, sheet.frame.width, style) if title and not index else _NO_HEADING)
            if title and _spare([row], sheet) < 0:
                return headed_pages([("", [grid for _, some in chapters for grid in some])], sheet, style)
            longer = [*pages[-1], row]
            if _spare(longer, sheet) < 0 or sum(len(one.batch.grids) for one in longer) > sheet.design.most_per_page:
                pages.append([])
            pages[-1].append(row)
    return [list(_page(rows, sheet)) for rows in pages]


def _heading(title: str, width: float, style: Style) -> Slab:
    theme, kind = style.theme, style.heading
    text = stacked(set_lines(title, kind, width))
    rule = hairline(0, text.height, width, theme)
    return Slab(text.height + kind.size * theme.labels.below_chapter, [*text.ink, rule])


def _spare(rows: Sequence[_GridRow], sheet: Sheet) -> float:
    """The height that is left if the cells and the gaps are at their least."""
    used = sum(row.heading.height + sheet.row_height(row.batch, sheet.design.cells.least) for row in rows)
    return sheet.frame.height - used - sheet.design.gap * (len(rows) - 1) + 1e-6


def _page(rows: Sequence[_GridRow], sheet: Sheet) -> Iterator[Ink]:
    """A heading's room comes out of the gaps, and then out of the cells."""
    design, spare, least = sheet.design, _spare(rows, sheet), sheet.design.cells.least
    wanted = sum(row.batch.shape[0] * (row.batch.way.cell - least) for row in rows)
    share = spare / wanted if wanted > spare else 1
    gap = min(design.gap * design.widest_gaps[1], design.gap + (spare - share * wanted) / max(1, len(rows) - 1))
    y = 0.0
    for batch, heading in rows:
        cell = least + share * (batch.way.cell - least)
        first, *others = sheet.draw_row(batch, cell, y + heading.height)
        yield Group(0, 0, [Group(0, y, heading.ink), first]) if heading.ink else first
        yield from others
        y += heading.height + sheet.row_height(batch, cell) + gap
