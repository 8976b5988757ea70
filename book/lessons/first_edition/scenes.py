"""Moves picked and ordered for telling. Each is valid on the board as it stands when it is told."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hitoribook.book.lessons.arguments import needed_moves
from hitoribook.book.lessons.deductions import walling_off
from hitoribook.generator.model import Cell, Grid, Move, Position
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.trace import play_patterns


class Pocket(NamedTuple):
    """Cells that are, or would be, cut off, and the shaded cells around them."""

    cells: tuple[Cell, ...]
    walls: tuple[Cell, ...]


class Scene(NamedTuple):
    """Some moves, and the position they lead to."""

    kind: str
    moves: tuple[Move, ...]
    position: Position


def position_of(board: Board, focus: Iterable[Cell] = (), supposed: Cell | None = None) -> Position:
    return Position(board.grid, frozenset(board.shaded), frozenset(board.light), frozenset(focus), supposed)


def pocket_behind(board: Board, cell: Cell) -> Pocket:
    """The smallest area that shading the cell would cut off."""
    split = walling_off(board, [cell])
    return Pocket(split.area, split.walls)


def shows_the_basics(grid: Grid) -> bool:
    """Whether the grid can teach techniques 1 to 6 and serve as the worked example."""
    if basic_lessons(grid) is None:
        return False
    board = Board(grid)
    used = {move.technique for move in play_patterns(board)}
    return used == techniques.PATTERNS.keys() and bool(_thread(board))


def basic_lessons(grid: Grid) -> tuple[Scene, ...] | None:
    """An instance each of techniques 1 to 6, the later ones building on the earlier."""
    blank = Board(grid)
    for triple in techniques.triples(blank):
        for sandwich in techniques.sandwiches(blank):
            for pair in techniques.pairs(blank):
                if opening := _opening_lessons(blank.copy(), (triple, sandwich, pair)):
                    closing = _connection_lesson(blank)
                    return (*opening, closing) if closing else None
    return None


def walk_through(grid: Grid) -> Iterator[Scene]:
    """The patterns, one thread move by move, then a pass or a trial at a time, until the end or a stall."""
    board = Board(grid)
    if patterns := tuple(play_patterns(board)):
        yield Scene("patterns", patterns, position_of(board, _marked(patterns)))
    for kind, move in zip(("first_lighting", "first_twin", "second_lighting"), _thread(board), strict=False):
        yield _played(kind, board, move)
    while board.open:
        if moves := tuple(move for step in techniques.run_pass(board) for move in step):
            yield Scene("pass", moves, position_of(board, _marked(moves)))
        elif trials := techniques.short_trial(board):
            yield trial_scene(board, trials[0])
            board.play(trials[0])
        else:
            break
    yield Scene("stalled" if board.open else "finished", (), position_of(board))


def trial_scene(stalled: Board, move: Move) -> Scene:
    """The trial cut down to the moves that lead to its contradiction, and the position they would give."""
    assert move.trial
    trial = move.trial._replace(chain=tuple(needed_moves(stalled, move.trial)))
    board = stalled.copy()
    for step in (techniques.assumption(trial.cell, trial.supposed_shaded), *trial.chain):
        board.play(step)
    focus = {*(stalled.open - board.open), *trial.contradiction.cells}
    return Scene("trial", (move._replace(trial=trial),), position_of(board, focus, trial.cell))


def _opening_lessons(board: Board, patterns: tuple[Move, Move, Move]) -> list[Scene] | None:
    scenes = []
    for move in patterns:
        cells = {*move.because, *move.shaded}
        if not cells <= board.open:  # overlapping patterns would muddle a first lesson
            return None
        scenes.append(_played(move.technique, board, move))
    for twin in techniques.light_shades_twins(board):
        trying = board.copy()
        shading = _played("twins", trying, twin)
        for lighting in techniques.shaded_lights_neighbours(trying, twin.shaded):
            return [*scenes, shading, _played("neighbours", trying, lighting)]
    return None


def _connection_lesson(board: Board) -> Scene | None:
    list(play_patterns(board))
    while moves := techniques.light_shades_twins(board) or techniques.shaded_lights_neighbours(board):
        for move in moves:
            board.play(move)
    choices = [(pocket_behind(board, move.light[0]), move) for move in techniques.keep_light_area_whole(board)]
    if not choices:
        return None
    pocket, move = min(choices, key=lambda choice: (len(choice[0].cells), len(choice[0].walls)))
    board.play(move)
    return Scene("connection", (move,), position_of(board, (*move.light, *pocket.cells, *pocket.walls)))


def _thread(start: Board) -> tuple[Move, ...]:
    """A shaded cell lights its neighbours, one of those shades a twin, and that one lights again."""
    for first in techniques.shaded_lights_neighbours(start):
        board = start.copy()
        board.play(first)
        for twin in techniques.light_shades_twins(board, first.light):
            for second in techniques.shaded_lights_neighbours(board, twin.shaded):
                return first, twin, second
    return ()


def _played(kind: str, board: Board, move: Move) -> Scene:
    board.play(move)
    return Scene(kind, (move,), position_of(board, (*move.because, *move.light, *move.shaded)))


def _marked(moves: Iterable[Move]) -> set[Cell]:
    return {cell for move in moves for cell in (*move.light, *move.shaded)}
