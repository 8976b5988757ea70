"""The cover's colours, as RGB or as CMYK within the ink limit.

numpy is slow to load, and a cover in RGB with no picture needs none, so each function imports it for itself.
"""

import io
import math
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from PIL import Image, ImageCms

from hitoribook.generator.errors import refusal
from hitoribook.layout.style import BLACK, Paint
from hitoribook.layout.theme import CoverProportions, Shades

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Rgb = tuple[float, ...]
Floats: TypeAlias = "NDArray[np.floating]"
INK_LIMIT = 2.4  # the four inks together, where 1 is 100%
_MOST_INK = INK_LIMIT - 0.02  # kept clear of the limit, so that rounding cannot cross it
WHITE_RGB, BLACK_RGB = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
_PAPER = (0.98, 0.955, 0.895)
_STANDS_OUT, _LEGIBLE = 2, 3  # contrasts
_GAMMA, _SHARES_OF_LIGHT, _FLARE = 2.2, (0.2126, 0.7152, 0.0722), 0.05
_PALER_IN_CMYK = 0.4  # light type with much ink in it blurs too
_OTHER_HUE = 0.3  # the distance between two colours in RGB
LARGEST_PROFILE = 32 * 2**20  # bytes


class PressProfile(NamedTuple):
    name: str
    data: bytes
    from_srgb: ImageCms.ImageCmsTransform


def open_profile(path: Path, place: str, pdfx: bool) -> PressProfile:
    hint = "ask your printer for the .icc file of its press, or leave the setting out"
    try:
        if path.stat().st_size > LARGEST_PROFILE:
            raise refusal(f"{path.name} is over the limit of {LARGEST_PROFILE // 2**20} MB for a profile", place, hint)
        data = path.read_bytes()
        press = ImageCms.ImageCmsProfile(io.BytesIO(data))
        if (press.profile.xcolor_space, press.profile.device_class) != ("CMYK", "prtr"):
            raise refusal(f"{path.name} is not the profile of a CMYK press", place, hint)
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        transform = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags)
    except (OSError, ImageCms.PyCMSError) as error:
        raise refusal(f"{path.name} cannot be read as an ICC profile", place, hint) from error
    if pdfx and press.profile.version >= 4:
        message = f"{path.name} is an ICC version 4 profile, which a PDF/X-1a file may not hold"
        raise refusal(message, place, "ask your printer for version 2")
    return PressProfile(press.profile.profile_description or path.stem, data, transform)


class Inks(NamedTuple):
    """How sRGB goes into the PDF: as it is, or as CMYK, by formula or through a profile."""

    cmyk: bool = False
    profile: PressProfile | None = None

    def paint(self, colour: Rgb) -> Paint:
        if not self.cmyk:
            return BLACK if colour == BLACK_RGB else colour  # a printer would make RGB black from four inks
        if not self.profile or colour == WHITE_RGB:
            return tuple(map(float, _to_cmyk(colour, _MOST_INK)))
        pixel = self.pixels(Image.new("RGB", (1, 1), in_bytes(colour)))
        return tuple(ink / 255 for ink in pixel.tobytes())

    def pixels(self, image: Image.Image, limit: float = _MOST_INK) -> Image.Image:
        import numpy as np

        if not self.cmyk:
            return image
        if self.profile:
            return within_ink_limit(self.profile.from_srgb.apply(image), limit)
        inks = _to_cmyk(np.asarray(image, dtype=np.float32) / 255, limit)
        return Image.frombytes("CMYK", image.size, (inks * 255).round().astype(np.uint8).tobytes())


class Palette(NamedTuple):
    ground: Paint
    dark_tile: Paint
    lettering: Paint
    quiet: Paint  # for the subtitle and the author
    bright: Paint  # for the count
    accent: Paint  # for plates
    on_accent: Paint
    pattern: tuple[Paint, ...]  # the theme's colours that show on the ground
    rainbow: tuple[Paint, ...]  # the theme's colours that can be read on white
    deep: Paint  # dark enough to carry white numbers
    grid: Paint  # lines and numbers on white
    paper: Paint  # of the puzzle on the front
    tint: Paint  # the accent, pale enough for a light cell
    white: Paint
    black: Paint  # one ink, never a mixture


def rgb_of(colour: str) -> Rgb:
    """From `#rrggbb`."""
    return tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))


def in_bytes(colour: Rgb) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in colour)


def luminance(colour: Rgb) -> float:
    return sum(share * math.pow(channel, _GAMMA) for share, channel in zip(_SHARES_OF_LIGHT, colour, strict=True))


