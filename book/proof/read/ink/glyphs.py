"""The letters of a page: which each is, where it stands, and the type in which it is set."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Box, Boxes, Flags, Floats, Indices, Matrix
from hitoribook.book.proof.read.ink.calls import Handle, returned, written
from hitoribook.book.proof.read.ink.shapes import Painted, tones_of

MISSING = "\ufffd"  # stands for a character that its font cannot draw
UNNAMED = "□"  # stands for one that prints, though the file does not say which it is, as after PostScript
_SPACE, _NOTHING = ord(" "), 0


class Lettering(NamedTuple):
    size: float
    font: str
    embedded: bool
    bold: bool
    tone: float  # 0 is paper, 1 is black
    upright: bool


def _text_objects(painted: Painted) -> tuple[dict[int | None, int], list[Lettering], Indices]:
    """The order of each that prints, by its address; their styles; and by order, the place of each among those."""
    orders, handles, matrices = painted.of_kind(raw.FPDF_PAGEOBJ_TEXT)
    fonts = returned(raw.FPDFTextObj_GetFont, handles, kind=ctypes.c_void_p)
    sizes = written(raw.FPDFTextObj_GetFontSize, handles, kind=ctypes.c_float).ravel().tolist()
    tones = tones_of(raw.FPDFPageObj_GetFillColor, handles).tolist()
    settings = list(zip(fonts, sizes, tones, *matrices[:, :4].T.tolist(), strict=True))
    places = {setting: place for place, setting in enumerate(dict.fromkeys(settings))}
    style_of = np.zeros(len(painted.handles), np.intp)
    style_of[orders] = [places[setting] for setting in settings]
    objects = zip(handles, orders.tolist(), returned(raw.FPDFTextObj_GetTextRenderMode, handles), strict=True)
    order_at = {handle.value: order for handle, order, mode in objects if mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE}
    return order_at, [_style(*setting) for setting in places], style_of


def without_subset_tag(font: str) -> str:
    return re.sub(r"^/?([A-Z]{6}\+)*", "", font)


def _style(address: int, size: float, tone: float, a: float, b: float, c: float, d: float) -> Lettering:
    font, buffer = ctypes.cast(Handle(address), raw.FPDF_FONT), ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name = without_subset_tag(buffer.value.decode("latin-1"))
    slope = math.hypot(a, b)
    return Lettering(
        size=round(abs(size) * abs(a * d - b * c) / slope, 2) if slope else 0,
        font=name,
        embedded=bool(raw.FPDFFont_GetIsEmbedded(font)),
        bold=bool(re.search("bold|black|heavy|demi", name, re.IGNORECASE)),
        tone=tone,
        upright=a > 0 and abs(b) < 0.05 * a,
    )


class Glyph(NamedTuple):
    text: str
    box: Box  # of its ink
    start: float  # where the pen is before and after it
    end: float
    baseline: float
    after_space: bool
    style: Lettering
    order: int  # of its text object, among all that is painted
    serial: int


@dataclass(frozen=True)
class Glyphs:
    """An array for each field of `Glyph`. Taking them out one by one is slow, and is for the few that matter."""

    codes: Indices
    boxes: Boxes
    starts: Floats
    ends: Floats
    baselines: Floats
    after_space: Flags
    style_of: Indices  # a place in `styles`
    orders: Indices
    serials: Indices
    styles: Sequence[Lettering]

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[Glyph]:
        pens = (column.tolist() for column in (self.starts, self.ends, self.baselines, self.after_space))
        styles = map(self.styles.__getitem__, self.style_of.tolist())
        return map(Glyph, self.text, self.boxes, *pens, styles, self.orders.tolist(), self.serials.tolist())

    def __getitem__(self, index: int) -> Glyph:
        return next(iter(self.where(np.array([index]))))

    def where(self, chosen: Flags | Indices) -> "Glyphs":
        """The glyphs chosen by a flag for each, or by their places."""
        at = chosen.nonzero()[0] if chosen.dtype == bool else chosen
        pens = self.starts[at], self.ends[at], self.baselines[at], self.after_space[at]
        places = self.style_of[at], self.orders[at], self.serials[at]
        return Glyphs(self.codes[at], self.boxes.where(at), *pens, *places, self.styles)

    def in_style(self, test: Callable[[Lettering], object]) -> Flags:
        flags: Flags = np.array([bool(test(style)) for style in self.styles], bool)[self.style_of]
        return flags

    @property
    def text(self) -> str:
        """A character for each."""
        return self.codes.astype("<u4").tobytes().decode("utf-32-le")

    @property
    def loose_fonts(self) -> set[str]:
        """The fonts that are used and not embedded."""
        return {style.font for place, style in enumerate(self.styles) if not style.embedded and place in self.style_of}

    @cached_property
    def sizes(self) -> Floats:
        sizes: Floats = np.array([style.size for style in self.styles], float)[self.style_of]
        return sizes

    @cached_property
    def tones(self) -> Floats:
        tones: Floats = np.array([style.tone for style in self.styles], float)[self.style_of]
        return tones

    @cached_property
    def digits(self) -> Indices:
        """What each is worth, or -1 if it is no digit."""
        digits = np.where(_is_among(self.codes, ord("0"), ord("9")), self.codes - ord("0"), -1)
        if (foreign := self.codes > 0xFF).any():
            digits[foreign] = [unicodedata.decimal(chr(code), -1) for code in self.codes[foreign].tolist()]
        return digits


def read_glyphs(text_page: pdfium.PdfTextPage, painted: Painted, display: Matrix) -> Glyphs:
    order_at, styles, style_at = _text_objects(painted)
    page = ctypes.cast(text_page.raw, Handle)
    codes = _codes(page, max(raw.FPDFText_CountChars(text_page.raw), 0))
    spaces = codes == _SPACE
    serials = (~spaces & (codes != _NOTHING)).nonzero()[0]
    spaces[spaces] = np.array(returned(raw.FPDFText_IsGenerated, repeat(page), spaces.nonzero()[0].tolist())) == 0
    addresses = returned(raw.FPDFText_GetTextObject, repeat(page), serials.tolist(), kind=ctypes.c_void_p)
    orders = np.array(list(map(order_at.get, addresses, repeat(-1))), np.intp)
    serials, orders = serials[orders >= 0], orders[orders >= 0]
    boxes, starts, ends, baselines = _places(page, serials.tolist(), display)
    codes, after_space, style_of = codes[serials], np.zeros(len(serials), bool), style_at[orders]
    glyphs = Glyphs(codes, boxes, starts, ends, baselines, after_space, style_of, orders, serials, styles)
    if (inkless := np.minimum(boxes.width, boxes.height) <= glyphs.sizes / 500).any():
        is_space = inkless & (glyphs.codes == ord(UNNAMED))  # the font has it, and it has no ink
        spaces[serials[is_space]] = True
        _mark_missing(glyphs, inkless)
        glyphs = glyphs.where(~is_space)
    spaces_before = spaces.cumsum()[glyphs.serials]
    glyphs.after_space[:] = spaces_before > np.concatenate(([0], spaces_before[:-1]))
    return glyphs


def _codes(page: Handle, count: int) -> Indices:
    """The code of each of pdfium's characters. Every kind of space becomes the plain one."""
    codes = _plain_codes(page, count)
    unusual = ((codes < 0x20) | (codes >= 0x7F)).nonzero()[0]
    codes[unusual] = returned(raw.FPDFText_GetUnicode, repeat(page), unusual.tolist(), kind=ctypes.c_uint)
    second_halves = []  # pdfium counts in UTF-16
    for first in (_is_among(codes[:-1], 0xD800, 0xDBFF) & _is_among(codes[1:], 0xDC00, 0xDFFF)).nonzero()[0]:
        codes[first] = 0x10000 + (codes[first] - 0xD800) * 0x400 + (codes[first + 1] - 0xDC00)
        second_halves.append(first + 1)
    unmapped = returned(raw.FPDFText_HasUnicodeMapError, repeat(page), unusual.tolist())
    codes[unusual] = list(map(_code, codes[unusual].tolist(), unmapped))
    codes[second_halves] = _NOTHING
    return codes


