"""The solve against reference values, and against a literal reading of its definition."""

from collections import Counter

import pytest

from hitoribook.generator import generate
from hitoribook.generator.model import TRIAL_LENGTH, Move, cell_name, shaded_cells
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.breakthroughs import by_trial
from hitoribook.generator.solver.solving import cells_without_twin, solve_of, solve_with, up_to_first_stall
from support import literal
from support.grids import latin_square
from support.puzzles import REFERENCE
from support.stalls import STALLS, published_stalls

NOT_UNIQUE = [record["grid"] for record in REFERENCE.values() if record["solutions"] != 1]


def names(cells):
    return " ".join(map(cell_name, cells))


def as_recorded(found):
    cell, colour = [found.cell[0] + 1, found.cell[1] + 1], "shaded" if found.shaded else "light"
    return {"by": found.by, "cell": cell, "colour": colour} | ({"length": found.length} if found.length else {})


def by_techniques_1_to_7(grid):
    return solve_with(grid, lambda stall: next(by_trial(stall, TRIAL_LENGTH), None))


def assert_reproduced(record):
    solve = solve_of(record["grid"])
    values = {"level": solve.level, "difficulty": solve.difficulty, "stars": solve.stars, "passes": len(solve.passes)}
    values |= {"trials": len(solve.breakthroughs), "stalls": list(map(as_recorded, solve.breakthroughs))}
    assert values == {key: record[key] for key in values}, record["id"]
    assert by_techniques_1_to_7(record["grid"]).finished == (record["level"] != "beyond")
    return solve


@pytest.mark.parametrize("name", STALLS)
def test_reference_values(name):
    assert assert_reproduced(STALLS[name]).finished


def test_the_values_of_the_published_puzzles():
    records = published_stalls()
    assert len(records) == 470
    for record in records:
        board, shaded = assert_reproduced(record).board, shaded_cells(record["solution"])
        assert board.shaded <= shaded and board.light.isdisjoint(shaded)


@pytest.mark.parametrize("grid", [*NOT_UNIQUE, latin_square(4), ((1, 1), (1, 1)), ((1,) * 5,) * 5])
def test_a_grid_without_exactly_one_solution_is_never_finished(grid):
    solve = solve_of(grid)
    assert (solve.finished, solve.stars, solve.difficulty, solve.puzzle) == (False, None, None, None)


def test_every_hard_puzzle_falls_to_techniques_1_to_7():
    drills = [generate(8, 8, "hard", featuring=name, count=5) for name in ("block", "crowded-twins", "double-pair")]
    for puzzles in (*drills, generate(6, 6, "hard", count=100), generate(10, 10, "hard", trials=(4, 9), count=20)):
        for puzzle in puzzles:
            assert by_techniques_1_to_7(puzzle.grid).board.shading() == puzzle.solution


def test_each_stall_starts_where_the_last_one_has_led():
    solve = solve_of(grid := STALLS["nine-marks"]["grid"])
    marked = [position.light | position.shaded for position, _ in solve.hurdles]
    assert (len(marked), len(marked[0])) == (5, 100 - len(up_to_first_stall(grid).board.open))
    for found, before, after in zip(solve.breakthroughs, marked, [*marked[1:], set(Board(grid).open)], strict=True):
        assert before < after and found.cell in after - before


@pytest.mark.parametrize("name", STALLS)
def test_the_moves_mark_each_cell_once_and_take_the_same_breakthroughs(name):
    solve = solve_of(STALLS[name]["grid"])
    moves = solve.moves
    assert sorted(cell for move in moves for cell in move.shaded) == sorted(solve.board.shaded)
    assert sorted(cell for move in moves for cell in move.light) == sorted(solve.board.light)
    trials = [move.trial for move in moves if move.technique == "trial"]
    assert [(one.cell, not one.supposed_shaded) for one in trials] == [one[1:3] for one in solve.breakthroughs]


def test_a_solve_stops_at_its_budget_and_says_so():
    solve = solve_with(STALLS["eleven-marks"]["grid"], budget=100_000)
    assert solve.out_of_budget and not solve.finished
    assert not solve_of(STALLS["eleven-marks"]["grid"]).out_of_budget


@pytest.mark.parametrize("name", ["worked-example", "long-chain"])
def test_move_totals(name):
    totals = Counter(techniques.TECHNIQUES[move.technique] for move in solve_of(REFERENCE[name]["grid"]).moves)
    assert {str(technique): totals[technique] for technique in range(1, 8)} == REFERENCE[name]["moves"]


def test_the_worked_examples_patterns_carry_their_reasons():
    moves = solve_of(REFERENCE["worked-example"]["grid"]).moves
    patterns = [move for move in moves if move.technique in techniques.PATTERNS]
    assert (len(moves), len(patterns), sum(len(m.light + m.shaded) for m in patterns)) == (48, 11, 13)
    told = {
        (techniques.TECHNIQUES[move.technique], names(move.because), names(move.light), names(move.shaded))
        for move in patterns
    }
    assert told >= {
        (1, "r5c2 r5c3 r5c4", "r5c3", "r5c2 r5c4"),
        (2, "r1c5 r1c6 r1c7", "r1c6", ""),
        (3, "r3c2 r3c3", "", "r3c6"),
    }


def test_technique_7_at_the_corner():
    move = next(move for move in by_techniques_1_to_7(REFERENCE["corner-trial"]["grid"]).moves if move.trial)
    assert (names(move.shaded), move.light, move.trial.supposed_shaded, move.trial.length) == ("r1c1", (), False, 3)
    assert [names(link.shaded) for link in move.trial.chain] == ["r1c2", "r2c1"]
    assert move.trial.contradiction == ("split", ((0, 0),))


def test_a_pair_stays_open_and_a_sandwich_is_no_triple():
    board = Board(((1, 1, 2, 1, 3, 1),))
    assert techniques.triples(board) == []
    assert [move.light for move in techniques.sandwiches(board)] == [((0, 2),), ((0, 4),)]
    assert techniques.pairs(board) == [Move("pair", (), ((0, 3), (0, 5)), ((0, 0), (0, 1)))]


@pytest.mark.parametrize("name", STALLS)
def test_the_uniqueness_shortcut_changes_no_breakthrough(name):
    grid = STALLS[name]["grid"]
    assert solve_with(grid, given_light=cells_without_twin(grid)).breakthroughs == solve_of(grid).breakthroughs


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("rows", "cols"), [(4, 7), (6, 6), (9, 5), (8, 8)])
def test_every_pass_and_stall_equals_a_literal_reading(rows, cols, difficulty):
    for puzzle in generate(rows, cols, difficulty, count=5, seed=11, jobs=1):
        solve, state = solve_of(puzzle.grid), literal.after_patterns(puzzle.grid)
        passes = literal.run_passes(puzzle.grid, state)
        for position, found in solve.hurdles:
            assert literal.state_of(position) == state
            state[found.cell] = literal.SHADED if found.shaded else literal.LIGHT
            passes += literal.run_passes(puzzle.grid, state)
        assert (literal.state_of(solve.board), len(solve.passes)) == (state, passes)
