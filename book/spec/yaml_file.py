"""The one YAML loader: a file as dicts, lists and strings, with the line of each setting.

Scalars stay as typed, so YAML never turns a title into a number. Slips are told in the terms of someone who has never
read YAML's grammar.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from hitoribook import config, templates
from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, Place, setting_name
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8, decode
from hitoribook.generator.messages import file_meant, quoted, shortened

_SHIPPED = [Path(package.__file__ or "").parent for package in (config, templates)]
_JINJA_COMMENT_OR_LOST = re.compile(rf"\{{#.*?#\}}|{LOST}", re.DOTALL)
QUOTE_IT = "if this is text, put the whole of it in quotes"
# An editor's quotes round a whole value. An apostrophe may stand within single ones.
_CURLY = re.compile(r"[“„”]([^“”„\n]*)[”“]|[‘‚]((?:[^‘’\n]|\b’\b)*)[’‘]|«\s*([^«»\n]*?)\s*»")
_END_OF_VALUE = re.compile(r" *$| +#", re.MULTILINE)
_LINE_UP = "line this up with the settings it belongs with, using spaces"
_NAME = r"^ *(?:- +)?\w+"
_SLIPS = (
    (r'"[^"]*\\', "in a path write / for \\, or use single quotes"),
    (r"[{,] *\w+: +#", 'put the value in quotes, as in "#1f4e5f": YAML takes # for the start of a comment'),
    (_NAME + r":[^\s/]", "put a space after the colon"),
    (_NAME + r" *=", 'write a setting as "name: value"'),
    (r"^ *[-–—•*]\w+:|^ *[–—•*] ", 'start each entry of a list with a hyphen and a space: "- "'),
    (_NAME + r""": +[^{\["'#][^#]*:(?: |$)""", "text with a colon in it needs quotes around the whole of it"),
    (_NAME + r""": +(?:[@`%*&!]|[-?>|] *\w|["'].*["'] *[^\s#]|\[.*\] *[^\s#]|\{.*\} *[^\s#])""", QUOTE_IT),
)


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
        text = unicodedata.normalize("NFC", decode(path.read_bytes(), str(path)))
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", str(path), file_meant(path)) from error
    if path.suffix == ".j2":  # the layout refuses a lost letter on a page, but the listing never goes through it
        for found in _JINJA_COMMENT_OR_LOST.finditer(text):
            if found[0] == LOST:
                line = text.count("\n", 0, found.start()) + 1
                raise refusal(f"the template {NOT_UTF8}", f"{path}:{line}", SAVE_AS_UTF8)
    return text


def read_yaml(path: Path, allow_repeats: bool = False) -> YamlFile:
    """A file of settings other than a spec. Of a name that may be repeated, the last counts."""
    repeats = Mistakes()
    reader = YamlReader(path, read_text(path), repeats)
    try:
        values = reader.read() or {}
    except yaml.YAMLError as error:
        raise explain_syntax_error(error, reader.text, path) from error
    if not isinstance(values, dict):
        raise refusal("holds no settings", str(path), 'write one a line, as in "name: value"')
    if repeats and not allow_repeats:
        raise repeats.error()
    return YamlFile(path, values, reader.lines, {})


def texts_in(value: object, setting: str = "") -> Iterator[tuple[str, str]]:
    """Each text among the values, with the name of its setting."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from texts_in(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item, setting)
    elif isinstance(value, str):
        yield setting, value


class YamlReader:
    what = "file"

    def __init__(self, path: Path, text: str, mistakes: Mistakes) -> None:
        self.path, self.text, self.mistakes = path, text, mistakes
        self.lines: dict[Key, int] = {}
        self.used_anchors: set[str] = set()
        self._size = 0

    def read(self) -> Any:
        # libyaml is ten times as fast, but it says less about a user's mistakes.
        is_ours = yaml.__with_libyaml__ and any(map(self.path.is_relative_to, _SHIPPED))
        loader: Any = yaml.CBaseLoader if is_ours else partial(_Loader, self)
        documents = (node for node in yaml.compose_all(self.text, loader) if node.value != "")
        first, second = next(documents, None), next(documents, None)
        if second:
            dashes = self.text.rfind("\n---", 0, second.start_mark.index)
            line = self.text.count("\n", 0, dashes + 1) + 1
            raise refusal("a second YAML document starts here", f"{self.path}:{line}", 'remove the "---"')
        return self.value(first, ()) if first else None

    def value(self, node: yaml.Node, key: Key) -> Any:
        self._size += 1
        self.check_limits(node, len(key), self._size)
        self.lines.setdefault(key, self.place(node).line)
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*key, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            return self.scalar(node, key)
        return self._mapping(node, key)

    def scalar(self, node: yaml.ScalarNode, key: Key) -> str | None:
        self._check_letters(node, key)
        return str(node.value)

    def _mapping(self, node: yaml.Node, key: Key) -> dict[str, Any]:
        values: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for name_node, value_node in node.value:
            place = self.place(name_node)
            if not isinstance(name_node, yaml.ScalarNode):
                raise refusal(f"{setting_name(key)} has brackets where a name should be", str(place), QUOTE_IT)
            name, inner = name_node.value, (*key, name_node.value)
            self._check_letters(name_node, inner)
            if name in values:
                message = f"{setting_name(inner)} is repeated: it is already set on line {self.lines[inner]}"
                hint = 'keep one; a new chapter starts with "- "' if key[:1] == ("chapters",) else "keep one"
                self.mistakes.add(place, message, hint)
            self.lines[inner] = place.line
            value = self.value(value_node, inner)
            sources = value if isinstance(value, list) else [value]
            if name == "<<" and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged |= {name: value for name, value in source.items() if name not in merged}
            else:
                values[name] = value
        return merged | values

    def _check_letters(self, node: yaml.ScalarNode, key: Key) -> None:
        if LOST in node.value:
            typed = self.text[node.start_mark.index : node.end_mark.index]
            line = self.place(node).line + typed.partition(LOST)[0].count("\n")
            raise refusal(f"{setting_name(key)} {NOT_UTF8}", f"{self.path}:{line}", SAVE_AS_UTF8)

    def check_limits(self, at: yaml.Node | yaml.Event, depth: int, size: int) -> None:
        if depth > limits.MOST_DEPTH:
            message = f"the {self.what} is over the nesting limit of {limits.MOST_DEPTH} levels"
            raise refusal(message, str(self.place(at)))
        if size > limits.MOST_VALUES:
            message = f"the {self.what} is over the limit of {limits.MOST_VALUES:,} values, aliases expanded"
            raise refusal(message, str(self.place(at)))

    def place(self, at: Any) -> Place:
        return Place(self.path, at.start_mark.line + 1)


class _Loader(yaml.BaseLoader):
    """Stops at a limit, since parsing the rest of a huge file would take seconds."""

    def __init__(self, reader: YamlReader, text: str) -> None:
        super().__init__(text)
        self._reader, self._depth, self._size = reader, 0, 0

    def scan_plain(self) -> Any:
        """Curly quotes round a whole value are YAML's quotes, which an editor has changed."""
        start, curly = self.get_mark(), _CURLY.match(self.buffer, self.pointer)
        after = self.buffer[curly.end() :].partition("\n")[0].rstrip("\0") if curly else ""
        if curly and (_END_OF_VALUE.match(after) or (self.flow_level and re.match(r" *[,\]}]", after))):
            self.forward(len(curly[0]))
            end = self.get_mark()
        else:
            token = super().scan_plain()
            curly, end = _CURLY.fullmatch(token.value), token.end_mark  # it may run over several lines
        return yaml.ScalarToken(curly[curly.lastindex or 0], False, start, end, "'") if curly else token

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if index is not None:  # a value, and not its name
            self._size += 1
        self._reader.check_limits(event, self._depth, self._size)
        if not isinstance(event, yaml.AliasEvent):
            self.anchors.pop(event.anchor, None)  # YAML lets a later anchor take the same name, but PyYAML does not
        elif event.anchor in self.anchors and self.anchors[event.anchor].end_mark:  # one that is still open has none
            self._reader.used_anchors.add(event.anchor)
        else:
            message = f"{quoted(f'*{event.anchor}')} refers to no anchor above it"
            raise refusal(message, str(self._reader.place(event)), QUOTE_IT)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


def explain_syntax_error(error: yaml.YAMLError, text: str, path: Path) -> HitoriError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.count("\n", 0, error.position) + 1
        return refusal(f"has the control character U+{ord(text[error.position]):04X}", f"{path}:{line}", "delete it")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return refusal("is not valid YAML", str(path))
    lines = text.split("\n")
    found = min(error.problem_mark.line, len(lines) - 1)
    context = error.context or ""
    opened = error.context_mark.line if error.context_mark and "block" not in context else found
    above = next((index for index in range(found - 1, -1, -1) if lines[index].strip()[:1] not in ("", "#")), found)
    slips = (
        (index, hint)
        for index in (opened, found, above)
        for pattern, hint in _SLIPS
        if index < len(lines) and re.search(pattern, lines[index][:300])
    )
    if "quoted scalar" in context:
        usual = "a quote opened here is not closed"
    elif "flow" in context:
        usual = "a bracket opened here is not closed, or a comma is missing"
    elif "simple key" in context:
        usual = 'write a setting as "name: value"; text that goes on for another line must be indented'
    else:
        usual = _LINE_UP
    index, hint = next(slips, (opened, usual))
    return refusal(f"is not valid YAML: {shortened(error.problem or context, 100)}", f"{path}:{index + 1}", hint)
