"""Fitting the user's own picture to the front cover."""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageCms, ImageOps
from PIL.TiffImagePlugin import BITSPERSAMPLE, PHOTOMETRIC_INTERPRETATION, SAMPLEFORMAT

from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import to_cmyk, within_ink_limit
from hitoribook.layout.style import INCH

MOST_PIXELS = 178_956_970  # Pillow opens no more
_FINEST_DPI = 600
_BRIGHTEST_HIGHLIGHT = 16  # floating-point pictures have 1 for white, but may go beyond it
_SIGNED, _WHITE_IS_ZERO = 2, 0  # values of TIFF tags


class FittedPicture(NamedTuple):
    data: bytes  # a JPEG or a TIFF
    dpi: float
    heaviest_ink: float = 0  # in CMYK art, before any is taken out; 1 is 100%


def open_picture(path: Path, place: str, cmyk: bool, notices: list[str]) -> Image.Image:
    """Upright, opaque and in sRGB. For a `cmyk` cover, CMYK art keeps its own inks."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["JPEG", "PNG", "TIFF", "WEBP"]) as file,
        ):
            tags = dict(getattr(file, "tag_v2", {}))
            image = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError as error:
        hint = f"scale it down: no more than {_FINEST_DPI} dpi is used"
        raise refusal(f"{path.name} is over the limit of {MOST_PIXELS:,} pixels", place, hint) from error
    except (OSError, ValueError, SyntaxError) as error:
        hint = "use a JPEG, PNG, TIFF or WebP with 8 or 16 bits a channel"
        raise refusal(f"{path.name} cannot be read as a picture: {error}", place, hint) from error
    if cmyk and image.mode == "CMYK":
        return image
    colours, alpha = _colours_and_alpha(image, tags)
    if profile := image.info.get("icc_profile"):
        try:
            colours = _in_srgb(colours, profile)
        except (ImageCms.PyCMSError, OSError):
            notices.append(f"{place}: the colour profile of {path.name} is damaged or does not fit it, and is ignored.")
    colours = colours.convert("RGB")
    return Image.composite(colours, Image.new("RGB", image.size, "white"), alpha) if alpha else colours


def _colours_and_alpha(image: Image.Image, tags: Mapping[int, Any]) -> tuple[Image.Image, Image.Image | None]:
    """The colours have 8 bits a channel and stay in their own space, where their profile applies."""
    if image.mode.startswith(("I", "F")):
        clear = image.info.get("transparency")
        return _scaled_greys(image, tags), None if clear is None else Image.fromarray(np.asarray(image) != clear)
    if image.mode in ("CMYK", "LAB"):
        return image, None
    plain = "L" if image.mode in ("1", "L", "LA", "La") else "RGB"
    if not image.has_transparency_data:
        return image.convert(plain), None
    image = image.convert(f"{plain}A")
    return image.convert(plain), image.getchannel("A")


def _scaled_greys(image: Image.Image, tags: Mapping[int, Any]) -> Image.Image:
    """Pillow would clip greys of more than 8 bits."""
    bits, signed = tags.get(BITSPERSAMPLE, (16,))[0], _SIGNED in tags.get(SAMPLEFORMAT, ())
    samples = np.asarray(image)
    if image.mode == "I" and not signed:
        samples = samples.view(np.uint32)
    greys = np.nan_to_num(samples.astype(np.float32), copy=False, posinf=0, neginf=0)
    white, peak = 2 ** (bits - signed) - 1, greys.max()
    if image.mode == "F" and peak <= _BRIGHTEST_HIGHLIGHT:
        white = 1
    elif bits == 32:  # programs also store 8-bit and 16-bit values in these, and the file does not say so
        white = next((level for level in (255, 65_535) if peak <= level + 1), white)
    scaled = Image.fromarray((greys.clip(0, white) * (255 / white)).round().astype(np.uint8))
    return ImageOps.invert(scaled) if tags.get(PHOTOMETRIC_INTERPRETATION) == _WHITE_IS_ZERO else scaled


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    source, grey = ImageCms.ImageCmsProfile(io.BytesIO(profile)), image.mode == "L"
    if grey and source.profile.xcolor_space == "RGB ":
        image = image.convert("RGB")
    image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB") or image
    return image.convert("L") if grey else image  # rounding must not tint a grey


def fit_picture(image: Image.Image, width: float, height: float, cmyk: bool) -> FittedPicture:
    """Cropped about its centre to fill `width` by `height` points, and never enlarged."""
    dpi = min(image.width / width, image.height / height) * INCH

    def pixels(at_dpi: float) -> tuple[int, int]:
        return max(1, round(width * at_dpi / INCH)), max(1, round(height * at_dpi / INCH))

    across, down = pixels(dpi)
    left, top = (image.width - across) // 2, (image.height - down) // 2
    with warnings.catch_warnings(action="ignore"):  # Pillow warns of large pictures here too
        image = image.crop((left, top, left + across, top + down))
    image = image.resize(pixels(min(dpi, _FINEST_DPI)), Image.Resampling.LANCZOS)
    stream = io.BytesIO()
    if image.mode == "CMYK":
        # A TIFF goes into the PDF without loss, where a JPEG would change the artist's inks.
        Image.frombytes("CMYK", image.size, within_ink_limit(np.asarray(image)).tobytes()).save(stream, "TIFF")
        areas = np.asarray(image.reduce(min(8, *image.size)))  # stray pixels are not worth a notice
        return FittedPicture(stream.getvalue(), dpi, int(areas.sum(axis=-1, dtype=np.uint16).max()) / 255)
    if cmyk:
        # JPEG's ringing adds a little ink at sharp edges, so the colours are held further below the limit.
        inks = to_cmyk(np.asarray(image, dtype=np.float32) / 255, limit=2.3)
        image = Image.frombytes("CMYK", image.size, (inks * 255).round().astype(np.uint8).tobytes())
    image.save(stream, "JPEG", quality=98, subsampling=0)
    return FittedPicture(stream.getvalue(), dpi)
