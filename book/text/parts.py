"""What a manuscript is made of. Any medium sets these, in the order in which they come."""

from typing import Literal, NamedTuple

from hitoribook.book.model import StockedChapter
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.summary import BookSummary, ChapterSummary
from hitoribook.generator.model import Breakthrough, Grid

Division = Literal["front", "teaching", "puzzles", "back"]  # the contents leave a space between two


class Anchor(NamedTuple):
    """A place that the text can point to, such as the rules or puzzle 12."""

    name: str
    number: int | None = None

    def __str__(self) -> str:
        """Letters and digits only, so that no line breaks within it."""
        return f"{self.name.replace('-', '')}{self.number or ''}"


class TitlePart(NamedTuple):
    title: str
    subtitle: str | None
    volume: str | None
    author: str | None
    series: str | None
    publisher: str | None


class CopyrightPart(NamedTuple):
    passage: Passage


class ContentsPart(NamedTuple):
    """Lists every titled part that follows it."""

    title: str


class ProsePart(NamedTuple):
    passage: Passage
    anchor: Anchor
    division: Division
    follows_on: bool = False  # it needs no fresh opening, such as a right-hand page


class DividerPart(NamedTuple):
    """The page that starts a part of the book."""

    title: str
    anchor: Anchor
    name: str  # "Part 1", unless that is its title
    detail: str
    place: str | None  # if the title is the user's
    first: int  # the number of its first puzzle


class ChapterPart(NamedTuple):
    passages: list[Passage] | None  # for its opener, if it has one
    anchor: Anchor
    summary: ChapterSummary
    detail: str  # what goes with its title, such as "Easy · Puzzles 1–20"
    stock: StockedChapter


class RecordPart(NamedTuple):
    """A table for a test solver to fill in."""

    title: str
    headings: list[str]
    rows: list[str]


class AnswersPart(NamedTuple):
    """The answers of every chapter in the manuscript."""

    passage: Passage
    anchor: Anchor
    detail: str
    has_opener: bool = True  # without one, only the passage's title is printed


Part = TitlePart | CopyrightPart | ContentsPart | ProsePart | DividerPart | ChapterPart | RecordPart | AnswersPart


class Manuscript(NamedTuple):
    summary: BookSummary
    parts: list[Part]
    stall_hints: list[list[Breakthrough]]  # those that are told, for each puzzle; empty in a book without hints

    @property
    def passages(self) -> list[Passage]:
        passages = []
        for part in self.parts:
            if isinstance(part, CopyrightPart | ProsePart) or (isinstance(part, AnswersPart) and part.has_opener):
                passages.append(part.passage)
            elif isinstance(part, ChapterPart):
                passages += part.passages or ()
        return passages

    @property
    def grids(self) -> list[Grid]:
        """The puzzles, in print order."""
        return [one.grid for part in self.parts if isinstance(part, ChapterPart) for one in part.stock.puzzles]

    @property
    def openers(self) -> list[Passage]:
        return [one for part in self.parts if isinstance(part, ChapterPart) for one in part.passages or ()]
