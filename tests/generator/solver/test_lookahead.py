import random
from itertools import product

from hitoribook.book.lessons.deductions import board_at
from hitoribook.generator import generate
from hitoribook.generator.model import LONG_TRIAL_LENGTH, TRIAL_CELLS, TRIAL_LENGTH
from hitoribook.generator.solver.lookahead import Lookahead
from hitoribook.generator.solver.reader import solve_as_reader
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.suppositions import follow
from hitoribook.generator.solver.techniques import suppose
from hitoribook.generator.solver.trace import solve_by_passes

SHAPES = [(1, 9, 5), (2, 7, 7), (5, 5, 7), (6, 8, 14), (9, 9, 24)]  # rows, columns, symbols


def test_it_measures_every_supposition_as_playing_it_does():
    """On random grids, so that many have no solution, or several."""
    chance, endings = random.Random(1), set()
    for (rows, cols, symbols), trials in product(SHAPES * 25, (0, 2)):
        grid = tuple(tuple(chance.randint(1, symbols) for _ in range(cols)) for _ in range(rows))
        board = solve_by_passes(grid, most_trials=trials).board
        lookahead = Lookahead(board)
        for cell, shaded, most in product(board.open, (False, True), (3, TRIAL_CELLS)):
            played = suppose(board, cell, shaded, most)
            assert lookahead.marked(cell, shaded, most) == (played and played.marked), (grid, cell, shaded)
            endings.add(played and (played.contradiction.kind, played.marked))
        for most in (3, TRIAL_CELLS):
            working = filter(None, (suppose(board, *one, most) for one in product(board.open, (False, True))))
            best = min(((one.marked, one.cell, one.supposed_shaded) for one in working), default=None)
            assert lookahead.shortest(most) == (best and best[1:]), grid
    assert endings >= {None, *product(("twins", "touching", "split"), (TRIAL_CELLS - 1, TRIAL_CELLS))}


def test_it_measures_the_readers_trials_as_following_them_does():
    endings = set()
    for puzzle in generate(10, 10, "expert", count=6, seed=1):
        for hurdle in solve_as_reader(puzzle.grid).hurdles:
            stall = Stall(board := board_at(hurdle.position))
            for most in (TRIAL_LENGTH, LONG_TRIAL_LENGTH):
                lookahead = Lookahead(board, live_only=True, most_passes=most)
                for cell, shaded in product(stall.live, (False, True)):
                    found = follow(stall, cell, shaded, most)
                    assert lookahead.marked(cell, shaded, most) == (found and found.length), (puzzle.grid, cell)
                    endings.add(found and (found.reason.contradiction.kind, found.by))
    assert endings == {None, *product(("twins", "touching", "split"), ("trial", "long-trial"))}
