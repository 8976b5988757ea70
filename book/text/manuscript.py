"""Writing the manuscript of a book, or of a test solver's copy: which parts it has, in what order, and their words."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, BookPart, StockedChapter, Teaching, in_print_order
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text import parts as kinds
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.parts import Anchor, Division, Manuscript, Part
from hitoribook.book.text.summary import BookSummary, ChapterSummary, range_of, summarise
from hitoribook.book.text.wording import Wording
from hitoribook.generator.model import Breakthrough

_TEACHING: dict[Teaching, tuple[str, ...]] = {
    "full": ("introduction", "rules", "solving", "example"),
    "short": ("introduction", "rules", "brief"),
    "rules": ("rules",),
    "none": (),
}
# Each is taught just before the first chapter that has a puzzle of so many stars.
_LATER_LESSONS = {"stalls": 3, "long-trial": 5}
MOST_IN_A_LEAFLET = 24  # puzzles


class _Writer:
    """Gives each part its words. `sections` are the lessons, the lists of hints and the summary that the book has."""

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
        self._values = {
            "book": self.summary,
            "page": self._page,
            "has_page": self._anchors.__contains__,
            "lessons": lessons,
        }

    def passage(self, name: str, **values: object) -> Passage:
        return self._wording.passage(name, **self._values, **values)

    def prose(self, name: str, division: Division, follows_on: bool = False, **values: object) -> kinds.ProsePart:
        return kinds.ProsePart(self.passage(name, **values), Anchor(name), division, follows_on)

    def divider(self, part: BookPart, chapters: Sequence[ChapterSummary]) -> kinds.DividerPart:
        name = self._wording.string("part", number=part.number)
        title = part.title or (self._wording.string("volume", number=part.volume) if part.volume else name)
        numbers = range_of(self._book, self._wording, chapters[0].first, chapters[-1].last, with_year=True)
        place = part.place if part.title else None
        name, title = "" if title == name else name, self._wording.phrasing.spaced(title)
        return kinds.DividerPart(title, Anchor("part", part.number), name, numbers, place, chapters[0].first)

    def chapter(self, chapter: ChapterSummary, entry: StockedChapter) -> kinds.ChapterPart:
        """Where openers are turned off, a chapter keeps one that has the user's words or a setter's name."""
        intro, passages = entry.chapter.intro, None
        if self._book.openers or intro or chapter.credit or chapter.setters:
            passages = [*([self._wording.own_page(intro)] if intro else []), self.passage("chapter", chapter=chapter)]
        # Its puzzles, with whatever of level and size the title leaves unsaid.
        numbers = range_of(self._book, self._wording, chapter.first, chapter.last, with_year=True)
        levels = [self._wording.string(level) for level in chapter.levels]
        shared = [values[0] for values in (levels, chapter.sizes) if len(values) == 1]
        detail = " · ".join([*(part for part in shared if part not in chapter.title.split()), numbers])
        return kinds.ChapterPart(passages, Anchor("chapter", chapter.number), chapter, detail, entry)

    def answers(self, chapters: Sequence[ChapterSummary]) -> kinds.AnswersPart:
        numbers = range_of(self._book, self._wording, chapters[0].first, chapters[-1].last, with_year=True)
        return kinds.AnswersPart(self.passage("answers"), Anchor("answers"), numbers)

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
) -> Manuscript:
    """`reference` gives the text that stands for an anchor's page number."""
    stars = max(puzzle.stars or 0 for puzzle in in_print_order(stock))
    later = [name for name, least in _LATER_LESSONS.items() if least <= stars and book.lessons == "full"]
    closing = ["summary"] if book.lessons in ("full", "short") else []
    hints = _lists_of_hints(wording) if book.hints else []
    writer = _Writer(book, stock, lessons, wording, reference, [*_TEACHING[book.lessons], *later, *hints, *closing])

    chapters = list(_chapters(writer, stock, later))
    # A few loose sheets need neither contents nor a page to part the puzzles from their answers.
    is_short = writer.summary.puzzles <= MOST_IN_A_LEAFLET and not (closing or book.printer.blanks)
    is_leaflet = is_short and all(isinstance(one, kinds.ChapterPart) and one.passages is None for one in chapters)

    parts: list[Part] = [title_part(book, wording), kinds.CopyrightPart(writer.passage("copyright"))]
    for number, path in enumerate(book.front_pages, 1):
        parts.append(kinds.ProsePart(wording.own_page(path), Anchor("front", number), "front"))
    parts += [] if is_leaflet else [kinds.ContentsPart(wording.string("contents"))]
    # After an introduction the rules start on the right.
    parts += [
        writer.prose(name, "teaching", name != "rules" or not at) for at, name in enumerate(_TEACHING[book.lessons])
    ]
    parts += chapters
    parts += [writer.prose(name, "back", follows_on=name == "moves") for name in hints]
    parts.append(writer.answers(writer.summary.chapters)._replace(has_opener=not is_leaflet))
    parts += [writer.prose(name, "back", follows_on=True) for name in closing]
    parts += [writer.prose("certificate", "back")] if closing and book.audience == "children" else []
    for number, path in enumerate(book.back_pages, 1):
        parts.append(kinds.ProsePart(wording.own_page(path), Anchor("back", number), "back"))
    return Manuscript(writer.summary, parts, _stall_hints(stock, lessons, "moves" in hints) if hints else [])


