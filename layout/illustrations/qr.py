"""QR codes, drawn as black squares."""

import math
from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.layout.ink import Group, Slab, Squares
from hitoribook.layout.style import BLACK, INCH

_QUIET_ZONE = 4  # modules, on each side
_DOT = INCH / 300  # a module is a whole number of a press's dots, so that all print alike
_LEAST_DOTS = 6  # 0.5 mm


class QrCode(NamedTuple):
    side: int  # in modules
    dark: tuple[tuple[int, int], ...]  # row and column


def encode(address: str, place: str) -> QrCode:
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
    return QrCode(len(code.matrix), dark)


def set_code(code: QrCode, usual_side: float, room: float, place: str) -> Slab:
    """A square that includes the quiet zone. A long address makes it larger than usual, up to `room`."""
    modules = code.side + 2 * _QUIET_ZONE
    dots = min(max(_LEAST_DOTS, round(usual_side / code.side / _DOT)), math.floor(room / modules / _DOT))
    if dots < _LEAST_DOTS:
        raise refusal("the QR code is too large for the page", place, "use a shorter address")
    module = dots * _DOT
    squares = Squares(0, 0, module, code.dark, module, BLACK)
    return Slab(modules * module, [Group(_QUIET_ZONE * module, _QUIET_ZONE * module, [squares], rigid=True)])
