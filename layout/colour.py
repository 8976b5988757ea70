"""The cover's colours, as RGB or, for PDF/X, as CMYK within the ink limit."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitoribook.layout.style import Paint

Rgb = tuple[float, ...]
_INK_LIMIT = 2.38  # printers allow 240%; this leaves room for rounding
_WHITE, _BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)


class Palette(NamedTuple):
    ground: Paint
    pale_tile: Paint  # a little off the ground, either way
    dark_tile: Paint
    lettering: Paint
    quiet: Paint  # lettering of second rank
    deep: Paint  # dark enough to carry white numbers
    white: Paint
    black: Paint


def palette(colour: str, cmyk: bool) -> Palette:
    """From `#rrggbb`."""
    ground = tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))
    luminance = sum(weight * channel**2.2 for weight, channel in zip((0.2126, 0.7152, 0.0722), ground, strict=True))
    dark = luminance < 0.22
    lettering = _WHITE if dark else _mixed(ground, _BLACK, 0.9)
    shades = (
        ground,
        _mixed(ground, _WHITE, 0.1 if dark else 0.25),
        _mixed(ground, _BLACK, 0.3 if dark else 0.14),
        lettering,
        _mixed(lettering, ground, 0.15),
        _mixed(ground, _BLACK, 0.35 if dark else 0.7),
        _WHITE,
        _BLACK,
    )
    return Palette(*(tuple(map(float, to_cmyk(np.array(shade)))) if cmyk else shade for shade in shades))


def to_cmyk(rgb: NDArray[np.floating], limit: float = _INK_LIMIT) -> NDArray[np.floating]:
    """Channels from 0 to 1 on the last axis. A plain conversion, with no press profile."""
    lightest = rgb.max(axis=-1, keepdims=True)
    black = 1 - lightest
    colours = (lightest - rgb) / np.maximum(lightest, 1e-6)
    colours *= np.minimum(1, (limit - black) / np.maximum(colours.sum(axis=-1, keepdims=True), 1e-6))
    return np.concatenate([colours, black], axis=-1)


def _mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(a + (b - a) * share for a, b in zip(colour, other, strict=True))
