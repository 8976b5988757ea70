"""One book's puzzles as they lie on disk: its kept files, matched to its chapters, and its source files."""

import os
import shlex
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from typing import NamedTuple

from hitoribook.book.files import replace_files, sweep_drafts
from hitoribook.book.kept.folder import Folder, shown
from hitoribook.book.kept.format import dump
from hitoribook.book.kept.matching import label_of, match, renames
from hitoribook.book.kept.model import KeptFile, KeptPuzzle, TitleAndCount
from hitoribook.book.kept.sources import Guest, read_source
from hitoribook.book.model import Book, Chapter
from hitoribook.book.output.earlier import EarlierBuild
from hitoribook.book.progress import Reporter
from hitoribook.book.spec import limits, load_book
from hitoribook.book.spec.chapters import folded
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Grid, Request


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

    def slots(self, file: KeptFile) -> list[tuple[Request, int]]:
        """What fills each place, as far as the file has puzzles. Those of one request come gentlest first."""
        orders = {
            request: iter(batch.print_order(min(share, len(batch.slots))))
            for request, share in self.shares.items()
            for batch in file.made_to(request)[:1]
        }
        filled = ((request, next(orders[request], None)) for request in self.places if request in orders)
        return [(request, slot) for request, slot in filled if slot is not None]

    def beside(self, file: KeptFile, request: Request) -> list[KeptPuzzle]:
        """The puzzles of its other requests."""
        return [kept for other in self.shares.keys() - {request} for batch in file.made_to(other)[:1] for kept in batch]


class NumberedPuzzle(NamedTuple):
    number: int
    chapter: Chapter
    puzzle: KeptPuzzle | Guest


def owners_of(book: Book) -> list[Book]:
    """The books in whose folders its puzzles are kept."""
    return [load_book(path) for path in book.lenders] or [book]


