"""Chapters whose difficulty and size go by place."""

import json
import shutil

import pytest

from hitoribook.generator.formats import read_puzzles
from support.kept import BareProject, contents, essence, kept_files
from support.puzzles import ROOT

WEEK = {"id": "week", "difficulty": ["easy", "easy", "medium", "hard"], "size": [5, 6], "count": 9}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    project = BareProject(tmp_path_factory.mktemp("mixed"), lessons="none", chapters=[WEEK])
    project.build()
    return project


@pytest.fixture
def week(first, tmp_path):
    return BareProject(shutil.copytree(first.folder, tmp_path / "work"), lessons="none", chapters=[WEEK])


def kinds(project):
    return [(record["difficulty"], len(record["grid"])) for record in project.records()]


def of_kind(project, kind):
    return [grid for grid, its_kind in zip(project.grids(), kinds(project), strict=True) if its_kind == kind]


def test_each_list_repeats_by_place_and_each_kind_climbs(first):
    assert kinds(first) == ([("easy", 5), ("easy", 6), ("medium", 5), ("hard", 6)] * 3)[:9]
    for start in range(4):
        efforts = [record["effort"] for record in first.records()[start::4]]
        assert efforts == sorted(efforts)
    assert len(set(map(essence, first.grids()))) == 9
    assert list(kept_files(first.kept)) == ["week.jsonl"]


def test_a_rebuild_changes_nothing(week):
    before = week.snapshot()
    assert "week: reused 9 kept puzzles" in week.build().stderr
    assert week.snapshot() == before


def test_grade_reads_the_kept_file_in_print_order(first):
    assert [read.grid for read in read_puzzles(first.kept / "week.jsonl")] == first.grids()


def test_a_higher_count_keeps_every_puzzle(week):
    before = week.grids()
    assert "reused 9 kept puzzles and made 3 more" in week.edit(chapters=[WEEK | {"count": 12}]).build().stderr
    assert set(before) < set(week.grids())


def test_an_edited_list_keeps_those_that_have_a_place_and_the_rest_come_back(week):
    before, hard = week.grids(), of_kind(week, ("hard", 6))
    week.edit(chapters=[WEEK | {"difficulty": ["hard", "medium"], "size": 6, "count": 4}]).build()
    assert of_kind(week, ("hard", 6)) == hard
    assert "reused 9 kept puzzles\n" in week.edit(chapters=[WEEK]).build().stderr
    assert week.grids() == before


def test_a_plain_chapter_becomes_mixed_and_plain_again_without_an_id(tmp_path):
    plain = {"difficulty": "easy", "size": 5, "count": 2}
    project = BareProject(tmp_path, lessons="none", chapters=[plain])
    project.build()
    easy = project.grids()
    project.edit(chapters=[plain | {"difficulty": ["medium", "easy"], "count": 4}]).build()
    assert project.grids()[1::2] == easy
    project.edit(chapters=[plain]).build()
    assert project.grids() == easy
    assert "places" not in json.loads((project.kept / "easy.jsonl").read_text().splitlines()[0])["chapter"]


@pytest.mark.parametrize(("options", "changed"), [(("--puzzle", "7"), [7]), (("--chapter", "week"), [*range(1, 10)])])
def test_regenerate_keeps_each_place_its_kind_and_restore_undoes_it(week, options, changed):
    before, wanted = week.grids(), kinds(week)
    week.regenerate(*options)
    assert [
        number for number, pair in enumerate(zip(before, week.grids(), strict=True), 1) if len(set(pair)) > 1
    ] == changed
    assert kinds(week) == wanted
    week.restore(*options)
    assert week.grids() == before


def test_a_given_seed_repeats_a_mixed_chapter(week):
    week.regenerate("--chapter", "week", "--seed", "5")
    assert "gives the puzzles that it has already" in week.regenerate("--chapter", "week", "--seed", "5").stderr


def test_the_committed_sample_opens_whole(tmp_path):
    folder = shutil.copytree(ROOT / "tests" / "data" / "kept-mixed", tmp_path / "work")
    spec, kept = (folder / "book.yaml").read_text(), contents(folder / "book.puzzles")
    project = BareProject(folder)
    project.spec.write_text(spec)
    assert "reused 5 kept puzzles" in project.build().stderr
    assert kept_files(project.kept) == kept
    assert project.grids() == [read.grid for read in read_puzzles(folder / "printed.txt")]
