"""The kept file: what must be read for ever, and what must be refused."""

import json
import shutil
import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.book.kept import read_stock
from hitoribook.book.kept.format import dump, parse
from hitoribook.book.spec import load_book
from hitoribook.generator import grade
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.solver.solving import Solve
from support.command import call
from support.kept import BareProject, contents, kept_files
from support.puzzles import REFERENCE, ROOT
from support.stalls import TOO_HARD

# Written by the first release. Never write it again: later versions must open it as it is.
SAMPLE = ROOT / "tests" / "data" / "kept-format-1"
HARD = (SAMPLE / "book.puzzles" / "hard.jsonl").read_bytes()
EXPECTED = json.loads((SAMPLE / "expected.json").read_text())


@pytest.fixture
def book(tmp_path):
    project = BareProject(tmp_path)
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    return project


def printed(book):
    return [{key: record[key] for key in ("chapter", "grid", "solution")} for record in book.records()]


def test_format_1_opens_whole(book):
    """In use, spare, swapped out, regenerated away, and of an earlier size."""
    assert "made" not in book.build().stderr
    assert kept_files(book.kept) == contents(SAMPLE / "book.puzzles")
    for step in EXPECTED:
        if "edit" in step:
            book.spec.write_text(book.spec.read_text().replace(*step["edit"]))
        book.run(*step["run"])
        assert printed(book) == step["puzzles"]
    lines = [json.loads(line) for data in contents(SAMPLE / "book.puzzles").values() for line in data.splitlines()]
    seen = {str(puzzle["grid"]) for step in EXPECTED for puzzle in step["puzzles"]}
    assert seen == {str(line["grid"]) for line in lines if "grid" in line}


def test_what_is_read_is_written_back_whole():
    file = parse(HARD, "hard.jsonl")
    assert parse(dump(file), "again") == file


def test_the_manual_shows_a_file_that_opens():
    manual = (ROOT / "docs" / "file-formats.md").read_text()
    example = manual.partition("```json\n")[2].partition("```")[0].encode()
    assert dump(parse(example, "manual")) == example


def test_puzzle_lines_can_be_graded():
    lines = [line for line in HARD.decode().splitlines(keepends=True) if '"grid"' in line]
    graded = map(json.loads, call("grade", "-", "--json", input="".join(lines)).stdout.splitlines())
    assert [(each["grid"], each["level"]) for each in graded] == [(json.loads(line)["grid"], "hard") for line in lines]


def test_a_new_effort_score_reorders_nothing(book, monkeypatch):
    monkeypatch.setattr(Solve, "effort", property(lambda solve: -len(solve.passes)))
    book.build()
    assert printed(book) == EXPECTED[0]["puzzles"]


@pytest.mark.parametrize(
    "data",
    [
        HARD.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + HARD,
        HARD.decode().encode("utf-16"),
        HARD.rstrip(),
        HARD + b"\n\n",
        HARD.replace(b",", b", "),
    ],
    ids=["crlf", "bom", "utf-16", "no last line end", "empty lines", "spaces"],
)
def test_what_git_and_editors_do_is_no_damage(data):
    assert parse(data, "hard.jsonl") == parse(HARD, "hard.jsonl")


def test_no_changed_byte_and_no_cut_passes():
    for at in range(len(HARD) - 1):
        for broken in (HARD[:at], HARD[:at] + bytes([HARD[at] ^ 1]) + HARD[at + 1 :]):
            with pytest.raises(HitoriError, match=r"^hard\.jsonl"):
                parse(broken, "hard.jsonl")


def test_no_dropped_doubled_or_moved_line_passes():
    lines = HARD.splitlines(keepends=True)
    for at in range(len(lines)):
        dropped, doubled = lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]
        moved = [*lines[:at], *lines[at + 1 : at + 2], lines[at], *lines[at + 2 :]]
        for broken in (each for each in (dropped, doubled, moved) if each != lines):
            with pytest.raises(HitoriError, match="damaged"):
                parse(b"".join(broken), "hard.jsonl")


def resealed(line, data=HARD, /, **changes):
    """The sample with one line changed and its check made anew, in the way that the manual gives."""
    lines = data.splitlines()
    record = json.loads(lines[line - 1]) | changes
    del record["check"]
    record["check"] = f"{zlib.crc32(json.dumps(record, separators=(',', ':')).encode()):08x}"
    lines[line - 1] = json.dumps(record).encode()
    return b"\n".join(lines)


VALUES = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5), st.lists)


@given(VALUES)
def test_any_value_gives_a_kept_file_or_our_own_error(value):
    for line in (1, 2, 3):
        for key in json.loads(HARD.splitlines()[line - 1]):
            with suppress(HitoriError):
                assert parse(resealed(line, **{key: value}), "hard.jsonl").batches[0].slots


