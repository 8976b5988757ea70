"""Replacing kept puzzles and bringing them back. These change the shelf in memory; the caller writes it."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from hitoribook.book.files import shown
from hitoribook.book.kept.keeper import Keeper, stream_for
from hitoribook.book.kept.model import Batch, Guest, KeptFile, KeptPuzzle, to_front
from hitoribook.book.kept.shelf import GeneratedChapter, Shelf
from hitoribook.book.model import SEEDS
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import counted
from hitoribook.generator.model import Request


class Target(NamedTuple):
    """A whole chapter, or one puzzle by its number in the book and its position in the chapter."""

    entry: GeneratedChapter
    number: int | None = None
    position: int | None = None

    @property
    def options(self) -> tuple[str, str]:
        return ("--chapter", self.entry.id) if self.number is None else ("--puzzle", str(self.number))

    def slot(self, file: KeptFile) -> tuple[Batch, int] | None:
        if self.position is None:
            return None
        index = self.entry.slots(file)[self.position]
        assert index is not None
        return file.batch(self.entry.places[self.position]), index


def find_targets(shelf: Shelf, chapters: Sequence[str], numbers: Sequence[int]) -> list[Target]:
    targets, places, hint = [], shelf.places(), "edit that file and build again"
    for chapter in map(shelf.book.chapter, chapters):
        if chapter.source:
            raise refusal(
                f'chapter "{chapter.id}" is not generated: it is read from {shown(chapter.source)}', hint=hint
            )
        targets.append(Target(shelf.generated[chapter.id]))
    for one in (places[number - 1] for number in numbers):
        if one.slot and isinstance(one.puzzle, Guest):
            raise refusal(f"puzzle {one.number} is not generated: it is read from {one.puzzle.place}", hint=hint)
        targets.append(Target(shelf.generated[one.chapter.id], one.number, one.position))
    return list(dict.fromkeys(targets))


def renew(keeper: Keeper, target: Target, seed: int | None) -> str:
    """Give the target new puzzles, and say so. A given seed may repeat an earlier result; no seed never does."""
    shelf, entry = keeper.shelf, target.entry
    file = shelf.files[entry.id]
    if not (found := target.slot(file)):
        return _renew_chapter(keeper, entry, _fresh_seed(shelf, file) if seed is None else seed, seed is not None)
    batch, index = found
    slot = batch.slots[index]
    used_seed = secrets.randbelow(SEEDS) if seed is None else seed
    stream = f"{stream_for(shelf.book, used_seed, entry.id)}/swap"
    beside = [kept for kept in (*batch, *entry.beside(file, batch.request)) if seed is None or kept not in slot]
    taken = keeper.taken if seed is None else keeper.taken_apart_from(slot)
    with keeper.filler(entry, batch.request, stream, taken, beside) as filler:
        new = filler.swap(index, slot[0], is_dated=bool(shelf.book.first_day))
    new = next((kept for kept in slot if kept == new), new)
    shelf.put(entry.id, file.with_batch(batch.with_slot(index, to_front(slot, new))))
    keeper.taken.add(new.fingerprint)
    if new is slot[0]:
        return f"{entry.id}: seed {used_seed} gives the puzzle that number {target.number} is already"
    return f"{entry.id}: made a new puzzle {target.number} with seed {used_seed} ({new.id} replaces {slot[0].id})"


def _renew_chapter(keeper: Keeper, entry: GeneratedChapter, seed: int, may_repeat: bool) -> str:
    shelf, made = keeper.shelf, list[KeptPuzzle]()
    file = before = shelf.files[entry.id]
    own = [kept for batch in file.batches if batch.request in entry.shares for kept in batch]
    taken, is_unchanged = keeper.taken_apart_from(own) if may_repeat else keeper.taken, True
    for request in entry.shares:
        batch = keeper.extended(shelf, entry, Batch(request, seed, shelf.book.seed), taken, made)
        same = next((old for old in file.batches if _begins_with(old, batch)), None)
        is_unchanged &= same is before.batch(request)
        file = file.using(same).with_batch(replace(batch, slots=same.slots)) if same else file.using(batch)
        made += batch
    shelf.put(entry.id, file)
    keeper.taken.update(kept.fingerprint for kept in made)
    if is_unchanged:
        return f"{entry.id}: seed {seed} gives the puzzles that it has already"
    return f"{entry.id}: made {counted(entry.wanted, 'new puzzle')} with seed {seed}"


def bring_back(keeper: Keeper, target: Target) -> str:
    """Go back one version. The one in use goes to the end of the queue, so repeating this cycles through them all."""
    shelf, entry = keeper.shelf, target.entry
    file = shelf.files[entry.id]
    if not (found := target.slot(file)):
        requests = _with_earlier_batches(entry, file)
        file = _one_version_back(entry, file)
        lacking = entry.wanted - entry.held(file)
        for request in requests:
            beside = entry.beside(file, request)
            file = file.with_batch(keeper.extended(shelf, entry, file.batch(request), keeper.taken, beside))
        shelf.put(entry.id, file)
        added = f", and made {lacking:,} more to reach its count" if lacking else ""
        return f"{entry.id}: brought back the puzzles made with seed {file.batch(requests[0]).seed}{added}"
    batch, index = found
    current, *aside = batch.slots[index]
    shelf.put(entry.id, file.with_batch(batch.with_slot(index, (*aside, current))))
    return f"{entry.id}: brought back puzzle {target.number} ({aside[0].id} replaces {current.id})"


def check_restorable(shelf: Shelf, targets: Sequence[Target]) -> None:
    possible = list(_restorable(shelf))
    commands = "".join(f"\n    {shelf.book.command('restore', *each.options)}" for each in possible)
    hint = f"these can be brought back:{commands}" if possible else "no puzzle of this book has been replaced"
    for target in targets:
        if target not in possible:
            name = f'chapter "{target.entry.id}" as a whole' if target.number is None else f"puzzle {target.number}"
            raise refusal(f"nothing is set aside for {name}", hint=hint)
    if not targets:
        raise refusal("say what to restore, with --chapter or --puzzle", hint=hint)


def _restorable(shelf: Shelf) -> Iterator[Target]:
    lacking = shelf.lacking  # until a chapter is complete, its puzzles have no numbers
    for one in shelf.places():
        if file := shelf.files.get(one.chapter.id):
            entry = shelf.generated[one.chapter.id]
            if one.position == 0 and _with_earlier_batches(entry, file):
                yield Target(entry)
            if len(one.slot) > 1 and entry not in lacking:
                yield Target(entry, one.number, one.position)


def files_after(shelf: Shelf, targets: Sequence[Target], restoring: bool) -> dict[str, KeptFile]:
    """The shelf's files as far as they can be known beforehand: a chapter that is to be made anew has none."""
    files = dict(shelf.files)
    for entry in (target.entry for target in targets if target.number is None):
        if (file := files.pop(entry.id, None)) and restoring:
            files[entry.id] = _one_version_back(entry, file)
    return files


def _one_version_back(entry: GeneratedChapter, file: KeptFile) -> KeptFile:
    return reduce(KeptFile.rotated, _with_earlier_batches(entry, file), file)


def _with_earlier_batches(entry: GeneratedChapter, file: KeptFile) -> list[Request]:
    return [request for request in entry.shares if len(file.made_to(request)) > 1]


def _fresh_seed(shelf: Shelf, file: KeptFile) -> int:
    """The book's seed if this chapter has never used it, so that it matches a first build. Otherwise a random one."""
    if all(shelf.book.seed not in (batch.seed, batch.book_seed) for batch in file.batches):
        return shelf.book.seed
    return secrets.randbelow(SEEDS)


def _begins_with(old: Batch, new: Batch) -> bool:
    return old.request == new.request and old.in_use(len(new.slots)) == new.in_use(len(new.slots))
