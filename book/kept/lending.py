"""An edition's puzzles, chosen from those of the books that it draws on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from hitoribook.book.files import shown
from hitoribook.book.model import Book, Chapter, StockedChapter
from hitoribook.generator.errors import FaultyPuzzleError, Problem
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Puzzle

T = TypeVar("T")

MOST_FAULTS_NAMED = 20


class _Lent(NamedTuple):
    owner: Book
    number: int  # there
    puzzle: Puzzle
    place: str | None  # of a guest

    def __str__(self) -> str:
        return f"puzzle {self.number} of {shown(self.owner.path)}"


def lent_stock(
    book: Book, owners: Sequence[Book], stocks: Sequence[Sequence[StockedChapter]]
) -> tuple[StockedChapter, ...]:
    """`owners` are the book's lenders, and `stocks` are theirs."""
    entries: dict[tuple[Path, str], StockedChapter] = {}
    originals: dict[tuple[Path, str], list[_Lent]] = {}
    for spec, owner, stock in zip(book.lenders, owners, stocks, strict=True):
        numbers = count(1)
        for entry in stock:
            key = spec, entry.chapter.id
            entries[key] = entry
            originals[key] = [_Lent(owner, next(numbers), one, entry.places.get(one.grid)) for one in entry.puzzles]
    chapters, every = [], []
    for chapter in book.chapters:
        assert chapter.loan
        taken = lent(chapter, originals)
        every += taken
        entry = entries[chapter.loan.owner, chapter.loan.chapter]
        chapters.append(replace(entry, chapter=chapter, puzzles=tuple(one.puzzle for one in taken)))
    if repeats := list(_repeats(every)):
        refuse_faults((_repeat(book, *pair) for pair in repeats), len(repeats))
    return tuple(chapters)


def lent(chapter: Chapter, originals: Mapping[tuple[Path, str], list[T]]) -> list[T]:
    """What an edition's chapter takes, from what stands for the puzzles of each lender's chapter."""
    assert chapter.loan
    return reduce(spread, chapter.loan.takes, originals[chapter.loan.owner, chapter.loan.chapter])


def spread(items: Sequence[T], count: int) -> list[T]:
    """The first, the last and others evenly between."""
    if count >= len(items):
        return list(items)
    return [items[round(index * (len(items) - 1) / max(1, count - 1))] for index in range(count)]


def _repeats(puzzles: Sequence[_Lent]) -> Iterator[tuple[_Lent, _Lent]]:
    firsts: dict[str, _Lent] = {}
    for one in puzzles:
        if first := firsts.get(mark := fingerprint(one.puzzle.grid)):
            yield one, first
        firsts.setdefault(mark, one)


def _repeat(book: Book, again: _Lent, first: _Lent) -> Problem:
    place = book.place("puzzles_from")
    if again == first:
        return Problem(f"{again} is taken twice", place, "name each chapter once")
    if again.place:
        return Problem(f"{again} repeats {first}", place, f"take it out of its file, at {again.place}")
    command = again.owner.command("regenerate", "--puzzle", str(again.number))
    return Problem(f"{again} repeats {first}", place, f"leave its chapter out, or replace it there: {command}")


def refuse_faults(problems: Iterator[Problem], total: int) -> None:
    if total:
        more = [Problem(f"and {total - MOST_FAULTS_NAMED:,} more")] if total > MOST_FAULTS_NAMED else []
        raise FaultyPuzzleError(*islice(problems, MOST_FAULTS_NAMED), *more)
