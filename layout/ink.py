"""The page plan: plain descriptions of what is drawn. Lengths are points, and y runs down the page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.fonts import Face
from hitoribook.layout.style import BLACK, HAIRLINE, WHITE, Paint, Type

Align = Literal["left", "centre", "right"]


class Run(NamedTuple):
    text: str
    face: Face
    struck: bool = False


class Text(NamedTuple):
    """One line. `x` is its left end, middle or right end, and `y` its baseline."""

    x: float
    y: float
    runs: tuple[Run, ...]
    size: float
    paint: Paint = BLACK
    align: Align = "left"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Paint = BLACK


class Rule(NamedTuple):
    x: float
    y: float
    width: float
    paint: Paint = BLACK
    weight: float = HAIRLINE


class GridLook(NamedTuple):
    digits: Face
    counter: Type | None = None
    ink: Paint = BLACK
    shade: Paint = BLACK
    shaded_digit: Paint = WHITE


class GridInk(NamedTuple):
    x: float
    y: float
    cell: float
    position: Position
    look: GridLook


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    jpeg: bytes


class Group(NamedTuple):
    """Ink placed relative to (x, y). Turned, it reads from top to bottom."""

    x: float
    y: float
    ink: "Sequence[Ink]"
    turned: bool = False


Ink = Text | Rect | Rule | GridInk | Picture | Group


class Slab(NamedTuple):
    """A strip of ink that is never split across pages."""

    height: float
    ink: Sequence[Ink]
    space_before: float = 0
    keep_with_next: bool = False


@dataclass
class Page:
    """Ink relative to the text block. A page without a `head` (an opener or a blank) gets no folio either."""

    ink: list[Ink] = field(default_factory=list)
    head: str | None = None
    head_detail: str = ""
    anchors: list[str] = field(default_factory=list)


def line_of(text: str, x: float, y: float, style: Type, align: Align = "left") -> Text:
    return Text(x, y, (Run(text, style.face),), style.size, style.paint, align)


def stacked(slabs: Sequence[Slab]) -> Slab:
    """The slabs as one, each below the last."""
    y = 0.0
    ink = []
    for index, slab in enumerate(slabs):
        y += slab.space_before if index else 0
        ink.append(Group(0, y, slab.ink))
        y += slab.height
    return Slab(y, ink, slabs[0].space_before if slabs else 0)
