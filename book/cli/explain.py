"""`hitoribook explain`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.generator.errors import FaultyPuzzleError, Problem, refusal
from hitoribook.generator.formats import ReadGrid, read_puzzles
from hitoribook.generator.messages import one_of

PuzzleFile = Annotated[
    str, typer.Argument(help="A puzzle file, - for standard input, a Singles ID or a puzz.link URL.")
]
_MOST_PUZZLES = 100
_FAULTS = {
    0: "has no solution",
    2: "has more than one solution",
    None: "could not be settled within the search budget",
}


def register(app: typer.Typer) -> None:
    app.command()(explain)


def explain(
    file: PuzzleFile,
    out: Annotated[Path, typer.Option(help="The PDF to write.")],
    puzzle: Annotated[int | None, typer.Option(min=1, help="Only this puzzle of the file, counting from 1.")] = None,
    language: Annotated[str, typer.Option(help="The language of the text: en, en-US or de.")] = "en",
) -> None:
    """Turn a puzzle into a worked example with diagrams."""
    from hitoribook.book.files import replace_files
    from hitoribook.book.pdf.explanation import explanation_pdf
    from hitoribook.book.spec.languages import find_language, shipped_codes
    from hitoribook.book.spec.mistakes import UnusableValueError
    from hitoribook.generator.search.grading import grade

    try:
        language = find_language(language, None)
    except UnusableValueError as error:
        raise refusal(f'"{language}" is not a language', "--language", f"use {one_of(shipped_codes())}") from error
    if out.suffix.lower() != ".pdf":
        raise refusal(f"{out} does not end in .pdf", "--out")
    read = puzzles_in(file, puzzle)
    chosen = read[puzzle - 1 : puzzle] if puzzle else read
    if len(chosen) > _MOST_PUZZLES:
        raise refusal(f"holds {len(read)} puzzles, over the limit of {_MOST_PUZZLES}", file, "pick one with --puzzle")
    problems = [
        without_one_solution(entry.place, solutions, "there is no solve to explain")
        for entry in chosen
        if (solutions := grade(entry.grid).solutions) != 1
    ]
    if problems:
        raise FaultyPuzzleError(*problems)
    replace_files({out: explanation_pdf([(entry.grid, entry.label, entry.place) for entry in chosen], language)})
    print(f"Wrote {out}", file=sys.stderr)


def puzzles_in(file: str, wanted: int | None) -> list[ReadGrid]:
    """All of them. The one that is `wanted`, counting from 1, must be there."""
    read = list(read_puzzles(file))
    if wanted and wanted > len(read):
        raise refusal(f"there is no puzzle {wanted}: the last is {len(read)}", file)
    return read


def without_one_solution(place: str, solutions: int | None, consequence: str) -> Problem:
    return Problem(f"the puzzle {_FAULTS[solutions]}, so {consequence}", place, "run `hitoribook grade` on it")
