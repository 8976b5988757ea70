"""Each mistake comes with its line, its setting and a hint."""

import pytest

from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError
from support.inputs import CHAPTERS


@pytest.mark.parametrize(
    ("line", "message", "hint"),
    [
        ("subtilte: A", "subtilte is not a setting", 'did you mean "subtitle"'),
        ("Large Print: yes", "Large Print is not a setting", 'did you mean "large_print"'),
        ("count: 5", "count is not a setting", "a setting of chapters"),
        ("title: Again", "title is repeated: it is already set on line 1", "keep one"),
        ("subtitle: Book #1", 'subtitle would lose "#1"', "quotes"),
        ("subtitle: One: Two", "is not valid YAML", "colon in it needs quotes"),
        ("subtitle: &more of *more*", 'subtitle would lose "&more"', "quotes"),
        ("subtitle: *stars", '"*stars" refers to no anchor above it', "quotes"),
        ("subtitle: ! A", "subtitle starts with a YAML tag", "quotes"),
        ("subtitle: [A]", "subtitle must be a single value", "quotes"),
        ("subtitle: !!python/name:len A", "subtitle starts with a YAML tag", "quotes"),
        ('subtitle: "A\\a"', "subtitle has the control character U+0007", "delete it"),
        ('subtitle: "A', "is not valid YAML", "not closed"),
        ("seed:5", "is not valid YAML", "space after the colon"),
        ("seed: 1.5", "seed must be a whole number", "digits"),
        ("seed: 1.000", "seed must be a whole number", "digits"),
        ("hints: maybe", "hints must be true or false", "true or false"),
        ("paper: creem", "paper must be white, cream or groundwood", 'did you mean "cream"'),
        ("printer: lullu", 'printer "lullu" is not a printer', 'did you mean "lulu"'),
        ("language: sv", 'language "sv" has no templates', "de or en"),
        ("trim: big", "trim must be a page size", "6x9"),
        ("trim: 148x210", "trim must be 2 to 40 inches", "add the unit"),
        ("trim: 3x5", "trim 3x5 is not a size that Amazon KDP prints", "4x6"),
        ("spine: 0", "spine must be a width above 0", "unit"),
        ("isbn: 978-0-306-40615-8", 'isbn "978-0-306-40615-8" fails its check digit', "copy it again"),
        ("published: 01/02/2027", 'published is "01/02/2027", where either number', "year-month-day"),
        ("published: 2027-02-30", "published must be a date", "year-month-day"),
        ("cover: navy", "cover must be a set of settings", "colour: navy"),
        ("cover: {colour: nvy}", "cover.colour must be a colour", 'did you mean "navy"'),
        ("fonts: {text: gone.ttf}", "fonts.text names gone.ttf, which does not exist", "folder of this file"),
        ("front_pages: [.]", "front_pages[1] names", "folder of this file"),
    ],
)
def test_a_setting_of_the_book(specs, line, message, hint):
    ((place, said, hinted),) = specs.mistakes(f"title: T\n{line}\n{CHAPTERS}")
    assert place == "book.yaml:2"
    assert said.startswith(message)
    assert hint in hinted


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("difficulty: easy, count: 0", "chapters[2].count must be at least 1"),
        ("difficulty: easy", "chapters[2] needs count"),
        ("dificulty: easy, count: 1", "chapters[2].dificulty is not a setting"),
        ("difficulty: fiendish, count: 1", "chapters[2].difficulty must be easy, medium, hard or expert"),
        ("difficulty: hard, stars: 5, count: 1", "chapters[2] cannot be made: a hard puzzle has 3 or 4 stars, not 5"),
        ("stars: 6, count: 1", 'chapters[2].stars is "6", over the limit of 5'),
        ("difficulty: easy, count: 1, size: 31", 'chapters[2].size is "31", over the limit of 30'),
        ("difficulty: easy, count: 1, size: 8, rows: 9", "chapters[2].rows disagrees with size"),
        ("difficulty: easy, count: 1, symbols: 3", "chapters[2] cannot be made: too few symbols"),
        ("difficulty: easy, count: 1, trials: [1, 2]", "chapters[2] cannot be made: a puzzle that needs a trial"),
        ("difficulty: hard, count: 1, trials: [5, 2]", "chapters[2].trials runs from 5 down to 2"),
        ("difficulty: easy, count: 1, id: FIRST", 'chapters[2].id "FIRST" is repeated'),
        ("difficulty: easy, count: 1, id: ../x", "chapters[2].id must be made of letters"),
        ("difficulty: easy, count: 1, id: nul", 'chapters[2].id is "nul", which Windows does not allow'),
        ("difficulty: easy, count: 1, title: One, Two", "chapters[2].Two is not a setting"),
        ("source: book.yaml, count: 1", "chapters[2].count does not go with source"),
        ("source: gone.txt", "chapters[2].source names gone.txt"),
    ],
)
def test_a_setting_of_a_chapter(specs, settings, message):
    spec = f"title: T\nchapters:\n- {{id: first, difficulty: easy, count: 1}}\n- {{{settings}}}"
    ((place, said, hint),) = specs.mistakes(spec)
    assert place == "book.yaml:4"
    assert said.startswith(message)
    assert hint


