"""The size that a designer's picture of the whole cover must have."""

from hitoribook.layout.cover.panels import Area
from hitoribook.layout.picture import LEAST_DPI, pixels_for
from hitoribook.layout.style import INCH, MM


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
