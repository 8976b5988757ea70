"""A reader who has only techniques 1 to 6 and the printed hints."""

import re

import pytest

from hitoribook.generator import generate
from hitoribook.generator.model import shaded_cells
from support import literal
from support.lessons import manuscript_of, plain, prose
from support.literal import LIGHT, SHADED


def cells(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]


def hints_of(puzzles):
    passage = prose(manuscript_of(puzzles))["hints"]
    hints = re.findall(r"(?ms)^\*\*(\d+)\*\*(.*?)\n\n", passage.markdown)
    assert [int(number) for number, _ in hints] == list(range(1, len(puzzles) + 1))
    return [plain(passage, markdown) for _, markdown in hints]


def run_dry(grid, state, techniques):
    state = {
        cell: colour for found in literal.patterns(grid).values() for one in found for cell, colour in one.items()
    } | state
    while marks := next(filter(None, (literal.step(grid, state, number) for number in techniques)), None):
        state |= marks
    return state


@pytest.mark.parametrize("seed", range(12))
def test_the_hints_finish_every_hard_and_expert_puzzle(seed):
    rows, cols = [(8, 8), (8, 10), (9, 8)][seed % 3]
    wishes = [
        (5, 5, {"difficulty": "hard"}),
        (rows, cols, {"stars": 3}),
        (rows, cols, {"stars": 4}),
        (8, 8, {"stars": 5}),
    ]
    puzzles = [puzzle for *size, wish in wishes for puzzle in generate(*size, **wish, count=2, seed=seed, jobs=1)]
    for puzzle, hint in zip(puzzles, hints_of(puzzles), strict=True):
        grid, state = puzzle.grid, run_dry(puzzle.grid, {}, (4, 5, 6))
        for words in re.split(r"Stall \d+\. ", hint)[1:]:
            *twins, cell = cells(words)
            assert not state.keys() & {cell, *twins}, "a hint speaks only of cells that are still open"
            if supposed := re.search(r"Suppose it (light|shaded)", words):
                tried = state | {cell: supposed[1]}
                while not literal.contradicts(grid, tried):
                    assert not literal.is_stalled(grid, tried), "the trial breaks no rule"
                    tried |= next(filter(None, (literal.step(grid, tried, number) for number in (4, 5, 6))))
                colour = LIGHT if supposed[1] == SHADED else SHADED
            else:
                assert twins and all(set(literal.twins(grid, twin)) & {cell, *twins} for twin in twins)
                if ";" in words:
                    assert twins[1] in literal.twins(grid, twins[0]) and twins[3] in literal.twins(grid, twins[2])
                assert (";" in words) == words.startswith(("Block", "Offset pair"))
                colour = {"Dot": LIGHT, "Shade": SHADED}[words.split()[-2]]
            before, state = state, run_dry(grid, state | {cell: colour}, (4, 5, 6))
            assert len(literal.coloured(state, SHADED)) > len(literal.coloured(before, SHADED)), "it leads nowhere"
        assert len(state) == len(literal.cells_of(grid))
        assert set(literal.coloured(state, SHADED)) == shaded_cells(puzzle.solution)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_move_at_a_stall_has_a_line_of_its_own(language):
    puzzles = list(generate(8, 8, stars=4, count=8, jobs=1))
    markdown = prose(manuscript_of(puzzles, language=language))["hints"].markdown
    stalls = [words.split("\n\n")[0].strip("\\\n") for words in re.split(r"\*\*St\w+&nbsp;\d+\.\*\*", markdown)[1:]]
    assert len(stalls) == sum(len(puzzle.stalls) for puzzle in puzzles)
    for *clue, move in (words.split("\\\n") for words in stalls):
        tells = [bool(re.search(r"(?i)dot|shade|light|hell|schwarz", line)) for line in (*clue, move)]
        assert clue and tells == [False] * len(clue) + [True]


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_puzzle_with_no_stall_gets_a_way_in_and_its_first_halt_or_a_later_one(difficulty):
    puzzles, halted = list(generate(7, 7, difficulty, count=20, jobs=1)), 0
    for puzzle, hint in zip(puzzles, hints_of(puzzles), strict=True):
        grid, (start, later) = puzzle.grid, hint.split("Later,")
        found = literal.patterns(grid)[
            next(n for n, name in enumerate(("triple", "sandwich", "pair"), 1) if name in start)
        ]
        if "pair" in start:
            assert cells(start)[1] in set(literal.twins(grid, cells(start)[0])) & set(
                literal.neighbours(grid, cells(start)[0])
            )
        else:
            assert any(marks.get(cells(start)[0]) == LIGHT for marks in found)
        state, ways_out = run_dry(grid, {}, (4, 5)), set()
        while marks := literal.step(grid, state, 6):
            ways_out |= {cell for cell in marks if set(literal.twins(grid, cell)) - state.keys()}
            state = run_dry(grid, state | marks, (4, 5))
        if ways_out:
            halted += 1
            assert "keeps a way out open" in later and cells(later)[0] in ways_out
        else:
            dot, twin = cells(later)
            assert twin in literal.twins(grid, dot) and (state[dot], state[twin]) == (LIGHT, SHADED)
    assert 0 < halted < 20 or difficulty == "medium"
