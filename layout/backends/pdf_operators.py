"""Shapes and text as PDF operators.

They are written here, and not through reportlab's drawing calls, for three reasons. Its text objects cannot kern. A
call for each number and line of a grid is many times slower. And text gets the very kerns and accents by which its
lines were measured.
"""

import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import assert_never

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from hitoribook.layout import ink as shapes
from hitoribook.layout.ink import Ink, Numbers, Picture, Point, Squares, Text
from hitoribook.layout.style import Paint
from hitoribook.layout.type.fonts import Face, letters_of, with_plain_spaces
from hitoribook.layout.type.text import with_page_numbers

_COLOUR_OPERATORS = {1: "g", 3: "rg", 4: "k"}  # by the number of channels
_BEZIER_CIRCLE = 0.5523  # the length of the handles that make a curve a quarter circle, in radii
_LINE_HEIGHTS = {"through": 0.26, "under": -0.15}  # in ems; the first is the middle of a small letter
_LINE_WEIGHT = 0.75


class Pen:
    """Draws on one document, whose embedded font subsets grow as characters are used. In PDF, y runs up the page."""

    def __init__(self, canvas: Canvas, anchors: Mapping[str, int]) -> None:
        self._canvas, self._anchors = canvas, anchors
        self._document = canvas._doc  # type: ignore[attr-defined]  # no public call gives a character's code
        self._codes: dict[tuple[Face, str], tuple[str, str]] = {}
        self._steps: dict[Face, dict[tuple[str, str], tuple[str, str]]] = {}
        self._shown: dict[tuple[str, Face, float], str] = {}
        self._centred: dict[tuple[Face, float], dict[int, str]] = {}
        self.accent_codes: dict[tuple[str, int], str] = {}  # by subset and code, the character that each stands for
        self.wrap: Picture | None = None  # a PDF that fills the only page, which reportlab cannot embed

    def draw(self, ink: Iterable[Ink], left: float, top: float) -> None:
        write = self._canvas.addLiteral
        for item in ink:
            x, y = left + item.x, top - item.y
            match item:
                case shapes.Group() if item.turned or item.rigid:
                    turn = f"0 {-item.turned} {item.turned} 0" if item.turned else "1 0 0 1"
                    write(f"q {turn} {x:.2f} {y:.2f} cm")
                    self.draw(item.ink, 0, 0)
                    write("Q")
                case shapes.Group() if item.tilt or item.clip:
                    cos, sin = math.cos(math.radians(item.tilt)), math.sin(math.radians(item.tilt))
                    write(f"q {cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {x:.2f} {y:.2f} cm")
                    if item.clip:
                        write(f"{_pieces(item.clip.x, -item.clip.y, item.clip.pieces)} h W n")
                    self.draw(item.ink, 0, 0)
                    write("Q")
                case shapes.Group():
                    self.draw(item.ink, x, y)
                case shapes.Text():
                    write(self._text(item, x, y))
                case shapes.Numbers():
                    write("\n".join(self._numbers(item, x, y)))
                case shapes.Rect():
                    places = 2 if item.outline else 3  # a barcode's bars need the third
                    box = " ".join(f"{length:.{places}f}" for length in (x, y - item.height, item.width, item.height))
                    write(_painted(f"{box} re", item.paint, item.outline))
                case shapes.Lattice():
                    write(_painted(_lattice(x, y, item.pitch, item.rows, item.cols), item.paint, item.weight))
                case shapes.Squares():
                    write(_painted(_squares(item, x, y), item.paint, item.outline))
                case shapes.Circle():
                    write(_painted(_circle(x, y, item.radius), item.paint, item.outline))
                case shapes.Contour():
                    path = " ".join(f"{_pieces(x, y, pieces)} h" for pieces in (item.pieces, *item.others))
                    write(_painted(path, item.paint, item.outline))
                case shapes.Landmark():
                    pass
                case shapes.Strokes():
                    write(_painted(" ".join(_path(x, y, line) for line in item.lines), item.paint, item.weight))
                case shapes.Picture():
                    self._picture(item, x, y)
                case _:
                    assert_never(item)

    def _picture(self, picture: Picture, x: float, y: float) -> None:
        parts = [f"{x + left:.3f} {y - top:.3f} {wide:.3f} {-high:.3f} re" for left, top, wide, high in picture.clip]
        self._canvas.addLiteral(f"q {' '.join(parts)} W n" if parts else "q")
        if picture.data.startswith(b"%PDF"):
            self.wrap = picture
            self._canvas.addLiteral("/Art Do")
        else:
            self._canvas.drawImage(
                ImageReader(io.BytesIO(picture.data)), x, y - picture.height, picture.width, picture.height
            )
        self._canvas.addLiteral("Q")

    def _text(self, text: Text, x: float, y: float) -> str:
        runs = [(with_plain_spaces(with_page_numbers(run.text, self._anchors)), run.face) for run in text.runs]
        if text.align != "left":
            x -= text.overhang(sum(face.width(words, text.size) for words, face in runs))
        shown = " ".join([self._show(words, face, text.size) for words, face in runs])
        drawn = f"BT {_fill(text.paint)} 1 0 0 1 {x:.2f} {y:.2f} Tm {shown} ET"
        if any(run.line for run in text.runs):
            for run, (words, face) in zip(text.runs, runs, strict=True):
                width = face.width(words, text.size)
                if run.line:
                    level = y + text.size * _LINE_HEIGHTS[run.line]
                    drawn += f" {_painted(_line(x, level, x + width, level), text.paint, _LINE_WEIGHT)}"
                x += width
        return drawn

    def _numbers(self, numbers: Numbers, x: float, y: float) -> Iterator[str]:
        """One operator for each row, split only where the paint changes."""
        faces = numbers.face, numbers.contrasting_face or numbers.face
        centred, contrasting = (self._centred_numbers(face, numbers) for face in faces)
        usual, other = (
            f"{self._code(face, '1')[0]} {numbers.size:.3f} Tf {_fill(paint)}"
            for face, paint in zip(faces, (numbers.paint, numbers.contrasting_paint), strict=True)
        )
        yield f"BT {usual}"
        rows = [list(map(centred.__getitem__, row)) for row in numbers.rows]
        for r, c in numbers.contrasting:
            rows[r][c] = f"] TJ {other} [{contrasting[numbers.rows[r][c]]}] TJ {usual} ["
        for r, row in enumerate(rows):
            yield f"1 0 0 1 {x:g} {y - r * numbers.pitch:.2f} Tm [{''.join(row)}] TJ".replace("[] TJ", "")
        yield "ET"

    def _centred_numbers(self, face: Face, numbers: Numbers) -> dict[int, str]:
        column = round(1000 * numbers.pitch / numbers.size, 3)
        centred = self._centred.setdefault((face, column), {})
        for number in sorted(set().union(*numbers.rows) - centred.keys()):
            padding = f"{(sum(map(face.advance, str(number))) - column) / 2:.1f}"
            centred[number] = f"{padding}<{''.join(self._code(face, digit)[1] for digit in str(number))}>{padding} "
        return centred

    def _code(self, face: Face, character: str) -> tuple[str, str]:
        """The name of the font subset that holds the character, and its code there in hexadecimal."""
        if (face, character) not in self._codes:
            face.advance(character)  # refuses a character that the font lacks
            self._codes[face, character] = self._embedded(face.holder(character), character)
        return self._codes[face, character]

    def _show(self, text: str, face: Face, size: float) -> str:
        if shown := self._shown.get((text, face, size)):
            return shown
        letters = letters_of(text)
        parts, current = [], None
        steps = self._steps.setdefault(face, {})
        for pair in pairwise(("", *letters)):
            if len(letter := pair[1]) > 1:
                kern = face.kern(*pair) if pair[0] else 0
                parts.append(f"{'>] TJ ' if current else ''}{self._accented(letter, face, size, kern)} ")
                current = None
                continue
            subset, code = steps.get(pair) or steps.setdefault(pair, self._step(face, *pair))
            if subset != current:
                parts.append(f"{'>] TJ ' if current else ''}{subset} {size:.3f} Tf [<")
                current = subset
            parts.append(code)
        return self._shown.setdefault((text, face, size), "".join(parts) + (">] TJ" if current else ""))

    def _step(self, face: Face, before: str, letter: str) -> tuple[str, str]:
        """Like `_code`, with the kern that follows the letter `before`, if there is one."""
        (subset, code), kern = self._code(face, letter), face.kern(before, letter) if before else 0
        return subset, f"> {-kern:.0f} <{code}" if kern else code

    def _accented(self, letter: str, face: Face, size: float, kern: float) -> str:
        """The glyphs are tagged with their text. Otherwise a PDF reader takes a raised accent for a separate line."""
        parts: list[str] = []
        advance, x = face.advance(letter), -kern
        for character, glyph in zip(letter, face.accented(letter), strict=True):
            subset, code = self._embedded(face, glyph.key)
            self.accent_codes[subset, int(code, 16)] = character
            lead = f"{x - glyph.x:.0f}"
            space_subset, space = self._code(face, " ")
            if parts and subset == space_subset:
                # pdfium sorts text by where it starts. A leading space makes the accent start where its letter does.
                lead = f"{x:.0f} <{space}> {face.advance(' ') - glyph.x:.0f}"
            moves = f"{lead} <{code}> {glyph.x + glyph.width - advance:.0f}"
            parts.append(f"{subset} {size:.3f} Tf {glyph.y * size / 1000:.3f} Ts [{moves}] TJ")
            x = advance
        return f"/Span <</ActualText <FEFF{letter.encode('utf-16-be').hex()}>>> BDC {' '.join(parts)} 0 Ts EMC"

    def _embedded(self, face: Face, key: str) -> tuple[str, str]:
        [(subset, byte)] = face.font.splitString(key, self._document)
        return face.font.getSubsetInternalName(subset, self._document), byte.hex()


