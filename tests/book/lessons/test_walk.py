"""Each picture of a worked solve is put to the literal judge, which sees only what the picture shows."""

import pytest

from hitoribook.book.lessons.walk import every_move, walk_through
from hitoribook.generator import generate
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.solving import solve_of
from support import literal
from support.lessons import most_marks_in_a_cell
from support.literal import LIGHT, SHADED
from support.puzzles import REFERENCE
from support.stalls import STALLS, TOO_HARD


def visible(sketch):
    return {cell: colour for cell, colour in literal.state_of(sketch).items() if sketch.window.holds(cell)}


def assert_supposition_holds(sketch, proved):
    """Each numbered mark follows from the visible marks and the lower numbers, and together they break a rule."""
    assert all(sketch.window.holds(mark.cell) for mark in sketch.supposed)
    first, *rest = sketch.supposed
    state = visible(sketch) | {first.cell: SHADED if first.shaded else LIGHT}
    assert first.shaded != (proved == "shaded")
    for order in sorted({mark.order for mark in rest}):
        forced = [literal.step(sketch.grid, state, technique) for technique in (4, 5, 6)]
        marks = {mark.cell: SHADED if mark.shaded else LIGHT for mark in rest if mark.order == order}
        assert any(marks.items() <= each.items() for each in forced)
        state |= marks
    assert literal.contradicts(sketch.grid, state)


def follow(walk, solution):
    grid, state = walk.start.grid, literal.state_of(walk.start)
    patterns = {
        cell: colour for found in literal.patterns(grid).values() for one in found for cell, colour in one.items()
    }
    for step in walk.steps:
        if step.argument:
            assert literal.is_stalled(grid, state)
            assert len(step.argument.cases) == 2 * (step.argument.technique in ("either-way", "block"))
            assert {cell for case in step.argument.cases for cell in case.shaded} in (set(), set(step.argument.twins))
            for case in step.argument.cases:
                tried = visible(case.sketch) | dict.fromkeys(case.shaded, SHADED)
                assert case.light == step.argument.cell and case.sketch.ringed == set(case.area)
                assert case.light in literal.step(grid, tried, 6 if case.area else 5)
            if step.sketch.supposed:
                assert step.sketch.ringed <= set(step.argument.breaks.area)
                assert literal.state_of(step.sketch) == state
                assert_supposition_holds(step.sketch, step.argument.proved)
            state[step.argument.cell] = step.argument.proved
            continue
        before = dict(state)
        for one in step.deductions:
            marks = dict.fromkeys(one.light, LIGHT) | dict.fromkeys(one.shaded, SHADED)
            number = {"twins": 4, "neighbours": 5, "connection": 6}.get(one.technique)
            assert marks and marks.items() <= (literal.step(grid, state, number) if number else patterns).items()
            assert all(map(step.sketch.window.holds, one.cells))
            assert set(one.area) <= step.sketch.ringed | step.sketch.framed
            state |= marks
        assert (literal.state_of(step.sketch), step.sketch.framed) == (state, state.keys() - before.keys())
    assert most_marks_in_a_cell(step.sketch for step in walk.steps) <= 2
    assert set(literal.coloured(state, SHADED)) == solution and len(state) == len(literal.cells_of(grid))


@pytest.mark.parametrize("name", STALLS)
def test_each_kind_of_breakthrough_is_pictured_truly(name):
    solve = solve_of(STALLS[name]["grid"])
    follow(walk_through(solve), solve.board.shaded)


@pytest.mark.parametrize(
    ("rows", "cols", "difficulty"), [(8, 8, "easy"), (6, 9, "medium"), (4, 4, "hard"), (7, 5, "hard"), (8, 8, "expert")]
)
def test_every_step_follows_from_the_one_before(rows, cols, difficulty):
    for puzzle in generate(rows, cols, difficulty, count=8, seed=3, jobs=1):
        solve = solve_of(puzzle.grid)
        follow(walk_through(solve), shaded_cells(puzzle.solution))


@pytest.mark.parametrize("name", ["trial", "nine-marks", "eleven-marks"])
def test_a_pictured_trial_has_just_the_marks_of_its_shortest_argument(name):
    steps = walk_through(solve_of(STALLS[name]["grid"])).steps
    pictured = [len(step.sketch.supposed) for step in steps if step.first.technique in ("trial", "long-trial")]
    assert pictured and pictured == [stall["length"] for stall in STALLS[name]["stalls"] if stall.get("length")]


def test_the_steps_are_of_an_even_size_and_start_with_each_kind_of_pattern():
    steps = walk_through(solve_of(REFERENCE["worked-example"]["grid"])).steps
    assert [(step.kind, len(step.deductions)) for step in steps[:3]] == [("triple", 1), ("sandwich", 9), ("pair", 1)]
    assert len(steps[1].sketch.ringed) == 2 and max(len(step.sketch.framed) for step in steps) <= 16
    assert [sum(len(step.by(name)) for step in steps) for name in ("twins", "connection")] == [15, 8]


def test_a_further_twin_of_a_triple_is_not_put_down_to_a_pair():
    puzzle = next(one for one in generate(8, 8, "easy", count=300, jobs=1) if _has_four_in_a_row(one.grid))
    solve = solve_of(puzzle.grid)
    for told in (list(every_move(solve)), [one for step in walk_through(solve).steps for one in step.deductions]):
        middles = {one.cause[1] for one in told if one.technique == "triple"}
        assert middles and not any(middles.intersection(one.cause) for one in told if one.technique == "pair")


def _has_four_in_a_row(grid):
    return any(row[c] == row[c + 1] == row[c + 2] and row.count(row[c]) > 3 for row in grid for c in range(6))


def test_told_a_move_at_a_time_the_totals_are_the_graders():
    assert len(list(every_move(solve_of(REFERENCE["worked-example"]["grid"])))) == 48


def test_a_solve_that_does_not_finish_stops_at_its_last_stall():
    walk = walk_through(solve_of(TOO_HARD))
    assert walk.left > 0 and literal.is_stalled(TOO_HARD, literal.state_of(walk.end))