@pytest.mark.parametrize(
    ("content", "place", "message"),
    [
        ("", "book.yaml:1", "the file is empty"),
        ("# only a comment\n", "book.yaml:1", "the file is empty"),
        ("- a\n- b", "book.yaml:1", "a spec must be a set of settings"),
        (CHAPTERS, "book.yaml:1", "title is missing"),
        ("title: T", "book.yaml:1", "chapters is missing"),
        ("title: T\nchapters: []", "book.yaml:2", "chapters is empty"),
        ("title: T\nchapters:\n\t- {difficulty: easy, count: 1}", "book.yaml:3", "a tab is used for indentation"),
        (f"title: T\n{CHAPTERS}cover:\n  colour: #1f4e5f", "book.yaml:4", 'cover.colour would lose "#1f4e5f"'),
        (f"title: T\n{CHAPTERS}---\ntitle: U", "book.yaml:3", "a second YAML document starts here"),
        (f"{CHAPTERS}title: ひとりにしてくれ".encode("shift_jis"), "book.yaml:2", "title has a letter that was not"),
        (f"title: T\n{CHAPTERS}".encode("utf-16-le"), "book.yaml", "is not a text file in UTF-8"),
        (f"title: T\n{CHAPTERS}".encode("utf-32"), "book.yaml", "is not a text file in UTF-8"),
        (b"%PDF-1.4", "book.yaml", "is a PDF"),
    ],
)
def test_the_file_as_a_whole(specs, content, place, message):
    ((where, said, hint),) = specs.mistakes(content)
    assert where == place
    assert said.startswith(message)
    assert hint


def test_all_are_told_in_one_go_and_in_order(specs):
    spec = """\
titel: T
trim: huge
paper: white
paper: cream
chapters:
  - id: a
    difficulty: easy
    count: 0
  - id: a
\t\tdifficulty: hard
    count: 5
    symbols: 2
"""
    assert [place for place, *_ in specs.mistakes(spec)] == [f"book.yaml:{line}" for line in (1, 2, 4, 8, 9, 9, 10)]


def test_a_spec_that_is_missing_or_a_folder(tmp_path):
    with pytest.raises(HitoriError, match=r"cannot be read: No such file.*\n.*hitoribook init"):
        load_book(tmp_path / "gone.yaml")
    with pytest.raises(HitoriError, match="is a folder"):
        load_book(tmp_path)


def aliases(levels):
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#" * 300_000, "size limit of 256 KB"),
        ("title: " + "[" * 100_000, "nesting limit of 20 levels"),
        ("words: [" + "a, " * 80_000, "limit of 10,000 values"),
        (aliases(12), "limit of 10,000 values"),
        ("title: &a [*a]", "refers to no anchor above it"),
        (f"title: {'x' * 501}\n{CHAPTERS}", "limit of 500 characters"),
        ("title: T\nchapters:\n" + "- {difficulty: easy, count: 1}\n" * 501, "limit of 500"),
        ("title: T\nchapters:\n" + "- {difficulty: easy, count: 30000}\n" * 2, "limit of 50,000 for a book"),
        (f"title: T\nchapters: [{{difficulty: easy, count: {'9' * 5000}}}]", "limit of 50,000"),
    ],
    ids=lambda value: value[:25],
)
def test_limits(specs, content, limit):
    ((_, said, _),) = specs.mistakes(content)
    assert limit in said
