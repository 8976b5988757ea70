"""Paths, `extends`, `puzzles_from` and printer profiles."""

import pytest

from hitoribook.book.model import CoverDesign
from hitoribook.book.spec import load_book
from hitoribook.book.spec.profiles import PROFILES
from hitoribook.book.spec.settings import FontSettings
from support.inputs import CHAPTERS


def test_paths_start_from_the_spec_wherever_the_command_runs(specs, monkeypatch):
    own = specs.write("books/own/file")
    fonts = ", ".join(f"{role}: own/file" for role in FontSettings.model_fields)
    specs.write(
        "books/book.yaml",
        f"title: T\nfonts: {{{fonts}}}\ncover: {{picture: own/file}}\ntemplates: own\nfront_pages: own\\file\n"
        "back_pages: [./own/file]\navoid: [../old.yaml]\nchapters: [{source: own/file, credit: Ann}]",
    )
    monkeypatch.chdir(own.parent)
    book = load_book("../book.yaml")
    (chapter,) = book.chapters
    files = [*book.fonts.values(), book.cover.picture, *book.front_pages, *book.back_pages, chapter.source]
    assert [path.resolve() for path in files] == [own] * (len(FontSettings.model_fields) + 4)
    assert (book.templates.resolve(), book.avoid[0].resolve()) == (own.parent, specs.folder / "old.yaml")
    assert chapter.credit == "Ann"


def test_extends_merges_the_cover_and_replaces_the_rest(specs):
    picture = specs.write("shared/front.png")
    base = "title: Series\nsubtitle: S\nwords: [a]\nhints: yes\ncover: {colour: red, picture: front.png}\n"
    specs.write("shared/base.yaml", base + CHAPTERS)
    book = specs.load("extends: shared/base.yaml\nsubtitle:\nwords: [b]\nhints: no\ncover: {colour: navy}")
    assert (book.title, book.subtitle, book.words, book.hints) == ("Series", None, ("b",), False)
    assert book.cover == CoverDesign("#000080", picture=picture)
    assert (book.path, book.lenders) == (specs.folder / "book.yaml", [])
    assert book.place("cover.picture").endswith("base.yaml:5")
    assert book.place("hints").endswith("book.yaml:4")


def test_mistakes_in_both_files_are_told_with_their_own_file(specs):
    specs.write("base.yaml", f"title: T\npaper: pink\n{CHAPTERS}")
    assert [place for place, *_ in specs.mistakes("extends: base.yaml\nseed: x")] == ["book.yaml:2", "base.yaml:2"]


def test_a_missing_base_is_the_only_mistake(specs):
    assert [said for _, said, _ in specs.mistakes("extends: gone.yaml")] == [
        "extends names gone.yaml, which does not exist"
    ]


@pytest.mark.parametrize("link", ["extends", "puzzles_from"])
def test_circles_and_long_chains(specs, link):
    specs.write("other.yaml", f"title: T\n{link}: book.yaml")
    ((_, said, _),) = specs.mistakes(f"title: T\n{link}: other.yaml")
    assert said == f"{link} goes round in a circle: book.yaml -> other.yaml -> book.yaml"
    for number in range(12):
        specs.write(f"{number}.yaml", f"title: T\n{link}: {number + 1}.yaml")
    ((_, said, _),) = specs.mistakes(f"title: T\n{link}: 0.yaml")
    assert said == f"{link} is over the limit of 10 specs in a chain"


def test_an_edition_takes_the_puzzles_and_not_the_layout(specs):
    chapters = "chapters: [{title: First, difficulty: easy, count: 5, per_page: 2}]"
    original = specs.write("original.yaml", f"title: T\nseed: 7\ntrim: A5\n{chapters}")
    book = specs.load("title: Large\npuzzles_from: original.yaml")
    assert (book.lenders, book.seed, book.trim) == ([original], 7, (6, 9))
    assert [(chapter.title, chapter.count, chapter.per_page) for chapter in book.chapters] == [("First", 5, None)]
    assert specs.load("title: T\nlanguage: de\npuzzles_from: original.yaml").chapters[0].title is None


@pytest.mark.parametrize(("line", "message"), [(CHAPTERS, "this file has both"), ("avoid: x.yaml", "cannot keep out")])
def test_what_an_edition_cannot_have(specs, line, message):
    specs.write("original.yaml", f"title: T\n{CHAPTERS}")
    ((_, said, _),) = specs.mistakes(f"title: T\npuzzles_from: original.yaml\n{line}")
    assert message in said


def test_a_printer_profile_of_ones_own(specs):
    profile = (PROFILES / "kdp.yaml").read_text()
    specs.write("My Printer.yaml", profile.replace("Amazon KDP", "Corner Shop"))
    assert specs.book("printer: My Printer.yaml").printer.name == "Corner Shop"
    specs.write("My Printer.yaml", profile.replace("margin: 0.25", "margin: wide"))
    ((place, said, _),) = specs.mistakes(f"title: T\nprinter: My Printer.yaml\n{CHAPTERS}")
    assert place == "book.yaml:2"
    assert said.startswith("printer names a profile with mistakes: My Printer.yaml:20: margin")
    specs.write("My Printer.yaml", "")
    ((_, said, _),) = specs.mistakes(f"title: T\nprinter: My Printer.yaml\n{CHAPTERS}")
    assert said == "printer names a profile with mistakes: My Printer.yaml:1: the file is empty"


def test_a_language_from_ones_own_templates(specs):
    specs.write("own/sv/strings.yaml")
    assert specs.book("templates: own\nlanguage: Swedish").language == "sv"
