import re

import pytest
import zxingcpp

from hitoribook.book.pdf.cover import cover_inches
from hitoribook.book.proof.checks.cover import check_cover
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.spec import load_book
from hitoribook.book.spec.profiles import load_printer
from hitoribook.generator.errors import HitoriError
from support import pdf
from support.covers import cover_for, print_faults
from support.kept import EASY, Project
from support.puzzles import ROOT

HARDCOVER, LULU_HARDCOVER = {"binding": "hardcover"}, {"binding": "hardcover", "printer": "lulu"}
COIL = {"binding": "coil", "printer": "lulu"}
LULU_SPINES = """84: 0.25; 140: 0.5; 168: 0.625; 194: 0.688; 222: 0.75; 250: 0.813; 278: 0.875; 306: 0.938; 334: 1;
360: 1.063; 388: 1.125; 416: 1.188; 444: 1.25; 472: 1.313; 500: 1.375; 528: 1.438; 556: 1.5; 582: 1.563; 610: 1.625;
638: 1.688; 666: 1.75; 694: 1.813; 722: 1.875; 750: 1.938; 778: 2; 799: 2.063; 800: 2.125"""


def book_of(folder, **settings):
    return load_book(Project(folder, **{"printer": "kdp"} | settings).spec)


@pytest.mark.parametrize(
    ("settings", "pages", "size"),
    [
        (HARDCOVER, 200, (14.214, 10.417)),
        (HARDCOVER | {"paper": "cream"}, 240, (14.364, 10.417)),
        (HARDCOVER | {"trim": "8.25x11"}, 120, (18.534, 12.417)),
        (LULU_HARDCOVER, 240, (14.563, 10.75)),
        (COIL, 200, (12.25, 9.25)),
    ],
)
def test_the_printers_check_values(tmp_path, settings, pages, size):
    cover, notices = cover_for(tmp_path, pages, isbn="9780306406157", author="Ann Example", **settings)
    assert pdf.inches(cover) == pytest.approx(size, abs=6e-4)
    assert (notices, print_faults(cover, pages)) == ([], [])


def test_every_band_of_lulus_hardcover_spine(tmp_path):
    printer, first = book_of(tmp_path, **LULU_HARDCOVER).printer, 24
    for last, inches in re.findall(r"(\d+): ([\d.]+)", LULU_SPINES):
        assert {printer.spine_width(pages, "cream") for pages in (first, int(last))} == {float(inches)}
        first = int(last) + 1


@pytest.mark.parametrize(
    ("settings", "least", "most", "gutter"),
    [(HARDCOVER | {"trim": "8.25x11"}, 76, 550, 0.5), (LULU_HARDCOVER, 24, 800, 1), (COIL, 2, 470, 0.875)],
)
def test_page_limits_and_gutters(tmp_path, settings, least, most, gutter):
    book = book_of(tmp_path, **settings)
    printer = book.printer
    assert (printer.min_pages, printer.page_limit(book.trim, "cream"), printer.gutter(200)) == (least, most, gutter)


def test_the_barcode_keeps_off_the_hinge_and_the_foot(tmp_path):
    cover, _ = cover_for(tmp_path, 200, isbn="9780306406157", **HARDCOVER)
    right, bottom = (15 + 5 - 10) / 25.4 + 6 - 0.25, (15 + 6) / 25.4 + 9 - 0.375
    panel = pdf.picture(cover, dpi=200).crop([round(200 * edge) for edge in (right - 2, bottom - 1.2, right, bottom)])
    assert [code.text for code in zxingcpp.read_barcodes(panel)] == ["9780306406157"]
    assert panel.getpixel((2, 2)) == panel.getpixel((397, 237)) == 255


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"binding": "coil"}, "profile of Amazon KDP has no figures.*hardcover, or the printer lulu"),
        (HARDCOVER | {"printer": "ingramspark"}, "profile of IngramSpark has no figures.*printer kdp or lulu"),
        (HARDCOVER | {"printer": str(ROOT / "tests/data/released/107b559/my-printer.yaml")}, "needs `bindings`"),
        (HARDCOVER | {"trim": "5x8"}, r"5x8 is not a size that Amazon KDP \(hardcover\) prints.*8.25x11"),
        (HARDCOVER | {"paper": "groundwood"}, "groundwood, for which"),
        ({"binding": "stapled"}, "must be paperback, hardcover or coil"),
    ],
)
def test_what_a_printer_does_not_bind_is_refused(tmp_path, settings, said):
    with pytest.raises(HitoriError, match=rf"(?s)book.yaml:\d+: .*{said}"):
        book_of(tmp_path, **settings)


def test_a_users_profile_changes_a_bindings_figures(tmp_path):
    (tmp_path / "mine.yaml").write_text((ROOT / "config/printers/kdp.yaml").read_text().replace("15mm", "1in"))
    assert cover_inches(book_of(tmp_path, printer="mine.yaml", **HARDCOVER), 1)[1] == pytest.approx(11 + 6 / 25.4)


def test_proof_finds_text_on_the_hinge_and_a_barcode_that_is_too_low(tmp_path):
    profile = (ROOT / "config/printers/kdp.yaml").read_text()
    cover, _ = cover_for(tmp_path, 200, isbn="9780306406157", **HARDCOVER)
    trim = load_book(tmp_path / "book.yaml").trim
    for old, new, said in (("hinge: 10mm", "hinge: 40mm", "clear the hinge"), ("0.375]\n", "0.7]\n", "too near")):
        (tmp_path / "other.yaml").write_text(profile.replace(old, new))
        printer = load_printer(tmp_path / "other.yaml").bound_as("hardcover")
        findings = check_cover(read_cover(cover, trim, printer), 200, trim, printer, None)
        assert any(said in finding.message for finding in findings)


def test_a_coil_book_is_built_and_proofread_with_and_without_its_spec(tmp_path):
    project = Project(tmp_path, lessons="none", chapters=[EASY], **COIL)
    sheet, interior = project.build().stdout, project.out / "interior.pdf"
    assert re.search(r"Binding +coil\n.*Spine +none\n.*12.25 x 9.25 in", sheet, re.DOTALL)
    assert pdf.ink_box(interior, 3)[0] >= 0.87
    for options in (["--spec", "book.yaml"], ["--printer", "lulu", "--binding", "coil"]):
        assert "the cover: 0 errors, 0 warnings" in project.run("proof", interior, *options).stdout
    assert "add --binding coil" in project.run("proof", interior, "--printer", "lulu", expect=1).stdout
    assert "not a binding" in project.run("proof", interior, "--binding", "glue", expect=2).stderr
    assert "is coil" in project.run("proof", interior, "--spec", "book.yaml", "--binding", "hardcover", expect=2).stderr
