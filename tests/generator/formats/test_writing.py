"""What is written reads back the same, here and in Singles."""

import json
import random
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import record, write_grid
from hitoribook.generator.model import Grade, Puzzle
from support.inputs import EIGHT, FORMS, TEN, grids, letter, typed

SINGLES = shutil.which("sgt-singles") or shutil.which("sgt-singles", path="/usr/games")
SHAPES = [(9, 9), (10, 10), (15, 15), (16, 16), (35, 35), (36, 36), (61, 61), (4, 8), (30, 7), (2, 40)]


def random_grid(rows, cols, largest, seed=1):
    dice = random.Random(seed)
    numbers = [*(dice.randint(1, largest) for _ in range(rows * cols - 1)), largest]
    return tuple(tuple(numbers[start : start + cols]) for start in range(0, len(numbers), cols))


def any_grid(sides, largest):
    return st.builds(random_grid, sides, sides, st.integers(1, largest), st.integers())


@pytest.mark.parametrize("form", ["text", "singles", "puzzlink"])
@pytest.mark.parametrize(("rows", "cols"), SHAPES)
def test_round_trip_where_the_digits_change(form, rows, cols):
    pair = [random_grid(rows, cols, max(rows, cols), seed) for seed in (1, 2)]
    assert grids("\n\n".join(write_grid(grid, form) for grid in pair)) == pair


@given(any_grid(st.integers(1, 4) | st.integers(1, 62), 1295))
def test_any_grid_round_trips(grid):
    saved = f"pzprv3\nhitori\n{len(grid)}\n{len(grid[0])}\n{typed(grid)}"
    as_json = json.dumps(record(Grade(grid, 0)))
    for text in (write_grid(grid, "text"), write_grid(grid, "puzzlink"), as_json, saved, saved.replace("\n", "/")):
        assert grids(text) == [grid]


@given(st.integers(2, 61), st.integers(2, 61), st.integers())
def test_any_grid_that_singles_opens_round_trips(rows, cols, seed):
    grid = random_grid(rows, cols, max(rows, cols), seed)
    assert grids(write_grid(grid, "singles")) == [grid]


@given(
    any_grid(st.integers(4, 36), 35),
    st.sampled_from(["", " ", ",", ";", "\t"]),
    st.sampled_from([str.lower, str.upper]),
)
def test_any_grid_with_letters_reads_back(grid, between, case):
    assert grids(case(typed(grid, between, cell=letter))) == [grid]


def test_the_written_forms():
    assert write_grid(EIGHT, "puzzlink") == (FORMS / "puzzlink.txt").read_text().split()[0]
    assert write_grid(TEN, "singles") == (FORMS / "singles.txt").read_text().split()[1]
    assert write_grid(((1, 16, 35), (36, 2, 3)), "puzzlink") == "https://puzz.link/p?hitori/3/2/1gz-1023"
    assert write_grid(((1, 10, 3), (3, 2, 1)), "text") == " 1 10  3\n 3  2  1"


@pytest.mark.parametrize(
    ("grid", "form", "message"),
    [
        (random_grid(6, 8, 9), "singles", "no 6x8 grid with numbers above 8"),
        (random_grid(62, 62, 62), "singles", "numbers above 61"),
        (((1, 2),), "singles", "a side of 1"),
        (random_grid(4, 4, 1296), "puzzlink", "no number above 1295"),
    ],
)
def test_what_the_other_program_could_not_open(grid, form, message):
    with pytest.raises(HitoriError, match=message):
        write_grid(grid, form)


def test_records():
    grid, solution = ((1, 1), (1, 2)), ((1, 0), (0, 0))
    expected = {"grid": [[1, 1], [1, 2]], "solutions": 1, "solution": [[1, 0], [0, 0]]}
    assert record(Puzzle(grid, solution, "easy", 2, 0)) == expected | {"level": "easy", "passes": 2, "trials": 0}
    unknown = ("solutions", "solution", "level", "passes", "trials", "difficulty", "stars", "stalls", "effort")
    assert record(Grade(grid, None)) == dict.fromkeys(unknown) | {"grid": expected["grid"]}


@pytest.mark.skipif(not SINGLES, reason="Simon Tatham's Singles (sgt-singles) is not installed")
@pytest.mark.parametrize(("rows", "cols"), SHAPES)
def test_singles_prints_each_number_in_its_cell(rows, cols):
    grid = random_grid(rows, cols, max(rows, cols))
    command = [SINGLES, "--print", "1x1"]
    page = subprocess.run(command, input=write_grid(grid, "singles") + "\n", capture_output=True, text=True, check=True)
    drawn = re.findall(r"div (\d+) exch sub (\d+) exch moveto pop pop\n\((\d+)\)", page.stdout)
    in_reading_order = sorted((-int(y), int(x), int(number)) for y, x, number in drawn)
    assert [number for *_, number in in_reading_order] == [number for row in grid for number in row]
