"""Sound books, of many kinds, give no finding; and what is no whole book is called what it is."""

import shutil
import subprocess
from dataclasses import replace

import pytest
import yaml

from hitoribook.book.pdf.explanation import explanation_pdf
from hitoribook.book.pipeline import build_excerpt
from hitoribook.book.progress import Reporter
from hitoribook.book.proof.proofread import proofread
from hitoribook.generator.formats import ReadGrid
from support.proof import FAULTS, Built, Editor, faults
from support.puzzles import REFERENCE
from support.stalls import TOO_HARD


def chapters(*sizes_and_levels):
    return [{"difficulty": level, "size": size, "count": 3} for size, level in sizes_and_levels]


BOOKS = {
    "oblong": {"seed": 2, "trim": "5x8", "chapters": chapters(("6x9", "easy"), ("11x7", "hard"))},
    "two digits": {"seed": 3, "trim": "8.5x11", "answers": "grey", "chapters": chapters((12, "easy"), (20, "medium"))},
    "tiny": {"seed": 4, "trim": "8.5x8.5", "printer": "none", "chapters": chapters((4, "easy"), (5, "hard"))},
    "practice grids": {"seed": 5, "printer": "lulu", "isbn": "9780306406157", "chapters": chapters((9, "medium"))},
    "german": {
        "seed": 6,
        "language": "de",
        "title": "Ruhige Stunden",
        "trim": "A5",
        "chapters": chapters((8, "easy"), (10, "hard")),
    },
    "large print": {"seed": 7, "large_print": True, "trim": "8.5x11"},
}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    made = {}

    def book(name):
        if name not in made:
            made[name] = Built(tmp_path_factory.mktemp("sound"), **BOOKS[name])
        return made[name]

    return book


@pytest.mark.parametrize("name", BOOKS)
def test_a_sound_book_gives_no_finding(books, name):
    book = books(name)
    assert book.proof.findings == []
    assert [list(map(list, puzzle.grid.numbers)) for puzzle in book.printed.puzzles] == [
        record["grid"] for record in book.manifest["puzzles"]
    ]


@pytest.mark.parametrize("name", ["wrapped-dates", "small-large-print"])
def test_headings_that_wrap_or_fill_a_page_give_no_finding(tmp_path, name):
    settings = {"hints": False} | yaml.safe_load((FAULTS / f"{name}.yaml").read_text())
    assert Built(tmp_path, **settings).proof.findings == []


def test_a_range_of_days_that_wraps_is_read_whole_in_parts_and_contents(tmp_path):
    chapter = {"part": "Winter", "difficulty": "easy", "size": 4, "count": 2}
    settings = {"dates": "2027-12-31", "large_print": True, "trim": "4x6", "lessons": "none", "printer": "none"}
    book = Built(tmp_path, chapters=[chapter], hints=False, margins="0.8in", **settings)
    assert book.proof.findings == []
    edit = Editor(book, tmp_path)
    page = book.page_saying("^Part 1")
    assert len(book.printed.pages[page - 1].prose[-1].lines) == 2
    edit.retype(page, r"(31) Dec", "30")
    assert edit.faults(spec=True) == {("part", page)}


def test_the_language_is_told_from_the_ink(books):
    proof = proofread(books("german").interior)
    assert (proof.printed.language, proof.findings) == ("de", [])


def test_small_type_in_a_large_print_book(books, tmp_path):
    edit = Editor(books("large print"), tmp_path)
    edit.write(1, 100, 100, "fine print", 15, "SourceSans3-Regular")
    [finding] = edit.proof(spec=True).findings
    assert (finding.rule, finding.page, finding.measured, finding.limit) == (
        "large-print",
        1,
        "15 pt",
        "at least 16 pt",
    )


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
@pytest.mark.parametrize("name", ["german", "two digits"])
def test_a_book_reads_the_same_after_ghostscript(books, name, tmp_path):
    book = books(name)
    for file in ("interior.pdf", "cover.pdf"):
        subprocess.run(["gs", "-q", "-sDEVICE=pdfwrite", "-o", tmp_path / file, book.out / file], check=True)
    proof = proofread(tmp_path / "interior.pdf", book.book)
    assert proof.findings == [] and proof.cover
    for after, before in zip(proof.printed.figures, book.printed.figures, strict=True):
        assert replace(after.grid, frame=None) == replace(before.grid, frame=None)


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
def test_a_fault_is_still_found_after_ghostscript(built, edit, tmp_path):
    answer = built.printed.answers[3]
    edit.set_cell(answer, answer.grid.shaded[0], shaded=False)
    subprocess.run(["gs", "-q", "-sDEVICE=pdfwrite", "-o", tmp_path / "gs.pdf", edit.save()], check=True)
    assert faults(proofread(tmp_path / "gs.pdf")) == {("answer-wrong", answer.page)}


def test_a_title_that_looks_like_markup_is_the_users_own(tmp_path):
    titled = [
        {"title": "Puzzle 9 <i>", "difficulty": "easy", "size": 6, "count": 3},
        {"title": "1984", "difficulty": "hard", "size": 6, "count": 1},
    ]
    book = Built(tmp_path, title="Q&A <b> {{ 7*7 }} bye bye", chapters=titled)
    assert book.proof.findings == []
    alone = book.proofread(book.interior)
    assert {finding.rule for finding in alone.findings} == {"markup", "doubled-word"} and alone.count("error") == 0


@pytest.mark.parametrize("spec", [False, True])
def test_an_excerpt_is_checked_and_called_one(built, tmp_path, spec):
    excerpt = build_excerpt(built.book.built_into(tmp_path), "hard", 1, Reporter())
    proof = proofread(excerpt, built.book if spec else None)
    assert faults(proof) == {("not-a-book", None)} and proof.puzzles == 4


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_explanation_is_checked_and_called_one(tmp_path, language):
    names = ("split-counts-open", "corner-trial", "no-way-in")
    grids = [*(ReadGrid(REFERENCE[name]["grid"], name) for name in names), ReadGrid(TOO_HARD, "too-hard")]
    (tmp_path / "explained.pdf").write_bytes(explanation_pdf(grids, language))
    proof = proofread(tmp_path / "explained.pdf")
    assert faults(proof) == {("not-a-book", None)}
    assert any(diagram.grid.supposed for diagram in proof.printed.diagrams) and proof.claims_checked > 100
