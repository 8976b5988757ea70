"""Specs as editors, shops' forms and the clipboard leave them."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from hitoribook.book.spec import load_book, values
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.units import Trim
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import read_puzzles
from support.kept import Project

FAULTS = Path(__file__).parents[2] / "data" / "faults"


def book_of(folder, settings):
    (folder / "book.yaml").write_text(f"chapters: [{{difficulty: easy, count: 2}}]\ntitle: A\n{settings}", "utf-8")
    return load_book(folder / "book.yaml")


@pytest.mark.parametrize(
    ("name", "setting", "right"),
    [
        ("curly-quotes", "title", "Hitori for Rainy Days"),
        ("curly-quotes", "author", "Ann Example"),
        ("curly-quotes-colon", "title", "Hitori: Rainy Days"),
        ("pasted-isbn", "isbn", "978-0-306-40615-7"),
        ("trim-label", "trim", Trim(6, 9)),
        ("spelt-date", "first_day", date(2028, 3, 1)),
    ],
)
def test_the_value_is_what_was_meant(name, setting, right):
    assert getattr(load_book(FAULTS / f"{name}.yaml"), setting) == right


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("\n  text: „Gut: #1“  # so", "Gut: #1"),
        (" {text: ‘Ann’s, too’, colour: “#7a2e2e”}", "Ann’s, too"),
        ("\n  text: “Two\n    lines”", "Two lines"),
        ('\n  text: "“Superb”"', "“Superb”"),
        ("\n  text: “Easy” and “Hard”", "“Easy” and “Hard”"),
        ("\n  text: |\n    Ann: “Superb”", "Ann: “Superb”"),
        ("\n  text: \u202aOne\u2028Two\u202c\u2028", "One\u2028Two"),
    ],
)
def test_curly_quotes_go_only_from_round_a_whole_value(tmp_path, typed, right):
    assert book_of(tmp_path, f"cover:{typed}").cover.text == right


def test_a_pasted_line_break_in_a_name_is_a_space(tmp_path):
    assert book_of(tmp_path, "author: Ann\u2028Example").author == "Ann Example"


def test_a_code_page_is_refused_at_its_line():
    with pytest.raises(HitoriError, match=r"code-page\.yaml:2: author has a letter that was not saved as UTF-8"):
        load_book(FAULTS / "code-page.yaml")


def test_dates_without_chapters(tmp_path):
    shutil.copy(FAULTS / "dates-no-chapters.yaml", tmp_path)
    said = Project(tmp_path).run("build", "dates-no-chapters.yaml", expect=2).stderr
    assert 'dates-no-chapters.yaml:3: chapter is not a setting\n  hint: did you mean "chapters"?' in said


def test_a_label_may_round_its_second_size_but_not_contradict_it():
    assert values.trim("US Trade (6” x 9” / 152 x 229 mm)") == Trim(6, 9)
    with pytest.raises(UnusableValueError, match="two different sizes"):
        values.trim("7 x 10 in (15.24 x 22.86 cm)")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "Mittwoch, 01. März 2028"),
        ("de", "März 2028"),
        ("en", "Wednesday 1st March 2028"),
        ("en-US", "Wednesday, March 1, 2028"),
        ("fr", "1er mars 2028"),
        ("es", "1 de marzo de 2028"),
        ("pl", "1 marca 2028"),
    ],
)
def test_a_date_as_its_language_prints_it(language, typed):
    assert values.day(typed, [language]) == date(2028, 3, 1)


@pytest.mark.parametrize("typed", ["Montag, 1. März 2028", "30. Februar 2028", "1. Lenz 2028", "1 2 März 2028"])
def test_a_day_that_there_is_not(tmp_path, typed):
    with pytest.raises(HitoriError, match=r"book\.yaml:4: dates must be a date"):
        book_of(tmp_path, f"language: de\ndates: {typed}")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("Art/Shot 9.41 AM.png", r'"Shot 9.41\u202fAM.png"? Its name has a special space'), ("ART/a.png", '"Art"?')],
)
def test_a_file_of_nearly_the_same_name_is_offered(tmp_path, typed, hint):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art" / "Shot 9.41\u202fAM.png").touch()
    path = tmp_path / typed
    for attempt in (
        lambda: book_of(tmp_path, f"logo: {typed}"),
        lambda: load_book(path),
        lambda: [*read_puzzles(path)],
    ):
        with pytest.raises(HitoriError) as error:
            attempt()
        assert error.value.problems[0].hint.startswith(f"did you mean {hint}")
