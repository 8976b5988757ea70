"""Drawing new puzzles for a chapter's slots until each has one that repeats nothing and suits its place in print."""

from bisect import bisect_right, insort
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from hitoribook.book.kept.aims import AIMED_ATTEMPTS, AIMS, showpiece_slot
from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.model import KeptPuzzle
from hitoribook.book.kept.ordering import is_on_old_scale
from hitoribook.book.lessons.teacher import suits_the_lessons, teach_basics
from hitoribook.generator.errors import refusal
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Grid, Puzzle, Request, Shading
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts
from hitoribook.generator.solver.motifs import motif_of
from hitoribook.generator.solver.solving import EffortTerms
from hitoribook.generator.solver.techniques import play_patterns

_order = attrgetter("order")
DISTINCT_PATTERNS_FROM = 8  # smaller grids have too few solutions for each puzzle to get its own
RECENT_DRAWS = 300
MOST_DRAWS_AMONG_REPEATS = 5000
MOST_DRAWS_FOR_THE_LESSON = 400
CHOICES_FOR_A_SWAP, ROUNDS_FOR_A_SWAP = 8, 3
CHOICES_FOR_A_SHOWPIECE = 8
REDRAWS_FOR_VARIETY = 3
SLOTS_DRAWN_FOR_VARIETY = 200  # it triples the time for a puzzle, which a huge chapter would feel
REDRAWN_FROM = 5  # a smaller grid has too few puzzles to be choosy
MOST_DRAWS_AHEAD = 32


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


