"""Whatever sends a reader to a page: folios, page references, running heads and the contents."""

import re
from collections.abc import Iterator

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.labels import size_in
from hitoribook.book.proof.read.lines import TextLine, squeezed
from hitoribook.book.proof.read.our_text import ContentsLine, OurText
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.messages import quoted


def check_navigation(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    yield from _folios(printed)
    yield from _references(printed)
    yield from _running_heads(printed)
    if printed.kind == "book":
        yield from _contents(printed, ours.contents)
        yield from _chapter_numbers(printed, ours)


def _folios(printed: PrintedBook) -> Iterator[Finding]:
    offset = printed.number_of(1) - 1 if printed.kind == "excerpt" else 0
    answers_start = printed.answers[0].page if printed.answers else 0
    for page in printed.pages:
        if not page.folio:
            if any(figure.role != "diagram" for figure in page.figures):
                yield Finding("folio", page.number, "the page holds grids and has no folio")
            continue
        folio, due = int(page.folio.text), page.number + offset
        # An excerpt skips to its answers, and has only the pages of those that it needs.
        skips = printed.kind == "excerpt" and page.number >= answers_start and folio > due
        if folio != due and folio != page.number and not skips:
            cause = "missing" if folio > due else "repeated or added"
            message = f"the folio is {folio} where {due} is due: it is wrong, or a page before it is {cause}"
            yield Finding("folio", page.number, message, str(folio), str(due), page.folio.box)
        offset = folio - page.number  # one finding for a dropped page, not one for every page after it
        if (page.folio.box.x > page.width / 2) != bool(folio % 2):
            yield Finding("folio", page.number, f"folio {folio} is not at the outer foot", box=page.folio.box)


def _references(printed: PrintedBook) -> Iterator[Finding]:
    for figures, partners, partner_is in (
        (printed.puzzles, printed.answer_numbered, "answer"),
        (printed.answers, printed.puzzle_numbered, "puzzle"),
    ):
        for figure in figures:
            if figure.label and figure.label.page is not None and (partner := partners.get(figure.number or 0)):
                stated, actual = figure.label.page, printed.number_of(partner.page)
                if stated != actual:
                    message = f"{figure.name} points to page {stated}, but its {partner_is} is on page {actual}"
                    yield Finding("page-reference", figure.page, message, str(stated), str(actual), figure.label.box)


def _stated_range(printed: PrintedBook, text: str) -> tuple[int, int] | None:
    if found := printed.vocabulary.find("puzzle_range", text):
        return found.number("first"), found.number("last")
    found = printed.vocabulary.is_just("puzzle", text)
    return (found.number(), found.number()) if found else None


def _held_range(pages: list[PrintedPage]) -> tuple[int, int] | None:
    figures = [figure for page in pages for figure in page.figures if figure.role != "diagram"]
    numbers = [figure.number for figure in figures if figure.number is not None]
    return (min(numbers), max(numbers)) if numbers else None


def _other_range(rule: str, page: int, line: TextLine, stated: tuple[int, int], held: tuple[int, int]) -> Finding:
    says, holds = (f"{first} to {last}" for first, last in (stated, held))
    return Finding(rule, page, f"{quoted(line.text)} stands for the pages that hold {holds}", says, holds, line.box)


def _running_heads(printed: PrintedBook) -> Iterator[Finding]:
    for page in printed.pages:
        if not (page.head and printed.number_of(page.number) % 2 and (held := _held_range([page]))):
            continue
        # The range comes last, after a title that may itself look like one.
        line = max(page.head, key=lambda line: line.box.left)
        tails = (_stated_range(printed, line.text[start.start() :]) for start in re.finditer(r"\b\w", line.text))
        stated = [tail for tail in tails if tail]
        if stated and stated[-1] not in (held, _held_range(printed.pages[max(0, page.number - 2) : page.number])):
            yield _other_range("running-head", page.number, line, stated[-1], held)


def _chapter_numbers(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    for due, chapter in enumerate(ours.chapters, 1):
        for row in printed.pages[chapter.opener[0] - 1].rows[:1] if chapter.opener else ():
            if (
                row[0].text.isdecimal()
                and row[0].size < max(line.size for line in printed.pages[chapter.opener[0] - 1].lines)
                and row[0].text != str(due)
            ):
                message = f"chapter {due} is numbered {row[0].text}"
                yield Finding("contents", chapter.opener[0], message, row[0].text, str(due), row[0].box)


def _level_and_size(printed: PrintedBook, page: int, line: TextLine, pages: list[PrintedPage]) -> Iterator[Finding]:
    """The line that goes with a chapter's title names them only if all its puzzles share them."""
    puzzles = [figure for one in pages for figure in one.figures if figure.role == "puzzle"]
    level, size = printed.vocabulary.level_in(line.text), size_in(line.text)
    levels = {one.label.level for one in puzzles if one.label and one.label.level}
    sizes = {one.grid.size for one in puzzles}
    if (level and levels and level[0] not in levels) or (size and sizes and size not in sizes):
        held = [*sorted(levels), *(f"{rows}x{cols}" for rows, cols in sorted(sizes))]
        yield Finding(
            "contents", page, f"{quoted(line.text)} stands for puzzles that are {', '.join(held)}", box=line.box
        )


def _contents(printed: PrintedBook, entries: list[ContentsLine]) -> Iterator[Finding]:
    if not entries:
        yield Finding("wording", None, "no table of contents was found, so none was checked")
        return
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        target = printed.page_numbered(entry.target)
        if not target or squeezed(entry.title) not in map(squeezed, target.headings):
            titled = (page for page in printed.pages if squeezed(entry.title) in map(squeezed, page.headings))
            actual = next((str(printed.number_of(page.number)) for page in titled if page.number > entry.page), None)
            where = f"it starts on page {actual}" if actual else "no page has that heading"
            message = f"the contents put {quoted(entry.title)} on page {entry.target}, but {where}"
            yield Finding("contents", entry.page, message, str(entry.target), actual, entry.line.box)
            continue
        end = following and printed.page_numbered(following.target)
        pages = printed.pages[target.number - 1 : end.number - 1 if end else None]
        if held := _held_range(pages):
            titles = {line for line in target.lines if squeezed(line.text) in squeezed(entry.title)}
            opener = [line for line in target.lines if line not in titles and _stated_range(printed, line.text)][:1]
            for page, lines in ((entry.page, entry.details), (target.number, opener)):
                for line in lines:
                    yield from _level_and_size(printed, page, line, pages)
                    if (stated := _stated_range(printed, line.text)) and stated != held:
                        yield _other_range("contents", page, line, stated, held)
