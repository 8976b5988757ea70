"""TrueType faces: which characters they have, how wide they set, how they kern and where accents go."""

import copy
import hashlib
import io
import math
import struct
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFont

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.generator.messages import quoted
from hitoribook.layout.type.text import source_of, text_refusal, with_widest_numbers

# One glyph a character, so that the PDF's text reads back as it was typed.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}
_INVISIBLE = {**dict.fromkeys([0xA0, 0x202F, *range(0x2000, 0x200B)], " "), **dict.fromkeys([0xAD, 0x200B, 0x2060])}
# The scripts that read properly when set one letter after another, by their ISO 15924 codes.
_UNSHAPED_SCRIPTS = (
    "Latn Grek Cyrl Armn Geor Copt Glag Goth Runr Ogam Dsrt Shaw Ethi Tfng Vaii Cher Cans Osge "
    "Hani Hira Kana Bopo Hang Yiii Lisu"
)
_HANGUL_PARTS = range(0x1100, 0x1200)  # these need shaping, unlike whole syllables
_PRIVATE_USE = range(0x100000, 0x10FFFE)
_ACCENT_SIDES = {230: 1, 220: -1}  # by combining class: above and below
_ACCENT_GAP = 50


def unprintable(
    character: str, text: str, reason: str, hint: str = "reword it", font_place: str | None = None
) -> HitoriError:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f'"{character}" ({name})' if character.isprintable() else name
    return text_refusal(text, character, f"{shown} cannot be printed: {reason}", hint, font_place)


class AccentPart(NamedTuple):
    """Part of an accented letter. `x` and `y` are from where the letter starts."""

    key: str  # the character under which the font holds it
    x: float
    y: float
    width: float


class _Box(NamedTuple):
    middle: float
    top: float
    bottom: float


