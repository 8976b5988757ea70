"""Setting the cover. The measurements come from the finished interior, so that they cannot go stale."""

from dataclasses import replace
from textwrap import shorten

from hitoribook.book.model import Book
from hitoribook.book.pdf.art import fitted_wrap, inks_of, is_cmyk, open_art, set_picture, unused_settings
from hitoribook.book.pdf.cover_matter import own_matter, whole_matter
from hitoribook.book.pdf.press import Materials, check_page_limit, document_of, frame_of, style_of
from hitoribook.book.pdf.typesetting import typed
from hitoribook.book.text.summary import BookSummary
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Position
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.colour import Inks, rgb_of
from hitoribook.layout.cover.back import draw_back
from hitoribook.layout.cover.guide import GuideFacts, draw_guide
from hitoribook.layout.cover.matter import Area, CoverLayout, CoverMatter, CoverPanels
from hitoribook.layout.cover.spine import draw_spine
from hitoribook.layout.cover.whole import BARCODE_BORDER, BARCODE_HEIGHT, BARCODE_WIDTH, draw_cover, draw_wrap
from hitoribook.layout.ink import Ink, Picture, landmarks
from hitoribook.layout.style import INCH, Style

_LIKELY_INCHES_A_PAGE = (0.0015, 0.0035)


def spine_of(book: Book, pages: int, notices: list[str]) -> float | None:
    """In inches. None if the printer has no formula and the spec gives no spine yet."""
    if book.printer.knows_spine:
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


def panels_of(book: Book, spine_in: float) -> CoverPanels:
    """A paperback is the case of boards that are no larger than the page and have no hinge."""
    printer = book.printer
    width, height = (book.trim.width + printer.boards.wider) * INCH, (book.trim.height + printer.boards.taller) * INCH
    bleed, hinge, margin = printer.bleed * INCH, printer.boards.hinge * INCH, printer.cover_margin * INCH
    spine = Area(bleed + width, bleed, spine_in * INCH, height)
    beside_spine, above_foot = hinge + printer.barcode_inset[0] * INCH, printer.barcode_inset[1] * INCH
    if book.isbn:  # the figures of our own barcode are text, and keep the margin for text
        beside_spine, above_foot = (max(inset, margin - BARCODE_BORDER) for inset in (beside_spine, above_foot))
    inner = max(margin, hinge)
    safe = Area(bleed + margin, bleed + margin, width - margin - inner, height - 2 * margin)
    return CoverPanels(
        sheet=Area(0, 0, 2 * (bleed + width) + spine.width, height + 2 * bleed),
        back=Area(bleed, bleed, width - hinge, height),
        spine=spine,
        front=Area(spine.right + hinge, bleed, width - hinge, height),
        safe_back=safe,
        safe_front=safe._replace(x=spine.right + inner),
        barcode=Area(
            spine.x - beside_spine - BARCODE_WIDTH,
            spine.bottom - above_foot - BARCODE_HEIGHT,
            BARCODE_WIDTH,
            BARCODE_HEIGHT,
        ),
        margin=margin,
        spine_clearance=printer.spine_clearance(spine_in) * INCH,
    )


def cover_inches(book: Book, spine_in: float) -> tuple[float, float]:
    sheet = panels_of(book, spine_in).sheet
    return sheet.width / INCH, sheet.height / INCH


def _may_letter_spine(book: Book, pages: int, spine_in: float) -> bool:
    return spine_in > 0 and pages >= book.printer.spine_text_from


def try_cover(book: Book, materials: Materials) -> None:
    """Set the parts that depend only on the spec, so that their faults show before any puzzle is made."""
    if book.cover.wrap:
        return
    matter = own_matter(book, materials)
    layout = _layout(book, materials.style, 0, Inks())
    draw_cover(layout, matter, draw_back(layout, matter), [])


def cover_pdf(book: Book, layout: CoverLayout, ink: list[Ink]) -> bytes:
    return write_pdf(_document(book, layout), [ink], {})


def set_cover(
    book: Book,
    summary: BookSummary,
    materials: Materials,
    pages: int,
    spine: float,
    notices: list[str],
    to_try: Position | None,
) -> tuple[CoverLayout, list[Ink]]:
    layout = _layout(book, materials.style, spine, inks_of(book))
    if materials.logo:
        notices += materials.logo.notices
    notices += [*_title_notices(book), *unused_settings(book)]
    if book.cover.wrap:
        return layout, draw_wrap(layout, fitted_wrap(book, book.cover.wrap, layout, pages, notices), book.isbn)
    matter = whole_matter(book, summary, materials, to_try)
    art: list[Ink] | None = None
    if book.cover.picture and (image := open_art(book, notices)):
        layout, art = set_picture(book, book.cover.picture, image, layout, matter, notices)
    spine_ink = _spine(layout, matter, notices) if _may_letter_spine(book, pages, spine) else []
    back_ink = draw_back(layout, matter, is_plain=art is None)
    if to_try and not any(landmarks(back_ink, "puzzle")):
        advice = " A shorter cover.text would make some." if book.cover.text else ""
        notices.append(f"The back has no room for a puzzle to try.{advice}")
    return layout, draw_cover(layout, matter, back_ink, spine_ink, art)


def make_guide(book: Book, pages: int, notices: list[str]) -> bytes:
    check_page_limit(book, pages)
    if (spine := spine_of(book, pages, notices)) is None:
        raise refusal(notices.pop(), book.place("printer"))
    layout = _layout(book, style_of(book), spine, Inks())
    facts = GuideFacts(
        title=typed(shorten(book.title, 80, placeholder="..."), book.place("title")),
        book=f"{book.printer.name}, {book.trim}, {pages} pages on {book.paper} paper",
        has_boards=book.binding == "hardcover",
        may_letter_spine=_may_letter_spine(book, pages, spine),
        has_isbn=book.isbn is not None,
        colours="in CMYK with at most 240% ink, or in sRGB" if is_cmyk(book) else "in sRGB",
    )
    document = replace(_document(book, layout), pdfx=False)
    return write_pdf(document, [draw_guide(layout.panels, facts, layout.style)], {})


def _spine(layout: CoverLayout, matter: CoverMatter, notices: list[str]) -> list[Ink]:
    ink, left_off = draw_spine(layout, matter)
    least = layout.style.theme.cover.smallest_type
    for line in left_off:
        how = "beside the title" if line in (matter.lines.series, matter.lines.publisher) else f"in {least:g} pt type"
        notices.append(f'The spine has no room for "{line}" {how}.')
    if matter.logo and not any(isinstance(item, Picture) for item in ink):
        notices.append("The spine has no room for the logo.")
    return ink


def _title_notices(book: Book) -> list[str]:
    length, longest = len(book.title) + len(book.subtitle or ""), book.printer.longest_title
    if longest is None or length <= longest:
        return []
    return [
        f"{book.place('subtitle' if book.subtitle else 'title')}: title and subtitle have {length} characters "
        f"together, and {book.printer.name} may refuse more than {longest}."
    ]


def _layout(book: Book, style: Style, spine: float, inks: Inks) -> CoverLayout:
    colour = book.cover.colour if "cover.colour" in book.places else style.theme.cover.colour
    volume = 0 if book.cover.picture else book.volume or 0
    return CoverLayout(panels_of(book, spine), frame_of(book, style, 0), style, rgb_of(colour), inks, volume)


def _document(book: Book, layout: CoverLayout) -> Document:
    sheet, bleed = layout.panels.sheet, layout.panels.back.x
    document = document_of(book, layout.style)
    return replace(document, width=sheet.width, height=sheet.height, bleed=bleed, profile=layout.inks.profile)
