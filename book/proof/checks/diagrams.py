"""Lesson diagrams: each shows its puzzle, agrees with the solution, and holds only marks that have been earned."""

from collections.abc import Iterator
from itertools import pairwise

from hitoribook.book.proof.checks.puzzles import other_numbers
from hitoribook.book.proof.checks.replay import board_of, is_stalled, stalls, unearned_marks, unforced
from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.messages import named
from hitoribook.generator.model import Cell, cell_name
from hitoribook.generator.solver.rules import check_rules


def check_diagram(diagram: Figure, printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    if not diagram.grid.unreadable:
        yield from _counters(diagram)
        yield from _citation(diagram, printed) or [*_marks(diagram, solver)] or _state(diagram, solver)


def check_steps(diagrams: list[Figure]) -> Iterator[Finding]:
    """The steps of a worked example count up, and none loses a mark that the one before it made."""
    steps = [(diagram.label.step, diagram) for diagram in diagrams if diagram.label and diagram.label.step]
    for (before, earlier), (step, diagram) in pairwise(steps):
        old, new = earlier.grid, diagram.grid
        if old.numbers != new.numbers or step == 1:
            continue
        if step != before + 1:
            message = f"step {step} follows step {before}"
            yield Finding("lesson", diagram.page, message, str(step), str(before + 1), diagram.label_box)
        elif not old.ringed and (lost := {*old.shaded, *old.dotted} - {*new.shaded, *new.dotted}):
            message = f"step {step} has lost the marks at {named(lost)}"
            yield Finding("lesson", diagram.page, message, box=new.box_of(lost))


def _counters(diagram: Figure) -> Iterator[Finding]:
    for texts in diagram.grid.counters:
        if texts != tuple(str(count) for count in range(1, len(texts) + 1)):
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


def _marks(diagram: Figure, solver: Solver) -> Iterator[Finding]:
    grid = diagram.grid
    solution = solver.verdict(grid.numbers).shaded
    if solution is None:
        message = f"the grid of {diagram.name} does not have exactly one solution"
        yield Finding("diagram", diagram.page, message, box=grid.frame)
    elif diagram.label and diagram.label.supposed:
        yield from _trial(diagram, *diagram.label.supposed)
    elif grid.ringed:  # a trial whose caption is in other words
        yield from _trial(diagram, grid.ringed[0], grid.ringed[0] in grid.shaded)
    elif wrong := (set(grid.shaded) - set(solution)) | (set(grid.dotted) & set(solution)):
        message = f"{diagram.name} disagrees with the solution at {named(wrong)}"
        yield Finding("diagram", diagram.page, message, box=grid.box_of(wrong))
    elif grid.dotted and (unearned := unearned_marks(grid.numbers, set(grid.shaded), set(grid.dotted))):
        message = f"{diagram.name} marks {named(unearned)}, which no technique gives from its other marks"
        yield Finding("lesson", diagram.page, message, box=grid.box_of(unearned))


def _state(diagram: Figure, solver: Solver) -> Iterator[Finding]:
    grid, state = diagram.grid, diagram.label and diagram.label.state
    if state == "solved" and grid.shaded != solver.verdict(grid.numbers).shaded:
        yield Finding("diagram", diagram.page, f"{diagram.name} is called solved, and is not", box=diagram.label_box)
    elif state == "stalled" and not is_stalled(board_of(grid)):
        yield Finding("diagram", diagram.page, f"{diagram.name} is called stalled, and is not", box=diagram.label_box)


def _trial(diagram: Figure, cell: Cell, shaded: bool) -> Iterator[Finding]:
    grid = diagram.grid
    supposing = f"supposing {cell_name(cell)} {'shaded' if shaded else 'light'}"

    def fault(message: str, *cells: Cell) -> Finding:
        return Finding("trial", diagram.page, f"{diagram.name} {message}", box=grid.box_of(cells))

    if cell not in (grid.shaded if shaded else grid.dotted) or grid.ringed not in ((), (cell,)):
        yield fault(f"does not show what its caption says, {supposing}")
        return
    strays = [stray for board in stalls(grid.numbers) if (stray := unforced(grid, board, cell, shaded)) is not None]
    if not strays:
        yield fault(f"is {supposing}, which reaches no contradiction in a short trial where the solve stalls", cell)
    elif stray := min(strays, key=len):
        yield fault(f"differs at {named(stray)} from the stalled grid and what {supposing} forces", *stray)
    elif not _shows_contradiction(grid):
        yield fault(f"stops before {supposing} reaches its contradiction")


def _shows_contradiction(grid: PrintedGrid) -> bool:
    """Open cells count as unshaded, so a repeat is one only between dotted cells."""
    rows, cols = grid.size
    shading = tuple(tuple(int((r, c) in grid.shaded) for c in range(cols)) for r in range(rows))
    return any(rule != "repeat" or set(cells) <= set(grid.dotted) for rule, cells in check_rules(grid.numbers, shading))
