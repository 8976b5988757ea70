"""What a language's grammar and punctuation can ask for, in language.yaml alone."""

from datetime import date

import pytest

from hitoribook.book.proof.checks.text import _is_known
from hitoribook.book.proof.claims.finding import Claim, ClaimFinder, _shapes
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.proof.read.promises import PromiseReader
from hitoribook.book.proof.read.vocabulary import Vocabulary
from hitoribook.book.text.claims import Blank, parse_wording
from support.languages import own_files
from support.proof import Built

CONVENTIONS = """
locale: fr_FR
quotes: "«»“”"
spaced_marks: ":;!?«»"
cell: "L{row}C{column}"
cell_for_children: "L{row}C{column}"
number_words: [zéro, un, deux]
first_of_month: 1er
spine_reads: up
hyphenation: {patterns: fr}
forms:
  il: {"1|8|11": "l’#", "*": "il #"}
  de: {"a*|e*": "d’#", "*": "de #"}
  la: {"*": "la #"}
  feminine: {un: une}
  plural: {facile: faciles}
  locative: {ligne: lignu}
  and: {"i*": "e #", "*": "y #"}
beginnings: ["l'"]
endings: [la]
inflections: {ar: [a, adas]}
promises:
  puzzles: [grilles, Hitori]
  levels: {easy: [faciles], hard: [difficile, difficiles]}
  adjectives_follow: true
  large_print: [gros caractères]
"""
STRINGS = [("easy", "Easy", "Facile"), ("row", "row&nbsp;{number}", "ligne&nbsp;{number}")]
STRINGS += [("cover_levels", "{first} to {last}", "De {first.lower} à {last.lower}")]
RULE = "nplurals=3; plural=(n == 0 || n == 1) ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;"  # as Poedit sets it
CATALOGUE = f'msgid ""\nmsgstr "Plural-Forms: {RULE}\\n"\n' + "".join(
    f'\nmsgctxt "string {name}"\nmsgid "{english}"\nmsgstr "{words}"\n' for name, english, words in STRINGS
)


@pytest.fixture(scope="module")
def vocabulary(tmp_path_factory):
    files = {"zz/language.yaml": CONVENTIONS, "zz/messages.po": CATALOGUE}
    return Vocabulary("zz", own_files(tmp_path_factory.mktemp("words"), files), False, draft=True)


@pytest.mark.parametrize(
    ("wording", "value", "printed"),
    [
        ("{Number.il} è: sì!", 8, "L’8 è : sì !"),
        ("con {number.il}", 12, "con il 12"),
        ("niveau {level.de.lower}", "expert", "niveau d’expert"),
        ("niveau {level.de}", "easy", "niveau de Facile"),
        ("grilles {level.plural}", "easy", "grilles faciles"),
        ("¿{Line.la}?", (True, 3), "¿La ligne 3 ?"),
        ("w {line.locative}", (True, 3), "w lignu 3"),
        ("{count.feminine} case", 1, "une case"),
        ("{Count.feminine|one=¡# case|¡# cases}", 1, "¡Une case"),
        ("{count|one=# case|# cases}", 0, "zéro case"),
        ("{count|one=une case|# cases}", 0, "zéro cases"),
        ("{count|one=une case|# cases}", 1200, "1200 cases"),
        ("{count|one=une case|# cases}", 1000000, "1000000 cases"),
        ("le {number|1=premier}", 2, "le 2"),
        ("«{cells}»", [(0, 0), (1, 1), (2, 2)], "« L1C1, L2C2 y L3C3 »"),
        ("le {date}", date(2028, 3, 1), "le 1er mars"),
        ("dès le {day}", date(2028, 3, 1), "dès le mercredi 1er mars 2028"),
    ],
)
def test_a_blank_agrees_with_its_sentence_and_is_found_again(vocabulary, wording, value, printed):
    phrasing = vocabulary.wording.phrasing
    parts = [phrasing.fill(part, value) if isinstance(part, Blank) else part for part in parse_wording(wording)]
    assert phrasing.spaced("".join(parts)).replace("\u00a0", " ") == printed
    finder = ClaimFinder(Claim("book", wording, (), ""), _shapes(vocabulary), phrasing.forms)
    [sentence] = finder.find(printed, set())
    assert (sentence.text, sentence.blanks[0][1]) == (printed, parts[1].replace("\u00a0", " "))


