"""The grid renderer, judged by its pixels."""

import numpy as np
import pytest

from hitoribook.book.pdf.themes import choose_style
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.model import Position
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.grid import GridLook, draw_grid
from support import pdf

STYLE = choose_style(432, False, {})
GRID = ((8, 28, 8), (28, 8, 28))
SCALE, CELL = 10, 20


@pytest.fixture
def render(tmp_path):
    def rendered(position, counter=None):
        ink = draw_grid(CELL, CELL, CELL, position, GridLook(STYLE.theme.grid, STYLE.digits, counter))
        (tmp_path / "grid.pdf").write_bytes(write_pdf(Document(100, 80, "", "en", STYLE.digits), [[ink]], {}))
        return np.asarray(pdf.picture(tmp_path / "grid.pdf", dpi=72 * SCALE)).astype(int)

    return rendered


def inside(pixels, r, c):
    side = CELL * SCALE
    return pixels[(r + 1) * side + 10 : (r + 2) * side - 10, (c + 1) * side + 10 : (c + 2) * side - 10]


@pytest.mark.parametrize("column", [0, 1, 2])
def test_numbers_are_centred_and_reverse_out_of_a_shaded_cell(render, column):
    plain = inside(render(Position(GRID)), 0, column)
    for axis in (0, 1):
        ink = np.flatnonzero((plain < 128).any(axis=axis))
        assert abs(ink[0] - (len(plain) - 1 - ink[-1])) <= 4
    shaded = render(Position(GRID, frozenset({(0, column)})))
    assert np.mean(abs(inside(shaded, 0, column) - (255 - plain))) < 3
    assert np.median(inside(shaded, 1, column)) == 255


def test_counters_are_grey_and_only_drawn_when_asked_for(render):
    for counter, darkest in ((None, 255), (STYLE.counter, 102)):
        pixels = render(Position(GRID), counter)
        assert pixels[:185].min() == pixels[:, :185].min() == darkest


def test_a_number_too_wide_for_its_cell_is_refused_with_the_grids_place():
    look = GridLook(STYLE.theme.grid, STYLE.digits)
    draw_grid(0, 0, CELL, Position(((1, 999),)), look, "mine.txt:7")
    with pytest.raises(HitoriError, match=r"^mine\.txt:7: the number 1000 is too wide"):
        draw_grid(0, 0, CELL, Position(((1, 1000),)), look, "mine.txt:7")
