"""The cover's barcode: the right number, and bars that a till can read."""

import re
from collections.abc import Iterator

from hitoribook.book.model import Book
from hitoribook.book.proof.findings import Finding, short_of
from hitoribook.book.proof.read.barcode import Barcode
from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.generator.messages import quoted

_MODULES_HIGH = 22.85 / 0.33  # the standard symbol, in millimetres
_HEIGHT_SLACK = 0.6  # points: a pixel at each end of a bar, and of the width that it is worked out from
_SOLID = 0.85  # full black ink renders a little short of 1


def check_barcode(cover: PrintedCover, book: Book | None) -> Iterator[Finding]:
    area, barcode = cover.panels.barcode, cover.barcode
    wanted = book.isbn.replace("-", "") if book and book.isbn else None
    if barcode:
        yield from _number(barcode, cover, wanted, has_spec=book is not None)
        yield from _bars(barcode, cover)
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


def _number(barcode: Barcode, cover: PrintedCover, wanted: str | None, has_spec: bool) -> Iterator[Finding]:
    code = barcode.digits
    if has_spec and code != wanted:
        message = f"the barcode reads {code}, but the spec {f'has {quoted(wanted)}' if wanted else 'has no ISBN'}"
        yield Finding("barcode", 1, message, code, wanted, barcode.box)
    elif not re.match("978|979[1-9]", code):
        why = "; 979-0 is for sheet music" * code.startswith("9790")
        yield Finding("barcode", 1, f"the barcode reads {code}, which is no ISBN{why}", code, box=barcode.box)
    for line in cover.barcode_text:
        if len(figures := re.sub(r"\D", "", line.text)) == len(code) and figures != code:
            yield Finding("barcode", 1, f"the bars read {code}, but the figures say {figures}", figures, code, line.box)


def _bars(barcode: Barcode, cover: PrintedCover) -> Iterator[Finding]:
    box, least = barcode.box, barcode.module * _MODULES_HIGH
    if box.height < least - _HEIGHT_SLACK:
        limit = f"at least {_millimetres(least)} for a barcode of this width"
        yield short_of("barcode", 1, "the height of the bars", _millimetres(box.height), limit, box)
    bars = (one for one in cover.ink.shapes if (one.fill or 0) > 0.5 and box.grown(0.5).holds(one.box.left, one.box.y))
    if any(bar.order in cover.in_several_inks for bar in bars):
        yield short_of("barcode", 1, "the colour of the bars", "RGB or a mixture of inks", "black ink alone", box)
    elif barcode.tone < _SOLID:
        yield short_of("barcode", 1, "the colour of the bars", "grey", "solid black", box)


def _millimetres(points: float) -> str:
    return f"{points / 72 * 25.4:.1f} mm"