def test_the_last_name_of_a_list_chooses_its_conjunction(vocabulary):
    assert vocabulary.wording.phrasing.listed(["Ana", "Luz", "Inés"]) == "Ana, Luz e Inés"


@pytest.mark.parametrize(
    "text",
    [
        "Quoi~?! Oui~; non~: «~si~!~» (vraiment~?)",
        "À 10:30 sur https://exemple.fr/a?b=1;c#!/d, ou mailto:a@b.fr~!",
        "Un mot (?) rare",
    ],
)
@pytest.mark.parametrize("typed", ["", " ", "\u00a0", "\u202f"])
def test_punctuation_gets_one_no_break_space_however_it_is_typed(vocabulary, text, typed):
    assert vocabulary.wording.phrasing.spaced(text.replace("~", typed)) == text.replace("~", "\u00a0")


@pytest.mark.parametrize(
    ("title", "counts", "levels"),
    [
        ("200 grilles faciles", [(200, {"easy"})], [{"easy"}]),
        ("50 grilles de Hitori 8×8 difficiles en gros caractères", [(50, {"hard"})], [{"hard"}]),
        ("200 grilles de facile à difficile", [(200, {"easy", "hard"})], [{"easy", "hard"}]),
        ("100 grilles faciles et 20 difficiles", [(100, {"easy"})], [{"easy"}]),
        ("200 grilles faciles à lire", [(200, set())], []),
        ("Les temps difficiles", [], []),
    ],
)
def test_a_promise_may_have_its_level_after_the_noun(vocabulary, title, counts, levels):
    reader = PromiseReader(vocabulary.wording)
    assert [(count.number, count.levels) for count in reader.counts(title, is_tagline=False)] == counts
    assert [promise.levels for promise in reader.levels(title)] == levels


def test_spelling_sees_through_elisions_clitics_and_inflections(vocabulary):
    words = ["l'une", "marca", "marcala", "marcadas", "l'unne", "marcodas"]
    right = [word for word in words if _is_known(word, {"une", "marcar"}.__contains__, vocabulary.conventions)]
    assert right == words[:4]


def test_the_publishers_words_are_spaced_and_the_spine_reads_upwards(tmp_path):
    page = '# Qui?\n\nIl dit: "**oui**!" à 10:30.\n\n' + "Yes, hitherto-unknown, straight-laced words. " * 40
    settings = 'quotes: "«»“”"\nspaced_marks: ":;!?«»"\nspine_reads: up\nhyphenation: {patterns: en}'
    own_files(tmp_path, {"mine/language.yaml": settings, "page.md": page})
    chapters = [{"title": "Ready?", "difficulty": "easy", "size": 5, "count": 30, "per_page": 1}]
    words = {"title": "Hitori: Go!", "words": ["Qui", "Il", "dit", "oui"], "back_pages": ["page.md"]}
    book = Built(tmp_path, templates="mine", printer="ingramspark", spine="0.5in", chapters=chapters, **words)
    assert book.proof.findings == []
    lines = [line.text for page in book.printed.pages for line in page.lines]
    assert {"Hitori : Go !", "Ready ?", "Qui ?", "Il dit : « oui ! » à 10:30."} <= set(lines)
    carried = {line.carried.strip(",") for text in book.printed.texts for line in text.block.lines}
    assert carried & {"unknown", "laced"}, "a word that a line's end parts at its own hyphen is no misspelling"
    cover = read_cover(book.proof.cover, book.book.trim, book.book.printer)
    assert "Hitori :" in [line.text for line in cover.front]
    [title] = cover.spine
    assert title.text == "Hitori : Go !" and title.box.top > cover.panels.spine.y
