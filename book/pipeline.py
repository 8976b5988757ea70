"""The steps of a build: read the spec, lock, stock the chapters, compose in memory, and only then replace the files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hitoribook.book.build import Built
from hitoribook.book.earlier import COVER, INTERIOR, MANIFEST, UPLOAD_SHEET, EarlierBuild
from hitoribook.book.files import replace_files
from hitoribook.book.kept.changes import Target, bring_back, check_restorable, find_targets, renew
from hitoribook.book.kept.folder import plain_name, shown
from hitoribook.book.kept.keeper import Keeper, open_keeper
from hitoribook.book.kept.shelf import Shelf, command_for, find_chapter
from hitoribook.book.ownership import is_ours, refuse_foreign
from hitoribook.book.reporting import Reporter
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.formats.quoting import quoted

if TYPE_CHECKING:
    from hitoribook.book.publish import Edition

_ELSEWHERE = "build into another folder with --out"


class Job:
    """One command on one book. `publish` is imported late, so that a mistake in the spec is answered at once."""

    def __init__(self, spec: Path, out: Path | None, jobs: int | None, reporter: Reporter | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise refusal(f"jobs must be at least 1, not {jobs}")
        self._book = load_book(spec)
        if out is not None:
            self._book = replace(self._book, out=out, out_is_given=True)
        self._out = self._book.out
        self._jobs = jobs
        self._reporter = reporter or Reporter()

    def build(self) -> Built:
        from hitoribook.book.publish import check_fit, compose

        check_fit(self._book)
        self._refuse_foreign()
        with open_keeper(self._book, self._reporter, self._jobs) as keeper:
            keeper.fill()
            return self._write(compose(self._book, keeper.stock()), keeper.shelf, kept={})

    def excerpt(self, chapter_id: str) -> Path:
        chapter = find_chapter(self._book, chapter_id)
        path = self._excerpt_path(chapter.id)
        from hitoribook.book.publish import check_fit, compose_excerpt

        check_fit(self._book, page_limits=False)
        refuse_foreign([path], _ELSEWHERE)
        with open_keeper(self._book, self._reporter, self._jobs) as keeper:
            keeper.fill()  # the other chapters too, since they settle the page numbers
            replace_files({path: compose_excerpt(self._book, keeper.stock(), chapter.id)})
        return path

    def regenerate(self, chapters: Sequence[str], numbers: Sequence[int], seed: int | None) -> Built:
        with self._open_for_change() as keeper:
            targets = find_targets(keeper.shelf, chapters, numbers)
            return self._change(keeper, targets, partial(renew, seed=seed), offer_undo=True)

    def restore(self, chapters: Sequence[str], numbers: Sequence[int]) -> Built:
        with self._open_for_change() as keeper:
            targets = find_targets(keeper.shelf, chapters, numbers)
            check_restorable(keeper.shelf, targets)
            return self._change(keeper, targets, bring_back, offer_undo=False)

    def _excerpt_path(self, chapter_id: str) -> Path:
        return self._out / plain_name(f"chapter-{chapter_id}.pdf")

    @contextmanager
    def _open_for_change(self) -> Iterator[Keeper]:
        if self._book.owner != self._book.path:
            message = f"this edition prints the puzzles of {shown(self._book.owner)}, so they are changed there"
            hint = "run the command on that spec, then build this one again"
            raise refusal(message, self._book.place("puzzles_from"), hint)
        with open_keeper(self._book, self._reporter, self._jobs) as keeper:
            yield keeper

    def _change(
        self, keeper: Keeper, targets: Sequence[Target], change: Callable[[Keeper, Target], str], offer_undo: bool
    ) -> Built:
        from hitoribook.book.publish import check_fit, compose

        check_fit(self._book)
        self._refuse_foreign()
        shelf = keeper.shelf
        keeper.fill(about_to_change={target.entry.id for target in targets})
        self._warn_if_numbers_moved(shelf, targets)
        files = {target.entry.id: shelf.folder.file(target.entry.id) for target in targets}
        before = {path: path.read_bytes() for path in files.values()}
        pools = dict(shelf.pools)
        try:
            reports = [change(keeper, target) for target in targets]
            edition = compose(self._book, keeper.stock())
            if offer_undo and pools != shelf.pools:
                options = (word for target in targets for word in target.options)
                undo = shelf.command("restore", *options)
                reports.append(f"the old puzzles are set aside. To bring them back, run: {undo}")
            return self._write(edition, shelf, {path: shelf.contents(name) for name, path in files.items()}, reports)
        except HitoriError as error:
            raise type(error)(*error.problems, Problem(self._state_after_failure(shelf, before))) from error
        except KeyboardInterrupt:
            self._reporter.say(self._state_after_failure(shelf, before))
            raise

    def _refuse_foreign(self) -> None:
        has_cover = self._book.printer.spine or self._book.spine_in
        names = [INTERIOR, *([COVER] if has_cover else []), MANIFEST, UPLOAD_SHEET]
        refuse_foreign((self._out / name for name in names), _ELSEWHERE)

    def _write(
        self, edition: "Edition", shelf: Shelf, kept: Mapping[Path, bytes], reports: Sequence[str] = ()
    ) -> Built:
        earlier = EarlierBuild(self._out)
        changed = earlier.changed_pages(edition.manifest["page_digests"])
        changed_cover = COVER in edition.files and earlier.has_another_cover(edition.files[COVER])
        notices = [*reports, *edition.notices, *self._compared(earlier, edition, shelf)]
        outputs = {self._out / name: data for name, data in edition.files.items()}
        refuse_foreign(outputs, _ELSEWHERE)  # again, as making the puzzles may have taken minutes
        # Kept files go first: a book can always be built again from them, but not they from the book.
        replace_files({**kept, **outputs})
        for path in filter(is_ours, (self._out / name for name in edition.obsolete)):
            try:
                path.unlink()
            except OSError as error:
                raise refusal(f"is out of date, but cannot be deleted: {error.strerror}", str(path)) from error
        for message in notices:
            self._reporter.say(message)
        if changed:
            self._mention_old_excerpts()
        self._reporter.say(f"Wrote {', '.join(edition.files)} to {self._out}")
        messages = tuple(self._reporter.messages)
        return Built(tuple(outputs), edition.manifest, messages, edition.upload_sheet, changed, changed_cover)

    def _compared(self, earlier: EarlierBuild, edition: "Edition", shelf: Shelf) -> Iterator[str]:
        book, pages = self._book, edition.manifest["pages"]
        if earlier.is_of_another_book(book.path, book.title, {puzzle.grid for puzzle in shelf.everything()}):
            yield (
                f"{self._out} held another book, {quoted(earlier.title)}, whose files are now replaced\n"
                "  hint: give each book a folder of its own, with `out:` in its spec"
            )
        elif book.spine_in and book.spine_in == earlier.spine_in and pages != earlier.pages:
            yield (
                f"{book.place('spine')}: warning: the book has gone from {earlier.pages} pages to {pages}, "
                f"but its spine is still {book.spine_in:g} in\n  hint: ask {book.printer.name} for the new width"
            )

    def _mention_old_excerpts(self) -> None:
        for chapter in self._book.chapters:
            if is_ours(path := self._excerpt_path(chapter.id)):
                command = command_for(self._book, "build", "--chapter", chapter.id)
                self._reporter.say(f"{path} was written before this change. To renew it, run: {command}")

    def _warn_if_numbers_moved(self, shelf: Shelf, targets: Sequence[Target]) -> None:
        numbers = {target.number for target in targets} - {None}
        grids = EarlierBuild(self._out).grids if numbers else []
        for (number, chapter, puzzle), grid in zip(shelf.printed(), grids, strict=False):
            if number in numbers and grid != puzzle.grid:
                self._reporter.say(
                    f"note: the book has changed since it was built into {self._out}. Number {number} now means "
                    f'a puzzle of chapter "{chapter.id}" that is not number {number} there'
                )

    def _state_after_failure(self, shelf: Shelf, before: Mapping[Path, bytes]) -> str:
        if all(path.read_bytes() == data for path, data in before.items()):
            return "no puzzle was replaced, and the PDF is as it was"
        command = shelf.command("build")
        return f"the change is kept, but {self._out} may still show the old puzzles. To finish, run: {command}"
