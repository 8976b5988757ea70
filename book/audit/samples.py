"""The grids to audit: newly generated, a built book's, or those in the user's files."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from hitoribook.generator import generate
from hitoribook.generator.errors import refusal
from hitoribook.generator.formats import read_puzzles
from hitoribook.generator.levels import LEVELS, Level
from hitoribook.generator.messages import file_meant, printable, shortened
from hitoribook.generator.model import MAX_GENERATED_SIDE, MIN_SIDE, Grid, Puzzle, Shading

_SQUARES = [(side, side) for side in range(MIN_SIDE, MAX_GENERATED_SIDE + 1)]
SHAPES = (*_SQUARES, (5, 8), (8, 10), (12, 9), (10, 20), (30, 4))
_KINDS = [(level, shape) for level, shape in product(LEVELS, SHAPES) if min(shape) >= LEVELS[level].least_side]


class Sample(NamedTuple):
    group: str  # a level, a chapter or a file
    place: str
    grid: Grid
    claim: Puzzle | None = None  # what its maker says of it


class _Printed(BaseModel):
    number: int
    chapter: str
    grid: Grid
    solution: Shading
    level: Level
    passes: int
    trials: int
    stars: int | None = None  # the first release wrote none


class _Manifest(BaseModel):
    puzzles: list[_Printed]


def generated(count: int, seed: int, jobs: int | None) -> Iterator[Sample]:
    for (level, (rows, cols)), share in zip(_KINDS, _shares(count), strict=True):
        for number, puzzle in enumerate(generate(rows, cols, level, count=share, seed=seed, jobs=jobs), 1):
            yield Sample(level, f"{level} {rows}x{cols}, seed {seed}, puzzle {number}", puzzle.grid, puzzle)


def _shares(count: int) -> list[int]:
    """Each level and shape gets about the same number of cells, and so of time."""
    ends = list(accumulate(10**6 // (rows * cols) for _, (rows, cols) in _KINDS))
    cuts = [count * end // ends[-1] for end in (0, *ends)]
    return [end - start for start, end in pairwise(cuts)]


def in_book(manifest: Path) -> list[Sample]:
    name = printable(str(manifest))
    hint = "give the folder that `hitoribook build` wrote, such as output/book"
    try:
        printed = _Manifest.model_validate_json(manifest.read_bytes()).puzzles
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", name, file_meant(manifest) or hint) from error
    except ValidationError as error:
        raise refusal("is not the manifest of a book", name, hint) from error
    if not printed:
        raise refusal("holds no puzzle", name, hint)
    return [
        Sample(
            shortened(entry.chapter),
            f"{name}: puzzle {entry.number}",
            entry.grid,
            Puzzle(entry.grid, entry.solution, entry.level, entry.passes, entry.trials, entry.stars),
        )
        for entry in printed
    ]


def in_files(files: Sequence[str]) -> list[Sample]:
    return [
        Sample(shortened(file, 200), f"{read.place} ({shortened(read.label)})" if read.label else read.place, read.grid)
        for file in files
        for read in read_puzzles(file)
    ]
