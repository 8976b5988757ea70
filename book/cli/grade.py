"""`hitoribook grade`"""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from hitoribook.book.cli.common import FAULTS_FOUND
from hitoribook.book.cli.grade_table import GradeTable, grid_as_text
from hitoribook.generator import grade as grade_grid
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import ReadGrid, read_puzzles, record
from hitoribook.generator.formats.writing import move_record
from hitoribook.generator.model import SEARCH_BUDGET, Shading
from hitoribook.generator.solver.solving import Solve, solve_with

_FILES = "Puzzle files, - for standard input, Singles IDs or puzz.link URLs."


def grade(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=_FILES)],
    as_json: Annotated[bool, typer.Option("--json", help="Write a JSON record a puzzle.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Tell the moves that solve each puzzle.")] = False,
    budget: Annotated[
        int, typer.Option(min=0, metavar="N", help="Give up on a puzzle once the search has marked N cells.")
    ] = SEARCH_BUDGET,
) -> None:
    """Count the solutions of puzzles, and give their levels and stars."""
    table, unread, all_unique = GradeTable(), list[HitoriError](), True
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
        raise HitoriError(*(problem for error in unread for problem in error.problems))
    if not all_unique:
        raise typer.Exit(FAULTS_FOUND)


def _puzzles(files: list[str], unread: list[HitoriError]) -> Iterator[ReadGrid]:
    """A fault ends the reading of its own file only."""
    for file in files:
        try:
            yield from read_puzzles(file)
        except HitoriError as error:
            unread.append(error)


def _in_words(solve: Solve, solution: Shading | None) -> str:
    from hitoribook.book.text.copies import tell_moves

    lines = [f"{number:4}. {told}" for number, told in enumerate(tell_moves(solve), 1)]
    if solve.board.open:
        lines.append(f"Here even a long trial fails, with {len(solve.board.open)} cells still open.")
    return "\n".join(
        [*lines, "", "The solution, with shaded cells in brackets:", grid_as_text(solve.board.grid, solution)]
    )
