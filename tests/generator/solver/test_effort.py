"""The effort score against the table in docs/grading.md, with the sums written out."""

import pytest

from hitoribook.generator.solver.solving import EffortTerms, routine_work, solve_of
from support.stalls import STALLS, TOO_HARD


def solved(name):
    return solve_of(STALLS[name]["grid"])


def rounds(passes):
    """The open cells, the moves and the connection moves of each."""
    return [(e.open_before, len(e.moves), sum(move.technique == "connection" for move in e.moves)) for e in passes]


def test_the_score_of_the_worked_example_term_by_term():
    solve = solved("worked-example")
    assert rounds(solve.passes) == [(51, 9, 0), (35, 14, 4), (18, 9, 4), (6, 5, 1)]
    cells, passes, hunting, connections = 64, 4 * 10, 5 + 2 + 2 + 1, 9 * 2
    assert solve.effort == 10_000_000 + cells + passes + hunting + connections == 1_000_0132


def test_the_passes_after_a_stall_count_too():
    solve = solved("corner-trial")
    assert rounds(solve.passes) == [(56, 15, 2), (32, 15, 2), (10, 6, 1), (4, 1, 0), (2, 2, 0)]
    cells, passes, hunting, connections = 64, 5 * 10, 3 + 2 + 1 + 4 + 1, 5 * 2
    assert EffortTerms.of(solve.effort) == (3, 1, cells + passes + hunting + connections)


@pytest.mark.parametrize(
    ("name", "stars", "points"),
    [("block", 3, 1), ("double-pair", 4, 4), ("trial", 4, 4), ("nine-marks", 5, 1 + 7 + 7 + 7 + 9)],
)
def test_a_pattern_has_its_points_and_a_trial_its_length(name, stars, points):
    assert EffortTerms.of(solved(name).effort)[:2] == (stars, points)


@pytest.mark.parametrize(("open_cells", "hunting"), [(19, 19), (20, 20), (60, 20)])
def test_hunting_for_one_move_costs_twenty_at_most(open_cells, hunting):
    lone_move = solved("corner-trial").passes[3]._replace(open_before=open_cells)
    assert routine_work(lone_move) == 10 + hunting


def test_a_later_term_never_outweighs_an_earlier_one():
    assert EffortTerms(3, 1, 100_000).effort < EffortTerms(3, 2, 16).effort
    assert EffortTerms(3, 2000, 100_000).effort < EffortTerms(4, 0, 16).effort


def test_the_reference_puzzles_rise_with_their_stars_and_an_unfinished_solve_comes_last():
    names = ("worked-example", "long-chain", "corner-trial", "trial", "nine-marks")
    efforts = [*(solved(name).effort for name in names), solve_of(TOO_HARD).effort]
    assert [EffortTerms.of(effort).stars for effort in efforts] == [1, 2, 3, 4, 5, 6]
