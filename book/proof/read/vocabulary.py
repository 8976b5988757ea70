"""The words by which a book's dates, labels, captions and sections are known, taken from what prints them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.dates import get_day_names, get_month_names, tokenize_pattern

from hitoribook.book.model import Book
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.spec.languages import base_of, shipped_codes, shipped_languages
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.extraction import calls_in
from hitoribook.book.text.phrasing import Dates
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.motifs import JUDGES

_TOKEN = re.compile(rf"\d+|[^\W\d_](?:[^\W\d_]|{UNNAMED}(?=[^\W\d_]))*|·")
_ORDERS = {"dm", "md", "ddm", "mdd", "dmdm", "mdmd"}  # of days and months, in one date or a run

SECTIONS = ("introduction", "rules", "solving", "brief", "example", "stalls", "long-trial", "hints", "moves", "summary")
NUMBER = r"\d{1,3}(?:[,.]\d{3})+(?!\d)|\d{1,9}"
_LABELS = ("puzzle", "puzzle_range", "answer_on_page", "hint_on_page", "on_page", "contents", "part", "play_online")
_BLANKS = {name: f"{{{name}}}" for name in ("number", "page", "first", "last")}  # as values, to stay in a string
_TITLE = re.compile(r'^# +(?:\{\{ *_\("(?P<message>[^"{}]+)"\) *\}\}|(?P<words>[^{}\n]+))$', re.MULTILINE)
_STAND_IN_CELL = (75, 76)  # printed as row 76, column 77
_SIDE = "[0-9]{1,2}"

Found = re.Match[str]  # a phrase in a text, with a group for each of its blanks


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
    def __init__(self, calendars: Iterable[Dates]) -> None:
        self._dates = {dates.locale: dates for dates in reversed(list(calendars))}
        months, weekdays = (
            {
                name: number
                for locale in self._dates
                for width in ("wide", "abbreviated")
                for context in ("format", "stand-alone")
                for number, name in names(width, context, locale).items()
            }
            for names in (get_month_names, get_day_names)
        )
        self.names = [*months, *weekdays]
        self._months, self._weekdays = ({_lookup_key(name): some[name] for name in some} for some in (months, weekdays))
        words = (word for one in self._dates.values() for word in _TOKEN.findall(one.full(date(2001, 2, 1))))
        self._fillers = {_lookup_key(word) for word in words if not word.isdecimal()}  # such as "de" and "er"

    def days(self, text: str) -> list[PrintedDay]:
        """One, or the two ends of a run. Empty unless the text is nothing else."""
        found: dict[str, list[int]] = {"d": [], "m": [], "y": [], "w": []}
        order = ""
        for index, token in enumerate(map(_lookup_key, _TOKEN.findall(text))):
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
            if kind in "dm":
                order += kind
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
                "d": rf"(?:{literal(self._dates[locale].first_of_month)}|\d+)",
                "E": f"(?:{'|'.join(map(literal, get_day_names('wide', locale=locale).values()))})",
                "M": rf"(?:{'|'.join(map(literal, get_month_names('wide', locale=locale).values()))}|\d\d?)",
            }
            parts = tokenize_pattern(locale.date_formats["full"].pattern)
            return "".join(literal(str(one)) if kind == "chars" else fields.get(one[0], r"\d+") for kind, one in parts)

        return list(map(shape, self._dates))


def _lookup_key(word: str) -> str:
    return re.sub(r"[^\0-\x7f·]", UNNAMED, word.casefold().rstrip("."))


def number_in(found: Found, blank: str = "number") -> int:
    return int(re.sub(r"\D", "", found[blank]))


def without(found: Found) -> str:
    """The rest of the text in which it was found."""
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"


class Vocabulary:
    """The user's words are read as well as ours, never in their place: so a false copy of our sentence is caught."""

    def __init__(
        self, language: str, own: Path | None = None, children: bool | None = None, draft: bool = False
    ) -> None:
        """Unless it is known whether the book is for `children`, each of the language's kinds of text is read."""
        self.language, self.wording = language, Wording(language, own, bool(children), draft)
        ours = base_of(language) if base_of(language) in shipped_languages() else "en"
        codes = [code for code in shipped_codes() if base_of(code) == ours and (children is None or code == ours)]
        kinds = product(codes, (False, True) if children is None else (children,))
        others = [kind for kind in kinds if own or kind != (language, bool(children))]
        stock = [Wording(code, None, is_for_children, draft) for code, is_for_children in others]
        self.wordings = [self.wording, *stock]
        self.calendar = DayReader(wording.phrasing.dates for wording in self.wordings)
        names = dict.fromkeys(wording.phrasing.cell(_STAND_IN_CELL) for wording in self.wordings)
        shapes = [literal(name).replace("76", "(?P<row>76)").replace("77", "(?P<column>77)") for name in names]
        self._notations = [
            re.compile(rf"(?<!\w){re.sub('7[67]', _SIDE, shape)}(?!\w)", re.IGNORECASE) for shape in shapes
        ]
        self.cell_pattern = f"(?:{'|'.join(re.sub('7[67]', _SIDE, literal(name)) for name in names)})"
        self.phrasings = [wording.phrasing for wording in self.wordings]
        self.conventions = self.wording.language.conventions
        self._phrases = list(dict.fromkeys(pair for wording in self.wordings for pair in _phrases(wording)))
        self._patterns = cache(self._compile)

    def _compile(self, phrase: str) -> list[re.Pattern[str]]:
        patterns = []
        for wording in (wording for name, wording in self._phrases if name == phrase):
            parts = re.split(r"\{(number|page|first|last)\}", wording.strip())
            parts[::2] = (literal(part.replace("#", "\0")).replace("\0", "#") for part in parts[::2])
            parts[1::2] = (f"(?P<{blank}>{NUMBER})" for blank in parts[1::2])
            with suppress(re.error):  # a string that prints one value twice
                patterns.append(re.compile(rf"(?<!\w){''.join(parts)}(?!\w)", re.IGNORECASE))
        return patterns

    def find(self, phrase: str, text: str) -> Found | None:
        matches = [match for pattern in self._patterns(phrase) if (match := pattern.search(text))]
        return min(matches, key=lambda match: (match.start(), -match.end()), default=None)

    def starts(self, phrase: str, text: str) -> Found | None:
        found = self.find(phrase, text)
        return found if found and found.start() == 0 else None

    def is_just(self, phrase: str, text: str) -> Found | None:
        found = self.starts(phrase, text)
        return found if found and found.end() == len(text) else None

    def cells_named(self, text: str) -> list[Cell]:
        matches = (match for notation in self._notations for match in notation.finditer(text))
        return [(int(match["row"]) - 1, int(match["column"]) - 1) for match in matches]

    def level_in(self, text: str) -> tuple[Difficulty, Found] | None:
        levels = [(level, found) for level in DIFFICULTIES if (found := self.find(level, text))]
        return max(levels, key=lambda level: len(level[1][0]), default=None)  # "Very hard" before "Hard"


