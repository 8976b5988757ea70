"""Books in the user's own words, or in a language of the user's."""

from dataclasses import replace

import pytest

from hitoribook.book.proof.read import vocabulary
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.generator.errors import HitoriError
from support.languages import made_up_language, own_files
from support.proof import Built, Editor, faults, plus


def with_files(folder, files, **settings):
    own_files(folder / "mine", files)
    return Built(folder, templates="mine", **settings)


def ours(name, *changes):
    text = (SHIPPED / name).read_text(encoding="utf-8").replace("\n    ", " ")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def test_reworded_labels_are_read_by_the_strings_that_print_them(tmp_path):
    book = with_files(tmp_path, {"sentences.yaml": "Puzzle {number}: Grid {number}\nHard: Very tricky\nEasy: Gentle"})
    assert (book.proof.findings, sorted(book.printed.puzzle_numbered)) == ([], list(range(1, 11)))
    assert [puzzle.label.level for puzzle in book.printed.puzzles] == ["easy"] * 6 + ["hard"] * 4


def test_a_reworded_claim_is_checked_and_a_bare_figure_is_not(tmp_path):
    text = """# Introduction

{{ claim("book", "You will find {count} grids here.", count=book.puzzles + 1) }} There are {{ book.puzzles }} answers.
"""
    proof = with_files(tmp_path, {"introduction.md.j2": text}).proof
    error, warning = proof.findings
    assert (error.rule, error.measured, error.limit) == ("totals", "11", "10")
    assert (warning.rule, warning.severity, warning.page, proof.claims_unchecked) == (
        "unchecked",
        "warning",
        error.page,
        1,
    )


def test_false_copies_of_our_templates_are_caught_with_the_spec_and_without(tmp_path):
    """The spec's own templates agree with every one of these."""
    files = {
        "introduction.md.j2": ours("introduction.md.j2", "{chapters} chapters", "nine chapters", "1990", "1980"),
        "answers.md.j2": ours("answers.md.j2", 'book.answers == "grey"', "false"),
        "example.md.j2": ours(
            "example.md.j2",
            *(
                "graded {level} and",
                "graded Hard and",
                "{cells|#} cells",
                "twenty cells",
                "{area|#} ringed",
                "13 ringed",
            ),
        ),
        "solving.md.j2": ours("solving.md.j2", "techniques 4 to 6", "techniques 4 to 7"),
        "_steps.md.j2": ours(
            "_steps.md.j2",
            *("{Line} has the triple", "Row 9 has the triple"),
            *("{supposed|light|shaded}.", "{supposed|light=shaded|shaded=light}."),
        ),
    }
    book = with_files(tmp_path, files)
    for proof in (book.proof, book.proofread(book.interior)):
        caught = {finding.measured for finding in proof.findings if finding.severity == "error"}
        assert caught >= {"nine", "1980", "Hard", "7", "9", "twenty", "light", "13"}
        assert ("lesson", book.page_saying("printed black")) in faults(proof)


@pytest.mark.parametrize("settings", [{}, {"audience": "children", "trim": "A4", "dates": "2028-02-27"}])
def test_a_language_that_is_only_data_is_printed_and_checked(tmp_path, settings):
    made_up_language(tmp_path / "mine" / "zz")
    book = Built(tmp_path, templates="mine", language="zz", **settings)
    assert (book.proof.findings, book.proof.puzzles, book.proof.claims_unchecked) == ([], 10, 0)
    words = {word for page in book.printed.pages for line in page.lines for word in line.text.lower().split()}
    assert "chmmyrri" in words and not words & {"the", "and", "puzzle", "page", "easy", "row"}
    edit = Editor(book, tmp_path)
    edit.retype(page := book.page_saying(r"(?:ubyqfri|unf) 10 chmmyrf"), r"(10) chmmyrf", plus(1))
    assert ("totals", page) in edit.faults(spec=True)


def test_a_language_that_cannot_be_read_at_all_gets_one_warning(tmp_path, monkeypatch):
    book = Built(tmp_path, language="de", title="Hitori")
    monkeypatch.setattr(vocabulary, "shipped_languages", lambda: ["en"])
    proof = book.proofread(book.interior)
    assert ([(one.rule, one.severity) for one in proof.findings], proof.puzzles) == ([("wording", "warning")], 10)


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("language.yaml", "variants: [", "is not valid YAML"),
        ("en/language.yaml", "compound: true", "compound is not a setting"),
        (
            "introduction.md.j2",
            '{{ claim("bok", "Hello {count}", count=1) }}',
            r'not the meaning of a claim\s+hint: did you mean "book"',
        ),
    ],
)
def test_a_mistake_in_the_users_wording_is_named(built, tmp_path, name, text, complaint):
    (tmp_path / "en").mkdir()
    (tmp_path / name).write_text(text)
    with pytest.raises(HitoriError, match=f"{name}(:1)?: .*{complaint}"):
        built.proofread(built.interior, replace(built.book, templates=tmp_path))
