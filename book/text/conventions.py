"""language.yaml: how a language writes and spells, beyond its messages. templates/en/language.yaml explains it."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import pyphen
from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, ValidationInfo

from hitoribook.book.spec.languages import CONVENTIONS, language_folders, translate_hint
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.book.text.claims import blanks_in
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.levels import Difficulty
from hitoribook.generator.messages import did_you_mean


def _locale(name: str) -> str:
    try:
        Locale.parse(name)
    except (UnknownLocaleError, ValueError) as error:
        raise ValueError("must be a name such as fr_FR") from error
    return name


def _quotes(marks: str) -> str:
    if len(marks) != 4:
        raise ValueError("must be four marks, as in “”‘’")
    return marks


def _cell_name(wording: str) -> str:
    if sorted(blank.name for blank in blanks_in(wording) if not blank.options) != ["column", "row"]:
        raise ValueError("must have the blanks {row} and {column}, once each")
    return wording


def _patterns(name: object, info: ValidationInfo) -> Path:
    files = (folder / str(name) for folder in reversed(info.context or ()))
    if not (path := next(filter(Path.is_file, files), pyphen.LANGUAGES.get(str(name)))):
        raise ValueError("must be one of pyphen's dictionaries, such as fr, or a file in the language's folder")
    return Path(path)


def _form(words: str) -> str:
    if "#" in words[:-1]:
        raise ValueError("may have a # only at its end")
    return words


def _or_none(value: object) -> object:
    return None if value in ("", "~", "null", "none") else value


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class HyphenationRules(_Settings):
    patterns: Annotated[Path, BeforeValidator(_patterns)]
    shortest_part: int = 3
    conjunctions: frozenset[str] = frozenset()


class PromiseWords(_Settings):
    puzzle: list[str] = []
    puzzles: list[str] = []
    levels: dict[Difficulty, list[str]] = {}
    large_print: list[str] = []
    volume: list[str] = []
    adjectives_follow: bool = False


class Conventions(_Settings):
    locale: Annotated[str, AfterValidator(_locale)]
    quotes: Annotated[str, AfterValidator(_quotes)]
    cell: Annotated[str, AfterValidator(_cell_name)]
    cell_for_children: Annotated[str, AfterValidator(_cell_name)]
    spaced_marks: str = ""
    number_words: list[str] = []
    thousands_mark: bool = True
    first_of_month: str = "1"
    forms: dict[str, dict[str, Annotated[str, AfterValidator(_form)]]] = {}
    spine_reads: Literal["down", "up"] = "down"
    inches: bool = False
    hyphenation: Annotated[HyphenationRules | None, BeforeValidator(_or_none)] = None
    larger_number_words: list[str] = []
    dictionary: Annotated[str | None, BeforeValidator(_or_none)] = None
    beginnings: list[str] = []
    endings: list[str] = []
    inflections: dict[str, list[str]] = {}
    variants: list[tuple[str, str]] = []
    compounds: bool = False
    compound_joints: list[str] = []
    may_double: list[str] = []
    promises: PromiseWords | None = None


def load_conventions(code: str, own: Path | None = None) -> Conventions:
    """A setting in a later folder replaces that in an earlier one."""
    folders = language_folders(code, own)
    files = [read_yaml(folder / CONVENTIONS) for folder in folders if (folder / CONVENTIONS).is_file()]
    if not files:
        raise refusal(f"has no {CONVENTIONS}", str(folders[-1]), translate_hint(code))
    try:
        settings = {key: value for file in files for key, value in file.values.items()}
        return Conventions.model_validate(settings, context=folders)
    except ValidationError as error:
        problems = []
        for fault in error.errors():
            key, setting = fault["loc"], ".".join(map(str, fault["loc"]))
            place = str(next((file for file in reversed(files) if key[0] in file.values), files[-1]).place(key))
            if fault["type"] == "extra_forbidden":
                hint = did_you_mean(setting, Conventions.model_fields)
                problems.append(Problem(f"{setting} is not a setting", place, hint))
            elif fault["type"] == "missing":
                problems.append(Problem(f"{setting} is missing", place))
            else:
                problems.append(Problem(f"{setting}: {fault['msg'].removeprefix('Value error, ')}", place))
        raise HitoriError(*problems) from error


def break_points(rules: HyphenationRules, names: Iterable[str]) -> Callable[[str], list[int]]:
    """No word of `names` is divided."""
    try:
        dictionary = pyphen.Pyphen(rules.patterns, left=rules.shortest_part, right=rules.shortest_part)
    except (OSError, ValueError, LookupError) as error:
        hint = "its first line must name its encoding, such as UTF-8, and each other line must be a pattern"
        raise refusal("cannot be read as hyphenation patterns", str(rules.patterns), hint) from error
    whole = {word for name in names for word in re.findall(r"\w+", name)}

    @cache
    def points(word: str) -> list[int]:
        found = [] if word in whole else dictionary.positions(word)
        return [int(at) for at in found if word[at:].islower() and word[at:] not in rules.conjunctions]

    return points
