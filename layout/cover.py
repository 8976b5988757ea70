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
from hitoribook.layout.ink import GridInk, GridLook, Group, Ink, Picture, Rect, Slab, line_of, stacked
from hitoribook.layout.ornament import legal_shading
from hitoribook.layout.pages import TitleLines, fit_display
from hitoribook.layout.prose import Column
from hitoribook.layout.style import DIGIT_SHARE, INCH, Style, Type

SMALLEST_SPINE_TYPE = 7
_BARCODE_INSET = 0.25 * INCH
_CARD_EDGE = 0.22  # the white around the motif, in cells
_TYPE_HEIGHT = 1.2  # from the top of an accented capital to the foot of a descender, in ems


class CoverMatter(NamedTuple):
    lines: TitleLines
    tagline: str
    motif: Position
    back: Sequence[Block]
    isbn: str | None
    picture: bytes | None
    lettering: bool = True  # False leaves the picture bare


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
        return max(self.margin + 6, self.frame.page_width * 0.1)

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

    def spine_text(self, lines: TitleLines, clearance: float) -> tuple[list[Ink], list[str]]:
        """The spine's lettering, and the lines for which there is no room."""
        title = " ".join(f"{lines.title} · {lines.volume}".split() if lines.volume else lines.title.split())
        author = " ".join((lines.author or "").split())
        room, tallest = self.frame.page_height - 2 * self._inset, min(20, (self.spine - 2 * clearance) / _TYPE_HEIGHT)
        main, second = self.style.title.painted(self.colours.lettering), self.style.heading.painted(self.colours.quiet)
        for shown in dict.fromkeys((author, "")):
            length = main.face.width(title, 1) + (second.face.width(shown, 0.75) + 2 if shown else 0)
            if (size := min(tallest, room / length)) >= SMALLEST_SPINE_TYPE:
                small = max(SMALLEST_SPINE_TYPE, size * 0.75)
                ink: list[Ink] = [line_of(title, self._inset, size * 0.31, main.resized(size))]
                if shown:
                    ink.append(line_of(shown, self._inset + room, small * 0.31, second.resized(small), "right"))
                return ink, [author] if author != shown else []
        return [], [title]

    def _front(self, matter: CoverMatter) -> tuple[list[Ink], GridInk | None]:
        width, height, inset, colours = self.frame.page_width, self.frame.page_height, self._inset, self.colours
        head, foot = self._front_lettering(matter)
        top, foot_top = max(self.margin + 6, height * 0.08), height - max(self.margin + 6, height * 0.06) - foot.height
        lettering: list[Ink] = [Group(inset, top, head.ink), Group(inset, foot_top, foot.ink)]
        if matter.picture:
            picture = Picture(0, -self.bleed, *self.front_size, matter.picture)
            panels = [
                Rect(inset - 14, y - 12, width - 2 * inset + 28, slab.height + 24, colours.ground)
                for y, slab in ((top, head), (foot_top, foot))
            ]
            return [picture, *panels, *lettering] if matter.lettering else [picture], None
        above, below = top + head.height + height * 0.035, foot_top - height * 0.035
        count = len(matter.motif.grid)
        cell = min((width - 2 * inset) * 0.9, below - above) / (count + 2 * _CARD_EDGE)
        if cell * DIGIT_SHARE < SMALLEST_SPINE_TYPE:
            raise refusal("the front cover's lettering leaves no room for its grid", hint="shorten title or subtitle")
        x, y = (width - count * cell) / 2, (above + below - count * cell) / 2
        look = GridLook(self.style.heading.face, None, colours.grid, colours.deep, colours.white)
        edge = cell * _CARD_EDGE
        card = Rect(x - edge, y - edge, count * cell + 2 * edge, count * cell + 2 * edge, colours.white)
        motif = GridInk(x, y, cell, matter.motif, look)
        return [card, motif, *lettering], motif

    def _front_lettering(self, matter: CoverMatter) -> tuple[Slab, Slab]:
        width, height, style, lines = self.frame.page_width, self.frame.page_height, self.style, matter.lines

        def display(text: str | None, kind: Type, size: float, share: float) -> list[Slab]:
            if not text:
                return []
            fitted = fit_display(text, kind.resized(size), 9, width - 2 * self._inset, height * share, "centre")
            return [fitted._replace(space_before=height * 0.012)]

        title = replace(style.title, leading=style.title.size * 1.04, paint=self.colours.lettering)
        strong, quiet = style.heading.painted(self.colours.lettering), style.label.painted(self.colours.quiet)
        head = display(lines.title, title, width / 7.4, 0.21) + display(lines.subtitle, quiet, width / 24, 0.09)
        head += display(lines.volume, strong, width / 24, 0.05)
        return stacked(head), stacked(
            display(matter.tagline, strong, width / 24, 0.06) + display(lines.author, quiet, width / 28, 0.06)
        )

    def _band(self, motif: GridInk, free: tuple[float, float]) -> list[Ink]:
        """Faint tiles that carry the motif's rows round the spine, and across the back between the `free` heights.

        Nothing changes at the folds, which a printer may shift.
        """
        cell, rows, gap = motif.cell, len(motif.position.grid), motif.cell * 0.045
        left, right = self.front_size[0] - self.size[0], self.front_size[0]
        first, last = math.floor((left - motif.x) / cell), math.ceil((right - motif.x) / cell)
        shaded = legal_shading(rows, last - first, seed=3)
        ink: list[Ink] = []
        for r, c in product(range(rows), range(first, last)):
            x, y = motif.x + c * cell, motif.y + r * cell
            start, end = max(left, x + gap), min(right, x + cell - gap)
            under_card = 0 <= c < len(motif.position.grid[0])
            crosses_back = free[0] <= y and y + cell <= free[1]
            if start < end and not under_card and (crosses_back or x >= 0):
                paint = self.colours.dark_tile if (r, c - first) in shaded else self.colours.pale_tile
                ink.append(Rect(start, y + gap, end - start, cell - 2 * gap, paint))
        return ink

    def _back(self, matter: CoverMatter) -> tuple[list[Ink], tuple[float, float]]:
        """With the heights between which it is empty."""
        width, height, inset = self.frame.page_width, self.frame.page_height, self._inset
        # The barcode's figures are text too, so they keep the printer's margin.
        corner = max(_BARCODE_INSET, self.margin - 4) if matter.isbn else _BARCODE_INSET
        panel_top, top = height - corner - barcode.HEIGHT, max(inset, height * 0.09)
        text = self._back_text(matter.back, width - 2 * inset, panel_top - top - 18)
        ink: list[Ink] = [Group(inset, top, text.ink)]
        if matter.isbn:
            panel = barcode.barcode(matter.isbn, self.style.digits, self.colours)
            ink.append(Group(width - corner - barcode.WIDTH, panel_top, panel))
        return ink, (top + text.height + 14, panel_top - 2)

    def _back_text(self, blocks: Sequence[Block], width: float, height: float) -> Slab:
        least = max(9, self.style.smallest_type)
        size = max(least, min(18, self.frame.page_width / 33), self.style.body.size)
        while True:
            body = self.style.body.resized(size).painted(self.colours.lettering)
            heading = self.style.title.resized(size * 1.9).painted(self.colours.lettering)
            style = replace(
                self.style, heading=heading, subheading=self.style.subheading.resized(size).painted(body.paint)
            )
            text = stacked(Column(style, body, width, self.frame, after_heading=1.3).set(blocks))
            if text.height <= height:
                return text
            if size <= least:
                hint = "shorten cover.text, or choose a larger trim"
                raise refusal(f"the back-cover text does not fit even at {least:g} pt", hint=hint)
            size = max(least, size - 0.5)
