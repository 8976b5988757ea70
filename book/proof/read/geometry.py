"""Places on a page, in points from its top left corner as it is displayed."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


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

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def gap_across(self, other: "Box") -> float:
        """The distance from side to side; negative where one lies over the other."""
        return max(self.left, other.left) - min(self.right, other.right)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def as_array(boxes: Iterable[Box]) -> NDArray[np.float64]:
    """A row for each."""
    return np.fromiter(chain.from_iterable(boxes), np.float64).reshape(-1, 4)


class Matrix(NamedTuple):
    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        p, q, r, s, _, _ = outer
        return Matrix(a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, *outer.point(e, f))

    def point(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    @property
    def scale(self) -> float:
        return float(abs(self.a * self.d - self.b * self.c) ** 0.5)
