"""The cover: back, spine and front on one page with bleed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Position
from hitoribook.layout import barcode
from hitoribook.layout.blocks import Block
from hitoribook.layout.colour import Palette
from hitoribook.layout.geometry import Frame
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Group, Ink, Picture, Rect, Slab, line_of, stacked
from hitoribook.layout.lines import natural_width
from hitoribook.layout.ornament import legal_shading
from hitoribook.layout.pages import TitleLines, fit_display
from hitoribook.layout.places import text_refusal
from hitoribook.layout.prose import Column
from hitoribook.layout.style import INCH, Style, Type
from hitoribook.layout.theme import Pair

_BARCODE_INSET = 0.25 * INCH  # where printers put theirs
_BARCODE_BORDER = 4  # the white between the panel's edge and its figures
_TYPE_HEIGHT = 1.2  # from the top of an accented capital to the foot of a descender, in ems
_TYPE_MIDDLE = 0.31  # how far the middle of a line lies above its baseline, in ems
_SIZE_STEP = 0.5  # each try at fitting the back's text is this much smaller than the last


class _Motif(NamedTuple):
    """Where the front's grid lies."""

    x: float
    y: float
    cell: float
    side: int  # in cells


class CoverMatter(NamedTuple):
    lines: TitleLines
    tagline: str
    motif: Position
    back: Sequence[Block]
    back_place: str | None  # what to change if the back's text does not fit
    isbn: str | None
    picture: bytes | None
    lettering: bool = True  # False leaves the picture bare
    badge: str = ""  # such as "Large print"


