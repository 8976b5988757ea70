"""The front and the back as a buyer sees them: each alone, at trim size and in RGB."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from hitoribook.book.model import Book
from hitoribook.book.pdf.art import open_art
from hitoribook.book.pdf.binding import panels_of
from hitoribook.book.pdf.cover import set_cover
from hitoribook.book.pdf.interior import Interior
from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import Inks
from hitoribook.layout.cover.panels import Area
from hitoribook.layout.ink import Group, Ink, Numbers, Picture, Text
from hitoribook.layout.picture import for_the_cover, no_finer_than_needed
from hitoribook.layout.style import INCH


class Sides(NamedTuple):
    front: list[Ink]
    back: list[Ink]


def cover_sides(book: Book, interior: Interior, spine: float | None) -> Sides:
    """Neither side needs the spine, which may not be known yet."""
    printer, cover = book.printer.model_copy(update={"pdfx": False}), replace(book.cover, icc=None)
    book = replace(book, printer=printer, cover=cover)
    if cover.wrap and (wrap := open_art(book, [])):
        return _sides_of_wrap(book, wrap)
    manuscript = interior.manuscript
    layout, ink = set_cover(book, manuscript.summary, interior.wording, 0, spine or 0, [], manuscript.grids)

    def cut_out(panel: Area) -> list[Ink]:
        side = _trimmed(book, panel)
        return [Group(-side.x, -side.y, list(_on(side, ink)))]

    return Sides(cut_out(layout.panels.front), cut_out(layout.panels.back))


def _trimmed(book: Book, panel: Area) -> Area:
    """A hardcover's panel is a little taller than a page, and narrower for its hinge."""
    width, height = (side * INCH for side in book.trim)
    return Area(panel.x + (panel.width - width) / 2, panel.y + (panel.height - height) / 2, width, height)


def _on(side: Area, ink: Iterable[Ink], left: float = 0) -> Iterator[Ink]:
    """Without the words, grids and pictures that lie off the page, where a search would still find them."""
    for item in ink:
        x = left + item.x
        if isinstance(item, Group) and not (item.turned or item.rigid):
            yield item._replace(ink=list(_on(side, item.ink, x)))
        elif isinstance(item, Picture):
            if x < side.right and x + item.width > side.x + 0.01:
                yield item
        elif not isinstance(item, Text | Numbers | Group) or side.x < x < side.right:
            yield item


def _sides_of_wrap(book: Book, wrap: Image.Image) -> Sides:
    """The picture's own proportions tell the spine that it was drawn for."""
    spineless = panels_of(book, 0).sheet
    scale = wrap.height / spineless.height
    if (spine := (wrap.width / scale - spineless.width) / INCH) < -0.01:
        message = (
            f"cover.wrap has {wrap.width} x {wrap.height} pixels, too narrow for a back and a front of {book.trim}"
        )
        raise refusal(message, book.place("cover.wrap"), "for the front alone, use cover.picture")
    panels = panels_of(book, spine)

    def cut_out(panel: Area) -> list[Ink]:
        side = _trimmed(book, panel)
        image = wrap.crop((side.x * scale, side.y * scale, side.right * scale, side.bottom * scale))
        return [Picture(0, 0, side.width, side.height, for_the_cover(no_finer_than_needed(image, side.width), Inks()))]

    return Sides(cut_out(panels.front), cut_out(panels.back))
