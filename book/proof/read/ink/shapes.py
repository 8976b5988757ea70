"""All that a page paints, in order, and the strokes and fills among it."""

import ctypes
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, Indices, Matrix
from hitoribook.book.proof.read.ink.calls import Handle, returned, written

_TRUE = 0.05  # points by which a line may slope and still be level or upright


class Painted(NamedTuple):
    """A row for each object, with the contents of each form in the form's place."""

    handles: list[Handle]
    kinds: Indices
    matrices: Floats  # from its own space to the page as displayed

    def of_kind(self, kind: int) -> tuple[Indices, list[Handle], Floats]:
        """The order, the handle and the matrix of each."""
        orders = (self.kinds == kind).nonzero()[0]
        return orders, [self.handles[order] for order in orders.tolist()], self.matrices[orders]


def read_painted(page: pdfium.PdfPage) -> tuple[Painted, Box | None]:
    """All that is painted, and a box outside which it leaves no ink."""
    display, places = display_matrix(page), range(raw.FPDFPage_CountObjects(page.raw))
    objects = returned(raw.FPDFPage_GetObject, repeat(ctypes.cast(page.raw, Handle)), places, kind=Handle)
    handles, kinds, matrices = zip(*_runs(objects, display), strict=True)
    painted = Painted(list(chain.from_iterable(handles)), np.concatenate(kinds), np.concatenate(matrices))
    corners = written(raw.FPDFPageObj_GetBounds, objects, kind=ctypes.c_float, count=4).astype(float)
    xs, ys = display.points(corners[:, ::2], corners[:, 1::2])
    return painted, Box(float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max())) if objects else None


