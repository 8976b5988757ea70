"""Stocking a book: reuse what is kept, make what is missing, and keep each chapter as soon as it is finished."""

import secrets
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from hitoribook.book.files import path_from, shown
from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.filling import SlotFiller
from hitoribook.book.kept.model import Batch, KeptFile, KeptPuzzle
from hitoribook.book.kept.ordering import rescaled
from hitoribook.book.kept.safeguards import Answer, check_book
from hitoribook.book.kept.series import Shelves, open_shelves
from hitoribook.book.kept.shelf import GeneratedChapter, Shelf
from hitoribook.book.kept.stock import checked_stock, refuse_repeats, stock_from
from hitoribook.book.model import SEEDS, Book, Stock
from hitoribook.book.progress import Reporter
from hitoribook.book.records.numbering import puzzles_named
from hitoribook.generator.errors import HitoriError, Problem
from hitoribook.generator.messages import counted
from hitoribook.generator.model import Request
from hitoribook.generator.search.feasibility import can_be_made, check_new


@contextmanager
def open_stock(
    book: Book, reporter: Reporter, jobs: int | None, answer: Answer | None = None
) -> Iterator[tuple[Stock, Shelves]]:
    """What to print, once the book has passed the safeguards. It stays locked until this ends."""
    with open_shelves(book, reporter) as shelves:
        is_answered = check_book(book, shelves, answer, reporter)
        yield stock_up(book, shelves, reporter, jobs, fresh_seed=is_answered), shelves


def stock_up(book: Book, shelves: Shelves, reporter: Reporter, jobs: int | None, fresh_seed: bool = False) -> Stock:
    """With `fresh_seed`, new puzzles are none that the spec has given before, such as a withdrawn one that is lost."""
    stocks, owners = [], shelves.owners(book)
    for owner in owners:
        if len(owners) > 1:
            reporter.say(f"From {shown(owner.path)}:")
        keeper = Keeper(owner, shelves, reporter, jobs)
        keeper.fill(seed=secrets.randbelow(SEEDS) if fresh_seed else None)
        stocks.append(keeper.stock())
    return stock_from(book, shelves, stocks)


def stream_for(book: Book, seed: int, chapter_id: str) -> str:
    """Names a chapter's run of seeds, which differs between any two books even if their specs share a seed."""
    avoided = sorted(path_from(book.path.parent, path) for path in book.avoid)
    return "/".join([str(seed), chapter_id, *map(ascii, book.identity), *avoided])


@contextmanager
def _blamed_on(entry: GeneratedChapter) -> Iterator[None]:
    try:
        yield
    except HitoriError as error:
        name, place = f'chapter "{entry.id}"', entry.chapter.place
        named = (Problem(f"{name}: {each.message}", place, each.hint) for each in error.problems)
        raise HitoriError(*named) from error


