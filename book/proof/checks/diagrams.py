"""Lesson diagrams: each shows its puzzle, agrees with the solution, and holds only marks that have been earned."""

from collections.abc import Iterator
from itertools import pairwise

from hitoribook.book.proof.checks.puzzles import other_numbers
from hitoribook.book.proof.checks.replay import board_of, is_stalled, unearned_marks
from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.checks.supposing import chain_of, contradictions
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.grids import first_counter
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.messages import named
from hitoribook.generator.solver.board import Board


def check_diagram(diagram: Figure, printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    if not diagram.grid.unreadable:
        yield from _counters(diagram)
        yield from (
            _citation(diagram, printed) or [*_links(diagram), *_marks(diagram, solver)] or _state(diagram, solver)
        )


def check_steps(diagrams: list[Figure]) -> Iterator[Finding]:
    """The steps of a worked example count up, and each keeps the marks of the last and frames its own."""
    steps = [(diagram.label.step, diagram) for diagram in diagrams if diagram.label and diagram.label.step]
    for (before, earlier), (step, diagram) in pairwise(steps):
        old, new = earlier.grid, diagram.grid
        if old.numbers != new.numbers or step == 1:
            continue
        had, has = ({*grid.shaded, *grid.dotted} for grid in (old, new))
        if step != before + 1:
            message = f"step {step} follows step {before}"
            yield Finding("lesson", diagram.page, message, str(step), str(before + 1), diagram.label_box)
        elif lost := set(filter(new.window.holds, had - has)):
            yield Finding(
                "lesson", diagram.page, f"step {step} has lost the marks at {named(lost)}", box=new.box_of(lost)
            )
        elif not old.supposed and (unsaid := set(filter(old.window.holds, has - had)).difference(new.picked)):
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


def _marks(diagram: Figure, solver: Solver) -> Iterator[Finding]:
    grid = diagram.grid
    solution = solver.verdict(grid.numbers).shaded
    if solution is None:
        message = f"the grid of {diagram.name} does not have exactly one solution"
        yield Finding("diagram", diagram.page, message, box=grid.frame)
    elif diagram.label.state == "wrong" if diagram.label else grid.ringed and not grid.counters:
        return  # it shows a broken rule, and its caption says which
    elif wrong := (set(grid.shaded) - set(solution)) | (set(grid.dotted) & set(solution)):
        message = f"{diagram.name} disagrees with the solution at {named(wrong)}"
        yield Finding("diagram", diagram.page, message, box=grid.box_of(wrong))
    elif grid.supposed:
        yield from _supposition(diagram)
    elif _shows_all_marks(diagram) and (
        unearned := unearned_marks(grid.numbers, set(grid.shaded), set(grid.dotted), solver.hurdles(grid.numbers))
    ):
        message = f"{diagram.name} marks {named(unearned)}, which no technique gives from its other marks"
        yield Finding("lesson", diagram.page, message, box=grid.box_of(unearned))


def _shows_all_marks(diagram: Figure) -> bool:
    """A picture of one deduction holds only its cause, which is ringed, and its result."""
    grid = diagram.grid
    is_one_deduction = grid.ringed and grid.picked and not (diagram.label and diagram.label.step)
    return bool(grid.dotted) and not grid.crop and not is_one_deduction


def _links(diagram: Figure) -> Iterator[Finding]:
    board = Board(diagram.grid.numbers)
    for one, other in diagram.grid.links:
        if other not in board.twins(one):
            message = f"{diagram.name} links {named((one, other))}, which are not twins"
            yield Finding("diagram", diagram.page, message, box=diagram.grid.box_of((one, other)))


def _supposition(diagram: Figure) -> Iterator[Finding]:
    grid = diagram.grid
    if unforced_link := next((link for link in chain_of(grid) if not link.technique), None):
        message = (
            f"{diagram.name} supposes {named(unforced_link.cells)}, which does not follow from the marks before it"
        )
        yield Finding("trial", diagram.page, message, box=grid.box_of(unforced_link.cells))
    elif not any(contradictions(grid)):
        yield Finding(
            "trial", diagram.page, f"{diagram.name} stops before its supposition breaks a rule", box=grid.frame
        )


def _state(diagram: Figure, solver: Solver) -> Iterator[Finding]:
    grid, state = diagram.grid, diagram.label and diagram.label.state
    if state == "solved" and grid.shaded != solver.verdict(grid.numbers).shaded:
        yield Finding("diagram", diagram.page, f"{diagram.name} is called solved, and is not", box=diagram.label_box)
    elif state == "stalled" and not is_stalled(board_of(grid)):
        yield Finding("diagram", diagram.page, f"{diagram.name} is called stalled, and is not", box=diagram.label_box)
