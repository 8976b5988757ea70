"""Faults planted in the PDF: in the lessons' diagrams, their prose and captions, and the hints."""

import re

import pytest

from hitoribook.book.proof.read.our_text import OurText
from hitoribook.generator.model import cell_name
from hitoribook.generator.solver.solving import cells_without_twin
from support.proof import Editor, plus


def diagram_with(built, wanted):
    return next(diagram for diagram in built.printed.diagrams if wanted(diagram))


def chain(built):
    return diagram_with(built, lambda diagram: diagram.grid.supposed and diagram.grid.supposed[-1].order > 2)


def unmarked(grid):
    marked = {*grid.shaded, *grid.dotted, *grid.ringed, *(mark.cell for mark in grid.supposed)}
    return [(r, c) for r in grid.window.rows for c in grid.window.cols if (r, c) not in marked]


def elsewhere(name):
    r, c = map(int, re.findall(r"\d+", name))
    return f"r{r % 8 + 1}c{c % 8 + 1}"


def step(built, number):
    return diagram_with(built, lambda diagram: diagram.label.step == number)


def test_a_diagram_with_one_digit_changed(built, edit):
    diagram = step(built, 2)
    edit.set_cell(diagram, unmarked(diagram.grid)[0], 9)
    assert ("diagram", diagram.page) in edit.faults()


def test_a_diagram_that_cites_another_puzzle(built, edit):
    diagram = step(built, 2)
    edit.retype(diagram.page, r"Puzzle (\d), step.2", lambda old: str(int(old) % 6 + 1))
    assert edit.faults() == {("diagram", diagram.page)}


@pytest.mark.parametrize("shaded", [True, False])
def test_a_diagram_with_a_mark_against_the_solution(built, edit, shaded):
    diagram = step(built, 2)
    solution = built.printed.answer_numbered[diagram.number].grid.shaded
    cell = next(cell for cell in unmarked(diagram.grid) if (cell in solution) != shaded)
    edit.set_cell(diagram, cell, shaded=shaded, dot=not shaded)
    worst = edit.proof().findings[0]
    assert (worst.rule, worst.page, worst.box) == ("diagram", diagram.page, diagram.grid.box_of([cell]))


def test_a_diagram_with_a_wrong_counter(built, edit):
    edit.retype(page := step(built, 2).page, "1 2 3 4 5 (6) 7 8 1 2", "9")
    assert ("diagram", page) in edit.faults()


def test_a_true_mark_that_nothing_has_led_to(built, edit):
    diagram = step(built, 1)
    grid, solution = diagram.grid, built.printed.answer_numbered[diagram.number].grid.shaded
    taken = {*step(built, 2).grid.dotted, *solution, *cells_without_twin(grid.numbers)}
    far = (cell for cell in unmarked(grid) if all(abs(cell[0] - r) + abs(cell[1] - c) > 2 for r, c in grid.shaded))
    edit.set_cell(diagram, next(cell for cell in far if cell not in taken), dot=True)
    findings = edit.proof().findings
    assert any(one.page == diagram.page and "which no technique gives" in one.message for one in findings)
    assert {one.rule for one in findings} == {"lesson"}


def test_a_step_that_loses_a_mark(built, edit):
    diagram, lost = step(built, 3), step(built, 2).grid.dotted[0]
    edit.set_cell(diagram, lost)
    messages = [finding.message for finding in edit.proof().findings if finding.page == diagram.page]
    assert f"step 3 has lost the marks at {cell_name(lost)}" in messages


def test_prose_that_disagrees_with_its_diagram_is_also_not_the_specs(built, edit):
    edit.retype(page := built.page_saying(r"so shade r\d"), r"so shade (r\dc\d)", elsewhere)
    assert edit.faults(spec=True) == {("lesson", page), ("paragraph", page)}


@pytest.mark.parametrize(
    "pattern",
    [r"has (\d+) shaded cells", r"settle (\w+) cells", r"would give (\w+) dots", r"The (\w+) ringed cells"],
)
def test_a_wrong_total(built, edit, pattern):
    edit.retype(page := built.page_saying(pattern), pattern, "99")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.measured) == ("totals", page, "99")


def test_a_hint_under_another_puzzles_number(built, edit):
    edit.retype(page := built.printed.pages_titled("hints")[0].number, r"\b(3) (?:Look|r\d)", plus(1))
    assert edit.faults() == {("hint", page)}


def test_a_cropped_diagram_is_read_as_a_part_of_its_puzzle(built):
    diagram = diagram_with(built, lambda one: one.grid.crop and one.grid.crop.rows.start + one.grid.crop.cols.start)
    assert diagram.grid.numbers == tuple(map(tuple, built.puzzle(diagram.number)["grid"]))


