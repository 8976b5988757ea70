"""The cover: back, spine and front on one page with bleed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Position
from hitoribook.layout import barcode
from hitoribook.layout.blocks import Block
from hitoribook.layout.colour import Palette
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Box, GridInk, GridLook, Group, Ink, Picture, Slab, line_of, stacked
from hitoribook.layout.ornament import legal_shading
from hitoribook.layout.pages import TitleLines, fit_display
from hitoribook.layout.prose import Column
from hitoribook.layout.style import DIGIT_SHARE, INCH, Style, Type

SMALLEST_SPINE_TYPE = 7
_BARCODE_INSET = 0.25 * INCH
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
        fold = self.bleed + self.frame.page_width
        return [
            Box(0, 0, *self.size, self.colours.ground),
            Group(self.bleed, self.bleed, self._back(matter)),
            Group(fold + self.spine, self.bleed, self._front(matter)),
            Group(fold + self.spine / 2, self.bleed, spine_text, turned=True),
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

    def _front(self, matter: CoverMatter) -> list[Ink]:
        width, height, inset, colours = self.frame.page_width, self.frame.page_height, self._inset, self.colours
        head, foot = self._front_lettering(matter)
        top, foot_top = max(self.margin + 6, height * 0.08), height - max(self.margin + 6, height * 0.06) - foot.height
        lettering: list[Ink] = [Group(inset, top, head.ink), Group(inset, foot_top, foot.ink)]
        if matter.picture:
            picture = Picture(0, -self.bleed, *self.front_size, matter.picture)
            panels = [
                Box(inset - 14, y - 12, width - 2 * inset + 28, slab.height + 24, colours.ground)
                for y, slab in ((top, head), (foot_top, foot))
            ]
            return [picture, *panels, *lettering] if matter.lettering else [picture]
        above, below = top + head.height + height * 0.035, foot_top - height * 0.035
        count = len(matter.motif.grid)
        cell = min((width - 2 * inset) * 0.9, below - above) / (count + 0.7)
        if cell * DIGIT_SHARE < SMALLEST_SPINE_TYPE:
            raise refusal("the front cover's lettering leaves no room for its grid", hint="shorten title or subtitle")
        x, y = (width - count * cell) / 2, (above + below - count * cell) / 2
        look = GridLook(self.style.heading.face, None, colours.deep, colours.deep, colours.white)
        card = Box(x - cell * 0.35, y - cell * 0.35, (count + 0.7) * cell, (count + 0.7) * cell, colours.white)
        return [*self._pattern(x, y, cell, count), card, GridInk(x, y, cell, matter.motif, look), *lettering]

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

    def _pattern(self, x: float, y: float, cell: float, count: int) -> list[Ink]:
        """Faint shading that carries the grid on to the edges of the front."""
        left, right = int(x / cell), int((self.front_size[0] - x) / cell) + 1
        return [
            Box(
                x + (c - left) * cell,
                y + r * cell,
                min(cell, max(0, self.front_size[0] - x - (c - left) * cell)),
                cell,
                self.colours.pattern,
            )
            for r, c in sorted(legal_shading(count, left + right, seed=3))
        ]

    def _back(self, matter: CoverMatter) -> list[Ink]:
        width, height, inset = self.frame.page_width, self.frame.page_height, self._inset
        # The barcode's figures are text too, so they keep the printer's margin.
        corner = max(_BARCODE_INSET, self.margin - 4) if matter.isbn else _BARCODE_INSET
        panel_top, top = height - corner - barcode.HEIGHT, max(inset, height * 0.1)
        text = self._back_text(matter.back, width - 2 * inset, panel_top - top - 18)
        ink: list[Ink] = [Group(inset, top, text.ink)]
        cell = width / 14
        rows = min(5, int((panel_top - top - text.height - 2 * cell) / cell))
        y = (top + text.height + panel_top - rows * cell) / 2
        for r, c in sorted(legal_shading(rows, 13, seed=5)) if rows > 1 else ():
            overhang = self.bleed if c == 0 else 0
            ink.append(Box(c * cell - overhang, y + r * cell, cell + overhang, cell, self.colours.pattern))
        if matter.isbn:
            panel = barcode.barcode(matter.isbn, self.style.digits, self.colours)
            ink.append(Group(width - corner - barcode.WIDTH, panel_top, panel))
        return ink

    def _back_text(self, blocks: Sequence[Block], width: float, height: float) -> Slab:
        least = max(9, self.style.smallest_type)
        size = max(least, min(18, self.frame.page_width / 33), self.style.body.size)
        while True:
            body = self.style.body.resized(size).painted(self.colours.lettering)
            heading = self.style.title.resized(size * 1.9).painted(self.colours.lettering)
            style = replace(
                self.style, heading=heading, subheading=self.style.subheading.resized(size).painted(body.paint)
            )
            text = stacked(Column(style, body, width, self.frame).set(blocks))
            if text.height <= height:
                return text
            if size <= least:
                raise refusal(f"the back-cover text does not fit even at {least:g} pt", hint="shorten cover.text")
            size = max(least, size - 0.5)