class Face:
    """Widths and kerns are in thousandths of the type size."""

    def __init__(self, name: str, data: bytes, shipped: bool) -> None:
        self.name = name
        self.place: str | None = None  # where the user named it
        digest = hashlib.sha256(repr((name, shipped)).encode() + data).hexdigest()[:8]
        # reportlab's public API gives only the width of a string, so its parsed tables are read directly.
        self.font = TTFont(f"font-{digest}", io.BytesIO(data))
        if "OS/2" in self.font.face.table:
            _check_licence(self.font.face.get_table("OS/2"))  # type: ignore[no-untyped-call]
        if not shipped:  # reportlab confuses two files that give the same name for themselves
            self.font.face.name = type(self.font.face.name)(self.font.face.name + f"-{digest}".encode())
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
        self._per_unit = 1000 / self._shaper.face.upem
        self._advances: dict[str, float] = {}
        self._keys: dict[tuple[str, int], str] = {}
        self._kerns: dict[str, float] = {}
        self._spans: dict[str, float] = {}
        self._widths: dict[str, float] = {}
        one = self._shaper.get_glyph_extents(self._shaper.get_nominal_glyph(ord("1")) or 0)
        self.digit_height: float = one.y_bearing * self._per_unit / 1000 if one else 0.65

    def __repr__(self) -> str:
        return self.name

    def check(self, text: str) -> None:
        """Refuse text that cannot be printed. Call it before the text is cut up or joined, which loses its place."""
        if text in self._widths or (text.isascii() and self._advances.keys() >= set(text)):
            return
        for letter in dict.fromkeys(letters_of(with_plain_spaces(with_widest_numbers(text)))):
            if letter not in self._advances and letter != "\n":
                self.advance(letter, text)

    def advance(self, letter: str, text: str = "") -> float:
        """`letter` is a character, with any combining accents. `text` is where it comes from."""
        if letter not in self._advances:
            for character in letter:
                _check_script(character, text)
                if not self.font.face.charToGlyph.get(ord(character)):
                    hint = "reword it, or name a TrueType font that has it under `fonts:`"
                    raise unprintable(character, text, f"the font {self.name} lacks it", hint, self.place)
            width = self.accented(letter, text)[0].width if len(letter) > 1 else self.font.face.charWidths[ord(letter)]
            self._advances[letter] = float(width)
        return self._advances[letter]

    def kern(self, left: str, right: str) -> float:
        pair = left[0] + right[0]
        if pair not in self._kerns:
            self._kerns[pair] = 0 if " " in pair else self._span(pair) - self._span(pair[0]) - self._span(pair[1])
        return self._kerns[pair]

    def accented(self, letter: str, text: str = "") -> list[AccentPart]:
        """A glyph for each character. The font may choose other forms, such as an i without its dot."""
        shapings = (self._shaped(letter, {**_KERNING_ONLY, "ccmp": forms}) for forms in (True, False))
        buffer = next((buffer for buffer in shapings if len(buffer.glyph_infos) == len(letter)), None)
        if buffer is None:
            reason = f'the font {self.name} cannot place it on "{letter[0]}"'
            raise unprintable(letter[-1], text, reason, font_place=self.place)
        glyphs: list[AccentPart] = []
        x = 0
        for character, info, place in zip(letter, buffer.glyph_infos, buffer.glyph_positions, strict=True):
            key = self._key(character, info.codepoint)
            across, up = (x + place.x_offset) * self._per_unit, place.y_offset * self._per_unit
            glyph = AccentPart(key, across, up, self.font.face.charWidths[ord(key)])
            side = _ACCENT_SIDES.get(unicodedata.combining(character))
            anchored = place.x_offset or place.y_offset
            glyphs.append(self._centred(glyph, side, glyphs) if glyphs and side and not anchored else glyph)
            x += place.x_advance
        return glyphs

    def width(self, text: str, size: float) -> float:
        """In points."""
        if text not in self._widths:
            printed = with_plain_spaces(with_widest_numbers(text))
            if printed != text:
                return self.width(printed, size)
            letters = letters_of(text)
            self._widths[text] = sum(map(self.advance, letters)) + sum(map(self.kern, letters, letters[1:]))
        return self._widths[text] * size / 1000

    def number_ems(self, number: int) -> float:
        """The width of a grid's number, whose digits are not kerned."""
        return sum(map(self.advance, str(number))) / 1000

    def has(self, character: str) -> bool:
        return bool(self._shaper.get_nominal_glyph(ord(character)))

    def contours(self, character: str, size: float) -> list[list[list[tuple[float, float]]]]:
        """The pieces of each, in points, with y running down."""
        contours: list[list[list[tuple[float, float]]]] = []
        scale = size * self._per_unit / 1000

        def piece(*values: float) -> None:
            contours[-1].append([(x * scale, -y * scale) for x, y in zip(values[:-1:2], values[1::2], strict=True)])

        def start(*values: float) -> None:
            contours.append([])
            piece(*values)

        pen = uharfbuzz.DrawFuncs()
        pen.set_move_to_func(start)
        pen.set_line_to_func(piece)
        pen.set_cubic_to_func(piece)
        self._shaper.draw_glyph(self._shaper.get_nominal_glyph(ord(character)), pen, None)
        return contours

    def _centred(self, accent: AccentPart, side: int, placed: list[AccentPart]) -> AccentPart:
        """The accent, centred on its letter and clear of the other parts, for fonts that do not say where it goes."""
        own, boxes = self._box(accent), [self._box(glyph) for glyph in placed]
        if side > 0:
            rise = max(0, max(box.top for box in boxes) + _ACCENT_GAP - own.bottom)
        else:
            rise = min(0, min(box.bottom for box in boxes) - _ACCENT_GAP - own.top)
        height = (own.top + own.bottom - boxes[0].top - boxes[0].bottom) / 2 + rise
        slant = -math.tan(math.radians(self.font.face.italicAngle))
        return accent._replace(x=accent.x + boxes[0].middle + height * slant - own.middle, y=rise)

    def _box(self, glyph: AccentPart) -> _Box:
        ink = self._shaper.get_glyph_extents(self.font.face.charToGlyph[ord(glyph.key)])
        left, top, width, height = (value * self._per_unit for value in ink or (0, 0, 0, 0))
        return _Box(glyph.x + left + width / 2, glyph.y + top, glyph.y + top + height)

    def _key(self, character: str, glyph: int) -> str:
        """reportlab embeds glyphs by character, so another form of one is filed under a private-use character."""
        font = self.font.face
        if font.charToGlyph[ord(character)] == glyph:
            return character
        if (character, glyph) not in self._keys:
            code = next(code for code in _PRIVATE_USE if code not in font.charToGlyph)
            font.charToGlyph[code] = glyph
            font.charWidths[code] = self._shaper.get_glyph_h_advance(glyph) * self._per_unit
            self._keys[character, glyph] = chr(code)
        return self._keys[character, glyph]

    def _span(self, text: str) -> float:
        if text not in self._spans:
            places = self._shaped(text, _KERNING_ONLY).glyph_positions
            self._spans[text] = float(sum(place.x_advance for place in places) * self._per_unit)
        return self._spans[text]

    def _shaped(self, text: str, features: dict[str, bool]) -> uharfbuzz.Buffer:
        buffer = _buffer_of(text)
        uharfbuzz.shape(self._shaper, buffer, features)
        return buffer


