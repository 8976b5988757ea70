"""A small grid for the reader to solve, which stalls once and needs the way past that has just been taught."""

from functools import cache
from typing import NamedTuple

from hitoribook.book.lessons.arguments import argue
from hitoribook.book.lessons.deductions import Step, board_at
from hitoribook.book.lessons.practice import drill_grid
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.reader import solve_as_reader


class Drill(NamedTuple):
    technique: str
    blank: Sketch
    step: Step  # past its stall
    solved: Sketch


@cache
def drill_for(technique: str) -> Drill:
    grid = drill_grid(technique)
    solve = solve_as_reader(grid)
    [hurdle] = solve.hurdles
    step = argue(board_at(hurdle.position), hurdle.breakthrough)
    whole = step._replace(sketch=step.sketch._replace(crop=None))
    return Drill(technique, Sketch(grid, for_pencil=True), whole, Sketch(grid, frozenset(solve.board.shaded)))
