"""What makes a cover sell: a front that reads as a thumbnail, and puzzles and a pattern of its own."""

import numpy as np
import pytest

from hitoribook.book.pdf.cover_matter import cover_puzzles
from hitoribook.book.spec.profiles import theme_names
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.solving import solve_of, up_to_first_stall
from hitoribook.layout.colour import contrasts
from support import pdf
from support.covers import as_read, cover_for
from support.inputs import Specs

THUMBNAIL = 160  # pixels across the front
ENGLISH = {"Hitori": 16, "120": 10, "Easy to Hard": 6, "Volume 12": 6, "Large print": 6}  # the least height of each
GERMAN = {"Hitori": 16, "120": 10, "Leicht bis schwer": 6, "Band 12": 6, "Großdruck": 6}


def capital_in_thumbnail(cover, read, line):
    """The height in pixels of what stands out clearly in the line's first letter or figure."""
    scale = THUMBNAIL / read.panels.front.width
    pixels = np.asarray(pdf.picture(cover, dpi=72 * scale * 4, grey=False).reduce(4)) / 255
    first = min((one for one in read.ink.glyphs if line.box.holds(one.box.x, one.box.y)), key=lambda one: one.start)
    left, top, right, bottom = (round(edge * scale) for edge in first.box)
    patch = pixels[top - 1 : bottom + 1, left : right + 1]
    return int((contrasts(patch, patch[0, 0]) >= 2).any(axis=1).sum())


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"trim": "6x9", "title": "The Bumper Book of Hitori for Long Winter Evenings"}, ENGLISH),
        ({"trim": "8.5x11", "title": "Quiet Hours", "cover": {"colour": "#f2b134"}}, ENGLISH),
        ({"trim": "8.5x8.5", "title": "Hitori am Abend", "language": "de"}, GERMAN),
    ],
)
def test_the_front_reads_at_160_pixels(tmp_path, theme, settings, words):
    names = {"subtitle": "The puzzle of light and shade", "author": "Example Press", "volume": 12}
    cover, _ = cover_for(tmp_path, 200, theme=theme, large_print=True, **names, **settings)
    read = as_read(cover)
    heights = {line.text: capital_in_thumbnail(cover, read, line) for line in read.front}
    assert {word: heights[word] for word, least in words.items() if heights[word] < least} == {}


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("My First HITORI!", ["My First", "HITORI!"]),
        ("Das Hitori-Buch", ["Das", "Hitori-", "Buch"]),
        ("Superhitori", ["Hitori", "Superhitori"]),
    ],
)
def test_the_title_keeps_its_words_around_the_largest(tmp_path, title, rows):
    front = as_read(cover_for(tmp_path, 200, title=title)[0]).front
    assert [line.text for line in front[: len(rows)]] == rows
    assert max(front, key=lambda line: line.size).text.casefold().startswith("hitori")


@pytest.mark.parametrize("theme", theme_names())
def test_volumes_share_a_look_but_no_grid_or_pattern(tmp_path, theme):
    def volume(number):
        cover, _ = cover_for(tmp_path, 200, theme=theme, seed=1, volume=number)
        return cover.read_bytes(), as_read(cover)

    (first, one), (_, other) = volume(1), volume(2)
    assert first == volume(1)[0]
    assert [(line.size, line.baseline) for line in one.front] == [(line.size, line.baseline) for line in other.front]
    assert len({fingerprint(grid.numbers) for read in (one, other) for grid in read.grids}) == 4
    assert sorted(bool(grid.shaded) for grid in one.grids) == [False, True]
    [card] = (grid.frame.grown(20) for grid in one.grids if grid.shaded)
    patterns = [
        [
            (shape.box, shape.fill)
            for shape in read.ink.shapes
            if shape.box.x > read.panels.front.left and not card.holds(shape.box.x, shape.box.y)
        ]
        for read in (one, other)
    ]
    assert patterns[0] != patterns[1]


@pytest.mark.parametrize("rank", [1, 4])
def test_the_covers_puzzles_are_sound_and_give_way_to_the_books(tmp_path, rank):
    book = Specs(tmp_path).book("")
    _, solved, to_try = cover_puzzles(book, rank)
    assert shaded_cells(solve_of(solved.grid).puzzle.solution) == solved.shaded
    assert up_to_first_stall(to_try.grid).finished and not to_try.shaded
    mirrored = [position.grid[::-1] for position in (solved, to_try)]
    _, *others = cover_puzzles(book, rank, mirrored)
    assert {fingerprint(one.grid) for one in others}.isdisjoint(map(fingerprint, mirrored))


def test_a_back_that_is_full_of_the_users_text_says_that_it_has_no_puzzle(tmp_path):
    names = {"trim": "4.25x6.875", "publisher": "The Example Press of Somewhere", "printer": "lulu"}
    cover, notices = cover_for(tmp_path, 200, cover={"text": "Word upon word. " * 59}, **names)
    assert len(as_read(cover).grids) == 1
    assert "The back has no room for a puzzle to try. A shorter cover.text would make some." in notices


@pytest.mark.parametrize("theme", theme_names())
def test_a_pocket_back_in_large_print_leaves_out_our_last_facts(tmp_path, theme):
    back = as_read(cover_for(tmp_path, 200, theme=theme, trim="4x6", large_print=True, hints=True)[0]).back
    assert min(line.size for line in back) >= 16 and "In Hitori" in " ".join(line.text for line in back)
