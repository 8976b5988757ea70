"""The plainest double pair: the same two neighbours twice in a row, which needs no marks to be seen."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from hitoribook.book.lessons.deductions import Deduction, Step, cropped
from hitoribook.generator.model import Grid
from hitoribook.generator.sketch import Sketch


def plain_double_pairs(grid: Grid) -> Iterator[Step]:
    """Only in rows, which make a flatter picture, and not where a pair or a sandwich would catch the eye first."""
    for r, row in enumerate(grid):
        if len(set(pairwise(row))) == len(row) - 1:
            continue
        for one, other in combinations(range(len(row) - 1), 2):
            numbers, twice = row[one : one + 2], (one, one + 1, other, other + 1)
            if numbers != row[other : other + 2]:
                continue
            alike = [c for c, number in enumerate(row) if number in numbers]
            shaded = tuple((r, c) for c in alike if c not in twice)
            if shaded and not any(row[c] in row[c + 1 : c + 3] for c in alike):
                found = Deduction("double-pair", (), shaded, tuple((r, c) for c in twice), numbers)
                sketch = Sketch(grid, frozenset(shaded), ringed=frozenset(found.cause), framed=frozenset(shaded))
                left = len(grid) * len(row) - len(shaded)
                yield Step(found.technique, (found,), cropped(sketch, found.cells), left)
