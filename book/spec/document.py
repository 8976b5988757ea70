"""A spec or a printer profile as read: YAML, with allowances for the slips of people who have never written it."""

import re
from pathlib import Path
from typing import Any

import yaml

from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, setting_name
from hitoribook.book.spec.syntax import QUOTE_IT, explain_syntax_error, mend_whitespace
from hitoribook.book.spec.yaml_file import YamlBuilder, YamlFile
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import decode

# "Hitori #1" and "#1f4e5f" were hardly meant as comments, unlike "Hitori  # a comment".
_DOUBTFUL_COMMENT = re.compile(r" (#[^\s#].*|# \d+ *)| +(#\d.*|#[0-9a-fA-F]{3,6}\b.*)")


def read_document(path: Path, mistakes: Mistakes) -> YamlFile:
    """Notes the mistakes that leave the rest readable, and raises HitoriError for the others."""
    text, tabs = mend_whitespace(_read_text(path), path, mistakes)
    builder = _SpecBuilder(path, text, mistakes, what="spec")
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
    return YamlFile(path, values, builder.lines, builder.swallowed)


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


class _SpecBuilder(YamlBuilder):
    def _value(self, event: Any, key: Key) -> Any:
        if getattr(event, "tag", None) and not re.fullmatch(
            r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)", event.tag
        ):
            self._note(event, f"{setting_name(key)} starts with a YAML tag, which a spec has no use for", QUOTE_IT)
        return super()._value(event, key)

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