def command_for(book: Book, verb: str, *options: str) -> str:
    """A command for the user to paste. Windows does not know single quotes."""
    words = ["hitoribook", verb, shown(book.path), *options, *(["--out", str(book.out)] * book.out_is_given)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def find_chapter(book: Book, chapter_id: str) -> Chapter:
    """Ids differ by more than their capitals, so those are forgiven."""
    for chapter in book.chapters:
        if folded(chapter.id) == folded(chapter_id):
            return chapter
    known = ", ".join(chapter.id for chapter in book.chapters)
    raise refusal(f"there is no chapter {quoted(chapter_id)}", shown(book.path), f"its chapters are: {known}")


class Shelf:
    """`files` has an entry for each chapter that has a file. Changes reach the disk only through `tidy` and `save`."""

    def __init__(self, owner: Book) -> None:
        self.book = owner
        self.folder = Folder(owner.path)
        self.generated = {
            chapter.id: GeneratedChapter(chapter.id, chapter.count, chapter)
            for chapter in owner.chapters
            if chapter.requests and chapter.count
        }
        self._on_disk = self.folder.read()
        self._stated_ids = {each.id for each in owner.chapters if each.id_is_fixed}
        self._chapters = [entry.chapter for entry in self.generated.values()]
        self._names = match(self._chapters, self._stated_ids, self._on_disk, self._first_number)
        self.files = {
            chapter_id: self._on_disk[name].turned_to(self.generated[chapter_id].chapter.requests)
            for chapter_id, name in self._names.items()
        }

    @cached_property
    def guests(self) -> dict[str, tuple[Guest, ...]]:
        room = limits.MOST_PUZZLES - sum(entry.wanted for entry in self.generated.values())
        guests = {}
        for chapter in self.book.chapters:
            if chapter.source:
                guests[chapter.id] = read_source(chapter.source, room)
                room -= len(guests[chapter.id])
        return guests

    @cached_property
    def _last_printed(self) -> dict[Grid, int]:
        return {grid: number for number, grid in enumerate(EarlierBuild(self.book.out).grids, 1)}

    def _first_number(self, file: KeptFile) -> int | None:
        return min(filter(None, (self._last_printed.get(kept.grid) for kept in file)), default=None)

    def _count_has_changed(self, entry: GeneratedChapter, file: KeptFile) -> bool:
        """Whether the count differs from the last build's. If not, an outdated label is no reason to rewrite."""
        if file.label.count == entry.wanted or self.held(entry) < entry.wanted:
            return False
        return sum(kept.grid in self._last_printed for kept in file) not in (0, entry.wanted)

    def held(self, entry: GeneratedChapter) -> int:
        """How many of the puzzles that the chapter wants are there."""
        file = self.files.get(entry.id)
        return len(entry.slots(file)) if file else 0

    def size(self, chapter: Chapter) -> int:
        return chapter.count or len(self.guests[chapter.id])

    def printed(self) -> Iterator[NumberedPuzzle]:
        """In the book's order. The numbers are final once no chapter lacks a puzzle."""
        first = 1
        for chapter in self.book.chapters:
            puzzles: Sequence[KeptPuzzle | Guest] = self.guests.get(chapter.id, ())
            if (entry := self.generated.get(chapter.id)) and (file := self.files.get(chapter.id)):
                batches = {batch.request: batch for batch in reversed(file.batches)}
                puzzles = [batches[request].slots[index][0] for request, index in entry.slots(file)]
            for number, puzzle in enumerate(puzzles, first):
                yield NumberedPuzzle(number, chapter, puzzle)
            first += self.size(chapter)

    def everything(self) -> Iterator[KeptPuzzle | Guest]:
        """Also the spare, set-aside and left-over puzzles, since an earlier edition may have printed them."""
        for file in (*self.files.values(), *self._left_over().values()):
            yield from file
        for guests in self.guests.values():
            yield from guests

    def grids(self) -> set[Grid]:
        return {puzzle.grid for puzzle in self.everything()}

    def file_of(self, chapter_id: str) -> str:
        return shown(self.folder.file(self._names.get(chapter_id, chapter_id)))

    def command(self, verb: str, *options: str) -> str:
        return command_for(self.book, verb, *options)

    def tidy(self, reporter: Reporter) -> None:
        """Bring the files' names and headings up to date with the spec. No puzzle changes."""
        sweep_drafts([self.folder.path])
        moves = renames(self._chapters, self._on_disk, self._names)
        self.folder.rename(moves)
        for old, new in moves.items():
            follows = ", following its chapter" if new in self.generated else ", since no chapter uses it"
            reporter.say(f"{shown(self.folder.file(old))} is now {self.folder.file(new).name}{follows}")
        self._on_disk = {moves.get(name, name): file for name, file in self._on_disk.items()}
        self._names = {chapter_id: chapter_id for chapter_id in self._names}

        # A title only matters among look-alikes. The count also tells `grade` which of a file's puzzles are printed.
        loose = [entry.chapter.requests for entry in self.generated.values() if entry.id not in self._stated_ids]
        alike = Counter([*loose, *(file.requests for file in self._left_over().values())])
        for name, file in self._left_over().items():
            # Drop a removed chapter's count, or a chapter later edited to that count would be matched to this file.
            if file.label.count and file.requests in loose:
                self._write(name, replace(file, label=TitleAndCount(file.label.title, None)))
        for chapter_id, file in list(self.files.items()):
            entry = self.generated[chapter_id]
            misleads = file.label != label_of(entry.chapter) and alike[entry.chapter.requests] > 1
            outdated = (misleads and chapter_id not in self._stated_ids) or self._count_has_changed(entry, file)
            if outdated or file != self._on_disk[chapter_id]:
                self.save(chapter_id, file)

    def save(self, chapter_id: str, file: KeptFile) -> None:
        self.files[chapter_id] = self._labelled(chapter_id, file)
        self._names[chapter_id] = chapter_id
        self._write(chapter_id, self.files[chapter_id])

    def contents(self, chapter_id: str) -> bytes:
        return dump(self._labelled(chapter_id, self.files[chapter_id]))

    def _labelled(self, chapter_id: str, file: KeptFile) -> KeptFile:
        chapter = self.generated[chapter_id].chapter
        return replace(file.turned_to(chapter.requests), label=label_of(chapter))

    def _write(self, name: str, file: KeptFile) -> None:
        replace_files({self.folder.file(name): dump(file)})
        self._on_disk[name] = file

    def _left_over(self) -> dict[str, KeptFile]:
        used = set(self._names.values())
        return {name: file for name, file in self._on_disk.items() if name not in used}
