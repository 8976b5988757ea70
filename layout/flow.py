"""Filling pages with slabs, in one column or two."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hitoribook.generator.errors import refusal
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Group, Page, Slab, stacked


def fill_pages(slabs: Sequence[Slab], frame: Frame, head: str, top: float = 0) -> list[Page]:
    """The first page has no running head, and its text starts `top` below the top of the text block."""
    pages, y, left = [Page()], top, (frame.width - frame.measure) / 2
    for second_column, run in groupby(slabs, lambda slab: slab.second_column):
        pieces = list(_pieces(list(run), frame.height))
        if any(piece.height > frame.height for piece in pieces):
            raise refusal("a diagram or a table row is taller than the page", frame.place, "choose a larger trim")
        while pieces:
            y = y + pieces[0].space_before if pages[-1].ink else min(y, frame.height - pieces[0].height)
            if pages[-1].ink and y + pieces[0].height > frame.height:
                pages.append(Page(head=head))
                y = 0
            columns = _two_columns(pieces, frame.height - y) if second_column else [pieces[:1]]
            for index, column in enumerate(columns):
                pages[-1].ink.append(Group(left + index * second_column, y, stacked(column).ink))
                del pieces[: len(column)]
            y = frame.height if second_column and pieces else y + max(stacked(one).height for one in columns)
    return pages


def _two_columns(pieces: list[Slab], room: float) -> list[list[Slab]]:
    """As many as fit. If that is all of them, the columns are as even as can be, and the left one the longer."""
    first = max(1, _fitting(pieces, room))
    end = first + _fitting(pieces[first:], room)

    def height(split: int) -> float:
        return round(max(stacked(pieces[:split]).height, stacked(pieces[split:]).height), 3)

    if end == len(pieces):
        first = min(range(first, 0, -1), key=height)
    return [pieces[:first], pieces[first:end]]


def _fitting(pieces: Sequence[Slab], room: float) -> int:
    for index, piece in enumerate(pieces):
        room -= piece.height + (piece.space_before if index else 0)
        if room < 0:
            return index
    return len(pieces)


def _pieces(slabs: Sequence[Slab], page_height: float) -> Iterator[Slab]:
    """What a page may not break within. Where that is taller than a page, the weaker bond gives way first."""
    for tied in _runs(slabs, lambda slab: slab.tied or slab.keep_with_next):
        if (whole := stacked(tied)).height <= page_height:
            yield whole
            continue
        for kept in _runs(tied, lambda slab: slab.keep_with_next):
            while kept:
                count = max(1, _fitting(kept, page_height))
                yield stacked(kept[:count])
                del kept[:count]


def _runs(slabs: Sequence[Slab], goes_on: Callable[[Slab], bool]) -> Iterator[list[Slab]]:
    start = 0
    for end, slab in enumerate(slabs, 1):
        if end == len(slabs) or not goes_on(slab):
            yield list(slabs[start:end])
            start = end
