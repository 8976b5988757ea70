"""Glyphs into words, words into lines, lines into blocks: by where they stand, not by how they were written."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, repeat
from typing import NamedTuple, TypeVar

import numpy as np

from hitoribook.book.proof.read.geometry import Box, Floats, Indices, around
from hitoribook.book.proof.read.ink import UNNAMED, Glyphs

# In ems.
_WORD_GAP, _COLUMN_GAP, _HANGING_GAP, _SAME_BASELINE, _MOST_LEADING = 0.21, 0.9, 3.5, 0.15, 1.62

_HYPHENATED = re.compile(rf"(?:[^\W\d_]|{UNNAMED})-$")
LIST_MARKER = re.compile(r"\d{1,5}\.?|\W")

T = TypeVar("T")


class Word(NamedTuple):
    text: str
    box: Box
    baseline: float
    size: float
    bold: bool
    serial: int
    start: float  # where the pen is before and after it
    end: float


class TextLine(NamedTuple):
    """Words on one baseline with no wide gap between them."""

    text: str
    box: Box
    baseline: float
    size: float
    bold: bool
    word_edges: tuple[tuple[float, float], ...]
    carried: str = ""  # the end of its last word, which is printed on the next line

    def box_of(self, start: int, end: int) -> Box:
        """Around the words that hold those characters."""
        first, last = (self.text.count(" ", 0, place) for place in (start, max(start, end - 1)))
        return self.box._replace(left=self.word_edges[first][0], right=self.word_edges[last][1])

    @property
    def words(self) -> Iterator["TextLine"]:
        """For tables, whose columns may stand closer together than a wide font's words."""
        _, (_, top, _, bottom), baseline, size, bold, *_ = self
        for text, (left, right) in zip(self.text.split(" "), self.word_edges, strict=False):
            yield TextLine(text, Box(left, top, right, bottom), baseline, size, bold, ((left, right),))

    @property
    def is_number(self) -> bool:
        return self.text.rstrip(".").isdecimal() and len(self.text) < 9


@dataclass(frozen=True, slots=True)
class TextBlock:
    """Lines of one size, each right under the last: a heading, a caption, or a paragraph or several."""

    lines: tuple[TextLine, ...]

    @property
    def text(self) -> str:
        return " ".join([line.text for line in self.lines])

    @property
    def box(self) -> Box:
        return around(line.box for line in self.lines)

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def unwrapped(self) -> TextLine:
        """For a short text that means something only as a whole, such as a range of days."""
        return self.lines[0]._replace(text=self.text, box=self.box)

    def box_of(self, start: int, end: int) -> Box:
        """Where that part of `text` is."""
        boxes = []
        for line in self.lines:
            if start < len(line.text) and end > 0:
                boxes.append(line.box_of(max(start, 0), min(end, len(line.text))))
            start, end = start - len(line.text) - 1, end - len(line.text) - 1
        return around(boxes or [self.box])


class BlockOnPage(NamedTuple):
    block: TextBlock
    page: int
    on_cover: bool = False


def squeezed(text: str) -> str:
    """For comparing: where a line breaks, and which kind of space is used, is no difference."""
    normal = unicodedata.normalize("NFKC", text).translate({0x2010: "-", 0xFE0E: None, 0xFE0F: None})
    return (normal if normal.isprintable() else "".join(filter(str.isprintable, normal))).replace(" ", "")


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", text.replace(",", ""))]


def rejoined(block: TextBlock, conjunctions: Container[str]) -> TextBlock:
    """Each hyphenated word is made whole on the line where it starts. A hyphen before a conjunction is meant."""
    lines = [block.lines[0]]
    for line in block.lines[1:]:
        above, (ending, _, rest) = lines[-1], line.text.partition(" ")
        is_ending = (ending[0].islower() or ending[0] == UNNAMED) and ending.rstrip(".,") not in conjunctions
        if not (is_ending and _HYPHENATED.search(above.text)):
            lines.append(line)
            continue
        lines[-1] = above._replace(text=above.text[:-1] + ending, carried=ending)
        if rest:
            lines.append(line._replace(text=rest, word_edges=line.word_edges[1:]))
    return TextBlock(tuple(lines))


def runs_of(items: Iterable[T], goes_on: Callable[[list[T], T], object]) -> list[list[T]]:
    """The items in order, cut before each that does not go on with the run so far."""
    runs: list[list[T]] = []
    for item in items:
        if not (runs and goes_on(runs[-1], item)):
            runs.append([])
        runs[-1].append(item)
    return runs


def rows_of_lines(lines: Iterable[TextLine]) -> list[list[TextLine]]:
    """Lines that share a baseline, from left to right."""
    downwards = sorted(lines, key=lambda line: line.baseline)
    rows = runs_of(downwards, lambda row, line: line.baseline - row[0].baseline <= 0.2 * line.size)
    return [sorted(row, key=lambda line: line.box.left) for row in rows]


def whole_rows(lines: Iterable[TextLine]) -> list[TextLine]:
    """One line a baseline, for text in a single column, where a wide gap is only a wide space."""
    return [
        max(row, key=lambda line: len(line.text))._replace(
            text=" ".join(line.text for line in row),
            box=around(line.box for line in row),
            word_edges=tuple(edges for line in row for edges in line.word_edges),
        )
        for row in rows_of_lines(lines)
    ]


