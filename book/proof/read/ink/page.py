"""One page's letters, strokes, fills and pictures, and its pixels, by which whatever would not print is left out."""

import ctypes
import math
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, Indices, Matrix
from hitoribook.book.proof.read.ink.calls import written
from hitoribook.book.proof.read.ink.glyphs import MISSING, Glyphs, read_glyphs
from hitoribook.book.proof.read.ink.shapes import Painted, Shapes, display_matrix, read_painted, read_shapes

_MOST_PIXELS = 5000  # a side; a poster is measured more coarsely
_PAPER = 250  # this light or lighter is no ink
_CONTRAST = 16
_STEPS = np.linspace(0, 1, 8)[:, None]

_SCALE = 1.5  # pixels to the point: the thinnest line that may be printed is wider than one
_MOST_PAIRS = 1_000_000  # of a mark and a cover, compared at one time


@dataclass(frozen=True)
class Pixels:
    grey: NDArray[np.uint8]
    scale: float  # pixels to the point

    @classmethod
    def of(cls, page: pdfium.PdfPage, scale: float, as_printed: bool = False) -> "Pixels":
        scale = min(scale, _MOST_PIXELS / max(page.get_size()))
        width, height = (math.ceil(side * scale) for side in page.get_size())
        grey = np.full((height, width), 255, np.uint8)
        if not (bitmap := raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_Gray, grey.ctypes.data, width)):
            raise pdfium.PdfiumError("a page has no size")
        # Without a matrix, pdfium would stretch the page to fill the last row and column of pixels.
        matrix, whole = raw.FS_MATRIX(scale, 0, 0, scale, 0, 0), raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(
            bitmap, page.raw, matrix, whole, raw.FPDF_GRAYSCALE | raw.FPDF_PRINTING * as_printed
        )
        raw.FPDFBitmap_Destroy(bitmap)
        return cls(grey, scale)

    def extent(self) -> Box | None:
        """The box around all ink, or None for a blank page."""
        rows = np.flatnonzero(self.grey.min(axis=1) < _PAPER)
        if not rows.size:
            return None
        cols = np.flatnonzero(self.grey[rows[0] : rows[-1] + 1].min(axis=0) < _PAPER)
        return Box(*(float(edge) / self.scale for edge in (cols[0], rows[0], cols[-1] + 1, rows[-1] + 1)))

    def tones(self, xs: Floats, ys: Floats) -> Floats:
        """From 0 for paper to 1 for black."""
        tones: Floats = 1 - self._greys(xs, ys) / 255
        return tones

    def greys_at_crossings(self, xs: Floats, ys: Floats) -> NDArray[np.uint8]:
        """A row for each of `ys`."""
        return self.grey.take(self._places(ys, 0), axis=0).take(self._places(xs, 1), axis=1)

    def within(self, box: Box) -> NDArray[np.uint8]:
        left, top, right, bottom = (max(0, int(edge * self.scale)) for edge in box)
        return self.grey[top : bottom + 1, left : right + 1]

    def is_plain(self, box: Box) -> bool:
        patch = self.within(box)
        return not patch.size or int(patch.max()) - int(patch.min()) < _CONTRAST

    def show(self, boxes: Boxes, is_white: Flags) -> Flags:
        """Whether a letter stands out in each. A white one needs ink around it, and not just a speck nearby."""
        grown = boxes.grown(1 / self.scale)
        # A few samples along the diagonal settle nearly every letter; the rest are looked at whole.
        samples = self._greys(grown.left + grown.width * _STEPS, grown.top + grown.height * _STEPS)
        seen: Flags = samples.max(axis=0) - samples.min(axis=0) >= _CONTRAST
        seen |= ~is_white & (boxes.width * self.scale < 1 / 2)  # the l of a thin font may fall between two pixels
        if not seen.all():
            seen[~seen] = [not self.is_plain(box) for box in grown.where(~seen)]
        if (doubtful := seen & is_white & (np.maximum(samples[0], samples[-1]) >= _PAPER)).any():
            seen[doubtful] = [self._is_ringed_with_ink(box) for box in grown.where(doubtful)]
        return seen

    def _is_ringed_with_ink(self, box: Box) -> bool:
        patch = self.within(box)
        ring = np.concatenate([side.ravel() for side in (patch[:1], patch[-1:], patch[:, :1], patch[:, -1:])])
        return bool(3 * np.count_nonzero(ring < _PAPER) > ring.size)

    def _greys(self, xs: Floats, ys: Floats) -> NDArray[np.uint8]:
        places: Indices = self._places(ys, 0) * self.grey.shape[1] + self._places(xs, 1)
        return self.grey.take(places)

    def _places(self, points: Floats, axis: int) -> Indices:
        places: Floats = np.minimum(np.maximum(points * self.scale, 0), self.grey.shape[axis] - 1)
        return places.astype(np.intp)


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
    painted, bounds = read_painted(page)
    pixels = Pixels.of(page, scale)
    if (extent := pixels.extent()) and bounds:  # pixels tell what shows, but reach a little too far
        extent = extent.within(bounds)
    with closing(page.get_textpage()) as text_page:
        glyphs = read_glyphs(text_page, painted, display_matrix(page))
    shapes = read_shapes(painted)
    covers = shapes.opaque & ~np.isnan(shapes.fills) & shapes.rectangular
    seen = pixels.show(glyphs.boxes, glyphs.tones == 0) | (glyphs.codes == ord(MISSING))
    if not (seen := seen & _uncovered(glyphs.boxes, glyphs.orders, shapes, covers)).all():
        glyphs = glyphs.where(seen)
    if (blanks := covers & (shapes.fills == 0)).any():
        shapes = shapes.where(_uncovered(shapes.boxes, shapes.orders, shapes, blanks))
    return PageInk(page.get_width(), page.get_height(), pixels, extent, glyphs, shapes, _pictures(painted))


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
    sizes = written(raw.FPDFImageObj_GetImagePixelSize, handles, kind=ctypes.c_uint, count=2).tolist()
    return [_picture(size, Matrix(*matrix)) for size, matrix in zip(sizes, matrices.tolist(), strict=True)]


def _picture(size: list[int], matrix: Matrix) -> PrintedPicture:
    xs, ys = (axis.tolist() for axis in matrix.points(np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 0, 1])))
    lengths = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    dpi = min(72 * dots / max(length, 1e-6) for dots, length in zip(size, lengths, strict=True))
    return PrintedPicture(Box(min(xs), min(ys), max(xs), max(ys)), dpi)
