"""The front's words. Hitori, the count, the level and the plates are large enough to read in a shop's thumbnail."""

import math
import re
from dataclasses import dataclass, replace
from itertools import accumulate, cycle, pairwise

from hitoribook.generator.errors import HitoriError
from hitoribook.layout.colour import Palette
from hitoribook.layout.cover.matter import CoverLayout, CoverMatter
from hitoribook.layout.ink import Align, Group, Ink, Slab, Text, line_of, spaced, stacked
from hitoribook.layout.ornament import rounded
from hitoribook.layout.style import Paint, Type
from hitoribook.layout.type.fonts import letters_of
from hitoribook.layout.type.lines import fit_display, natural_width

SCALES = tuple(step / 20 for step in range(20, 5, -1))  # tried in turn, for a front that is short of room

# In ems.
_NAME_LEADING, _TITLE_LEADING, _FIGURE_LEADING, _LINE_LEADING = 0.9, 1.1, 0.92, 1.25
_PLATE_PADDING, _PLATE_HEIGHT, _BETWEEN_PLATES = 0.55, 1.5, 0.4
_AFTER_FIGURE = 0.35
_LETTER_WIDTH, _CAPITALS = 0.55, 0.66

_SMALL_TITLE, _SMALL_PRINT = 1 / 16, 1 / 21  # of the width: kept while there is room, to read in a thumbnail
_NAME_KEEPS, _FACTS_KEEP = 0.15, 0.45  # how far the scale may fall before they shrink with the rest


