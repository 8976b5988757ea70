"""The puzzles of the sample book, as its manifest lists them."""

import shutil
from itertools import groupby, pairwise

import numpy as np
import pytest

from hitoribook.book import build
from hitoribook.generator.solver.effort import EffortTerms
from hitoribook.generator.solver.reader import solve_as_reader
from hitoribook.generator.solver.trace import solve_by_passes
from support.puzzles import ROOT
from support.quality import assert_book_defaults


@pytest.fixture(scope="module")
def chapters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    shutil.copy(ROOT / "config" / "book.yaml", folder)
    puzzles = build(folder / "book.yaml", out=folder / "out").manifest["puzzles"]
    runs = groupby(puzzles, lambda puzzle: puzzle["chapter"])
    return [[solve_by_passes(tuple(map(tuple, puzzle["grid"]))) for puzzle in run] for _, run in runs]


def test_every_chapter_meets_the_defaults_of_its_level(chapters):
    assert [chapter[0].level for chapter in chapters] == ["easy", "medium", "hard", "hard"]
    for chapter in chapters:
        assert_book_defaults(chapter)


def effort(solve):
    return EffortTerms.of(solve_as_reader(solve.board.grid).effort)


def test_a_hard_chapter_climbs_from_three_stars_to_four(chapters):
    for chapter in chapters[2:]:
        scores = [effort(solve) for solve in chapter]
        assert scores == sorted(scores)
        assert (scores[0][:2], scores[-1].stars) == ((3, 1), 4)
        assert 0.4 < np.mean([score.stars == 4 for score in scores]) < 0.6
        assert len({score.points for score in scores}) >= 10


def test_a_chapter_without_stalls_climbs_steadily(chapters):
    for chapter in chapters[:2]:
        scores = [effort(solve).routine for solve in chapter]
        steps = [after - before for before, after in pairwise(scores)]
        assert scores[-1] > 1.3 * scores[0]
        assert 0 <= min(steps) <= max(steps) < sum(steps) / 5
        assert np.corrcoef(scores, range(len(scores)))[0, 1] > 0.95


def test_each_level_starts_above_where_the_last_one_ends(chapters):
    for gentler, harder in pairwise(chapters[:3]):
        assert effort(gentler[-1]) < effort(harder[0])


def test_the_answers_are_all_different_and_have_no_tell(chapters):
    for chapter in chapters:
        answers = [solve.board.shading() for solve in chapter]
        assert len(set(answers)) == len(answers)
        assert 0.26 <= np.mean(answers) <= 0.32
        assert np.any(answers, axis=0).all()
        counts = np.bincount(np.ravel([solve.board.grid for solve in chapter]))[1:]
        assert counts.max() < 1.25 * counts.min()
