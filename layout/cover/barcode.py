"""The ISBN's EAN-13 barcode, on its white panel. Its sizes are the standard's and the printers', not the theme's."""

from hitoribook.layout.colour import Palette
from hitoribook.layout.fonts import Face
from hitoribook.layout.ink import Ink, Rect, line_of
from hitoribook.layout.style import INCH, MM, Type

WIDTH, HEIGHT = 2 * INCH, 1.2 * INCH
BORDER = 4  # the white between the panel's edge and its figures
_MODULE, _MODULES = 0.3 * MM, 95
_BAR_HEIGHT = _MODULE * 22.85 / 0.33  # the standard symbol, scaled as a whole
_GUARDS = {0, 2, 46, 48, 92, 94}  # the modules at which the six longer bars start


def barcode(isbn: str, face: Face, colours: Palette) -> list[Ink]:
    """`isbn` is already verified: reportlab would replace a wrong check digit without a word."""
    from reportlab.graphics import shapes  # slow to load, and most builds have no ISBN
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    digits = isbn.replace("-", "")
    widget = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=0)
    drawn = widget.draw().contents  # type: ignore[no-untyped-call]
    bars = [shape for shape in drawn if isinstance(shape, shapes.Rect) and shape.fillColor is not None]
    left, top, style = (WIDTH - _MODULES * _MODULE) / 2 + 2, 14.5, Type(face, 8, 8, colours.black)
    ink: list[Ink] = [
        Rect(0, 0, WIDTH, HEIGHT, colours.white),
        line_of(f"ISBN {isbn}", WIDTH / 2, top - 3, style, "centre"),
    ]
    for bar in bars:
        module = round(bar.x - bars[0].x)
        height = _BAR_HEIGHT + (5 * _MODULE if module in _GUARDS else 0)
        ink.append(Rect(left + module * _MODULE, top, bar.width * _MODULE, height, colours.black))
    # In modules: the first digit stands before the bars, and six stand under each half.
    centres = [-5, *(6.5 + 7 * place for place in range(6)), *(53.5 + 7 * place for place in range(6))]
    for digit, centre in zip(digits, centres, strict=True):
        ink.append(line_of(digit, left + centre * _MODULE, top + _BAR_HEIGHT + 7, style, "centre"))
    return ink
