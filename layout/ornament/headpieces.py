"""What goes with a title: the mark of a section or a part, and the top of an opener."""

from dataclasses import replace

from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Align, Group, Ink, Rect, Slab, line_of
from hitoribook.layout.ornament.patterns import legal_shading, tiles
from hitoribook.layout.ornament.shapes import rounded, star, wave
from hitoribook.layout.style import WHITE, Style

_MARK_CRESTS = 5
_PARADE = (0.62, 0.8, 1.45, 0.8, 0.62)  # the sizes of its tiles, against one another


def section_mark(width: float, align: Align, style: Style) -> Slab:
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


def opener_head(number: int | None, rank: int, frame: Frame, style: Style) -> Slab:
    """Nothing in it is black, which would show through to the puzzle on the back."""
    kinds = {"band": _band, "numeral": _numeral, "parade": _parade}
    return kinds[style.theme.openers.kind](number, rank, frame, style)


def _measures(frame: Frame, style: Style) -> tuple[int, float]:
    """The rows of tiles, and their pitch."""
    design = style.theme.openers
    pitch = frame.measure / design.columns
    return design.rows if frame.height > design.short_page * pitch else design.short_page_rows, pitch


def _band(number: int | None, rank: int, frame: Frame, style: Style) -> Slab:
    """The harder the chapter, the more tiles are shaded. The bottom left one holds its number."""
    design, (rows, pitch) = style.theme.openers, _measures(frame, style)
    share = design.shaded_share(rank)
    shaded = legal_shading(rows, design.columns, seed=number or 0, share=share, first=(rows - 1, 0))
    band = tiles(rows, design.columns, pitch, shaded, style.theme.tiles, design.shaded_grey)
    if not number:
        return Slab(rows * pitch, band)
    size = max(style.theme.smallest_type, min(pitch * design.number_size, design.largest_number))
    digit = replace(style.heading, size=size, paint=WHITE)
    step = pitch * (1 + style.theme.tiles.gap / design.columns)  # from one tile to the next
    y = (rows - 1 + design.number_centre) * step + size * digit.face.digit_height / 2
    return Slab(rows * pitch, [*band, line_of(str(number), pitch * design.number_centre, y, digit, "centre")])


def _numeral(number: int | None, rank: int, frame: Frame, style: Style) -> Slab:
    """The number is as tall as the tiles, which fill the rest of the line."""
    design, (rows, pitch) = style.theme.openers, _measures(frame, style)
    ink: list[Ink] = []
    taken = 0
    if number:
        face = style.title.face
        size = min(rows * pitch / face.digit_height, (frame.measure - pitch) / face.width(str(number), 1))
        ink.append(line_of(str(number), 0, rows * pitch, replace(style.title, size=size, paint=design.shaded_grey)))
        taken = int(face.width(str(number), size) / pitch + 1.2)
    if (cols := design.columns - taken) > 0:
        shaded = legal_shading(rows, cols, number or 0, design.shaded_share(rank))
        pattern = tiles(rows, cols, pitch, shaded, style.theme.tiles, design.shaded_grey, number or 0)
        ink.append(Group(taken * pitch, 0, pattern))
    return Slab(rows * pitch, ink)


def _parade(number: int | None, rank: int, frame: Frame, style: Style) -> Slab:
    """Tiles hop along on either side of a large one that holds the number. The harder, the more are shaded."""
    design, (rows, pitch) = style.theme.openers, _measures(frame, style)
    unit = min(frame.measure / sum(_PARADE), rows * pitch / max(_PARADE))
    height, x = unit * max(_PARADE), (frame.measure - unit * sum(_PARADE)) / 2
    shaded, middle = (4, 0)[: rank // 2 + 1], len(_PARADE) // 2
    ink: list[Ink] = []
    for place, share in enumerate(_PARADE):
        side = unit * share
        if place != middle:
            hop = (height - side) * (0.1 if (place + (number or 0)) % 2 else 0.9)
            dark = [(0, 0)] if place in shaded else []
            tile = tiles(1, 1, side, dark, style.theme.tiles, design.shaded_grey, place)
            ink.append(Group(x, hop, tile))
        else:
            inset = side * 0.08
            ink.append(rounded(x + inset, inset, side - 2 * inset, side - 2 * inset, side / 5, design.shaded_grey, -6))
            ink.append(_on_tile(number, x + side / 2, side, style))
        x += side
    return Slab(height, ink)


def _on_tile(number: int | None, middle: float, side: float, style: Style) -> Ink:
    if not number:
        return star(middle, side * 0.52, side * 0.3, style.theme.labels.star_waist, WHITE)
    face = style.heading.face
    size = side * min(style.theme.openers.number_size, 0.62 / face.width(str(number), 1))
    digit = replace(style.heading, size=max(style.theme.smallest_type, size), paint=WHITE)
    return line_of(str(number), middle, (side + digit.size * face.digit_height) / 2, digit, "centre")
