"""What may pass as a label. Text that looks like part of a grid is refused, since a label is never read."""

import re
from collections.abc import Sequence
from math import isqrt

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import FILL_IT, FORMS
from hitoribook.generator.formats.rows import InputLine, is_comment
from hitoribook.generator.messages import quoted

MARK_A_TITLE = "start the line with # if it is a title"
_GRID_ON_A_LINE = re.compile(
    r"""(?:\b\d\d?[\s,;|"']{1,4}){11}\d  # a dozen small numbers
    | (?:\b[1-9]{4,62}\W{1,4}){3}[1-9]{4}  # four rows run together
    | [\[({]\d+(?:[, ]+\d+){2,}[\])}][, ]*[\[({]  # a bracketed row, and the start of the next
    | \w\(\d+,\ ?\d+,\ ?\d+\)\.  # a cell as a fact of a logic program
    """,
    re.VERBOSE,
)


def label_text(entry: InputLine) -> str:
    return " ".join(entry.line.text.strip().strip(',;"\t ').lstrip("#/").replace("\t", ", ").split())


def check_is_no_grid(label: InputLine) -> None:
    text = label.line.text.strip()
    if not is_comment(text) and (_GRID_ON_A_LINE.search(text) or any(map(_fills_a_square, re.findall(r"\d+", text)))):
        message = f"{quoted(text)} looks like cells of a grid, in a form that hitoribook does not read"
        raise refusal(message, label.line.place, f"{FORMS}; {MARK_A_TITLE}")


def check_is_no_row(label: InputLine, rows: Sequence[InputLine], neighbour: InputLine) -> None:
    """For a label that touches a grid, at the row `neighbour`."""
    if _is_spoilt_row(label, neighbour):
        cause = "could be a label or a row with a faulty cell"
    elif not is_comment(label.line.text) and _holds_a_row(label_text(label), rows, neighbour):
        cause = "could be a label or a row with other text on its line"
    else:
        return
    hint = f"{FILL_IT}; give each row a line of its own, and put an empty line between a label and the grid"
    raise refusal(f"{quoted(label.line.text.strip())} {cause}", label.line.place, hint)


def _fills_a_square(digits: str) -> bool:
    side = isqrt(len(digits))
    return side * side == len(digits) >= 16 and "0" not in digits and int(max(digits)) <= side


def _is_spoilt_row(label: InputLine, row: InputLine) -> bool:
    """As wide as the row, and mostly numbers or blanks."""
    cells = label.filled if row.kind == "row" else tuple("".join(label.filled))
    like_cells = sum(cell.isdigit() or cell in ".?_" for cell in cells)
    needed = len(cells) - 1 if is_comment(label.line.text) else len(cells) // 2 + 1
    return like_cells >= needed and len(cells) == len(row.filled) > 2


def _holds_a_row(text: str, rows: Sequence[InputLine], neighbour: InputLine) -> bool:
    width = len(neighbour.filled)
    if len(rows) == 1 or (width < 3 and "=" not in text):
        return False  # as likely a size or a puzzle's number
    if len(rows) == width and not re.search(r"""[="'\[({]""", text):
        return False  # "Puzzle 1234" over a whole 4x4
    symbols = {cell for row in rows for cell in row.filled} | set(map(str, range(1, max(width, len(rows)) + 1)))
    if neighbour.kind == "run":
        return any(len(word) == width and symbols.issuperset(word) for word in re.findall(r"\w+", text))
    needed = width - 1 if width > 4 else width
    for piece in re.split(r"[\])}]", text):  # no row goes on past a closing bracket
        fits = [word in symbols for word in re.findall(r"\w+(?:\.\d+)?", piece)]
        if any(sum(fits[start : start + width]) >= needed > 1 for start in range(len(fits))):
            return True
    return False
