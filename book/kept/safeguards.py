"""The stops that protect a book. All are made before a puzzle is made or a file is written.

Some ask a question that only the user can answer: is this the same book as before, or a new one?
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from hitoribook.book.files import command_line, is_yaml, path_from, rename, shown, unused_subfolder
from hitoribook.book.kept.format import SUFFIX
from hitoribook.book.kept.series import Shelves
from hitoribook.book.kept.shelf import Shelf
from hitoribook.book.model import KEPT, PUBLISHED, Book
from hitoribook.book.progress import Reporter
from hitoribook.book.records.last_build import last_manifest
from hitoribook.book.records.numbering import Numbering, changed_days, compare, has_moved, ids_in, puzzles_named
from hitoribook.book.records.stored import LEDGER, Printing, last_printing, printings_in
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import counted, listed

Answer = Literal["--same-book", "--new-book"]

_NEW_BOOK = "for a new book, with new puzzles"


class Question(NamedTuple):
    problem: Problem  # its hint holds the cures that are not answers
    answers: dict[Answer, str]  # each with what it is for

    def asked(self, book: Book) -> HitoriError:
        commands = (f"{purpose}, run: {book.command('build', answer)}" for answer, purpose in self.answers.items())
        hint = "\n    ".join(filter(None, [self.problem.hint, *commands]))
        return refusal(self.problem.message, self.problem.place, hint)


def check_book(book: Book, shelves: Shelves, answer: Answer | None, reporter: Reporter) -> bool:
    """Every stop. Returns whether the answer was needed."""
    check_isbn(book)
    question = _question(book, shelves)
    if question and answer not in question.answers:
        raise question.asked(book)
    check_linked_books(book, shelves)
    if question and answer == "--new-book":
        _start_new_book(book, shelves, reporter)
    else:
        check_printing(book, shelves.numbering(book))
    if answer and not question:
        reporter.say(f"There is no doubt which book this is, so {answer} changes nothing.")
    return question is not None


def check_linked_books(book: Book, shelves: Shelves) -> None:
    """A build also stocks the books that it borrows from, and those that it avoids if they lack puzzles."""
    for owner in shelves.owners(book):
        lacking = [other for other in shelves.series_of(owner) if shelves.of(other).lacking]
        for other in [owner, *lacking] if book.lenders else lacking:
            check_identity(other, shelves)
            check_printing(other, shelves.numbering(other))


def check_isbn(book: Book) -> None:
    if book.isbn_is_inherited:
        raise refusal(
            f"would print the ISBN {book.isbn}, which it takes from {book.place('isbn')}. An ISBN names one book",
            shown(book.path),
            "add `isbn:` with this book's own to this spec, or `isbn: none`",
        )


def check_identity(book: Book, shelves: Shelves) -> None:
    """For a command that takes no answer."""
    if question := _question(book, shelves):
        raise question.asked(book)


def check_kept_folder(owner: Book, shelves: Shelves) -> None:
    """Only that nothing is lost."""
    if question := _of_missing_folder(shelves.of(owner)) or _of_lost_files(shelves.of(owner)):
        raise question.asked(owner)


def check_for_reading(book: Book, shelves: Shelves, numbers: Sequence[int]) -> None:
    """For a command that takes puzzles by their printed numbers, and makes none."""
    for one in [*shelves.owners(book), book] if book.lenders else [book]:
        check_identity(one, shelves)
    check_numbers(book, shelves, numbers)
    if not all(one.ids for one in shelves.numbering(book)):
        raise refusal("has puzzles that are not made yet", shown(book.path), f"run: {book.command('build')}")


def check_printing(book: Book, numbering: Numbering) -> None:
    """Refuse to change a printed puzzle, until the edition is raised."""
    printing = last_printing(book.published_folder)
    if not printing:
        _refuse_orphaned_printings(book, numbering)
    elif breaks := refused_changes(book, printing, numbering):
        what = " and ".join(f"{verb} {puzzles_named(numbers)}" for verb, numbers in breaks.items())
        origin = f" (its puzzles come from {listed(list(map(shown, book.lenders)))})" if book.lenders else ""
        raise refusal(
            f"this book is published, and this change would {what}",
            shown(book.path),
            f"to stay with its last printing, undo the change{origin}\n"
            "    to replace only a faulty puzzle, use `regenerate --puzzle` with its number\n"
            f"    for a new edition, put `edition: {printing.edition + 1}` in {book.path.name}, and try again",
        )


def refused_changes(book: Book, printing: Printing, numbering: Numbering) -> dict[str, list[int]]:
    """The printed puzzles that would be disturbed, by the verb for it. None is, in a later edition."""
    is_later_edition = (book.edition or 1) > printing.edition
    return {} if is_later_edition else compare(printing.printed.numbering, numbering).breaks


def check_numbers(book: Book, shelves: Shelves, numbers: Sequence[int]) -> None:
    """A number means the book last built, so it must still mean the same puzzle."""
    now = shelves.numbering(book)
    manifest = last_manifest(book, ids_in(now))
    builds = [one for one in (shelves.last_build(book), manifest and manifest.numbering) if one]
    for number in numbers:
        if not 1 <= number <= max(map(len, [now, *builds])):
            raise refusal(f"there is no puzzle {number}", hint=f"the book's puzzles are numbered from 1 to {len(now)}")
    moved = [number for number in numbers if any(has_moved(number, build, now) for build in builds)]
    if not (builds or book.lenders) and _was_recounted(shelves.of(book)):
        moved = list(numbers)
    if moved:
        raise refusal(
            f"the book has changed since it was last built, and {puzzles_named(sorted(moved))} would now mean another",
            shown(book.path),
            "for the number in the last build, undo the edit and run the command again\n"
            f"    or else build the book, which says what the new numbers are: {book.command('build')}",
        )


def _was_recounted(shelf: Shelf) -> bool:
    """With neither a ledger nor a manifest, only the kept files' labels can tell."""
    counts = ((file.label.count, shelf.generated[name].wanted) for name, file in shelf.files.items())
    return bool(shelf.on_disk) and not shelf.ledger and (bool(shelf.lacking) or any(was != now for was, now in counts))


