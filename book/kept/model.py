"""What one kept file holds: every puzzle that a chapter has ever had, and which of them are in use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Self, TypeVar

from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Grid, Request, Shading

T = TypeVar("T")


@dataclass(frozen=True)
class KeptPuzzle:
    grid: Grid
    solution: Shading
    order: int  # the effort of the slot's first puzzle when it was made, unless `ordering` has rescaled it
    line: int | None = field(default=None, compare=False)  # where it was read

    @cached_property
    def id(self) -> str:
        text = "/".join([" ".join(map(str, row)) for row in self.grid])
        return sha256(text.encode()).hexdigest()[:12]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.grid)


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

    def with_slot(self, index: int, slot: Slot) -> Self:
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index + 1 :]))


@dataclass(frozen=True)
class TitleAndCount:
    """What tells apart two chapters of one size and level whose ids follow their order."""

    title: str | None = None
    count: int | None = None


@dataclass(frozen=True)
class KeptFile:
    batches: tuple[Batch, ...]  # the one in use, then those set aside
    label: TitleAndCount = field(default_factory=TitleAndCount)

    def __iter__(self) -> Iterator[KeptPuzzle]:
        return (kept for batch in self.batches for kept in batch)

    @property
    def current(self) -> Batch:
        return self.batches[0]

    @property
    def alternatives(self) -> tuple[Batch, ...]:
        """The batches set aside that could stand in for the current one."""
        return tuple(batch for batch in self.batches[1:] if batch.request == self.current.request)

    def with_current(self, batch: Batch) -> Self:
        return replace(self, batches=(batch, *self.batches[1:]))

    def using(self, batch: Batch) -> Self:
        """With that batch in use and the current one set aside."""
        return replace(self, batches=to_front(self.batches, batch))

    def rotated(self) -> Self:
        """With the first alternative in use. The current batch goes last, so that repeating this visits them all."""
        return replace(self, batches=to_front((*self.batches[1:], self.current), self.alternatives[0]))


def to_front(items: Sequence[T], first: T) -> tuple[T, ...]:
    return (first, *(item for item in items if item is not first))
