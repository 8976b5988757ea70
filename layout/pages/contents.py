"""The table of contents, set as openly as one page allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitoribook.layout.ink import Group, Page, Slab, hairline, stacked
from hitoribook.layout.pages.designs import titled_pages
from hitoribook.layout.style import BLACK, Frame, Style, Type
from hitoribook.layout.theme import ContentsSpacing
from hitoribook.layout.type.lines import natural_width, set_lines


class Topic(NamedTuple):
    """A heading within a section."""

    title: str
    page: str


class ContentsEntry(NamedTuple):
    title: str
    detail: str
    page: str
    starts_group: bool = False
    topics: Sequence[Topic] = ()
    is_part: bool = False
    is_in_part: bool = False


def contents_pages(title: str, entries: Sequence[ContentsEntry], frame: Frame, style: Style) -> list[Page]:
    ways = (_Contents(spacing, frame.measure, style).set(entries) for spacing in style.theme.contents.spacings)
    return min((titled_pages(title, slabs, frame, style) for slabs in ways), key=len)


@dataclass(frozen=True)
class _Contents:
    spacing: ContentsSpacing
    width: float
    style: Style

    @property
    def body(self) -> Type:
        return self.style.body.resized(max(self.style.body.size, self.spacing.least_size))

    def set(self, entries: Sequence[ContentsEntry]) -> list[Slab]:
        theme, spacing, line = self.style.theme, self.spacing, self.body.leading
        inline = spacing.details_inline and all(map(self._has_room_for_detail, entries))
        slabs: list[Slab] = []
        for before, entry in zip([None, *entries], entries, strict=False):
            if entry.starts_group and slabs:
                rule = hairline(0, 0, self.width, theme)
                slabs.append(Slab(0, [rule], line * spacing.above_rule, keep_with_next=True))
            stands_apart = entry.detail or entry.starts_group or (before and (before.detail or before.topics))
            above = spacing.above_main_entry if stands_apart else spacing.above_entry
            leads_on = bool(entry.topics) or entry.is_part
            slabs.append(self._entry(entry, inline)._replace(space_before=line * above, keep_with_next=leads_on))
            if entry.topics:
                slabs += self._topics(entry.topics, self._indent(entry))
        last = theme.contents.least_on_last_page
        return [*slabs[:-last], *(slab._replace(keep_with_next=True) for slab in slabs[-last:])]

    def _title_type(self, entry: ContentsEntry) -> Type:
        if entry.is_part:
            return replace(self.body, face=self.style.subheading.face)
        return replace(self.body, face=(entry.detail and self.body.bold) or self.body.face)

    def _indent(self, entry: ContentsEntry) -> float:
        return self.body.size * self.style.theme.contents.topic_indent if entry.is_in_part else 0.0

    def _room(self, page: str, kind: Type, width: float) -> float:
        return width - natural_width(page, kind) - kind.size * self.style.theme.contents.before_page

    def _has_room_for_detail(self, entry: ContentsEntry) -> bool:
        needed = natural_width(entry.title, self._title_type(entry)) + natural_width(entry.detail, self.style.caption)
        gap = self.body.size * self.style.theme.contents.gutter
        return not entry.detail or self._indent(entry) + needed + gap <= self._room(entry.page, self.body, self.width)

    def _entry(self, entry: ContentsEntry, inline: bool) -> Slab:
        body, caption, room = self.body, self.style.caption, self._room(entry.page, self.body, self.width)
        figures = replace(self.style.subheading, size=body.size, leading=body.leading)
        x = self._indent(entry)
        first, *rest = set_lines(entry.title, self._title_type(entry), room - x, x=x) or [Slab(body.leading, [])]
        ink = list(first.ink)
        if inline and entry.detail and ink:
            [detail] = set_lines(entry.detail, caption, room, "right")
            ink.append(Group(0, ink[0].y - detail.ink[0].y, detail.ink))
        else:
            rest += set_lines(entry.detail, caption, room - x, x=x)
        ink += set_lines(entry.page, figures, self.width, "right")[0].ink
        return stacked([first._replace(ink=ink), *rest])

    def _topics(self, topics: Sequence[Topic], left_edge: float) -> list[Slab]:
        """In two columns if no line would have to break."""
        design, kind = self.style.theme.contents, self.style.caption.painted(BLACK)
        indent, gutter = left_edge + kind.size * design.topic_indent, kind.size * design.gutter

        def column(some: Sequence[Topic], x: float, width: float) -> list[Slab]:
            slabs = []
            for title, page in some:
                first, *rest = set_lines(title, kind, self._room(page, kind, width), x=x)
                number = set_lines(page, replace(kind, face=kind.bold or kind.face), width, "right", x)[0]
                slabs.append(stacked([first._replace(ink=[*first.ink, *number.ink]), *rest]))
            return slabs

        middle = (len(topics) + 1) // 2
        halves = topics[:middle], topics[middle:]
        left, right = (
            max((natural_width(title, kind) - self._room(page, kind, 0) for title, page in half), default=0)
            for half in halves
        )
        room = self.width - indent - gutter
        if not right or left + right >= room:
            return column(topics, indent, self.width - indent)
        left = min(max(left, room / 2), room - right)
        columns = column(halves[0], indent, left), column(halves[1], indent + left + gutter, room - left)
        return [Slab(stacked(columns[0]).height, [ink for slabs in columns for ink in stacked(slabs).ink])]