@dataclass(frozen=True)
class Letterer:
    layout: CoverLayout
    matter: CoverMatter
    colours: Palette
    scale: float = 1
    is_centred: bool = False  # whatever the kind of cover

    @property
    def room(self) -> float:
        return self.layout.size[0] - 2 * self.layout.inset

    @property
    def align(self) -> Align:
        return "left" if self.layout.design.kind == "poster" and not self.is_centred else "centre"

    @property
    def gap(self) -> float:
        return self.layout.size[1] * self.layout.design.front.between_lines * self.scale

    def facts(self, width: float) -> list[Slab]:
        return [*self.count(width, True), *self.level(width)]

    def titles(self, width: float, rainbow: tuple[Paint, ...] = ()) -> Slab:
        """The title is broken around the word Hitori, which is the largest. One that lacks it is all large."""
        style, design, title = self.layout.style, self.layout.design.front, self.matter.lines.title
        display = Type(style.display, 1, _TITLE_LEADING, self.colours.lettering)
        display.face.check(title)
        opening, closing = r"(?<!\S)(?:[^\w\s]\xa0?)?", r"(?:-(?=\w)|(?:\xa0?[^\w\s]){0,2}(?!\S))"
        found = re.search(opening + re.escape(self.matter.name) + closing, title, re.I)
        quiet = style.body.italic if design.italic_subtitle and style.body.italic else style.subheading.face
        subtitle = Type(quiet, 1, _LINE_LEADING, self.colours.quiet)
        below = spaced(self._display(self.matter.lines.subtitle, subtitle, design.subtitle, width), self.gap)
        if not found:
            shares = (design.name + design.title[0]) / 2, 1.6 * design.title[1]
            return stacked([*self._display(title, display, shares, width), *below])
        share = design.name * min(1, self.scale + _NAME_KEEPS)
        hero = self._one_line(found[0], replace(display, leading=_NAME_LEADING), share, width)
        word = line_of(found[0], self._x(0, width), self._baseline(hero), hero, self.align)
        try:
            parts = title[: found.start()], title[found.end() :]
            first, last = (self._display(part.strip(), display, design.title, width, title) for part in parts)
        except HitoriError:
            self._display(title, display, design.title, width, title)  # the whole title knows where it was typed
            raise
        return stacked([*first, Slab(hero.leading, _in_colours(word, rainbow) if rainbow else [word]), *last, *below])

    def plates(self, width: float) -> list[Slab]:
        """The volume unless it has a band, "Large print" and the ages, side by side if they fit."""
        design = self.layout.design.front
        volume = None if self.layout.volume else self.matter.lines.volume
        texts = [text for text in (volume, self.matter.badge, self.matter.ages) if text]
        kind = self._strong(self.colours.on_accent).resized(self.layout.size[0] * self._fact_share(design.plate))
        ems = sum(natural_width(text, kind) / kind.size + 2 * _PLATE_PADDING + _BETWEEN_PLATES for text in texts)
        if texts and (size := width / (ems - _BETWEEN_PLATES)) >= 0.85 * kind.size:
            return [self._plate_row(texts, kind.resized(min(size, kind.size)), width)]
        return [row for text in texts for row in self._plate(text, design.plate, width)]

    def _plate(self, text: str, share: float, width: float) -> list[Slab]:
        kind = self._one_line(
            text, self._strong(self.colours.on_accent), self._fact_share(share), width, 2 * _PLATE_PADDING
        )
        if kind.size < self.layout.design.front.least_size:
            return self._display(text, self._strong(self.colours.lettering), (share, 0.06), width)
        return [self._plate_row([text], kind, width)]

    def count(self, width: float, on_one_line: bool) -> list[Slab]:
        """The figure and its noun. A tagline that the user has reworded is set as it stands."""
        design, (figure, noun, _) = self.layout.design.front, self.matter.tagline
        strong = self._strong(self.colours.lettering)
        if not figure:
            return self._display(noun, strong, (design.level, design.subtitle[1]), width)
        face = self.layout.style.display if design.display_figure else strong.face
        large = self._one_line(
            figure, Type(face, 1, _FIGURE_LEADING, self.colours.bright), self._fact_share(design.figure), width
        )
        small = self._one_line(noun, replace(strong, face=face), self._fact_share(design.noun), width)
        if not on_one_line:
            return [self._line(figure, large, width), self._line(noun, small, width)._replace(space_before=0)]
        first, second = natural_width(figure, large) + small.size * _AFTER_FIGURE, natural_width(noun, small)
        share = min(1, width / (first + second))
        large, small = large.resized(large.size * share), small.resized(small.size * share)
        x, y = self._x((first + second) * share, width), self._baseline(large)
        return [
            Slab(large.leading, [line_of(figure, x, y, large), line_of(noun, x + first * share, y, small)], self.gap)
        ]

    def level(self, width: float) -> list[Slab]:
        if not (text := self.matter.tagline.level):
            return []
        share = self._fact_share(self.layout.design.front.level)
        return [self._line(text, self._one_line(text, self._strong(self.colours.bright), share, width), width)]

    def author(self, width: float) -> list[Slab]:
        kind, shares = self._strong(self.colours.quiet), self.layout.design.front.author
        return spaced(self._display(self.matter.lines.author, kind, shares, width), 2 * self.gap)

    def in_band(self) -> list[Ink]:
        """The volume, from the front's top left."""
        layout, text = self.layout, self.matter.lines.volume or ""
        kind = self._one_line(text, self._strong(self.colours.on_accent), layout.design.front.plate, self.room)
        kind = kind.resized(min(kind.size, (layout.band - layout.clear_of_margin(0)) / _LINE_LEADING))
        y = layout.clear_of_margin(0) + kind.size * _CAPITALS
        return [line_of(text, layout.inset + self._x(0, self.room), y, kind, self.align)]

    def _fact_share(self, share: float) -> float:
        return share * min(1, self.scale + _FACTS_KEEP)

    def _strong(self, paint: Paint) -> Type:
        return Type(self.layout.style.heading.face, 1, _LINE_LEADING, paint)

    def _x(self, used: float, width: float) -> float:
        return (width - used) / 2 if self.align == "centre" else 0

    def _baseline(self, kind: Type) -> float:
        return (kind.leading + kind.size * kind.face.digit_height) / 2

    def _line(self, text: str, kind: Type, width: float) -> Slab:
        return Slab(kind.leading, [line_of(text, self._x(0, width), self._baseline(kind), kind, self.align)])

    def _one_line(self, text: str, kind: Type, share: float, width: float, padding: float = 0) -> Type:
        """The user's heading font need have no more than the letters of their titles."""
        try:
            kind.face.check(text)
        except HitoriError:
            kind = replace(kind, face=self.layout.style.subheading.face)
        return kind.resized(min(self.layout.size[0] * share, width / (natural_width(text, kind.resized(1)) + padding)))

    def _display(
        self, text: str | None, kind: Type, shares: tuple[float, float], width: float, whole: str = ""
    ) -> list[Slab]:
        """The more words there are in the `whole` of which it is part, the smaller it starts."""
        if not text:
            return []
        (across, height), theme = self.layout.size, self.layout.style.theme
        tallest, least = height * shares[1], theme.cover.front.least_size
        filling = math.sqrt(width * tallest * 0.6 / (len(whole or text) * _LETTER_WIDTH * kind.leading))
        size = max(
            min(across * shares[0], filling) * self.scale,
            max(theme.smallest_type, across * (_SMALL_TITLE if whole else _SMALL_PRINT)) * min(1, 1.8 * self.scale),
        )
        return [fit_display(text, kind.resized(size), least, width, tallest, self.align, self.layout.frame)]

    def _plate_row(self, texts: list[str], kind: Type, width: float) -> Slab:
        design, size = self.layout.design.front, kind.size
        widths = [natural_width(text, kind) + 2 * size * _PLATE_PADDING for text in texts]
        height, between = size * _PLATE_HEIGHT, size * _BETWEEN_PLATES
        x, y = self._x(sum(widths) + between * (len(texts) - 1), width), self._baseline(replace(kind, leading=height))
        ink: list[Ink] = []
        for text, wide in zip(texts, widths, strict=True):
            plate = rounded(x, 0, wide, height, height * min(0.5, design.corner), self.colours.accent)
            ink += [plate, line_of(text, x + wide / 2, y - size / 25, kind, "centre")]
            x += wide + between
        return Slab(height, ink, 2 * self.gap)


def _in_colours(word: Text, paints: tuple[Paint, ...]) -> list[Ink]:
    [(text, face, *_)] = word.runs
    letters = letters_of(text)
    steps = ((face.advance(one) + face.kern(one, after)) * word.size / 1000 for one, after in pairwise(letters))
    left = word.x - face.width(text, word.size) / 2 if word.align == "centre" else word.x
    kinds = (Type(face, word.size, word.size, paint) for paint in cycle(paints))
    places = accumulate(steps, initial=0.0)
    return [
        Group(left, word.y, [line_of(one, x, 0, kind) for one, x, kind in zip(letters, places, kinds, strict=False)])
    ]
