"""The type in which a page's text is set."""

import ctypes
import math
import re
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as raw

from hitoribook.book.proof.read.geometry import Indices
from hitoribook.book.proof.read.ink.calls import Handle, returned, written
from hitoribook.book.proof.read.ink.painted import Painted, tones_of


class Lettering(NamedTuple):
    size: float
    font: str
    embedded: bool
    bold: bool
    tone: float  # 0 is paper, 1 is black
    upright: bool


class Texts(NamedTuple):
    """The text objects of a page that print."""

    order_at: dict[int | None, int]  # by the address of each
    styles: list[Lettering]
    style_of: Indices  # by order, a place in `styles`


def read_texts(painted: Painted) -> Texts:
    orders, handles, matrices = painted.of_kind(raw.FPDF_PAGEOBJ_TEXT)
    fonts = returned(raw.FPDFTextObj_GetFont, handles, kind=ctypes.c_void_p)
    sizes = written(raw.FPDFTextObj_GetFontSize, handles, kind=ctypes.c_float).ravel().tolist()
    tones = tones_of(raw.FPDFPageObj_GetFillColor, handles).tolist()
    settings = list(zip(fonts, sizes, tones, *matrices[:, :4].T.tolist(), strict=True))
    places = {setting: place for place, setting in enumerate(dict.fromkeys(settings))}
    style_of = np.zeros(len(painted.handles), np.intp)
    style_of[orders] = list(map(places.__getitem__, settings))
    prints = map(raw.FPDF_TEXTRENDERMODE_INVISIBLE.__ne__, returned(raw.FPDFTextObj_GetTextRenderMode, handles))
    order_at = dict(compress(zip([handle.value for handle in handles], orders.tolist(), strict=True), prints))
    return Texts(order_at, [_style(*setting) for setting in places], style_of)


def without_subset_tag(font: str) -> str:
    return re.sub(r"^/?([A-Z]{6}\+)*", "", font)


def _style(address: int, size: float, tone: float, a: float, b: float, c: float, d: float) -> Lettering:
    font, buffer = ctypes.cast(Handle(address), raw.FPDF_FONT), ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name, bold = _name_and_weight(buffer.value)
    slope = math.hypot(a, b)
    return Lettering(
        size=round(abs(size) * abs(a * d - b * c) / slope, 2) if slope else 0,
        font=name,
        embedded=bool(raw.FPDFFont_GetIsEmbedded(font)),
        bold=bold,
        tone=tone,
        upright=a > 0 and abs(b) < 0.05 * a,
    )


@lru_cache(maxsize=256)
def _name_and_weight(base_name: bytes) -> tuple[str, bool]:
    name = without_subset_tag(base_name.decode("latin-1"))
    return name, bool(re.search("bold|black|heavy|demi", name, re.IGNORECASE))