@dataclass(frozen=True)
class CoverLayout:
    frame: Frame  # the interior's, for the trim
    spine: float
    bleed: float
    margin: float  # the printer's, for text
    style: Style
    colours: Palette

    @property
    def size(self) -> tuple[float, float]:
        return 2 * (self.frame.page_width + self.bleed) + self.spine, self.frame.page_height + 2 * self.bleed

    @property
    def front_size(self) -> tuple[float, float]:
        """With its bleed."""
        return self.frame.page_width + self.bleed, self.size[1]

    @property
    def _inset(self) -> float:
        return self._clear_of_margin(self.frame.page_width * self.style.theme.cover.inset)

    def _clear_of_margin(self, distance: float) -> float:
        return max(self.margin + self.style.theme.cover.past_margin, distance)

    def draw(self, matter: CoverMatter, spine_text: Sequence[Ink]) -> list[Ink]:
        width = self.frame.page_width
        back, free = self._back(matter)
        front, motif = self._front(matter)
        return [
            Rect(0, 0, *self.size, self.colours.ground),
            Group(self.bleed + width + self.spine, self.bleed, self._band(motif, free) if motif else []),
            Group(self.bleed, self.bleed, back),
            Group(self.bleed + width + self.spine, self.bleed, front),
            Group(self.bleed + width + self.spine / 2, self.bleed, spine_text, turned=True),
        ]

    def spine_text(self, lines: TitleLines, badge: str, clearance: float) -> tuple[list[Ink], list[str]]:
        """The spine's lettering, and the lines for which there is no room."""
        design, least = self.style.theme.cover.spine, self.style.theme.cover.smallest_type
        main, second = self.style.title.painted(self.colours.lettering), self.style.heading.painted(self.colours.quiet)
        for text, kind in ((lines.title, main), (lines.volume, main), (badge, main), (lines.author, second)):
            kind.face.check(text or "")
        title = " ".join(f"{lines.title} · {lines.volume}".split() if lines.volume else lines.title.split())
        author = " ".join((lines.author or "").split())
        room = self.frame.page_height - 2 * self._inset
        tallest = min(design.largest_size, (self.spine - 2 * clearance) / _TYPE_HEIGHT)
        badged = f"{title} · {badge}" if badge else title
        for name, shown in dict.fromkeys(((badged, author), (badged, ""), (title, author), (title, ""))):
            author_ems = second.face.width(shown, design.author_size) + design.before_author if shown else 0
            if (size := min(tallest, room / (main.face.width(name, 1) + author_ems))) >= least:
                ink: list[Ink] = [line_of(name, self._inset, size * _TYPE_MIDDLE, main.resized(size))]
                if shown:
                    small = max(least, size * design.author_size)
                    ink.append(line_of(shown, self._inset + room, small * _TYPE_MIDDLE, second.resized(small), "right"))
                return ink, [author] * (author != shown) + [badge] * (name != badged)
        return [], [title]

    def _front(self, matter: CoverMatter) -> tuple[list[Ink], _Motif | None]:
        width, height, inset, colours = self.frame.page_width, self.frame.page_height, self._inset, self.colours
        theme, design = self.style.theme, self.style.theme.cover.front
        head, foot = self._front_lettering(matter)
        top = self._clear_of_margin(height * design.top)
        foot_top = height - self._clear_of_margin(height * design.bottom) - foot.height
        lettering: list[Ink] = [Group(inset, top, head.ink), Group(inset, foot_top, foot.ink)]
        if matter.picture:
            picture, (across, down) = Picture(0, -self.bleed, *self.front_size, matter.picture), design.panel_padding
            panels = [
                Rect(inset - across, y - down, width - 2 * inset + 2 * across, slab.height + 2 * down, colours.ground)
                for y, slab in ((top, head), (foot_top, foot))
            ]
            return [picture, *panels, *lettering] if matter.lettering else [picture], None
        above, below = top + head.height + height * design.around_grid, foot_top - height * design.around_grid
        count = len(matter.motif.grid)
        cell = min((width - 2 * inset) * design.grid_width, below - above) / (count + 2 * design.card_edge)
        if cell * theme.grid.digit_size < theme.cover.smallest_type:
            title, message = matter.lines.title, "the front cover's lettering leaves no room for its grid"
            raise text_refusal(title, title, message, "shorten title or subtitle", self.frame.place)
        x, y = (width - count * cell) / 2, (above + below - count * cell) / 2
        look = GridLook(theme.grid, self.style.heading.face, None, colours.grid, colours.deep, colours.white)
        edge = cell * design.card_edge
        card = Rect(x - edge, y - edge, count * cell + 2 * edge, count * cell + 2 * edge, colours.white)
        return [card, draw_grid(x, y, cell, matter.motif, look), *lettering], _Motif(x, y, cell, count)

    def _front_lettering(self, matter: CoverMatter) -> tuple[Slab, Slab]:
        """What goes above the grid, and what goes below it."""
        width, height, style, lines = self.frame.page_width, self.frame.page_height, self.style, matter.lines
        design, room = style.theme.cover.front, width - 2 * self._inset

        def display(text: str | None, kind: Type, shares: Pair) -> list[Slab]:
            if not text:
                return []
            largest, tallest = kind.resized(width * shares[0]), height * shares[1]
            fitted = fit_display(text, largest, design.least_size, room, tallest, "centre", self.frame)
            return [fitted._replace(space_before=height * design.between_lines)]

        title = replace(style.title, leading=style.title.size * design.title_leading, paint=self.colours.lettering)
        strong, quiet = style.heading.painted(self.colours.lettering), style.label.painted(self.colours.quiet)
        head = display(lines.title, title, design.title) + display(lines.subtitle, quiet, design.subtitle)
        head += display(lines.volume, strong, design.volume)
        for words in display(matter.badge, strong.painted(self.colours.ground), design.badge):
            size = width * design.badge[0]
            across, down = (size * ems for ems in design.badge_padding)
            wide, tall = (
                min(room, natural_width(matter.badge, strong.resized(size))) + 2 * across,
                words.height + 2 * down,
            )
            plate = Rect((room - wide) / 2, 0, wide, tall, self.colours.lettering)
            head.append(Slab(tall, [plate, Group(0, down, words.ink)], 2 * words.space_before))
        foot = display(matter.tagline, strong, design.tagline) + display(lines.author, quiet, design.author)
        return stacked(head), stacked(foot)

    def _band(self, motif: _Motif, free: tuple[float, float]) -> list[Ink]:
        """Faint tiles that continue the grid's rows over the spine, and over the back between the `free` heights.

        The tiles run straight across the folds, so it does not show if the printer folds a little off.
        """
        design, cell = self.style.theme.cover.front, motif.cell
        gap = cell * design.tile_inset
        left, right = self.front_size[0] - self.size[0], self.front_size[0]
        first, last = math.floor((left - motif.x) / cell), math.ceil((right - motif.x) / cell)
        shaded = legal_shading(motif.side, last - first, design.tile_seed)
        ink: list[Ink] = []
        for r, c in product(range(motif.side), range(first, last)):
            x, y = motif.x + c * cell, motif.y + r * cell
            start, end = max(left, x + gap), min(right, x + cell - gap)
            under_card = 0 <= c < motif.side
            crosses_back = free[0] <= y and y + cell <= free[1]
            if start < end and not under_card and (crosses_back or x >= 0):
                paint = self.colours.dark_tile if (r, c - first) in shaded else self.colours.pale_tile
                ink.append(Rect(start, y + gap, end - start, cell - 2 * gap, paint))
        return ink

    def _back(self, matter: CoverMatter) -> tuple[list[Ink], tuple[float, float]]:
        """The back's ink, and the heights between which it is empty."""
        width, height, inset = self.frame.page_width, self.frame.page_height, self._inset
        design = self.style.theme.cover.back
        # The barcode's figures are text too, so they keep the printer's margin.
        corner = max(_BARCODE_INSET, self.margin - _BARCODE_BORDER) if matter.isbn else _BARCODE_INSET
        panel_top, top = height - corner - barcode.HEIGHT, max(inset, height * design.top)
        text = self._back_text(matter, width - 2 * inset, panel_top - top - design.above_barcode)
        ink: list[Ink] = [Group(inset, top, text.ink)]
        if matter.isbn:
            panel = barcode.barcode(matter.isbn, self.style.digits, self.colours)
            ink.append(Group(width - corner - barcode.WIDTH, panel_top, panel))
        below_text, above_panel = design.tile_clearance
        return ink, (top + text.height + below_text, panel_top - above_panel)

    def _back_text(self, matter: CoverMatter, width: float, height: float) -> Slab:
        theme, design, paint = self.style.theme, self.style.theme.cover.back, self.colours.lettering
        least = max(design.least_size, theme.smallest_type)
        size = max(least, min(design.largest_size, self.frame.page_width * design.size), self.style.body.size)
        while True:
            style = replace(
                self.style,
                break_points=None,
                theme=theme._replace(prose=theme.prose._replace(after_heading=design.after_heading)),
                heading=self.style.title.resized(size * design.heading_size).painted(paint),
                subheading=self.style.subheading.resized(size).painted(paint),
            )
            body = self.style.body.resized(size).painted(paint)
            text = stacked(Column(style, body, width, self.frame).set(matter.back))
            if text.height <= height:
                return text
            if size <= least:
                hint = "shorten cover.text, or choose a larger trim"
                raise refusal(f"the back-cover text does not fit even at {least:g} pt", matter.back_place, hint)
            size = max(least, size - _SIZE_STEP)
