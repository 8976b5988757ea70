"""The rules, the key to the marks, the ways past a stall, and the lessons for children.

All are taught from practice grids, so that no puzzle of the book is given away.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from hitoribook import config
from hitoribook.book.lessons.deductions import Argument, Deduction, Step, argue, board_at, describe
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.model import BreakthroughName, Cell, Grid, TechniqueName
from hitoribook.generator.sketch import Sketch, Supposed
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.rules import Violation, check_rules
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import DIRECT, PATTERNS, play_patterns


@cache
def practice_grids() -> dict[str, Grid]:
    named = read_yaml(Path(config.__file__).parent / "practice.yaml").values
    return {name: tuple(tuple(map(int, row)) for row in rows) for name, rows in named.items()}


def rule_pictures() -> dict[str, Sketch]:
    """A grid unsolved and solved, and with one cell wrong so that it breaks just the rule of that name."""
    board = solve_of(practice_grids()["rules"]).board
    solved = Sketch(board.grid, frozenset(board.shaded))
    pictures = {"unsolved": solved._replace(shaded=frozenset()), "solved": solved}
    for shaded, (rule, cells) in sorted(_slips(solved), key=lambda slip: len(slip[1].cells)):
        pictures.setdefault(rule, solved._replace(shaded=shaded, ringed=frozenset(cells), counters=False))
    return pictures


def key_pictures() -> dict[str, Sketch]:
    """A lone cell with each mark."""
    cell = (0, 0)
    blank, only = Sketch(((0,),), counters=False), frozenset([cell])
    return {
        "shaded": blank._replace(shaded=only),
        "light": blank._replace(light=only),
        "ringed": blank._replace(ringed=only),
        "new_shaded": blank._replace(shaded=only, framed=only),
        "new_light": blank._replace(light=only, framed=only),
        "supposed_shaded": blank._replace(supposed=(Supposed(cell, True),)),
        "supposed_light": blank._replace(supposed=(Supposed(cell, False),)),
    }


def _slips(solved: Sketch) -> Iterator[tuple[frozenset[Cell], Violation]]:
    rows, cols = solved.window
    for cell in product(rows, cols):
        shaded = solved.shaded ^ {cell}
        broken = check_rules(solved.grid, tuple(tuple(int((r, c) in shaded) for c in cols) for r in rows))
        if len(broken) == 1:
            yield shaded, broken[0]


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


class Turn(NamedTuple):
    """For children: one technique, played wherever it can be. No square of a picture has more than one mark."""

    fact: Deduction  # its first move
    number: int  # that which the move starts from, or saves from being trapped
    marks: int  # how many squares it marks
    before: Sketch  # with a ring in each of them
    after: Sketch
    wrong: Sketch  # with them shaded


def turns(name: str, *techniques: TechniqueName) -> list[Turn]:
    """On a practice grid, one after another."""
    board, played = Board(practice_grids()[name]), []
    for technique in techniques:
        moves = play_patterns(Board(board.grid)) if technique in PATTERNS else DIRECT[technique](board)
        facts = [describe(board, move) for move in moves if move.technique == technique]
        light, shaded = {one for fact in facts for one in fact.light}, {one for fact in facts for one in fact.shaded}
        start, rings = Sketch(board.grid, frozenset(board.shaded), frozenset(board.light)), frozenset(light | shaded)
        board.mark(light, sorted(shaded))
        after = start._replace(shaded=start.shaded | shaded, light=start.light | light)
        number = board.number((facts[0].cause or facts[0].area)[0])
        wrong = start._replace(shaded=start.shaded | rings)
        played.append(Turn(facts[0], number, len(rings), start._replace(ringed=rings), after, wrong))
    return played


def plain_rule_pictures() -> dict[str, Sketch]:
    return {name: one._replace(ringed=one.ringed - one.shaded) for name, one in rule_pictures().items()}


def pretending() -> list[Sketch]:
    """A corner between two of its twins: ringed, pretended to be white, and shaded."""
    blank, corner, twins = Sketch(practice_grids()["pretend"]), frozenset([(0, 0)]), frozenset([(0, 1), (1, 0)])
    return [blank._replace(ringed=corner), blank._replace(light=corner, shaded=twins), blank._replace(shaded=corner)]
