"""Which puzzles teach what. Each lesson is worked out only when a template first asks for it."""

from collections.abc import Sequence
from functools import cached_property

from hitoribook.book.kept.aims import AIMS
from hitoribook.book.lessons import practice
from hitoribook.book.lessons.hints import Hint, hints_for
from hitoribook.book.lessons.teacher import Basics, suits_the_lessons, teach_basics
from hitoribook.book.lessons.walk import Totals, totals_of
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.solving import solve_of


class Lessons:
    """Templates get this as `lessons`."""

    example_of = staticmethod(practice.example_of)
    stalling = staticmethod(practice.stalling)
    drills = staticmethod(practice.drills)
    turns = staticmethod(practice.turns)
    plain_rules = staticmethod(practice.plain_rule_pictures)
    pretending = staticmethod(practice.pretending)

    def __init__(self, book: Book, stock: Sequence[StockedChapter]) -> None:
        self._puzzles = dict(enumerate(in_print_order(stock), 1))
        self._for_children = book.audience == "children"
        self._is_dated = bool(book.first_day)  # its puzzles are best left unseen until their day
        self._regraded = {grid for entry in stock for grid in entry.regraded}  # no examples of their printed level

    @cached_property
    def rules(self) -> dict[str, Sketch]:
        return practice.rule_pictures()

    @cached_property
    def key(self) -> dict[str, Sketch]:
        return practice.key_pictures()

    @cached_property
    def basics(self) -> Basics:
        """From the first of the smallest Easy puzzles that can teach them."""
        easy = [
            (len(puzzle.grid) * len(puzzle.grid[0]), number, puzzle.grid)
            for number, puzzle in self._puzzles.items()
            if AIMS[puzzle.difficulty].teaches_basics and puzzle.grid not in self._regraded
        ]
        for _, number, grid in [] if self._is_dated else sorted(easy):
            if suits_the_lessons(len(grid), len(grid[0])) and (basics := teach_basics(grid)):
                return basics._replace(puzzle=number)
        basics = teach_basics(practice.practice_grids()["easy"])
        assert basics
        return basics

    @cached_property
    def totals(self) -> Totals:
        return totals_of(solve_of(self.basics.grid))

    @cached_property
    def hints(self) -> dict[int, list[Hint]]:
        """By the puzzles' numbers."""
        return {number: hints_for(puzzle, self._for_children) for number, puzzle in self._puzzles.items()}
