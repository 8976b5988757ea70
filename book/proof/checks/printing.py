"""The rules for ink and for the run of pages. They hold for any PDF, whatever made it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from statistics import mode

import numpy as np

from hitoribook.book.printers import Paper, Printer
from hitoribook.book.proof.findings import Finding, inches, miscounted, short_of
from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, around
from hitoribook.book.proof.read.ink import MISSING, Glyph, Glyphs, PageInk
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.units import Trim
from hitoribook.generator.messages import counted, quoted

SMALLEST_TYPE, SMALLEST_LARGE_PRINT, THINNEST_LINE, LIGHTEST_TINT, MOST_BLANKS = 7, 16, 0.75, 0.2, 2
LEAST_DPI, _LARGEST_BLACK_TYPE = 300, 24
_ITALIC = re.compile(r"Italic|Oblique|It$")
_PIXEL_SLACK = 0.72  # a hundredth of an inch, which is a little over a pixel


def check_type(page: int, glyphs: Glyphs, large_print: bool) -> Iterator[Finding]:
    if not glyphs:
        return
    size = float(glyphs.sizes.min())
    rule, least = ("large-print", SMALLEST_LARGE_PRINT) if large_print else ("type-size", SMALLEST_TYPE)
    if size < least - 0.015:
        run, limit = _first_run(glyphs, glyphs.sizes == size), f"at least {least} pt"
        yield short_of(rule, page, f"the type of {_text(run)}", f"{size:g} pt", limit, run.boxes.around())
    if large_print and (sloped := glyphs.in_style(lambda style: _ITALIC.search(style.font))).any():
        run = _first_run(glyphs, sloped)
        message = f"{_text(run)} is in italics, which large print avoids"
        yield Finding("large-print", page, message, box=run.boxes.around(), only_taste=True)
    if (is_missing := glyphs.codes == ord(MISSING)).any():
        missing = glyphs.where(is_missing)
        message = f"{counted(len(missing), 'character')} missing from the font {quoted(missing[0].style.font)}"
        yield Finding("glyph", page, f"{message}: a box or a gap prints instead", box=missing[0].box)
    if (loose := glyphs.in_style(lambda style: not style.embedded)).any():
        run = _first_run(glyphs, loose)
        message = f"the font {quoted(run[0].style.font)} of {_text(run)} is not embedded"
        yield Finding("font", page, message, box=run.boxes.around())
    yield from _overlap(page, glyphs)


def check_marks(page: int, ink: PageInk) -> Iterator[Finding]:
    shapes, boxes = ink.shapes, ink.shapes.boxes
    thin, long = np.minimum(boxes.width, boxes.height), np.maximum(boxes.width, boxes.height)
    stroked = ~np.isnan(shapes.strokes)
    is_bar = (shapes.fills > 0) & (thin > 0) & (thin < long / 10) & shapes.rectangular
    widths = np.where(stroked, shapes.line_widths, thin)
    if lines := _placed(widths, boxes, (stroked | is_bar) & (widths < THINNEST_LINE - 0.01)):
        width, box = min(lines)
        limit = f"at least {THINNEST_LINE} pt"
        yield short_of("line-width", page, "the thinnest line", f"{round(width, 2):g} pt", limit, box)
    tints = []
    for tones, places in (shapes.fills, boxes), (shapes.strokes, boxes), (ink.glyphs.tones, ink.glyphs.boxes):
        tints += _placed(tones, places, (tones > 0) & (tones < LIGHTEST_TINT - 0.006))
    if tints:
        tint, box = min(tints)
        yield short_of("tint", page, "the lightest tint", f"{tint:.0%}", f"at least {LIGHTEST_TINT:.0%}", box)
    yield from check_pictures("picture", page, ink)


def _placed(values: Floats, boxes: Boxes, chosen: Flags) -> list[tuple[float, Box]]:
    return list(zip(values[chosen].tolist(), boxes.where(chosen), strict=True)) if chosen.any() else []


def check_pictures(rule: str, page: int, ink: PageInk) -> Iterator[Finding]:
    for picture in ink.pictures:
        if picture.dpi < LEAST_DPI - 0.5:
            dpi = f"{picture.dpi:.0f} dpi"
            yield short_of(rule, page, "a picture's resolution", dpi, f"at least {LEAST_DPI} dpi", picture.box)


def check_black_type(page: int, glyphs: Glyphs, in_several_inks: Collection[int]) -> Iterator[Finding]:
    """Small dark type blurs when the plates are out of register."""
    small = glyphs.in_style(lambda style: style.size <= _LARGEST_BLACK_TYPE and style.tone > 0.5)
    if (mixed := small & np.isin(glyphs.orders, list(in_several_inks))).any():
        run, limit = _first_run(glyphs, mixed), f"black ink alone for dark type up to {_LARGEST_BLACK_TYPE} pt"
        yield short_of("cover-ink", page, f"the colour of {_text(run)}", "a mixture", limit, run.boxes.around())


def _overlap(page: int, glyphs: Glyphs) -> Iterator[Finding]:
    for one, other in _overlapping(glyphs):
        if not _set_together(one, other):
            message = f"{quoted(one.text)} and {quoted(other.text)} are printed over each other"
            yield Finding("overlap", page, message, box=around([one.box, other.box]))
            return


def _overlapping(glyphs: Glyphs) -> list[tuple[Glyph, Glyph]]:
    """Each glyph against those of its band that start before it ends, all at once for each distance in that order.

    White across the whole page parts the bands. The pairs that are nearest in order of height come first.
    """
    by_height = glyphs.boxes.top.argsort(kind="stable")
    boxes = glyphs.boxes.where(by_height)
    bands = np.concatenate(([0], (boxes.top[1:] >= np.maximum.accumulate(boxes.bottom[:-1])).cumsum()))
    ranks = np.lexsort((boxes.left, bands))
    left, top, right, bottom = boxes.where(ranks).sides
    area, pairs = (right - left) * (bottom - top), []
    for step in range(1, len(glyphs)):
        if not (near := (bands[step:] == bands[:-step]) & (left[step:] < right[:-step])).any():
            break
        down = np.minimum(bottom[:-step], bottom[step:]) - np.maximum(top[:-step], top[step:])
        across = np.minimum(right[:-step], right[step:]) - left[step:]
        firsts = np.flatnonzero(near & (down * across > 0.4 * np.minimum(area[:-step], area[step:])))
        pairs += [sorted(ranks[[index, index + step]].tolist()) for index in firsts]
    pairs.sort(key=lambda pair: (pair[1] - pair[0], pair[0]))
    found = list(glyphs.where(by_height[np.ravel(pairs)])) if pairs else []
    return list(zip(found[::2], found[1::2], strict=True))


def _set_together(one: Glyph, other: Glyph) -> bool:
    """Kerning tucks a full stop under a T, and an accent or a ligature shares its box."""
    letters = one.text.isalnum() and other.text.isalnum()
    return abs(one.serial - other.serial) <= 2 and (one.order == other.order or not letters)


def _first_run(glyphs: Glyphs, among: Flags) -> Glyphs:
    first = glyphs[int(among.argmax())]
    return glyphs.where(among & (glyphs.baselines == first.baseline) & glyphs.in_style(first.style.__eq__))


def _text(glyphs: Glyphs) -> str:
    return quoted("".join(f" {one.text}" if one.after_space else one.text for one in glyphs).strip(), 30)


def trim_of(pages: Sequence[PrintedPage]) -> Trim:
    """The size that most pages have."""
    return Trim(*mode((round(page.width / 72, 4), round(page.height / 72, 4)) for page in pages))


def check_size(pages: Sequence[PrintedPage], printer: Printer, wanted: Trim | None) -> Iterator[Finding]:
    trim = trim_of(pages)
    if wanted and not trim.matches(wanted):
        yield short_of("trim", None, "the page size", str(trim), f"{wanted}, as in the spec")
    if not printer.prints(trim):
        bounds = printer.trim_range
        sizes = f"from {bounds[0]} to {bounds[1]}" if bounds else f"one of {', '.join(printer.trims)}"
        yield short_of("trim", None, "the page size", str(trim), f"{sizes} for {printer.name}")
    for page in pages:
        if not (size := Trim(page.width / 72, page.height / 72)).matches(trim):
            yield short_of("trim", page.number, "this page's size", str(size), f"{trim} like the others")


def check_extent(pages: Sequence[PrintedPage], printer: Printer, paper: Paper) -> Iterator[Finding]:
    """The rules for a whole book, which do not hold for an excerpt."""
    count, most = len(pages), printer.page_limit(trim_of(pages), paper)
    if count < (least := printer.min_pages):
        yield miscounted("page-count", "the page count", count, least, f"at least {least} for {printer.name}")
    if most and count > most:
        limit = f"at most {most} for {printer.name} on {paper} paper"
        yield miscounted("page-count", "the page count", count, most, limit)
    if count % 2 and printer.blanks:
        yield short_of("parity", count, "the page count", str(count), "even")
    if pages[-1].extent and printer.blanks:
        yield Finding("last-page", count, "the last page leaves no room for a printer's mark", box=pages[-1].extent)
    for blank, group in groupby(pages, key=lambda page: page.extent is None):
        if blank and len(run := list(group)) > MOST_BLANKS:
            message = f"{len(run)} blank pages in a row look like a mistake"
            yield Finding("blank-run", run[0].number, message, str(len(run)), f"at most {MOST_BLANKS}")


def safe_area(page: PrintedPage | Box, on_the_right: bool, printer: Printer, page_count: int) -> Box:
    inside, other = printer.gutter(page_count) * 72, printer.margin * 72
    left, right = (inside, other) if on_the_right else (other, inside)
    return Box(left, other, page.width - right, page.height - other)


def check_margins(page: PrintedPage, on_the_right: bool, printer: Printer, page_count: int) -> Iterator[Finding]:
    if not (ink := page.extent):
        return
    safe = safe_area(page, on_the_right, printer, page_count)
    left, right = ("inside", "outside") if on_the_right else ("outside", "inside")
    for side, margin, least, box in (
        (left, ink.left, safe.left, ink._replace(right=safe.left)),
        (right, page.width - ink.right, page.width - safe.right, ink._replace(left=safe.right)),
        ("top", ink.top, safe.top, ink._replace(bottom=safe.top)),
        ("bottom", page.height - ink.bottom, page.height - safe.bottom, ink._replace(top=safe.bottom)),
    ):
        if margin < least - _PIXEL_SLACK:
            rule, why = ("gutter", f" at {page_count} pages") if side == "inside" else ("margin", "")
            limit = f"at least {inches(least)} for {printer.name}{why}"
            yield short_of(rule, page.number, f"the {side} margin", inches(max(margin, 0)), limit, box)