def literal(text: str) -> str:
    """A pattern for Markdown as it prints, wherever its lines break and however its punctuation is spaced."""
    plain = re.sub(r"[*\\#]", "", re.sub(r"&nbsp;|\||(?=[:;!?»›])|(?<=[«‹])", " ", text))
    pattern = r"\s*".join(map(re.escape, re.split(r"\s+", plain)))
    pattern = re.sub(r"(?<=[^\W\d])\\-(?=[^\W\d])", r"-?\\s*", pattern)  # at a line's end it may be taken for ours
    return re.sub(r"[^\0-\x7f]", rf"[\g<0>{UNNAMED}]", pattern)


def load_vocabularies(book: Book | None = None) -> dict[str, Vocabulary]:
    """The book's language, or without a spec all of ours."""
    if not book:
        return {code: _shipped(code) for code in ("en", *shipped_languages())}
    code, children = book.language, book.audience == "children"
    if book.templates or book.is_draft:
        return {code: Vocabulary(code, book.templates, children, book.is_draft)}
    return {code: _shipped(code, children=children)}


_shipped = cache(Vocabulary)


def _phrases(wording: Wording) -> Iterator[tuple[str, str]]:
    """As (name, words with blanks)."""

    def string(key: str) -> str:
        return wording.string(key, **_BLANKS, caption="", letter="", step="{number}").strip(" \u00a0,:;")

    strings = {key: key for key in (*DIFFICULTIES, *_LABELS, *(f"motif_{motif}" for motif in JUDGES))}
    strings |= {f"caption_{name}": name for name in ("step", "stalled", "solved", "wrong")}
    strings |= {f"caption_{name}": "uncited_grid" for name in ("practice", "example", "drill")}
    strings |= {"day": "puzzle", "caption_back": "back_answer", "cover_answer": "cover_answer"}
    yield from ((name, words) for key, name in strings.items() if (words := string(key)))
    yield "answer", f"{{number}} {string('on_page')}"
    calls = (call for path in wording.language.templates.values() for call in calls_in(path) if call.meaning == "step")
    for call in calls:  # a step's heading need not have its caption's words
        heading = wording.language.message(call.meaning, call.wording, call.children).words
        yield "step", heading.lstrip("# ").replace("{step}", "{number}")
    for name in (*SECTIONS, "testers"):
        if title := _TITLE.search(read_text(wording.language.templates[f"{name}.md.j2"])):
            yield name, title["words"] or wording.language.message("", title["message"]).words
