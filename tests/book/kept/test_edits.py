"""An edit to the spec changes as few puzzles as it can."""

import json
import shutil

import pytest

from support.kept import EASY, HARD, BareProject, contents, kept_files, shows
from support.puzzles import ROOT

SMALL = {"difficulty": "hard", "size": 5, "count": 3}
LARGE = {"difficulty": "hard", "size": 6, "count": 2}


def test_an_unchanged_rebuild_gives_the_same_bytes(book):
    before = book.snapshot()
    said = book.build()
    assert book.snapshot() == before
    assert sorted(kept_files(book.kept)) == ["easy.jsonl", "hard.jsonl"]
    assert "easy: reused 4 kept puzzles\nhard: reused 3 kept puzzles\n" in said.stderr
    assert said.stdout == "Pages changed: none\n"


def test_design_and_chapter_order_change_no_puzzle(book):
    easy, hard, kept = book.grids("easy"), book.grids("hard"), kept_files(book.kept)
    fonts = {"digits": str(ROOT / "templates" / "fonts" / "SourceSerif4-Regular.ttf")}
    book.edit(title="Another", trim="A4", fonts=fonts, hints=True, chapters=[HARD, EASY | {"title": "Last"}]).build()
    assert book.grids() == hard + easy
    assert kept_files(book.kept) == kept
    pages = book.pages()
    assert all(shows(pages[record["page"] - 1], record["grid"]) for record in book.records())


def test_count_raised_lowered_and_raised_again(book):
    four, hard = book.grids("easy"), book.grids("hard")
    said = book.edit(chapters=[EASY | {"count": 7}, HARD]).build()
    seven = book.grids("easy")
    assert "easy: reused 4 kept puzzles and made 3 more" in said.stderr
    assert len(set(seven)) == 7
    assert book.references() == book.references_in_print()
    assert [grid for grid in seven if grid in four] == four
    book.edit(chapters=[EASY | {"count": 2}, HARD]).build()
    assert len(book.grids("easy")) == 2
    assert set(book.grids("easy")) < set(four)
    assert "made" not in book.edit(chapters=[EASY | {"count": 7}, HARD]).build().stderr
    assert book.grids() == seven + hard


@pytest.mark.parametrize("change", [{"size": 7}, {"difficulty": "medium"}, {"symbols": 7}, {"trials": [2, 2]}])
def test_a_changed_chapter_is_remade_alone_and_comes_back(book, change):
    book.regenerate("--chapter", "hard")  # so that the seed alone could not bring these back
    before = book.snapshot()
    easy, hard = book.grids("easy"), book.grids("hard")
    said = book.edit(chapters=[EASY, HARD | change]).build()
    assert "hard: made 3 puzzles, since its settings changed" in said.stderr
    assert book.grids("easy") == easy
    assert not set(book.grids("hard")) & set(hard)
    assert "made" not in book.edit(chapters=[EASY, HARD]).build().stderr
    assert contents(book.out).items() <= before.items()


def test_a_changed_seed_keeps_the_puzzles_and_says_what_to_run(book, tmp_path):
    before = book.grids()
    said = book.edit(seed=7).build()
    assert book.grids() == before
    assert "the seed is now 7, but the puzzles kept under seed 1 stay" in said.stderr
    assert "seed is now" not in book.run(*said.suggestion("regenerate")).stderr
    fresh = BareProject(tmp_path / "fresh", seed=7)
    fresh.build()
    assert book.grids() == fresh.grids() != before


def test_a_renamed_chapter_keeps_its_puzzles(book):
    before = book.grids()
    said = book.edit(chapters=[EASY | {"id": "warm-up"}, HARD | {"id": "Hard"}]).build()
    assert book.grids() == before
    assert "easy.jsonl is now warm-up.jsonl" in said.stderr
    assert sorted(kept_files(book.kept)) == ["Hard.jsonl", "warm-up.jsonl"]


def test_a_chapter_taken_out_and_put_back(book):
    book.regenerate("--chapter", "hard")
    before = book.snapshot()
    book.edit(chapters=[EASY]).build()
    book.edit(chapters=[EASY, HARD]).build()
    assert book.snapshot() == before


@pytest.mark.parametrize(
    ("first", "second", "known_alone"),
    [
        (SMALL, LARGE, True),
        (SMALL, SMALL | {"count": 5}, False),  # from one of these alone to the other is an edited count
        (SMALL | {"title": "Dusk"}, SMALL | {"title": "Night"}, True),
    ],
    ids=["sizes", "counts", "titles"],
)
def test_chapters_without_ids_keep_their_puzzles_wherever_they_stand(tmp_path, first, second, known_alone):
    book = BareProject(tmp_path, chapters=[first, second])
    book.build()
    one, two = book.grids("hard"), book.grids("hard-2")
    alone = [([first], one), ([second], two)] if known_alone else [([first], one)]
    for chapters, expected in [([second, first], two + one), *alone, ([first, second], one + two)]:
        assert "made" not in book.edit(chapters=chapters).build().stderr
        assert book.grids() == expected


