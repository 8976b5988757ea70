"""Places on a page, in points from its top left corner as it is displayed."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def contains(self, other: "Box") -> bool:
        return self.holds(other.left, other.top) and self.holds(other.right, other.bottom)

    def holds_each(self, xs: Floats, ys: Floats) -> Flags:
        return (self.left <= xs) & (xs <= self.right) & (self.top <= ys) & (ys <= self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Box") -> "Box":
        left, top, right, bottom = other
        return Box(max(self.left, left), max(self.top, top), min(self.right, right), min(self.bottom, bottom))

    def gap_across(self, other: "Box") -> float:
        """The distance from side to side; negative where one lies over the other."""
        return max(self.left, other.left) - min(self.right, other.right)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Boxes:
    """Many boxes at once, with an array where a `Box` has a number."""

    def __init__(self, sides: Floats) -> None:
        """A row each for the lefts, tops, rights and bottoms."""
        self.sides = sides
        self.left: Floats = sides[0]
        self.top: Floats = sides[1]
        self.right: Floats = sides[2]
        self.bottom: Floats = sides[3]

    @classmethod
    def between(cls, x0: Floats, y0: Floats, x1: Floats, y1: Floats) -> "Boxes":
        return cls(np.array([np.minimum(x0, x1), np.minimum(y0, y1), np.maximum(x0, x1), np.maximum(y0, y1)]))

    def __len__(self) -> int:
        return len(self.left)

    def __iter__(self) -> Iterator[Box]:
        return map(tuple.__new__, repeat(Box), self.sides.T.tolist())  # twice as quick as calling Box

    @property
    def width(self) -> Floats:
        return self.right - self.left

    @property
    def height(self) -> Floats:
        return self.bottom - self.top

    @property
    def x(self) -> Floats:
        return (self.left + self.right) / 2

    @property
    def y(self) -> Floats:
        return (self.top + self.bottom) / 2

    def where(self, chosen: Flags | Indices) -> "Boxes":
        return Boxes(self.sides.compress(chosen, 1) if chosen.dtype == bool else self.sides.take(chosen, 1))

    def grown(self, by: float) -> "Boxes":
        return Boxes(self.sides + np.array([[-by], [-by], [by], [by]]))

    def centred_in(self, box: Box) -> Flags:
        return box.holds_each(self.x, self.y)

    def around(self) -> Box:
        return Box(*self.sides[:2].min(axis=1).tolist(), *self.sides[2:].max(axis=1).tolist())

    def around_runs(self, firsts: Indices) -> "Boxes":
        """A box around each run of boxes. `firsts` are the places at which the runs start."""
        least, most = np.minimum.reduceat(self.sides[:2], firsts, 1), np.maximum.reduceat(self.sides[2:], firsts, 1)
        return Boxes(np.concatenate((least, most)))


class Matrix(NamedTuple):
    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def after(self, inner: Floats) -> Floats:
        """Each row of six is a matrix that is applied before this one."""
        xs, ys, whole = inner[:, ::2], inner[:, 1::2], np.empty_like(inner)
        whole[:, ::2], whole[:, 1::2] = self.a * xs + self.c * ys, self.b * xs + self.d * ys
        whole[:, 4:] += self.e, self.f
        return whole

    def points(self, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
        a, b, c, d, e, f = self
        return a * xs + c * ys + e, b * xs + d * ys + f