def _question(book: Book, shelves: Shelves) -> Question | None:
    """The first that applies, which explains any others."""
    if book.lenders:
        return _of_days(book, shelves)
    shelf = shelves.of(book)
    return (
        _of_missing_folder(shelf)
        or _of_volume_and_year(shelf)
        or _of_lost_files(shelf)
        or _of_base(shelf, shelves)
        or _of_days(book, shelves)
    )


def _of_missing_folder(shelf: Shelf) -> Question | None:
    book = shelf.book
    if shelf.on_disk or shelf.ledger or not shelf.generated:
        return None
    orphans = [folder for folder in _orphans(book, KEPT) if any(folder.glob(f"*{SUFFIX}"))]
    if not orphans:
        return None
    cures = [f"if it is this book's, run: {_move(folder, book.kept_folder)}" for folder in orphans]
    message = f"is missing, and {listed(list(map(shown, orphans)))} has no spec. Was the spec renamed?"
    return Question(Problem(message, shown(book.kept_folder), "\n    ".join(cures)), {"--new-book": _NEW_BOOK})


def _of_lost_files(shelf: Shelf) -> Question | None:
    book = shelf.book
    if not shelf.lacking:
        return None
    there = {puzzle.id for puzzle in shelf.everything()}
    gone = [one for one in shelf.last_build if one.id not in there and one.chapter not in shelf.guests]
    if not (lost := [one for one in gone if one.chapter in shelf.generated or not shelf.on_disk]):
        return None
    cure = "bring it back from version control or a backup, or from where the spec used to be"
    if printings := printings_in(book.published_folder):
        cure += f". {shown(printings[-1] / 'puzzles')} is a copy of it as last published"
    which = f"{puzzles_named([one.number for one in lost])} of the last build"
    if not shelf.on_disk:
        problem = Problem(f"is missing or empty, and with it {which}", shown(book.kept_folder), cure)
        return Question(problem, {"--same-book": "to make all puzzles anew", "--new-book": "if this is another book"})
    files = listed(list(dict.fromkeys(f"{one.chapter}{SUFFIX}" for one in lost)))
    problem = Problem(f"has lost {which}, kept in {files}", shown(book.kept_folder), cure)
    return Question(problem, {"--same-book": "to make new puzzles in their place"})


