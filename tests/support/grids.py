"""Seeded grids of every kind: with no solution, one, or many."""

from hitoribook.generator import generate
from hitoribook.generator.model import shaded_cells


def latin_square(side):
    return tuple(tuple((r + c) % side + 1 for c in range(side)) for r in range(side))


def random_grid(chance, rows, cols, symbols):
    return tuple(tuple(chance.randint(1, symbols) for _ in range(cols)) for _ in range(rows))


def spoilt_puzzles(chance, rows, cols, count, difficulty="hard"):
    """Puzzles with a few cells renumbered. Random grids of these sizes almost never have a solution."""
    for puzzle in generate(rows, cols, difficulty, count=count, seed=chance.randrange(1000), jobs=1):
        grid = [list(row) for row in puzzle.grid]
        shaded = sorted(shaded_cells(puzzle.solution))
        for _ in range(chance.randint(1, 4)):
            r, c = chance.choice(shaded) if chance.random() < 0.85 else (chance.randrange(rows), chance.randrange(cols))
            grid[r][c] = chance.randint(1, max(rows, cols))
        yield tuple(map(tuple, grid))
