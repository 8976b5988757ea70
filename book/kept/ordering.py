"""Bringing the stored order of a batch from the first release onto today's scale of effort, with no puzzle moved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from heapq import heappush, heapreplace
from itertools import accumulate

from hitoribook.book.kept.model import Batch, KeptPuzzle
from hitoribook.generator.model import Grid
from hitoribook.generator.solver.solving import PER_STAR


def is_on_old_scale(kept: KeptPuzzle) -> bool:
    """The first release scored in the hundreds and thousands."""
    return kept.order < PER_STAR


def rescaled(batch: Batch, effort: Callable[[Grid], int]) -> Batch:
    """In the same print order, but such that new puzzles can be sorted in by their effort."""
    if not any(map(is_on_old_scale, batch)):
        return batch
    printed = batch.print_order(len(batch.slots))
    orders: dict[int, int] = {}
    last_order, last_index = 0, 0
    for index, order in zip(printed, _nearest_rising([effort(batch.slots[at][0].grid) for at in printed]), strict=True):
        # Equal orders print by slot, so a slot that must follow a later one needs a higher order.
        orders[index] = max(order, last_order + (index < last_index))
        last_order, last_index = orders[index], index
    slots = (tuple(replace(kept, order=orders[index]) for kept in slot) for index, slot in enumerate(batch.slots))
    return replace(batch, slots=tuple(slots))


def _nearest_rising(scores: Sequence[int]) -> list[int]:
    """The rising sequence that differs least from the scores (isotonic regression, by absolute difference).

    A new score that is sorted into it lands where the fewest of the scores stand on the wrong side of it.
    """
    heap: list[int] = []  # negated, so that the largest is first
    best_ends = []  # for each prefix, the best value for its last place
    for score in scores:
        heappush(heap, -score)
        if -heap[0] > score:
            heapreplace(heap, -score)
        best_ends.append(-heap[0])
    return list(accumulate(reversed(best_ends), min))[::-1]
