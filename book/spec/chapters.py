"""A spec's chapters, with their defaults and ids filled in and their settings checked against each other."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from itertools import count
from math import lcm, prod
from pathlib import Path
from typing import Any

from hitoribook.book.files import folded
from hitoribook.book.model import BookPart, Chapter
from hitoribook.book.spec import limits, values
from hitoribook.book.spec.mistakes import Key, Mistakes, UnusableValueError, setting_name
from hitoribook.book.spec.settings import ChapterSettings
from hitoribook.book.spec.validation import SpecFile
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import DRILL_STARS, Request
from hitoribook.generator.search.feasibility import checked_request

DEFAULT_SIDE = 8
_MONTHS = "january february march april may june july august september october november december"
_SHAPING = ("difficulty", "stars", "motif", "featuring", "size", "rows", "cols", "symbols", "passes", "trials")


@dataclass
class _Entry:
    file: SpecFile
    index: int
    settings: ChapterSettings
    mistakes: Mistakes

    def is_faulty(self, *names: str) -> bool:
        keys = [("chapters", self.index), *(("chapters", self.index, name) for name in names)]
        return not self.file.faulty.isdisjoint(keys)

    def note(self, complaint: str, hint: str | None, *setting: str) -> None:
        key: Key = ("chapters", self.index, *setting)
        self.mistakes.add(self.file.document.place(key), f"{setting_name(key)} {complaint}", hint)


def read_chapters(file: SpecFile, mistakes: Mistakes, first_day: date | None) -> tuple[Chapter, ...]:
    entries = [_Entry(file, *numbered, mistakes) for numbered in enumerate(file.settings.chapters or ())]
    place = file.document.place(("chapters",))
    if (total := sum(entry.settings.months or 1 for entry in entries)) > limits.MOST_CHAPTERS:
        mistakes.add(place, f"chapters has {total:,} entries, over the limit of {limits.MOST_CHAPTERS}")
        return ()
    chapters = list(_chapters(entries, first_day))
    if (total := sum(chapter.count or 0 for chapter in chapters)) > limits.MOST_PUZZLES:
        message = f"chapters hold {total:,} puzzles, over the limit of {limits.MOST_PUZZLES:,} for a book"
        mistakes.add(place, message, "split the book into volumes")
    return tuple(_with_distinct_ids(chapters, entries))


def _chapters(entries: list[_Entry], day: date | None) -> Iterator[Chapter]:
    """One for each entry, or for each of its months. Their ids may still be alike."""
    is_dated, total = day is not None, sum(one.settings.count or 0 for one in entries)
    part: BookPart | None = None
    for entry in entries:
        stated, where = entry.settings, str(entry.file.document.place(("chapters", entry.index)))
        if stated.part and not (part and part.title == stated.part):
            part = BookPart(part.number + 1 if part else 1, stated.part, place=where)
        chapter = partial(
            Chapter,
            title=stated.title,
            source=stated.source,
            credit=stated.credit,
            per_page=stated.per_page,
            cell_in=stated.cell_size,
            part=part,
            place=where,
        )
        if not stated.months or stated.source:
            requests = _requests(entry, 0, stated.count or 1)
            name = stated.id or _default_id(stated.source, requests)
            yield chapter(name, requests=requests, count=stated.count, intro=stated.intro, id_is_fixed=bool(stated.id))
            is_known = stated.count and total <= limits.MOST_PUZZLES
            day = day + timedelta(stated.count or 0) if day and is_known else None
            continue
        for name in (name for name in ("count", "title") if getattr(stated, name)):
            entry.note("does not go with months", "remove it: each month has its own name and length", name)
        if not is_dated:
            entry.note("needs a first day", "add a line such as `dates: 2027-01-01` to the book", "months")
        elif not day and any(earlier.settings.source for earlier in entries[: entry.index]):
            entry.note("cannot follow a chapter with a source", "give each month a count instead", "months")
        start = day = day or date.min  # with a mistake noted, the other settings are still checked
        for _ in range(stated.months):
            days = monthrange(day.year, day.month)[1] - day.day + 1
            requests = _requests(entry, (day - start).days, days, day.weekday())
            name = "-".join(filter(None, [stated.id, _MONTHS.split()[day.month - 1]]))
            intro = stated.intro if day == start else None
            yield chapter(name, requests=requests, count=days, intro=intro, is_month=True, id_is_fixed=True)
            day += timedelta(days)


def _requests(entry: _Entry, first: int, count: int, weekday: int | None = None) -> tuple[Request, ...]:
    """For the entry's places from `first` on, until they repeat. With a `weekday`, a list of seven goes by that."""
    stated = entry.settings
    if stated.source or entry.is_faulty("source"):
        for name in (*_SHAPING, "count", "months", "warm_up") if stated.source else ():
            if getattr(stated, name) is not None:
                entry.note("does not go with source", "remove it: every puzzle of the file is graded and printed", name)
        return ()
    has_level = stated.difficulty or stated.stars or stated.featuring
    given = {
        "difficulty": has_level or entry.is_faulty("stars", "featuring"),
        "count": stated.count or stated.months or entry.is_faulty("months"),
    }
    if missing := [name for name, value in given.items() if not value and not entry.is_faulty(name)]:
        entry.note(f"needs {' and '.join(missing)}", "a chapter has difficulty (or stars) and count, or else source")
    sizes = stated.size or [(stated.rows or DEFAULT_SIDE, stated.cols or DEFAULT_SIDE)]
    for rows, cols in sizes:
        for name, side in (("rows", rows), ("cols", cols)):
            if getattr(stated, name) not in (None, side):
                entry.note(f"disagrees with size, which is {rows}x{cols}", "give size, or else rows and cols", name)
    if not has_level or entry.is_faulty(*_SHAPING):
        return ()
    lists: list[Sequence[Any]] = [sizes, stated.difficulty or [None], stated.stars or [None]]
    starts = [weekday if weekday is not None and len(some) == 7 else first for some in lists]
    if stated.warm_up and (stated.featuring or stated.trials):
        entry.note("does not go with featuring or trials", "put the Easy puzzles in a chapter of their own", "warm_up")
        return ()
    warm_up = min(count, max(0, (stated.warm_up or 0) - first))
    wishes: list[tuple[Any, ...]] = [(min(sizes, key=prod), "easy", None)] * warm_up
    wishes += [
        tuple(some[(start + place) % len(some)] for some, start in zip(lists, starts, strict=True))
        for place in range(warm_up, count if warm_up else min(count, lcm(*map(len, lists))))
    ]
    requests = {wish: _request(entry, *wish) for wish in dict.fromkeys(wishes)}
    made = tuple(filter(None, map(requests.get, wishes))) if all(requests.values()) else ()
    return made[:1] if len(set(made)) == 1 else made


