"""Chapters of the user's own puzzles."""

import json

import pytest

from support.kept import EASY, BareProject, as_text, contents, disguised
from support.puzzles import REFERENCE
from support.stalls import TOO_HARD

GUESTS = {"id": "guests", "source": "guests.txt"}
HARD_ONE, EASY_ONE, MEDIUM_ONE = (REFERENCE[name]["grid"] for name in ("corner-trial", "worked-example", "long-chain"))


def with_guests(folder, *grids, **settings):
    book = BareProject(folder, **({"chapters": [GUESTS]} | settings))
    (folder / "guests.txt").write_text("\n".join(map(as_text, grids)))
    return book


def test_they_are_graded_and_printed_in_the_order_of_the_file(tmp_path):
    book = with_guests(tmp_path, HARD_ONE, EASY_ONE, MEDIUM_ONE)
    assert "guests: checked 3 puzzles from guests.txt" in book.build().stderr
    assert book.grids() == [HARD_ONE, EASY_ONE, MEDIUM_ONE]
    assert [record["level"] for record in book.records()] == ["hard", "easy", "medium"]
    assert not book.kept.exists()


def test_setters_are_credited_once_each(tmp_path):
    book = with_guests(tmp_path)
    credits = [(HARD_ONE, "Setter B"), (EASY_ONE, "Setter A"), (MEDIUM_ONE, "Setter B")]
    lines = [json.dumps({"grid": grid, "setter": setter}) for grid, setter in credits]
    (tmp_path / "guests.txt").write_text("\n".join(lines))
    book.build()
    opener = " ".join(book.pages()[book.records()[0]["page"] - 2].split())
    assert "Setter B and Setter A" in opener
    assert opener.count("Setter B") == 1


def test_a_spreadsheet_from_windows_beside_the_spec_and_a_credit(tmp_path):
    book = BareProject(
        tmp_path / "inner", chapters=[{"id": "guests", "source": "guests.csv", "credit": "By Setter C."}]
    )
    (book.folder / "guests.csv").write_text(as_text(EASY_ONE).replace(" ", ";"), encoding="utf-16", newline="\r\n")
    BareProject(tmp_path).run("build", book.spec, "--out", book.out)
    assert book.grids() == [EASY_ONE]
    assert any("By Setter C." in page for page in book.pages())


@pytest.mark.parametrize(("text", "place"), [("", "guests.txt"), ("1 2 3\n2 3 1\n3 1\n", "guests.txt:3")])
def test_a_file_that_cannot_be_read_stops_the_build(tmp_path, text, place):
    book = with_guests(tmp_path, chapters=[EASY, GUESTS])
    (tmp_path / "guests.txt").write_text(text)
    assert book.build(expect=2).stderr.startswith(f"{place}: ")
    assert book.snapshot() == {}


def test_every_unfit_puzzle_is_named_before_anything_is_made(tmp_path):
    unfit = (REFERENCE[name]["grid"] for name in ("needless-shade", "no-solution"))
    book = with_guests(tmp_path, EASY_ONE, *unfit, TOO_HARD, chapters=[EASY, GUESTS])
    faults = book.build(expect=1).stderr.splitlines()[::2]
    assert faults[0].startswith("guests.txt:10: this puzzle has more than one solution: two differ at r")
    assert faults[1:] == [
        "guests.txt:15: this puzzle has no solution",
        "guests.txt:20: this puzzle is beyond the book's seven techniques and too hard for Expert, "
        "though it has exactly one solution",
    ]
    assert book.snapshot() == {}


def test_a_disguised_repeat_is_named_with_both_lines(tmp_path):
    book = with_guests(tmp_path, EASY_ONE, HARD_ONE, disguised(EASY_ONE))
    assert "guests.txt:19: this puzzle repeats the puzzle at guests.txt:1\n" in book.build(expect=1).stderr


def test_a_repeat_of_a_kept_puzzle_here_or_in_an_avoided_book(tmp_path):
    first = BareProject(tmp_path, "one", chapters=[EASY])
    first.build()
    kept = contents(first.kept)
    second = with_guests(tmp_path, disguised(first.grids()[1]), avoid=["one.yaml"])
    assert "guests.txt:1: this puzzle repeats puzzle 2 of one.yaml" in second.build(expect=1).stderr
    assert "guests.txt:1: this puzzle repeats puzzle 3\n" in first.edit(chapters=[GUESTS, EASY]).build(expect=1).stderr
    assert contents(first.kept) == kept


def test_new_puzzles_keep_clear_of_them(tmp_path):
    rehearsal = BareProject(tmp_path / "rehearsal", chapters=[EASY])
    rehearsal.build()
    book = with_guests(tmp_path, *map(disguised, rehearsal.grids()), chapters=[EASY, GUESTS])
    book.build()
    assert not set(book.grids("easy")) & set(rehearsal.grids())


@pytest.mark.parametrize(
    ("target", "place"), [(("--chapter", "guests"), "guests.txt"), (("--puzzle", 2), "guests.txt:10")]
)
def test_they_cannot_be_regenerated(tmp_path, target, place):
    book = with_guests(tmp_path, EASY_ONE, HARD_ONE)
    assert f"is not generated: it is read from {place}\n" in book.regenerate(*target, expect=2).stderr
