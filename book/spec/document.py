"""A spec or a printer profile as read: YAML, with allowances for the slips of people who have never written it."""

import re
from pathlib import Path
from typing import Any

import yaml

from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, Place, setting_name
from hitoribook.book.spec.yaml_file import QUOTE_IT, YamlFile, YamlReader, explain_syntax_error
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import decode
from hitoribook.generator.messages import file_meant

# "Hitori #1" and "#1f4e5f" were hardly meant as comments, unlike "Hitori  # a comment".
_DOUBTFUL_COMMENT = re.compile(r" (#[^\s#].*|# \d+ *)| +(#\d.*|#[0-9a-fA-F]{3,6}\b.*)")
_ANCHOR = re.compile(r"&([\w-]+)")
_SOFT_RETURN = "\U0010fffd"  # stands in for U+2028 between words, where YAML would end the line
_ODD_TAG = re.compile(r"(&\S+\s+)?!(?!!(str|int|float|bool|null|map|seq)\b)")


def read_document(path: Path, mistakes: Mistakes) -> YamlFile:
    """Notes the mistakes that leave the rest readable, and raises HitoriError for the others."""
    text, tabs = _mend_whitespace(_read_text(path), path, mistakes)
    reader = _SpecReader(path, text, mistakes)
    try:
        values = reader.read()
    except yaml.YAMLError as error:
        if tabs:  # they are the likely cause, and are noted already
            raise HitoriError() from error
        raise explain_syntax_error(error, text, path) from error
    if values is None or values == {}:
        raise refusal("the file is empty", f"{path}:1", "`hitoribook init` writes a spec to start from")
    if not isinstance(values, dict):
        hint = 'write a setting a line, with a space after the colon, as in "title: My Book"'
        raise refusal("a spec must be a set of settings", f"{path}:{reader.lines.get((), 1)}", hint)
    return YamlFile(path, values, reader.lines, reader.swallowed)


def _read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise refusal("is a folder, not a spec", str(path), f"name the file, as in {path / 'book.yaml'}")
        with path.open("rb") as stream:
            data = stream.read(limits.MOST_BYTES + 1)
    except OSError as error:
        hint = "`hitoribook init` writes a spec to start from" if isinstance(error, FileNotFoundError) else None
        raise refusal(f"cannot be read: {error.strerror}", str(path), file_meant(path) or hint) from error
    if len(data) > limits.MOST_BYTES:
        raise refusal(f"is over the size limit of {limits.MOST_BYTES // 1024} KB for a spec", str(path))
    return decode(data, str(path))


def _mend_whitespace(text: str, path: Path, mistakes: Mistakes) -> tuple[str, bool]:
    """The text with spaces for tabs, so that its other mistakes are found too, and whether any indented a setting."""
    text = re.sub(r"(?<=[^\s:])[\v\u2028\u2029]+(?=\S)", _SOFT_RETURN, text)
    lines = re.sub("[\u2028\u2029]", " ", text).split("\n")
    tabs = False
    for index, line in enumerate(lines):
        body = line.lstrip(" \t\xa0")
        indent = line[: len(line) - len(body)]
        if "\t" in indent and body and not body.startswith("#"):
            mistakes.add(Place(path, index + 1), "a tab is used for indentation", "indent with spaces, two a level")
            tabs = True
        # Text pasted from a web page has no-break spaces where it shows spaces.
        body = re.sub(r"^(-[ \xa0]+)?(\w+:\xa0)?", lambda start: start[0].replace("\xa0", " "), body.replace("\t", " "))
        lines[index] = " " * (len(indent) + indent.count("\t")) + body
    return "\n".join(lines), tabs


class _SpecReader(YamlReader):
    what = "spec"

    def __init__(self, path: Path, text: str, mistakes: Mistakes) -> None:
        super().__init__(path, text, mistakes)
        self.swallowed: dict[Key, str] = {}

    def value(self, node: yaml.Node, key: Key) -> Any:
        if _ODD_TAG.match(self.text, node.start_mark.index):
            message = f"{setting_name(key)} starts with a YAML tag, which a spec has no use for"
            self.mistakes.add(self.place(node), message, QUOTE_IT)
        if (anchor := _ANCHOR.match(self.text, node.start_mark.index)) and anchor[1] not in self.used_anchors:
            self.swallowed[key] = anchor[0]
        return super().value(node, key)

    def scalar(self, node: yaml.ScalarNode, key: Key) -> str | None:
        value = (super().scalar(node, key) or "").replace(_SOFT_RETURN, "\u2028")
        if not node.style:
            if comment := _DOUBTFUL_COMMENT.match(self.text, node.end_mark.index):
                self.swallowed[key] = comment[0].strip()
            if not value or (value in ("~", "null") and key != ("title",)):
                return None
        if node.style != "|" and node.start_mark.line != node.end_mark.line:
            return re.sub(r"\n+", "\n\n", value)  # YAML folds the empty line between paragraphs into one line end
        return value
