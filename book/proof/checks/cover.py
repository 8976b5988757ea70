"""The cover, against the interior that it is to wrap. Lengths are points unless named otherwise."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pikepdf

from hitoribook.book.model import Book
from hitoribook.book.printers import Printer, Trim
from hitoribook.book.proof.checks import pdfx, structure
from hitoribook.book.proof.checks.printing import check_type
from hitoribook.book.proof.findings import Finding, inches, short_of
from hitoribook.book.proof.read.barcode import scan
from hitoribook.book.proof.read.geometry import Box, around
from hitoribook.book.proof.read.ink import Glyph, PageInk, read_ink
from hitoribook.book.proof.read.objects import entry, read_paints
from hitoribook.book.proof.read.opening import open_pdf
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.messages import quoted

MOST_INK, LEAST_DPI = 2.4, 300
_BARCODE_WIDTH, _BARCODE_HEIGHT, _BARCODE_INSET = 2 * 72, 1.2 * 72, 0.25 * 72
_SIZE_SLACK = 0.1  # under the 0.32 pt that one more leaf adds to a spine
_TEXT_SLACK = 0.3
_SCALE = 5  # pixels to the point: enough to scan a barcode


@dataclass(frozen=True)
class Panels:
    back: Box
    spine: Box
    front: Box

    @classmethod
    def of(cls, width: float, height: float, trim: Trim, printer: Printer) -> "Panels":
        bleed, side = printer.bleed * 72, trim.width * 72
        edges = (bleed, bleed + side, width - bleed - side, width - bleed)
        return cls(*(Box(edges[index], bleed, edges[index + 1], height - bleed) for index in range(3)))

    @property
    def barcode(self) -> Box:
        right, bottom = self.back.right - _BARCODE_INSET, self.back.bottom - _BARCODE_INSET
        return Box(right - _BARCODE_WIDTH, bottom - _BARCODE_HEIGHT, right, bottom)


def check_cover(path: Path, pages: int, trim: Trim, printer: Printer, book: Book | None) -> list[Finding]:
    try:
        findings = list(_check(path, pages, trim, printer, book))
    except HitoriError as error:
        findings = [Finding("damaged", None, str(error))]
    return [replace(finding, page=1, on_cover=True) for finding in findings]


def _check(path: Path, pages: int, trim: Trim, printer: Printer, book: Book | None) -> Iterator[Finding]:
    with open_pdf(path) as (rendered, pdf):
        if len(rendered) != 1:
            yield short_of("cover-size", 1, "the cover's page count", str(len(rendered)), "1")
        with closing(rendered[0]) as page:
            ink = read_ink(page, _SCALE)
        paints = read_paints(pdf.pages[0])
        yield from structure.check_page_objects(1, pdf.pages[0], paints, pdfx.SPACES if printer.pdfx else None)
        used = {glyph.style.font for glyph in ink.glyphs}
        yield from structure.unused_fonts(dict.fromkeys(sorted(paints.loose_fonts), 1), used)
        if (most := max([paints.most_ink, *map(_ink_in, paints.images)])) > MOST_INK + 0.005:
            yield short_of("cover-ink", 1, "the heaviest total ink", f"{most:.0%}", f"at most {MOST_INK:.0%}")
        yield from pdfx.check_pdfx(pdf) if printer.pdfx else ()
        yield from structure.check_file_objects(pdf)
    panels = Panels.of(ink.width, ink.height, trim, printer)
    yield from _size(ink, panels, pages, trim, printer, book)
    yield from check_type(1, ink.glyphs, large_print=False)
    yield from _text_places(ink.glyphs, panels, pages, printer)
    yield from _barcode(ink, panels, printer, book)
    for picture in ink.pictures:
        if picture.dpi < LEAST_DPI - 0.5:
            dpi = f"{picture.dpi:.0f} dpi"
            yield short_of("cover-picture", 1, "a picture's resolution", dpi, f"at least {LEAST_DPI} dpi", picture.box)


def _ink_in(image: pikepdf.Stream) -> float:
    """The total ink of a CMYK picture. What RGB will come to is up to the printer's own conversion."""
    if entry(image, "/ColorSpace") != pikepdf.Name.DeviceCMYK:
        return 0
    picture = pikepdf.PdfImage(image).as_pil_image()
    # Single pixels at sharp edges overshoot in a JPEG; what soaks the paper is an area.
    inks = np.asarray(picture.reduce(min(8, *picture.size)))
    return float(inks.sum(axis=2, dtype=np.uint16).max()) / 255


