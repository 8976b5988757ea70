"""The one YAML loader: a file as dicts, lists and strings, with the line of each setting.

Scalars stay as typed, so YAML never turns a title into a number. Building from the parser's events lets the
limits apply before anything is expanded.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from hitoribook import config, templates
from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, Place, setting_name
from hitoribook.book.spec.syntax import QUOTE_IT, explain_syntax_error
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import decode
from hitoribook.generator.messages import quoted

_SHIPPED = [Path(package.__file__ or "").parent for package in (config, templates)]


@dataclass
class YamlFile:
    path: Path
    values: dict[str, Any]
    lines: dict[Key, int]
    swallowed: dict[Key, str]  # in a spec: text that YAML took for a comment or an anchor

    def place(self, key: Key) -> Place:
        """Where the setting is, or else the nearest one that holds it."""
        while key and key not in self.lines:
            key = key[:-1]
        return Place(self.path, self.lines.get(key, 1))


def read_text(path: Path) -> str:
    try:
        return unicodedata.normalize("NFC", decode(path.read_bytes(), str(path)))
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", str(path)) from error


def read_yaml(path: Path, allow_repeats: bool = False) -> YamlFile:
    """A file of settings other than a spec. Of a name that may be repeated, the last counts."""
    return _parsed(path, read_text(path), allow_repeats)


@lru_cache(maxsize=16)
def _parsed(path: Path, text: str, allow_repeats: bool) -> YamlFile:
    repeats = Mistakes()
    builder = YamlBuilder(path, text, repeats)
    if yaml.__with_libyaml__ and any(map(path.is_relative_to, _SHIPPED)):
        builder.loader = yaml.CSafeLoader  # ten times as fast, but it says less about a user's mistakes
    try:
        values = builder.build() or {}
    except yaml.YAMLError as error:
        raise explain_syntax_error(error, text, path) from error
    if not isinstance(values, dict):
        raise refusal("holds no settings", str(path), 'write one a line, as in "name: value"')
    if repeats and not allow_repeats:
        raise repeats.error()
    return YamlFile(path, values, builder.lines, {})


@dataclass
class _YamlAnchor:
    key: Key
    value: Any
    used: bool = False


@dataclass
class YamlBuilder:
    path: Path
    text: str
    mistakes: Mistakes
    lines: dict[Key, int] = field(default_factory=dict)
    swallowed: dict[Key, str] = field(default_factory=dict)
    anchors: dict[str, _YamlAnchor] = field(default_factory=dict)
    events: Iterator[Any] = field(init=False)
    size: int = 0
    what: str = "file"
    loader: Any = yaml.SafeLoader

    def build(self) -> Any:
        self.events = yaml.parse(self.text, self.loader)
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self.events), ())
                if root is not None and value is not None:
                    raise self._refusal(event, "a second YAML document starts here", 'remove the "---"')
                root = root if value is None else value
        for name, anchor in self.anchors.items():
            if not anchor.used:
                self.swallowed[anchor.key] = f"&{name}"
        return root

    def _value(self, event: Any, key: Key) -> Any:
        self.lines.setdefault(key, event.start_mark.line + 1)
        self._count(event, key)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refusal(event, f"{quoted(f'*{event.anchor}')} refers to no anchor above it", QUOTE_IT)
            anchor = self.anchors[event.anchor]
            anchor.used = True
            return self._copy(anchor.value, key, event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*key, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(key)
        if event.anchor:
            self.anchors[event.anchor] = _YamlAnchor(key, value)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _scalar(self, event: Any, key: Key) -> str | None:
        return str(event.value)

    def _mapping(self, key: Key) -> dict[str, Any]:
        values: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, f"{setting_name(key)} has brackets where a name should be", QUOTE_IT)
            name, inner = event.value, (*key, event.value)
            if name in values:
                message = f"{setting_name(inner)} is repeated: it is already set on line {self.lines[inner]}"
                in_chapter = key[:1] == ("chapters",)
                self._note(event, message, 'keep one; a new chapter starts with "- "' if in_chapter else "keep one")
            self.lines[inner] = (event.start_mark.line if event.start_mark else 0) + 1
            value = self._value(next(self.events), inner)
            sources = value if isinstance(value, list) else [value]
            if name == "<<" and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged.update({name: value for name, value in source.items() if name not in merged})
            else:
                values[name] = value
        return merged | values

    def _copy(self, value: Any, key: Key, alias: Any) -> Any:
        self._count(alias, key)
        if isinstance(value, dict):
            return {name: self._copy(item, (*key, name), alias) for name, item in value.items()}
        if isinstance(value, list):
            return [self._copy(item, (*key, index), alias) for index, item in enumerate(value)]
        return value

    def _count(self, event: Any, key: Key) -> None:
        self.size += 1
        if len(key) > limits.MOST_DEPTH:
            raise self._refusal(event, f"the {self.what} is over the nesting limit of {limits.MOST_DEPTH} levels")
        if self.size > limits.MOST_VALUES:
            raise self._refusal(
                event, f"the {self.what} is over the limit of {limits.MOST_VALUES:,} values, aliases expanded"
            )

    def _note(self, event: Any, message: str, hint: str) -> None:
        self.mistakes.add(Place(self.path, event.start_mark.line + 1), message, hint)

    def _refusal(self, event: Any, message: str, hint: str | None = None) -> HitoriError:
        return refusal(message, f"{self.path}:{event.start_mark.line + 1}", hint)
