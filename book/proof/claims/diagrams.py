"""Lesson diagrams: each shows its puzzle and agrees with the solution, and every mark follows from earlier ones."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from hitoribook.book.proof.checks.puzzles import other_numbers
from hitoribook.book.proof.findings import Finding, wrong_number
from hitoribook.book.proof.read.grids import PrintedGrid, first_counter
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.solving import Solver
from hitoribook.generator.messages import named
from hitoribook.generator.model import Cell, Contradiction, Grid, Move
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.rules import pieces
from hitoribook.generator.solver.solving import Hurdle, cells_without_twin, solve_of
from hitoribook.generator.solver.techniques import DIRECT, assumption


def check_diagram(diagram: Figure, printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    if not diagram.grid.unreadable:
        yield from _counters(diagram)
        faults = _citation(diagram, printed) or [*_marks(diagram, printed, solver)]
        yield from faults or _state(diagram, solver)


def check_steps(diagrams: list[Figure]) -> Iterator[Finding]:
    """The steps of a worked example count up, and each keeps the marks of the last and frames its own."""
    steps = [(diagram.label.step, diagram) for diagram in diagrams if diagram.label and diagram.label.step]
    for (before, earlier), (step, diagram) in pairwise(steps):
        old, new = earlier.grid, diagram.grid
        if old.numbers != new.numbers or step == 1:
            continue
        had, has = ({*grid.shaded, *grid.dotted} for grid in (old, new))
        told = set(new.picked if old.picked or new.picked else old.ringed)  # children get rings a step ahead
        if step != before + 1:
            message = f"step {step} follows step {before}"
            yield wrong_number("lesson", diagram.page, message, step, before + 1, diagram.label_box)
        elif lost := set(filter(new.window.holds, had - has)):
            message = f"step {step} has lost the marks at {named(lost)}"
            yield Finding("lesson", diagram.page, message, box=new.box_of(lost))
        elif not old.supposed and (unsaid := set(filter(old.window.holds, has - had - told))):
            message = f"step {step} does not pick out its new marks at {named(unsaid)}"
            yield Finding("lesson", diagram.page, message, box=new.box_of(unsaid))


def _counters(diagram: Figure) -> Iterator[Finding]:
    for texts in diagram.grid.counters:
        first = (first_counter(texts) or 1) if diagram.grid.crop else 1
        if texts != tuple(str(count) for count in range(first, first + len(texts))):
            message = f"the counters of {diagram.name} read {' '.join(text or '?' for text in texts)}"
            yield Finding("diagram", diagram.page, message, box=diagram.grid.frame.grown(12))


def _citation(diagram: Figure, printed: PrintedBook) -> list[Finding]:
    if diagram.number is None or printed.kind != "book":
        return []
    if not (puzzle := printed.puzzle_numbered.get(diagram.number)):
        message = f"the diagram cites puzzle {diagram.number}, which is not in the book"
        return [Finding("diagram", diagram.page, message, box=diagram.label_box)]
    if puzzle.grid.numbers != diagram.grid.numbers and not puzzle.grid.unreadable:
        return [other_numbers("diagram", diagram, puzzle.grid.numbers, f"that puzzle on page {puzzle.page}")]
    return []


def _marks(diagram: Figure, printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    grid = diagram.grid
    solution = solver.verdict(grid.numbers).shaded
    is_meant_wrong = diagram.label.state == "wrong" if diagram.label else grid.ringed and not grid.counters
    if solution is None:
        message = f"the grid of {diagram.name} does not have exactly one solution"
        yield Finding("diagram", diagram.page, message, box=grid.frame)
    elif is_meant_wrong:
        return  # it shows a broken rule, and its caption says which
    elif wrong := (set(grid.shaded) - set(solution)) | (set(grid.dotted) & set(solution)):
        message = f"{diagram.name} disagrees with the solution at {named(wrong)}"
        yield Finding("diagram", diagram.page, message, box=grid.box_of(wrong))
    elif grid.supposed:
        yield from _supposition(diagram, printed)
    elif (grid.dotted and not grid.crop) and (
        unearned := unearned_marks(grid.numbers, set(grid.shaded), set(grid.dotted), solve_of(grid.numbers).hurdles)
    ):
        message = f"{diagram.name} marks {named(unearned)}, which no technique gives from its other marks"
        yield Finding("lesson", diagram.page, message, box=grid.box_of(unearned))


def _supposition(diagram: Figure, printed: PrintedBook) -> Iterator[Finding]:
    """A trial must break a rule, in this diagram or in a later step. One case of two need only lead to a dot."""
    grid, step = diagram.grid, diagram.label and diagram.label.step
    following = printed.diagrams[printed.diagrams.index(diagram) + 1 :][:1]
    goes_on = step and any(one.grid.supposed[:1] == grid.supposed[:1] for one in following)
    if unforced := next((link for link in chain_of(grid) if not link.technique), None):
        message = f"{diagram.name} supposes {named(unforced.cells)}, which does not follow from the marks before it"
        yield Finding("trial", diagram.page, message, box=grid.box_of(unforced.cells))
    elif not (goes_on or is_case(grid) or any(contradictions(grid))):
        message = f"{diagram.name} stops before its supposition breaks a rule"
        yield Finding("trial", diagram.page, message, box=grid.frame)


def _state(diagram: Figure, solver: Solver) -> Iterator[Finding]:
    grid, state = diagram.grid, diagram.label and diagram.label.state
    if state == "solved" and grid.shaded != solver.verdict(grid.numbers).shaded:
        yield Finding("diagram", diagram.page, f"{diagram.name} is called solved, and is not", box=diagram.label_box)
    elif state == "stalled" and not is_stalled(board_before(grid)):
        yield Finding("diagram", diagram.page, f"{diagram.name} is called stalled, and is not", box=diagram.label_box)


def board_of(grid: PrintedGrid, leaving_out: tuple[Cell, ...] = ()) -> Board:
    board = Board(grid.numbers)
    board.mark(set(grid.dotted).difference(leaving_out), sorted(set(grid.shaded).difference(leaving_out)))
    return board


def board_before(grid: PrintedGrid) -> Board:
    """Without what the diagram frames as new."""
    return board_of(grid, grid.picked)


def is_case(grid: PrintedGrid) -> bool:
    """Whether it shows some cells supposed shaded and one that is then light, with no numbers."""
    return sum(not mark.shaded for mark in grid.supposed) == 1 < len(grid.supposed) and not grid.supposed[0].order


def is_stalled(board: Board) -> bool:
    return bool(board.open) and not any(technique(board) for technique in DIRECT.values())


def unearned_marks(grid: Grid, shaded: set[Cell], light: set[Cell], hurdles: Iterable[Hurdle]) -> set[Cell]:
    """Of marks that agree with the solution, those that cannot be reached without making one that is not shown."""
    board, shown = Board(grid), shaded | light
    board.mark(light.intersection(cells_without_twin(grid)))  # the uniqueness shortcut
    for position, found in hurdles:
        if position.shaded <= shaded and position.light <= light:
            board.play(_within(assumption(found.cell, found.shaded), shown))
    while pending := shown & board.open:
        for technique in DIRECT.values():
            for move in technique(board):
                board.play(_within(move, shown))
        if pending <= board.open:
            return pending
    return set()


def _within(move: Move, shown: set[Cell]) -> Move:
    return move._replace(light=tuple(shown.intersection(move.light)), shaded=tuple(shown.intersection(move.shaded)))


class ChainLink(NamedTuple):
    """The marks that bear one number. `technique` is None if none gives them."""

    step: int
    technique: str | None
    cells: tuple[Cell, ...]
    cause: tuple[Cell, ...] = ()
    area: tuple[Cell, ...] = ()


def chain_of(grid: PrintedGrid) -> Iterator[ChainLink]:
    """The links of a diagram's supposed marks. The first is the supposition: without numbers, that is the shading."""
    board = Board(grid.numbers)
    light, shaded = set[Cell](), set[Cell]()
    in_turn = sorted(grid.supposed, key=lambda mark: (mark.order, not mark.shaded, mark.cell))
    for index, ((order, is_shaded), run) in enumerate(groupby(in_turn, lambda mark: (mark.order, mark.shaded))):
        cells = tuple(mark.cell for mark in run)
        causes = [
            light.intersection(board.twins(cell)) if is_shaded else shaded.intersection(board.neighbours[cell])
            for cell in cells
        ]
        if order and order != index + 1:
            yield ChainLink(order, None, cells)
        elif index == 0:
            yield ChainLink(order, "trial" if len(cells) == 1 or not order else None, cells)
        elif all(causes):
            yield ChainLink(order, "twins" if is_shaded else "neighbours", cells, tuple(sorted(set().union(*causes))))
        else:
            area = () if is_shaded or len(cells) > 1 else walled_off(grid, {*shaded, *cells})
            yield ChainLink(order, "connection" if area else None, cells, area=area)
        (shaded if is_shaded else light).update(cells)


def contradictions(grid: PrintedGrid) -> Iterator[Contradiction]:
    board = Board(grid.numbers)
    shaded, light = ({mark.cell for mark in grid.supposed if mark.shaded == colour} for colour in (True, False))
    for cell in sorted(light):
        yield from (Contradiction("twins", (cell, twin)) for twin in board.twins(cell) if cell < twin and twin in light)
    for cell in sorted(shaded):
        touching = [near for near in board.neighbours[cell] if cell < near and near in shaded]
        yield from (Contradiction("touching", (cell, near)) for near in touching)
    if area := walled_off(grid, shaded):
        yield Contradiction("split", area)


def walled_off(grid: PrintedGrid, more: set[Cell]) -> tuple[Cell, ...]:
    """The smallest area that would be cut off, were these cells shaded too."""
    areas = pieces(Board(grid.numbers).open - more - set(grid.shaded))
    return areas[0] if len(areas) > 1 else ()
