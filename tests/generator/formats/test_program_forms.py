"""The forms that programs write: JSON, Singles IDs, puzz.link URLs and pzprv3."""

import json

import pytest

from support.inputs import EIGHT, TEN, grids, read, refused

WIDE = ((1, 2, 3), (3, 3, 1))
SAVED = "pzprv3\nhitori\n2\n3\n1 2 3 \n3 3 1 \n. # + \n. . . \n"
NOTES = '\ninfo:{\n "metadata": {\n  "author": "A/B"\n },\n "history": {\n  "datas": [\n   [\n "CA,3,1,0,1"]]\n }\n}'


@pytest.mark.parametrize(
    "text",
    [
        "3x2:123331",
        "3x2de:123331",
        '"3x2dk:123331",,',
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/singles.html#3x2dk%3A123331",
        "https://puzz.link/p?hitori/3/2/123331",
        "http://pzv.jp/p.html?hitori_edit/3/2/123331/",
        "puzz.link/p?hitori_play/3/2/123331&from=mail",
        "[Monday](https://puzz.link/p?hitori/3/2/123331)",
        "https://puzz.link/p?hitori%2F3%2F2%2F123331",
        "hitori/3/2/123331",
        SAVED,
        SAVED.replace("pzprv3", "pzprv3.1"),
        SAVED.replace("\n", "/"),
        SAVED + NOTES,
        (SAVED + NOTES).replace("\n", "/"),
        SAVED[: SAVED.index(". #")],
        '{"grid": [[1, 2, 3], [3, 3, 1]], "solution": [[0, 0, 0], [1, 0, 0]], "note": "} ]"}',
        '{"grid": [[1.0, "2", 3], [3, 3, 1]]},',
        json.dumps(WIDE),
        json.dumps(WIDE, indent=2),
        json.dumps([WIDE]),
        json.dumps([{"grid": WIDE}], indent=1),
        json.dumps({"pages": 24, "puzzles": [{"grid": WIDE}]}, indent=2),
    ],
    ids=lambda text: text[:40],
)
def test_an_oblong_grid_the_right_way_round(text):
    assert grids(text) == [WIDE]
    assert grids(f"# twice\n{text}\n{text}\n") == [WIDE, WIDE]


def test_numbers_from_ten_up():
    assert grids("2:9azA 2x2:1Z11") == [((9, 10), (35, 36)), ((1, 61), (1, 1))]
    assert grids("https://puzz.link/p?hitori/3/2/fgz-10-1q-zz") == [((15, 16, 35), (36, 62, 1295))]


def test_urls_as_the_pzpr_encoder_writes_them():
    assert grids("https://puzz.link/p?hitori/3/2/f-g1-z-z-10") == [((15, 16, 1), (35, 35, 36))]


def test_labels_and_setters():
    record = json.dumps({"id": 7, "author": " Ann\nExample ", "grid": EIGHT})
    entries = read(f"Monday: 3x2:123331\n{record}\nSetter: Bo\nTuesday\n{json.dumps(TEN)}\n{SAVED}{NOTES}")
    assert [entry[1:4] for entry in entries] == [
        ("f:1", "Monday", None),
        ("f:2", "7", "Ann Example"),
        ("f:5", "Tuesday", "Bo"),
        ("f:6", None, "A/B"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3x2:12333", "f:1: the Singles ID has 5 numbers, and 2 rows of 3 need 6"),
        ("3x2:1233311", "f:1: the Singles ID has 7 numbers"),
        ("3x2dk:", "f:1: the Singles ID has 0 numbers"),
        ("3x2:123031", 'f:1: row 2, column 1 of the Singles ID holds "0"'),
        ("8x8#12345", "f:1: this Singles ID is a random seed"),
        ("63x2:11", "f:1: the grid is over the limit of 62 columns"),
        ("0x2:11", "f:1: the grid has no columns"),
        ("9" * 5000 + ":1111", "f:1: the grid is over the limit of 62 rows"),
        ("https://puzz.link/p?hitori/3/2/12.331", "f:1: row 1, column 3 of the URL is empty"),
        ("https://puzz.link/p?hitori/3/2/12333-", 'f:1: row 2, column 3 of the URL holds "-"'),
        ("https://puzz.link/p?hitori/3/2/12333", "f:1: the URL has 5 numbers, and 2 rows of 3 need 6"),
        ("https://puzz.link/p?hitori/3/2", "f:1: the URL has 0 numbers"),
        ("https://puzz.link/p?hitori", "f:1: the URL holds no grid"),
        ("https://puzz.link/p?nurikabe/3/2/123331", 'f:1: the URL is of a "nurikabe" puzzle'),
        (SAVED.replace("hitori", "lits"), 'f:2: the pzprv3 puzzle is a "lits"'),
        (SAVED.replace("2\n3\n", "3\n2\n"), "f:5: row 1 has 3 numbers, and the puzzle states 2 columns"),
        (SAVED.replace("2\n3\n", "1\n3\n"), "f:6: the pzprv3 puzzle has more than the 1 row"),
        (SAVED.replace("2\n3\n", "two\n3\n"), "f:3: the number of rows belongs here"),
        (SAVED.replace("3 3 1", "3 . 1"), "f:6: row 2, column 2 is empty"),
        (SAVED[: SAVED.index("3 3 1")], "f:1: the pzprv3 puzzle ends before row 2"),
        (SAVED.replace("\n", "/") * 2, 'f:1: "pzprv3" follows the pzprv3 puzzle'),
        ('{"grid": [[1, 2], [2\n{"grid": [[1]]}', "f:1: is not valid JSON"),
        ('{\n"grid": [[1, 2],\n[2 2]]}', "f:3: is not valid JSON"),
        ("{grid: [[1, 2], [2, 2]]}", "f:1: is not valid JSON"),
        ('{"cells": [[1]]}', 'f:1: the record has no "grid"'),
        ('{"grid": [[1]], "grid": [[2]]}', 'f:1: the record has "grid" twice'),
        ('{"grid": [1, 2]}', 'f:1: "grid" must be a list of rows'),
        ('{"grid": []}', "f:1: the grid has no rows"),
        ('{"grid": [[1, 2], [2]]}', "f:1: row 2 has 1 number, the others 2"),
        ('[{"grid": [[1]]}, {"grid": [[null]]}]', "f:1, entry 2: row 1, column 1 is empty"),
        *((f"[[1, {cell}]]", f'f:1: row 1, column 2 holds "{cell}"') for cell in ("true", "0", "-1", "1.5", "NaN")),
        ("[[" + "9" * 5000 + "]]", "f:1: a number is over the limit"),
        ("[" + "\n" * 100_001, "f:1: the JSON value is over the limit of 100,000 lines"),
        ("[" * 50_000, "f:1: the JSON is nested too deeply"),
        ("[\n" + ("[1]," * 1000 + "\n") * 600, "f:1: the JSON value is over the limit of 2,000,000"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    assert refused(text).startswith(message)
