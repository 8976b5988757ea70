import re

import pytest

from hitoribook.book.text.wording import Wording
from hitoribook.generator import generate
from hitoribook.generator.solver.solving import solve_of
from support import pdf
from support.kept import Project, as_text
from support.puzzles import REFERENCE
from support.stalls import STALLS, TOO_HARD


def explain(folder, text, *options, expect=0):
    (folder / "in.txt").write_text(text)
    said = Project(folder).run("explain", "in.txt", "--out", "x.pdf", *options, expect=expect)
    return said.stderr if expect else " ".join(pdf.texts(folder / "x.pdf"))


def reference(name):
    return as_text(REFERENCE[name]["grid"])


@pytest.mark.parametrize("name", ["trial", "nine-marks", "eleven-marks", "block"])
def test_a_puzzle_is_told_with_each_breakthrough_of_the_solve(tmp_path, name):
    text, stalls = explain(tmp_path, as_text(STALLS[name]["grid"])), STALLS[name]["stalls"]
    names = [Wording("en").string(f"technique_{stall['by']}") for stall in stalls]
    assert re.findall(r"need the technique ([\w ]+)\.", text) == names and "we have finished" in text
    assert pdf.ink_box(tmp_path / "x.pdf", 2)


def test_a_puzzle_that_no_trial_finishes_is_told_up_to_its_last_stall(tmp_path):
    text = explain(tmp_path, as_text(TOO_HARD))
    assert f"left with {len(solve_of(TOO_HARD).board.open)} open cells" in text and "have finished" not in text


@pytest.mark.parametrize(
    ("name", "cause"), [("latin-square", "more than one solution"), ("no-solution", "no solution")]
)
def test_a_grid_that_is_no_puzzle_is_named_and_nothing_is_written(tmp_path, name, cause):
    assert f"in.txt:1: the puzzle has {cause}" in explain(tmp_path, reference(name), expect=1)
    assert not (tmp_path / "x.pdf").exists()


def test_one_of_several_puzzles_with_its_label_in_german(tmp_path):
    both = f"First *one*\n{reference('worked-example')}\nSecond <b>\n{reference('corner-trial')}"
    assert "First *one*" in explain(tmp_path, both)
    text = explain(tmp_path, both, "--puzzle", 2, "--language", "de")
    assert "Second <b>" in text and "First" not in text and "Stillstand" in text
    assert "the last is 2" in explain(tmp_path, both, "--puzzle", 3, expect=2)


def test_a_label_that_the_font_lacks_is_placed(tmp_path):
    assert explain(tmp_path, f"ひとり\n{reference('worked-example')}", expect=2).startswith("in.txt:")


def test_a_label_is_blamed_on_its_own_puzzle_with_advice_that_applies(tmp_path):
    first = f"First\n{reference('worked-example')}\n"
    said = explain(tmp_path, f"{first}ひとり\n{reference('corner-trial')}", expect=2)
    assert said.startswith(f"in.txt:{first.count(chr(10)) + 1}: ") and "reword the puzzle's title" in said


def test_a_number_too_wide_for_its_cell_names_its_puzzle(tmp_path):
    first = f"{reference('worked-example')}\n"
    wide = as_text([[number + 999 for number in row] for row in REFERENCE["corner-trial"]["grid"]])
    assert explain(tmp_path, first + wide, expect=2).startswith(f"in.txt:{first.count(chr(10)) + 1}: the number 1000 ")


def test_the_page_grows_for_a_large_grid(tmp_path):
    [puzzle] = generate(30, 30, "easy", jobs=1)
    assert "we have finished" in explain(tmp_path, as_text(puzzle.grid))
    assert pdf.inches(tmp_path / "x.pdf")[0] > 9


def test_the_language_is_named_as_in_a_spec(tmp_path):
    grid = as_text(STALLS["trial"]["grid"])
    english, german = (explain(tmp_path, grid, "--language", name) for name in ("English", "German"))
    assert "We have stalled" in english and "Stillstand" in german
    assert '"sv" is not a language' in explain(tmp_path, grid, "--language", "sv", expect=2)
