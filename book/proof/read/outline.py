"""How a book is divided: its contents, its parts and its chapters."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from hitoribook.book.proof.read.lines import TextLine, runs_of, whole_rows
from hitoribook.book.proof.read.pages import Figure, PrintedPage, section_from
from hitoribook.book.proof.read.printed import PrintedBook, stated_range

_BEFORE_PAGE = 1.2  # ems: the least between a topic and its page number


@dataclass
class ContentsLine:
    page: int
    line: TextLine
    target: int
    title: str
    details: list[TextLine] = field(default_factory=list)
    topics: list["ContentsLine"] = field(default_factory=list)


def read_contents(printed: PrintedBook) -> list[ContentsLine]:
    titled = printed.pages_titled("contents") if printed.kind == "book" else []
    return next(filter(None, (_entries_from(printed, page) for page in titled)), [])


def _entries_from(printed: PrintedBook, first: PrintedPage) -> list[ContentsLine]:
    """Under an entry, in smaller type, stand its details or its topics."""
    entries: list[ContentsLine] = []
    for page in section_from(first, printed.pages):
        numbered = [row for row in page.rows if len(row) > 1 and row[-1].is_number]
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
    """There may be two topics side by side."""
    title: list[TextLine] = []
    for word in (word for line in row for word in line.words):
        if title and word.is_number and word.box.gap_across(title[-1].box) > _BEFORE_PAGE * word.size:
            [line] = whole_rows(title)
            yield ContentsLine(page, line, int(word.text.rstrip(".")), line.text)
            title = []
        else:
            title.append(word)


class PrintedChapter(NamedTuple):
    opener: range  # of PDF pages
    puzzles: list[Figure]


def find_dividers(printed: PrintedBook, contents: list[ContentsLine]) -> list[PrintedPage]:
    """The pages that open a part."""
    if printed.kind != "book":
        return []
    start = contents[0].page if contents else 1
    return [page for page in printed.pages[start : printed.puzzles[-1].page] if _divides(printed, page)]


def _divides(printed: PrintedBook, page: PrintedPage) -> bool:
    """Whether the page opens a part: a few lines in line with an ornament, of which the last names puzzles."""
    if page.folio or page.figures or len(page.lines) < 2 or not page.artwork:
        return False
    rows = whole_rows(page.lines)
    is_centred = all(abs(row.box.x - page.artwork.x) < row.size / 2 for row in rows)
    is_flush = all(abs(row.box.left - page.artwork.left) < row.size / 2 for row in rows)
    # A chapter's opener starts with its number, or if that is lost with its ornament.
    is_opener = rows[0].text.isdecimal() or page.artwork.top < rows[0].box.top
    return (is_centred or is_flush) and not is_opener and bool(stated_range(printed, page.prose[-1].text))


def _opens_chapter(printed: PrintedBook, page: PrintedPage) -> bool:
    names_puzzles = any(stated_range(printed, block.text) for block in page.prose)
    return names_puzzles and not (page.folio or _divides(printed, page) or page in printed.pages_titled("contents"))


def find_chapters(printed: PrintedBook, contents: list[ContentsLine]) -> Iterator[PrintedChapter]:
    """A chapter is a run of pages of puzzles. Its opener starts on the last page before it that has no running head.

    Where a page of puzzles has a heading, or the contents list it, a chapter without an opener starts there.
    """
    listed = {entry.target for entry in contents}

    def is_listed(page: PrintedPage) -> bool:
        label = page.figures[0].label
        has_heading = label and not page.head and any(line.baseline < label.box.top for line in page.lines)
        return bool(has_heading) or printed.number_of(page.number) in listed

    of_puzzles = (page for page in printed.pages if page.figures_of("puzzle"))
    for pages in runs_of(of_puzzles, lambda run, page: run[-1].number == page.number - 1 and not is_listed(page)):
        before = takewhile(
            lambda page: page.extent and all(one.role == "diagram" for one in page.figures),
            reversed(printed.pages[: pages[0].number - 1]),
        )
        start = next((page for page in before if not page.runs_on), pages[0])
        if printed.kind == "testers" or (is_listed(pages[0]) and not _opens_chapter(printed, start)):
            start = pages[0]
        puzzles = [one for page in pages for one in page.figures_of("puzzle")]
        yield PrintedChapter(range(start.number, pages[0].number), puzzles)
