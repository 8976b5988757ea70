"""All that a page paints, in order, with the contents of each form in the form's place."""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Box, Floats, Indices, Matrix
from hitoribook.book.proof.read.ink.calls import Handle, returned, written


class Painted(NamedTuple):
    """A row for each object."""

    handles: list[Handle]
    kinds: Indices
    matrices: Floats  # from its own space to the page as displayed

    def of_kind(self, kind: int) -> tuple[Indices, list[Handle], Floats]:
        """The order, the handle and the matrix of each."""
        orders = (self.kinds == kind).nonzero()[0]
        return orders, [self.handles[order] for order in orders.tolist()], self.matrices[orders]


def objects_on(page: pdfium.PdfPage) -> list[Handle]:
    places = range(raw.FPDFPage_CountObjects(page.raw))
    return returned(raw.FPDFPage_GetObject, repeat(ctypes.cast(page.raw, Handle)), places, kind=Handle)


def painted_by(objects: list[Handle], display: Matrix) -> Painted:
    first, *rest = runs = list(_runs(objects, display))
    if not rest:
        return first
    handles, kinds, matrices = zip(*runs, strict=True)
    return Painted(list(chain.from_iterable(handles)), np.concatenate(kinds), np.concatenate(matrices))


def bounds_of(objects: list[Handle], display: Matrix) -> Box:
    """No ink of theirs lies outside it."""
    corners = written(raw.FPDFPageObj_GetBounds, objects, kind=ctypes.c_float, count=4).astype(float)
    xs, ys = display.points(corners[:, ::2], corners[:, 1::2])
    return Box(float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max()))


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


def _runs(handles: list[Handle], outer: Matrix) -> Iterator[Painted]:
    kinds = np.array(returned(raw.FPDFPageObj_GetType, handles), np.intp)
    matrices = outer.after(written(raw.FPDFPageObj_GetMatrix, handles, kind=ctypes.c_float, count=6).astype(float))
    start = 0
    for form in (kinds == raw.FPDF_PAGEOBJ_FORM).nonzero()[0].tolist():
        yield Painted(handles[start:form], kinds[start:form], matrices[start:form])
        [count] = returned(raw.FPDFFormObj_CountObjects, [handles[form]])
        inner = returned(
            raw.FPDFFormObj_GetObject, repeat(handles[form]), map(ctypes.c_ulong, range(count)), kind=Handle
        )
        yield from _runs(inner, Matrix(*matrices[form].tolist()))
        start = form + 1
    yield Painted(handles[start:], kinds[start:], matrices[start:])
