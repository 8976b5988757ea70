"""One book's puzzles as they lie on disk: its kept files, matched to its chapters, and its source files."""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.files import Changes, delete_drafts, rename, replace_files, shown
from hitoribook.book.kept.format import SUFFIX, dump, read_folder
from hitoribook.book.kept.matching import label_of, match, renames
from hitoribook.book.kept.model import Guest, KeptFile, KeptPuzzle, TitleAndCount
from hitoribook.book.model import Book, Chapter
from hitoribook.book.progress import Reporter
from hitoribook.book.records.last_build import last_manifest
from hitoribook.book.records.numbering import Numbered, Numbering, numbered
from hitoribook.book.records.stored import LEDGER, Contents, Ledger, last_printing, read_ledger
from hitoribook.book.spec import limits
from hitoribook.generator.errors import refusal
from hitoribook.generator.formats import read_puzzles
from hitoribook.generator.model import Request


@dataclass(frozen=True)
class GeneratedChapter:
    """A chapter that has no source."""

    id: str
    wanted: int
    chapter: Chapter

    @cached_property
    def places(self) -> list[Request]:
        return list(islice(cycle(self.chapter.requests), self.wanted))

    @cached_property
    def shares(self) -> Counter[Request]:
        return Counter(self.places)

    def slots(self, file: KeptFile | None, new_ones_last: bool = False) -> list[int | None]:
        """For each place, the slot of its request's batch that fills it, gentlest first. None is still to be made.

        A new puzzle is sorted in and may well come first, unless it is known to come last.
        """
        queues = {}
        for request, share in self.shares.items():
            batch = file.batch(request) if file and file.made_to(request) else None
            held = batch.print_order(min(share, len(batch.slots))) if batch else []
            lacking = [None] * (share - len(held))
            queues[request] = iter([*held, *lacking] if new_ones_last else [*lacking, *held])
        return [next(queues[request]) for request in self.places]

    def held(self, file: KeptFile | None) -> int:
        """How many of the puzzles that it wants are there."""
        return sum(slot is not None for slot in self.slots(file))

    def lacks(self, file: KeptFile | None) -> set[Request]:
        """The requests for which puzzles must be made."""
        return {request for request, slot in zip(self.places, self.slots(file), strict=True) if slot is None}

    def puzzles(self, file: KeptFile | None, new_ones_last: bool = False) -> list[Sequence[KeptPuzzle]]:
        """For each place, its puzzle and then those that it has replaced."""
        batches = {batch.request: batch for batch in reversed(file.batches if file else ())}
        slots = zip(self.places, self.slots(file, new_ones_last), strict=True)
        return [() if slot is None else batches[request].slots[slot] for request, slot in slots]

    def beside(self, file: KeptFile, request: Request) -> list[KeptPuzzle]:
        """The puzzles of its other requests."""
        return [kept for other in self.shares.keys() - {request} for batch in file.made_to(other)[:1] for kept in batch]


class Placed(NamedTuple):
    """A place in the book that keeps its puzzle."""

    owner: Book
    number: int
    chapter: Chapter
    position: int  # in the chapter, from 0
    slot: Sequence[KeptPuzzle | Guest]  # the puzzle and then those that it has replaced; none if it is still to be made

    @property
    def puzzle(self) -> KeptPuzzle | Guest:
        return self.slot[0]


