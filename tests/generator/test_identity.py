import random
from itertools import permutations, product

import numpy as np

from hitoribook.generator.identity import fingerprint
from support.grids import latin_square, random_grid


def disguises(grid, numbers):
    renumbered = np.array([0, *numbers])[np.array(grid)]
    views = [np.rot90(side, turns) for side in (renumbered, renumbered.T) for turns in range(4)]
    return {tuple(map(tuple, view.tolist())) for view in views}


def test_no_disguise_changes_the_fingerprint():
    chance = random.Random(1)
    for grid in (latin_square(8), *(random_grid(chance, rows, 8, 8) for rows in (1, 4, 8, 8, 8, 11))):
        assert {fingerprint(other) for other in disguises(grid, chance.sample(range(1, 999), 8))} == {fingerprint(grid)}


def test_only_disguises_share_a_fingerprint():
    alike = {}
    for numbers in product((1, 2, 3), repeat=6):
        for grid in ((numbers[:3], numbers[3:]), (numbers[:2], numbers[2:4], numbers[4:]), (numbers,)):
            alike.setdefault(fingerprint(grid), []).append(grid)
    for first, *others in alike.values():
        assert set(others) <= set().union(*(disguises(first, numbers) for numbers in permutations((1, 2, 3))))
