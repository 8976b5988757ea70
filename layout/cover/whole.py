"""The cover's parts in their places on the sheet, and the ISBN's barcode."""

from collections.abc import Sequence

from hitoribook.layout.colour import Palette
from hitoribook.layout.cover.front import draw_front
from hitoribook.layout.cover.lettering import Letterer
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.cover.spine import numeral
from hitoribook.layout.ink import Group, Ink, Picture, Rect, line_of
from hitoribook.layout.style import INCH, MM, Type
from hitoribook.layout.type.fonts import Face

# The barcode's sizes are the standard's and the printers', not the theme's.
BARCODE_WIDTH, BARCODE_HEIGHT = 2 * INCH, 1.2 * INCH
BARCODE_BORDER = 4  # the white between the panel's edge and its figures
_MODULE, _MODULES = 0.3 * MM, 95
_BAR_HEIGHT = _MODULE * 22.85 / 0.33  # the standard symbol, scaled as a whole
_GUARDS = {0, 2, 46, 48, 92, 94}  # the modules at which the six longer bars start


def draw_cover(
    layout: CoverLayout,
    matter: CoverMatter,
    back: Sequence[Ink],
    spine: Sequence[Ink],
    art: Sequence[Ink] | None = None,
) -> list[Ink]:
    """`art` is a publisher's picture with its lettering, which takes the place of our front and our ornament."""
    panels = layout.panels
    if art is None:
        art = [Group(panels.front.x, panels.front.y, draw_front(layout, matter))]
    start, turn = (panels.spine.bottom, -1) if matter.spine_reads_up else (panels.spine.y, 1)
    return [
        Rect(*panels.sheet, layout.colours.ground),
        *art,
        Group(panels.back.x, panels.back.y, back),
        *(_band(layout, matter) if layout.volume else []),
        *(numeral(layout) if layout.volume and spine else []),
        *_barcode(layout, matter.isbn),
        Group(panels.spine.x + panels.spine.width / 2, start, spine, turn),
    ]


def _band(layout: CoverLayout, matter: CoverMatter) -> list[Ink]:
    front, volume = layout.panels.front, Letterer(layout, matter, layout.colours).in_band()
    band = Rect(0, 0, layout.panels.sheet.width, front.y + layout.band, layout.colours.accent)
    return [band, Group(front.x, front.y, volume)]


def draw_wrap(layout: CoverLayout, wrap: bytes, isbn: str | None) -> list[Ink]:
    return [Picture(*layout.panels.sheet, wrap), *_barcode(layout, isbn)]


def _barcode(layout: CoverLayout, isbn: str | None) -> list[Ink]:
    place = layout.panels.barcode
    return [Group(place.x, place.y, _ean_13(isbn, layout.style.digits, layout.colours))] if isbn else []


def _ean_13(isbn: str, face: Face, colours: Palette) -> list[Ink]:
    """`isbn` is already verified: reportlab would replace a wrong check digit without a word."""
    from reportlab.graphics import shapes  # slow to load, and most builds have no ISBN
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    digits = isbn.replace("-", "")
    widget = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=0)
    drawn = widget.draw().contents  # type: ignore[no-untyped-call]
    bars = [shape for shape in drawn if isinstance(shape, shapes.Rect) and shape.fillColor is not None]
    left, top, style = (BARCODE_WIDTH - _MODULES * _MODULE) / 2 + 2, 14.5, Type(face, 8, 8, colours.black)
    ink: list[Ink] = [
        Rect(0, 0, BARCODE_WIDTH, BARCODE_HEIGHT, colours.white),
        line_of(f"ISBN {isbn}", BARCODE_WIDTH / 2, top - 3, style, "centre"),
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
