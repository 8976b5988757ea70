"""A PDF's links and bookmarks, and where each leads."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Box

Target = int | str | None  # a PDF page, a web address, or nowhere


class PrintedLink(NamedTuple):
    page: int
    box: Box
    target: Target
    words: str = ""  # those under it


class PrintedBookmark(NamedTuple):
    title: str
    target: Target


def links_on(document: pdfium.PdfDocument, page: pdfium.PdfPage, number: int) -> Iterator[PrintedLink]:
    position, link, area = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    left, _, _, top = page.get_bbox()
    while raw.FPDFLink_Enumerate(page.raw, position, link):
        if raw.FPDFLink_GetAnnotRect(link, area):
            across, down = sorted((area.left - left, area.right - left)), sorted((top - area.top, top - area.bottom))
            target = _target(document, raw.FPDFLink_GetDest(document.raw, link), raw.FPDFLink_GetAction(link))
            yield PrintedLink(number, Box(across[0], down[0], across[1], down[1]), target)


def bookmarks_of(document: pdfium.PdfDocument) -> Iterator[PrintedBookmark]:
    for mark in document.get_toc():
        place, action = raw.FPDFBookmark_GetDest(document.raw, mark.raw), raw.FPDFBookmark_GetAction(mark.raw)
        yield PrintedBookmark(mark.get_title(), _target(document, place, action))


def _target(document: pdfium.PdfDocument, place: Any, action: Any) -> Target:
    kind = raw.FPDFAction_GetType(action) if action else raw.PDFACTION_GOTO
    if kind == raw.PDFACTION_URI:
        address = ctypes.create_string_buffer(raw.FPDFAction_GetURIPath(document.raw, action, None, 0) + 1)
        raw.FPDFAction_GetURIPath(document.raw, action, address, len(address))
        return address.value.decode(errors="replace")
    index = raw.FPDFDest_GetDestPageIndex(document.raw, place) if place and kind == raw.PDFACTION_GOTO else -1
    return index + 1 if 0 <= index < len(document) else None
