"""The prose cut at its headings, each part with the diagrams that it speaks of."""

from bisect import bisect
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from statistics import mode

from hitoribook.book.proof.read.geometry import Box, around
from hitoribook.book.proof.read.lines import TextLine
from hitoribook.book.proof.read.pages import Figure, PrintedPage, section_from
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
    usual_body = section_body = mode([page.body_size for page in pages if page.figures_of("diagram")] or [0])
    for page in pages:
        diagrams = page.figures_of("diagram")
        if len(diagrams) < len(page.figures):
            continue
        if not page.runs_on:
            subsections.append(Subsection(page.number))
            section_body = usual_body or _body_of_section(page, pages)
        body, after_heading = section_body or page.body_size, False
        for row in page.rows:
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
    blocks = (block for page in section_from(first, pages) for block in page.prose)
    return next((block.size for block in blocks if len(block.text) > _LONGEST_TITLE and "." in block.text), 0)


def _is_heading(row: list[TextLine], body: float, vocabulary: Vocabulary, after_heading: bool) -> bool:
    """Bold type tells nothing: a sentence may be bold too, and the user's own fonts need not be named so."""
    stands_out = all(line.size > body + 0.1 or vocabulary.is_just("step", line.text) for line in row)
    return stands_out and (after_heading or any(map(str.isalpha, row[-1].text)))  # a year may wrap by itself