LATIN = [[(r + c) % 5 + 1 for c in range(5)] for r in range(5)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", ":1: the kept puzzles are damaged: the file ends too soon"),
        (bytes(len(HARD)), ": the kept puzzles are damaged: this is not a text file"),
        (HARD[:330], ":3: the kept puzzles are damaged: this line cannot be read"),
        (HARD.replace(b'"rows":5', b'"rows":6', 1), ":2: the kept puzzles are damaged: this line has changed"),
        (HARD.replace(b"\n", b"\n<<<<<<< HEAD\n", 1), ":2: the kept puzzles are damaged: it holds an unresolved merge"),
        (b'{"format":4}\nanything', ": these puzzles are kept in format 4, newer than this hitoribook reads"),
        (resealed(3, grid=LATIN), ":3: the kept puzzles are damaged: this puzzle does not have exactly one solution"),
        (resealed(3, shading="/".join(["....."] * 5)), ":3: the kept puzzles are damaged: this puzzle has another"),
    ],
    ids=["empty", "zeroed", "cut", "edited", "merge", "newer", "unsound", "wrong answer"],
)
def test_a_bad_file_is_named_and_left_as_it_is(book, data, message):
    (book.kept / "easy.jsonl").unlink()  # which must not be made either
    (book.kept / "hard.jsonl").write_bytes(data)
    before = book.snapshot()
    for said in (book.build(expect=2), book.regenerate("--chapter", "hard", expect=2)):
        assert said.stderr.startswith(f"book.puzzles/hard.jsonl{message}")
        assert book.snapshot() == before


def test_read_stock_makes_and_writes_nothing(book):
    stock = read_stock(load_book(book.spec))
    grids = [list(map(list, puzzle.grid)) for chapter in stock for puzzle in chapter.puzzles]
    assert grids == [puzzle["grid"] for puzzle in EXPECTED[0]["puzzles"]]
    shutil.rmtree(book.kept)
    with pytest.raises(HitoriError, match='chapter "easy" has 0 of its 2 puzzles kept'):
        read_stock(load_book(book.spec))
    assert not book.kept.exists()


@pytest.mark.parametrize("name", ["../up", "/etc/x", "a/b", "a\\b", "c:x", ".."])
def test_an_id_cannot_leave_the_folder(tmp_path, name):
    book = BareProject(tmp_path / "inner", chapters=[{"id": name, "difficulty": "easy", "count": 1}])
    assert "chapters[1].id" in book.build(expect=2).stderr
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [book.spec]


def rekept(project, difficulty, record):
    """Puts a reference puzzle in place of the first one of that chapter, as if an earlier grader had."""
    path = project.kept / f"{difficulty}.jsonl"
    shading = "/".join("".join(".#"[shaded] for shaded in row) for row in record["solution"])
    path.write_bytes(resealed(3, path.read_bytes(), grid=record["grid"], shading=shading))


@pytest.mark.parametrize(("kept_as", "name"), [("hard", "worked-example"), ("easy", "corner-trial")])
def test_a_kept_puzzle_outlives_the_grader(tmp_path, kept_as, name):
    book = BareProject(tmp_path, hints=True, chapters=[{"difficulty": kept_as, "count": 1}])
    book.build()
    rekept(book, kept_as, REFERENCE[name])
    kept = kept_files(book.kept)
    assert f"but still printed as {kept_as.capitalize()}: puzzle 1\n" in book.build().stderr
    [record] = book.records()
    assert (book.grids(), record["level"], kept_files(book.kept)) == ([REFERENCE[name]["grid"]], kept_as, kept)
    assert f"{kept_as.title()} · 8×8" in book.pages()[record["page"] - 1]
    report = json.loads(book.run("proof", "output/book/interior.pdf", "--spec", "book.yaml", "--json").stdout)
    assert [(one["rule"], one["severity"]) for one in report["findings"]] == [("kept-level", "warning")]


def test_a_kept_puzzle_needs_only_its_one_solution(tmp_path):
    beyond = {"grid": TOO_HARD, "solution": grade(TOO_HARD).solution}
    shape = {"size": f"{len(beyond['grid'])}x{len(beyond['grid'][0])}", "symbols": max(map(max, beyond["grid"]))}
    book = BareProject(tmp_path, hints=True, chapters=[{"difficulty": "hard", "count": 1} | shape])
    book.build()
    rekept(book, "hard", beyond)
    book.build()
    assert (book.grids(), book.records()[0]["level"]) == ([beyond["grid"]], "hard")


def test_a_kept_solution_edited_by_hand_is_caught(tmp_path):
    """Even if its line's checksum has been mended."""
    book = BareProject(tmp_path)
    book.build()
    path = book.kept / "easy.jsonl"
    file = parse(path.read_bytes(), path.name)
    one, another = file.batches[0].in_use(2)
    path.write_bytes(dump(file.with_batch(file.batches[0].with_slot(0, (replace(one, solution=another.solution),)))))
    assert "has another solution than the one stored" in book.build(expect=2).stderr