def letters_of(text: str) -> Sequence[str]:
    """Each character with the combining accents that follow it, as one character where Unicode has one."""
    if text.isascii() or not any(map(unicodedata.combining, text)):
        return text
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if unicodedata.combining(character) and letters and letters[-1] != " ":
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _buffer_of(text: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer


def _check_script(character: str, text: str) -> None:
    if character == LOST:
        word = next((word for word in text.split() if LOST in word), LOST)
        raise refusal(f"{quoted(word)} {NOT_UTF8}", source_of(text, LOST).place, SAVE_AS_UTF8)
    if unicodedata.bidirectional(character) in ("R", "AL"):
        raise unprintable(character, text, "right-to-left scripts are not supported")
    script = _buffer_of(character).script if unicodedata.category(character)[0] in "LM" else None
    if (script and script not in _UNSHAPED_SCRIPTS.split()) or ord(character) in _HANGUL_PARTS:
        raise unprintable(character, text, "scripts whose letters join or change places are not supported")


def _check_licence(os2_table: bytes) -> None:
    """reportlab's own check of fsType lets every font through."""
    version, flags = struct.unpack_from(">H6xH", os2_table)
    if version < 2:  # the higher bits had no meaning yet
        flags &= 0x000F
    if flags & 0x000E == 0x0002:  # where several permissions are set, the most generous holds
        raise ValueError("its licence forbids embedding")
    if flags & 0x0200:
        raise ValueError("its licence allows only bitmaps to be embedded")
    if flags & 0x0100:
        raise ValueError("its licence forbids subsetting, and only the characters in use are embedded")


def with_plain_spaces(text: str) -> str:
    """Special spaces become plain ones, since many fonts lack them. Marks that only steer line breaks are dropped."""
    return text if text.isascii() else text.translate(_INVISIBLE)


def load_face(path: Path, place: str | None = None) -> Face:
    """`place` is where the user named it; our own fonts have none."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise refusal(f"{path} cannot be read: {error.strerror}", place) from error
    try:
        face = _parsed(path.stem, data, place is None)
    except Exception as error:  # reportlab's parser raises whatever a damaged file leads it to
        hint = "use a static TrueType (.ttf) file that allows embedding; CFF .otf and WOFF files do not work"
        raise refusal(f"{path.name} is not a usable font: {error}", place, hint) from error
    if place:
        face = copy.copy(face)  # a file named in several places is still parsed and embedded once
        face.place = place
    return face


@lru_cache(maxsize=32)
def _parsed(name: str, data: bytes, shipped: bool) -> Face:
    if data.startswith((b"OTTO", b"wOF")):
        raise ValueError("it holds no TrueType outlines")
    return Face(name, data, shipped)
