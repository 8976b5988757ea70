"""The first edition's lessons are read as a reader would read them, and each claim is put to the literal judge."""

import re
from functools import cache

import pytest

from hitoribook.book.lessons.first_edition.choice import work_example
from hitoribook.book.lessons.teacher import shows_the_basics
from hitoribook.book.text.wording import Wording
from hitoribook.generator import generate
from support import lessons, literal
from support.lessons import plain, prose
from support.literal import LIGHT, SHADED
from support.puzzles import REFERENCE
from support.reader import CELL, CELLS, Reader, cells, figure


def illustrated(passage):
    """(text, position, caption) for each diagram that has text beside it."""
    for index, markdown in re.findall(r"::: beside (\d+)(.*?)::: end", passage.markdown, re.DOTALL):
        yield plain(passage, markdown), *passage.diagrams[int(index)]


def replay_walk(passage, grid):
    (opening, blank, _), *steps = illustrated(passage)
    assert (blank.grid, literal.state_of(blank)) == (grid, {})
    reader = Reader(grid)
    for text, position, caption in steps:
        before = dict(reader.state)
        reader.follow(text)
        assert position.grid == grid
        if "suppose" in caption:
            assert literal.state_of(position) == reader.imagined
        else:
            assert literal.state_of(position) == reader.state
            assert position.focus >= reader.state.keys() - before.keys()
    assert reader.state == literal.solve(grid)[0]
    totals = literal.move_totals(grid)
    table = dict(re.findall(r"^\| (\d).*\| (\d+) \|$", passage.markdown, re.MULTILINE))
    assert {int(technique): int(moves) for technique, moves in table.items() if moves != "0"} == {
        technique: moves for technique, moves in totals.items() if moves
    }
    if len(reader.state) == len(literal.cells_of(grid)):
        shaded = len(literal.coloured(reader.state, SHADED))
        told = re.search(r"takes (\w+) moves and ends with (\w+) shaded cells", opening).groups()
        assert list(map(figure, told)) == [sum(totals.values()), shaded]


def manuscript_of(*chapters, language="en"):
    return lessons.manuscript_of(*chapters, language=language, first_edition=True)


@cache
def book_of(seed):
    rows, cols = [(8, 8), (6, 9), (10, 7), (7, 7)][seed % 4]
    easy = list(generate(rows, cols, "easy", count=200, seed=seed, jobs=1))
    teaching = next(puzzle for puzzle in easy if shows_the_basics(puzzle.grid))
    plain_one = next(puzzle for puzzle in easy if not shows_the_basics(puzzle.grid))
    return plain_one, teaching, *generate(rows, cols, "hard", count=2, seed=seed, jobs=1)


@pytest.mark.parametrize("seed", range(24))
def test_what_the_lessons_say_is_true(seed):
    puzzles = book_of(seed)
    teaching = prose(manuscript_of(puzzles))
    grid = puzzles[1].grid
    replay_walk(teaching["example"], grid)
    *basics, stall, trial = illustrated(teaching["solving"])
    assert [(position.grid, caption) for _, position, caption in basics] == [(grid, "Puzzle 2")] * 6
    reader = Reader(grid)
    for lesson, (text, position, _) in zip(LESSONS, basics, strict=True):
        lesson(reader, text)
        assert literal.state_of(position) == reader.state

    number, still_open = re.search(r"Puzzle (\d+), on page 99, stalls .* with (\w+) cells", stall[0]).groups()
    hard = puzzles[int(number) - 1].grid
    reader = Reader(hard)
    reader.state = reader.by_pattern(1) | reader.by_pattern(2) | reader.by_pattern(3)
    run_dry(reader, (4, 5, 6))
    assert (stall[1].grid, literal.state_of(stall[1])) == (hard, reader.state)
    assert figure(still_open) == len(literal.cells_of(hard)) - len(reader.state)
    reader.follow(trial[0])
    assert literal.state_of(trial[1]) == reader.imagined

    lit = re.search(r"In puzzle 2 it lights (\w+) cells.*we checked all four grids", plain(teaching["solving"]))[1]
    assert figure(lit) == sum(not literal.twins(grid, cell) for cell in literal.cells_of(grid))


def run_dry(reader, techniques):
    while marks := next(filter(None, (literal.step(reader.grid, reader.state, t) for t in techniques)), None):
        reader.state |= marks


def triple_lesson(reader, text):
    pattern = rf"In (\w+) (\d+), three (\d+)s run from ({CELL} to {CELL})\. Shade ({CELLS}), and dot ({CELL})"
    kind, line, number, ends, shaded, lit = re.search(pattern, text).groups()
    assert cells(ends) == cells(shaded)
    reader.in_line(f"{ends} {lit}", kind, line)
    reader.triple(number, f"{ends} {lit}", lit, shaded)


def sandwich_lesson(reader, text):
    pattern = rf"along (\w+) (\d+) for (\d+), (\d+), \3, starting at ({CELL})\. The \4 at ({CELL}) gets a dot"
    kind, line, bread, filling, start, lit = re.search(pattern, text).groups()
    reader.in_line(f"{start} {lit}", kind, line)
    (r, c), (y, x) = cells(f"{start} {lit}")
    assert (y - r + x - c, reader.grid[r][c], reader.grid[2 * y - r][2 * x - c]) == (1, int(bread), int(bread))
    reader.holds(lit, filling)
    reader.sandwiches("A", lit)


