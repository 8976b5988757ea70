"""What a book calls itself: title, subtitle, volume and author, and where a page says them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import TextBlock, TextLine, blocks_of_rows, squeezed, whole_rows
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError


class TitleText(NamedTuple):
    role: str  # "title", "subtitle", "volume" or "author"
    text: str


class Titles(NamedTuple):
    texts: list[TitleText]  # the spec's, or without one the title page's
    from_spec: bool
    title_page: list[TextLine]  # empty if the book has none


class Comparison(NamedTuple):
    found: dict[TitleText, TextBlock]
    other: list[TextBlock]  # what the page says besides


def read_titles(printed: PrintedBook, book: Book | None, wording: Wording) -> Titles:
    page = printed.pages[0]
    rows = whole_rows(page.lines)
    is_title_page = rows and rows[0].baseline < page.height / 2 and not page.folio and not page.figures
    if not is_title_page or page in printed.pages_titled("contents"):
        rows = []
    if book:
        volume = None if book.volume is None else wording.string("volume", number=book.volume)
        texts = {"title": book.title, "subtitle": book.subtitle, "volume": volume, "author": book.author}
        return Titles([TitleText(role, text) for role, text in texts.items() if text and squeezed(text)], True, rows)

    def role_of(block: TextBlock) -> str:
        if block.lines[0] == rows[0]:
            return "title"
        if names_a_volume(block.text, wording):
            return "volume"
        return "author" if block.box.top > 0.6 * page.height and block.lines[-1] == rows[-1] else "subtitle"

    return Titles([TitleText(role_of(block), block.text) for block in blocks_of_rows(rows)], False, rows)


def names_a_volume(text: str, wording: Wording) -> bool:
    with suppress(HitoriError):  # the user's string need only work for the user's volumes
        numbers = map(int, re.findall(r"\d{1,4}", text))
        return any(same_text(text, wording.string("volume", number=number)) for number in numbers)
    return False


def compare(texts: Sequence[TitleText], rows: Sequence[TextLine]) -> Comparison:
    """Each text must fill whole rows, wherever they break."""
    found, rest = {}, list(rows)
    for text in texts:
        runs = (slice(start, end + 1) for start in range(len(rest)) for end in range(start, len(rest)))
        if run := next((run for run in runs if _fills(text.text, rest, run)), None):
            found[text] = TextBlock(tuple(rest[run]))
            del rest[run]
    blocks = (
        TextBlock(tuple(lines))
        for block in blocks_of_rows(rest)
        for _, lines in groupby(block.lines, attrgetter("bold"))
    )
    return Comparison(found, list(blocks))


def _fills(text: str, rows: list[TextLine], run: slice) -> bool:
    """A page does not bear the title "Quiet Hours" if its next row adds "Again" in the same type."""
    if not same_text(text, " ".join(row.text for row in rows[run])):
        return False
    pairs = (rows[max(0, edge - 1) : edge + 1] for edge in (run.start, run.stop))
    return not any(len(pair) == 2 and _run_on(*pair) for pair in pairs)


def _run_on(above: TextLine, below: TextLine) -> bool:
    """The rows of one text stand closer than two texts do."""
    return above.size == below.size and below.baseline - above.baseline < 1.2 * above.size


def same_text(one: str, other: str) -> bool:
    """A designer may set a title in capitals."""
    if UNNAMED in one + other:
        one, other = (re.sub(r"[^\0-\x7f\s]", UNNAMED, text) for text in (one, other))
    return squeezed(one).casefold() == squeezed(other).casefold()
