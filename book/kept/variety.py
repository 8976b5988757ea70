"""How well a new puzzle suits its place in print: unlike its neighbours, and gentler than the chapter's last."""

from bisect import bisect_right, insort
from collections.abc import Hashable, Iterable
from operator import attrgetter
from typing import NamedTuple

from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.model import KeptPuzzle
from hitoribook.generator.model import Grid, Puzzle
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts
from hitoribook.generator.solver.techniques import play_patterns

_order = attrgetter("order")


class Character(NamedTuple):
    opening: Hashable  # how many triples it starts from, and which other patterns
    needs: Hashable  # its kinds of breakthrough or, with no stall, how often only technique 6 leads on


def character_of(puzzle: Puzzle) -> Character:
    patterns = [move.technique for move in play_patterns(Board(puzzle.grid))]
    kinds = frozenset(found.by for found in puzzle.stalls or ())
    return Character((patterns.count("triple"), frozenset(patterns)), kinds or len(halts(puzzle.grid)))


class Lineup:
    """A chapter's puzzles so far, in print order."""

    def __init__(self, puzzles: Iterable[KeptPuzzle], checker: Checker) -> None:
        self._puzzles, self._checker = sorted(puzzles, key=_order), checker
        self._characters: dict[Grid, Character] = {}

    def add(self, kept: KeptPuzzle) -> None:
        insort(self._puzzles, kept, key=_order)

    def would_end(self, order: int) -> bool:
        """Whether a puzzle of this order would be printed last."""
        return not self._puzzles or order >= self._puzzles[-1].order

    def likenesses(self, kept: KeptPuzzle) -> int:
        """The traits that it would share with the puzzles before and after it: from 0 to 4."""
        at = bisect_right(self._puzzles, kept.order, key=_order)
        others = map(self._character, self._puzzles[max(0, at - 1) : at + 1])
        return sum(
            mine == theirs for other in others for mine, theirs in zip(self._character(kept), other, strict=True)
        )

    def _character(self, kept: KeptPuzzle) -> Character:
        if kept.grid not in self._characters:
            puzzle = self._checker.solve(kept.grid)
            self._characters[kept.grid] = character_of(puzzle) if puzzle else Character(None, None)
        return self._characters[kept.grid]
