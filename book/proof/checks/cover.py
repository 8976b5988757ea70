"""The cover and its barcode against the printer's rules, for the interior that it is to wrap. Lengths are points."""

import re
from collections.abc import Iterator

import numpy as np
import pikepdf

from hitoribook.book.model import Book
from hitoribook.book.printers import Printer
from hitoribook.book.proof.checks import structure
from hitoribook.book.proof.checks.printing import check_black_type, check_pictures, check_type
from hitoribook.book.proof.findings import Finding, inches, short_of
from hitoribook.book.proof.read.barcode import Barcode
from hitoribook.book.proof.read.cover import Panels, PrintedCover
from hitoribook.book.proof.read.geometry import Box, Boxes
from hitoribook.book.proof.read.ink import PageInk
from hitoribook.book.proof.read.objects import entry, open_pdf, read_paints
from hitoribook.book.units import Trim
from hitoribook.generator.messages import quoted

MOST_INK = 2.4
_SIZE_SLACK = 0.1  # under the 0.32 pt that one more leaf adds to a spine
_TEXT_SLACK = 0.3
_TRIM_TOLERANCE = 0.125 * 72  # white that reaches further in than this is a border
_THINNEST_STRIP = 0.5

_BARCODE_SHAPE = 22.85 / 31.35  # the standard symbol's height and width, in millimetres
_HEIGHT_SLACK = 0.6  # points: a pixel at each end of a bar, and of the width that it is worked out from
_SOLID = 0.85  # full black ink renders a little short of 1


def check_cover(cover: PrintedCover, pages: int, trim: Trim, printer: Printer, book: Book | None) -> Iterator[Finding]:
    ink = cover.ink
    yield from _objects(cover, printer)
    yield from _height(ink, trim, printer)
    yield from check_width(cover, pages, trim, printer, book)
    if not book:
        yield from _other_binding(cover, pages, trim, printer)
    yield from _bleed(ink, printer)
    yield from check_type(1, ink.glyphs, large_print=False)
    if printer.pdfx:
        yield from check_black_type(1, ink.glyphs, cover.in_several_inks)
    yield from _text_places(ink.glyphs.boxes, cover.panels, pages, printer)
    yield from _barcode(cover, book)
    yield from check_pictures("cover-picture", 1, ink)


def _objects(cover: PrintedCover, printer: Printer) -> Iterator[Finding]:
    with open_pdf(cover.path) as (rendered, pdf):
        if len(pdf.pages) != 1:
            yield short_of("cover-size", 1, "the cover's page count", str(len(pdf.pages)), "1")
        paints = read_paints(pdf.pages[0])
        yield from structure.check_unit("cover-size", 1, pdf.pages[0])
        if (most := max([paints.most_ink, *map(_ink_in, paints.images)])) > MOST_INK + 0.005:
            yield short_of("cover-ink", 1, "the heaviest total ink", f"{most:.0%}", f"at most {MOST_INK:.0%}")
        if printer.pdfx:
            yield from structure.check_colours(1, paints, {"DeviceGray", "DeviceCMYK"}, required=True)
        yield from structure.check_objects(rendered, pdf, [paints], printer.pdfx, cover.ink.glyphs.loose_fonts)


def _ink_in(image: pikepdf.Stream) -> float:
    """The total ink of a CMYK picture. What RGB will come to is up to the printer's own conversion."""
    if entry(image, "/ColorSpace") != pikepdf.Name.DeviceCMYK:
        return 0
    picture = pikepdf.PdfImage(image).as_pil_image()
    # Single pixels at sharp edges overshoot in a JPEG; what soaks the paper is an area.
    inks = np.asarray(picture.reduce(min(8, *picture.size)))
    return float(inks.sum(axis=2, dtype=np.uint16).max()) / 255


def _height(ink: PageInk, trim: Trim, printer: Printer) -> Iterator[Finding]:
    height = (trim.height + printer.boards.taller + 2 * printer.bleed) * 72
    if abs(ink.height - height) > _SIZE_SLACK:
        yield short_of("cover-size", 1, "the cover's height", inches(ink.height), inches(height))


