"""Reading the user's own pictures, and making them ready for a cover or for a grey page.

numpy and the rarer decoders are slow to load, so each function imports them for itself.
"""

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import BITSPERSAMPLE, PHOTOMETRIC_INTERPRETATION, SAMPLEFORMAT

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.layout.colour import Inks, within_ink_limit
from hitoribook.layout.style import INCH

if TYPE_CHECKING:
    from hitoribook.layout.pictures.pdf_art import PdfArt

MOST_PIXELS = 178_956_970  # Pillow opens no more
LEAST_DPI, FINEST_DPI = 300, 600
_DRAWN = 10 * LEAST_DPI  # pixels: as much as a page has room for
_HEAD, _XML = 1024, re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<")
_STREAM = re.compile(r"stream <.*?>:?")  # how pikepdf names a file in memory
_BRIGHTEST_HIGHLIGHT = 16  # floating-point pictures have 1 for white, but may go beyond it
_SIGNED, _WHITE_IS_ZERO = 2, 0  # values of TIFF tags


def open_picture(path: Path, place: str, cmyk: bool, notices: list[str], longest: int = _DRAWN) -> Image.Image:
    """Upright, opaque and in sRGB. For a `cmyk` cover, CMYK art keeps its own inks.

    An SVG or a PDF is drawn with `longest` pixels on its longer side.
    """
    colours, alpha = open_with_alpha(path, place, cmyk, notices, longest)
    return Image.composite(colours, Image.new("RGB", colours.size, "white"), alpha) if alpha else colours


def open_with_alpha(
    path: Path, place: str, cmyk: bool, notices: list[str], longest: int = _DRAWN
) -> tuple[Image.Image, Image.Image | None]:
    """The picture before it is made opaque, with its opacity if it has transparent parts. It has no metadata."""

    def from_pixels(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
        tags = dict(getattr(image, "tag_v2", {}))
        image = ImageOps.exif_transpose(image)
        if cmyk and image.mode == "CMYK":
            return _bare(image), None
        colours, alpha = _colours_and_alpha(image, tags)
        if profile := image.info.get("icc_profile"):
            try:
                colours = _in_srgb(colours, profile)
            except (ImageCms.PyCMSError, OSError):
                cause = "is damaged or does not fit it"
                notices.append(f"{place}: the colour profile of {path.name} {cause}, and is ignored.")
        return _bare(colours.convert("RGB")), alpha

    def as_png(embedded: bytes) -> bytes:
        image, alpha = from_pixels(_opened(io.BytesIO(embedded)))
        image = image.convert("RGB")
        image.putalpha(alpha or 255)
        return encoded(image, "PNG", compress_level=1)

    if page := open_pdf(path, place):
        with _refusing(path, place):
            return from_pixels(page.drawn(longest, LEAST_DPI, notices))
    with _refusing(path, place), path.open("rb") as file:
        if not _XML.match(file.read(_HEAD)):
            return from_pixels(_opened(file))
        from hitoribook.layout.pictures.svg import draw_svg

        return from_pixels(draw_svg(path.read_bytes(), longest, path.name, place, as_png))


def open_pdf(path: Path, place: str) -> "PdfArt | None":
    """None for any other kind of file."""
    with _refusing(path, place), path.open("rb") as file:
        if not file.read(_HEAD).lstrip().startswith(b"%PDF"):
            return None
        from hitoribook.layout.pictures.pdf_art import PdfArt

        return PdfArt(path.read_bytes(), path.name, place)


def _opened(file: BinaryIO) -> Image.Image:
    file.seek(0)
    formats = ["JPEG", "PNG", "TIFF", "WEBP", "GIF", "AVIF"]
    if file.read(8).endswith(b"ftyp"):
        from pi_heif import register_heif_opener

        register_heif_opener()
        formats.append("HEIF")
    return Image.open(file, formats=formats)


@contextmanager
def _refusing(path: Path, place: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError as error:
        hint = f"scale it down: no more than {FINEST_DPI} dpi is used"
        raise refusal(f"{path.name} is over the limit of {MOST_PIXELS:,} pixels", place, hint) from error
    except HitoriError:
        raise
    except Exception as error:  # the decoders raise whatever a damaged file leads them to
        cause = "its format is not known" if isinstance(error, UnidentifiedImageError) else _STREAM.sub("", str(error))
        hint = "use a JPEG, PNG, TIFF, WebP, HEIC, AVIF or GIF with 8 or 16 bits a channel, an SVG or a PDF"
        raise refusal(f"{path.name} cannot be read as a picture: {cause.strip()}", place, hint) from error


def _bare(image: Image.Image) -> Image.Image:
    """Pillow would write the file's comment into a JPEG that is made from it."""
    image.info = {}
    return image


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
        return encoded(within_ink_limit(image))
    # JPEG's ringing adds a little ink at sharp edges, so the colours are held further below the limit.
    return encoded(inks.pixels(image, limit=2.3), "JPEG", quality=98, subsampling=0)


def encoded(image: Image.Image, kind: str = "TIFF", **options: Any) -> bytes:
    """As a file. Without a `kind` it loses nothing."""
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()
