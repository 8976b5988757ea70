"""What a reader finds the way by: folios, heads, the contents, labels and the hints' pages."""

import calendar
import re

import pytest

from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.press import style_of
from hitoribook.book.pdf.typesetting import origins_of
from hitoribook.book.spec import load_book
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.language import Language
from hitoribook.book.text.wording import Wording
from support import pdf
from support.kept import EASY, Project

MONTHS = calendar.month_name[1:]


def built(folder, **settings):
    project = Project(folder, **settings)
    project.build()
    project.text = pdf.texts(project.out / "interior.pdf")
    return project


def opening(book, title):
    return next(number for number, text in enumerate(book.text, 1) if text.startswith(title))


@pytest.fixture(scope="module")
def year(tmp_path_factory):
    levels = ["easy"] * 8 + ["hard"] * 4
    chapters = [
        {"title": month, "difficulty": level, "size": 6, "count": 3}
        for month, level in zip(MONTHS, levels, strict=True)
    ]
    return built(tmp_path_factory.mktemp("year"), printer="kdp", hints=True, chapters=chapters)


def test_twelve_chapters_and_the_techniques_fit_one_page_of_contents(year):
    contents = year.text[2]
    assert all(month in contents for month in MONTHS) and "At a glance" in contents
    for technique in ("2 Sandwich", "6 Keep the light area whole", "Crowded twins", "Double pair"):
        assert technique in year.text[int(re.search(rf"{technique} (\d+)", contents)[1]) - 1]


@pytest.mark.parametrize("title", ["Introduction", "The rules", "How to solve", "A worked example", "Hints"])
def test_the_first_page_of_a_section_has_a_folio(year, title):
    page = opening(year, title)
    assert year.text[page - 1].endswith(f" {page}")


@pytest.mark.parametrize("kind", ["hint_page", "answer_page"])
def test_a_left_hand_head_says_where_one_is(year, kind):
    page = next(record[kind] for record in year.records() if record[kind] % 2 == 0)
    numbers = [record["number"] for record in year.records() if record[kind] == page]
    title = {"hint_page": "Hints", "answer_page": "Answers"}[kind]
    assert year.text[page - 1].startswith(f"{title} · Puzzles {numbers[0]}–{numbers[-1]} ")


def test_over_puzzles_the_heads_name_the_book_and_the_chapter_and_repeat_no_label(year):
    left, right = (year.text[year.records()[at]["page"] - 1] for at in (0, 2))
    assert left.startswith("Test Book Puzzle 1 Easy") and right.startswith("January Puzzle 3 Easy")


def test_chapters_among_the_answers_have_headings_and_share_pages(year):
    for month, record in zip(MONTHS, year.records()[::3], strict=True):
        assert f"{month} {record['number']} page {record['page']} " in year.text[record["answer_page"] - 1]
    assert len({record["answer_page"] for record in year.records()}) <= 3


def test_the_manifest_names_the_stalls_that_have_a_hint(year):
    assert any(len(record["hints"]) > 1 for record in year.records())
    for record in year.records():
        stalls = [{"by": stall["by"], "cell": stall["cell"]} for stall in record["stalls"]]
        assert record["hints"] == [stall for stall in stalls if stall in record["hints"]]
        assert record["hints"][-1:] == stalls[-1:]


def test_hints_that_are_not_set_as_entries_go_by_their_first_page(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "hints.md.j2").write_text("# Hints\n\nLook for triples.")
    book = built(tmp_path, templates="mine", lessons="none", hints=True)
    assert {(record["hint_page"], len(record["hints"])) for record in book.records()} == {(opening(book, "Hints"), 0)}
    assert not any("Hint on page" in page for page in book.text)


def test_a_book_without_hints_names_none(tmp_path):
    book = built(tmp_path, lessons="none", chapters=[EASY])
    assert not {"hint_page", "hints"} & book.records()[0].keys()
    assert "Hint on page" not in book.text[book.records()[0]["page"] - 1]


def test_in_large_print_the_rules_face_each_other_and_the_cover_says_so(tmp_path):
    book = built(tmp_path, large_print=True, trim="8.5x11", printer="ingramspark", spine="0.5in", chapters=[EASY])
    rules = opening(book, "The rules")
    assert (rules % 2, opening(book, "How to solve")) == (0, rules + 2)
    assert "Test Book Large print" in pdf.texts(book.out / "cover.pdf")[0]


def test_the_summary_is_set_smaller_to_keep_it_to_one_page(tmp_path):
    book = built(
        tmp_path, language="de", trim="A5", chapters=[{"difficulty": "hard", "size": 8, "count": 1, "stars": 4}]
    )
    assert "Versetztes Paar" in book.text[opening(book, "Auf einen Blick") - 1]


@pytest.fixture(scope="module")
def expert_folder(tmp_path_factory):
    """Shared, so that its puzzle is made once."""
    return tmp_path_factory.mktemp("expert")


@pytest.mark.parametrize("language", shipped_languages())
@pytest.mark.parametrize(("trim", "large_print", "pages"), [("4x6", False, 2), ("5x8", False, 1), ("8.5x11", True, 1)])
def test_the_fullest_summary_is_one_page_or_two_of_the_smallest(expert_folder, language, trim, large_print, pages):
    chapters = [{"difficulty": "expert", "size": 8, "count": 1}]
    book = built(expert_folder, language=language, trim=trim, large_print=large_print, chapters=chapters)
    words = Language(language)
    title, last = words.message("", "At a glance").words, words.string("technique_long-trial").words
    assert last in " ".join(book.text[opening(book, title) - 1 :][:pages])


def test_the_german_rules_are_one_page_at_a5(tmp_path):
    book = built(tmp_path, language="de", trim="A5", printer="lulu", chapters=[EASY])
    assert opening(book, "So lösen Sie") == opening(book, "Die Regeln") + 1


def sheets(folder, side, **settings):
    chapters = [{"difficulty": level, "size": side, "count": 60} for level in ("easy", "medium", "hard")]
    book = load_book(Project(folder, printer="kdp", hints=True, counters=False, chapters=chapters, **settings).spec)
    grids = GridPages(book, style_of(book), origins_of(book, Wording(book.language)), 0, 180)
    return [grids.puzzle_sheet(chapter) for chapter in book.chapters]


@pytest.mark.parametrize(
    ("trim", "side", "large_print", "usual", "most"),
    [
        ("6x9", 8, False, 2, 2),
        ("6x9", 6, False, 2, 4),
        ("4x6", 7, False, 1, 1),
        ("5x8", 5, False, 2, 4),
        ("8.5x11", 8, False, 4, 6),
        ("8.5x11", 6, True, 4, 4),
        ("8.5x8.5", 5, True, 4, 4),
    ],
)
def test_a_page_takes_as_many_puzzles_as_in_the_first_release(tmp_path, trim, side, large_print, usual, most):
    for sheet in sheets(tmp_path, side, trim=trim, large_print=large_print):
        assert sheet.capacity(side, side) == usual
        assert all(sheet.arrange(side, side, count) for count in range(1, most + 1))


@pytest.mark.parametrize("side", [6, 7, 8, 10])
@pytest.mark.parametrize("language", shipped_languages())
def test_labels_of_one_size_take_as_many_lines_at_every_level(tmp_path, side, language):
    ways = [one.arrange(side, side, one.capacity(side, side)) for one in sheets(tmp_path, side, language=language)]
    assert len({way.label.rows for way in ways}) == 1 and ways[0].label.brevity == "whole"
