"""Whatever sends a reader to a page: folios, page references, running heads, the contents, parts and dates."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import accumulate

from hitoribook.book.model import Book
from hitoribook.book.proof.findings import Finding, wrong_number
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.labels import size_in
from hitoribook.book.proof.read.lines import TextLine, blocks_of_rows, squeezed, whole_rows
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.outline import ContentsLine
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook, held_range, last_range, stated_range
from hitoribook.book.proof.read.vocabulary import number_in
from hitoribook.book.text.manuscript import MOST_IN_A_LEAFLET
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Bounds


def check_navigation(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    if printed.kind not in ("book", "excerpt", "testers"):
        return
    yield from _folios(printed)
    yield from _references(printed)
    yield from _running_heads(printed, ours)
    if printed.kind == "book":
        yield from _hint_references(printed, ours)
        of_contents = list(_contents(printed, ours))
        yield from of_contents
        yield from _topics(printed, ours.contents)
        if not of_contents:
            yield from _head_titles(printed, ours.contents)
            yield from _answer_headings(printed, ours.contents)
        yield from _chapter_numbers(printed, ours)
        yield from _parts(printed, ours)
        yield from _calendars(printed, ours)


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
            yield wrong_number("folio", page.number, message, folio, due, page.folio.box)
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
                yield from _reference(figure, figure.label.page, printed.number_of(partner.page), partner_is)


def _reference(figure: Figure, stated: int, actual: int, what: str) -> Iterator[Finding]:
    if stated != actual:
        message = f"{figure.name} points to page {stated}, but its {what} is on page {actual}"
        box = (figure.label and figure.label.notes) or figure.label_box
        yield wrong_number("page-reference", figure.page, message, stated, actual, box)


def _hint_references(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    """A hint that is missing is reported as such. The labels of a crowded chapter may all leave the hint out."""
    pages = {number: printed.number_of(hint.page) for number, hint in reversed(ours.hints)}
    for _, puzzles in ours.chapters:
        is_uniform = len({puzzle.grid.size for puzzle in puzzles}) == 1
        are_named = is_uniform and any(puzzle.label and puzzle.label.hint_page for puzzle in puzzles)
        for puzzle in puzzles:
            if not (label := puzzle.label) or not (actual := pages.get(label.number or 0)):
                continue
            if label.hint_page is not None:
                yield from _reference(puzzle, label.hint_page, actual, "hint")
            elif are_named:
                yield Finding("label", puzzle.page, f"{puzzle.name} does not name its hint's page", box=label.box)


def _other_range(rule: str, page: int, line: TextLine, stated: Bounds, held: Bounds) -> Finding:
    says, holds = (f"{first} to {last}" for first, last in (stated, held))
    message = f"{quoted(line.text)} stands for the pages that hold {holds}"
    return Finding(rule, page, message, says, holds, line.box, stated=stated, due=held)


def _head_range(printed: PrintedBook, head: TextLine, near: int = 1) -> tuple[str, Bounds] | None:
    """The title and the range, if a dot parts them. A title alone may hold any numbers."""
    found = last_range(printed, head.text, near)
    return found if found and found[0].rstrip().endswith(("·", UNNAMED)) else None


def _running_heads(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    hinted: dict[int, set[int]] = defaultdict(set)
    for number, hint in (*ours.hints, *ours.moves):
        for at, _ in hint.lines:
            hinted[at].add(number)
    for page in printed.pages:
        numbers = hinted.get(page.number)
        held = (min(numbers), max(numbers)) if numbers else held_range([page])
        for head in whole_rows(page.head):
            if held and (found := _head_range(printed, head, held[0])) and found[1] != held:
                yield _other_range("running-head", page.number, head, found[1], held)


def _head_titles(printed: PrintedBook, entries: list[ContentsLine]) -> Iterator[Finding]:
    """Over puzzles, or before its range, a head names the section or the book, cut short if the title is long."""
    # What most left-hand heads say is the book's title too. Whether the title page agrees is checked apart.
    usual = Counter(line.text for page in printed.pages[1::2] for line in whole_rows(page.head)).most_common(1)
    book_title = squeezed(" ".join(one.text for one in printed.after_cover[0].lines))
    book_title += "".join(squeezed(text) for text, count in usual if count > 1)
    for page in printed.pages:
        number = printed.number_of(page.number)
        entry = next((one for one in reversed(entries) if one.target <= number), None)
        if not (entry and page.head and page.printed_number == number):
            continue
        line = whole_rows(page.head)[0]
        if found := _head_range(printed, line):
            said = squeezed(found[0])[:-1]
        elif any(one.label for one in page.figures_of("puzzle")):
            said = squeezed(line.text)
        else:
            continue
        due, start = squeezed(entry.title), said.rstrip(f".{UNNAMED}")
        is_cut = said.endswith(("...", UNNAMED)) and (due.startswith(start) or start in book_title)
        if due not in (said, squeezed(line.text)) and not (is_cut or squeezed(line.text) in book_title):
            message = f"the running head says {quoted(line.text)} in the section {quoted(entry.title)}"
            yield Finding("running-head", page.number, message, box=line.box)


def _answer_headings(printed: PrintedBook, entries: list[ContentsLine]) -> Iterator[Finding]:
    """If the answers have headings, each chapter's stands over its first answer, and no other does."""
    due: dict[int | None, str] = {}
    for entry in entries:
        if stated := last_range(printed, " ".join(line.text for line in entry.details)):
            due[stated[1][0]] = entry.title
    found = {one: _heading_over(one, printed.pages[one.page - 1]) for one in printed.answers if one.label}
    if not (due and any(found.values())):
        return
    for answer, lines in found.items():
        said, title = " ".join(line.text for line in lines), due.get(answer.number, "")
        if squeezed(said) != squeezed(title):
            has, needs = (f"the heading {quoted(text)}" if text else "no heading" for text in (said, title))
            message = f"{answer.name} stands under {has}, where {needs} is due"
            yield Finding("contents", answer.page, message, box=lines[0].box if lines else answer.label_box)


