"""The ways past a stall, a function each, as docs/grading.md states them. Nothing here is shared with the kernels.

A pattern yields all of its instances: by the cell proved, in reading order, and for one cell the easiest to see first.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from hitoribook.generator.model import (
    LONG_TRIAL_LENGTH,
    TRIAL_LENGTH,
    BlockReason,
    Breakthrough,
    BreakthroughName,
    Cell,
    CrowdReason,
    LinksReason,
    Trial,
    TwinsReason,
)
from hitoribook.generator.solver.stall import Stall
from hitoribook.generator.solver.trials import shortest_trial

_Related = Callable[[Cell], tuple[Cell, ...]]  # a stall's `twins` or `rivals`


def either_way(stall: Stall) -> Iterator[Breakthrough]:
    """One of two twins is shaded, so a cell that is a rival of both is light."""
    for cell in stall.live:
        found = [(a, b) for a, b in combinations(stall.rivals(cell), 2) if b in stall.twins(a)]
        for twins in sorted(found, key=lambda twins: _obscurity(product([cell], twins), [twins])):
            yield Breakthrough("either-way", cell, False, TwinsReason(twins))


def crowded_twins(stall: Stall) -> Iterator[Breakthrough]:
    """Were a cell light, all of its twins would be shaded. If they do not fit, it is shaded."""
    for cell in stall.live:
        twins = stall.twins(cell)
        if len(twins) > 1 and not stall.fit(twins):
            yield Breakthrough("crowded-twins", cell, True, CrowdReason(twins, _smallest_crowd(stall, cell)))


def block(stall: Stall) -> Iterator[Breakthrough]:
    """In a 2x2 of two pairs, each pair has a shaded cell. Those may not share an edge, so they are a diagonal.

    A cell that fits with neither diagonal is light. That counts only where a short trial shows it too.
    """
    found = []
    for cells in _blocks(stall):
        falling, rising = stall.fit((cells[0], cells[3])), stall.fit((cells[1], cells[2]))
        if falling and rising:  # if not, an either-way lights the other diagonal
            found += [(cell, cells) for cell in falling.barred & rising.barred]
    for cell, cells in sorted(found, key=lambda one: (one[0], sum(_distance(one[0], near) for near in one[1]))):
        proven = Breakthrough("block", cell, False, BlockReason(cells))
        if trial_for(stall, proven):
            yield proven


def double_pair(stall: Stall) -> Iterator[Breakthrough]:
    """Were a cell light, its twins would be shaded and their rivals light. If two of those are twins, it is shaded."""
    for cell in stall.live:
        found = _links(cell, stall.twins, stall.rivals)
        for links in sorted(found, key=lambda links: _obscurity(links, _ends(cell, links))):
            yield Breakthrough("double-pair", cell, True, links)


def offset_pair(stall: Stall) -> Iterator[Breakthrough]:
    """Were a cell shaded, its rivals would be light and their twins shaded. If two of those are rivals, it is light."""
    for cell in stall.live:
        found = _links(cell, stall.rivals, stall.twins)
        for links in sorted(found, key=lambda links: _obscurity(_ends(cell, links), links)):
            yield Breakthrough("offset-pair", cell, False, links)


def by_trial(stall: Stall, longest: int) -> Iterator[Breakthrough]:
    """Yields only the one to take."""
    if trial := shortest_trial(stall, longest):
        name: BreakthroughName = "trial" if trial.length <= TRIAL_LENGTH else "long-trial"
        yield Breakthrough(name, trial.cell, not trial.supposed_shaded, trial)


def trial_for(stall: Stall, pattern: Breakthrough, longest: int = TRIAL_LENGTH) -> Trial | None:
    """The short trial that proves the same cell."""
    return shortest_trial(stall, longest, [(pattern.cell, not pattern.shaded)])


class BreakthroughKind(NamedTuple):
    stars: int
    weight: int | None  # in the effort; a trial has none, and counts its length
    find: Callable[[Stall], Iterator[Breakthrough]]


# In the order in which they are tried.
BREAKTHROUGHS: dict[BreakthroughName, BreakthroughKind] = {
    "either-way": BreakthroughKind(3, 1, either_way),
    "crowded-twins": BreakthroughKind(3, 1, crowded_twins),
    "block": BreakthroughKind(3, 1, block),
    "double-pair": BreakthroughKind(4, 4, double_pair),
    "offset-pair": BreakthroughKind(4, 4, offset_pair),
    "trial": BreakthroughKind(4, None, partial(by_trial, longest=TRIAL_LENGTH)),
    "long-trial": BreakthroughKind(5, None, partial(by_trial, longest=LONG_TRIAL_LENGTH)),
}


def first_breakthrough(stall: Stall) -> Breakthrough | None:
    """The one that the solve takes."""
    return next((found for kind in BREAKTHROUGHS.values() for found in kind.find(stall)), None)


def telltale_twins(found: Breakthrough) -> tuple[Cell, ...]:
    """The twins by which a pattern is spotted. A trial has none."""
    match found.reason:
        case TwinsReason(twins):
            return twins
        case CrowdReason(crowd=crowd):
            return crowd
        case BlockReason(cells):
            return cells
        case LinksReason((a, p), (b, q)):
            return tuple(sorted({p, q} if found.by == "double-pair" else {a, p, b, q}))
    return ()


def _smallest_crowd(stall: Stall, cell: Cell) -> tuple[Cell, ...]:
    """Of the cell's twins, which do not fit, the fewest that still do not."""
    twins = stall.twins(cell)
    for size in range(2, len(twins)):
        if crowds := [some for some in combinations(twins, size) if not stall.fit(some)]:
            return min(crowds, key=lambda crowd: _obscurity(combinations(crowd, 2), product([cell], crowd)))
    return twins


def _blocks(stall: Stall) -> Iterator[tuple[Cell, Cell, Cell, Cell]]:
    for r, c in stall.live:
        cells = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
        if all(cell in stall.live for cell in cells):
            numbers = list(map(stall.board.number, cells))
            if numbers[:2] == numbers[2:] or numbers[::2] == numbers[1::2]:
                yield cells


def _links(x: Cell, outer: _Related, inner: _Related) -> list[LinksReason]:
    """Every x-a-p and x-b-q in which x-a, x-b and p-q are `outer` links, and a-p and b-q are `inner` ones.

    Where p or q is also x, a or b, an earlier pattern says the same more simply, so those are left out.
    """
    reached = [(a, p) for a in outer(x) for p in inner(a) if p != x]
    both = combinations(reached, 2)
    return [LinksReason((a, p), (b, q)) for (a, p), (b, q) in both if q in outer(p) and p != b and q != a]


def _ends(x: Cell, links: LinksReason) -> list[tuple[Cell, Cell]]:
    (a, p), (b, q) = links
    return [(x, a), (x, b), (p, q)]


def _obscurity(rivals: Iterable[tuple[Cell, Cell]], twins: Iterable[tuple[Cell, Cell]]) -> tuple[int, int]:
    """Rivals that share an edge are easier to see than those that split the grid, and near cells than far ones."""
    gaps = [_distance(*pair) for pair in rivals]
    return sum(gap > 1 for gap in gaps), sum(gaps) + sum(_distance(*pair) for pair in twins)


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
