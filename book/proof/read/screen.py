"""What only a screen edition has: a cover for its first page, links and bookmarks."""

import ctypes
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.cover import Panels, PrintedCover, cover_from
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.ink import Glyphs, PageInk
from hitoribook.book.proof.read.lines import rows_of_words
from hitoribook.book.proof.read.vocabulary import Vocabulary, without
from hitoribook.book.records.last_build import INTERIOR, SCREEN

Target = int | str | None  # a PDF page, a web address, or nowhere

PLAY_SITE = "https://puzz.link/"
_AT_THE_FOOT = ("play_online", "contents")


class PrintedLink(NamedTuple):
    page: int
    box: Box
    target: Target
    words: str = ""  # those under it


def _links_on(document: pdfium.PdfDocument, page: pdfium.PdfPage, number: int) -> Iterator[PrintedLink]:
    position, link, area = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    left, _, _, top = page.get_bbox()
    while raw.FPDFLink_Enumerate(page.raw, position, link):
        if raw.FPDFLink_GetAnnotRect(link, area):
            across, down = sorted((area.left - left, area.right - left)), sorted((top - area.top, top - area.bottom))
            target = _target(document, raw.FPDFLink_GetDest(document.raw, link), raw.FPDFLink_GetAction(link))
            yield PrintedLink(number, Box(across[0], down[0], across[1], down[1]), target)


def _bookmarks(document: pdfium.PdfDocument) -> Iterator[tuple[str, Target]]:
    for mark in document.get_toc():
        place, action = raw.FPDFBookmark_GetDest(document.raw, mark.raw), raw.FPDFBookmark_GetAction(mark.raw)
        yield mark.get_title(), _target(document, place, action)


def _target(document: pdfium.PdfDocument, place: Any, action: Any) -> Target:
    kind = raw.FPDFAction_GetType(action) if action else raw.PDFACTION_GOTO
    if kind == raw.PDFACTION_URI:
        address = ctypes.create_string_buffer(raw.FPDFAction_GetURIPath(document.raw, action, None, 0) + 1)
        raw.FPDFAction_GetURIPath(document.raw, action, address, len(address))
        return address.value.decode(errors="replace")
    index = raw.FPDFDest_GetDestPageIndex(document.raw, place) if place and kind == raw.PDFACTION_GOTO else -1
    return index + 1 if 0 <= index < len(document) else None


@dataclass
class ScreenEdition:
    front: PrintedCover
    bookmarks: list[tuple[str, Target]]  # with their titles
    links: dict[int, list[PrintedLink]]  # by page

    def as_in_print(self, number: int, ink: PageInk, vocabularies: Collection[Vocabulary]) -> PageInk:
        """The page's ink without the cover and without the words beside the folio. Its links get their words."""
        self.links[number] = [link._replace(words=_words_in(link.box, ink.glyphs)) for link in self.links[number]]
        if number == 1:
            return ink.pixels_only()
        return replace(ink, glyphs=_without_foot(ink.glyphs, vocabularies))


def screen_edition(path: Path, document: pdfium.PdfDocument, first: PageInk) -> ScreenEdition | None:
    """A screen edition starts with a cover, and has our name or links to play. An "interior" is meant for a press."""
    sheet = Box(0, 0, first.width, first.height)
    grounds = [*first.shapes.boxes.where(~np.isnan(first.shapes.fills)), *(one.box for one in first.pictures)]
    if path.name == INTERIOR or not any(box.grown(1).contains(sheet) for box in grounds):
        return None
    links = {}
    for number in range(1, len(document) + 1):
        with closing(document[number - 1]) as page:
            links[number] = list(_links_on(document, page, number))
    is_playable = any(str(link.target).startswith(PLAY_SITE) for some in links.values() for link in some)
    if not (is_playable or path.name == SCREEN):
        return None
    nowhere = sheet._replace(right=0)
    panels = Panels(back=nowhere, spine=nowhere, front=sheet, barcode=nowhere)
    return ScreenEdition(cover_from(path, first, panels, None, frozenset()), list(_bookmarks(document)), links)


def _words_in(box: Box, glyphs: Glyphs) -> str:
    rows = rows_of_words(glyphs.where(box.holds_each(glyphs.boxes.x, glyphs.baselines)))
    return " ".join(word.text for row in rows for word in row)


def _without_foot(glyphs: Glyphs, vocabularies: Collection[Vocabulary]) -> Glyphs:
    at_the_foot = glyphs.baselines.max(initial=0) - glyphs.baselines < 1
    foot = [word for row in rows_of_words(glyphs.where(at_the_foot)) for word in row]
    for folio in (foot[0], foot[-1]) if len(foot) > 1 else ():
        said = " ".join(word.text for word in foot if word is not folio)
        if folio.text.isdecimal() and any(_is_ours(said, vocabulary) for vocabulary in vocabularies):
            return glyphs.where(~at_the_foot | glyphs.boxes.centred_in(folio.box))
    return glyphs


def _is_ours(said: str, vocabulary: Vocabulary) -> bool:
    for phrase in _AT_THE_FOOT:
        if found := vocabulary.find(phrase, said):
            said = without(found)
    return not said.strip()
