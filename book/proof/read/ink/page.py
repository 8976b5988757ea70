"""One page's letters, strokes, fills and pictures. Whatever would not print is left out."""

import ctypes
import math
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, Indices, Matrix
from hitoribook.book.proof.read.ink.calls import written
from hitoribook.book.proof.read.ink.glyphs import MISSING, Glyphs, read_glyphs
from hitoribook.book.proof.read.ink.lettering import read_texts
from hitoribook.book.proof.read.ink.painted import Painted, bounds_of, display_matrix, objects_on, painted_by, tones_of
from hitoribook.book.proof.read.ink.pixels import Pixels
from hitoribook.book.proof.read.ink.shapes import Shapes, read_shapes

_SCALE = 1.5  # pixels to the point: the thinnest line that may be printed is wider than one
_MOST_PAIRS = 1_000_000  # of a mark and a cover, compared at one time


class PrintedPicture(NamedTuple):
    box: Box
    dpi: float


@dataclass(frozen=True)
class PageInk:
    width: float
    height: float
    pixels: Pixels
    extent: Box | None  # of all that shows
    glyphs: Glyphs
    shapes: Shapes
    pictures: list[PrintedPicture]

    def pixels_only(self) -> "PageInk":
        glyphs, shapes = (np.zeros(len(marks), bool) for marks in (self.glyphs, self.shapes))
        return replace(self, glyphs=self.glyphs.where(glyphs), shapes=self.shapes.where(shapes), pictures=[])


def read_ink(page: pdfium.PdfPage, scale: float = _SCALE) -> PageInk:
    objects, display = objects_on(page), display_matrix(page)
    pixels, painted = Pixels.of(page, scale), painted_by(objects, display)
    if extent := pixels.extent():  # pixels tell what shows, but reach a little too far
        extent = extent.within(bounds_of(objects, display))
    with closing(page.get_textpage()) as text_page:
        glyphs = read_glyphs(text_page, read_texts(painted), display)
    shapes = read_shapes(painted)
    covers = shapes.opaque & ~np.isnan(shapes.fills) & shapes.rectangular
    seen = pixels.show(glyphs.boxes, glyphs.tones == 0) | (glyphs.codes == ord(MISSING))
    if not (seen := seen & _uncovered(glyphs.boxes, glyphs.orders, shapes, covers)).all():
        glyphs = glyphs.where(seen)
    if (blanks := covers & (shapes.fills == 0)).any():
        shapes = shapes.where(_uncovered(shapes.boxes, shapes.orders, shapes, blanks))
    return PageInk(page.get_width(), page.get_height(), pixels, extent, glyphs, shapes, _pictures(painted))


def fill_tones(page: pdfium.PdfPage) -> Floats:
    """Of all that is painted, by its `order`."""
    return tones_of(raw.FPDFPageObj_GetFillColor, painted_by(objects_on(page), display_matrix(page)).handles)


def _uncovered(marks: Boxes, orders: Indices, shapes: Shapes, is_cover: Flags) -> Flags:
    """A PDF editor corrects by painting over, which leaves the old marks in the file."""
    clear, places = np.ones(len(marks), bool), is_cover.nonzero()[0]
    step = _MOST_PAIRS // max(len(marks), 1) + 1
    for start in range(0, len(places), step):
        some = places[start : start + step]
        left, top, right, bottom = shapes.boxes.where(some).grown(0.3).sides[:, :, None]
        under = (orders < shapes.orders[some, None]) & (marks.top >= top) & (marks.bottom <= bottom)
        if under.any():
            clear &= ~(under & (marks.left >= left) & (marks.right <= right)).any(axis=0)
    return clear


def _pictures(painted: Painted) -> list[PrintedPicture]:
    _, handles, matrices = painted.of_kind(raw.FPDF_PAGEOBJ_IMAGE)
    if not handles:
        return []
    sizes = written(raw.FPDFImageObj_GetImagePixelSize, handles, kind=ctypes.c_uint, count=2).tolist()
    return [
        _picture(across, down, Matrix(*matrix)) for (across, down), matrix in zip(sizes, matrices.tolist(), strict=True)
    ]


def _picture(across: int, down: int, matrix: Matrix) -> PrintedPicture:
    xs, ys = (axis.tolist() for axis in matrix.points(np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 0, 1])))
    sides = (across, math.hypot(matrix.a, matrix.b)), (down, math.hypot(matrix.c, matrix.d))
    return PrintedPicture(
        Box(min(xs), min(ys), max(xs), max(ys)), min(72 * dots / max(side, 1e-6) for dots, side in sides)
    )
