"""Every instance of every pattern against the SAT judge, and its reason against the literal solver's flood fills."""

import random
from functools import cache
from itertools import combinations

import pytest

from hitoribook.generator import generate
from hitoribook.generator.model import DRILL_STARS, shaded_cells
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS, trial_for
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall
from support import literal
from support.grids import spoilt_puzzles
from support.judges import solutions_by_sat
from support.stalls import STALLS

MOST_SOLUTIONS = 40


@cache
def stalls():
    """With all solutions of the grid. Many have several, and a breakthrough must hold in each of them."""
    chance = random.Random(13)
    grids = [record["grid"] for record in STALLS.values()]
    for shape in ((5, 5), (6, 6), (5, 8), (8, 8)):
        grids += spoilt_puzzles(chance, *shape, 25)
    grids += [puzzle.grid for puzzle in generate(8, 8, "hard", trials=(6, 12), count=12, jobs=1)]
    grids += [puzzle.grid for puzzle in generate(8, 8, "expert", count=3, jobs=1)]
    found = []
    for grid in grids:
        solutions = [shaded_cells(shading) for shading in solutions_by_sat(grid, MOST_SOLUTIONS)]
        if 0 < len(solutions) < MOST_SOLUTIONS:
            solve = solve_of(grid)
            for marks in (*(hurdle.position for hurdle in solve.hurdles), solve.board):
                board = Board(grid)
                board.mark(marks.light, marks.shaded)
                found.append((Stall(board), solutions))
    return found


def instances(name):
    found = [(stall, solutions, one) for stall, solutions in stalls() for one in BREAKTHROUGHS[name].find(stall)]
    assert len(found) >= 10
    return found


def fits(stall, cells):
    return not literal.contradicts(stall.board.grid, dict.fromkeys([*stall.board.shaded, *cells], literal.SHADED))


def are_twins(stall, a, b):
    return b in literal.twins(stall.board.grid, a)


@pytest.mark.parametrize("name", BREAKTHROUGHS)
def test_every_instance_holds_in_every_solution(name):
    for stall, solutions, found in instances(name):
        assert {found.cell in shaded for shaded in solutions} == {found.shaded}, (stall.board.grid, found)


@pytest.mark.parametrize("name", BREAKTHROUGHS)
def test_instances_come_in_reading_order(name):
    for stall, _ in stalls():
        cells = [found.cell for found in BREAKTHROUGHS[name].find(stall)]
        assert cells == sorted(cells) and stall.live >= set(cells)


def test_live_cells_rivals_and_fit_agree_with_flood_fills():
    chance = random.Random(1)
    for stall, _ in stalls()[::6]:
        board, live = stall.board, list(stall.live)
        assert live == [cell for cell in sorted(board.open) if board.open & set(literal.twins(board.grid, cell))]
        for cell in live:
            assert list(stall.rivals(cell)) == [other for other in live if not fits(stall, [cell, other])]
            some = chance.sample(live, min(len(live), chance.randint(2, 5)))
            assert bool(stall.fit(some)) == fits(stall, some)


def test_either_way_names_twins_that_are_both_rivals_and_edge_rivals_come_first():
    last = None
    for stall, _, (_, cell, _, reason) in instances("either-way"):
        assert are_twins(stall, *reason.twins) and not any(fits(stall, [cell, twin]) for twin in reason.twins)
        splitting = len(set(reason.twins) - set(literal.neighbours(stall.board.grid, cell)))
        assert not last or last[:2] != (stall, cell) or last[2] <= splitting
        last = stall, cell, splitting


def test_crowded_twins_names_a_smallest_crowd():
    for stall, _, (_, cell, _, (twins, crowd)) in instances("crowded-twins"):
        assert set(crowd) <= set(twins) == stall.board.open & set(literal.twins(stall.board.grid, cell))
        assert not fits(stall, crowd) and all(fits(stall, fewer) for fewer in combinations(twins, len(crowd) - 1))


def test_a_block_lights_a_cell_that_fits_with_neither_diagonal():
    for stall, _, (_, cell, shaded, (cells,)) in instances("block"):
        assert not shaded and cell not in cells
        for diagonal in ((cells[0], cells[3]), (cells[1], cells[2])):
            assert fits(stall, diagonal) and not fits(stall, [cell, *diagonal])


@pytest.mark.parametrize("name", ["double-pair", "offset-pair"])
def test_links_alternate_between_twins_and_rivals(name):
    for stall, _, (_, x, _, ((a, p), (b, q))) in instances(name):
        outer, inner = [(x, a), (x, b), (p, q)], [(a, p), (b, q)]
        twins, rivals = (outer, inner) if name == "double-pair" else (inner, outer)
        assert all(are_twins(stall, *pair) for pair in twins) and not any(fits(stall, pair) for pair in rivals)


@pytest.mark.parametrize("name", DRILL_STARS)
def test_each_pattern_is_a_short_trial(name):
    for stall, _, found in instances(name):
        assert trial_for(stall, found).length <= 8
