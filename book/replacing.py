"""Replacing a book's puzzles or bringing old ones back, and building it again. Either all of it happens or none."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from hitoribook.book.kept.changes import Target, bring_back, check_restorable, find_targets, renew
from hitoribook.book.kept.folder import shown
from hitoribook.book.kept.keeper import Keeper, open_keeper
from hitoribook.book.kept.shelf import Shelf
from hitoribook.book.model import Book
from hitoribook.book.output.built import Built
from hitoribook.book.output.earlier import EarlierBuild
from hitoribook.book.output.writing import check_folder
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pipeline import publish
from hitoribook.book.progress import Reporter
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import listed


def regenerate_puzzles(
    book: Book, chapters: Sequence[str], numbers: Sequence[int], seed: int | None, jobs: int | None, reporter: Reporter
) -> Built:
    with _open_for_change(book, jobs, reporter) as keeper:
        targets = find_targets(keeper.shelf, chapters, numbers)
        return _change(book, keeper, targets, partial(renew, seed=seed), offer_undo=True)


def restore_puzzles(
    book: Book, chapters: Sequence[str], numbers: Sequence[int], jobs: int | None, reporter: Reporter
) -> Built:
    with _open_for_change(book, jobs, reporter) as keeper:
        targets = find_targets(keeper.shelf, chapters, numbers)
        check_restorable(keeper.shelf, targets)
        return _change(book, keeper, targets, bring_back, offer_undo=False)


@contextmanager
def _open_for_change(book: Book, jobs: int | None, reporter: Reporter) -> Iterator[Keeper]:
    if book.lenders:
        message = (
            f"this edition prints the puzzles of {listed(list(map(shown, book.lenders)))}, so they are changed there"
        )
        raise refusal(message, book.place("puzzles_from"), "run the command on that spec, then build this one again")
    with open_keeper(book, reporter, jobs) as keeper:
        yield keeper


def _change(
    book: Book, keeper: Keeper, targets: Sequence[Target], change: Callable[[Keeper, Target], str], offer_undo: bool
) -> Built:
    shelf = keeper.shelf
    check_fit(book)
    check_folder(book)
    keeper.fill(about_to_change={target.entry.id for target in targets})
    _warn_if_numbers_moved(book, keeper, targets)
    paths = {target.entry.id: shelf.folder.file(target.entry.id) for target in targets}
    on_disk = {path: path.read_bytes() for path in paths.values()}
    unchanged = dict(shelf.files)
    try:
        reports = [change(keeper, target) for target in targets]
        if offer_undo and shelf.files != unchanged:
            undo = shelf.command("restore", *(word for target in targets for word in target.options))
            reports.append(f"the old puzzles are set aside. To bring them back, run: {undo}")
        kept_files = {path: shelf.contents(name) for name, path in paths.items()}
        return publish(book, keeper.stock(), shelf.grids(), keeper.reporter, kept_files, reports)
    except HitoriError as error:
        raise type(error)(*error.problems, Problem(_state_after_failure(book, shelf, on_disk))) from error
    except KeyboardInterrupt:
        keeper.reporter.say(_state_after_failure(book, shelf, on_disk))
        raise


def _warn_if_numbers_moved(book: Book, keeper: Keeper, targets: Sequence[Target]) -> None:
    numbers = {target.number for target in targets} - {None}
    grids = EarlierBuild(book.out).grids if numbers else []
    for (number, chapter, puzzle), grid in zip(keeper.shelf.printed(), grids, strict=False):
        if number in numbers and grid != puzzle.grid:
            keeper.reporter.say(
                f"note: the book has changed since it was built into {book.out}. Number {number} now means "
                f'a puzzle of chapter "{chapter.id}" that is not number {number} there'
            )


def _state_after_failure(book: Book, shelf: Shelf, before: Mapping[Path, bytes]) -> str:
    if all(path.read_bytes() == data for path, data in before.items()):
        return "no puzzle was replaced, and the PDF is as it was"
    return (
        f"the change is kept, but {book.out} may still show the old puzzles. To finish, run: {shelf.command('build')}"
    )
