"""What pdfium finds on one page: letters, strokes, fills and pictures. Whatever would not print is left out."""

import ctypes
import math
import re
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress, pairwise
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from hitoribook.book.proof.read.geometry import Box, Matrix, as_array
from hitoribook.book.proof.read.pixels import Pixels

MISSING = "\ufffd"  # stands for a character that its font cannot draw
UNNAMED = "□"  # stands for one that prints, though the file does not say which it is, as after PostScript
_Point = tuple[float, float]
Handle = Any  # a pointer into pdfium


def _unchecked(function: Any, result: Any = ctypes.c_int) -> Any:
    """For the calls that are made for every letter: checking their arguments takes longer than pdfium's work does.

    Give it nothing but handles, whole numbers and pointers.
    """
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


_code_of, _is_generated = _unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint), _unchecked(raw.FPDFText_IsGenerated)
_object_address = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_get_box, _get_origin = _unchecked(raw.FPDFText_GetCharBox), _unchecked(raw.FPDFText_GetCharOrigin)
_get_loose_box = _unchecked(raw.FPDFText_GetLooseCharBox)
_PLACES, _LOOSE_BOX = struct.Struct("6d"), struct.Struct("4f")
_made = tuple.__new__  # a named tuple from its values, in half the time


class Lettering(NamedTuple):
    size: float
    font: str
    embedded: bool
    bold: bool
    tone: float  # 0 is paper, 1 is black
    upright: bool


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


class Shape(NamedTuple):
    """One connected part of a path. `fill` and `stroke` are tones."""

    box: Box
    edges: tuple[Box, ...]  # its level and upright straight parts
    curved: bool
    fill: float | None
    stroke: float | None
    line_width: float
    order: int
    ends: tuple[_Point, _Point]
    straight: float = 0  # the length of the level and upright lines between its curves

    @property
    def is_rectangle(self) -> bool:
        outline = 2 * (self.box.width + self.box.height)
        return len(self.edges) == 4 and abs(sum(edge.width + edge.height for edge in self.edges) - outline) < 0.1


class PrintedPicture(NamedTuple):
    box: Box
    dpi: float


@dataclass
class PageInk:
    width: float
    height: float
    pixels: Pixels
    glyphs: list[Glyph] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    pictures: list[PrintedPicture] = field(default_factory=list)


def read_ink(page: pdfium.PdfPage, scale: float = 2) -> PageInk:
    width, height = page.get_size()
    ink = PageInk(width, height, Pixels.of(page, scale))
    display = _display_matrix(page)
    texts: dict[int, tuple[Lettering, int]] = {}
    covers: list[Shape] = []
    for order, (kind, handle, matrix) in enumerate(_painted(_objects(page), display)):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            if raw.FPDFTextObj_GetTextRenderMode(handle) != raw.FPDF_TEXTRENDERMODE_INVISIBLE:
                texts[ctypes.addressof(handle.contents)] = _style(handle, matrix), order
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            shapes = list(_shapes(handle, matrix, order))
            ink.shapes += shapes
            if not raw.FPDFPageObj_HasTransparency(handle):
                covers += [shape for shape in shapes if shape.fill is not None and shape.is_rectangle]
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            ink.pictures.append(_picture(handle, matrix))
    if blanks := [cover for cover in covers if not cover.fill]:
        ink.shapes = list(compress(ink.shapes, _uncovered(ink.shapes, blanks)))
    with closing(page.get_textpage()) as text_page:
        ink.glyphs = _visible(list(_glyphs(text_page.raw, texts, display)), covers, ink.pixels)
    return ink


def fill_tones(page: pdfium.PdfPage) -> list[float]:
    """Of all that is painted, by its `order`."""
    painted = _painted(_objects(page), _display_matrix(page))
    return [_tone(raw.FPDFPageObj_GetFillColor, handle) for _, handle, _ in painted]


def _objects(page: pdfium.PdfPage) -> list[Handle]:
    return [raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw))]


