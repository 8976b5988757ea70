import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.generator import HitoriError, check_rules
from support import literal
from support.puzzles import REFERENCE

LATIN = ((1, 2, 3), (2, 3, 1), (3, 1, 2))


def shading(*rows):
    return tuple(tuple(int(mark == "#") for mark in row) for row in rows)


def said(grid, *rows):
    return [str(violation) for violation in check_rules(grid, shading(*rows))]


def test_a_solution_breaks_no_rule():
    record = REFERENCE["worked-example"]
    assert check_rules(record["grid"], record["solution"]) == []


def test_a_repeat_names_both_cells_and_a_shaded_twin_does_not_count():
    grid = ((1, 2, 1), (2, 3, 4), (3, 2, 5))
    assert said(grid, "...", "...", "...") == [
        "light cells repeat a number in a line: r1c1, r1c3",
        "light cells repeat a number in a line: r1c2, r3c2",
    ]
    assert said(grid, "#..", "...", ".#.") == []


def test_shaded_cells_may_meet_at_a_corner_but_not_along_an_edge():
    assert said(LATIN, "#..", ".#.", "...") == []
    assert said(LATIN, "##.", "...", "...") == ["shaded cells share an edge: r1c1, r1c2"]
    assert said(LATIN, "#..", "#..", "...") == ["shaded cells share an edge: r1c1, r2c1"]


def test_a_split_names_the_smaller_piece():
    assert said(LATIN, ".#.", "#..", "...") == ["light cells are cut off from the rest: r1c1"]


@given(st.data(), st.integers(1, 5), st.integers(1, 5))
def test_the_verdict_equals_a_literal_reading(data, rows, cols):
    def table(values):
        return data.draw(st.tuples(*[st.tuples(*[values] * cols)] * rows))

    grid, shaded = table(st.integers(1, 25)), table(st.sampled_from([0, 0, 0, 1]))
    state = {(r, c): literal.SHADED if shaded[r][c] else literal.LIGHT for r, c in literal.cells_of(grid)}
    assert bool(check_rules(grid, shaded)) == literal.contradicts(grid, state)


@pytest.mark.parametrize(
    ("grid", "marks", "message"),
    [
        (LATIN, shading("...", "..."), "must be 3x3"),
        (LATIN, shading("...", "....", "..."), "must be 3x3"),
        (LATIN, [[0, 0, 0], [0, 2, 0], [0, 0, 0]], "row 2 of the shading holds 2"),
        (LATIN, ["...", "...", "..."], "a shading must be rows of whole numbers"),
        ([[1, 2], [1]], shading("..", "."), "row 2 has length 1"),
    ],
)
def test_a_shading_that_does_not_fit_its_grid_is_refused(grid, marks, message):
    with pytest.raises(HitoriError, match=message):
        check_rules(grid, marks)
