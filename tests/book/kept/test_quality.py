"""What a newly made chapter is like, judged from the manifest."""

from itertools import pairwise

import pytest

from hitoribook.book.kept.filling import character_of
from hitoribook.generator.levels import easy_pass_limit
from hitoribook.generator.solver.motifs import motif_of, triples
from hitoribook.generator.solver.solving import solve_of, up_to_first_stall
from hitoribook.generator.solver.techniques import TECHNIQUES
from support.kept import Project

HARD_COUNTS = {"hard-1": 1, "hard-2": 2, "hard-7": 7, "hard-30": 30}
PLAIN = ["easy", "medium", "hard-30"]
CHAPTERS = [
    {"id": "easy", "difficulty": "easy", "size": 8, "count": 20},
    {"id": "medium", "difficulty": "medium", "size": 8, "count": 20},
    {"id": "oblong", "difficulty": "hard", "size": "12x9", "count": 9},
    *({"id": name, "difficulty": "hard", "size": 8, "count": count} for name, count in HARD_COUNTS.items()),
    {"id": "gentle", "difficulty": "hard", "size": 8, "count": 6, "trials": [1, 2]},
    {"id": "short", "difficulty": "medium", "size": 8, "count": 6, "passes": [6, 6]},
]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """Built with a third of its puzzles first: a chapter that has grown must be as good as a new one."""
    thirds = [chapter | {"count": -(-chapter["count"] // 3)} for chapter in CHAPTERS]
    project = Project(tmp_path_factory.mktemp("quality"), chapters=thirds)
    project.build()
    project.edit(chapters=CHAPTERS).build()
    return project


@pytest.mark.parametrize("chapter", [chapter["id"] for chapter in CHAPTERS])
def test_a_chapter_climbs_and_repeats_no_shading(book, chapter):
    efforts = [solve_of(grid).effort for grid in book.grids(chapter)]
    assert efforts == sorted(efforts)
    assert len({str(record["solution"]) for record in book.records(chapter)}) == len(efforts) > 0


@pytest.mark.parametrize("chapter", ["oblong", *HARD_COUNTS])
def test_hard_puzzles_stall_early_and_the_last_third_needs_three_trials(book, chapter):
    trials = [record["trials"] for record in book.records(chapter)]
    assert min(trials[len(trials) * 2 // 3 :]) >= 3
    for grid in book.grids(chapter):
        assert len(up_to_first_stall(grid).board.open) >= min(30, len(grid) * len(grid[0]) / 5)


def test_medium_is_two_passes_above_easy(book):
    assert min(record["passes"] for record in book.records("medium")) >= easy_pass_limit(8, 8) + 2


def test_stated_bounds_override_the_defaults(book):
    assert {record["trials"] for record in book.records("gentle")} == {1, 2}
    assert {record["passes"] for record in book.records("short")} == {6}


def test_an_easy_puzzle_shows_techniques_1_to_6(book):
    assert set(TECHNIQUES) - {"trial"} in [
        {move.technique for move in solve_of(grid).moves} for grid in book.grids("easy")
    ]


@pytest.mark.parametrize("chapter", PLAIN)
def test_every_level_has_triples(book, chapter):
    grids = book.grids(chapter)
    assert 100 * sum(len(triples(grid)) for grid in grids) / (64 * len(grids)) >= 0.7


@pytest.mark.parametrize("chapter", PLAIN)
def test_most_neighbours_differ_in_how_they_open_and_in_what_they_need(book, chapter):
    neighbours = list(pairwise(character_of(solve_of(grid).puzzle) for grid in book.grids(chapter)))
    assert sum(one.opening == other.opening for one, other in neighbours) < len(neighbours) / 4
    assert sum(one.needs == other.needs for one, other in neighbours) < len(neighbours) / 3


def test_easy_has_several_ways_in(book):
    assert min(len(solve_of(grid).patterns) for grid in book.grids("easy")) >= 4


def test_hard_stalls_after_some_progress_and_its_first_breakthrough_frees_a_sixth_of_the_grid(book):
    for solve in map(solve_of, book.grids("hard-30")):
        assert 64 - len(up_to_first_stall(solve.board.grid).board.open) >= 10
        left = [*(entry.open_before for entry in solve.rounds if entry.breakthrough), 0]
        assert left[0] - left[1] >= 10


@pytest.mark.parametrize("chapter", [*PLAIN, "oblong", "hard-1", "hard-7"])
def test_a_chapter_ends_on_a_showpiece(book, chapter):
    assert motif_of(book.grids(chapter)[-1]) == ("triples" if chapter == "easy" else "blocks")
