"""Over a large batch, the shading is as in published puzzles, no number is favoured, and no motif is a tell.

In a book, no guess gets through many puzzles.
"""

import random
import sys
from collections.abc import Callable, Iterator
from itertools import product

import numpy as np
from measuring import finish, judged

from hitoribook.book.audit.mix import GUESSES as AUDITED_GUESSES
from hitoribook.book.audit.mix import Hunch, guess_finishes
from hitoribook.book.kept.selection import best_for_places
from hitoribook.generator import Puzzle, generate
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.model import Cell, Request
from hitoribook.generator.solver import motifs
from hitoribook.generator.solver.solving import Solve, solve_of

COUNT, SIDES = 5000, (8, 12, 20)
EXPERT_COUNT = 1000  # they take a hundred times as long
LEAST_SHADED, MOST_SHADED, MOST_BIAS = 0.26, 0.32, 0.05
MOTIF_SIDE, MOTIF_COUNT, EXPERT_MOTIF_COUNT, MOST_EDGE = 10, 2000, 400, 0.05


def results() -> Iterator[bool]:
    for side, level in product(SIDES, DIFFICULTIES):
        puzzles = list(generate(side, side, level, count=EXPERT_COUNT if level == "expert" else COUNT))
        shaded = np.mean([puzzle.solution for puzzle in puzzles], axis=0)
        uses = np.bincount(np.ravel([puzzle.grid for puzzle in puzzles]))[1:]
        bias = np.abs(uses / uses.mean() - 1).max()
        yield judged(
            f"{side}x{side} {level}: {shaded.mean():.1%} shaded, each cell in {shaded.min():.0%} to {shaded.max():.0%} "
            f"of answers, numbers within {bias:.1%} of even",
            f"{LEAST_SHADED:.0%} to {MOST_SHADED:.0%}, above 0%, {MOST_BIAS:.0%}",
            bool(LEAST_SHADED <= shaded.mean() <= MOST_SHADED and shaded.min() > 0 and bias <= MOST_BIAS),
        )


def is_shaded(puzzle: Puzzle, cell: Cell) -> bool:
    return bool(puzzle.solution[cell[0]][cell[1]])


def depth(cell: Cell) -> int:
    """How far it is from the nearest corner."""
    return sum(min(index, MOTIF_SIDE - 1 - index) for index in cell)


def free_shapes(puzzle: Puzzle) -> list[frozenset[Cell]]:
    """Blocks, or else pairs, apart from those in a corner, where the rules favour one shading."""
    shapes = motifs.blocks(puzzle.grid) if motifs.motif_of(puzzle.grid) == "blocks" else motifs.pairs(puzzle.grid)
    return [shape for shape in shapes if min(map(depth, shape))]


def first_cell(puzzle: Puzzle) -> list[bool]:
    return [is_shaded(puzzle, min(shape)) for shape in free_shapes(puzzle)]


def outermost_cell(puzzle: Puzzle) -> list[bool]:
    return [is_shaded(puzzle, min(sorted(shape), key=depth)) for shape in free_shapes(puzzle)]


def like_its_partner(puzzle: Puzzle, cell: Cell) -> bool:
    return is_shaded(puzzle, cell) == bool(puzzle.solution[~cell[0]][~cell[1]])


def shapes_agree(puzzle: Puzzle) -> list[bool]:
    shapes = [shape for shape in free_shapes(puzzle) if motifs.half_turned(puzzle.grid, shape) != shape]
    return [like_its_partner(puzzle, min(shape)) for shape in shapes]


