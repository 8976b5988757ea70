"""Replacing a book's puzzles or bringing old ones back, and building it again. Either all of it happens or none."""

from collections.abc import Sequence
from typing import Literal

from hitoribook.book.files import shown
from hitoribook.book.kept import safeguards
from hitoribook.book.kept.changes import bring_back, check_restorable, files_after, find_targets, renew
from hitoribook.book.kept.format import read_folder
from hitoribook.book.kept.keeper import Keeper
from hitoribook.book.kept.series import Shelves, open_shelves
from hitoribook.book.model import Book
from hitoribook.book.output.folder import check_folder
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pipeline import write_book
from hitoribook.book.progress import Built, Reporter
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import listed


def replace_puzzles(
    verb: Literal["regenerate", "restore"],
    book: Book,
    chapters: Sequence[str],
    numbers: Sequence[int],
    seed: int | None,
    jobs: int | None,
    reporter: Reporter,
) -> Built:
    with open_shelves(book, reporter) as shelves:
        safeguards.check_linked_books(book, shelves)
        if book.lenders:
            safeguards.check_numbers(book, shelves, numbers)
            raise _changed_elsewhere(verb, book, shelves, chapters, numbers)
        safeguards.check_isbn(book)
        safeguards.check_identity(book, shelves)
        safeguards.check_numbers(book, shelves, numbers)
        shelf, restoring = shelves.of(book), verb == "restore"
        targets = find_targets(shelf, chapters, numbers)
        if restoring:
            check_restorable(shelf, targets)
        keeper = Keeper(book, shelves, reporter, jobs)
        safeguards.check_printing(book, shelf.numbering(files_after(shelf, targets, restoring)))
        check_fit(book)
        check_folder(book)
        keeper.fill(about_to_change={target.entry.id for target in targets})
        before = shelf.numbering()
        try:
            reports = [bring_back(keeper, target) if restoring else renew(keeper, target, seed) for target in targets]
            if not restoring and shelf.numbering() != before:
                undo = book.command("restore", *(word for target in targets for word in target.options))
                reports.append(f"the old puzzles are set aside. To bring them back, run: {undo}")
            return write_book(book, keeper.stock(), shelves, reporter, reports)
        except HitoriError as error:
            if read_folder(book.kept_folder) != shelf.on_disk:  # the old files could not be put back
                raise
            raise type(error)(*error.problems, Problem("no puzzle was replaced, and the PDF is as it was")) from error


def _changed_elsewhere(
    verb: str, edition: Book, shelves: Shelves, chapters: Sequence[str], numbers: Sequence[int]
) -> HitoriError:
    origins = shelves.origins(edition)
    steps = []
    for name in chapters:
        one = dict(origins)[edition.chapter(name).id]
        command = one.owner.command(verb, "--chapter", one.chapter.id)
        steps.append(f'chapter "{name}" is "{one.chapter.id}" of {shown(one.owner.path)}, so run: {command}')
    for number in numbers:
        _, one = origins[number - 1]
        command = one.owner.command(verb, "--puzzle", str(one.number))
        steps.append(f"puzzle {number} is puzzle {one.number} of {shown(one.owner.path)}, so run: {command}")
    hint = "\n    ".join([*(steps or ["run the command on that spec"]), "then build this book again"])
    message = f"this edition prints the puzzles of {listed([*map(shown, edition.lenders)])}, so they are changed there"
    return refusal(message, edition.place("puzzles_from"), hint)
