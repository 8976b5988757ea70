"""A language's reading.yaml: how it is spelt, and the phrases of users whose templates state no claims."""

import re
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.errors import HitoriError, Problem, refusal

# The first release's phrases, by the blanks that they hold.
_PHRASES = {
    "": "easy medium hard uncited_grid contents rules solving example hints hint_none",
    "number": "puzzle step row column",
    "first last": "puzzle_range",
    "page": "answer_on_page rules_on_page solving_on_page example_on_page hints_on_page turn_to_page answers_on_page",
    "number page": "answer puzzle_on_page",
    "cell": "suppose_light suppose_shaded proves_light proves_shaded hint_trial",
    "cells": "shades lights is_shaded",
    "cells number": "holds hint_pair",
    "count": "moves shaded_cells settled still_open total puzzle_count",
    "count number": "without_twin",
    "cell line": "hint_triple hint_sandwich",
}
_BLANKS_OF = {phrase: blanks.split() for blanks, phrases in _PHRASES.items() for phrase in phrases.split()}


class Reading(BaseModel):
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


def load_reading(paths: Iterable[Path]) -> Reading:
    """A later file's phrases and settings replace an earlier one's, one by one."""
    merged = Reading()
    for path in paths:
        reading = _read(path)
        stated = {key: getattr(reading, key) for key in reading.model_fields_set}
        merged = merged.model_copy(update=stated | {"phrases": merged.phrases | reading.phrases})
    return merged


def _read(path: Path) -> Reading:
    try:
        reading = Reading.model_validate(read_yaml(path, allow_repeats=True).values)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {fault['msg']}" for fault in error.errors())
        raise HitoriError(*(Problem(fault, str(path)) for fault in faults)) from error
    for phrase, wordings in reading.phrases.items():
        if phrase not in _BLANKS_OF:
            raise refusal(f'"{phrase}" is not a phrase', str(path), f"the phrases are {', '.join(_BLANKS_OF)}")
        for wording in wordings:
            if not wording.strip() or sorted(re.findall(r"\{(\w+)\}", wording)) != _BLANKS_OF[phrase]:
                needed = " and ".join(f"{{{blank}}}" for blank in _BLANKS_OF[phrase]) or "words and no blanks"
                raise refusal(f'{phrase}: "{wording}" must hold {needed}', str(path))
    return reading
