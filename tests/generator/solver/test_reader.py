"""The reader's solve against values that were computed by a literal implementation of its definition."""

import pytest

from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.reader import _latest, replay, solve_as_reader
from hitoribook.generator.solver.trace import solve_by_passes
from support.grids import latin_square
from support.stalls import STALLS, published_stalls


def as_recorded(found):
    cell, colour = [found.cell[0] + 1, found.cell[1] + 1], "shaded" if found.shaded else "light"
    return {"by": found.by, "cell": cell, "colour": colour} | ({"length": found.length} if found.length else {})


def assert_reproduced(record):
    solve = solve_as_reader(record["grid"])
    assert list(map(as_recorded, solve.breakthroughs)) == record["stalls"], record["id"]
    assert (solve.difficulty, solve.stars) == (record["difficulty"], record["stars"]), record["id"]
    assert solve.finished == (record["stars"] is not None)
    assert solve.by_passes.level == record["level"]
    assert solve.by_passes.trials == record.get("trials", solve.by_passes.trials)
    return solve


@pytest.mark.parametrize("name", STALLS)
def test_reference_values(name):
    assert assert_reproduced(STALLS[name]).finished


def test_the_values_of_the_published_puzzles():
    records = published_stalls()
    assert len(records) == 470
    for record in records:
        assert assert_reproduced(record).board.shaded <= shaded_cells(record["solution"])


def test_each_stall_starts_where_the_last_one_has_led():
    solve = solve_as_reader(STALLS["long-trial"]["grid"])
    marked = 64 - len(solve.opening.board.open)
    for position, found, _, frees in solve.hurdles:
        assert len(position.light | position.shaded) == marked
        assert found.cell not in position.light | position.shaded
        marked += frees
    assert (len(solve.hurdles), marked) == (4, 64)


def test_a_replay_gives_the_same_stalls_as_far_as_it_is_told():
    solve = solve_as_reader(grid := STALLS["long-trial"]["grid"])
    assert not replay(grid, solve.breakthroughs[:-1]).finished
    _latest.clear()  # or there is nothing to replay
    assert replay(grid, solve.breakthroughs).hurdles == solve.hurdles


@pytest.mark.parametrize("grid", [latin_square(4), ((1, 1), (1, 1)), ((1,) * 5,) * 5])
def test_a_grid_without_exactly_one_solution_is_not_finished(grid):
    solve = solve_as_reader(grid)
    assert (solve.finished, solve.stars, solve.difficulty) == (False, None, None)


def test_no_cell_is_marked_twice_in_the_chain_of_a_short_trial():
    solves = [solve_by_passes(record["grid"]) for record in STALLS.values()]
    trials = [entry.moves[0].trial for solve in solves for entry in solve.rounds if entry.is_trial]
    assert len(trials) > 10
    for trial in trials:
        cells = [cell for move in trial.chain for cell in (*move.light, *move.shaded)]
        assert len(cells) == len(set(cells)) == trial.marked - 1
