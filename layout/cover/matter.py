"""The parts of the cover's sheet, what goes on them, and what they are drawn with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hitoribook.generator.model import Position
from hitoribook.layout.blocks import Block
from hitoribook.layout.colour import Inks, Palette, Rgb, lettering_on, palette
from hitoribook.layout.ink import Picture
from hitoribook.layout.pages.designs import TitleLines
from hitoribook.layout.pictures.files import LEAST_DPI, pixels_for
from hitoribook.layout.pictures.logo import Logo, colour_logo
from hitoribook.layout.style import INCH, MM, Frame, Style
from hitoribook.layout.theme import CoverProportions, FrontDesignName


class Area(NamedTuple):
    """In points from the sheet's top left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class CoverPanels(NamedTuple):
    sheet: Area  # with the bleed or wrap, which a background must fill
    back: Area  # what lies flat and is seen, so without a hardcover's hinge
    spine: Area  # 0 wide if there is none
    front: Area
    safe_back: Area  # the most that text may take
    safe_front: Area
    barcode: Area  # to be left clear
    margin: float  # text that is this far inside `back`, `front` or the spine's ends is safe
    spine_clearance: float  # on each side of the spine's text

    @property
    def front_with_bleed(self) -> Area:
        """From the spine to the sheet's edges."""
        return Area(self.spine.right, 0, self.sheet.width - self.spine.right, self.sheet.height)


class Tagline(NamedTuple):
    """As in "120", "puzzles" and "Easy to Hard". One of any other shape is all in `words`. Any may be empty."""

    figure: str
    words: str
    level: str


class CoverMatter(NamedTuple):
    lines: TitleLines
    name: str  # the word Hitori
    tagline: Tagline
    seed: int
    design: FrontDesignName
    shown: Position  # on the front
    back: Sequence[Block]
    back_place: str | None  # what to change if the back's text does not fit
    isbn: str | None
    publisher: str | None  # for the back, even where `lines` has it as the author
    logo: Logo | None
    spine_reads_up: bool = False
    to_try: Position | None = None
    invitation: tuple[str, str, str] = ("", "", "")  # to try it: a heading, a few words, and where its answer is
    spare_facts: int = 0  # how many of the last blocks of `back` are ours to leave out, on a back too small for them
    badge: str = ""  # such as "Large print"
    ages: str = ""


@dataclass(frozen=True)
class CoverLayout:
    panels: CoverPanels
    frame: Frame  # the interior's, for the place to blame when text does not fit
    style: Style
    ground: Rgb
    inks: Inks
    volume: int = 0  # if it has a band round its head, as one of a series

    @cached_property
    def colours(self) -> Palette:
        return palette(self.ground, self.inks, self.design, max(0, self.volume - 1))

    @property
    def design(self) -> CoverProportions:
        return self.style.theme.cover

    @property
    def size(self) -> tuple[float, float]:
        """Of the front, and of the back. Each is drawn from its own top left."""
        return self.panels.front.width, self.panels.front.height

    @property
    def inset(self) -> float:
        return self.clear_of_margin(self.panels.front.width * self.design.inset)

    @property
    def band(self) -> float:
        """How far down a volume's band reaches. It has room for one line."""
        return self.clear_of_margin(0) + 1.25 * min(self.size) * self.design.front.plate if self.volume else 0

    @property
    def front_limits(self) -> tuple[float, float]:
        """How high and how low the front's lettering may go."""
        design, height = self.design.front, self.size[1]
        top = self.band + height * design.around_grid if self.volume else self.clear_of_margin(height * design.top)
        return top, height - self.clear_of_margin(height * design.bottom)

    @property
    def front_field(self) -> Area:
        """What a picture may fill, from the front's own top left: out into the bleed, but not over the fold."""
        front, field = self.panels.front, self.panels.front_with_bleed
        return field._replace(x=field.x - front.x, y=-front.y)

    def clear_of_margin(self, distance: float) -> float:
        return max(self.panels.margin + self.design.past_margin, distance)

    def logo(self, logo: Logo, width: float, height: float) -> Picture:
        """Within those points, so as to stand out from the ground."""
        lettering = lettering_on(self.ground, self.design)
        return colour_logo(logo, width, height, self.ground, lettering, self.inks)


def fits_sheet(across: int, down: int, sheet: Area) -> bool:
    """Whether so many pixels have the sheet's proportions, to within a program's rounding.

    The resolution is taken from the height, which no page count changes. What a file says of it is often wrong.
    """
    width, height = sheet.width / INCH, sheet.height / INCH
    dpi = down / height
    slack = max(1, dpi / LEAST_DPI)
    if abs(round(dpi) * height - down) < 1:
        return abs(round(dpi) * width - across) <= slack
    return abs(dpi * width - across) <= slack + width / height / 2  # the height was rounded too


def size_in_words(area: Area) -> str:
    across, down = pixels_for(area.width, area.height)
    return (
        f"{area.width / INCH:.3f} x {area.height / INCH:.3f} in ({area.width / MM:.1f} x {area.height / MM:.1f} mm), "
        f"which is {across} x {down} pixels at {LEAST_DPI} dpi"
    )
