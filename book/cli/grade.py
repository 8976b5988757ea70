"""`hitoribook grade`, and its table for a person to read."""

import json
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Annotated

import typer

from hitoribook.book.cli.common import FAULTS_FOUND
from hitoribook.generator import grade as grade_grid
from hitoribook.generator.errors import HitoriError, Problem, noted_in
from hitoribook.generator.formats import ReadGrid, read_puzzles, record
from hitoribook.generator.formats.writing import move_record
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.messages import counted, named, shortened
from hitoribook.generator.model import SEARCH_BUDGET, Cell, Grade, Grid, Shading, shaded_cells
from hitoribook.generator.solver.solving import Solve, solve_with

_ROW = "{:>5}  {:<5}  {:<9}  {:<6}  {:<5}  {:>6}  {:>6}  {}"
_HEADER = _ROW.format("No.", "Size", "Solutions", "Level", "Stars", "Passes", "Trials", "Puzzle")
_SOLUTIONS = {0: "none", 1: "one", 2: "several", None: "unknown"}
_FAULTS = {2: "with several solutions", 0: "with no solution", None: "not settled within the search budget"}
_MOST_CELLS_NAMED = 12
_FILES = "Puzzle files, - for standard input, Singles IDs or puzz.link URLs."


class GradeTable:
    """Gives out a row as soon as each puzzle is graded, and keeps the rest for the end."""

    def __init__(self) -> None:
        self._outcomes: Counter[str] = Counter()
        self._notes: list[str] = []
        self._header = f"{_HEADER}\n"

    def row(self, read: ReadGrid, verdict: Grade, below: str | None = None) -> str:
        level = verdict.difficulty or verdict.level
        self._outcomes[level or _FAULTS[verdict.solutions]] += 1
        number = self._outcomes.total()
        if verdict.solutions != 1:
            self._notes.append(f"No. {number} ({read.place}) {_fault(verdict)}")
        rounds = ("-", "-") if verdict.stars is None else (verdict.passes, verdict.trials)
        size = f"{len(read.grid)}x{len(read.grid[0])}"
        name = f"{read.place}  {shortened(read.label)}" if read.label else read.place
        row = self._header + _ROW.format(
            number, size, _SOLUTIONS[verdict.solutions], level or "-", verdict.stars or "-", *rounds, name
        )
        self._header = f"\n{_HEADER}\n" if below else ""
        return f"{row}\n\n{below}" if below else row

    def ending(self) -> str:
        order = (*DIFFICULTIES, "beyond", *_FAULTS.values())
        tally = ", ".join(f"{self._outcomes[outcome]:,} {outcome}" for outcome in order if self._outcomes[outcome])
        summary = [f"{counted(self._outcomes.total(), 'puzzle')}: {tally}."] if self._outcomes.total() > 1 else []
        return "\n".join(f"\n{part}" for part in (*self._notes, *summary))


def grid_as_text(grid: Grid, shading: Shading | None, starred: Collection[Cell] = ()) -> str:
    """Shaded cells are in brackets."""
    shaded = shaded_cells(shading or ())
    width = len(str(max(map(max, grid))))

    def shown(cell: Cell, number: int) -> str:
        text = f"[{number:{width}}]" if cell in shaded else f" {number:{width}} "
        return text + ("*" if cell in starred else " ")

    rows = ("".join(shown((r, c), number) for c, number in enumerate(row)) for r, row in enumerate(grid))
    return "\n".join(f"  {row.rstrip()}" for row in rows)


def _fault(verdict: Grade) -> str:
    if verdict.solutions is None:
        return "was not settled: the search budget ran out. A larger --budget searches for longer."
    if verdict.solutions == 0:
        return "has no solution: every shading breaks a rule. Check the grid against its original."
    first, second = verdict.examples
    differing = shaded_cells(first) ^ shaded_cells(second)
    heading = (
        f"has more than one solution. These two differ at {named(differing, _MOST_CELLS_NAMED)}.\n"
        "Shaded cells are in brackets; * marks a difference."
    )
    return "\n\n".join([heading, *(grid_as_text(verdict.grid, shading, differing) for shading in (first, second))])


def grade(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=_FILES)],
    as_json: Annotated[bool, typer.Option("--json", help="Write a JSON record a puzzle.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Tell the moves that solve each puzzle.")] = False,
    budget: Annotated[
        int, typer.Option(min=0, metavar="N", help="Give up on a puzzle once the search has marked N cells.")
    ] = SEARCH_BUDGET,
) -> None:
    """Count the solutions of puzzles, and give their levels and stars."""
    table, unread, all_unique = GradeTable(), list[Problem](), True
    for read in _puzzles(files, unread):
        verdict = grade_grid(read.grid, budget=budget)
        all_unique &= verdict.solutions == 1
        solve = solve_with(read.grid, budget=budget) if explain and verdict.solutions == 1 else None
        if as_json:
            moves = {"moves": list(map(move_record, solve.moves if solve else ()))} if explain else {}
            print(json.dumps(record(verdict) | moves))
        else:
            print(table.row(read, verdict, _in_words(solve, verdict.solution) if solve else None))
    if not as_json and (ending := table.ending()):
        print(ending)
    sys.stdout.flush()
    if unread:
        raise HitoriError(*unread)
    if not all_unique:
        raise typer.Exit(FAULTS_FOUND)


def _puzzles(files: list[str], faults: list[Problem]) -> Iterator[ReadGrid]:
    """A fault ends the reading of its own file only."""
    for file in files:
        with noted_in(faults):
            yield from read_puzzles(file)


def _in_words(solve: Solve, solution: Shading | None) -> str:
    from hitoribook.book.text.copies import tell_moves

    lines = [f"{number:4}. {told}" for number, told in enumerate(tell_moves(solve), 1)]
    if solve.board.open:
        lines.append(f"Here even a long trial fails, with {len(solve.board.open)} cells still open.")
    lines += ["", "The solution, with shaded cells in brackets:", grid_as_text(solve.board.grid, solution)]
    return "\n".join(lines)
