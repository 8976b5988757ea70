"""Reading dates by the names of months and weekdays, whatever their order and punctuation."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from babel import Locale
from babel.dates import format_date, get_day_names, get_month_names, tokenize_pattern

from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.words.sentences import literal

_TOKEN = re.compile(rf"\d+|[^\W\d_](?:[^\W\d_]|{UNNAMED}(?=[^\W\d_]))*|·")
_ORDERS = {"dm", "md", "ddm", "mdd", "dmdm", "mdmd"}  # of days and months, in one date or a run


class PrintedDay(NamedTuple):
    month: int
    day: int
    year: int | None = None
    weekday: int | None = None

    def agrees_with(self, due: date) -> bool:
        truth = due.month, due.day, due.year, due.weekday()
        return all(said in (None, true) for said, true in zip(self, truth, strict=True))

    def nearest(self, to: date) -> date | None:
        """None if the calendar has no such day."""
        found = []
        for year in [self.year] if self.year else range(to.year - 1, to.year + 2):
            with suppress(ValueError):
                found.append(date(year, self.month, self.day))
        return min(found, key=lambda day: abs(day - to), default=None)


class DayReader:
    def __init__(self, locales: Iterable[Locale]) -> None:
        self._locales = list(dict.fromkeys(locales))
        months, weekdays = (
            {
                name: number
                for locale in self._locales
                for width in ("wide", "abbreviated")
                for context in ("format", "stand-alone")
                for number, name in names(width, context, locale).items()
            }
            for names in (get_month_names, get_day_names)
        )
        self.names = [*months, *weekdays]
        self._months, self._weekdays = ({_plain(name): some[name] for name in some} for some in (months, weekdays))
        words = (word for one in self._locales for word in _TOKEN.findall(format_date(date(2001, 2, 3), "full", one)))
        self._fillers = {_plain(word) for word in words if not word.isdecimal()}  # such as "de"

    def days(self, text: str) -> list[PrintedDay]:
        """One, or the two ends of a run. Empty unless the text is nothing else."""
        found: dict[str, list[int]] = {"d": [], "m": [], "y": [], "w": []}
        order = ""
        for index, token in enumerate(map(_plain, _TOKEN.findall(text))):
            if token.isdecimal() and len(token) in (1, 2, 4):
                kind, value = "y" if len(token) == 4 else "d", int(token)
            elif token in self._weekdays and not (index and token in self._months):
                kind, value = "w", self._weekdays[token]
            elif token in self._months:
                kind, value = "m", self._months[token]
            elif token in self._fillers and index:
                continue
            else:
                return []
            found[kind].append(value)
            order += kind * (kind in "dm")
        if order not in _ORDERS or len(found["y"]) > len(found["d"]):
            return []
        unstated: list[int | None] = [None]
        months, years, weekdays = found["m"], found["y"] or unstated, found["w"] or unstated
        ends = [PrintedDay(months[at], found["d"][at], years[at], weekdays[at]) for at in (0, -1)]
        return ends[: len(found["d"])]

    @property
    def shapes(self) -> list[str]:
        """Patterns for a date in full."""

        def shape(locale: Locale) -> str:
            fields = {
                "E": f"(?:{'|'.join(map(literal, get_day_names('wide', locale=locale).values()))})",
                "M": rf"(?:{'|'.join(map(literal, get_month_names('wide', locale=locale).values()))}|\d\d?)",
            }
            parts = tokenize_pattern(locale.date_formats["full"].pattern)
            return "".join(literal(str(one)) if kind == "chars" else fields.get(one[0], r"\d+") for kind, one in parts)

        return list(map(shape, self._locales))


def _plain(word: str) -> str:
    return re.sub(r"[^\0-\x7f]", UNNAMED, word.casefold().rstrip("."))
