"""The words by which a book's labels, captions and sections are known, taken from the strings that print them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from types import SimpleNamespace

from hitoribook.book.model import Book
from hitoribook.book.proof.read.words.days import DayReader
from hitoribook.book.proof.read.words.reading_files import load_reading
from hitoribook.book.proof.read.words.sentences import Claim, ClaimFinder, claims_in, literal
from hitoribook.book.spec.languages import base_of, shipped_codes, shipped_languages
from hitoribook.book.text.claims import BlankKind
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.techniques import TECHNIQUES

SECTIONS = ("introduction", "rules", "solving", "brief", "example", "stalls", "long-trial", "hints", "summary")
_NUMBER = r"\d{1,3}(?:[,.]\d{3})+(?!\d)|\d{1,9}"
# A string is rendered with these in place of real values, which shows where its blanks are.
_STAND_INS = {"number": 971, "page": 972, "first": 973, "last": 974}
_STAND_IN_CELL = (75, 76)  # printed as row 76, column 77
_SIDE = "[0-9]{1,2}"


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    text: str
    blanks: dict[str, str]

    def number(self, blank: str = "number") -> int:
        return int(re.sub(r"\D", "", self.blanks[blank]) or 0)


class Vocabulary:
    """The user's words are read as well as ours, never in their place: so a false copy of our sentence is caught."""

    def __init__(self, language: str, own: Path | None = None, children: bool | None = None) -> None:
        """Unless it is known whether the book is for `children`, each of the language's kinds of text is read."""
        self.language, self.wording = language, Wording(language, own, children=bool(children))
        ours = base_of(language) if base_of(language) in shipped_languages() else "en"
        codes = [code for code in shipped_codes() if base_of(code) == ours and (children is None or code == ours)]
        kinds = product(codes, (False, True) if children is None else (children,))
        others = [kind for kind in kinds if own or kind != (language, bool(children))]
        stock = [Wording(code, children=is_for_children) for code, is_for_children in others]
        self._wordings = [self.wording, *stock, Wording(ours, first_edition=True)]
        self.calendar = DayReader(wording.phrasing.dates.locale for wording in self._wordings)
        names = dict.fromkeys(wording.phrasing.cell(_STAND_IN_CELL) for wording in self._wordings)
        shapes = [literal(name).replace("76", "(?P<row>76)").replace("77", "(?P<column>77)") for name in names]
        self._notations = [
            re.compile(rf"(?<!\w){re.sub('7[67]', _SIDE, shape)}(?!\w)", re.IGNORECASE) for shape in shapes
        ]
        self._cell = f"(?:{'|'.join(re.sub('7[67]', _SIDE, literal(name)) for name in names)})"
        self.phrasings = [wording.phrasing for wording in self._wordings]
        self.reading = reading = load_reading(self.wording.language.reading_files)
        self.dictionary, self.compounds, self.variants = reading.dictionary, reading.compounds, reading.variants
        self.may_double = frozenset(word.casefold() for word in reading.may_double)
        self.word_lists = tuple(self.wording.language.word_lists)
        phrases = [pair for wording in self._wordings for pair in _phrases(wording)]
        phrases += [(phrase, one) for phrase, several in reading.phrases.items() for one in several]
        self._phrases = list(dict.fromkeys(phrases))
        self._patterns = cache(self._compile)

    def _compile(self, phrase: str) -> list[re.Pattern[str]]:
        patterns = []
        for wording in (wording for name, wording in self._phrases if name == phrase):
            parts = re.split(r"\{(number|page|first|last|cell)\}", wording.strip())
            parts[::2] = (literal(part.replace("#", "\0")).replace("\0", "#") for part in parts[::2])
            parts[1::2] = (f"(?P<{blank}>{self._cell if blank == 'cell' else _NUMBER})" for blank in parts[1::2])
            with suppress(re.error):  # a string that prints one value twice
                patterns.append(re.compile(rf"(?<!\w){''.join(parts)}(?!\w)", re.IGNORECASE))
        return patterns

    def find(self, phrase: str, text: str) -> Found | None:
        matches = [match for pattern in self._patterns(phrase) if (match := pattern.search(text))]
        return _found(min(matches, key=lambda match: (match.start(), -match.end()))) if matches else None

    def starts(self, phrase: str, text: str) -> Found | None:
        matches = [match for pattern in self._patterns(phrase) if (match := pattern.match(text))]
        return _found(max(matches, key=re.Match.end)) if matches else None

    def is_just(self, phrase: str, text: str) -> Found | None:
        found = self.starts(phrase, text)
        return found if found and found.end == len(text) else None

    def cells_named(self, text: str) -> list[Cell]:
        matches = (match for notation in self._notations for match in notation.finditer(text))
        return [(int(match["row"]) - 1, int(match["column"]) - 1) for match in matches]

    def level_in(self, text: str) -> tuple[Difficulty, Found] | None:
        levels = [(level, found) for level in DIFFICULTIES if (found := self.find(level, text))]
        return max(levels, key=lambda level: len(level[1].text), default=None)  # "Very hard" before "Hard"

    @property
    def states_claims(self) -> bool:
        return bool(claims_in([self.wording.language]))

    @cached_property
    def claims(self) -> list[ClaimFinder]:
        distinct = {claim[:3]: claim for claim in reversed(claims_in(one.language for one in self._wordings))}
        return [self.finder(claim) for claim in reversed(distinct.values())]

    def finder(self, claim: Claim) -> ClaimFinder:
        return ClaimFinder(claim, self._shapes)

    @cached_property
    def _shapes(self) -> dict[BlankKind, str]:
        def either(*patterns: str) -> str:
            return f"(?:{'|'.join(sorted(set(patterns), key=len, reverse=True)) or '(?!)'})"

        def strings(*keys: str, **values: int) -> str:
            texts = [text for wording in self._wordings for key in keys for text in _rendered(wording, key, **values)]
            texts += [text.replace("{number}", "971") for key in keys for text in self.reading.phrases.get(key, ())]
            return either(*(re.sub(r"97\d", r"\\d{1,2}", literal(text)) for text in texts))

        last_joint = self.wording.phrasing.listed(["\0", "\0"]).strip("\0")
        joint = either(
            r",\s*", f",?{literal(last_joint)}", *(rf",?\s+{literal(word)}\s+" for word in self.reading.joining_words)
        )
        words = [*self.wording.phrasing.number_words, *self.reading.number_words.split()]
        return {
            "number": r"\d{1,9}",
            "page": r"\d{1,9}",
            "count": f"(?:{_NUMBER}|{either(*map(literal, words))})",
            "cells": f"{self._cell}(?:{joint}{self._cell})*",
            "numbers": r"\d{1,9}(?:,\s*\d{1,9})+",
            "line": strings("row", "column", number=971),
            "size": strings("size", rows=971, cols=972),
            "level": strings(*DIFFICULTIES),
            "day": either(*self.calendar.shapes),
            "technique": strings(*(f"technique_{name}" for name in (*TECHNIQUES, *BREAKTHROUGHS))),
        }


