"""Finding the grids in a page's ink, by geometry alone, and reading the numbers and marks in their cells."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, around
from hitoribook.book.proof.read.ink import Glyphs, PageInk, Pixels
from hitoribook.book.proof.read.ink.shapes import Shapes
from hitoribook.book.proof.read.lattices import GridLines, Rules, find_ruling
from hitoribook.generator.model import MIN_SIDE, Cell, Grid
from hitoribook.generator.sketch import Supposed, Window

_MOST_DIGITS = 8

_SHADED = 0.25  # just below the grey of an answer key (30%)
_TINTED, _PALE = 0.08, 0.75
_FEWEST_STRIPES = 5
_TONE_STEPS = 50
_STEP_OF_GREY = np.rint((1 - np.arange(256) / 255) * _TONE_STEPS).astype(np.uint8)
_SPREAD = np.linspace(0.18, 0.82, 11)  # where a cell's ground is sampled, each way: inside a frame


@dataclass(frozen=True, slots=True)
class PrintedGrid:
    frame: Box
    numbers: Grid  # 0 where a cell holds no readable number
    shaded: tuple[Cell, ...] = ()
    dotted: tuple[Cell, ...] = ()
    picked: tuple[Cell, ...] = ()  # framed
    ringed: tuple[Cell, ...] = ()
    supposed: tuple[Supposed, ...] = ()
    shade: float = 0  # the tone of the darkest cell
    counters: tuple[tuple[str, ...], ...] = ()  # the row of them above the frame and the column beside it
    struck: tuple[Cell, ...] = ()  # a line runs through the number
    is_bare: bool = False  # its cells hold no numbers, so any here are its puzzle's
    is_pale: bool = False  # its numbers are grey, as in an ornament
    crop: Window | None = None  # the part that `frame` shows, if the other numbers come from another printing

    @property
    def window(self) -> Window:
        return self.crop or Window(range(self.size[0]), range(self.size[1]))

    @property
    def size(self) -> tuple[int, int]:
        return len(self.numbers), len(self.numbers[0])

    @property
    def scale(self) -> tuple[int, ...]:
        """Grids with the same are printed alike."""
        return *self.size, round(self.frame.width)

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


def find_grids(ink: PageInk) -> tuple[list[PrintedGrid], Glyphs]:
    """The grids in reading order, and the glyphs that belong to none."""
    level, upright, lattices = find_ruling(ink.shapes)
    if not lattices or not ink.glyphs:
        return [], ink.glyphs
    xs, ys = ink.glyphs.boxes.x, ink.glyphs.boxes.y
    free = np.ones(len(ink.glyphs), dtype=bool)
    grids = []
    for lattice in lattices:
        frame, (rows, cols) = lattice.frame, lattice.size
        inside = free & (xs > frame.left) & (xs < frame.right) & (ys > frame.top) & (ys < frame.bottom)
        within = ink.glyphs.where(inside)
        glyphs, orders = _without_orders(lattice, within)
        if not within and min(rows, cols) >= MIN_SIDE:
            grids.append((lattice, PrintedGrid(frame, ((0,) * cols,) * rows, is_bare=True), orders))
        elif numbers := _numbers(lattice, glyphs):
            struck = _struck(lattice, within, level, upright, ink.shapes)
            is_pale = bool(0 < within.tones.max() < _PALE)
            grids.append((lattice, PrintedGrid(frame, numbers, struck=struck, is_pale=is_pale), orders))
            free &= ~inside
    rest, found = ink.glyphs.where(free), []
    for lattice, grid, orders in grids:
        counters, taken = ((), []) if grid.is_bare else _counters(lattice, rest)
        found.append(_with_marks(replace(grid, counters=counters), lattice, ink, orders))
        rest = rest.where(~np.isin(rest.serials, taken)) if taken else rest
    return found, rest


def _without_orders(lattice: GridLines, glyphs: Glyphs) -> tuple[Glyphs, dict[Cell, int]]:
    """Parts the numbers of the cells from the smaller ones that stand in the top of some."""
    is_order = glyphs.sizes < 0.9 * median(glyphs.sizes.tolist() or [0])
    if not is_order.any():
        return glyphs, {}
    ys, lines = glyphs.boxes.y, np.array(lattice.ys)
    rows, _ = lattice.rows_and_columns(glyphs.boxes.x, ys)
    is_order &= (glyphs.digits >= 0) & (ys - lines[rows] < 0.3 * (lines[rows + 1] - lines[rows]))
    orders = _texts_by_cell(lattice, glyphs.where(is_order))
    return glyphs.where(~is_order), {cell: int(text[:9]) for cell, text in orders.items()}


def _texts_by_cell(lattice: GridLines, glyphs: Glyphs) -> dict[Cell, str]:
    texts: dict[Cell, str] = defaultdict(str)
    cells = lattice.cells_at(glyphs.boxes.x, glyphs.boxes.y)
    for _, cell, letter in sorted(zip(glyphs.starts.tolist(), cells, glyphs.text, strict=True)):
        texts[cell] += letter
    return texts


def _numbers(lattice: GridLines, glyphs: Glyphs) -> Grid | None:
    """None for a table or an ornament, in which most cells hold no number."""
    (rows, cols), (row_of, col_of) = lattice.size, lattice.rows_and_columns(glyphs.boxes.x, glyphs.boxes.y)
    cells = row_of * cols + col_of
    in_order = np.lexsort((glyphs.starts, cells))
    cells, digits = cells[in_order], glyphs.digits[in_order]
    digits_after = cells.searchsorted(cells, "right") - np.arange(1, len(cells) + 1)
    numbers = np.bincount(cells, digits * 10 ** (digits_after % _MOST_DIGITS), rows * cols).astype(int)
    numbers[cells[(digits < 0) | (digits_after >= _MOST_DIGITS)]] = 0
    if numbers.size - np.count_nonzero(numbers) >= 0.45 * rows * cols:
        return None
    return tuple(map(tuple, numbers.reshape(rows, cols).tolist()))


def _struck(lattice: GridLines, glyphs: Glyphs, level: Rules, upright: Rules, shapes: Shapes) -> tuple[Cell, ...]:
    """The outline that picks a cell out is shorter than the cell, and may touch a wide number."""
    digits = glyphs.boxes
    xs, ys, graze = digits.x, digits.y, digits.height / 10
    crossed = _slashed(lattice, glyphs, shapes)
    for rules, low, high, middle in ((level, digits.top, digits.bottom, xs), (upright, digits.left, digits.right, ys)):
        low, high = low + graze, high - graze
        if (rules[0].searchsorted(low, "right") < rules[0].searchsorted(high)).any():
            places, starts, ends = rules[:, :, None]
            through = (places > low) & (places < high) & (starts < middle) & (middle < ends)
            crossed |= (through & (ends - starts > 0.95 * (lattice.xs[1] - lattice.xs[0]))).any(axis=0)
    return tuple(sorted(set(lattice.cells_at(xs[crossed], ys[crossed]))))


def _slashed(lattice: GridLines, glyphs: Glyphs, shapes: Shapes) -> Flags:
    """By a sloping line. One that lies under the number and within its cell is a stripe, which is cleared for it."""
    lines = Boxes.between(*shapes.slants)
    near = (lines.top < lattice.frame.bottom) & (lines.bottom > lattice.frame.top)
    (x0, y0, x1, y1), owners = shapes.slants[:, near, None], shapes.slant_owners[near, None]
    digits, across, down = glyphs.boxes, x1 - x0, y1 - y0
    nearest = (((digits.x - x0) * across + (digits.y - y0) * down) / (across**2 + down**2)).clip(0, 1)
    hits = abs(x0 + nearest * across - digits.x) < 0.4 * digits.width
    hits &= abs(y0 + nearest * down - digits.y) < 0.4 * digits.height
    is_long = (np.hypot(across, down) > 1.5 * (lattice.xs[1] - lattice.xs[0])) & (shapes.strokes[owners] > 0)
    slashed: Flags = (hits & (is_long | (shapes.orders[owners] > glyphs.orders))).any(axis=0)
    return slashed


def _counters(lattice: GridLines, glyphs: Glyphs) -> tuple[tuple[tuple[str, ...], ...], list[int]]:
    """The counters' texts, if the frame has counters, and the serials of their glyphs."""
    (left, top, right, bottom), (rows, cols) = lattice.frame, lattice.size
    xs, ys, sizes, is_digit = glyphs.boxes.x, glyphs.boxes.y, glyphs.sizes, glyphs.digits >= 0
    is_above = (left < xs) & (xs < right) & (ys < top) & (top - ys < 1.4 * sizes)
    # The figures of a label such as "Day 12, 5x5" may count up too, but they have letters in their line.
    in_line = abs(ys[is_above & ~is_digit, None] - ys[is_above]) < sizes[is_above] / 2
    is_above[is_above] = is_digit[is_above] & ~in_line.any(axis=0)
    is_beside = is_digit & (top < ys) & (ys < bottom) & (xs < left) & (left - xs < 1.9 * sizes)
    edges = []
    for near, cells in (is_above, [(-1, c) for c in range(cols)]), (is_beside, [(r, -1) for r in range(rows)]):
        if np.count_nonzero(near) > len(cells) / 2:
            edge = glyphs.where(near & (sizes == median(sizes[near].tolist())))
            said = _texts_by_cell(lattice, edge)
            if first := first_counter(texts := tuple(said[cell] for cell in cells)):
                edges.append((texts, first, edge.serials.tolist()))
    # Counters that start part of the way along must be on both edges.
    edges = [one for one in edges if len(edges) == 2 or one[1] == 1]
    return tuple(texts for texts, _, _ in edges), [serial for _, _, serials in edges for serial in serials]


