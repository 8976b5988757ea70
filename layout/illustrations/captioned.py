"""A picture or a QR code with its caption, centred in a column as one slab."""

from hitoribook.generator.errors import refusal
from hitoribook.layout.blocks import Illustration
from hitoribook.layout.geometry import Frame
from hitoribook.layout.illustrations.photo import Photo, plate_of
from hitoribook.layout.illustrations.qr import QrCode, set_code
from hitoribook.layout.ink import Group, Ink, Landmark, Picture, Slab, stacked
from hitoribook.layout.lines import set_lines
from hitoribook.layout.picture import size_within
from hitoribook.layout.places import PlacedText
from hitoribook.layout.style import MM, Style

_CODE_EMS = 7.5  # of the body text, so that large print has larger codes
_LEAST_CODE = 26 * MM
_CAPTION_EMS = 26  # the width of a caption under a narrow picture
_TALLEST = 0.85  # of the page, with its caption; that leaves room for a heading
_TALLEST_CAPTION = 0.5  # of the page
_MOST_SHRINKING = 0.6  # where that saves leaving a hole in the page


def set_illustration(block: Illustration, width: float, frame: Frame, style: Style) -> Slab:
    art, spans, place = block
    art_width = 0 if isinstance(art, QrCode) else size_within(art.pixels, width, frame.height * _TALLEST)[0]
    measure = min(width, max(art_width, style.caption.size * _CAPTION_EMS))
    caption = stacked(set_lines(spans, style.caption, measure, "centre", (width - measure) / 2, balanced=True))
    if caption.height > frame.height * _TALLEST_CAPTION:
        raise refusal("the caption takes more than half the page", place, "move some of it into a paragraph")
    if isinstance(art, QrCode):
        room = min(width, frame.height * _TALLEST - caption.height)
        return _code(art, caption, style.body.size * _CODE_EMS, room, width, place)
    gap = style.caption.size * style.theme.diagrams.above_caption if caption.height else 0
    return _photo(art, caption._replace(space_before=gap), width, frame)


def _code(code: QrCode, caption: Slab, usual_side: float, room: float, width: float, place: str) -> Slab:
    def shrunk(share: float) -> Slab:
        square = set_code(code, max(_LEAST_CODE, usual_side * (1 - share * _MOST_SHRINKING)), room, place)
        ink: list[Ink] = [
            Group((width - square.height) / 2, 0, square.ink),
            Landmark("dark", PlacedText("QR code", place)),
        ]
        return stacked([Slab(square.height, ink), caption])

    return shrunk(0)._replace(shrunk=shrunk)


def _photo(photo: Photo, caption: Slab, width: float, frame: Frame) -> Slab:
    # It is stored for the largest size that the book allows, so that every use of it shares one copy.
    plate = plate_of(photo, size_within(photo.pixels, frame.measure, frame.height * _TALLEST)[0])
    across, down = size_within(photo.pixels, width, frame.height * _TALLEST - caption.space_before - caption.height)
    marks = [Landmark("notice", PlacedText(notice, photo.place)) for notice in photo.notices]
    if plate.is_dark:
        marks.append(Landmark("dark", PlacedText("picture", photo.place)))

    def shrunk(share: float) -> Slab:
        scale = 1 - share * _MOST_SHRINKING
        picture = Picture((width - across * scale) / 2, 0, across * scale, down * scale, plate.data)
        return stacked([Slab(picture.height, [picture, *marks]), caption])

    return shrunk(0)._replace(shrunk=shrunk)
