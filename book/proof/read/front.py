"""What the front says besides its titles: the word Hitori, and the tagline, whose parts may stand apart."""

import re
from math import hypot
from typing import NamedTuple

from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.book.proof.read.lines import TextBlock, TextLine
from hitoribook.book.proof.read.titles import Titles, compare, same_text
from hitoribook.book.proof.read.words.promises import PromiseReader
from hitoribook.book.text.wording import Wording


class PrintedFront(NamedTuple):
    tagline: TextBlock | None
    rows: list[TextLine]  # all the others


def read_front(cover: PrintedCover, titles: Titles, wording: Wording) -> PrintedFront:
    titled = {line for block in compare(titles.texts, cover.front).found.values() for line in block.lines}
    rows = [row for row in cover.front if row in titled or not same_text(row.text, wording.string("hitori"))]
    rest = [row for row in rows if row not in titled]
    if figure := max(
        (row for row in rest if re.fullmatch(r"\d[\d,.]*", row.text)), key=lambda row: row.size, default=None
    ):
        near, reader = (
            sorted((row for row in rest if row != figure), key=lambda row: _distance(figure, row)),
            PromiseReader(wording),
        )
        level = [row for row in near if any(one.stands_alone for one in reader.levels(row.text))][:1]
        words = [figure, *[row for row in near if row not in level][:1]]
        tagline = TextBlock((*words, *(row._replace(text=f"· {row.text}") for row in level)))
        return PrintedFront(tagline, [row for row in rows if row not in (*words, *level)])
    # A long one is set as one text. That stands low, and has a figure if anything has.
    lower = [block for block in compare(titles.texts, rows).other if block.box.y > cover.panels.front.y]
    whole = min(lower, key=lambda block: not any(map(str.isdigit, block.text)), default=None)
    return PrintedFront(whole, [row for row in rows if not (whole and row in whole.lines)])


def _distance(one: TextLine, other: TextLine) -> float:
    down = max(one.box.top, other.box.top) - min(one.box.bottom, other.box.bottom)
    return hypot(max(0, one.box.gap_across(other.box)), max(0, down))
