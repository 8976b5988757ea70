"""Expert puzzles and puzzles by stars: the kernels' solve against the plain checker's."""

import pytest

from hitoribook.generator import HitoriError, generate, grade
from hitoribook.generator.model import Request
from hitoribook.generator.search.feasibility import checked_request
from hitoribook.generator.search.goals import requested_goal
from hitoribook.generator.search.maker import BUDGET, Maker, seeds
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import solve_of
from support.judges import solutions_by_sat
from support.puzzles import REFERENCE
from support.stalls import STALLS, TOO_HARD


def assert_sound(puzzles, difficulty, stars):
    assert puzzles
    for puzzle in puzzles:
        solve = solve_of(puzzle.grid)
        assert solve.puzzle == puzzle
        assert (puzzle.difficulty, puzzle.stars) == (solve.difficulty, solve.stars) == (difficulty, stars)
        assert (puzzle.stalls, puzzle.effort) == (solve.breakthroughs, solve.effort)


@pytest.mark.parametrize(("rows", "cols"), [(8, 8), (9, 9), (12, 12), (8, 30), (17, 10), (21, 21), (30, 30)])
def test_expert_has_five_stars_and_is_beyond_the_seven_techniques(rows, cols):
    puzzles = list(generate(rows, cols, "expert", count=2))
    assert_sound(puzzles, "expert", 5)
    assert [puzzle.level for puzzle in puzzles] == ["beyond"] * 2


def test_a_sat_solver_finds_the_same_single_solution():
    for puzzle in generate(9, 9, "expert", count=8):
        assert solutions_by_sat(puzzle.grid, 2) == {puzzle.solution}


@pytest.mark.parametrize(("stars", "difficulty"), list(enumerate(["easy", "medium", "hard", "hard", "expert"], 1)))
def test_stars_stand_in_for_the_difficulty(stars, difficulty):
    puzzles = list(generate(8, 9, stars=stars, count=4))
    assert_sound(puzzles, difficulty, stars)
    assert puzzles == list(generate(8, 9, difficulty, stars=stars, count=4, jobs=1))


@pytest.mark.parametrize("stars", [3, 4])
def test_expert_with_fewer_stars_can_be_stated_for_kept_puzzles_but_not_made(stars):
    assert checked_request(8, 8, None, "expert", None, None, stars) == Request(8, 8, 8, "expert", stars=stars)
    with pytest.raises(HitoriError, match=f"has 5 stars, not {stars}\n.*the difficulty hard with {stars} stars"):
        generate(8, 8, "expert", stars=stars)


def test_an_expert_has_three_stalls_and_is_not_one_trick():
    for puzzle in generate(8, 8, "expert", count=25):
        kinds = [found.by for found in puzzle.stalls]
        assert len(kinds) >= 3 and len(set(kinds)) >= 2
        assert sum(BREAKTHROUGHS[kind].stars >= 4 for kind in kinds) >= 2


@pytest.mark.parametrize("stars", [3, 4])
def test_the_smallest_grid_has_hard_puzzles_of_either_kind(stars):
    assert_sound(list(generate(4, 4, stars=stars, count=2)), "hard", stars)


def test_bulk_generation_does_not_call_the_checker():
    [puzzle] = generate(8, 8, "hard")
    assert (puzzle.difficulty, puzzle.stars, puzzle.stalls, puzzle.effort) == ("hard", None, None, None)


def test_the_kernels_report_the_breakthroughs_that_the_checker_finds():
    """One maker serves all sizes, large ones first, so that nothing may linger in its memory."""
    maker, seen = Maker(), set()
    for side, difficulty, count in ((14, "expert", 10), (8, "expert", 30), (6, "hard", 150)):
        goal = requested_goal(Request(side, side, side, difficulty))
        batch = maker.make(goal, seeds("test", 0, count), BUDGET)
        assert len(batch) == count
        for index, puzzle in enumerate(batch):
            solve = solve_of(puzzle.grid)
            used = {found.by for found in solve.breakthroughs}
            assert (puzzle, batch.reports["stars"][index]) == (solve.puzzle, solve.stars)
            assert batch.reports["used"][index] == sum(1 << list(BREAKTHROUGHS).index(name) for name in used)
            seen |= used
    assert seen == BREAKTHROUGHS.keys()


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"rows": 7, "difficulty": "expert"}, "expert puzzles are made at sides from 8 to 30, not 7x8"),
        ({"cols": 4, "stars": 5}, "expert puzzles are made at sides from 8 to 30, not 8x4"),
        ({"difficulty": "easy", "stars": 3}, "an easy puzzle has 1 star, not 3"),
        ({"difficulty": "hard", "stars": 5}, "a hard puzzle has 3 or 4 stars, not 5"),
        ({"difficulty": "expert", "stars": 2}, "an expert puzzle has 5 stars, not 2"),
        ({"difficulty": "expert", "trials": (1, 2)}, "cannot be chosen for an expert puzzle"),
        ({"stars": 0}, "stars must be a whole number from 1 to 5, not 0"),
        ({"stars": "3"}, "stars must be a whole number from 1 to 5, not '3'"),
        ({}, "neither a difficulty nor stars are given"),
    ],
)
def test_refusals_come_before_any_search(asked, reason):
    with pytest.raises(HitoriError, match=reason):
        generate(**{"rows": 8, "cols": 8} | asked)


@pytest.mark.parametrize("name", STALLS)
def test_a_grade_has_the_reference_values(name):
    record, verdict = STALLS[name], grade(STALLS[name]["grid"])
    assert (verdict.level, verdict.difficulty, verdict.stars) == (
        record["level"],
        record["difficulty"],
        record["stars"],
    )
    assert [found.by for found in verdict.stalls] == [stall["by"] for stall in record["stalls"]]
    assert verdict.effort == solve_of(record["grid"]).effort


def test_a_grade_has_no_stars_unless_the_solve_finishes():
    verdict = grade(TOO_HARD)
    assert (verdict.level, verdict.difficulty, verdict.stars, len(verdict.stalls)) == ("beyond", None, None, 1)
    verdict = grade(REFERENCE["needless-shade"]["grid"])
    assert (verdict.difficulty, verdict.stars, verdict.stalls, verdict.effort) == (None,) * 4
