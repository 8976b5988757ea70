"""A picture file, made grey and stored as compactly as its kind allows."""

import hashlib
import io
import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from hitoribook.generator.errors import refusal
from hitoribook.layout.picture import LEAST_DPI, lossless, no_finer_than_needed, open_picture
from hitoribook.layout.style import INCH, MM

_JPEG_QUALITIES = (90, 80, 70, 60)
_NEARLY_WHITE, _DARK = 245, 100  # of 255
_SHOWS_THROUGH = 4 * MM  # a dark patch as large as a cell of an answer key
_CACHED = 256  # a book is laid out several times, and a large picture takes a second to read


class Photo(NamedTuple):
    path: Path
    place: str
    digest: bytes  # a changed file must miss the caches
    file_size: int
    pixels: tuple[int, int]
    is_lossy: bool
    notices: tuple[str, ...]


class Plate(NamedTuple):
    data: bytes
    is_dark: bool  # anywhere


def open_photo(path: Path, place: str) -> Photo:
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise refusal(f"{path.name} cannot be read: {error.strerror}", place) from error
    return _inspected(path, place, digest)


@lru_cache(maxsize=_CACHED)
def _inspected(path: Path, place: str, digest: bytes) -> Photo:
    placed: list[str] = []
    image = _grey(path, place, placed)
    notices = [notice.removeprefix(f"{place}: ") for notice in placed]
    if max(image.size) < LEAST_DPI:
        across, down = (max(1, round(side / LEAST_DPI * INCH / MM)) for side in image.size)
        notices.append(
            f"{path.name} has {image.width} x {image.height} pixels, so it prints at only "
            f"{across} x {down} mm. Each inch (25 mm) needs {LEAST_DPI} pixels."
        )
    if np.asarray(image).min() >= _NEARLY_WHITE:
        notices.append(f"{path.name} is white or transparent all over, so nothing of it will show.")
    with path.open("rb") as file:
        is_lossy = file.read(4).startswith((b"\xff\xd8", b"RIFF"))  # JPEG or WebP
    return Photo(path, place, digest, path.stat().st_size, image.size, is_lossy, tuple(notices))


@lru_cache(maxsize=_CACHED)
def plate_of(photo: Photo, width: float) -> Plate:
    """For printing up to `width` points wide."""
    image = no_finer_than_needed(_grey(photo.path, photo.place, []), width)
    patches = image.reduce(math.ceil(_SHOWS_THROUGH * image.width / width))
    data = _jpeg(image, photo.file_size) if photo.is_lossy else lossless(image)
    return Plate(data, bool(np.asarray(patches).min() < _DARK))


def _grey(path: Path, place: str, notices: list[str]) -> Image.Image:
    return open_picture(path, place, False, notices).convert("L")


def _jpeg(image: Image.Image, most_bytes: int) -> bytes:
    """More bytes than the user's file has would only record its flaws."""
    bare = Image.frombytes("L", image.size, image.tobytes())  # without the file's comments
    for quality in _JPEG_QUALITIES:
        stream = io.BytesIO()
        bare.save(stream, "JPEG", quality=quality)
        if stream.tell() <= most_bytes:
            break
    return stream.getvalue()