def _display_matrix(page: pdfium.PdfPage) -> Matrix:
    left, bottom, right, top = page.get_bbox()
    return {
        0: Matrix(1, 0, 0, -1, -left, top),
        90: Matrix(0, 1, 1, 0, -bottom, -left),
        180: Matrix(-1, 0, 0, 1, right, -bottom),
        270: Matrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def _painted(handles: list[Handle], outer: Matrix) -> Iterator[tuple[int, Handle, Matrix]]:
    own = raw.FS_MATRIX()
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if not raw.FPDFPageObj_GetMatrix(handle, own):
            continue
        matrix = Matrix(own.a, own.b, own.c, own.d, own.e, own.f).then(outer)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            inner = [raw.FPDFFormObj_GetObject(handle, index) for index in range(raw.FPDFFormObj_CountObjects(handle))]
            yield from _painted(inner, matrix)
        else:
            yield kind, handle, matrix


def _tone(getter: Any, handle: Handle) -> float:
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
    if not getter(handle, red, green, blue, alpha):
        return 1.0
    return round(1 - (0.3 * red.value + 0.59 * green.value + 0.11 * blue.value) / 255, 3)


def _style(handle: Handle, matrix: Matrix) -> Lettering:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(handle, size)
    font = raw.FPDFTextObj_GetFont(handle)
    buffer = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name, bold = _name_and_weight(buffer.value)
    slope = math.hypot(matrix.a, matrix.b)
    return Lettering(
        size=round(abs(size.value) * matrix.scale**2 / slope, 2) if slope else 0,
        font=name,
        embedded=bool(raw.FPDFFont_GetIsEmbedded(font)),
        bold=bold,
        tone=_tone(raw.FPDFPageObj_GetFillColor, handle),
        upright=matrix.a > 0 and abs(matrix.b) < 0.05 * matrix.a,
    )


@lru_cache(maxsize=256)
def _name_and_weight(base_name: bytes) -> tuple[str, bool]:
    name = without_subset_tag(base_name.decode("latin-1"))
    return name, bool(re.search("bold|black|heavy|demi", name, re.IGNORECASE))


def without_subset_tag(font: str) -> str:
    return re.sub(r"^/?([A-Z]{6}\+)*", "", font)


def _glyphs(text_page: Handle, texts: dict[int, tuple[Lettering, int]], display: Matrix) -> Iterator[Glyph]:
    places, loose = (ctypes.c_double * 6)(), raw.FS_RECTF()
    to_left, to_right, to_bottom, to_top, to_x, to_y = (ctypes.byref(places, 8 * slot) for slot in range(6))
    page, to_loose = ctypes.byref(text_page.contents), ctypes.byref(loose)
    a, b, c, d, e, f = display
    after_space, second_half = False, -1
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = _code_of(page, index)
        if 0xD800 <= code < 0xDC00 and 0xDC00 <= (low := raw.FPDFText_GetUnicode(text_page, index + 1)) < 0xE000:
            code, second_half = 0x10000 + (code - 0xD800 << 10) + low - 0xDC00, index + 1  # pdfium counts in UTF-16
        elif index == second_half:
            continue
        text = chr(code) if 0x20 <= code < 0x7F else _character(code, raw.FPDFText_HasUnicodeMapError(text_page, index))
        if text.isspace():
            after_space |= not _is_generated(page, index)
            continue
        if not (text and (painted := texts.get(_object_address(page, index)))):
            continue
        style, order = painted
        _get_box(page, index, to_left, to_right, to_bottom, to_top)
        _get_origin(page, index, to_x, to_y)
        _get_loose_box(page, index, to_loose)
        left, right, bottom, top, x, y = _PLACES.unpack(places)
        loose_left, loose_top, loose_right, loose_bottom = _LOOSE_BOX.unpack(loose)
        x0, y0 = a * left + c * top + e, b * left + d * top + f
        x1, y1 = a * right + c * bottom + e, b * right + d * bottom + f
        box = _made(Box, (x0, y0, x1, y1) if a > 0 else (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))
        start, baseline = a * x + c * y + e, b * x + d * y + f
        end = max(a * loose_right + c * loose_top, a * loose_left + c * loose_bottom) + e
        if abs(y1 - y0) <= style.size / 500 or abs(x1 - x0) <= style.size / 500:
            if text == UNNAMED:  # the font has it and it has no ink, so it is a space
                after_space = True
                continue
            text, box = MISSING, Box(start, baseline - style.size * 0.7, max(end, start + 1), baseline)
        yield _made(Glyph, (text, box, start, end, baseline, after_space, style, order, index))
        after_space = False


def _character(code: int, unmapped: int) -> str:
    if code and unmapped == 1:
        return UNNAMED
    if code in (2, 0xFFFE):  # pdfium's marks for a hyphen at the end of a line
        return "-"
    if code == 0 or code > 0x10FFFF:
        return MISSING
    kind = unicodedata.category(chr(code))
    return "" if kind == "Cf" else UNNAMED if kind == "Cs" else chr(code)


def _visible(glyphs: list[Glyph], covers: list[Shape], pixels: Pixels) -> list[Glyph]:
    if not glyphs:
        return []
    seen = pixels.show(as_array([glyph.box for glyph in glyphs])) | [glyph.text == MISSING for glyph in glyphs]
    first = min(glyph.order for glyph in glyphs)
    if later := [cover for cover in covers if cover.order > first]:
        seen &= _uncovered(glyphs, later)
    return list(compress(glyphs, seen.tolist()))


def _uncovered(marks: list[Glyph] | list[Shape], covers: list[Shape]) -> NDArray[np.bool_]:
    """A PDF editor corrects by painting over, which leaves the old marks in the file."""
    lefts, tops, rights, bottoms = as_array([mark.box for mark in marks]).T
    orders = np.array([mark.order for mark in marks])
    clear = np.ones(len(marks), dtype=bool)
    for cover in covers:
        left, top, right, bottom = cover.box.grown(0.3)
        clear &= (orders >= cover.order) | (lefts < left) | (tops < top) | (rights > right) | (bottoms > bottom)
    return clear


def _shapes(handle: Handle, matrix: Matrix, order: int) -> Iterator[Shape]:
    filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(handle, filled, stroked)
    raw.FPDFPageObj_GetStrokeWidth(handle, width)
    fill = _tone(raw.FPDFPageObj_GetFillColor, handle) if filled.value else None
    stroke = _tone(raw.FPDFPageObj_GetStrokeColor, handle) if stroked.value else None
    for points, curved, straight in _subpaths(handle, matrix):
        xs, ys = zip(*points, strict=True)
        if fill is not None:
            points.append(points[0])
        edges = tuple(
            Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
            for (x0, y0), (x1, y1) in pairwise(() if curved else points)
            if (abs(x1 - x0) < 0.05) != (abs(y1 - y0) < 0.05)
        )
        yield Shape(
            Box(min(xs), min(ys), max(xs), max(ys)),
            edges,
            curved,
            fill,
            stroke,
            width.value * matrix.scale,
            order,
            (points[0], points[-1]),
            straight,
        )


def _subpaths(handle: Handle, matrix: Matrix) -> Iterator[tuple[list[_Point], bool, float]]:
    x, y = ctypes.c_float(), ctypes.c_float()
    points: list[_Point] = []
    curved, straight = False, 0.0
    for index in range(raw.FPDFPath_CountSegments(handle)):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            if len(points) > 1:
                yield points, curved, straight
            points, curved, straight = [], False, 0.0
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.point(x.value, y.value))
        curved |= kind == raw.FPDF_SEGMENT_BEZIERTO
        if curved and kind == raw.FPDF_SEGMENT_LINETO:
            least, most = sorted(abs(now - before) for now, before in zip(points[-1], points[-2], strict=True))
            straight += most * (least < 0.05)
    if len(points) > 1:
        yield points, curved, straight


def _picture(handle: Handle, matrix: Matrix) -> PrintedPicture:
    across, down = ctypes.c_uint(), ctypes.c_uint()
    raw.FPDFImageObj_GetImagePixelSize(handle, across, down)
    xs, ys = zip(*(matrix.point(x, y) for x in (0, 1) for y in (0, 1)), strict=True)
    sides = (across.value, math.hypot(matrix.a, matrix.b)), (down.value, math.hypot(matrix.c, matrix.d))
    return PrintedPicture(
        Box(min(xs), min(ys), max(xs), max(ys)), min(72 * dots / max(side, 1e-6) for dots, side in sides)
    )