def _found(match: re.Match[str]) -> Found:
    return Found(*match.span(), match[0], match.groupdict())


def load_vocabularies(book: Book | None = None) -> dict[str, Vocabulary]:
    """Every language that can be read, English first."""
    children = book.audience == "children" if book else None
    vocabularies = {code: _shipped(code, children) for code in ("en", *shipped_languages())}
    if book:
        code = book.language
        vocabularies[code] = Vocabulary(code, book.templates, children) if book.templates else _shipped(code, children)
    return vocabularies


@cache
def _shipped(code: str, children: bool | None) -> Vocabulary:
    return Vocabulary(code, children=children)


def _rendered(wording: Wording, key: str, **values: object) -> list[str]:
    """Empty if the language lacks the string, or if it cannot do with a stand-in."""
    try:
        return [wording.string(key, **values)]
    except HitoriError:
        return []


def _phrases(wording: Wording) -> Iterator[tuple[str, str]]:
    """As (name, words with blanks)."""

    def strings(key: str, **values: object) -> Iterator[str]:
        for text in _rendered(wording, key, **_STAND_INS | values):
            for blank, stand_in in (*_STAND_INS.items(), ("cell", wording.phrasing.cell(_STAND_IN_CELL))):
                text = text.replace(str(stand_in), f"{{{blank}}}")
            yield text.strip(" ,:;")

    for key in (
        *DIFFICULTIES,
        "puzzle",
        "puzzle_range",
        "answer_on_page",
        "hint_on_page",
        "on_page",
        "contents",
        "part",
        "play_online",
    ):
        yield from ((key, text) for text in strings(key))
    yield from (("answer", f"{{number}} {text}") for text in strings("on_page"))
    yield from (("cited_grid", text) for text in strings("caption", step=None))
    for unnumbered in strings("caption", number=None, step=None):
        yield "uncited_grid", unnumbered
        for text in strings("caption", number=None, step=_STAND_INS["number"]):
            yield "step", text.replace(unnumbered, "").strip(" ,:;")
    yield from (("uncited_grid", text) for text in strings("caption_example"))
    for colour in ("light", "shaded"):
        trial = SimpleNamespace(cell=_STAND_IN_CELL, supposed_shaded=colour == "shaded", supposed=colour)
        yield from ((f"suppose_{colour}", text) for text in strings("caption_suppose", caption="", trial=trial))
    for state in ("stalled", "solved"):
        yield from ((state, text) for text in strings(f"caption_{state}", caption="") if text)
    yield from (("wrong", text) for text in strings("caption_wrong"))
    for name in filter(wording.has, (*SECTIONS, "testers")):
        if title := re.search(r"(?m)^# +([^{}\n]+)$", wording.language.source(f"{name}.md.j2")):
            yield name, title[1]
