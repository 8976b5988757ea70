"""The designed pages: title, copyright, openers, sections of prose and notes, and the ornaments at their heads."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hitoribook.layout.blocks import Aligned, Block, Break, Heading, IfRoom, Illustration
from hitoribook.layout.ink import Align, Group, Ink, Page, Rect, Slab, hairline, line_of, spaced, stacked
from hitoribook.layout.ornament import grid_corner, legal_shading, rounded, star, tiles, wave
from hitoribook.layout.pages.pagination import fill_pages
from hitoribook.layout.pictures.logo import Logo, grey_logo
from hitoribook.layout.style import BLACK, WHITE, Frame, Style, Type
from hitoribook.layout.type.lines import fit_display, set_lines
from hitoribook.layout.type.prose import Column
from hitoribook.layout.type.text import text_refusal

_SLACK = 0.01  # keeps rounding from pushing a last line onto the next page

_MARK_CRESTS = 5
_PARADE = (0.62, 0.8, 1.45, 0.8, 0.62)  # the sizes of its tiles, against one another


class TitleLines(NamedTuple):
    title: str
    subtitle: str | None
    volume: str | None
    author: str | None
    series: str | None = None
    publisher: str | None = None


class Emblem(NamedTuple):
    """What an opener's ornament is made from."""

    number: int | None = None
    rank: int = 1  # of its hardest level
    seed: int = 0


def title_page(lines: TitleLines, frame: Frame, style: Style, logo: Logo | None) -> Page:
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


def copyright_page(blocks: Sequence[Block], frame: Frame, style: Style, logo: Logo | None) -> list[Page]:
    width = min(frame.measure, style.theme.sections.copyright_line * style.small.size)
    slabs = Column(style, style.small, width, frame).set(blocks)
    if logo and slabs:
        across, down = style.theme.title_page.copyright_logo
        mark = grey_logo(logo, frame.width * across, frame.height * down)
        slabs = [Slab(mark.height, [mark]), *spaced(slabs, style.small.leading)]
    return fill_pages(slabs, frame, "", _spare_height(slabs, frame))


def prose_pages(title: str | None, blocks: Sequence[Block], frame: Frame, style: Style) -> list[Page]:
    """A section. Without a title, a short one is set as a dedication."""
    theme, column = style.theme, Column(style, style.body, frame.measure, frame)
    slabs, align = column.set(blocks), None
    if blocks and isinstance(blocks[0], Aligned):
        blocks, align = blocks[0]
    if title is not None:
        return titled_pages(title, slabs, frame, style, align or "left")
    is_short = stacked(slabs).height < frame.height * theme.sections.tallest_dedication
    if is_short and align != "left" and not any(isinstance(block, Heading) for block in blocks):
        body = replace(style.body, face=style.body.italic or style.body.face, italic=style.body.face)
        centred = replace(column, body=body, align="centre").set([Aligned(tuple(blocks), align)] if align else blocks)
        return fill_pages(centred, frame, "", frame.height * theme.sections.dedication_top)
    # A centred page, or one of pictures alone, stands a little above the middle like the title page.
    is_display = align == "centre" or all(isinstance(block, Illustration) for block in blocks)
    return fill_pages(slabs, frame, "", _spare_height(slabs, frame) * theme.title_page.space_above if is_display else 0)


def opener_page(
    emblem: Emblem, title: str, detail: str, blocks: Sequence[Block], frame: Frame, style: Style
) -> list[Page]:
    """Its ornament has no black, which would show through to the puzzle on the back."""
    design, line = style.theme.openers, style.body.leading
    heading = _title(title, style.title.resized(style.title.size * design.title_size), design.align, frame, style)
    subheading = stacked(set_lines(detail, style.heading, frame.measure, design.align))
    slabs = [
        (_parade if design.kind == "parade" else _numeral)(emblem, frame, style),
        heading._replace(space_before=line * design.above_title),
        subheading._replace(space_before=line * design.above_detail),
    ]
    is_wide = design.align == "centre" or any(isinstance(block, IfRoom | Illustration | Aligned) for block in blocks)
    width = frame.measure if is_wide else style.body.size * design.longest_line
    column = Column(style, style.body, min(frame.measure, width), frame)
    for some in (blocks, [block for block in blocks if not isinstance(block, IfRoom)]):
        whole = [*slabs, *spaced(column.set(some), line * design.above_text)]
        if stacked(whole).height <= frame.height:
            break
    return fill_pages(whole, frame, title, min(frame.height * design.top, _spare_height(whole, frame)))


