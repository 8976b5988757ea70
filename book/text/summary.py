"""The plain facts about a book and its chapters that templates may use."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.messages import one_of
from hitoribook.generator.model import Bounds, Puzzle


class ChapterSummary(NamedTuple):
    number: int
    title: str
    first: int  # puzzle numbers
    last: int
    levels: list[str]
    sizes: list[str]
    passes: Bounds
    trials: Bounds
    stars: Bounds
    generated: bool  # and so sorted by effort
    credit: str | None
    setters: tuple[str, ...]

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
    below_expert: int  # how many puzzles techniques 1 to 7 solve
    chapters: list[ChapterSummary]

    def has(self, level: str) -> bool:
        return _has(self.levels, level)


def _has(levels: list[str], level: str) -> bool:
    """Templates call this, so a slip in one must not pass as "no"."""
    if level not in DIFFICULTIES:
        raise ValueError(f'"{level}" is not a level: use {one_of(DIFFICULTIES)}')
    return level in levels


def summarise(book: Book, stock: Sequence[StockedChapter], wording: Wording) -> BookSummary:
    chapters: list[ChapterSummary] = []
    untitled = Counter(
        entry.puzzles[0].difficulty for entry in stock if entry.chapter.request and not entry.chapter.title
    )
    for number, entry in enumerate(stock, 1):
        chapter, puzzles = entry.chapter, entry.puzzles
        first = chapters[-1].last + 1 if chapters else 1
        shapes = sorted({(len(puzzle.grid), len(puzzle.grid[0])) for puzzle in puzzles})
        sizes = [wording.string("size", rows=rows, cols=cols) for rows, cols in shapes]
        title = wording.string(puzzles[0].difficulty if chapter.request else "own_chapter")
        if chapter.request and untitled[puzzles[0].difficulty] > 1:
            title = f"{title} {sizes[0]}"
        passes, trials = [puzzle.passes for puzzle in puzzles], [puzzle.trials for puzzle in puzzles]
        stars = [puzzle.stars or 0 for puzzle in puzzles]
        chapters.append(
            ChapterSummary(
                number=number,
                title=chapter.title or title,
                first=first,
                last=first + len(puzzles) - 1,
                levels=_levels(puzzles),
                sizes=sizes,
                passes=(min(passes), max(passes)),
                trials=(min(trials), max(trials)),
                stars=(min(stars), max(stars)),
                generated=chapter.request is not None,
                credit=chapter.credit,
                setters=tuple(entry.setters),
            )
        )
    return BookSummary(
        title=book.title,
        subtitle=book.subtitle,
        author=book.author,
        volume=book.volume,
        year=book.published.year if book.published else None,
        isbn=book.isbn,
        large_print=book.large_print,
        hints=book.hints,
        answers=book.answers,
        puzzles=sum(chapter.puzzles for chapter in chapters),
        levels=_levels(in_print_order(stock)),
        stars=max(chapter.stars[1] for chapter in chapters),
        stalls=sum(len(puzzle.stalls or ()) for puzzle in in_print_order(stock)),
        below_expert=sum(puzzle.level != "beyond" for puzzle in in_print_order(stock)),
        chapters=chapters,
    )


def _levels(puzzles: Sequence[Puzzle]) -> list[str]:
    present = {puzzle.difficulty for puzzle in puzzles}
    return [level for level in DIFFICULTIES if level in present]
