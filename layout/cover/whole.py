"""The cover's parts, put in their places on the sheet."""

from collections.abc import Sequence

from PIL import Image

from hitoribook.layout.cover.barcode import barcode
from hitoribook.layout.cover.front import draw_front
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.ink import Group, Ink, Picture, Rect
from hitoribook.layout.picture import for_the_cover


def draw_cover(
    layout: CoverLayout,
    matter: CoverMatter,
    back: Sequence[Ink],
    spine: Sequence[Ink],
    art: Sequence[Ink] | None = None,
) -> list[Ink]:
    """`art` is a publisher's picture with its lettering. It takes the place of our front and our ornament."""
    panels = layout.panels
    if art is None:
        art = [Group(panels.front.x, panels.front.y, draw_front(layout, matter))]
    return [
        Rect(*panels.sheet, layout.colours.ground),
        *art,
        Group(panels.back.x, panels.back.y, back),
        *_barcode(layout, matter.isbn),
        Group(panels.spine.x + panels.spine.width / 2, panels.spine.y, spine, turned=True),
    ]


def draw_wrap(layout: CoverLayout, wrap: Image.Image, isbn: str | None) -> list[Ink]:
    return [Picture(*layout.panels.sheet, for_the_cover(wrap, layout.inks)), *_barcode(layout, isbn)]


def _barcode(layout: CoverLayout, isbn: str | None) -> list[Ink]:
    place = layout.panels.barcode
    return [Group(place.x, place.y, barcode(isbn, layout.style.digits, layout.colours))] if isbn else []
