"""The effort score against the table in docs/grading.md, with the sums written out."""

from dataclasses import replace

import pytest

from hitoribook.generator.solver.effort import effort
from hitoribook.generator.solver.trace import solve_by_passes
from support.puzzles import REFERENCE


def solved(name):
    return solve_by_passes(REFERENCE[name]["grid"])


def rounds(solve):
    """The open cells, the moves and the connection moves of each."""
    return [
        (e.open_before, len(e.moves), sum(move.technique == "connection" for move in e.moves)) for e in solve.rounds
    ]


def test_the_score_of_the_worked_example_term_by_term():
    solve = solved("worked-example")
    assert rounds(solve) == [(51, 9, 0), (35, 14, 4), (18, 9, 4), (6, 5, 1)]
    cells, passes, hunting, connections = 64, 4 * 10, 5 + 2 + 2 + 1, 9 * 2
    assert effort(solve) == cells + passes + hunting + connections == 132


def test_a_trial_costs_by_the_side_its_marks_and_the_cells_left_open():
    solve = solved("corner-trial")
    assert rounds(solve) == [(56, 15, 2), (32, 15, 2), (10, 6, 1), (4, 1, 0), (3, 1, 0), (2, 1, 0)]
    assert [entry.moves[0].trial.marked for entry in solve.rounds if entry.is_trial] == [3]
    cells, passes, hunting, connections, trial = 64, 5 * 10, 3 + 2 + 1 + 4 + 2, 5 * 2, 15 * 8 + 5 * 3 + 3
    assert effort(solve) == cells + passes + hunting + connections + trial == 274


@pytest.mark.parametrize(("open_cells", "hunting"), [(19, 19), (20, 20), (60, 20)])
def test_hunting_for_one_move_costs_twenty_at_most(open_cells, hunting):
    solve = solved("corner-trial")
    lone_move = replace(solve.rounds[3], open_before=open_cells)
    assert effort(replace(solve, rounds=(lone_move,))) == 64 + 10 + hunting


def test_the_reference_puzzles_rise_with_their_levels():
    names = ("worked-example", "long-chain", "corner-trial", "three-trials")
    assert [effort(solved(name)) for name in names] == [132, 237, 274, 832]
