"""Stars and Expert in a book's stock, kept format 2, and chapters that were ordered by the first release's effort."""

import shutil
from itertools import permutations

import pytest

from hitoribook.book.kept import read_stock
from hitoribook.book.kept.format import dump, parse
from hitoribook.book.kept.model import Batch, KeptFile, KeptPuzzle
from hitoribook.book.kept.ordering import rescaled
from hitoribook.book.records.numbering import puzzles_named
from hitoribook.book.spec import load_book
from hitoribook.generator import generate
from hitoribook.generator.formats import read_puzzles
from hitoribook.generator.model import Request
from hitoribook.generator.solver.solving import PER_STAR, solve_of
from support.kept import EASY, BareProject, Project, as_text, contents, formats, kept_files, stocked
from support.puzzles import ROOT
from support.stalls import STALLS

# Never write it again: later versions must open it as it is.
SAMPLE = ROOT / "tests" / "data" / "kept-format-2"
RELEASE = ROOT / "tests" / "data" / "released" / "107b559"


def test_a_default_hard_chapter_climbs_from_three_stars_to_four(tmp_path):
    puzzles = stocked(Project(tmp_path, chapters=[{"difficulty": "hard", "count": 12}]))["hard"]
    solves = [solve_of(puzzle.grid) for puzzle in puzzles]
    assert [puzzle.stars for puzzle in puzzles] == [solve.stars for solve in solves] == [3] * 6 + [4] * 6
    stalls = [len(solve.hurdles) for solve in solves]
    assert stalls[:6] == sorted(stalls[:6]) and (stalls[0], stalls[5]) == (1, 3)
    assert min(stalls[6:]) >= 2


def test_stars_and_difficulty_may_stand_for_each_other(tmp_path):
    wishes = [{"stars": 1}, {"difficulty": "hard"}, {"stars": 4}, {"stars": 5}]
    book = Project(tmp_path, chapters=[wish | {"count": 3} for wish in wishes])
    stock = stocked(book)
    graded = {name: {(puzzle.difficulty, puzzle.stars) for puzzle in puzzles} for name, puzzles in stock.items()}
    assert graded == {
        "easy": {("easy", 1)},
        "hard": {("hard", 3), ("hard", 4)},
        "hard-2": {("hard", 4)},
        "expert": {("expert", 5)},
    }
    kept = contents(book.kept)
    wishes[0], wishes[3] = {"difficulty": "easy"}, {"difficulty": "expert"}
    assert stocked(book.edit(chapters=[wish | {"count": 3} for wish in wishes])) == stock
    assert contents(book.kept) == kept


def test_the_old_puzzles_return_when_the_stars_are_changed_back(tmp_path):
    chapter = {"difficulty": "hard", "size": 6, "count": 2}
    book = Project(tmp_path, chapters=[chapter])
    before = stocked(book)
    assert [puzzle.stars for puzzle in stocked(book.edit(chapters=[chapter | {"stars": 3}]))["hard"]] == [3, 3]
    assert stocked(book.edit(chapters=[chapter])) == before


def test_format_2_opens_whole(tmp_path):
    book = Project(tmp_path)
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    stock = stocked(book)
    assert kept_files(book.kept) == contents(SAMPLE / "book.puzzles")
    assert formats(book) == {"expert.jsonl": 2, "hard.jsonl": 2}
    assert {name: [puzzle.stars for puzzle in puzzles] for name, puzzles in stock.items()} == {
        "hard": [3, 3],
        "expert": [4, 4],  # by their shortest arguments
    }
    for name, puzzles in stock.items():
        path = book.kept / f"{name}.jsonl"
        file = parse(path.read_bytes(), name)
        assert parse(dump(file), name) == file
        assert [read.grid for read in read_puzzles(path)] == [puzzle.grid for puzzle in puzzles]


def test_a_guest_may_be_expert(tmp_path):
    records = [STALLS[name] for name in ("trial", "nine-marks", "eleven-marks")]
    book = Project(tmp_path, chapters=[{"source": "guests.txt"}])
    (tmp_path / "guests.txt").write_text("\n".join(as_text(record["grid"]) for record in records))
    [entry] = read_stock(load_book(book.spec))
    assert [(one.level, one.difficulty, one.stars) for one in entry.puzzles] == [
        (record["level"], record["difficulty"], record["stars"]) for record in records
    ]