class Keeper:
    def __init__(self, owner: Book, shelves: Shelves, reporter: Reporter, jobs: int | None) -> None:
        self.shelf, self.reporter = shelves.of(owner), reporter
        self._avoided = [shelves.of(other) for other in shelves.avoided_by(owner)]
        self._series = [shelves.of(other) for other in shelves.series_of(owner)]
        self._checker, self._jobs = Checker(), jobs

    @cached_property
    def taken(self) -> set[str]:
        """The fingerprints that no new puzzle may have."""
        return self.taken_apart_from(())

    def taken_apart_from(self, freed: Iterable[KeptPuzzle]) -> set[str]:
        """The same, except for these puzzles, unless they also stand somewhere else."""
        skipped = set(map(id, freed))
        puzzles = (puzzle for shelf in (self.shelf, *self._series) for puzzle in shelf.everything())
        return {puzzle.fingerprint for puzzle in puzzles if id(puzzle) not in skipped}

    def fill(self, about_to_change: Collection[str] = (), seed: int | None = None) -> None:
        """Whatever is wrong with the puzzles that are there is reported before anything is made or written."""
        checked_stock(self.shelf, self._checker)
        if self.shelf.guests:
            refuse_repeats(self.shelf, self._avoided, guests_only=True)
        for shelf in (self.shelf, *self._series):
            for lacking in shelf.lacking:
                with _blamed_on(lacking):
                    for request in lacking.lacks(shelf.files.get(lacking.id)):
                        check_new(request)
        for other in self._series:
            self._fill_avoided(other)
        self.shelf.tidy(self.reporter)
        for chapter in self.shelf.book.chapters:
            if not (entry := self.shelf.generated.get(chapter.id)):
                checked = counted(len(self.shelf.guests[chapter.id]), "puzzle")
                self.reporter.say(f"{chapter.id}: checked {checked} from {chapter.source and shown(chapter.source)}")
            elif self.shelf.held(entry) < entry.wanted:
                self.reporter.say(f"{entry.id}: {self._make_missing(self.shelf, entry, seed)}")
            elif entry.id not in about_to_change:
                self.reporter.say(f"{entry.id}: reused {counted(entry.wanted, 'kept puzzle')}")

    def stock(self) -> Stock:
        """What to print, once the shelf is filled."""
        stock = checked_stock(self.shelf, self._checker)
        refuse_repeats(self.shelf, self._avoided)
        self._mention_changed_seed()
        self._mention_regraded(stock)
        return stock

    def extended(
        self, shelf: Shelf, entry: GeneratedChapter, batch: Batch, taken: set[str], beside: Iterable[KeptPuzzle] = ()
    ) -> Batch:
        """The batch with as many slots as the chapter wants. `beside` are the chapter's puzzles of other requests."""
        slots = range(len(batch.slots), entry.shares[batch.request])
        if not slots:
            return batch
        batch = rescaled(batch, self._checker.effort)
        stream = stream_for(shelf.book, batch.seed, entry.id)
        if len(entry.shares) > 1:  # or two levels of one size would be drawn on the same shadings
            stream += f"/{batch.request.difficulty}/{batch.request.stars}"
        with (
            self.filler(entry, batch.request, stream, taken, [*batch, *beside]) as filler,
            self.reporter.progress(entry.id, len(slots)) as advance,
        ):
            made = filler.fill(slots, advance)
        return replace(batch, slots=(*batch.slots, *((kept,) for kept in made)))

    @contextmanager
    def filler(
        self, entry: GeneratedChapter, request: Request, stream: str, taken: set[str], beside: Iterable[KeptPuzzle]
    ) -> Iterator[SlotFiller]:
        with _blamed_on(entry):
            yield SlotFiller(request, stream, taken, beside, self._checker, self._jobs)

    def _make_missing(self, shelf: Shelf, entry: GeneratedChapter, seed: int | None = None) -> str:
        """Returns what was done, in words."""
        held, old = shelf.held(entry), shelf.files.get(entry.id)
        file, book_seed = old or KeptFile(()), shelf.book.seed
        for request in entry.shares:
            if not file.made_to(request):
                file = file.using(Batch(request, book_seed if seed is None else seed, book_seed))
            batch = self.extended(shelf, entry, file.batch(request), self.taken, entry.beside(file, request))
            file = file.with_batch(batch)
        shelf.save(entry.id, file)
        if held:
            return f"reused {counted(held, 'kept puzzle')} and made {entry.wanted - held:,} more"
        aside = ", since its settings changed; the old ones come back if you change them back" if old else ""
        return f"made {counted(entry.wanted, 'puzzle')}{aside}"

    def _fill_avoided(self, other: Shelf) -> None:
        """Make the puzzles that an avoided book lacks: until they exist, this book cannot keep clear of them."""
        if lacking := other.lacking:
            self.reporter.say(f"{shown(other.book.path)} is to be avoided but lacks puzzles, so they come first")
            other.tidy(self.reporter)
            for entry in lacking:
                self.reporter.say(f"  {entry.id}: {self._make_missing(other, entry)}")

    def _mention_regraded(self, stock: Stock) -> None:
        numbers: dict[tuple[str, str], list[int]] = {}  # by the chapter, and the level that they were kept under
        puzzles = [(entry, one) for entry in stock for one in entry.puzzles]
        for number, (entry, one) in enumerate(puzzles, 1):
            if one.grid in entry.regraded:
                numbers.setdefault((entry.chapter.id, one.difficulty.capitalize()), []).append(number)
        for (chapter, level), some in numbers.items():
            options = [word for number in some for word in ("--puzzle", str(number))]
            cure = f"run: {self.shelf.book.command('regenerate', *options)}"
            if not all(map(can_be_made, self.shelf.generated[chapter].shares)):
                cure = "leave out the chapter's `stars`"
            self.reporter.say(
                f"{chapter}: no longer graded {level}, but still printed as {level}: {puzzles_named(some)}\n"
                f"  hint: to replace them, {cure}"
            )

    def _mention_changed_seed(self) -> None:
        book = self.shelf.book
        if not book.seed_is_stated:
            return
        older = {
            name: batch
            for name, entry in self.shelf.generated.items()
            for batch in map(self.shelf.files[name].batch, entry.shares)
            if book.seed not in (batch.book_seed, batch.seed)
        }
        if older:
            seeds = " and ".join(dict.fromkeys(str(batch.book_seed) for batch in older.values()))
            command = book.command("regenerate", *(word for name in older for word in ("--chapter", name)))
            self.reporter.say(
                f"{book.place('seed')}: the seed is now {book.seed}, but the puzzles kept under seed {seeds} stay\n"
                f"  hint: to replace them, run: {command}"
            )