def other_cells_agree(puzzle: Puzzle) -> list[bool]:
    """Leaves out the triples and the cells beside them, which the rules settle."""
    settled = frozenset().union(*motifs.triples(puzzle.grid))
    cells = product(range(MOTIF_SIDE), repeat=2)
    others = [(r, c) for r, c in cells if settled.isdisjoint([(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])]
    return [like_its_partner(puzzle, cell) for cell in others]


def counting_line(puzzle: Puzzle) -> list[bool]:
    """In a plain puzzle, the top row."""
    line = (motifs.counting_lines(puzzle.grid) or [frozenset(product([0], range(MOTIF_SIDE)))])[0]
    return [is_shaded(puzzle, cell) for cell in line]


Guess = Callable[[Puzzle], list[bool]]
# A guess that a reader might make, and how often it should hold: None for as often as in plain puzzles.
GUESSES: dict[str, list[tuple[str, Guess, float | None]]] = {
    "triples": [("other cells have their partner's colour", other_cells_agree, None)],
    "counting": [("the line's cells are shaded", counting_line, None)],
    **{
        motif: [
            ("a shape's first cell is shaded", first_cell, 1 / 2),
            ("its outermost cell is shaded", outermost_cell, 1 / 2),
            ("it is shaded like its partner", shapes_agree, 1 / 2),
        ]
        for motif in ("blocks", "symmetric")
    },
}


def share(guess: Guess, puzzles: list[Puzzle]) -> float:
    return float(np.mean([holds for puzzle in puzzles for holds in guess(puzzle)]))


def motif_results() -> Iterator[bool]:
    for level in DIFFICULTIES:
        count = EXPERT_MOTIF_COUNT if level == "expert" else MOTIF_COUNT
        plain = list(generate(MOTIF_SIDE, MOTIF_SIDE, level, count=count))
        for motif, guesses in GUESSES.items():
            puzzles = list(generate(MOTIF_SIDE, MOTIF_SIDE, level, count=count, motif=motif))
            for words, guess, fair in guesses:
                found, expected = share(guess, puzzles), fair or share(guess, plain)
                target = f"within {MOST_EDGE:.0%} of {expected:.1%}"
                yield judged(f"{level} {motif}: {words} in {found:.1%}", target, abs(found - expected) <= MOST_EDGE)


BOOK_CHAPTERS = [("hard", 10, 300, 0.2), ("hard", 12, 300, 0.2), ("expert", 10, 150, 0.05)]  # side, count, most guessed
DICE = random.Random(1)
# The search plays the first seven against each puzzle, and knows nothing of the rest.
OTHER_HUNCHES: dict[str, Hunch] = {
    "the first cell": lambda stall, cell: 0,
    "most live neighbours": lambda stall, cell: len(stall.neighbours(cell)),
    "fewest live neighbours": lambda stall, cell: -len(stall.neighbours(cell)),
    "most rivals": lambda stall, cell: len(stall.rivals(cell)),
    "fewest rivals": lambda stall, cell: -len(stall.rivals(cell)),
    "most live twins": lambda stall, cell: len(stall.twins(cell)),
    "most printed twins": lambda stall, cell: len(stall.board.twins(cell)),
    "twins in both lines": lambda stall, cell: len({twin[0] == cell[0] for twin in stall.twins(cell)}),
    "a cell at random": lambda stall, cell: DICE.random(),
}


def guessed(solves: list[Solve], hunch: Hunch, shades: bool) -> float:
    return float(np.mean([guess_finishes(solve, hunch, shades) for solve in solves]))


def guessing_results() -> Iterator[bool]:
    for level, side, count, most in BOOK_CHAPTERS:
        puzzles = best_for_places(Request(side, side, side, level), "bench", [(index, 0) for index in range(count)])
        solves = [solve_of(puzzle.grid) for puzzle in puzzles]
        for name, guess in AUDITED_GUESSES.items():
            found = guessed(solves, *guess)
            yield judged(f"{side}x{side} {level} for a book: {name} finishes {found:.1%}", f"{most:.0%}", found <= most)
        for name, hunch in OTHER_HUNCHES.items():
            shaded, dotted = guessed(solves, hunch, True), guessed(solves, hunch, False)
            figure = f"  {name}: {shaded:.1%} if shaded, {dotted:.1%} if dotted"
            yield judged(figure, f"{most:.0%}", max(shaded, dotted) <= most)


if __name__ == "__main__":
    sys.exit(finish([*results(), *motif_results(), *guessing_results()]))
