"""A screen edition's links and bookmarks: each lands where its words say, and none is missing.

Whether a printed page number is itself true is checked as in any book.
"""

import re
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote

from hitoribook.book.proof.claims.checking import ClaimChecker, PlacedNumber
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.lines import squeezed
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.outline import ContentsLine
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.screen import PLAY_SITE, PrintedLink, ScreenEdition, Target
from hitoribook.book.proof.read.titles import same_text
from hitoribook.book.text.copies import play_address
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats.links import read_links
from hitoribook.generator.messages import quoted

_LEAST_CODE = 28  # points: the side of a QR code


def check_links(screen: ScreenEdition, claims: ClaimChecker) -> Iterator[Finding]:
    """To be called when `claims` has been given all the text."""
    printed, ours = claims.printed, claims.ours
    hinted = {(hint.page, number) for number, hint in ours.hints}
    for link in chain(*screen.links.values()):
        if fault := _fault_of(link, printed, ours, hinted):
            yield Finding("link", link.page, f"the link {quoted(link.words)} {fault}", box=link.box)
    for page, box, words, what in _due_links(printed, ours, claims.page_numbers):
        if not any(_overlap(link.box, box) and re.search(words, link.words) for link in screen.links[page]):
            yield Finding("link", page, f"{what} has no link", box=box)
    yield from _bookmarks(screen, printed, ours)


def _fault_of(link: PrintedLink, printed: PrintedBook, ours: OurText, hinted: set[tuple[int, int]]) -> str | None:
    leads, numbers = f"leads {_to(link.target)}", list(map(int, re.findall(r"\d{1,9}", link.words)))
    if puzzle := _puzzle_named(link, printed):
        return None if _plays(link.target, puzzle) else f"{leads}, and not to this grid on puzz.link"
    is_code = not link.words and min(link.box.width, link.box.height) > _LEAST_CODE
    if isinstance(link.target, str) and (is_code or _is_printed(link.target, link.page, printed)):
        return None  # the publisher's own
    if link.words.strip(".").isdecimal() and (link.page, numbers[0]) in hinted:
        puzzle = printed.puzzle_numbered.get(numbers[0])
        return f"{leads}, but {puzzle.name} is on page {puzzle.page}" if puzzle and puzzle.page != link.target else None
    if numbers:
        return None if link.target == numbers[-1] else f"{leads}, and not to page {numbers[-1]}"
    if ours.contents and printed.vocabulary.is_just("contents", link.words):
        due = ours.contents[0].page
        return None if link.target == due else f"{leads}, but the contents are on page {due}"
    return f"{leads}, which its words do not say"


def _is_printed(address: str, page: int, printed: PrintedBook) -> bool:
    """On that page, or running over to one beside it."""
    near = printed.pages[max(0, page - 2) : page + 1]
    lines = (line for one in near for line in (*one.lines, *(line for block in one.captions for line in block.lines)))
    bare = re.sub(r"^\w+:(//)?(www\.)?|/$", "", unquote(address))
    return squeezed(bare) in squeezed(unquote("".join(line.text for line in lines)))


def _puzzle_named(link: PrintedLink, printed: PrintedBook) -> Figure | None:
    """The puzzle on whose name the link lies, in its label."""
    puzzles = printed.pages[link.page - 1].figures_of("puzzle")
    on_label = next((one for one in puzzles if one.label_box.holds(link.box.x, link.box.y)), None)
    return on_label if printed.vocabulary.is_just("puzzle", link.words) else None


def _plays(target: Target, puzzle: Figure) -> bool:
    if not (isinstance(target, str) and target.startswith(PLAY_SITE)):
        return False
    try:
        grids = [one.grid for one in read_links(target, "")]
    except HitoriError:
        return False
    return bool(puzzle.grid.unreadable) or grids == [puzzle.grid.numbers]


def _due_links(
    printed: PrintedBook, ours: OurText, in_sentences: list[PlacedNumber]
) -> Iterator[tuple[int, Box, str, str]]:
    """The page, the place, a pattern of the words, and what to call it."""

    def last_figure(number: int | str | None) -> str:
        return rf"(?<!\d){number}\D*$"

    for figure in (*printed.puzzles, *printed.answers):
        if not (label := figure.label):
            continue
        for page in filter(None, (label.page, label.hint_page)):
            yield figure.page, label.notes or label.box, last_figure(page), f"page {page} in the label of {figure.name}"
        if figure.role == "puzzle" and not figure.grid.unreadable and play_address(figure.grid.numbers):
            yield figure.page, label.box, last_figure(figure.number), f"the name of {figure.name}"
    for entry in _entries(ours):
        yield entry.page, entry.line.box, rf"(?<!\d){entry.target}\.?$", f"{quoted(entry.title)} in the contents"
    for page, box, number_there in in_sentences:
        yield page, box, last_figure(number_there), f"page {number_there} in a sentence"
    for number, hint in ours.hints:
        line = hint.lines[0][1].box
        yield hint.page, line._replace(left=0), rf"^{number}\.?$", f"the number of hint {number}"


def _bookmarks(screen: ScreenEdition, printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    """The bookmarks repeat the contents, in which several chapters may have one title."""
    entries = _entries(ours)
    unmarked = list(entries)
    for title, target in screen.bookmarks:
        alike = [entry for entry in entries if same_text(entry.title, title)]
        due = [entry.target for entry in alike]
        if entries and printed.vocabulary.is_just("contents", title):
            due.append(entries[0].page)
        waiting = [entry for entry in alike if entry in unmarked]
        if waiting and (target in due or len(alike) == 1):
            unmarked.remove(next((entry for entry in waiting if entry.target == target), waiting[0]))
        if target is None or (due and target not in due):
            but = f", and not to page {' or '.join(map(str, due))}" if due else ""
            yield Finding("link", None, f"the bookmark {quoted(title)} leads {_to(target)}{but}")
    for entry in unmarked:
        yield Finding("link", None, f"no bookmark leads to {quoted(entry.title)} on page {entry.target}")


def _entries(ours: OurText) -> list[ContentsLine]:
    return [one for entry in ours.contents for one in (entry, *entry.topics)]


def _overlap(one: Box, other: Box) -> bool:
    return one.gap_across(other) < 0 and one.top < other.bottom and other.top < one.bottom


def _to(target: Target) -> str:
    if target is None:
        return "nowhere"
    return f"to page {target}" if isinstance(target, int) else f"to {quoted(target, 60)}"
