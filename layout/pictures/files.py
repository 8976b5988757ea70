"""Reading the user's own pictures, and making them ready for a cover or for a grey page.

numpy is slow to load, and most books have no picture, so each function imports it for itself.
"""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageOps
from PIL.TiffImagePlugin import BITSPERSAMPLE, PHOTOMETRIC_INTERPRETATION, SAMPLEFORMAT

from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import Inks, within_ink_limit
from hitoribook.layout.style import INCH

MOST_PIXELS = 178_956_970  # Pillow opens no more
LEAST_DPI, FINEST_DPI = 300, 600
_BRIGHTEST_HIGHLIGHT = 16  # floating-point pictures have 1 for white, but may go beyond it
_SIGNED, _WHITE_IS_ZERO = 2, 0  # values of TIFF tags


def open_picture(path: Path, place: str, cmyk: bool, notices: list[str]) -> Image.Image:
    """Upright, opaque and in sRGB. For a `cmyk` cover, CMYK art keeps its own inks."""
    colours, alpha = open_with_alpha(path, place, cmyk, notices)
    return Image.composite(colours, Image.new("RGB", colours.size, "white"), alpha) if alpha else colours


def open_with_alpha(path: Path, place: str, cmyk: bool, notices: list[str]) -> tuple[Image.Image, Image.Image | None]:
    """The picture before it is made opaque, with its opacity if it has transparent parts."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["JPEG", "PNG", "TIFF", "WEBP"]) as file,
        ):
            tags = dict(getattr(file, "tag_v2", {}))
            image = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError as error:
        hint = f"scale it down: no more than {FINEST_DPI} dpi is used"
        raise refusal(f"{path.name} is over the limit of {MOST_PIXELS:,} pixels", place, hint) from error
    except (OSError, ValueError, SyntaxError) as error:
        hint = "use a JPEG, PNG, TIFF or WebP with 8 or 16 bits a channel"
        raise refusal(f"{path.name} cannot be read as a picture: {error}", place, hint) from error
    if cmyk and image.mode == "CMYK":
        return image, None
    colours, alpha = _colours_and_alpha(image, tags)
    if profile := image.info.get("icc_profile"):
        try:
            colours = _in_srgb(colours, profile)
        except (ImageCms.PyCMSError, OSError):
            notices.append(f"{place}: the colour profile of {path.name} is damaged or does not fit it, and is ignored.")
    return colours.convert("RGB"), alpha


def _colours_and_alpha(image: Image.Image, tags: Mapping[int, Any]) -> tuple[Image.Image, Image.Image | None]:
    """The colours have 8 bits a channel and stay in their own space, where their profile applies."""
    if image.mode.startswith(("I", "F")):
        return _deep_greys_and_alpha(image, tags)
    if image.mode in ("CMYK", "LAB"):
        return image, None
    plain = "L" if image.mode in ("1", "L", "LA", "La") else "RGB"
    if not image.has_transparency_data:
        return image.convert(plain), None
    image = image.convert(f"{plain}A")
    return image.convert(plain), image.getchannel("A")


def _deep_greys_and_alpha(image: Image.Image, tags: Mapping[int, Any]) -> tuple[Image.Image, Image.Image | None]:
    """Pillow would clip greys of more than 8 bits."""
    import numpy as np

    bits, signed = tags.get(BITSPERSAMPLE, (16,))[0], _SIGNED in tags.get(SAMPLEFORMAT, ())
    samples, clear = np.asarray(image), image.info.get("transparency")
    alpha = None if clear is None else Image.fromarray(samples != clear)
    if image.mode == "I" and not signed:
        samples = samples.view(np.uint32)
    greys = np.nan_to_num(samples.astype(np.float32), copy=False, posinf=0, neginf=0)
    white, peak = 2 ** (bits - signed) - 1, greys.max()
    if image.mode == "F" and peak <= _BRIGHTEST_HIGHLIGHT:
        white = 1
    elif bits == 32:  # programs also store 8-bit and 16-bit values in these, and the file does not say so
        white = next((level for level in (255, 65_535) if peak <= level + 1), white)
    scaled = Image.fromarray((greys.clip(0, white) * (255 / white)).round().astype(np.uint8))
    return ImageOps.invert(scaled) if tags.get(PHOTOMETRIC_INTERPRETATION) == _WHITE_IS_ZERO else scaled, alpha


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    source, grey = ImageCms.ImageCmsProfile(io.BytesIO(profile)), image.mode == "L"
    if grey and source.profile.xcolor_space == "RGB ":
        image = image.convert("RGB")
    image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB") or image
    return image.convert("L") if grey else image  # rounding must not tint a grey


def size_within(pixels: tuple[int, int], width: float, height: float) -> tuple[float, float]:
    across, down = pixels
    scale = min(width / across, height / down, INCH / LEAST_DPI)
    return across * scale, down * scale


def no_finer_than_needed(image: Image.Image, width: float) -> Image.Image:
    """For printing `width` points wide."""
    scale = min(1, width / INCH * FINEST_DPI / image.width)
    return image.resize([max(1, round(side * scale)) for side in image.size], Image.Resampling.LANCZOS)


def pixels_for(width: float, height: float, dpi: float = LEAST_DPI) -> tuple[int, int]:
    return max(1, round(width * dpi / INCH)), max(1, round(height * dpi / INCH))


def dpi_to_fill(image: Image.Image, width: float, height: float) -> float:
    return min(image.width / width, image.height / height) * INCH


def cropped_to_fill(image: Image.Image, width: float, height: float) -> Image.Image:
    """About its centre, and never enlarged."""
    across, down = pixels_for(width, height, dpi_to_fill(image, width, height))
    left, top = (image.width - across) // 2, (image.height - down) // 2
    with warnings.catch_warnings(action="ignore"):  # Pillow warns of large pictures here too
        return no_finer_than_needed(image.crop((left, top, left + across, top + down)), width)


def heaviest_ink(image: Image.Image) -> float:
    """In CMYK art, where 1 is 100%. Stray pixels do not count."""
    import numpy as np

    if image.mode != "CMYK":
        return 0
    return int(np.asarray(image.reduce(min(8, *image.size))).sum(axis=-1, dtype=np.uint16).max()) / 255


def for_the_cover(image: Image.Image, inks: Inks) -> bytes:
    if image.mode == "CMYK":  # a JPEG would change the artist's inks
        return lossless(within_ink_limit(image))
    stream = io.BytesIO()
    # JPEG's ringing adds a little ink at sharp edges, so the colours are held further below the limit.
    inks.pixels(image, limit=2.3).save(stream, "JPEG", quality=98, subsampling=0)
    return stream.getvalue()


def lossless(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    Image.frombytes(image.mode, image.size, image.tobytes()).save(stream, "TIFF")  # without the file's own tags
    return stream.getvalue()
