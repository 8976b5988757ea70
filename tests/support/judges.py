"""Two counts of a grid's solutions that owe nothing to the counting solver."""

from itertools import combinations, product

from pysat.solvers import Minisat22

from hitoribook.generator.solver.rules import check_rules, pieces


def shadings(rows, cols):
    return product(product((0, 1), repeat=cols), repeat=rows)


def solutions_by_sweep(grid):
    return {shading for shading in shadings(len(grid), len(grid[0])) if not check_rules(grid, shading)}


def solutions_by_sat(grid, limit):
    """Twins and neighbours are clauses from the start. A wall is forbidden once a model has split the grid with it."""
    cols = len(grid[0])
    shaded = {cell: number for number, cell in enumerate(product(range(len(grid)), range(cols)), 1)}
    found = set()
    with Minisat22() as solver:
        for a, b in combinations(shaded, 2):
            if _touch(a, b):
                solver.add_clause([-shaded[a], -shaded[b]])
            if (a[0] == b[0] or a[1] == b[1]) and grid[a[0]][a[1]] == grid[b[0]][b[1]]:
                solver.add_clause([shaded[a], shaded[b]])
        while len(found) < limit and solver.solve():
            model = set(solver.get_model())
            dark = {cell for cell, variable in shaded.items() if variable in model}
            areas = pieces(shaded.keys() - dark)
            if len(areas) > 1:
                solver.add_clause([-shaded[cell] for cell in dark if any(_touch(cell, other) for other in areas[0])])
            else:
                found.add(tuple(tuple(int((r, c) in dark) for c in range(cols)) for r in range(len(grid))))
                solver.add_clause([-variable if cell in dark else variable for cell, variable in shaded.items()])
    return found


def _touch(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
