"""Which kept file belongs to which chapter.

Nearly always it is the one named by the chapter's id. But ids that the spec leaves out follow the order of the chapters
(hard, hard-2), and users rename chapters. Neither may change a puzzle.
"""

import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence

from hitoribook.book.kept.pool import Label, Pool
from hitoribook.book.model import Chapter


def label_of(chapter: Chapter) -> Label:
    return Label(chapter.title, chapter.count)


def match(chapters: Sequence[Chapter], stated_ids: Collection[str], pools: Mapping[str, Pool]) -> dict[str, str]:
    """The name of each generated chapter's file, for those that have one. The surest evidence is used first."""
    pairing = _Pairing(chapters, stated_ids, pools)
    pairing.own(lambda chapter, pool: _suits(chapter, pool) and chapter.id in stated_ids)
    pairing.own(lambda chapter, pool: _suits(chapter, pool) and pool.label == label_of(chapter))
    pairing.other(lambda chapter, pool: bool(chapter.title) and pool.label.title == chapter.title)
    pairing.shuffled()
    pairing.own(_suits)
    pairing.other(lambda chapter, pool: True)
    pairing.own(lambda chapter, pool: True)
    return pairing.found


def renames(chapters: Sequence[Chapter], pools: Mapping[str, Pool], found: Mapping[str, str]) -> dict[str, str]:
    """Old and new names that give each chapter its file, and move aside the files that are in the way."""
    moves = {name: chapter_id for chapter_id, name in found.items() if name != chapter_id}
    needed = {folded(chapter.id) for chapter in chapters}
    taken = needed | set(map(folded, pools))
    for name in sorted(pools.keys() - set(found.values())):
        if folded(name) in needed:
            number = 1
            while folded(f"{name}.unused-{number}") in taken:
                number += 1
            moves[name] = f"{name}.unused-{number}"
            taken.add(folded(moves[name]))
    return moves


def _suits(chapter: Chapter, pool: Pool) -> bool:
    return pool.current.request == chapter.request


def folded(name: str) -> str:
    """Windows and macOS take names that are equal in this form for one file."""
    return unicodedata.normalize("NFC", name).casefold()


class _Pairing:
    def __init__(self, chapters: Sequence[Chapter], stated_ids: Collection[str], pools: Mapping[str, Pool]) -> None:
        self.found: dict[str, str] = {}
        self._waiting = {chapter.id: chapter for chapter in chapters}
        self._free = dict(pools)
        names = {folded(name): name for name in pools}
        self._own = {
            chapter.id: chapter.id if chapter.id in pools else names.get(folded(chapter.id)) for chapter in chapters
        }
        self._spoken_for = {name for chapter_id, name in self._own.items() if name and chapter_id in stated_ids}

    def own(self, test: Callable[[Chapter, Pool], bool]) -> None:
        for chapter in list(self._waiting.values()):
            name = self._own[chapter.id]
            if name is not None and name in self._free and test(chapter, self._free[name]):
                self._pair(chapter, name)

    def other(self, test: Callable[[Chapter, Pool], bool]) -> None:
        for chapter in list(self._waiting.values()):
            names = [name for name in self._candidates(chapter) if test(chapter, self._free[name])]
            if names:
                self._pair(chapter, max(names, key=lambda name: self._free[name].label == label_of(chapter)))

    def shuffled(self) -> None:
        """Pair chapters of one kind by their counts, but only if that explains them all: counts also get edited."""
        for request in dict.fromkeys(chapter.request for chapter in self._waiting.values()):
            chapters = [each for each in self._waiting.values() if each.request == request and self._candidates(each)]
            names = [name for name in self._candidates(chapters[0]) if self._free[name].label.count] if chapters else []
            pairs = []
            for chapter in chapters:
                if name := next((name for name in names if self._free[name].label == label_of(chapter)), None):
                    names.remove(name)
                    pairs.append((chapter, name))
            if not names or len(pairs) == len(chapters):
                for pair in pairs:
                    self._pair(*pair)

    def _candidates(self, chapter: Chapter) -> list[str]:
        if self._own[chapter.id] in self._spoken_for:
            return []
        return [name for name, pool in self._free.items() if name not in self._spoken_for and _suits(chapter, pool)]

    def _pair(self, chapter: Chapter, name: str) -> None:
        self.found[chapter.id] = name
        del self._waiting[chapter.id], self._free[name]
