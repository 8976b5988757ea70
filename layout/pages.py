"""The designed pages: title, copyright, contents, openers, sections of prose, and notes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hitoribook.layout.blocks import Block, Diagrams, Heading, Illustrated, Together
from hitoribook.layout.fonts import UnprintableTextError
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Align, Group, Ink, Page, Rule, Slab, line_of, stacked
from hitoribook.layout.lines import natural_width, set_lines, widest_word
from hitoribook.layout.ornament import legal_shading, tiles
from hitoribook.layout.prose import Column, fill_pages
from hitoribook.layout.style import MID_GREY, MM, WHITE, CellRange, Style, Type


class TitleLines(NamedTuple):
    title: str
    subtitle: str | None
    volume: str | None
    author: str | None


class ContentsEntry(NamedTuple):
    title: str
    detail: str
    page: str
    starts_group: bool = False


def fit_display(text: str, style: Type, least: float, width: float, height: float, align: Align) -> Slab:
    """Display type at the largest size, from the style's down to `least`, that fits with no word cut."""
    size = max(style.size, least)
    while size >= least:
        if widest_word(text, style.resized(size)) <= width:
            slab = stacked(set_lines(text, style.resized(size), width, align, balanced=True))
            if slab.height <= height:
                return slab
        size = max(least, size * 0.95) if size > least else 0
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    message = f'"{shown}" does not fit its place even at {least:g} pt'
    raise UnprintableTextError(text, message, "shorten it, or choose a larger trim")


def title_page(lines: TitleLines, frame: Frame, style: Style) -> Page:
    def display(text: str, kind: Type, share: float, space: float = 0) -> Slab:
        least = max(style.smallest_type, min(kind.size, 10))
        fitted = fit_display(text, kind, least, frame.width, frame.height * share, "centre")
        return fitted._replace(space_before=frame.height * space)

    lead = style.body.resized(max(14, style.body.size * 1.15))
    parts = [display(lines.title, style.title.resized(frame.width / 8), 0.33)]
    if lines.subtitle:
        parts.append(display(lines.subtitle, replace(lead, face=lead.italic or lead.face), 0.15, 0.025))
    if lines.volume:
        parts.append(display(lines.volume, style.heading, 0.08, 0.025))
    pitch = min(frame.width / 15, frame.height / 24)
    mosaic = Group((frame.width - 5 * pitch) / 2, 0, tiles(5, 5, pitch, legal_shading(5, 5, seed=7)))
    block = stacked([*parts, Slab(5 * pitch, [mosaic], frame.height * 0.06)])
    ink: list[Ink] = [Group(0, max(0, (frame.height * 0.88 - block.height) * 0.42), block.ink)]
    if lines.author:
        author = display(lines.author, style.heading, 0.1)
        ink.append(Group(0, frame.height - author.height, author.ink))
    return Page(ink)


def copyright_page(blocks: Sequence[Block], frame: Frame, style: Style) -> list[Page]:
    slabs = Column(style, style.small, min(frame.measure, 32 * style.small.size), frame).set(blocks)
    return fill_pages(slabs, frame, "", max(0, frame.height - stacked(slabs).height - 0.01))


def prose_pages(title: str | None, blocks: Sequence[Block], frame: Frame, style: Style) -> list[Page]:
    """A section. Without a title, a short one is set as a dedication."""
    column = Column(style, style.body, frame.measure, frame)
    slabs = column.set(blocks)
    if title is not None:
        pages = _titled(title, slabs, frame, style)
        if not any(isinstance(block, Illustrated | Diagrams | Together) for block in blocks):
            return pages
        # Smaller diagrams are better than a page that is half empty.
        least = style.diagram_cells.least
        compact = replace(column, style=replace(style, diagram_cells=CellRange(least, least, least)))
        return min(pages, _titled(title, compact.set(blocks), frame, style), key=len)
    if stacked(slabs).height < frame.height / 3 and not any(isinstance(block, Heading) for block in blocks):
        body = replace(style.body, face=style.body.italic or style.body.face, italic=style.body.face)
        return fill_pages(replace(column, body=body, align="centre").set(blocks), frame, "", frame.height * 0.28)
    return fill_pages(slabs, frame, "")