def test_edited_counts_are_not_taken_for_a_new_order(tmp_path):
    book = BareProject(tmp_path, chapters=[SMALL, SMALL | {"count": 5}])
    book.build()
    one, two = set(book.grids("hard")), set(book.grids("hard-2"))
    book.edit(chapters=[SMALL | {"count": 5}, SMALL | {"count": 7}]).build()
    assert one < set(book.grids("hard"))
    assert two < set(book.grids("hard-2"))
    one = set(book.grids("hard"))
    book.edit(chapters=[SMALL | {"count": 5}]).build()
    book.edit(chapters=[SMALL | {"count": 7}]).build()  # the count of the chapter that is gone
    assert one < set(book.grids("hard"))


def test_a_stated_id_never_trades_puzzles(tmp_path):
    first, second = SMALL | {"id": "hard"}, SMALL | {"id": "hard-2"}
    book = BareProject(tmp_path, chapters=[first | {"title": "A"}, second | {"title": "B"}])
    book.build()
    before = book.grids()
    book.edit(chapters=[first | {"title": "B"}, second | {"title": "A"}]).build()
    assert book.grids() == before


def test_an_edition_prints_the_same_puzzles_and_keeps_none(tmp_path):
    book = BareProject(tmp_path)
    edition = BareProject(tmp_path, "large", puzzles_from="book.yaml", trim="8.5x11", large_print=True)
    edition.build()
    assert "made" not in book.build().stderr
    assert edition.grids() == book.grids()
    assert not edition.kept.exists()
    assert "prints the puzzles of book.yaml" in edition.regenerate("--chapter", "hard", expect=2).stderr
    book.regenerate("--chapter", "hard")
    edition.build()
    assert edition.grids() == book.grids()


def test_books_without_a_seed_get_their_own_puzzles(tmp_path):
    kinds = [{}, {"title": "Another"}, {"author": "Ann"}, {"volume": 2}, {}]
    books = [BareProject(tmp_path / str(at), chapters=[SMALL], seed=None, **kind) for at, kind in enumerate(kinds)]
    for book in books:
        book.build()
    assert len({grid for book in books for grid in book.grids()}) == 4 * SMALL["count"]
    assert books[0].grids() == books[-1].grids()
    assert "seed" not in books[0].edit(title="Corrected").build().stderr
    assert books[0].grids() == books[-1].grids()


@pytest.mark.parametrize("also", [{}, {"count": 2}, {"title": "Any"}], ids=["only ids", "counts too", "titles too"])
def test_look_alike_chapters_that_are_renamed_keep_their_numbers(tmp_path, also):
    book = BareProject(tmp_path, chapters=[SMALL | {"id": "morning"}, SMALL | {"id": "evening"}])
    book.build()
    morning, evening = book.grids("morning"), book.grids("evening")
    said = book.edit(chapters=[SMALL | also | {"id": "part-1"}, SMALL | also | {"id": "part-2"}]).build()
    assert set(book.grids("part-1")) <= set(morning)
    assert set(book.grids("part-2")) <= set(evening)
    assert "morning.jsonl is now part-1.jsonl" in said.stderr


def test_look_alikes_are_not_guessed_at_without_the_last_build(tmp_path):
    book = BareProject(tmp_path, chapters=[SMALL | {"id": "morning"}, SMALL | {"id": "evening"}])
    book.build()
    before, kept = book.grids(), kept_files(book.kept)
    shutil.rmtree(book.out)
    (book.kept / "ledger.json").unlink()
    said = book.edit(chapters=[SMALL | {"id": "part-1"}, SMALL | {"id": "part-2"}]).build(expect=2)
    assert "nothing tells which of the kept files evening.jsonl, morning.jsonl belongs to which" in said.stderr
    assert kept_files(book.kept) == kept
    (book.kept / "morning.jsonl").rename(book.kept / "part-1.jsonl")
    book.build()
    assert book.grids() == before


def test_grade_reads_from_a_kept_file_the_puzzles_that_the_book_prints(book):
    book.regenerate("--puzzle", 1)
    for count in (2, 4):
        book.edit(chapters=[EASY | {"count": count}, HARD]).build()
        graded = map(json.loads, book.run("grade", "book.puzzles/easy.jsonl", "--json").stdout.splitlines())
        assert [record["grid"] for record in graded] == [record["grid"] for record in book.records("easy")]
