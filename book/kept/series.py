"""A book together with those it avoids, and those that they avoid."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from hitoribook.book.kept.folder import Folder, shown
from hitoribook.book.kept.locking import locked
from hitoribook.book.kept.model import KeptPuzzle
from hitoribook.book.kept.shelf import Shelf, owners_of
from hitoribook.book.model import Book
from hitoribook.book.progress import Reporter
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError, Problem


class Series:
    def __init__(self, own: Shelf, avoided: list[Shelf], others: list[Shelf]) -> None:
        self.own = own
        self.avoided = avoided  # those that the book lists itself
        self.others = others  # those and all that they lead to, earlier volumes first

    def fingerprints(self, apart_from: Iterable[KeptPuzzle] = ()) -> set[str]:
        skipped = set(map(id, apart_from))
        shelves = (self.own, *self.others)
        return {each.fingerprint for shelf in shelves for each in shelf.everything() if id(each) not in skipped}


@contextmanager
def open_series(owner: Book, reporter: Reporter) -> Iterator[Series]:
    """Lock all of the books, in one order for everybody so that no two commands wait for each other."""
    books, listed = _gather(owner)
    with ExitStack() as locks:
        for key in sorted(books):
            waiting = f"waiting for another command that is using {shown(books[key].path)}"
            locks.enter_context(locked(Folder(books[key].path).path, partial(reporter.say, waiting)))
        shelves = {key: Shelf(each) for key, each in books.items()}
        own = shelves.pop(_key(owner))
        yield Series(own, [shelves[key] for key in listed if key in shelves], list(reversed(shelves.values())))


def stream_for(book: Book, seed: int, chapter_id: str) -> str:
    """Names a chapter's run of seeds. It includes `avoid`, so that volumes with one seed draw different puzzles."""
    avoided = sorted(_relative(path, book.path.parent) for path in book.avoid)
    return "/".join([str(seed), chapter_id, *avoided])


def _gather(owner: Book) -> tuple[dict[Path, Book], list[Path]]:
    """Every book by its key, and the keys of those that the first one lists."""
    books = {_key(owner): owner}
    keys: dict[Path, list[Path]] = {}
    queue = [owner]
    for book in queue:
        for path in book.avoid:
            if path not in keys:
                others = _load_avoided(path, book)
                keys[path] = list(map(_key, others))
                queue += [other for other in others if books.setdefault(_key(other), other) is other]
    return books, list(dict.fromkeys(key for path in owner.avoid for key in keys[path]))


def _load_avoided(path: Path, avoider: Book) -> list[Book]:
    try:
        return owners_of(load_book(path))
    except HitoriError as error:
        cause = Problem(f"avoid lists {shown(path)}, which cannot be used:", avoider.place("avoid"))
        raise HitoriError(cause, *error.problems) from error


def _key(book: Book) -> Path:
    return Path(os.path.realpath(Folder(book.path).path))


def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return path.name