def test_a_cropped_diagram_with_a_digit_changed(built, edit):
    diagram = diagram_with(built, lambda one: one.grid.crop)
    edit.set_cell(diagram, unmarked(diagram.grid)[0], 9)
    assert edit.faults() == {("diagram", diagram.page)}


def test_a_cropped_diagram_with_a_mark_against_the_solution(built, edit):
    diagram = diagram_with(built, lambda one: one.grid.crop)
    cell = next(
        cell for cell in unmarked(diagram.grid) if not built.puzzle(diagram.number)["solution"][cell[0]][cell[1]]
    )
    edit.set_cell(diagram, cell, shaded=True)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.box) == ("diagram", diagram.page, diagram.grid.box_of([cell]))


def test_a_supposition_that_stops_short(built, edit):
    diagram = chain(built)
    for mark in diagram.grid.supposed:
        if mark.order == diagram.grid.supposed[-1].order:
            edit.set_cell(diagram, mark.cell)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("trial", diagram.page) and "stops before" in finding.message


def test_supposed_marks_that_do_not_follow(built, edit):
    diagram = chain(built)
    edit.set_cell(diagram, diagram.grid.supposed[0].cell)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("trial", diagram.page) and "does not follow" in finding.message


def test_a_step_that_does_not_frame_a_new_mark(built, edit):
    diagram = diagram_with(built, lambda one: one.label.step == 2)
    edit.set_cell(diagram, diagram.grid.picked[0], dot=True)
    assert any(
        "does not pick out" in finding.message for finding in edit.proof().findings if finding.page == diagram.page
    )


def test_a_wrong_picture_that_breaks_no_rule(built, edit):
    diagram = diagram_with(built, lambda one: one.label.state == "wrong")
    solved = diagram_with(built, lambda one: one.label.state == "solved")
    [cell] = set(solved.grid.shaded) - set(diagram.grid.shaded)
    edit.set_cell(diagram, cell, shaded=True)
    assert edit.faults() == {("lesson", diagram.page)}


@pytest.mark.parametrize(
    ("pattern", "new", "rule"),
    [
        (r"so shade (r\dc\d)", elsewhere, "lesson"),
        (r"Drill A, solved: dot (r\dc\d)", elsewhere, "lesson"),
        (r"Because of the pair \d, \d in (?:row|column) (\d)", lambda old: str(int(old) % 8 + 1), "lesson"),
        (r"Suppose that r\dc\d is (shaded)", "light", "lesson"),
        (r"must be (shaded)", "light: dot it", "lesson"),
        (r"graded (Easy)", "Hard", "lesson"),
        (r"it in (1990)", "1991", "lesson"),
        (r"holds 10 puzzles in (two)", "nine", "totals"),
        (r"took (\d+) moves", plus(1), "totals"),
        (r"only way out for (r\dc\d)\. Either", elsewhere, "lesson"),
        (r"Drill C: (Block)", "Either way", "lesson"),
        (r"summed up on page (\d+)", plus(-1), "page-reference"),
        (r"If shaded, it lights (r\dc\d)", elsewhere, "hint"),
        (r"That lights (r\dc\d)", elsewhere, "hint"),
        (r": two (\d)s in", plus(1), "hint"),
        (r"(r\dc\d): watch", elsewhere, "hint"),
        (r"watch the \ds in row (\d)", plus(1), "hint"),
        (r"Dot (r\dc\d): the only", elsewhere, "hint"),
    ],
)
def test_a_false_claim_is_an_error_on_its_page_with_no_spec(built, edit, pattern, new, rule):
    edit.retype(page := built.page_saying(pattern), pattern, new)
    assert edit.faults() == {(rule, page)}


@pytest.mark.parametrize("word", ["Dot", "That"])
def test_moves_that_lack_their_last_step_or_its_last_link(built, edit, word):
    entries = (moves for _, moves in OurText(built.printed).moves)
    moves = next(one for one in entries if re.search(rf"\. {word} [^:]+:[^:]+$", one.text))
    last = max(at for at, (_, one) in enumerate(moves.lines) if one.text == word)
    for page, one in moves.lines[last:]:
        edit.fill(page, one.box.grown(0.3))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("hint", moves.page) and "the moves do not finish" in finding.message


def test_a_false_count_on_the_back_cover(built, tmp_path):
    edit = Editor(built, tmp_path, "cover.pdf")
    edit.retype(1, r"(10) puzzles, each", "12")
    assert edit.faults(spec=True) == {("totals", "cover")}