@lru_cache
def _fill(paint: Paint) -> str:
    values = paint if isinstance(paint, tuple) else (paint,)
    return " ".join(f"{value:.4g}" if value > 1e-3 else "0" for value in values) + " " + _COLOUR_OPERATORS[len(values)]


def _painted(path: str, paint: Paint, weight: float) -> str:
    """Drawn as a line of that weight, or filled if the weight is 0. The operators for a line's colour are capitals."""
    return f"{_fill(paint).upper()} {weight} w {path} S" if weight else f"{_fill(paint)} {path} f"


def _line(x: float, y: float, end_x: float, end_y: float) -> str:
    return f"{x:.2f} {y:.2f} m {end_x:.2f} {end_y:.2f} l"


def _path(x: float, y: float, points: Sequence[Point]) -> str:
    return _pieces(x, y, [points[:1], *(points[at : at + 3] for at in range(1, len(points), 3))])


def _pieces(x: float, y: float, pieces: Sequence[Sequence[Point]]) -> str:
    first, *rest = ([f"{x + across:.2f} {y - down:.2f}" for across, down in piece] for piece in pieces)
    return " ".join([*first, "m", *(" ".join([*piece, "l" if len(piece) == 1 else "c"]) for piece in rest)])


@lru_cache
def _lattice(x: float, y: float, pitch: float, rows: int, cols: int) -> str:
    across = (_line(x, y - r * pitch, x + cols * pitch, y - r * pitch) for r in range(1, rows))
    down = (_line(x + c * pitch, y, x + c * pitch, y - rows * pitch) for c in range(1, cols))
    return " ".join([*across, *down])


def _squares(squares: Squares, x: float, y: float) -> str:
    pitch, side, bottom = squares.pitch, f"{squares.side:.2f}", y + (squares.pitch - squares.side)
    return " ".join([f"{x + c * pitch:.2f} {bottom - (r + 1) * pitch:.2f} {side} {side} re" for r, c in squares.at])


def _circle(x: float, y: float, radius: float) -> str:
    handle = radius * _BEZIER_CIRCLE
    path = [f"{x + radius:.2f} {y:.2f} m"]
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        points = ((radius, handle), (handle, radius), (0, radius))
        path += [f"{x + dx * along - dy * out:.2f} {y + dy * along + dx * out:.2f}" for along, out in points] + ["c"]
    return " ".join(path) + " h"
