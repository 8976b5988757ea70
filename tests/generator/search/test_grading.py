import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from hitoribook.generator import Grade, count_solutions, grade
from hitoribook.generator.search import grading
from hitoribook.generator.solver.solving import solve_of
from support.grids import random_grid, spoilt_puzzles
from support.puzzles import REFERENCE
from support.stalls import STALLS, published_stalls


def assert_reproduced(record):
    verdict = grade(record["grid"])
    expected = {"solutions": 1, "solution": None, "level": None, "passes": None, "trials": None} | record
    for key in ("solutions", "solution", "level", "passes", "trials"):
        assert getattr(verdict, key) == expected[key], (record["id"], key)


@pytest.mark.parametrize("name", REFERENCE)
def test_reference_values(name):
    assert_reproduced(REFERENCE[name])


def test_all_published_puzzles_are_settled_within_the_default_budget():
    records = published_stalls()
    assert len(records) == 470
    assert {record["level"] for record in records} == {"easy", "medium", "hard", "beyond"}
    for record in records:
        assert_reproduced(record)


def test_the_kernels_and_the_plain_checker_agree_on_grids_that_neither_made():
    chance = random.Random(1)
    shapes = [(1, 1), (1, 2), (1, 3), (4, 1), (2, 2), (2, 3), (5, 2), (3, 3), (3, 5), (4, 4), (5, 5)]
    grids = [random_grid(chance, *shape, chance.randint(2, 5)) for shape in shapes for _ in range(400)]
    for shape in ((5, 5), (6, 9), (8, 8), (12, 10)):
        grids += spoilt_puzzles(chance, *shape, 400)
    grids += spoilt_puzzles(chance, 8, 8, 120, "expert")
    levels = Counter()
    for grid in grids:
        verdict, solve = grade(grid), solve_of(grid)
        levels[verdict.level] += 1
        if verdict.solutions == 1:
            assert (verdict.level, verdict.stars) == (solve.level, solve.stars), grid
            assert (verdict.passes, verdict.trials) == (len(solve.passes), len(solve.breakthroughs)), grid
            assert not solve.finished or verdict.solution == solve.board.shading()
        else:
            assert not solve.finished, grid
    assert all(levels[level] >= 5 for level in ("easy", "medium", "hard", "beyond", None)), levels


@pytest.mark.parametrize("name", STALLS)
def test_the_kernels_alone_reproduce_the_grades(name):
    verdict = grading.grade(STALLS[name]["grid"])
    assert all(getattr(verdict, key) == STALLS[name][key] for key in ("level", "stars", "passes", "trials"))


def test_the_budget_covers_the_solve_in_the_kernels_and_in_the_checker():
    grid = STALLS["eleven-marks"]["grid"]
    budgets = [2**power for power in range(8, 27)]
    counted = next(budget for budget in budgets if count_solutions(grid, budget=budget).unique)
    solved = next(budget for budget in budgets if grading.grade(grid, budget).solutions)
    checked = next(budget for budget in budgets if grade(grid, budget=budget).solutions)
    assert counted < solved < checked
    assert grade(grid, budget=solved) == Grade(grid, None)
    assert grade(grid, budget=checked) == grade(grid)


def test_threads_can_grade_at_once():
    grids = list(spoilt_puzzles(random.Random(2), 20, 20, 60))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(grade, grids)) == [grade(grid) for grid in grids]
