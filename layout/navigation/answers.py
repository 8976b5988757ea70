"""Pages of answers with a heading for each chapter. A chapter starts a new row, not a new page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hitoribook.layout.ink import Group, Ink, Rule, Slab, stacked
from hitoribook.layout.lines import set_lines
from hitoribook.layout.sheets import GridBatch, LabelledGrid, Sheet
from hitoribook.layout.style import Style

_NO_HEADING = Slab(0, [])


class _GridRow(NamedTuple):
    batch: GridBatch
    heading: Slab


def headed_pages(
    chapters: Sequence[tuple[str, Sequence[LabelledGrid]]], sheet: Sheet, style: Style
) -> list[list[Ink]] | None:
    """Each page's ink, an item for each grid. None if some grid leaves no room for its heading."""
    pages: list[list[_GridRow]] = [[]]
    for title, grids in chapters:
        for index, batch in enumerate(sheet.rows(grids)):
            row = _GridRow(batch, _NO_HEADING if index else _heading(title, sheet.frame.width, style))
            if _spare([row], sheet) < 0:
                return None
            longer = [*pages[-1], row]
            if _spare(longer, sheet) < 0 or sum(len(one.batch.grids) for one in longer) > sheet.design.most_per_page:
                pages.append([])
            pages[-1].append(row)
    return [list(_page(rows, sheet)) for rows in pages]


def _heading(title: str, width: float, style: Style) -> Slab:
    theme, kind = style.theme, style.heading
    text = stacked(set_lines(title, kind, width))
    rule = Rule(0, text.height, width, theme.rule_grey, theme.rule_weight)
    return Slab(text.height + kind.size * theme.labels.below_chapter, [*text.ink, rule])


def _spare(rows: Sequence[_GridRow], sheet: Sheet) -> float:
    """The height that is left if the cells and the gaps are at their least."""
    used = sum(row.heading.height + sheet.row_height(row.batch, sheet.design.cells.least) for row in rows)
    return sheet.frame.height - used - sheet.design.gap * (len(rows) - 1) + 1e-6


def _page(rows: Sequence[_GridRow], sheet: Sheet) -> Iterator[Ink]:
    """A heading's room comes out of the gaps, and then out of the cells."""
    design, spare, least = sheet.design, _spare(rows, sheet), sheet.design.cells.least
    wanted = sum(row.batch.shape[0] * (row.batch.way.cell - least) for row in rows)
    share = spare / wanted if wanted > spare else 1
    gap = min(design.gap * design.widest_gaps[1], design.gap + (spare - share * wanted) / max(1, len(rows) - 1))
    y = 0.0
    for batch, heading in rows:
        cell = least + share * (batch.way.cell - least)
        first, *others = sheet.draw_row(batch, cell, y + heading.height)
        yield Group(0, 0, [Group(0, y, heading.ink), first]) if heading.ink else first
        yield from others
        y += heading.height + sheet.row_height(batch, cell) + gap