def test_kept_experts_that_are_now_hard_stay_and_are_named_with_their_cure(tmp_path):
    book = Project(tmp_path)
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    said = book.build()
    before = book.grids()
    demoted = [one["number"] for one in book.records("expert") if solve_of(before[one["number"] - 1]).stars < 5]
    assert demoted and {one["difficulty"] for one in book.records("expert")} == {"expert"}
    assert f"no longer graded Expert, but still printed as Expert: {puzzles_named(demoted)}\n" in said.stderr
    assert "no longer" not in book.run(*said.suggestion("regenerate")).stderr
    assert [number for number, grid in enumerate(book.grids(), 1) if grid != before[number - 1]] == demoted
    assert [solve_of(grid).stars for grid in book.grids("expert")] == [5, 5]


def test_experts_with_fewer_stars_are_printed_if_kept_but_never_made(tmp_path):
    chapter = {"id": "expert", "difficulty": "expert", "stars": 3, "count": 1}
    book = BareProject(tmp_path, chapters=[EASY, chapter])
    said = book.stops().stderr
    assert 'chapter "expert": a new expert puzzle has 5 stars, not 3' in said and "hard with 3 stars" in said
    [puzzle] = generate(8, 8, stars=3)
    batch = Batch(Request(8, 8, 8, "expert", stars=3), 1, 1, ((KeptPuzzle(puzzle.grid, puzzle.solution, PER_STAR),),))
    book.kept.mkdir()
    (book.kept / "expert.jsonl").write_bytes(dump(KeptFile((batch,))))
    assert "to replace them, leave out the chapter's `stars`" in book.build().stderr
    assert book.grids("expert") == [puzzle.grid]
    book.edit(chapters=[EASY, chapter | {"count": 2}]).stops()


def misplaced(efforts, at, effort):
    return sum(other > effort for other in efforts[:at]) + sum(other < effort for other in efforts[at:])


def test_puzzles_added_to_a_released_chapter_are_placed_by_the_new_effort(tmp_path):
    book = Project(tmp_path)
    shutil.copytree(RELEASE / "book.puzzles", book.kept)
    request = parse((book.kept / "hard.jsonl").read_bytes(), "hard").batches[0].request
    chapter = {"id": "hard", "difficulty": "hard", "rows": request.rows, "cols": request.cols, "trials": request.trials}
    chapter = {key: value for key, value in chapter.items() if value}
    old = stocked(book.edit(chapters=[chapter | {"count": 3}]))["hard"]
    assert contents(book.kept)["hard.jsonl"] == contents(RELEASE / "book.puzzles")["hard.jsonl"]
    grown = stocked(book.edit(chapters=[chapter | {"count": 14}]))["hard"]
    assert tuple(puzzle for puzzle in grown if puzzle in old) == old
    added, efforts = [puzzle for puzzle in grown if puzzle not in old], [puzzle.effort for puzzle in old]
    assert [puzzle.effort for puzzle in added] == sorted(puzzle.effort for puzzle in added)
    places = [sum(other in old for other in grown[: grown.index(puzzle)]) for puzzle in added]
    assert len(set(places)) > 1
    for puzzle, at in zip(added, places, strict=True):
        assert misplaced(efforts, at, puzzle.effort) == min(misplaced(efforts, i, puzzle.effort) for i in range(4))


@pytest.mark.parametrize("old_orders", [(5, 4, 3, 2, 1), (7, 7, 2, 9, 2)])
def test_rescaling_moves_no_puzzle_and_leaves_a_new_one_the_best_place(old_orders):
    slots = tuple((KeptPuzzle(((index,),), ((0,),), order),) for index, order in enumerate(old_orders))
    batch = Batch(Request(1, 1, 5, "hard"), 1, 1, slots)
    printed = batch.print_order(5)
    for scores in permutations(range(PER_STAR, PER_STAR + 500, 100)):
        after = rescaled(batch, lambda grid, scores=scores: scores[grid[0][0]])
        assert after.print_order(5) == printed
        efforts = [scores[index] for index in printed]
        for new in range(PER_STAR + 50, PER_STAR + 500, 100):
            at = sum(kept.order <= new for kept in after)
            assert misplaced(efforts, at, new) == min(misplaced(efforts, other, new) for other in range(6))
