"""A page of a PDF as a picture. pdfium is not thread-safe, so nothing of it is left for the garbage collector."""

from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from hitoribook.book.proof.read.geometry import Box


def sheet_of(document: pdfium.PdfDocument, index: int) -> Box:
    return Box(0, 0, *document.get_page_size(index))


def page_picture(document: pdfium.PdfDocument, index: int, height: float) -> Image.Image:
    """At most twice as wide as `height`, which is in pixels. A page without colour is grey, for a smaller file."""
    with closing(document[index]) as page:
        scale = min(height / page.get_height(), 2 * height / page.get_width())
        with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
            pixels = bitmap.to_numpy()
            red, green, blue = (pixels[..., channel] for channel in range(3))
            is_grey = np.array_equal(red, green) and np.array_equal(red, blue)
            return Image.fromarray((red if is_grey else pixels[..., :3]).copy())
