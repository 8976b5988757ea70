"""The pictures of the rules, and an instance of each of techniques 1 to 6, all from one puzzle."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from hitoribook.book.lessons.deductions import (
    Step,
    board_at,
    cropped,
    play,
    sketch_of,
    tried,
)
from hitoribook.book.lessons.practice import practice_puzzle
from hitoribook.book.lessons.teacher import basic_lessons
from hitoribook.generator.model import Cell, Grid, Move, shaded_cells
from hitoribook.generator.sketch import Sketch, Supposed
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import Violation, check_rules
from hitoribook.generator.solver.solving import cells_without_twin, solve_of
from hitoribook.generator.solver.techniques import PATTERNS, play_patterns


def rule_pictures() -> dict[str, Sketch]:
    """A grid unsolved and solved, and with one cell wrong so that it breaks just the rule of that name."""
    puzzle = practice_puzzle("rules")
    solved = Sketch(puzzle.grid, shaded_cells(puzzle.solution))
    pictures = {"unsolved": solved._replace(shaded=frozenset()), "solved": solved}
    for shaded, (rule, cells) in sorted(_slips(solved), key=lambda slip: len(slip[1].cells)):
        links = ((cells[0], cells[1]),) if rule == "repeat" else ()
        pictures.setdefault(rule, solved._replace(shaded=shaded, ringed=frozenset(cells), links=links, counters=False))
    return pictures


def key_pictures() -> dict[str, Sketch]:
    """A lone cell with each mark."""
    cell = (0, 0)
    blank, only = Sketch(((0,),), counters=False), frozenset([cell])
    return {
        "shaded": blank._replace(shaded=only),
        "light": blank._replace(light=only),
        "ringed": blank._replace(ringed=only),
        "linked": Sketch(((0, 0),), ringed=frozenset([cell, (0, 1)]), links=((cell, (0, 1)),), counters=False),
        "new_shaded": blank._replace(shaded=only, framed=only),
        "new_light": blank._replace(light=only, framed=only),
        "supposed_shaded": blank._replace(supposed=(Supposed(cell, True),)),
        "supposed_light": blank._replace(supposed=(Supposed(cell, False),)),
    }


class Basics(NamedTuple):
    puzzle: int  # its number in the book; 0 for the practice grid
    steps: dict[str, Step]  # by technique
    walled_off: Sketch  # what would happen were the cell of the "connection" step shaded
    shortcut: Sketch


def teach_basics(grid: Grid, puzzle: int) -> Basics:
    """For a grid that `shows_the_basics`. Each picture holds only the marks that its deduction needs."""
    scenes = {scene.kind: scene for scene in basic_lessons(grid) or ()}
    steps: dict[str, Step] = {name: alone(grid, scenes[name].moves[0]) for name in PATTERNS}
    blank = Board(grid)
    steps["twins"] = _lone_twin(blank, scenes["twins"].moves[0])
    known = [*steps["twins"].first.shaded, *(cell for move in play_patterns(blank.copy()) for cell in move.shaded)]
    centre = max(known, key=lambda cell: len(blank.neighbours[cell]))
    steps["neighbours"] = alone(grid, Move("neighbours", tuple(blank.neighbours[centre]), (), (centre,)))
    position, (move,) = scenes["connection"].position, scenes["connection"].moves
    before = board_at(position._replace(light=position.light.difference(move.light)))
    way_out = steps["connection"] = in_place(before, move)
    walled_off = tried(before, move.light, way_out.first.area)._replace(crop=way_out.sketch.crop)
    return Basics(puzzle, steps, walled_off, Sketch(grid, light=frozenset(cells_without_twin(grid))))


def alone(grid: Grid, move: Move) -> Step:
    """On a grid that has no marks but the move's own cause."""
    board = Board(grid)
    board.mark(
        move.because if move.technique == "twins" else (), move.because if move.technique == "neighbours" else ()
    )
    return in_place(board, move)


def in_place(before: Board, move: Move) -> Step:
    board = before.copy()
    deduction = play(board, move)
    return Step(move.technique, (deduction,), cropped(sketch_of(board, [deduction]), deduction.cells), len(board.open))


def _lone_twin(blank: Board, usual: Move) -> Step:
    """A dot with just one twin, if there is such a dot: a second, left open, would seem to belie the lesson."""
    dots = [cell for move in play_patterns(blank.copy()) for cell in move.light]
    dots += sorted(solve_of(blank.grid).board.light)
    lone = [dot for dot in (*usual.because, *dots) if len(blank.twins(dot)) == 1]
    return alone(blank.grid, Move("twins", (), tuple(blank.twins(lone[0])), (lone[0],)) if lone else usual)


def _slips(solved: Sketch) -> Iterator[tuple[frozenset[Cell], Violation]]:
    rows, cols = solved.window
    for cell in product(rows, cols):
        shaded = solved.shaded ^ {cell}
        broken = check_rules(solved.grid, tuple(tuple(int((r, c) in shaded) for c in cols) for r in rows))
        if len(broken) == 1:
            yield shaded, broken[0]