def _heading_over(answer: Figure, page: PrintedPage) -> list[TextLine]:
    """The lines between the answer and the grid before it."""
    earlier = page.figures[: page.figures.index(answer)]
    floor = max((figure.grid.frame.bottom for figure in earlier), default=0)
    return [line for line in whole_rows(page.lines) if floor < line.baseline < answer.label_box.top]


def _chapter_numbers(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    for due, chapter in enumerate(ours.chapters, 1):
        rows = whole_rows(printed.pages[chapter.opener[0] - 1].lines) if chapter.opener else []
        if len(rows) > 1 and (numeral := rows[0]).text.isdecimal() and numeral.text != str(due):
            is_title = numeral.size >= max(row.size for row in rows) and stated_range(printed, rows[1].text)
            if not is_title:
                message = f"chapter {due} is numbered {numeral.text}"
                yield wrong_number("contents", chapter.opener[0], message, int(numeral.text), due, numeral.box)


def _level_and_size(printed: PrintedBook, page: int, line: TextLine, pages: list[PrintedPage]) -> Iterator[Finding]:
    """The line that goes with a chapter's title names them only if all its puzzles share them."""
    puzzles = [figure for one in pages for figure in one.figures_of("puzzle")]
    level, size = printed.vocabulary.level_in(line.text), size_in(line.text)
    levels = {one.label.level for one in puzzles if one.label and one.label.level}
    sizes = {one.grid.size for one in puzzles}
    if (level and levels and level[0] not in levels) or (size and sizes and size not in sizes):
        held = [*sorted(levels), *(f"{rows}x{cols}" for rows, cols in sorted(sizes))]
        message = f"{quoted(line.text)} stands for puzzles that are {', '.join(held)}"
        yield Finding("contents", page, message, box=line.box)


def _contents(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    is_leaflet = len(printed.puzzles) <= MOST_IN_A_LEAFLET and not any(chapter.opener for chapter in ours.chapters)
    if not ((entries := ours.contents) or is_leaflet):
        yield Finding("wording", None, "no table of contents was found, so none was checked")
    for before, entry, following in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        target = printed.page_numbered.get(entry.target)
        if not target or not (_is_titled(target, entry) or _starts_without_opener(printed, target, entry, before)):
            titled = (page for page in printed.pages[entry.page :] if _is_titled(page, entry))
            yield _misplaced(printed, entry, next(titled, None), "starts")
            continue
        end = following and printed.page_numbered.get(following.target)
        pages = printed.pages[target.number - 1 : end.number - 1 if end else None]
        if held := held_range(pages):
            others = (one.unwrapped for one in target.prose if squeezed(one.text) not in squeezed(entry.title))
            opener = [line for line in others if stated_range(printed, line.text)][:1]
            for page, lines in ((entry.page, _details(entry)), (target.number, opener)):
                for line in lines:
                    yield from _level_and_size(printed, page, line, pages)
                    if (stated := stated_range(printed, line.text)) and stated != held:
                        yield _other_range("contents", page, line, stated, held)


def _details(entry: ContentsLine) -> list[TextLine]:
    return [block.unwrapped for block in blocks_of_rows(whole_rows(entry.details))]


def _is_titled(page: PrintedPage, entry: ContentsLine) -> bool:
    return squeezed(entry.title) in map(squeezed, page.headings)


def _starts_without_opener(
    printed: PrintedBook, target: PrintedPage, entry: ContentsLine, before: ContentsLine | None
) -> bool:
    """Such a chapter has its title only in its running heads, which are checked apart."""
    earlier = printed.pages[before.target if before else entry.page : target.number]
    return bool(target.figures_of("puzzle")) and not any(_is_titled(page, entry) for page in earlier)


def _topics(printed: PrintedBook, entries: list[ContentsLine]) -> Iterator[Finding]:
    for topic in (topic for entry in entries for topic in entry.topics):
        target = printed.page_numbered.get(topic.target)
        if not (target and _has_subheading(target, topic.title)):
            later = (page for page in printed.pages[topic.page :] if _has_subheading(page, topic.title))
            yield _misplaced(printed, topic, next(later, None), "is")


def _misplaced(printed: PrintedBook, entry: ContentsLine, found_on: PrintedPage | None, verb: str) -> Finding:
    actual = printed.number_of(found_on.number) if found_on else None
    where = f"it {verb} on page {actual}" if found_on else "no page has that heading"
    message = f"the contents put {quoted(entry.title)} on page {entry.target}, but {where}"
    return wrong_number("contents", entry.page, message, entry.target, actual, entry.line.box)


def _has_subheading(page: PrintedPage, title: str) -> bool:
    """A subheading may take several lines."""
    body = page.body_size
    rows = [squeezed(row.text) for row in whole_rows(line for line in page.lines if line.size > body)]
    return any(squeezed(title) in accumulate(rows[start:]) for start in range(len(rows)))


def _parts(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    ends = [*(page.number for page in ours.dividers[1:]), printed.puzzles[-1].page + 1] if ours.dividers else []
    for due, (page, end) in enumerate(zip(ours.dividers, ends, strict=True), 1):
        held = held_range(printed.pages[page.number : end - 1])
        entry = next((one for one in ours.contents if one.target == printed.number_of(page.number)), None)
        if ours.contents and not entry:
            yield Finding("part", page.number, f"the contents do not list part {due}")
        texts = [(page.number, line) for line in (page.lines[0], page.prose[-1].unwrapped)]
        if entry:
            texts += [(entry.page, line) for line in _details(entry)]
        for at, line in texts:
            named = printed.vocabulary.starts("part", line.text)
            is_title = line is page.lines[0] and line.size >= max(one.size for one in page.lines)
            if named and number_in(named) != due and not is_title:
                message = f"part {due} is numbered {number_in(named)}: it is wrong, or a part before it is missing"
                yield wrong_number("part", at, message, number_in(named), due, line.box)
            if not is_title and (stated := stated_range(printed, line.text)) and stated != held:
                holds = "{} to {}".format(*held) if held else "no puzzles"
                message = f"{quoted(line.text)} stands for a part that holds {holds}"
                yield Finding("part", at, message, "{} to {}".format(*stated), holds, line.box)


def _calendars(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    """An opener's calendar has the days of its chapter, each under its weekday."""
    first, names = printed.first_day, printed.vocabulary.wording.phrasing.dates.weekdays
    for opener, puzzles in ours.chapters:
        rows = printed.pages[opener[-1] - 1].rows if opener else []
        heads = next((row for row in rows if [line.text for line in row] == names), None)
        if first and heads and (number := puzzles[0].number):
            days = [line for row in rows[rows.index(heads) + 1 :] for line in row if line.is_number]
            said = [(day.text, min((abs(head.box.x - day.box.x), head.text) for head in heads)[1]) for day in days]
            due = (first + timedelta(number - 1 + at) for at in range(len(puzzles)))
            if said != [(str(day.day), names[day.weekday()]) for day in due]:
                yield Finding("date", opener[-1], "the calendar does not show the chapter's days", box=heads[0].box)


def check_dates(printed: PrintedBook, book: Book | None) -> Iterator[Finding]:
    """Ranges of days, in heads and the contents, are checked as those of numbers are."""
    first = printed.first_day
    if book and book.first_day != first and printed.puzzle_numbered:
        has, wants = (f"starts on {day}" if day else "has no dates" for day in (first, book.first_day))
        page = printed.puzzles[0].page
        yield Finding("date", page, f"the book {has}, and its spec {wants}", has, wants, printed.puzzles[0].label_box)
    for figure in (*printed.puzzles, *printed.answers):
        if first and figure.label and figure.number and figure.number <= (date.max - first).days:
            due, said = first + timedelta(figure.number - 1), figure.label.day
            if not (said and said.agrees_with(due)):
                right = printed.vocabulary.wording.phrasing.dates.full(due)
                message = f"{figure.name} has {'the wrong' if said else 'no'} date: its day is {right}"
                yield Finding("date", figure.page, message, limit=due.isoformat(), box=figure.label_box)
