"""The practice grids of the later lessons are what the words around them say, and each drill needs just its pattern."""

import pytest

from hitoribook.book.lessons.deductions import board_at
from hitoribook.book.lessons.practice import drills, example_of, practice_grids, stalling
from hitoribook.generator import generate, grade
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall
from support import literal
from support.lessons import manuscript_of, most_marks_in_a_cell, prose

PATTERNS = [name for name in BREAKTHROUGHS if "trial" not in name]


def test_each_practice_grid_has_one_solution_and_one_use():
    grids = list(practice_grids().values())
    assert {grade(grid).solutions for grid in grids} == {1} and len(set(grids)) == len(grids)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_is_shown_on_a_grid_that_stalls_before_any_mark(name):
    step = example_of(name)
    assert step.argument.technique == name and literal.is_stalled(step.sketch.grid, {})
    assert not any(marks for found in literal.patterns(step.sketch.grid).values() for marks in found)


def test_each_pattern_is_its_plainest_case():
    corner, crowd, block, double, offset = (example_of(name).argument for name in PATTERNS)
    assert (corner.twins, corner.cell) == (((0, 0), (0, 1)), (1, 0))
    assert (crowd.twins, crowd.cell) == (((0, 1), (1, 0)), (0, 0))
    assert (block.twins, block.cell) == (((0, 1), (0, 2), (1, 1), (1, 2)), (0, 3))
    assert [(link.light, link.shaded) for link in double.chain[1:]] == [((), ((1, 0), (1, 3))), (((1, 1), (1, 4)), ())]
    assert [link.technique for link in offset.chain[1:]] == ["neighbours", "twins"]
    assert (offset.breaks.technique, offset.breaks.cause) == ("touching", ((4, 2), (4, 3)))


def test_the_trials_suppose_a_cell_shaded_and_only_the_long_one_needs_more_than_eight_marks():
    short, long = example_of("trial"), example_of("long-trial")
    assert short.argument.supposed == long.argument.supposed == "shaded"
    assert (len(short.sketch.supposed), len(long.sketch.supposed)) == (5, 9)


def test_the_grid_that_is_solved_from_stall_to_finish():
    first, second = stalling("two-stalls").steps
    assert (first.argument.technique, first.argument.twins) == ("either-way", ((1, 1), (1, 2)))
    assert (0, 2) in first.sketch.light and (0, 3) in first.sketch.shaded
    live = list(Stall(board_at(second.sketch)).live)
    assert len(live) == 6 and all(r > 3 and c < 4 for r, c in live)
    assert (second.argument.technique, second.argument.proved) == ("trial", "light")


@pytest.mark.parametrize(("drill", "name"), list(zip(drills(4), PATTERNS, strict=True)), ids=PATTERNS)
def test_a_drill_has_one_stall_at_which_its_pattern_proves_one_cell(drill, name):
    verdict, [hurdle] = grade(drill.blank.grid), solve_of(drill.blank.grid).hurdles
    assert [found.by for found in verdict.stalls] == [name] and drill.answer.shaded == shaded_cells(verdict.solution)
    assert {found.cell for found in BREAKTHROUGHS[name].find(Stall(board_at(hurdle.position)))} == drill.answer.framed


@pytest.mark.parametrize(("stars", "letters"), [(3, "ABC"), (4, "ABCDE")])
def test_each_pattern_that_is_taught_has_a_drill_whose_answer_closes_the_lesson(stars, letters):
    lesson = prose(manuscript_of(generate(8, 8, stars=stars, count=1, jobs=1)))["stalls"]
    captions = [caption.partition(":")[0] for _, caption in lesson.diagrams]
    assert [one for one in captions[: -len(letters)] if "Drill" in one] == [f"Drill {one}" for one in letters]
    assert captions[-len(letters) :] == [f"Drill {one}, solved" for one in letters]


@pytest.mark.parametrize("large_print", [False, True])
def test_no_lesson_or_opener_shows_a_puzzle_that_stalls_and_no_cell_has_three_marks(large_print):
    puzzles = [*generate(8, 8, stars=4, count=3, jobs=1), *generate(8, 8, stars=5, count=1, jobs=1)]
    manuscript = manuscript_of(puzzles[:3], puzzles[3:], trim="8.5x11", large_print=large_print)
    sketches = [sketch for passage in manuscript.passages for sketch, _ in passage.diagrams if sketch.grid[0][0]]
    assert {sketch.grid for sketch in sketches} <= set(practice_grids().values()) and len(sketches) > 30
    assert most_marks_in_a_cell(sketches) == 2
    assert any(mark.order for sketch in sketches for mark in sketch.supposed) != large_print
