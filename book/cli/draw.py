"""The commands that set single puzzles, from a puzzle file or a book: `draw` and `explain`."""

import re
import sys
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from hitoribook.book.files import is_yaml, replace_files
from hitoribook.book.progress import Console
from hitoribook.generator.errors import FaultyPuzzleError, Problem, refusal
from hitoribook.generator.formats import ReadGrid, read_puzzles
from hitoribook.generator.messages import one_of, quoted
from hitoribook.generator.model import Position, Shading, shaded_cells

_File = Annotated[
    str, typer.Argument(help="A book's spec, a puzzle file, - for standard input, a Singles ID or a puzz.link URL.")
]
_MOST_EXPLAINED, _MOST_DRAWN = 100, 1000
_FAULTS = {
    0: "has no solution",
    2: "has more than one solution",
    None: "could not be settled within the search budget",
}


class _Puzzle(NamedTuple):
    number: int
    read: ReadGrid
    day: date | None = None


def draw(
    file: _File,
    out: Annotated[Path, typer.Option(help="The file to write. Its ending chooses SVG, PNG or PDF.")],
    puzzle: Annotated[
        str | None, typer.Option(metavar="N or N-M", help="A number, or a range for a file each. Default: 1.")
    ] = None,
    solved: Annotated[bool, typer.Option("--solved", help="Shade the solution.")] = False,
) -> None:
    """Draw puzzles, blank or solved, for a newspaper or a newsletter."""
    from hitoribook.book.pdf.drawing import ENDINGS, drawing_of

    if out.suffix.lower() not in ENDINGS:
        raise refusal(f"{out} does not end in {one_of(ENDINGS)}", "--out")
    chosen, total, _ = _read(file, puzzle or "1", _MOST_DRAWN)
    solutions = _solutions(chosen, "it cannot be drawn solved") if solved else [() for _ in chosen]
    positions = [Position(one.read.grid, shaded_cells(found)) for one, found in zip(chosen, solutions, strict=True)]
    drawings = [drawing_of(position, out.suffix.lower()) for position in positions]
    if puzzle is None or puzzle.strip().isdecimal():
        replace_files({out: drawings[0]})
        others = f", with the first of {total} puzzles; --puzzle picks another" if total > 1 and not puzzle else ""
        print(f"Wrote {out}{others}", file=sys.stderr)
        return
    from hitoribook.book.output.folder import OutputFolder

    names = [f"{out.stem}-{one.day or one.number}{out.suffix}" for one in chosen]
    # The user has not named these files, so any of theirs must be spared.
    OutputFolder(out.parent, "choose another name for --out").write(dict(zip(names, drawings, strict=True)), Console())
    print(f"Wrote {' to '.join(dict.fromkeys([names[0], names[-1]]))} in {out.parent}", file=sys.stderr)


def explain(
    file: _File,
    out: Annotated[Path, typer.Option(help="The PDF to write.")],
    puzzle: Annotated[str | None, typer.Option(metavar="N or N-M", help="A number or a range. Default: all.")] = None,
    language: Annotated[
        str | None, typer.Option(help="Of the text, such as en-US or de. Default: the book's, or en.")
    ] = None,
) -> None:
    """Turn a puzzle into a worked example with diagrams."""
    from hitoribook.book.pdf.explanation import explanation_pdf
    from hitoribook.book.spec.languages import find_language, shipped_codes
    from hitoribook.book.spec.mistakes import UnusableValueError

    if out.suffix.lower() != ".pdf":
        raise refusal(f"{out} does not end in .pdf", "--out")
    chosen, _, of_the_book = _read(file, puzzle, _MOST_EXPLAINED)
    wanted = language or of_the_book or "en"
    try:
        code = find_language(wanted, None)
    except UnusableValueError as error:
        raise refusal(f'"{wanted}" is not a language', "--language", f"use {one_of(shipped_codes())}") from error
    _solutions(chosen, "there is no solve to explain")
    replace_files({out: explanation_pdf([one.read for one in chosen], code)})
    print(f"Wrote {out}", file=sys.stderr)


def _read(file: str, wanted: str | None, most: int) -> tuple[list[_Puzzle], int, str | None]:
    """The wanted puzzles, how many there are in all, and the language if the file is a book's spec."""
    numbers = None if wanted is None else _numbers(wanted, most)
    if is_yaml(file):
        puzzles, language = _of_book(Path(file), numbers)
    else:
        puzzles = [_Puzzle(number, one) for number, one in enumerate(read_puzzles(file), 1)]
        language = None
    if numbers and numbers[-1] > len(puzzles):
        raise refusal(f"there is no puzzle {numbers[-1]}: the last is {len(puzzles)}", file)
    if not numbers and len(puzzles) > most:
        raise refusal(f"holds {len(puzzles)} puzzles, over the limit of {most}", file, "pick one with --puzzle")
    return [puzzles[number - 1] for number in numbers] if numbers else puzzles, len(puzzles), language


def _numbers(typed: str, most: int) -> range:
    ends = re.fullmatch(r"\s*(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?\s*", typed)
    numbers = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
    if not numbers or numbers[0] < 1:
        raise refusal(f"{quoted(typed)} is not a puzzle's number or a range", "--puzzle", "write 3, or 1-7")
    if len(numbers) > most:
        raise refusal(f"{typed} is over the limit of {most:,} puzzles at a time", "--puzzle")
    return numbers


def _of_book(spec: Path, numbers: range | None) -> tuple[list[_Puzzle], str]:
    from hitoribook.book.kept.safeguards import check_for_reading
    from hitoribook.book.kept.series import Shelves

    shelves = Shelves(writes=False)
    book = shelves.book_at(spec)
    check_for_reading(book, shelves, numbers or range(1, len(shelves.numbering(book)) + 1))
    puzzles = [
        _Puzzle(number, ReadGrid(one.puzzle.grid, f"{spec}: puzzle {number}"), book.day_of(number))
        for number, (_, one) in enumerate(shelves.origins(book), 1)
    ]
    return puzzles, book.language


def _solutions(puzzles: list[_Puzzle], otherwise: str) -> list[Shading]:
    from hitoribook.generator.search.grading import grade

    verdicts, hint = [grade(one.read.grid) for one in puzzles], "run `hitoribook grade` on it"
    problems = [
        Problem(f"the puzzle {_FAULTS[verdict.solutions]}, so {otherwise}", one.read.place, hint)
        for one, verdict in zip(puzzles, verdicts, strict=True)
        if verdict.solutions != 1
    ]
    if problems:
        raise FaultyPuzzleError(*problems)
    return [verdict.solution for verdict in verdicts if verdict.solution]