def first_counter(texts: tuple[str, ...]) -> int | None:
    """The number from which most of the counters count up."""
    starts = Counter(int(text[:9]) - place for place, text in enumerate(texts) if text)
    return next((start for start, count in starts.most_common(1) if count > len(texts) / 2 and start > 0), None)


def _with_marks(grid: PrintedGrid, lattice: GridLines, ink: PageInk, orders: Mapping[Cell, int]) -> PrintedGrid:
    """`orders` are the small numbers in the cells' corners."""
    shapes, pixels, grounds = ink.shapes, ink.pixels, _ground_tones(lattice, ink.pixels)
    dark = [(r, c) for r, c in np.argwhere(grounds > _SHADED).tolist()]
    grid = replace(grid, shaded=tuple(dark), shade=round(float(grounds.max()), 1))
    frame, boxes = lattice.frame, shapes.boxes
    side = frame.width / lattice.size[1]
    xs, ys, widths, heights = boxes.x, boxes.y, boxes.width, boxes.height
    is_small = (np.maximum(widths, heights) <= side + 0.1) & (abs(widths - heights) <= 0.3 * side)
    near = is_small & (shapes.curved | (shapes.strokes >= 0)) & frame.grown(-1).holds_each(xs, ys)
    if not near.any():
        return grid
    shapes, xs, ys, widths = shapes.where(near), xs[near], ys[near], widths[near]
    curved, strokes, hollow = shapes.curved, shapes.strokes, np.isnan(shapes.fills)
    x0, y0, x1, y1 = shapes.ends
    ground = grounds[lattice.rows_and_columns(xs, ys)]

    is_dot = curved & (widths < 0.4 * side)
    is_stripe = (strokes > 0) & ~curved & (shapes.edge_counts == 0)
    is_outline = ~is_stripe & (abs(strokes - ground) > 0.15) & (widths > 0.4 * side)
    kinds = (
        is_dot & ~hollow & (abs(pixels.tones(xs, ys) - ground) > 0.15),
        is_dot & hollow,
        is_outline & curved,
        is_outline & ~curved & (widths < 0.95 * side),
        is_stripe & (pixels.tones(x0 + (x1 - x0) / 8, y0 + (y1 - y0) / 8) > _TINTED),  # or it is painted over
    )
    dots, hollow_dots, rings, frames, stripes = (lattice.cells_at(xs[kind], ys[kind]) for kind in kinds)
    striped = {cell for cell, count in Counter(stripes).items() if count >= _FEWEST_STRIPES and grounds[cell] < 0.9}
    supposed = (Supposed(cell, cell in striped, orders.get(cell, 0)) for cell in striped.union(hollow_dots))
    return replace(
        grid,
        shaded=tuple(cell for cell in dark if cell not in striped),
        dotted=tuple(sorted(set(dots).difference(hollow_dots))),
        picked=tuple(sorted(set(frames))),
        ringed=tuple(sorted(set(rings))),
        supposed=tuple(sorted(supposed, key=lambda mark: (mark.order, mark.cell))),
    )


def _ground_tones(lattice: GridLines, pixels: Pixels) -> Floats:
    """Each cell's commonest tone as rendered. A number, dot and ring may cover half of it, but in many tones."""
    xs, ys = (lines[:-1] + np.diff(lines) * _SPREAD[:, None] for lines in (lattice.xs, lattice.ys))
    (rows, cols), each_way = lattice.size, len(_SPREAD)
    greys = pixels.greys_at_crossings(xs.ravel(), ys.ravel()).reshape(each_way, rows, each_way, cols)
    samples = greys.transpose(0, 2, 1, 3).reshape(-1, rows * cols)  # a column for each cell
    steps = _STEP_OF_GREY[samples[0]]
    # Most cells are settled by more than half of their samples being just like the first.
    for cell in ((samples == samples[0]).sum(axis=0, dtype=np.uint8) <= len(samples) // 2).nonzero()[0].tolist():
        steps[cell] = np.bincount(_STEP_OF_GREY.take(samples[:, cell])).argmax()
    tones: Floats = steps.reshape(rows, cols) / _TONE_STEPS
    return tones
