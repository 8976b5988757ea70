"""Filling pages with slabs, and putting them in order: right-hand starts, blanks, running heads and folios."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from hitoribook.generator.errors import refusal
from hitoribook.layout.ink import Align, Group, Ink, Page, Slab, hairline, line_of, stacked
from hitoribook.layout.ornament import rounded
from hitoribook.layout.style import Frame, Style, Type

_BELOW_HEAD, _DISC = 0.6, 2.1  # ems
_BELOW_BANNER = 3

_SHRINKINGS = (0.25, 0.5, 0.75, 1)
_LARGEST_HOLE = 0.25  # of a page; to fill a larger one, the pictures on that page shrink


@dataclass
class Pagination:
    title: str
    frame: Frame
    style: Style
    pads: bool = True  # with blank pages
    pages: list[Page] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)
    shortened_heads: dict[str, str] = field(default_factory=dict)

    def add(self, pages: Iterable[Page], anchor: str | None = None, on_right: bool = False) -> None:
        if on_right and self.pads and len(self.pages) % 2:
            self.pages.append(Page())
        if anchor:
            self.anchors[anchor] = len(self.pages) + 1
        for page in pages:
            self.pages.append(page)
            self.anchors.update(dict.fromkeys(page.anchors, len(self.pages)))

    def close(self) -> None:
        """End on an even count and a blank page."""
        if self.pads:
            self.add([Page()] * (2 - len(self.pages) % 2))

    def finished_page(self, number: int) -> list[Ink]:
        """The page's ink from its top left corner, with head and folio."""
        page, frame, style = self.pages[number - 1], self.frame, self.style
        theme, left = style.theme, frame.left(number)
        align: Align = "right" if number % 2 else "left"
        edge = left + frame.width if number % 2 else left
        ink: list[Ink] = [Group(left, frame.top, page.ink)]
        if page.heading:
            ink.insert(0, self._banner(page.heading, left))
        elif page.head is not None:
            # Where a reader looks a puzzle up, both pages say where they are.
            title = page.head if page.head and (number % 2 or page.head_detail) else self.title
            head = self._head(title, page.head_detail, style.running_head, frame.width)
            ink.insert(0, line_of(head, edge, frame.head_baseline, style.running_head, align))
            if theme.page.head_rule:
                y = frame.head_baseline + style.running_head.size * _BELOW_HEAD
                ink.append(hairline(left, y, frame.width, theme))
        if page.head is not None or page.numbered:
            ink += self._folio(str(number), edge, align)
        return ink

    def _banner(self, title: str, left: float) -> Ink:
        """It takes only the running head's room, so the page holds as much as any other."""
        frame, kind, theme = self.frame, self.style.heading, self.style.theme
        top = frame.head_baseline - self.style.running_head.size
        height = frame.top - top - _BELOW_BANNER
        band = rounded(0, 0, frame.width, height, height / 2 * theme.page.folio_disc, theme.tiles.pale_grey)
        text, y = self._head(title, "", kind, frame.width - height), (height + kind.size * kind.face.digit_height) / 2
        return Group(left, top, [band, line_of(text, frame.width / 2, y, kind, "centre")])

    def _folio(self, number: str, edge: float, align: Align) -> list[Ink]:
        kind, y = self.style.folio, self.frame.folio_baseline
        if not self.style.theme.page.folio_disc:
            return [line_of(number, edge, y, kind, align)]
        height = kind.size * _DISC
        width = max(height, kind.face.width(number, kind.size) + kind.size)
        x = edge - width if align == "right" else edge
        top = y - (height + kind.size * kind.face.digit_height) / 2
        disc = rounded(x, top, width, height, height / 2, self.style.theme.tiles.pale_grey)
        return [disc, line_of(number, x + width / 2, y, kind, "centre")]

    def _head(self, title: str, detail: str, style: Type, width: float) -> str:
        style.face.check(title)
        style.face.check(detail)
        detail = detail and f"  ·  {detail}"
        if style.face.width(detail, style.size) > width * self.style.theme.page.widest_head_detail:
            detail = ""
        shown = whole = " ".join(title.split())
        while len(shown) > 1 and style.face.width(shown + detail, style.size) > width:
            shown = shown.removesuffix("…")
            shown = (shown.rpartition(" ")[0] or shown[:-1]).rstrip(" ,:;") + "…"
        if shown != whole:
            self.shortened_heads[whole] = shown
        return shown + detail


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
    """As many as fit, and one more if there would be a hole and smaller pictures let it in."""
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
