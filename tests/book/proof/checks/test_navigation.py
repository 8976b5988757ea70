"""Faults planted in the run of pages, and in whatever points to one."""

import pytest

from support.proof import plus


def test_a_page_dropped(built, edit):
    page = built.puzzle(3)["page"]
    del edit.pdf.pages[page - 1]
    found = edit.faults()
    answers = built.puzzle(3)["answer_page"] - 1
    assert {("folio", page), ("numbering", page), ("answer-count", answers), ("parity", len(edit.pdf.pages))} <= found
    assert [place for rule, place in found if rule == "folio"] == [page], "the later folios are the same fault"


def test_a_page_repeated(built, edit):
    page = built.puzzle(3)["page"]
    edit.pdf.pages.insert(page, edit.page(page))
    assert {("folio", page + 1), ("numbering", page + 1), ("repeat", page + 1)} <= edit.faults()


def test_a_page_of_answers_repeated(built, edit):
    page = built.puzzle(1)["answer_page"]
    edit.pdf.pages.insert(page, edit.page(page))
    assert {("folio", page + 1), ("answer-count", page + 1)} <= edit.faults()


def test_the_contents_dropped_do_not_make_it_an_excerpt(built, edit):
    del edit.pdf.pages[: built.page_saying("Contents") + 1]
    rules = {rule for rule, _ in edit.faults()}
    assert {"folio", "wording"} <= rules and "not-a-book" not in rules


def test_a_wrong_folio(built, edit):
    page = built.page_saying("The rhythm")
    edit.retype(page, rf"\b({page})$", plus(12))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.measured, finding.limit) == ("folio", page, str(page + 12), str(page))


def test_a_folio_missing_or_at_the_inner_foot(built, edit):
    for number in (1, 3):
        page = built.puzzle(number)["page"]
        box = edit.retype(page, rf"\b({page})$", "")
    edit.write(page, 432 - box.right, box.bottom, str(page), 9)
    assert edit.faults() == {("folio", built.puzzle(1)["page"]), ("folio", page)}


def test_a_puzzle_pointing_to_the_wrong_page(built, edit):
    record = built.puzzle(2)
    edit.retype(record["page"], r"Puzzle 2 Easy · 8×8 Hint on page \d+ Answer on page (\d+)", plus(1))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("page-reference", record["page"])
    assert (finding.measured, finding.limit) == (str(record["answer_page"] + 1), str(record["answer_page"]))


def test_an_answer_pointing_to_the_wrong_page(built, edit):
    edit.retype(page := built.puzzle(1)["answer_page"], r"\b1 page (\d+)", plus(1))
    assert edit.faults() == {("page-reference", page)}


@pytest.mark.parametrize(
    "pattern",
    [
        r"rules on page (\d+)",
        r"the moves from page (\d+)",
        r"and on page (\d+) we solve",
        r"hints from page (\d+)",
        r"and turn to page (\d+)",
        r"The lesson on page (\d+)",
        r"taught from page (\d+)",
        r"summed up on page (\d+)",
        r"puzzle \d+, on page (\d+)",
        r"answers begin on page (\d+)",
    ],
)
def test_prose_pointing_to_the_wrong_page(built, edit, pattern):
    edit.retype(page := built.page_saying(pattern), pattern, plus(-1))
    assert edit.faults() == {("page-reference", page)}


@pytest.mark.parametrize("pattern", [r"Evening (\d+)", r"Puzzles 1–(6)"])
def test_the_contents_with_a_wrong_page_or_range(built, edit, pattern):
    edit.retype(page := built.page_saying("Contents"), pattern, plus(1))
    assert edit.faults() == {("contents", page)}


def test_an_opener_with_the_wrong_range(built, edit):
    edit.retype(page := built.puzzle(1)["page"] - 1, "Puzzles 1–(6)", "5")
    assert edit.faults() == {("contents", page)}


def test_a_running_head_with_the_wrong_range(built, edit):
    edit.retype(page := built.puzzle(10)["answer_page"], r"Puzzles \d+–(\d+)", plus(1))
    assert edit.faults() == {("running-head", page)}


def test_a_running_head_with_another_chapters_title(built, edit):
    edit.retype(page := built.puzzle(3)["page"], "^(Morning)", "Evening")
    assert edit.faults() == {("running-head", page)}


def test_a_puzzle_pointing_to_the_wrong_page_for_its_hint(built, edit):
    record = built.puzzle(2)
    edit.retype(record["page"], r"Puzzle 2 Easy · 8×8 Hint on page (\d+)", plus(1))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("page-reference", record["page"])
    assert (finding.measured, finding.limit) == (str(record["hint_page"] + 1), str(record["hint_page"]))


def test_one_puzzle_that_does_not_name_its_hints_page(built, edit):
    edit.retype(page := built.puzzle(2)["page"], r"Puzzle 2 Easy · 8×8 (Hint on page \d+)", "")
    assert edit.faults() == {("label", page)}


@pytest.mark.parametrize("technique", ["Sandwich", "Short trial", "Offset pair"])
def test_the_contents_with_a_technique_on_the_wrong_page(built, edit, technique):
    edit.retype(page := built.page_saying("Contents"), rf"{technique} (\d+)", plus(-1))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, int(finding.limit) - int(finding.measured)) == ("contents", page, 1)
    assert technique in finding.message


@pytest.mark.parametrize(("new", "said"), [("Morning", 'the heading "Morning"'), ("", "no heading")])
def test_a_heading_among_the_answers_wrong_or_missing(built, edit, new, said):
    edit.retype(page := built.puzzle(7)["answer_page"], "(Evening)", new)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("contents", page)
    assert finding.message == f'answer 7 stands under {said}, where the heading "Evening" is due'
