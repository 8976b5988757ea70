"""Whether a grid can teach techniques 1 to 6, and the moves by which it would."""

from typing import NamedTuple

from hitoribook.book.lessons.deductions import walling_off
from hitoribook.generator.model import Grid, Move, Position
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board


class Scene(NamedTuple):
    """Some moves, and the position they lead to."""

    kind: str
    moves: tuple[Move, ...]
    position: Position


def shows_the_basics(grid: Grid) -> bool:
    """Whether the grid can teach techniques 1 to 6 and serve as the worked example."""
    if basic_lessons(grid) is None:
        return False
    board = Board(grid)
    used = {move.technique for move in techniques.play_patterns(board)}
    return used == techniques.PATTERNS.keys() and bool(first_thread(board))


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


def _opening_lessons(board: Board, patterns: tuple[Move, Move, Move]) -> list[Scene] | None:
    scenes = []
    for move in patterns:
        cells = {*move.because, *move.shaded}
        if not cells <= board.open:  # overlapping patterns would muddle a first lesson
            return None
        scenes.append(played(move.technique, board, move))
    for twin in techniques.light_shades_twins(board):
        trying = board.copy()
        shading = played("twins", trying, twin)
        for lighting in techniques.shaded_lights_neighbours(trying, twin.shaded):
            return [*scenes, shading, played("neighbours", trying, lighting)]
    return None


def _connection_lesson(board: Board) -> Scene | None:
    list(techniques.play_patterns(board))
    while moves := techniques.light_shades_twins(board) or techniques.shaded_lights_neighbours(board):
        for move in moves:
            board.play(move)
    choices = [(walling_off(board, move.light), move) for move in techniques.keep_light_area_whole(board)]
    if not choices:
        return None
    _, move = min(choices, key=lambda choice: (len(choice[0].area), len(choice[0].walls)))
    return played("connection", board, move)


def first_thread(start: Board) -> tuple[Move, ...]:
    """A shaded cell lights its neighbours, one of those shades a twin, and that one lights again."""
    for first in techniques.shaded_lights_neighbours(start):
        board = start.copy()
        board.play(first)
        for twin in techniques.light_shades_twins(board, first.light):
            for second in techniques.shaded_lights_neighbours(board, twin.shaded):
                return first, twin, second
    return ()


def played(kind: str, board: Board, move: Move) -> Scene:
    board.play(move)
    return Scene(kind, (move,), board.position())
