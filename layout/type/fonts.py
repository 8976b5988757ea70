"""Faces: which characters they have, how wide they set, how they kern and where accents go."""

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

from hitoribook import templates
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.generator.messages import file_meant, quoted
from hitoribook.layout.type.text import source_of, text_refusal, with_widest_numbers

OUR_FONTS = Path(templates.__file__).parent / "fonts"
_SIGN_FONTS = "SourceSans3-Regular.ttf", "NotoSansSymbols2-Regular.ttf"
_BOLD_ROLES = "text_bold", "label_bold", "digits_bold", "heading", "display"
# One glyph a character, so that the PDF's text reads back as it was typed.
_KERNING_ONLY = {"kern": True, "liga": False, "clig": False, "calt": False, "ccmp": False, "locl": False}
_INVISIBLE = {**dict.fromkeys([0xA0, 0x202F, *range(0x2000, 0x200B)], " "), **dict.fromkeys([0xAD, 0x200B, 0x2060])}
_INVISIBLE |= dict.fromkeys([0xFE0E, 0xFE0F])  # a phone adds one to a heart or a star, to choose its colour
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


class _Cut(NamedTuple):
    """What a role asks of a font that has the choice."""

    bold: bool = False
    italic: bool = False
    lining: bool = False


class Face:
    """Widths and kerns are in thousandths of the type size."""

    def __init__(self, name: str, data: bytes, shipped: bool, cut: _Cut) -> None:
        self.name = name
        self.place: str | None = None  # where the user named it
        digest = hashlib.sha256(repr((name, shipped, cut)).encode() + data).hexdigest()[:8]
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
        self.has_bold = any(axis.tag == "wght" and axis.max_value >= 600 for axis in self._shaper.face.axis_infos)
        weight, slant = 700 if cut.bold else 400, -12 if cut.italic else 0
        self._shaper.set_variations({"wght": weight, "wdth": 100, "ital": cut.italic, "slnt": slant})
        # reportlab's public API gives only the width of a string, so its parsed tables are read directly.
        if self._shaper.face.has_var_data or {"CFF ", "CFF2"} & set(self._shaper.face.table_tags):
            from hitoribook.layout.type.redrawing import RedrawnFont  # fontTools is slow to load

            self.font: TTFont = RedrawnFont(f"font-{digest}", data, self._shaper)
        else:
            self.font = TTFont(f"font-{digest}", io.BytesIO(data))
        if "OS/2" in self.font.face.table:
            _check_licence(self.font.face.get_table("OS/2"))  # type: ignore[no-untyped-call]
        if not shipped:  # reportlab confuses two files that give the same name for themselves
            self.font.face.name = type(self.font.face.name)(self.font.face.name + f"-{digest}".encode())
        self._per_unit = 1000 / self._shaper.face.upem
        self._advances: dict[str, float] = {}
        self._keys: dict[tuple[str, int], str] = {}
        self._kerns: dict[str, float] = {}
        self._spans: dict[str, float] = {}
        self._widths: dict[str, float] = {}
        for digit in "0123456789" if cut.lining else "":
            self._file(ord(digit), self._shaped(digit, {**_KERNING_ONLY, "lnum": True}).glyph_infos[0].codepoint)
        one = self._shaper.get_glyph_extents(self.font.face.charToGlyph.get(ord("1"), 0))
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

    def holder(self, letter: str) -> "Face":
        """The face that prints the letter. A sign that this one lacks, such as a star, comes from one of ours."""
        if self.has(letter[0]) or len(letter) > 1 or unicodedata.category(letter)[0] not in "PS":
            return self
        return next((ours for name in _SIGN_FONTS if (ours := load_face(OUR_FONTS / name)).has(letter)), self)

    def advance(self, letter: str, text: str = "") -> float:
        """`letter` is a character, with any combining accents. `text` is where it comes from."""
        if letter not in self._advances:
            face = self.holder(letter)
            for character in letter:
                _check_script(character, text)
                if not face.has(character):
                    hint = "reword it, or name a font that has it under `fonts:`"
                    raise unprintable(character, text, f"the font {self.name} lacks it", hint, self.place)
            width = self.accented(letter, text)[0].width if len(letter) > 1 else face.font.face.charWidths[ord(letter)]
            self._advances[letter] = float(width)
        return self._advances[letter]

    def kern(self, left: str, right: str) -> float:
        pair = left[0] + right[0]
        if pair not in self._kerns:
            is_kerned = " " not in pair and all(map(self.has, pair))
            self._kerns[pair] = self._span(pair) - self._span(pair[0]) - self._span(pair[1]) if is_kerned else 0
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
        self._shaper.draw_glyph(self.font.face.charToGlyph[ord(character)], pen, None)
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
            self._file(code, glyph)
            self._keys[character, glyph] = chr(code)
        return self._keys[character, glyph]

    def _file(self, code: int, glyph: int) -> None:
        self.font.face.charToGlyph[code] = glyph
        self.font.face.charWidths[code] = self._shaper.get_glyph_h_advance(glyph) * self._per_unit

    def has(self, character: str) -> bool:
        return bool(self.font.face.charToGlyph.get(ord(character)))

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


def load_face(path: Path, place: str | None = None, role: str = "text") -> Face:
    """`place` is where the user named it; our own fonts have none."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise refusal(f"{path} cannot be read: {error.strerror}", place, file_meant(path)) from error
    try:
        data = _unpacked(data)
        face = _parsed(path.stem, data, place is None, _cut_for(role, data) if place else _Cut())
    except Exception as error:  # the parsers raise whatever a damaged file leads them to
        hint = "use a .ttf, .otf, .woff or .woff2 file that allows embedding"
        raise refusal(f"{path.name} is not a usable font: {error}", place, hint) from error
    if place:
        face = copy.copy(face)  # a file named in several places is still parsed and embedded once
        face.place = place
    return face


@lru_cache(maxsize=16)
def _unpacked(data: bytes) -> bytes:
    if not data.startswith(b"wOF"):
        return data
    from hitoribook.layout.type.redrawing import unpacked  # fontTools is slow to load

    return unpacked(data)


def _cut_for(role: str, data: bytes) -> _Cut:
    """Only what the font offers, so that a plain one is the same face in every role."""
    face = uharfbuzz.Face(data)
    axes, scripts = {axis.tag for axis in face.axis_infos}, range(len(face.get_table_script_tags("GSUB")))
    features = {tag for script in scripts for tag in face.get_language_feature_tags("GSUB", script)}
    italic = role == "text_italic" and bool(axes & {"ital", "slnt"})
    return _Cut(role in _BOLD_ROLES and "wght" in axes, italic, role.startswith("digits") and "lnum" in features)


_parsed = lru_cache(maxsize=32)(Face)
