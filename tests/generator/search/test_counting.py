import random
from collections import Counter
from itertools import combinations, product

import pytest

from hitoribook.generator import HitoriError, check_rules, count_solutions, grade
from support.grids import latin_square, random_grid, spoilt_puzzles
from support.judges import shadings, solutions_by_sat, solutions_by_sweep
from support.puzzles import REFERENCE


def test_every_3x3_over_three_symbols_has_as_many_solutions_as_a_sweep_of_512_shadings_finds():
    distinct = ((1, 2, 3), (4, 5, 6), (7, 8, 9))
    every_shading = list(shadings(3, 3))
    assert len(every_shading) == 512
    # Two of the rules do not depend on the numbers, so they are asked once.
    legal = [shading for shading in every_shading if not check_rules(distinct, shading)]
    grids = [
        (numbers[:3], numbers[3:6], numbers[6:])
        for numbers in product((1, 2, 3), repeat=9)
        if list(dict.fromkeys(numbers)) == sorted(set(numbers)) and set(numbers) == set(range(1, max(numbers) + 1))
    ]
    assert len(grids) == 3281
    seen = Counter()
    for grid in grids:
        solutions = [shading for shading in legal if not check_rules(grid, shading)]
        count = count_solutions(grid, limit=513)
        assert (count.outcome, count.found) == ("exact", len(solutions)), grid
        assert set(count.examples) <= set(solutions)
        seen[min(count.found, 2)] += 1
    assert min(seen[0], seen[1], seen[2]) > 100


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 2), (2, 1), (1, 3), (1, 7), (6, 1), (2, 2), (2, 4), (4, 2)])
def test_strips_and_tiny_grids_agree_with_the_sweep(rows, cols):
    chance = random.Random(rows * 10 + cols)
    for _ in range(25):
        grid = random_grid(chance, rows, cols, chance.randint(1, 2 * max(rows, cols)))
        assert count_solutions(grid, limit=1000).found == len(solutions_by_sweep(grid)), grid


@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (5, 5), (4, 9), (7, 6), (8, 8), (12, 12)])
def test_larger_grids_agree_with_a_sat_solver(rows, cols):
    chance = random.Random(rows * 100 + cols)
    side = max(rows, cols)
    grids = [random_grid(chance, rows, cols, chance.randint(side, 2 * side)) for _ in range(25)]
    seen = set()
    for grid in (*grids, *spoilt_puzzles(chance, rows, cols, 50)):
        solutions, count = solutions_by_sat(grid, 200), count_solutions(grid, limit=200)
        assert count.found == len(solutions), grid
        assert count.outcome == ("exact" if len(solutions) < 200 else "at-least-limit")
        assert len(set(count.examples)) == min(2, count.found)
        assert not any(check_rules(grid, example) for example in count.examples)
        seen.add(min(count.found, 2))
    assert seen == {0, 1, 2}


def test_a_latin_square_has_every_legal_shading_as_a_solution():
    assert count_solutions(latin_square(4), limit=10**6).found == len(solutions_by_sat(latin_square(4), 10**6)) > 500
    for side in (8, 62):
        count = count_solutions(latin_square(side))
        assert (count.outcome, count.found, count.unique) == ("at-least-limit", 2, False)


def test_a_limit_of_one_proves_nothing_about_uniqueness():
    count = count_solutions(REFERENCE["worked-example"]["grid"], limit=1)
    assert (count.outcome, count.found, count.unique) == ("at-least-limit", 1, False)


def test_no_budget_passes_a_grid_with_two_solutions_as_unique():
    grid = REFERENCE["needless-shade"]["grid"]
    counts = [count_solutions(grid, budget=budget) for budget in range(300)]
    assert not any(count.unique for count in counts)
    assert ("out-of-budget", 1) in {(count.outcome, count.found) for count in counts}
    assert counts[-1].outcome == "at-least-limit"


def test_a_grid_out_of_budget_gets_no_verdict():
    verdict = grade(REFERENCE["three-trials"]["grid"], budget=5)
    assert (verdict.solutions, verdict.solution, verdict.level) == (None, None, None)


def test_a_long_search_stops_at_its_budget_and_the_next_one_is_unharmed():
    count = count_solutions(latin_square(12), limit=10**30, budget=3_000_000)
    assert count.outcome == "out-of-budget"
    assert count.found > 1000
    assert count_solutions(REFERENCE["three-trials"]["grid"], budget=10**30).unique


def test_only_the_equality_of_numbers_matters():
    grid = REFERENCE["three-trials"]["grid"]
    huge = [[number * 10**30 for number in row] for row in grid]
    assert count_solutions(huge) == count_solutions(grid)


def test_the_two_examples_differ():
    examples = grade(REFERENCE["needless-shade"]["grid"]).examples
    assert [a != b for a, b in combinations(examples, 2)] == [True]


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        ([], "empty"),
        ([[]], "empty"),
        ([[1, 2], [1]], "row 2 has length 1"),
        ([[1, 0], [2, 1]], "row 1 holds 0"),
        ([[1.5, 2]], "whole numbers"),
        (["12", "21"], "whole numbers"),
        (None, "whole numbers"),
        ([[1] * 63], "limit is 62"),
    ],
)
def test_what_is_no_grid_is_refused(grid, reason):
    for judge in (count_solutions, grade):
        with pytest.raises(HitoriError, match=reason):
            judge(grid)


@pytest.mark.parametrize("bad", [{"limit": 0}, {"limit": 1.5}, {"budget": -1}, {"budget": None}])
def test_a_bad_limit_or_budget_is_refused(bad):
    with pytest.raises(HitoriError, match=f"{next(iter(bad))} must be a whole number"):
        count_solutions([[1]], **bad)
