"""Puzzles as text: the JSON record, and grids in the forms that other programs open."""

from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Literal

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grade, Grid, Puzzle

Form = Literal["text", "singles", "puzzlink"]
_DIGITS = digits + ascii_lowercase + ascii_uppercase


def record(puzzle: Puzzle | Grade) -> dict[str, Any]:
    """The puzzle record, ready for `json.dumps`."""
    return {
        "grid": list(map(list, puzzle.grid)),
        "solutions": puzzle.solutions if isinstance(puzzle, Grade) else 1,
        "solution": list(map(list, puzzle.solution)) if puzzle.solution else None,
        "level": puzzle.level,
        "passes": puzzle.passes,
        "trials": puzzle.trials,
    }


def write_grid(grid: Grid, form: Form) -> str:
    """The grid without a final line end. An empty line must part one text grid from the next."""
    rows, cols, numbers = len(grid), len(grid[0]), [number for row in grid for number in row]
    if form == "text":
        width = len(str(max(numbers)))
        return "\n".join(" ".join(f"{number:{width}}" for number in row) for row in grid)
    if form == "singles":
        if max(numbers) > max(rows, cols):
            raise refusal(f"Singles refuses numbers above the longer side, here {max(rows, cols)}")
        return f"{cols}x{rows}:" + "".join(_DIGITS[number] for number in numbers)
    body = "".join(_DIGITS[n] if n < 36 else f"-{_DIGITS[n // 36]}{_DIGITS[n % 36]}" for n in numbers)
    return f"https://puzz.link/p?hitori/{cols}/{rows}/{body}"
