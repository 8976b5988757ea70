"""What the lessons say, against their diagrams and a replay of the solve."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.vocabulary import Found, Vocabulary
from hitoribook.generator.messages import named, quoted
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import TECHNIQUES
from hitoribook.generator.solver.trace import cells_without_twin, play_patterns, solve_by_moves

_TOTALS_ROW = re.compile(r"([1-7])\W*[^\W\d]\D*(\d[\d,.]{0,8})")


def check_lessons(printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    vocabulary = printed.vocabulary
    for subsection in printed.subsections:
        if subsection.diagrams and not any(diagram.grid.unreadable for diagram in subsection.diagrams):
            yield from _coordinates(subsection, vocabulary, solver)
            yield from _solve_figures(subsection, vocabulary, solver)
        if printed.kind == "book":
            yield from _book_figures(subsection, printed)
    yield from _steps(printed.diagrams)
    yield from _totals(printed)


def _coordinates(subsection: Subsection, vocabulary: Vocabulary, solver: Solver) -> Iterator[Finding]:
    grids = [diagram.grid for diagram in subsection.diagrams]
    for found in vocabulary.find_all("holds", subsection.text):
        if wrong := [cell for cell in found.cells if all(_number_at(grid, cell) != found.number() for grid in grids)]:
            message = f"{quoted(found.text)}: the diagram has no {found.number()} at {named(wrong)}"
            yield subsection.finding("lesson", found, message)
    for phrase, shaded in (("proves_shaded", True), ("proves_light", False)):
        for found in vocabulary.find_all(phrase, subsection.text):
            solution = solver.verdict(grids[-1].numbers).shaded
            if solution and (found.cells[0] in solution) != shaded:
                message = f"{quoted(found.text)}: the solution has that cell {'light' if shaded else 'shaded'}"
                yield subsection.finding("lesson", found, message)
    # A trial's diagram shows the assumption, and its text ends with the opposite, which is what it proves.
    proven = {(cell, cell in (solver.verdict(grid.numbers).shaded or ())) for grid in grids for cell in grid.ringed}
    for phrase, shaded, is_new in (("shades", True, True), ("lights", False, True), ("is_shaded", True, False)):
        marked = {cell for cell, proven_shaded in proven if proven_shaded == shaded}
        for grid in grids:
            marks = set(grid.shaded if shaded else grid.dotted)
            marked |= marks & {*grid.picked, *grid.ringed} if is_new and grid.picked else marks
        for found in vocabulary.find_all(phrase, subsection.text):
            if wrong := [cell for cell in found.cells if cell not in marked]:
                state = f"{'newly ' * is_new}{'shaded' if shaded else 'light'}"
                message = f"{quoted(found.text)}: the diagram does not show {named(wrong)} as {state}"
                yield subsection.finding("lesson", found, message)


def _number_at(grid: PrintedGrid, cell: Cell) -> int | None:
    rows, cols = grid.size
    return grid.numbers[cell[0]][cell[1]] if 0 <= cell[0] < rows and 0 <= cell[1] < cols else None


def _solve_figures(subsection: Subsection, vocabulary: Vocabulary, solver: Solver) -> Iterator[Finding]:
    grid = subsection.diagrams[0].grid
    for found in vocabulary.find_all("moves", subsection.text):
        yield from _compared(subsection, found, len(solve_by_moves(grid.numbers)))
    solution = solver.verdict(grid.numbers).shaded
    for found in vocabulary.find_all("shaded_cells", subsection.text) if solution else ():
        yield from _compared(subsection, found, len(solution or ()))
    for found in vocabulary.find_all("settled", subsection.text):
        moves = play_patterns(Board(grid.numbers))
        yield from _compared(subsection, found, sum(len(move.light) + len(move.shaded) for move in moves))
    for found in vocabulary.find_all("still_open", subsection.text):
        yield from _compared(subsection, found, grid.size[0] * grid.size[1] - len({*grid.shaded, *grid.dotted}))


def _book_figures(subsection: Subsection, printed: PrintedBook) -> Iterator[Finding]:
    for found in printed.vocabulary.find_all("puzzle_count", subsection.text):
        yield from _compared(subsection, found, len(printed.puzzles))
    for found in printed.vocabulary.find_all("without_twin", subsection.text):
        if puzzle := printed.puzzle_numbered.get(found.number()):
            yield from _compared(subsection, found, len(cells_without_twin(puzzle.grid.numbers)))


def _compared(subsection: Subsection, found: Found, actual: int) -> Iterator[Finding]:
    if (stated := found.number("count")) != actual:
        yield subsection.finding(
            "totals", found, f"{quoted(found.text)} should say {actual:,}", str(stated), str(actual)
        )


def _steps(diagrams: list[Figure]) -> Iterator[Finding]:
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


def _totals(printed: PrintedBook) -> Iterator[Finding]:
    """A table of a row a technique, closed by a total, counts the moves of the diagram before it."""
    grid = None
    for page in printed.pages:
        diagrams = [figure.grid for figure in page.figures if figure.role == "diagram"]
        table = []
        for row in page.rows if diagrams or grid else ():
            while diagrams and diagrams[0].frame.y < row[0].baseline:
                grid = diagrams.pop(0)
            text = " ".join(line.text for line in row)
            if len(row) > 1 and (entry := _TOTALS_ROW.fullmatch(text)):
                table.append((int(entry[1]), int(re.sub(r"\D", "", entry[2])), row[-1]))
            elif table and grid and not grid.unreadable and (total := printed.vocabulary.is_just("total", text)):
                counts = Counter(TECHNIQUES[move.technique].number for move in solve_by_moves(grid.numbers))
                for technique, stated, line in [*table, (0, total.number("count"), row[-1])]:
                    if stated != (actual := counts[technique] if technique else counts.total()):
                        what = f"technique {technique}" if technique else "the whole solve"
                        message = f"the table gives {what} {stated:,} moves, and a replay {actual:,}"
                        yield Finding("totals", page.number, message, str(stated), str(actual), line.box)
                table = []
        grid = diagrams[-1] if diagrams else grid
