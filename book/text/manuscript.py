"""Writing a book's manuscript: which parts it has, in what order, and the words of each."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.parts import (
    Anchor,
    AnswersPart,
    ChapterPart,
    ContentsPart,
    CopyrightPart,
    Division,
    Manuscript,
    Part,
    ProsePart,
    StallHint,
    TitlePart,
)
from hitoribook.book.text.summary import BookSummary, ChapterSummary, summarise
from hitoribook.book.text.wording import Later, Wording

TEACHING = ("introduction", "rules", "solving", "example")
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


def extents(stock: Sequence[StockedChapter]) -> list[Extent]:
    """The fullest first. The others are for a book that fitted its printer before these pages were written."""
    shorter = "the lesson on stalls and the summary are left out, and the other lessons and the hints are shorter"
    fuller = [Extent(), Extent(("summary",), notice="the summary is left out")]
    return fuller if _has_expert(stock) else [*fuller, Extent(("summary", *_LATER_LESSONS), True, shorter)]


def write_manuscript(
    book: Book,
    stock: Sequence[StockedChapter],
    lessons: Lessons,
    wording: Wording,
    reference: Callable[[Anchor], str],
    left_out: Collection[str] = (),
) -> Manuscript:
    """`reference` gives the text that stands for an anchor's page number."""
    summary = summarise(book, stock, wording)
    later = [name for name, stars in _LATER_LESSONS.items() if stars <= summary.stars]
    wanted = [name for name in (*later, "summary") if name not in left_out]
    # An Expert puzzle cannot be solved without its lessons, so a language that lacks them is refused.
    extra = [name for name in wanted if wording.has(name) or (name in later and _has_expert(stock))]
    anchors = _anchors(summary, extra)
    first_values = {name: Later(partial(getattr, lessons.first_edition, name)) for name in _FIRST_VALUES}

    def page(name: str, number: int | str = "") -> str:
        if f"{name}{number}" not in anchors:
            raise ValueError(f'this book has no page for "{name}{number}"')
        return reference(anchors[f"{name}{number}"])

    def passage(name: str, **values: object) -> Passage:
        shared = {"book": summary, "page": page, "has_page": anchors.__contains__, "lessons": lessons}
        return wording.passage(name, **shared, **first_values, **values)

    def prose(name: str, division: Division, follows_on: bool = False) -> ProsePart:
        return ProsePart(
            passage(name),
            Anchor(name),
            division,
            follows_on,
            lists_topics=name in _WITH_TECHNIQUES,
            seen_whole=name == "rules",
            on_one_page=name == "summary",
        )

    parts: list[Part] = [title_part(book, wording), CopyrightPart(passage("copyright"))]
    for number, path in enumerate(book.front_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("front", number), "front"))
    parts.append(ContentsPart(wording.string("contents")))
    parts += [prose(name, "teaching", name != "rules") for name in TEACHING]
    untaught = [name for name in extra if name in _LATER_LESSONS]
    for chapter, entry in zip(summary.chapters, stock, strict=True):
        while untaught and _LATER_LESSONS[untaught[0]] <= chapter.stars[1]:
            parts.append(prose(untaught.pop(0), "puzzles", follows_on=True))
        opener, anchor = passage("chapter", chapter=chapter), Anchor("chapter", chapter.number)
        parts.append(ChapterPart(opener, anchor, chapter, _chapter_detail(chapter, wording), entry))
    parts += [prose("hints", "back")] if book.hints else []
    numbers = wording.string("puzzle_range", first=1, last=summary.puzzles)
    parts.append(AnswersPart(passage("answers"), Anchor("answers"), numbers, in_print_order(stock)))
    parts += [prose("summary", "back", follows_on=True)] if "summary" in extra else []
    for number, path in enumerate(book.back_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("back", number), "back"))
    home = wording.language.home
    notices = [f"{home} has no {name}.md.j2, so {_TITLES[name]} is left out." for name in wanted if name not in extra]
    return Manuscript(summary, parts, notices, _stall_hints(stock, lessons, wording) if book.hints else [])


def title_part(book: Book, wording: Wording) -> TitlePart:
    volume = None if book.volume is None else wording.string("volume", number=book.volume)
    return TitlePart(book.title, book.subtitle, volume, book.author)


def _stall_hints(stock: Sequence[StockedChapter], lessons: Lessons, wording: Wording) -> list[list[StallHint]]:
    """The first release's template, and a user's copy of it, names only the cell of the first trial."""
    template = read_text(wording.language.template("hints.md.j2"))
    if "trial_cell" in template:
        return [[StallHint("trial", one.trial_cell)] if one.trial_cell else [] for one in lessons.first_edition.hints]
    stalls = [puzzle.stalls or () if "stalls" in template else () for puzzle in in_print_order(stock)]
    return [[StallHint(stall.by, stall.cell) for stall in some] for some in stalls]


def _has_expert(stock: Sequence[StockedChapter]) -> bool:
    return any(puzzle.difficulty == "expert" for puzzle in in_print_order(stock))


def _anchors(summary: BookSummary, extra: Sequence[str]) -> dict[str, Anchor]:
    """Those that a template may ask for, by the names that it knows them by."""
    anchors = [Anchor(name) for name in (*TEACHING, *extra, "answers", *["hints"] * summary.hints)]
    anchors += [Anchor("chapter", chapter.number) for chapter in summary.chapters]
    anchors += [Anchor(name, number) for name in ("puzzle", "answer") for number in range(1, summary.puzzles + 1)]
    return {f"{anchor.name}{anchor.number or ''}": anchor for anchor in anchors}


def _chapter_detail(chapter: ChapterSummary, wording: Wording) -> str:
    """Its puzzle numbers, with whatever of level and size the title leaves unsaid."""
    numbers = wording.string("puzzle_range", first=chapter.first, last=chapter.last)
    levels = [wording.string(level) for level in chapter.levels]
    shared = [values[0] for values in (levels, chapter.sizes) if len(values) == 1]
    return " · ".join([*(part for part in shared if part not in chapter.title.split()), numbers])
