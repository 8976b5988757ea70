"""Help where a reader gets stuck: at each stall, or else at the start and at the mark that is hardest to spot."""

from typing import NamedTuple

from hitoribook.book.lessons.arguments import outline
from hitoribook.book.lessons.deductions import Argument, Deduction, describe
from hitoribook.generator.model import Move, Puzzle
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import Halt, halts, longest_reach
from hitoribook.generator.solver.techniques import PATTERNS


class Advice(NamedTuple):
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


def way_in(board: Board) -> Move | None:
    patterns = [move for technique in PATTERNS.values() for move in technique.find(board)]
    # A sandwich whose filling has no twin leads nowhere.
    return next(iter([move for move in patterns if move.shaded or board.twins(move.light[0])] or patterns), None)


def hardest_halt(puzzle: Puzzle) -> Halt | None:
    """The first of those with the fewest cells that lead on."""
    return min(halts(puzzle.grid), key=lambda halt: len(halt.ways_out), default=None)
