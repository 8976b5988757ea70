"""Where everything lies on the cover of a book so bound. The build works that out here and nowhere else."""

from hitoribook.book.model import Book
from hitoribook.layout.cover import barcode
from hitoribook.layout.cover.panels import Area, CoverPanels
from hitoribook.layout.style import INCH


def panels_of(book: Book, spine_in: float) -> CoverPanels:
    """A paperback is the case of boards that are no larger than the page and have no hinge."""
    printer = book.printer
    width, height = (book.trim.width + printer.boards.wider) * INCH, (book.trim.height + printer.boards.taller) * INCH
    bleed, hinge, margin = printer.bleed * INCH, printer.boards.hinge * INCH, printer.cover_margin * INCH
    spine = Area(bleed + width, bleed, spine_in * INCH, height)
    beside_spine, above_foot = hinge + printer.barcode_inset[0] * INCH, printer.barcode_inset[1] * INCH
    if book.isbn:  # the figures of our own barcode are text, and keep the margin for text
        beside_spine, above_foot = (max(inset, margin - barcode.BORDER) for inset in (beside_spine, above_foot))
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
            spine.x - beside_spine - barcode.WIDTH,
            spine.bottom - above_foot - barcode.HEIGHT,
            barcode.WIDTH,
            barcode.HEIGHT,
        ),
        margin=margin,
        spine_clearance=printer.spine_clearance(spine_in) * INCH,
    )


def cover_inches(book: Book, spine_in: float) -> tuple[float, float]:
    sheet = panels_of(book, spine_in).sheet
    return sheet.width / INCH, sheet.height / INCH


def may_letter_spine(book: Book, pages: int, spine_in: float) -> bool:
    return spine_in > 0 and pages >= book.printer.spine_text_from
