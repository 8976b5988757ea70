"""A book's style, page frame and PDF settings, from its spec."""

from dataclasses import replace
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.pdf.themes import CLASSIC, choose_style
from hitoribook.book.text.conventions import break_points, load_conventions
from hitoribook.book.text.parts import Anchor
from hitoribook.book.text.wording import Wording
from hitoribook.book.units import Trim
from hitoribook.generator.errors import refusal
from hitoribook.layout.backends.pdf import Document
from hitoribook.layout.pictures.logo import Logo, open_logo
from hitoribook.layout.style import INCH, Frame, Style, page_frame
from hitoribook.layout.type.fonts import Face, load_face
from hitoribook.layout.type.text import page_reference

_SMALLEST_TRIM = Trim(4, 5)
_LEAST_TEXT_BLOCK = 2 * INCH


class Materials(NamedTuple):
    """What the interior and the cover are both set with. Each is opened once, and passed on."""

    wording: Wording
    style: Style
    logo: Logo | None


def open_materials(book: Book, wording: Wording) -> Materials:
    return Materials(wording, style_of(book), logo_of(book))


def logo_of(book: Book) -> Logo | None:
    return open_logo(book.logo, book.place("logo")) if book.logo else None


def page_of(anchor: Anchor) -> str:
    """What stands in the text for the anchor's page number until the pages are drawn."""
    return page_reference(str(anchor))


def style_of(book: Book) -> Style:
    own = _own_fonts(book)
    is_for_children = book.audience == "children"
    style = choose_style(book.trim.width * INCH, book.large_print, own, book.theme or CLASSIC, is_for_children)
    if margin := book.margins_in and book.margins_in * INCH:
        page = style.theme.page._replace(inside_margin=margin, outer_margin=margin)
        style = replace(style, theme=style.theme._replace(page=page))
    rules = load_conventions(book.language, book.templates).hyphenation
    names = [book.title, book.subtitle, book.author]
    for chapter in book.chapters:
        names += [chapter.title, chapter.credit, chapter.part.title if chapter.part else None]
    return replace(style, break_points=break_points(rules, filter(None, names))) if rules else style


def _own_fonts(book: Book) -> dict[str, Face]:
    """A font also serves the roles that a spec cannot name, and a variable one its own bold."""
    faces = {role: load_face(path, book.place(f"fonts.{role}"), role) for role, path in book.fonts.items()}
    serves = {"digits": "digits_bold", "heading": "display"}
    serves |= {role: f"{role}_bold" for role in ("text", "label") if role in faces and faces[role].has_bold}
    for role, other in serves.items():
        if role in faces and other not in faces:
            faces[other] = load_face(book.fonts[role], faces[role].place, other)
    return faces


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


def check_page_limit(book: Book, pages: int, is_estimate: bool = False) -> None:
    if (limit := book.printer.page_limit(book.trim, book.paper)) and pages > limit:
        needed = f"more than {pages}" if is_estimate else pages
        raise refusal(
            f"the book needs {needed} pages, "
            f"and {book.printer.name} prints at most {limit} at {book.trim} on {book.paper}",
            book.place("chapters"),
            "lower a count, raise per_page, or split the book into volumes",
        )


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