def check_width(cover: PrintedCover, pages: int, trim: Trim, printer: Printer, book: Book | None) -> Iterator[Finding]:
    ink, panels = cover.ink, cover.panels
    papers = (book.paper,) if book else printer.papers
    stated = book.spine_in if book else None
    spines = [printer.spine_width(pages, paper) if printer.knows_spine else stated for paper in papers]
    sides = 2 * (trim.width + printer.boards.wider + printer.bleed)
    widths = list(dict.fromkeys((sides + spine) * 72 for spine in spines if spine is not None))
    if widths and all(abs(ink.width - width) > _SIZE_SLACK for width in widths):
        wanted = " or ".join(f"{width / 72:.4f} in" for width in widths)
        limit = f"{wanted} for {pages} pages at {printer.name}"
        yield short_of("cover-size", 1, "the cover's width", f"{ink.width / 72:.4f} in", limit)
    elif not widths and panels.spine.width <= 0:
        yield short_of("cover-size", 1, "the cover's width", inches(ink.width), "more than two pages and their bleed")
    elif book and not widths:
        yield Finding("cover-size", 1, f"{printer.name} publishes no spine formula, and the spec gives no `spine`")


def _other_binding(cover: PrintedCover, pages: int, trim: Trim, printer: Printer) -> Iterator[Finding]:
    for binding in printer.bindings:
        bound = printer.bound_as(binding)
        if not [*_height(cover.ink, trim, bound), *check_width(cover, pages, trim, bound, None)]:
            message = f"the cover has the size for {binding} binding; if that is meant, add --binding {binding}"
            yield Finding("cover-size", 1, message)


def _bleed(ink: PageInk, printer: Printer) -> Iterator[Finding]:
    """Art that stops short of an edge, along a straight line. White that is part of the design has no such line."""
    if not printer.bleed:
        return
    grey, scale, whole = ink.pixels.grey, ink.pixels.scale, Box(0, 0, ink.width, ink.height)
    reach = round((printer.bleed * 72 + _TRIM_TOLERANCE) * scale)
    for side, inwards in (("top", grey), ("bottom", grey[::-1]), ("left", grey.T), ("right", grey.T[::-1])):
        band = inwards[: reach + 3]
        depths = (band < 254).argmax(axis=0)
        is_inked = band[np.minimum(depths + 2, len(band) - 1), np.arange(len(depths))] < 245
        lengths = np.bincount(depths[is_inked & (depths > _THINNEST_STRIP * scale) & (depths <= reach)], minlength=1)
        if lengths.max() > len(depths) / 4:
            width = int(lengths.argmax()) / scale
            strip = {
                "top": whole._replace(bottom=width),
                "bottom": whole._replace(top=ink.height - width),
                "left": whole._replace(right=width),
                "right": whole._replace(left=ink.width - width),
            }[side]
            message = f"a strip of {inches(width)} at the {side} edge is unprinted; the art must run out into the bleed"
            yield Finding("cover-bleed", 1, message, inches(width), "0 in", strip)


def _text_places(letters: Boxes, panels: Panels, pages: int, printer: Printer) -> Iterator[Finding]:
    """The barcode's figures are left out, since it has its own place."""
    spine, margin = panels.spine, printer.cover_margin * 72
    if on_spine := letters.where(panels.of_each(letters)[1]):
        box = on_spine.around()
        clear = min(box.left - spine.left, spine.right - box.right)
        least = printer.spine_clearance(spine.width / 72) * 72
        if pages < printer.spine_text_from:
            limit = f"at least {printer.spine_text_from} for text on the spine at {printer.name}"
            yield short_of("spine-text", 1, "the page count", str(pages), limit, box)
        elif clear < least - _TEXT_SLACK:
            limit = f"at least {inches(least)} for {printer.name}"
            yield short_of("spine-text", 1, "the space beside the spine text", inches(max(clear, 0)), limit, box)
    placed = letters.where(~letters.centred_in(panels.barcode))
    named = ("back", panels.back), ("spine", spine), ("front", panels.front)
    for (name, panel), is_on in zip(named, panels.of_each(placed), strict=True):
        if not is_on.any():
            continue
        box = placed.where(is_on).around()
        gaps = [box.top - panel.top, panel.bottom - box.bottom]
        if name != "spine":
            left, right = box.left - panel.left, panel.right - box.right
            outer, inner = (left, right) if name == "back" else (right, left)
            gaps.append(outer)
            if (hinge := printer.boards.hinge * 72) <= margin:
                gaps.append(inner)
            elif inner < hinge - _TEXT_SLACK:
                limit = f"at least {inches(hinge)}, to clear the hinge, for {printer.name}"
                what = f"the gap from the spine to the text on the {name}"
                yield short_of("cover-margin", 1, what, inches(inner), limit, box)
        if min(gaps) < margin - _TEXT_SLACK:
            limit = f"at least {inches(margin)} for {printer.name}"
            yield short_of("cover-margin", 1, f"the margin of the text on the {name}", inches(min(gaps)), limit, box)


