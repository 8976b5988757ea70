"""Inputs in the shape of public files that were once misread or refused, and others of each kind."""

import json
from contextlib import suppress
from urllib.parse import quote

import pytest

from hitoribook.generator.errors import HitoriError
from support.inputs import EIGHT, TEN, grids, read, refused, typed
from support.puzzles import ROOT

FAULTS = ROOT / "tests" / "data" / "faults"
RUNS = ("44321", "53412", "15142", "41525", "22413")
A = tuple(tuple(map(int, run)) for run in RUNS)
BODY = "".join(RUNS)
URL = f"https://puzz.link/p?hitori/5/5/{BODY}"


def sample(name):
    return (FAULTS / name).read_text()


@pytest.mark.parametrize(
    "name",
    [
        *("trial-data.pzprv3", "cross-marks.pzprv3", "list-first-row.py.txt", "tuple-rows.py.txt"),
        *("seed-line.singles", "dotted-rows.txt", "singles-save.txt", "problem-key.jsonl", "url-key.jsonl"),
        *("variant-flag.txt", "duplicate-link.txt"),
    ],
)
def test_samples_of_one_grid(name):
    assert grids(sample(name)) == [A]
    assert grids(sample(name) * 2 + "\n" + typed(EIGHT)) == [A, A, EIGHT]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("penpa-link.txt", "f:2: this is a Penpa+ link, which hitoribook does not read"),
        ("answer-letters.txt", 'f:1: this looks like an answer key, as it holds only "b" and "w"'),
        ("percent-clue.txt", 'f:1: row 1, column 3 of the URL is a "?" clue'),
        ("facts.lp", "looks like cells of a grid, in a form that hitoribook does not read"),
    ],
)
def test_samples_that_are_refused(name, message):
    assert refused(sample(name)).endswith(message)


def listed(opening, row, between, closing, cells=", "):
    return opening + between.join(row % cells.join(run) for run in RUNS) + closing + "\n"


@pytest.mark.parametrize("gap", [" ", "\n  ", "  # row 1) [x\n\n  // checked\n"], ids=["line", "lines", "comments"])
@pytest.mark.parametrize(
    ("opening", "row", "comma", "closing", "cells"),
    [
        ("g = [", "[%s]", ",", "]", ", "),
        ("[", "[%s]", ",", ",]", ","),
        ("[", "[%s]", "", "]", " "),
        ("grid = np.array([", "[%s]", ",", "], dtype=int)", ",\n"),
        ("GRID = (\n  # Monday\n", "(%s)", ",", ",\n)", ", "),
        ("int grid[5][5] = {", "{%s}", ",", "};", ", "),
        ("{\n", "{%s}", ",", "\n}", ", "),
        ("let grid = vec![\n", "vec![%s]", ",", "\n];", ", "),
        ("var grid = List.of(", "List.of(%s)", ",", ");", ", "),
        ("var grid = new int[][] {", "new int[] {%s}", ",", "};", ", "),
        ("grid := [][]int{", "[]int{%s}", ",", "}", ", "),
        ("(define grid '(", "(%s)", "", "))", " "),
        ("grid: [", "['%s']", ",", "]", "', '"),
    ],
)
def test_bracketed_rows_in_any_language(opening, row, comma, closing, cells, gap):
    source = listed(opening, row, comma + gap, closing, cells)
    assert grids(source) == [A]
    assert grids(f"Monday\n{source}{source}The end") == [A, A]


def test_a_list_of_grids_and_their_names():
    rows = listed("[", "[%s]", ",\n", ",]").strip()
    entries = read(f'PUZZLES = {{\n"monday": {rows}, "tuesday": {rows},\n}}\nmore = [{rows},\n{rows}]\n')
    assert [entry[:3] for entry in entries] == [
        (A, "f:2", "monday"),
        (A, "f:6", "tuesday"),
        (A, "f:12", "more"),
        (A, "f:17", None),
    ]


@pytest.mark.parametrize("row", ["({}),", "{{{}}},"])
def test_bracketed_rows_without_a_list(row):
    assert grids(typed(A, ", ", row)) == [A]


def test_a_flat_list_laid_out_as_a_grid():
    assert grids("grid = np.array([\n" + typed(TEN, ", ", "{},", "{}.0".format) + "])") == [TEN]


LIST = sample("list-first-row.py.txt")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LIST.replace("[4, 4, 3,", "[4, 3,"), "f:1: row 1 has 4 numbers, the others 5"),
        (LIST.replace("[4, 4, 3,", "[None, 4, 3,"), 'f:1: row 1, column 1 holds "None"'),
        (LIST.replace("\n", "").replace("4, 1, 5", "4, 0, 5"), 'f:1: row 4, column 2 holds "0"'),
        (LIST.replace("[1, 5, 1, 4, 2]", "1, 5, 1, 4, 2"), 'f:3: "1, 5, 1, 4, 2," is in a list of rows, and is not'),
        (LIST.replace("\n", "").replace("2, 5]", "2, 5]]"), 'f:1: "2, 2, 4, 1, 3" looks like a row, and is outside'),
        (LIST[: LIST.index("[2, 2")], "f:4: the list is never closed"),
    ],
    ids=lambda value: value[:30],
)
def test_faulty_lists(text, message):
    assert refused(text).startswith(message)


