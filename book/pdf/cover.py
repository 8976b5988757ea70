"""The cover's words and measurements, taken from the finished interior so that they cannot go stale."""

from dataclasses import replace
from pathlib import Path

from hitoribook.book.lessons.practice import practice_puzzle, solved_position
from hitoribook.book.model import Book
from hitoribook.book.pdf.origins import origins_of, title_lines, typed
from hitoribook.book.pdf.press import document_of, frame_of, style_of
from hitoribook.book.pdf.typesetting import blocks_of
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.model import Position
from hitoribook.layout.blocks import Paragraph, Span
from hitoribook.layout.colour import INK_LIMIT, palette
from hitoribook.layout.cover import CoverLayout, CoverMatter
from hitoribook.layout.ink import Ink
from hitoribook.layout.pdf import write_pdf
from hitoribook.layout.picture import fit_picture, open_picture
from hitoribook.layout.style import INCH

_LEAST_DPI = 300
_LIKELY_INCHES_A_PAGE = (0.0015, 0.0035)


def spine_of(book: Book, pages: int, notices: list[str]) -> float | None:
    """In inches. None if the printer has no formula and the spec gives no spine yet."""
    if book.printer.spine:
        return book.printer.spine_width(pages, book.paper)
    facts = f"{pages} pages at {book.trim} on {book.paper} paper"
    if book.spine_in is None:
        notices.append(
            f"No cover yet: {book.printer.name} publishes no spine formula. Ask its calculator for the spine of "
            f"{facts}, add it to {book.path.name} (as in `spine: 0.25in`), and build again."
        )
    elif not _LIKELY_INCHES_A_PAGE[0] <= book.spine_in / pages <= _LIKELY_INCHES_A_PAGE[1]:
        notices.append(f"{book.place('spine')}: a spine of {book.spine_in:g} in is unlikely for {facts}. Check it.")
    return book.spine_in


def try_cover_picture(book: Book) -> None:
    if book.cover.picture:
        open_picture(book.cover.picture, book.place("cover.picture"), book.printer.pdfx, [])


def try_cover(book: Book, wording: Wording) -> None:
    """Set the parts that depend only on the spec, so that their faults show before any puzzle is made."""
    place, lines = book.place("cover.text"), title_lines(book, title_part(book, wording), wording)
    back = [Paragraph((Span(typed(paragraph, place)),)) for paragraph in book.cover.paragraphs]
    _layout(book, 0).draw(CoverMatter(lines, "", _motif(), back, place, book.isbn, None), [])


def make_cover(
    book: Book, summary: BookSummary, wording: Wording, pages: int, spine: float, notices: list[str]
) -> bytes:
    layout, origins, printer = _layout(book, spine), origins_of(book, wording), book.printer
    lines = title_lines(book, title_part(book, wording), wording)
    notices += _title_notices(book)
    badge = origins.string("large_print") if book.large_print and origins.has_string("large_print") else ""
    spine_text: list[Ink] = []
    if pages >= printer.spine_text_from:
        spine_text, left_off = layout.spine_text(lines, badge, printer.spine_clearance(spine) * INCH)
        least = layout.style.theme.cover.smallest_type
        notices += [f'The spine has no room for "{line}" in {least:g} pt type.' for line in left_off]
    back = wording.passage("back-cover", book=summary, text=book.cover.paragraphs)
    matter = CoverMatter(
        lines=lines,
        tagline=origins.string("cover_tagline", book=summary),
        motif=_motif(),
        back=blocks_of(back, origins),
        back_place=_back_place(book, back),
        isbn=book.isbn,
        picture=_picture(book, layout, notices),
        lettering=book.cover.lettering,
        badge=badge,
    )
    width, height = layout.size
    document = replace(document_of(book, layout.style), width=width, height=height, bleed=layout.bleed)
    return write_pdf(document, [layout.draw(matter, spine_text)], {})


def _title_notices(book: Book) -> list[str]:
    length, longest = len(book.title) + len(book.subtitle or ""), book.printer.longest_title
    if longest is None or length <= longest:
        return []
    return [
        f"{book.place('subtitle' if book.subtitle else 'title')}: title and subtitle have {length} characters "
        f"together, and {book.printer.name} may refuse more than {longest}."
    ]


def _layout(book: Book, spine: float) -> CoverLayout:
    style, printer = style_of(book), book.printer
    colours = palette(book.cover.colour, printer.pdfx, style.theme.cover)
    return CoverLayout(
        frame_of(book, style, 0), spine * INCH, printer.bleed * INCH, printer.cover_margin * INCH, style, colours
    )


def _back_place(book: Book, passage: Passage) -> str:
    """What made the back's text too long: the user's text, the user's template, or else the size of the page."""
    if book.cover.text:
        return book.place("cover.text")
    return (
        passage.source if book.templates and Path(passage.source).is_relative_to(book.templates) else book.place("trim")
    )


def _motif() -> Position:
    """A solved practice grid, so that the cover gives away none of the book's answers."""
    return solved_position(practice_puzzle("cover"))


def _picture(book: Book, layout: CoverLayout, notices: list[str]) -> bytes | None:
    if not book.cover.picture:
        return None
    place, cmyk = book.place("cover.picture"), book.printer.pdfx
    picture = fit_picture(open_picture(book.cover.picture, place, cmyk, notices), *layout.front_size, cmyk)
    if round(picture.heaviest_ink, 2) > INK_LIMIT:
        notices.append(
            f"{place}: {book.cover.picture.name} has up to {picture.heaviest_ink:.0%} ink, and {book.printer.name} "
            f"allows {INK_LIMIT:.0%}. Cyan, magenta and yellow were reduced in those areas."
        )
    if round(picture.dpi) < _LEAST_DPI:
        width, height = (round(side / INCH * _LEAST_DPI) for side in layout.front_size)
        notices.append(
            f"{place}: {book.cover.picture.name} prints at {picture.dpi:.0f} dpi, and printers ask for {_LEAST_DPI}. "
            f"The front needs {width} x {height} pixels."
        )
    return picture.data
