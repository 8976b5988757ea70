"""`hitoribook draw`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.book.cli.explain import PuzzleFile, puzzles_in, without_one_solution
from hitoribook.generator.errors import FaultyPuzzleError, refusal
from hitoribook.generator.messages import one_of


def register(app: typer.Typer) -> None:
    app.command()(draw)


def draw(
    file: PuzzleFile,
    out: Annotated[Path, typer.Option(help="The file to write. Its ending chooses SVG, PNG or PDF.")],
    puzzle: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Which puzzle of the file, counting from 1. Default: 1.")
    ] = None,
    solved: Annotated[bool, typer.Option("--solved", help="Shade its solution.")] = False,
) -> None:
    """Draw one puzzle, blank or solved, for a newspaper or a newsletter."""
    from hitoribook.book.files import replace_files
    from hitoribook.book.pdf.drawing import ENDINGS, drawing_of
    from hitoribook.generator.model import Position, shaded_cells

    if out.suffix.lower() not in ENDINGS:
        raise refusal(f"{out} does not end in {one_of(ENDINGS)}", "--out")
    read = puzzles_in(file, puzzle)
    entry = read[(puzzle or 1) - 1]
    position = Position(entry.grid)
    if solved:
        from hitoribook.generator.search.grading import grade

        verdict = grade(entry.grid)
        if verdict.solutions != 1 or not verdict.solution:
            raise FaultyPuzzleError(without_one_solution(entry.place, verdict.solutions, "it cannot be drawn solved"))
        position = Position(entry.grid, shaded_cells(verdict.solution))
    replace_files({out: drawing_of(position, out.suffix.lower())})
    others = f", with the first of {len(read)} puzzles; --puzzle picks another" if len(read) > 1 and not puzzle else ""
    print(f"Wrote {out}{others}", file=sys.stderr)
