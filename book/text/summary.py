"""The plain facts about a book and its chapters that templates may use."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES, MOST_STARS, difficulty_with, rank_of
from hitoribook.generator.messages import one_of
from hitoribook.generator.model import Bounds, Puzzle
from hitoribook.generator.solver.motifs import motif_of

_NARROW_PAGE = 5  # inches; below this, the cells of a lesson's picture are too small to hold two numbers


class ChapterSummary(NamedTuple):
    number: int
    title: str
    first: int  # puzzle numbers
    last: int
    levels: list[str]  # as labelled
    graded: list[str]  # by today's stars, which differ where a kept puzzle has changed its grade
    sizes: list[str]
    stars: Bounds
    credit: str | None
    setters: tuple[str, ...]
    has_intro: bool = False  # the user's own
    featuring: str | None = None  # the pattern that it drills
    motif: str | None = None  # one that was asked for, and that every grid shows
    designs: int = 0  # how many grids show a motif, if any was asked for
    largest: tuple[int, int] = (0, 0)  # of its grids
    is_month: bool = False  # all of its puzzles have days, in one month

    @property
    def puzzles(self) -> int:
        return self.last - self.first + 1

    def has(self, level: str) -> bool:
        return _has(self.levels, level)


class BookSummary(NamedTuple):
    title: str
    subtitle: str | None
    author: str | None
    volume: int | None
    year: int | None
    isbn: str | None
    large_print: bool
    hints: bool
    answers: str
    puzzles: int
    levels: list[str]
    stars: int  # the most that a puzzle has
    stalls: int  # in all
    short_experts: int  # how many were kept as Expert, and need no long trial
    chapters: list[ChapterSummary]
    lessons: str = "full"
    counters: bool = False
    stepwise: bool = False  # a trial has a picture for each step
    days: Sequence[date] = ()  # one for each puzzle of a dated book
    publisher: str | None = None
    series: str | None = None
    edition: int | None = None
    warm_up: int = 0  # how many Easy puzzles come before any other
    weeks_climb: bool = False
    volumes: Sequence[str] = ()  # the names of those that an omnibus collects

    def has(self, level: str) -> bool:
        return _has(self.levels, level)


def _has(levels: list[str], level: str) -> bool:
    """Templates call this, so a slip in one must not pass as "no"."""
    if level not in DIFFICULTIES:
        raise ValueError(f'"{level}" is not a level: use {one_of(DIFFICULTIES)}')
    return level in levels


def summarise(book: Book, stock: Sequence[StockedChapter], wording: Wording) -> BookSummary:
    chapters: list[ChapterSummary] = []
    months = list(_months(book, stock))
    titles = _titles(months, stock, wording)
    for number, (entry, title, month) in enumerate(zip(stock, titles, months, strict=True), 1):
        chapter, puzzles = entry.chapter, entry.puzzles
        first = chapters[-1].last + 1 if chapters else 1
        stars = [puzzle.stars or 0 for puzzle in puzzles]
        motifs = [motif_of(one.grid) for one in puzzles] if chapter.has_motifs else []
        chapters.append(
            ChapterSummary(
                number=number,
                title=title,
                first=first,
                last=first + len(puzzles) - 1,
                levels=_levels(puzzles),
                graded=list(dict.fromkeys(difficulty_with(one or MOST_STARS) for one in sorted(stars))),
                sizes=_sizes(puzzles, wording),
                stars=(min(stars), max(stars)),
                credit=chapter.credit,
                setters=tuple(entry.setters),
                has_intro=bool(chapter.intro),
                featuring=_featuring(entry),
                motif=motifs[0] if len(set(motifs)) == 1 else None,
                designs=sum(map(bool, motifs)),
                largest=max((len(puzzle.grid), len(puzzle.grid[0])) for puzzle in puzzles),
                is_month=bool(month),
            )
        )
    ranks = [rank_of(difficulty_with(puzzle.stars or MOST_STARS)) for puzzle in in_print_order(stock)]
    return BookSummary(
        title=book.title,
        subtitle=book.subtitle,
        author=book.author,
        publisher=book.publisher,
        series=book.series,
        volume=book.volume,
        edition=book.edition,
        volumes=_volumes(book, wording),
        year=book.published.year if book.published else None,
        isbn=book.isbn,
        large_print=book.large_print,
        hints=book.hints,
        answers=book.answers,
        puzzles=sum(chapter.puzzles for chapter in chapters),
        levels=_levels(in_print_order(stock)),
        stars=max(chapter.stars[1] for chapter in chapters),
        stalls=sum(len(puzzle.stalls or ()) for puzzle in in_print_order(stock)),
        short_experts=sum(one.difficulty == "expert" and one.stars != MOST_STARS for one in in_print_order(stock)),
        chapters=chapters,
        lessons=book.lessons,
        counters=bool(book.counters),
        stepwise=book.large_print or book.trim.width < _NARROW_PAGE,
        days=list(filter(None, map(book.day_of, range(1, chapters[-1].last + 1)))),
        warm_up=next((at for at, rank in enumerate(ranks) if rank > 1), 0),
        weeks_climb=climbs_weekly(ranks, book.first_day),
    )


def _volumes(book: Book, wording: Wording) -> list[str]:
    """Those of one title share a name, as in "Hitori at Home (Volume 1 and Volume 2)"."""
    titled: dict[str, list[object]] = {}
    for one in book.volumes:
        mark = (one.year or one.subtitle) if one.volume is None else wording.string("volume", number=one.volume)
        titled.setdefault(one.title, []).extend([mark] if mark else [])
    return [f"{title} ({wording.phrasing.listed(marks)})" if marks else title for title, marks in titled.items()]


def _featuring(entry: StockedChapter) -> str | None:
    """A kept puzzle may no longer need the pattern that it was made for."""
    wanted = {request.featuring for request in entry.chapter.requests}
    needed = wanted.intersection(*({found.by for found in puzzle.stalls or ()} for puzzle in entry.puzzles))
    return min(filter(None, needed), default=None)


def climbs_weekly(ranks: Sequence[int], first_day: date | None) -> bool:
    """Whether the level falls on Mondays only, as it must do at least once."""
    falls = [at for at in range(1, len(ranks)) if ranks[at] < ranks[at - 1]]
    return first_day is not None and {(first_day.weekday() + at) % 7 for at in falls} == {0}


def _months(book: Book, stock: Sequence[StockedChapter]) -> Iterator[date | None]:
    """The first day of each chapter that is a month."""
    first = 1
    for entry in stock:
        start, end = (book.day_of(number) for number in (first, first + len(entry.puzzles) - 1))
        yield start if entry.chapter.is_month and start and end and start.month == end.month else None
        first += len(entry.puzzles)


def _titles(months: Sequence[date | None], stock: Sequence[StockedChapter], wording: Wording) -> list[str]:
    """A chapter without one goes by its month, or by its level, with its size if another has the same level."""
    with_year = len({month.month for month in months if month}) < sum(map(bool, months))
    levels = [_level_title(entry, wording) for entry in stock]
    untitled = Counter(
        (one.chapter.part, level) for one, level in zip(stock, levels, strict=True) if not one.chapter.title
    )
    titles = []
    for entry, month, title in zip(stock, months, levels, strict=True):
        sizes = _sizes(entry.puzzles, wording)
        if month:
            title = wording.phrasing.dates.month(month, with_year)
        elif entry.chapter.requests and untitled[entry.chapter.part, title] > 1 and len(sizes) == 1:
            title = f"{title} {sizes[0]}"
        titles.append(wording.phrasing.spaced(entry.chapter.title or title))
    return titles


def _level_title(entry: StockedChapter, wording: Wording) -> str:
    if entry.chapter.title or not entry.chapter.requests:
        return entry.chapter.title or wording.string("own_chapter")
    first, *others = map(wording.string, _levels(entry.puzzles))
    return wording.string("mixed_chapter", first=first, last=others[-1]) if others else first


def _sizes(puzzles: Sequence[Puzzle], wording: Wording) -> list[str]:
    shapes = sorted({(len(puzzle.grid), len(puzzle.grid[0])) for puzzle in puzzles})
    return [wording.string("size", rows=rows, cols=cols) for rows, cols in shapes]


def range_of(book: Book, wording: Wording, first: int, last: int, with_year: bool = False) -> str:
    """What a reader finds these puzzles by: their days, or else their numbers."""
    if (start := book.day_of(first)) and (end := book.day_of(last)):
        return wording.phrasing.dates.span(start, end, with_year)
    if first == last:
        return wording.string("puzzle", number=first)
    return wording.string("puzzle_range", first=first, last=last)


def _levels(puzzles: Sequence[Puzzle]) -> list[str]:
    present = {puzzle.difficulty for puzzle in puzzles}
    return [level for level in DIFFICULTIES if level in present]