def _of_base(shelf: Shelf, shelves: Shelves) -> Question | None:
    book = shelf.book
    requests = {request for chapter in book.chapters for request in chapter.requests}
    for spec in () if shelf.on_disk or shelf.ledger else book.bases:
        with suppress(HitoriError):  # shared settings need not be a whole book
            base = shelves.book_at(spec)
            is_same_book = base.identity == book.identity and base.volume == book.volume
            if is_same_book and any(requests.intersection(one.requests) for one in base.chapters):
                setting = f"puzzles_from: {path_from(book.path.parent, spec)}"
                problem = Problem(
                    f"would make puzzles of its own for the book of {shown(spec)}, whose title and volume it has",
                    book.place("extends"),
                    f"for another edition of that book, add `{setting}`, in place of any chapters",
                )
                return Question(problem, {"--new-book": _NEW_BOOK})
    return None


def _of_volume_and_year(shelf: Shelf) -> Question | None:
    book, ledger = shelf.book, shelf.ledger
    if not ledger:
        return None
    if (ledger.volume or 1) != (book.volume or 1):
        setting, was, now = "volume", f"volume {ledger.volume or 1}", f"volume {book.volume or 1}"
    elif ledger.year and book.year and ledger.year != book.year:
        setting, was, now = "dates", f"the book for {ledger.year}", f"for {book.year}"
    else:
        return None
    problem = Problem(
        f"this book is {now}, but {shown(book.kept_folder)} has the puzzles of {was}", book.place(setting)
    )
    return Question(problem, {"--new-book": _NEW_BOOK, "--same-book": "to print the same puzzles"})


def _of_days(book: Book, shelves: Shelves) -> Question | None:
    days = changed_days(shelves.last_build(book), shelves.numbering(book)) if book.first_day else []
    if not days:
        return None
    check_printing(book, shelves.numbering(book))  # no answer would get past that
    problem = Problem(
        f"{counted(len(days), 'day')} would change puzzle since the last build, from {days[0]} on",
        shown(book.path),
        "to keep each day's puzzle, undo the edit. Days can be added or dropped at the end of the book",
    )
    answers: dict[Answer, str] = {"--same-book": "to let those days change"}
    return Question(problem, answers if book.lenders else answers | {"--new-book": _NEW_BOOK})


def _refuse_orphaned_printings(book: Book, numbering: Numbering) -> None:
    """Or renaming a spec would quietly free a published book."""
    ids = ids_in(numbering)
    for folder in _orphans(book, PUBLISHED):
        if (printing := last_printing(folder)) and any(one.id in ids for one in printing.printed.numbering):
            raise refusal(
                "has no spec, and records a printing of this book's puzzles. Was the spec renamed?",
                shown(folder),
                f"if it is this book's, run: {_move(folder, book.published_folder)}\n"
                "    if that book is out of print, move the folder to another place",
            )


def _orphans(book: Book, suffix: str) -> list[Path]:
    """The folders beside the spec that no spec is named for."""
    paths = list(book.path.parent.iterdir())
    stems = {path.stem.casefold() for path in paths if is_yaml(path) or path.suffix == book.path.suffix}
    return sorted(path for path in paths if path.suffix == suffix and path.stem.casefold() not in stems)


def _move(folder: Path, place: Path) -> str:
    """Where the place is taken, as by a lock file, a plain `mv` would put the folder inside it."""
    contents = "/*" if any(place.glob("*")) else ""
    return f"mv {command_line(shown(folder))}{contents} {command_line(shown(place))}"


def _start_new_book(book: Book, shelves: Shelves, reporter: Reporter) -> None:
    aside = unused_subfolder(book.earlier_folder)
    if book.published_folder.exists():
        rename(book.published_folder, aside / book.published_folder.name)
    # The folder itself stays, since it is the lock. The ledger goes last: while it is there, the question stands.
    for path in [*sorted(book.kept_folder.glob(f"*{SUFFIX}")), *book.kept_folder.glob(LEDGER)]:
        rename(path, aside / book.kept_folder.name / path.name)
    if aside.exists():
        reporter.say(f"What was stored for the book before is now in {shown(aside)}")
    shelves.forget(book)
    shelves.of(book).start_afresh()
