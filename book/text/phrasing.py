"""Numbers, cells, lists and the other blanks of a claim, in one language's words."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from hitoribook.book.text.claims import Blank
from hitoribook.book.text.dates import Dates
from hitoribook.generator.model import Cell, cell_name


def as_cells(value: Any) -> tuple[Cell, ...]:
    """From one cell or several."""
    return (tuple(value),) if value and isinstance(next(iter(value)), int) else tuple(value)


class Phrasing:
    def __init__(self, locale: Locale, string: Callable[..., str], names_cells: bool) -> None:
        """A language that does not say how it `names_cells` writes r3c6."""
        self._locale, self._string, self._names_cells = locale, cache(string), names_cells
        self._listed = cache(partial(format_list, locale=locale))
        self._figure = cache(partial(format_decimal, locale=locale))
        self.dates = Dates(locale)
        self.number_words = string("number_words").split()

    def listed(self, items: Iterable[object]) -> str:
        return self._listed(tuple(map(str, items)))

    def cell(self, cell: Cell) -> str:
        return self._string("cell", row=cell[0] + 1, column=cell[1] + 1) if self._names_cells else cell_name(cell)

    def cells(self, cells: Iterable[Cell]) -> str:
        return self.listed(map(self.cell, cells))

    def figure(self, number: int) -> str:
        return self._figure(number)

    def count(self, number: int, other: str = "#", **forms: str) -> str:
        """The form for the number's plural category, with `#` replaced by the number, a small one as a word."""
        written = self.number_words[number] if 0 <= number < len(self.number_words) else self.figure(number)
        return forms.get(self._locale.plural_form(number), other).replace("#", written)

    def fill(self, blank: Blank, value: Any, digits: bool = False) -> str:
        """With `digits`, a small count is no word."""
        words = self._chosen(blank, value, digits) if blank.options else self._plain(blank, value, digits)
        return words[:1].upper() + words[1:] if blank.capital else words

    def _chosen(self, blank: Blank, value: Any, digits: bool) -> str:
        options = dict(blank.options)
        if blank.kind == "choice":
            key = ("no", "yes")[value] if isinstance(value, bool) else value
            if key not in options:
                raise ValueError(f'{{{blank.name}}} has no wording for "{key}"')
            return options[key]
        number = value if isinstance(value, int) else len(as_cells(value))
        other = options.pop("other", "#")
        if digits and "#" in other:
            return other.replace("#", self.figure(number))
        return options.get(str(number)) or self.count(number, other, **options)

    def _plain(self, blank: Blank, value: Any, digits: bool) -> str:
        match blank.kind:
            case "count":
                return self.figure(value) if digits else self.count(value)
            case "cells":
                return self.cells(as_cells(value))
            case "numbers":
                return ",\u00a0".join(map(str, value))
            case "line":
                is_row, number = value
                return self._string("row" if is_row else "column", number=number)
            case "size":
                return self._string("size", rows=value[0], cols=value[1])
            case "day":
                return self.dates.full(value)
            case "level":
                return self._string(value)
            case "technique":
                return self._string(f"technique_{value}")
        return str(value)