def certificate(title: str, blocks: Sequence[Block], frame: Frame, style: Style) -> list[Page]:
    """Each break in its text is a line to write on."""
    column, step = Column(style, style.body, frame.measure, frame, "centre"), frame.height / 11
    blank = Slab(0, [hairline(frame.measure / 6, 0, frame.measure * 2 / 3, style.theme)], step)
    name = _title(title, style.title.resized(style.title.size * style.theme.openers.title_size), "centre", frame, style)
    slabs = [_parade(Emblem(), frame, style), name._replace(space_before=step / 2), Slab(step / 3, [])]
    slabs += [slab for block in blocks for slab in ([blank] if isinstance(block, Break) else column.set([block]))]
    return fill_pages(slabs, frame, title, _spare_height(slabs, frame) * style.theme.title_page.space_above)


def divider_page(name: str, title: str, detail: str, frame: Frame, style: Style) -> Page:
    """The page that starts a part of the book, set like the title page."""
    design, line, align = style.theme.openers, style.body.leading, style.theme.title_page.align
    kind, least = style.title.resized(style.title.size * design.title_size), style.theme.sections.least_title_size
    height = frame.height * style.theme.sections.title_height
    slabs = [
        stacked(set_lines(name, style.heading, frame.width, align)),
        fit_display(title, kind, least, frame.width, height, align, frame),
        _section_mark(frame.width, align, style)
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
    rules = [
        hairline(0, top + line * step, frame.width, style.theme)
        for line in range(1, int((frame.height - top) / step) + 1)
    ]
    return Page([line_of(title, 0, top, style.heading), *rules], head=title)


def record_pages(title: str, headings: Sequence[str], rows: Sequence[str], frame: Frame, style: Style) -> list[Page]:
    """A row for each puzzle, with a short blank for its time and a long one for remarks."""
    theme, kind = style.theme, style.label
    gap = kind.size * theme.log.between
    time = max(kind.face.width(row, kind.size) for row in rows) + gap
    short = max(theme.log.blanks[0], style.subheading.face.width(headings[0], style.subheading.size))
    starts, widths = (time, time + short + gap), (short, frame.measure - time - short - gap)
    heads = [line_of(text, x, kind.size, style.subheading) for text, x in zip(headings, starts, strict=True)]
    step = theme.log.record_step
    y = step - kind.size * theme.log.descent
    rules = [hairline(x, y, width, theme) for x, width in zip(starts, widths, strict=True)]
    slabs = [Slab(step, [line_of(row, 0, y, kind), *rules]) for row in rows]
    return titled_pages(title, [Slab(kind.size, heads, keep_with_next=True), *slabs], frame, style)


def titled_pages(title: str, slabs: list[Slab], frame: Frame, style: Style, align: Align = "left") -> list[Page]:
    design = style.theme.sections
    mark, name = _section_mark(frame.measure, align, style), _title(title, style.title, align, frame, style)
    if design.mark_kind == "wave":
        head = stacked([name, mark._replace(space_before=mark.height / 2)])
    else:
        head = stacked([mark, name._replace(space_before=mark.height)])
    slabs = spaced(slabs, style.body.leading * design.below_title)
    return fill_pages([head._replace(keep_with_next=True), *slabs], frame, title, frame.height * design.top)


def _title(title: str, kind: Type, align: Align, frame: Frame, style: Style) -> Slab:
    design = style.theme.sections
    height = frame.height * design.title_height
    return fit_display(title, kind, design.least_title_size, frame.measure, height, align, frame)


def _spare_height(slabs: Sequence[Slab], frame: Frame) -> float:
    return max(0, frame.height - stacked(slabs).height - _SLACK)


def in_fewest_pages(
    title: str | None, blocks: Sequence[Block], frame: Frame, style: Style, may_shrink: bool
) -> list[Page]:
    """With closer lines, where that saves a page. If it `may_shrink`, the type does too."""
    body, prose = style.body, style.theme.prose
    close, least = replace(body, leading=body.size * prose.least_leading), style.theme.smallest_type
    theme = style.theme._replace(prose=prose._replace(gap=prose.least_gap))
    fewest = prose_pages(title, blocks, frame, style)
    for step in range(int(2 * (body.size - least)) + 1 if may_shrink else 1):
        if len(fewest) > 1:
            closer = replace(style, body=close.resized(body.size - step / 2), theme=theme)
            fewest = min(fewest, prose_pages(title, blocks, frame, closer), key=len)
    return fewest


def _section_mark(width: float, align: Align, style: Style) -> Slab:
    design = style.theme.sections
    pitch = style.title.size * design.mark_tile
    if design.mark_kind == "bar":
        return Slab(pitch, [Rect(0, 0, width, design.mark_weight, design.mark_grey)])
    if design.mark_kind == "wave":
        wide = min(width, 2 * _MARK_CRESTS * pitch)
        ink = [wave(wide, pitch / 2, _MARK_CRESTS, design.mark_grey, design.mark_weight)]
    else:
        wide, shaded = len(design.mark) * pitch, {(0, c) for c, is_shaded in enumerate(design.mark) if is_shaded}
        ink = tiles(1, len(design.mark), pitch, shaded, style.theme.tiles._replace(pale_grey=design.mark_grey))
    return Slab(pitch, [Group((width - wide) / 2 if align == "centre" else 0, 0, ink)])


def _rows_and_pitch(frame: Frame, style: Style) -> tuple[int, float]:
    design = style.theme.openers
    pitch = frame.measure / design.columns
    return design.rows if frame.height > design.short_page * pitch else design.short_page_rows, pitch


def _numeral(emblem: Emblem, frame: Frame, style: Style) -> Slab:
    """The number is as tall as the pattern, which fills the rest of the line. The harder, the more is shaded."""
    design, (rows, pitch), (number, rank, seed) = style.theme.openers, _rows_and_pitch(frame, style), emblem
    ink: list[Ink] = []
    taken = 0
    if number:
        face = style.title.face
        size = min(rows * pitch / face.digit_height, (frame.measure - pitch) / face.width(str(number), 1))
        ink.append(line_of(str(number), 0, rows * pitch, replace(style.title, size=size, paint=design.shaded_grey)))
        taken = int(face.width(str(number), size) / pitch + 1.2)
    if (cols := design.columns - taken) > 0:
        if design.kind == "band":
            pattern = grid_corner(cols * pitch, rows * pitch, pitch, style, seed)
        else:
            shaded = legal_shading(rows, cols, seed, design.shaded + design.shaded_per_level * rank)
            pattern = tiles(rows, cols, pitch, shaded, style.theme.tiles, design.shaded_grey, seed)
        ink.append(Group(taken * pitch, 0, pattern))
    return Slab(rows * pitch, ink)


def _parade(emblem: Emblem, frame: Frame, style: Style) -> Slab:
    """Tiles hop along on either side of a large one that holds the number. The harder, the more are shaded."""
    design, (rows, pitch) = style.theme.openers, _rows_and_pitch(frame, style)
    unit = min(frame.measure / sum(_PARADE), rows * pitch / max(_PARADE))
    height, x = unit * max(_PARADE), (frame.measure - unit * sum(_PARADE)) / 2
    middle, draw = len(_PARADE) // 2, random.Random(emblem.seed).random
    places = sorted((place for place in range(len(_PARADE)) if place != middle), key=lambda _: draw())
    shaded = places[: min(emblem.rank, 2)]
    ink: list[Ink] = []
    for place, share in enumerate(_PARADE):
        side = unit * share
        if place != middle:
            hop = (height - side) * (0.6 * ((place + emblem.seed) % 2) + 0.4 * draw())
            dark = [(0, 0)] if place in shaded else []
            tile = tiles(1, 1, side, dark, style.theme.tiles, design.shaded_grey, emblem.seed + place)
            ink.append(Group(x, hop, tile))
        else:
            inset = side * 0.08
            ink.append(rounded(x + inset, inset, side - 2 * inset, side - 2 * inset, side / 5, design.shaded_grey, -6))
            ink.append(_on_tile(emblem.number, x + side / 2, side, style))
        x += side
    return Slab(height, ink)


def _on_tile(number: int | None, middle: float, side: float, style: Style) -> Ink:
    if not number:
        return star(middle, side * 0.52, side * 0.3, style.theme.labels.star_waist, WHITE)
    face = style.heading.face
    size = side * min(style.theme.openers.number_size, 0.62 / face.width(str(number), 1))
    digit = replace(style.heading, size=max(style.theme.smallest_type, size), paint=WHITE)
    return line_of(str(number), middle, (side + digit.size * face.digit_height) / 2, digit, "centre")
