"""A book as the pipeline sees it: the spec with every default filled in and every path resolved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import reduce
from pathlib import Path
from typing import Literal, Self, TypeVar

from hitoribook.book.files import command_line, folded, shown
from hitoribook.book.printers import Binding, Paper, Printer
from hitoribook.book.units import Money, Trim
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Grid, Puzzle, Request

KEPT, PUBLISHED, EARLIER = ".puzzles", ".published", ".earlier"  # the endings of the folders beside a spec

T = TypeVar("T")
Teaching = Literal["full", "short", "rules", "none"]
Audience = Literal["adults", "children"]
AnswerStyle = Literal["black", "grey", "compact"]
LetteringPlace = Literal["top", "middle", "bottom"]
FrontDesign = Literal["band", "corner", "arch", "top", "label"]


@dataclass(frozen=True)
class BookPart:
    """A run of chapters. Without a title it goes by its volume, or else by its number."""

    number: int
    title: str | None = None
    volume: int | None = None
    place: str | None = None


@dataclass(frozen=True)
class Loan:
    """Where the puzzles of an edition's chapter are kept."""

    owner: Path
    chapter: str  # its id there
    takes: tuple[int, ...] = ()  # how many are chosen, by each selection in turn

    def chosen_from(self, puzzles: Sequence[T]) -> Sequence[T]:
        return reduce(spread, self.takes, puzzles)


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """The first, the last and others evenly between."""
    if count >= len(items):
        return list(items)
    return [items[round(index * (len(items) - 1) / max(1, count - 1))] for index in range(count)]


@dataclass(frozen=True)
class Chapter:
    """Either generated (`requests` and `count`) or the user's own (`source`)."""

    id: str
    title: str | None = None
    requests: tuple[Request, ...] = ()  # by place, repeating; just one unless the chapter is mixed
    count: int | None = None
    source: Path | None = None
    credit: str | None = None
    per_page: int | None = None
    cell_in: float | None = None
    intro: Path | None = None
    part: BookPart | None = None
    is_month: bool = False
    loan: Loan | None = None
    id_is_fixed: bool = False  # or else it follows the order of the chapters
    place: str | None = None  # "book.yaml:14", for errors

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return sorted({(request.rows, request.cols) for request in self.requests})

    @property
    def has_motifs(self) -> bool:
        return any(request.motif for request in self.requests)


@dataclass(frozen=True)
class CoverDesign:
    colour: str = "#1f4e5f"  # always #rrggbb
    text: str | None = None  # for the back, in Markdown
    design: FrontDesign | None = None  # or else one of the theme's, by the series or the title
    count: bool = True
    levels: bool = True
    picture: Path | None = None
    lettering: bool = True  # False for a picture that carries its own title
    lettering_place: LetteringPlace = "top"
    lettering_colour: str | None = None  # or else white or black, to suit the picture
    slogan: str | None = None
    wrap: Path | None = None
    icc: Path | None = None


