"""Without its noun, a colour word reads as a word for people: "Schwarze zählen nicht mit"."""

import re

import pytest

from hitoribook.book.text.catalogue import ENGLISH, read_catalogue
from hitoribook.book.text.language import Language
from hitoribook.generator import generate
from support.lessons import manuscript_of, plain, prose

# A value in braces is a cell's name or its number.
STRAY = {
    "de": re.compile(
        r"\b(?:(?i:(?:schwarz|weiß|grau|hell|dunkl|farbig|(?:un)?geschwärzt)e[mnrs]?)|Schwarz|Weiß)\b"
        r"(?! (?:Feld|Nachbarfeld|Fläche|Zahl|Nummer|\{(?:light|number)\}))"
    ),
    "en": re.compile(
        r"\b(?:blacks|whites|greys"
        r"|(?:the|a|all|no|every|two) (?:black|white|grey|dark|light|(?:un)?shaded)\b"
        r"(?! (?:cell|square|twin|area|number|counter|\{number\})))",
        re.IGNORECASE,
    ),
    "es": re.compile(
        r"\b(?:el|al|del|l[ao]s?|un|un[ao]s?|dos|tres|cada|otr[ao]s?|ningun[ao]|tod[ao]s|gemel[ao]s?|vecin[ao]s?)"
        r" (?:blanc|negr|gris|oscur)\w*",
        re.IGNORECASE,
    ),
    "fr": re.compile(
        r"(?<![\w-])(?:le|la|les|une?|des|du|aux?|ces|chaque|aucune?|deux) (?:noir|blanc|blanch|gris)e?s?\b", re.I
    ),
    "it": re.compile(
        r"\b(?:il|la|i|le|una?|(?:de|a|da|ne|su)(?:l|i|lla|lle)|quell[aeio]|due|ogni|gemell[aeio]|vicin[aeio])"
        r" (?:ner[aeio]|bianc(?:[ao]|h[ei])|grigi[aeo]?)\b",
        re.IGNORECASE,
    ),
}


@pytest.mark.parametrize("code", STRAY)
def test_every_colour_word_names_part_of_the_grid(code):
    language = Language(code)
    text = " ".join(language.message(*key).words for key in read_catalogue(ENGLISH).messages)
    assert [text[stray.start() : stray.end() + 30] for stray in STRAY[code].finditer(text)] == []


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Schwarze zählen nicht mit."),
        ("de", "ebenso viel wie aus den schwarzen."),
        ("de", "die Nachbarn aller schwarzen hell"),
        ("en", "Blacks do not count."),
        ("en", "Keep the black ones apart."),
        ("es", "Las negras no cuentan."),
        ("es", "Sin gemelos blancos"),
        ("fr", "Les noires ne comptent pas."),
        ("it", "I neri non contano."),
        ("it", "Niente gemelli bianchi."),
    ],
)
def test_a_colour_word_without_its_noun_is_noticed(code, text):
    assert STRAY[code].search(text)


def test_the_german_rules_name_the_cells_and_rule_out_corners():
    text = plain(prose(manuscript_of(generate(5, 5, "easy", jobs=1), language="de"))["rules"])
    assert "aber nur einmal hell" in text and "Eine Berührung an der Ecke genügt nicht." in text
