"""Trials: supposing a colour at a stall, and finding the fewest marks by which that breaks a rule.

A dot matters only if it shades a twin or clashes with one. So an argument is a series of links, in each of which a
light cell shades a twin, and its last twin is one that cannot be shaded.
"""

from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush
from itertools import product
from typing import NamedTuple

from hitoribook.generator.model import TRIAL_LENGTH, Cell, Contradiction, Move, Trial
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.stall import Fitting, Stall

Supposition = tuple[Cell, bool]  # a cell, and whether it is supposed shaded
_Link = tuple[Cell, Cell]  # a light cell, and the twin that it shades


class _Line(NamedTuple):
    """The start of an argument. The fields are in the order by which the search takes it up."""

    least: int  # no way of finishing it has fewer marks
    supposed: Supposition
    is_open: bool  # False once its last link breaks a rule
    links: tuple[_Link, ...]
    light: frozenset[Cell]
    shaded: tuple[Cell, ...]


def shortest_trial(
    stall: Stall, longest: int = TRIAL_LENGTH, among: Iterable[Supposition] | None = None
) -> Trial | None:
    """A cell is light or shaded, so if supposing one colour breaks a rule, it has the other.

    The shortest is taken, then the first in reading order, then supposing light before shaded.
    """
    if among is None:
        # A light cell with one twin only shades it, and supposing that twin shaded is a mark shorter.
        among = [(x, shaded) for x, shaded in product(stall.live, (False, True)) if shaded or len(stall.twins(x)) > 1]
    lines = [_opening(supposed) for supposed in among]
    heapify(lines)
    seen = set()
    while lines:
        line = heappop(lines)
        if not line.is_open:
            return _told(stall, line)
        fitting = stall.fit(line.shaded)
        assert fitting
        least = len(line.light) + len(line.shaded) + _fewest_more(stall, line.light, fitting, longest - len(line.light) - len(line.shaded))
        if least > longest:
            continue
        if least > line.least:
            heappush(lines, line._replace(least=least))
            continue
        for longer in _one_link_longer(stall, line, fitting):
            marks = longer.supposed, longer.light, frozenset(longer.shaded)
            if longer.least <= longest and marks not in seen:
                seen.add(marks)
                heappush(lines, longer)
    return None


def _opening(supposed: Supposition) -> _Line:
    cell, shaded = supposed
    return _Line(3, supposed, True, (), frozenset(() if shaded else [cell]), (cell,) if shaded else ())


def _one_link_longer(stall: Stall, line: _Line, fitting: Fitting) -> Iterator[_Line]:
    for cell in sorted(line.light | fitting.barred):
        for twin in stall.twins(cell):
            if twin not in line.shaded and twin not in line.light:
                light, shaded, is_open = line.light | {cell}, (*line.shaded, twin), twin not in fitting.barred
                least = max(line.least, len(light) + len(shaded) + is_open)
                yield _Line(least, line.supposed, is_open, (*line.links, (cell, twin)), light, shaded)


def _fewest_more(stall: Stall, light: frozenset[Cell], fitting: Fitting, room: int) -> int:
    """A lower bound on the marks still needed, from playing everything: each round of twins takes a link.

    More than `room` if no rule breaks in time.
    """
    has_spare_twin = any(twin not in fitting.shaded for cell in light for twin in stall.twins(cell))
    lit = light | fitting.barred
    for marks in range(1 if has_spare_twin else 2, room + 1, 2):
        twins = {twin for cell in lit for twin in stall.twins(cell)} - fitting.shaded
        if not (played := stall.fit(sorted(twins), fitting)):
            return marks
        if not (lit := played.barred - fitting.barred):
            break
        fitting = played
    return room + 1


def _told(stall: Stall, line: _Line) -> Trial:
    """Each mark as a move with its cause."""
    (supposed, is_shaded), board = line.supposed, stall.board
    marked, shaded = {supposed}, [supposed] if is_shaded else []
    chain = []
    for cell, twin in line.links:
        if cell not in marked:
            chain.append(_dot(stall, cell, shaded))
        chain.append(Move("twins", (), (twin,), (cell,)))
        marked.add(cell)
        shaded.append(twin)
    cell, twin = line.links[-1]
    if not set(shaded).intersection(board.neighbours[twin]):
        ending = Contradiction("split", smallest_piece(board.open.difference(shaded) | board.light))
    elif chain[-2].light == (cell,):  # two new dots that are twins are easier to see than a shading that touches
        chain[-1], ending = _dot(stall, twin, shaded), Contradiction("twins", (min(cell, twin), max(cell, twin)))
    else:
        ending = Contradiction("touching", tuple(sorted((twin, *_dot(stall, twin, shaded).because))))
    return Trial(supposed, is_shaded, tuple(chain), ending)


def _dot(stall: Stall, cell: Cell, shaded: list[Cell]) -> Move:
    beside = [near for near in shaded if near in stall.board.neighbours[cell]]
    return Move("neighbours" if beside else "connection", (cell,), (), tuple(beside[:1]))
