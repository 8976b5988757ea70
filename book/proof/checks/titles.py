"""The titles, names and logo: the same wherever they are printed, and true in what they promise of the puzzles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from hitoribook.book.model import Book
from hitoribook.book.proof.checks.printing import SMALLEST_LARGE_PRINT
from hitoribook.book.proof.findings import Finding, on_cover, wrong_number
from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.book.proof.read.geometry import around
from hitoribook.book.proof.read.lines import TextBlock, TextLine, whole_rows
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.promises import PromisedCount, PromisedLevels, PromiseReader
from hitoribook.book.proof.read.titles import (
    Titles,
    TitleText,
    comparable,
    compare,
    names_a_volume,
    read_front,
    read_titles,
    same_text,
)
from hitoribook.book.proof.solving import Solver
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.messages import counted, one_of, quoted

_IMPRINT = ("series", "publisher")  # the back must have these, and the front may
_Tally = Counter[Difficulty | None]


def check_titles(
    printed: PrintedBook, cover: PrintedCover | None, book: Book | None, solver: Solver
) -> Iterator[Finding]:
    titles = read_titles(printed, book)
    tagline, front = read_front(cover, titles) if cover else (None, [])
    if not titles.title_page:
        yield Finding("title", titles.page, "the book does not open with a title page", only_taste=not book)
    elif book:
        findings, _ = _agreement("title page", titles.title_page, titles)
        yield from findings
        for name, page in zip(("title page", "copyright page"), printed.after_cover, strict=False):
            if titles.has_logo and not page.pictures:
                yield Finding("title", page.number, f"the {name} lacks the logo, which the spec has")
    else:
        yield from _running_title(titles, printed)
    if cover and titles.texts:
        findings = on_cover(_cover(cover, front or cover.front, titles, _badge(printed)))
        if book and book.cover.wrap:  # what a designer's PDF seems to lack may be there as outlines
            findings = [replace(one, only_taste=True) for one in findings if one.measured]
        yield from findings
    # Small type in a large-print spec is reported where it is, and not again here.
    small_type = None if book and book.large_print else _small_type(printed)
    yield from _promises(titles, tagline, _tallies(printed, solver), small_type)


def _badge(printed: PrintedBook) -> str:
    """What the cover of a large-print book may add to its title."""
    is_large = all(page.body_size >= SMALLEST_LARGE_PRINT for page in printed.pages if page.folio and page.lines)
    return printed.vocabulary.wording.string("large_print") if is_large else ""


def _cover(cover: PrintedCover, front: Sequence[TextLine], titles: Titles, badge: str) -> Iterator[Finding]:
    if front:
        findings, other = _agreement("front", front, titles, _IMPRINT)
        yield from findings
        for block in (block for block in other if not same_text(block.text, badge)):
            message = f"the front says {quoted(block.text)}, which {titles.source} does not"
            yield Finding("title-claim", 1, message, block.text, box=block.box)
    elif not cover.is_pictured(cover.panels.front):
        yield Finding("wording", 1, "no text could be read on the front, so its title was not checked")
    if cover.spine:
        yield from _spine(cover.spine, titles, badge)
    if cover.back:
        yield from _back(cover, titles)


def _back(cover: PrintedCover, titles: Titles) -> Iterator[Finding]:
    imprint = [one for one in titles.texts if one.role in _IMPRINT]
    found, _ = compare(imprint, cover.back)
    for one in (one for one in imprint if one not in found):
        message = f"the back lacks the {one.role} {quoted(one.text)}, which {titles.source} has"
        yield Finding("title", 1, message, None, one.text, cover.panels.back)
    if titles.has_logo and not any(cover.panels.back.contains(picture.box) for picture in cover.ink.pictures):
        # Without a spec, the title page's picture may be no logo.
        message = f"the back lacks the logo, which {titles.source} has"
        yield Finding("title", 1, message, box=cover.panels.back, only_taste=not titles.from_spec)


def _agreement(
    place: str, rows: Sequence[TextLine], titles: Titles, optional: Sequence[str] = ()
) -> tuple[list[Finding], list[TextBlock]]:
    """The findings, and the text that is left over."""
    found, other = compare(titles.texts, rows)
    findings, source = [], titles.source
    for missing in (one for one in titles.texts if one not in found and one.role not in optional):
        wanted = f"the {missing.role} {quoted(missing.text)}"
        if instead := _stand_in(missing, other, rows):
            other.remove(instead)
            message = f"the {place} says {quoted(instead.text)} where {source} has {wanted}"
            findings.append(Finding("title", titles.page, message, instead.text, missing.text, instead.box))
        else:
            message = f"the {place} lacks {wanted}, which {source} has"
            findings.append(Finding("title", titles.page, message, None, missing.text, around(row.box for row in rows)))
    for volume in [block for block in other if names_a_volume(block.text, titles.wording)]:
        other.remove(volume)
        message = f"the {place} says {quoted(volume.text)}, which {source} does not"
        findings.append(Finding("title", titles.page, message, volume.text, box=volume.box))
    return findings, other


def _stand_in(missing: TitleText, others: list[TextBlock], rows: Sequence[TextLine]) -> TextBlock | None:
    """What is printed in its stead: the text that is most like it, or else the one in its place."""

    def likeness(block: TextBlock) -> float:
        return SequenceMatcher(None, block.text, missing.text).ratio()

    if others and likeness(nearest := max(others, key=likeness)) > 0.6:
        return nearest
    place = {"title": rows[0], "author": rows[-1] if len(others) > 1 else None}.get(missing.role)
    return next((block for block in others if place in block.lines), None)


def _spine(lines: Sequence[TextLine], titles: Titles, badge: str) -> Iterator[Finding]:
    """A spine has the title, the volume, and the rest if there is room. Only a spec tells a volume from a subtitle."""
    said = " ".join(line.text for line in lines)
    numeral = "".join(filter(str.isdecimal, "".join(one.text for one in titles.texts if one.role == "volume")))
    texts = (said, badge, numeral, *(one.text for one in titles.texts))
    rest, *parts = comparable(*(text.replace("·", " ") for text in texts))
    roles = ["badge", "numeral", *(one.role for one in titles.texts)]
    needed = {"title", "volume"} if titles.from_spec else {"title"}
    if _is_made_of(rest, [(part, role in needed) for part, role in zip(parts, roles, strict=True) if part]):
        return
    wanted = " · ".join(one.text for one in titles.texts if one.role != "subtitle")
    message = f"the spine says {quoted(said, 100)} where {titles.source} has {quoted(wanted, 100)}"
    yield Finding("title", 1, message, said, wanted, around(line.box for line in lines))


def _is_made_of(text: str, parts: list[tuple[str, bool]]) -> bool:
    """The parts may come in any order, each at most once. One that is paired with True must come."""
    if not text:
        return not any(is_needed for _, is_needed in parts)
    starts = ((index, part) for index, (part, _) in enumerate(parts) if text.startswith(part))
    return any(_is_made_of(text[len(part) :], parts[:index] + parts[index + 1 :]) for index, part in starts)


def _running_title(titles: Titles, printed: PrintedBook) -> Iterator[Finding]:
    """Before the puzzles, left-hand pages repeat the title, cut short if it is long."""
    front = printed.pages[: printed.puzzles[0].page - 1] if printed.puzzles else printed.pages
    left = (page for page in front if page.folio and not int(page.folio.text) % 2)
    heads = Counter(row.text for page in left for row in whole_rows(page.head))
    if not heads or (usual := heads.most_common(1)[0])[1] <= heads.total() / 2:
        return
    head, title = usual[0], titles.texts[0].text
    starts = (title[:end] + head[-1] for end in range(1, len(title)) if not head[-1].isalnum())
    if not any(same_text(head, text) for text in (title, *starts)):
        message = f"the title page says {quoted(title)} where the running heads have {quoted(head)}"
        yield Finding("title", titles.page, message, title, head, titles.title_page[0].box)


def _tallies(printed: PrintedBook, solver: Solver) -> list[_Tally]:
    """As solved, and as labelled: a wrong label is reported where it is, and not again here."""

    def solved(puzzle: Figure) -> Difficulty | None:
        grid = puzzle.grid.numbers
        return None if puzzle.grid.unreadable else solver.kept_levels.get(grid) or solver.verdict(grid).difficulty

    labelled = Counter((puzzle.label and puzzle.label.level) or solved(puzzle) for puzzle in printed.puzzles)
    return [Counter(map(solved, printed.puzzles)), labelled]


def _promises(titles: Titles, tagline: TextBlock | None, tallies: list[_Tally], small: str | None) -> Iterator[Finding]:
    reader, (places, _) = PromiseReader(titles.wording), compare(titles.texts, titles.title_page)
    for one in (one for one in titles.texts if one.role in ("title", "subtitle")):
        for finding in _broken(one.role, one.text, reader, tallies, small):
            yield replace(finding, rule="title-claim", page=titles.page, box=places[one].box if one in places else None)
    if tagline:
        for finding in _broken("front", tagline.text, reader, tallies, small):
            yield replace(finding, box=tagline.box, on_cover=True)


def _small_type(printed: PrintedBook) -> str | None:
    for page in printed.pages:
        if page.smallest_type and page.smallest_type < SMALLEST_LARGE_PRINT - 0.015:
            return f"{printed.name_of(page.number)} has type of {page.smallest_type:g} pt"
    return None


def _broken(
    place: str, text: str, reader: PromiseReader, tallies: list[_Tally], small: str | None
) -> Iterator[Finding]:
    def message(words: str, truth: str) -> str:
        return f"the {place} says {quoted(words)}, but {truth}"

    is_tagline, solved, told = place == "front", tallies[0], ""
    for count in reader.counts(text, is_tagline):
        if not any(_is_held(count, tally) for tally in tallies):
            held, names = _number_held(count, solved), [level for level in DIFFICULTIES if level in count.levels]
            truth = f"the book has {counted(held, f'{one_of(names)} puzzle' if names else 'puzzle')}"
            yield wrong_number("totals", 1, message(count.text, truth), count.number, held)
            told += count.text
    for levels in reader.levels(text):
        if levels.text not in told and not any(_are_held(levels, tally, is_tagline) for tally in tallies):
            present = ", ".join(level for level in DIFFICULTIES if solved[level]) or "of no level"
            yield Finding("level", 1, message(levels.text, f"the book's puzzles are {present}"), present, levels.text)
    if small and (words := reader.large_print(text)):
        yield Finding("large-print", 1, message(words, small), limit=f"at least {SMALLEST_LARGE_PRINT} pt")


def _number_held(count: PromisedCount, tally: _Tally) -> int:
    """A range of levels takes in what lies between its ends."""
    if not (ranks := [DIFFICULTIES.index(level) for level in count.levels]):
        return tally.total()
    return sum(tally[level] for level in DIFFICULTIES[min(ranks) : max(ranks) + 1])


def _is_held(count: PromisedCount, tally: _Tally) -> bool:
    held = _number_held(count, tally)
    return held >= count.number if count.may_be_more else held == count.number


def _are_held(promise: PromisedLevels, tally: _Tally, is_tagline: bool) -> bool:
    present = [level for level in DIFFICULTIES if tally[level]]
    ends = {*present[:1], *present[-1:]} if is_tagline and promise.stands_alone else set()
    return ends <= promise.levels <= set(present)
