"""The publisher's own art for the cover: a picture or a wrap, and the colour profile."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from hitoribook.book.model import Book
from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import INK_LIMIT, Inks, open_profile, rgb_of
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter, fits_sheet, size_in_words
from hitoribook.layout.ink import Ink
from hitoribook.layout.pictures.files import (
    LEAST_DPI,
    cropped_to_fill,
    dpi_to_fill,
    heaviest_ink,
    no_finer_than_needed,
    open_picture,
    pixels_for,
)


def inks_of(book: Book) -> Inks:
    profile = open_profile(book.cover.icc, book.place("cover.icc"), book.printer.pdfx) if book.cover.icc else None
    return Inks(is_cmyk(book), profile)


def open_art(book: Book, notices: list[str]) -> Image.Image | None:
    """The wrap or the picture, whichever the book has."""
    if not (path := book.cover.wrap or book.cover.picture):
        return None
    return open_picture(path, _place(book), is_cmyk(book), notices)


def set_picture(
    book: Book, path: Path, image: Image.Image, layout: CoverLayout, matter: CoverMatter, notices: list[str]
) -> tuple[CoverLayout, list[Ink]]:
    """With its lettering. The layout takes its ground from the picture, unless the spec names a colour."""
    from hitoribook.layout.cover.art import OwnArt, draw_art, ground_from  # numpy is slow to load

    cover, area = book.cover, layout.panels.front_with_bleed
    fitted = cropped_to_fill(image, area.width, area.height)
    notices += _notices(book, path, fitted, dpi_to_fill(image, area.width, area.height), area)
    if "cover.colour" not in book.places:
        layout = replace(layout, ground=ground_from(fitted))
    colour = rgb_of(cover.lettering_colour) if cover.lettering_colour else None
    place = cover.lettering_place if cover.lettering else None
    return layout, draw_art(layout, matter, OwnArt(fitted, place, colour))


def fitted_wrap(book: Book, path: Path, image: Image.Image, sheet: Area, pages: int, notices: list[str]) -> Image.Image:
    """A wrap is neither cropped nor stretched, as either would move its spine off the book's."""
    if not fits_sheet(image.width, image.height, sheet):
        message = (
            f"{path.name} has {image.width} x {image.height} pixels, but at {pages} pages the cover must be "
            f"{size_in_words(sheet)}"
        )
        raise refusal(message, _place(book), "`hitoribook build --guide` writes a new sheet for the designer")
    notices += _notices(book, path, image, dpi_to_fill(image, sheet.width, sheet.height), sheet)
    return no_finer_than_needed(image, sheet.width)


def unused_settings(book: Book) -> list[str]:
    for_a_picture = ["cover.lettering_place", "cover.lettering_colour"]
    if book.cover.wrap:
        names, why = ["cover.text", "cover.slogan", "cover.design", *for_a_picture], "cover.wrap is the whole cover"
    else:
        names, why = [] if book.cover.picture else for_a_picture, "there is no cover.picture"
    return [f"{book.place(name)}: {name} is not used, since {why}." for name in names if name in book.places]


def is_cmyk(book: Book) -> bool:
    return book.printer.pdfx or book.cover.icc is not None


def _place(book: Book) -> str:
    return book.place("cover.wrap" if book.cover.wrap else "cover.picture")


def _notices(book: Book, path: Path, image: Image.Image, dpi: float, area: Area) -> list[str]:
    notices = []
    if round(ink := heaviest_ink(image), 2) > INK_LIMIT:
        allows = f"{book.printer.name} allows" if book.printer.pdfx else "the limit is"
        notices.append(
            f"{_place(book)}: {path.name} has up to {ink:.0%} ink, and {allows} {INK_LIMIT:.0%}. "
            "Cyan, magenta and yellow were reduced in those areas."
        )
    if round(dpi) < LEAST_DPI:
        width, height = pixels_for(area.width, area.height)
        notices.append(
            f"{_place(book)}: {path.name} prints at {dpi:.0f} dpi, and printers ask for {LEAST_DPI}. "
            f"The {'cover' if book.cover.wrap else 'front'} needs {width} x {height} pixels."
        )
    return notices