def write_testers_copy(
    book: Book,
    stock: Sequence[StockedChapter],
    chapter_id: str,
    with_answers: bool,
    wording: Wording,
    reference: Callable[[Anchor], str],
) -> Manuscript:
    """Its puzzles have the numbers that they have in the book, and its pages are its own."""
    writer = _Writer(book, stock, Lessons(book, stock), wording, reference, ["rules"])
    [(summary, entry)] = (
        pair for pair in zip(writer.summary.chapters, stock, strict=True) if pair[1].chapter.id == chapter_id
    )
    headings = [wording.string(key) for key in ("log_time", "log_remarks")]
    name = "day" if book.first_day else "puzzle"
    names = [wording.string(name, number=number) for number in range(summary.first, summary.last + 1)]
    parts: list[Part] = [
        writer.prose("testers", "teaching", chapter=summary),
        writer.prose("rules", "teaching"),
        writer.chapter(summary, entry)._replace(passages=None),
        kinds.RecordPart(wording.string("record"), headings, names),
    ]
    if with_answers:
        parts.append(writer.answers([summary]))
    return Manuscript(writer.summary, parts, [])


def _chapters(writer: _Writer, stock: Sequence[StockedChapter], untaught: list[str]) -> Iterator[Part]:
    for part, run in groupby(zip(writer.summary.chapters, stock, strict=True), lambda pair: pair[1].chapter.part):
        pairs = list(run)
        for chapter, entry in pairs:
            while untaught and _LATER_LESSONS[untaught[0]] <= chapter.stars[1]:
                yield writer.prose(untaught.pop(0), "puzzles", follows_on=True)
            if part and chapter is pairs[0][0]:
                yield writer.divider(part, [summary for summary, _ in pairs])
            yield writer.chapter(chapter, entry)


def title_part(book: Book, wording: Wording) -> kinds.TitlePart:
    """A name that has two roles is given once."""
    volume = None if book.volume is None else wording.string("volume", number=book.volume)
    series = None if book.series == book.title else book.series
    publisher = None if book.publisher == book.author else book.publisher
    spaced = wording.phrasing.spaced
    subtitle, series = (text and spaced(text) for text in (book.subtitle, series))
    return kinds.TitlePart(spaced(book.title), subtitle, volume, book.author, series, publisher)


def _lists_of_hints(wording: Wording) -> list[str]:
    """A user's template for the hints may do without the moves, by never naming their page."""
    template = read_text(wording.language.templates["hints.md.j2"])
    return ["hints", "moves"] if re.search(r"page\(.moves", template) else ["hints"]


def _stall_hints(stock: Sequence[StockedChapter], lessons: Lessons, are_told: bool) -> list[list[Breakthrough]]:
    told = {(number, hint.cell) for number, hints in lessons.hints.items() for hint in hints} if are_told else ()
    return [
        [stall for stall in puzzle.stalls or () if (number, stall.cell) in told]
        for number, puzzle in enumerate(in_print_order(stock), 1)
    ]


def _anchors(summary: BookSummary, sections: Sequence[str]) -> dict[str, Anchor]:
    """The anchors that a template may ask for, by the names that it knows them by."""
    anchors = [Anchor(name) for name in (*sections, "answers")]
    anchors += [Anchor("chapter", chapter.number) for chapter in summary.chapters]
    anchors += [Anchor(name, number) for name in ("puzzle", "answer") for number in range(1, summary.puzzles + 1)]
    return {f"{anchor.name}{anchor.number or ''}": anchor for anchor in anchors}
