"""Readers who have only the routine techniques, their own ideas and the printed hints."""

import re
from dataclasses import replace
from random import Random

import pytest

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.text.manuscript import write_manuscript
from hitoribook.book.text.wording import wording_of
from hitoribook.generator import generate
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import rated_puzzle, solve_of
from support.hints import Reader, cells, finish, moves_in, named_twins
from support.lessons import book_and_stock, plain, prose


@pytest.fixture(scope="module")
def puzzles():
    wishes = [(5, 5, {"difficulty": level}, 8) for level in ("easy", "hard")]
    wishes += [(7, 7, {"stars": stars}, 10) for stars in (1, 2)]
    wishes += [(8, 10, {"stars": 3}, 8), (9, 8, {"stars": 4}, 12), (8, 8, {"stars": 5}, 3)]
    wishes += [(7, 7, {"stars": 3, "featuring": name}, 2) for name in ("block", "crowded-twins")]
    made = (generate(*size, **wish, count=count, seed=1, jobs=1) for *size, wish, count in wishes)
    return [rated_puzzle(puzzle) for some in made for puzzle in some]


def lists_of(puzzles, **settings):
    """The nudges and the moves, each with an entry for every puzzle."""
    book, stock = book_and_stock(puzzles)
    book = replace(book, **{"lessons": "short"} | settings)
    passages = prose(write_manuscript(book, stock, Lessons(book, stock), wording_of(book), lambda anchor: "99"))
    for passage in (passages["hints"], passages["moves"]):
        entries = re.findall(r"(?ms)^\*\*(\d+)\*\*(.*?)\n\n", passage.markdown)
        assert [int(number) for number, _ in entries] == list(range(1, len(puzzles) + 1))
        yield [plain(passage, markdown) for _, markdown in entries]


@pytest.mark.parametrize("audience", ["adults", "children"])
def test_the_hints_finish_every_puzzle_by_any_route(puzzles, audience):
    rng, routes = Random(1), 0
    assert {stall.by for puzzle in puzzles for stall in puzzle.stalls} == BREAKTHROUGHS.keys()
    for puzzle, nudges, words in zip(puzzles, *lists_of(puzzles, audience=audience), strict=True):
        moves = moves_in(words)
        assert moves and cells(nudges) == [cells(move)[0] for move in moves]
        plodder, *others = finish(puzzle.grid, shaded_cells(puzzle.solution), puzzle.stalls, moves, rng, readers=5)
        assert plodder == moves or not puzzle.stalls, "no hint is for a cell that is marked by then"
        routes += len({tuple(taken) for taken in others} - {tuple(plodder)})
    assert routes > len(puzzles)


def test_a_child_who_sees_no_pattern_still_finishes(puzzles):
    gentle = [puzzle for puzzle in puzzles if not puzzle.stalls]
    _, entries = lists_of(gentle, audience="children")
    for puzzle, words in zip(gentle, entries, strict=True):
        for ideas in (0, 0.5):
            Reader(puzzle.grid, shaded_cells(puzzle.solution), (4, 5), Random(1)).solve(moves_in(words), ideas)


def test_a_nudge_names_the_twins_of_its_move_and_no_mark(puzzles):
    for puzzle, nudges, words in zip(puzzles, *lists_of(puzzles), strict=True):
        assert not re.search("(?i)dot|shad|light", nudges)
        for nudge, move in zip(nudges.split(". "), moves_in(words), strict=True) if puzzle.stalls else ():
            assert named_twins(puzzle.grid, nudge) == named_twins(puzzle.grid, move)


def test_a_breakthrough_that_the_rest_can_do_without_gets_no_hint(puzzles):
    stalling = [puzzle for puzzle in puzzles if puzzle.stalls]
    _, entries = lists_of(stalling)
    assert sum(len(moves_in(words)) for words in entries) < 0.9 * sum(len(puzzle.stalls) for puzzle in stalling)


@pytest.mark.parametrize(("audience", "lessons"), [("adults", "short"), ("adults", "none"), ("children", "rules")])
def test_hints_name_no_technique_that_may_be_untaught(puzzles, audience, lessons):
    words = " ".join(entry for entries in lists_of(puzzles, audience=audience, lessons=lessons) for entry in entries)
    assert not re.search("(?i)triple|sandwich|pair|either way|crowded|block|trial", words)


def test_a_grid_of_one_row_has_a_hint():
    _, [words] = lists_of([solve_of(((1, 2, 3, 1, 2),)).puzzle])
    assert words.startswith("Dot r1c2: the only way out from r1c1.")
