"""The publisher's own files: the logo, the cover's picture or wrap, and the colour profile."""

from pathlib import Path

from PIL import Image

from hitoribook.book.model import Book
from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import INK_LIMIT, Inks, open_profile
from hitoribook.layout.cover.matter import Area, fits_sheet, size_in_words
from hitoribook.layout.pictures.files import (
    LEAST_DPI,
    cropped_to_fill,
    dpi_to_fill,
    heaviest_ink,
    no_finer_than_needed,
    open_picture,
    pixels_for,
)
from hitoribook.layout.pictures.logo import Logo, open_logo


def logo_of(book: Book, notices: list[str]) -> Logo | None:
    return open_logo(book.logo, book.place("logo"), notices) if book.logo else None


def inks_of(book: Book) -> Inks:
    profile = open_profile(book.cover.icc, book.place("cover.icc"), book.printer.pdfx) if book.cover.icc else None
    return Inks(_is_cmyk(book), profile)


def open_art(book: Book, notices: list[str]) -> Image.Image | None:
    """The wrap or the picture, whichever the book has."""
    if not (path := book.cover.wrap or book.cover.picture):
        return None
    return open_picture(path, _place(book), _is_cmyk(book), notices)


def fitted_picture(book: Book, path: Path, image: Image.Image, area: Area, notices: list[str]) -> Image.Image:
    fitted = cropped_to_fill(image, area.width, area.height)
    notices += _notices(book, path, fitted, dpi_to_fill(image, area.width, area.height), area)
    return fitted


def fitted_wrap(book: Book, path: Path, image: Image.Image, sheet: Area, pages: int, notices: list[str]) -> Image.Image:
    """It is neither cropped nor stretched, as either would move its spine off the book's."""
    if not fits_sheet(image.width, image.height, sheet):
        message = (
            f"{path.name} has {image.width} x {image.height} pixels, but at {pages} pages the cover must be "
            f"{size_in_words(sheet)}"
        )
        raise refusal(message, _place(book), "`hitoribook build --guide` writes a new sheet for the designer")
    notices += _notices(book, path, image, dpi_to_fill(image, sheet.width, sheet.height), sheet)
    return no_finer_than_needed(image, sheet.width)


def _is_cmyk(book: Book) -> bool:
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
