"""Faults planted in puzzles and answers."""

import pytest

from hitoribook.book.proof.read.geometry import Box
from hitoribook.generator.model import cell_name
from support.proof import Built, Editor, faults, plus
from support.stalls import STALLS, TOO_HARD

LATIN_SQUARE = [[(r + c) % 8 + 1 for c in range(8)] for r in range(8)]


def test_every_grid_is_read_as_the_manifest_has_it(built):
    assert built.proof.puzzles == len(built.manifest["puzzles"]) == 10
    for record, puzzle, answer in zip(
        built.manifest["puzzles"], built.printed.puzzles, built.printed.answers, strict=True
    ):
        assert puzzle.grid.numbers == answer.grid.numbers == tuple(map(tuple, record["grid"]))
        assert [[int((r, c) in answer.grid.shaded) for c in range(8)] for r in range(8)] == record["solution"]
        assert (puzzle.number, puzzle.page, answer.page) == (record["number"], record["page"], record["answer_page"])
        assert (puzzle.label.level, puzzle.label.stars) == (record["level"], record["stars"])
        assert puzzle.label.hint_page == record["hint_page"]


def test_one_digit_changed_in_a_puzzle(built, edit):
    puzzle = built.printed.puzzles[7]
    edit.set_cell(puzzle, cell := built.printed.answers[7].grid.shaded[3], 9)
    proof = edit.proof(spec=True)
    assert {("answer-numbers", puzzle.page), ("kept-puzzles", puzzle.page)} <= faults(proof)
    finding = next(finding for finding in proof.findings if finding.rule == "kept-puzzles")
    assert finding.message == f"puzzle 8 has other numbers than the kept one at {cell_name(cell)}"
    assert finding.box == puzzle.grid.box_of([cell])


def test_one_digit_changed_in_an_answer(built, edit):
    answer = built.printed.answers[2]
    edit.set_cell(answer, answer.grid.shaded[0], 9)
    assert ("answer-numbers", answer.page) in edit.faults()


@pytest.mark.parametrize(("grid", "count"), [(LATIN_SQUARE, "two or more"), ([[1] * 8] * 8, "none")])
def test_a_puzzle_without_exactly_one_solution(built, edit, grid, count):
    puzzle = built.printed.puzzles[8]
    edit.set_grid(puzzle, grid)
    proof = edit.proof()
    worst = proof.findings[0]
    assert (worst.rule, worst.page, worst.measured, worst.limit) == ("solutions", puzzle.page, count, "exactly one")
    assert proof.puzzles == 9


@pytest.mark.parametrize(
    ("grid", "tried"), [(STALLS["nine-marks"]["grid"], "techniques 1 to 7"), (TOO_HARD, "even long trials")]
)
def test_a_puzzle_that_the_techniques_do_not_solve(built, edit, grid, tried):
    puzzle = built.printed.puzzles[8]
    edit.fill(puzzle.page, puzzle.grid.frame.grown(1.5))
    edit.draw_grid(puzzle.page, puzzle.grid.frame, grid)
    [finding] = (finding for finding in edit.proof().findings if finding.rule == "techniques")
    assert (finding.page, finding.message) == (puzzle.page, f"{tried} do not solve puzzle 9")


def test_one_shaded_cell_moved(built, edit):
    answer = built.printed.answers[4]
    r, c = next(cell for cell in answer.grid.shaded if cell[1] < 7)
    edit.set_cell(answer, (r, c), shaded=False)
    edit.set_cell(answer, (r, c + 1), shaded=True)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("answer-wrong", answer.page)
    assert finding.message == f"answer 5 is wrong: r{r + 1}c{c + 2} must be light; r{r + 1}c{c + 1} must be shaded"


def test_two_answers_swapped(built, edit):
    one, other = built.printed.answers[:2]
    edit.set_grid(one, other.grid.numbers, other.grid.shaded)
    edit.set_grid(other, one.grid.numbers, one.grid.shaded)
    assert [(finding.rule, finding.page, finding.message) for finding in edit.proof().findings] == [
        ("answer-numbers", one.page, "answer 1 shows the grid of puzzle 2"),
        ("answer-numbers", other.page, "answer 2 shows the grid of puzzle 1"),
    ]


def test_an_answer_left_out(built, edit):
    answer = built.printed.answers[9]
    edit.fill(answer.page, answer.grid.frame.grown(1.5))
    edit.fill(answer.page, answer.label.box.grown(1))
    assert {("answer-count", built.puzzle(10)["page"]), ("kept-puzzles", None)} <= edit.faults(spec=True)


def test_a_number_hidden_by_its_shading(built, edit):
    answer = built.printed.answers[0]
    box = answer.grid.box_of(answer.grid.shaded[:1])
    edit.set_cell(answer, answer.grid.shaded[0], "")
    edit.write(answer.page, box.x - 2, box.y + 2, "1", 8, "SourceSans3-Regular", "0.7 g")
    assert edit.faults() == {("unreadable-grid", answer.page)}