def _size(
    ink: PageInk, panels: Panels, pages: int, trim: Trim, printer: Printer, book: Book | None
) -> Iterator[Finding]:
    height = (trim.height + 2 * printer.bleed) * 72
    if abs(ink.height - height) > _SIZE_SLACK:
        yield short_of("cover-size", 1, "the cover's height", inches(ink.height), inches(height))
    papers = (book.paper,) if book else printer.papers
    spines = [printer.spine_width(pages, paper) or (book and book.spine_in) for paper in papers]
    widths = list(dict.fromkeys((2 * (trim.width + printer.bleed) + spine) * 72 for spine in spines if spine))
    if widths and all(abs(ink.width - width) > _SIZE_SLACK for width in widths):
        wanted = " or ".join(f"{width / 72:.4f} in" for width in widths)
        limit = f"{wanted} for {pages} pages at {printer.name}"
        yield short_of("cover-size", 1, "the cover's width", f"{ink.width / 72:.4f} in", limit)
    elif panels.spine.width <= 0:
        yield short_of("cover-size", 1, "the cover's width", inches(ink.width), "more than two pages and their bleed")
    elif book and not widths:
        yield Finding("cover-size", 1, f"{printer.name} publishes no spine formula, and the spec gives no `spine`")


def _text_places(glyphs: list[Glyph], panels: Panels, pages: int, printer: Printer) -> Iterator[Finding]:
    """The barcode's figures are left out, since it has its own place."""
    spine, margin = panels.spine, printer.cover_margin * 72
    on_spine = [glyph for glyph in glyphs if spine.left <= glyph.box.x <= spine.right]
    if on_spine:
        box = around(glyph.box for glyph in on_spine)
        clear, least = (
            min(box.left - spine.left, spine.right - box.right),
            printer.spine_clearance(spine.width / 72) * 72,
        )
        if pages < printer.spine_text_from:
            limit = f"at least {printer.spine_text_from} for text on the spine at {printer.name}"
            yield short_of("spine-text", 1, "the page count", str(pages), limit, box)
        elif clear < least - _TEXT_SLACK:
            limit = f"at least {inches(least)} for {printer.name}"
            yield short_of("spine-text", 1, "the space beside the spine text", inches(max(clear, 0)), limit, box)
    placed = [glyph for glyph in glyphs if not panels.barcode.holds(glyph.box.x, glyph.box.y)]
    for name, panel in (("back", panels.back), ("spine", spine), ("front", panels.front)):
        own = [glyph for glyph in placed if _panel_of(glyph, spine) == name]
        if not own:
            continue
        box = around(glyph.box for glyph in own)
        gaps = [box.top - panel.top, panel.bottom - box.bottom]
        gaps += [] if name == "spine" else [box.left - panel.left, panel.right - box.right]
        if min(gaps) < margin - _TEXT_SLACK:
            limit = f"at least {inches(margin)} for {printer.name}"
            yield short_of("cover-margin", 1, f"the margin of the text on the {name}", inches(min(gaps)), limit, box)


def _panel_of(glyph: Glyph, spine: Box) -> str:
    return "back" if glyph.box.x < spine.left else "front" if glyph.box.x > spine.right else "spine"


def _barcode(ink: PageInk, panels: Panels, printer: Printer, book: Book | None) -> Iterator[Finding]:
    area = panels.barcode
    # A printer's wider margin for text moves the barcode, figures and all, further in.
    code = scan(ink.pixels.within(area.grown(max(0, printer.cover_margin * 72 - _BARCODE_INSET))))
    wanted = book.isbn.replace("-", "") if book and book.isbn else None
    if code is None and wanted:
        yield Finding("barcode", 1, f"no barcode scans in its place; the spec's ISBN is {wanted}", None, wanted, area)
    elif code is None and not ink.pixels.is_plain(area.grown(-1)):
        yield Finding("barcode", 1, "the place of the barcode, at the lower right of the back, is not clear", box=area)
    elif book and code != wanted:
        message = f"the barcode reads {code}, but the spec {f'has {quoted(wanted)}' if wanted else 'has no ISBN'}"
        yield Finding("barcode", 1, message, code, wanted, area)
