"""One file's settings, checked. A faulty setting is noted and left out, so that checking can go on without it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hitoribook.book.spec.document import read_document
from hitoribook.book.spec.mistakes import Key, Mistakes, UnusableValueError, setting_name
from hitoribook.book.spec.settings import (
    AMERICAN_NAMES,
    BookSettings,
    ChapterSettings,
    CoverSettings,
    FontSettings,
    LenderSettings,
)
from hitoribook.book.spec.yaml_file import YamlFile
from hitoribook.generator.messages import nearest, quoted

_SECTIONS = {
    "the book": tuple(BookSettings.model_fields),
    "chapters": tuple(ChapterSettings.model_fields),
    "puzzles_from": tuple(LenderSettings.model_fields),
    "cover": tuple(CoverSettings.model_fields),
    "fonts": tuple(FontSettings.model_fields),
}
_EXAMPLES = {
    "chapters": "{difficulty: easy, count: 20}",
    "puzzles_from": "{spec: volume-1.yaml, take: 4}",
    "cover": "{colour: navy}",
    "fonts": "{text: MyFont.ttf}",
}
_FREE_TEXT = {"title", "subtitle", "author", "credit", "part", "text", "colour", "color", "source", "picture"}
_FREE_TEXT |= {"publisher", "series", "logo", "slogan", "wrap", "icc", "lettering_colour", "lettering_color"}
_OTHER_WORDS = {
    "level": "difficulty",
    "puzzles": "count",
    "number": "count",
    "columns": "cols",
    "width": "cols",
    "height": "rows",
    "name": "title",
    "file": "source",
    "setter": "credit",
    "imprint": "publisher",
    "headline": "slogan",
    "profile": "icc",
    "lang": "language",
    "date": "published",
    "year": "published",
    "size": "trim",
    "page_size": "trim",
    "trim_size": "trim",
    "image": "picture",
    "blurb": "text",
    "introduction": "intro",
    "lesson": "lessons",
}


@dataclass
class SpecFile:
    document: YamlFile
    settings: BookSettings
    faulty: set[Key]  # settings that were stated but cannot be used, so their absence is no further mistake

    def states(self, key: Key) -> bool:
        values: Any = self.document.values
        for part in key[:-1]:
            values = values.get(part) or {}
        return key in self.faulty or key[-1] in values


def read_spec_file(path: Path, mistakes: Mistakes) -> SpecFile:
    document = read_document(path, mistakes)
    faulty: set[Key] = set()
    for key, text in document.swallowed.items():
        if key and key[-1] in _FREE_TEXT:
            kind, otherwise = ("a comment", ', or start a comment with "# "') if text[0] == "#" else ("an anchor", "")
            message = f"{setting_name(key)} would lose {quoted(text)}, which YAML takes for {kind}"
            mistakes.add(document.place(key), message, f"put the whole value in quotes{otherwise}")
            faulty.add(key)
    _respell_colour(document, mistakes)
    _blank_to_none(document.values)
    while True:
        try:
            return SpecFile(document, BookSettings.model_validate(document.values, context=path.parent), faulty)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        for fault, key in [(fault, _as_written(fault["loc"], document.values)) for fault in faults]:
            complaint, hint, meant = _explain(fault)
            mistakes.add(document.place(key), f"{setting_name(key)} {complaint}", hint)
            faulty.update(_leave_out(document.values, key), meant)


def _respell_colour(document: YamlFile, mistakes: Mistakes) -> None:
    cover = document.values.get("cover")
    for american, british in AMERICAN_NAMES.items():
        if isinstance(cover, dict) and american in cover:
            place = document.place(("cover", american))
            if british in cover:
                mistakes.add(place, f"cover.{american} repeats cover.{british}", "keep one")
            cover[british] = cover.pop(american)
            document.lines["cover", british] = place.line


def _blank_to_none(values: Any) -> None:
    if isinstance(values, dict):
        values.update({name: None for name, value in values.items() if isinstance(value, str) and not value.strip()})
        values = list(values.values())
    if isinstance(values, list):
        for value in values:
            _blank_to_none(value)


def _as_written(key: Key, value: Any) -> Key:
    """Without the steps into a list or a set of settings that a single value only stands for."""
    written: list[str | int] = []
    for part in key:
        if isinstance(value, list) and isinstance(part, int):
            value = value[part]
        elif isinstance(value, dict) and isinstance(part, str):
            value = value.get(part)
        else:
            continue
        written.append(part)
    return tuple(written)


def _leave_out(values: dict[str, Any], key: Key) -> list[Key]:
    """Removes the setting, or the list that it is an entry of, and returns its key. A chapter keeps its position."""
    if key[0] == "chapters" and len(key) == 2:
        values["chapters"][key[1]] = {}
        return [key]
    if key[0] == "puzzles_from":
        key = key[:1]
    elif isinstance(key[-1], int):
        key = key[:-1]
    holder: Any = values
    for part in key[:-1]:
        holder = holder[part]
    holder.pop(key[-1], None)
    return [key]


def _explain(fault: ErrorDetails) -> tuple[str, str | None, list[Key]]:
    """The complaint, the hint, and the setting that a misspelt one was meant to be."""
    key = fault["loc"]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, UnusableValueError):
        return cause.complaint, cause.hint, []
    if fault["type"] == "extra_forbidden":
        return "is not a setting", *_nearest_setting(key, fault["input"])
    if fault["type"] == "list_type":
        return "must be a list", 'start each entry on a line of its own with "- "', []
    if fault["type"] == "model_type":
        return "must be a set of settings", f"for example {_EXAMPLES[str(key[0])]}", []
    return f"cannot be used: {fault['msg']}", None, []


def _nearest_setting(key: Key, value: object) -> tuple[str, list[Key]]:
    typed = str(key[-1])
    known = _SECTIONS[str(key[0]) if len(key) > 1 else "the book"]
    name = typed.split(":")[0].strip().lower().replace("-", "_").replace(" ", "_")
    if ":" in typed and name in known:
        return "put a space after the colon", [(*key[:-1], name)]
    if name not in known and _OTHER_WORDS.get(name) in known:
        name = _OTHER_WORDS[name]
    homes = [section for section, names in _SECTIONS.items() if name in names]
    if homes and name not in known:
        hint = f"it is a setting of {homes[0]}: check its place and indentation"
        return hint, [(name,)] if homes[0] == "the book" else []
    if meant := nearest(name, known):
        return f'did you mean "{meant}"?', [(*key[:-1], meant)]
    if value is None and len(key) > 1:
        return "between { and }, text with a comma in it needs quotes", []
    return f"the settings here are {', '.join(known)}", []
