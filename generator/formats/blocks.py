"""The rows of one text grid, as numbers. Refuses what is ragged, blank or open to two readings."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import DIGITS, FILL_IT, cell_number, ragged, usual_width
from hitoribook.generator.formats.rows import InputLine
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Grid

_SMALL_NUMBERS = {str(number): number for number in range(1, 100)}
_LOOKALIKES = "ilox"  # slips for 1 and 0, and a cell crossed out


def read_block(rows: Sequence[InputLine]) -> Grid:
    indent = min(row.cells.index(row.filled[0]) for row in rows)  # a sheet's empty columns on the left
    table = [row.cells[indent:] for row in rows]
    width = usual_width(table)
    for row, cells in zip(rows, table, strict=True):
        _check_shape(row, cells, indent, width, rows[0])
    _check_is_no_answer(table, rows[0].line.place)
    letters = {cell for cells in table for cell in cells if len(cell) == 1 and cell.isascii() and cell.isalpha()}
    known = _SMALL_NUMBERS | _letter_values(letters, max(width, len(rows))) if letters else _SMALL_NUMBERS
    grid = tuple(
        tuple(
            known.get(cell) or cell_number(cell, _cell_name(row, column), row.line.place)
            for column, cell in enumerate(cells, indent + 1)
        )
        for row, cells in zip(rows, table, strict=True)
    )
    _check_letters(rows, grid, letters)
    return grid


def without_headings(rows: list[InputLine], above: InputLine | None) -> list[InputLine]:
    """Without a row of column names, nor the column of row numbers that pandas and R put under its empty corner."""
    for head, body in ((rows[0], rows[1:]), (above, rows)):
        if not head or len(body) < 2 or not _counts_up(head.filled):
            continue
        # A row with a blank first cell could go on 1, 2, 3 by chance, so then the labels must count up too.
        has_corner = not head.cells[0] or len(body[0].filled) == len(head.filled) + 1
        is_numbered = _counts_up([row.filled[0] for row in body])
        if has_corner and body[0].cells[0] and (is_numbered or (not head.cells[0] and head.filled[0] != "1")):
            _check_shape(body[0], body[0].cells[1:], 1, len(head.filled), body[0])
            return [row._replace(cells=("", *row.cells[1:])) for row in body]  # messages still count that column
        # No cell is 0, and a grid has letters either in many rows or in none.
        over_numbers = len(head.filled) > 2 and not any(cell.isalpha() for row in body for cell in row.cells)
        if over_numbers and not head.filled[0].startswith("1"):
            return body
    return rows


def _counts_up(names: Sequence[str]) -> bool:
    """0, 1, 2 or 1, 2, 3 or V1, V2, V3 or A, B, C."""
    bare = [name.lower().lstrip("vx") if name[1:].isdigit() else name.lower() for name in names]
    numbers = [str(number) for number in range(len(names) + 1)]
    return len(names) > 1 and bare in (numbers[:-1], numbers[1:], list(ascii_lowercase[: len(names)]))


def check_one_reading(grid: Grid, place: str) -> None:
    """For a grid with no size line, which would settle each of these doubts."""
    rows, cols = len(grid), len(grid[0])
    settle = f'if this is a grid of {rows} by {cols}, put the line "{rows}x{cols}" above it'
    if rows == 1:
        raise refusal("this row stands alone: an empty line or a label ends a grid", place, f"join it up; or, {settle}")
    if cols == 1:
        raise refusal("each row has a single number", place, settle)
    if grid[0] == (rows - 1, 2):
        raise refusal("this line could be a size line or the first row", place, settle)
    for name, (first, *rest) in (("row", grid), ("column", tuple(zip(*grid, strict=True)))):
        side = len(first)
        if len(rest) == side > 3 and first == tuple(range(1, side + 1)) and max(map(max, rest)) <= side:
            message = f"the first {name} counts from 1 to {side}, so it could be headings or part of the grid"
            raise refusal(message, place, f"delete the headings; or, {settle}")
    if rows > cols and all(min(row) > 99 and len("".join(map(str, row))) == rows for row in grid):
        raise refusal(
            "these could be large numbers or groups of single digits", place, f"part the digits; or, {settle}"
        )


def _cell_name(row: InputLine, column: int) -> str:
    return f"{row.name}, column {column}"


def _check_shape(row: InputLine, cells: tuple[str, ...], indent: int, width: int, first: InputLine) -> None:
    place = row.line.place
    if "" in cells or len(cells) < width <= len(cells) + row.trailing:
        raise refusal(f"{_cell_name(row, indent + (*cells, '').index('') + 1)} is empty", place, FILL_IT)
    if len(cells) != width:
        for cell in cells:
            if not re.fullmatch(r".|\d+([.,]\d+)?", cell):
                raise refusal(f"{row.name} holds {quoted(cell)}, which is not a number", place, FILL_IT)
        hint = "an empty line or a label sets one grid apart from the next; start a title with # if it looks like a row"
        raise ragged(row.name, len(cells), width, place, hint)
    if row.kind != first.kind:
        message = f"of lines {first.line.number} and {row.line.number}, one has separators and one has none"
        raise refusal(message, place, "write every row alike; start a title with # if it looks like a row")


def _check_is_no_answer(table: list[tuple[str, ...]], place: str) -> None:
    """Two marks alone, such as b and w or 0 and 1, make no puzzle of this size."""
    marks = sorted(set().union(*table))
    if len(marks) == 2 and min(len(table), len(table[0])) > 3 and any(mark == "0" or mark.isalpha() for mark in marks):
        message = f"this looks like an answer key, as it holds only {quoted(marks[0])} and {quoted(marks[1])}"
        raise refusal(message, place, "give the puzzle's numbers, and leave its answer out")


def _letter_values(letters: set[str], side: int) -> dict[str, int]:
    """Capitals count on from 36, as in Singles, only in a grid that is large enough to need them."""
    cased = side > 35 and any(map(str.islower, letters))
    return {letter: DIGITS.index(letter if cased else letter.lower()) for letter in letters}


def _check_letters(rows: Sequence[InputLine], grid: Grid, letters: set[str]) -> None:
    if not letters or not all(letter.lower() in _LOOKALIKES for letter in letters):
        return
    values = {int(letter, 36) for letter in letters}
    others = max(len(grid), len(grid[0]), *(number for row in grid for number in row if number not in values))
    if min(values) > others + 3:
        row, column, letter = next((r, c, cell) for r in rows for c, cell in enumerate(r.cells, 1) if cell in letters)
        message = f"{_cell_name(row, column)} holds {quoted(letter)}, which could be a slip or {int(letter, 36)}"
        raise refusal(message, row.line.place, "write the number in digits")