def _plain_codes(page: Handle, count: int) -> Indices:
    """All in one call, which is right for ASCII. If it drops a character or splits one, all are left unknown."""
    units = (ctypes.c_ushort * (2 * count + 1))()
    length = raw.FPDFText_GetText(ctypes.cast(page, raw.FPDF_TEXTPAGE), 0, count, units) - 1
    codes = np.ndarray(count, np.uint16, memoryview(units)).astype(np.intp)
    return codes if length == count and not _is_among(codes, 0xD800, 0xDFFF).any() else np.zeros(count, np.intp)


def _is_among(codes: Indices, first: int, last: int) -> Flags:
    return (first <= codes) & (codes <= last)


def _code(code: int, unmapped: int) -> int:
    if code and unmapped == 1:
        return ord(UNNAMED)
    if code in (2, 0xFFFE):  # pdfium's marks for a hyphen at the end of a line
        return ord("-")
    if code == 0 or code > 0x10FFFF:
        return ord(MISSING)
    if chr(code).isspace():
        return _SPACE
    # A formatting character has no ink, and half of a UTF-16 pair has no name.
    return {"Cf": _NOTHING, "Cs": ord(UNNAMED)}.get(unicodedata.category(chr(code)), code)


def _places(page: Handle, serials: list[int], display: Matrix) -> tuple[Boxes, Floats, Floats, Floats]:
    """The boxes of the ink, where the pen starts and ends, and the baselines."""
    each = [page] * len(serials), serials
    left, right, bottom, top = written(raw.FPDFText_GetCharBox, *each, kind=ctypes.c_double, count=4).T
    x, y = written(raw.FPDFText_GetCharOrigin, *each, kind=ctypes.c_double, count=2).T
    loose = written(raw.FPDFText_GetLooseCharBox, *each, kind=ctypes.c_float, count=4).astype(float)
    loose_left, loose_top, loose_right, loose_bottom = loose.T
    xs, ys = display.points(
        np.array([left, right, x, loose_left, loose_right]), np.array([top, bottom, y, loose_bottom, loose_top])
    )
    return Boxes.between(xs[0], ys[0], xs[1], ys[1]), xs[2], np.maximum(xs[3], xs[4]), ys[2]


def _mark_missing(glyphs: Glyphs, missing: Flags) -> None:
    """Each gets a box, so that a finding can point to it."""
    start, baseline = glyphs.starts, glyphs.baselines
    room = np.array([start, baseline - glyphs.sizes * 0.7, np.maximum(glyphs.ends, start + 1), baseline])
    glyphs.boxes.sides[:, missing] = room[:, missing]
    glyphs.codes[missing] = ord(MISSING)
