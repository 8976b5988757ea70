"""PDF operators for paint and kerned text. reportlab's own would write black as RGB and would not kern."""

from functools import cache
from itertools import pairwise
from typing import Any

from hitoribook.layout.fonts import Face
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

    def code(self, face: Face, character: str) -> tuple[str, str]:
        """The name of the font subset that holds the character, and its code there in hexadecimal."""
        if (face, character) not in self._codes:
            face.advance(character)  # refuses a character that the font lacks
            [(subset, code)] = face.font.splitString(character, self._document)
            self._codes[face, character] = face.font.getSubsetInternalName(subset, self._document), code.hex()
        return self._codes[face, character]

    def show(self, text: str, face: Face, size: float) -> str:
        parts, current = [], None
        for character, kern in zip(text, [0, *(face.kern(*pair) for pair in pairwise(text))], strict=False):
            subset, code = self.code(face, character)
            if subset != current:
                parts.append(f"{'>] TJ ' if current else ''}{subset} {size:.3f} Tf [<")
                current = subset
            parts.append(f"> {-kern:.0f} <{code}" if kern else code)
        return "".join(parts) + ">] TJ" if parts else ""