class Shelf:
    """`files` has an entry for each chapter that has a file. Changes reach the disk only through `tidy` and `save`."""

    def __init__(self, owner: Book, writes: bool = True) -> None:
        self.book, self._writes = owner, writes
        self.generated = {
            chapter.id: GeneratedChapter(chapter.id, chapter.count, chapter)
            for chapter in owner.chapters
            if chapter.requests and chapter.count
        }
        self.on_disk, self.ledger = read_folder(owner.kept_folder), read_ledger(owner)
        self._old_ids = {kept.id for file in self.on_disk.values() for kept in file}
        self.last_build = self.ledger.built.numbering if self.ledger else self._last_build_from_outside()
        self._chapters = [entry.chapter for entry in self.generated.values()]
        self._names = match(self._chapters, self.on_disk, self.last_build)
        if owner.first_day and self.on_disk and not (self.ledger or self.last_build):
            self.last_build = self._last_build_from_labels()
        self._last_numbers = {one.ids[0]: one.number for one in self.last_build}
        self._holds_days = bool(owner.first_day and self.last_build)
        self.files = {chapter: self._arranged(chapter, self.on_disk[name]) for chapter, name in self._names.items()}

    def _last_build_from_outside(self) -> list[Numbered]:
        """For a folder that is lost, or has no ledger."""
        if manifest := last_manifest(self.book, self._old_ids):
            return manifest.numbering
        printing = last_printing(self.book.published_folder)
        return printing.printed.numbering if printing else []

    def _last_build_from_labels(self) -> list[Numbered]:
        """Each file says how many puzzles its chapter had when it was written."""
        ids = []
        for chapter in self.book.chapters:
            puzzles = self._guest_slots(chapter)
            if chapter.id in self._names:
                file = self.on_disk[self._names[chapter.id]]
                as_it_was = replace(chapter, requests=file.requests)
                puzzles = GeneratedChapter(chapter.id, file.label.count or 0, as_it_was).puzzles(file)
            ids += [(chapter.id, [slot[0].id]) for slot in puzzles if slot]
        return numbered(ids, self.book.first_day)

    def _arranged(self, chapter_id: str, file: KeptFile) -> KeptFile:
        """With the chapter's batches first. In a dated book, new puzzles follow those that have a day."""
        entry = self.generated[chapter_id]
        for request, share in entry.shares.items():
            if self._holds_days and file.made_to(request):
                file = file.with_batch(file.batch(request).holding(self._last_numbers, self._old_ids, share))
        return file.turned_to(entry.chapter.requests)

    @cached_property
    def guests(self) -> dict[str, list[Guest]]:
        total = sum(entry.wanted for entry in self.generated.values())
        guests: dict[str, list[Guest]] = {chapter.id: [] for chapter in self.book.chapters if chapter.source}
        for chapter in self.book.chapters:
            for read in read_puzzles(chapter.source) if chapter.source else ():
                if (total := total + 1) > limits.MOST_PUZZLES:
                    message = f"with this puzzle the book is over the limit of {limits.MOST_PUZZLES:,} puzzles"
                    raise refusal(message, read.place, "split the book into volumes")
                guest = Guest(read.grid, read.place, read.label, read.setter, read.setter_place or read.place)
                guests[chapter.id].append(guest)
        return guests

    def _guest_slots(self, chapter: Chapter) -> Sequence[Sequence[KeptPuzzle | Guest]]:
        return [[guest] for guest in self.guests.get(chapter.id, ())]

    def held(self, entry: GeneratedChapter) -> int:
        return entry.held(self.files.get(entry.id))

    @property
    def lacking(self) -> list[GeneratedChapter]:
        """The chapters that need new puzzles."""
        return [entry for entry in self.generated.values() if self.held(entry) < entry.wanted]

    def places(self, files: Mapping[str, KeptFile] | None = None) -> list[Placed]:
        """What a build would print, or would with these files. It is final once no chapter lacks a puzzle."""
        files, places, numbers = self.files if files is None else files, list[Placed](), count(1)
        for chapter in self.book.chapters:
            entry = self.generated.get(chapter.id)
            slots = entry.puzzles(files.get(chapter.id), self._holds_days) if entry else self._guest_slots(chapter)
            places += [Placed(self.book, next(numbers), chapter, at, slot) for at, slot in enumerate(slots)]
        return places

    def numbering(self, files: Mapping[str, KeptFile] | None = None) -> list[Numbered]:
        ids = ((one.chapter.id, [puzzle.id for puzzle in one.slot]) for one in self.places(files))
        return numbered(ids, self.book.first_day)

    def printed(self) -> list[Placed]:
        """The places that have a puzzle."""
        return [one for one in self.places() if one.slot]

    def everything(self) -> Iterator[KeptPuzzle | Guest]:
        """Also the spare, set-aside and left-over puzzles, since an earlier edition or book may have printed them."""
        for file in (*self.files.values(), *self._left_over().values(), *self._of_earlier_books):
            yield from file
        for guests in self.guests.values():
            yield from guests

    @cached_property
    def _of_earlier_books(self) -> list[KeptFile]:
        folders = self.book.earlier_folder.glob("*/*.puzzles")
        return [file for folder in folders for file in read_folder(folder).values()]

    def path_of(self, name: str) -> Path:
        return self.book.kept_folder / f"{name}{SUFFIX}"

    def file_of(self, chapter_id: str) -> str:
        return shown(self.path_of(self._names.get(chapter_id, chapter_id)))

    def tidy(self, reporter: Reporter) -> None:
        """Bring the files' names and headings up to date with the spec. No puzzle changes."""
        if not self._writes:
            return
        delete_drafts([self.book.kept_folder])
        if self.on_disk:
            self._write({})  # the ledger, before the labels that may have told of the last build are changed
        self._rename(renames(self._chapters, self.on_disk, self._names), reporter)
        # A title only matters among look-alikes. The count also tells `grade` which of a file's puzzles are printed.
        loose = [chapter.requests for chapter in self._chapters if not chapter.id_is_fixed]
        alike = Counter([*loose, *(file.requests for file in self._left_over().values())])
        for name, file in self._left_over().items():
            # Drop a removed chapter's count, or a chapter later edited to that count would be matched to this file.
            if file.label.count and file.requests in loose:
                self._write({name: replace(file, label=TitleAndCount(file.label.title, None))})
        for chapter_id, file in list(self.files.items()):
            entry = self.generated[chapter_id]
            misleads = file.label != label_of(entry.chapter) and alike[entry.chapter.requests] > 1
            outdated = (misleads and not entry.chapter.id_is_fixed) or self._count_has_changed(entry, file)
            if outdated or file != self.on_disk[chapter_id]:
                self.save(chapter_id, file)

    def _rename(self, moves: Mapping[str, str], reporter: Reporter) -> None:
        """Two files may swap names, so each first gets a temporary one. After a kill it is still found there."""
        stopovers = {old: self.path_of(f"moving.{secrets.token_hex(4)}") for old in moves}
        for old, stopover in stopovers.items():
            rename(self.path_of(old), stopover)
        for old, new in moves.items():
            rename(stopovers[old], self.path_of(new))
            follows = "following its chapter" if new in self.generated else "since no chapter uses it"
            reporter.say(f"{shown(self.path_of(old))} is now {self.path_of(new).name}, {follows}")
        self.on_disk = {moves.get(name, name): file for name, file in self.on_disk.items()}
        self._names = {chapter_id: chapter_id for chapter_id in self._names}

    def _count_has_changed(self, entry: GeneratedChapter, file: KeptFile) -> bool:
        """Whether the count differs from the last build's. If not, an outdated label is no reason to rewrite."""
        if file.label.count == entry.wanted or self.held(entry) < entry.wanted:
            return False
        return sum(kept.id in self._last_numbers for kept in file) not in (0, entry.wanted)

    def put(self, chapter_id: str, file: KeptFile) -> None:
        """Change a chapter's file in memory."""
        label = label_of(self.generated[chapter_id].chapter)
        self.files[chapter_id] = replace(self._arranged(chapter_id, file), label=label)
        self._names[chapter_id] = chapter_id

    def save(self, chapter_id: str, file: KeptFile) -> None:
        self.put(chapter_id, file)
        self._write({chapter_id: self.files[chapter_id]})

    def changes(self) -> Changes:
        """What to write along with the PDFs: the files that differ in memory, and the ledger of that build."""
        files = {self.path_of(name): dump(file) for name, file in self.files.items() if file != self.on_disk[name]}
        ledger = self._ledger_of(self.numbering())
        has_changed = (self.on_disk or self.ledger) and ledger != self.ledger
        return files | ({self.book.kept_folder / LEDGER: ledger.as_bytes()} if has_changed else {})

    def start_afresh(self) -> None:
        """Begin the ledger of a book that has had no build, whatever its output folder holds."""
        self.last_build, self._last_numbers, self._holds_days = [], {}, False
        self._write({})

    def _ledger_of(self, built: Numbering) -> Ledger:
        year = self.book.year or (self.ledger.year if self.ledger else None)
        return Ledger(volume=self.book.volume, year=year, built=Contents.of(built))

    def _write(self, files: Mapping[str, KeptFile]) -> None:
        ledger = self.ledger or self._ledger_of(self.last_build)
        first = {} if self.ledger else {self.book.kept_folder / LEDGER: ledger.as_bytes()}
        if self._writes:
            replace_files(first, {self.path_of(name): dump(file) for name, file in files.items()})
        self.ledger = ledger
        self.on_disk |= files

    def _left_over(self) -> dict[str, KeptFile]:
        used = set(self._names.values())
        return {name: file for name, file in self.on_disk.items() if name not in used}
