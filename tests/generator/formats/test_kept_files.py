"""A kept file reads as the chapter that it prints."""

import json

import pytest

from support.inputs import read, refused
from support.puzzles import ROOT

SAMPLE = ROOT / "tests" / "data" / "kept-format-1"
EASY, HARD = ((SAMPLE / "book.puzzles" / f"{name}.jsonl").read_text() for name in ("easy", "hard"))


def ids(text):
    return [entry.label for entry in read(text)]


def test_the_puzzles_that_the_book_prints_in_their_order():
    built = json.loads((SAMPLE / "expected.json").read_text())[0]["puzzles"]
    printed = [tuple(map(tuple, puzzle["grid"])) for puzzle in built if puzzle["chapter"] == "hard"]
    assert [(entry.grid, entry.place) for entry in read(HARD)] == list(zip(printed, ["f:4", "f:3"], strict=True))


@pytest.mark.parametrize(("count", "printed"), [("2", 2), ("null", 3), ("9", 3)])
def test_spare_puzzles_are_left_out(count, printed):
    expected = ["74be0dc98a62", "76b3680f7467", "49dcb81277b3"][:printed]
    assert ids(EASY.replace('"count":3', f'"count":{count}')) == expected


def test_a_spoilt_kind_does_not_hide_the_file():
    assert ids(EASY.replace("kept puzzles", "kept\xa0puzzles")) == ids(EASY)


def test_equal_effort_goes_by_slot():
    assert ids(HARD.replace('"order":492', '"order":211')) == ["f6793b4ca90e", "c8a61e65685e"]


def test_files_joined_and_saved_on_windows():
    assert ids((HARD + EASY).replace("\n", "\r\n\r\n").encode("utf-16")) == ids(HARD) + ids(EASY)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EASY.replace('"format":1', '"format":4'), "f:1: these puzzles are kept in format 4"),
        (EASY[: EASY.rindex('{"id"')], "f:4: the kept file ends too soon"),
        (EASY.replace('"order":67', '"order":"67"'), 'f:4: the kept file is damaged: a whole number for "order"'),
        (HARD.replace(HARD.splitlines(True)[3], ""), 'f:6: the kept file is damaged: a whole number for "order"'),
        (EASY.replace('"count":3', '"count":-1'), 'f:1: the kept file is damaged: a whole number for "count"'),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    assert refused(text).startswith(message)
