"""Chapters of the user's own puzzles. They are read from the user's file on every build, and never kept."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hitoribook.book.records.numbering import puzzle_id
from hitoribook.book.spec import limits
from hitoribook.generator.errors import Problem, refusal
from hitoribook.generator.formats import read_puzzles
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.messages import named, quoted
from hitoribook.generator.model import Grade, Grid, shaded_cells


@dataclass(frozen=True)
class Guest:
    grid: Grid
    place: str
    label: str | None
    setter: str | None
    setter_place: str

    @property
    def name(self) -> str:
        return f"the puzzle {quoted(self.label)}" if self.label else "this puzzle"

    @cached_property
    def id(self) -> str:
        return puzzle_id(self.grid)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.grid)


def read_source(path: Path, room: int) -> tuple[Guest, ...]:
    guests: list[Guest] = []
    for read in read_puzzles(path):
        if len(guests) >= room:
            message = f"with this puzzle the book is over the limit of {limits.MOST_PUZZLES:,} puzzles"
            raise refusal(message, read.place, "split the book into volumes")
        guests.append(Guest(read.grid, read.place, read.label, read.setter, read.setter_place or read.place))
    return tuple(guests)


def why_unfit(guest: Guest) -> Problem:
    """For a puzzle that neither the seven techniques nor the reader's solve finish."""
    from hitoribook.generator.search.grading import grade  # loads numba

    return Problem(f"{guest.name} {_fault(grade(guest.grid))}", guest.place, "mend it, or take it out of the file")


def _fault(verdict: Grade) -> str:
    if verdict.solutions is None:
        return "is not solved by the book's techniques, and the search for its solutions ran out of budget"
    if verdict.solutions == 0:
        return "has no solution"
    if verdict.solutions == 1:
        return "is beyond the book's seven techniques and too hard for Expert, though it has exactly one solution"
    first, second = map(shaded_cells, verdict.examples)
    return f"has more than one solution: two differ at {named(first ^ second)}"
