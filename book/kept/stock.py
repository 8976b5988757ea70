"""From a shelf to the checked puzzles of each chapter, and the search for repeats among them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from hitoribook.book.files import shown
from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.lending import MOST_FAULTS_NAMED, lent_stock, refuse_faults
from hitoribook.book.kept.model import Guest
from hitoribook.book.kept.series import Shelves
from hitoribook.book.kept.shelf import NumberedPuzzle, Shelf
from hitoribook.book.model import Book, Chapter, StockedChapter
from hitoribook.book.progress import in_runs
from hitoribook.book.records.numbering import has_moved
from hitoribook.generator.errors import Problem, refusal
from hitoribook.generator.levels import LEVELS
from hitoribook.generator.messages import named
from hitoribook.generator.model import Grade, Puzzle, shaded_cells

_SAME = "(turned, mirrored or renumbered counts as the same)"


def read_stock(book: Book) -> tuple[StockedChapter, ...]:
    """The book's puzzles, checked and in print order. Nothing is made or written."""
    shelves = Shelves()
    owners = shelves.owners(book)
    stocks = [_read_own(shelves.of(owner)) for owner in owners]
    return lent_stock(book, owners, stocks) if book.lenders else stocks[0]


def _read_own(shelf: Shelf) -> tuple[StockedChapter, ...]:
    for entry in shelf.lacking:
        message = f'chapter "{entry.id}" has {shelf.held(entry)} of its {entry.wanted} puzzles kept'
        raise refusal(message, entry.chapter.place, f"to go on, run: {shelf.book.command('build')}")
    puzzles = verified_puzzles(shelf, Checker())
    refuse_repeats(shelf, ())
    return stocked(shelf, puzzles)


def stocked(shelf: Shelf, puzzles: dict[str, list[Puzzle]]) -> tuple[StockedChapter, ...]:
    return tuple(
        _stocked(chapter, puzzles[chapter.id], shelf.guests.get(chapter.id, ())) for chapter in shelf.book.chapters
    )


def _stocked(chapter: Chapter, graded: list[Puzzle], guests: Sequence[Guest]) -> StockedChapter:
    if not chapter.requests:
        setters: dict[str, str] = {}
        for guest in guests:
            if guest.setter:
                setters.setdefault(guest.setter, guest.setter_place)
        return StockedChapter(chapter, tuple(graded), setters, {guest.grid: guest.place for guest in guests})
    pairs = list(zip(graded, cycle(LEVELS[request.difficulty].level for request in chapter.requests), strict=False))
    as_kept = tuple(one if one.level == level else replace(one, level=level) for one, level in pairs)
    return StockedChapter(chapter, as_kept, regraded=frozenset(one.grid for one, level in pairs if one.level != level))


def verified_puzzles(shelf: Shelf, checker: Checker) -> dict[str, list[Puzzle]]:
    """The book's puzzles so far, by chapter."""
    puzzles: dict[str, list[Puzzle]] = {chapter.id: [] for chapter in shelf.book.chapters}
    files = {chapter_id: shelf.file_of(chapter_id) for chapter_id in shelf.generated}
    unfit = []
    for _, chapter, each in shelf.printed():
        if not isinstance(each, Guest):
            puzzles[chapter.id].append(checker.recheck(each, files[chapter.id]))
        elif puzzle := checker.solve(each.grid):
            puzzles[chapter.id].append(puzzle)
        else:
            unfit.append(each)
    refuse_faults(map(_why_unfit, unfit), len(unfit))
    return puzzles


def refuse_repeats(shelf: Shelf, avoided: Iterable[Shelf], guests_only: bool = False) -> None:
    """Kept puzzles may be in print, so one that repeats another is named and never replaced unasked."""
    firsts: dict[str, tuple[Shelf, NumberedPuzzle]] = {}
    for other in avoided:
        for each in other.printed():
            firsts.setdefault(each.puzzle.fingerprint, (other, each))
    repeats = []
    # Of a kept puzzle and one of the user's, the user's is named: it can be found by its line.
    for each in sorted(shelf.printed(), key=lambda each: isinstance(each.puzzle, Guest)):
        home, first = firsts.setdefault(each.puzzle.fingerprint, (shelf, each))
        if first is not each and (isinstance(each.puzzle, Guest) or not guests_only):
            repeats.append((each, _named(first, home, shelf)))
    problems = list(_guest_repeats(repeats))
    if kept := [(each, first) for each, first in repeats if not isinstance(each.puzzle, Guest)]:
        problems.insert(0, _kept_repeats(shelf, kept))
    refuse_faults(iter(problems), len(problems))


def _named(each: NumberedPuzzle, home: Shelf, shelf: Shelf) -> str:
    name = f"the puzzle at {each.puzzle.place}" if isinstance(each.puzzle, Guest) else f"puzzle {each.number}"
    return name if home is shelf else f"{name} of {shown(home.book.path)}, which this book avoids"


def _guest_repeats(repeats: list[tuple[NumberedPuzzle, str]]) -> Iterator[Problem]:
    for each, first in repeats:
        if isinstance(guest := each.puzzle, Guest):
            yield Problem(f"{guest.name} repeats {first}", guest.place, f"take it out of the file {_SAME}")


def _kept_repeats(shelf: Shelf, repeats: list[tuple[NumberedPuzzle, str]]) -> Problem:
    (example, first), *others = repeats
    message = f"kept puzzle {example.number} repeats {first}"
    if others:
        message += f"; also repeated: {in_runs([each.number for each, _ in others])}"
    last, now = shelf.last_build, shelf.numbering()
    # A number means the book last built, and this one cannot be built as it is.
    if len(repeats) <= MOST_FAULTS_NAMED and not (
        last and any(has_moved(each.number, last, now) for each, _ in repeats)
    ):
        options = [word for each, _ in repeats for word in ("--puzzle", str(each.number))]
    else:
        chapters = dict.fromkeys(each.chapter.id for each, _ in repeats)
        options = [word for chapter_id in chapters for word in ("--chapter", chapter_id)]
    hint = f"no kept puzzle is replaced unless you ask: {shelf.book.command('regenerate', *options)}"
    return Problem(message, shown(shelf.book.path), hint)


def _why_unfit(guest: Guest) -> Problem:
    """For a puzzle that the solve does not finish."""
    from hitoribook.generator.search.grading import grade  # loads numba

    return Problem(f"{guest.name} {_fault(grade(guest.grid))}", guest.place, "mend it, or take it out of the file")


def _fault(verdict: Grade) -> str:
    if verdict.solutions is None:
        return "could not be solved within the search budget"
    if verdict.solutions == 0:
        return "has no solution"
    if verdict.solutions == 1:
        return "is beyond the book's seven techniques and too hard for Expert, though it has exactly one solution"
    first, second = map(shaded_cells, verdict.examples)
    return f"has more than one solution: two differ at {named(first ^ second)}"
