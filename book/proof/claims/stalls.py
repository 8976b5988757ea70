"""Claims about a stall and the way past it, in a lesson, against the solve of the grid."""

from collections.abc import Iterator
from itertools import islice

from hitoribook.book.proof.claims.diagrams import (
    board_before,
    chain_of,
    contradictions,
    is_case,
    is_stalled,
    walled_off,
)
from hitoribook.book.proof.claims.spot import Filling, Spot, line_through, meaning, meaning_of_grid, number_at
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.generator.model import TRIAL_LENGTH, Breakthrough, Grid
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS, telltale_twins
from hitoribook.generator.solver.stall import Stall


@meaning_of_grid
def supposition(grid: PrintedGrid) -> Iterator[Filling]:
    """What is supposed, the rule that it breaks, and what that proves."""
    for kind, cells in contradictions(grid):
        supposed, proved = ("shaded", "light") if grid.supposed[0].shaded else ("light", "shaded")
        yield {
            "step": 1,
            "cell": next(chain_of(grid)).cells,
            "supposed": supposed,
            "proved": proved,
            "breaks": kind,
            "cause": cells,
            "area": cells,
            "number": number_at(grid.numbers, cells[0]),
            "line": line_through(cells[0], cells[-1]),
        }


@meaning_of_grid
def link(grid: PrintedGrid) -> Iterator[Filling]:
    """The supposed marks that bear one number."""
    for one in chain_of(grid):
        yield one._asdict() | {"light": one.cells, "shaded": one.cells}


@meaning_of_grid
def breakthrough(grid: PrintedGrid) -> Iterator[Filling]:
    if patterns := _patterns_shown(grid):
        yield from (_way_past(grid.numbers, found) for found in patterns)
    elif any(contradictions(grid)) and is_stalled(board_before(grid)):
        name = "trial" if len(grid.supposed) <= TRIAL_LENGTH else "long-trial"
        cell, shaded, _ = grid.supposed[0]
        yield {"technique": name, "cell": cell, "proved": "light" if shaded else "shaded"}


@meaning_of_grid
def case(grid: PrintedGrid) -> Iterator[Filling]:
    """Each of the two ways in which an either-way or a block can go."""
    for found in (one for one in _patterns_shown(grid) if one.by in ("either-way", "block")):
        cells, near = telltale_twins(found), Board(grid.numbers).neighbours[found.cell]
        for shaded in (cells[:1], cells[1:]) if found.by == "either-way" else (cells[::3], cells[1:3]):
            area = walled_off(grid, {found.cell, *shaded}) if set(near).isdisjoint(shaded) else ()
            yield {"shaded": shaded, "light": found.cell, "area": area, "adjacent": not area}


def _patterns_shown(grid: PrintedGrid) -> list[Breakthrough]:
    """The instances of the simplest pattern that settles the diagram's cell: framed, reached by a case, or supposed."""
    if is_case(grid):
        settled = [(mark.cell, False) for mark in grid.supposed if not mark.shaded]
    else:
        settled = [(mark.cell, not mark.shaded) for mark in grid.supposed[:1]]
        settled += [(cell, cell in grid.shaded) for cell in grid.picked]
    if is_stalled(board := board_before(grid)):
        for kind in (kind for kind in BREAKTHROUGHS.values() if kind.weight):
            if found := [one for one in kind.find(Stall(board)) if [(one.cell, one.shaded)] == settled]:
                return found
    return []


@meaning
def caption_drill(spot: Spot) -> Iterator[Filling]:
    """A grid that stalls just once. If it is blank, a later page shows it solved. If not, it picks out the way past."""
    for diagram in spot.diagrams:
        grid, stalls = diagram.grid, spot.solver.verdict(diagram.grid.numbers).stalls
        later = (one for one in spot.printed.diagrams if one.page > diagram.page and one.grid.numbers == grid.numbers)
        is_answered = any(one.label and one.label.state == "solved" for one in later)
        for found in stalls if len(stalls) == 1 else ():
            is_picked_out = grid.picked == (found.cell,) and set(telltale_twins(found)) <= set(grid.ringed)
            if is_picked_out if grid.shaded else is_answered:
                yield _way_past(grid.numbers, found)


@meaning_of_grid
def caption_supposes(grid: PrintedGrid) -> Iterator[Filling]:
    for first in islice(chain_of(grid), 1):
        is_shaded = any(mark.shaded and mark.cell in first.cells for mark in grid.supposed)
        yield {"cells": first.cells, "supposed": "shaded" if is_shaded else "light"}


@meaning
def featuring(spot: Spot) -> Iterator[Filling]:
    """A pattern that each puzzle of the chapter needs."""
    needs = [{found.by for found in spot.solver.verdict(one.grid.numbers).stalls} for one in spot.chapter.puzzles]
    return ({"pattern": name} for name in needs[0].intersection(*needs))


def _way_past(grid: Grid, found: Breakthrough) -> Filling:
    twins, proved = telltale_twins(found), "shaded" if found.shaded else "light"
    number = number_at(grid, (*twins, found.cell)[0])
    return {"technique": found.by, "cell": found.cell, "proved": proved, "twins": twins, "number": number}
