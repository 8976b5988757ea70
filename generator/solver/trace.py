"""Solving with the seven techniques: by passes, which sets the level, and move by move, which sets the totals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from hitoribook.generator.levels import Level, level_of
from hitoribook.generator.model import Cell, Grid, Move, Puzzle
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import check_rules


@dataclass(frozen=True)
class Round:
    """A pass that marked something, or a trial. Moves of one step may mark the same cell."""

    moves: tuple[Move, ...]
    open_before: int

    @property
    def is_trial(self) -> bool:
        return self.moves[0].technique == "trial"


@dataclass(frozen=True)
class Solve:
    patterns: tuple[Move, ...]
    rounds: tuple[Round, ...]
    board: Board  # as the solve left it
    finished: bool  # no cell is open and the rules hold, which proves that there is exactly one solution

    @property
    def trials(self) -> int:
        return sum(entry.is_trial for entry in self.rounds)

    @property
    def passes(self) -> int:
        return len(self.rounds) - self.trials

    @property
    def level(self) -> Level:
        """Meaningful for a grid with exactly one solution."""
        return level_of(self.board.rows, self.board.cols, self.passes, self.trials) if self.finished else "beyond"

    @property
    def puzzle(self) -> Puzzle | None:
        if not self.finished:
            return None
        return Puzzle(self.board.grid, self.board.shading(), self.level, self.passes, self.trials)


def solve_by_passes(grid: Grid, given_light: Iterable[Cell] = (), most_trials: int | None = None) -> Solve:
    """Read the patterns, run passes until nothing moves, take a trial, and repeat."""
    board = Board(grid)
    board.mark(light=given_light)
    return _by_passes(board, tuple(play_patterns(board)), [], most_trials)


def with_trials(opening: Solve) -> Solve:
    """Goes on from a solve that was allowed no trial."""
    return _by_passes(opening.board.copy(), opening.patterns, list(opening.rounds), None)


def _by_passes(board: Board, patterns: tuple[Move, ...], rounds: list[Round], most_trials: int | None) -> Solve:
    recent: tuple[Move, ...] | None = None
    trials = 0
    while open_before := len(board.open):
        recent = tuple(chain.from_iterable(techniques.run_pass(board, recent)))
        if not recent and trials != most_trials:
            recent = tuple(techniques.short_trial(board))
            trials += 1
            for move in recent:
                board.play(move)
        if not recent:
            break
        rounds.append(Round(recent, open_before))
    return Solve(patterns, tuple(rounds), board, not board.open and not check_rules(board.grid, board.shading()))


def solve_by_moves(grid: Grid) -> list[Move]:
    """Always the lowest-numbered technique, at its first place in reading order, until the end or a stall."""
    board = Board(grid)
    moves = list(play_patterns(board))
    moves += play_direct_moves(board)
    while trial := techniques.short_trial(board):
        board.play(trial[0])
        moves += [*trial, *play_direct_moves(board)]
    return moves


def play_direct_moves(board: Board) -> Iterator[Move]:
    """Play techniques 4 to 6 a move at a time, always the lowest-numbered, until they stall."""
    # A marked cell that has nothing left to give never gains anything, so it is not looked at again.
    light, shaded = set(board.light), set(board.shaded)
    while board.open:
        found = techniques.light_shades_twins(board, light)
        light = {cell for cell in light if board.still_open(board.twins(cell))}
        if not found:
            found = techniques.shaded_lights_neighbours(board, shaded)
            shaded = {move.because[0] for move in found}
        if not (found := found or techniques.keep_light_area_whole(board)):
            return
        board.play(found[0])
        yield found[0]
        light.update(found[0].light)
        shaded.update(found[0].shaded)


def play_patterns(board: Board) -> Iterator[Move]:
    """Play techniques 1 to 3. A pattern whose cells an earlier one has marked is no move."""
    for technique in techniques.PATTERNS.values():
        for pattern in technique.find(board):
            light, shaded = board.still_open(pattern.light), board.still_open(pattern.shaded)
            if light or shaded:
                board.mark(light, shaded)
                yield Move(pattern.technique, light, shaded, pattern.because)


def cells_without_twin(grid: Grid) -> list[Cell]:
    """The cells that the uniqueness shortcut lights."""
    board = Board(grid)
    return [cell for cell in sorted(board.open) if not board.twins(cell)]


def shortcut_decides(grid: Grid) -> bool:
    """Whether techniques 1 to 7 stall without the uniqueness shortcut and finish with it."""
    return not solve_by_passes(grid).finished and solve_by_passes(grid, cells_without_twin(grid)).finished
