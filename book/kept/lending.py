"""An edition's puzzles, chosen from those of the books that it draws on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from hitoribook.book.kept.folder import shown
from hitoribook.book.kept.shelf import command_for
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import FaultyPuzzleError, Problem
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Puzzle

T = TypeVar("T")

_MOST_NAMED = 20


class _Lent(NamedTuple):
    owner: Path
    number: int  # there
    puzzle: Puzzle
    place: str | None  # of a guest

    def __str__(self) -> str:
        return f"puzzle {self.number} of {shown(self.owner)}"


def lent_stock(book: Book, stocks: Sequence[Sequence[StockedChapter]]) -> tuple[StockedChapter, ...]:
    """`stocks` are those of the book's lenders."""
    originals: dict[tuple[Path, str], tuple[StockedChapter, list[_Lent]]] = {}
    for owner, stock in zip(book.lenders, stocks, strict=True):
        first = 1
        for entry in stock:
            lent = [_Lent(owner, at, one, entry.places.get(one.grid)) for at, one in enumerate(entry.puzzles, first)]
            originals[owner, entry.chapter.id] = entry, lent
            first += len(lent)
    chapters, every = [], []
    for chapter in book.chapters:
        assert chapter.loan
        entry, lent = originals[chapter.loan.owner, chapter.loan.chapter]
        for count in chapter.loan.takes:
            lent = spread(lent, count)
        every += lent
        chapters.append(replace(entry, chapter=chapter, puzzles=tuple(one.puzzle for one in lent)))
    if repeats := list(_repeats(every)):
        more = [Problem(f"and {len(repeats) - _MOST_NAMED:,} more")] * (len(repeats) > _MOST_NAMED)
        raise FaultyPuzzleError(*(_repeat(book, *pair) for pair in repeats[:_MOST_NAMED]), *more)
    return tuple(chapters)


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
    command = command_for(load_book(again.owner), "regenerate", "--puzzle", str(again.number))
    return Problem(f"{again} repeats {first}", place, f"leave its chapter out, or replace it there: {command}")