def display_matrix(page: pdfium.PdfPage) -> Matrix:
    left, bottom, right, top = page.get_bbox()
    return {
        0: Matrix(1, 0, 0, -1, -left, top),
        90: Matrix(0, 1, 1, 0, -bottom, -left),
        180: Matrix(-1, 0, 0, 1, right, -bottom),
        270: Matrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def tones_of(getter: Any, handles: Sequence[Handle]) -> Floats:
    """0 is paper and 1 is black."""
    red, green, blue, _ = written(getter, handles, kind=ctypes.c_uint, count=4).T
    tones: Floats = (1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255).round(3)
    return tones


def fill_tones(page: pdfium.PdfPage) -> Floats:
    """The tone of each painted object, by its `order`."""
    painted, _ = read_painted(page)
    return tones_of(raw.FPDFPageObj_GetFillColor, painted.handles)


def _runs(handles: list[Handle], outer: Matrix) -> Iterator[Painted]:
    kinds = np.array(returned(raw.FPDFPageObj_GetType, handles), np.intp)
    matrices = outer.after(written(raw.FPDFPageObj_GetMatrix, handles, kind=ctypes.c_float, count=6).astype(float))
    start = 0
    for form in (kinds == raw.FPDF_PAGEOBJ_FORM).nonzero()[0].tolist():
        yield Painted(handles[start:form], kinds[start:form], matrices[start:form])
        [count] = returned(raw.FPDFFormObj_CountObjects, [handles[form]])
        places = map(ctypes.c_ulong, range(count))
        inner = returned(raw.FPDFFormObj_GetObject, repeat(handles[form]), places, kind=Handle)
        yield from _runs(inner, Matrix(*matrices[form].tolist()))
        start = form + 1
    yield Painted(handles[start:], kinds[start:], matrices[start:])


@dataclass(frozen=True)
class Shapes:
    """The connected parts of a page's paths, with an entry in each array for each."""

    boxes: Boxes
    curved: Flags
    fills: Floats  # tones; no fill or no stroke is NaN, which fails every comparison
    strokes: Floats
    orders: Indices
    opaque: Flags
    line_widths: Floats
    ends: Floats  # rows of x and y for its first point, and then for its last
    straight: Floats  # the length of the level and upright lines between its curves
    edges: Boxes  # the level and upright parts of all those that are not curved
    owners: Indices  # for each edge, its shape
    slants: Floats  # rows like those of `ends`, for each straight line that slopes
    slant_owners: Indices

    def __len__(self) -> int:
        return len(self.orders)

    def where(self, chosen: Flags) -> "Shapes":
        paint = self.fills[chosen], self.strokes[chosen], self.orders[chosen], self.opaque[chosen]
        lines = self.line_widths[chosen], self.ends[:, chosen], self.straight[chosen]
        edges, slants, places = chosen[self.owners], chosen[self.slant_owners], chosen.cumsum() - 1
        of_edges = self.edges.where(edges), places[self.owners[edges]]
        of_slants = self.slants[:, slants], places[self.slant_owners[slants]]
        return Shapes(self.boxes.where(chosen), self.curved[chosen], *paint, *lines, *of_edges, *of_slants)

    @cached_property
    def edge_counts(self) -> Indices:
        return np.bincount(self.owners, minlength=len(self))

    @cached_property
    def rectangular(self) -> Flags:
        outlines = np.bincount(self.owners, self.edges.width + self.edges.height, len(self))
        flags: Flags = (self.edge_counts == 4) & (abs(outlines - 2 * (self.boxes.width + self.boxes.height)) < 0.1)
        return flags


def read_shapes(painted: Painted) -> Shapes:
    orders, handles, matrices = painted.of_kind(raw.FPDF_PAGEOBJ_PATH)
    filled, stroked = written(raw.FPDFPath_GetDrawMode, handles, kind=ctypes.c_int, count=2).T
    fills = np.where(filled, tones_of(raw.FPDFPageObj_GetFillColor, handles), np.nan)
    strokes = np.where(stroked, tones_of(raw.FPDFPageObj_GetStrokeColor, handles), np.nan)
    opaque = np.array(returned(raw.FPDFPageObj_HasTransparency, handles)) == 0
    a, b, c, d = matrices[:, :4].T
    widths = written(raw.FPDFPageObj_GetStrokeWidth, handles, kind=ctypes.c_float).ravel() * abs(a * d - b * c) ** 0.5

    xs, ys, kinds, paths, is_first = _points(handles, matrices)
    firsts, owners = is_first.nonzero()[0], is_first.cumsum() - 1
    lasts, paths = np.append(firsts, len(xs))[1:] - 1, paths[firsts]
    is_curve, is_closed = kinds == raw.FPDF_SEGMENT_BEZIERTO, filled[paths] != 0
    curves = is_curve.cumsum()
    after_curve = curves > (curves - is_curve)[firsts][owners]
    curved = after_curve[lasts]

    # A line leads to each point from the one before it, and to the first from the last, which closes a fill.
    before = np.arange(-1, len(xs) - 1)
    before[firsts] = np.where(is_closed, lasts, firsts)
    lines = Boxes.between(xs[before], ys[before], xs, ys)
    is_level, is_upright = lines.height < _TRUE, lines.width < _TRUE
    is_edge = (is_level != is_upright) & ~curved[owners]
    is_straight = (is_level | is_upright) & after_curve & (kinds == raw.FPDF_SEGMENT_LINETO)
    is_slant = ~(is_level | is_upright | is_curve)
    ends = np.where(is_closed, firsts, lasts)
    return Shapes(
        Boxes(np.array([xs, ys, xs, ys])).around_runs(firsts),
        curved,
        fills[paths],
        strokes[paths],
        orders[paths],
        opaque[paths],
        widths[paths],
        np.array([xs[firsts], ys[firsts], xs[ends], ys[ends]]),
        np.bincount(owners, np.maximum(lines.width, lines.height) * is_straight, len(firsts)).astype(float),
        lines.where(is_edge),
        owners[is_edge],
        np.array([xs[before], ys[before], xs, ys])[:, is_slant],
        owners[is_slant],
    )


def _points(handles: list[Handle], matrices: Floats) -> tuple[Floats, Floats, Indices, Indices, Flags]:
    """Each point's x and y, the kind of segment that leads to it, its path, and whether it starts a shape."""
    counts = [max(count, 0) for count in returned(raw.FPDFPath_CountSegments, handles)]
    each = chain.from_iterable(map(repeat, handles, counts)), chain.from_iterable(map(range, counts))
    segments = returned(raw.FPDFPath_GetPathSegment, *each, kind=Handle)
    kinds = np.array(returned(raw.FPDFPathSegment_GetType, segments), np.intp)
    x, y = written(raw.FPDFPathSegment_GetPoint, segments, kind=ctypes.c_float, count=2).astype(float).T
    paths = np.arange(len(handles)).repeat(counts)
    a, b, c, d, e, f = matrices.T[:, paths]
    is_first = kinds == raw.FPDF_SEGMENT_MOVETO
    is_first[:1] = True
    is_first[1:] |= paths[1:] != paths[:-1]
    kept = ~(is_first & np.append(is_first, True)[1:])  # not a point that leads nowhere
    return (a * x + c * y + e)[kept], (b * x + d * y + f)[kept], kinds[kept], paths[kept], is_first[kept]
