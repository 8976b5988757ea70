"""The effort score against the table in docs/grading.md, with the sums written out."""

from dataclasses import replace

import pytest

from hitoribook.generator.solver.effort import EffortTerms, effort_of
from hitoribook.generator.solver.reader import solve_as_reader
from support.puzzles import REFERENCE
from support.stalls import STALLS, TOO_HARD


def solved(name):
    return solve_as_reader((REFERENCE | STALLS)[name]["grid"])


def rounds(passes):
    """The open cells, the moves and the connection moves of each."""
    return [(e.open_before, len(e.moves), sum(move.technique == "connection" for move in e.moves)) for e in passes]


def test_the_score_of_the_worked_example_term_by_term():
    solve = solved("worked-example")
    assert rounds(solve.opening.rounds) == [(51, 9, 0), (35, 14, 4), (18, 9, 4), (6, 5, 1)]
    cells, passes, hunting, connections = 64, 4 * 10, 5 + 2 + 2 + 1, 9 * 2
    assert solve.effort == 10_000_000 + cells + passes + hunting + connections == 1_000_0132


def test_the_passes_after_a_stall_count_too():
    solve = solved("corner-trial")
    [hurdle] = solve.hurdles
    assert rounds(solve.opening.rounds + hurdle.passes) == [(56, 15, 2), (32, 15, 2), (10, 6, 1), (4, 1, 0), (2, 2, 0)]
    cells, passes, hunting, connections = 64, 5 * 10, 3 + 2 + 1 + 4 + 1, 5 * 2
    assert EffortTerms.of(solve.effort) == (3, 1, cells + passes + hunting + connections)


@pytest.mark.parametrize(
    ("name", "stars", "points"),
    [("block", 3, 1), ("double-pair", 4, 4), ("trial", 4, 5), ("long-trial", 5, 1 + 4 + 9 + 4)],
)
def test_a_pattern_has_its_points_and_a_trial_its_length(name, stars, points):
    assert EffortTerms.of(solved(name).effort)[:2] == (stars, points)


@pytest.mark.parametrize(("open_cells", "hunting"), [(19, 19), (20, 20), (60, 20)])
def test_hunting_for_one_move_costs_twenty_at_most(open_cells, hunting):
    lone_move = replace(solved("corner-trial").opening.rounds[3], open_before=open_cells)
    assert EffortTerms.of(effort_of(2, (), [lone_move], 64)).routine == 64 + 10 + hunting


def test_a_later_term_never_outweighs_an_earlier_one():
    pattern, passes = solved("block").breakthroughs, solved("worked-example").opening.rounds
    assert effort_of(3, pattern, passes * 1000, 62 * 62) < effort_of(3, pattern * 2, (), 16)
    assert effort_of(3, pattern * 2000, passes * 1000, 62 * 62) < effort_of(4, (), (), 16)


def test_the_reference_puzzles_rise_with_their_stars_and_an_unfinished_solve_comes_last():
    names = ("worked-example", "long-chain", "corner-trial", "trial", "long-trial")
    efforts = [*(solved(name).effort for name in names), solve_as_reader(TOO_HARD).effort]
    assert [EffortTerms.of(effort).stars for effort in efforts] == [1, 2, 3, 4, 5, 6]
