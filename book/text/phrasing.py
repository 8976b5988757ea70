"""Numbers, cells, lists and the other blanks of a message, in one language's words."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache, partial
from typing import Any

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal

from hitoribook.book.text.claims import Blank, parse_wording
from hitoribook.book.text.language import Language
from hitoribook.generator.model import Cell


class Dates:
    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self.weekdays = [locale.days["stand-alone"]["abbreviated"][day].replace(" ", "") for day in range(7)]

    def full(self, day: date) -> str:
        return _tidy(format_date(day, "full", self.locale))

    def abbreviated(self, day: date) -> str:
        return self._as("yMMMEd", day)

    def short(self, day: date) -> str:
        return self._as("MMMd", day)

    def month(self, day: date, with_year: bool) -> str:
        name = self._as("yMMMM", day) if with_year else format_date(day, "LLLL", self.locale)
        return name[:1].upper() + name[1:]

    def span(self, first: date, last: date, with_year: bool) -> str:
        skeleton = "yMMMd" if with_year or first.year != last.year else "MMMd"
        if first == last:
            return self._as(skeleton, first)
        return _tidy(format_interval(first, last, skeleton, locale=self.locale))

    def _as(self, skeleton: str, day: date) -> str:
        return _tidy(format_skeleton(skeleton, day, locale=self.locale))


def _tidy(text: str) -> str:
    """Few fonts have the thin spaces of Unicode's formats, and a dash between two days of a month needs none."""
    return re.sub(r"(?<=[\d.]) – (?=\d\d?\b)(?<!\d{4} – )(?<![^\W\d]\. – )", "–", " ".join(text.split()))


def as_cells(value: Any) -> tuple[Cell, ...]:
    """From one cell or several."""
    return (tuple(value),) if value and isinstance(next(iter(value)), int) else tuple(value)


class Phrasing:
    def __init__(self, language: Language, string: Callable[..., str]) -> None:
        conventions = language.conventions
        locale = Locale.parse(conventions.locale)
        self._string, self._plurals = string, language.plurals
        self._cell = conventions.cell_for_children if language.children else conventions.cell
        self._listed = cache(partial(format_list, locale=locale))
        self._figure = cache(partial(format_decimal, locale=locale))
        self.dates = Dates(locale)
        self.number_words = conventions.number_words

    def listed(self, items: Iterable[object]) -> str:
        return self._listed(tuple(map(str, items)))

    def cell(self, cell: Cell) -> str:
        return self.plain_text(self._cell, {"row": cell[0] + 1, "column": cell[1] + 1})

    def cells(self, cells: Iterable[Cell]) -> str:
        return self.listed(map(self.cell, cells))

    def figure(self, number: int) -> str:
        return self._figure(number)

    def count(self, number: int, other: str = "#", **forms: str) -> str:
        """The number's plural form, with `#` replaced by the number, a small one as a word."""
        written = self.number_words[number] if 0 <= number < len(self.number_words) else self.figure(number)
        return forms.get(self._plurals.form_for(number), other).replace("#", written)

    def plain_text(self, wording: str, values: Mapping[str, object]) -> str:
        parts = parse_wording(wording.replace("&nbsp;", "\u00a0"))
        return "".join(part if isinstance(part, str) else self.quote(part, value_for(part, values)) for part in parts)

    def quote(self, blank: Blank, value: Any) -> str:
        """Outside a claim a value is printed as it is given, unless the blank has options."""
        return _cased(blank, self._chosen(blank, value, False) if blank.options else str(value))

    def fill(self, blank: Blank, value: Any, digits: bool = False) -> str:
        """In a claim the blank's name says how its value is written. With `digits`, a small count is no word."""
        return _cased(blank, self._chosen(blank, value, digits) if blank.options else self._plain(blank, value, digits))

    def _chosen(self, blank: Blank, value: Any, digits: bool) -> str:
        options = dict(blank.options)
        if blank.kind == "choice":
            key = ("no", "yes")[value] if isinstance(value, bool) else str(value)
            # Numbers as keys are exceptions, as in {number|1=1er}. Any other choice must be complete.
            if key not in options and not all(map(str.isdecimal, options)):
                raise ValueError(f'{{{blank.name}}} has no wording for "{key}"')
            return options.get(key, key)
        number = value if isinstance(value, int) else len(as_cells(value))
        other = options.pop("other", "#")
        if digits and "#" in other:
            form = options.get(self._plurals.form_for(number), other)
            return (form if "#" in form else other).replace("#", self.figure(number))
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
            case "date":
                return self.dates.short(value)
            case "level":
                return self._string(value)
            case "technique":
                return self._string(f"technique_{value}")
        return str(value)


def value_for(blank: Blank, values: Mapping[str, object], source: object = None) -> object:
    if blank.name in values:
        return values[blank.name]
    if source is None or not hasattr(source, blank.name):
        raise ValueError(f"the message has no value for {{{blank.name}}}")
    return getattr(source, blank.name)


def _cased(blank: Blank, words: str) -> str:
    if blank.case == "capital":
        return words[:1].upper() + words[1:]
    return words.lower() if blank.case == "lower" else words
