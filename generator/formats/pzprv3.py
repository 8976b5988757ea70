"""The files that puzz.link and pzv.jp save."""

import re

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.brackets import first_text, load_json, take_bracketed
from hitoribook.generator.formats.grids import ReadGrid, cell_number, check_side
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.messages import counted, quoted

PZPRV3_START = re.compile(r"\s*pzprv3(\.\d)?\s*(/|$)", re.IGNORECASE)
_MARKS = re.compile(r"[.#+\s]*|\s*((0|-1)(\s+|$))+")  # a solver's, on cells or on the edges between them
_TRIAL = re.compile(r"\s*TrialData\(\d+\)\s*")
_EXTRAS = re.compile(r"(info|history):\s*(?=\{)")


def read_pzprv3(first: SourceLine, lines: Lines) -> ReadGrid:
    if "/" not in first.text:
        return _read(first, lines)
    # The notes at the end are JSON, whose own slashes cannot be told from line ends.
    parts = _EXTRAS.split(first.text)[0].split("/")[1:]
    inner = Lines(first._replace(text=part) for part in parts)
    read = _read(first, inner)
    if rest := next((line.text for line in inner if line.text.strip()), None):
        raise refusal(f"{quoted(rest)} follows the pzprv3 puzzle", first.place, "give each puzzle a line of its own")
    return read


def _read(first: SourceLine, lines: Lines) -> ReadGrid:
    def take(what: str) -> SourceLine:
        if not (line := next((line for line in lines if line.text.strip()), None)):
            raise refusal(f"the pzprv3 puzzle ends before {what}", first.place)
        return line._replace(text=line.text.strip())

    if (kind := take("its kind")).text.lower() != "hitori":
        raise refusal(f"the pzprv3 puzzle is a {quoted(kind.text)}, not a Hitori", kind.place)
    rows, cols = (_side(take(f"its number of {noun}"), noun) for noun in ("rows", "columns"))
    grid = tuple(_row(take(f"row {r}"), r, cols) for r in range(1, rows + 1))
    if (line := lines.peek()) and re.fullmatch(r"\s*\d+\s+\d[\d\s]*", line.text):
        raise refusal(f"the pzprv3 puzzle has more than the {counted(rows, 'row')} that it states", line.place)
    while (line := lines.peek()) and (_MARKS.fullmatch(line.text) or _TRIAL.fullmatch(line.text)):
        if _TRIAL.fullmatch(next(lines).text):  # the board as it was before a guess, numbers and all
            for r in range(1, rows + 1):
                _row(take(f"row {r} of its TrialData"), r, cols)
    return ReadGrid(grid, first.place, setter=_author(lines))


def _side(line: SourceLine, noun: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", line.text):
        raise refusal(f"the number of {noun} belongs here, not {quoted(line.text)}", line.place)
    check_side(int(line.text), noun, line.place)
    return int(line.text)


def _row(line: SourceLine, r: int, cols: int) -> tuple[int, ...]:
    if len(cells := line.text.split()) != cols:
        message = f"row {r} has {counted(len(cells), 'number')}, and the puzzle states {counted(cols, 'column')}"
        raise refusal(message, line.place, "pzprv3 gives the number of rows first, then of columns")
    return tuple(cell_number(cell, f"row {r}, column {c}", line.place) for c, cell in enumerate(cells, 1))


def _author(lines: Lines) -> str | None:
    """Takes the notes and the editing history that may end the puzzle."""
    author = None
    while (line := lines.peek()) and (extras := _EXTRAS.match(line.text)):
        notes = load_json(take_bracketed(next(lines)._replace(text=line.text[extras.end() :]), lines))
        if isinstance(metadata := notes.get("metadata"), dict):
            author = first_text(metadata, "author")
    return author
