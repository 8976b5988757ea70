"""Replacing a book's puzzles or bringing old ones back, and building it again. Either all of it happens or none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from hitoribook.book.files import shown
from hitoribook.book.kept.changes import Target, bring_back, check_restorable, files_after, find_targets, renew
from hitoribook.book.kept.format import read_folder
from hitoribook.book.kept.keeper import Keeper
from hitoribook.book.kept.safeguards import (
    check_identity,
    check_isbn,
    check_linked_books,
    check_numbers,
    check_printing,
)
from hitoribook.book.kept.series import Shelves, open_shelves
from hitoribook.book.model import Book
from hitoribook.book.output.folder import check_folder
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pipeline import write_book
from hitoribook.book.progress import Built, Reporter
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import listed


def regenerate_puzzles(
    book: Book, chapters: Sequence[str], numbers: Sequence[int], seed: int | None, jobs: int | None, reporter: Reporter
) -> Built:
    with _open_targets("regenerate", book, chapters, numbers, reporter) as (shelves, targets):
        return _change(book, shelves, targets, partial(renew, seed=seed), jobs, reporter, restoring=False)


def restore_puzzles(
    book: Book, chapters: Sequence[str], numbers: Sequence[int], jobs: int | None, reporter: Reporter
) -> Built:
    with _open_targets("restore", book, chapters, numbers, reporter) as (shelves, targets):
        check_restorable(shelves.of(book), targets)
        return _change(book, shelves, targets, bring_back, jobs, reporter, restoring=True)


@contextmanager
def _open_targets(
    verb: str, book: Book, chapters: Sequence[str], numbers: Sequence[int], reporter: Reporter
) -> Iterator[tuple[Shelves, list[Target]]]:
    with open_shelves(book, reporter) as shelves:
        check_linked_books(book, shelves)
        if not book.lenders:
            check_isbn(book)
            check_identity(book, shelves)
        check_numbers(book, shelves, numbers)
        if book.lenders:
            raise _changed_elsewhere(verb, book, shelves, chapters, numbers)
        yield shelves, find_targets(shelves.of(book), chapters, numbers)


def _changed_elsewhere(
    verb: str, edition: Book, shelves: Shelves, chapters: Sequence[str], numbers: Sequence[int]
) -> HitoriError:
    origins = shelves.origins(edition)
    in_chapter = {chapter: (owner, one.chapter) for chapter, owner, one in origins}
    steps = []
    for name in chapters:
        owner, there = in_chapter[edition.chapter(name).id]
        command = owner.command(verb, "--chapter", there)
        steps.append(f'chapter "{name}" is "{there}" of {shown(owner.path)}, so run: {command}')
    for number in numbers:
        _, owner, one = origins[number - 1]
        command = owner.command(verb, "--puzzle", str(one.number))
        steps.append(f"puzzle {number} is puzzle {one.number} of {shown(owner.path)}, so run: {command}")
    steps = steps or ["run the command on that spec"]
    message = (
        f"this edition prints the puzzles of {listed(list(map(shown, edition.lenders)))}, so they are changed there"
    )
    return refusal(message, edition.place("puzzles_from"), "\n    ".join([*steps, "then build this book again"]))


def _change(
    book: Book,
    shelves: Shelves,
    targets: Sequence[Target],
    change: Callable[[Keeper, Target], str],
    jobs: int | None,
    reporter: Reporter,
    restoring: bool,
) -> Built:
    shelf, keeper = shelves.of(book), Keeper(book, shelves, reporter, jobs)
    check_printing(book, shelf.numbering(files_after(shelf, targets, restoring)))
    check_fit(book)
    check_folder(book)
    keeper.fill(about_to_change={target.entry.id for target in targets})
    before = shelf.numbering()
    try:
        reports = [change(keeper, target) for target in targets]
        if not restoring and shelf.numbering() != before:
            undo = book.command("restore", *(word for target in targets for word in target.options))
            reports.append(f"the old puzzles are set aside. To bring them back, run: {undo}")
        return write_book(book, keeper.stock(), shelves, reporter, reports)
    except HitoriError as error:
        if read_folder(book.kept_folder) != shelf.on_disk:  # the old files could not be put back
            raise
        raise type(error)(*error.problems, Problem("no puzzle was replaced, and the PDF is as it was")) from error
