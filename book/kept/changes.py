"""Replacing kept puzzles and bringing them back. These change the shelf in memory; the caller writes it."""

import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hitoribook.book.kept.folder import shown
from hitoribook.book.kept.keeper import Keeper
from hitoribook.book.kept.model import Batch, KeptFile, KeptPuzzle, to_front
from hitoribook.book.kept.series import stream_for
from hitoribook.book.kept.shelf import GeneratedChapter, Shelf, find_chapter
from hitoribook.book.model import SEEDS, Chapter
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.messages import counted


class Target(NamedTuple):
    """A whole chapter, or one puzzle by its number in the book and its position in the chapter."""

    entry: GeneratedChapter
    number: int | None = None
    position: int | None = None

    @property
    def options(self) -> tuple[str, str]:
        return ("--chapter", self.entry.id) if self.number is None else ("--puzzle", str(self.number))

    def slot(self, batch: Batch) -> int | None:
        return None if self.position is None else batch.print_order(self.entry.wanted)[self.position]


def find_targets(shelf: Shelf, chapters: Sequence[str], numbers: Sequence[int]) -> list[Target]:
    targets = [Target(_generated(shelf, find_chapter(shelf.book, chapter_id))) for chapter_id in chapters]
    return list(dict.fromkeys([*targets, *(_numbered(shelf, number) for number in numbers)]))


def renew(keeper: Keeper, target: Target, seed: int | None) -> str:
    """Give the target new puzzles, and say so. A given seed may repeat an earlier result; no seed never does."""
    shelf, entry = keeper.shelf, target.entry
    file = shelf.files[entry.id]
    index = target.slot(file.current)
    if index is None:
        free_again = [kept for batch in file.batches if batch.request == entry.request for kept in batch]
        batch = Batch(entry.request, _fresh_seed(shelf, file) if seed is None else seed, shelf.book.seed)
        batch = keeper.extended(shelf, entry, batch, _taken(keeper, free_again, seed))
        same = [old for old in file.batches if _begins_with(old, batch)]
        shelf.files[entry.id] = file.using(batch) if not same else _using_again(file, same[0], batch)
        keeper.taken.update(kept.fingerprint for kept in batch)
        if same and same[0] is file.current:
            return f"{entry.id}: seed {batch.seed} gives the puzzles that it has already"
        return f"{entry.id}: made {counted(entry.wanted, 'new puzzle')} with seed {batch.seed}"

    slot = file.current.slots[index]
    used_seed = secrets.randbelow(SEEDS) if seed is None else seed
    stream = f"{stream_for(shelf.book, used_seed, entry.id)}/swap"
    beside = [kept for kept in file.current if seed is None or kept not in slot]
    with keeper.filler(entry, stream, _taken(keeper, slot, seed), beside) as filler:
        new = filler.swap(index, slot[0])
    new = next((kept for kept in slot if kept == new), new)
    shelf.files[entry.id] = file.with_current(file.current.with_slot(index, to_front(slot, new)))
    keeper.taken.add(new.fingerprint)
    if new is slot[0]:
        return f"{entry.id}: seed {used_seed} gives the puzzle that number {target.number} is already"
    return f"{entry.id}: made a new puzzle {target.number} with seed {used_seed} ({new.id} replaces {slot[0].id})"


def bring_back(keeper: Keeper, target: Target) -> str:
    """Go back one version. The one in use goes to the end of the queue, so repeating this cycles through them all."""
    shelf, entry = keeper.shelf, target.entry
    file = shelf.files[entry.id]
    index = target.slot(file.current)
    if index is None:
        file = file.rotated()
        lacking = entry.wanted - len(file.current.slots)
        shelf.files[entry.id] = file.with_current(keeper.extended(shelf, entry, file.current, keeper.taken))
        added = f", and made {lacking:,} more to reach its count" if lacking > 0 else ""
        return f"{entry.id}: brought back the puzzles made with seed {file.current.seed}{added}"
    current, *aside = file.current.slots[index]
    shelf.files[entry.id] = file.with_current(file.current.with_slot(index, (*aside, current)))
    return f"{entry.id}: brought back puzzle {target.number} ({aside[0].id} replaces {current.id})"


def check_restorable(shelf: Shelf, targets: Sequence[Target]) -> None:
    possible = restorable(shelf)
    for target in targets:
        if target not in possible:
            name = f'chapter "{target.entry.id}" as a whole' if target.number is None else f"puzzle {target.number}"
            raise refusal(f"nothing is set aside for {name}", hint=_what_can_be_restored(shelf, possible))
    if not targets:
        raise refusal("say what to restore, with --chapter or --puzzle", hint=_what_can_be_restored(shelf, possible))


def restorable(shelf: Shelf) -> list[Target]:
    targets = []
    first = 1
    for chapter in shelf.book.chapters:
        if (entry := shelf.generated.get(chapter.id)) and (held := shelf.held(entry)):
            file = shelf.files[entry.id]
            targets += [Target(entry)] if file.alternatives else []
            # Until the chapter is complete, its puzzles have no numbers.
            for position, index in enumerate(file.current.print_order(held) if held == entry.wanted else ()):
                if len(file.current.slots[index]) > 1:
                    targets.append(Target(entry, first + position, position))
        first += shelf.size(chapter)
    return targets


def _what_can_be_restored(shelf: Shelf, possible: Sequence[Target]) -> str:
    if not possible:
        return "no puzzle of this book has been replaced"
    return "these can be brought back:" + "".join(
        f"\n    {shelf.command('restore', *each.options)}" for each in possible
    )


def _numbered(shelf: Shelf, number: int) -> Target:
    first = 1
    for chapter in shelf.book.chapters:
        if first <= number < first + shelf.size(chapter):
            if chapter.source:
                guest = shelf.guests[chapter.id][number - first]
                raise _not_ours(f"puzzle {number}", guest.place)
            return Target(shelf.generated[chapter.id], number, number - first)
        first += shelf.size(chapter)
    raise refusal(f"there is no puzzle {number}", hint=f"the book's puzzles are numbered from 1 to {first - 1}")


def _generated(shelf: Shelf, chapter: Chapter) -> GeneratedChapter:
    if chapter.source:
        raise _not_ours(f'chapter "{chapter.id}"', shown(chapter.source))
    return shelf.generated[chapter.id]


def _not_ours(name: str, place: str) -> HitoriError:
    return refusal(f"{name} is not generated: it is read from {place}", hint="edit that file and build again")


def _fresh_seed(shelf: Shelf, file: KeptFile) -> int:
    """The book's seed if this chapter has never used it, so that it matches a first build. Otherwise a random one."""
    if all(shelf.book.seed not in (batch.seed, batch.book_seed) for batch in file.batches):
        return shelf.book.seed
    return secrets.randbelow(SEEDS)


def _taken(keeper: Keeper, free_again: Iterable[KeptPuzzle], seed: int | None) -> set[str]:
    return keeper.taken if seed is None else keeper.taken_apart_from(free_again)


def _begins_with(old: Batch, new: Batch) -> bool:
    return old.request == new.request and old.in_use(len(new.slots)) == new.in_use(len(new.slots))


def _using_again(file: KeptFile, old: Batch, new: Batch) -> KeptFile:
    return file.using(old).with_current(Batch(old.request, new.seed, new.book_seed, old.slots))
