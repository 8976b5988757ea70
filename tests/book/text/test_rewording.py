"""American English, and a user's change to one sentence."""

from datetime import date

import pytest
from babel import Locale

from hitoribook.book.proof.read.vocabulary import DayReader
from hitoribook.book.text.language import Language
from hitoribook.book.text.phrasing import Dates
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from support.kept import Project
from support.pdf import texts
from support.proof import Built

SMALL = [{"title": "Grey Neighbours", "difficulty": "easy", "size": 5, "count": 2}]


def own(folder, text, name="sentences.yaml"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(
    ("entry", "wording", "reworded"),
    [
        ("grey: gray", "grey, greyer", "gray, greyer"),
        ("cells: squares", "{cells|one=a cell|# cells} or {cells}", "{cells|one=a cell|other=# squares} or {cells}"),
        ("light: white", "{light} is {proved|light|shaded}", "{light} is {proved|light=white|shaded}"),
        ('"on page {page}": "at {page}"', "It is on page&nbsp;{page}.", "It is at {page}."),
        ("The whole of it.: All.", "The whole\n  of it.", "All."),
    ],
)
def test_only_words_are_changed(tmp_path, entry, wording, reworded):
    assert Language("en", own(tmp_path, entry)).message("", wording).words == reworded


def test_a_message_that_is_emptied_leaves_its_paragraph_whole(tmp_path):
    own(tmp_path, 'Two.: ""')
    own(tmp_path, 'One.\n{{ _("Two.") }}\nThree.\n\n- {{ _("Two.") }}\n- Four.', "rules.md.j2")
    assert Wording("en", tmp_path).passage("rules").markdown == "One.\nThree.\n\n- Four."


@pytest.mark.parametrize("quoted", ["Should you get stuck", "If you get stuck"])
def test_an_american_book_takes_an_entry_in_either_english(tmp_path, quoted):
    own(tmp_path, f"{quoted}: When in doubt\nneighbours in a row: side by side in a row")
    language = Language("en-US", tmp_path)
    stuck = "Should you get stuck, the hints from page&nbsp;{page} will give you a nudge and no more."
    assert language.message("page", stuck).words.startswith("When in doubt, the hints from")
    assert language.notices() == []


def test_an_entry_for_the_copyright_page_leaves_the_cover_alone(tmp_path):
    own(tmp_path / "own", "All rights reserved.: Some rights reserved.")
    project = Project(tmp_path, published="2027-01-01")
    project.build()
    cover = (project.out / "cover.pdf").read_bytes()
    project.spec.write_text(f"{project.spec.read_text()}\ntemplates: own\n")
    project.build()
    assert "Some rights reserved." in project.pages()[1]
    assert (project.out / "cover.pdf").read_bytes() == cover


def test_a_reworded_back_cover_gives_the_rules_beside_its_puzzle(tmp_path):
    own(tmp_path / "own", "and you shade cells until no row or column repeats one: and that is all")
    project = Project(tmp_path, templates="own")
    project.build()
    [cover] = texts(project.out / "cover.pdf")
    assert "and that is all" in cover and "Shade cells until no light number repeats" in cover


def test_an_entry_whose_words_are_gone_gets_a_notice_and_the_others_still_count(tmp_path):
    own(tmp_path / "own", "No peeking!: Do not look!\nThe name fitts.: It fits.\nContents: Inside")
    project = Project(tmp_path, templates="own")
    [notice] = (line for line in project.build().stderr.splitlines() if "sentences.yaml" in line)
    assert notice.endswith(
        'sentences.yaml:2: no message has the words "The name fitts.", so this entry is not used. '
        "The nearest is: The name fits."
    )
    assert project.pages()[2].startswith("Inside")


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
        ('The name fits.: "{{ 7 * 7 }}"', "has no partner", "braces may only repeat"),
        ('The name fits.: "See page {page}"', "our words have no blank {page}", "braces may only repeat"),
        ("The name fits.: [a, b]", "a line must give our words", "quotation marks"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_its_line(tmp_path, line, message, hint):
    with pytest.raises(HitoriError) as caught:
        Language("en", own(tmp_path, f"# Mine\n{line}\n"))
    (problem,) = caught.value.problems
    assert problem.place.endswith("sentences.yaml:2") and message in problem.message and hint in problem.hint


@pytest.mark.parametrize(
    ("locale", "full", "within", "across"),
    [
        ("en_US", "Tuesday, February 29, 2028", "Feb 27–29", "Feb 29 – Mar 1"),
        ("en_GB", "29 February 2028", "27–29 Feb", "29 Feb – 1 Mar"),
        ("it_IT", "martedì 29 febbraio 2028", "27–29 feb", "29 feb – 1 mar"),
        ("de_DE", "Dienstag, 29. Februar 2028", "27.–29. Feb.", "29. Feb. – 1. März"),
    ],
)
def test_dates_are_in_the_languages_own_format(locale, full, within, across):
    dates, leap = Dates(Locale.parse(locale)), date(2028, 2, 29)
    assert dates.full(leap).endswith(full)
    assert (dates.span(date(2028, 2, 27), leap, False), dates.span(leap, date(2028, 3, 1), False)) == (within, across)


@pytest.mark.parametrize("code", ["en_GB", "en_US", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL", "pl_PL"])
def test_the_proofreader_reads_back_every_form_of_date(code):
    reader = DayReader([dates := Dates(Locale.parse(code), {"fr_FR": "1er", "it_IT": "1º"}.get(code, "1"))])
    assert reader.days(f"8 · {dates.short(date(2028, 2, 29))}") == []
    for month in range(1, 13):
        day = date(2028, month, 1)
        for form in (dates.full, dates.abbreviated, dates.short):
            (read,) = reader.days(form(day))
            assert read.agrees_with(day) and not read.agrees_with(day.replace(day=4))
        for last in (day.replace(day=9), date(2029, 1, 2)):
            first, end = reader.days(dates.span(day, last, with_year=True))
            assert first.agrees_with(day) and end.agrees_with(last)
