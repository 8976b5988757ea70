"""A publisher's picture on the front, the lettering over it, and its soft reflection round the spine and the back."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from PIL import Image, ImageFilter

from hitoribook.layout.colour import (
    BLACK_RGB,
    WHITE_RGB,
    Floats,
    Rgb,
    contrast,
    contrasts,
    in_bytes,
    lettering_on,
    luminance,
    luminances,
    mixed,
)
from hitoribook.layout.cover.lettering import SCALES, Letterer
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.ink import Group, Ink, Picture, Slab, Text, placed, stacked
from hitoribook.layout.pictures.files import for_the_cover, pixels_for
from hitoribook.layout.style import INCH, Paint
from hitoribook.layout.type.text import text_refusal

_THUMBNAIL_DPI = 36  # enough to judge tones by
_SCALE = _THUMBNAIL_DPI / INCH
_OWN_COLOURS_CONTRAST, _LETTERING_CONTRAST, _TEXT_CONTRAST = 3.2, 4.7, 5.5
_SHADE_FADES_OVER = 1.5 * INCH
_BLUR = 0.16 * INCH
_LEAST_VEIL = 0.2
_LARGEST_SCALE = 0.75  # of the lettering
_PALE = 0.6  # luminance
_LARGEST_BLACK_TYPE, _DARK_TYPE = 24, 0.33  # points; luminance
_Place = Literal["top", "middle", "bottom"] | None  # of the lettering. None leaves the picture bare


def ground_from(image: Image.Image) -> Rgb:
    """The picture's own colour, made dark or light enough to carry text."""
    average = tuple(channel / 255 for channel in image.resize((1, 1), Image.Resampling.BOX).convert("RGB").tobytes())
    return mixed(average, BLACK_RGB, 0.55) if luminance(average) < 0.35 else mixed(average, WHITE_RGB, 0.6)


def draw_art(layout: CoverLayout, matter: CoverMatter, image: Image.Image, place: _Place, own: Rgb | None) -> list[Ink]:
    """In the sheet's coordinates. The picture is shaded behind the lettering, as little as lets every line be read.

    `image` is cropped to the front with its bleed. Without its `own` colour, the lettering is white or black.
    """
    area, front = layout.panels.front_with_bleed, layout.panels.front
    thumbnail = image.resize(pixels_for(area.width, area.height, _THUMBNAIL_DPI), Image.Resampling.BOX).convert("RGB")
    fine = np.asarray(image.resize(pixels_for(area.width, area.height, INCH), Image.Resampling.NEAREST).convert("RGB"))
    left = front.x + layout.inset
    lettering: list[Ink] = []
    for index, (y, slab) in enumerate(_lettering(layout, matter, place, WHITE_RGB)):
        top = front.y + y
        under = [fine[square] / 255 for square in _letters(slab.ink, left - area.x, top)]
        if not under:
            continue
        colour = _white_or_black(under)
        # A colour that was chosen for the title on the sky may be lost on the ground below.
        if own and (index == 0 or _worst_contrast(under, own) >= _LETTERING_CONTRAST):
            colour = own
        wanted = _OWN_COLOURS_CONTRAST if colour == own else _LETTERING_CONTRAST
        if share := _veil_needed(under, colour, _opposite(colour), wanted):
            image = _shaded(image, area.height, top, top + slab.height, _opposite(colour), share)
        lettering.append(Group(left, top, _lettering(layout, matter, place, colour)[index][1].ink))
    return [_reflection(layout, thumbnail), Picture(*area, for_the_cover(image, layout.inks)), *lettering]


def _letters(ink: Sequence[Ink], x: float, y: float) -> Iterator[tuple[slice, slice]]:
    """Squares along each line, in whole points. A dark patch behind one word would be lost in a line's average."""
    for line in placed(Text, ink, x, y):
        width, size = sum(run.face.width(run.text, line.size) for run in line.runs), math.ceil(line.size)
        left, top = round(line.x - line.overhang(width)), max(0, round(line.y - 0.8 * size))
        end = left + math.ceil(width)
        yield from (np.s_[top : top + size, at : min(end, at + size)] for at in range(left, end, size))


def _lettering(layout: CoverLayout, matter: CoverMatter, place: _Place, colour: Rgb) -> list[tuple[float, Slab]]:
    """Each block of lettering, with its distance from the top of the front. They leave much of the picture free."""
    if not place:
        return []
    paint, is_light = layout.inks.paint(colour), _opposite(colour) == BLACK_RGB
    colours = layout.colours._replace(on_accent=layout.colours.black if is_light else layout.colours.white)
    if colour == BLACK_RGB:
        paint = colours.black
    colours = colours._replace(lettering=paint, quiet=paint, bright=paint, accent=paint)
    top, bottom = layout.front_limits
    for letterer in (Letterer(layout, matter, colours, scale) for scale in SCALES if scale <= _LARGEST_SCALE):
        room = letterer.room
        head = stacked([letterer.titles(room), *letterer.plates(room)])
        foot = stacked([*letterer.facts(room), *letterer.author(room)])
        if head.height + foot.height <= (bottom - top) * layout.design.front.most_over_picture:
            break
    if layout.inks.cmyk and luminance(colour) < _DARK_TYPE:
        head, foot = (slab._replace(ink=list(_small_type_in(colours.black, slab.ink, paint))) for slab in (head, foot))
    gap = layout.size[1] * layout.design.front.around_grid
    lowest = bottom - foot.height - gap - head.height
    if lowest < top:
        title, message = matter.lines.title, "the lettering is taller than the front cover"
        raise text_refusal(title, title, message, "shorten title or subtitle", layout.frame.place)
    y = {"top": top, "middle": min(lowest, (layout.size[1] - head.height) / 2), "bottom": lowest}[place]
    if lowest - y + gap < _SHADE_FADES_OVER:  # so near that they must share a shade
        return [(y, stacked([head, foot._replace(space_before=lowest - y + gap)]))]
    return [(y, head), (bottom - foot.height, foot)]


