"""Setting blocks of running text in a column."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from hitoribook.generator.errors import refusal
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block
from hitoribook.layout.ink import Align, Circle, Group, Ink, Landmark, Rect, Slab, line_of, rule, spaced, stacked
from hitoribook.layout.pictures import diagrams as drawing
from hitoribook.layout.pictures.illustrations import set_illustration
from hitoribook.layout.style import MM, Frame, Style, Type
from hitoribook.layout.type.lines import Hyphenation, least_width, natural_width, set_lines

_LONGEST_WHOLE_ENTRY = 6  # lines


@dataclass(frozen=True)
class Column:
    style: Style
    body: Type
    width: float
    frame: Frame
    align: Align = "left"

    @property
    def gap(self) -> float:
        return self.body.leading * self.style.theme.prose.gap

    def set(self, blocks: Sequence[Block]) -> list[Slab]:
        """Lists of entries run in two columns where there is room, along with their headings."""
        design, size = self.style.theme.entries, self.style.entry.size
        half = (self.width - size * design.gutter) / 2
        lists = [index for index, block in enumerate(blocks) if isinstance(block, kinds.Entries)]
        if not lists or half < size * design.narrowest_column:
            return self._in_one_column(blocks)
        start, end = lists[0], lists[-1] + 1
        while start and isinstance(blocks[start - 1], kinds.Heading):
            start -= 1
        if not all(isinstance(block, kinds.Entries | kinds.Heading | kinds.Paragraph) for block in blocks[start:end]):
            return self._in_one_column(blocks)
        narrow = replace(self, width=half)._in_one_column(blocks[start:end])
        return [
            *self._in_one_column(blocks[:start]),
            *(slab._replace(second_column=self.width - half) for slab in narrow),
            *self._in_one_column(blocks[end:]),
        ]

    def _in_one_column(self, blocks: Sequence[Block]) -> list[Slab]:
        design = self.style.theme.prose
        slabs: list[Slab] = []
        for previous, block in zip([None, *blocks], blocks, strict=False):
            if new := self._block(block):
                if isinstance(previous, kinds.PageBreak):
                    new = spaced(new, self.frame.height)  # more than any page has left
                elif isinstance(previous, kinds.Heading):
                    new = spaced(new, self.gap * design.after_heading)
                elif isinstance(previous, kinds.Legend) and isinstance(block, kinds.Legend):
                    new = spaced(new, self.style.label.size * self.style.theme.sketch.legend_gap)
                elif not isinstance(previous, kinds.Paragraph | kinds.Entries | kinds.Break | None):
                    new = spaced(new, max(new[0].space_before, self.gap * design.around_figure))
                slabs += new
        return slabs

    def _block(self, block: Block) -> list[Slab]:
        design = self.style.theme.prose
        match block:
            case kinds.Paragraph():
                return spaced(self._paragraph(block), self.gap)
            case kinds.Entries():
                return self._entries(block)
            case kinds.Heading(spans, level):
                style = self.style.heading if level <= 2 else self.style.subheading
                lines = set_lines(spans, style, self.width, self.align)
                if lines and level == 2:
                    lines[0] = _marked(lines[0], Landmark("heading", "".join(span.text for span in spans)))
                return spaced([line._replace(keep_with_next=True) for line in lines], self.gap * design.before_heading)
            case kinds.Table():
                return spaced(self._table(block), self.gap * design.around_figure)
            case kinds.Calendar(places):
                return spaced([self._calendar(places)], self.gap * design.around_figure)
            case kinds.Break():
                side = self.body.size * design.break_square
                squares = [Rect(self.width / 2 + (3 * step - 0.5) * side, 0, side, side) for step in (-1, 0, 1)]
                return [Slab(side + self.gap, squares, self.gap * design.before_break, keep_with_next=True)]
            case kinds.PageBreak():
                return []
            case kinds.Diagrams(diagrams):
                return self._diagrams(diagrams)
            case kinds.Illustrated([kinds.Heading(), *_]):
                return spaced(self._illustrated(block), self.gap * design.before_heading)
            case kinds.Illustrated():
                return spaced(self._illustrated(block), self.gap * self.style.theme.diagrams.above)
            case kinds.Legend():
                rows = drawing.set_legend(block, self.width, self.style)
                return self._on_one_page(spaced(rows, self.gap * self.style.theme.diagrams.above))
            case kinds.Illustration():
                slab = set_illustration(block, self.width, self.frame, self.style)
                return spaced([slab], self.gap * design.around_figure)
            case kinds.Aligned(blocks, align):
                return replace(self, align=align).set(blocks if align == "left" else list(map(_unindented, blocks)))
            case kinds.IfRoom(blocks):
                return self.set(blocks)
            case kinds.Together(blocks):
                return self._on_one_page(self.set(blocks))

    def _on_one_page(self, slabs: list[Slab]) -> list[Slab]:
        """If they are too tall for that, the first lines still stay with the first figure."""
        last = len(slabs) - 1
        if stacked(slabs).height > self.frame.height:
            last = next((at for at, slab in enumerate(slabs) if slab.height > 3 * self.body.leading), 0)
        return [slab._replace(tied=True) for slab in slabs[:last]] + slabs[last:]

    def _paragraph(self, paragraph: kinds.Paragraph) -> list[Slab]:
        """A list item's marker hangs in the indent."""
        (spans, depth, marker), design, body = paragraph, self.style.theme.prose, self.body
        indent = min(depth, design.most_indents) * body.size * design.indent
        after_marker = body.size * design.after_marker
        if marker:
            indent = max(indent, natural_width(marker, self.style.subheading) + after_marker)
        hyphenation = None
        if self.style.break_points and self.align == "left" and self.width < body.size * design.widest_hyphenated:
            hyphenation = Hyphenation(self.style.break_points, body.size * design.worth_a_hyphen)
        lines = set_lines(spans, body, self.width - indent, self.align, indent, hyphenation=hyphenation)
        if marker and lines:
            outdent = max(0, indent - body.size * design.indent)
            bold = replace(self.style.subheading, size=body.size, leading=body.leading)
            x = min(outdent, indent - natural_width(marker, bold) - after_marker)
            lines[0] = lines[0]._replace(ink=[*set_lines(marker, bold, self.width, x=x)[0].ink, *lines[0].ink])
        return lines

    def _entries(self, block: kinds.Entries) -> list[Slab]:
        style, design = self.style.entry, self.style.theme.entries
        bold = replace(style, face=style.bold or style.face)
        number_width = max(natural_width(number, bold) for number in ("000", *(number for number, _ in block.entries)))
        indent = number_width + style.size * design.after_number
        slabs = []
        for number, spans in block.entries:
            [label] = set_lines(number, bold, number_width, "right")
            between = style.size * design.between_hints
            lines = set_lines(spans, style, self.width - indent, x=indent, after_break=between)
            first = label._replace(ink=[*label.ink, *lines[0].ink], keep_with_next=len(lines) > 1) if lines else label
            marked = [_marked(line, Landmark("entry", number)) for line in (first, *lines[1:])]
            tied = self._on_one_page(marked)
            if len(marked) > _LONGEST_WHOLE_ENTRY:  # it may break before a hint, which has space above it
                tied = [line._replace(tied=not after.space_before) for line, after in pairwise(marked)] + marked[-1:]
            slabs += spaced(tied, style.size * design.between)
        return slabs

    def _illustrated(self, block: kinds.Illustrated) -> list[Slab]:
        if beside := self._beside(block.blocks, block.diagram):
            return [beside]
        return self._on_one_page([*self.set(block.blocks), *self._diagrams([block.diagram])])

    def _beside(self, blocks: Sequence[Block], diagram: kinds.Diagram) -> Slab | None:
        """None if the text would be too narrow. Smaller cells are used only if two then share a page."""
        design = self.style.theme.diagrams
        between, cells = self.body.size * design.beside_text, drawing.cells_that_fit(diagram, self.frame, self.style)
        widest = self.width - between - design.narrowest_paragraph * self.body.size
        room, alone = drawing.cell_to_fit(diagram, widest, self.style), None
        for cell in (cell for cell in cells if cell <= room):
            width, drawn = drawing.set_diagram(diagram, cell, self.style)
            text = stacked(replace(self, width=self.width - width - between).set(blocks))
            # The first line of text is level with the top of the grid.
            drop = drawing.counter_room(diagram.sketch, self.style)[1] - self.body.size * design.text_rise
            ink = [Group(0, drop, text.ink), Group(self.width - width, 0, drawn.ink)]
            slab = Slab(max(drawn.height, text.height + drop), ink)
            if slab.height <= self.frame.height / 2 - self.gap:
                return slab
            if cell == cells[0] and slab.height <= self.frame.height:
                alone = slab
        return alone

    def _diagrams(self, diagrams: Sequence[kinds.Diagram]) -> list[Slab]:
        """In rows of as many as fit, all with cells of one size: the smaller for finished grids side by side."""
        design = self.style.theme.diagrams
        are_plain = len(diagrams) > 1 and not any(one.sketch.supposed for one in diagrams)
        cell = min(drawing.cells_that_fit(one, self.frame, self.style)[-1 if are_plain else 0] for one in diagrams)
        rows: list[list[drawing.SetDiagram]] = [[]]
        for part in (drawing.set_diagram(diagram, cell, self.style) for diagram in diagrams):
            if rows[-1] and self._spare([*rows[-1], part]) < len(rows[-1]) * self.body.size * design.least_between:
                rows.append([])
            rows[-1].append(part)
        return list(map(self._row, rows))

    def _spare(self, parts: Sequence[drawing.SetDiagram]) -> float:
        return self.width - sum(part.width for part in parts)

    def _row(self, parts: Sequence[drawing.SetDiagram]) -> Slab:
        between = min(self.body.size * self.style.theme.diagrams.between, self._spare(parts) / max(1, len(parts) - 1))
        x = (self._spare(parts) - between * (len(parts) - 1)) / 2
        ink: list[Ink] = []
        for part in parts:
            ink.append(Group(x, 0, part.slab.ink))
            x += part.width + between
        return Slab(max(part.slab.height for part in parts), ink, self.gap * self.style.theme.diagrams.above)

    def _calendar(self, places: Sequence[str]) -> Slab:
        theme, kind, em, step = self.style.theme, self.style.label, self.style.label.size, self.width / 7
        ink: list[Ink] = [rule(0, kind.leading, self.width, theme.rule_grey, theme.rule_weight)]
        for at, text in enumerate(places):
            x, y = (at % 7 + 0.5) * step, (1 + at // 7 * 2.6) * em
            if at < 7:
                ink.append(line_of(text, x, y, kind, "centre"))
            elif text:
                ring = Circle(x + 0.7 * em, y - 0.35 * em, 0.6 * em, theme.rule_grey, theme.rule_weight)
                ink += [line_of(text, x - 0.15 * em, y, kind, "right"), ring]
        return Slab(y + em, ink)

    def _table(self, table: kinds.Table) -> list[Slab]:
        theme, style = self.style.theme, self.style.label
        between = self.body.size * theme.prose.table_gutter
        header = tuple(tuple(span._replace(bold=True) for span in cell) for cell in table.rows[0])
        rows = (header, *table.rows[1:])
        widths = _column_widths(rows, style, self.width - between * (len(header) - 1), table.place)
        padding = style.size * theme.prose.table_padding
        slabs = []
        for index, row in enumerate(rows):
            x, cells = 0.0, []
            for cell, width, right in zip(row, widths, table.right_aligned, strict=True):
                cells.append(stacked(set_lines(cell, style, width, "right" if right else "left", x)))
                x += width + between
            height = max(cell.height for cell in cells) + 2 * padding
            if table.place and height > self.frame.height:
                hint = "shorten it, or choose a larger trim"
                raise refusal("a row of the table is taller than the page", table.place, hint)
            ink: list[Ink] = [Group(0, padding, cell.ink) for cell in cells]
            # A rule goes under the header, under the last row, and above a bold row such as a total.
            if index in (0, len(rows) - 1) or all(span.bold for cell in rows[index + 1] for span in cell if span.text):
                ink.append(rule(0, height, self.width, theme.prose.table_rule_grey, theme.rule_weight))
            slabs.append(Slab(height, ink, keep_with_next=index in (0, len(rows) - 2)))
        return self._on_one_page(slabs)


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
    return widths  # words are cut instead: the table may be one of ours, which the user cannot change


def _share_out(room: float, wanted: list[float]) -> list[float]:
    """Column widths that fill the room. When it is short, only the wide columns give way."""
    if sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths


def _unindented(block: Block) -> Block:
    """Centred lines have no edge from which to indent, so a list item's marker starts its line."""
    if not isinstance(block, kinds.Paragraph):
        return block
    return kinds.Paragraph((kinds.Span(f"{block.marker} ", bold=True), *block.spans) if block.marker else block.spans)


def _marked(slab: Slab, landmark: Landmark) -> Slab:
    return slab._replace(ink=[*slab.ink, landmark])
