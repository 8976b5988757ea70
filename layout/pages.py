"""The designed pages: title, copyright, openers, sections of prose, and notes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hitoribook.layout.blocks import Aligned, Block, Diagrams, Heading, IfRoom, Illustrated, Illustration, Together
from hitoribook.layout.flow import fill_pages
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Align, Group, Page, Rule, Slab, line_of, stacked
from hitoribook.layout.lines import set_lines, widest_word
from hitoribook.layout.logo import Logo, grey_logo
from hitoribook.layout.ornament.headpieces import opener_head, section_mark
from hitoribook.layout.ornament.patterns import legal_shading, tiles
from hitoribook.layout.places import text_refusal
from hitoribook.layout.prose import Column
from hitoribook.layout.style import BLACK, Style, Type
from hitoribook.layout.theme import CellRange

_SHRINK = 0.95  # each try at fitting display type is this much smaller than the last
_SLACK = 0.01  # keeps rounding from pushing a last line onto the next page


class TitleLines(NamedTuple):
    title: str
    subtitle: str | None
    volume: str | None
    author: str | None
    series: str | None = None
    publisher: str | None = None


def fit_display(text: str, style: Type, least: float, width: float, height: float, align: Align, frame: Frame) -> Slab:
    """Display type at the largest size, from the style's down to `least`, that fits with no word cut."""
    size = max(style.size, least)
    while size >= least:
        if widest_word(text, style.resized(size)) <= width:
            slab = stacked(set_lines(text, style.resized(size), width, align, balanced=True))
            if slab.height <= height:
                return slab
        size = max(least, size * _SHRINK) if size > least else 0
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    message = f'"{shown}" does not fit its place even at {least:g} pt'
    raise text_refusal(text, text, message, "shorten it, or choose a larger trim", frame.place)


def title_page(lines: TitleLines, frame: Frame, style: Style, logo: Logo | None = None) -> Page:
    design = style.theme.title_page

    def display(text: str, kind: Type, share: float) -> Slab:
        least = max(style.theme.smallest_type, min(kind.size, design.least_size))
        fitted = fit_display(text, kind, least, frame.width, frame.height * share, design.align, frame)
        return fitted._replace(space_before=frame.height * design.above_line)

    lead = style.body.resized(max(design.least_subtitle_size, style.body.size * design.subtitle_size))
    parts = [display(lines.title, style.title.resized(frame.width * design.title_size), design.title_height)]
    if lines.series:
        parts.insert(0, display(lines.series, style.label.resized(style.heading.size), design.series_height))
    if lines.subtitle:
        parts.append(display(lines.subtitle, replace(lead, face=lead.italic or lead.face), design.subtitle_height))
    if lines.volume:
        parts.append(display(lines.volume, style.heading, design.volume_height))
    author = [display(lines.author, style.heading, design.author_height)] if lines.author else []
    imprint = [display(lines.publisher, style.label, design.publisher_height)] if lines.publisher else []
    if logo:
        mark = grey_logo(logo, frame.width * design.logo[0], frame.height * design.logo[1])
        name = [slab._replace(space_before=style.label.size / 2) for slab in imprint]
        imprint = [Slab(mark.height, [mark._replace(x=_indent(mark.width, frame, style))]), *name]
    below_author = [stacked(imprint)._replace(space_before=frame.height * design.above_imprint)] if imprint else []
    foot = stacked([*author, *below_author])
    room = min(frame.height * design.upper_height, frame.height * (1 - design.above_line) - foot.height)
    blocks = [stacked([*parts, _mosaic(frame, style, rows)]) for rows in range(design.mosaic_tiles[1], 0, -1)]
    block = next((one for one in blocks if one.height <= room), stacked(parts))  # the ornament gives way
    if imprint and block.height > room:
        message, hint = "the title page has no room for all its lines", "shorten them, or choose a larger trim"
        raise text_refusal(lines.title, lines.title, message, hint, frame.place)
    top = max(0, room - block.height) * design.space_above
    return Page([Group(0, top, block.ink), Group(0, frame.height - foot.height, foot.ink)])


def copyright_page(blocks: Sequence[Block], frame: Frame, style: Style, logo: Logo | None = None) -> list[Page]:
    width = min(frame.measure, style.theme.sections.copyright_line * style.small.size)
    slabs = Column(style, style.small, width, frame).set(blocks)
    if logo and slabs:
        across, down = style.theme.title_page.copyright_logo
        mark = grey_logo(logo, frame.width * across, frame.height * down)
        slabs = [Slab(mark.height, [mark]), slabs[0]._replace(space_before=style.small.leading), *slabs[1:]]
    return fill_pages(slabs, frame, "", _spare_height(slabs, frame))


