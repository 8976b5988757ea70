"""Omnibuses and selections."""

import json
import shutil
from itertools import pairwise

import pytest

from hitoribook.book.model import spread
from support.kept import Project

CHAPTERS = [
    {"id": "easy", "title": "Morning", "difficulty": "easy", "size": 5, "count": 5},
    {"id": "big", "difficulty": "medium", "size": 14, "count": 1},
]


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("volumes")
    for volume in (1, 2):
        Project(folder, f"v{volume}", lessons="none", volume=volume, seed=volume, chapters=CHAPTERS).build()
    return folder


@pytest.fixture
def folder(shelf, tmp_path):
    return shutil.copytree(shelf, tmp_path / "work")


def grids_of(folder, name):
    records = json.loads((folder / "output" / name / "manifest.json").read_text())["puzzles"]
    return [tuple(map(tuple, record["grid"])) for record in records]


def test_two_volumes_become_parts_and_are_numbered_through(folder):
    omnibus = Project(folder, "all", lessons="none", puzzles_from=["v1.yaml", "v2.yaml"])
    omnibus.build()
    assert omnibus.grids() == grids_of(folder, "v1") + grids_of(folder, "v2")
    assert [(one["number"], one["chapter"]) for one in omnibus.records()][5:7] == [(6, "v1-big"), (7, "v2-easy")]
    dividers = [" ".join(page.split()) for page in omnibus.pages() if page.startswith("Part")]
    assert dividers == ["Part 1 Volume 1 Puzzles 1–6", "Part 2 Volume 2 Puzzles 7–12"]
    assert not omnibus.kept.exists()
    omnibus.run("proof", "output/all/interior.pdf", "--spec", "all.yaml")


def test_an_omnibus_names_its_volumes_also_in_another_edition(folder):
    Project(folder, "all", puzzles_from=[{"spec": f"v{one}.yaml", "chapters": ["easy"]} for one in (1, 2)])
    edition = Project(folder, "large", lessons="none", large_print=True, trim="5x8", puzzles_from="all.yaml")
    edition.run("kit", "large.yaml")
    kit = [(edition.out / "kit" / name).read_text() for name in ("listing.md", "description.html")]
    for text in (edition.pages()[1], edition.pages("cover.pdf")[0], *kit):
        assert "collection brings together puzzles from Test Book (Volume 1 and Volume 2)." in " ".join(text.split())


def test_a_large_print_edition_leaves_out_a_chapter_that_does_not_fit(folder):
    edition = Project(folder, "large", lessons="none", large_print=True, puzzles_from="v1.yaml")
    assert 'chapter "big": one 14x14 puzzle does not fit' in edition.build(expect=2).stderr
    edition.edit(puzzles_from=[{"spec": "v1.yaml", "chapters": ["Easy"]}]).build()
    assert edition.grids() == grids_of(folder, "v1")[:5]
    assert "collection" not in edition.pages()[1]


def test_take_spreads_over_each_chapter_also_in_a_selection_of_a_selection(folder):
    sampler = Project(folder, "some", lessons="none", puzzles_from={"spec": "v1.yaml", "take": 3})
    sampler.build()
    original = grids_of(folder, "v1")
    assert sampler.grids() == [original[at] for at in (0, 2, 4, 5)]
    fewer = Project(folder, "fewer", lessons="none", puzzles_from={"spec": "some.yaml", "take": 2})
    fewer.build()
    assert fewer.grids() == [original[at] for at in (0, 4, 5)]


@pytest.mark.parametrize("total", range(1, 30))
def test_a_spread_has_both_ends_and_even_steps(total):
    for count in range(2, total + 1):
        chosen = spread(range(total), count)
        steps = {after - before for before, after in pairwise(chosen)}
        assert (len(chosen), chosen[0], chosen[-1]) == (count, 0, total - 1)
        assert min(steps) >= max(1, max(steps) - 1)
    assert spread(range(total), 1) == [0]


def test_a_repeat_between_volumes_is_named_with_the_command_that_mends_it(folder):
    shutil.copy(folder / "v1.puzzles" / "big.jsonl", folder / "v2.puzzles")
    omnibus = Project(folder, "all", lessons="none", puzzles_from=["v1.yaml", "v2.yaml"])
    said = omnibus.build(expect=1)
    assert "puzzle 6 of v2.yaml repeats puzzle 6 of v1.yaml" in said.stderr
    omnibus.run(*said.suggestion("regenerate"))
    omnibus.build()


def test_a_new_book_can_avoid_an_omnibus(folder):
    Project(folder, "all", puzzles_from=["v1.yaml", "v2.yaml"])
    third = Project(folder, "v3", lessons="none", volume=2, seed=2, chapters=CHAPTERS[:1])
    third.build()
    assert third.grids() == grids_of(folder, "v2")[:5]
    assert "of v2.yaml, which this book avoids" in third.edit(avoid="all.yaml").build(expect=1).stderr
