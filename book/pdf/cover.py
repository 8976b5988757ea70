"""Setting the cover. Its measurements come from the finished interior, so that they cannot go stale."""

from collections.abc import Collection
from dataclasses import replace
from textwrap import shorten

from PIL import Image

from hitoribook.book.model import Book
from hitoribook.book.pdf.art import fitted_picture, fitted_wrap, inks_of, logo_of, open_art
from hitoribook.book.pdf.cover_matter import own_matter, whole_matter
from hitoribook.book.pdf.press import document_of, frame_of, may_letter_spine, panels_of, style_of, too_many_pages
from hitoribook.book.pdf.typesetting import typed
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grid
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.colour import Inks, rgb_of
from hitoribook.layout.cover.art import OwnArt, draw_art, ground_from
from hitoribook.layout.cover.back import draw_back
from hitoribook.layout.cover.guide import GuideFacts, draw_guide
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.cover.spine import draw_spine
from hitoribook.layout.cover.whole import draw_cover, draw_wrap
from hitoribook.layout.ink import Ink, Picture
from hitoribook.layout.pictures.logo import Logo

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


def try_cover(book: Book, wording: Wording, logo: Logo | None = None) -> None:
    """Set the parts that depend only on the spec, so that their faults show before any puzzle is made."""
    if book.cover.wrap:
        return
    matter = own_matter(book, wording, logo)
    layout = _layout(book, 0, Inks())
    draw_cover(layout, matter, draw_back(layout, matter)[0], [])


def cover_pdf(book: Book, layout: CoverLayout, ink: list[Ink]) -> bytes:
    return write_pdf(_document(book, layout), [ink], {})


def set_cover(
    book: Book,
    summary: BookSummary,
    wording: Wording,
    pages: int,
    spine: float,
    notices: list[str],
    printed: Collection[Grid],
) -> tuple[CoverLayout, list[Ink]]:
    """`printed` are the book's puzzles, which the cover must not give away."""
    layout, image, logo = _layout(book, spine, inks_of(book)), open_art(book, notices), logo_of(book, notices)
    notices += [*_title_notices(book), *_unused_settings(book)]
    if image and book.cover.wrap:
        wrap = fitted_wrap(book, book.cover.wrap, image, layout.panels.sheet, pages, notices)
        return layout, draw_wrap(layout, wrap, book.isbn)
    matter = whole_matter(book, summary, wording, logo, printed)
    art: list[Ink] | None = None
    if image and book.cover.picture:
        image = fitted_picture(book, book.cover.picture, image, layout.panels.front_with_bleed, notices)
        if "cover.colour" not in book.places:
            layout = replace(layout, ground=ground_from(image))
        art = _art(book, layout, matter, image, notices)
    spine_ink = _spine(layout, matter, notices) if may_letter_spine(book, pages, spine) else []
    back_ink, has_puzzle = draw_back(layout, matter, is_plain=art is None)
    if not has_puzzle:
        advice = " A shorter cover.text would make some." if book.cover.text else ""
        notices.append(f"The back has no room for a puzzle to try.{advice}")
    return layout, draw_cover(layout, matter, back_ink, spine_ink, art)


def make_guide(book: Book, pages: int, notices: list[str]) -> bytes:
    if (limit := book.printer.page_limit(book.trim, book.paper)) and pages > limit:
        raise too_many_pages(book, str(pages), limit)
    if (spine := spine_of(book, pages, notices)) is None:
        raise refusal(notices.pop(), book.place("printer"))
    layout = _layout(book, spine, Inks())
    facts = GuideFacts(
        title=typed(shorten(book.title, 80, placeholder="..."), book.place("title")),
        book=f"{book.printer.name}, {book.trim}, {pages} pages on {book.paper} paper",
        has_boards=book.binding == "hardcover",
        may_letter_spine=may_letter_spine(book, pages, spine),
        has_isbn=book.isbn is not None,
        colours="in CMYK with at most 240% ink, or in sRGB" if inks_of(book).cmyk else "in sRGB",
    )
    document = replace(_document(book, layout), pdfx=False)
    return write_pdf(document, [draw_guide(layout.panels, facts, layout.style)], {})


def _art(book: Book, layout: CoverLayout, matter: CoverMatter, image: Image.Image, notices: list[str]) -> list[Ink]:
    cover = book.cover
    colour = rgb_of(cover.lettering_colour) if cover.lettering_colour else None
    ink, is_legible = draw_art(
        layout, matter, OwnArt(image, cover.lettering_place if cover.lettering else None, colour)
    )
    if not is_legible:
        notices.append(
            f"{book.place('cover.lettering_colour' if colour else 'cover.picture')}: the lettering is hard to read on "
            "parts of the picture. Try another cover.lettering_place or cover.lettering_colour."
        )
    return ink


def _spine(layout: CoverLayout, matter: CoverMatter, notices: list[str]) -> list[Ink]:
    ink, left_off = draw_spine(layout, matter)
    least = layout.style.theme.cover.smallest_type
    for line in left_off:
        how = "beside the title" if line in (matter.lines.series, matter.lines.publisher) else f"in {least:g} pt type"
        notices.append(f'The spine has no room for "{line}" {how}.')
    if matter.logo and not any(isinstance(item, Picture) for item in ink):
        notices.append("The spine has no room for the logo.")
    return ink


def _unused_settings(book: Book) -> list[str]:
    for_a_picture = ["cover.lettering_place", "cover.lettering_colour"]
    if book.cover.wrap:
        names, why = ["cover.text", "cover.slogan", *for_a_picture], "cover.wrap is the whole cover"
    else:
        names, why = [] if book.cover.picture else for_a_picture, "there is no cover.picture"
    return [f"{book.place(name)}: {name} is not used, since {why}." for name in names if name in book.places]


def _title_notices(book: Book) -> list[str]:
    length, longest = len(book.title) + len(book.subtitle or ""), book.printer.longest_title
    if longest is None or length <= longest:
        return []
    return [
        f"{book.place('subtitle' if book.subtitle else 'title')}: title and subtitle have {length} characters "
        f"together, and {book.printer.name} may refuse more than {longest}."
    ]


def _layout(book: Book, spine: float, inks: Inks) -> CoverLayout:
    style = style_of(book)
    colour = book.cover.colour if "cover.colour" in book.places else style.theme.cover.colour
    return CoverLayout(panels_of(book, spine), frame_of(book, style, 0), style, rgb_of(colour), inks)


def _document(book: Book, layout: CoverLayout) -> Document:
    sheet, bleed = layout.panels.sheet, layout.panels.back.x
    document = document_of(book, layout.style)
    return replace(document, width=sheet.width, height=sheet.height, bleed=bleed, profile=layout.inks.profile)
