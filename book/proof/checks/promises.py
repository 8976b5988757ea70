"""The count, levels and type size that the cover's tagline and the user's own title promise, against the puzzles."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hitoribook.book.model import Book
from hitoribook.book.proof.checks.printing import SMALLEST_LARGE_PRINT
from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.book.proof.read.front import read_front
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.titles import Titles, compare
from hitoribook.book.proof.read.words.promises import PromisedCount, PromisedLevels, PromiseReader
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.messages import counted, one_of, quoted
from hitoribook.generator.model import Grid


@dataclass(frozen=True)
class _Contents:
    """A wrong label and small type in a large-print spec are reported where they are, and not again here."""

    tallies: tuple[Counter[Difficulty | None], Counter[Difficulty | None]]  # as solved, and as labelled
    small_type: str | None


def check_promises(
    titles: Titles,
    printed: PrintedBook,
    cover: PrintedCover | None,
    wording: Wording,
    book: Book | None,
    solver: Solver,
    kept_levels: Mapping[Grid, Difficulty],
) -> Iterator[Finding]:
    def solved(puzzle: Figure) -> Difficulty | None:
        grid = puzzle.grid
        return None if grid.unreadable else kept_levels.get(grid.numbers) or solver.verdict(grid.numbers).difficulty

    labelled = Counter((puzzle.label and puzzle.label.level) or solved(puzzle) for puzzle in printed.puzzles)
    small_type = None if book and book.large_print else _small_type(printed)
    contents, reader = _Contents((Counter(map(solved, printed.puzzles)), labelled), small_type), PromiseReader(wording)
    places = compare(titles.texts, titles.title_page).found
    for one in titles.texts:
        box = places[one].box if one in places else None
        for finding in _broken(one.role, one.text, reader, contents) if one.role in ("title", "subtitle") else ():
            yield replace(finding, rule="title-claim", box=box)
    if cover and (tagline := read_front(cover, titles, wording).tagline):
        for finding in _broken("front", tagline.text, reader, contents):
            yield replace(finding, box=tagline.box, on_cover=True)


def _small_type(printed: PrintedBook) -> str | None:
    for page in printed.pages:
        if page.smallest_type and page.smallest_type < SMALLEST_LARGE_PRINT - 0.015:
            return f"{printed.name_of(page.number)} has type of {page.smallest_type:g} pt"
    return None


def _broken(place: str, text: str, reader: PromiseReader, contents: _Contents) -> Iterator[Finding]:
    def broken(rule: str, words: str, truth: str, measured: str | None = None, limit: str | None = None) -> Finding:
        return Finding(rule, 1, f"the {place} says {quoted(words)}, but {truth}", measured, limit)

    is_tagline, solved, told = place == "front", contents.tallies[0], ""
    for count in reader.counts(text, is_tagline):
        if not any(_is_held(count, tally) for tally in contents.tallies):
            held, names = _number_held(count, solved), [level for level in DIFFICULTIES if level in count.levels]
            truth = f"the book has {counted(held, f'{one_of(names)} puzzle' if names else 'puzzle')}"
            yield broken("totals", count.text, truth, str(count.number), str(held))
            told += count.text
    for levels in reader.levels(text):
        if levels.text not in told and not any(_are_held(levels, tally, is_tagline) for tally in contents.tallies):
            present = ", ".join(level for level in DIFFICULTIES if solved[level]) or "of no level"
            yield broken("level", levels.text, f"the book's puzzles are {present}", present, levels.text)
    if contents.small_type and (words := reader.large_print(text)):
        yield broken("large-print", words, contents.small_type, limit=f"at least {SMALLEST_LARGE_PRINT} pt")


def _number_held(count: PromisedCount, tally: Counter[Difficulty | None]) -> int:
    """A range of levels takes in what lies between its ends."""
    if not (ranks := [DIFFICULTIES.index(level) for level in count.levels]):
        return tally.total()
    return sum(tally[level] for level in DIFFICULTIES[min(ranks) : max(ranks) + 1])


def _is_held(count: PromisedCount, tally: Counter[Difficulty | None]) -> bool:
    held = _number_held(count, tally)
    return held >= count.number if count.may_be_more else held == count.number


def _are_held(promise: PromisedLevels, tally: Counter[Difficulty | None], is_tagline: bool) -> bool:
    present = [level for level in DIFFICULTIES if tally[level]]
    ends = {*present[:1], *present[-1:]} if is_tagline and promise.stands_alone else set()
    return ends <= promise.levels <= set(present)
