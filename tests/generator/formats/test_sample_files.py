"""Files in the forms seen in public Hitori projects, and the ways of naming a source."""

import io
import re
import sys

import pytest

from hitoribook.generator import grade
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import read_puzzles
from support.inputs import EIGHT, FORMS, OTHER_EIGHT, TEN, grids, typed
from support.puzzles import PUBLISHED, ROOT, published

READINGS = {
    "spaces.txt": [EIGHT],
    "run-together.txt": [EIGHT],
    "size-line.txt": [EIGHT],
    "title-above.txt": [EIGHT],
    "spreadsheet.csv": [EIGHT],
    "unicode-text.tsv": [EIGHT],
    "saved.pzprv3": [EIGHT],
    "two-labelled.txt": [EIGHT, OTHER_EIGHT],
    "letters.txt": [TEN],
    "singles.txt": [EIGHT, TEN],
    "puzzlink.txt": [EIGHT, TEN],
}
REFUSALS = {
    "ragged.txt": "ragged.txt:5: line 5 has 7 numbers, the others 8",
    "blank-cell.csv": "blank-cell.csv:3: line 3, column 5 is empty",
}


def grids_of(source):
    return [read.grid for read in read_puzzles(source)]


def test_every_sample_has_its_reading():
    assert {path.name for path in FORMS.glob("[!.]*")} == {*READINGS, *REFUSALS}


@pytest.mark.parametrize("name", READINGS)
def test_content_decides_and_not_the_name(tmp_path, name):
    disguised = tmp_path / "puzzles.jsonl"
    disguised.write_bytes((FORMS / name).read_bytes())
    assert grids_of(FORMS / name) == grids_of(disguised) == READINGS[name]


@pytest.mark.parametrize("name", REFUSALS)
def test_faulty_samples(name):
    with pytest.raises(HitoriError, match=REFUSALS[name] + "\n"):
        grids_of(FORMS / name)


def test_all_the_forms_in_one_file(tmp_path):
    names = [name for name in READINGS if name != "unicode-text.tsv"]
    (tmp_path / "all").write_bytes(b"\n\n".join((FORMS / name).read_bytes() for name in names))
    assert grids_of(tmp_path / "all") == [grid for name in names for grid in READINGS[name]]


@pytest.mark.parametrize("section", ["Text, CSV and TSV", "Lists in source code"])
def test_the_manuals_samples_have_one_solution(section):
    page = (ROOT / "docs" / "puzzle-files.md").read_text(encoding="utf-8")
    sample = re.search(rf"## {section}\n\n```\n(.*?)```", page, re.DOTALL)[1]
    assert [grade(grid).solutions for grid in grids(sample)] == [1]


def test_the_published_puzzles_with_their_setters():
    expected = [(entry["grid"], entry["id"], entry["author"] or None) for entry in published()]
    assert [(read.grid, read.label, read.setter) for read in read_puzzles(PUBLISHED)] == expected


@pytest.mark.parametrize("name", ["singles.txt", "puzzlink.txt"])
def test_an_id_or_url_in_place_of_a_file(name):
    assert [grids_of(line) for line in (FORMS / name).read_text().split()] == [[EIGHT], [TEN]]


def test_a_pzprv3_line_in_place_of_a_file():
    assert grids_of((FORMS / "saved.pzprv3").read_text().replace("\n", "/")) == [EIGHT]


def test_a_file_named_like_an_id_is_read_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "8x8#12").write_text(typed(TEN))
    assert grids_of("8x8#12") == [TEN]


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((FORMS / "unicode-text.tsv").read_bytes())))
    assert [(read.grid, read.place) for read in read_puzzles("-")] == [(EIGHT, "<stdin>:1")]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("missing.txt", "missing.txt: cannot be read: No such file"),
        ("", "name is empty"),
        (".", "cannot be read: Is a directory"),
        ("x" * 5000, "cannot be read: File name too long"),
        ("https://example.org/puzzle.txt", "is not a puzz.link URL"),
        ("8x8dk#123456", "random seed, which holds no grid"),
    ],
    ids=lambda value: value[:20],
)
def test_sources_that_cannot_be_read(source, message):
    with pytest.raises(HitoriError, match=message):
        grids_of(source)
