"""Motifs and drills from the kernels, judged by the plain checker."""

from typing import get_args

import numpy as np
import pytest

from hitoribook.generator import HitoriError, generate
from hitoribook.generator.levels import DIFFICULTIES, LEVELS
from hitoribook.generator.model import DRILL_STARS, BreakthroughName
from hitoribook.generator.search import generation
from hitoribook.generator.solver import motifs
from hitoribook.generator.solver.solving import solve_of

SHAPES = [(5, 5), (4, 9), (7, 7), (9, 9), (12, 8), (10, 10), (17, 22)]
KINDS = [(level, *shape) for level in DIFFICULTIES for shape in SHAPES if min(shape) >= LEVELS[level].least_side]


@pytest.mark.parametrize("motif", motifs.JUDGES)
@pytest.mark.parametrize(("level", "rows", "cols"), KINDS)
def test_a_puzzle_with_a_motif_shows_it_and_has_its_level(level, rows, cols, motif):
    for puzzle in generate(rows, cols, level, motif=motif, count=1 if level == "expert" else 3):
        assert motifs.JUDGES[motif](puzzle.grid)
        assert solve_of(puzzle.grid).puzzle == puzzle
        assert puzzle.difficulty == level


def test_mixed_takes_the_motifs_in_turn_whatever_the_count_and_the_jobs():
    puzzles = list(generate(10, 10, "medium", motif="mixed", count=48, jobs=2))
    turns = ["triples", None, "blocks", None, "symmetric", None, "counting", None]
    assert [motifs.motif_of(puzzle.grid) for puzzle in puzzles] == 6 * turns
    assert list(generate(10, 10, "medium", motif="mixed", count=11, jobs=1)) == puzzles[:11]


def test_the_short_side_counts_where_the_symbols_are_too_few_for_the_long_one():
    for puzzle in generate(6, 10, "easy", symbols=9, motif="counting", count=5):
        assert [len(line) for line in motifs.counting_lines(puzzle.grid)] == [6]


@pytest.mark.parametrize("motif", [None, "triples", "symmetric"])
@pytest.mark.parametrize("pattern", DRILL_STARS)
def test_a_drill_needs_its_pattern_and_nothing_harder(pattern, motif):
    order = get_args(BreakthroughName)
    for puzzle in generate(9, 10, "hard", featuring=pattern, motif=motif, count=3):
        assert max((found.by for found in puzzle.stalls), key=order.index) == pattern
        assert solve_of(puzzle.grid).puzzle == puzzle
        assert (puzzle.level, puzzle.stars) == ("hard", DRILL_STARS[pattern])
        assert not motif or motifs.JUDGES[motif](puzzle.grid)


@pytest.mark.parametrize(("level", "stars", "has"), [(None, 4, 4), ("expert", None, 5)])
def test_a_drill_has_the_stars_that_are_asked_for(level, stars, has):
    [puzzle] = generate(10, 10, level, stars=stars, featuring="either-way")
    solve = solve_of(puzzle.grid)
    assert (solve.stars, solve.difficulty) == (has, level or "hard")
    assert "either-way" in [found.by for found in solve.breakthroughs]


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"difficulty": "medium", "featuring": "block"}, "medium puzzles never stall"),
        ({"stars": 3, "featuring": "double-pair"}, "at least 4 stars, not 3"),
        ({"difficulty": "hard", "featuring": "trial"}, "'trial' is not a pattern to feature"),
        ({"difficulty": "hard", "featuring": ["block"]}, "is not a pattern to feature"),
        ({"difficulty": "easy", "motif": "stripes"}, "'stripes' is not a motif"),
        ({"difficulty": "easy", "motif": "mixed", "symbols": 7}, "counts from 1 to 8, and symbols is 7"),
    ],
)
def test_a_contradiction_is_refused_before_any_search(wishes, reason):
    with pytest.raises(HitoriError, match=reason):
        generate(8, 8, **wishes)


def test_a_motif_that_no_puzzle_has_is_named_in_the_refusal(monkeypatch):
    monkeypatch.setattr(generation, "BUDGET", 200_000)
    with pytest.raises(HitoriError, match="4x4 hard puzzle with 4 symbols and the motif triples"):
        next(generate(4, 4, "hard", motif="triples"))


@pytest.mark.parametrize(("motif", "find"), [("blocks", motifs.blocks), ("symmetric", motifs.pairs)])
def test_neither_its_place_nor_its_partner_tells_how_a_shape_is_shaded(motif, find):
    firsts, partners = [], []
    for puzzle in generate(10, 10, "medium", motif=motif, count=400):
        for r, c in (min(shape) for shape in find(puzzle.grid) if shape.isdisjoint([(0, 0), (0, 9), (9, 0), (9, 9)])):
            if r < 4:  # the lower half would even out a bias towards the border
                firsts.append(puzzle.solution[r][c])
                partners.append(puzzle.solution[r][c] == puzzle.solution[~r][~c])
    assert [np.mean(firsts), np.mean(partners)] == pytest.approx([0.5, 0.5], abs=0.06)


def test_a_line_that_counts_is_shaded_like_any_edge():
    puzzles = generate(10, 10, "medium", motif="counting", count=400)
    counting = [one.solution[r][c] for one in puzzles for r, c in motifs.counting_lines(one.grid)[0]]
    plain = [one.solution[0] for one in generate(10, 10, "medium", count=400)]
    assert np.mean(counting) == pytest.approx(np.mean(plain), abs=0.02)