def blocks_of_rows(rows: Iterable[TextLine]) -> list[TextBlock]:
    """For a single column, from top to bottom."""
    blocks = runs_of(rows, lambda block, row: _within_reach(block[-1], row) and _continues(block[-1], row))
    return [TextBlock(tuple(block)) for block in blocks]


def rows_of_words(glyphs: Glyphs) -> list[list[Word]]:
    """From top to bottom, and each row from left to right."""
    upright = glyphs.in_style(lambda style: style.upright).nonzero()[0]
    if not upright.size:
        return []
    downwards = upright[glyphs.baselines[upright].argsort(kind="stable")]
    rows = _row_numbers(glyphs.baselines[downwards], glyphs.sizes[downwards])
    glyphs = glyphs.where(downwards[np.lexsort((glyphs.serials[downwards], glyphs.starts[downwards], rows))])
    gaps = glyphs.starts[1:] - glyphs.ends[:-1]
    parted = (rows[1:] != rows[:-1]) | glyphs.after_space[1:] | (gaps > _WORD_GAP * glyphs.sizes[:-1])
    bounds = np.concatenate(([0], parted.nonzero()[0] + 1, [len(glyphs)]))
    words, row_bounds = _words(glyphs, bounds), rows[bounds[:-1]].searchsorted(np.arange(rows[-1] + 2))
    return [words[start:end] for start, end in pairwise(row_bounds.tolist())]


def _row_numbers(baselines: Floats, sizes: Floats) -> Indices:
    """The glyphs must run from top to bottom. Only where the baseline or the size changes can a row start."""
    starts_row, row_baseline = np.zeros(len(baselines), np.intp), baselines[0]
    changes = ((baselines[1:] != baselines[:-1]) | (sizes[1:] != sizes[:-1])).nonzero()[0] + 1
    for place in changes.tolist():
        if baselines[place] - row_baseline > _SAME_BASELINE * sizes[place]:
            starts_row[place], row_baseline = 1, baselines[place]
    return starts_row.cumsum()


def _words(glyphs: Glyphs, bounds: Indices) -> list[Word]:
    firsts, text = bounds[:-1], glyphs.text
    texts = map(partial(unicodedata.normalize, "NFC"), [text[start:end] for start, end in pairwise(bounds.tolist())])
    bold = glyphs.in_style(lambda style: style.bold)
    columns = glyphs.baselines, glyphs.sizes, bold, glyphs.serials, glyphs.starts
    of_first = (column[firsts].tolist() for column in columns)
    fields = zip(texts, glyphs.boxes.around_runs(firsts), *of_first, glyphs.ends[bounds[1:] - 1].tolist(), strict=True)
    return list(map(tuple.__new__, repeat(Word), fields))  # twice as quick as calling Word


def text_blocks(rows: list[list[Word]]) -> list[TextBlock]:
    """The blocks come in the order in which they were painted, which follows columns where there are any."""
    blocks: list[list[tuple[TextLine, int]]] = []
    growing: list[list[tuple[TextLine, int]]] = []
    for row in rows:
        for words in runs_of(row, _is_on_its_line):
            line = _line(words)
            growing = [block for block in growing if _within_reach(block[-1][0], line)]
            block = next((block for block in growing if _continues(block[-1][0], line)), [])
            if not block:
                blocks.append(block)
                growing.append(block)
            block.append((line, min(word.serial for word in words)))
    blocks.sort(key=lambda block: min(serial for _, serial in block))
    return [TextBlock(tuple(line for line, _ in block)) for block in blocks]


def lines_of(glyphs: Glyphs) -> list[TextLine]:
    return [_line(words) for row in rows_of_words(glyphs) for words in runs_of(row, _is_on_its_line)]


def _is_on_its_line(line: list[Word], word: Word) -> bool:
    # By the pen and not the ink, which in a monospaced font leaves a wide gap after every comma.
    gap, em = word.start - line[-1].end, min(line[-1].size, word.size)
    hangs = len(line) == 1 and LIST_MARKER.fullmatch(line[0].text) and not word.text.isdecimal()
    return gap <= (_HANGING_GAP if hangs else _COLUMN_GAP) * em


def _line(words: list[Word]) -> TextLine:
    texts, boxes, baselines, sizes, bold, *_ = zip(*words, strict=True)
    letters = dict.fromkeys(sizes, 0)
    for size, text in zip(sizes, texts, strict=True):
        letters[size] += len(text)
    box, edges = around(boxes), tuple([(left, right) for left, _, right, _ in boxes])
    return TextLine(" ".join(texts), box, baselines[0], max(letters, key=letters.__getitem__), all(bold), edges)


def _within_reach(above: TextLine, line: TextLine) -> bool:
    return line.baseline - above.baseline <= _MOST_LEADING * above.size


def _continues(above: TextLine, line: TextLine) -> bool:
    same_type = abs(above.size - line.size) < 0.1
    return same_type and line.baseline - above.baseline > 0.5 * line.size and above.box.gap_across(line.box) < 0
