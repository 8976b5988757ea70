"""The publisher's logo, made flat for the ground that it prints on.

numpy is slow to load, and most books have no logo, so each function imports it for itself.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import BLACK_RGB, WHITE_RGB, Inks, Rgb, contrast, contrasts, in_bytes
from hitoribook.layout.ink import Picture
from hitoribook.layout.pictures.files import LEAST_DPI, encoded, no_finer_than_needed, open_with_alpha, size_within
from hitoribook.layout.style import INCH

LEAST_PIXELS = 100  # on its longer side
_LARGEST = 3 * INCH  # no logo prints larger, so finer detail is dropped at once
_SOLID, _FAINT = 128, 24  # opacities
_LEAST_CONTRAST_ON_LIGHT, _LEAST_CONTRAST_ON_DARK = 2, 3  # dark inks run together on press
_MOST_LOST = 0.25  # the share of a logo's outline that may have less
_ONE_COLOUR = 0.15  # the spread of each channel
_PLATE_BORDER = 0.12  # of the logo's shorter side


class Logo(NamedTuple):
    image: Image.Image  # RGBA, without empty margins
    notices: Sequence[str] = ()

    def turned(self, clockwise: bool) -> "Logo":
        return Logo(self.image.transpose(Image.Transpose.ROTATE_270 if clockwise else Image.Transpose.ROTATE_90))


def open_logo(path: Path, place: str) -> Logo:
    import numpy as np

    notices: list[str] = []
    image, alpha = open_with_alpha(path, place, False, notices)
    image.putalpha(alpha or 255)
    opacity = np.asarray(image.getchannel("A"))
    if opacity.max() < _SOLID:
        raise refusal(f"{path.name} is transparent all over", place, "save the logo again, with its artwork opaque")
    image = image.crop(Image.fromarray(opacity >= _FAINT).getbbox())
    if max(image.size) < LEAST_PIXELS:
        message = (
            f"the logo in {path.name} has {image.width} x {image.height} pixels, too few to print at {LEAST_DPI} dpi"
        )
        raise refusal(message, place, f"it needs {LEAST_PIXELS} on its longer side, and 600 is better")
    return Logo(no_finer_than_needed(image, _LARGEST * image.width / max(image.size)), notices)


def grey_logo(logo: Logo, width: float, height: float) -> Picture:
    """For the interior, at (0, 0) and within those points."""
    image = _flat(_standing_out(logo.image, WHITE_RGB, BLACK_RGB), WHITE_RGB).convert("L")
    width, height = size_within(image.size, width, height)
    return Picture(0, 0, width, height, encoded(no_finer_than_needed(image, width)))


def colour_logo(logo: Logo, width: float, height: float, ground: Rgb, lettering: Rgb, inks: Inks) -> Picture:
    """For the cover. PDF/X bars transparency, so its soft edges are mixed with the ground and the rest is clipped."""
    image = _standing_out(logo.image, ground, lettering)
    width, height = size_within(image.size, width, height)
    image = no_finer_than_needed(image, width)
    clip = _inked_runs(image, width / image.width, height / image.height)
    return Picture(0, 0, width, height, encoded(inks.pixels(_flat(image, ground))), clip)


def _standing_out(image: Image.Image, ground: Rgb, lettering: Rgb) -> Image.Image:
    """A logo that would be lost takes the lettering's colour if it has just one, and else stands on white."""
    import numpy as np

    alpha = image.getchannel("A")
    colours, solid = np.asarray(image)[..., :3] / 255, np.asarray(alpha) >= _SOLID
    if solid.all() or not solid.any():  # it brings its own ground, or is all hairlines
        return image
    inner = np.asarray(ImageOps.expand(alpha, 1).filter(ImageFilter.MinFilter(3)))[1:-1, 1:-1] >= _SOLID

    def lost_on(colour: Rgb) -> float:
        is_dark = contrast(colour, WHITE_RGB) > contrast(colour, BLACK_RGB)
        least = _LEAST_CONTRAST_ON_DARK if is_dark else _LEAST_CONTRAST_ON_LIGHT
        return float((contrasts(colours[solid & ~inner], colour) < least).mean())

    if lost_on(ground) <= _MOST_LOST:
        return image
    if np.ptp(np.percentile(colours[solid], (1, 99), axis=0), axis=0).max() < _ONE_COLOUR:
        recoloured = Image.new("RGBA", image.size, in_bytes(lettering))
        recoloured.putalpha(alpha)
        return recoloured
    if lost_on(WHITE_RGB) >= lost_on(ground):
        return image
    return ImageOps.expand(_flat(image, WHITE_RGB), round(min(image.size) * _PLATE_BORDER), "white").convert("RGBA")


def _flat(image: Image.Image, ground: Rgb) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, in_bytes(ground)), image).convert("RGB")


def _inked_runs(image: Image.Image, across: float, down: float) -> list[tuple[float, float, float, float]]:
    """A rectangle for each run of inked pixels in a row, a pixel being `across` by `down` points."""
    import numpy as np

    inked = np.asarray(image.getchannel("A")) >= _FAINT
    rows, edges = np.nonzero(np.diff(inked, axis=1, prepend=False, append=False))
    runs = zip(rows[::2].tolist(), edges[::2].tolist(), edges[1::2].tolist(), strict=True)
    return [(start * across, row * down, (end - start) * across, down) for row, start, end in runs]