class SlotFiller:
    """`taken` holds the fingerprints that must not come again, and gains those of the puzzles made."""

    def __init__(
        self,
        request: Request,
        stream: str,
        taken: set[str],
        beside: Iterable[KeptPuzzle],
        checker: Checker,
        jobs: int | None,
    ) -> None:
        self._request, self._stream, self._taken, self._checker, self._jobs = request, stream, taken, checker, jobs
        beside = list(beside)
        self._patterns = {kept.solution for kept in beside}
        self._lineup = Lineup(beside, checker)
        self._recent: deque[bool] = deque(maxlen=RECENT_DRAWS)  # whether each draw was new

    def fill(self, slots: range, advance: Callable[[], None]) -> list[KeptPuzzle]:
        made: dict[int, KeptPuzzle] = {}
        if 0 in slots and self._teaches(0):
            made[0] = self._take(self._choices(0, 1)[0])
            advance()
        if (last := showpiece_slot(self._request)) in slots:
            made[last] = self._take(max(self._choices(last, CHOICES_FOR_A_SHOWPIECE), key=self._showiness))
            advance()
        attempt = 0
        while waiting := [index for index in slots if index not in made]:
            # Each call to the generator has a fixed cost, so the last few slots draw several attempts at once.
            attempts = range(attempt, attempt + max(1, min(attempt, MOST_DRAWS_AHEAD // len(waiting))))
            for index, puzzle in self._draw(waiting, attempts):
                if index in made:
                    continue
                kept = self._admit(puzzle, index)
                if self._is_new(kept.fingerprint, kept.solution):
                    made[index] = self._take(kept if attempt >= AIMED_ATTEMPTS else self._best_suited(index, kept))
                    advance()
                else:
                    self._give_up_if_stuck(found=slots.start + len(made), lacking=len(slots) - len(made))
            attempt = attempts.stop
        return [made[index] for index in slots]

    def swap(self, index: int, old: KeptPuzzle, is_dated: bool) -> KeptPuzzle:
        """A puzzle to take the place of another: of several, the nearest in effort."""
        # The order is the effort of the slot's first puzzle, unless it was changed to hold a day's puzzle in its place.
        effort = self._checker.effort(old.grid) if is_dated or is_on_old_scale(old) else old.order
        # In a chapter from an earlier version, the showpiece's slot holds an ordinary puzzle.
        is_ordinary = index == showpiece_slot(self._request) and not self._lineup.would_end(old.order)
        choices: list[KeptPuzzle] = []
        for _ in range(ROUNDS_FOR_A_SWAP):
            choices += self._choices(index, CHOICES_FOR_A_SWAP, AIMED_ATTEMPTS if is_ordinary else 0)
            nearest = min(choices, key=lambda kept: abs(kept.order - effort))
            wanted, found = EffortTerms.of(effort), EffortTerms.of(nearest.order)
            if found.stars != wanted.stars or abs(found.points - wanted.points) <= wanted.points / 8:
                break  # near enough, or the old one has stars that the chapter no longer gives
            self._stream += "/again"
        return self._take(replace(nearest, order=old.order))

    def _showiness(self, kept: KeptPuzzle) -> tuple[int, bool, bool, int]:
        """Only a puzzle with the most stars can stay last. Among those, a motif counts for more than effort."""
        stars = EffortTerms.of(kept.order).stars
        return stars, self._lineup.would_end(kept.order), motif_of(kept.grid) is not None, kept.order

    def _best_suited(self, index: int, first: KeptPuzzle) -> KeptPuzzle:
        """Draws again if the puzzle would come after the showpiece, or is like one that it would be printed beside."""
        if min(self._request.rows, self._request.cols) < REDRAWN_FROM:
            return first
        may_be_alike = self._request.motif or self._request.featuring or index >= SLOTS_DRAWN_FOR_VARIETY

        def faults(kept: KeptPuzzle) -> tuple[bool, int]:
            return self._lineup.would_end(kept.order), 0 if may_be_alike else self._lineup.likenesses(kept)

        best = first
        for attempt in range(1, AIMED_ATTEMPTS):
            too_hard, likenesses = faults(best)
            if not too_hard and (not likenesses or attempt > REDRAWS_FOR_VARIETY):
                break
            [(_, puzzle)] = self._draw([index], range(attempt, attempt + 1))
            other = self._admit(puzzle, index)
            if not self._repeats(other.fingerprint, other.solution):
                best = min(best, other, key=faults)
        return best

    def _teaches(self, index: int) -> bool:
        request = self._request
        return index == 0 and AIMS[request.difficulty].teaches_basics and suits_the_lessons(request.rows, request.cols)

    def _choices(self, index: int, wanted: int, attempt: int = 0) -> list[KeptPuzzle]:
        """Up to `wanted` new puzzles for one slot. The lessons' slot gets ones fit to teach, if any turn up."""
        fit: list[Puzzle] = []
        unfit: list[Puzzle] = []
        while len(fit) < wanted and not (attempt >= MOST_DRAWS_FOR_THE_LESSON and (fit or unfit)):
            attempts = range(attempt, attempt + min(max(attempt, CHOICES_FOR_A_SWAP), MOST_DRAWS_AHEAD))
            for _, puzzle in self._draw([index], attempts):
                if self._is_new(fingerprint(puzzle.grid), puzzle.solution):
                    (fit if not self._teaches(index) or teach_basics(puzzle.grid) else unfit).append(puzzle)
                elif not (fit or unfit):
                    self._give_up_if_stuck(found=0, lacking=1)
                if len(fit) == wanted:
                    break
            attempt = attempts.stop
        return [self._admit(puzzle, index) for puzzle in fit or unfit[:wanted]]

    def _draw(self, slots: Sequence[int], attempts: range) -> Iterator[tuple[int, Puzzle]]:
        from hitoribook.book.kept.selection import best_for_places  # loads numba

        places = [(index, attempt) for attempt in attempts for index in slots]
        puzzles = best_for_places(self._request, self._stream, places, self._jobs if len(places) > 1 else 1)
        return zip([index for index, _ in places], puzzles, strict=True)

    def _is_new(self, mark: str, solution: Shading) -> bool:
        self._recent.append(not self._repeats(mark, solution))
        return self._recent[-1]

    def _repeats(self, mark: str, solution: Shading) -> bool:
        roomy = min(self._request.rows, self._request.cols) >= DISTINCT_PATTERNS_FROM
        return mark in self._taken or (roomy and solution in self._patterns)

    def _give_up_if_stuck(self, found: int, lacking: int) -> None:
        """Repeats only get more common, so their recent share gives a lower bound on the draws still needed."""
        share_new = sum(self._recent) / RECENT_DRAWS
        if len(self._recent) == RECENT_DRAWS and share_new < 1 / 4 and lacking > share_new * MOST_DRAWS_AMONG_REPEATS:
            request = self._request
            after = f"after {found:,} for this chapter, " if found else ""
            raise refusal(
                f"there are too few distinct {request.difficulty} {request.rows}x{request.cols} puzzles: "
                f"{after}mostly repeats turn up",
                hint="choose a lower count, a larger size or more symbols",
            )

    def _admit(self, puzzle: Puzzle, index: int) -> KeptPuzzle:
        return self._checker.admit(puzzle, self._request, index)

    def _take(self, kept: KeptPuzzle) -> KeptPuzzle:
        self._taken.add(kept.fingerprint)
        self._patterns.add(kept.solution)
        self._lineup.add(kept)
        return kept
