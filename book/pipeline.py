"""The steps of a build: read the spec, lock, stock the chapters, compose in memory, and only then replace the files."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hitoribook.book.build import Built
from hitoribook.book.files import replace_files
from hitoribook.book.kept.changes import Target, bring_back, check_restorable, find_targets, renew
from hitoribook.book.kept.folder import plain_name, shown
from hitoribook.book.kept.keeper import Keeper, open_keeper
from hitoribook.book.kept.shelf import Shelf, command_for, find_chapter
from hitoribook.book.reporting import Reporter
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError, Problem, refusal

if TYPE_CHECKING:
    from hitoribook.book.publish import Edition


class Job:
    """One command on one book. `publish` is imported late, so that a mistake in the spec is answered at once."""

    def __init__(self, spec: Path, out: Path | None, jobs: int | None, reporter: Reporter | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise refusal(f"jobs must be at least 1, not {jobs}")
        self._book = load_book(spec)
        self._out = self._book.out if out is None else out
        self._out_options = () if out is None else ("--out", str(out))
        self._jobs = jobs
        self._reporter = reporter or Reporter()

    def build(self) -> Built:
        from hitoribook.book.publish import check_fit, compose

        check_fit(self._book)
        with open_keeper(self._book, self._reporter, self._jobs) as keeper:
            keeper.fill()
            return self._write(compose(self._book, keeper.stock()), kept={})

    def excerpt(self, chapter_id: str) -> Path:
        chapter = find_chapter(self._book, chapter_id)
        path = self._excerpt_path(chapter.id)
        from hitoribook.book.publish import check_fit, compose_excerpt

        check_fit(self._book, page_limits=False)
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
                undo = shelf.command("restore", *options, *self._out_options)
                reports.append(f"the old puzzles are set aside. To bring them back, run: {undo}")
            return self._write(edition, {path: shelf.contents(name) for name, path in files.items()}, reports)
        except HitoriError as error:
            raise type(error)(*error.problems, Problem(self._state_after_failure(shelf, before))) from error
        except KeyboardInterrupt:
            self._reporter.say(self._state_after_failure(shelf, before))
            raise

    def _write(self, edition: "Edition", kept: Mapping[Path, bytes], reports: Sequence[str] = ()) -> Built:
        earlier = self._earlier_manifest().get("page_digests")
        outputs = {self._out / name: data for name, data in edition.files.items()}
        # Kept files go first: a book can always be built again from them, but not they from the book.
        replace_files({**kept, **outputs})
        for name in edition.obsolete:
            try:
                (self._out / name).unlink(missing_ok=True)
            except OSError as error:
                raise refusal(
                    f"is out of date, but cannot be deleted: {error.strerror}", str(self._out / name)
                ) from error
        for message in (*reports, *edition.notices):
            self._reporter.say(message)
        changed = None
        if isinstance(earlier, list):
            digests = enumerate(edition.manifest["page_digests"], 1)
            changed = tuple(page for page, digest in digests if earlier[page - 1 : page] != [digest])
        if changed:
            self._mention_old_excerpts()
        return Built(tuple(outputs), edition.manifest, tuple(self._reporter.messages), edition.upload_sheet, changed)

    def _mention_old_excerpts(self) -> None:
        for chapter in self._book.chapters:
            if (path := self._excerpt_path(chapter.id)).exists():
                command = command_for(self._book, "build", "--chapter", chapter.id, *self._out_options)
                self._reporter.say(f"{path} was written before this change. To renew it, run: {command}")

    def _earlier_manifest(self) -> dict[str, Any]:
        """The output folder is disposable, so anything may be found in it."""
        try:
            manifest = json.loads((self._out / "manifest.json").read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return manifest if isinstance(manifest, dict) else {}

    def _warn_if_numbers_moved(self, shelf: Shelf, targets: Sequence[Target]) -> None:
        numbers = {target.number for target in targets} - {None}
        records = self._earlier_manifest().get("puzzles") if numbers else None
        if not isinstance(records, list):
            return
        for number, chapter, puzzle in shelf.printed():
            if number in numbers and number <= len(records):
                record = records[number - 1]
                if isinstance(record, dict) and record.get("grid") != [list(row) for row in puzzle.grid]:
                    self._reporter.say(
                        f"note: the book has changed since it was built into {self._out}. Number {number} now means "
                        f'a puzzle of chapter "{chapter.id}" that is not number {number} there'
                    )

    def _state_after_failure(self, shelf: Shelf, before: Mapping[Path, bytes]) -> str:
        if all(path.read_bytes() == data for path, data in before.items()):
            return "no puzzle was replaced, and the PDF is as it was"
        command = shelf.command("build", *self._out_options)
        return f"the change is kept, but {self._out} may still show the old puzzles. To finish, run: {command}"
