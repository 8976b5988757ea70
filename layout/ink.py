"""The page plan: plain shapes and text, which a back end writes. Lengths are points, and y runs down the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from hitoribook.layout.style import BLACK, Paint, Type
from hitoribook.layout.theme import Theme
from hitoribook.layout.type.fonts import Face

Align = Literal["left", "centre", "right"]
Line = Literal["", "through", "under"]  # drawn along words
Point = tuple[float, float]


class Run(NamedTuple):
    text: str
    face: Face
    line: Line = ""
    link: str = ""


class Text(NamedTuple):
    """One line. `x` is its left end, middle or right end, and `y` its baseline."""

    x: float
    y: float
    runs: tuple[Run, ...]
    size: float
    paint: Paint = BLACK
    align: Align = "left"

    def overhang(self, width: float) -> float:
        """How far a line that wide starts to the left of `x`."""
        return {"left": 0, "centre": width / 2, "right": width}[self.align]


class Numbers(NamedTuple):
    """Rows of numbers, each centred in a column `pitch` wide. `y` is the first baseline, and rows are `pitch` apart.

    As one shape, they let a back end write a row at a time. A Text for each number is many times slower.
    """

    x: float
    y: float
    pitch: float
    rows: Sequence[Sequence[int]]
    face: Face
    size: float
    paint: Paint
    contrasting: Sequence[tuple[int, int]]  # the row and column of those in the other paint
    contrasting_paint: Paint
    contrasting_face: Face | None = None


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Paint = BLACK
    outline: float = 0  # the weight of a line along its edge; 0 fills it


class Squares(NamedTuple):
    """Equal squares in rows and columns `pitch` apart. They are one shape, so no seam shows between neighbours."""

    x: float
    y: float
    pitch: float
    at: Sequence[tuple[int, int]]  # row and column
    side: float
    paint: Paint
    outline: float = 0
    link: str = ""  # a QR code's address


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    paint: Paint
    outline: float = 0


class Contour(NamedTuple):
    """Closed, and relative to (x, y). After the start, a piece is one point for a line or three for a curve."""

    x: float
    y: float
    pieces: Sequence[Sequence[Point]]
    paint: Paint
    outline: float = 0
    others: Sequence[Sequence[Sequence[Point]]] = ()  # further contours of the same shape, such as its holes


class Strokes(NamedTuple):
    """Open lines. Each is two points for a straight one, or a start and then three for each Bézier curve."""

    x: float
    y: float
    lines: Sequence[Sequence[Point]]
    paint: Paint
    weight: float


class Lattice(NamedTuple):
    """The lines between rows and columns that are `pitch` apart, without those around them."""

    x: float
    y: float
    pitch: float
    rows: int
    cols: int
    paint: Paint
    weight: float


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    data: bytes  # a JPEG or a TIFF; for a whole cover, also a PDF whose /Art is a form
    clip: Sequence[tuple[float, float, float, float]] = ()  # if only these rectangles print: x, y, width, height


class Landmark(NamedTuple):
    """Prints nothing, and shows on which page a heading, an entry or a picture has come to stand."""

    kind: Literal["heading", "entry", "notice", "dark", "puzzle"]
    text: str
    x: float = 0
    y: float = 0


class Group(NamedTuple):
    """Ink placed relative to (x, y)."""

    x: float
    y: float
    ink: "Sequence[Ink]"
    turned: int = 0  # a quarter turn: 1 is clockwise, and -1 anticlockwise
    rigid: bool = False  # it keeps its own origin, so that rounding never shifts its parts against each other
    tilt: float = 0  # degrees clockwise
    clip: Contour | None = None  # only what lies within it prints


Ink = Text | Numbers | Rect | Squares | Circle | Contour | Strokes | Lattice | Picture | Landmark | Group
_Found = TypeVar("_Found", Text, Squares)


class Slab(NamedTuple):
    """A strip of ink that is never split across pages."""

    height: float
    ink: Sequence[Ink]
    space_before: float = 0
    keep_with_next: bool = False
    tied: bool = False  # to the next, but only if all that is tied together fits a page
    second_column: float = 0  # if it runs in two columns: how far to the right the second lies
    shrunk: "Callable[[float], Slab] | None" = None  # the same with smaller pictures: 0 is as it is, 1 the smallest


@dataclass
class Page:
    """Ink relative to the text block. A page with a `head` has a folio, and one without it only if `numbered`."""

    ink: list[Ink] = field(default_factory=list)
    head: str | None = None
    head_detail: str = ""
    anchors: list[str] = field(default_factory=list)
    numbered: bool = False
    heading: str = ""  # in place of the head, where a section starts without an opener


def line_of(text: str, x: float, y: float, style: Type, align: Align = "left") -> Text:
    style.face.check(text)
    return Text(x, y, (Run(text, style.face),), style.size, style.paint, align)


def polygon(x: float, y: float, corners: Iterable[Point], paint: Paint) -> Contour:
    return Contour(x, y, [[corner] for corner in corners], paint)


def rule(x: float, y: float, width: float, paint: Paint, weight: float) -> Strokes:
    return Strokes(x, y, [[(0, 0), (width, 0)]], paint, weight)


def hairline(x: float, y: float, width: float, theme: Theme) -> Strokes:
    return rule(x, y, width, theme.rule_grey, theme.rule_weight)


def placed(kind: type[_Found], ink: Iterable[Ink], left: float = 0, top: float = 0) -> Iterator[_Found]:
    """The upright items of one kind, each moved to where its groups put it."""
    for item in ink:
        if isinstance(item, Group) and not item.turned:
            yield from placed(kind, item.ink, left + item.x, top + item.y)
        elif isinstance(item, kind):
            yield item._replace(x=left + item.x, y=top + item.y)


def landmarks(ink: Iterable[Ink], kind: str) -> Iterator[str]:
    for item in ink:
        if isinstance(item, Group):
            yield from landmarks(item.ink, kind)
        elif isinstance(item, Landmark) and item.kind == kind:
            yield item.text


def stacked(slabs: Sequence[Slab]) -> Slab:
    """The slabs as one, each below the last."""
    y = 0.0
    ink = []
    for index, slab in enumerate(slabs):
        y += slab.space_before if index else 0
        ink.append(Group(0, y, slab.ink))
        y += slab.height
    return Slab(y, ink, slabs[0].space_before if slabs else 0)


def spaced(slabs: Sequence[Slab], space: float) -> list[Slab]:
    """With that much space before the first."""
    return [slabs[0]._replace(space_before=space), *slabs[1:]] if slabs else []
