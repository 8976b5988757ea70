"""The shipped catalogues are complete and current, and a language holds nothing but data."""

import re

import pytest

from hitoribook.book.spec.languages import SHIPPED, shipped_codes
from hitoribook.book.text import extraction
from hitoribook.book.text.catalogue import ENGLISH, read_catalogue
from hitoribook.book.text.language import Language
from support.puzzles import ROOT

MESSAGES = read_catalogue(ENGLISH).messages


def test_the_catalogues_are_up_to_date_with_the_templates(monkeypatch, tmp_path):
    """If this fails, run: python -m hitoribook.book.text.extraction"""
    write, written = extraction._write, {}

    def elsewhere(path, catalog):
        write(tmp_path / "messages.po", catalog)
        written[path] = read_catalogue(tmp_path / "messages.po").messages.keys()

    monkeypatch.setattr(extraction, "_write", elsewhere)
    extraction.update_catalogues()
    assert len(written) > 1
    for path, keys in written.items():
        assert keys ^ read_catalogue(path).messages.keys() == set(), path


@pytest.mark.parametrize("code", shipped_codes())
@pytest.mark.parametrize("children", [False, True])
def test_no_message_is_missing_or_stale_or_has_lost_a_blank(code, children):
    """Any of those would be refused here."""
    assert Language(code, children=children).notices() == []


@pytest.mark.parametrize("code", shipped_codes())
def test_a_language_is_only_data(code):
    assert {path.name for path in (SHIPPED / code).iterdir()} <= {"messages.po", "language.yaml", "words.txt"}
    assert not re.search(r"\{\{|\{%", (SHIPPED / code / "messages.po").read_text("utf-8"))


def test_the_english_catalogue_translates_nothing():
    assert [key for key, message in MESSAGES.items() if message.words] == []


def test_every_string_is_used():
    source = "".join(path.read_text("utf-8") for path in (*ROOT.glob("book/**/*.py"), *SHIPPED.rglob("*.j2")))
    names = {key.context.split()[-1] for key in MESSAGES if "string" in key.context.split()}
    assert len(names) > 40
    assert [name for name in names if f'"{name}"' not in source and not name.startswith("technique_")] == []


def test_american_english_keeps_no_british_word_and_repeats_no_message():
    american = Language("en-US")
    british = re.compile(r"(?i)neighbour|\bgrey\b|\bshall\b|(way|all) round|\brubber\b")
    texts = [american.message(*key).words for key in MESSAGES]
    assert [text for text in texts if british.search(text)] == []
    layer = read_catalogue(SHIPPED / "en-US" / "messages.po").messages
    assert layer and [key for key, message in layer.items() if message.words == key.english] == []
