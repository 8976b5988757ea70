"""The search for the shortest trial, against a literal search of one mark at a time."""

import random
from functools import cache
from itertools import product

from hitoribook.generator import generate
from hitoribook.generator.model import LONG_TRIAL_LENGTH
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.trials import shortest_trial
from support import literal
from support.literal import LIGHT, SHADED
from support.stalls import STALLS

COLOURS = {False: LIGHT, True: SHADED}


def stall_at(position):
    board = Board(position.grid)
    board.mark(position.light, position.shaded)
    return Stall(board)


@cache
def stalls():
    grids = [STALLS[name]["grid"] for name in ("trial", "crowded-twins", "seven-marks-among-nine")]
    grids += [puzzle.grid for puzzle in generate(6, 6, stars=4, count=5, seed=3, jobs=1)]
    return [stall_at(hurdle.position) for grid in grids for hurdle in solve_of(grid).hurdles]


def literal_length(stall, cell, shaded, longest):
    return literal.trial_length(stall.board.grid, literal.state_of(stall.board), cell, COLOURS[shaded], longest)


def test_a_supposition_has_the_length_of_the_literal_search():
    every = [(stall, *supposed) for stall in stalls() for supposed in product(stall.live, COLOURS)]
    lengths = set()
    for stall, cell, shaded in random.Random(1).sample(every, 150):
        trial = shortest_trial(stall, 7, [(cell, shaded)])
        assert (trial and trial.length) == literal_length(stall, cell, shaded, 7), (stall.board.grid, cell, shaded)
        lengths.add(trial and trial.length)
    assert lengths == {None, 3, 4, 5, 6, 7}


def test_a_long_trial_has_the_length_of_the_literal_search():
    position, found = solve_of(STALLS["nine-marks"]["grid"]).hurdles[-1]
    assert literal_length(stall_at(position), found.cell, not found.shaded, 9) == found.length == 9


def every_trial(stall):
    trials = (shortest_trial(stall, LONG_TRIAL_LENGTH, [supposed]) for supposed in product(stall.live, COLOURS))
    return list(filter(None, trials))


def test_the_shortest_is_taken_then_reading_order_then_light():
    for stall in stalls():
        first = min(every_trial(stall), key=lambda trial: (trial.length, trial.cell, trial.supposed_shaded))
        assert shortest_trial(stall, LONG_TRIAL_LENGTH) == first


def follows(grid, state, marks):
    """Whether each mark follows from those before it, and a rule breaks with the last and no sooner."""
    for mark in marks:
        if literal.contradicts(grid, state) or mark not in literal.next_marks(grid, state):
            return False
        state = state | dict([mark])
    return literal.contradicts(grid, state)


def test_a_chain_is_an_argument_with_true_causes_and_no_dead_end():
    endings = set()
    unread_pair = Stall(Board(((3, 4, 5, 6), (1, 1, 2, 1), (7, 8, 9, 10))))  # shaded cells seldom touch in other ways
    for stall in (*stalls(), unread_pair):
        grid = stall.board.grid
        for trial in every_trial(stall):
            state = literal.state_of(stall.board) | {trial.cell: COLOURS[trial.supposed_shaded]}
            marks = [(*move.light, *move.shaded, COLOURS[bool(move.shaded)]) for move in trial.chain]
            assert follows(grid, state, marks)
            assert not any(follows(grid, state, marks[:at] + marks[at + 1 :]) for at in range(len(marks)))
            for move, (cell, colour) in zip(trial.chain, marks, strict=True):
                related = literal.twins if move.technique == "twins" else literal.neighbours
                assert len(move.because) == (move.technique != "connection")
                assert all(cause in related(grid, cell) and state[cause] != colour for cause in move.because)
                state[cell] = colour
            assert_broken(grid, state, *trial.contradiction)
            endings.add(trial.contradiction.kind)
    assert endings == {"twins", "touching", "split"}


def assert_broken(grid, state, kind, cells):
    if kind == "split":
        assert literal.is_split(grid, state) and literal.area_around(grid, state, cells[0]) == set(cells)
    else:
        related, colour = (literal.twins, LIGHT) if kind == "twins" else (literal.neighbours, SHADED)
        assert cells[1] in related(grid, cells[0]) and state[cells[0]] == state[cells[1]] == colour
