"""The proofreader on dates, parts, counters and compact answers."""

from dataclasses import replace
from datetime import date

import pytest

from support.proof import Built, Editor, faults

CHAPTERS = [
    {"part": "Winter", "difficulty": "easy", "size": 6, "count": 4},
    {"part": "Spring", "difficulty": ["easy", "hard"], "size": 6, "count": 4},
]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    settings = {"dates": "2028-02-26", "answers": "compact", "counters": True, "lessons": "rules", "printer": "none"}
    return Built(tmp_path_factory.mktemp("dated"), language="en-US", chapters=CHAPTERS, **settings)


@pytest.fixture
def editor(book, tmp_path):
    return Editor(book, tmp_path)


def test_the_book_is_sound_and_has_its_leap_day(book):
    assert (book.proof.findings, book.proofread(book.interior, printer=book.book.printer).findings) == ([], [])
    assert [record["date"] for record in book.manifest["puzzles"][2:5]] == ["2028-02-28", "2028-02-29", "2028-03-01"]


@pytest.mark.parametrize(
    ("where", "pattern", "new", "rule"),
    [
        ("page", r"Feb (29), 2028", "28", "date"),
        ("page", r"(Tue), Feb 29", "Sun", "date"),
        ("page", r"Feb 29, (2028)", "2026", "date"),
        ("answer_page", r"Answers · Feb (26)", "27", "running-head"),
        ("answer_page", r"Feb (29) page", "28", "date"),
        ("hint_page", r"\(Feb (29)\)", "28", "hint"),
        (3, r"6×6 · Feb 26–(29)", "28", "contents"),
        (3, r"Part 2 · Mar 1–(4)", "3", "part"),
    ],
)
def test_a_wrong_date(book, editor, where, pattern, new, rule):
    page = book.puzzle(4).get(where, where)
    editor.retype(page, pattern, new)
    assert editor.faults(printer=book.book.printer) == {(rule, page)}


def test_every_date_out_by_a_year_shows_against_the_spec(book):
    proof = book.proofread(book.interior, replace(book.book, first_day=date(2029, 2, 26)))
    assert ("date", book.puzzle(1)["page"]) in faults(proof)


def test_a_part_with_the_wrong_number(book, editor):
    editor.retype(page := book.page_saying("^Part 2"), r"Part (2)", "1")
    assert editor.faults(printer=book.book.printer) == {("part", page)}


def test_a_missing_part(book, editor):
    page = book.page_saying("^Part 2")
    editor.page(page).Contents = editor.pdf.make_stream(b"")
    assert ("contents", 3) in editor.faults(printer=book.book.printer)
    assert 'the part "Spring" is missing' in " ".join(one.message for one in editor.proof(spec=True).findings)


def test_a_compact_answer_with_one_cell_too_many(book, editor):
    answer = book.printed.answers[2]
    cell = next((0, c) for c in range(6) if (0, c) not in answer.grid.shaded)
    editor.set_cell(answer, cell, number="", shaded=True)
    assert editor.faults(printer=book.book.printer) == {("answer-wrong", answer.page)}


def test_a_wrong_counter(book, editor):
    editor.retype(page := book.puzzle(1)["page"], r"1 2 3 4 (5) 6", "3")
    assert editor.faults(printer=book.book.printer) == {("label", page)}


@pytest.fixture(scope="module")
def month(tmp_path_factory):
    chapters = [{"months": 1, "difficulty": ["easy"] * 4 + ["medium"] * 3, "size": [5, 6], "warm_up": 4}]
    settings = {"dates": "2028-02-18", "lessons": "short", "printer": "none", "hints": False}
    return Built(tmp_path_factory.mktemp("month"), chapters=chapters, **settings)


def test_a_book_that_starts_on_a_friday_warms_up_and_then_goes_by_the_week(month):
    puzzles = month.manifest["puzzles"]
    assert [one["difficulty"] for one in puzzles] == ["easy"] * 7 + ["medium"] * 3 + ["easy"] * 2
    assert [len(one["grid"]) for one in puzzles[:6]] == [5, 5, 5, 5, 5, 6]
    assert month.page_saying("first seven days are all Easy") and month.proof.findings == []


def test_a_wrong_day_in_a_calendar(month, tmp_path):
    editor, page = Editor(month, tmp_path), month.page_saying("Tick off each day")
    editor.retype(page, r"(23)", "32")
    assert editor.faults(printer=month.book.printer) == {("date", page)}
