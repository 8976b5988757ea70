"""The publisher, the series and the logo."""

import shutil
from dataclasses import replace

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw

from hitoribook.book.pdf.fit import misfits
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.book.spec.profiles import load_printer
from support import pdf
from support.covers import INGRAM, as_read, cover_for, print_faults
from support.kept import EASY, Project
from support.proof import Built

NAMES = {"author": "Ann Example", "publisher": "Example Press", "series": "Rainy Days", "logo": "logo.png"}


def draw_logo(folder, ring, dot=None):
    logo = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(logo).ellipse((50, 50, 349, 349), outline=ring, width=60)
    ImageDraw.Draw(logo).ellipse((170, 170, 229, 229), fill=dot or ring)
    logo.save(folder / "logo.png")


def small_book(folder, **settings):
    draw_logo(folder, "black")
    return Built(folder, chapters=[EASY], lessons="none", hints=False, **settings)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return small_book(tmp_path_factory.mktemp("imprint"), printer="ingramspark", spine="0.05in", volume=2, **NAMES)


def test_the_front_pages_have_them_all_and_stay_pdfx(book):
    title, copyright_page = pdf.texts(book.interior)[:2]
    assert title == "Rainy Days Quiet Hours Volume 2 Ann Example Example Press"
    assert "Series: Rainy Days Published by Example Press Copyright © Ann Example" in copyright_page
    with pikepdf.open(book.interior) as document:
        for page in document.pages[:2]:
            [logo] = page.Resources.XObject.values()
            assert logo.ColorSpace == "/DeviceGray" and "/SMask" not in logo
    assert book.proof.findings == proofread(book.interior, None, book.book.printer).findings == []


def test_a_low_title_page_in_large_print_has_room_for_them(tmp_path):
    draw_logo(tmp_path, "black")
    project = Project(tmp_path, trim="8.25x6", large_print=True, subtitle="A subtitle", volume=2, **NAMES)
    assert misfits(load_book(project.spec)) == []


@pytest.mark.parametrize("spec", [True, False])
def test_proof_misses_them_on_another_books_cover(book, tmp_path, spec):
    shutil.copy(book.interior, tmp_path)
    others = {"title": "Quiet Hours", "volume": 2, "author": "Ann Example", "publisher": "Other Press"}
    cover_for(tmp_path, 18, printer="ingramspark", spine="0.05in", **others)
    findings = proofread(tmp_path / "interior.pdf", book.book if spec else None, book.book.printer).findings
    said = sorted(finding.message.partition(",")[0] for finding in findings if finding.rule == "title")
    assert said == [f"the back lacks the {one}" for one in ("logo", 'publisher "Example Press"', 'series "Rainy Days"')]


def test_a_publisher_without_an_author_holds_the_copyright_and_proof_tells_them_apart(tmp_path):
    book = small_book(tmp_path, printer="lulu", binding="coil", title="Hitori", publisher="Haus Sonne", language="de")
    assert "Verlag: Haus Sonne © Haus Sonne" in pdf.texts(book.interior)[1]
    assert proofread(book.interior, None, load_printer("lulu").bound_as("coil")).findings == []
    findings = proofread(book.interior, replace(book.book, logo=tmp_path / "logo.png")).findings
    assert [finding.message.partition(" lacks the logo")[0] for finding in findings if finding.rule == "title"] == [
        "the title page",
        "the copyright page",
        "the back",
    ]


@pytest.mark.parametrize(
    ("ring", "dot", "ground", "printed_ring", "printed_gap"),
    [
        ("yellow", None, "navy", (255, 255, 0), (0, 0, 128)),
        ("black", None, "navy", (255, 255, 255), (0, 0, 128)),
        ("black", "red", "navy", (0, 0, 0), (255, 255, 255)),
    ],
)
def test_a_transparent_logo_stands_out_on_a_coloured_cover(tmp_path, ring, dot, ground, printed_ring, printed_gap):
    draw_logo(tmp_path, ring, dot)
    cover, _ = cover_for(tmp_path, 40, logo="logo.png", cover={"colour": ground})
    [logo] = as_read(cover).ink.pictures
    pixels = np.asarray(pdf.picture(cover, dpi=144, grey=False))[round(logo.box.y * 2)]
    at_ring, at_gap = (pixels[round(2 * (logo.box.left + logo.box.width * share))] for share in (0.15, 0.32))
    assert (tuple(at_ring), tuple(at_gap)) == (printed_ring, printed_gap) and logo.dpi >= 300


def test_the_spine_has_them_all_if_there_is_room_and_else_drops_the_series_first(tmp_path):
    draw_logo(tmp_path, "black")
    cover, notices = cover_for(tmp_path, 200, **NAMES, **INGRAM)
    read = as_read(cover)
    assert [line.text for line in read.spine] == ["Rainy Days Test Book Ann Example · Example Press"]
    [mark] = (one.box for one in read.ink.pictures if read.panels.spine.holds(one.box.x, one.box.y))
    assert mark.width == pytest.approx(36 - 9) and (notices, print_faults(cover, 200)) == ([], [])
    series = "The Long and Rainy Days Library of Puzzles for Patient People Everywhere, on Trains and by the Fireside"
    cover, notices = cover_for(tmp_path, 300, **NAMES | {"series": series}, title="A Rather Longer Title for a Book")
    assert [series in notice for notice in notices] == [True]
    assert any("Example Press" in line.text for line in as_read(cover).spine)
