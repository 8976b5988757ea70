"""Which of a book's text is ours, and what each part of it is about. The user's own pages make no claims of ours."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from hitoribook.book.proof.read.lines import whole_rows
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.ranges import stated_range
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.tables import read_contents, read_hints
from hitoribook.book.proof.read.words.vocabulary import SECTIONS


class PrintedChapter(NamedTuple):
    opener: range  # of PDF pages
    puzzles: list[Figure]


class OurText:
    def __init__(self, printed: PrintedBook) -> None:
        self._printed = printed
        titled = printed.pages_titled("contents") if printed.kind == "book" else []
        self.contents = next(filter(None, (read_contents(printed, page) for page in titled)), [])
        start, end = self.contents[0].page if self.contents else 1, printed.puzzles[-1].page if printed.puzzles else 0
        between = printed.pages[start:end] if printed.kind == "book" else []
        self.dividers = [page for page in between if _divides(printed, page)]
        self.chapters = list(_chapters(printed, {entry.target for entry in self.contents}))
        self.pages = self._pages()
        readings = [read_hints(printed, page) for page in self.section_pages("hints")]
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
        """Each with its diagram."""
        for one in self._printed.diagrams:
            if one.label and one.label.caption:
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
