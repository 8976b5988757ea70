"""From the shelves to the checked puzzles of each chapter, and the search for repeats among them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from hitoribook.book.files import shown
from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.model import Guest
from hitoribook.book.kept.series import Shelves
from hitoribook.book.kept.shelf import Placed, Shelf
from hitoribook.book.model import Book, Chapter, Stock, StockedChapter
from hitoribook.book.progress import in_runs
from hitoribook.book.records.numbering import has_moved
from hitoribook.generator.errors import FaultyPuzzleError, Problem, refusal
from hitoribook.generator.levels import LEVELS
from hitoribook.generator.messages import named
from hitoribook.generator.model import Grade, Puzzle, shaded_cells

_MOST_FAULTS_NAMED = 20
_SAME = "(turned, mirrored or renumbered counts as the same)"


def read_stock(book: Book) -> Stock:
    """The book's puzzles, checked and in print order. Nothing is made or written."""
    shelves = Shelves()
    return stock_from(book, shelves, [_read_own(shelves.of(owner)) for owner in shelves.owners(book)])


def _read_own(shelf: Shelf) -> Stock:
    for entry in shelf.lacking:
        message = f'chapter "{entry.id}" has {shelf.held(entry)} of its {entry.wanted} puzzles kept'
        raise refusal(message, entry.chapter.place, f"to go on, run: {shelf.book.command('build')}")
    stock = checked_stock(shelf, Checker())
    refuse_repeats(shelf, ())
    return stock


def stock_from(book: Book, shelves: Shelves, stocks: Sequence[Stock]) -> Stock:
    """`stocks` are those of the book's owners, from which an edition chooses."""
    if not book.lenders:
        return stocks[0]
    repeats = list(_repeats(one for _, one in shelves.origins(book)))
    _refuse_faults((_lent_repeat(book, *pair) for pair in repeats), len(repeats))
    kept = {(spec, one.chapter.id): one for spec, stock in zip(book.lenders, stocks, strict=True) for one in stock}
    lent = [(chapter, loan, kept[loan.owner, loan.chapter]) for chapter in book.chapters if (loan := chapter.loan)]
    return [replace(one, chapter=chapter, puzzles=tuple(loan.chosen_from(one.puzzles))) for chapter, loan, one in lent]


def checked_stock(shelf: Shelf, checker: Checker) -> Stock:
    """The puzzles that the shelf has so far."""
    puzzles, unfit = defaultdict(list), []
    files = {chapter_id: shelf.file_of(chapter_id) for chapter_id in shelf.generated}
    for one in shelf.printed():
        if not isinstance(one.puzzle, Guest):
            puzzles[one.chapter.id].append(checker.recheck(one.puzzle, files[one.chapter.id]))
        elif puzzle := checker.solve(one.puzzle.grid):
            puzzles[one.chapter.id].append(puzzle)
        else:
            unfit.append(one.puzzle)
    _refuse_faults(map(_why_unfit, unfit), len(unfit))
    return [_stocked(chapter, puzzles[chapter.id], shelf.guests.get(chapter.id, ())) for chapter in shelf.book.chapters]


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


def refuse_repeats(shelf: Shelf, avoided: Iterable[Shelf], guests_only: bool = False) -> None:
    """Kept puzzles may be in print, so one that repeats another is named and never replaced unasked."""
    # Of a kept puzzle and one of the user's, the user's is named: it can be found by its line.
    own = sorted(shelf.printed(), key=lambda one: isinstance(one.puzzle, Guest))
    kept, problems = [], []
    for again, first in _repeats(own, earlier=[one for other in avoided for one in other.printed()]):
        name = f"the puzzle at {first.puzzle.place}" if isinstance(first.puzzle, Guest) else f"puzzle {first.number}"
        if first.owner is not shelf.book:
            name += f" of {shown(first.owner.path)}, which this book avoids"
        if isinstance(guest := again.puzzle, Guest):
            hint = f"take it out of the file {_SAME}"
            problems.append(Problem(f"{guest.name} repeats {name}", guest.place, hint))
        elif not guests_only:
            kept.append((again, name))
    if kept:
        problems.insert(0, _kept_repeats(shelf, kept))
    _refuse_faults(problems, len(problems))


def _repeats(places: Iterable[Placed], earlier: Sequence[Placed] = ()) -> Iterator[tuple[Placed, Placed]]:
    """Each of the places whose puzzle has come before, with where it came first."""
    firsts = {one.puzzle.fingerprint: one for one in reversed(earlier)}
    for one in places:
        if first := firsts.get(one.puzzle.fingerprint):
            yield one, first
        firsts.setdefault(one.puzzle.fingerprint, one)


def _lent_repeat(book: Book, again: Placed, first: Placed) -> Problem:
    place = book.place("puzzles_from")
    this, that = (f"puzzle {one.number} of {shown(one.owner.path)}" for one in (again, first))
    if again == first:
        return Problem(f"{this} is taken twice", place, "name each chapter once")
    if isinstance(again.puzzle, Guest):
        return Problem(f"{this} repeats {that}", place, f"take it out of its file, at {again.puzzle.place}")
    command = again.owner.command("regenerate", "--puzzle", str(again.number))
    return Problem(f"{this} repeats {that}", place, f"leave its chapter out, or replace it there: {command}")


def _kept_repeats(shelf: Shelf, repeats: list[tuple[Placed, str]]) -> Problem:
    (example, first), *others = repeats
    message = f"kept puzzle {example.number} repeats {first}"
    if others:
        message += f"; also repeated: {in_runs([each.number for each, _ in others])}"
    last, now = shelf.last_build, shelf.numbering()
    # A number means the book last built, and this one cannot be built as it is.
    have_moved = last and any(has_moved(each.number, last, now) for each, _ in repeats)
    if len(repeats) <= _MOST_FAULTS_NAMED and not have_moved:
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


def _refuse_faults(problems: Iterable[Problem], total: int) -> None:
    if total:
        more = [Problem(f"and {total - _MOST_FAULTS_NAMED:,} more")] if total > _MOST_FAULTS_NAMED else []
        raise FaultyPuzzleError(*islice(problems, _MOST_FAULTS_NAMED), *more)