def contents_pages(title: str, entries: Sequence[ContentsEntry], frame: Frame, style: Style) -> list[Page]:
    body = style.body.resized(max(style.body.size, 11.5))
    slabs: list[Slab] = []
    for entry in entries:
        room = frame.measure - natural_width(entry.page, body) - body.size
        lines = set_lines(entry.title, replace(body, face=(entry.detail and body.bold) or body.face), room)
        number = set_lines(
            entry.page, replace(style.subheading, size=body.size, leading=body.leading), frame.measure, "right"
        )
        lines[0] = lines[0]._replace(ink=[*lines[0].ink, *number[0].ink])
        whole = stacked([*lines, *set_lines(entry.detail, style.caption, room)])
        if entry.starts_group and slabs:
            slabs.append(Slab(0, [Rule(0, 0, frame.measure, 0.6)], body.leading * 0.7, keep_with_next=True))
        slabs.append(whole._replace(space_before=body.leading * (0.6 if entry.detail or entry.starts_group else 0.35)))
    return _titled(title, slabs, frame, style)


def opener_page(
    number: int | None, title: str, detail: str, blocks: Sequence[Block], rank: int, frame: Frame, style: Style
) -> list[Page]:
    """A band of tiles, darker the harder the chapter, with the chapter's number in one of them."""
    cols = 9
    pitch = frame.measure / cols
    rows = 4 if frame.height > 12 * pitch and style.smallest_type < 16 else 3
    corner = (rows - 1, 0)
    shaded = legal_shading(rows, cols, seed=number or 0, share=0.04 + 0.1 * rank, first=corner)
    band = tiles(rows, cols, pitch, shaded)
    if number:
        size = max(style.smallest_type, min(pitch * 0.55, 22))
        digit = replace(style.heading, size=size, paint=WHITE)
        y = (rows - 0.54) * pitch * 1.01 + size * digit.face.digit_height / 2
        band.append(line_of(str(number), pitch * 0.46, y, digit, "centre"))
    large = style.title.resized(style.title.size * 1.25)
    heading = fit_display(title, large, 23, frame.measure, frame.height * 0.3, "left")
    slabs = [
        Slab(rows * pitch, band),
        heading._replace(space_before=style.body.leading * 1.6),
        stacked(set_lines(detail, style.heading, frame.measure))._replace(space_before=style.body.leading * 0.5),
    ]
    if text := Column(style, style.body, min(frame.measure, style.body.size * 28), frame).set(blocks):
        slabs += [text[0]._replace(space_before=style.body.leading * 1.3), *text[1:]]
    return fill_pages(slabs, frame, title, max(0, min(frame.height * 0.1, frame.height - stacked(slabs).height - 0.01)))


def notes_page(title: str, frame: Frame, style: Style) -> Page:
    top, step = style.heading.size, max(9 * MM, style.body.leading * 1.5)
    rules = [Rule(0, top + line * step, frame.width, 0.6) for line in range(1, int((frame.height - top) / step) + 1)]
    return Page([line_of(title, 0, top, style.heading), *rules], head=title)


def _titled(title: str, slabs: list[Slab], frame: Frame, style: Style) -> list[Page]:
    pitch = style.title.size * 0.36
    mark = Slab(pitch, tiles(1, 5, pitch, {(0, 0), (0, 3)}, pale=MID_GREY + 0.35))
    heading = fit_display(title, style.title, 23, frame.measure, frame.height * 0.3, "left")
    head = stacked([mark, heading._replace(space_before=pitch)])
    if slabs:
        slabs = [slabs[0]._replace(space_before=style.body.leading * 0.9), *slabs[1:]]
    return fill_pages([head, *slabs], frame, title, frame.height * 0.02)
