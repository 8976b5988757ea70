"""What a manuscript is made of. Any medium sets these, in the order in which they come."""

from typing import Literal, NamedTuple

from hitoribook.book.model import StockedChapter
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.summary import BookSummary, ChapterSummary
from hitoribook.generator.model import Cell, Puzzle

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
    lists_topics: bool = False  # the contents give its headings too
    seen_whole: bool = False  # if it takes two pages, they face each other
    on_one_page: bool = False  # in smaller type, if that is enough


class ChapterPart(NamedTuple):
    passage: Passage  # for its opener
    anchor: Anchor
    summary: ChapterSummary
    detail: str  # what goes with its title, such as "Easy · Puzzles 1–20"
    stock: StockedChapter


class AnswersPart(NamedTuple):
    passage: Passage
    anchor: Anchor
    detail: str
    puzzles: list[Puzzle]


Part = TitlePart | CopyrightPart | ContentsPart | ProsePart | ChapterPart | AnswersPart


class StallHint(NamedTuple):
    by: str
    cell: Cell


class Manuscript(NamedTuple):
    summary: BookSummary
    parts: list[Part]
    notices: list[str]  # of pages that are left out
    stall_hints: list[list[StallHint]]  # those that are printed, for each puzzle; empty in a book without hints

    @property
    def passages(self) -> list[Passage]:
        return [part.passage for part in self.parts if not isinstance(part, TitlePart | ContentsPart)]
