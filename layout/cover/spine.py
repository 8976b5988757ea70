"""The spine, drawn lying down: x runs the way that it reads, and y is 0 along its middle."""

from dataclasses import replace
from itertools import product

from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.ink import Group, Ink, Picture, line_of
from hitoribook.layout.pictures.logo import Logo

_TYPE_HEIGHT = 1.2  # from the top of an accented capital to the foot of a descender, in ems
_TYPE_MIDDLE = 0.31  # how far the middle of a line lies above its baseline, in ems


def draw_spine(layout: CoverLayout, matter: CoverMatter) -> tuple[list[Ink], list[str]]:
    """With the lines for which there is no room."""
    spine, design = layout.panels.spine, layout.design.spine
    across, end = spine.width - 2 * layout.panels.spine_clearance, spine.height - _start(layout)
    if matter.logo and (mark := _logo(layout, matter.logo, across, matter.spine_reads_up)):
        room = mark.width + design.before_logo
        ink, left_off = _lettering(layout, matter, across, end - room)
        indent, foot = (room, _start(layout)) if matter.spine_reads_up else (0, end - mark.width)
        if ink:
            return [Group(indent, 0, ink), mark._replace(x=foot, y=-mark.height / 2)], left_off
    return _lettering(layout, matter, across, end)


def numeral(layout: CoverLayout) -> list[Ink]:
    """The volume's number, upright in its band. It is placed on the sheet."""
    spine, text, top = layout.panels.spine, str(layout.volume), layout.clear_of_margin(0)
    kind = layout.style.subheading.painted(layout.colours.on_accent)
    size = min(layout.band - top, (spine.width - 2 * layout.panels.spine_clearance) / kind.face.width(text, 1))
    y = spine.y + top + (layout.band - top + size) * kind.face.digit_height / 2 - size / 8
    fits = size >= layout.design.smallest_type
    return [line_of(text, spine.x + spine.width / 2, y, kind.resized(size), "centre")] if fits else []


def _start(layout: CoverLayout) -> float:
    """The same at both ends, whichever way the spine is read."""
    return max(layout.inset, layout.band + layout.design.spine.before_logo)


def _logo(layout: CoverLayout, logo: Logo, across: float, reads_up: bool) -> Picture | None:
    """The logo stands upright on the shelf, unless it is so long that it is better turned like the text."""
    least, most = layout.design.spine.logo
    if across < least:
        return None
    is_long = logo.image.width > 1.5 * logo.image.height
    mark = layout.logo(logo if is_long else logo.turned(clockwise=reads_up), most, min(across, most / 2))
    return mark if max(mark.width, mark.height) >= least else None


def _lettering(layout: CoverLayout, matter: CoverMatter, across: float, end: float) -> tuple[list[Ink], list[str]]:
    """A short spine drops the series first, and then the publisher, the author and the badge."""
    style, colours, start, lines = layout.style, layout.colours, _start(layout), matter.lines
    design, least = style.theme.cover.spine, style.theme.cover.smallest_type
    main, second = (
        replace(style.title, face=style.display, paint=colours.lettering),
        style.heading.painted(colours.quiet),
    )
    for text in filter(None, (lines.title, lines.volume, matter.badge)):
        main.face.check(text)
    for text in filter(None, (lines.author, lines.series, lines.publisher)):
        second.face.check(text)
    title, tallest = _joined(lines.title, lines.volume), min(design.largest_size, across / _TYPE_HEIGHT)
    wanted = [lines.series, lines.publisher, lines.author, matter.badge]
    with_imprint = [wanted, [None, *wanted[1:]]]
    without = ([None, None, author, badge] for badge, author in product((matter.badge, None), (lines.author, None)))
    for kept in (*with_imprint, *without):
        series, publisher, author, badge = kept
        before, name, after = _joined(series), _joined(title, badge), _joined(author, publisher)
        before_ems, after_ems = (
            second.face.width(text, design.author_size) + design.before_author if text else 0
            for text in (before, after)
        )
        size = min(tallest, (end - start) / (before_ems + main.face.width(name, 1) + after_ems))
        if size < (max(least, min(tallest, design.least_size_with_imprint)) if series or publisher else least):
            continue
        small = second.resized(max(least, size * design.author_size))
        indent = small.face.width(before, small.size) + size * design.before_author / 2 if before else 0
        overruns = start + indent + main.face.width(name, size) + small.face.width(after, small.size) + size / 2 > end
        if after and overruns:  # the lesser lines could not shrink with the title
            continue
        ink: list[Ink] = [line_of(before, start, small.size * _TYPE_MIDDLE, small)] if before else []
        ink.append(line_of(name, start + indent, size * _TYPE_MIDDLE, main.resized(size)))
        if after:
            ink.append(line_of(after, end, small.size * _TYPE_MIDDLE, small, "right"))
        return ink, [_joined(line) for line, shown in zip(wanted, kept, strict=True) if line and not shown]
    return [], [title]


def _joined(*texts: str | None) -> str:
    return " ".join(" · ".join(filter(None, texts)).split())
