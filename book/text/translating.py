"""The files from which a translator works: started from English, and brought up to date after an upgrade."""

import re
from contextlib import suppress
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from spellchecker import SpellChecker

from hitoribook.book.files import replace_files
from hitoribook.book.spec.languages import CATALOGUE, CONVENTIONS, SHIPPED, base_of, is_shipped, shipped_languages
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.catalogue import ENGLISH, catalogue_in
from hitoribook.book.text.extraction import add_messages, po_file, update
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

_ONLY_ENGLISH = ("number_words", "larger_number_words", "endings", "variants", "may_double")


def start_or_update(code: str, templates: Path) -> Catalog:
    """Only the catalogue is ever rewritten. A translation whose message has gone stays in it, as a comment."""
    folder, messages = templates / code, catalogue_in(ENGLISH)
    for place in dict.fromkeys(() if is_shipped(folder.resolve()) else (templates, templates / base_of(code), folder)):
        add_messages(messages, place)
    if (folder / CATALOGUE).exists():
        catalog, files = catalogue_in(folder / CATALOGUE), {}
    else:
        locale = _locale(code)
        catalog = Catalog(locale, header_comment=f"# {locale.english_name}.", fuzzy=False)
        catalog.mime_headers = [pair for pair in messages.mime_headers if pair[0] not in ("Language", "Plural-Forms")]
        starters = _starters(code, locale).items()
        files = {folder / name: text.encode() for name, text in starters if not (folder / name).exists()}
    update(catalog, messages)
    replace_files({**files, folder / CATALOGUE: po_file(catalog)})
    return catalog


def _locale(code: str) -> Locale:
    with suppress(UnknownLocaleError, ValueError):
        if re.fullmatch(r"[\w-]+", code):
            return Locale.parse(code.replace("-", "_"))
    raise refusal(f"{quoted(code)} is not the code of a language", hint="write one such as nl or pt-BR")


def _starters(code: str, locale: Locale) -> dict[str, str]:
    if base_of(code) in shipped_languages():
        ours = SHIPPED / base_of(code) / CONVENTIONS
        return {CONVENTIONS: f"# Only what differs from {ours}\n" + f"locale: {locale}\n" * bool(locale.territory)}
    dictionary = locale.language if locale.language in SpellChecker.languages() else "none"
    settings = {"locale": str(locale), "dictionary": dictionary, "inches": "false"} | dict.fromkeys(_ONLY_ENGLISH, "[]")
    text = read_text(ENGLISH.with_name(CONVENTIONS))
    for name, value in settings.items():
        text = re.sub(rf"(?m)^{name}: .*", f"{name}: {value}", text)
    return {CONVENTIONS: text, "words.txt": read_text(ENGLISH.with_name("words.txt"))}
