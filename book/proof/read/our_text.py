"""Which of a book's text is ours: the lessons, captions and hints. The user's own pages make no claims of ours."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, takewhile

from hitoribook.book.proof.read.lines import TextLine, rows_of_lines, runs_of
from hitoribook.book.proof.read.outline import find_chapters, find_dividers, read_contents
from hitoribook.book.proof.read.pages import section_from
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.vocabulary import SECTIONS

# In ems.
_GUTTER = 1.3  # the least between two columns of hints
_AFTER_NUMBER = 1.6  # the most between a hint's number and its text
_ALIGNED = 0.75  # a chapter that reaches four figures hangs them a figure further in
_NARROWEST_COLUMN = 10


class OurText:
    def __init__(self, printed: PrintedBook) -> None:
        self._printed = printed
        self.contents = read_contents(printed)
        self.dividers = find_dividers(printed, self.contents)
        self.chapters = list(find_chapters(printed, self.contents))
        self.pages = self._pages()
        self.hints, self.moves = self._entries("hints"), self._entries("moves")
        parts = {page.number for page in self.dividers}
        ours = (one for one in printed.subsections if one.page in self.pages and one.page not in parts)
        self.subsections = list(ours)
        for entries in filter(None, (self.hints, self.moves)):
            self.subsections = list(filter(None, (self._without(entries, one) for one in self.subsections)))

    def _entries(self, name: str) -> list[tuple[int, Subsection]]:
        readings = [_read_hints(self._printed, page) for page in self.section_pages(name)]
        return max(readings, key=len, default=[])  # a chapter may have the same title

    def _without(self, hints: list[tuple[int, Subsection]], subsection: Subsection) -> Subsection | None:
        """The first page of a list of hints also introduces it."""
        first, last = hints[0][1].page, hints[-1][1].lines[-1][0]
        if subsection.lines[-1][0] < first:
            return subsection
        top = min(line.box.top for _, hint in hints for page, line in hint.lines if page == first)
        lines = [(page, line) for page, line in subsection.lines if (page, line.baseline) < (first, top) or page > last]
        if len(lines) == len(subsection.lines):
            return subsection
        body = min((line.size for _, line in lines), default=0)
        while lines and lines[-1][1].size > body:  # chapters' titles, of which one is only a number
            lines.pop()
        return replace(subsection, lines=lines) if len(lines) > subsection.heading_lines else None

    @property
    def captions(self) -> Iterator[Subsection]:
        """Each caption, with its diagram."""
        for one in self._printed.diagrams:
            if one.label and one.label.caption:
                yield Subsection(one.page, [(one.page, line) for line in one.label.caption.lines], [one])

    def section_pages(self, name: str) -> list[int]:
        openers = {page for chapter in self.chapters for page in chapter.opener}
        titled = (page.number for page in self._printed.pages_titled(name))
        return [page for page in titled if page in self.pages and page not in openers]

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
        closing = ("summary",) if printed.answers else ("hints", "moves", "summary")
        for start in sorted(page.number for name in closing for page in printed.pages_titled(name)):
            if start > last and (start == last + 1 or not printed.answers):
                last = section_from(printed.pages[start - 1], printed.pages)[-1].number
        return range(first, last + 1)


def _read_hints(printed: PrintedBook, first: int) -> list[tuple[int, Subsection]]:
    """Each hint, with its puzzle's number, which hangs to the left of its column. Headings are in other type."""
    following = takewhile(lambda page: page.runs_on and not page.figures, printed.pages[first:])
    pages = [printed.pages[first - 1], *following]
    words = {page.number: [word for line in page.lines for word in line.words] for page in pages}
    leading = {number: list(_leading_numbers(some)) for number, some in words.items()}
    types = Counter(word.size for some in leading.values() for word in some)
    size = max(types, key=lambda size: (types[size], -size), default=None)
    sides = {one.number: (one.printed_number or printed.number_of(one.number)) % 2 for one in pages}
    columns_on = {
        side: _number_columns([word for at in sides if sides[at] == side for word in leading[at] if word.size == size])
        for side in (0, 1)
    }
    hints: list[tuple[int, Subsection]] = []
    for page, side in sides.items():
        numbers = {word for column in columns_on[side] for word in column}.intersection(leading[page])
        text = [word for word in words[page] if word.size == size]
        starts = [min(word.box.left - word.size / 2 for word in column) for column in columns_on[side][1:]]
        starts = starts or _after_gutters(text)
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


def _after_gutters(words: list[TextLine]) -> list[float]:
    """For a column with no number, as it only carries on from the one before."""
    words = sorted(words, key=lambda word: word.box.left)
    reaches = accumulate((word.box.right for word in words), max)
    gaps = zip(reaches, words[1:], strict=False)
    return [word.box.left - 1 for reach, word in gaps if word.box.left - reach > _GUTTER * word.size]


def _leading_numbers(words: list[TextLine]) -> Iterator[TextLine]:
    """The numbers that start a line of a column, with text after them that does not go on with a sentence."""
    for row in rows_of_lines(words):
        for before, word, after in zip([None, *row], row, row[1:], strict=False):
            starts = not before or before.box.gap_across(word.box) > _GUTTER * word.size
            starts &= not (after.text.isalpha() and after.text.islower())
            if starts and word.is_number and word.box.gap_across(after.box) < _AFTER_NUMBER * word.size:
                yield word


def _number_columns(numbers: list[TextLine]) -> list[list[TextLine]]:
    """From the left. Puzzles' numbers end one under another, and outvote any that only starts a line of text."""
    across = sorted(numbers, key=lambda word: word.box.right)
    aligned = runs_of(across, lambda column, word: word.box.right - column[0].box.right <= _ALIGNED * word.size)
    columns: list[list[TextLine]] = []
    for column in sorted(aligned, key=len, reverse=True):
        if all(abs(other[0].box.right - column[0].box.right) > _NARROWEST_COLUMN * column[0].size for other in columns):
            columns.append(column)
    return sorted(columns, key=lambda column: column[0].box.right)
