"""`hitoribook grade`"""

import json
import re
import subprocess
from collections import Counter

import pytest

from hitoribook.book.text.wording import Wording
from hitoribook.generator.solver.rules import check_rules
from hitoribook.generator.solver.solving import solve_of
from support.command import HITORIBOOK, call, run
from support.inputs import EIGHT, FORMS, TEN, typed
from support.puzzles import REFERENCE, ROOT
from support.stalls import STALLS, TOO_HARD

ALL = ROOT / "tests" / "data" / "reference.jsonl"
FAULTS = ROOT / "tests" / "data" / "faults"


def records(*arguments, **options):
    return [json.loads(line) for line in call("grade", "--json", *arguments, **options).stdout.splitlines()]


@pytest.fixture(scope="module")
def explained():
    return dict(zip(REFERENCE, records("--explain", ALL, expect=1), strict=True))


def test_one_puzzle_is_a_table_without_a_summary():
    assert run("grade", "title-above.txt", cwd=FORMS).stdout.splitlines() == [
        "  No.  Size   Solutions  Level   Stars  Passes  Trials  Puzzle",
        "    1  8x8    one        easy    1           4       0  title-above.txt:3  Sunday puzzle no. 12",
    ]


def test_many_puzzles_with_notes_and_a_summary():
    *_, none, _, _, _, summary = call("grade", ALL.name, cwd=ALL.parent, expect=1).stdout.strip().split("\n\n")
    assert none.startswith("No. 6 (reference.jsonl:6) has no solution")
    assert summary == "9 puzzles: 1 easy, 1 medium, 4 hard, 2 with several solutions, 1 with no solution."


def test_the_table_tells_expert_from_beyond():
    text = "\n".join(map(typed, [STALLS["nine-marks"]["grid"], TOO_HARD]))
    _, *rows, _, summary = run("grade", "-", input=text).stdout.splitlines()
    assert [row.split()[3:7] for row in rows] == [["expert", "5", "13", "5"], ["beyond", "-", "-", "-"]]
    assert summary == "2 puzzles: 1 expert, 1 beyond."


def test_records_give_the_stalls_with_their_reasons():
    reasons = {}
    for entry, expected in zip(records(ALL.with_name("stalls.jsonl")), STALLS.values(), strict=True):
        assert (entry["difficulty"], entry["stars"]) == (expected["difficulty"], expected["stars"])
        for stall, values in zip(entry["stalls"], expected["stalls"], strict=True):
            assert values.items() <= stall.items()
            reasons[stall["by"]] = sorted(stall.keys() - values.keys())
    assert reasons == {
        "either-way": ["twins"],
        "crowded-twins": ["crowd", "twins"],
        "block": ["block", "diagonal"],
        "double-pair": ["links"],
        "offset-pair": ["links"],
        "trial": ["trial"],
        "long-trial": ["trial"],
    }


def test_two_solutions_are_shown_with_their_difference():
    grid = REFERENCE["needless-shade"]["grid"]
    _, note, *pictures = call("grade", "-", input=typed(grid), expect=1).stdout.rstrip().split("\n\n")
    cells = [[[row[at : at + 4] for at in range(2, 18, 4)] for row in picture.splitlines()] for picture in pictures]
    first, second = ([[int("[" in cell) for cell in row] for row in picture] for picture in cells)
    assert check_rules(grid, first) == check_rules(grid, second) == []
    differing = [(r, c) for r in range(4) for c in range(4) if first[r][c] != second[r][c]]
    assert differing == [(r, c) for r in range(4) for c in range(4) if "*" in cells[0][r][c]] != []
    assert f"differ at {', '.join(f'r{r + 1}c{c + 1}' for r, c in differing)}." in note


def test_records_agree_with_the_reference(explained):
    for name, entry in explained.items():
        expected = json.loads(json.dumps(REFERENCE[name]))
        assert (entry["grid"], entry["solutions"]) == (expected["grid"], min(expected["solutions"], 2))
        assert (entry["solution"], entry["level"]) == (expected.get("solution"), expected.get("level"))
        assert len(entry.get("examples", ())) == (2 if entry["solutions"] == 2 else 0)


@pytest.mark.parametrize("name", ["worked-example", "long-chain", "corner-trial"])
def test_moves_mark_each_cell_once_and_rightly(explained, name):
    entry = explained[name]
    marks = [(r, c, kind == "shaded") for move in entry["moves"] for kind in ("light", "shaded") for r, c in move[kind]]
    assert sorted(marks) == [
        (r, c, cell) for r, row in enumerate(entry["solution"], 1) for c, cell in enumerate(row, 1)
    ]


