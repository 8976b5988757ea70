"""Over a large batch, the shading is as in published puzzles, and no number is favoured."""

import sys
from collections.abc import Iterator
from itertools import product

import numpy as np
from measuring import finish, judged

from hitoribook.generator import generate
from hitoribook.generator.levels import DIFFICULTIES

COUNT, SIDES = 5000, (8, 12, 20)
EXPERT_COUNT = 1000  # they take a hundred times as long
LEAST_SHADED, MOST_SHADED, MOST_BIAS = 0.26, 0.32, 0.05


def results() -> Iterator[bool]:
    for side, level in product(SIDES, DIFFICULTIES):
        puzzles = list(generate(side, side, level, count=EXPERT_COUNT if level == "expert" else COUNT))
        shaded = np.mean([puzzle.solution for puzzle in puzzles], axis=0)
        uses = np.bincount(np.ravel([puzzle.grid for puzzle in puzzles]))[1:]
        bias = np.abs(uses / uses.mean() - 1).max()
        yield judged(
            f"{side}x{side} {level}: {shaded.mean():.1%} shaded, each cell in {shaded.min():.0%} to {shaded.max():.0%} "
            f"of answers, numbers within {bias:.1%} of even",
            f"{LEAST_SHADED:.0%} to {MOST_SHADED:.0%}, above 0%, {MOST_BIAS:.0%}",
            bool(LEAST_SHADED <= shaded.mean() <= MOST_SHADED and shaded.min() > 0 and bias <= MOST_BIAS),
        )


if __name__ == "__main__":
    sys.exit(finish(list(results())))
