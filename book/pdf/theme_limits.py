"""What a theme may not ask for: whatever breaks a print rule, and numbers with which no page can be set."""

import re
from collections.abc import Iterator
from typing import Any

from hitoribook.book.spec.mistakes import Key
from hitoribook.generator.messages import one_of
from hitoribook.layout.style import THINNEST_LINE
from hitoribook.layout.theme import Theme

_PALEST_GREY, _SMALLEST_TYPE, _SMALLEST_LARGE_PRINT = 0.8, 7, 16
_LARGEST = 1000
_MOST_TILES = 40
_MAY_BE_0 = re.compile(
    r"grey|^gap$|^top$|^(above|below|before|after)_|inset|shaded|seed|^corner$|^dark_below$|^quiet$|^(pale|dark)_tile$|^deep$"
)


def breaches(theme: Theme, ours: Theme, large_print: bool) -> Iterator[tuple[Key, str]]:
    """Each with its setting. `ours` is the theme that it extends."""
    usual = dict(_settings(ours, ()))
    smallest = _SMALLEST_LARGE_PRINT if large_print else _SMALLEST_TYPE
    for key, value in _settings(theme, ()):
        name = next(part for part in reversed(key) if isinstance(part, str))
        if value == ():
            yield key, "must not be empty"
        elif isinstance(value, str):
            if name in ("colour", "colours") and not re.fullmatch("#[0-9a-fA-F]{6}", value):
                yield key, 'must be a colour in quotes, such as "#1f4e5f"'
            elif name == "font" and value not in theme.fonts:
                yield key, f"must be {one_of(list(theme.fonts))}"
        elif not isinstance(value, bool):
            least, most = _limits(key, name, smallest)
            if not least <= value <= most:
                yield (
                    key,
                    f"must be from {least:g} to {most:g}"
                    if most < _LARGEST or value > most
                    else f"must be at least {least:g}",
                )
            elif value == 0 != usual.get(key, 0) and not _MAY_BE_0.search(name):
                yield key, "must be more than 0"
    for name in ("puzzles", "answers", "diagrams"):
        cells = getattr(theme, name).cells
        if list(cells) != sorted(cells):
            yield (name, "cells"), "must run from the least to the most"
        elif 0 < cells.least * theme.grid.digit_size < smallest:
            is_own = cells != getattr(ours, name).cells
            yield (name, "cells") if is_own else ("grid", "digit_size"), f"gives digits of less than {smallest} pt"


def _limits(key: Key, name: str, smallest: float) -> tuple[float, float]:
    if name.endswith("grey"):
        return 0, _PALEST_GREY
    if "weight" in name:
        return THINNEST_LINE, 10
    if key == ("smallest_type",) or (key[0], name) == ("types", "size"):
        return smallest, 100
    if name == "smallest_type":
        return _SMALLEST_TYPE, 100
    if name in ("rows", "short_page_rows", "columns", "mosaic_tiles", "stripes"):
        return 1, _MOST_TILES
    return (-1, 1) if {"on_dark", "on_light"} & set(key) else (0, _LARGEST)


def _settings(value: Any, key: Key) -> Iterator[tuple[Key, Any]]:
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        for name, item in (value if isinstance(value, dict) else value._asdict()).items():
            yield from _settings(item, (*key, name))
    elif isinstance(value, tuple) and value:
        for index, item in enumerate(value):
            yield from _settings(item, (*key, index))
    else:
        yield key, value
