"""A page as it prints: the last word on what is visible and how dark it is."""

import math
from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, Indices

_MOST_PIXELS = 5000  # a side; a poster is measured more coarsely
_PAPER = 250  # this light or lighter is no ink
_CONTRAST = 16
_STEPS = np.linspace(0, 1, 8)[:, None]


@dataclass(frozen=True)
class Pixels:
    grey: NDArray[np.uint8]
    scale: float  # pixels to the point

    @classmethod
    def of(cls, page: pdfium.PdfPage, scale: float) -> "Pixels":
        scale = min(scale, _MOST_PIXELS / max(page.get_size()))
        width, height = (math.ceil(side * scale) for side in page.get_size())
        grey = np.full((height, width), 255, np.uint8)
        if not (bitmap := raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_Gray, grey.ctypes.data, width)):
            raise pdfium.PdfiumError("a page has no size")
        # Without a matrix, pdfium would stretch the page to fill the last row and column of pixels.
        matrix, whole = raw.FS_MATRIX(scale, 0, 0, scale, 0, 0), raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page.raw, matrix, whole, raw.FPDF_GRAYSCALE)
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
