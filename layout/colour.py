"""The cover's colours, as RGB or, for PDF/X, as CMYK within the ink limit."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitoribook.layout.style import BLACK, Paint
from hitoribook.layout.theme import CoverProportions

Rgb = tuple[float, ...]
INK_LIMIT = 2.4  # the four inks together, where 1 is 100%
_ROUNDING = 0.02  # kept clear of the limit, so that rounding cannot cross it
_WHITE, _BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)


class Palette(NamedTuple):
    ground: Paint
    pale_tile: Paint  # a little lighter than the ground
    dark_tile: Paint
    lettering: Paint
    quiet: Paint  # for the subtitle and the author
    deep: Paint  # dark enough to carry white numbers
    grid: Paint  # lines and numbers on white
    white: Paint
    black: Paint  # one ink, never a mixture


def palette(colour: str, cmyk: bool, design: CoverProportions) -> Palette:
    """From `#rrggbb`."""
    ground = tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))
    luminance = sum(weight * channel**2.2 for weight, channel in zip((0.2126, 0.7152, 0.0722), ground, strict=True))
    dark = luminance < design.dark_below
    shades = design.on_dark if dark else design.on_light

    def shifted(share: float) -> Rgb:
        return _mixed(ground, _WHITE if share > 0 else _BLACK, abs(share))

    lettering, deep = shifted(shades.lettering), shifted(shades.deep)
    rgb = Palette(
        ground=ground,
        pale_tile=shifted(shades.pale_tile),
        dark_tile=shifted(shades.dark_tile),
        lettering=lettering,
        quiet=_mixed(lettering, ground, shades.quiet),
        deep=deep,
        grid=deep,
        white=_WHITE,
        black=_BLACK,
    )
    if not cmyk:
        return rgb._replace(black=BLACK)  # a printer would make RGB black from four inks
    inks = Palette(*(tuple(map(float, to_cmyk(np.array(shade)))) for shade in rgb))
    # Dark type in several inks blurs when the plates are out of register.
    inks = inks._replace(grid=inks.black)
    return inks if dark else inks._replace(lettering=inks.black, quiet=inks.black)


def to_cmyk(rgb: NDArray[np.floating], limit: float = INK_LIMIT - _ROUNDING) -> NDArray[np.floating]:
    """Channels from 0 to 1 on the last axis. A plain conversion, with no press profile."""
    lightest = rgb.max(axis=-1, keepdims=True)
    black = 1 - lightest
    colours = (lightest - rgb) / np.maximum(lightest, 1e-6)
    colours *= np.minimum(1, (limit - black) / np.maximum(colours.sum(axis=-1, keepdims=True), 1e-6))
    return np.concatenate([colours, black], axis=-1)


def within_ink_limit(inks: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """CMYK pixels. Those over the limit keep their black and lose the other inks in proportion."""
    most, held = round(INK_LIMIT * 255), inks.copy()
    over = inks.sum(axis=-1, dtype=np.uint16) > most
    colours, black = np.split(inks[over].astype(np.uint32), [3], axis=-1)
    held[over, :3] = colours * (most - black) // colours.sum(axis=-1, keepdims=True)
    return held


def _mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(a + (b - a) * share for a, b in zip(colour, other, strict=True))
