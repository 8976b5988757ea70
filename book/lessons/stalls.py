"""The clearest instances of the ways past a stall: from the book's own puzzles, or else from practice grids."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.deductions import Instance, Step, board_at, cropped, tried, walling_off
from hitoribook.book.lessons.practice import Drill, drill_for, plain_double_pairs, practice_grids
from hitoribook.book.lessons.walk import Walk, walk_from_stall
from hitoribook.generator.model import Breakthrough, Grid, Puzzle
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import Solve, solve_of
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.trials import shortest_trial

_LOOKED_AT = 12  # instances of a kind, from the smallest grids, among which the clearest is taken
_PLAIN_TRIAL = 6  # the most marks in the first trial that a reader sees
_PLAIN_CELLS_PER_NUMBERED = 1.5  # at least so many fit the width of a cell with a numbered mark


class _Solved(NamedTuple):
    puzzle: int
    solve: Solve


class StallLessons:
    """Each is None if no picture of it fits the page."""

    def __init__(self, puzzles: Mapping[int, Puzzle], widest: int) -> None:
        """`puzzles` are by their numbers. `widest` is the most cells a side of a picture with numbered marks."""
        stalling = [(number, puzzle) for number, puzzle in puzzles.items() if puzzle.stalls]
        self._puzzles = dict(sorted(stalling, key=lambda entry: sum(map(len, entry[1].grid))))
        self._hard = [number for number, puzzle in self._puzzles.items() if puzzle.difficulty == "hard"]
        self._widest = widest
        self.instance = cache(self._instance)

    def _instance(self, name: str) -> Instance | None:
        """Of the breakthrough of that name."""

        def is_wanted(found: Breakthrough) -> bool:
            return found.by == name

        def instances(solves: Iterable[_Solved]) -> Iterator[Instance]:
            for puzzle, solve in solves:
                for hurdle in solve.hurdles:
                    if is_wanted(hurdle.breakthrough):
                        yield Instance(puzzle, argue(board_at(hurdle.position), hurdle.breakthrough))

        own = (self._solved(n) for n, puzzle in self._puzzles.items() if any(map(is_wanted, puzzle.stalls or ())))
        return self._clearest(instances(own)) or self._clearest(instances(_practice()))

    def drill(self, name: str) -> Drill | None:
        """Only for a breakthrough that the page has room to show. The worked puzzle parts it from its answer."""
        drill = drill_for(name)
        return drill if self.instance(name) and self.worked and drill.blank.window.side <= self._widest else None

    def drills(self, stars: int) -> list[Drill]:
        """Those of a book whose hardest puzzle has so many stars. A trial is no pattern, and has none."""
        taught = (name for name, kind in BREAKTHROUGHS.items() if kind.weight and kind.stars <= stars)
        return list(filter(None, map(self.drill, taught)))

    @cached_property
    def plain_double_pair(self) -> Instance | None:
        def instances(grids: Iterable[tuple[int, Grid]]) -> Iterator[Instance]:
            for puzzle, grid in grids:
                steps = plain_double_pairs(grid)
                yield from (Instance(puzzle, step) for step in steps if step.sketch.window.side <= widest)

        widest = self._widest * _PLAIN_CELLS_PER_NUMBERED
        own = ((number, puzzle.grid) for number, puzzle in self._puzzles.items())
        practice = [(0, practice_grids()["plain-double-pair"])]
        return self._clearest(instances(own)) or self._clearest(instances(practice))

    @cached_property
    def short_trial(self) -> Instance | None:
        """Technique 7 at a first stall, the usual way round: supposing a cell shaded."""

        def instances(solves: Iterable[_Solved]) -> Iterator[Instance]:
            for puzzle, solve in solves:
                board = board_at(solve.hurdles[0].position)
                stall = Stall(board)
                for cell in stall.live:
                    if trial := shortest_trial(stall, _PLAIN_TRIAL, [(cell, True)]):
                        yield Instance(puzzle, argue(board, Breakthrough("trial", cell, False, trial)))

        own = map(self._solved, self._hard)
        return self._clearest(instances(islice(own, _LOOKED_AT))) or self._clearest(instances(_practice()))

    @cached_property
    def rivals(self) -> Instance | None:
        """Two cells that share no edge, and would wall off a third."""

        def instances(solves: Iterable[_Solved]) -> Iterator[Instance]:
            for puzzle, solve in solves:
                board = board_at(solve.hurdles[0].position)
                stall = Stall(board)
                for pair in ((a, b) for a in stall.live for b in stall.rivals(a) if a < b):
                    if pair[1] not in board.neighbours[pair[0]] and len((split := walling_off(board, pair)).area) == 1:
                        sketch = cropped(tried(board, pair, split.area), split.cells)
                        yield Instance(puzzle, Step("rivals", (split,), sketch, len(board.open)))

        own = map(self._solved, self._puzzles)
        return self._clearest(instances(islice(own, _LOOKED_AT))) or self._clearest(instances(_practice()))

    @cached_property
    def worked(self) -> Walk | None:
        """A small Hard puzzle with two different breakthroughs, if there is one, that is then soon finished."""

        def length(solved: _Solved) -> int:
            hurdles = solved.solve.hurdles
            kinds = {hurdle.breakthrough.by for hurdle in hurdles}
            return solved.solve.board.rows * 10 + sum(hurdle.frees for hurdle in hurdles) + 20 * (len(kinds) < 2)

        own = sorted(map(self._solved, self._hard[: 3 * _LOOKED_AT]), key=length)[: _LOOKED_AT // 2]
        for solves in (own, [_Solved(0, solve_of(practice_grids()["hard"]))]):
            walks = (walk_from_stall(solve, puzzle) for puzzle, solve in solves)
            if fitting := [walk for walk in walks if all(map(self.fits, walk.steps))]:
                return min(
                    fitting,
                    key=lambda walk: (
                        len(walk.steps) + sum(_murkiness(step) for step in walk.steps if step.argument) / 4
                    ),
                )
        return None

    def fits(self, step: Step) -> bool:
        return not any(mark.order for mark in step.sketch.supposed) or step.sketch.window.side <= self._widest

    def _solved(self, number: int) -> _Solved:
        return _Solved(number, solve_of(self._puzzles[number].grid))

    def _clearest(self, instances: Iterable[Instance]) -> Instance | None:
        shown = (one if one.puzzle else _whole(one) for one in instances)
        fitting = islice((one for one in shown if self.fits(one.step)), 2 * _LOOKED_AT)
        return min(fitting, key=lambda one: _murkiness(one.step), default=None)


def _whole(instance: Instance) -> Instance:
    """A practice grid is printed nowhere else, so a part of it could not be checked."""
    return instance._replace(step=instance.step._replace(sketch=instance.step.sketch._replace(crop=None)))


def _murkiness(step: Step) -> int:
    """Clear is a small picture with few marks: rivals share an edge, numbers have one digit, and arcs pass no mark."""
    sketch, argument = step.sketch, step.argument
    told = (*argument.chain, *argument.splits, *filter(None, [argument.breaks])) if argument else step.deductions
    ways_out = sum(link.technique == "connection" for link in told) + (len(argument.splits) if argument else 0)
    wide = any(sketch.grid[r][c] > 9 for r in sketch.window.rows for c in sketch.window.cols)
    area = sum(len(link.area) + len(link.walls) for link in told)
    marked = {*sketch.ringed, *(mark.cell for mark in sketch.supposed)}
    crossed = sum(a < cell < b and a[1] <= cell[1] <= b[1] for a, b in map(sorted, sketch.links) for cell in marked)
    size = len(sketch.window.rows) + len(sketch.window.cols)
    # The lesson on trials tells the reader to suppose a cell shaded first.
    backwards = bool(argument and argument.technique == "trial" and argument.supposed == "light")
    return size + len(sketch.supposed) + area + 6 * (ways_out + backwards) + 3 * wide + 2 * crossed


@cache
def _practice() -> list[_Solved]:
    solves = (solve_of(grid) for name, grid in practice_grids().items() if name in ("hard", *BREAKTHROUGHS))
    return [_Solved(0, solve) for solve in solves if solve.hurdles]
