"""American English, and a user's change to one sentence."""

from datetime import date

import pytest
from babel import Locale

from hitoribook.book.proof.read.words.days import DayReader
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.book.text.dates import Dates
from hitoribook.book.text.language import load_language
from hitoribook.book.text.rewording import Rewording, not_found, reworded
from hitoribook.generator.errors import HitoriError
from support.pdf import texts
from support.proof import Built

SMALL = [{"title": "Grey Neighbours", "difficulty": "easy", "size": 5, "count": 2}]


def own(folder, text, name="sentences.yaml"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder


def test_only_prose_is_reworded():
    template = """grey {# grey #}{% if tone == "grey" %}{{ claim("x", "all grey\ncells", tone='grey') }} greyer"""
    assert reworded(template, [Rewording("grey", '"gray"', ""), Rewording("cells", "squares", "")]) == (
        """"gray" {# grey #}{% if tone == "grey" %}{{ claim("x", "all \\"gray\\"\nsquares", tone='grey') }} greyer"""
    )


def test_the_american_layer_has_no_template_and_no_idle_line():
    assert not list((SHIPPED / "en-US").rglob("*.j2"))
    british = [path.read_text("utf-8") for path in (SHIPPED / "en").rglob("*") if path.suffix in (".j2", ".yaml")]
    assert [one.old for one in load_language("en-US").regional if not_found(one, british)] == []


@pytest.mark.parametrize("code", ["en", "de"])
def test_the_childrens_layer_has_no_idle_line(code):
    language = load_language(code, children=True)
    templates = [path.read_text("utf-8") for path in language.templates.values()]
    assert language.regional and [one.old for one in language.regional if not_found(one, templates)] == []


def test_a_users_words_are_not_respelt_and_their_english_templates_apply(tmp_path):
    folder = own(tmp_path / "own", "# Answers\n\nMy grey neighbours.", "en/answers.md.j2")
    own(folder, "Shaded cells never share an edge: They are never neighbours\n", "en/sentences.yaml")
    settings = {"language": "en-US", "templates": "own", "printer": "none", "words": ["grey", "neighbours"]}
    book = Built(tmp_path, lessons="short", chapters=SMALL, **settings)
    text = " ".join(texts(book.interior))
    assert all(words in text for words in ("Grey Neighbours", "My grey neighbours.", "They are never neighbours."))
    assert "lights its neighbors" in text and "its neighbours" not in text
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)


def test_a_reworded_claim_is_printed_and_still_checked(tmp_path):
    own(tmp_path / "own", '"sharpen a pencil and turn to page {page}": jump to page {page}\n"sudoku\'s": Sudoku’s\n')
    book = Built(tmp_path, lessons="short", chapters=SMALL, templates="own", printer="none")
    introduction = texts(book.interior)[book.page_saying("Hitori comes from") - 1]
    assert f"jump to page {book.puzzle(1)['page']}." in introduction and "as Sudoku’s" in introduction
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)


@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("The name fitts.: It fits.", 'no template has the words "The name fitts."', "the nearest is: The name fits."),
        ('The name fits.: "{{ 7 * 7 }}"', "claim", "braces may only repeat"),
        ('The name fits.: "See page {page}"', "our words have no blank {page}", "braces may only repeat"),
        ("The name fits.: [a, b]", "a line must give our words", "quotation marks"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_its_line(tmp_path, line, message, hint):
    with pytest.raises(HitoriError) as caught:
        load_language("en", own(tmp_path, f"# Mine\n{line}\n"))
    (problem,) = caught.value.problems
    assert problem.place.endswith("sentences.yaml:2") and message in problem.message and hint in problem.hint


@pytest.mark.parametrize(
    ("locale", "full", "within", "across"),
    [
        ("en_US", "Tuesday, February 29, 2028", "Feb 27–29", "Feb 29 – Mar 1"),
        ("en_GB", "29 February 2028", "27–29 Feb", "29 Feb – 1 Mar"),
        ("de_DE", "Dienstag, 29. Februar 2028", "27.–29. Feb.", "29. Feb. – 1. März"),
    ],
)
def test_dates_are_in_the_languages_own_format(locale, full, within, across):
    dates, leap = Dates(Locale.parse(locale)), date(2028, 2, 29)
    assert dates.full(leap).endswith(full)
    assert (dates.span(date(2028, 2, 27), leap, False), dates.span(leap, date(2028, 3, 1), False)) == (within, across)


@pytest.mark.parametrize("code", ["en_GB", "en_US", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL", "pl_PL"])
def test_the_proofreader_reads_back_every_form_of_date(code):
    dates, reader = Dates(Locale.parse(code)), DayReader([Locale.parse(code)])
    for month in range(1, 13):
        day = date(2028, month, 3)
        for form in (dates.full, dates.abbreviated, dates.short):
            (read,) = reader.days(form(day))
            assert read.agrees_with(day) and not read.agrees_with(day.replace(day=4))
        for last in (day.replace(day=9), date(2029, 1, 2)):
            first, end = reader.days(dates.span(day, last, with_year=True))
            assert first.agrees_with(day) and end.agrees_with(last)
