"""PDF operators for paint and kerned text.

Writing them here is much quicker than a call to reportlab for each number of a grid. It also draws text with the very
kerns and accents by which its lines were measured.
"""

from functools import cache
from itertools import pairwise
from typing import Any

from hitoribook.layout.fonts import Face, letters_of
from hitoribook.layout.style import Paint


@cache
def fill(paint: Paint) -> str:
    values = paint if isinstance(paint, tuple) else (paint,)
    return " ".join(f"{value:.4g}" if value > 1e-3 else "0" for value in values) + " " + _OPERATORS[len(values)]


def stroke(paint: Paint) -> str:
    return fill(paint).upper()


_OPERATORS = {1: "g", 3: "rg", 4: "k"}


class Pen:
    """Encodes text for one document, whose embedded font subsets grow as characters are used."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._codes: dict[tuple[Face, str], tuple[str, str]] = {}
        self.accent_codes: dict[tuple[str, int], str] = {}  # by subset and code, the character that each stands for

    def code(self, face: Face, character: str) -> tuple[str, str]:
        """The name of the font subset that holds the character, and its code there in hexadecimal."""
        if (face, character) not in self._codes:
            face.advance(character)  # refuses a character that the font lacks
            self._codes[face, character] = self._embedded(face, character)
        return self._codes[face, character]

    def show(self, text: str, face: Face, size: float) -> str:
        letters = letters_of(text)
        parts, current = [], None
        for letter, kern in zip(letters, [0, *(face.kern(*pair) for pair in pairwise(letters))], strict=False):
            if len(letter) > 1:
                parts.append(f"{'>] TJ ' if current else ''}{self._accented(letter, face, size, kern)} ")
                current = None
                continue
            subset, code = self.code(face, letter)
            if subset != current:
                parts.append(f"{'>] TJ ' if current else ''}{subset} {size:.3f} Tf [<")
                current = subset
            parts.append(f"> {-kern:.0f} <{code}" if kern else code)
        return "".join(parts) + (">] TJ" if current else "")

    def _accented(self, letter: str, face: Face, size: float, kern: float) -> str:
        """Marked with its text, or a reader would take a raised accent for a line of its own."""
        parts: list[str] = []
        advance, x = face.advance(letter), -kern
        for character, glyph in zip(letter, face.accented(letter), strict=True):
            subset, code = self._embedded(face, glyph.key)
            self.accent_codes[subset, int(code, 16)] = character
            lead = f"{x - glyph.x:.0f}"
            space_subset, space = self.code(face, " ")
            if parts and subset == space_subset:
                # pdfium orders text by where it starts, so a space starts each accent where its letter does.
                lead = f"{x:.0f} <{space}> {face.advance(' ') - glyph.x:.0f}"
            moves = f"{lead} <{code}> {glyph.x + glyph.width - advance:.0f}"
            parts.append(f"{subset} {size:.3f} Tf {glyph.y * size / 1000:.3f} Ts [{moves}] TJ")
            x = advance
        return f"/Span <</ActualText <FEFF{letter.encode('utf-16-be').hex()}>>> BDC {' '.join(parts)} 0 Ts EMC"

    def _embedded(self, face: Face, key: str) -> tuple[str, str]:
        [(subset, byte)] = face.font.splitString(key, self._document)
        return face.font.getSubsetInternalName(subset, self._document), byte.hex()