@pytest.mark.parametrize("name", ["list-first-row.py.txt", "tuple-rows.py.txt"])
def test_one_wrong_character_in_a_list_never_drops_a_row(name):
    text = sample(name)
    for index in range(len(text)):
        for typo in (*'0x,;| "#.-/[](){}\n', ""):
            spoilt = text[:index] + typo + text[index + 1 :]
            with suppress(HitoriError):
                assert typo == "#" or [len(grid) for grid in grids(spoilt)] == [5], spoilt


@pytest.mark.parametrize(
    "text",
    [
        listed('grid = """', "%s", "\n", '\n"""', ""),
        listed('the_grid = """', "%s", "\n", '\n"""', " "),
        listed("grid = [", '"%s"', ",\n", "\n]", ""),
        listed("grid = [", '"%s"', ", ", "]", ""),
        listed("A = [", "%s", ";\n", "\n];", " "),
        listed("A=[", "%s", ";", "];", ","),
        listed("Here is the grid for today: ", "%s", "\n", "", " "),
        listed("", "%s", "\n", " and that is all there is", " "),
        "grid = [[1, 2],\n[2, 2],\n[3, 1],\n]\n",
        f"Monday {BODY}\n",
        f"Monday: {'/'.join(RUNS)}\n",
        "cell(1,1,4).\n",
        "https://swaroopg92.github.io/penpa-edit/?m=solve&p=7VRNb5tAEL3zK6I9z4Hl\n",
        "Tuesday: https://sudokupad.app/abc123\n",
        "https://www.kanpen.net/hitori.html?problem=5/5/4_4_3_2_1_/5_3_4_1_2_/\n",
        f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/filling.html#5x5:{BODY}\n",
    ],
    ids=lambda text: text[:24],
)
def test_part_of_a_grid_or_a_link_to_a_puzzle_is_never_a_label(text):
    assert refused(f"{text}\n{typed(EIGHT)}").startswith(("f:1: ", "f:5: "))
    assert grids("".join(f"# {line}\n" for line in text.splitlines()) + f"\n{typed(EIGHT)}") == [EIGHT]


@pytest.mark.parametrize(
    "title",
    [
        *("Puzzle 12345", "Seed: 8472619384756123894", "@8472619384756123894", "Uses techniques (1, 2, 4)."),
        *("shaded = [(1, 2), (3, 4), (5, 1)]", "print(range(1, 9, 2))", "From https://example.org/?p=123"),
    ],
)
@pytest.mark.parametrize("between", ["", " "])
def test_titles_with_numbers_are_still_labels(title, between):
    assert [(entry.grid, entry.label) for entry in read(f"{title}\n{typed(A, between)}")] == [(A, title)]


@pytest.mark.parametrize("marks", ["bw", "TF", "10"])
@pytest.mark.parametrize("between", ["", " ", ","])
def test_answer_keys(marks, between):
    key = sample("answer-letters.txt").translate(str.maketrans("bw", marks)).replace(" ", between)
    assert refused(key).startswith("f:1: this looks like an answer key")


def test_a_count_of_puzzles_must_be_right():
    assert grids("4\n\n" + f"{typed(A)}\n" * 4) == [A] * 4
    assert refused("4\n\n" + f"{typed(A)}\n" * 3).endswith("nor is it the number of puzzles, which is 3")
    assert refused("5\n\n" + f"{typed(A[:4])}\n" * 5).endswith("the grid below has 4 rows of 5")


TRIAL = sample("trial-data.pzprv3")


@pytest.mark.parametrize(
    "text",
    [
        f"5x5de:{'/'.join(RUNS)}",
        f"https://puzz.link/p?type=editor&hitori/v:/5/5/{BODY}",
        URL + "%20",
        TRIAL.replace("\n", "/"),
        TRIAL.replace("(1)", "(2)") + TRIAL[TRIAL.index("TrialData") :],
        "https://puzz.link/p?" + quote(TRIAL.replace("\n", "/") + 'history:{"a": [1]}', safe="/()"),
        json.dumps({"puzzle": A, "solution": [[0]], "url": "https://example.org"}),
        json.dumps({"url": URL, "game": {"id": f"5x5:{BODY}"}}),
        sample("singles-save.txt") + "MOVE    :5:B0,0;\n",
    ],
    ids=lambda text: text[:40],
)
def test_more_of_what_other_programs_write(text):
    assert [(entry.grid, entry.place) for entry in read(text)] == [(A, "f:1")]


def test_the_setter_of_a_nested_record():
    assert [entry.setter for entry in read(sample("problem-key.jsonl"))] == ["Ann Example"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5x5:4432.153412.15142.41525.22413", 'f:1: row 1, column 5 of the Singles ID holds "."'),
        (URL.replace("/443", "/4@3"), 'f:1: row 1, column 2 of the URL is a "?" clue'),
        (sample("singles-save.txt").replace("7:Singles", "4:Keen"), 'f:3: the saved game is of "Keen", not Singles'),
        (sample("singles-save.txt").partition("DESC")[0], "f:1: the saved game lacks its size"),
        (TRIAL[: TRIAL.rindex("2 2 4")], "f:1: the pzprv3 puzzle ends before row 5 of its TrialData"),
        (json.dumps({"a": {"problem": A}, "b": {"problem": EIGHT}}), "f:1: the record holds 2 different grids"),
        (json.dumps({"problem": [1, 2]}), 'f:1: "problem" must be a list of rows'),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    assert refused(text).startswith(message)
