"""The first lesson and the worked example, put to the literal judge."""

from itertools import pairwise

import pytest

from hitoribook.book.lessons.practice import practice_grids
from hitoribook.book.lessons.teacher import teach_basics
from hitoribook.generator import generate
from support import literal
from support.lessons import most_marks_in_a_cell
from support.literal import LIGHT, SHADED


@pytest.fixture(scope="module")
def taught():
    grids = [practice_grids()["easy"], *(puzzle.grid for puzzle in generate(8, 8, "easy", count=1500, jobs=1))]
    taught = list(filter(None, map(teach_basics, grids)))
    assert len(taught) >= 15 and taught[0].grid == grids[0]
    return taught


def marks_of(step):
    return {cell: colour for cell, colour in literal.state_of(step.sketch).items() if cell in step.sketch.framed}


def test_a_pair_is_never_taken_from_inside_a_triple(taught):
    for basics in taught:
        for pair in (basics.steps["pair"].first, *basics.example[0].by("pair")):
            (r, c), (s, d) = pair.cause
            beyond = {(2 * r - s, 2 * c - d), (2 * s - r, 2 * d - c)}
            assert beyond.isdisjoint(literal.twins(basics.grid, (r, c)))


def test_no_technique_frames_as_new_what_an_earlier_one_rested_on(taught):
    for basics in taught:
        for earlier, later in pairwise(list(basics.steps.values())[:5]):
            assert literal.state_of(later.sketch) == literal.state_of(earlier.sketch) | marks_of(later)
            assert later.sketch.framed.isdisjoint(literal.state_of(earlier.sketch))


def test_a_dot_leaves_no_twin_open(taught):
    for basics in taught:
        for step in (*basics.steps.values(), *basics.example):
            for dot in (one.cause[0] for one in step.by("twins")):
                assert set(literal.twins(basics.grid, dot)) <= step.sketch.shaded


def test_the_way_out_is_of_a_group_and_leads_to_a_shading_where_nothing_else_would(taught):
    for basics in taught:
        step = basics.steps["connection"]
        way_out, twin = step.deductions
        before = {cell: one for cell, one in literal.state_of(step.sketch).items() if cell not in step.sketch.framed}
        assert not literal.step(basics.grid, before, 4) and not literal.step(basics.grid, before, 5)
        assert way_out.light[0] in literal.step(basics.grid, before, 6) and twin.cause == way_out.light
        assert marks_of(step) == {way_out.light[0]: LIGHT, twin.shaded[0]: SHADED}
        assert step.sketch.ringed == set(way_out.area) and len(way_out.area) > 1
        assert all(map(step.sketch.window.holds, {*way_out.cells, *twin.cells}))


def test_the_example_follows_one_thread_for_two_turns(taught):
    for basics in taught:
        _, first, second, _ = basics.example
        (dots, twin), (more_dots, next_twin) = first.deductions, second.deductions
        assert twin.cause[0] in dots.light and more_dots.cause == twin.shaded and next_twin.cause[0] in more_dots.light


def test_no_cell_has_more_than_two_marks(taught):
    steps = [step for basics in taught for step in (*basics.steps.values(), *basics.example)]
    assert most_marks_in_a_cell(step.sketch for step in steps) == 2
