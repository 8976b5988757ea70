"""Finding claims in printed text, by the wordings that a language's templates give them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from hitoribook.book.proof.read.vocabulary import NUMBER, Vocabulary, literal
from hitoribook.book.text.claims import FIXED, Blank, BlankKind, parse_wording
from hitoribook.book.text.extraction import calls_in
from hitoribook.generator.errors import refusal
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.techniques import TECHNIQUES


class Claim(NamedTuple):
    """A call of `claim` in a template, in a language's words."""

    meaning: str
    wording: str
    given: tuple[tuple[str, object], ...]  # the values that the call spells out
    place: str


@dataclass(frozen=True)
class Sentence:
    """A claim that was found, with the words in each of its blanks."""

    claim: Claim
    start: int
    end: int
    text: str
    blanks: tuple[tuple[Blank, str, int], ...]  # with the words, and where they start
    given: Mapping[str, object]


def _folded(text: str) -> str:
    """Without spaces. Whatever a pattern that ignores case takes for a letter of ASCII becomes that small letter."""
    return "".join(text.replace("\u0130", "i").replace("\u0131", "i").casefold().split())


class ClaimFinder:
    def __init__(self, claim: Claim, shapes: Mapping[BlankKind, str], forms: Mapping[str, Mapping[str, str]]) -> None:
        """`shapes` has a pattern for whatever may stand in each kind of blank."""
        self.claim, self._shapes, self._forms, self._given = claim, shapes, forms, dict(claim.given)
        try:
            parts = list(parse_wording(claim.wording.strip(" |")))
        except ValueError as error:
            raise refusal(f"mistake in the template: {error}", claim.place) from error
        self._parts = list(self._with_figures_blanked(parts)) if claim.meaning == FIXED else parts
        self._blanks = [part for part in self._parts if isinstance(part, Blank)]
        fixed = "?".join(part for part in parts if isinstance(part, str)).replace("&nbsp;", " ")
        phrases = re.findall("[a-z]{3,}", _folded(re.sub(r"[^\0-\x7f]", "?", fixed)))
        self.telltales = sorted(phrases, key=len, reverse=True) or [""]  # the pattern needs them all
        self._fills_lines = claim.wording.startswith(("#", "|"))  # a heading or a row of a table

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        parts = (f"({self._shape_of(part)})" if isinstance(part, Blank) else literal(part) for part in self._parts)
        pattern = "".join(parts).removeprefix(literal(" "))
        return re.compile(rf"(?<!\w){pattern}(?!\w)", re.IGNORECASE)

    def _shape_of(self, blank: Blank) -> str:
        value = self._shapes["count" if blank.options else blank.kind]
        rest = r"\s*\d{1,2}" if blank.kind == "line" else ""  # after the word that a form replaces
        formed = self._forms.get(blank.form, {}).values()
        value = _either(value, *(literal(words) + (value if words.endswith("#") else rest) for words in formed))
        options = [value.join(map(literal, words.split("#"))) for _, words in blank.options]
        has_only_exceptions = all(key.isdecimal() for key, _ in blank.options)  # as in {number|1=first}
        return _either(*options, *([value] if has_only_exceptions else []))

    def _with_figures_blanked(self, parts: list[str | Blank]) -> Iterator[str | Blank]:
        for part in parts:
            for index, piece in enumerate([part] if isinstance(part, Blank) else re.split(r"(\d+)", part)):
                if index % 2:
                    self._given[name := f"figure {len(self._given)}"] = piece
                    yield Blank(name, "number")
                else:
                    yield piece

    def find(self, text: str, line_starts: Collection[int]) -> Iterator[Sentence]:
        for match in self._pattern.finditer(text):
            if not self._fills_lines or (match.start() in line_starts and match.end() + 1 in line_starts):
                blanks = tuple((blank, match[at], match.start(at)) for at, blank in enumerate(self._blanks, 1))
                yield Sentence(self.claim, *match.span(), match[0], blanks, self._given)


def sentences_in(text: str, line_starts: Collection[int], finders: Iterable[ClaimFinder]) -> list[Sentence]:
    """Looking for phrases is far quicker than trying a pattern, and the longest rules out the most."""
    folded = _folded(text)
    likely = [one for one in finders if one.telltales[0] in folded and all(map(folded.__contains__, one.telltales))]
    return [sentence for finder in likely for sentence in finder.find(text, line_starts)]


@lru_cache(maxsize=8)  # the preview proofreads again and again, and the patterns are slow to compile
def claim_finders(vocabulary: Vocabulary) -> list[ClaimFinder]:
    distinct: dict[object, Claim] = {}
    for language in (wording.language for wording in vocabulary.wordings):
        for call in (call for path in language.templates.values() for call in calls_in(path) if call.meaning):
            if words := language.message(call.meaning, call.wording, call.children).words:
                claim = Claim(call.meaning, words, call.given, f"{call.path}:{call.line}")
                distinct.setdefault(claim[:3], claim)
    shapes = _shapes(vocabulary)
    return [ClaimFinder(claim, shapes, vocabulary.conventions.forms) for claim in distinct.values()]


def _either(*patterns: str) -> str:
    return f"(?:{'|'.join(sorted(set(patterns), key=len, reverse=True)) or '(?!)'})"


def _shapes(vocabulary: Vocabulary) -> dict[BlankKind, str]:
    def strings(*keys: str, **values: int) -> str:
        texts = [wording.string(key, **values) for wording in vocabulary.wordings for key in keys]
        return _either(*(re.sub(r"97\d", r"\\d{1,2}", literal(text)) for text in texts))

    phrasing = vocabulary.wording.phrasing
    last_joint = phrasing.listed(["\0", name := phrasing.cell((0, 0))])[1 : -len(name)]
    joint = _either(r",\s*", f",?{literal(last_joint)}")
    words = [*vocabulary.conventions.number_words, *vocabulary.conventions.larger_number_words]
    cell = vocabulary.cell_pattern
    days = [date(2001, month, day) for month in range(1, 13) for day in (1, 22)]  # the first may be "1er"
    dates = (one.dates.short(day) for one in vocabulary.phrasings for day in days)
    return {
        "number": r"\d{1,9}",
        "page": r"\d{1,9}",
        "count": f"(?:{NUMBER}|{_either(*map(literal, words))})",
        "cells": f"{cell}(?:{joint}{cell})*",
        "numbers": r"\d{1,9}(?:,\s*\d{1,9})+",
        "line": strings("row", "column", number=971),
        "size": strings("size", rows=971, cols=972),
        "level": strings(*DIFFICULTIES),
        "text": "(?!)",
        "day": _either(*vocabulary.calendar.shapes),
        "date": _either(*(literal(text).replace("22", r"\d\d?") for text in dates)),
        "technique": strings(*(f"technique_{name}" for name in (*TECHNIQUES, *BREAKTHROUGHS))),
    }
