"""The cover's own two puzzles. They are small enough for the plain solver, so a rebuild needs no search kernels."""

import random
from collections.abc import Callable, Collection, Iterator
from hashlib import sha256
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Grid, Position
from hitoribook.generator.solver.trace import solve_by_passes
from hitoribook.layout.ornament.patterns import legal_shading

_SMALL, _LARGE = 5, 6


class CoverPuzzles(NamedTuple):
    seed: int  # for the pattern too
    solved: Position  # for the front
    to_try: Position


def cover_puzzles(book: Book, rank: int, printed: Collection[Grid] = ()) -> CoverPuzzles:
    """Neither is one of the `printed` puzzles in any disguise. `rank` is that of the book's hardest level.

    Volumes and editions may share a seed, so what tells them apart goes into the cover's.
    """
    identity = repr((book.seed, rank, book.title, book.subtitle, book.volume, book.large_print))
    seed = int.from_bytes(sha256(identity.encode()).digest()[:6])
    taken = {fingerprint(grid) for grid in printed if len(grid) == len(grid[0]) <= _LARGE}
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep

    def new_puzzle(side: int) -> Position:
        puzzle = next(one for one in _puzzles(side, draw) if fingerprint(one.grid) not in taken)
        taken.add(fingerprint(puzzle.grid))
        return puzzle

    is_gentle = rank == 1 or book.audience == "children" or book.large_print
    return CoverPuzzles(seed, new_puzzle(_SMALL if is_gentle else _LARGE), Position(new_puzzle(_SMALL).grid))


def _puzzles(side: int, draw: Callable[[], float]) -> Iterator[Position]:
    """A Latin square in which each shaded cell copies a light one. A solve that finishes proves it unique."""
    while True:
        shaded = legal_shading(side, side, int(draw() * 2**32))
        rows, cols, numbers = (sorted(range(side), key=lambda _: draw()) for _ in range(3))
        square = [[numbers[(row + col) % side] + 1 for col in cols] for row in rows]
        for r, c in sorted(shaded):
            lines = [cell for at in range(side) for cell in ((r, at), (at, c)) if cell not in shaded]
            twin_row, twin_col = lines[int(draw() * len(lines))]
            square[r][c] = square[twin_row][twin_col]
        grid = tuple(map(tuple, square))
        is_varied = all(len(set(line)) >= side - 2 for line in (*grid, *zip(*grid, strict=True)))
        if is_varied and solve_by_passes(grid, most_trials=0).finished:
            yield Position(grid, frozenset(shaded))
