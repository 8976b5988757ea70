"""Finding the lines of a page, and which of them make up a grid."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress, pairwise
from math import inf, remainder
from operator import itemgetter

import numpy as np

from hitoribook.book.proof.read.geometry import Box, Boxes, Floats, Indices
from hitoribook.book.proof.read.ink import Shapes
from hitoribook.generator.model import MAX_SIDE, Cell

_REACH = 2.0  # points by which a line may stop short of a thick frame
_SHORTEST_LINE = 12.0
_MOST_CROSSINGS = 20_000_000  # a page with more is a drawing
_MOST_STRAYS = 2  # lines across a grid that are none of its own

Rules = Floats  # straight lines that run one way: a row each for where they lie, where they start and where they end


@dataclass(frozen=True)
class GridLines:
    xs: list[float]
    ys: list[float]

    @property
    def frame(self) -> Box:
        return Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    @property
    def size(self) -> tuple[int, int]:
        return len(self.ys) - 1, len(self.xs) - 1

    def rows_and_columns(self, xs: Floats, ys: Floats) -> tuple[Indices, Indices]:
        return np.array(self.ys).searchsorted(ys, "right") - 1, np.array(self.xs).searchsorted(xs, "right") - 1

    def cells_at(self, xs: Floats, ys: Floats) -> list[Cell]:
        return [(bisect(self.ys, y) - 1, bisect(self.xs, x) - 1) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]


def find_ruling(shapes: Shapes) -> tuple[Rules, Rules, list[GridLines]]:
    """The level lines, the upright ones, and the grids that they make, in reading order."""
    boxes, stroked = shapes.boxes, shapes.strokes > 0
    # Some programs draw a line as a thin bar, and some give a black cell no outline.
    solid = ~stroked & (shapes.fills > 0) & shapes.rectangular
    is_bar = solid & (np.minimum(boxes.width, boxes.height) < 3)
    outlined = stroked | (solid & ~is_bar & (shapes.fills > 0.9))
    found = [shapes.edges.where(outlined[shapes.owners]).sides, boxes.where(is_bar).sides, *_squared(shapes)]
    edges = Boxes(np.concatenate(found, axis=1))
    level, upright = np.array([edges.y, edges.left, edges.right]), np.array([edges.x, edges.top, edges.bottom])
    level, upright = _joined(level[:, edges.width > edges.height]), _joined(upright[:, edges.width < edges.height])
    return level, upright, sorted(_lattices(level, upright), key=lambda one: (round(one.ys[0] / 4), one.xs[0]))


def _lattices(level: Rules, upright: Rules) -> Iterator[GridLines]:
    """Level lines that all cross the same upright lines, evenly spaced both ways."""
    (ys, lefts, rights), (xs, tops, bottoms) = level[:, :, None], upright
    if min(len(xs), len(ys)) < 3 or len(xs) * len(ys) > _MOST_CROSSINGS:
        return
    crosses = (xs > lefts - _REACH) & (xs < rights + _REACH) & (tops < ys + _REACH) & (bottoms > ys - _REACH)
    crosses &= crosses.sum(axis=0) >= 3  # a stroke within a cell or two is no line of the grid
    crossings: dict[bytes, list[float]] = defaultdict(list)
    for y, crossed in zip(level[0].tolist(), crosses, strict=True):
        crossings[crossed.tobytes()].append(y)
    for flags, places in crossings.items():
        lattice = GridLines(_own_lines(compress(xs.tolist(), flags)), _own_lines(places))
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


def _squared(shapes: Shapes) -> list[Floats]:
    """A frame with rounded corners counts as the rectangle around it."""
    boxes, (x0, y0, x1, y1) = shapes.boxes, shapes.ends
    is_frame = shapes.curved & (shapes.strokes > 0) & (shapes.straight >= boxes.width + boxes.height)
    if not is_frame.any():
        return []
    left, top, right, bottom = boxes.where(is_frame & (np.hypot(x1 - x0, y1 - y0) <= _REACH)).sides
    level = [np.array([left, y, right, y]) for y in (top, bottom)]
    return level + [np.array([x, top, x, bottom]) for x in (left, right)]


def _joined(pieces: Rules) -> Rules:
    """Whole lines, for grids that are drawn a cell at a time."""
    in_order = pieces.T[np.lexsort(pieces[::-1])].tolist()
    places = [piece[0] for piece in in_order]
    whole: list[list[float]] = []
    first = 0
    while first < len(places):
        last, reached = bisect(places, places[first] + 0.4), -inf
        for piece in sorted(in_order[first:last], key=itemgetter(1)):
            if piece[1] >= reached + 0.5:
                whole.append(piece)
                reached = piece[2]
            elif piece[2] > reached:
                reached = whole[-1][2] = piece[2]
        first = last
    long = _without_echoes(sorted([rule for rule in whole if rule[2] - rule[1] >= _SHORTEST_LINE]))
    return np.array(long).reshape(-1, 3).T


def _without_echoes(rules: list[list[float]]) -> list[list[float]]:
    """The edge of a black cell may run just beside a line of the grid."""
    places, kept = [rule[0] for rule in rules], []
    for rule in rules:
        place, start, end = rule
        for _, first, last in rules[bisect(places, place - _REACH) : bisect(places, place + _REACH)]:
            if first < start + _REACH and last > end - _REACH and last - first > end - start + 2 * _REACH:
                break
        else:
            kept.append(rule)
    return kept
