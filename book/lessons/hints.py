"""A puzzle's hints, each of which settles one cell.

A hint rests only on the routine marks and on the cells of the hints before it. Further marks undo no deduction, so
whichever way a reader went, the first hint whose cell is still open holds in their grid.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from hitoribook.generator.model import Breakthrough, Cell, Move, Puzzle, Trial
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import play_on, ways_out
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import PATTERNS, assumption, play_patterns
from hitoribook.generator.solver.trials import shortest_trial


class Link(NamedTuple):
    """In a trial: the cells that the shading so far lights, and the twins that those shade."""

    light: tuple[Cell, ...]  # the ways out come last. Empty where the trial opens by supposing its cell light
    exits: str  # how many are ways out: "none", "one" or "more"
    shaded: tuple[Cell, ...]  # empty in the last link, which lights two twins


class Hint(NamedTuple):
    """The fields are named as the blanks of a claim."""

    technique: str  # a pattern's name, "connection" or "trial"
    cell: Cell
    number: int = 0  # of the twins that make the pattern, or that the trial leaves light
    line: tuple[bool, int] | None = None  # theirs
    inside: Cell | None = None  # what a way out leads to
    links: tuple[Link, ...] = ()


def hints_for(puzzle: Puzzle, with_patterns: bool) -> list[Hint]:
    """One for each stall, or else for each halt. `with_patterns`, also for each pattern that a beginner needs."""
    board = Board(puzzle.grid)
    if puzzle.stalls:
        play_on(board, list(play_patterns(board)), past_halts=True)
        return [_past_stall(board, found) for found in puzzle.stalls]
    if with_patterns:
        return list(_up_to_stall(board))
    play_on(board, list(play_patterns(board)))
    # With no halt, a reader is stuck only for having missed a pattern.
    return list(_up_to_stall(board)) or list(_up_to_stall(Board(puzzle.grid)))[-1:]


def _up_to_stall(board: Board) -> Iterator[Hint]:
    """Always the move that leads furthest, so that few are needed."""
    while moves := _patterns(board) or [Move("connection", (cell,)) for cell in ways_out(board)]:
        move, after = min(((one, play_on(board.copy(), [one])) for one in moves), key=lambda way: len(way[1].open))
        [cell] = move.light or move.shaded
        if move.because:
            yield _about_twins(board, move.technique, cell, move.because[0], move.because[-1])
        else:
            area = smallest_piece((board.open | board.light) - {cell})
            inside = min(area, key=lambda one: (one not in board.light, abs(one[0] - cell[0]) + abs(one[1] - cell[1])))
            yield Hint(move.technique, cell, inside=inside)
        board = after


def _patterns(board: Board) -> list[Move]:
    """Those that lead on, each cut down to one cell."""
    found = chain.from_iterable(pattern.find(board) for pattern in PATTERNS.values())
    moves = (move._replace(shaded=() if move.light else move.shaded[:1]) for move in found)
    return [move for move in moves if move.shaded or board.still_open(board.twins(move.light[0]))]


def _past_stall(board: Board, found: Breakthrough) -> Hint:
    """A pattern is told as a trial too, which needs no name. Plays on to the next stall."""
    trial = found.reason
    if not isinstance(trial, Trial):
        shortest = shortest_trial(Stall(board), len(board.open) + 1, [(found.cell, not found.shaded)])
        assert shortest
        trial = shortest
    # A last shading that breaks a rule is a cell that must be light, so every trial can end in two light twins.
    *moves, last = trial.chain
    twins = (*last.because, *last.shaded) if last.shaded else trial.contradiction.cells
    light = {*twins, *(cell for move in moves for cell in move.light)}
    shaded = {cell for move in moves for cell in move.shaded}
    tried = board.copy()
    tried.play(assumption(trial.cell, trial.supposed_shaded))
    links = tuple(_links(tried, light, shaded))
    play_on(board, [assumption(found.cell, found.shaded)], past_halts=True)
    return _about_twins(board, "trial", found.cell, *twins)._replace(links=links)


def _links(board: Board, light: set[Cell], shaded: set[Cell]) -> Iterator[Link]:
    """Each of the marks as soon as it follows."""
    while waiting := sorted(light & board.open):
        beside = [cell for cell in waiting if not board.shaded.isdisjoint(board.neighbours[cell])]
        exits = [cell for cell in waiting if cell not in beside and board.would_split(cell)]
        board.mark(light=beside + exits)
        twins = [cell for cell in sorted(shaded & board.open) if not board.light.isdisjoint(board.twins(cell))]
        board.mark(shaded=twins)
        yield Link((*beside, *exits), ("none", "one", "more")[min(len(exits), 2)], tuple(twins))


def _about_twins(board: Board, technique: str, cell: Cell, one: Cell, other: Cell) -> Hint:
    line = (True, one[0] + 1) if one[0] == other[0] else (False, one[1] + 1)
    return Hint(technique, cell, board.number(one), line)