def twins_lesson(reader, text):
    pattern = rf"dotted the (\d+) at ({CELL})\. It has a twin in (\w+) (\d+), so shade ({CELL})"
    number, cause, kind, line, shaded = re.search(pattern, text).groups()
    reader.first_twin(cause, number, kind, line, shaded)


def neighbours_lesson(reader, text):
    reader.lighting(*re.search(rf"just shaded ({CELL}), and that puts (?:dots|a dot) in ({CELLS})", text).groups())


def connection_lesson(reader, text):
    reader.state |= reader.by_pattern(1) | reader.by_pattern(2) | reader.by_pattern(3)
    run_dry(reader, (4, 5))
    walls = re.search(rf"(?:With ({CELLS}) shaded,|Now) {CELL} is the only way out", text)[1] or ""
    assert all(reader.state[cell] == SHADED for cell in cells(walls))
    reader.follow(text)


LESSONS = (triple_lesson, sandwich_lesson, Reader.follow, twins_lesson, neighbours_lesson, connection_lesson)


def explanation(grid):
    return Wording("en", first_edition=True).passage("explanation", example=work_example(grid), name=None)


@pytest.mark.parametrize("name", [name for name, record in REFERENCE.items() if record["solutions"] == 1])
def test_what_explain_says_of_the_reference_puzzles_is_true(name):
    replay_walk(explanation(REFERENCE[name]["grid"]), REFERENCE[name]["grid"])


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_what_explain_says_of_longer_solves_is_true(difficulty):
    for rows, cols in ((4, 4), (5, 8), (8, 8)):
        for puzzle in generate(rows, cols, difficulty, count=5, seed=3, jobs=1):
            replay_walk(explanation(puzzle.grid), puzzle.grid)


def test_the_replay_notices_a_wrong_coordinate():
    grid = REFERENCE["worked-example"]["grid"]
    passage = explanation(grid)
    assert "shades r3c6" in plain(passage)
    passage.markdown = passage.markdown.replace("r3c6", "r3c5", 1)
    with pytest.raises(AssertionError):
        replay_walk(passage, grid)


def test_a_book_with_no_easy_or_hard_puzzle_teaches_from_grids_that_it_does_not_claim():
    teaching = prose(manuscript_of(generate(6, 6, "medium", count=3, jobs=1)))
    for name in ("solving", "example"):
        assert all(caption.startswith("Practice grid") for _, caption in teaching[name].diagrams)
        assert not re.search(r"[Pp]uzzle \d", plain(teaching[name]))
    assert "No puzzle in this book needs a trial" in plain(teaching["solving"])
    replay_walk(teaching["example"], teaching["example"].diagrams[0][0].grid)


@pytest.mark.parametrize("seed", range(8))
def test_german_names_the_same_cells_as_english(seed):
    puzzles = book_of(seed)
    english, german = (manuscript_of(puzzles, language=code) for code in ("en", "de"))
    for name in ("solving", "example"):
        for ours, theirs in zip(illustrated(prose(english)[name]), illustrated(prose(german)[name]), strict=True):
            assert (set(cells(ours[0])), ours[1]) == (set(cells(theirs[0])), theirs[1])
    assert cells(plain(prose(english)["hints"])) == cells(plain(prose(german)["hints"]))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_book_of_one_puzzle_has_no_false_plural(language, difficulty):
    manuscript = manuscript_of(generate(5, 5, difficulty, jobs=1), language=language)
    text = " ".join(map(plain, manuscript.passages))
    assert not re.search(r"\b(1|one) (cells|puzzles|grids|moves|passes|trials)|\b(1|eins) (Feld|Rätsel|Zug|Züge)", text)


def test_each_hint_names_a_pattern_that_is_there_and_the_first_trial():
    puzzles = [puzzle for seed in range(3) for puzzle in book_of(seed)]
    hints = re.findall(r"\*\*(\d+)\*\*(.*?)\n\n", prose(manuscript_of(puzzles))["hints"].markdown, re.DOTALL)
    assert [int(number) for number, _ in hints] == list(range(1, len(puzzles) + 1))
    for puzzle, (_, hint) in zip(puzzles, hints, strict=True):
        start, _, trial = hint.partition("Trial")
        pattern = start.split()[0]
        if pattern == "Pair":
            (r, c), (y, x) = cells(start)
            assert (y - r + x - c, puzzle.grid[r][c]) == (1, puzzle.grid[y][x])
        else:
            found = literal.patterns(puzzle.grid)[{"Triple": 1, "Sandwich": 2}[pattern]]
            assert any(marks.get(cells(start)[0]) == LIGHT for marks in found)
        assert cells(trial) == [cell for _, cell, _ in literal.solve(puzzle.grid)[2][:1]]


@pytest.mark.parametrize(
    ("language", "most", "said"),
    [("en", 9, "from seven to nine"), ("en", 12, "from 7 to 12"), ("de", 9, "sieben bis neun"), ("de", 12, "7 bis 12")],
)
def test_a_range_is_all_words_or_all_figures(language, most, said):
    puzzles = [next(generate(8, 8, "medium", passes=(passes, passes), jobs=1)) for passes in (7, most)]
    assert said in " ".join(map(plain, manuscript_of(puzzles, language=language).passages))
