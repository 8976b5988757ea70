"""A puzzle's hints, each of which settles one cell.

A hint rests only on the routine marks and on the cells of the hints before it. Further marks undo no deduction, so
whichever way a reader went, the first hint whose cell is still open holds in their grid.
"""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from hitoribook.generator.model import Breakthrough, Cell, Move, Puzzle, Trial
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import trial_for
from hitoribook.generator.solver.halts import play_on, ways_out
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import PATTERNS, assumption, play_patterns


class TrialLink(NamedTuple):
    """In a trial: the cells that the shading so far lights, and the twins that those shade."""

    light: list[Cell]  # the ways out come last. Empty where the trial opens by supposing its cell light
    exits: str  # how many are ways out: "none", "one" or "more"
    shaded: list[Cell]  # empty in the last link, which lights two twins


class Hint(NamedTuple):
    """The fields are named as the blanks of a claim."""

    technique: str  # a pattern's name, "connection" or "trial"
    cell: Cell
    number: int  # of the twins that make the pattern or that the trial leaves light, or else of `inside`
    line: tuple[bool, int] | None = None  # of those twins
    inside: Cell | None = None  # what a way out leads to
    links: Sequence[TrialLink] = ()


def hints_for(puzzle: Puzzle, with_patterns: bool) -> list[Hint]:
    """For its stalls, or else for its halts. `with_patterns`, the latter start from a blank grid."""
    board = Board(puzzle.grid)
    if puzzle.stalls or not with_patterns:
        play_on(board, list(play_patterns(board)), bool(puzzle.stalls))
    if hints := _ladder(board, puzzle.stalls or ()):
        return hints
    return _ladder(Board(puzzle.grid), ())[-1:]  # with no halt, a reader is stuck only for having missed a pattern


def _ladder(start: Board, stalls: Sequence[Breakthrough]) -> list[Hint]:
    """Solves the grid, and then leaves out each move that the later ones can do without."""
    boards, moves, ahead = [start], list[Move](), iter(stalls)

    def after(board: Board, move: Move) -> Board:
        return play_on(board.copy(), [move], bool(stalls))

    def without(at: int) -> list[Board]:
        """The boards from there on, if the later moves still follow and reach as far."""
        later = [boards[at]]
        for move in moves[at + 1 :]:
            if not _follows(later[-1], move):
                return []
            later.append(after(later[-1], move))
        return later if later[-1].shaded == boards[-1].shaded else []

    while move := _past_stall(boards[-1], next(ahead, None)) if stalls else _plain_move(boards[-1]):
        moves.append(move)
        boards.append(after(boards[-1], move))
    for at in reversed(range(len(moves) - 1)):
        if later := without(at):
            del moves[at]
            boards[at:] = later
    return list(map(_told, boards, moves))


def _plain_move(board: Board) -> Move | None:
    """A pattern or a way out that leads on, cut down to one cell."""
    for move in (move for pattern in PATTERNS.values() for move in pattern(board)):
        if not move.light or board.still_open(board.twins(move.light[0])):
            return move._replace(shaded=() if move.light else move.shaded[:1])
    return next((Move("connection", (cell,)) for cell in ways_out(board)), None)


def _past_stall(board: Board, found: Breakthrough | None) -> Move | None:
    """A named pattern is told as a trial too, so a hint needs no name that the book may not have taught."""
    if not found:
        return None
    trial = found.reason if isinstance(found.reason, Trial) else trial_for(Stall(board), found, len(board.open) + 1)
    return assumption(found.cell, found.shaded)._replace(trial=trial)


def _follows(board: Board, move: Move) -> bool:
    if move.trial:
        return bool(_links(board, move.trial))
    return move.technique != "connection" or board.would_split(move.light[0])


def _told(board: Board, move: Move) -> Hint:
    [cell] = move.light or move.shaded
    if move.technique == "connection":
        area = smallest_piece((board.open | board.light) - {cell})
        inside = min(area, key=lambda one: (one not in board.light, dist(one, cell)))
        return Hint(move.technique, cell, board.number(inside), inside=inside)
    (row, column), *_, last = _repeat(move.trial) if move.trial else move.because
    line = (True, row + 1) if row == last[0] else (False, column + 1)
    return Hint(move.technique, cell, board.number(last), line, links=_links(board, move.trial) if move.trial else [])


def _repeat(trial: Trial) -> tuple[Cell, ...]:
    """A last shading that breaks a rule is of a cell that must be light. So every trial can end in two light twins."""
    last = trial.chain[-1]
    return (*last.because, *last.shaded) if last.shaded else trial.contradiction.cells


def _links(board: Board, trial: Trial) -> list[TrialLink]:
    """The trial's marks, each as soon as it follows. Empty unless all of them do on this board."""
    board, links = board.copy(), []
    board.play(assumption(trial.cell, trial.supposed_shaded))
    light = {*_repeat(trial), *(cell for move in trial.chain for cell in move.light)}
    shaded = {cell for move in trial.chain[:-1] for cell in move.shaded}
    while waiting := sorted(light & board.open):
        beside = [cell for cell in waiting if not board.shaded.isdisjoint(board.neighbours[cell])]
        exits = [cell for cell in waiting if cell not in beside and board.would_split(cell)]
        board.mark(light=beside + exits)
        twins = [cell for cell in sorted(shaded & board.open) if not board.light.isdisjoint(board.twins(cell))]
        board.mark(shaded=twins)
        if not (beside or exits or twins):
            return []
        links.append(TrialLink(beside + exits, ("none", "one", "more")[min(len(exits), 2)], twins))
    return links
