"""What running text is made of, before it has a size or a page."""

from pathlib import Path
from typing import NamedTuple

from hitoribook.generator.sketch import Sketch
from hitoribook.layout.ink import Align, Line


class Span(NamedTuple):
    """A line end in `text` is a forced break."""

    text: str
    bold: bool = False
    italic: bool = False
    line: Line = ""
    link: str = ""  # the address that it leads to on a screen


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    spans: Spans
    depth: int = 0  # how many lists or quotations it lies in
    marker: str = ""  # a list item's bullet or number


class Heading(NamedTuple):
    spans: Spans
    level: int


class Entries(NamedTuple):
    """A long list to look things up in: a number and a few lines each, in two columns where there is room."""

    entries: tuple[tuple[str, Spans], ...]


class Table(NamedTuple):
    rows: tuple[tuple[Spans, ...], ...]  # the first is the header
    right_aligned: tuple[bool, ...]
    place: str | None = None  # its file and line, if it is on a user's own page


class Calendar(NamedTuple):
    places: tuple[str, ...]  # seven to a row: the weekdays, and then the days, each with a ring to tick


class Break(NamedTuple):
    """A pause between two passages."""


class PageBreak(NamedTuple):
    """What follows starts a new page."""


class Diagram(NamedTuple):
    sketch: Sketch
    caption: str
    place: str | None = None  # the grid's file and line, if it is the user's own


class Diagrams(NamedTuple):
    """Side by side where they fit."""

    diagrams: tuple[Diagram, ...]


class Illustrated(NamedTuple):
    """Text that stays on the page with its diagram."""

    blocks: "tuple[Block, ...]"
    diagram: Diagram


class Photo(NamedTuple):
    path: Path
    place: str
    digest: bytes  # a changed file must miss the caches
    file_size: int
    pixels: tuple[int, int]
    is_lossy: bool
    notices: tuple[str, ...]


class QrCode(NamedTuple):
    side: int  # in modules
    dark: tuple[tuple[int, int], ...]  # row and column
    address: str


class Length(NamedTuple):
    points: float
    share: float  # of the room

    def within(self, room: float) -> float:
        return min(room, self.points + self.share * room)


class Illustration(NamedTuple):
    """A picture or a QR code of the user's."""

    art: Photo | QrCode
    caption: Spans
    place: str
    width: Length | None = None  # as the user states them
    height: Length | None = None
    is_alone: bool = False  # its page has no text


class Aligned(NamedTuple):
    """All of a page of the user's that states its alignment."""

    blocks: "tuple[Block, ...]"
    align: Align


class Together(NamedTuple):
    blocks: "tuple[Block, ...]"


class Legend(NamedTuple):
    """Small pictures of marks, each with its meaning beside it."""

    entries: tuple[Diagram, ...]


class IfRoom(NamedTuple):
    """Left off a chapter's opener if it would take that onto a second page."""

    blocks: "tuple[Block, ...]"


_Figure = Table | Calendar | Diagrams | Legend | Illustration
_Holder = Illustrated | Together | IfRoom | Aligned  # of other blocks
Block = Paragraph | Heading | Entries | Break | PageBreak | _Figure | _Holder
