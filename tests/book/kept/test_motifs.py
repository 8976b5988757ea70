"""Motifs and drills in a book's stock, and kept format 3."""

import shutil

import pytest

from hitoribook.book.kept.changes import find_targets, renew
from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.format import dump, parse
from hitoribook.book.kept.keeper import Keeper
from hitoribook.book.kept.series import open_shelves
from hitoribook.book.progress import Reporter
from hitoribook.book.spec import load_book
from hitoribook.generator import HitoriError, generate
from hitoribook.generator.formats import read_puzzles
from hitoribook.generator.model import MIXED_TURNS, Request
from hitoribook.generator.solver.motifs import motif_of
from support.kept import Project, contents, formats, kept_files, stocked
from support.puzzles import ROOT

# Never write it again: later versions must open it as it is.
SAMPLE = ROOT / "tests" / "data" / "kept-format-3"
MIXED = {"difficulty": "medium", "size": 10, "motif": "mixed", "count": 8}
DRILL = {"stars": 3, "featuring": "block", "size": 6, "count": 2}


@pytest.mark.parametrize(("chapters", "numbers"), [(["medium", "hard"], []), ([], range(1, 10))])
def test_regenerate_respects_motifs_and_drills(tmp_path, chapters, numbers):
    book = Project(tmp_path, chapters=[MIXED, DRILL])
    before = stocked(book)
    with open_shelves(owner := load_book(book.spec), Reporter()) as shelves:
        keeper = Keeper(owner, shelves, Reporter(), 1)
        for target in find_targets(keeper.shelf, chapters, numbers):
            renew(keeper, target, 5)
        slots = keeper.shelf.files["medium"].batches[0].in_use(8)
        mixed, drill = (entry.puzzles for entry in keeper.stock())
    assert tuple(motif_of(kept.grid) for kept in slots) == MIXED_TURNS
    assert not {*mixed, drill[0]} & {*before["medium"], *before["hard"]}
    assert [(one.stars, "block" in [found.by for found in one.stalls]) for one in drill] == [(3, True)] * 2


def test_a_motif_is_part_of_what_is_kept(tmp_path):
    plain = {"difficulty": "easy", "size": 6, "count": 3}
    book = Project(tmp_path, chapters=[plain])
    before = stocked(book)
    counting = stocked(book.edit(chapters=[plain | {"motif": "counting"}]))["easy"]
    assert [motif_of(puzzle.grid) for puzzle in counting] == ["counting"] * 3
    assert stocked(book.edit(chapters=[plain])) == before


def test_format_3_opens_whole(tmp_path):
    book = Project(shutil.copytree(SAMPLE, tmp_path / "copy"))
    shutil.copy(SAMPLE / "book.yaml", book.spec)
    stock = stocked(book)
    assert kept_files(book.kept) == contents(SAMPLE / "book.puzzles")
    assert formats(book) == {"blocks.jsonl": 3, "drill.jsonl": 3}
    assert [motif_of(puzzle.grid) for puzzle in stock["blocks"]] == ["blocks"] * 2
    for path in book.kept.glob("*.jsonl"):
        assert dump(parse(path.read_bytes(), path.name)) == path.read_bytes()
        assert [read.grid for read in read_puzzles(path)] == [puzzle.grid for puzzle in stock[path.stem]]


@pytest.mark.parametrize("wish", [{"motif": "blocks"}, {"featuring": "double-pair"}])
def test_a_puzzle_that_lacks_what_was_asked_never_gets_into_a_book(wish):
    [puzzle] = generate(8, 8, stars=3)
    assert Checker().admit(puzzle, Request(8, 8, 8, "hard"), 0).grid == puzzle.grid
    with pytest.raises(HitoriError, match="the generator and the checker disagree"):
        Checker().admit(puzzle, Request(8, 8, 8, "hard", **wish), 0)
