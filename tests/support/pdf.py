"""Reading a built PDF back, apart from the proofreader."""

import numpy as np
import pypdfium2


def texts(path):
    """Each page's text on one line."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path.read_bytes())]


def picture(path, page=1, dpi=72, grey=True):
    image = pypdfium2.PdfDocument(path.read_bytes())[page - 1].render(scale=dpi / 72).to_pil()
    return image.convert("L" if grey else "RGB")


def ink_box(path, page, dpi=144):
    """The margins around a page's ink in inches (left, top, right, bottom), or None for a blank."""
    ink = np.asarray(picture(path, page, dpi)) < 250
    if not ink.any():
        return None
    rows, cols = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return tuple(value / dpi for value in (cols[0], rows[0], ink.shape[1] - 1 - cols[-1], ink.shape[0] - 1 - rows[-1]))


def inches(path):
    return tuple(round(side / 72, 4) for side in pypdfium2.PdfDocument(path.read_bytes())[0].get_size())


def type_sizes(path):
    sizes = set()
    for page in pypdfium2.PdfDocument(path.read_bytes()):
        text = page.get_textpage()
        letters = (index for index in range(text.count_chars()) if text.get_text_range(index, 1).strip())
        sizes |= {round(pypdfium2.raw.FPDFText_GetFontSize(text, index), 1) for index in letters}
    return sizes
