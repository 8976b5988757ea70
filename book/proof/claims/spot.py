"""Where a claim stands, and so what it is about."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from hitoribook.book.proof.claims.finding import Sentence
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.outline import PrintedChapter
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.solving import Solver
from hitoribook.generator.model import Cell, Grid
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import play_on
from hitoribook.generator.solver.techniques import assumption, play_patterns

Filling = Mapping[str, object]  # values by the names of blanks


class CannotTellError(Exception):
    """What the claim is about is not there."""


class AlreadyFaultedError(Exception):
    """What the claim is about has a finding of its own, which says more than the claim's would."""


class Reader:
    """Makes a puzzle's routine marks and takes its hints in turn. Any real reader has at least these marks."""

    def __init__(self, grid: Grid, finds_ways_out: bool) -> None:
        self.board, self._finds_ways_out = Board(grid), finds_ways_out
        self.trial: tuple[Cell, Board] | None = None  # one that has yet to break a rule: its cell, and its marks
        self.told: list[Sequence[Filling]] = []  # the true reasons for each move that no nudge has led to yet
        play_on(self.board, list(play_patterns(self.board)), finds_ways_out)

    def take(self, cell: Cell, shaded: bool, reasons: Sequence[Filling]) -> Sequence[Filling]:
        """Makes a move that has a reason and does not break into a trial. Gives the true ways to tell it."""
        if self.trial or not reasons:
            return []
        self.told.append([{**reason, "cell": cell} for reason in reasons])
        play_on(self.board, [assumption(cell, shaded)], self._finds_ways_out)
        return self.told[-1]


@dataclass(frozen=True)
class Spot:
    printed: PrintedBook
    ours: OurText
    solver: Solver
    faulty: Collection[Figure]
    subsection: Subsection
    sentence: Sentence
    hinted: Figure | None  # the puzzle, if this is a hint
    hint_reader: Reader | None

    @property
    def diagrams(self) -> list[Figure]:
        """The diagrams under the same heading."""
        return self.sound(self.subsection.diagrams)

    @property
    def nearest_diagrams(self) -> list[Figure]:
        """The diagrams under the same heading, or else the next one."""
        page, line = self.subsection.lines[0]
        later = [one for one in self.printed.diagrams if (one.page, one.grid.frame.y) > (page, line.baseline)]
        return self.sound(self.subsection.diagrams or later[:1])

    @property
    def chapter(self) -> PrintedChapter:
        for chapter in self.ours.chapters:
            if self.subsection.page in chapter.opener:
                self.sound(chapter.puzzles)
                return chapter
        raise CannotTellError

    @property
    def reader(self) -> Reader:
        if not self.hint_reader:
            raise AlreadyFaultedError
        return self.hint_reader

    def named(self, name: str) -> tuple[Cell, ...]:
        """The cells in that blank of the sentence."""
        words = next(
            (words for blank, words, _ in self.sentence.blanks if blank.name == name and not blank.options), ""
        )
        return tuple(self.printed.vocabulary.cells_named(words))

    @property
    def named_cell(self) -> Cell:
        if not (cells := self.named("cell")):
            raise CannotTellError
        return cells[0]

    def page_of(self, figure: Figure | None) -> dict[str, int]:
        """Empty for one that is missing, so that a reference to it is neither true nor false."""
        return {"page": self.printed.number_of(figure.page)} if figure else {}

    def sound(self, figures: list[Figure]) -> list[Figure]:
        if not figures:
            raise CannotTellError
        if any(figure in self.faulty for figure in figures):
            raise AlreadyFaultedError
        return figures


Meaning = Callable[[Spot], Iterable[Filling]]
MEANINGS: dict[str, Meaning] = {}


def meaning(function: Meaning) -> Meaning:
    """Templates name a meaning as its function is named. It gives every true way to fill the claim's blanks."""
    MEANINGS[function.__name__] = function
    return function


def meaning_of_grid(function: Callable[[PrintedGrid], Iterable[Filling]]) -> None:
    """A meaning that may be true of any one of the diagrams under the same heading."""
    MEANINGS[function.__name__] = lambda spot: [one for diagram in spot.diagrams for one in function(diagram.grid)]


def line_through(one: Cell, other: Cell) -> tuple[bool, int]:
    """Whether the line is a row, and its number."""
    return (True, one[0] + 1) if one[0] == other[0] else (False, one[1] + 1)


def number_at(grid: Grid, cell: Cell) -> int:
    return grid[cell[0]][cell[1]]
