"""Finding the messages in templates. Run as a program, it brings our catalogues up to date with ours."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import jinja2
from babel.messages import Catalog
from babel.messages.pofile import write_po
from jinja2 import nodes

from hitoribook.book.files import replace_files
from hitoribook.book.spec.languages import CATALOGUE, SHIPPED, shipped_languages
from hitoribook.book.spec.yaml_file import read_text, read_yaml
from hitoribook.book.text.catalogue import CHILDREN, ENGLISH, STRING, MessageKey, catalogue_in
from hitoribook.book.text.claims import blanks_in, on_one_line
from hitoribook.generator.errors import refusal

GLOSSARY = ENGLISH.with_name("blanks.yaml")
_HEAD = re.compile(r"\{# *(Prints .*?) *#\}", re.DOTALL)  # starts a template, and says where it prints
_FROM_GLOSSARY = re.compile(r"\{\w+\}: ")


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


def calls_under(folder: Path) -> Iterator[MessageCall]:
    for path in (*sorted(folder.glob("*.j2")), *sorted(folder.glob(f"{CHILDREN}/*.j2"))):
        yield from calls_in(path)


def add_messages(catalog: Catalog, folder: Path) -> None:
    """Without those such as "## {technique}", in which there is nothing to translate."""
    for call in (one for one in calls_under(folder) if re.search(r"\w|:", re.sub(r"\{\w+\}|&nbsp;", "", one.wording))):
        place = _HEAD.match(read_text(call.path))
        notes = [on_one_line(note) for note in (place and place[1], call.note) if note]
        location = call.path.relative_to(folder).as_posix(), call.line
        for key in call.keys:
            catalog.add(key.english, "", [location], auto_comments=notes, context=key.context or None)


def update(catalog: Catalog, english: Catalog) -> None:
    """A language may have words for children where English has none."""
    for_children = [entry for entry in catalog if entry.context and not english.get(str(entry.id), entry.context)]
    catalog.update(english)
    for entry in for_children:
        if english.get(str(entry.id), MessageKey(str(entry.context), "").for_adults().context or None):
            catalog[entry.id] = entry
            catalog.obsolete = {key: one for key, one in catalog.obsolete.items() if one is not entry}
    # For a new message Babel offers the likest translation, which helps only if that one's own message has gone.
    in_use = {entry.string for entry in catalog if not entry.previous_id}
    for entry in (one for one in catalog if one.previous_id and one.string in in_use):
        entry.string, entry.flags = "", set()


def english_catalogue() -> Catalog:
    """The strings and their notes are written in the catalogue itself. All else comes from the templates."""
    english, glossary = catalogue_in(ENGLISH), read_yaml(GLOSSARY).values
    for entry in list(english):
        entry.auto_comments = list(takewhile(lambda line: not _FROM_GLOSSARY.match(line), entry.auto_comments))
        if entry.id and STRING not in (entry.context or "").split():
            english.delete(entry.id, entry.context)
    add_messages(english, SHIPPED)
    for entry in english:
        meanings = {one.name: glossary.get(one.name) or glossary.get(one.kind) for one in blanks_in(str(entry.id))}
        entry.auto_comments += [f"{{{name}}}: {meaning}" for name, meaning in meanings.items() if meaning]
    return english


def updated_catalogues() -> dict[Path, bytes]:
    """Our translations do not repeat the notes. `hitoribook translate` puts them in."""
    english = english_catalogue()
    files = {ENGLISH: po_file(english)}
    for path in {SHIPPED / code / CATALOGUE for code in shipped_languages()} - {ENGLISH}:
        update(catalog := catalogue_in(path), english)
        catalog.obsolete.clear()
        for entry in catalog:
            entry.auto_comments, entry.locations = [], []
        files[path] = po_file(catalog)
    return files


def po_file(catalog: Catalog) -> bytes:
    for entry in catalog:
        # Babel's guesses, by which Poedit would refuse our options.
        entry.flags -= {"python-brace-format", "python-format"}
    catalog.charset, file = "utf-8", BytesIO()
    write_po(file, catalog, width=120, include_lineno=False)
    return file.getvalue()


if __name__ == "__main__":
    replace_files(updated_catalogues())
