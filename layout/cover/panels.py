"""The parts of the cover's sheet. Whatever the binding, a design needs no more than these."""

from typing import NamedTuple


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
