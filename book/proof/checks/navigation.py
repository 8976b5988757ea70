"""Whatever sends a reader to a page: folios, page references, running heads and the contents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.lines import TextLine, squeezed
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.messages import quoted


@dataclass
class Entry:
    """Of the contents."""

    page: int
    line: TextLine
    target: int
    title: str
    details: list[TextLine] = field(default_factory=list)


def check_navigation(printed: PrintedBook) -> Iterator[Finding]:
    yield from _folios(printed)
    yield from _references(printed)
    yield from _running_heads(printed)
    if printed.kind == "book":
        yield from _contents(printed)
        yield from _references_in_prose(printed)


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


def _references_in_prose(printed: PrintedBook) -> Iterator[Finding]:
    parts = {part: printed.pages_titled(part) for part in ("rules", "solving", "example", "hints")}
    for subsection in printed.subsections:
        cited = next((diagram.number for diagram in subsection.diagrams if diagram.number), 1)
        coming = next((puzzle.number for puzzle in printed.puzzles if puzzle.page > subsection.page), None)
        targets = {f"{part}_on_page": [page.number for page in pages] for part, pages in parts.items()}
        targets["turn_to_page"] = _page_of(printed.puzzle_numbered, cited)
        targets["answers_on_page"] = _page_of(printed.answer_numbered, coming)
        for phrase in ("puzzle_on_page", *targets):
            for found in printed.vocabulary.find_all(phrase, subsection.text):
                pages = targets[phrase] if phrase in targets else _page_of(printed.puzzle_numbered, found.number())
                stated, actual = found.number("page"), [printed.number_of(page) for page in pages]
                if actual and stated not in actual:
                    message = f"{quoted(found.text)} should point to page {actual[0]}"
                    yield subsection.finding("page-reference", found, message, str(stated), str(actual[0]))


def _page_of(figures: dict[int, Figure], number: int | None) -> list[int]:
    return [figures[number].page] if number in figures else []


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


def _contents(printed: PrintedBook) -> Iterator[Finding]:
    if not (entries := next(filter(None, (_entries(printed, page) for page in printed.pages_titled("contents"))), [])):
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
        if held := _held_range(printed.pages[target.number - 1 : end.number - 1 if end else None]):
            titles = {line for line in target.lines if squeezed(line.text) in squeezed(entry.title)}
            opener = [line for line in target.lines if line not in titles and _stated_range(printed, line.text)][:1]
            for page, lines in ((entry.page, entry.details), (target.number, opener)):
                for line in lines:
                    if (stated := _stated_range(printed, line.text)) and stated != held:
                        yield _other_range("contents", page, line, stated, held)


def _entries(printed: PrintedBook, first: PrintedPage) -> list[Entry]:
    entries: list[Entry] = []
    for page in printed.pages[first.number - 1 :]:
        rows = page.rows
        numbered = [row for row in rows if len(row) > 1 and row[-1].text.isdecimal() and len(row[-1].text) < 9]
        if not numbered or page.figures or (entries and numbered[0][0].size != entries[0].line.size):
            break
        for row in rows:
            if row in numbered:
                title = " ".join(line.text for line in row[:-1])
                entries.append(Entry(page.number, row[0], int(row[-1].text), title))
            elif entries and row[0].size == entries[-1].line.size:
                entries[-1].title += f" {row[0].text}"
            elif entries:
                entries[-1].details += row
    return entries
