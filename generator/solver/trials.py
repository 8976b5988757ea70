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
from hitoribook.generator.solver.stall import Stall

Supposition = tuple[Cell, bool]  # a cell, and whether it is supposed shaded
_Link = tuple[Cell, Cell]  # a light cell, and the twin that it shades


class _Line(NamedTuple):
    """The start of an argument. The fields are in the order by which the search takes it up."""

    least: int  # no way of finishing it has fewer marks
    supposed: Supposition
    is_open: bool  # false once its last link breaks a rule
    links: tuple[_Link, ...]
    light: frozenset[Cell]
    shaded: frozenset[Cell]


def shortest_trial(
    stall: Stall, longest: int = TRIAL_LENGTH, among: Iterable[Supposition] | None = None
) -> Trial | None:
    """A cell is light or shaded, so if supposing one colour breaks a rule, it has the other.

    The shortest is taken, then the first in reading order, then supposing light before shaded.
    """
    if among is None:
        # A light cell with one twin only shades it, and supposing that twin shaded is a mark shorter.
        among = [(x, shaded) for x, shaded in product(stall.live, (False, True)) if shaded or len(stall.twins(x)) > 1]
    lines = [line for supposed in among if (line := _opening(stall, supposed, longest))]
    heapify(lines)
    seen = set()
    while lines:
        line = heappop(lines)
        if not line.is_open:
            return _told(stall, line)
        for longer in _one_link_longer(stall, line, longest):
            if (marks := (longer.supposed, longer.light, longer.shaded)) not in seen:
                stall.spend(1)
                seen.add(marks)
                heappush(lines, longer)
                if not longer.is_open:
                    longest = min(longest, longer.least)
    return None


def _opening(stall: Stall, supposed: Supposition, longest: int) -> _Line | None:
    """None if even playing everything breaks no rule in time. Each round of twins takes at least one link."""
    cell, is_shaded = supposed
    light, shaded = frozenset(() if is_shaded else [cell]), frozenset([cell] if is_shaded else ())
    played, least = stall.fit(shaded), 3 if is_shaded else 2
    while played and least <= longest:
        twins = set().union(*map(stall.twins, light | played.barred))
        if twins <= played.shaded:
            break
        if not (played := stall.fit(twins, played)):
            return _Line(least, supposed, True, (), light, shaded)
        least += 2
    return None


def _one_link_longer(stall: Stall, line: _Line, longest: int) -> Iterator[_Line]:
    newest = [twin for _, twin in line.links[-1:]]  # the stall remembers how the others fit
    fitting = stall.fit(newest, stall.fit(line.shaded.difference(newest)))
    assert fitting
    so_far, supposed, _, links, light, shaded = line
    barred, marked = fitting.barred, light | shaded
    for cell in sorted(light | barred):
        lit = light if cell in light else light | {cell}
        length = len(lit) + len(shaded) + 1
        for twin in stall.twins(cell):
            is_open = twin not in barred
            if twin not in marked and (least := max(so_far, length + is_open)) <= longest:
                yield _Line(least, supposed, is_open, (*links, (cell, twin)), lit, shaded | {twin})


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
