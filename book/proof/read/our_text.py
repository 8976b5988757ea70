"""Which of a book's text is ours, and what each part of it is about. The user's own pages make no claims of ours."""

from bisect import bisect
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.lines import TextLine, rows_of_lines, whole_rows
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.ranges import stated_range
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.words.vocabulary import SECTIONS

# In ems.
_GUTTER = 1.3  # the least between two columns of hints
_AFTER_NUMBER = 1.6  # the most between a hint's number and its text
_ALIGNED = 0.3
_NARROWEST_COLUMN = 10
_BEFORE_PAGE = 1.2  # the least between a topic and its page number


@dataclass
class ContentsLine:
    page: int
    line: TextLine
    target: int
    title: str
    details: list[TextLine] = field(default_factory=list)
    topics: list["ContentsLine"] = field(default_factory=list)


class PrintedChapter(NamedTuple):
    opener: range  # of PDF pages
    puzzles: list[Figure]


class OurText:
    def __init__(self, printed: PrintedBook) -> None:
        self._printed = printed
        titled = printed.pages_titled("contents") if printed.kind == "book" else []
        self.contents = next(filter(None, (_contents(printed, page) for page in titled)), [])
        start, end = self.contents[0].page if self.contents else 1, printed.puzzles[-1].page if printed.puzzles else 0
        between = printed.pages[start:end] if printed.kind == "book" else []
        self.dividers = [page for page in between if _divides(printed, page)]
        self.chapters = list(_chapters(printed, {entry.target for entry in self.contents}))
        self.pages = self._pages()
        readings = [_hints(printed, page) for page in self.section_pages("hints")]
        self.hints = max(readings, key=len, default=[])  # a chapter may have the same title
        parts = {page.number for page in self.dividers}
        ours = (one for one in printed.subsections if one.page in self.pages and one.page not in parts)
        self.subsections = list(filter(None, map(self._without_hints, ours)))

    def _without_hints(self, subsection: Subsection) -> Subsection | None:
        """The hints' first page also introduces them."""
        if not self.hints:
            return subsection
        first, last = self.hints[0][1].page, self.hints[-1][1].lines[-1][0]
        top = min(hint.lines[0][1].box.top for _, hint in self.hints if hint.page == first)
        lines = [(page, line) for page, line in subsection.lines if (page, line.baseline) < (first, top) or page > last]
        if len(lines) == len(subsection.lines):
            return subsection
        body = min((line.size for _, line in lines), default=0)
        while lines and lines[-1][1].size > body:  # chapters' titles, of which one is only a number
            lines.pop()
        return replace(subsection, lines=lines) if len(lines) > subsection.heading_lines else None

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
        if printed.kind == "testers":  # its table names every puzzle
            return range(1, printed.puzzles[0].page)
        if printed.kind != "book":
            return range(1, len(printed.pages) + 1)
        starts = [page.number for name in SECTIONS for page in printed.pages_titled(name)]
        first = self.contents[-1].page + 1 if self.contents else min([*starts, printed.figures[0].page])
        last = printed.figures[-1].page
        # Where the answers are lost, our pages that stood around them are still ours.
        closing = ("summary",) if printed.answers else ("hints", "summary")
        for start in sorted(page.number for name in closing for page in printed.pages_titled(name)):
            if start > last and (start == last + 1 or not printed.answers):
                last = start + sum(1 for _ in takewhile(lambda page: page.runs_on, printed.pages[start:]))
        return range(first, last + 1)


def _divides(printed: PrintedBook, page: PrintedPage) -> bool:
    """Whether it opens a part: a few lines in line with an ornament, of which the last names puzzles."""
    if page.folio or page.figures or len(page.lines) < 2 or not page.artwork:
        return False
    rows = whole_rows(page.lines)
    is_centred = all(abs(row.box.x - page.artwork.x) < row.size / 2 for row in rows)
    is_flush = all(abs(row.box.left - page.artwork.left) < row.size / 2 for row in rows)
    # A chapter's opener starts with its number, or if that is lost with its ornament.
    is_opener = rows[0].text.isdecimal() or page.artwork.top < rows[0].box.top
    return (is_centred or is_flush) and not is_opener and bool(stated_range(printed, page.lines[-1].text))


def _opens_chapter(printed: PrintedBook, page: PrintedPage) -> bool:
    names_puzzles = any(stated_range(printed, line.text) for line in page.lines)
    return names_puzzles and not (page.folio or _divides(printed, page) or page in printed.pages_titled("contents"))


def _chapters(printed: PrintedBook, listed: Container[int]) -> Iterator[PrintedChapter]:
    """A chapter is a run of pages of puzzles. Its opener starts on the last page before it that has no running head.

    Where the contents have `listed` a page of puzzles itself, a chapter without an opener starts there.
    """

    def is_listed(page: PrintedPage) -> bool:
        return printed.number_of(page.number) in listed

    runs: list[list[PrintedPage]] = []
    for page in (page for page in printed.pages if any(one.role == "puzzle" for one in page.figures)):
        if not runs or runs[-1][-1].number != page.number - 1 or is_listed(page):
            runs.append([])
        runs[-1].append(page)
    for pages in runs:
        before = takewhile(
            lambda page: page.extent and all(one.role == "diagram" for one in page.figures),
            reversed(printed.pages[: pages[0].number - 1]),
        )
        start = next((page for page in before if not page.runs_on), pages[0])
        if printed.kind == "testers" or (is_listed(pages[0]) and not _opens_chapter(printed, start)):
            start = pages[0]
        puzzles = [one for page in pages for one in page.figures if one.role == "puzzle"]
        yield PrintedChapter(range(start.number, pages[0].number), puzzles)


