"""Which puzzle has each number and day of a book, and how two such numberings differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.progress import in_runs
from hitoribook.generator.model import Grid

_MOST_RUNS_TOLD = 6


class Numbered(NamedTuple):
    number: int
    chapter: str
    day: date | None
    ids: tuple[str, ...]  # of the puzzle and then of those that it has replaced; none if it is still to be made

    @property
    def id(self) -> str | None:
        return self.ids[0] if self.ids else None


Numbering = Sequence[Numbered]


def puzzle_id(grid: Grid) -> str:
    text = "/".join([" ".join(map(str, row)) for row in grid])
    return sha256(text.encode()).hexdigest()[:12]


def numbered(puzzles: Iterable[tuple[str, Iterable[str]]], first_day: date | None) -> list[Numbered]:
    """From each puzzle's chapter and ids, in print order."""
    return [
        Numbered(number, chapter, first_day and first_day + timedelta(number - 1), tuple(ids))
        for number, (chapter, ids) in enumerate(puzzles, 1)
    ]


def ids_in(numbering: Numbering) -> set[str]:
    return {one_id for one in numbering for one_id in one.ids}


def has_moved(number: int, before: Numbering, after: Numbering) -> bool:
    """Whether the number now means something else. A puzzle that was replaced on request keeps its place."""
    return number > min(len(before), len(after)) or before[number - 1].id not in after[number - 1].ids


def changed_days(before: Numbering, after: Numbering) -> list[date]:
    """The days that get another puzzle, or one that had another day."""
    ids, days = {one.day: one.id for one in before if one.day}, {one.id: one.day for one in before if one.day}
    return [
        one.day
        for one in after
        if one.day and (ids[one.day] not in one.ids if one.day in ids else not days.keys().isdisjoint(one.ids))
    ]


@dataclass
class Differences:
    """Puzzles go by their old numbers, except for those added."""

    corrected: list[int] = field(default_factory=list)  # replaced one by one, with `regenerate --puzzle`
    replaced: list[int] = field(default_factory=list)
    renumbered: dict[int, int] = field(default_factory=dict)
    redated: list[int] = field(default_factory=list)
    dropped: list[int] = field(default_factory=list)
    added: list[int] = field(default_factory=list)

    @property
    def breaks(self) -> dict[str, list[int]]:
        """What a published book refuses, by the verb for it."""
        kinds = {"replace": self.replaced, "renumber": [*self.renumbered], "redate": self.redated, "drop": self.dropped}
        return {verb: numbers for verb, numbers in kinds.items() if numbers}

    def in_words(self) -> Iterator[str]:
        if replaced := sorted([*self.corrected, *self.replaced]):
            yield f"replaced: {puzzles_named(replaced)}"
        if self.renumbered:
            yield self.renumbering()
        for what, numbers in (("redated", self.redated), ("dropped", self.dropped), ("added", self.added)):
            if numbers:
                yield f"{what}: {puzzles_named(numbers)}"

    def renumbering(self) -> str:
        runs = []
        for _, run in groupby(self.renumbered.items(), lambda move: move[1] - move[0]):
            old, new = zip(*run, strict=True)
            runs.append(f"{puzzles_named(old)} {'is' if len(old) == 1 else 'are'} now {in_runs(new)}")
        if len(runs) > _MOST_RUNS_TOLD:
            return f"renumbered: {puzzles_named([*self.renumbered])}. manifest.json has the new numbers"
        return f"renumbered: {'; '.join(runs)}"


def compare(before: Numbering, after: Numbering) -> Differences:
    places = {one_id: one for one in after for one_id in one.ids}
    added = {one.number for one in after} - {places[old.id].number for old in before if old.id in places}
    found = Differences()
    for old in before:
        if old.id not in places:
            (found.replaced if old.number in added else found.dropped).append(old.number)
            added.discard(old.number)
            continue
        new = places[old.id]
        if new.id != old.id:
            found.corrected.append(old.number)
        if new.number != old.number:
            found.renumbered[old.number] = new.number
        if new.day != old.day:
            found.redated.append(old.number)
    found.added = sorted(added)
    return found


def puzzles_named(numbers: Sequence[int]) -> str:
    return f"puzzle{'s' if len(numbers) > 1 else ''} {in_runs(numbers)}"
