"""Reading the marks in a grid's cells: shading, dots, rings, frames, links and supposed marks."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.ink import Shape
from hitoribook.book.proof.read.pixels import Pixels
from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Supposed

_SHADED = 0.25  # between the grey that picks a cell out (20%) and that of a grey answer key (30%)
_TINTED = 0.08
_FEWEST_STRIPES = 5
_TONE_STEPS = 50


@dataclass(frozen=True)
class GridLines:
    xs: list[float]
    ys: list[float]

    @property
    def frame(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    def cell_at(self, x: float, y: float) -> Cell:
        return bisect(self.ys, y) - 1, bisect(self.xs, x) - 1


class Marks(NamedTuple):
    shaded: tuple[Cell, ...]
    dotted: tuple[Cell, ...]
    picked: tuple[Cell, ...]  # framed or tinted
    tinted: tuple[Cell, ...]
    ringed: tuple[Cell, ...]
    supposed: tuple[Supposed, ...]
    links: tuple[tuple[Cell, Cell], ...]
    shade: float  # the tone of the darkest cell


def read_marks(lattice: GridLines, shapes: list[Shape], pixels: Pixels, orders: Mapping[Cell, int]) -> Marks:
    """`orders` are the small numbers in the cells' corners."""
    grounds, side = _ground_tones(lattice, pixels), lattice.frame.width / (len(lattice.xs) - 1)
    inside, near = lattice.frame.grown(-1), lattice.frame.grown(side / 3)
    dotted, hollow, ringed, framed, stripes, links = set(), set(), set(), set(), Counter[Cell](), set()
    for shape in shapes:
        box = shape.box
        if not (shape.curved or shape.stroke is not None) or not near.holds(box.x, box.y):
            continue
        if shape.curved and shape.fill is None and len({lattice.cell_at(*end) for end in shape.ends}) > 1:
            if shape.stroke:
                links.add((lattice.cell_at(*shape.ends[0]), lattice.cell_at(*shape.ends[1])))
            continue
        if (
            not inside.holds(box.x, box.y)
            or max(box.width, box.height) > side + 0.1
            or abs(box.width - box.height) > 0.3 * side
        ):
            continue
        cell = lattice.cell_at(box.x, box.y)
        if shape.curved and box.width < 0.4 * side:
            if shape.fill is None:
                hollow.add(cell)
            elif abs(pixels.tone(box.x, box.y) - grounds[cell]) > 0.15:
                dotted.add(cell)
        elif shape.stroke and not shape.curved and not shape.edges:
            (x, y), (end_x, end_y) = shape.ends
            stripes[cell] += pixels.tone(x + (end_x - x) / 8, y + (end_y - y) / 8) > _TINTED  # or it is painted over
        elif shape.stroke is not None and abs(shape.stroke - grounds[cell]) > 0.15 and box.width > 0.4 * side:
            if shape.curved:
                ringed.add(cell)
            elif box.width < 0.95 * side:
                framed.add(cell)
    striped = {cell for cell, count in stripes.items() if count >= _FEWEST_STRIPES and grounds[cell] < 0.9}
    shaded = {(r, c) for r, c in np.argwhere(grounds > _SHADED).tolist()} - striped
    tinted = {(r, c) for r, c in np.argwhere(grounds > _TINTED).tolist()} - shaded - striped
    supposed = (Supposed(cell, cell in striped, orders.get(cell, 0)) for cell in striped | hollow)
    shaded_cells, dots, picked, tints, rings = (
        tuple(sorted(cells)) for cells in (shaded, dotted - hollow, tinted | framed, tinted, ringed)
    )
    in_order = tuple(sorted(supposed, key=lambda mark: (mark.order, mark.cell)))
    return Marks(
        shaded_cells, dots, picked, tints, rings, in_order, tuple(sorted(links)), round(float(grounds.max()), 1)
    )


def _ground_tones(lattice: GridLines, pixels: Pixels) -> "np.typing.NDArray[np.float64]":
    """Each cell's commonest tone as rendered. A number, dot, ring and arc may cover half of it, but in many tones."""
    spread = np.linspace(0.18, 0.82, 11)  # inside a frame
    xs, ys = (np.array(lines[:-1])[:, None] + np.diff(lines)[:, None] * spread for lines in (lattice.xs, lattice.ys))
    samples = pixels.tones(xs[None, :, None, :], ys[:, None, :, None]).reshape(len(ys) * len(xs), -1)
    steps = np.rint(samples * _TONE_STEPS).astype(np.intp)
    tallies = steps + (_TONE_STEPS + 1) * np.arange(len(steps))[:, None]  # a run of them for each cell
    counts = np.bincount(tallies.ravel(), minlength=(_TONE_STEPS + 1) * len(steps)).reshape(len(steps), -1)
    commonest: np.typing.NDArray[np.float64] = counts.argmax(axis=1).astype(np.float64)
    return commonest.reshape(len(ys), len(xs)) / _TONE_STEPS
