"""Books that are linked: those whose puzzles an edition prints, those that a book avoids, and those that they avoid."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from hitoribook.book.files import shown
from hitoribook.book.kept.locking import locked
from hitoribook.book.kept.shelf import Placed, Shelf
from hitoribook.book.model import KEPT, Book
from hitoribook.book.progress import Reporter
from hitoribook.book.records.last_build import last_manifest, where_built
from hitoribook.book.records.numbering import Numbered, ids_in, numbered
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError, Problem


class Shelves:
    """Reads each spec and each shelf once, when it is first asked for."""

    def __init__(self, writes: bool = True) -> None:
        self._writes = writes
        self._books: dict[Path, Book] = {}
        self._shelves: dict[str, Shelf] = {}

    def book_at(self, spec: Path) -> Book:
        if (key := Path(os.path.realpath(spec.parent), spec.name)) not in self._books:
            self._books[key] = where_built(load_book(spec))
        return self._books[key]

    def of(self, owner: Book) -> Shelf:
        if (key := _key(owner.path)) not in self._shelves:
            self._shelves[key] = Shelf(owner, self._writes)
        return self._shelves[key]

    def forget(self, owner: Book) -> None:
        self._shelves.pop(_key(owner.path), None)

    def owners(self, book: Book) -> list[Book]:
        """The books in whose folders its puzzles are kept."""
        return [self.book_at(spec) for spec in book.lenders] or [book]

    def avoided_by(self, owner: Book) -> list[Book]:
        """The owners of the puzzles of the books that it lists."""
        avoided: dict[str, Book] = {}
        for spec in owner.avoid:
            try:
                avoided |= {_key(other.path): other for other in self.owners(self.book_at(spec))}
            except HitoriError as error:
                cause = Problem(f"avoid lists {shown(spec)}, which cannot be used:", owner.place("avoid"))
                raise HitoriError(cause, *error.problems) from error
        return [other for key, other in avoided.items() if key != _key(owner.path)]

    def series_of(self, owner: Book) -> list[Book]:
        """The books that it avoids and all that they lead to, earlier volumes first."""
        books, seen = [owner], {_key(owner.path)}
        for book in books:
            new = [other for other in self.avoided_by(book) if _key(other.path) not in seen]
            seen.update(_key(other.path) for other in new)
            books += new
        return list(reversed(books[1:]))

    def origins(self, book: Book) -> list[tuple[str, Placed]]:
        """For each place in a book: its chapter's id, and the place in the book that keeps its puzzle."""
        if not book.lenders:
            return [(one.chapter.id, one) for one in self.of(book).places()]
        kept = defaultdict(list)
        for spec in book.lenders:
            for one in self.of(self.book_at(spec)).places():
                kept[spec, one.chapter.id].append(one)
        loans = [(chapter.id, chapter.loan) for chapter in book.chapters if chapter.loan]
        return [(name, one) for name, loan in loans for one in loan.chosen_from(kept[loan.owner, loan.chapter])]

    def numbering(self, book: Book) -> list[Numbered]:
        """What a build would print."""
        ids = ((chapter, [puzzle.id for puzzle in one.slot]) for chapter, one in self.origins(book))
        return numbered(ids, book.first_day)

    def last_build(self, book: Book) -> list[Numbered]:
        """Empty if none is known. An edition keeps no ledger, so its output must tell."""
        if not book.lenders and (self.of(book).generated or self.of(book).ledger):
            return self.of(book).last_build
        manifest = last_manifest(book, ids_in(self.numbering(book)))
        return manifest.numbering if manifest else []


@contextmanager
def open_shelves(book: Book, reporter: Reporter, writes: bool = True) -> Iterator[Shelves]:
    """No other command touches the book, or one that it is linked to, until this ends."""
    shelves = Shelves(writes)
    books = [book, *(one for owner in shelves.owners(book) for one in (owner, *shelves.series_of(owner)))]
    by_key = {_key(one.path): one for one in books}
    with ExitStack() as locks:
        for _, one in sorted(by_key.items()):  # in one order for everybody, so that no two wait for each other
            waiting = f"waiting for another command that is using {shown(one.path)}"
            locks.enter_context(locked(one.kept_folder, partial(reporter.say, waiting)))
        yield shelves


def _key(spec: Path) -> str:
    return os.path.realpath(spec.with_suffix(KEPT))
