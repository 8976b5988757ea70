"""A grid being solved with a pencil: which cells are shaded, light or still open."""

from collections.abc import Iterable
from functools import lru_cache

from hitoribook.generator.model import Cell, Grid, Move, Shading

BORDER = (-1, -1)  # the name of that wall; any other is named after one of its cells


class Board:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows, self.cols = len(grid), len(grid[0])
        self.lines, self.neighbours, self.corners, self._border_contacts = _geometry(self.rows, self.cols)
        self.numbers = [*grid, *zip(*grid, strict=True)]  # line by line, like `lines`
        self._twins = _twins(grid)
        self.open: set[Cell] = set(self.neighbours)
        self.light: set[Cell] = set()
        self.shaded: set[Cell] = set()
        # A wall is a run of shaded cells that touch at corners. The border is a wall too.
        self._wall_of: dict[Cell, Cell] = {}
        self._joined: dict[Cell, Cell] = {}
        edge = frozenset([cell for cell, contacts in self._border_contacts.items() if contacts])
        self._meeting = {BORDER: edge}  # for each wall, the cells that meet it
        self._closing = {cell for cell in edge if self._border_contacts[cell] > 1}  # those that meet one twice
        self.walled_in = False  # whether a wall has closed into a loop

    def copy(self) -> "Board":
        other = object.__new__(Board)
        other.__dict__.update(self.__dict__)
        other.open, other.light, other.shaded = set(self.open), set(self.light), set(self.shaded)
        other._wall_of, other._joined = dict(self._wall_of), dict(self._joined)
        other._meeting, other._closing = dict(self._meeting), set(self._closing)
        return other

    def number(self, cell: Cell) -> int:
        return self.grid[cell[0]][cell[1]]

    def twins(self, cell: Cell) -> list[Cell]:
        """The other cells of its row and column that hold its number."""
        return self._twins.get(cell, [])

    def still_open(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(filter(self.open.__contains__, cells))

    def play(self, move: Move) -> None:
        self.mark(move.light, move.shaded)

    def mark(self, light: Iterable[Cell] = (), shaded: Iterable[Cell] = ()) -> None:
        """Cells that are no longer open stay as they are."""
        for cell in light:
            if cell in self.open:
                self.open.remove(cell)
                self.light.add(cell)
        for cell in shaded:
            if cell in self.open:
                self.open.remove(cell)
                self.shaded.add(cell)
                self._build_wall(cell)

    def would_split(self, cell: Cell) -> bool:
        """Whether shading the cell, which has no shaded neighbour, would split the unshaded cells.

        It would exactly when it meets one wall twice, and so closes a loop.
        """
        return cell in self._closing

    def splitting(self) -> set[Cell]:
        """All the open cells that would."""
        return self._closing & self.open

    def walls(self) -> Iterable[frozenset[Cell]]:
        """Each as the cells that meet it."""
        return self._meeting.values()

    def shading(self) -> Shading:
        return tuple(tuple([int(cell in self.shaded) for cell in row]) for row in self.lines[: self.rows])

    def walls_met(self, cell: Cell) -> list[Cell]:
        """A wall's name for each place at which the cell meets one."""
        walls = [BORDER] * self._border_contacts[cell]
        for corner in self.corners[cell]:
            if corner in self._wall_of:
                wall = self._wall_of[corner]
                while wall in self._joined:
                    wall = self._joined[wall]
                walls.append(wall)
        return walls

    def _build_wall(self, cell: Cell) -> None:
        self.walled_in |= cell in self._closing
        walls, meeting = set(self.walls_met(cell)), frozenset(self.corners[cell])
        name = self._wall_of[cell] = min(walls) if walls else cell  # the border sorts first, so it keeps its name
        for wall in walls:
            others = self._meeting.pop(wall)
            self._closing |= meeting & others
            meeting = others | meeting
            if wall != name:
                self._joined[wall] = name
        self._meeting[name] = meeting


@lru_cache(maxsize=8)
def _twins(grid: Grid) -> dict[Cell, list[Cell]]:
    twins: dict[Cell, list[Cell]] = {}
    lines = _geometry(len(grid), len(grid[0]))[0]
    for line, held in zip(lines, (*grid, *zip(*grid, strict=True)), strict=True):
        holders: dict[int, list[Cell]] = {}
        for cell, number in zip(line, held, strict=True):
            if number in holders:
                for other in holders[number]:
                    twins.setdefault(other, []).append(cell)
                twins.setdefault(cell, []).extend(holders[number])
                holders[number].append(cell)
            else:
                holders[number] = [cell]
    return twins


@lru_cache(maxsize=32)
def _geometry(
    rows: int, cols: int
) -> tuple[list[list[Cell]], dict[Cell, list[Cell]], dict[Cell, list[Cell]], dict[Cell, int]]:
    def inside(*cells: Cell) -> list[Cell]:
        return [(r, c) for r, c in cells if 0 <= r < rows and 0 <= c < cols]

    across = [[(r, c) for c in range(cols)] for r in range(rows)]
    down = [[(r, c) for r in range(rows)] for c in range(cols)]
    cells = [cell for row in across for cell in row]
    neighbours = {(r, c): inside((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) for r, c in cells}
    corners = {(r, c): inside((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)) for r, c in cells}
    # In a grid one cell wide, an inner cell meets the border on two separate sides.
    strip = min(rows, cols) == 1
    contacts = {cell: 2 if strip and len(near) == 2 else int(len(near) < 4) for cell, near in neighbours.items()}
    return across + down, neighbours, corners, contacts