@pytest.mark.parametrize("name", ["worked-example", "long-chain"])
def test_moves_add_up_to_the_reference_totals(explained, name):
    assert Counter(str(move["technique"]) for move in explained[name]["moves"]) == +Counter(REFERENCE[name]["moves"])


def test_a_trial_carries_its_reason(explained):
    (move,) = (move for move in explained["corner-trial"]["moves"] if move["technique"] == 7)
    trial = move["trial"]
    assert (move["light"], trial["cell"], trial["supposed"]) == ([[1, 2]], [1, 2], "shaded")
    assert trial["chain"][0] == {"technique": 5, "light": [[1, 1]], "shaded": [], "because": [[1, 2]]}
    assert trial["contradiction"] == {"kind": "split", "cells": [[1, 1]]}
    assert explained["no-solution"]["moves"] == []


def told(grid):
    return call("grade", "--explain", "-", input=typed(grid)).stdout.split("\n\n")[1].splitlines()


def test_the_words_tell_the_same_breakthroughs(explained):
    ways_on = [re.search(r"need the technique ([\w ]+)\.", line) for line in told(TEN)]
    stalls = explained["three-trials"]["stalls"]
    assert (
        [way[1] for way in ways_on if way] == [Wording("en").string(f"technique_{one['by']}") for one in stalls] != []
    )


@pytest.mark.parametrize("name", ["worked-example", "nine-marks"])
def test_the_words_and_the_json_tell_one_solve(name):
    grid = STALLS[name]["grid"]
    lines, moves = told(grid), records("--explain", "-", input=typed(grid))[0]["moves"]
    for number, (line, move) in enumerate(zip(lines, moves, strict=True), 1):
        assert line.startswith(f"{number:4}. ") and all(f"r{r}c{c}" in line for r, c in move["light"] + move["shaded"])


def test_a_puzzle_that_no_trial_finishes_is_no_fault():
    left = len(solve_of(TOO_HARD).board.open)
    assert told(TOO_HARD)[-1] == f"Here even a long trial fails, with {left} cells still open."


def test_a_search_that_runs_out_of_budget_is_never_unique():
    (entry,) = records("-", "--budget", 5, input=typed(TEN), expect=1)
    assert (entry["solutions"], entry["solution"], entry["level"]) == (None, None, None)
    assert "the search budget ran out" in call("grade", "-", "--budget", 5, input=typed(TEN), expect=1).stdout


def test_files_ids_and_urls_in_order():
    single, url = ((FORMS / name).read_text().split()[1] for name in ("singles.txt", "puzzlink.txt"))
    found = [tuple(map(tuple, entry["grid"])) for entry in records(single, FORMS / "unicode-text.tsv", url)]
    assert found == [TEN, EIGHT, TEN]


def test_the_largest_side():
    latin = [[(r + c) % 62 + 1 for c in range(62)] for r in range(62)]
    assert "62x62  several" in call("grade", "-", input=typed(latin), expect=1).stdout


def test_an_unreadable_file_is_named_and_the_others_are_graded():
    result = call("grade", "--json", "ragged.txt", "spaces.txt", "gone.txt", cwd=FORMS, expect=2)
    assert json.loads(result.stdout)["level"] == "easy"
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["ragged.txt:5", "  hint", "gone.txt"]


def test_a_python_list_keeps_its_first_row():
    (entry,) = records(FAULTS / "list-first-row-lost.py.txt")
    assert " ".join("".join(map(str, row)) for row in entry["solution"]) == "01010 00000 01010 10100 00001"


def test_a_count_of_puzzles_is_not_a_size():
    found = [(len(entry["grid"]), entry["level"], entry["passes"]) for entry in records(FAULTS / "count-line.txt")]
    assert found == [(5, "easy", passes) for passes in (4, 3, 2, 4)]


def test_a_link_that_is_not_read_fails_the_command_after_the_puzzle_above():
    result = call("grade", "--json", "penpa-link.txt", cwd=FAULTS, expect=2)
    assert json.loads(result.stdout)["grid"][0] == [4, 4, 3, 2, 1]
    assert "penpa-link.txt:2: this is a Penpa+ link, which hitoribook does not read" in result.stderr


def test_a_kept_file_gives_what_it_prints_and_its_lines_give_all():
    kept = ROOT / "tests" / "data" / "kept-format-1" / "book.puzzles" / "hard.jsonl"
    every = records("-", input="".join(line for line in kept.read_text().splitlines(True) if '"grid"' in line))
    assert len(every) == 8
    assert records(kept) == [every[1], every[0]]


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "many.txt").write_text((typed(EIGHT) + "\n") * 3000)
    command = [HITORIBOOK, "grade", "--json", tmp_path / "many.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["solutions"] == 1
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
