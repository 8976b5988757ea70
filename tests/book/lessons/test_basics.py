"""The first lesson's pictures show all that their sentences speak of."""

from hitoribook.book.lessons.basics import teach_basics
from hitoribook.book.lessons.teacher import shows_the_basics
from hitoribook.generator import generate
from support import literal


def test_the_dot_has_no_twin_left_open_and_the_trapped_cells_are_ringed():
    puzzles = [puzzle for puzzle in generate(8, 8, "easy", count=400, jobs=1) if shows_the_basics(puzzle.grid)]
    assert len(puzzles) >= 10
    for puzzle in puzzles:
        basics = teach_basics(puzzle.grid, 1)
        twins, way_out = basics.steps["twins"].first, basics.steps["connection"]
        ((row, column),) = twins.cause
        assert not puzzle.solution[row][column]
        assert list(literal.twins(puzzle.grid, (row, column))) == list(twins.shaded)
        assert way_out.sketch.ringed == basics.walled_off.ringed == set(way_out.first.area)