def _request(entry: _Entry, size: tuple[int, int], difficulty: Difficulty | None, stars: int | None) -> Request | None:
    stated = entry.settings
    if stated.featuring and not (difficulty or stars):
        stars = DRILL_STARS[stated.featuring]
    try:
        wishes = stated.passes, stated.trials, stars, stated.motif, stated.featuring
        return checked_request(size[0], size[1], stated.symbols, difficulty, *wishes)
    except HitoriError as error:
        for problem in error.problems:
            entry.note(f"cannot be made: {problem.message}", problem.hint)
    return None


def _with_distinct_ids(chapters: list[Chapter], entries: list[_Entry]) -> Iterator[Chapter]:
    """A stated id stays as it is, and any other gives way."""
    stating: dict[str, _Entry] = {}
    for entry in entries:
        if (name := entry.settings.id) and (entry.settings.source or not entry.settings.months):
            first = stating.setdefault(folded(name), entry)
            if first is not entry:
                hint = "give each chapter its own; ids name files, so capitals make no difference"
                entry.note(f'"{name}" is repeated: {setting_name(("chapters", first.index))} has that id', hint, "id")
    taken = set(stating)
    for chapter in chapters:
        name = chapter.id if chapter.id_is_fixed and not chapter.is_month else unused_id(chapter.id, taken)
        taken.add(folded(name))
        yield replace(chapter, id=name)


def unused_id(stem: str, taken: Container[str]) -> str:
    """`taken` holds folded ids."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if folded(name) not in taken)


def _default_id(source: Path | None, requests: Sequence[Request]) -> str:
    if source:
        return id_from_file(source, "source")
    levels = {request.difficulty for request in requests}
    return "mixed" if len(levels) > 1 else next(iter(levels), "chapter")


def id_from_file(path: Path, otherwise: str) -> str:
    stem = unicodedata.normalize("NFC", path.stem)[: limits.LONGEST_ID - 4]
    try:
        return values.chapter_id(re.sub(r"[^\w-]+", "-", stem).strip("-_"))
    except UnusableValueError:
        return otherwise
