"""Writing a book's manuscript: which parts it has, in what order, and the words of each."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, BookPart, StockedChapter, Teaching, in_print_order
from hitoribook.book.text.language import CHILDREN
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.parts import (
    Anchor,
    AnswersPart,
    ChapterPart,
    ContentsPart,
    CopyrightPart,
    DividerPart,
    Division,
    Manuscript,
    Part,
    ProsePart,
    StallHint,
    TitlePart,
)
from hitoribook.book.text.summary import BookSummary, ChapterSummary, range_of, summarise
from hitoribook.book.text.wording import Later, Wording

_TEACHING: dict[Teaching, tuple[str, ...]] = {
    "full": ("introduction", "rules", "solving", "example"),
    "short": ("introduction", "rules", "brief"),
    "rules": ("rules",),
    "none": (),
}
# The first release gave its templates these in place of `lessons`.
_FIRST_VALUES = ("unsolved", "solved", "corners", "basics", "example", "trial", "hints")
# Each is taught just before the first chapter that has a puzzle of so many stars.
_LATER_LESSONS = {"stalls": 3, "long-trial": 5}
_WITH_TECHNIQUES = ("solving", "stalls")
_TITLES = {"stalls": "the lesson on stalls", "long-trial": "the lesson on long trials", "summary": "the summary"}


class Extent(NamedTuple):
    """How much is taught."""

    left_out: tuple[str, ...] = ()
    first_edition: bool = False  # its lessons and hints take fewer pages
    notice: str = ""


def extents(book: Book, stock: Sequence[StockedChapter]) -> list[Extent]:
    """The fullest first. The others are for a book that fitted its printer before these pages were written."""
    if book.lessons != "full" or book.audience != "adults":
        return [Extent()]
    shorter = "the lesson on stalls and the summary are left out, and the other lessons and the hints are shorter"
    fuller = [Extent(), Extent(("summary",), notice="the summary is left out")]
    # The first edition's words are not true of such books.
    is_new_kind = _has_expert(stock) or book.counters or book.first_day or book.answers == "compact"
    return fuller if is_new_kind else [*fuller, Extent(("summary", *_LATER_LESSONS), True, shorter)]


class Writer:
    """Gives each part its words. `sections` are the lessons and the summary that the book has."""

    def __init__(
        self,
        book: Book,
        stock: Sequence[StockedChapter],
        lessons: Lessons,
        wording: Wording,
        reference: Callable[[Anchor], str],
        sections: Sequence[str],
    ) -> None:
        self._book, self._wording, self._reference = book, wording, reference
        self.summary = summarise(book, stock, wording)
        self._anchors = _anchors(self.summary, sections)
        self._values = {name: Later(partial(getattr, lessons.first_edition, name)) for name in _FIRST_VALUES} | {
            "book": self.summary,
            "page": self._page,
            "has_page": self._anchors.__contains__,
            "lessons": lessons,
        }

    def passage(self, name: str, **values: object) -> Passage:
        return self._wording.passage(name, **self._values, **values)

    def prose(self, name: str, division: Division, follows_on: bool = False, **values: object) -> ProsePart:
        return ProsePart(
            self.passage(name, **values),
            Anchor(name),
            division,
            follows_on,
            lists_topics=name in _WITH_TECHNIQUES,
            seen_whole=name == "rules",
            on_one_page=name == "summary" or name == self._book.lessons,
        )

    def divider(self, part: BookPart, chapters: Sequence[ChapterSummary]) -> DividerPart:
        name = self._wording.string("part", number=part.number)
        title = part.title or (self._wording.string("volume", number=part.volume) if part.volume else name)
        numbers = range_of(self._book, self._wording, chapters[0].first, chapters[-1].last, with_year=True)
        place = part.place if part.title else None
        name = "" if title == name else name
        return DividerPart(title, Anchor("part", part.number), name, numbers, place, chapters[0].first)

    def chapter(self, chapter: ChapterSummary, entry: StockedChapter) -> ChapterPart:
        """Where openers are turned off, a chapter keeps one that has the user's words or a setter's name."""
        intro, passages = entry.chapter.intro, None
        if self._book.openers or intro or chapter.credit or chapter.setters:
            passages = [*([self._wording.own_page(intro)] if intro else []), self.passage("chapter", chapter=chapter)]
        # Its puzzles, with whatever of level and size the title leaves unsaid.
        numbers = range_of(self._book, self._wording, chapter.first, chapter.last, with_year=True)
        levels = [self._wording.string(level) for level in chapter.levels]
        shared = [values[0] for values in (levels, chapter.sizes) if len(values) == 1]
        detail = " · ".join([*(part for part in shared if part not in chapter.title.split()), numbers])
        return ChapterPart(passages, Anchor("chapter", chapter.number), chapter, detail, entry)

    def answers(self, chapters: Sequence[ChapterSummary]) -> AnswersPart:
        numbers = range_of(self._book, self._wording, chapters[0].first, chapters[-1].last, with_year=True)
        return AnswersPart(self.passage("answers"), Anchor("answers"), numbers)

    def _page(self, name: str, number: int | str = "") -> str:
        if f"{name}{number}" not in self._anchors:
            raise ValueError(f'this book has no page for "{name}{number}"')
        return self._reference(self._anchors[f"{name}{number}"])


def write_manuscript(
    book: Book,
    stock: Sequence[StockedChapter],
    lessons: Lessons,
    wording: Wording,
    reference: Callable[[Anchor], str],
    left_out: Collection[str] = (),
) -> Manuscript:
    """`reference` gives the text that stands for an anchor's page number."""
    stars = max(puzzle.stars or 0 for puzzle in in_print_order(stock))
    later = [name for name, least in _LATER_LESSONS.items() if least <= stars and book.lessons == "full"]
    wanted = [name for name in (*later, *["summary"] * (book.lessons in ("full", "short"))) if name not in left_out]
    # An Expert puzzle cannot be solved without its lessons, so a language that lacks them is refused.
    extra = [name for name in wanted if wording.has(name) or (name in later and _has_expert(stock))]
    writer = Writer(book, stock, lessons, wording, reference, [*_TEACHING[book.lessons], *extra])

    parts: list[Part] = [title_part(book, wording), CopyrightPart(writer.passage("copyright"))]
    for number, path in enumerate(book.front_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("front", number), "front"))
    parts.append(ContentsPart(wording.string("contents")))
    # After an introduction the rules start on the right.
    parts += [
        writer.prose(name, "teaching", name != "rules" or not at) for at, name in enumerate(_TEACHING[book.lessons])
    ]
    parts += _chapters(writer, stock, [name for name in extra if name in _LATER_LESSONS])
    parts += [writer.prose("hints", "back")] if book.hints else []
    parts.append(writer.answers(writer.summary.chapters))
    parts += [writer.prose("summary", "back", follows_on=True)] if "summary" in extra else []
    for number, path in enumerate(book.back_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("back", number), "back"))
    home = wording.language.home
    notices = [f"{home} has no {name}.md.j2, so {_TITLES[name]} is left out." for name in wanted if name not in extra]
    if book.audience == "children" and not any(CHILDREN in path.parts for path in wording.language.templates.values()):
        notices.append(f"{home} has no folder {CHILDREN}, so the text is that for adults.")
    return Manuscript(writer.summary, parts, notices, _stall_hints(stock, lessons, wording) if book.hints else [])


