"""messages.po: a language's words for each of our messages, as a gettext catalogue."""

import gettext
import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from hitoribook.book.spec.languages import CATALOGUE, SHIPPED
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.claims import FIXED, blanks_in, on_one_line, parse_wording
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.formats.decoding import LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.generator.messages import one_of, quoted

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


def parse_po(path: Path, text: str) -> Catalog:
    try:
        return read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        hint = "Poedit, or `msgfmt -c`, tells more"
        raise refusal("is not a line of a gettext catalogue", f"{path}:{error.lineno + 1}", hint) from error
    except (ValueError, LookupError) as error:
        raise refusal(f"the header cannot be read: {error}", str(path)) from error


@lru_cache(maxsize=16)
def _catalogue(path: Path, text: str) -> Catalogue:
    catalog = parse_po(path, text)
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


def translation_faults(key: MessageKey, words: str, plurals: Plurals, forms: Collection[str]) -> Iterator[str]:
    """A translation may move blanks, and add or drop those that only agree. It must tell all that the English tells."""
    try:
        theirs = blanks_in(words)
    except ValueError as error:
        yield f"cannot be read: {error}"
        return
    ours = blanks_in(key.english)
    told = {blank.name for blank in theirs if not blank.only_agrees}
    for name in sorted({blank.name for blank in ours if not blank.only_agrees} - told):
        yield f"has lost the blank {{{name}}}"
    for blank in theirs:
        keys = [key for key, _ in blank.options]
        alike = [one for one in ours if one.name == blank.name]
        if blank.form and blank.form not in forms:
            yield f'has the form "{blank.form}", which is not among the `forms` of language.yaml'
        elif blank.form and (blank.name in ("page", "step") or blank.kind == "choice"):
            yield f"has a form for {{{blank.name}}}, which can take none here"
        elif not alike:
            yield f"has a blank {{{blank.name}}} that the English lacks"
        elif blank.is_plural:
            for form in (form for form in keys if form not in plurals.forms and not form.isdecimal()):
                yield f'has the plural form "{form}", where the catalogue’s rule has {one_of(plurals.forms)}'
        elif blank.options:
            for choice in (choice for choice, _ in alike[0].options if choice not in keys):
                yield f'has no words for "{choice}" in {{{blank.name}}}'
    if key.context.endswith(FIXED) and _figures(words) != _figures(key.english):
        yield f"must have the same figures: {', '.join(_figures(key.english)) or 'none'}"


def _figures(wording: str) -> list[str]:
    words = " ".join(part for part in parse_wording(wording) if isinstance(part, str))
    return sorted(set(re.findall(r"\d+", words)))
