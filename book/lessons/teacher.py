"""Teaching techniques 1 to 6 from one grid: an instance of each, and the outline of its solve."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from hitoribook.book.lessons.deductions import Step, board_at, cropped, describe, step_of
from hitoribook.generator.model import Cell, Grid, Move
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.halts import halts, ways_out
from hitoribook.generator.solver.solving import cells_without_twin, solve_of

_GROUP = range(2, 8)  # cells behind the way out that is taught: more than one, and few enough to see as one


class Basics(NamedTuple):
    steps: dict[str, Step]  # by technique, each with the marks of those before it
    example: tuple[Step, ...]  # the patterns, two turns of shading and dotting, and the first way out that is needed
    puzzle: int = 0  # its number in the book; 0 for the practice grid

    @property
    def grid(self) -> Grid:
        return self.example[0].sketch.grid

    @property
    def blank(self) -> Sketch:
        return Sketch(self.grid, for_pencil=True)

    @property
    def solved(self) -> Sketch:
        return Sketch(self.grid, frozenset(solve_of(self.grid).board.shaded))

    @property
    def untwinned(self) -> int:
        return len(cells_without_twin(self.grid))


def suits_the_lessons(rows: int, cols: int) -> bool:
    """A smaller grid seldom has an instance of everything, and a larger one makes a dull example."""
    return min(rows, cols) >= 7 and max(rows, cols) <= 10


def teach_basics(grid: Grid) -> Basics | None:
    """None for a grid that lacks a plain instance of something."""
    board = Board(grid)
    patterns = _all_patterns(board)
    if not patterns or not (firsts := _first_five(grid)) or not (way_out := _way_out(grid)):
        return None
    if not (turns := _two_turns(board)):
        return None
    steps = {step.kind: cropped(step) for step in (*firsts, way_out)}
    return Basics(steps, (patterns, *turns, way_out))


def _all_patterns(board: Board) -> Step | None:
    """With rings on just one sandwich, as more would be a heap. One in a column is preferred: the eye misses those."""
    moves = list(techniques.play_patterns(board.copy()))
    if {move.technique for move in moves} != techniques.PATTERNS.keys():
        return None
    step = step_of(board, moves)
    if step.by("twins"):  # a further twin of a triple
        return None
    for one in sorted(step.by("sandwich"), key=lambda one: one.line):
        if step.sketch.framed.isdisjoint(ends := one.cause[::2]):
            others = (other for other in step.deductions if other != one)
            return step._replace(deductions=(one, *others), sketch=step.sketch._replace(ringed=frozenset(ends)))
    return None


def _first_five(grid: Grid) -> list[Step] | None:
    blank = Board(grid)
    triples = techniques.triples(blank)
    middles = {move.because[1] for move in triples}
    pairs = [move for move in techniques.pairs(blank) if middles.isdisjoint(move.because)]
    for patterns in product(triples, techniques.sandwiches(blank), pairs):
        cells = [cell for move in patterns for cell in {*move.because, *move.shaded}]
        if len(set(cells)) < len(cells):  # patterns that overlap would muddle a first lesson
            continue
        board = blank.copy()
        steps = [step_of(board, [move]) for move in patterns]
        if twin := _only_twins(board, sorted(board.light)):
            steps.append(step_of(board, twin[:1]))
            lighting = max(techniques.shaded_lights_neighbours(board), key=lambda move: len(move.light))
            if len(lighting.light) >= 3:
                return [*steps, step_of(board, [lighting])]
    return None


def _two_turns(start: Board) -> list[Step] | None:
    """A shaded cell lights its neighbours, and one of those shades a twin. Then that twin does the same."""
    for lighting in sorted(techniques.shaded_lights_neighbours(start), key=lambda move: -len(move.light)):
        for twin in _only_twins(start, lighting.light):
            board = start.copy()
            first = step_of(board, [lighting, twin])
            for again in techniques.shaded_lights_neighbours(board, twin.shaded):
                if min(len(lighting.light), len(again.light)) > 1 and (twins := _only_twins(board, again.light)):
                    return [first, step_of(board, [again, twins[0]])]
    return None


def _way_out(grid: Grid) -> Step | None:
    """At the first halt, for a small group, and leading to a twin that is shaded."""
    for halt in halts(grid)[:1]:
        board = board_at(halt)
        for twin in _only_twins(board, ways_out(board)):
            area = describe(board, keeping := Move("connection", twin.because)).area
            if len(area) in _GROUP and twin.shaded[0] not in area:
                return step_of(board, [keeping, twin])
    return None


def _only_twins(board: Board, dots: Iterable[Cell]) -> list[Move]:
    """What those dots shade that have just one open twin. A second, left open, would seem to belie the lesson."""
    found = ((dot, board.still_open(board.twins(dot))) for dot in dots)
    return [Move("twins", (), twins, (dot,)) for dot, twins in found if len(twins) == 1]
