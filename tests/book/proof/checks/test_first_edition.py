"""Faults planted in the lessons and hints of a book that is made with the first release's own templates."""

import re
import shutil

import pytest

from hitoribook.book.proof.checks.replay import stalls
from hitoribook.generator.model import cell_name
from hitoribook.generator.solver.trace import cells_without_twin
from support.proof import Built, plus
from support.puzzles import ROOT

CELLS = [(r, c) for r in range(8) for c in range(8)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Without the released reading.yaml, so it is our own claims that find each fault."""
    folder = tmp_path_factory.mktemp("book")
    released = ROOT / "tests" / "data" / "released" / "107b559" / "my-templates"
    shutil.copytree(released, folder / "mine", ignore=shutil.ignore_patterns("reading.yaml"))
    book = Built(folder, templates="mine")
    assert book.proof.findings == []
    return book


def step(built, number):
    return next(diagram for diagram in built.printed.diagrams if diagram.label.step == number)


def trial(built):
    return next(diagram for diagram in built.printed.diagrams if diagram.label.supposed)


def solution_of(built, diagram):
    return built.printed.answer_numbered[diagram.number].grid.shaded


def open_cells(diagram):
    return [cell for cell in CELLS if cell not in (*diagram.grid.shaded, *diagram.grid.dotted)]


def elsewhere(name):
    """Diagonally next to it, so that it shares no line with what the sentence speaks of."""
    r, c = map(int, re.findall(r"\d+", name))
    return f"r{r % 8 + 1}c{c % 8 + 1}"


def test_a_diagram_with_one_digit_changed(built, edit):
    diagram = step(built, 2)
    edit.set_cell(diagram, open_cells(diagram)[0], 9)
    assert ("diagram", diagram.page) in edit.faults()


def test_a_diagram_that_cites_another_puzzle(built, edit):
    diagram = step(built, 2)
    edit.retype(diagram.page, r"Puzzle (\d), step 2", lambda old: str(int(old) % 6 + 1))
    assert edit.faults() == {("diagram", diagram.page)}


@pytest.mark.parametrize("shaded", [True, False])
def test_a_diagram_with_a_mark_against_the_solution(built, edit, shaded):
    diagram = step(built, 2)
    cell = next(cell for cell in open_cells(diagram) if (cell in solution_of(built, diagram)) != shaded)
    edit.set_cell(diagram, cell, shaded=shaded, dot=not shaded)
    worst = edit.proof().findings[0]
    assert (worst.rule, worst.page, worst.box) == ("diagram", diagram.page, diagram.grid.box_of([cell]))


def test_a_diagram_with_a_wrong_counter(built, edit):
    diagram = built.printed.diagrams[2]
    edit.retype(diagram.page, "1 2 3 4 5 (6) 7 8 1 2", "9")
    assert ("diagram", diagram.page) in edit.faults()


def test_a_true_mark_that_nothing_has_led_to(built, edit):
    diagram = next(diagram for diagram in built.printed.diagrams if diagram.grid.dotted and diagram.number)
    numbers, solution = diagram.grid.numbers, solution_of(built, diagram)
    first_step = step(built, 1).grid
    taken = {*first_step.dotted, *solution, *cells_without_twin(numbers)}
    far = (cell for cell in CELLS if all(abs(cell[0] - r) + abs(cell[1] - c) > 2 for r, c in diagram.grid.shaded))
    edit.set_cell(diagram, next(cell for cell in far if cell not in taken), dot=True)
    assert edit.faults() == {("lesson", diagram.page)}


def test_a_step_that_loses_a_mark(built, edit):
    diagram = step(built, 3)
    edit.set_cell(diagram, step(built, 1).grid.dotted[0])
    messages = [finding.message for finding in edit.proof().findings if finding.page == diagram.page]
    assert f"step 3 has lost the marks at {cell_name(step(built, 1).grid.dotted[0])}" in messages


def test_a_trial_captioned_with_another_cell(built, edit):
    edit.retype(page := trial(built).page, r"suppose (r\dc\d) is", elsewhere)
    assert edit.faults() == {("trial", page)}


def test_a_trial_that_stops_short_of_its_contradiction(built, edit):
    diagram = trial(built)
    stalled, (supposed, _) = stalls(diagram.grid.numbers)[0], diagram.label.supposed
    for cell in stalled.open - {supposed, *open_cells(diagram)}:
        edit.set_cell(diagram, cell, shaded=False)
    worst = edit.proof().findings[0]
    assert (worst.rule, worst.page) == ("trial", diagram.page) and "stops before" in worst.message


def test_a_trial_with_a_mark_that_is_not_forced(built, edit):
    diagram = trial(built)
    edit.set_cell(diagram, diagram.grid.dotted[0], shaded=True)
    edit.set_cell(diagram, diagram.grid.dotted[-1], shaded=True)
    assert ("trial", diagram.page) in edit.faults()


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        (r"Shade (r\dc\d) and", elsewhere),
        (r"so shade (r\dc\d)", elsewhere),
        (r"at (r\dc\d) gets a dot", elsewhere),
        (r"Because (r\dc\d) is shaded", lambda old: "r9c9"),
        (r"The pair of (\d)s", lambda old: str(int(old) % 8 + 1)),
        (r"So r\dc\d is (light|shaded)", lambda old: "light" if old == "shaded" else "shaded"),
    ],
)
def test_prose_that_disagrees_with_its_diagram(built, edit, pattern, new):
    edit.retype(page := built.page_saying(pattern), pattern, new)
    assert edit.faults(spec=True) == {("lesson", page), ("paragraph", page)}


@pytest.mark.parametrize(
    "pattern",
    [
        r"takes (\d+) moves",
        r"with (\d+) shaded cells",
        r"settles (\w+) cells",
        r"with (\w+) cells still open",
        r"it lights (\w+) cells",
        r"checked all (\d+) grids",
        r"Moves 1 Triple \d+ 2 Sandwich (\d+)",
        r"Total (\d+)",
    ],
)
def test_a_wrong_total(built, edit, pattern):
    edit.retype(page := built.page_saying(pattern), pattern, "99")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.measured) == ("totals", page, "99")


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        (r"around (r\dc\d)", elsewhere),
        (r"(?:Triple|Sandwich) in (?:row|column) (\d)", lambda old: str(int(old) % 8 + 1)),
        (r"(Trial at r\dc\d\.)", ""),
        (r"\b(3) (?:Triple in|Sandwich in|Pair of)", plus(1)),
    ],
)
def test_an_untrue_hint(built, edit, pattern, new):
    edit.retype(page := built.printed.pages_titled("hints")[0].number, pattern, new)
    assert edit.faults() == {("hint", page)}


def test_a_hint_that_puts_a_settled_cell_on_trial(built, edit):
    settled = min(stalls(built.printed.puzzles[6].grid.numbers)[0].light)
    edit.retype(page := built.printed.pages_titled("hints")[0].number, r"Trial at (r\dc\d)", cell_name(settled))
    assert edit.faults() == {("hint", page)}
