"""The pictures and QR codes on the user's own pages, each centred in a column with its caption."""

import hashlib
import math
import re
from functools import lru_cache
from pathlib import Path

from PIL import Image

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.layout.blocks import Illustration, Photo, QrCode
from hitoribook.layout.ink import Group, Landmark, Picture, Slab, Squares, stacked
from hitoribook.layout.pictures.files import LEAST_DPI, encoded, no_finer_than_needed, open_picture, size_within
from hitoribook.layout.style import BLACK, INCH, MM, Frame, Style
from hitoribook.layout.type.lines import set_lines
from hitoribook.layout.type.text import PlacedText

_CODE_EMS = 7.5  # of the body text, so that large print has larger codes
_LEAST_CODE = 26 * MM
_CAPTION_EMS = 26  # the width of a caption under a narrow picture
_TALLEST = 0.85  # of the page, with its caption; that leaves room for a heading
_TALLEST_WITH_TEXT = 0.4  # unless its size is stated
_TALLEST_CAPTION = 0.5  # of the page
_NOTICEABLY = 1.1
_MOST_SHRINKING = 0.6  # where that saves leaving a hole in the page

_JPEG_QUALITIES = (90, 80, 70, 60)
_NEARLY_WHITE, _DARK = 245, 100  # of 255
_SHOWS_THROUGH = 4 * MM  # a dark patch as large as a cell of an answer key
_CACHED = 256  # a book is laid out several times, and a large picture takes a second to read

_QUIET_ZONE = 4  # modules, on each side
_DOT = INCH / 300  # a module is a whole number of a press's dots, so that all print alike
_LEAST_DOTS = 6  # 0.5 mm


def set_illustration(block: Illustration, width: float, frame: Frame, style: Style) -> Slab:
    art, spans, place = block.art, block.caption, block.place
    usual = frame.height * (1 if block.width or block.is_alone else _TALLEST_WITH_TEXT)
    widest = block.width.within(width) if block.width else width
    tallest = block.height.within(frame.height) if block.height and not block.width else usual
    art_width = 0 if isinstance(art, QrCode) else size_within(art.pixels, widest, tallest)[0]
    measure = min(width, max(art_width, style.caption.size * _CAPTION_EMS))
    caption = stacked(set_lines(spans, style.caption, measure, "centre", (width - measure) / 2, balanced=True))
    if caption.height > frame.height * _TALLEST_CAPTION:
        raise refusal("the caption takes more than half the page", place, "move some of it into a paragraph")
    if isinstance(art, QrCode):
        room = min(width, frame.height * _TALLEST - caption.height)
        return _code(art, caption, widest if block.width else style.body.size * _CODE_EMS, room, width, place)
    gap = style.caption.size * style.theme.diagrams.above_caption if caption.height else 0
    if block.width and min(widest, tallest * art.pixels[0] / art.pixels[1]) > art_width * _NOTICEABLY:
        notice = f"{art.path.name} has pixels for a width of only {art_width / MM:.0f} mm, and is printed at that."
        art = art._replace(notices=(*art.notices, notice))
    slab = _photo(art, caption._replace(space_before=gap), art_width, width, frame)
    return slab._replace(shrunk=None) if block.width or block.height else slab


def _code(code: QrCode, caption: Slab, usual_side: float, room: float, width: float, place: str) -> Slab:
    def shrunk(share: float) -> Slab:
        square = _code_square(code, max(_LEAST_CODE, usual_side * (1 - share * _MOST_SHRINKING)), room, place)
        centred = Group((width - square.height) / 2, 0, square.ink)
        return stacked([Slab(square.height, [centred, Landmark("dark", PlacedText("QR code", place))]), caption])

    return shrunk(0)._replace(shrunk=shrunk)


def _photo(photo: Photo, caption: Slab, widest: float, width: float, frame: Frame) -> Slab:
    # The picture is stored for the largest size that the book allows, so that every use of it shares one copy.
    data, is_dark = _stored(photo, size_within(photo.pixels, frame.measure, frame.height * _TALLEST)[0])
    across, down = size_within(photo.pixels, widest, frame.height * _TALLEST - caption.space_before - caption.height)
    marks = [Landmark("notice", PlacedText(notice, photo.place)) for notice in photo.notices]
    if is_dark:
        marks.append(Landmark("dark", PlacedText("picture", photo.place)))

    def shrunk(share: float) -> Slab:
        scale = 1 - share * _MOST_SHRINKING
        picture = Picture((width - across * scale) / 2, 0, across * scale, down * scale, data)
        return stacked([Slab(picture.height, [picture, *marks]), caption])

    return shrunk(0)._replace(shrunk=shrunk)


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
    if not _has_darker(image, _NEARLY_WHITE):
        notices.append(f"{path.name} is white or transparent all over, so nothing of it will show.")
    with path.open("rb") as file:
        is_lossy = bool(re.match(rb"(?s)\xff\xd8|RIFF|....ftyp", file.read(8)))  # JPEG, WebP, HEIC or AVIF
    return Photo(path, place, digest, path.stat().st_size, image.size, is_lossy, tuple(notices))


@lru_cache(maxsize=_CACHED)
def _stored(photo: Photo, width: float) -> tuple[bytes, bool]:
    """For printing up to `width` points wide, and whether it is dark anywhere."""
    image = no_finer_than_needed(_grey(photo.path, photo.place, []), width)
    patches = image.reduce(math.ceil(_SHOWS_THROUGH * image.width / width))
    data = _jpeg(image, photo.file_size) if photo.is_lossy else encoded(image)
    return data, _has_darker(patches, _DARK)


def _grey(path: Path, place: str, notices: list[str]) -> Image.Image:
    return open_picture(path, place, False, notices).convert("L")


def _has_darker(image: Image.Image, grey: int) -> bool:
    return any(image.histogram()[:grey])


def _jpeg(image: Image.Image, most_bytes: int) -> bytes:
    """More bytes than the user's file has would only record its flaws."""
    for quality in _JPEG_QUALITIES:
        if len(data := encoded(image, "JPEG", quality=quality)) <= most_bytes:
            break
    return data


def qr_code(address: str, place: str) -> QrCode:
    import segno  # slow to load, and most books have no QR code

    if not address:
        raise refusal("the QR code has no address", place, "write: ![caption](qr:https://example.com)")
    if LOST in address:
        raise refusal(f"the QR code's address {NOT_UTF8}", place, SAVE_AS_UTF8)
    try:
        # Without the ECI mark, a scanner has to guess that the bytes are UTF-8.
        code = segno.make_qr(address, error="m", mode="byte", encoding="utf-8", eci=not address.isascii())
    except segno.DataOverflowError as error:
        raise refusal("the address is too long for a QR code", place, "use a shorter one") from error
    dark = tuple((r, c) for r, row in enumerate(code.matrix) for c, is_dark in enumerate(row) if is_dark)
    return QrCode(len(code.matrix), dark, address)


def _code_square(code: QrCode, usual_side: float, room: float, place: str) -> Slab:
    """A square that includes the quiet zone. A long address makes it larger than usual, up to `room`."""
    modules = code.side + 2 * _QUIET_ZONE
    dots = min(max(_LEAST_DOTS, round(usual_side / code.side / _DOT)), math.floor(room / modules / _DOT))
    if dots < _LEAST_DOTS:
        raise refusal("the QR code is too large for the page", place, "use a shorter address")
    module = dots * _DOT
    squares = Squares(0, 0, module, code.dark, module, BLACK, link=code.address)
    return Slab(modules * module, [Group(_QUIET_ZONE * module, _QUIET_ZONE * module, [squares], rigid=True)])
