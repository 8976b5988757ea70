"""The prose cut at its headings, each part with the diagrams that it speaks of."""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise, takewhile

from hitoribook.book.proof.read.geometry import Box, around
from hitoribook.book.proof.read.lines import TextLine
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.vocabulary import Vocabulary

_LONGEST_TITLE = 60  # letters


@dataclass
class Subsection:
    page: int  # where it starts
    lines: list[tuple[int, TextLine]] = field(default_factory=list)  # with their pages
    diagrams: list[Figure] = field(default_factory=list)
    heading_lines: int = 0

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for _, line in self.lines)

    @cached_property
    def line_starts(self) -> list[int]:
        """Where each line starts in `text`; the last is where one more would start."""
        return [0, *accumulate(len(line.text) + 1 for _, line in self.lines)]

    @cached_property
    def row_starts(self) -> set[int]:
        """Like `line_starts`, without the later cells of a table's rows."""
        starts = set(self.line_starts)
        for ((page, before), (its_page, line)), start in zip(pairwise(self.lines), self.line_starts[1:], strict=False):
            if page == its_page and line.baseline < before.baseline + 1:
                starts.remove(start)
        return starts

    def place_of(self, start: int, end: int) -> tuple[int, Box]:
        """The page and the box of that part of `text`, as far as it is on one page."""
        starts = self.line_starts
        first, last = bisect(starts, start) - 1, bisect(starts, end - 1) - 1
        page = self.lines[first][0]
        boxes = [
            line.box_of(max(0, start - offset), min(len(line.text), end - offset))
            for offset, (its_page, line) in zip(starts[first:], self.lines[first : last + 1], strict=False)
            if its_page == page
        ]
        return page, around(boxes)


def split_at_headings(pages: list[PrintedPage], vocabulary: Vocabulary) -> list[Subsection]:
    """A diagram stands beside or below its heading, so it belongs to the last one above its middle."""
    subsections = [Subsection(1)]
    teaching = Counter(page.body_size for page in pages if any(figure.role == "diagram" for figure in page.figures))
    usual_body = next((size for size, _ in teaching.most_common(1)), 0)
    section_body = usual_body
    for page in pages:
        diagrams = [figure for figure in page.figures if figure.role == "diagram"]
        if len(diagrams) < len(page.figures):
            continue
        if not page.runs_on:
            subsections.append(Subsection(page.number))
            section_body = usual_body or _body_of_section(page, pages)
        body, after_heading = section_body or page.body_size, False
        for row in _with_wrapped_cells(page.rows):
            while diagrams and diagrams[0].grid.frame.y < row[0].baseline:
                subsections[-1].diagrams.append(diagrams.pop(0))
            is_heading = _is_heading(row, body, vocabulary, after_heading)
            if is_heading and subsections[-1].lines and not after_heading:
                subsections.append(Subsection(page.number))
            after_heading = is_heading
            if is_heading:
                subsections[-1].heading_lines += len(row)
            subsections[-1].lines += [(page.number, line) for line in row]
        subsections[-1].diagrams += diagrams
    return [subsection for subsection in subsections if subsection.lines]


def _body_of_section(first: PrintedPage, pages: list[PrintedPage]) -> float:
    """The size of its first paragraph, since titles or hints may fill most of a page. 0 if it has none."""
    section = first, *takewhile(lambda page: page.runs_on, pages[first.number :])
    blocks = (block for page in section for block in page.prose)
    return next((block.size for block in blocks if len(block.text) > _LONGEST_TITLE and "." in block.text), 0)


def _with_wrapped_cells(rows: list[list[TextLine]]) -> list[list[TextLine]]:
    """A table's row ends with its figure, though the words before it may take a second line."""
    joined: list[list[TextLine]] = []
    for row in rows:
        *words, last = joined[-1] if joined else row[:1]
        is_close = words and row[0].size == last.size and row[0].baseline - words[-1].baseline < 1.65 * last.size
        if is_close and last.text[-1].isdecimal() and len(row) == 1 and row[0].box.right < last.box.left:
            joined[-1] = [*words, *row, last]
        else:
            joined.append(row)
    return joined


def _is_heading(row: list[TextLine], body: float, vocabulary: Vocabulary, after_heading: bool) -> bool:
    """Bold type tells nothing: a sentence may be bold too, and the user's own fonts need not be named so."""
    stands_out = all(line.size > body + 0.1 or vocabulary.is_just("step", line.text) for line in row)
    return stands_out and (after_heading or any(map(str.isalpha, row[-1].text)))  # a year may wrap by itself
