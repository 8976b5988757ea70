"""What goes on a cover, and what its three parts are drawn with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.blocks import Block
from hitoribook.layout.colour import Inks, Palette, Rgb, is_dark, lettering_on, palette, shades_on
from hitoribook.layout.cover.panels import Area, CoverPanels
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Picture
from hitoribook.layout.logo import Logo, colour_logo
from hitoribook.layout.pages import TitleLines
from hitoribook.layout.style import Style
from hitoribook.layout.theme import Shades


class Tagline(NamedTuple):
    """As in "120", "puzzles" and "Easy to Hard". One of any other shape is all in `words`."""

    figure: str
    words: str
    level: str


class CoverMatter(NamedTuple):
    lines: TitleLines
    name: str  # the word Hitori
    tagline: Tagline
    seed: int
    rank: int  # of the hardest level
    motif: Position
    to_try: Position
    back: Sequence[Block]
    back_place: str | None  # what to change if the back's text does not fit
    isbn: str | None
    publisher: str | None  # for the back, even where `lines` has it as the author
    logo: Logo | None
    invitation: tuple[str, str] = ("", "")  # to try the puzzle: a heading, and a few words
    spare_facts: int = 0  # how many of the last blocks of `back` are ours to leave out, on a back too small for them
    badge: str = ""  # such as "Large print"


@dataclass(frozen=True)
class CoverLayout:
    panels: CoverPanels
    frame: Frame  # the interior's, for the place to blame when text does not fit
    style: Style
    ground: Rgb
    inks: Inks

    @cached_property
    def colours(self) -> Palette:
        return palette(self.ground, self.inks, self.style.theme.cover)

    @property
    def size(self) -> tuple[float, float]:
        """Of the front, and of the back. Each is drawn from its own top left."""
        return self.panels.front.width, self.panels.front.height

    @property
    def inset(self) -> float:
        return self.clear_of_margin(self.panels.front.width * self.style.theme.cover.inset)

    @property
    def is_dark(self) -> bool:
        return is_dark(self.ground, self.style.theme.cover)

    @property
    def shades(self) -> Shades:
        return shades_on(self.ground, self.style.theme.cover)

    @property
    def front_limits(self) -> tuple[float, float]:
        """How high and how low the front's lettering may go."""
        design, height = self.style.theme.cover.front, self.size[1]
        return self.clear_of_margin(height * design.top), height - self.clear_of_margin(height * design.bottom)

    @property
    def front_field(self) -> Area:
        """What a pattern may fill, from the front's own top left: out into the bleed, but not over the fold."""
        front, sheet = self.panels.front, self.panels.sheet
        return Area(0, -front.y, sheet.right - front.x, sheet.height)

    def clear_of_margin(self, distance: float) -> float:
        return max(self.panels.margin + self.style.theme.cover.past_margin, distance)

    def logo(self, logo: Logo, width: float, height: float) -> Picture:
        """Within those points, so as to stand out from the ground."""
        lettering = lettering_on(self.ground, self.style.theme.cover)
        return colour_logo(logo, width, height, self.ground, lettering, self.inks)
