"""Puzzles as text: the JSON record, and grids in the forms that other programs open."""

from typing import Any, Literal

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.blocks import check_one_reading
from hitoribook.generator.formats.grids import DIGITS
from hitoribook.generator.model import (
    BlockReason,
    Breakthrough,
    Cell,
    CrowdReason,
    Grade,
    Grid,
    LinksReason,
    Move,
    Puzzle,
    Trial,
    TwinsReason,
)
from hitoribook.generator.solver.techniques import TECHNIQUES

Form = Literal["text", "singles", "puzzlink"]
_PUZZLINK_LARGEST = 36 * 36 - 1


def record(puzzle: Puzzle | Grade) -> dict[str, Any]:
    """The puzzle record, ready for `json.dumps`."""
    entry: dict[str, Any] = {
        "grid": list(map(list, puzzle.grid)),
        "solutions": puzzle.solutions if isinstance(puzzle, Grade) else 1,
        "solution": list(map(list, puzzle.solution)) if puzzle.solution else None,
        "level": puzzle.level,
        "passes": puzzle.passes,
        "trials": puzzle.trials,
    }
    if isinstance(puzzle, Grade) or puzzle.stalls is not None:
        stalls = None if puzzle.stalls is None else list(map(stall_record, puzzle.stalls))
        entry |= {"difficulty": puzzle.difficulty, "stars": puzzle.stars, "stalls": stalls, "effort": puzzle.effort}
    if isinstance(puzzle, Grade) and puzzle.solutions == 2:
        entry["examples"] = [list(map(list, shading)) for shading in puzzle.examples]
    return entry


def move_record(move: Move) -> dict[str, Any]:
    """A move and its reason, with cells as [row, column] from 1."""
    entry = {"technique": TECHNIQUES[move.technique], "light": _cells(move.light), "shaded": _cells(move.shaded)}
    if not (trial := move.trial):
        return entry | {"because": _cells(move.because)}
    return entry | {"because": [], "trial": _trial_record(trial)}


def stall_record(found: Breakthrough) -> dict[str, Any]:
    """A breakthrough and its reason, with cells as [row, column] from 1."""
    entry: dict[str, Any] = {
        "by": found.by,
        "cell": _cells((found.cell,))[0],
        "colour": "shaded" if found.shaded else "light",
    }
    match found.reason:
        case TwinsReason(twins):
            return entry | {"twins": _cells(twins)}
        case CrowdReason(twins, crowd):
            return entry | {"twins": _cells(twins), "crowd": _cells(crowd)}
        case BlockReason(cells):
            return entry | {"block": _cells(cells), "diagonal": None}
        case LinksReason(first, second):
            return entry | {"links": [_cells(first), _cells(second)]}
        case Trial() as trial:
            return entry | {"length": found.length, "trial": _trial_record(trial)}


def _trial_record(trial: Trial) -> dict[str, Any]:
    return {
        "cell": _cells((trial.cell,))[0],
        "supposed": "shaded" if trial.supposed_shaded else "light",
        "chain": list(map(move_record, trial.chain)),
        "contradiction": {"kind": trial.contradiction.kind, "cells": _cells(trial.contradiction.cells)},
    }


def _cells(cells: tuple[Cell, ...]) -> list[list[int]]:
    return [[r + 1, c + 1] for r, c in cells]


def write_grid(grid: Grid, form: Form, *, sized: bool = False) -> str:
    """The grid without a final line end. An empty line must part one text grid from the next.

    Text has a size line if `sized`, and wherever the rows alone could be read in two ways.
    """
    rows, cols, numbers = len(grid), len(grid[0]), [number for row in grid for number in row]
    check_writable(rows, cols, max(numbers), form)
    if form == "text":
        width = len(str(max(numbers)))
        size_line = f"{rows}x{cols}\n" if sized or _has_two_readings(grid) else ""
        return size_line + "\n".join(" ".join(f"{number:{width}}" for number in row) for row in grid)
    if form == "singles":
        return f"{cols}x{rows}:" + "".join(DIGITS[number] for number in numbers)
    body = "".join(DIGITS[n] if n < 36 else f"-{DIGITS[n // 36]}{DIGITS[n % 36]}" for n in numbers)
    return f"https://puzz.link/p?hitori/{cols}/{rows}/{body}"


def check_writable(rows: int, cols: int, largest: int, form: Form) -> None:
    """Raise HitoriError if the program that the form is for would not open such a grid."""
    if form == "singles":
        most = min(max(rows, cols), len(DIGITS) - 1)
        if min(rows, cols) < 2:
            raise refusal("Singles opens no grid with a side of 1", hint="choose another format")
        if largest > most:
            message = f"Singles opens no {rows}x{cols} grid with numbers above {most}, and these run to {largest}"
            raise refusal(message, hint="use fewer symbols, or choose another format")
    if form == "puzzlink" and largest > _PUZZLINK_LARGEST:
        message = f"puzz.link holds no number above {_PUZZLINK_LARGEST}, and these run to {largest}"
        raise refusal(message, hint="choose another format")


def _has_two_readings(grid: Grid) -> bool:
    try:
        check_one_reading(grid, "")
    except HitoriError:
        return True
    return False
