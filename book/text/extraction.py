"""Finding the messages in templates. Run as a program, it brings our catalogues up to date with ours."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import jinja2
from babel.messages import Catalog
from babel.messages.pofile import write_po
from jinja2 import nodes

from hitoribook.book.spec.languages import CATALOGUE, SHIPPED, shipped_languages
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.catalogue import CHILDREN, ENGLISH, STRING, MessageKey, parse_po
from hitoribook.book.text.claims import on_one_line
from hitoribook.generator.errors import refusal


class MessageCall(NamedTuple):
    """A call of `_` or of `claim`."""

    meaning: str  # empty unless it is a claim
    wording: str
    given: tuple[tuple[str, object], ...]  # the values that the call spells out
    children: str | bool  # the wording in a children's book; True if only its translations may differ
    note: str  # for the translator
    path: Path
    line: int

    @property
    def keys(self) -> list[MessageKey]:
        key = MessageKey(self.meaning, self.wording)
        if self.path.parent.name == CHILDREN:
            return [key.for_children()]
        if isinstance(self.children, str):
            return [key, MessageKey(self.meaning, on_one_line(self.children)).for_children()]
        return [key, key.for_children()] if self.children else [key]


def calls_in(path: Path) -> list[MessageCall]:
    return _calls_in(path, read_text(path))


@lru_cache(maxsize=128)
def _calls_in(path: Path, source: str) -> list[MessageCall]:
    try:
        tree = jinja2.Environment().parse(source)
    except jinja2.TemplateSyntaxError as error:
        raise refusal(f"mistake in the template: {error.message}", f"{path}:{error.lineno}") from error
    calls = []
    for call in tree.find_all(nodes.Call):
        match call.node, call.args:
            case nodes.Name(name="claim"), [nodes.Const(value=str(meaning)), nodes.Const(value=str(wording)), *_]:
                pass
            case nodes.Name(name="_"), [nodes.Const(value=str(wording))]:
                meaning = ""
            case _:
                continue
        given = {one.key: one.value.as_const() for one in call.kwargs if _is_spelt_out(one.value)}
        children, note = given.pop("children", False), given.pop("note", "")
        given.pop("digits", None)
        calls.append(
            MessageCall(meaning, on_one_line(wording), tuple(given.items()), children, note, path, call.lineno)
        )
    return calls


def _is_spelt_out(value: nodes.Node) -> bool:
    return all(map(_is_spelt_out, value.items)) if isinstance(value, nodes.Tuple) else isinstance(value, nodes.Const)


def shipped_calls() -> Iterator[MessageCall]:
    """Without those such as "## {technique}", in which there is nothing to translate."""
    for path in (*sorted(SHIPPED.glob("*.j2")), *sorted((SHIPPED / CHILDREN).glob("*.j2"))):
        yield from (call for call in calls_in(path) if re.search(r"\w|:", re.sub(r"\{\w+\}|&nbsp;", "", call.wording)))


def update_catalogues() -> None:
    """The strings are written in the English catalogue itself. All its other messages come from the templates."""
    english = parse_po(ENGLISH, read_text(ENGLISH))
    for entry in list(english):
        if entry.id and STRING not in (entry.context or "").split():
            english.delete(entry.id, entry.context)
    for call in shipped_calls():
        location = call.path.relative_to(SHIPPED).as_posix(), call.line
        notes = [on_one_line(call.note)] if call.note else []
        for key in call.keys:
            english.add(key.english, "", [location], auto_comments=notes, context=key.context or None)
    _write(ENGLISH, english)
    for path in {SHIPPED / code / CATALOGUE for code in shipped_languages()} - {ENGLISH}:
        catalog = parse_po(path, read_text(path))
        catalog.update(english)
        _write(path, catalog)


def _write(path: Path, catalog: Catalog) -> None:
    for entry in catalog:
        entry.flags.discard("python-brace-format")  # Babel's guess, by which Poedit would refuse our options
    with path.open("wb") as file:
        write_po(file, catalog, width=120, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    update_catalogues()
