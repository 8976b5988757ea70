"""Claims about a stall and the way past it, in a lesson, against the solve of the grid."""

from collections.abc import Iterator
from itertools import combinations

from hitoribook.book.proof.claims.diagrams import board_of, chain_of, contradictions, shown_hurdles, walled_off
from hitoribook.book.proof.claims.spot import Filling, Spot, line_through, meaning, number_at
from hitoribook.generator.model import Breakthrough, Grid
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import telltale_pairs, telltale_twins
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall


@meaning
def stall(spot: Spot) -> Iterator[Filling]:
    """The puzzle of a diagram that shows one of its stalls."""
    for diagram in spot.diagrams:
        hurdles = solve_of(diagram.grid.numbers).hurdles
        cited = spot.printed.puzzle_numbered.get(diagram.number or 0)
        for hurdle in shown_hurdles(diagram.grid, hurdles):
            yield {"puzzle": diagram.number or 0, **spot.page_of(cited), "first": hurdle is hurdles[0]}


@meaning
def live(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        if grid.ringed == tuple(Stall(board_of(grid)).live):
            yield {"cells": grid.ringed}


@meaning
def rivals(spot: Spot) -> Iterator[Filling]:
    """Two or three of the cells under discussion that share no edge, and what shading them would wall off."""
    for grid in spot.grids:
        cells = sorted({*grid.picked, *grid.ringed, *(mark.cell for mark in grid.supposed)}.difference(grid.shaded))
        for size in (2, 3):
            for some in combinations([cell for cell in cells if cell in spot.named_cells], size):
                are_apart = all(abs(r - s) + abs(c - d) > 1 for (r, c), (s, d) in combinations(some, 2))
                if are_apart and (area := walled_off(grid, set(some))):
                    yield {"cause": some, "area": area}


@meaning
def supposition(spot: Spot) -> Iterator[Filling]:
    """What is supposed, the rule that it breaks, and what that proves."""
    for grid in spot.grids:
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


@meaning
def link(spot: Spot) -> Iterator[Filling]:
    """The supposed marks that bear one number."""
    for grid in spot.grids:
        for one in chain_of(grid):
            yield {
                "step": one.order,
                "technique": one.technique,
                "light": one.cells,
                "shaded": one.cells,
                "cause": one.cause,
                "area": one.area,
            }


@meaning
def breakthrough(spot: Spot) -> Iterator[Filling]:
    """The breakthrough that the solve takes at the stall that a diagram shows."""
    for grid in spot.grids:
        linked = [cell for pair in grid.links for cell in pair]
        discussed = {*grid.picked, *linked, *(mark.cell for mark in grid.supposed)}
        for hurdle in shown_hurdles(grid, solve_of(grid.numbers).hurdles):
            if hurdle.breakthrough.cell in discussed:
                yield breakthrough_filling(grid.numbers, hurdle.breakthrough)


@meaning
def double_pair(spot: Spot) -> Iterator[Filling]:
    """The plain kind: four rings in a line, on the same two neighbours twice."""
    for grid in (grid for grid in spot.grids if len(grid.ringed) == 4):
        board, (a, b, c, d) = Board(grid.numbers), grid.ringed
        are_neighbours = b in board.neighbours[a] and d in board.neighbours[c]
        line = line_through(a, b)
        if are_neighbours and c in board.twins(a) and d in board.twins(b) and line == line_through(c, d):
            others = {cell for cell in (*board.twins(a), *board.twins(b)) if line_through(a, cell) == line}
            numbers = [board.number(a), board.number(b)]
            yield {"line": line, "numbers": numbers, "shaded": sorted(others.difference(grid.ringed))}


@meaning
def drill(spot: Spot) -> Iterator[Filling]:
    """A blank grid that stalls just once, and is printed solved on a later page."""
    for diagram in spot.diagrams:
        grid, stalls = diagram.grid, spot.solver.verdict(diagram.grid.numbers).stalls
        later = (one for one in spot.printed.diagrams if one.page > diagram.page and one.grid.numbers == grid.numbers)
        is_answered = any(one.label and one.label.state == "solved" for one in later)
        if len(stalls) == 1 and is_answered and not (grid.shaded or grid.dotted or grid.supposed):
            yield {"technique": stalls[0].by}


@meaning
def caption_drill(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        if len(stalls := spot.solver.verdict(grid.numbers).stalls) == 1:
            yield {"technique": stalls[0].by}


@meaning
def caption_proves(spot: Spot) -> Iterator[Filling]:
    yield from supposition(spot)
    yield from breakthrough(spot)


def breakthrough_filling(grid: Grid, found: Breakthrough) -> Filling:
    twins = telltale_twins(found)
    proved, supposed = ("shaded", "light") if found.shaded else ("light", "shaded")
    number = number_at(grid, (*twins, found.cell)[0])
    return {
        "technique": found.by,
        "cell": found.cell,
        "proved": proved,
        "supposed": supposed,
        "twins": twins,
        "number": number,
        **dict(zip(("cause", "other"), telltale_pairs(grid, found), strict=False)),
    }
