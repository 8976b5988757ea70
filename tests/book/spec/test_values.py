"""Settings as people type them."""

from dataclasses import replace
from datetime import date

import pytest

from hitoribook.book.model import CoverDesign
from hitoribook.generator.model import Request
from support.inputs import CHAPTERS

ISBN = "978-0-306-40615-7"
SPEC = """\
title: Rätsel für Große
hints: true
chapters:
  - id: easy
    difficulty: easy
    count: 60
"""


def test_null_leaves_a_setting_out_but_is_a_title(specs):
    book = specs.load(f"title: null\nsubtitle: null\n{CHAPTERS}")
    assert (book.title, book.subtitle) == ("null", None)


def test_the_defaults(specs):
    book = specs.load("title: T\n" + CHAPTERS)
    assert (book.printer.name, book.trim, book.paper, book.language, book.seed) == (
        "Amazon KDP",
        (6, 9),
        "white",
        "en",
        158985017,  # from the title
    )
    assert (book.published, book.hints, book.large_print, book.answers) == (None, False, False, "grey")
    assert book.cover == CoverDesign()
    assert book.chapters[0].requests[0] == Request(8, 8, 8, "easy")


@pytest.mark.parametrize(
    "title", ["1984", "3.10", "No", "007", "1e3", "0x10", "2027-03-01", "12:30", "Null", "1_000", "Q&A <b> {{ 7*7 }}"]
)
def test_text_is_printed_as_typed(specs, title):
    book = specs.load(f"title: {title}\nsubtitle: {title}\nchapters:\n- title: {title}\n  difficulty: easy\n  count: 1")
    assert book.title == book.subtitle == book.chapters[0].title == title


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        *((f"trim: {size}", "trim", (6, 9)) for size in ("6 x 9", "6×9 in", "6X9", '6" x 9"', "15,24 x 22,86 cm")),
        *((f"trim: {size}", "trim", pytest.approx((5.827, 8.268), abs=1e-3)) for size in ("a5", "148x210mm")),
        *((f"hints: {word}", "hints", True) for word in ("yes", "True", "ON", '"true"', "1")),
        *((f"isbn: {form}", "isbn", ISBN) for form in (ISBN, "9780306406157", f"ISBN {ISBN}", "0-306-40615-2")),
        *((f"language: {name}", "language", "de") for name in ("DE", "de-AT", "German", "Deutsch")),
        *((f"published: {day}", "published", date(2027, 3, 1)) for day in ("2027-03-01", "1.3.2027", "March 1, 2027")),
        ("published: 2027", "published", date(2027, 1, 1)),
        ("large_print: no", "large_print", False),
        ('seed: "60"', "seed", 60),
        ("seed: 010", "seed", 10),
        ("seed: 0", "seed", 0),
        ("volume: 3", "volume", 3),
        ("paper: Cream", "paper", "cream"),
        ("answers: Gray", "answers", "grey"),
        ("printer: IngramSpark\nspine: 6,35 mm", "spine_in", 0.25),
        ("words: Nikoli", "words", ("Nikoli",)),
        ("subtitle:", "subtitle", None),
        ("author: A  # a comment", "author", "A"),
        ("cover: {color: Navy, lettering: no}", "cover", CoverDesign("#000080", lettering=False)),
        ("cover: {colour: '#F80'}", "cover", CoverDesign("#ff8800")),
        ("cover:\n  text: One\n    line.\n\n    Two.", "cover", CoverDesign(text="One line.\n\nTwo.")),
    ],
    ids=str,
)
def test_values(specs, line, field, value):
    assert getattr(specs.book(line), field) == value


@pytest.mark.parametrize("name", ["KDP", "Amazon KDP", "kdp"])
def test_printer_names(specs, name):
    assert specs.book(f"printer: {name}").printer.name == "Amazon KDP"


@pytest.mark.parametrize(
    ("settings", "request_"),
    [
        ("difficulty: Easy, size: 10", Request(10, 10, 10, "easy")),
        ("difficulty: easy, size: 8 × 10", Request(8, 10, 10, "easy")),
        ("difficulty: MEDIUM, rows: 12, symbols: 14", Request(12, 8, 14, "medium")),
        ("difficulty: hard, trials: [2, 5], passes: 6-9", Request(8, 8, 8, "hard", (6, 9), (2, 5))),
        ("difficulty: hard, trials: 2", Request(8, 8, 8, "hard", None, (2, 2))),
    ],
)
def test_chapters(specs, settings, request_):
    (chapter,) = specs.load(f'title: T\nchapters: [{{{settings}, count: "60"}}]').chapters
    assert (*chapter.requests, chapter.count) == (request_, 60)


def test_default_ids_step_round_those_that_are_stated(specs):
    specs.write("Our guests.txt")
    hard = "{difficulty: hard, count: 1}"
    book = specs.load(
        f"title: T\nchapters: [{hard}, {hard}, {{id: hard-2, difficulty: easy, count: 1}}, {{source: Our guests.txt}}]"
    )
    assert [chapter.id for chapter in book.chapters] == ["hard", "hard-3", "hard-2", "Our-guests"]


def test_anchors_and_merges(specs):
    book = specs.load("title: T\nchapters:\n- &one {difficulty: easy, count: 5}\n- {<<: *one, count: 7}")
    assert [(chapter.id, chapter.count) for chapter in book.chapters] == [("easy", 5), ("easy-2", 7)]


def test_an_alias_means_the_last_anchor_of_its_name(specs):
    assert specs.book("subtitle: &a One\nauthor: &a Two\npublisher: *a").publisher == "Two"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_byte_order_marks_and_line_ends(specs, encoding, line_end):
    assert specs.load(f"\ufeff{SPEC}".replace("\n", line_end).encode(encoding)) == specs.load(SPEC)


@pytest.mark.parametrize(
    ("title", "page"),
    [
        ("Łamigłówki", "cp1250"),
        ("Головоломки", "cp1251"),
        ("Ann’s “Best” – 5 €", "cp1252"),
        ("Énigmes d’été", "cp1252"),
    ],
)
def test_a_code_page_does_no_harm_in_a_comment_and_is_refused_in_a_value(specs, title, page):
    assert specs.load(f"# {title}\ntitle: T  # {title}\n{CHAPTERS}".encode(page)).title == "T"
    ((place, said, hint),) = specs.mistakes(f"title: T\ncover:\n  text: |\n    One\n    {title}\n    Two".encode(page))
    assert (place, said) == ("book.yaml:5", "cover.text has a letter that was not saved as UTF-8")
    assert "save the file with the encoding UTF-8" in hint


@pytest.mark.parametrize(
    "variant",
    [
        f"---\n{SPEC}...\n",
        SPEC.replace("\n", "  \n"),
        SPEC.replace(": ", ":\t"),
        SPEC.replace(": ", ":\xa0"),
        SPEC.replace("\n  ", "\n").replace("easy\n", "easy  # note\n"),
        SPEC.replace("ä", "a\u0308"),
        SPEC.replace("60", "60.0"),
    ],
)
def test_other_ways_to_type_the_same_spec(specs, variant):
    def bare(book):
        return replace(book, places={}, chapters=[replace(chapter, place=None) for chapter in book.chapters])

    assert bare(specs.load(variant)) == bare(specs.load(SPEC))
