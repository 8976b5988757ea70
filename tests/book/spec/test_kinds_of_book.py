"""The settings for mixed, dated and borrowed chapters, and for the size of things."""

from datetime import date, timedelta
from itertools import cycle, islice

import pytest

from support.inputs import CHAPTERS

WEEK = ["easy"] * 5 + ["medium", "hard"]


def places(book):
    return [request for chapter in book.chapters for request in islice(cycle(chapter.requests), chapter.count)]


@pytest.mark.parametrize(("year", "february"), [(2027, 28), (2028, 29), (2100, 28)])
def test_a_year_by_months_climbs_from_monday_to_sunday(specs, year, february):
    book = specs.load(f"title: T\ndates: {year}-01-01\nchapters: [{{months: 12, difficulty: {WEEK}, size: [6, 7]}}]")
    assert [(one.id, one.count) for one in book.chapters[:3]] == [
        ("january", 31),
        ("february", february),
        ("march", 31),
    ]
    assert book.day_of(len(places(book))) == date(year, 12, 31)
    for index, request in enumerate(places(book)):
        assert request.difficulty == WEEK[(date(year, 1, 1) + timedelta(index)).weekday()]
        assert request.rows == 6 + index % 2


def test_months_go_on_from_the_chapters_before_them_and_can_be_parts(specs):
    entries = "{part: Eve, difficulty: easy, count: 7}, {part: Year, months: 14, stars: 1}, {stars: 1, count: 1}"
    book = specs.load(f"title: T\ndates: 2026-12-20\nchapters: [{entries}]")
    assert [one.count for one in book.chapters[:3]] == [7, 5, 31]
    assert [one.id for one in book.chapters[-3:]] == ["december-2", "january-2", "easy-2"]
    assert [one.part.number for one in book.chapters] == [1] + [2] * 15


def test_a_plain_list_goes_by_place_also_in_a_dated_book(specs):
    book = specs.load(f"title: T\ndates: 2027-01-01\nchapters: [{{count: 9, difficulty: {WEEK}}}]")
    assert [request.difficulty for request in places(book)] == [*WEEK, "easy", "easy"]
    assert book.chapters[0].id == "mixed"


def test_the_books_cell_size_and_per_page_are_defaults_for_its_chapters(specs):
    chapters = "chapters: [{stars: 1, count: 1}, {stars: 1, count: 1, cell_size: 0.5, per_page: 3}]"
    book = specs.load(f"title: T\ncell_size: 25.4mm\nper_page: 2\n{chapters}")
    assert [(one.cell_in, one.per_page) for one in book.chapters] == [(1, 2), (0.5, 3)]


@pytest.mark.parametrize("typed", ["en-US", "en_us", "American English"])
def test_american_english_has_several_names(specs, typed):
    assert specs.book(f"language: {typed}").language == "en-US"


def test_an_american_edition_keeps_the_titles_and_dates_and_a_german_one_only_the_dates(specs):
    specs.write("year.yaml", "title: T\ndates: 2027-01-01\nchapters: [{part: P, title: C, stars: 1, count: 1}]")
    books = [specs.load(f"title: T\nlanguage: {code}\npuzzles_from: year.yaml") for code in ("en-US", "de")]
    assert [(book.chapters[0].title, book.chapters[0].part.title) for book in books] == [("C", "P"), (None, None)]
    assert {book.first_day for book in books} == {date(2027, 1, 1)}
    assert specs.load("title: T\npuzzles_from: {spec: year.yaml, take: 1}").first_day is None


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("chapters: [{months: 2, stars: 1}]", "chapters[1].months needs a first day"),
        ("dates: x\nchapters: [{months: 2, stars: 1}]", 'dates must be a date from 1900 on, not "x"'),
        ("dates: 2027\nchapters: [{months: 2, count: 3, stars: 1}]", "chapters[1].count does not go with months"),
        (
            "dates: 2027\nchapters: [{source: book.yaml}, {months: 2, stars: 1}]",
            "chapters[2].months cannot follow a chapter with a source",
        ),
        ("chapters: [{difficulty: [easy, hart], count: 2}]", "chapters[1].difficulty[2] must be easy, medium"),
        ("chapters: [{difficulty: hart, count: 2}]", "chapters[1].difficulty must be easy, medium"),
        ("chapters: [{difficulty: [], count: 2}]", "chapters[1].difficulty is an empty list"),
        ("chapters: [{difficulty: [easy, expert], size: [8, 6], count: 2}]", "chapters[1] cannot be made: expert"),
        (f"cell_size: 20\n{CHAPTERS}", 'cell_size must be a length above 0 and up to 4 inches, not "20"'),
        (f"printer: lulu\nmargins: 0.4in\n{CHAPTERS}", "margins is less than Lulu allows"),
        ("puzzles_from: [other.yaml, gone.yaml]", "puzzles_from[2] names gone.yaml, which does not exist"),
        ("puzzles_from: [{take: 2}]", "puzzles_from[1] needs spec"),
        ("puzzles_from: {spec: other.yaml, tak: 2}", "puzzles_from.tak is not a setting"),
        ("puzzles_from: {spec: other.yaml, chapters: hard}", 'puzzles_from names the chapter "hard", which other.yaml'),
    ],
)
def test_each_mistake_is_told_once(specs, lines, said):
    specs.write("other.yaml", f"title: T\n{CHAPTERS}")
    ((_, message, _),) = specs.mistakes(f"title: T\n{lines}")
    assert message.startswith(said)


def test_lists_within_lists_cannot_multiply_without_end(specs):
    specs.write("0.yaml", f"title: T\n{CHAPTERS}")
    for level in range(1, 9):
        specs.write(f"{level}.yaml", f"title: T\npuzzles_from: {[f'{level - 1}.yaml'] * 20}")
    ((_, said, _),) = specs.mistakes("title: T\npuzzles_from: 8.yaml")
    assert said == "puzzles_from brings chapters that are over the limit of 500 for a book"
