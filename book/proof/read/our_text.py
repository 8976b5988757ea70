"""Which of a book's text is ours, and what each part of it is about. The user's own pages make no claims of ours."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from hitoribook.book.proof.read.lines import TextLine
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.vocabulary import SECTIONS

_GUTTER_EMS = 1.1


@dataclass
class ContentsLine:
    page: int
    line: TextLine
    target: int
    title: str
    details: list[TextLine] = field(default_factory=list)


class PrintedChapter(NamedTuple):
    opener: range  # of PDF pages
    puzzles: list[Figure]


class OurText:
    def __init__(self, printed: PrintedBook) -> None:
        self._printed = printed
        titled = printed.pages_titled("contents") if printed.kind == "book" else []
        self.contents = next(filter(None, (_contents(printed, page) for page in titled)), [])
        self.chapters = list(_chapters(printed))
        self.pages = self._pages()
        readings = [_hints(printed, page) for page in self.section_pages("hints")]
        self.hints = max(readings, key=len, default=[])  # a chapter may have the same title
        # The hints' first page also introduces them.
        first_hint = min(((page, line.baseline) for _, hint in self.hints for page, line in hint.lines), default=None)
        hint_pages = {hint.page for _, hint in self.hints}
        self.subsections = [
            one
            for one in printed.subsections
            if one.page in self.pages
            and not (
                first_hint
                and one.lines[-1][0] in hint_pages
                and (one.lines[-1][0], one.lines[-1][1].baseline) >= first_hint
            )
        ]

    @property
    def captions(self) -> Iterator[Subsection]:
        """Each with its diagram. That of a first-edition trial is checked with the trial."""
        for one in self._printed.diagrams:
            if one.label and one.label.caption and not one.label.supposed:
                yield Subsection(one.page, [(one.page, line) for line in one.label.caption.lines], [one])

    def section_pages(self, name: str) -> list[int]:
        openers = {page for chapter in self.chapters for page in chapter.opener}
        return [
            page.number
            for page in self._printed.pages_titled(name)
            if page.number in self.pages and page.number not in openers
        ]

    def _pages(self) -> range:
        """The user's pages come before the contents and after the last answer and the summary."""
        printed = self._printed
        if printed.kind != "book":
            return range(1, len(printed.pages) + 1)
        starts = [page.number for name in SECTIONS for page in printed.pages_titled(name)]
        first = self.contents[-1].page + 1 if self.contents else min([*starts, printed.figures[0].page])
        last = printed.figures[-1].page
        if any(page.number == last + 1 for page in printed.pages_titled("summary")):
            last += 1 + sum(1 for _ in takewhile(lambda page: page.head, printed.pages[last + 1 :]))
        return range(first, last + 1)


def _chapters(printed: PrintedBook) -> Iterator[PrintedChapter]:
    """A chapter is a run of pages of puzzles. Its opener starts on the last page before it that has no folio."""
    for has_puzzles, run in groupby(printed.pages, lambda page: any(one.role == "puzzle" for one in page.figures)):
        if has_puzzles:
            pages = list(run)
            before = takewhile(
                lambda page: page.extent and all(one.role == "diagram" for one in page.figures),
                reversed(printed.pages[: pages[0].number - 1]),
            )
            start = next((page.number for page in before if not page.folio), pages[0].number)
            puzzles = [one for page in pages for one in page.figures if one.role == "puzzle"]
            yield PrintedChapter(range(start, pages[0].number), puzzles)


def _contents(printed: PrintedBook, first: PrintedPage) -> list[ContentsLine]:
    entries: list[ContentsLine] = []
    for page in printed.pages[first.number - 1 :]:
        rows = page.rows
        numbered = [row for row in rows if len(row) > 1 and row[-1].text.isdecimal() and len(row[-1].text) < 9]
        if not numbered or page.figures or (entries and numbered[0][0].size != entries[0].line.size):
            break
        for row in rows:
            if row in numbered:
                title = " ".join(line.text for line in row[:-1])
                entries.append(ContentsLine(page.number, row[0], int(row[-1].text), title))
            elif entries and row[0].size == entries[-1].line.size:
                entries[-1].title += f" {row[0].text}"
            elif entries:
                entries[-1].details += row
    return entries


def _hints(printed: PrintedBook, first: int) -> list[tuple[int, Subsection]]:
    """Each with its puzzle's number, which hangs to the left of its column. Headings and prose are in other type."""
    following = takewhile(lambda page: page.folio and not page.figures, printed.pages[first:])
    pages = [printed.pages[first - 1], *following]
    numbered = [line for page in pages for line in page.lines if line.text.split()[0].rstrip(".").isdecimal()]
    types = Counter(line.size for line in numbered)
    size = max(types, key=lambda size: (types[size], -size), default=None)
    hints: list[tuple[int, Subsection]] = []
    for page in pages:
        words = [word for line in page.lines if line.size == size for word in _words(line)]
        for column in _columns(words):
            indent = min((word.box.left for word in column if not word.text.rstrip(".").isdecimal()), default=0)
            for _, run in groupby(
                sorted(column, key=lambda word: (round(word.baseline), word.box.left)),
                lambda word: round(word.baseline),
            ):
                row = list(run)
                if row[0].box.right < indent and len(row[0].text) < 9:
                    hints.append((int(row.pop(0).text.rstrip(".")), Subsection(page.number)))
                if hints:
                    hints[-1][1].lines += [(page.number, word) for word in row]
    return [(number, hint) for number, hint in hints if hint.lines]


def _words(line: TextLine) -> Iterator[TextLine]:
    """Two columns may stand so close, and a wide font's words so far apart, that lines cannot be trusted."""
    for text, (left, right) in zip(line.text.split(" "), line.word_edges, strict=False):
        yield line._replace(text=text, box=line.box._replace(left=left, right=right), word_edges=((left, right),))


def _columns(words: list[TextLine]) -> Iterator[list[TextLine]]:
    """A column starts with numbers, after a gap that no word crosses."""
    column: list[TextLine] = []
    reach = 0.0
    for word in sorted(words, key=lambda word: word.box.left):
        if column and word.box.left - reach > _GUTTER_EMS * word.size and word.text.rstrip(".").isdecimal():
            yield column
            column = []
        column.append(word)
        reach = max(reach, word.box.right)
    yield column
