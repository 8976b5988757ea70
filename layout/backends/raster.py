"""A page of a PDF as a picture file."""

import io
from contextlib import closing

from PIL import Image

from hitoribook.layout.style import INCH


def grey_png(pdf: bytes, page: int, dpi: float) -> bytes:
    stream = io.BytesIO()
    _drawn(pdf, page, dpi).convert("L").save(stream, "PNG", dpi=(dpi, dpi))
    return stream.getvalue()


def colour_jpeg(pdf: bytes, page: int, dpi: float) -> bytes:
    stream = io.BytesIO()
    _drawn(pdf, page, dpi).convert("RGB").save(stream, "JPEG", dpi=(round(dpi), round(dpi)), quality=92, subsampling=0)
    return stream.getvalue()


def _drawn(pdf: bytes, number: int, dpi: float) -> Image.Image:
    import pypdfium2 as pdfium  # slow to load, and a plain build draws no pixels

    with closing(pdfium.PdfDocument(pdf)) as document, closing(document[number - 1]) as page:
        # pdfium rounds the size up, so a rounding error would add a row of pixels.
        image: Image.Image = page.render(scale=dpi / INCH - 1e-6).to_pil()
        return image
