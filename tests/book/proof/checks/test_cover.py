"""Faults planted in the cover, and in what PDF/X-1a asks of both files."""

import zlib
from dataclasses import replace

import pytest
from pikepdf import Dictionary, Name

from hitoribook.book.proof.checks.cover import check_cover
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.spec.profiles import load_printer
from support.proof import Built, Editor, faults

SANS = "SourceSans3-Semibold"
FOLD = 9 + 432  # of the back, in points from the left


@pytest.fixture(scope="module")
def ingram(tmp_path_factory):
    book = Built(tmp_path_factory.mktemp("ingram"), printer="ingramspark", spine="0.25in", isbn="978-0-306-40615-7")
    assert book.proof.findings == [] and book.proof.cover
    return book


@pytest.fixture
def cover(built, tmp_path):
    return Editor(built, tmp_path, "cover.pdf")


def cover_faults(editor, pages=None, **changes):
    book = replace(editor.built.book, **changes)
    findings = check_cover(editor.save(), pages or editor.built.manifest["pages"], book.trim, book.printer, book)
    return [(finding.rule, finding.measured) for finding in findings]


def test_a_cover_left_from_a_shorter_interior(built, edit):
    for _ in range(2):
        edit.pdf.pages.insert(len(edit.pdf.pages) - 2, edit.page(built.puzzle(1)["page"] - 1))
    assert ("cover-size", "cover") in edit.faults(spec=True)
    assert ("cover-size", "cover") in edit.faults(printer=load_printer("kdp"))


def test_the_cover_is_left_alone_when_its_printer_is_not_known(built):
    assert proofread(built.interior).cover is None


def test_a_cover_for_other_paper_or_another_spine(cover, ingram, tmp_path):
    assert [rule for rule, _ in cover_faults(cover, paper="cream")] == ["cover-size"]
    other = Editor(ingram, tmp_path / "other", "cover.pdf")
    assert cover_faults(other, spine_in=0.26) == [("cover-size", "12.5000 in")]
    assert cover_faults(other, spine_in=None) == [("cover-size", None)]


def test_a_cover_of_the_wrong_height_or_with_two_pages(cover):
    cover.page(1).MediaBox[1] = -9
    cover.pdf.add_blank_page()
    assert {("cover-size", "2"), ("cover-size", "9.375 in")} <= set(cover_faults(cover))


def test_a_cover_that_is_no_pdf(edit):
    (edit.folder / "cover.pdf").write_text("a picture")
    assert edit.faults(spec=True) == {("damaged", "cover")}


@pytest.mark.parametrize(("x", "y"), [(20, 300), (200, 30), (600, 650), (FOLD + 12, 30)])
def test_text_outside_the_safe_area(cover, x, y):
    cover.write(1, x, y, "Late", font=SANS, paint="1 g")
    assert [rule for rule, _ in cover_faults(cover)] == ["cover-margin"]


def test_spine_text_on_a_thin_book(built, cover):
    cover.write(1, FOLD + 1, 200, "none", 7, SANS, "1 g", turned=True)
    assert cover_faults(cover) == [("spine-text", str(built.manifest["pages"]))]


@pytest.mark.parametrize(("size", "rules"), [(10, []), (20, ["spine-text"])])
def test_spine_text_too_near_the_folds(ingram, tmp_path, size, rules):
    cover = Editor(ingram, tmp_path, "cover.pdf")
    cover.write(1, FOLD + 9 - size * 0.25, 200, "High", size, SANS, "1 g", turned=True)
    assert [rule for rule, _ in cover_faults(cover, pages=100)] == rules


def test_too_much_ink(cover):
    cover.fill(1, Box(0, 0, 20, 20), "0.6 0.4 0.4 1 k")
    assert cover_faults(cover) == []
    cover.fill(1, Box(0, 0, 20, 20), "0.75 0.68 0.67 0.9 k")
    assert cover_faults(cover) == [("cover-ink", "300%")]


@pytest.mark.parametrize(
    ("side", "ink", "found"),
    [(300, 100, []), (150, 100, [("cover-picture", "150 dpi")]), (300, 204, [("cover-ink", "320%")])],
)
def test_a_picture_an_inch_wide(cover, side, ink, found):
    image = cover.pdf.make_stream(zlib.compress(bytes([ink]) * side * side * 4), Filter=Name.FlateDecode)
    image.stream_dict.update(Dictionary(Subtype=Name.Image, Width=side, Height=side, BitsPerComponent=8))
    image.ColorSpace = Name.DeviceCMYK
    cover.page(1).Resources.XObject = Dictionary(P=image)
    cover.paint(1, "72 0 0 72 0 0 cm /P Do")
    assert cover_faults(cover) == found


def test_something_in_the_place_of_the_barcode(cover):
    cover.write(1, 320, 600, "Price", font=SANS, paint="1 g")
    assert cover_faults(cover) == [("barcode", None)]


def test_a_barcode_that_is_another_books_or_missing(ingram, cover, tmp_path):
    other = Editor(ingram, tmp_path / "other", "cover.pdf")
    assert cover_faults(other, isbn="978-3-16-148410-0") == [("barcode", "9780306406157")]
    assert cover_faults(cover, isbn="978-3-16-148410-0") == [("barcode", None)]
    other.fill(1, Box(340, 550, 346, 630))
    assert cover_faults(other) == [("barcode", None)]


def test_rgb_on_a_pdfx_cover(ingram, tmp_path):
    cover = Editor(ingram, tmp_path, "cover.pdf")
    cover.fill(1, Box(0, 0, 20, 20), "1 0 0 rg")
    assert cover_faults(cover) == [("colour", "DeviceRGB")]


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf"])
def test_each_thing_that_pdfx_lists(ingram, tmp_path, name):
    edit = Editor(ingram, tmp_path, name)
    keys = ["Title", "CreationDate", "ModDate", "Trapped", "GTS_PDFXVersion", "GTS_PDFXConformance"]
    for key in keys:
        del edit.pdf.docinfo[f"/{key}"]
    del edit.pdf.Root["/OutputIntents"], edit.page(1).obj["/TrimBox"]
    edit.pdf.save(edit.path, force_version="1.4")
    edit.path.write_bytes(edit.path.read_bytes().replace(b"/ID [", b"/XX ["))
    proof = proofread(edit.folder / "interior.pdf", ingram.book)
    assert faults(proof) == ({("pdfx", "cover")} if name == "cover.pdf" else {("pdfx", None), ("pdfx", 1)})
    wanted = ["PDF version", *keys, "ID in the trailer", "output intents", "TrimBox"]
    assert len(proof.findings) == len(wanted)
    assert all(any(word in finding.message for finding in proof.findings) for word in wanted)


def test_a_kdp_file_is_no_pdfx(built):
    assert ("pdfx", None) in faults(proofread(built.interior, printer=load_printer("ingramspark")))
