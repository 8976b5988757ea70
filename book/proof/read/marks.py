"""Reading the marks in a grid's cells: shading, dots, rings, frames, links and supposed marks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hitoribook.book.proof.read.geometry import Flags, Floats
from hitoribook.book.proof.read.ink import Pixels, Shapes
from hitoribook.book.proof.read.lattices import GridLines
from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Supposed

_SHADED = 0.25  # just below the grey of an answer key (30%)
_TINTED = 0.08
_FEWEST_STRIPES = 5
_TONE_STEPS = 50
_STEP_OF_GREY = np.rint((1 - np.arange(256) / 255) * _TONE_STEPS).astype(np.uint8)
_SPREAD = np.linspace(0.18, 0.82, 11)  # where a cell's ground is sampled, each way: inside a frame


class Marks(NamedTuple):
    shaded: tuple[Cell, ...]
    dotted: tuple[Cell, ...]
    picked: tuple[Cell, ...]  # framed
    ringed: tuple[Cell, ...]
    supposed: tuple[Supposed, ...]
    links: tuple[tuple[Cell, Cell], ...]
    shade: float  # the tone of the darkest cell


class _Drawn(NamedTuple):
    """The marks that are shapes. A cell stands here once for each."""

    dots: Sequence[Cell] = ()
    hollow_dots: Sequence[Cell] = ()
    rings: Sequence[Cell] = ()
    frames: Sequence[Cell] = ()
    stripes: Sequence[Cell] = ()
    links: Sequence[tuple[Cell, Cell]] = ()


def read_marks(lattice: GridLines, shapes: Shapes, pixels: Pixels, orders: Mapping[Cell, int]) -> Marks:
    """`orders` are the small numbers in the cells' corners."""
    grounds = _ground_tones(lattice, pixels)
    drawn = _drawn(lattice, shapes, pixels, grounds)
    striped = {
        cell for cell, count in Counter(drawn.stripes).items() if count >= _FEWEST_STRIPES and grounds[cell] < 0.9
    }
    shaded = _cells(grounds > _SHADED) - striped
    supposed = (Supposed(cell, cell in striped, orders.get(cell, 0)) for cell in striped.union(drawn.hollow_dots))
    return Marks(
        shaded=tuple(sorted(shaded)),
        dotted=tuple(sorted(set(drawn.dots).difference(drawn.hollow_dots))),
        picked=tuple(sorted(set(drawn.frames))),
        ringed=tuple(sorted(set(drawn.rings))),
        supposed=tuple(sorted(supposed, key=lambda mark: (mark.order, mark.cell))),
        links=tuple(sorted(set(drawn.links))),
        shade=round(float(grounds.max()), 1),
    )


def _cells(flags: Flags) -> set[Cell]:
    rows, cols = flags.nonzero()
    return set(zip(rows.tolist(), cols.tolist(), strict=True))


def _drawn(lattice: GridLines, shapes: Shapes, pixels: Pixels, grounds: Floats) -> _Drawn:
    frame, boxes = lattice.frame, shapes.boxes
    side = frame.width / lattice.size[1]
    xs, ys, widths, heights = boxes.x, boxes.y, boxes.width, boxes.height
    is_small = (np.maximum(widths, heights) <= side + 0.1) & (abs(widths - heights) <= 0.3 * side)
    near = (shapes.curved | (is_small & (shapes.strokes >= 0))) & frame.grown(side / 3).holds_each(xs, ys)
    if not near.any():
        return _Drawn()
    shapes, xs, ys, widths = shapes.where(near), xs[near], ys[near], widths[near]
    curved, strokes, hollow = shapes.curved, shapes.strokes, np.isnan(shapes.fills)
    x0, y0, x1, y1 = shapes.ends
    starts, ends = lattice.rows_and_columns(x0, y0), lattice.rows_and_columns(x1, y1)
    is_arc = curved & hollow & ((starts[0] != ends[0]) | (starts[1] != ends[1]))
    in_cell = ~is_arc & is_small[near] & frame.grown(-1).holds_each(xs, ys)
    rows, cols = lattice.rows_and_columns(xs, ys)
    ground = grounds[rows * in_cell, cols * in_cell]

    is_dot = in_cell & curved & (widths < 0.4 * side)
    is_stripe = in_cell & (strokes > 0) & ~curved & (shapes.edge_counts == 0)
    is_outline = in_cell & ~is_stripe & (abs(strokes - ground) > 0.15) & (widths > 0.4 * side)
    kinds = (
        is_dot & ~hollow & (abs(pixels.tones(xs, ys) - ground) > 0.15),
        is_dot & hollow,
        is_outline & curved,
        is_outline & ~curved & (widths < 0.95 * side),
        is_stripe & (pixels.tones(x0 + (x1 - x0) / 8, y0 + (y1 - y0) / 8) > _TINTED),  # or it is painted over
    )
    dots, hollow_dots, rings, frames, stripes = (lattice.cells_at(xs[kind], ys[kind]) for kind in kinds)
    x0, y0, x1, y1 = shapes.ends[:, is_arc & (strokes > 0)]
    links = list(zip(lattice.cells_at(x0, y0), lattice.cells_at(x1, y1), strict=True))
    return _Drawn(dots, hollow_dots, rings, frames, stripes, links)


def _ground_tones(lattice: GridLines, pixels: Pixels) -> Floats:
    """Each cell's commonest tone as rendered. A number, dot, ring and arc may cover half of it, but in many tones."""
    xs, ys = (
        lines[:-1] + (lines[1:] - lines[:-1]) * _SPREAD[:, None] for lines in map(np.array, (lattice.xs, lattice.ys))
    )
    (rows, cols), each_way = lattice.size, len(_SPREAD)
    greys = pixels.greys_at_crossings(xs.ravel(), ys.ravel()).reshape(each_way, rows, each_way, cols)
    samples = greys.transpose(0, 2, 1, 3).reshape(-1, rows * cols)  # a column for each cell
    steps = _STEP_OF_GREY[samples[0]]
    # Most cells are settled by more than half of their samples being just like the first.
    for cell in ((samples == samples[0]).sum(axis=0, dtype=np.uint8) <= len(samples) // 2).nonzero()[0].tolist():
        steps[cell] = np.bincount(_STEP_OF_GREY.take(samples[:, cell])).argmax()
    tones: Floats = steps.reshape(rows, cols) / _TONE_STEPS
    return tones
