"""A book's style, page frame and PDF settings, from its spec."""

from dataclasses import replace

from hitoribook.book.model import Book
from hitoribook.book.pdf.themes import CLASSIC, choose_style
from hitoribook.book.text.conventions import break_points, load_conventions
from hitoribook.book.text.parts import Anchor
from hitoribook.book.units import Trim
from hitoribook.generator.errors import refusal
from hitoribook.layout.fonts import load_face
from hitoribook.layout.geometry import Frame, page_frame
from hitoribook.layout.navigation.references import page_reference
from hitoribook.layout.pdf import Document
from hitoribook.layout.style import INCH, Style

_SMALLEST_TRIM = Trim(4, 5)
_LEAST_TEXT_BLOCK = 2 * INCH


def page_of(anchor: Anchor) -> str:
    """What stands in the text for the anchor's page number until the pages are drawn."""
    return page_reference(str(anchor))


def style_of(book: Book) -> Style:
    own = {role: load_face(path, book.place(f"fonts.{role}")) for role, path in book.fonts.items()}
    names = [
        *(one.part.title for one in book.chapters if one.part),
        book.title,
        book.subtitle,
        book.author,
        *(text for one in book.chapters for text in (one.title, one.credit)),
    ]
    style = choose_style(
        book.trim.width * INCH, book.large_print, own, book.theme or CLASSIC, book.audience == "children"
    )
    if margin := book.margins_in and book.margins_in * INCH:
        page = style.theme.page._replace(inside_margin=margin, outer_margin=margin)
        style = replace(style, theme=style.theme._replace(page=page))
    rules = load_conventions(book.language, book.templates).hyphenation
    return replace(style, break_points=break_points(rules, filter(None, names))) if rules else style


def frame_of(book: Book, style: Style, pages: int) -> Frame:
    """The frame for a book of this many pages."""
    width, height = book.trim
    gutter, margin = book.printer.gutter(pages), book.printer.margin
    frame = page_frame(width * INCH, height * INCH, gutter * INCH, margin * INCH, style, book.place("trim"))
    if min(frame.width, frame.height) < _LEAST_TEXT_BLOCK:
        hint = "make the margins narrower" if book.margins_in else f"use {_SMALLEST_TRIM} or larger"
        place = book.place("margins") if book.margins_in else frame.place
        raise refusal(f"the {book.trim} page has too little room inside its margins", place, hint)
    return frame


def document_of(book: Book, style: Style) -> Document:
    return Document(
        width=book.trim.width * INCH,
        height=book.trim.height * INCH,
        title=" ".join(book.title.split()),
        language=book.language,
        first_font=style.digits,
        author=book.author,
        published=book.published,
        pdfx=book.printer.pdfx,
    )
