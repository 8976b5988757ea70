"""A page as it prints: the last word on what is visible and how dark it is."""

from dataclasses import dataclass

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

from hitoribook.book.proof.read.geometry import Box

Floats = NDArray[np.float64]

_MOST_PIXELS = 5000  # a side; a poster is measured more coarsely
_PAPER = 250  # this light or lighter is no ink
_CONTRAST = 16


@dataclass(frozen=True)
class Pixels:
    grey: NDArray[np.uint8]
    scale: float  # pixels to the point

    @classmethod
    def of(cls, page: pdfium.PdfPage, scale: float = 2) -> "Pixels":
        scale = min(scale, _MOST_PIXELS / max(page.get_size()))
        bitmap = page.render(scale=scale, grayscale=True, draw_annots=False, may_draw_forms=False)
        grey = bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy()
        bitmap.close()
        return cls(grey, scale)

    def extent(self) -> Box | None:
        """The box around all ink, or None for a blank page."""
        rows = np.flatnonzero(self.grey.min(axis=1) < _PAPER)
        if not rows.size:
            return None
        cols = np.flatnonzero(self.grey.min(axis=0) < _PAPER)
        return Box(*(float(edge) / self.scale for edge in (cols[0], rows[0], cols[-1] + 1, rows[-1] + 1)))

    def tones(self, xs: Floats, ys: Floats) -> Floats:
        """From 0 for paper to 1 for black, at places that broadcast together."""
        height, width = self.grey.shape
        rows = (ys * self.scale).clip(0, height - 1).astype(np.intp)
        cols = (xs * self.scale).clip(0, width - 1).astype(np.intp)
        tones: Floats = 1 - self.grey[rows, cols] / 255
        return tones

    def tone(self, x: float, y: float) -> float:
        return float(self.tones(np.array(x), np.array(y)))

    def within(self, box: Box) -> NDArray[np.uint8]:
        left, top, right, bottom = (max(0, int(edge * self.scale)) for edge in box)
        return self.grey[top : bottom + 1, left : right + 1]

    def is_plain(self, box: Box) -> bool:
        patch = self.within(box)
        return not patch.size or int(patch.max()) - int(patch.min()) < _CONTRAST

    def show(self, boxes: Floats) -> NDArray[np.bool_]:
        """For each row of left, top, right, bottom: whether anything stands out there."""
        grown = boxes + np.array([-1, -1, 1, 1]) / self.scale
        steps = np.linspace(0, 1, 8)
        left, top, right, bottom = (grown[:, side, None] for side in range(4))
        # A few samples along the diagonal settle nearly every letter; the rest are looked at whole.
        samples = self.tones(left + (right - left) * steps, top + (bottom - top) * steps)
        seen: NDArray[np.bool_] = np.ptp(samples, axis=1) >= _CONTRAST / 255
        for index in np.flatnonzero(~seen):
            seen[index] = not self.is_plain(Box(*grown[index]))
        return seen
