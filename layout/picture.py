"""Fitting the user's own picture to the front cover."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageCms, ImageOps

from hitoribook.generator.errors import refusal
from hitoribook.layout.colour import to_cmyk
from hitoribook.layout.style import INCH

_FINEST_DPI = 600


class FittedPicture(NamedTuple):
    jpeg: bytes
    dpi: float


def open_picture(path: Path, place: str) -> Image.Image:
    """Upright, opaque and in sRGB."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["JPEG", "PNG", "TIFF", "WEBP"]) as file,
        ):
            image = ImageOps.exif_transpose(file)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise refusal(f"{path.name} cannot be read as a picture: {error}", place, "use a JPEG, PNG or TIFF") from error
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Pillow clips 16-bit greys rather than scaling them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    if profile and image.mode in ("RGB", "CMYK"):
        try:
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, target, outputMode="RGB") or image
        except ImageCms.PyCMSError as error:
            raise refusal(f"{path.name} has a damaged colour profile: {error}", place, "save it as sRGB") from error
    return image.convert("RGB")


def fit_picture(image: Image.Image, width: float, height: float, cmyk: bool) -> FittedPicture:
    """Cropped about its centre to fill `width` by `height` points, and never enlarged."""
    dpi = min(image.width / width, image.height / height) * INCH
    scale = min(dpi, _FINEST_DPI) / INCH
    image = ImageOps.fit(image, (max(1, round(width * scale)), max(1, round(height * scale))), Image.Resampling.LANCZOS)
    if cmyk:
        # JPEG's ringing adds a little ink at sharp edges, so the colours are held further below the limit.
        inks = to_cmyk(np.asarray(image, dtype=np.float32) / 255, limit=2.3)
        image = Image.frombytes("CMYK", image.size, (inks * 255).round().astype(np.uint8).tobytes())
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=98, subsampling=0)
    return FittedPicture(stream.getvalue(), dpi)