def _barcode(cover: PrintedCover, book: Book | None) -> Iterator[Finding]:
    area, barcode = cover.panels.barcode, cover.barcode
    wanted = book.isbn.replace("-", "") if book and book.isbn else None
    if barcode:
        yield from _barcode_number(barcode, cover, wanted, has_spec=book is not None)
        yield from _barcode_bars(barcode, cover)
        if barcode.box.right > area.right or barcode.box.bottom > area.bottom:
            yield Finding("barcode", 1, "the barcode is too near the spine or the foot", box=barcode.box)
    elif wanted:
        yield Finding("barcode", 1, f"no barcode scans in its place; the spec's ISBN is {wanted}", None, wanted, area)
    elif not cover.ink.pixels.is_plain(area.grown(-1)):
        message = "the place of the barcode, at the lower right of the back, is not clear"
        # In a cover that is one picture, it cannot be told whether what will be hidden matters.
        if is_wrap := cover.is_pictured(cover.panels.back) and not cover.back:
            message += ": the printer's barcode would hide that part of the picture"
        yield Finding("barcode", 1, message, box=area, only_taste=is_wrap)


def _barcode_number(barcode: Barcode, cover: PrintedCover, wanted: str | None, has_spec: bool) -> Iterator[Finding]:
    code = barcode.digits
    if has_spec and code != wanted:
        message = f"the barcode reads {code}, but the spec {f'has {quoted(wanted)}' if wanted else 'has no ISBN'}"
        yield Finding("barcode", 1, message, code, wanted, barcode.box)
    elif not re.match("978|979[1-9]", code):
        why = "; 979-0 is for sheet music" if code.startswith("9790") else ""
        yield Finding("barcode", 1, f"the barcode reads {code}, which is no ISBN{why}", code, box=barcode.box)
    for line in cover.barcode_text:
        if len(figures := re.sub(r"\D", "", line.text)) == len(code) and figures != code:
            yield Finding("barcode", 1, f"the bars read {code}, but the figures say {figures}", figures, code, line.box)


def _barcode_bars(barcode: Barcode, cover: PrintedCover) -> Iterator[Finding]:
    box, least = barcode.box, barcode.box.width * _BARCODE_SHAPE
    if box.height < least - _HEIGHT_SLACK:
        limit = f"at least {_millimetres(least)} for a barcode of this width"
        yield short_of("barcode", 1, "the height of the bars", _millimetres(box.height), limit, box)
    shapes, boxes = cover.ink.shapes, cover.ink.shapes.boxes
    is_thin = boxes.height > 4 * boxes.width  # other art may lie unseen there
    bars = shapes.orders[is_thin & (shapes.fills > 0.5) & box.grown(0.5).holds_each(boxes.left, boxes.y)]
    if cover.in_several_inks.intersection(bars.tolist()):
        yield short_of("barcode", 1, "the colour of the bars", "RGB or a mixture of inks", "black ink alone", box)
    elif barcode.tone < _SOLID:
        yield short_of("barcode", 1, "the colour of the bars", "grey", "solid black", box)


def _millimetres(points: float) -> str:
    return f"{points / 72 * 25.4:.1f} mm"
