"""What a template may say about a move: its cells, its numbers and its reason, all read off the board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hitoribook.book.lessons.deductions import board_at
from hitoribook.book.lessons.first_edition.scenes import Pocket, pocket_behind
from hitoribook.book.lessons.teacher import Scene
from hitoribook.generator.messages import one_of
from hitoribook.generator.model import Cell, Move, Position, TechniqueName, Trial
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import PATTERNS, TECHNIQUES, assumption


class GridLine(NamedTuple):
    is_row: bool
    number: int  # from 1


class TrialFact(NamedTuple):
    cell: Cell
    supposed_shaded: bool
    chain: "tuple[Fact, ...]"
    kind: str  # of contradiction: twins, touching or split
    cells: tuple[Cell, ...]
    number: int  # in the first of `cells`
    line: GridLine | None

    @property
    def supposed(self) -> str:
        return "shaded" if self.supposed_shaded else "light"

    @property
    def proved(self) -> str:
        return "light" if self.supposed_shaded else "shaded"


class Fact(NamedTuple):
    name: TechniqueName
    light: tuple[Cell, ...]
    shaded: tuple[Cell, ...]
    because: tuple[Cell, ...]
    numbers: tuple[int, ...]  # in the cells of `because`
    line: GridLine | None  # of a pattern, or of two twins
    pocket: Pocket | None  # what a connection saves
    trial: TrialFact | None

    @property
    def technique(self) -> int:
        return TECHNIQUES[self.name].number

    @property
    def cause(self) -> tuple[Cell, ...]:
        return self.because

    @property
    def number(self) -> int:
        return self.numbers[0]

    def by(self, technique: str | int) -> bool:
        return self.name == technique_named(technique)


class WalkStep(NamedTuple):
    kind: str
    facts: tuple[Fact, ...]
    position: Position
    settled: int  # cells marked in this step
    left: int  # cells open after it

    @property
    def fact(self) -> Fact:
        return self.facts[0]

    def using(self, technique: str | int) -> list[Fact]:
        name = technique_named(technique)
        return [fact for fact in self.facts if fact.name == name]


def technique_named(wanted: str | int) -> TechniqueName:
    """From its name or its number. Templates call this, so a slip in one must not pass as "no"."""
    for name, technique in TECHNIQUES.items():
        if wanted in (name, technique.number):
            return name
    raise ValueError(f'"{wanted}" is not a technique: use {one_of(list(TECHNIQUES))}')


def play_and_note(board: Board, moves: Iterable[Move]) -> tuple[Fact, ...]:
    facts = []
    for move in moves:
        light, shaded = board.still_open(move.light), board.still_open(move.shaded)
        if light or shaded:
            facts.append(
                Fact(
                    move.technique,
                    light,
                    shaded,
                    move.because,
                    tuple(map(board.number, move.because)),
                    _line_through((*move.because, *shaded)) if move.technique in (*PATTERNS, "twins") else None,
                    pocket_behind(board, light[0]) if move.technique == "connection" else None,
                    _trial_fact(board, move.trial) if move.trial else None,
                )
            )
            board.play(move)
    return tuple(facts)


def steps_of_walk(scenes: Iterable[Scene], board: Board) -> list[WalkStep]:
    """For scenes that follow one another from the position on `board`."""
    steps = []
    for scene in scenes:
        before = len(board.open)
        facts = play_and_note(board, scene.moves)
        steps.append(WalkStep(scene.kind, facts, scene.position, before - len(board.open), len(board.open)))
    return steps


def step_of_lesson(scene: Scene) -> WalkStep:
    """For a scene on its own, with no trial in it."""
    position = scene.position
    marked = {cell for move in scene.moves for cell in (*move.light, *move.shaded)}
    before = position._replace(shaded=position.shaded - marked, light=position.light - marked)
    return steps_of_walk([scene], board_at(before))[0]


def _trial_fact(stalled: Board, trial: Trial) -> TrialFact:
    board = stalled.copy()
    board.play(assumption(trial.cell, trial.supposed_shaded))
    kind, cells = trial.contradiction
    chain = play_and_note(board, trial.chain)
    line = None if kind == "split" else _line_through(cells)
    return TrialFact(trial.cell, trial.supposed_shaded, chain, kind, cells, board.number(cells[0]), line)


def _line_through(cells: Sequence[Cell]) -> GridLine:
    (row, column), (other_row, _) = cells[:2]
    return GridLine(True, row + 1) if row == other_row else GridLine(False, column + 1)
