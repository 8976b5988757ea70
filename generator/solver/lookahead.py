"""Measuring the trials at a stall without playing them, so that technique 7 has to follow only the one that it takes.

A set of cells is a number here, with a bit for each open cell. A wall is the set of the cells that meet it.
"""

from collections.abc import Iterable

from hitoribook.generator.model import TRIAL_PASSES, Cell
from hitoribook.generator.solver.board import Board


class Lookahead:
    """For a board on which techniques 4 to 6 have nothing left to mark. It must not change while this is in use."""

    def __init__(self, stalled: Board) -> None:
        self._bit = {cell: 1 << index for index, cell in enumerate(stalled.open)}
        self._twins = {bit: self._set(stalled.twins(cell)) for cell, bit in self._bit.items()}
        self._neighbours = {bit: self._set(stalled.neighbours[cell]) for cell, bit in self._bit.items()}
        self._corners = {bit: self._set(stalled.corners[cell]) for cell, bit in self._bit.items()}
        self._walled_in = stalled.walled_in
        self._walls = [self._set(wall) for wall in stalled.walls()]

    def marked(self, cell: Cell, supposed_shaded: bool, most_cells: int) -> int | None:
        """How many cells the supposition marks before a rule breaks. None if none does within a trial's limits."""
        first = self._bit[cell]
        light, shaded = (0, first) if supposed_shaded else (first, 0)
        to_shade, walls, splitting = shaded or self._twins[first], self._walls, 0
        for _ in range(TRIAL_PASSES):
            if not to_shade:
                return None
            shaded |= to_shade
            if (count := (light | shaded).bit_count()) > most_cells:
                return None
            beside, closed = 0, self._walled_in
            while to_shade:
                bit = to_shade & -to_shade  # the lowest
                to_shade ^= bit
                beside |= self._neighbours[bit]
                closed = closed or bool(bit & splitting)
                walls, closing = _joined(walls, bit, self._corners[bit])
                splitting |= closing
            if count > 1 and (closed or beside & shaded):
                return count
            for forced in (beside, splitting):
                if to_light := forced & ~(light | shaded):
                    light |= to_light
                    if (count := (light | shaded).bit_count()) > most_cells:
                        return None
                    twins = self._twins_of(to_light)
                    if closed or twins & light:
                        return count
                    to_shade |= twins & ~shaded
        return None

    def _twins_of(self, cells: int) -> int:
        twins = 0
        while cells:
            bit = cells & -cells
            cells ^= bit
            twins |= self._twins[bit]
        return twins

    def _set(self, cells: Iterable[Cell]) -> int:
        bits = 0
        for cell in cells:
            if cell in self._bit:
                bits |= self._bit[cell]
        return bits


def _joined(walls: list[int], cell: int, corners: int) -> tuple[list[int], int]:
    """The walls once the cell is shaded, and the cells that meet its wall twice, which would close a loop."""
    apart, meeting, twice = [], corners, 0
    for wall in walls:
        if wall & cell:
            twice |= meeting & wall
            meeting |= wall
        else:
            apart.append(wall)
    apart.append(meeting)
    return apart, twice
