"""The publisher's own art for the cover: a picture or a wrap, and the colour profile."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from hitoribook.book.model import Book
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.layout.colour import INK_LIMIT, Inks, open_profile, rgb_of
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter, fits_sheet, size_in_words
from hitoribook.layout.ink import Ink
from hitoribook.layout.pictures import files
from hitoribook.layout.style import INCH

_DRAWN_DPI = 450
_PDF_SLACK = INCH / 96  # some programs round a page to the pixels of a screen


def inks_of(book: Book) -> Inks:
    profile = open_profile(book.cover.icc, book.place("cover.icc"), book.printer.pdfx) if book.cover.icc else None
    return Inks(is_cmyk(book), profile)


def open_art(book: Book, notices: list[str], dpi: int = _DRAWN_DPI) -> Image.Image | None:
    """The wrap or the picture, whichever the book has. An SVG or a PDF is drawn at about that `dpi`."""
    if not (path := book.cover.wrap or book.cover.picture):
        return None
    page = files.open_pdf(path, _place(book)) if is_cmyk(book) else None
    if page and page.has_inks and not (book.cover.wrap and page.kept(cmyk=True)):
        hint = f"export it as {'PDF/X-1a' if book.cover.wrap else 'a CMYK TIFF'}, or with all its colours in RGB"
        raise refusal(f"{path.name} has CMYK inks, and flattening it would change them", _place(book), hint)
    # With room for the spine, or for a picture that is wider than the front.
    return files.open_picture(path, _place(book), is_cmyk(book), notices, round((2 * book.trim.width + 1) * dpi))


def set_picture(
    book: Book, path: Path, image: Image.Image, layout: CoverLayout, matter: CoverMatter, notices: list[str]
) -> tuple[CoverLayout, list[Ink]]:
    """With its lettering. The layout takes its ground from the picture, unless the spec names a colour."""
    from hitoribook.layout.cover.art import draw_art, ground_from  # numpy is slow to load

    cover, area = book.cover, layout.panels.front_with_bleed
    fitted = files.cropped_to_fill(image, area.width, area.height)
    notices += _notices(book, path, fitted, files.dpi_to_fill(image, area.width, area.height), area)
    if "cover.colour" not in book.places:
        layout = replace(layout, ground=ground_from(fitted))
    colour = rgb_of(cover.lettering_colour) if cover.lettering_colour else None
    place = cover.lettering_place if cover.lettering else None
    return layout, draw_art(layout, matter, fitted, place, colour)


def fitted_wrap(book: Book, path: Path, layout: CoverLayout, pages: int, notices: list[str]) -> bytes:
    """A wrap is neither cropped nor stretched, as either would move its spine off the book's."""
    sheet = layout.panels.sheet

    def misfit(size: str) -> HitoriError:
        message = f"{path.name} {size}, but at {pages} pages the cover must be {size_in_words(sheet)}"
        return refusal(message, _place(book), "`hitoribook build --guide` writes a new sheet for the designer")

    if page := files.open_pdf(path, _place(book)):
        if max(abs(page.width - sheet.width), abs(page.height - sheet.height)) > _PDF_SLACK:
            raise misfit(f"is {page.width / INCH:.3f} x {page.height / INCH:.3f} in")
        if kept := page.kept(is_cmyk(book)):
            return kept
    image = open_art(book, notices)
    assert image
    if not (page or fits_sheet(image.width, image.height, sheet)):
        raise misfit(f"has {image.width} x {image.height} pixels")
    notices += _notices(book, path, image, files.dpi_to_fill(image, sheet.width, sheet.height), sheet)
    return files.for_the_cover(files.no_finer_than_needed(image, sheet.width), layout.inks)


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
    if round(ink := files.heaviest_ink(image), 2) > INK_LIMIT:
        allows = f"{book.printer.name} allows" if book.printer.pdfx else "the limit is"
        notices.append(
            f"{_place(book)}: {path.name} has up to {ink:.0%} ink, and {allows} {INK_LIMIT:.0%}. "
            "Cyan, magenta and yellow were reduced in those areas."
        )
    if round(dpi) < files.LEAST_DPI:
        width, height = files.pixels_for(area.width, area.height)
        notices.append(
            f"{_place(book)}: {path.name} prints at {dpi:.0f} dpi, and printers ask for {files.LEAST_DPI}. "
            f"The {'cover' if book.cover.wrap else 'front'} needs {width} x {height} pixels."
        )
    return notices
