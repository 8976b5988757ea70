"""The shipped catalogues are complete and current, and a language holds nothing but data."""

import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from hitoribook.book.spec.languages import SHIPPED, shipped_codes, shipped_languages
from hitoribook.book.text import extraction
from hitoribook.book.text.catalogue import ENGLISH, catalogue_in, read_catalogue
from hitoribook.book.text.claims import blanks_in
from hitoribook.book.text.language import Language
from support.puzzles import ROOT

MESSAGES = read_catalogue(ENGLISH).messages


def test_the_catalogues_are_up_to_date_with_the_templates(tmp_path):
    """If this fails, run: python -m hitoribook.book.text.extraction"""
    written = extraction.updated_catalogues()
    assert len(written) > 1
    for path, contents in written.items():
        (tmp_path / "messages.po").write_bytes(contents)
        keys = read_catalogue(tmp_path / "messages.po").messages.keys()
        assert keys ^ read_catalogue(path).messages.keys() == set(), path
    assert notes_in(read_po(BytesIO(written[ENGLISH]))) == notes_in(catalogue_in(ENGLISH))


def notes_in(catalog):
    return {(entry.context, entry.id): " ".join(entry.auto_comments) for entry in catalog if entry.id}


def test_every_message_says_where_it_prints():
    """Start a template with {# Prints on the … #}, and put a line with #. above a string."""
    for (context, english), notes in notes_in(extraction.english_catalogue()).items():
        assert re.match(r"\w" if "string" in (context or "").split() else "Prints ", notes), english


def test_every_blank_is_explained():
    """Add a line to templates/en/blanks.yaml, or name the blank in the message's note."""
    notes = notes_in(extraction.english_catalogue())
    assert {one.name for key in notes for one in blanks_in(key[1]) if f"{{{one.name}}}" not in notes[key]} == set()


@pytest.mark.parametrize("code", shipped_codes())
@pytest.mark.parametrize("children", [False, True])
def test_no_message_is_missing_or_stale_or_has_lost_a_blank(code, children):
    """Any of those would be refused here."""
    assert Language(code, children=children).notices() == []


@pytest.mark.parametrize("code", shipped_codes())
def test_a_language_is_only_data(code):
    assert {path.suffix for path in (SHIPPED / code).iterdir()} <= {".po", ".yaml", ".txt", ".dic"}
    assert not re.search(r"\{\{|\{%", (SHIPPED / code / "messages.po").read_text("utf-8"))


@pytest.mark.parametrize("code", shipped_codes())
def test_a_translation_has_no_typewriter_quotes(code):
    messages = read_catalogue(SHIPPED / code / "messages.po").messages.values()
    assert [message.place for message in messages if re.search("['\"]", message.words)] == []


def test_each_language_has_its_own_word_above_a_puzzle():
    """Without a spec, the proofreader tells the language by it."""
    labels = [Language(code).string("puzzle").words for code in shipped_languages()]
    assert len(set(labels)) == len(labels)


def test_the_english_catalogue_translates_nothing():
    assert [key for key, message in MESSAGES.items() if message.words] == []


def test_every_string_is_used():
    source = "".join(path.read_text("utf-8") for path in (*ROOT.glob("book/**/*.py"), *SHIPPED.rglob("*.j2")))
    names = {key.context.split()[-1] for key in MESSAGES if "string" in key.context.split()}
    assert len(names) > 40
    assert [name for name in names if f'"{name}"' not in source and not name.startswith(("technique_", "motif_"))] == []


def test_american_english_keeps_no_british_word_and_repeats_no_message():
    american = Language("en-US")
    british = re.compile(r"(?i)neighbour|\bgrey\b|\bshall\b|(way|all) round|\brubber\b")
    texts = [american.message(*key).words for key in MESSAGES]
    assert [text for text in texts if british.search(text)] == []
    layer = read_catalogue(SHIPPED / "en-US" / "messages.po").messages
    assert layer and [key for key, message in layer.items() if message.words == key.english] == []
