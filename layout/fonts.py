"""TrueType faces: which characters they have, how wide they set, and how they kern."""

import hashlib
import io
import unicodedata
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFont

from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.layout.references import with_widest_numbers

# One glyph a character, so that the PDF's text reads back as it was typed.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}
_INVISIBLE = {**dict.fromkeys([0xA0, 0x202F, *range(0x2000, 0x200B)], " "), **dict.fromkeys([0xAD, 0x200B, 0x2060])}


class UnprintableTextError(HitoriError):
    """Carries the text at fault, so that a caller can find who wrote it."""

    def __init__(self, text: str, message: str, hint: str) -> None:
        super().__init__(Problem(message, hint=hint))
        self.text = text


def unprintable(character: str, reason: str) -> UnprintableTextError:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f'"{character}" ({name})' if character.isprintable() else name
    hint = "reword it, or name a TrueType font that has it under `fonts:`"
    return UnprintableTextError(character, f"{shown} cannot be printed: {reason}", hint)


class Face:
    """Widths and kerns are in thousandths of the type size."""

    def __init__(self, name: str, data: bytes, shipped: bool) -> None:
        self.name = name
        digest = hashlib.sha256(repr((name, shipped)).encode() + data).hexdigest()[:8]
        self.font = TTFont(f"font-{digest}", io.BytesIO(data))
        if not shipped:  # reportlab confuses two files that give the same name for themselves
            self.font.face.name = type(self.font.face.name)(self.font.face.name + f"-{digest}".encode())
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
        self._per_unit = 1000 / self._shaper.face.upem
        self._kerns: dict[str, float] = {}
        self._widths: dict[str, float] = {}
        one = self._shaper.get_glyph_extents(self._shaper.get_nominal_glyph(ord("1")) or 0)
        self.digit_height: float = one.y_bearing * self._per_unit / 1000 if one else 0.65

    def __repr__(self) -> str:
        return self.name

    def advance(self, character: str) -> float:
        if unicodedata.bidirectional(character) in ("R", "AL"):
            raise unprintable(character, "right-to-left scripts are not supported")
        if not self.font.face.charToGlyph.get(ord(character)):
            raise unprintable(character, f"the font {self.name} lacks it")
        return float(self.font.face.charWidths[ord(character)])

    def kern(self, left: str, right: str) -> float:
        pair = left + right
        if pair not in self._kerns:
            self._kerns[pair] = 0 if " " in pair else self._shaped(pair) - self._shaped(left) - self._shaped(right)
        return self._kerns[pair]

    def width(self, text: str, size: float) -> float:
        """In points."""
        if text not in self._widths:
            printed = printable(with_widest_numbers(text))
            if printed != text:
                return self.width(printed, size)
            self._widths[text] = sum(map(self.advance, text)) + sum(self.kern(*pair) for pair in pairwise(text))
        return self._widths[text] * size / 1000

    def _shaped(self, text: str) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _KERNING_ONLY)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions) * self._per_unit)


def printable(text: str) -> str:
    """With plain spaces for special ones, which many fonts lack, and without the marks that only steer line breaks."""
    return text.translate(_INVISIBLE)


def load_face(path: Path, place: str | None = None) -> Face:
    """`place` is where the user named it; our own fonts have none."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise refusal(f"{path} cannot be read: {error.strerror}", place) from error
    try:
        return _parsed(path.stem, data, place is None)
    except Exception as error:  # reportlab's parser raises whatever a damaged file leads it to
        hint = "use a static TrueType (.ttf) file that allows embedding; CFF .otf and WOFF files do not work"
        raise refusal(f"{path.name} is not a usable font: {error}", place, hint) from error


@lru_cache(maxsize=32)
def _parsed(name: str, data: bytes, shipped: bool) -> Face:
    if data.startswith((b"OTTO", b"wOF")):
        raise ValueError("it holds no TrueType outlines")
    return Face(name, data, shipped)
