"""`draw`: each kind of file shows the very grid, and the same picture."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from support.command import call
from support.inputs import EIGHT, TEN, typed
from support.pdf import picture, texts
from support.puzzles import REFERENCE

SOLUTION = np.array(REFERENCE["three-trials"]["solution"], dtype=bool)
MM = 72 / 25.4


@pytest.fixture
def draw(tmp_path):
    (tmp_path / "two.txt").write_text(f"{typed(EIGHT)}\n{typed(TEN)}")

    def drawn(name, *options):
        call("draw", "two.txt", "--out", name, *options, cwd=tmp_path)
        return tmp_path / name

    return drawn


def shading(image, side):
    """Going by a spot near each cell's corner. Cells are 10 mm, within a border of 1 mm."""
    spots = [round((2.2 + 10 * index) * image.width / (10 * side + 2)) for index in range(side)]
    return np.asarray(image)[np.ix_(spots, spots)] < 128


def test_a_pdf_and_a_png_show_the_chosen_puzzle_blank_or_solved(draw):
    pdf, png = (draw(name, "--puzzle", 2, "--solved") for name in ("a.pdf", "a.PNG"))
    assert "".join(texts(pdf)).replace(" ", "") == typed(TEN, "").replace("\n", "")
    assert (shading(picture(pdf, dpi=200), 10) == SOLUTION).all() and (shading(Image.open(png), 10) == SOLUTION).all()
    assert not shading(Image.open(draw("blank.png", "--puzzle", 2)), 10).any()


def test_an_svg_has_an_outline_for_each_digit_and_no_text(draw):
    root = ElementTree.parse(draw("a.svg", "--puzzle", 2, "--solved")).getroot()
    assert {element.tag.partition("}")[2] for element in root.iter()} == {"svg", "path"}
    cells, outlines = {}, {}
    for glyph in (element for element in root if element.get("transform")):
        x, y = map(float, re.findall(r"[\d.]+", glyph.get("transform"))[:2])
        cells.setdefault((int((y / MM - 1) // 10), int((x / MM - 1) // 10)), []).append(glyph)
    assert len(cells) == 100
    for (r, c), glyphs in cells.items():
        for digit, glyph in zip(str(TEN[r][c]), glyphs, strict=True):
            assert glyph.get("fill") == ("#ffffff" if SOLUTION[r, c] else "#000000")
            assert outlines.setdefault((digit, SOLUTION[r, c]), glyph.get("d")) == glyph.get("d")
    assert len(set(outlines.values())) == len(outlines)


def test_without_a_number_the_first_puzzle_is_drawn_and_the_others_are_mentioned(tmp_path):
    said = call("draw", "-", "--out", "a.pdf", input=f"9999 1\n2 3\n\n{typed(TEN)}", cwd=tmp_path)
    assert texts(tmp_path / "a.pdf") == ["9999 1 2 3"] and "the first of 2 puzzles" in said.stderr


@pytest.mark.parametrize(
    ("grid", "options", "code", "said"),
    [
        ("1 1\n1 1\n", ["--out", "a.png", "--solved"], 1, "<stdin>:1: the puzzle has no solution"),
        ("2x2\n1 2\n2 1\n", ["--out", "a.svg", "--solved"], 1, "has more than one solution"),
        ("2x2\n1 2\n2 1\n", ["--out", "a.gif"], 2, "--out: a.gif does not end in .svg, .png or .pdf"),
        ("2x2\n1 2\n2 1\n", ["--out", "a.svg", "--puzzle", 2], 2, "there is no puzzle 2: the last is 1"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_nothing_is_written(tmp_path, grid, options, code, said):
    assert said in call("draw", "-", *options, input=grid, cwd=tmp_path, expect=code).stderr
    assert list(tmp_path.iterdir()) == []
