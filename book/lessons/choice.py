"""Which puzzles teach what. Each lesson is worked out only when a template first asks for it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from hitoribook.book.kept.aims import AIMS
from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.basics import Basics, alone, in_place, key_pictures, rule_pictures, teach_basics
from hitoribook.book.lessons.children import plain_rule_pictures, pretending, turns
from hitoribook.book.lessons.deductions import SMALL_AREA, Instance, board_at
from hitoribook.book.lessons.hints import Hint, hints_for
from hitoribook.book.lessons.practice import hardest_halt, practice_grids, way_in
from hitoribook.book.lessons.stalls import StallLessons
from hitoribook.book.lessons.teacher import shows_the_basics
from hitoribook.book.lessons.walk import Walk, walk_from_start
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.generator.model import Move
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.solving import solve_of, up_to_first_stall

_TEACHERS_TRIED = 6


def widest_picture(book: Book) -> int:
    """The most cells a side in a picture with numbered marks. It errs low, as lessons are chosen before any layout."""
    cell, counters = (0.63, 0.45) if book.large_print else (0.355, 0.2)  # inches
    inside, outside = max(0.75, *(gutter for _, gutter in book.printer.gutters)), max(0.5, book.printer.margin)
    width, height = book.trim.width - inside - outside - 0.1, book.trim.height - 2 * outside - 6 * counters
    return int((min(width, height) - counters) / cell)


class Lessons:
    """Templates get this as `lessons`."""

    turns, plain_rules, pretending = map(staticmethod, (turns, plain_rule_pictures, pretending))

    def __init__(self, book: Book, stock: Sequence[StockedChapter]) -> None:
        self._puzzles = dict(enumerate(in_print_order(stock), 1))
        self._for_children = book.audience == "children"
        # A puzzle that no longer has its printed level is no example of that level.
        regraded = {grid for entry in stock for grid in entry.regraded}
        self._fit = {number: puzzle for number, puzzle in self._puzzles.items() if puzzle.grid not in regraded}
        if book.first_day:  # its puzzles go by date, and are best left unseen until then
            self._fit = {}
        self.stalls = StallLessons(self._fit, widest_picture(book))

    @cached_property
    def rules(self) -> dict[str, Sketch]:
        return rule_pictures()

    @cached_property
    def key(self) -> dict[str, Sketch]:
        return key_pictures()

    @cached_property
    def basics(self) -> Basics:
        """From one of the smallest Easy puzzles: the one whose pictures are plainest."""

        def murkiness(basics: Basics) -> tuple[int, int, int]:
            steps = basics.steps
            windows = sum(len(step.sketch.window.rows) * len(step.sketch.window.cols) for step in steps.values())
            return -len(steps["neighbours"].first.light), sum(map(len, basics.shortcut.grid)), windows

        levels = {level for level, aim in AIMS.items() if aim.teaches_basics}
        easy = [(number, puzzle.grid) for number, puzzle in self._fit.items() if puzzle.difficulty in levels]
        easy.sort(key=lambda entry: sum(map(len, entry[1])))
        teachers = islice((teach_basics(grid, n) for n, grid in easy if shows_the_basics(grid)), _TEACHERS_TRIED)
        return min(teachers, key=murkiness, default=None) or teach_basics(practice_grids()["easy"], 0)

    @cached_property
    def worked(self) -> Walk:
        """The puzzle of `basics`, solved."""
        return walk_from_start(solve_of(self.basics.shortcut.grid), self.basics.puzzle)

    @cached_property
    def hints(self) -> dict[int, list[Hint]]:
        """By the puzzles' numbers."""
        return {number: hints_for(puzzle, self._for_children) for number, puzzle in self._puzzles.items()}

    def tip(self, number: int) -> Instance | None:
        """For a chapter's opener: the kind of moment that marks this puzzle's level."""
        puzzle = self._puzzles[number]
        step = None
        if puzzle.stalls:
            step = argue(up_to_first_stall(puzzle.grid).board, puzzle.stalls[0])
        elif puzzle.difficulty != "easy" and (halt := hardest_halt(puzzle)):
            step = in_place(board_at(halt.position), Move("connection", halt.ways_out[:1]))
            step = step if len(step.first.area) <= SMALL_AREA else None
        if not step and (move := way_in(Board(puzzle.grid))):
            step = alone(puzzle.grid, move)
        return Instance(number, step) if step and self.stalls.fits(step) else None
