"""messages.po: a language's words for each of our messages, as a gettext catalogue."""

import gettext
from collections.abc import Callable
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from hitoribook.book.spec.languages import CATALOGUE, SHIPPED
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.claims import on_one_line
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.generator.messages import quoted

ENGLISH = SHIPPED / "en" / CATALOGUE  # lists every message that there is, and translates none
CHILDREN = "children"  # starts the context of a children's message, and names the folder of their templates
STRING = "string"  # in the context of a message that is asked for by its name, as in "string contents"
# What a wording calls the plural forms, in the order in which the catalogue's rule numbers them.
_FORMS = {
    1: ("other",),
    2: ("one", "other"),
    3: ("one", "few", "other"),
    4: ("one", "two", "few", "other"),
    5: ("one", "two", "few", "many", "other"),
    6: ("zero", "one", "two", "few", "many", "other"),
}


class MessageKey(NamedTuple):
    context: str  # a claim's meaning, a string's name, or nothing
    english: str

    def for_children(self) -> "MessageKey":
        return self._replace(context=f"{CHILDREN} {self.context}".strip())

    def for_adults(self) -> "MessageKey":
        return self._replace(context=self.context.removeprefix(CHILDREN).strip())

    def __str__(self) -> str:
        return quoted(self.english) + (f" (context: {self.context})" if self.context else "")


class Message(NamedTuple):
    words: str
    place: str = ""  # of the words; empty if they are a template's own


class Plurals(NamedTuple):
    forms: tuple[str, ...]
    rule: Callable[[int], int]

    def form_for(self, number: int) -> str:
        return self.forms[min(self.rule(number), len(self.forms) - 1)]


class Catalogue(NamedTuple):
    messages: dict[MessageKey, Message]  # one that is not translated has no words
    plurals: Plurals
    fuzzy: set[MessageKey]  # their English has changed since they were translated


def read_catalogue(path: Path) -> Catalogue:
    return _catalogue(path, read_text(path))


def catalogue_in(path: Path) -> Catalog:
    try:
        return read_po(StringIO(read_text(path)), abort_invalid=True)
    except PoFileError as error:
        hint = "Poedit, or `msgfmt -c`, tells more"
        raise refusal("is not a line of a gettext catalogue", f"{path}:{error.lineno + 1}", hint) from error
    except (ValueError, LookupError) as error:
        raise refusal(f"the header cannot be read: {error}", str(path)) from error


@lru_cache(maxsize=16)
def _catalogue(path: Path, text: str) -> Catalogue:
    """`text` makes an edited file a new one."""
    catalog = catalogue_in(path)
    try:
        plurals = Plurals(_FORMS[catalog.num_plurals], gettext.c2py(catalog.plural_expr))
        plurals.form_for(0)
    except (ValueError, KeyError, ArithmeticError) as error:
        hint = "English has: Plural-Forms: nplurals=2; plural=(n != 1);"
        raise refusal("the header's Plural-Forms is not a rule for 1 to 6 forms", str(path), hint) from error
    messages, fuzzy, problems = {}, set(), []
    for entry in catalog:
        place = f"{path}:{entry.lineno}"
        if not (isinstance(entry.id, str) and isinstance(entry.string, str)):
            hint = "write the forms within the message, as in {count|one=a cell|# cells}"
            problems.append(Problem("msgid_plural is not used", place, hint))
        elif entry.id:
            key = MessageKey(entry.context or "", on_one_line(entry.id))
            messages[key] = Message(on_one_line(entry.string), place)
            if LOST in entry.string:
                problems.append(Problem(f"the translation of {key} {NOT_UTF8}", place, SAVE_AS_UTF8))
            if entry.fuzzy:
                fuzzy.add(key)
    if problems:
        raise HitoriError(*problems)
    return Catalogue(messages, plurals, fuzzy)
