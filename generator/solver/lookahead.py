"""Measuring the trials at a stall without playing them, so that only the one to take has to be followed."""

from hitoribook.generator.model import TRIAL_PASSES, Cell
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.walls import SupposedWalls


class Lookahead:
    """For a board on which techniques 4 to 6 have nothing left to mark. It must not change while this is in use."""

    def __init__(self, stalled: Board, live_only: bool = False, most_passes: int = TRIAL_PASSES) -> None:
        """As technique 7 counts, unless told otherwise. The reader's trials count only live cells."""
        self._bits, self._most_passes = stalled.bits, most_passes
        self._twins = {  # by the place of the cell's bit
            r * self._bits.width + c: twins
            for r, c in stalled.open.intersection(stalled.all_twins)
            if (twins := self._bits.of(stalled.all_twins[r, c]) & stalled.open_bits)
        }
        self._live = sum(1 << place for place in self._twins)
        self._open = self._live if live_only else stalled.open_bits
        self._walls = SupposedWalls(stalled.walls, self._open)

    def shortest(self, most_cells: int) -> tuple[Cell, bool] | None:
        """The cell to suppose, and whether shaded: fewest cells marked, then reading order, then light first."""
        found: list[tuple[int, Cell, bool]] = []
        for cell in self._bits.cells(self._open):
            if marked := self.marked(cell, True, most_cells):
                found.append((marked, cell, True))
                most_cells = marked
        # A light cell with one twin only shades it. So that can tie with supposing the twin shaded, and never beat it.
        leading = self._bits.of([cell for marked, cell, _ in found if marked == most_cells])
        for place, twins in self._twins.items():
            if twins & leading or twins.bit_count() > 1 or self._walls.now.closed:
                cell = divmod(place, self._bits.width)
                if marked := self.marked(cell, False, most_cells):
                    found.append((marked, cell, False))
                    most_cells = marked
        return min(found)[1:] if found else None

    def marked(self, cell: Cell, supposed_shaded: bool, most_cells: int) -> int | None:
        """How many cells the supposition marks before a rule breaks. None if none does within a trial's limits."""
        place = cell[0] * self._bits.width + cell[1]
        light, to_shade = (0, 1 << place) if supposed_shaded else (1 << place, self._twins.get(place, 0))
        shaded, unmarked, count = 0, self._open ^ light, int(not supposed_shaded)
        for _ in range(self._most_passes):
            newly = to_shade.bit_count()
            if not newly or (count := count + newly) > most_cells:
                return None
            before, shaded, unmarked = shaded, shaded | to_shade, unmarked ^ to_shade
            beside, to_shade = self._bits.beside(to_shade), 0
            # One cell alone closes no loop, or it would be light by now.
            closed = self._walls.with_shaded(shaded, before).closed if newly > 1 else self._walls.now.closed
            if count > 1 and (closed or beside & shaded):
                return count
            for is_last in (False, True):
                if count == most_cells:
                    return None
                if to_light := (self._walls.with_shaded(shaded, before).closing if is_last else beside) & unmarked:
                    if (count := count + to_light.bit_count()) > most_cells:
                        return None
                    light |= to_light
                    unmarked ^= to_light
                    twins, live = 0, to_light & self._live
                    while live:
                        last = live.bit_length() - 1
                        twins |= self._twins[last]
                        live ^= 1 << last
                    if closed or twins & light:
                        return count
                    to_shade |= twins & unmarked
        return None
