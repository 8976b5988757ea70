"""A YAML file as dicts, lists and strings, with the line of each setting.

Scalars stay as typed, so YAML never turns a title into a number. Building from the parser's events lets the
limits apply before anything is expanded.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, Place, setting_name
from hitoribook.book.spec.syntax import QUOTE_IT, explain_syntax_error, mend_whitespace
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import decode
from hitoribook.generator.formats.quoting import quoted

# "Hitori #1" and "#1f4e5f" were hardly meant as comments, unlike "Hitori  # a comment".
_DOUBTFUL_COMMENT = re.compile(r" (#[^\s#].*|# \d+ *)| +(#\d.*|#[0-9a-fA-F]{3,6}\b.*)")


@dataclass
class Document:
    path: Path
    values: dict[str, Any]
    lines: dict[Key, int]
    swallowed: dict[Key, str]  # text that YAML took for a comment or an anchor

    def place(self, key: Key) -> Place:
        """Where the setting is, or else the nearest one that holds it."""
        while key and key not in self.lines:
            key = key[:-1]
        return Place(self.path, self.lines.get(key, 1))


def read_document(path: Path, mistakes: Mistakes) -> Document:
    """Notes the mistakes that leave the rest readable, and raises HitoriError for the others."""
    text, tabs = mend_whitespace(_read_text(path), path, mistakes)
    builder = _Builder(path, text, mistakes)
    try:
        values = builder.build()
    except yaml.YAMLError as error:
        if tabs:  # they are the likely cause, and are noted already
            raise HitoriError() from error
        raise explain_syntax_error(error, text, path) from error
    if values is None or values == {}:
        raise refusal("the file is empty", f"{path}:1", "`hitoribook init` writes a spec to start from")
    if not isinstance(values, dict):
        hint = 'write a setting a line, with a space after the colon, as in "title: My Book"'
        raise refusal("a spec must be a set of settings", f"{path}:{builder.lines.get((), 1)}", hint)
    return Document(path, values, builder.lines, builder.swallowed)


def _read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise refusal("is a folder, not a spec", str(path), f"name the file, as in {path / 'book.yaml'}")
        with path.open("rb") as stream:
            data = stream.read(limits.MOST_BYTES + 1)
    except OSError as error:
        hint = "`hitoribook init` writes a spec to start from" if isinstance(error, FileNotFoundError) else None
        raise refusal(f"cannot be read: {error.strerror}", str(path), hint) from error
    if len(data) > limits.MOST_BYTES:
        raise refusal(f"is over the size limit of {limits.MOST_BYTES // 1024} KB for a spec", str(path))
    return decode(data, str(path))


@dataclass
class _Anchor:
    key: Key
    value: Any
    used: bool = False


@dataclass
class _Builder:
    path: Path
    text: str
    mistakes: Mistakes
    lines: dict[Key, int] = field(default_factory=dict)
    swallowed: dict[Key, str] = field(default_factory=dict)
    anchors: dict[str, _Anchor] = field(default_factory=dict)
    events: Iterator[Any] = field(init=False)
    size: int = 0

    def build(self) -> Any:
        self.events = yaml.parse(self.text, yaml.SafeLoader)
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
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)", event.tag):
            self._note(event, f"{setting_name(key)} starts with a YAML tag, which a spec has no use for", QUOTE_IT)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*key, index)) for index, item in enumerate(self._children())]
        else:
            value = self._mapping(key)
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(key, value)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _scalar(self, event: Any, key: Key) -> str | None:
        value: str = event.value
        if event.style is None:
            if comment := _DOUBTFUL_COMMENT.match(self.text, event.end_mark.index):
                self.swallowed[key] = comment[0].strip()
            if not value or (value in ("~", "null") and key != ("title",)):
                return None
        if event.style != "|" and event.start_mark.line != event.end_mark.line:
            return re.sub(r"\n+", "\n\n", value)  # YAML folds the empty line between paragraphs into one line end
        return value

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
            raise self._refusal(event, f"the spec is over the nesting limit of {limits.MOST_DEPTH} levels")
        if self.size > limits.MOST_VALUES:
            raise self._refusal(event, f"the spec is over the limit of {limits.MOST_VALUES:,} values, aliases expanded")

    def _note(self, event: Any, message: str, hint: str) -> None:
        self.mistakes.add(Place(self.path, event.start_mark.line + 1), message, hint)

    def _refusal(self, event: Any, message: str, hint: str | None = None) -> HitoriError:
        return refusal(message, f"{self.path}:{event.start_mark.line + 1}", hint)