def _chapters(writer: Writer, stock: Sequence[StockedChapter], untaught: list[str]) -> Iterator[Part]:
    for part, run in groupby(zip(writer.summary.chapters, stock, strict=True), lambda pair: pair[1].chapter.part):
        pairs = list(run)
        for chapter, entry in pairs:
            while untaught and _LATER_LESSONS[untaught[0]] <= chapter.stars[1]:
                yield writer.prose(untaught.pop(0), "puzzles", follows_on=True)
            if part and chapter is pairs[0][0]:
                yield writer.divider(part, [summary for summary, _ in pairs])
            yield writer.chapter(chapter, entry)


def title_part(book: Book, wording: Wording) -> TitlePart:
    """A name that has two roles is given once."""
    volume = None if book.volume is None else wording.string("volume", number=book.volume)
    series = None if book.series == book.title else book.series
    publisher = None if book.publisher == book.author else book.publisher
    return TitlePart(book.title, book.subtitle, volume, book.author, series, publisher)


def _stall_hints(stock: Sequence[StockedChapter], lessons: Lessons, wording: Wording) -> list[list[StallHint]]:
    """The first release's template, and a user's copy of it, names only the cell of the first trial."""
    template = wording.language.source("hints.md.j2")
    if "trial_cell" in template:
        return [[StallHint("trial", one.trial_cell)] if one.trial_cell else [] for one in lessons.first_edition.hints]
    stalls = [puzzle.stalls or () if "stalls" in template else () for puzzle in in_print_order(stock)]
    return [[StallHint(stall.by, stall.cell) for stall in some] for some in stalls]


def _has_expert(stock: Sequence[StockedChapter]) -> bool:
    return any(puzzle.difficulty == "expert" for puzzle in in_print_order(stock))


def _anchors(summary: BookSummary, sections: Sequence[str]) -> dict[str, Anchor]:
    """Those that a template may ask for, by the names that it knows them by."""
    anchors = [Anchor(name) for name in (*sections, "answers", *["hints"] * summary.hints)]
    anchors += [Anchor("chapter", chapter.number) for chapter in summary.chapters]
    anchors += [Anchor(name, number) for name in ("puzzle", "answer") for number in range(1, summary.puzzles + 1)]
    return {f"{anchor.name}{anchor.number or ''}": anchor for anchor in anchors}
