"""The vocabulary of Hitori, free of numba. Cells count from 0 in code and from 1 wherever a user sees them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from hitoribook.generator.levels import Difficulty, Level

Cell = tuple[int, int]
Grid = tuple[tuple[int, ...], ...]
Shading = tuple[tuple[int, ...], ...]  # the grid's shape; 1 is shaded
Bounds = tuple[int, int]  # both ends included
TechniqueName = Literal["triple", "sandwich", "pair", "twins", "neighbours", "connection", "trial"]
BreakthroughName = Literal["either-way", "crowded-twins", "block", "double-pair", "offset-pair", "trial", "long-trial"]
Drill = Literal["either-way", "crowded-twins", "block", "double-pair", "offset-pair"]  # the named patterns among those
Motif = Literal["triples", "blocks", "symmetric", "counting", "mixed"]

MIN_SIDE, MAX_GENERATED_SIDE, MAX_SIDE = 4, 30, 62
MAX_SYMBOLS = 99  # when generating: two digits fit in a cell
TRIAL_LENGTH, LONG_TRIAL_LENGTH = 8, 16  # the most marks
SEARCH_BUDGET = 100_000_000  # cells marked, on trial or for good: a few seconds, and the same on every machine
DRILL_STARS: dict[Drill, int] = {"either-way": 3, "crowded-twins": 3, "block": 3, "double-pair": 4, "offset-pair": 4}
MOTIFS: tuple[Motif, ...] = get_args(Motif)
MIXED_TURNS: tuple[Motif | None, ...] = ("triples", None, "blocks", None, "symmetric", None, "counting", None)
CELLS_A_SHAPE = 25  # the motifs `triples` and `blocks` have one for each so many cells
SYMMETRIC_ONE_IN = 8  # in the motif `symmetric`, one cell in so many has a twin beside it


@dataclass(frozen=True)
class Request:
    """What to generate. `passes`, `trials`, `stars` and `featuring` narrow the difficulty further."""

    rows: int
    cols: int
    symbols: int
    difficulty: Difficulty
    passes: Bounds | None = None
    trials: Bounds | None = None
    stars: int | None = None  # None also where they are the difficulty's usual ones, so that equal wishes are equal
    motif: Motif | None = None
    featuring: Drill | None = None

    @property
    def motif_turns(self) -> tuple[Motif | None, ...]:
        """The motifs that its puzzles take in turn. None is a plain puzzle."""
        return MIXED_TURNS if self.motif == "mixed" else (self.motif,)

    def motif_at(self, slot: int) -> Motif | None:
        return self.motif_turns[slot % len(self.motif_turns)]


@dataclass(frozen=True)
class Puzzle:
    """A grid with exactly one solution, and its grade. `trials` counts its breakthroughs.

    `stars`, `stalls` and `effort` are None where the plain checker has not solved it, as in bulk generation.
    """

    grid: Grid
    solution: Shading
    level: Level
    passes: int
    trials: int
    stars: int | None = field(default=None, compare=False)
    stalls: "tuple[Breakthrough, ...] | None" = field(default=None, compare=False)
    effort: int | None = field(default=None, compare=False)

    @property
    def difficulty(self) -> Difficulty:
        return "expert" if self.level == "beyond" else self.level


@dataclass(frozen=True)
class Grade:
    """The verdict on any grid. `solutions` is 0, 1, 2 for two or more, or None if the search budget ran out."""

    grid: Grid
    solutions: int | None
    solution: Shading | None = None
    level: Level | None = None
    passes: int | None = None
    trials: int | None = None
    examples: tuple[Shading, ...] = ()  # two different solutions, when there are several
    difficulty: Difficulty | None = None  # like `stars`, also None if the solve does not finish
    stars: int | None = None
    stalls: "tuple[Breakthrough, ...] | None" = None
    effort: int | None = None


@dataclass(frozen=True)
class Count:
    """`found` is the number of solutions only if `outcome` is "exact". Otherwise there may be more."""

    outcome: Literal["exact", "at-least-limit", "out-of-budget"]
    found: int
    examples: tuple[Shading, ...] = ()  # the first two

    @property
    def unique(self) -> bool:
        return self.outcome == "exact" and self.found == 1


class Contradiction(NamedTuple):
    """`cells` are the two light twins, the two shaded neighbours, or the smallest piece that is cut off."""

    kind: Literal["twins", "touching", "split"]
    cells: tuple[Cell, ...]


class Trial(NamedTuple):
    """Supposing `cell` shaded (or light) forces `chain`, a mark a move, which ends in `contradiction`."""

    cell: Cell
    supposed_shaded: bool
    chain: "tuple[Move, ...]"
    contradiction: Contradiction

    @property
    def length(self) -> int:
        """Its marks, the supposed one included."""
        return 1 + len(self.chain)


class Move(NamedTuple):
    """One deduction and the cells it newly marks.

    `because` holds a pattern's cells, the light twin, or the shaded neighbour. A connection follows from the whole
    shading, and a trial carries its `trial`.
    """

    technique: TechniqueName
    light: tuple[Cell, ...] = ()
    shaded: tuple[Cell, ...] = ()
    because: tuple[Cell, ...] = ()
    trial: Trial | None = None


class TwinsReason(NamedTuple):
    """For either-way: the two twins, of which the cell is a rival."""

    twins: tuple[Cell, Cell]


class CrowdReason(NamedTuple):
    """For crowded-twins: all of the cell's twins, and the fewest of them that do not fit."""

    twins: tuple[Cell, ...]
    crowd: tuple[Cell, ...]


class BlockReason(NamedTuple):
    """For block: its cells in reading order."""

    cells: tuple[Cell, Cell, Cell, Cell]


class LinksReason(NamedTuple):
    """The links x-a-p and x-b-q from the proven cell x, as (a, p) and (b, q). a and b may be one cell.

    For double-pair, a and b are twins of x, p and q their rivals, and p and q are twins.
    For offset-pair, a and b are rivals of x, p and q their twins, and p and q are rivals.
    """

    first: tuple[Cell, Cell]
    second: tuple[Cell, Cell]


class Breakthrough(NamedTuple):
    """The one cell that is marked at a stall. `shaded` is its proven colour."""

    by: BreakthroughName
    cell: Cell
    shaded: bool
    reason: TwinsReason | CrowdReason | BlockReason | LinksReason | Trial

    @property
    def length(self) -> int | None:
        """Of a trial. A pattern has none."""
        return self.reason.length if isinstance(self.reason, Trial) else None


class Position(NamedTuple):
    """A grid part of the way through a solve."""

    grid: Grid
    shaded: frozenset[Cell] = frozenset()
    light: frozenset[Cell] = frozenset()


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def shaded_cells(shading: Shading) -> frozenset[Cell]:
    return frozenset((r, c) for r, row in enumerate(shading) for c, shaded in enumerate(row) if shaded)
