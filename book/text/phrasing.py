"""Numbers, cells, lists and the other blanks of a message, in one language's words."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache, partial
from typing import Any

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, get_group_symbol

from hitoribook.book.text.claims import Blank, parse_wording
from hitoribook.book.text.language import Language
from hitoribook.generator.model import Cell

_NO_BREAK = "\u00a0"
_EARLY_DAY = re.compile(r"(?<![\d./-])0?(\d)(?![./-]?\d)")  # which a format may pad, but not in 01.03.2028
_END = r"(?![.,]?\w)"  # of a word or a number
_LAST_IN_A_LIST = "and"  # the name of the form that joins it to the others


class Dates:
    def __init__(self, locale: Locale, first_of_month: str = "1") -> None:
        self.locale, self.first_of_month = locale, first_of_month
        self.weekdays = [locale.days["stand-alone"]["abbreviated"][day].replace(" ", "") for day in range(7)]

    def full(self, day: date) -> str:
        return self._tidy(format_date(day, "full", self.locale))

    def abbreviated(self, day: date) -> str:
        return self._as("yMMMEd", day)

    def short(self, day: date) -> str:
        return self._as("MMMd", day)

    def month(self, day: date, with_year: bool) -> str:
        return capitalised(self._as("yMMMM", day) if with_year else format_date(day, "LLLL", self.locale))

    def span(self, first: date, last: date, with_year: bool) -> str:
        skeleton = "yMMMd" if with_year or first.year != last.year else "MMMd"
        if first == last:
            return self._as(skeleton, first)
        return self._tidy(format_interval(first, last, skeleton, locale=self.locale))

    def _as(self, skeleton: str, day: date) -> str:
        return self._tidy(format_skeleton(skeleton, day, locale=self.locale))

    def _tidy(self, text: str) -> str:
        """Few fonts have the thin spaces of Unicode's formats, and a dash between two days of a month needs none."""
        text = re.sub(r"(?<=[\d.]) – (?=\d\d?\b)(?<!\d{4} – )(?<![^\W\d]\. – )", "–", " ".join(text.split()))
        return _EARLY_DAY.sub(lambda day: self.first_of_month if day[1] == "1" else day[1], text)


