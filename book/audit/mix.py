"""The mix of a set of puzzles: what their numbers show, the patterns that they need, and how many can be guessed."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from hitoribook.generator.model import Cell
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.motifs import JUDGES, blocks, motif_of, triples
from hitoribook.generator.solver.solving import Solve, up_to_first_stall
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.techniques import PATTERNS, assumption, play_pass

Tally = Counter[tuple[str, str]]  # by section of the report and name; those of several grids add up

_SECTIONS = {"motifs": tuple(JUDGES), "patterns": (*PATTERNS, *BREAKTHROUGHS)}
Hunch = Callable[[Stall, Cell], float]  # a live cell's score. The guess takes the first with the highest


def tally_of(solve: Solve) -> Tally:
    grid = solve.board.grid
    used = {move.technique for move in solve.patterns} | {found.by for found in solve.breakthroughs}
    tally: Tally = Counter(("patterns", name) for name in used)
    tally["motifs", motif_of(grid) or "none"] = 1
    tally["in all", "cells"] = len(grid) * len(grid[0])
    tally["in all", "triples"], tally["in all", "blocks"] = len(triples(grid)), len(blocks(grid))
    if solve.finished and solve.breakthroughs:
        tally["in all", "stalled"] = 1
        tally.update(("guessed", name) for name, guess in GUESSES.items() if guess_finishes(solve, *guess))
    return tally


def mix_of(tally: Tally) -> dict[str, Any]:
    """Shapes in 100 cells, puzzles with each motif and pattern, and how many in 100 that stall a guess finishes."""
    cells = max(1, tally["in all", "cells"])
    shapes = {name: round(100 * tally["in all", name] / cells, 2) for name in ("triples", "blocks")}
    puzzles = {section: {name: tally[section, name] for name in names} for section, names in _SECTIONS.items()}
    stalled = max(1, tally["in all", "stalled"])
    guessed = {name: round(100 * tally["guessed", name] / stalled, 1) for name in GUESSES}
    return {"in_100_cells": shapes, **puzzles, "guessed_in_100": guessed}


def many_twins(stall: Stall, cell: Cell) -> float:
    """And few live neighbours, which shading it would light."""
    return 2 * len(stall.twins(cell)) - len(stall.neighbours(cell))


def more_twins(stall: Stall, cell: Cell) -> float:
    """Than its twins have."""
    twins = stall.twins(cell)
    return (len(twins) ** 2 - sum(len(stall.twins(twin)) for twin in twins)) / len(twins)


# By name: the hunch, and whether its cell is shaded or dotted.
GUESSES: dict[str, tuple[Hunch, bool]] = {
    "shade-many-twins": (many_twins, True),
    "dot-many-twins": (many_twins, False),
    "shade-more-twins": (more_twins, True),
    "dot-more-twins": (more_twins, False),
}


def guess_finishes(solve: Solve, hunch: Hunch, shades: bool) -> bool:
    """For a solve that stalls and finishes."""
    board = up_to_first_stall(solve.board.grid).board
    while board.open:
        stall = Stall(board)
        cell = max(stall.live, key=lambda cell: hunch(stall, cell))
        if (cell in solve.board.shaded) != shades:
            return False
        board.play(assumption(cell, shades))
        while play_pass(board):
            pass
    return True