def _contents(printed: PrintedBook, first: PrintedPage) -> list[ContentsLine]:
    """Under an entry, in smaller type, stand its details or its topics."""
    entries: list[ContentsLine] = []
    for page in takewhile(lambda page: page is first or page.runs_on, printed.pages[first.number - 1 :]):
        numbered = [row for row in page.rows if len(row) > 1 and _is_number(row[-1])]
        if not numbered or page.figures:
            break
        size = entries[0].line.size if entries else numbered[0][0].size
        for row in page.rows:
            if row in numbered and row[0].size == size:
                title = " ".join(line.text for line in row[:-1] if line.size == size)
                details = [line for line in row[:-1] if line.size != size]
                entries.append(ContentsLine(page.number, row[0], int(row[-1].text.rstrip(".")), title, details))
            elif not entries:
                continue
            elif row[0].size == size:
                entries[-1].title += f" {row[0].text}"
            elif topics := list(_topics(page.number, row)):
                entries[-1].topics += topics
            elif entries[-1].topics:
                entries[-1].topics[-1].title += "".join(f" {line.text}" for line in row)
            else:
                entries[-1].details += row
    return entries


def _topics(page: int, row: list[TextLine]) -> Iterator[ContentsLine]:
    """There may be two side by side."""
    title: list[TextLine] = []
    for word in (word for line in row for word in _words(line)):
        if title and _is_number(word) and word.box.gap_across(title[-1].box) > _BEFORE_PAGE * word.size:
            [line] = whole_rows(title)
            yield ContentsLine(page, line, int(word.text.rstrip(".")), line.text)
            title = []
        else:
            title.append(word)


def _hints(printed: PrintedBook, first: int) -> list[tuple[int, Subsection]]:
    """Each with its puzzle's number, which hangs to the left of its column. Headings are in other type."""
    following = takewhile(lambda page: page.runs_on and not page.figures, printed.pages[first:])
    pages = [printed.pages[first - 1], *following]
    words = {page.number: [word for line in page.lines for word in _words(line)] for page in pages}
    leading = {number: list(_leading_numbers(some)) for number, some in words.items()}
    types = Counter(word.size for some in leading.values() for word in some)
    size = max(types, key=lambda size: (types[size], -size), default=None)
    sides = {one.number: (int(one.folio.text) if one.folio else printed.number_of(one.number)) % 2 for one in pages}
    columns_on = {
        side: _number_columns([word for at in sides if sides[at] == side for word in leading[at] if word.size == size])
        for side in (0, 1)
    }
    hints: list[tuple[int, Subsection]] = []
    for page, side in sides.items():
        numbers = {word for column in columns_on[side] for word in column}.intersection(leading[page])
        text = [word for word in words[page] if word.size == size]
        starts = [min(word.box.left - word.size / 2 for word in column) for column in columns_on[side][1:]]
        columns = [[word for word in text if bisect(starts, word.box.left) == at] for at in range(len(starts) + 1)]
        floor = 0.0  # of the introduction, which in large print is in the hints' own type
        for word in (word for column in columns for row in rows_of_lines(column) for word in row):
            if word in numbers:
                hints.append((int(word.text.rstrip(".")), Subsection(page)))
            elif not hints:
                floor = word.baseline
            elif word.baseline > floor:
                hints[-1][1].lines.append((page, word))
    return [(number, hint) for number, hint in hints if hint.lines]


def _words(line: TextLine) -> Iterator[TextLine]:
    """Two columns may stand so close, and a wide font's words so far apart, that lines cannot be trusted."""
    for text, (left, right) in zip(line.text.split(" "), line.word_edges, strict=False):
        box = Box(left, line.box.top, right, line.box.bottom)
        yield TextLine(text, box, line.baseline, line.size, line.bold, ((left, right),))


def _is_number(word: TextLine) -> bool:
    return word.text.rstrip(".").isdecimal() and len(word.text) < 9


def _leading_numbers(words: list[TextLine]) -> Iterator[TextLine]:
    """Those that start a line of a column, with text after them."""
    for row in rows_of_lines(words):
        for before, word, after in zip([None, *row], row, row[1:], strict=False):
            starts = not before or before.box.gap_across(word.box) > _GUTTER * word.size
            if starts and _is_number(word) and word.box.gap_across(after.box) < _AFTER_NUMBER * word.size:
                yield word


def _number_columns(numbers: list[TextLine]) -> list[list[TextLine]]:
    """From the left. Puzzles' numbers end one under another, and outvote any that only starts a line of text."""
    aligned: list[list[TextLine]] = []
    for word in sorted(numbers, key=lambda word: word.box.right):
        if not aligned or word.box.right - aligned[-1][0].box.right > _ALIGNED * word.size:
            aligned.append([])
        aligned[-1].append(word)
    columns: list[list[TextLine]] = []
    for column in sorted(aligned, key=len, reverse=True):
        if all(abs(other[0].box.right - column[0].box.right) > _NARROWEST_COLUMN * column[0].size for other in columns):
            columns.append(column)
    return sorted(columns, key=lambda column: column[0].box.right)
