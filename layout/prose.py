"""Setting blocks of running text in a column, and filling pages with them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hitoribook.generator.errors import refusal
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block
from hitoribook.layout.diagrams import cell_to_fit, set_diagram
from hitoribook.layout.entries import set_entries
from hitoribook.layout.geometry import Frame
from hitoribook.layout.grid import counter_room
from hitoribook.layout.ink import Align, Group, Ink, Page, Rect, Rule, Slab, stacked
from hitoribook.layout.lines import least_width, natural_width, set_lines
from hitoribook.layout.style import MID_GREY, MM, Style, Type

_NARROWEST_COLUMN_EMS, _NARROWEST_PARAGRAPH_EMS = 12.5, 10


@dataclass(frozen=True)
class Column:
    style: Style
    body: Type
    width: float
    frame: Frame
    align: Align = "left"
    after_heading: float = 0.45  # in gaps

    @property
    def gap(self) -> float:
        return self.body.leading / 2

    def set(self, blocks: Sequence[Block]) -> list[Slab]:
        slabs: list[Slab] = []
        for previous, block in zip([None, *blocks], blocks, strict=False):
            if new := self._block(block):
                if isinstance(previous, kinds.Heading):
                    new = _spaced(new, self.gap * self.after_heading)
                elif isinstance(previous, kinds.Illustrated | kinds.Diagrams | kinds.Table | kinds.Together):
                    new = _spaced(new, max(new[0].space_before, self.gap * 1.6))
                slabs += new
        return slabs

    def _block(self, block: Block) -> list[Slab]:
        match block:
            case kinds.Paragraph(spans, depth, marker):
                indent = min(depth, 4) * self.body.size * 1.7
                if marker:
                    indent = max(indent, natural_width(marker, self.style.subheading) + self.body.size / 2)
                return _spaced(self._hanging(marker, spans, self.body, indent), self.gap)
            case kinds.Entries():
                return set_entries(block, self.style.entry, self.width)
            case kinds.Heading(spans, level):
                style = self.style.heading if level <= 2 else self.style.subheading
                lines = set_lines(spans, style, self.width, self.align)
                return _spaced([line._replace(keep_with_next=True) for line in lines], self.gap * 2.4)
            case kinds.Table():
                return _spaced(self._table(block), self.gap * 1.6)
            case kinds.Break():
                side = self.body.size / 3
                squares = [Rect(self.width / 2 + (3 * step - 0.5) * side, 0, side, side) for step in (-1, 0, 1)]
                return [Slab(side + self.gap, squares, self.gap * 2, keep_with_next=True)]
            case kinds.Diagrams(diagrams):
                return self._diagrams(diagrams, self.style.diagram_cells.most)
            case kinds.Illustrated():
                return _spaced(self._illustrated(block), self.gap * (2.4 if _opens_with_heading(block) else 1.4))
            case kinds.Together(blocks):
                return self._on_one_page(self.set(blocks))

    def _on_one_page(self, slabs: list[Slab]) -> list[Slab]:
        return _tied(slabs) if stacked(slabs).height <= self.frame.height else slabs

    def _hanging(self, marker: str, spans: kinds.Spans, style: Type, indent: float) -> list[Slab]:
        lines = set_lines(spans, style, self.width - indent, self.align, indent)
        if marker and lines:
            outdent = max(0, indent - self.body.size * 1.7)
            bold = replace(self.style.subheading, size=style.size, leading=style.leading)
            x = min(outdent, indent - natural_width(marker, bold) - style.size / 2)
            lines[0] = lines[0]._replace(ink=[*set_lines(marker, bold, self.width, x=x)[0].ink, *lines[0].ink])
        return lines

    def _illustrated(self, block: kinds.Illustrated) -> list[Slab]:
        if beside := self._beside(block.blocks, block.diagram, _NARROWEST_COLUMN_EMS):
            return [beside]
        cells, lines = self.style.diagram_cells, self.set(block.blocks)
        slabs = [*lines, *self._diagrams([block.diagram], cells.usual)]
        if stacked(slabs).height > self.frame.height * 0.48:
            slabs = [*lines, *self._diagrams([block.diagram], cells.least)]
        # On a narrow page, the last paragraph alone may still go beside the diagram.
        if last := self._beside(block.blocks[-1:], block.diagram, _NARROWEST_PARAGRAPH_EMS):
            wrapped = [*self.set(block.blocks[:-1]), last._replace(space_before=self.gap * 0.7)]
            slabs = min(slabs, wrapped, key=lambda way: stacked(way).height)
        return self._on_one_page(slabs)

    def _beside(self, blocks: Sequence[Block], diagram: kinds.Diagram, least_ems: float) -> Slab | None:
        cells, between = self.style.diagram_cells, self.body.size * 1.4
        cell = cell_to_fit(diagram, self.width - between - least_ems * self.body.size, self.style)
        if cell < cells.least:
            return None
        width, drawn = set_diagram(diagram, min(cell, cells.usual), self.style)
        text = stacked(replace(self, width=self.width - width - between).set(blocks))
        # The first line of text is level with the top of the grid.
        drop = counter_room(self.style.counter, 1)[1] - self.body.size * 0.35
        height = max(drawn.height, text.height + drop)
        ink = [Group(0, drop, text.ink), Group(self.width - width, 0, drawn.ink)]
        return Slab(height, ink) if height <= self.frame.height else None

    def _diagrams(self, diagrams: Sequence[kinds.Diagram], largest_cell: float) -> list[Slab]:
        between = self.body.size * 2
        share = (self.width - between * (len(diagrams) - 1)) / len(diagrams)
        cell = min(largest_cell, *(cell_to_fit(diagram, share, self.style) for diagram in diagrams))
        if cell < self.style.diagram_cells.least:
            if len(diagrams) > 1:
                return [slab for diagram in diagrams for slab in self._diagrams([diagram], largest_cell)]
            cell = min(self.style.diagram_cells.least, cell_to_fit(diagrams[0], self.frame.width, self.style))
        parts = [set_diagram(diagram, cell, self.style) for diagram in diagrams]
        x = (self.width - sum(part.width for part in parts) - between * (len(parts) - 1)) / 2
        ink: list[Ink] = []
        for part in parts:
            ink.append(Group(x, 0, part.slab.ink))
            x += part.width + between
        return [Slab(max(part.slab.height for part in parts), ink, self.gap * 1.4)]

    def _table(self, table: kinds.Table) -> list[Slab]:
        style, between = self.style.label, self.body.size
        header = tuple(tuple(span._replace(bold=True) for span in cell) for cell in table.rows[0])
        rows = (header, *table.rows[1:])
        widths = _column_widths(rows, style, self.width - between * (len(header) - 1), table.place)
        padding = style.size * 0.25
        slabs = []
        for index, row in enumerate(rows):
            x, cells = 0.0, []
            for cell, width, right in zip(row, widths, table.right_aligned, strict=True):
                cells.append(stacked(set_lines(cell, style, width, "right" if right else "left", x)))
                x += width + between
            height = max(cell.height for cell in cells) + 2 * padding
            ink: list[Ink] = [Group(0, padding, cell.ink) for cell in cells]
            if index in (0, len(rows) - 1) or all(span.bold for cell in rows[index + 1] for span in cell if span.text):
                ink.append(Rule(0, height, self.width, MID_GREY))
            slabs.append(Slab(height, ink, keep_with_next=index == 0))
        return self._on_one_page(slabs)


def fill_pages(slabs: Sequence[Slab], frame: Frame, head: str, top: float = 0) -> list[Page]:
    """The first page is an opener, and starts `top` down."""
    pages, y = [Page()], top
    for group in _tied_groups(slabs, frame.height):
        whole = stacked(group)
        if whole.height > frame.height:
            raise refusal("a diagram or a table row is taller than the page", hint="choose a larger trim")
        if pages[-1].ink:
            y += whole.space_before
            if y + whole.height > frame.height:
                pages.append(Page(head=head))
                y = 0
        pages[-1].ink.append(Group((frame.width - frame.measure) / 2, min(y, frame.height - whole.height), whole.ink))
        y += whole.height
    return pages


def _tied_groups(slabs: Sequence[Slab], page_height: float) -> Iterator[list[Slab]]:
    group: list[Slab] = []
    for slab in slabs:
        if group and (not group[-1].keep_with_next or stacked([*group, slab]).height > page_height):
            yield group
            group = []
        group.append(slab)
    if group:
        yield group


def _column_widths(rows: Sequence[Sequence[kinds.Spans]], style: Type, room: float, place: str | None) -> list[float]:
    columns = list(zip(*rows, strict=True))
    natural = [max(natural_width(cell, style) for cell in column) + 1 for column in columns]
    least = [max(least_width(cell, style) for cell in column) + 0.01 for column in columns]
    widths, spare = _share_out(room, natural), room - sum(least)
    if all(width >= needed for width, needed in zip(widths, least, strict=True)):
        return widths
    if spare >= 0:
        extras = _share_out(spare, [wanted - needed for wanted, needed in zip(natural, least, strict=True)])
        return [needed + extra for needed, extra in zip(least, extras, strict=True)]
    if place:
        message = f"the table is too wide for the page by {math.ceil(-spare / MM)} mm"
        raise refusal(message, place, "use fewer columns or shorter words, or choose a larger trim")
    return widths  # a template's table may be ours, which the user could not mend


def _share_out(room: float, wanted: list[float]) -> list[float]:
    """Column widths that fill the room. When it is short, only the wide columns give way."""
    if sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths


def _opens_with_heading(block: kinds.Illustrated) -> bool:
    return bool(block.blocks) and isinstance(block.blocks[0], kinds.Heading)


def _spaced(slabs: list[Slab], space: float) -> list[Slab]:
    return [slabs[0]._replace(space_before=space), *slabs[1:]] if slabs else []


def _tied(slabs: list[Slab]) -> list[Slab]:
    return [slab._replace(keep_with_next=True) for slab in slabs[:-1]] + slabs[-1:]