def capitalised(words: str) -> str:
    """Its first letter may follow a mark such as ¿."""
    return re.sub(r"\w", lambda first: first[0].upper(), words, count=1)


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
        # Thousands that are parted by a space would read as two numbers.
        is_grouped = conventions.thousands_mark and not get_group_symbol(locale).isspace()
        self.figure = cache(partial(format_decimal, locale=locale, group_separator=is_grouped))
        self.dates = Dates(locale, conventions.first_of_month)
        self.number_words, self.forms = conventions.number_words, conventions.forms
        self._gaps = _gaps(conventions.spaced_marks, conventions.quotes)

    def spaced(self, text: str) -> str:
        """With the language's no-break spaces beside its punctuation, whether or not a space was typed."""
        return self._gaps.sub(_NO_BREAK, text) if self._gaps else text

    def formed(self, form: str, words: str) -> str:
        """The first of the form's rules that fits the start of the words replaces that start."""
        if form and form not in self.forms:
            raise ValueError(f'language.yaml has no form "{form}"')
        for starts, new in self.forms.get(form, {}).items():
            ways = (re.escape(one[:-1]) if one.endswith("*") else re.escape(one) + _END for one in starts.split("|"))
            if start := re.match("|".join(ways), words, re.IGNORECASE):
                return new.replace("#", start[0]) + words[start.end() :]
        return words

    def listed(self, items: Iterable[object]) -> str:
        names = tuple(map(str, items))
        if len(names) > 1 and _LAST_IN_A_LIST in self.forms:
            return f"{', '.join(names[:-1])} {self.formed(_LAST_IN_A_LIST, names[-1])}"
        return self._listed(names)

    def cell(self, cell: Cell) -> str:
        return self.plain_text(self._cell, {"row": cell[0] + 1, "column": cell[1] + 1})

    def cells(self, cells: Iterable[Cell]) -> str:
        return self.listed(map(self.cell, cells))

    def count(self, number: int, other: str = "#", **forms: str) -> str:
        """The number's plural form, with `#` replaced by the number, a small one as a word."""
        return self._plural(number, {"other": other, **forms}).replace("#", self._number(number, False))

    def _number(self, number: int, digits: bool) -> str:
        return self.number_words[number] if 0 <= number < len(self.number_words) and not digits else self.figure(number)

    def _plural(self, number: int, forms: Mapping[str, str]) -> str:
        """A form such as "one=a cell" tells its number in words, so it cannot serve the French 0 or the Russian 21."""
        name, other = self._plurals.form_for(number), forms.get("other", "#")
        words = forms.get(name, other)
        return other if "#" in other and "#" not in words and name == "one" and number != 1 else words

    def plain_text(self, wording: str, values: Mapping[str, object]) -> str:
        parts = parse_wording(wording.replace("&nbsp;", _NO_BREAK))
        return "".join(part if isinstance(part, str) else self.quote(part, value_for(part, values)) for part in parts)

    def quote(self, blank: Blank, value: Any) -> str:
        """Outside a claim a value is printed as it is given, unless the blank has options."""
        return self.fill(blank, value) if blank.options else _cased(blank, self.formed(blank.form, str(value)))

    def fill(self, blank: Blank, value: Any, digits: bool = False) -> str:
        """In a claim the blank's name says how its value is written. With `digits`, a small count is no word."""
        if blank.options:
            return _cased(blank, self._chosen(blank, value, digits))
        return _cased(blank, self.formed(blank.form, self._plain(blank, value, digits)))

    def _chosen(self, blank: Blank, value: Any, digits: bool) -> str:
        options = dict(blank.options)
        if blank.kind == "choice":
            key = ("no", "yes")[value] if isinstance(value, bool) else str(value)
            # Numbers as keys are exceptions, as in {number|1=1er}. Any other choice must be complete.
            if key not in options and not all(map(str.isdecimal, options)):
                raise ValueError(f'{{{blank.name}}} has no wording for "{key}"')
            return options.get(key, key)
        number = value if isinstance(value, int) else len(as_cells(value))
        exact = None if digits and "#" in options.get("other", "#") else options.get(str(number))
        words = exact or self._plural(number, options)
        return words.replace("#", self.formed(blank.form, self._number(number, digits)))

    def _plain(self, blank: Blank, value: Any, digits: bool) -> str:
        match blank.kind:
            case "count":
                return self._number(value, digits)
            case "cells":
                return self.cells(as_cells(value))
            case "numbers":
                return ",\u00a0".join(map(str, value))
            case "line":
                is_row, number = value
                return self._string("row" if is_row else "column", number=number)
            case "size":
                return self._string("size", rows=value[0], cols=value[1])
            case "day":  # no line may break between the day and the month that follows it
                return re.sub(r"(\b\d\d?[^\d\s,]*) ", rf"\1{_NO_BREAK}", self.dates.full(value))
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
        return capitalised(words)
    return words.lower() if blank.case == "lower" else words


def _gaps(marks: str, quotes: str) -> re.Pattern[str] | None:
    """Where a space belongs. Any mark but a quote must end a word, as none does within a time or an address."""
    opening, closing = (re.escape("".join(set(marks) & set(some))) for some in (quotes[::2], quotes[1::2]))
    others, gap = re.escape("".join(set(marks) - set(quotes))), r"[ \u00a0\u202f]*+"
    places = [
        opening and rf"(?<=[{opening}]){gap}",
        closing and rf"(?<!\s){gap}(?=[{closing}])",
        others and rf"(?<![\s(\[{others}]){gap}(?=[{others}][^\w\s/]{{0,8}}(?!\S))",
    ]
    return re.compile("|".join(filter(None, places))) if marks else None
