from collections import Counter

import pytest

from hitoribook.generator import generate
from hitoribook.generator.model import Move, cell_name
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.trace import shortcut_decides, solve_by_moves, solve_by_passes
from support import literal
from support.puzzles import REFERENCE, published

UNIQUE = [name for name, record in REFERENCE.items() if record["solutions"] == 1]


def names(cells):
    return " ".join(map(cell_name, cells))


def assert_reproduced(record):
    solve = solve_by_passes(record["grid"])
    assert (solve.level, solve.passes, solve.trials) == (record["level"], record["passes"], record["trials"]), record
    assert solve.finished == (record["level"] != "beyond")
    assert all(record["solution"][r][c] for r, c in solve.board.shaded)
    assert not any(record["solution"][r][c] for r, c in solve.board.light)


@pytest.mark.parametrize("name", UNIQUE)
def test_reference_values(name):
    assert_reproduced(REFERENCE[name])


@pytest.mark.parametrize("name", sorted(REFERENCE.keys() - UNIQUE))
def test_a_grid_without_exactly_one_solution_is_never_finished(name):
    assert solve_by_passes(REFERENCE[name]["grid"]).puzzle is None


@pytest.mark.parametrize("name", ["worked-example", "long-chain"])
def test_move_totals(name):
    totals = Counter(techniques.TECHNIQUES[move.technique].number for move in solve_by_moves(REFERENCE[name]["grid"]))
    assert {str(technique): totals[technique] for technique in range(1, 8)} == REFERENCE[name]["moves"]


def test_the_worked_examples_patterns_carry_their_reasons():
    moves = solve_by_moves(REFERENCE["worked-example"]["grid"])
    patterns = [move for move in moves if move.technique in techniques.PATTERNS]
    assert (len(moves), len(patterns), sum(len(m.light + m.shaded) for m in patterns)) == (48, 11, 13)
    told = {
        (techniques.TECHNIQUES[move.technique].number, names(move.because), names(move.light), names(move.shaded))
        for move in patterns
    }
    assert told >= {
        (1, "r5c2 r5c3 r5c4", "r5c3", "r5c2 r5c4"),
        (2, "r1c5 r1c6 r1c7", "r1c6", ""),
        (3, "r3c2 r3c3", "", "r3c6"),
    }


def test_the_corner_trial():
    [move] = [move for move in solve_by_moves(REFERENCE["corner-trial"]["grid"]) if move.trial]
    assert (names(move.shaded), move.light, move.trial.supposed_shaded, move.trial.marked) == ("r1c1", (), False, 3)
    assert [names(link.shaded) for link in move.trial.chain] == ["r1c2", "r2c1"]
    assert move.trial.contradiction == ("split", ((0, 0),))


def test_a_pair_stays_open_and_a_sandwich_is_no_triple():
    board = Board(((1, 1, 2, 1, 3, 1),))
    assert techniques.triples(board) == []
    assert [move.light for move in techniques.sandwiches(board)] == [((0, 2),), ((0, 4),)]
    assert techniques.pairs(board) == [Move("pair", (), ((0, 3), (0, 5)), ((0, 0), (0, 1)))]


def test_only_one_reference_puzzle_is_decided_by_the_shortcut():
    assert [name for name in UNIQUE if shortcut_decides(REFERENCE[name]["grid"])] == ["shortcut-decides"]


def test_all_published_puzzles():
    records = published()
    assert len(records) == 470
    for record in records:
        assert_reproduced(record)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("rows", "cols"), [(4, 7), (6, 6), (9, 5), (8, 8)])
def test_every_pass_and_trial_equals_a_literal_reading(rows, cols, difficulty):
    for puzzle in generate(rows, cols, difficulty, count=5, seed=11, jobs=1):
        solve = solve_by_passes(puzzle.grid)
        taken = [entry.moves[0].trial for entry in solve.rounds if entry.is_trial]
        trials = [(t.marked, t.cell, literal.SHADED if t.supposed_shaded else literal.LIGHT) for t in taken]
        assert (literal.state_of(solve.board), solve.passes, trials) == literal.solve(puzzle.grid)
