"""A page lost, doubled or out of place is named first, with its consequences folded under it."""

import pytest

from hitoribook.book.proof import report
from hitoribook.book.proof.pack import write_pack
from support.proof import plus


def apart(proof):
    return [finding for finding in proof.findings if not finding.cause]


def page_of(built, what):
    pages = {
        "first puzzles": built.puzzle(1)["page"],
        "opener": built.puzzle(1)["page"] - 1,
        "puzzles": built.puzzle(3)["page"],
        "later puzzles": built.puzzle(9)["page"],
        "answers": built.puzzle(10)["answer_page"],
    }
    return pages.get(what) or built.page_saying(what)


def swap(edit, one, other):
    pages = list(edit.pdf.pages)
    pages[one - 1], pages[other - 1] = pages[other - 1], pages[one - 1]
    del edit.pdf.pages[:]
    edit.pdf.pages.extend(pages)


@pytest.mark.parametrize("what", ["first puzzles", "puzzles", "answers", "The rhythm"])
def test_a_page_dropped(built, edit, what):
    page = page_of(built, what)
    del edit.pdf.pages[page - 1]
    proof = edit.proof(spec=True)
    [cause] = apart(proof)
    assert cause is proof.findings[0] and len(proof.findings) > 3
    assert cause.rule == "folio" and cause.message.endswith(f" {page} is missing")


@pytest.mark.parametrize("what", ["puzzles", "answers", "The rhythm"])
def test_a_page_doubled(built, edit, what):
    edit.pdf.pages.insert(page := page_of(built, what), edit.page(page))
    [cause] = apart(edit.proof(spec=True))
    assert (cause.page, cause.message) == (page + 1, f"printed page {page} comes twice")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("first puzzles", "puzzles"),
        ("puzzles", "later puzzles"),
        ("opener", "first puzzles"),
        ("^Introduction", "^The rules"),
    ],
)
def test_two_pages_swapped(built, edit, one, other):
    swap(edit, first := page_of(built, one), second := page_of(built, other))
    proof = edit.proof(spec=True)
    [cause] = apart(proof)
    assert cause.message == f"PDF pages {first} and {second} have changed places" and len(proof.findings) > 1


def test_the_last_blank_page_dropped(edit):
    del edit.pdf.pages[-1]
    proof = edit.proof(spec=True)
    assert [finding.rule for finding in apart(proof)] == ["parity"]
    assert "cover-size" in {finding.rule for finding in proof.findings}


def test_unrelated_errors_stay_apart_and_every_finding_is_listed(built, edit, tmp_path):
    page, answer, later = built.puzzle(3)["page"], built.printed.answers[0], built.puzzle(5)["page"]
    edit.set_cell(answer, answer.grid.shaded[0], shaded=False)
    edit.retype(later, r"Puzzle 5 Easy · 8×8 Hint on page \d+ Answer on page (\d+)", plus(1))
    del edit.pdf.pages[page - 1]
    proof = edit.proof(spec=True)
    lines, records = list(report.as_lines(proof)), report.as_json(proof)["findings"]
    assert [finding.rule for finding in apart(proof)] == ["folio", "answer-wrong", "page-reference"]
    assert lines[0] == f"error: PDF page {page} (printed {page + 1}): printed page {page} is missing [folio]"
    assert lines[1].startswith(f"  which causes {len(records) - 3} more (answer-count x2, ")
    assert lines[2].startswith(f"error: PDF page {answer.page - 1} (printed {answer.page}): answer 1 is wrong")
    assert [record["cause"] for record in records] == [None, *[0] * (len(records) - 3), None, None]
    assert (records[0]["page"], records[0]["printed_page"]) == (page, page + 1)
    assert write_pack(proof, tmp_path / "pack").read_text("utf-8").count("· a consequence") == len(records) - 3
