"""A spec's chapters, with their defaults and ids filled in and their settings checked against each other."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import count

from hitoribook.book.model import Chapter
from hitoribook.book.spec import limits, values
from hitoribook.book.spec.mistakes import Key, Mistakes, UnusableValueError, setting_name
from hitoribook.book.spec.settings import ChapterSettings
from hitoribook.book.spec.validation import SpecFile
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import Difficulty, difficulty_with
from hitoribook.generator.model import Request
from hitoribook.generator.search.feasibility import checked_request

DEFAULT_SIDE = 8
_SHAPING = ("difficulty", "stars", "motif", "featuring", "size", "rows", "cols", "symbols", "passes", "trials")


@dataclass
class _Entry:
    file: SpecFile
    index: int
    settings: ChapterSettings
    mistakes: Mistakes

    @property
    def name(self) -> str:
        return setting_name(("chapters", self.index))

    def is_faulty(self, *names: str) -> bool:
        keys = [("chapters", self.index), *(("chapters", self.index, name) for name in names)]
        return not self.file.faulty.isdisjoint(keys)

    def note(self, complaint: str, hint: str | None, *setting: str) -> None:
        key: Key = ("chapters", self.index, *setting)
        self.mistakes.add(self.file.document.place(key), f"{setting_name(key)} {complaint}", hint)


def read_chapters(file: SpecFile, mistakes: Mistakes) -> tuple[Chapter, ...]:
    entries = [_Entry(file, *numbered, mistakes) for numbered in enumerate(file.settings.chapters or ())]
    place = file.document.place(("chapters",))
    if len(entries) > limits.MOST_CHAPTERS:
        mistakes.add(place, f"chapters has {len(entries):,} entries, over the limit of {limits.MOST_CHAPTERS}")
        return ()
    if (total := sum(entry.settings.count or 0 for entry in entries)) > limits.MOST_PUZZLES:
        message = f"chapters hold {total:,} puzzles, over the limit of {limits.MOST_PUZZLES:,} for a book"
        mistakes.add(place, message, "split the book into volumes")
    return tuple(
        Chapter(
            id=name,
            title=entry.settings.title,
            request=_request(entry),
            count=entry.settings.count,
            source=entry.settings.source,
            credit=entry.settings.credit,
            per_page=entry.settings.per_page,
            place=str(file.document.place(("chapters", entry.index))),
        )
        for entry, name in zip(entries, _ids(entries), strict=True)
    )


def _request(entry: _Entry) -> Request | None:
    stated = entry.settings
    if stated.source or entry.is_faulty("source"):
        for name in (*_SHAPING, "count") if stated.source else ():
            if getattr(stated, name) is not None:
                entry.note("does not go with source", "remove it: every puzzle of the file is graded and printed", name)
        return None
    difficulty = _difficulty(stated)
    given = {"difficulty": difficulty or entry.is_faulty("stars"), "count": stated.count}
    if missing := [name for name, value in given.items() if not value and not entry.is_faulty(name)]:
        entry.note(f"needs {' and '.join(missing)}", "a chapter has difficulty (or stars) and count, or else source")
    rows, cols = stated.size or (stated.rows or DEFAULT_SIDE, stated.cols or DEFAULT_SIDE)
    for name, side in (("rows", rows), ("cols", cols)):
        if getattr(stated, name) not in (None, side):
            entry.note(f"disagrees with size, which is {rows}x{cols}", "give size, or else rows and cols", name)
    if not difficulty or entry.is_faulty(*_SHAPING):
        return None
    try:
        wishes = stated.passes, stated.trials, stated.stars, stated.motif, stated.featuring
        return checked_request(rows, cols, stated.symbols, difficulty, *wishes)
    except HitoriError as error:
        for problem in error.problems:
            entry.note(f"cannot be made: {problem.message}", problem.hint)
    return None


def _difficulty(stated: ChapterSettings) -> Difficulty | None:
    return stated.difficulty or (difficulty_with(stated.stars) if stated.stars else None)


def _ids(entries: list[_Entry]) -> list[str]:
    taken: dict[str, str] = {}
    for entry in entries:
        if stated := entry.settings.id:
            first = taken.setdefault(folded(stated), entry.name)
            if first != entry.name:
                hint = "give each chapter its own; ids name files, so capitals make no difference"
                entry.note(f'"{stated}" is repeated: {first} has that id', hint, "id")
    ids = []
    for entry in entries:
        stem = _default_id(entry.settings)
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = entry.settings.id or next(name for name in names if folded(name) not in taken)
        taken.setdefault(folded(name), entry.name)
        ids.append(name)
    return ids


def _default_id(stated: ChapterSettings) -> str:
    if not stated.source:
        return _difficulty(stated) or "chapter"
    stem = unicodedata.normalize("NFC", stated.source.stem)[: limits.LONGEST_ID - 4]
    try:
        return values.chapter_id(re.sub(r"[^\w-]+", "-", stem).strip("-_"))
    except UnusableValueError:
        return "source"


def folded(name: str) -> str:
    """Windows or macOS may take two names that are equal in this form for one file."""
    return unicodedata.normalize("NFKC", name.upper().casefold())
