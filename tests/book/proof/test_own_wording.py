"""Books in the user's own words, or in a language of the user's."""

import codecs
import re
import shutil
from dataclasses import replace

import pytest

from hitoribook.book.proof.proofread import proofread
from hitoribook.book.proof.read.words import vocabulary
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.generator.errors import HitoriError
from support.proof import Built, Editor, faults, plus
from support.puzzles import ROOT

RELEASED = ROOT / "tests" / "data" / "released" / "107b559"


def with_files(folder, files, **settings):
    for name, text in files.items():
        (folder / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "mine" / name).write_text(text, encoding="utf-8")
    return Built(folder, templates="mine", **settings)


def ours(name, *changes):
    text = (SHIPPED / "en" / name).read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def test_reworded_labels_are_read_by_the_strings_that_print_them(tmp_path):
    book = with_files(tmp_path, {"strings.yaml": 'puzzle: "Grid {{ number }}"\nhard: Very tricky\neasy: Gentle'})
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
        "answers.md.j2": ours("answers.md.j2", 'book.answers == "grey"', "true"),
        "example.md.j2": ours("example.md.j2", "graded {level}, measures {size}", "graded Hard, measures 9×6"),
        "solving.md.j2": ours("solving.md.j2", "techniques 4 to 6", "techniques 4 to 7"),
        "_steps.md.j2": ours(
            "_steps.md.j2",
            *("{Line} has the triple", "Row 9 has the triple", "rings {count} {technique", "rings twenty {technique"),
            *("{proved|light=dot|shaded=shade} {cell}", "{proved|light=shade|shaded=dot} {cell}"),
            *("{light|one=open cell|# open cells}", "13 open cells"),
        ),
    }
    book = with_files(tmp_path, files)
    for proof in (book.proof, proofread(book.interior)):
        caught = {finding.measured for finding in proof.findings if finding.severity == "error"}
        assert caught >= {"nine", "1980", "Hard", "7", "9", "twenty", "shade", "13"}
        assert ("lesson", book.page_saying("printed grey")) in faults(proof)


@pytest.mark.parametrize("folder", [".", "en"])
def test_a_released_reading_yaml_goes_on_checking_reworded_sentences(tmp_path, folder):
    solving = (
        (RELEASED / "my-templates" / "solving.md.j2")
        .read_text()
        .replace("It has a twin in {{ say.line(fact.line) }},", "Look along,")
    )
    reading = (RELEASED / "my-templates" / "reading.yaml").read_text()
    book = with_files(tmp_path, {"solving.md.j2": solving, f"{folder}/reading.yaml": reading})
    assert book.proof.findings == []
    edit = Editor(book, tmp_path)
    edit.retype(page := book.page_saying("already dotted"), r"already dotted the (\d)", plus(1))
    assert ("lesson", page) in edit.faults(spec=True)
    (tmp_path / "mine" / folder / "reading.yaml").unlink()
    assert faults(proofread(book.interior, book.book)) == {("unchecked", page)}


def scrambled(text):
    """Its printed words, but not its code."""
    pieces = re.split(r"(\{[{%#].*?[}%#]\}|&nbsp;|\br1c2\b)", text, flags=re.DOTALL)
    return "".join(piece if index % 2 else codecs.encode(piece, "rot13") for index, piece in enumerate(pieces))


def test_a_language_that_states_no_claims_gets_one_warning(tmp_path):
    folder = shutil.copytree(RELEASED / "my-languages" / "ga", tmp_path / "mine" / "ga")
    for path in folder.glob("*.j2"):
        path.write_text(scrambled(path.read_text()))
    (folder / "reading.yaml").unlink()
    proof = Built(tmp_path, templates="mine", language="ga").proof
    [finding] = proof.findings
    assert (finding.rule, finding.severity) == ("unchecked", "warning") and '"ga" state no claims' in finding.message
    assert proof.puzzles == 10 and proof.claims_unchecked > 50


def test_a_language_that_cannot_be_read_at_all_gets_one_warning(tmp_path, monkeypatch):
    book = Built(tmp_path, language="de", title="Hitori")
    monkeypatch.setattr(vocabulary, "shipped_languages", lambda: ["en"])
    proof = proofread(book.interior)
    assert ([(one.rule, one.severity) for one in proof.findings], proof.puzzles) == ([("wording", "warning")], 10)


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("reading.yaml", "phrases: {puzle: x}", '"puzle" is not a phrase'),
        ("en/reading.yaml", "phrases: {puzzle: Grid}", r"must hold \{number\}"),
        ("reading.yaml", "phrases: [", "is not valid YAML"),
        ("en/reading.yaml", "compound: true", "compound: Extra inputs"),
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
        proofread(built.interior, replace(built.book, templates=tmp_path))
