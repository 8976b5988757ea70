"""The pictures of the rules, and the key to the diagrams' marks."""

from collections.abc import Iterator
from itertools import product

from hitoribook.book.lessons.practice import practice_grids
from hitoribook.generator.model import Cell
from hitoribook.generator.sketch import Sketch, Supposed
from hitoribook.generator.solver.rules import Violation, check_rules
from hitoribook.generator.solver.solving import solve_of


def rule_pictures() -> dict[str, Sketch]:
    """A grid unsolved and solved, and with one cell wrong so that it breaks just the rule of that name."""
    board = solve_of(practice_grids()["rules"]).board
    solved = Sketch(board.grid, frozenset(board.shaded))
    pictures = {"unsolved": solved._replace(shaded=frozenset()), "solved": solved}
    for shaded, (rule, cells) in sorted(_slips(solved), key=lambda slip: len(slip[1].cells)):
        pictures.setdefault(rule, solved._replace(shaded=shaded, ringed=frozenset(cells), counters=False))
    return pictures


def key_pictures() -> dict[str, Sketch]:
    """A lone cell with each mark."""
    cell = (0, 0)
    blank, only = Sketch(((0,),), counters=False), frozenset([cell])
    return {
        "shaded": blank._replace(shaded=only),
        "light": blank._replace(light=only),
        "ringed": blank._replace(ringed=only),
        "new_shaded": blank._replace(shaded=only, framed=only),
        "new_light": blank._replace(light=only, framed=only),
        "supposed_shaded": blank._replace(supposed=(Supposed(cell, True),)),
        "supposed_light": blank._replace(supposed=(Supposed(cell, False),)),
    }


def _slips(solved: Sketch) -> Iterator[tuple[frozenset[Cell], Violation]]:
    rows, cols = solved.window
    for cell in product(rows, cols):
        shaded = solved.shaded ^ {cell}
        broken = check_rules(solved.grid, tuple(tuple(int((r, c) in shaded) for c in cols) for r in rows))
        if len(broken) == 1:
            yield shaded, broken[0]
