"""What makes a cover sell: a front that reads as a thumbnail, and puzzles and a pattern of its own."""

from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from hitoribook.book.kept import read_stock
from hitoribook.book.model import FrontDesign
from hitoribook.book.pdf.cover_matter import back_puzzle, own_matter
from hitoribook.book.pdf.press import open_materials
from hitoribook.book.pdf.printing import compose
from hitoribook.book.spec import load_book
from hitoribook.book.spec.profiles import theme_names
from hitoribook.book.text.wording import wording_of
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.solver.rules import check_rules
from hitoribook.layout.colour import contrasts
from support import pdf
from support.covers import as_read, cover_for, print_faults
from support.kept import EASY, Project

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
        ({"trim": "8.5x11", "title": "Quiet Hitori", "cover": {"colour": "#f2b134"}}, ENGLISH),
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
        ("Superhitori", ["Superhitori"]),
    ],
)
def test_the_title_keeps_its_words_around_the_largest(tmp_path, title, rows):
    front = as_read(cover_for(tmp_path, 200, title=title, cover={"design": "band"})[0]).front
    assert [line.text for line in front[: len(rows)]] == rows
    assert max(front, key=lambda line: line.size).text == next(row for row in rows if "hitori" in row.casefold())


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("design", get_args(FrontDesign))
def test_each_design_is_fit_to_print_and_its_small_lines_read_at_160_pixels(tmp_path, theme, design):
    names = {"title": "Hitori at Home", "subtitle": "Puzzles of light", "author": "Example Press", "volume": 2}
    binding = "hardcover" if design in ("corner", "label") else "paperback"
    cover, _ = cover_for(tmp_path, 200, theme=theme, binding=binding, cover={"design": design}, **names)
    read = as_read(cover)
    heights = {line.text: capital_in_thumbnail(cover, read, line) for line in read.front}
    assert min(heights["Puzzles of light"], heights["Example Press"]) >= 5
    assert print_faults(cover, 200) == []


@pytest.mark.parametrize(
    ("dropped", "lines"),
    [(["count"], {"Easy to Hard"}), (["levels"], {"120", "puzzles"}), (["count", "levels"], set())],
)
def test_the_count_and_the_levels_can_be_left_off(tmp_path, dropped, lines):
    cover, _ = cover_for(tmp_path, 200, title="Shade", cover=dict.fromkeys(dropped, False))
    assert {line.text for line in as_read(cover).front} == {"Shade", *lines}


def matter_for(folder, **settings):
    book = load_book(Project(folder, **settings).spec)
    return own_matter(book, open_materials(book, wording_of(book)))


def test_titles_differ_in_design_and_a_series_shares_one(tmp_path):
    titles = [f"Hitori for {when}" for when in ("Spring", "Summer", "Autumn", "Winter", "Sundays", "Trains", "Two")]
    assert len({matter_for(tmp_path, title=title).design for title in titles}) >= 3
    assert len({matter_for(tmp_path, title=title, series="Quiet Grids").design for title in titles}) == 1


def test_a_correction_changes_neither_the_design_nor_the_picture(tmp_path):
    first = matter_for(tmp_path, title="Hitori at home", subtitle="Teh first", author="A", seed=None)
    changes = {"subtitle": "The first", "author": "B", "chapters": [EASY | {"difficulty": "hard"}]}
    second = matter_for(tmp_path, title="Hitori at Home!", seed=None, **changes)
    assert (first.design, first.shown) == (second.design, second.shown)
    shading = tuple(tuple((r, c) in first.shown.shaded for c in range(9)) for r in range(9))
    assert first.shown.shaded and not check_rules(first.shown.grid, shading)


@pytest.mark.parametrize("theme", theme_names())
def test_volumes_share_a_look_and_are_told_apart_by_their_spines(tmp_path, theme):
    def volume(number):
        cover, _ = cover_for(tmp_path, 200, theme=theme, seed=1, volume=number)
        read = as_read(cover)
        return cover.read_bytes(), read, pdf.picture(cover, grey=False).getpixel((round(read.panels.spine.x), 15))

    (first, one, band), (_, other, next_band) = volume(1), volume(2)
    assert first == volume(1)[0]
    assert [(line.size, line.baseline) for line in one.front] == [(line.size, line.baseline) for line in other.front]
    assert (one.spine[-1].text, other.spine[-1].text) == ("1", "2")
    assert np.linalg.norm(np.subtract(band, next_band)) > 45
    assert matter_for(tmp_path, volume=1).shown != matter_for(tmp_path, volume=2).shown


def test_the_backs_puzzle_gives_way_to_the_books(tmp_path):
    project = Project(tmp_path, lessons="none", chapters=[EASY])
    project.build()
    book = load_book(project.spec)
    interior = compose(book, read_stock(book))
    usual, _ = back_puzzle(book, interior)
    other, _ = back_puzzle(book, interior._replace(manuscript=SimpleNamespace(grids=[usual.grid[::-1]])))
    assert not usual.shaded and fingerprint(usual.grid) != fingerprint(other.grid)


def test_a_back_that_is_full_of_the_users_text_says_that_it_has_no_puzzle(tmp_path):
    names = {"trim": "4.25x6.875", "publisher": "The Example Press of Somewhere", "printer": "lulu"}
    cover, notices = cover_for(tmp_path, 200, cover={"text": "Word upon word. " * 59}, **names)
    assert not as_read(cover).grids
    assert "The back has no room for a puzzle to try. A shorter cover.text would make some." in notices


@pytest.mark.parametrize("theme", theme_names())
def test_a_pocket_back_in_large_print_leaves_out_our_last_facts(tmp_path, theme):
    back = as_read(cover_for(tmp_path, 200, theme=theme, trim="4x6", large_print=True, hints=True)[0]).back
    assert min(line.size for line in back) >= 16 and "In Hitori" in " ".join(line.text for line in back)