@dataclass(frozen=True)
class Book:
    path: Path
    title: str
    chapters: tuple[Chapter, ...]
    trim: Trim
    printer: Printer  # with the figures for this book's binding
    out: Path  # the folder that it is built into
    seed: int
    seed_is_stated: bool  # or else derived from the title, and so free to change with it
    out_is_given: bool = False  # by --out, which a suggested command must then repeat
    subtitle: str | None = None
    author: str | None = None
    publisher: str | None = None
    series: str | None = None
    logo: Path | None = None
    volume: int | None = None
    edition: int | None = None
    language: str = "en"
    avoid: tuple[Path, ...] = ()
    volumes: tuple["Book", ...] = ()  # those that an omnibus collects
    published: date | None = None
    paper: Paper = "white"
    binding: Binding = "paperback"
    spine_in: float | None = None
    isbn: str | None = None  # a valid ISBN-13, hyphenated
    price: Money | None = None
    theme: Path | None = None  # None is classic
    large_print: bool = False
    hints: bool = False
    answers: AnswerStyle = "grey"
    lessons: Teaching = "full"
    audience: Audience = "adults"
    openers: bool = True
    counters: bool | None = None  # None is wherever they help to follow a hint
    margins_in: float | None = None
    first_day: date | None = None  # that of puzzle 1, in a dated book
    fonts: Mapping[str, Path] = field(default_factory=dict)  # by role
    front_pages: tuple[Path, ...] = ()
    back_pages: tuple[Path, ...] = ()
    templates: Path | None = None
    cover: CoverDesign = CoverDesign()
    words: tuple[str, ...] = ()  # spellings that the proofreader accepts
    places: Mapping[str, str] = field(default_factory=dict)  # "cover.text" -> "book.yaml:21"
    stated: Mapping[str, str] = field(default_factory=dict, compare=False)  # each setting, as typed
    bases: tuple[Path, ...] = ()  # the files that it extends
    profile: Path | None = None  # the printer's, if it is the user's own
    isbn_is_inherited: bool = False
    is_draft: bool = False  # in the preview, which shows English where a translation is unfinished
    usual_outs: tuple[Path, ...] = ()  # where it is built without --out: from here, and from the spec's folder

    @property
    def year(self) -> int | None:
        return self.first_day.year if self.first_day else None

    @property
    def identity(self) -> tuple[object, ...]:
        """What tells one book from another. A hardcover or a second edition is the same book."""
        return self.title, self.subtitle, self.author, self.series, self.volume or 1, self.year

    @property
    def kept_folder(self) -> Path:
        return self.path.with_suffix(KEPT)

    @property
    def published_folder(self) -> Path:
        return self.path.with_suffix(PUBLISHED)

    @property
    def earlier_folder(self) -> Path:
        """Holds what was stored for the books that this spec described before."""
        return self.path.with_suffix(EARLIER)

    @property
    def lenders(self) -> list[Path]:
        """The specs whose puzzles an edition prints. Empty for a book with chapters of its own."""
        return list(dict.fromkeys(chapter.loan.owner for chapter in self.chapters if chapter.loan))

    def day_of(self, puzzle: int) -> date | None:
        return self.first_day and self.first_day + timedelta(puzzle - 1)

    def chapter(self, chapter_id: str) -> Chapter:
        """Ids differ by more than their capitals, so those are forgiven."""
        for chapter in self.chapters:
            if folded(chapter.id) == folded(chapter_id):
                return chapter
        known = ", ".join(chapter.id for chapter in self.chapters)
        raise refusal(f"there is no chapter {quoted(chapter_id)}", shown(self.path), f"its chapters are: {known}")

    def place(self, setting: str) -> str:
        return self.places.get(setting, str(self.path))

    def built_into(self, out: Path | None) -> Self:
        """With the folder that the user gave, if any, in place of the spec's."""
        return self if out is None else replace(self, out=out, out_is_given=True)

    def at_home(self) -> Self:
        """As if it were built from its spec's folder."""
        return self.built_into(self.usual_outs[1]) if len(self.usual_outs) > 1 else self

    def command(self, verb: str, *options: str) -> str:
        """For the user to paste."""
        out = ["--out", str(self.out)] if self.out_is_given else []
        return command_line("hitoribook", verb, shown(self.path), *options, *out)


SEEDS = 10**9  # a seed that we draw or derive is below this, so that it is easy to type


@dataclass(frozen=True)
class StockedChapter:
    """A chapter and its checked puzzles, in print order."""

    chapter: Chapter
    puzzles: tuple[Puzzle, ...]
    setters: Mapping[str, str] = field(default_factory=dict)  # those named in a source file, each with a place in it
    places: Mapping[Grid, str] = field(default_factory=dict)  # of a source file's puzzles
    regraded: frozenset[Grid] = frozenset()  # printed under the level they were kept under, though now graded otherwise


Stock = Sequence[StockedChapter]


def in_print_order(stock: Stock) -> list[Puzzle]:
    return [puzzle for entry in stock for puzzle in entry.puzzles]
