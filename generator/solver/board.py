"""A grid being solved with a pencil: which cells are shaded, light or still open."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import NamedTuple, TypeVar

from hitoribook.generator.model import Cell, Grid, Move, Position, Shading
from hitoribook.generator.solver.walls import Bits, Walls

T = TypeVar("T")
_SMALL_GRID = 200  # cells. What is known about a larger one can take a megabyte
_SMALL_GRIDS_KEPT, _LARGE_GRIDS_KEPT = 256, 4


class Board:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows, self.cols = len(grid), len(grid[0])
        _, self.neighbours, self.bits, self.walls = _geometry(self.rows, self.cols)
        self.all_twins = _twins(grid)  # of each cell that has any
        self.open: set[Cell] = set(self.neighbours)
        self.light: set[Cell] = set()
        self.shaded: set[Cell] = set()
        self.open_bits = self.bits.every

    def copy(self) -> "Board":
        other = object.__new__(Board)
        other.__dict__.update(self.__dict__)
        other.open, other.light, other.shaded = set(self.open), set(self.light), set(self.shaded)
        return other

    def number(self, cell: Cell) -> int:
        return self.grid[cell[0]][cell[1]]

    def twins(self, cell: Cell) -> list[Cell]:
        """The other cells of its row and column that hold its number."""
        return self.all_twins.get(cell, [])

    def still_open(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(filter(self.open.__contains__, cells))

    def play(self, *moves: Move) -> None:
        for move in moves:
            self.mark(move.light, move.shaded)

    def mark(self, light: Iterable[Cell] = (), shaded: Iterable[Cell] = ()) -> None:
        """Cells that are no longer open stay as they are."""
        if light and (cells := self.open.intersection(light)):
            self.open -= cells
            self.light |= cells
            self.open_bits ^= self.bits.of(cells)
        if shaded and (cells := self.open.intersection(shaded)):
            self.open -= cells
            self.shaded |= cells
            self.open_bits ^= (bits := self.bits.of(cells))
            self.walls = self.walls.with_shaded(bits)

    def would_split(self, cell: Cell) -> bool:
        """Whether shading the cell, which has no shaded neighbour, would split the unshaded cells."""
        return bool(self.walls.closing & self.bits.of([cell]))

    def splitting(self) -> list[Cell]:
        """All the open cells that would, in reading order."""
        return self.bits.cells(self.walls.closing & self.open_bits)

    def position(self) -> Position:
        return Position(self.grid, frozenset(self.shaded), frozenset(self.light))

    def shading(self) -> Shading:
        rows = [[0] * self.cols for _ in range(self.rows)]
        for r, c in self.shaded:
            rows[r][c] = 1
        return tuple(map(tuple, rows))


class _Geometry(NamedTuple):
    lines: list[list[Cell]]  # the rows, and then the columns
    neighbours: dict[Cell, list[Cell]]
    bits: Bits
    border: Walls


@lru_cache(maxsize=32)
def _geometry(rows: int, cols: int) -> _Geometry:
    def inside(*cells: Cell) -> list[Cell]:
        return [(r, c) for r, c in cells if 0 <= r < rows and 0 <= c < cols]

    across = [[(r, c) for c in range(cols)] for r in range(rows)]
    down = [[(r, c) for r in range(rows)] for c in range(cols)]
    neighbours = {(r, c): inside((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) for row in across for r, c in row}
    bits = Bits(rows, cols)
    return _Geometry(across + down, neighbours, bits, Walls.border(rows, cols, bits))


def lines_of(grid: Grid) -> Iterable[tuple[list[Cell], tuple[int, ...]]]:
    """The cells and the numbers of each row, and then of each column."""
    return zip(_geometry(len(grid), len(grid[0])).lines, (*grid, *zip(*grid, strict=True)), strict=True)


def kept_by_grid(work: Callable[[Grid], T]) -> Callable[[Grid], T]:
    """Remembers the result for recent grids, since lessons, hints and the proof each come back to them."""
    small, large = lru_cache(_SMALL_GRIDS_KEPT)(work), lru_cache(_LARGE_GRIDS_KEPT)(work)
    return wraps(work)(lambda grid: small(grid) if len(grid) * len(grid[0]) <= _SMALL_GRID else large(grid))


@kept_by_grid
def _twins(grid: Grid) -> dict[Cell, list[Cell]]:
    twins: dict[Cell, list[Cell]] = {}
    for line, numbers in lines_of(grid):
        for place, number in enumerate(numbers):
            if (before := numbers.index(number)) < place:
                cell = line[place]
                for other in range(before, place):
                    if numbers[other] == number:
                        twins.setdefault(line[other], []).append(cell)
                        twins.setdefault(cell, []).append(line[other])
    return twins
