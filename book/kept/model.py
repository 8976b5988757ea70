"""A chapter's puzzles: the user's own, or all that its kept file has ever had, and which of those are in use."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Self, TypeVar

from hitoribook.book.records.numbering import puzzle_id
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Grid, Request, Shading

T = TypeVar("T")


@dataclass(frozen=True)
class _Identified:
    grid: Grid

    @cached_property
    def id(self) -> str:
        return puzzle_id(self.grid)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.grid)


@dataclass(frozen=True)
class Guest(_Identified):
    """One of the user's own. It is read from their file on every build, and never kept."""

    place: str
    label: str | None
    setter: str | None
    setter_place: str

    @property
    def name(self) -> str:
        return f"the puzzle {quoted(self.label)}" if self.label else "this puzzle"


@dataclass(frozen=True)
class KeptPuzzle(_Identified):
    solution: Shading
    order: int  # the effort of the slot's first puzzle, unless it was changed to hold the puzzle in its place
    line: int | None = field(default=None, compare=False)  # where it was read


Slot = tuple[KeptPuzzle, ...]  # the puzzle in use, then those set aside


@dataclass(frozen=True)
class Batch:
    """Puzzles made to one request. A chapter of n puzzles prints the first n slots; the others are spare."""

    request: Request
    seed: int
    book_seed: int  # the spec's at the time, which `regenerate` departs from
    slots: tuple[Slot, ...] = ()

    def __iter__(self) -> Iterator[KeptPuzzle]:
        return (kept for slot in self.slots for kept in slot)

    def in_use(self, count: int) -> list[KeptPuzzle]:
        return [slot[0] for slot in self.slots[:count]]

    def print_order(self, count: int) -> list[int]:
        """The slots of a chapter of `count` puzzles, gentlest first."""
        return sorted(range(count), key=lambda index: self.slots[index][0].order)

    def holding(self, numbers: Mapping[str, int], old: Container[str], count: int) -> Self:
        """Such that a chapter of `count` begins with the puzzles that had these numbers, in their order.

        The `old` ones follow, since they may have been printed before that, and new ones come last.
        """
        printed = {at: numbers[kept.id] for at, slot in enumerate(self.slots) for kept in slot if kept.id in numbers}
        others = [at for at in self.print_order(len(self.slots)) if at not in printed]
        others.sort(key=lambda at: self.slots[at][-1].id not in old)
        wanted = [*sorted(printed, key=printed.__getitem__), *others]
        if not printed or wanted[:count] == self.print_order(min(count, len(self.slots))):
            return self
        # Equal orders print by slot, so with orders that never fall, any count prints the first slots as they stand.
        orders = accumulate((self.slots[at][0].order for at in wanted), max)
        slots = (
            tuple(replace(kept, order=order) for kept in self.slots[at])
            for at, order in zip(wanted, orders, strict=True)
        )
        return replace(self, slots=tuple(slots))

    def with_slot(self, index: int, slot: Slot) -> Self:
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index + 1 :]))


@dataclass(frozen=True)
class TitleAndCount:
    """What tells apart two chapters of one size and level whose ids follow their order."""

    title: str | None = None
    count: int | None = None


@dataclass(frozen=True)
class KeptFile:
    """Of the batches made to one request, the first is the one that a chapter with that request uses."""

    batches: tuple[Batch, ...]  # those in use, then those set aside
    label: TitleAndCount = field(default_factory=TitleAndCount)
    mix: tuple[Request, ...] = ()  # of a mixed chapter: its requests by place, repeating

    def __iter__(self) -> Iterator[KeptPuzzle]:
        return (kept for batch in self.batches for kept in batch)

    @property
    def requests(self) -> tuple[Request, ...]:
        return self.mix or (self.batches[0].request,)

    def made_to(self, request: Request) -> tuple[Batch, ...]:
        return tuple(batch for batch in self.batches if batch.request == request)

    def batch(self, request: Request) -> Batch:
        return self.made_to(request)[0]

    def with_batch(self, batch: Batch) -> Self:
        """In place of the one in use for its request."""
        old = self.batch(batch.request)
        return replace(self, batches=tuple(batch if one is old else one for one in self.batches))

    def using(self, batch: Batch) -> Self:
        """With that batch in use, and the one that was set aside."""
        return replace(self, batches=to_front(self.batches, batch))

    def rotated(self, request: Request) -> Self:
        """With the next batch in use. The present one goes last, so that repeating this visits them all."""
        present, following, *_ = self.made_to(request)
        others = (batch for batch in self.batches if batch is not present)
        return replace(self, batches=to_front((*others, present), following))

    def turned_to(self, requests: tuple[Request, ...]) -> Self:
        """With the batches of a chapter of these requests first, once it has them all."""
        if not all(map(self.made_to, set(requests))):
            return self
        used = [self.batch(request) for request in dict.fromkeys(requests)]
        aside = (batch for batch in self.batches if not any(batch is one for one in used))
        return replace(self, batches=(*used, *aside), mix=requests if len(used) > 1 else ())


def to_front(items: Sequence[T], first: T) -> tuple[T, ...]:
    return (first, *(item for item in items if item is not first))
