"""Days and runs of days, in a language's own formats."""

import re
from datetime import date

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton


class Dates:
    def __init__(self, locale: Locale) -> None:
        self.locale = locale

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
