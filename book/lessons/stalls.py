"""The ways past a stall, taught from practice grids so that no puzzle of the book is given away."""

from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.deductions import Argument, Step, board_at
from hitoribook.book.lessons.practice import practice_grids
from hitoribook.generator.model import BreakthroughName
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall


@cache
def example_of(name: BreakthroughName) -> Step:
    """From the practice grid of that name, at the first stall that has one."""
    boards = (board_at(hurdle.position) for hurdle in solve_of(practice_grids()[name]).hurdles)
    instances = ((board, found) for board in boards for found in BREAKTHROUGHS[name].find(Stall(board)))
    return next(argue(board, found) for board, found in instances if found.by == name)


class Stalling(NamedTuple):
    """A practice grid, from blank to solved."""

    blank: Sketch
    steps: tuple[Step, ...]  # past each of its stalls
    solved: Sketch


@cache
def stalling(name: str) -> Stalling:
    solve = solve_of(grid := practice_grids()[name])
    steps = tuple(argue(board_at(hurdle.position), hurdle.breakthrough) for hurdle in solve.hurdles)
    return Stalling(Sketch(grid, for_pencil=True), steps, Sketch(grid, frozenset(solve.board.shaded)))


class Drill(NamedTuple):
    """A small grid for the reader to solve, which stalls once."""

    letter: str
    blank: Sketch
    answer: Sketch  # solved, with the pattern's twins ringed and the cell that it settles framed
    argument: Argument


def drills(stars: int) -> list[Drill]:
    """One for each pattern that a puzzle of so many stars may need. A trial is no pattern, and has none."""
    names = [name for name, kind in BREAKTHROUGHS.items() if kind.weight and kind.stars <= stars]
    return list(map(_drill, ascii_uppercase, names))


def _drill(letter: str, name: str) -> Drill:
    blank, (step,), solved = stalling(f"drill-{name}")
    argument = step.argument
    assert argument
    told = ((*link.light, *link.shaded) for link in argument.chain[1:])
    answer = solved._replace(ringed=frozenset(argument.twins).union(*told), framed=frozenset([argument.cell]))
    return Drill(letter, blank, answer, argument)
