"""The reader's trials: supposing a colour at a stall, and following it until a rule breaks."""

from collections.abc import Iterator

from hitoribook.generator.model import LONG_TRIAL_LENGTH, TRIAL_LENGTH, Breakthrough, Cell, Contradiction, Move, Trial
from hitoribook.generator.solver.lookahead import Lookahead
from hitoribook.generator.solver.rules import smallest_piece
from hitoribook.generator.solver.stall import Stall


def shortest_trial(stall: Stall, longest: int) -> Iterator[Breakthrough]:
    """A cell is light or shaded, so if supposing one colour breaks a rule, it has the other.

    Yields only the one to take: the shortest, then by reading order, then supposing light before shaded.
    """
    shortest = Lookahead(stall.board, live_only=True, most_passes=longest).shortest(longest)
    if best := shortest and follow(stall, *shortest, longest):
        yield best


def follow(stall: Stall, cell: Cell, supposed_shaded: bool, longest: int = LONG_TRIAL_LENGTH) -> Breakthrough | None:
    """Suppose a colour for a live cell. None if that breaks no rule before more than `longest` cells are marked.

    The trial's chain holds live cells only, since dotting any other changes nothing.
    """
    light, shaded = (set[Cell](), {cell}) if supposed_shaded else ({cell}, set[Cell]())
    chain: list[Move] = []
    for step in _steps(stall, light, shaded):
        chain += step
        if (length := len(light) + len(shaded)) > longest:
            return None
        if contradiction := _contradiction(stall, step, light, shaded):
            trial = Trial(cell, supposed_shaded, tuple(chain), contradiction, length)
            return Breakthrough("trial" if length <= TRIAL_LENGTH else "long-trial", cell, not supposed_shaded, trial)
        if length == longest:
            return None
    return None


def _steps(stall: Stall, light: set[Cell], shaded: set[Cell]) -> Iterator[list[Move]]:
    """Play twins, neighbours and connection in turn into the two sets, and yield each step that marks something."""
    newly_light, newly_shaded = set(light), set(shaded)
    while newly_light or newly_shaded:
        step = []
        for cause in sorted(newly_light):
            for twin in stall.twins(cause):
                if twin not in shaded:
                    shaded.add(twin)
                    newly_shaded.add(twin)
                    step.append(Move("twins", (), (twin,), (cause,)))
        if step:
            yield step
        if not newly_shaded:
            return
        step, newly_light = [], set()
        for cause in sorted(newly_shaded):
            if lit := tuple([near for near in stall.neighbours(cause) if near not in light]):
                light.update(lit)
                newly_light.update(lit)
                step.append(Move("neighbours", lit, (), (cause,)))
        if step:
            yield step
        if splitting := sorted(stall.barred_by(shaded) - light):
            light.update(splitting)
            newly_light.update(splitting)
            yield [Move("connection", (cell,)) for cell in splitting]
        newly_shaded = set()


def _contradiction(stall: Stall, step: list[Move], light: set[Cell], shaded: set[Cell]) -> Contradiction | None:
    """The rule that the step has broken, where none was broken before it."""
    for move in step:
        for cell in move.light:
            for twin in stall.twins(cell):
                if twin in light:
                    return Contradiction("twins", (min(cell, twin), max(cell, twin)))
        for cell in move.shaded:
            for near in stall.board.neighbours[cell]:
                if near in shaded:
                    return Contradiction("touching", (min(cell, near), max(cell, near)))
    if step[0].shaded and not stall.fit(shaded):
        return Contradiction("split", smallest_piece((stall.board.open - shaded) | stall.board.light))
    return None
