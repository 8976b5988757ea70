"""A puzzle's hints."""

from typing import NamedTuple

from hitoribook.book.lessons.arguments import outline
from hitoribook.book.lessons.deductions import Argument, Deduction, describe
from hitoribook.book.lessons.practice import hardest_halt, way_in
from hitoribook.generator.model import Puzzle
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import longest_reach


class Advice(NamedTuple):
    """Help where a reader gets stuck: at each stall, or else at the start and at the mark that is hardest to spot."""

    puzzle: int
    stalls: list[Argument]
    start: Deduction | None = None  # None also in a grid with no pattern
    hardest: Deduction | None = None  # a way out or a twin


def advise(number: int, puzzle: Puzzle) -> Advice:
    board = Board(puzzle.grid)
    if puzzle.stalls:
        return Advice(number, [outline(board, found) for found in puzzle.stalls])
    start, halt = way_in(board), hardest_halt(puzzle)
    hardest = Deduction("connection", light=halt.ways_out[:1]) if halt else None
    if not halt and (twin := longest_reach(puzzle.grid)):
        hardest = describe(board, twin)
    return Advice(number, [], start and describe(board, start), hardest)
