"""Finding the grids in a page's ink, by geometry alone, and reading their cells."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist, remainder
from statistics import median

import numpy as np

from hitoribook.book.proof.read.geometry import Box, around, as_array
from hitoribook.book.proof.read.ink import Glyph, PageInk, Shape
from hitoribook.book.proof.read.marks import GridLines, read_marks
from hitoribook.book.proof.read.pixels import Floats
from hitoribook.generator.model import MAX_SIDE, MIN_SIDE, Cell, Grid
from hitoribook.generator.sketch import Supposed, Window

_REACH = 2.0  # points by which a line may stop short of a thick frame
_SHORTEST_LINE = 12.0
_MOST_CROSSINGS = 20_000_000  # a page with more is a drawing
_MOST_STRAYS = 2  # lines across a grid that are none of its own

_Stroke = tuple[float, float, float]  # a straight line: where it lies, where it starts and where it ends


@dataclass(frozen=True, slots=True)
class PrintedGrid:
    """`Marks` explains the fields from `shaded` to `shade`."""

    frame: Box
    numbers: Grid  # 0 where a cell holds no readable number
    shaded: tuple[Cell, ...]
    dotted: tuple[Cell, ...]
    picked: tuple[Cell, ...]
    tinted: tuple[Cell, ...]
    ringed: tuple[Cell, ...]
    supposed: tuple[Supposed, ...]
    links: tuple[tuple[Cell, Cell], ...]
    shade: float
    counters: tuple[tuple[str, ...], ...] = ()  # the row of them above the frame and the column beside it
    struck: tuple[Cell, ...] = ()  # a line runs through the number
    is_bare: bool = False  # its cells hold no numbers, so any here are its puzzle's
    crop: Window | None = None  # the part that `frame` shows, if the other numbers come from another printing

    @property
    def window(self) -> Window:
        return self.crop or Window(range(self.size[0]), range(self.size[1]))

    @property
    def is_tinted_trial(self) -> bool:
        """As the first edition draws one: its marks look like proved ones, and a ring shows the supposition."""
        return bool(self.ringed and self.tinted)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.numbers), len(self.numbers[0])

    @property
    def unreadable(self) -> list[Cell]:
        return [(r, c) for r, row in enumerate(self.numbers) if 0 in row for c in range(len(row)) if not row[c]]

    def box_of(self, cells: Iterable[Cell]) -> Box:
        (rows, cols), (left, top, _, _) = self.window, self.frame
        across, down = self.frame.width / len(cols), self.frame.height / len(rows)
        places = [(r - rows.start, c - cols.start) for r, c in cells if self.window.holds((r, c))]
        boxes = [
            Box(left + c * across, top + r * down, left + (c + 1) * across, top + (r + 1) * down) for r, c in places
        ]
        return around(boxes or [self.frame])


def find_grids(ink: PageInk) -> tuple[list[PrintedGrid], list[Glyph]]:
    """The grids in reading order, and the glyphs that belong to none."""
    level, upright = _rules(ink.shapes)
    lattices = sorted(_lattices(level, upright), key=lambda lattice: (round(lattice.ys[0] / 4), lattice.xs[0]))
    if not lattices or not ink.glyphs:
        return [], ink.glyphs
    boxes = as_array([glyph.box for glyph in ink.glyphs])
    left, top, right, bottom = boxes.T
    xs, ys = (left + right) / 2, (top + bottom) / 2
    free = np.ones(len(ink.glyphs), dtype=bool)
    grids, bare = [], []
    for lattice in lattices:
        frame = lattice.frame
        inside = free & (xs > frame.left) & (xs < frame.right) & (ys > frame.top) & (ys < frame.bottom)
        glyphs, orders = _without_orders(lattice, [ink.glyphs[index] for index in np.flatnonzero(inside)])
        if not inside.any() and min(len(lattice.xs), len(lattice.ys)) > MIN_SIDE:
            zeros = ((0,) * (len(lattice.xs) - 1),) * (len(lattice.ys) - 1)
            bare.append(PrintedGrid(frame, zeros, *read_marks(lattice, ink.shapes, ink.pixels, {}), is_bare=True))
        elif numbers := _numbers(lattice, glyphs):
            marks = read_marks(lattice, ink.shapes, ink.pixels, orders)
            struck = _struck(lattice, boxes[inside], level, upright)
            grids.append((lattice, PrintedGrid(frame, numbers, *marks, struck=struck)))
            free &= ~inside
    rest = [ink.glyphs[index] for index in np.flatnonzero(free)]
    found = []
    for lattice, grid in grids:
        counters, taken = _counters(lattice, rest)
        found.append(replace(grid, counters=counters))
        rest = [glyph for glyph in rest if glyph.serial not in taken] if taken else rest
    return sorted([*found, *bare], key=lambda grid: (round(grid.frame.top / 4), grid.frame.left)), rest


def _lattices(level: list[_Stroke], upright: list[_Stroke]) -> Iterator[GridLines]:
    """Level lines that all cross the same upright lines, evenly spaced both ways."""
    if min(len(level), len(upright)) < 3 or len(level) * len(upright) > _MOST_CROSSINGS:
        return
    xs, tops, bottoms = np.array(upright).T
    ys, lefts, rights = np.array(level).T[:, :, None]
    crosses = (xs > lefts - _REACH) & (xs < rights + _REACH) & (tops < ys + _REACH) & (bottoms > ys - _REACH)
    crosses &= crosses.sum(axis=0) >= 3  # a stroke within a cell or two is no line of the grid
    crossings: dict[tuple[int, ...], list[float]] = defaultdict(list)
    for (y, _, _), crossed in zip(level, crosses, strict=True):
        crossings[tuple(np.flatnonzero(crossed).tolist())].append(y)
    for crossed_lines, places in crossings.items():
        lattice = GridLines(_own_lines(upright[index][0] for index in crossed_lines), _own_lines(places))
        if all(3 <= len(lines) <= MAX_SIDE + 1 for lines in (lattice.xs, lattice.ys)):
            steps = [after - before for lines in (lattice.xs, lattice.ys) for before, after in pairwise(lines)]
            if max(steps) < 1.3 * min(steps):
                yield lattice


def _own_lines(places: Iterable[float]) -> list[float]:
    """Without a stray line through a row, which would hide the whole grid."""
    lines = _distinct(places)
    if len(lines) < 5:
        return lines
    pitch = max(after - before for before, after in pairwise(lines))
    own = [line for line in lines if abs(remainder(line - lines[0], pitch)) < 0.15 * pitch]
    is_whole = len(own) == round((lines[-1] - lines[0]) / pitch) + 1 and own[-1] == lines[-1]
    return own if is_whole and len(lines) - len(own) <= _MOST_STRAYS else lines


def _distinct(places: Iterable[float]) -> list[float]:
    """A frame drawn just outside the outer lines is the same line."""
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > _REACH:
            kept.append(place)
    return kept


def _rules(shapes: list[Shape]) -> tuple[list[_Stroke], list[_Stroke]]:
    edges: list[Box] = []
    for shape in shapes:
        if shape.stroke:
            edges += _squared(shape) if shape.curved else shape.edges
        elif shape.fill and shape.is_rectangle:
            # Some programs draw a line as a thin bar, and some give a black cell no outline.
            is_bar = min(shape.box.width, shape.box.height) < 3
            edges += (shape.box,) if is_bar else shape.edges if shape.fill > 0.9 else ()
    level = [(edge.y, edge.left, edge.right) for edge in edges if edge.width > edge.height]
    upright = [(edge.x, edge.top, edge.bottom) for edge in edges if edge.width < edge.height]
    return _joined(level), _joined(upright)


def _squared(shape: Shape) -> list[Box]:
    """A frame with rounded corners counts as the rectangle around it."""
    left, top, right, bottom = box = shape.box
    if shape.straight < box.width + box.height or dist(*shape.ends) > _REACH:
        return []
    return [box._replace(bottom=top), box._replace(top=bottom), box._replace(right=left), box._replace(left=right)]


def _joined(pieces: list[_Stroke]) -> list[_Stroke]:
    """Whole lines, for grids that are drawn a cell at a time."""
    tracks: list[list[_Stroke]] = []
    for piece in sorted(pieces):
        if not tracks or piece[0] - tracks[-1][0][0] > 0.4:
            tracks.append([])
        tracks[-1].append(piece)
    whole: list[_Stroke] = []
    for track in tracks:
        first = len(whole)
        for place, start, end in sorted(track, key=lambda piece: piece[1]):
            if len(whole) > first and start < whole[-1][2] + 0.5:
                whole[-1] = (whole[-1][0], whole[-1][1], max(end, whole[-1][2]))
            else:
                whole.append((place, start, end))
    return _without_echoes(sorted(rule for rule in whole if rule[2] - rule[1] >= _SHORTEST_LINE))


def _without_echoes(rules: list[_Stroke]) -> list[_Stroke]:
    """The edge of a black cell may run just beside a line of the grid."""
    places = [place for place, _, _ in rules]
    return [
        (place, start, end)
        for place, start, end in rules
        if not any(
            first < start + _REACH and last > end - _REACH and last - first > end - start + 2 * _REACH
            for _, first, last in rules[bisect(places, place - _REACH) : bisect(places, place + _REACH)]
        )
    ]


def _without_orders(lattice: GridLines, glyphs: list[Glyph]) -> tuple[list[Glyph], dict[Cell, int]]:
    """Parts the numbers of the cells from the smaller ones that stand in the top of some."""
    orders: dict[Cell, str] = {}
    taken, usual = set(), median([glyph.style.size for glyph in glyphs] or [0])
    for glyph in sorted((glyph for glyph in glyphs if glyph.style.size < 0.9 * usual), key=lambda glyph: glyph.start):
        r, _ = cell = lattice.cell_at(glyph.box.x, glyph.box.y)
        if glyph.text.isdecimal() and glyph.box.y - lattice.ys[r] < 0.3 * (lattice.ys[r + 1] - lattice.ys[r]):
            orders[cell] = orders.get(cell, "") + glyph.text
            taken.add(glyph.serial)
    return [glyph for glyph in glyphs if glyph.serial not in taken], {
        cell: int(text[:9]) for cell, text in orders.items()
    }


def _numbers(lattice: GridLines, glyphs: list[Glyph]) -> Grid | None:
    """None for a table or an ornament, in which most cells hold no number."""
    texts = [[""] * (len(lattice.xs) - 1) for _ in lattice.ys[1:]]
    for glyph in sorted(glyphs, key=lambda glyph: glyph.start):
        r, c = lattice.cell_at(glyph.box.x, glyph.box.y)
        texts[r][c] += glyph.text
    numbers = tuple(tuple([int(text) if text.isdecimal() and len(text) < 9 else 0 for text in row]) for row in texts)
    return numbers if sum(row.count(0) for row in numbers) < 0.45 * len(numbers) * len(numbers[0]) else None


def _struck(lattice: GridLines, digits: Floats, level: list[_Stroke], upright: list[_Stroke]) -> tuple[Cell, ...]:
    """`digits` are boxes. The outline that picks a cell out is shorter than the cell, and may touch a wide number."""
    left, top, right, bottom = digits.T
    xs, ys, graze = (left + right) / 2, (top + bottom) / 2, (bottom - top) / 10
    crossed = np.zeros(len(digits), dtype=bool)
    for rules, low, high, middle in ((level, top, bottom, xs), (upright, left, right, ys)):
        places, starts, ends = np.array(rules).T[:, :, None]
        through = (places > low + graze) & (places < high - graze) & (starts < middle) & (middle < ends)
        crossed |= (through & (ends - starts > 0.95 * (lattice.xs[1] - lattice.xs[0]))).any(axis=0)
    return tuple(sorted({lattice.cell_at(x, y) for x, y in zip(xs[crossed], ys[crossed], strict=True)}))


def _counters(lattice: GridLines, glyphs: list[Glyph]) -> tuple[tuple[tuple[str, ...], ...], set[int]]:
    """The counters' texts, if the frame has counters, and the serials of their glyphs."""
    frame = lattice.frame
    above: list[list[Glyph]] = [[] for _ in lattice.xs[1:]]
    beside: list[list[Glyph]] = [[] for _ in lattice.ys[1:]]
    for glyph in glyphs:
        if glyph.text.isdecimal():
            box, size = glyph.box, glyph.style.size
            if frame.left < box.x < frame.right and 0 < frame.top - box.y < 1.4 * size:
                above[lattice.cell_at(box.x, box.y)[1]].append(glyph)
            elif frame.top < box.y < frame.bottom and 0 < frame.left - box.x < 1.9 * size:
                beside[lattice.cell_at(box.x, box.y)[0]].append(glyph)
    edges = []
    for edge in (above, beside):
        size = median([glyph.style.size for place in edge for glyph in place] or [0])
        edge = [sorted((g for g in place if g.style.size == size), key=lambda g: g.start) for place in edge]
        texts = tuple("".join(glyph.text for glyph in place) for place in edge)
        if (first := first_counter(texts)) is not None:
            edges.append((texts, first, {glyph.serial for place in edge for glyph in place}))
    # A label's figures may happen to count up, so counters that start part of the way along must be on both edges.
    edges = [edge for edge in edges if len(edges) == 2 or edge[1] == 1]
    return tuple(texts for texts, _, _ in edges), {serial for _, _, serials in edges for serial in serials}


def first_counter(texts: tuple[str, ...]) -> int | None:
    """The number from which most of them count up."""
    starts = Counter(int(text[:9]) - place for place, text in enumerate(texts) if text)
    return next((start for start, count in starts.most_common(1) if count > len(texts) / 2 and start > 0), None)
