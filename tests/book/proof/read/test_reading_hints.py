"""Each hint is read whole and under its own number, however the hints are set."""

import pytest
from fontTools.ttLib import TTFont

from hitoribook.book.proof.read.our_text import OurText
from hitoribook.layout.type import prose
from support.hints import cells, moves_in
from support.pdf import texts
from support.proof import Built, Editor, plus
from support.puzzles import ROOT

CHAPTERS = [
    {"title": "Morning", "difficulty": "easy", "size": 6, "count": 9},
    {"title": "1984", "difficulty": "hard", "size": 7, "count": 16},
]
# The settings, and the columns that they give.
BOOKS = {
    "one column": ({"trim": "5x8"}, 1),
    "two columns": ({}, 2),
    "large print": ({"large_print": True, "trim": "8.5x11"}, 1),
    "monospaced": ({"trim": "8.5x11", "fonts": {"label": "mono.ttf", "label_bold": "mono.ttf"}}, 2),
}


def save_monospaced(path):
    """Our own font with each character in the middle of the same width."""
    font = TTFont(ROOT / "templates" / "fonts" / "SourceSans3-Regular.ttf")
    width = round(0.6 * font["head"].unitsPerEm)
    for name, (advance, bearing) in font["hmtx"].metrics.items():
        if advance:
            font["hmtx"][name] = width, bearing + (width - advance) // 2
    del font["GPOS"]
    for record in font["name"].names:
        record.string = str(record).replace("Sans", "Mono")
    font.save(path)


@pytest.fixture(scope="module", params=BOOKS)
def book(request, tmp_path_factory):
    folder, (settings, columns) = tmp_path_factory.mktemp("hints"), BOOKS[request.param]
    if "fonts" in settings:
        save_monospaced(folder / "mono.ttf")
    built = Built(folder, chapters=CHAPTERS, **settings)
    built.columns = columns
    return built


def test_every_hint_is_read_in_order_with_its_cells(book):
    hints = OurText(book.printed).hints
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)
    assert [(number, hint.page) for number, hint in hints] == [
        (record["number"], record["hint_page"]) for record in book.manifest["puzzles"]
    ]
    for (_, hint), (_, moves), record in zip(hints, OurText(book.printed).moves, book.manifest["puzzles"], strict=True):
        assert cells(hint.text) == [cells(move)[0] for move in moves_in(moves.text)]
        if record["stalls"]:
            assert [[r + 1, c + 1] for r, c in cells(hint.text)] == [one["cell"] for one in record["hints"]]
        assert moves.page // 2 > hint.lines[-1][0] // 2, "a puzzle's nudges and moves share a spread"
    lefts = {round(hint.lines[0][1].box.left / 50) for _, hint in hints if hint.page == hints[0][1].page}
    assert len(lefts) == book.columns


def test_a_head_among_the_hints_with_the_wrong_range(book, tmp_path):
    page, edit = OurText(book.printed).moves[-1][1].lines[-1][0], Editor(book, tmp_path)
    assert texts(book.interior)[page - 1].startswith("Next moves · ")
    edit.retype(page, r"(25)", plus(1))
    assert edit.faults(spec=True) == {("running-head", page)}


def test_a_blank_page_keeps_a_few_nudges_from_facing_their_moves(tmp_path):
    built = Built(tmp_path, large_print=True, trim="7x10", lessons="none", chapters=[{**CHAPTERS[1], "count": 2}])
    ours = OurText(built.printed)
    (_, nudges), (_, moves) = ours.hints[0], ours.moves[0]
    assert (nudges.page % 2, moves.page - nudges.page, built.proof.findings) == (0, 2, [])


def test_hints_are_read_where_a_chapter_hangs_its_numbers_further_in(tmp_path, monkeypatch):
    """As one does that reaches puzzle 1000. Here the numbers from 10 take the room of four figures."""
    width = prose.natural_width
    monkeypatch.setattr(prose, "natural_width", lambda text, style: width("1000" if text == "10" else text, style))
    assert Built(tmp_path, chapters=CHAPTERS, lessons="none", trim="5x8").proof.findings == []
