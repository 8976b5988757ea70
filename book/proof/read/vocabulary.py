"""The words by which a book's labels and sections are known, from templates/<language>/reading.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from hitoribook.book.model import Book
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.spec.languages import SHIPPED, shipped_languages
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.book.text.language import Language, load_language
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.model import Cell

_NUMBER = r"\d{1,3}(?:[,.]\d{3})+(?!\d)|\d{1,9}"
_CELL = r"r\d{1,2}c\d{1,2}"
_BLANKS = {"cell": _CELL, "line": r"\w+\s*\d{1,2}"} | dict.fromkeys(("number", "page", "first", "last"), _NUMBER)


class _Reading(BaseModel):
    """templates/en/reading.yaml explains the settings."""

    model_config = ConfigDict(extra="forbid")

    phrases: dict[str, list[str]] = {}
    number_words: str = ""
    joining_words: list[str] = []
    dictionary: str | None = None
    compounds: bool = False
    variants: list[tuple[str, str]] = []
    may_double: list[str] = []

    @field_validator("dictionary")
    @classmethod
    def _may_be_none(cls, name: str) -> str | None:
        return None if name.lower() in ("", "~", "null") else name

    @field_validator("phrases", mode="before")
    @classmethod
    def _one_or_several(cls, phrases: object) -> object:
        if not isinstance(phrases, dict):
            return phrases
        return {key: [value] if isinstance(value, str) else value for key, value in phrases.items()}


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    text: str
    blanks: dict[str, str]
    number_words: tuple[str, ...]

    def number(self, blank: str = "number") -> int:
        figure = self.blanks[blank].lower()
        return self.number_words.index(figure) if figure in self.number_words else int(re.sub(r"\D", "", figure) or 0)

    @property
    def cells(self) -> list[Cell]:
        return cells_named(self.text)


@dataclass(frozen=True)
class Vocabulary:
    language: str
    patterns: dict[str, list[re.Pattern[str]]]
    number_words: tuple[str, ...]
    dictionary: str | None
    compounds: bool
    variants: list[tuple[str, str]]
    may_double: frozenset[str]
    word_lists: tuple[Path, ...]

    def find_all(self, phrase: str, text: str) -> list[Found]:
        matches = (match for pattern in self.patterns.get(phrase, ()) for match in pattern.finditer(text))
        found = (Found(*match.span(), match[0], match.groupdict(), self.number_words) for match in matches)
        return sorted(found, key=lambda place: (place.start, -place.end))

    def find(self, phrase: str, text: str) -> Found | None:
        return next(iter(self.find_all(phrase, text)), None)

    def starts(self, phrase: str, text: str) -> Found | None:
        found = self.find(phrase, text)
        return found if found and found.start == 0 else None

    def is_just(self, phrase: str, text: str) -> Found | None:
        found = self.starts(phrase, text)
        return found if found and found.end == len(text) else None

    def level_in(self, text: str) -> tuple[Difficulty, Found] | None:
        return next(((level, found) for level in DIFFICULTIES if (found := self.find(level, text))), None)


def cells_named(text: str) -> list[Cell]:
    return [(int(row) - 1, int(col) - 1) for row, col in re.findall(r"\br(\d{1,2})c(\d{1,2})\b", text, re.IGNORECASE)]


def load_vocabularies(book: Book | None = None) -> dict[str, Vocabulary]:
    """Every language that can be read, English first. The user's phrases and settings replace ours one by one."""
    languages = {code: load_language(code) for code in ("en", *shipped_languages())}
    if book:
        languages[book.language] = load_language(book.language, book.templates)
    return {code: _vocabulary(language) for code, language in languages.items() if language.reading_files}


def _vocabulary(language: Language) -> Vocabulary:
    merged = _Reading()
    wordings: dict[str, tuple[list[str], Path]] = {}
    for path in language.reading_files:
        reading = _load(path)
        merged = merged.model_copy(update={key: getattr(reading, key) for key in reading.model_fields_set})
        wordings |= {phrase: (own, path) for phrase, own in reading.phrases.items()}
    number_words = tuple(merged.number_words.lower().split())
    joint = "|".join([r",\s*", *(rf",?\s+{re.escape(word)}\s+" for word in merged.joining_words)])
    blanks = _BLANKS | {
        "cells": rf"{_CELL}(?:(?:{joint}){_CELL})*",
        "count": "|".join([_NUMBER, *map(re.escape, number_words)]),
    }
    return Vocabulary(
        language=language.code,
        patterns={phrase: _compiled(phrase, own, blanks, path) for phrase, (own, path) in wordings.items()},
        number_words=number_words,
        dictionary=merged.dictionary,
        compounds=merged.compounds,
        variants=merged.variants,
        may_double=frozenset(word.casefold() for word in merged.may_double),
        word_lists=tuple(language.word_lists),
    )


def _load(path: Path) -> _Reading:
    try:
        return _Reading.model_validate(read_yaml(path, allow_repeats=True).values)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}" for fault in error.errors())
        raise HitoriError(*(Problem(fault, str(path)) for fault in faults)) from error


def _compiled(phrase: str, wordings: Iterable[str], blanks: dict[str, str], path: Path) -> list[re.Pattern[str]]:
    """English is the model: it says which phrases there are, and which blanks each has."""
    model = _model_phrases()
    if phrase not in model:
        raise refusal(f'"{phrase}" is not a phrase', str(path), f"the phrases are {', '.join(model)}")
    patterns = []
    for wording in wordings:
        if not wording.strip() or _blanks_of(wording) != model[phrase]:
            needed = " and ".join(f"{{{blank}}}" for blank in model[phrase]) or "words and no blanks"
            raise refusal(f'{phrase}: "{wording}" must hold {needed}', str(path))
        parts = re.split(r"\{(\w+)\}", wording.strip())
        parts[::2] = map(_literal, parts[::2])
        parts[1::2] = (f"(?P<{blank}>{blanks[blank]})" for blank in parts[1::2])
        patterns.append(re.compile(rf"(?<!\w){''.join(parts)}(?!\w)", re.IGNORECASE))
    return patterns


def _literal(text: str) -> str:
    pattern = r"\s*".join(map(re.escape, re.split(r"\s+", text)))
    return re.sub(r"[^\0-\x7f]", rf"[\g<0>{UNNAMED}]", pattern)


def _blanks_of(wording: str) -> list[str]:
    return sorted(re.findall(r"\{(\w+)\}", wording))


@cache
def _model_phrases() -> dict[str, list[str]]:
    phrases = _load(SHIPPED / "en" / "reading.yaml").phrases
    return {phrase: _blanks_of(wordings[0]) for phrase, wordings in phrases.items()}
