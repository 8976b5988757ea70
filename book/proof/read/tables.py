"""The pages that are set as look-up tables, and so cannot be read line by line: the contents and the hints."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.lines import TextLine, rows_of_lines, whole_rows
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection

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


def read_contents(printed: PrintedBook, first: PrintedPage) -> list[ContentsLine]:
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


def read_hints(printed: PrintedBook, first: int) -> list[tuple[int, Subsection]]:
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