def contrast(colour: Rgb, other: Rgb) -> float:
    """From 1 for none to 21 for black on white, as WCAG measures it."""
    ratio = (luminance(colour) + _FLARE) / (luminance(other) + _FLARE)
    return max(ratio, 1 / ratio)


def luminances(pixels: Floats) -> Floats:
    """Channels from 0 to 1 on the last axis."""
    return pixels**_GAMMA @ _SHARES_OF_LIGHT


def contrasts(pixels: Floats, other: Rgb) -> Floats:
    ratios = (luminances(pixels) + _FLARE) / (luminance(other) + _FLARE)
    return ratios.clip(min=1 / ratios)


def _shades_on(ground: Rgb, design: CoverProportions) -> Shades:
    return design.on_dark if luminance(ground) < design.dark_below else design.on_light


def lettering_on(ground: Rgb, design: CoverProportions) -> Rgb:
    return shifted(ground, _shades_on(ground, design).lettering)


def palette(ground: Rgb, inks: Inks, design: CoverProportions, turn: int = 0) -> Palette:
    """Each `turn` takes the next of the theme's colours for its accent."""
    dark, shades = luminance(ground) < design.dark_below, _shades_on(ground, design)
    lettering, deep = lettering_on(ground, design), inks.paint(shifted(ground, shades.deep))
    black = (0.0, 0.0, 0.0, 1.0) if inks.cmyk else BLACK
    # Dark type in several inks blurs when the plates are out of register.
    is_black = inks.cmyk and not dark
    colours, grid = list(map(rgb_of, design.colours)), black if inks.cmyk else deep
    accents = [one for one in colours if contrast(one, ground) >= _STANDS_OUT] or [lettering]
    accent = accents[turn % len(accents)]
    is_accent_bright = dark and contrast(accent, ground) >= _LEGIBLE and luminance(accent) > luminance(ground)
    bright = accent if is_accent_bright else lettering
    other_hues = [one for one in colours if math.dist(one, ground) > _OTHER_HUE]
    return Palette(
        bright=black if is_black else inks.paint(mixed(bright, WHITE_RGB, _PALER_IN_CMYK if inks.cmyk else 0)),
        accent=inks.paint(accent),
        on_accent=inks.paint(WHITE_RGB) if contrast(accent, WHITE_RGB) >= _LEGIBLE else grid,
        pattern=tuple(map(inks.paint, other_hues or [lettering])),
        rainbow=tuple(inks.paint(one) for one in colours if contrast(one, WHITE_RGB) >= _STANDS_OUT),
        ground=inks.paint(ground),
        dark_tile=inks.paint(shifted(ground, shades.dark_tile)),
        lettering=black if is_black else inks.paint(lettering),
        quiet=black if is_black else inks.paint(mixed(lettering, ground, shades.quiet)),
        deep=deep,
        grid=grid,
        paper=inks.paint(_PAPER),
        tint=inks.paint(mixed(accent, WHITE_RGB, 0.65 if contrast(accent, WHITE_RGB) >= _STANDS_OUT else 0)),
        white=inks.paint(WHITE_RGB),
        black=black,
    )


def _to_cmyk(channels: "Rgb | Floats", limit: float) -> Floats:
    """Channels from 0 to 1 on the last axis. A plain conversion, with no press profile."""
    import numpy as np

    rgb = np.asarray(channels)
    lightest = rgb.max(axis=-1, keepdims=True)
    black = 1 - lightest
    colours = (lightest - rgb) / np.maximum(lightest, 1e-6)
    colours *= np.minimum(1, (limit - black) / np.maximum(colours.sum(axis=-1, keepdims=True), 1e-6))
    return np.concatenate([colours, black], axis=-1)


def within_ink_limit(image: Image.Image, limit: float = INK_LIMIT) -> Image.Image:
    """CMYK pixels over the limit keep their black and lose the other inks in proportion."""
    import numpy as np

    most, inks = round(limit * 255), np.array(image)
    over = inks.sum(axis=-1, dtype=np.uint16) > most
    colours, black = np.split(inks[over].astype(np.uint32), [3], axis=-1)
    inks[over, :3] = colours * (most - black) // colours.sum(axis=-1, keepdims=True)
    return Image.frombytes("CMYK", image.size, inks.tobytes())


def shifted(colour: Rgb, share: float) -> Rgb:
    return mixed(colour, WHITE_RGB if share > 0 else BLACK_RGB, abs(share))


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(a + (b - a) * share for a, b in zip(colour, other, strict=True))