def _small_type_in(black: Paint, ink: Sequence[Ink], dark: Paint) -> Iterator[Ink]:
    """Small dark type in several inks blurs when the plates are out of register."""
    for item in ink:
        if isinstance(item, Group):
            yield item._replace(ink=list(_small_type_in(black, item.ink, dark)))
        elif isinstance(item, Text) and item.paint == dark and item.size <= _LARGEST_BLACK_TYPE:
            yield item._replace(paint=black)
        else:
            yield item


def _white_or_black(patches: Sequence[Floats]) -> Rgb:
    """Where neither reads well, white is taken unless the place is pale: a shade looks natural, and a haze does not."""
    best = max((WHITE_RGB, BLACK_RGB), key=lambda one: _worst_contrast(patches, one))
    if _worst_contrast(patches, best) >= _LETTERING_CONTRAST:
        return best
    return BLACK_RGB if np.mean([luminances(one).mean() for one in patches]) > _PALE else WHITE_RGB


def _opposite(colour: Rgb) -> Rgb:
    return max((WHITE_RGB, BLACK_RGB), key=lambda other: contrast(colour, other))


def _worst_contrast(patches: Sequence[Floats], colour: Rgb) -> float:
    """Specks, such as stars in a night sky, do not count."""
    return min(float(np.percentile(contrasts(one, colour), 2)) for one in patches)


def _veil_needed(patches: Sequence[Floats], lettering: Rgb, veil: Rgb, wanted: float) -> float:
    """The least share of the veil's colour that gives the lettering that contrast."""

    def is_enough(step: int) -> bool:
        return _worst_contrast([one + (veil - one) * step / 20 for one in patches], lettering) >= wanted

    return next(filter(is_enough, range(20)), 20) / 20


def _shaded(image: Image.Image, height: float, top: float, bottom: float, veil: Rgb, share: float) -> Image.Image:
    """Across its whole width, fading out above and below so that it has no edge. Near the head or foot it runs off."""
    top, bottom = 0 if top < height / 4 else top, height if bottom > height * 3 / 4 else bottom
    y = np.linspace(0, height, image.height)
    distance = (np.maximum(top - y, y - bottom) / _SHADE_FADES_OVER).clip(0, 1)
    strength = (255 * share * (1 + np.cos(np.pi * distance)) / 2).round().astype(np.uint8)
    mask = Image.fromarray(strength[:, None]).resize(image.size, Image.Resampling.NEAREST)
    paint = (0, 0, 0, 255 * (veil == BLACK_RGB)) if image.mode == "CMYK" else in_bytes(veil)
    return Image.composite(Image.new(image.mode, image.size, paint), image, mask)


def _reflection(layout: CoverLayout, thumbnail: Image.Image) -> Picture:
    """The front mirrored at the fold, out of focus, and veiled with the ground until text reads well on it."""
    panels, blur = layout.panels, _BLUR * _SCALE
    width, height = panels.spine.right, panels.sheet.height
    across = round(width * _SCALE)
    mirrored = np.pad(np.asarray(thumbnail), ((0, 0), (across, 0), (0, 0)), "symmetric")[:, :across]
    soft = Image.fromarray(mirrored).filter(ImageFilter.GaussianBlur(blur))
    # The barcode's place must be plain.
    place = panels.barcode
    corners = np.array([place.x, place.y, place.right, place.bottom]) * _SCALE + np.array([-1, -1, 1, 1]) * blur
    plain = Image.new("L", soft.size)
    plain.paste(255, tuple(corners.round().astype(int).tolist()))
    average = soft.crop(plain.getbbox()).resize((1, 1), Image.Resampling.BOX).resize(soft.size)
    soft = Image.composite(average, soft, plain.filter(ImageFilter.GaussianBlur(blur)))
    lettering = lettering_on(layout.ground, layout.design)
    share = max(_LEAST_VEIL, _veil_needed([np.asarray(soft) / 255], lettering, layout.ground, _TEXT_CONTRAST))
    veiled = Image.blend(soft, Image.new("RGB", soft.size, in_bytes(layout.ground)), share)
    whole = veiled.resize(pixels_for(width, height), Image.Resampling.BICUBIC)
    return Picture(0, 0, width, height, for_the_cover(whole, layout.inks))
