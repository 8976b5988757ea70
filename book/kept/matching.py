"""Which kept file belongs to which chapter.

Nearly always it is the one named by the chapter's id. But ids that the spec leaves out follow the order of the chapters
(hard, hard-2), and users rename chapters. Neither may change a puzzle.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count

from hitoribook.book.files import folded
from hitoribook.book.kept.model import KeptFile, TitleAndCount
from hitoribook.book.model import Chapter
from hitoribook.book.records.numbering import Numbering, puzzles_named
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import listed, quoted


def label_of(chapter: Chapter) -> TitleAndCount:
    return TitleAndCount(chapter.title, chapter.count)


def match(chapters: Sequence[Chapter], files: Mapping[str, KeptFile], last: Numbering) -> dict[str, str]:
    """The name of each generated chapter's file, for those that have one. The surest evidence is used first."""
    pair = _Pairing(chapters, files, last)
    # An id stated in the spec names the file, if that file holds puzzles of the chapter's size and level.
    pair.with_own_file(lambda chapter, file: _suits(chapter, file) and chapter.id_is_fixed)
    # Id, settings, title and count all agree, so nothing has happened to this chapter.
    pair.with_own_file(lambda chapter, file: _suits(chapter, file) and file.label == label_of(chapter))
    # A chapter that is moved or renamed takes its title along.
    pair.with_other_file(lambda chapter, file: bool(chapter.title) and file.label.title == chapter.title)
    pair.by_counts()
    # Only the title or the count was edited.
    pair.with_own_file(_suits)
    # The chapter was renamed: a file that no other chapter wants holds puzzles of its size and level.
    pair.with_other_file(lambda chapter, file: True)
    # The size or level was edited. The old puzzles stay in the file, in case it is changed back.
    pair.with_own_file(lambda chapter, file: True)
    pair.refuse_doubt()
    return pair.found


def renames(chapters: Sequence[Chapter], files: Mapping[str, KeptFile], found: Mapping[str, str]) -> dict[str, str]:
    """Old and new names that give each chapter its file, and move aside the files that are in the way."""
    moves = {name: chapter_id for chapter_id, name in found.items() if name != chapter_id}
    needed = {folded(chapter.id) for chapter in chapters}
    taken = needed | set(map(folded, files))
    for name in sorted(files.keys() - set(found.values())):
        if folded(name) in needed:
            spares = (f"{name}.unused-{number}" for number in count(1))
            moves[name] = next(spare for spare in spares if folded(spare) not in taken)
            taken.add(folded(moves[name]))
    return moves


def _suits(chapter: Chapter, file: KeptFile) -> bool:
    return not set(file.requests).isdisjoint(chapter.requests)


def _likeness(chapter: Chapter, file: KeptFile) -> tuple[bool, bool, bool]:
    return file.label.title == chapter.title, file.label.count == chapter.count, file.requests == chapter.requests


def _without_number(name: str) -> str:
    return re.sub(r"-\d+$", "", name)


class _Pairing:
    """Each rule pairs some of the chapters that are still waiting with files that are still free."""

    def __init__(self, chapters: Sequence[Chapter], files: Mapping[str, KeptFile], last: Numbering) -> None:
        self.found: dict[str, str] = {}
        self._chapters, self._files = chapters, files
        self._last_numbers = {one.id: one.number for one in last}
        self._waiting = {chapter.id: chapter for chapter in chapters}
        self._free = dict(files)
        names = {folded(name): name for name in files}
        self._own = {one.id: one.id if one.id in files else names.get(folded(one.id)) for one in chapters}
        self._spoken_for = {name for one in chapters if one.id_is_fixed and (name := self._own[one.id])}

    def by_counts(self) -> None:
        """Match look-alike chapters by count. Counts also get edited, so only if every chapter or every file pairs."""
        for requests in dict.fromkeys(chapter.requests for chapter in self._waiting.values()):
            chapters = [one for one in self._waiting.values() if one.requests == requests and self._candidates(one)]
            names = [name for name in self._candidates(chapters[0]) if self._free[name].label.count] if chapters else []
            labels = [self._free[name].label for name in names]
            explained = [label_of(chapter) for chapter in chapters if label_of(chapter) in labels]
            matches = sum(min(labels.count(label), explained.count(label)) for label in set(explained))
            if matches in (len(names), len(chapters)):
                self.with_other_file(lambda chapter, file: file.label == label_of(chapter), chapters)

    def refuse_doubt(self) -> None:
        """When one of two look-alikes is removed, the other inherits its id. The spec may not tell which went."""
        for chapter in self._chapters:
            if chapter.id_is_fixed or not (name := self.found.get(chapter.id)):
                continue
            for other, file in self._free.items():
                was_in_use = self._printed(other) if self._last_numbers else file.label.count
                is_alike = _suits(chapter, file) and _without_number(other) == _without_number(name)
                if was_in_use and is_alike and _likeness(chapter, file) >= _likeness(chapter, self._files[name]):
                    raise refusal(
                        f'a chapter is gone, and nothing tells whether this one was "{name}" or "{other}"',
                        chapter.place,
                        f"add {self._choice(name)}, or {self._choice(other)}",
                    )

    def _choice(self, name: str) -> str:
        puzzles = puzzles_named(numbers) if (numbers := self._printed(name)) else f"the puzzles of {name}.jsonl"
        return f"`id: {name}` to keep {puzzles}"

    def _printed(self, name: str) -> list[int]:
        """The numbers of the file's puzzles in the last build."""
        return sorted(self._last_numbers[kept.id] for kept in self._files[name] if kept.id in self._last_numbers)

    def with_own_file(self, test: Callable[[Chapter, KeptFile], bool]) -> None:
        for chapter in list(self._waiting.values()):
            name = self._own[chapter.id]
            if name is not None and name in self._free and test(chapter, self._free[name]):
                self._pair(chapter, name)

    def with_other_file(
        self, test: Callable[[Chapter, KeptFile], bool], among: Sequence[Chapter] | None = None
    ) -> None:
        def fitting(chapter: Chapter) -> list[str]:
            names = [name for name in self._candidates(chapter) if test(chapter, self._free[name])]
            return [name for name in names if self._free[name].label == label_of(chapter)] or names

        queue = list(self._waiting.values() if among is None else among)
        for at, chapter in enumerate(queue, 1):
            if names := fitting(chapter):
                rivals = [other for other in queue[at:] if set(fitting(other)) & set(names)]
                self._pair(chapter, self._earliest(names, [chapter, *rivals]))

    def _earliest(self, names: list[str], chapters: list[Chapter]) -> str:
        """Of files that fit alike, the one printed first in the last build, so that the puzzles keep their numbers."""
        if len(names) == 1:
            return names[0]
        if printed := [(numbers, name) for name in names if (numbers := self._printed(name))]:
            return min(printed)[1]
        if len(chapters) > 1:
            raise refusal(
                f"the chapters {listed([quoted(each.id) for each in chapters])} are alike, and nothing tells which of "
                f"the kept files {listed([f'{name}.jsonl' for name in names])} belongs to which",
                chapters[0].place,
                f"rename each file after its chapter, as in {chapters[0].id}.jsonl",
            )
        return names[0]

    def _candidates(self, chapter: Chapter) -> list[str]:
        if self._own[chapter.id] in self._spoken_for:
            return []
        return [name for name, file in self._free.items() if name not in self._spoken_for and _suits(chapter, file)]

    def _pair(self, chapter: Chapter, name: str) -> None:
        self.found[chapter.id] = name
        del self._waiting[chapter.id], self._free[name]
