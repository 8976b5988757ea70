"""Filling pages with slabs, in one column or two."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hitoribook.generator.errors import refusal
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Group, Page, Slab, stacked

_SHRINKINGS = (0.25, 0.5, 0.75, 1)
_LARGEST_HOLE = 0.25  # of a page; to fill a larger one, the diagrams on that page shrink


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
            if second_column:
                columns = _two_columns(pieces, frame.height - y)
            else:
                columns = [_one_column(pieces, frame.height - y, frame.height * _LARGEST_HOLE)]
            for index, column in enumerate(columns):
                pages[-1].ink.append(Group(left + index * second_column, y, stacked(column).ink))
                del pieces[: len(column)]
            y = frame.height if pieces else y + max(stacked(one).height for one in columns)
    return pages


def _one_column(pieces: list[Slab], room: float, largest_hole: float) -> list[Slab]:
    """As many as fit, and one more if there would be a hole and smaller diagrams let it in."""
    count = max(1, _fitting(pieces, room))
    if count < len(pieces) and room - stacked(pieces[:count]).height > largest_hole:
        for share in _SHRINKINGS:
            smaller = [_shrunk(piece, share) for piece in pieces[: count + 1]]
            if stacked(smaller).height <= room:
                return smaller
    return pieces[:count]


def _shrunk(slab: Slab, share: float) -> Slab:
    return slab.shrunk(share)._replace(space_before=slab.space_before) if slab.shrunk else slab


def _as_one(slabs: Sequence[Slab]) -> Slab:
    return stacked(slabs)._replace(shrunk=lambda share: stacked([_shrunk(slab, share) for slab in slabs]))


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
        if (whole := _as_one(tied)).height <= page_height:
            yield whole
            continue
        for kept in _runs(tied, lambda slab: slab.keep_with_next):
            while kept:
                count = max(1, _fitting(kept, page_height))
                yield _as_one(kept[:count])
                del kept[:count]


def _runs(slabs: Sequence[Slab], goes_on: Callable[[Slab], bool]) -> Iterator[list[Slab]]:
    start = 0
    for end, slab in enumerate(slabs, 1):
        if end == len(slabs) or not goes_on(slab):
            yield list(slabs[start:end])
            start = end
