"""Following the user's saves: a new draft or its mistakes after each, and a proof once they pause."""

import gc
import math
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

from hitoribook.book.kept.keeper import open_stock
from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, Stock
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pipeline import checked_book
from hitoribook.book.preview.drafts import PRESS, PreviewDraft
from hitoribook.book.preview.proofing import Proofing
from hitoribook.book.preview.server import Showcase, serving
from hitoribook.book.preview.watching import Watch, is_saved_within, let_saving_end
from hitoribook.book.progress import Console, in_runs
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.book.spec.profiles import THEMES
from hitoribook.generator.errors import HitoriError, Problem

_LOOK, _BEFORE_PROOF = 0.2, 0.6  # seconds


def preview_book(spec: Path, port: int, jobs: int | None) -> None:
    """Until it is interrupted."""
    showcase = Showcase(spec.name)
    try:
        with serving(showcase, port) as address:
            print(f"The preview is at {address}\nIt follows every save. Press Ctrl-C to stop it.", flush=True)
            _Session(spec, jobs, showcase).follow()
    finally:
        PRESS.acquire(timeout=5)  # for good: pdfium must not be drawing while Python shuts it down


class _SupersededError(Exception):
    pass


def _wants(book: Book) -> object:
    """All that the puzzles and the safeguards depend on, once the book has puzzles."""
    return book.chapters, book.avoid, book.volume, book.edition, book.first_day, book.isbn_is_inherited


class _Session:
    def __init__(self, spec: Path, jobs: int | None, showcase: Showcase) -> None:
        self._spec, self._showcase, self._reporter = spec, showcase, _Announcer(showcase, self._give_way)
        self._store, self._watch = _Store(jobs, self._reporter), Watch()
        self._mistakes: Sequence[Problem] = ()
        self._saves_seen: object = None

    def follow(self) -> None:
        while True:
            self._showcase.show(status="Setting the pages…", proofing=False)
            draft = self._build()
            if draft and not self._is_saved_within(_BEFORE_PROOF):
                self._proofread(draft)
            self._is_saved_within(math.inf)
            let_saving_end(self._watch, self._store.watch)

    def _build(self) -> PreviewDraft | None:
        self._watch = Watch()
        self._store.forget_if_changed()
        try:
            self._watch.add_spec(self._spec)
            for ours in (SHIPPED, THEMES):  # for whoever works on them
                self._watch.add_folder(ours)
            with PRESS:
                book = replace(checked_book(self._spec), is_draft=True)
                check_fit(book)
            draft = PreviewDraft(book, *self._store.puzzles_of(book))
        except _SupersededError:
            self._reporter.log("Stopped making puzzles, as the spec now asks for others")
        except HitoriError as error:
            self._show_mistakes(error.problems)
        except Exception as error:  # the next save may well get round it
            fault = Problem(f"hitoribook failed: {error!r}", hint="please report this, with what the terminal says")
            if self._mistakes != [fault]:
                traceback.print_exc()
            self._show_mistakes([fault])
        else:
            self._show_draft(draft)
            return draft
        return None

    def _give_way(self) -> None:
        """Stop making puzzles that a newer save no longer wants. Any other save waits for them."""
        if self._watch.has_changed() and self._saves_seen != (saves := self._watch.stamps()):
            self._saves_seen = saves
            with suppress(HitoriError), PRESS:
                if _wants(checked_book(self._spec)) != self._store.wanted:
                    raise _SupersededError

    def _show_draft(self, draft: PreviewDraft) -> None:
        earlier, self._showcase.draft, self._mistakes = self._showcase.draft, draft, ()
        parts = {
            "title": draft.book.title,
            "pages": draft.pages(),
            "puzzles": draft.puzzles(),
            "grids": draft.grids(),
            "notices": draft.notices,
        }
        # A save that changes nothing leaves the marks of the last one that did.
        if changed := draft.changed_since(earlier) if earlier else []:
            parts["changed"] = changed
        self._showcase.show(**parts, mistakes=[], status="", proof=None, proofing=True)
        if earlier:
            pages = in_runs([int(page) for page in changed if page.isdecimal()])
            names = filter(None, [pages, "the cover" if "cover" in changed else ""])
            self._reporter.log(f"Pages changed: {' and '.join(names) or 'none'}")

    def _show_mistakes(self, mistakes: Sequence[Problem]) -> None:
        if mistakes != self._mistakes:
            self._reporter.log("\n".join(map(str, mistakes)))
        self._mistakes = mistakes
        self._showcase.show(mistakes=list(map(asdict, mistakes)), status="", proofing=False)

    def _proofread(self, draft: PreviewDraft) -> None:
        with closing(Proofing(draft.book, draft.stock)) as proofing:
            with PRESS:
                gc.collect()  # the earlier draft, now that nobody is waiting
            try:
                while not self._is_saved_within(_LOOK):
                    if proof := proofing.result():
                        self._showcase.show(proof=proof, proofing=False)
                        self._reporter.log(f"Proofread: {proof['tally']}")
                        return
            except HitoriError as error:
                self._show_mistakes(error.problems)

    def _is_saved_within(self, seconds: float) -> bool:
        return is_saved_within(seconds, self._watch, self._store.watch)


class _Store:
    """The puzzles and their lessons, which outlast most edits."""

    def __init__(self, jobs: int | None, reporter: Console) -> None:
        self._jobs, self._reporter = jobs, reporter
        self.watch = Watch()
        self.wanted: object = None
        self._stocked_for: object = None
        self._stock: Stock = ()
        self._lessons: dict[object, Lessons] = {}  # by the settings that they depend on

    def forget_if_changed(self) -> None:
        if self.watch.has_changed():
            self.watch, self._stocked_for = Watch(), None

    def puzzles_of(self, book: Book) -> tuple[Stock, Lessons]:
        """New ones are kept as by `build`. The lock is given back at once."""
        self.wanted = _wants(book)
        if self._stocked_for != self.wanted:
            self.watch, self._stocked_for = Watch(), None
            stock = self._restock(book)
            if [one.puzzles for one in stock] != [one.puzzles for one in self._stock]:
                self._lessons = {}
            self._stock, self._stocked_for = stock, self.wanted
        return self._stock, self._lessons.setdefault((book.first_day, book.audience), Lessons(book, self._stock))

    def _restock(self, book: Book) -> Stock:
        for source in filter(None, (chapter.source for chapter in book.chapters)):
            self.watch.add_file(source)
        for spec in (*book.lenders, *book.avoid):
            self.watch.add_spec(spec)
        try:
            with open_stock(book, self._reporter, self._jobs) as (stock, _):
                return stock
        finally:
            self.watch.add_kept_puzzles(book.path)


class _Announcer(Console):
    """Tells the browser too what the wait is for."""

    def __init__(self, showcase: Showcase, after_each_puzzle: Callable[[], None]) -> None:
        super().__init__()
        self._showcase, self._after_each_puzzle = showcase, after_each_puzzle

    def log(self, message: str) -> None:
        super().say(message)

    def say(self, message: str) -> None:
        self.log(message)
        self._showcase.show(status=message)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        done = count()

        def advance() -> None:
            self._after_each_puzzle()
            if made := next(done):
                advance_bar()
            self._showcase.show(status=f"Making puzzles for {label}: {made:,} of {total:,}")

        with super().progress(label, total) as advance_bar:
            advance()
            yield advance
