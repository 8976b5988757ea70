"""The words by which a book's labels, captions and sections are known, taken from the strings that print them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path

from hitoribook.book.model import Book
from hitoribook.book.proof.read.words.days import DayReader
from hitoribook.book.proof.read.words.sentences import ClaimFinder, claims_in, literal
from hitoribook.book.spec.languages import base_of, shipped_codes, shipped_languages
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.claims import BlankKind
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.model import Cell
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.techniques import TECHNIQUES

SECTIONS = ("introduction", "rules", "solving", "brief", "example", "stalls", "long-trial", "hints", "summary")
_NUMBER = r"\d{1,3}(?:[,.]\d{3})+(?!\d)|\d{1,9}"
_LABELS = ("puzzle", "puzzle_range", "answer_on_page", "hint_on_page", "on_page", "contents", "part", "play_online")
_BLANKS = {name: f"{{{name}}}" for name in ("number", "page", "first", "last")}  # as values, to stay in a string
_TITLE = re.compile(r'^# +(?:\{\{ *_\("(?P<message>[^"{}]+)"\) *\}\}|(?P<words>[^{}\n]+))$', re.MULTILINE)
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
        self._wordings = [self.wording, *stock]
        self.calendar = DayReader(wording.phrasing.dates.locale for wording in self._wordings)
        names = dict.fromkeys(wording.phrasing.cell(_STAND_IN_CELL) for wording in self._wordings)
        shapes = [literal(name).replace("76", "(?P<row>76)").replace("77", "(?P<column>77)") for name in names]
        self._notations = [
            re.compile(rf"(?<!\w){re.sub('7[67]', _SIDE, shape)}(?!\w)", re.IGNORECASE) for shape in shapes
        ]
        self._cell = f"(?:{'|'.join(re.sub('7[67]', _SIDE, literal(name)) for name in names)})"
        self.phrasings = [wording.phrasing for wording in self._wordings]
        self.conventions = self.wording.language.conventions
        self._phrases = list(dict.fromkeys(pair for wording in self._wordings for pair in _phrases(wording)))
        self._patterns = cache(self._compile)

    def _compile(self, phrase: str) -> list[re.Pattern[str]]:
        patterns = []
        for wording in (wording for name, wording in self._phrases if name == phrase):
            parts = re.split(r"\{(number|page|first|last)\}", wording.strip())
            parts[::2] = (literal(part.replace("#", "\0")).replace("\0", "#") for part in parts[::2])
            parts[1::2] = (f"(?P<{blank}>{_NUMBER})" for blank in parts[1::2])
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

    @cached_property
    def claims(self) -> list[ClaimFinder]:
        every = [claim for wording in self._wordings for claim in claims_in(wording.language)]
        distinct = {claim[:3]: claim for claim in reversed(every)}
        return [ClaimFinder(claim, self._shapes) for claim in reversed(distinct.values())]

    @cached_property
    def _shapes(self) -> dict[BlankKind, str]:
        def either(*patterns: str) -> str:
            return f"(?:{'|'.join(sorted(set(patterns), key=len, reverse=True)) or '(?!)'})"

        def strings(*keys: str, **values: int) -> str:
            texts = [wording.string(key, **values) for wording in self._wordings for key in keys]
            return either(*(re.sub(r"97\d", r"\\d{1,2}", literal(text)) for text in texts))

        last_joint = self.wording.phrasing.listed(["\0", "\0"]).strip("\0")
        joint = either(r",\s*", f",?{literal(last_joint)}")
        words = [*self.conventions.number_words, *self.conventions.larger_number_words]
        return {
            "number": r"\d{1,9}",
            "page": r"\d{1,9}",
            "count": f"(?:{_NUMBER}|{either(*map(literal, words))})",
            "cells": f"{self._cell}(?:{joint}{self._cell})*",
            "numbers": r"\d{1,9}(?:,\s*\d{1,9})+",
            "line": strings("row", "column", number=971),
            "size": strings("size", rows=971, cols=972),
            "level": strings(*DIFFICULTIES),
            "text": "(?!)",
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


def _phrases(wording: Wording) -> Iterator[tuple[str, str]]:
    """As (name, words with blanks)."""

    def string(key: str) -> str:
        return wording.string(key, **_BLANKS, caption="", step="{number}").strip(" ,:;")

    strings = {key: key for key in (*DIFFICULTIES, *_LABELS)}
    strings |= {f"caption_{name}": name for name in ("step", "stalled", "solved", "wrong")}
    strings |= {"caption_practice": "uncited_grid", "caption_example": "uncited_grid"}
    yield from ((name, words) for key, name in strings.items() if (words := string(key)))
    yield "answer", f"{{number}} {string('on_page')}"
    for name in (*SECTIONS, "testers"):
        if title := _TITLE.search(read_text(wording.language.templates[f"{name}.md.j2"])):
            yield name, title["words"] or wording.language.message("", title["message"]).words
