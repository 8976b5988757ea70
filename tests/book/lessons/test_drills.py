"""The drills: each needs just its pattern, and is printed wherever that pattern is taught."""

import re

import pytest

from hitoribook.book.lessons.deductions import board_at
from hitoribook.book.lessons.practice import drill_for, practice_grids
from hitoribook.generator import generate, grade
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import solve_of
from hitoribook.generator.solver.stall import Stall
from support.lessons import manuscript_of, plain, prose

PATTERNS = [name for name in BREAKTHROUGHS if "trial" not in name]


@pytest.mark.parametrize("name", PATTERNS)
def test_a_drill_has_one_solution_and_one_stall_at_which_its_pattern_proves_one_cell(name):
    drill = drill_for(name)
    verdict, [hurdle] = grade(drill.blank.grid), solve_of(drill.blank.grid).hurdles
    assert (verdict.solutions, [found.by for found in verdict.stalls]) == (1, [name])
    assert drill.solved.shaded == shaded_cells(verdict.solution)
    proved = {found.cell for found in BREAKTHROUGHS[name].find(Stall(board_at(hurdle.position)))}
    assert proved == {drill.step.argument.cell}


@pytest.mark.parametrize("name", PATTERNS)
def test_no_lesson_can_give_a_drill_away(name):
    assert drill_for(name).blank.grid not in practice_grids().values()


@pytest.mark.parametrize(("stars", "taught"), [(3, 3), (4, 5)])
def test_each_pattern_that_is_taught_has_a_drill_which_is_answered_after_the_worked_puzzle(stars, taught):
    lesson = prose(manuscript_of(generate(8, 8, stars=stars, count=2, jobs=1)))["stalls"]
    names = ["Either way", "Crowded twins", "Block", "Double pair", "Offset pair"][:taught]
    assert re.findall(r"needs the pattern ([\w ]+)\.", plain(lesson)) == names
    last_step = max(at for at, (_, caption) in enumerate(lesson.diagrams) if "step" in caption)
    drills = {drill_for(name).blank.grid for name in PATTERNS[:taught]}
    before, after = lesson.diagrams[:last_step], lesson.diagrams[last_step:]
    assert all(picture.for_pencil for picture, _ in before if picture.grid in drills)
    assert {picture.grid for picture, caption in after if "solved (" in caption} == drills
