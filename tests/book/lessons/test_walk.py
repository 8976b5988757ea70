"""Each picture of a worked solve is put to the literal judge, which sees only what the picture shows."""

import pytest

from hitoribook.book.lessons.walk import every_move, walk_from_stall, walk_from_start
from hitoribook.generator import generate
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.solving import solve_of
from support import literal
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
    for step in (*walk.patterns, *walk.steps):
        if step.argument:
            assert literal.is_stalled(grid, state)
            assert len(step.argument.diagonals) == 2 * (step.argument.technique == "block")
            for case in step.argument.diagonals:
                tried = {mark.cell: SHADED for mark in case.supposed}
                assert len(tried) == 3 and step.argument.cell in tried and case.ringed
                assert literal.contradicts(grid, visible(case) | tried)
            if step.sketch.supposed:
                assert step.sketch.ringed == set(step.argument.breaks.area or step.argument.breaks.cause)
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
            assert one.technique not in ("triple", "sandwich") or set(one.twins) <= step.sketch.ringed
            state |= marks
        assert (literal.state_of(step.sketch), step.sketch.framed) == (state, state.keys() - before.keys())
    assert set(literal.coloured(state, SHADED)) == solution and len(state) == len(literal.cells_of(grid))


@pytest.mark.parametrize("name", STALLS)
def test_each_kind_of_breakthrough_is_pictured_truly(name):
    solve = solve_of(STALLS[name]["grid"])
    follow(walk_from_start(solve), solve.board.shaded)


@pytest.mark.parametrize(
    ("rows", "cols", "difficulty"), [(8, 8, "easy"), (6, 9, "medium"), (4, 4, "hard"), (7, 5, "hard"), (8, 8, "expert")]
)
def test_every_step_follows_from_the_one_before(rows, cols, difficulty):
    for puzzle in generate(rows, cols, difficulty, count=8, seed=3, jobs=1):
        solve = solve_of(puzzle.grid)
        follow(walk_from_start(solve), shaded_cells(puzzle.solution))
        if solve.hurdles:
            follow(walk_from_stall(solve, 1), shaded_cells(puzzle.solution))


@pytest.mark.parametrize("name", ["trial", "nine-marks", "eleven-marks"])
def test_a_pictured_trial_has_just_the_marks_of_its_shortest_argument(name):
    steps = walk_from_start(solve_of(STALLS[name]["grid"])).steps
    pictured = [len(step.sketch.supposed) for step in steps if step.first.technique in ("trial", "long-trial")]
    assert pictured and pictured == [stall["length"] for stall in STALLS[name]["stalls"] if stall.get("length")]


def test_the_steps_are_of_an_even_size_and_start_with_one_thread():
    walk = walk_from_start(solve_of(REFERENCE["worked-example"]["grid"]))
    shown = [(step.kind, len(step.deductions)) for step in walk.patterns]
    assert (shown, walk.settled) == ([("triple", 1), *[("sandwich", 3)] * 3, ("pair", 1)], 13)
    thread, twin, *_ = walk.steps
    assert thread.kind == "thread" and twin.first.cause[0] in thread.first.light and twin.by("neighbours")
    assert max(len(step.sketch.framed) for step in walk.steps) <= 16
    assert (walk.moves_by["twins"], walk.moves_by["connection"]) == (15, 8)


def test_told_a_move_at_a_time_the_totals_are_the_graders():
    assert len(list(every_move(solve_of(REFERENCE["worked-example"]["grid"])))) == 48


def test_a_solve_that_does_not_finish_stops_at_its_last_stall():
    walk = walk_from_start(solve_of(TOO_HARD))
    assert walk.level is None and walk.left > 0 and literal.is_stalled(TOO_HARD, literal.state_of(walk.end))
