"""The mix of a set of puzzles: the shapes and motifs that their numbers show, and the patterns that they need."""

from collections import Counter
from typing import Any

from hitoribook.generator.model import Grid
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.motifs import JUDGES, blocks, motif_of, triples
from hitoribook.generator.solver.reader import ReaderSolve
from hitoribook.generator.solver.techniques import PATTERNS

Tally = Counter[tuple[str, str]]  # by section of the report and name; those of several grids add up

_SECTIONS = {"motifs": tuple(JUDGES), "patterns": (*PATTERNS, *BREAKTHROUGHS)}


def tally_of(grid: Grid, solve: ReaderSolve) -> Tally:
    used = {move.technique for move in solve.opening.patterns} | {found.by for found in solve.breakthroughs}
    tally: Tally = Counter(("patterns", name) for name in used)
    tally["motifs", motif_of(grid) or "none"] = 1
    tally["in all", "cells"] = len(grid) * len(grid[0])
    tally["in all", "triples"], tally["in all", "blocks"] = len(triples(grid)), len(blocks(grid))
    return tally


def mix_of(tally: Tally) -> dict[str, Any]:
    """Shapes in 100 cells, and the number of puzzles with each motif and each pattern."""
    cells = max(1, tally["in all", "cells"])
    shapes = {name: round(100 * tally["in all", name] / cells, 2) for name in ("triples", "blocks")}
    puzzles = {section: {name: tally[section, name] for name in names} for section, names in _SECTIONS.items()}
    return {"in_100_cells": shapes, **puzzles}