def test_a_puzzle_repeated_turned_and_renumbered(built, edit):
    first, later = built.printed.puzzles[6], built.printed.puzzles[9]
    edit.set_grid(later, [[9 - number for number in row] for row in zip(*first.grid.numbers[::-1], strict=True)])
    assert ("repeat", later.page) in edit.faults()


def test_a_label_with_the_wrong_level(built, edit):
    edit.retype(page := built.puzzle(3)["page"], "Puzzle 3 (Easy)", "Hard")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.measured, finding.limit) == ("level", page, "easy", "hard")


@pytest.mark.parametrize(("pattern", "new"), [("Puzzle 3 Easy · 8×(8)", "9"), ("Puzzle 3 (Easy ·)", "")])
def test_a_label_with_the_wrong_size_or_no_level(built, edit, pattern, new):
    edit.retype(page := built.puzzle(3)["page"], pattern, new)
    assert edit.faults() == {("label", page)}


@pytest.mark.parametrize("number", [1, 10])
def test_a_label_that_has_lost_a_star(built, edit, number):
    puzzle, stars = built.printed.puzzles[number - 1], built.puzzle(number)["stars"]
    level = edit.retype(puzzle.page, f"Puzzle {number} (Easy|Hard)", lambda same: same)
    edit.fill(puzzle.page, Box(level.left - 13, level.top - 2, level.left - 2, level.bottom + 1))
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("level", puzzle.page)
    assert (finding.measured, finding.limit) == (str(stars), str(stars - 1))


def test_counters_and_motifs_are_printed_where_they_help_and_are_read_back(tmp_path):
    plain = {"difficulty": "easy", "size": 10, "count": 3}
    book = Built(tmp_path, lessons="none", chapters=[plain | {"size": 9, "count": 1}, plain | {"motif": "mixed"}])
    assert book.proof.findings == []
    assert [bool(one.grid.counters) for one in book.printed.puzzles] == [False, True, True, True]
    assert {one.label.motif for one in book.printed.puzzles[1:]} == {"triples", "blocks", None}
    edit, named = Editor(book, tmp_path), next(one for one in book.printed.puzzles if one.label.motif == "triples")
    other = next(one for one in book.printed.puzzles[1:] if one is not named)
    edit.retype(named.page, "(Triples)", "Blocks")
    edit.fill(other.page, other.grid.frame._replace(left=0, right=other.grid.frame.left - 2))
    assert edit.faults() == {("label", named.page), ("label", other.page)}


def test_a_gap_in_the_numbering(built, edit):
    edit.retype(page := built.puzzle(10)["page"], "Puzzle (10) Hard", plus(1))
    assert ("numbering", page) in edit.faults()


@pytest.mark.parametrize("mark", [{"dot": True}, {"shaded": True}])
def test_a_mark_on_a_puzzle(built, edit, mark):
    puzzle = built.printed.puzzles[1]
    edit.set_cell(puzzle, (2, 3), **mark)
    assert edit.faults() == {("spoiler", puzzle.page)}


def test_counters_on_a_puzzle(built, edit):
    puzzle = built.printed.puzzles[1]
    for r in range(8):
        box = puzzle.grid.box_of([(r, 0)])
        edit.write(puzzle.page, box.left - 7, box.y + 2, str(r + 1), 7, "SourceSans3-Regular", "0.4 g")
    assert edit.faults() == {("spoiler", puzzle.page)}


def test_a_stray_line_through_a_row_of_numbers(built, edit):
    puzzle = built.printed.puzzles[1]
    row = puzzle.grid.box_of([(2, 0), (2, 7)])
    edit.paint(puzzle.page, f"0 G 1 w {row.left} {row.y} m {row.right} {row.y} l S")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.box) == ("overlap", puzzle.page, row)


@pytest.mark.parametrize("is_underneath", [False, True])
def test_a_diagonal_line_through_six_numbers(built, edit, is_underneath):
    puzzle = built.printed.puzzles[1]
    left, top, right, bottom = puzzle.grid.box_of([(0, 0), (5, 5)])
    height = built.printed.pages[0].height
    line = f"q 0 G 3 w {left} {height - top} m {right} {height - bottom} l S Q\n"
    edit.page(puzzle.page).contents_add(line.encode(), prepend=is_underneath)
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page) == ("overlap", puzzle.page)
    assert all(f"r{at}c{at}" in finding.message for at in range(1, 7)) and "r7" not in finding.message


@pytest.mark.parametrize(("across", "down"), [(0.78, 0.7), (0.35, 1.1)])
def test_a_number_that_has_slid_under_a_line_of_its_grid(built, edit, across, down):
    puzzle = built.printed.puzzles[1]
    cell = puzzle.grid.box_of([(2, 3)])
    edit.set_cell(puzzle, (2, 3), "")
    x, y = cell.left + across * cell.width, cell.top + down * cell.height
    edit.write(puzzle.page, x, y, str(puzzle.grid.numbers[2][3]), cell.width * 0.6, "SourceSans3-Regular")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.message) == ("overlap", "a line strikes through the number at r3c4 of puzzle 2")