def prose_pages(title: str | None, blocks: Sequence[Block], frame: Frame, style: Style) -> list[Page]:
    """A section. Without a title, a short one is set as a dedication."""
    theme, column = style.theme, Column(style, style.body, frame.measure, frame)
    slabs, align = column.set(blocks), None
    if blocks and isinstance(blocks[0], Aligned):
        blocks, align = blocks[0]
    if title is not None:
        pages = titled_pages(title, slabs, frame, style, align or "left")
        if not any(isinstance(block, Illustrated | Diagrams | Together) for block in blocks):
            return pages
        # The smallest diagrams are used instead if that saves a page.
        least = theme.diagrams.cells.least
        smaller = theme._replace(diagrams=theme.diagrams._replace(cells=CellRange(least, least, least)))
        compact = replace(column, style=replace(style, theme=smaller))
        return min(pages, titled_pages(title, compact.set(blocks), frame, style), key=len)
    is_short = stacked(slabs).height < frame.height * theme.sections.tallest_dedication
    if is_short and align != "left" and not any(isinstance(block, Heading) for block in blocks):
        body = replace(style.body, face=style.body.italic or style.body.face, italic=style.body.face)
        centred = replace(column, body=body, align="centre").set([Aligned(tuple(blocks), align)] if align else blocks)
        return fill_pages(centred, frame, "", frame.height * theme.sections.dedication_top)
    # A centred page, or one of pictures alone, stands a little above the middle like the title page.
    is_display = align == "centre" or all(isinstance(block, Illustration) for block in blocks)
    return fill_pages(slabs, frame, "", _spare_height(slabs, frame) * theme.title_page.space_above if is_display else 0)


def opener_page(
    number: int | None, title: str, detail: str, blocks: Sequence[Block], rank: int, frame: Frame, style: Style
) -> list[Page]:
    design, line = style.theme.openers, style.body.leading
    heading = _title(title, style.title.resized(style.title.size * design.title_size), design.align, frame, style)
    slabs = [
        opener_head(number, rank, frame, style),
        heading._replace(space_before=line * design.above_title),
        stacked(set_lines(detail, style.heading, frame.measure, design.align))._replace(
            space_before=line * design.above_detail
        ),
    ]
    is_wide = design.align == "centre" or any(isinstance(block, IfRoom | Illustration | Aligned) for block in blocks)
    width = frame.measure if is_wide else style.body.size * design.longest_line
    column = Column(style, style.body, min(frame.measure, width), frame)
    for some in (blocks, [block for block in blocks if not isinstance(block, IfRoom)]):
        text = column.set(some)
        whole = [*slabs, *(first._replace(space_before=line * design.above_text) for first in text[:1]), *text[1:]]
        if stacked(whole).height <= frame.height:
            break
    return fill_pages(whole, frame, title, min(frame.height * design.top, _spare_height(whole, frame)))


def divider_page(name: str, title: str, detail: str, frame: Frame, style: Style) -> Page:
    """The page that starts a part of the book, set like the title page."""
    design, line, align = style.theme.openers, style.body.leading, style.theme.title_page.align
    kind, least = style.title.resized(style.title.size * design.title_size), style.theme.sections.least_title_size
    height = frame.height * style.theme.sections.title_height
    slabs = [
        stacked(set_lines(name, style.heading, frame.width, align)),
        fit_display(title, kind, least, frame.width, height, align, frame),
        section_mark(frame.width, align, style)
        if style.theme.sections.mark_kind == "tiles"
        else _mosaic(frame, style, 1, design.shaded_grey),
        stacked(set_lines(detail, style.label, frame.width, align)),
    ]
    block = stacked([slab._replace(space_before=line * design.above_text) for slab in slabs])
    return Page([Group(0, max(0, frame.height - block.height) * style.theme.title_page.space_above, block.ink)])


def _mosaic(frame: Frame, style: Style, rows: int, dark: float = BLACK) -> Slab:
    design = style.theme.title_page
    cols, (of_width, of_height) = design.mosaic_tiles[0], design.largest_tile
    pitch = min(frame.width * min(of_width, 1 / cols), frame.height * of_height)
    shaded = legal_shading(rows, cols, design.mosaic_seed)
    ink = tiles(rows, cols, pitch, shaded, style.theme.tiles, dark, design.mosaic_seed)
    return Slab(rows * pitch, [Group(_indent(cols * pitch, frame, style), 0, ink)], frame.height * design.above_mosaic)


def _indent(width: float, frame: Frame, style: Style) -> float:
    return (frame.width - width) / 2 if style.theme.title_page.align == "centre" else 0


def notes_page(title: str, frame: Frame, style: Style) -> Page:
    design = style.theme.sections
    top, step = style.heading.size, max(design.least_notes_step, style.body.leading * design.notes_step)
    rules = [_rule(top + line * step, frame.width, style) for line in range(1, int((frame.height - top) / step) + 1)]
    return Page([line_of(title, 0, top, style.heading), *rules], head=title)


def titled_pages(title: str, slabs: list[Slab], frame: Frame, style: Style, align: Align = "left") -> list[Page]:
    design = style.theme.sections
    mark, name = section_mark(frame.measure, align, style), _title(title, style.title, align, frame, style)
    if design.mark_kind == "wave":
        head = stacked([name, mark._replace(space_before=mark.height / 2)])
    else:
        head = stacked([mark, name._replace(space_before=mark.height)])
    if slabs:
        slabs = [slabs[0]._replace(space_before=style.body.leading * design.below_title), *slabs[1:]]
    return fill_pages([head._replace(keep_with_next=True), *slabs], frame, title, frame.height * design.top)


def _title(title: str, kind: Type, align: Align, frame: Frame, style: Style) -> Slab:
    design = style.theme.sections
    height = frame.height * design.title_height
    return fit_display(title, kind, design.least_title_size, frame.measure, height, align, frame)


def _rule(y: float, width: float, style: Style) -> Rule:
    return Rule(0, y, width, style.theme.rule_grey, style.theme.rule_weight)


def _spare_height(slabs: Sequence[Slab], frame: Frame) -> float:
    return max(0, frame.height - stacked(slabs).height - _SLACK)
