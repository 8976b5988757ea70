"""Faults planted in the cover, and in what PDF/X-1a asks of both files."""

import zlib
from dataclasses import replace

import pytest
from pikepdf import Array, Dictionary, Name
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

from hitoribook.book.proof.checks.cover import check_cover
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.pages import Figure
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
    cover = read_cover(editor.save(), book.trim, book.printer)
    findings = check_cover(cover, pages or editor.built.manifest["pages"], book.trim, book.printer, book)
    return [(finding.rule, finding.measured) for finding in findings]


def test_a_cover_left_from_a_shorter_interior(built, edit):
    for _ in range(2):
        edit.pdf.pages.insert(len(edit.pdf.pages) - 2, edit.page(built.puzzle(1)["page"] - 1))
    assert ("cover-size", "cover") in edit.faults(spec=True)
    assert ("cover-size", "cover") in edit.faults(printer=load_printer("kdp"))


def test_the_cover_is_left_alone_when_its_printer_is_not_known(built):
    assert built.proofread(built.interior).cover is None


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
    cover.write(1, x, y, "Late", font=SANS, paint="0.6 g")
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
    proof = ingram.proofread(edit.folder / "interior.pdf", ingram.book)
    assert faults(proof) == ({("pdfx", "cover")} if name == "cover.pdf" else {("pdfx", None), ("pdfx", 1)})
    wanted = ["PDF version", *keys, "ID in the trailer", "output intents", "TrimBox"]
    assert len(proof.findings) == len(wanted)
    assert all(any(word in finding.message for finding in proof.findings) for word in wanted)


def test_a_kdp_file_is_no_pdfx(built):
    assert ("pdfx", None) in faults(built.proofread(built.interior, printer=load_printer("ingramspark")))


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf"])
def test_each_thing_that_pdfx_bars(ingram, tmp_path, name):
    edit = Editor(ingram, tmp_path, name)
    page = edit.page(1).obj
    del edit.pdf.Root.OutputIntents[0]["/Info"]
    edit.pdf.Root.OpenAction = Dictionary(S=Name.Named, N=Name.NextPage)
    page.ArtBox, page.TrimBox = Array(page.TrimBox), [-0.4, 0, *page.MediaBox.as_list()[2:]]
    curve = Dictionary(FunctionType=2, Domain=[0, 1], C0=[0], C1=[1], N=1)
    page.Resources = Dictionary(Font=page.Resources.Font, ExtGState=Dictionary(G=Dictionary(TR=curve)))
    findings = edit.proof(spec=True).findings
    wanted = ["Info in the output intent", "actions", "outside the MediaBox", "ArtBox", "transfer curves"]
    assert {(finding.rule, finding.on_cover) for finding in findings} == {("pdfx", name == "cover.pdf")}
    assert all(words in finding.message for words, finding in zip(wanted, findings, strict=True))


def test_a_cover_scaled_by_its_user_unit(cover):
    cover.page(1).obj.UserUnit = 2
    assert cover_faults(cover) == [("cover-size", "2")]


@pytest.mark.parametrize(
    ("strip", "found"),
    [
        (Box(0, 0, 2000, 9), ["0.125 in"]),
        (Box(0, 0, 3.5, 700), ["0.05 in"]),
        (Box(FOLD, 657, 2000, 700), ["0.125 in"]),
        (Box(0, 0, 2000, 36), []),
    ],
)
def test_an_unprinted_strip_in_the_bleed_but_not_a_white_border(cover, strip, found):
    cover.fill(1, strip)
    assert cover_faults(cover) == [("cover-bleed", width) for width in found]


@pytest.mark.parametrize(
    ("size", "paint", "found"),
    [(12, "0.3 0.3 0.3 1 k", [("cover-ink", "a mixture")]), (12, "0 0 0 1 k", []), (25, "0.3 0.3 0.3 1 k", [])],
)
def test_small_dark_type_in_several_inks(ingram, tmp_path, size, paint, found):
    cover = Editor(ingram, tmp_path, "cover.pdf")
    cover.write(1, 60, 600, "Late", size, SANS, paint)
    assert cover_faults(cover) == found


def draw_barcode(cover, digits, paint="0 g", height=59, figures=None, spread=0):
    cover.fill(1, Box(279, 552.6, 423, 639))
    drawn = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=0).draw().contents
    bars = [bar for bar in drawn if bar.fillColor is not None]
    for bar in bars:
        left = 310 + (bar.x - bars[0].x) * 0.85
        cover.fill(1, Box(left, 566, left + bar.width * 0.85 + spread, 566 + height), paint)
    cover.write(1, 320, 634, figures or digits, 8, SANS)


@pytest.mark.parametrize(
    ("barcode", "found"),
    [
        ({}, []),
        ({"paint": "0 0 0 1 k"}, []),
        ({"height": 51}, ["18.0 mm"]),
        ({"paint": "0 0 0 rg"}, ["RGB or a mixture of inks"]),
        ({"paint": "0.4 0.4 0.4 1 k"}, ["RGB or a mixture of inks"]),
        ({"paint": "0.3 g"}, ["grey"]),
        ({"figures": "9783161484100"}, ["9783161484100"]),
        ({"digits": "9790260000438"}, ["9790260000438"]),
    ],
)
def test_a_barcode_must_be_an_isbn_in_tall_black_bars(cover, barcode, found):
    barcode = {"digits": "9780306406157"} | barcode
    draw_barcode(cover, **barcode)
    assert cover_faults(cover, isbn=barcode["digits"]) == [("barcode", measured) for measured in found]


def backs_puzzle(built):
    [grid] = read_cover(built.out / "cover.pdf", built.book.trim, built.book.printer).grids
    return Figure(1, grid, None)


def test_the_covers_grid_wrongly_shaded(built, cover):
    cover.set_cell(backs_puzzle(built), (0, 0), shaded=True)
    assert cover.faults(spec=True) == {("answer-wrong", "cover")}


@pytest.mark.parametrize("grid", [[[1] * 5] * 5, [[(r + c) % 5 + 1 for c in range(5)] for r in range(5)]])
def test_the_backs_puzzle_with_no_solution_or_several(built, cover, grid):
    cover.set_grid(backs_puzzle(built), grid)
    assert cover.faults(printer=load_printer("kdp")) == {("solutions", "cover"), ("answer-numbers", 2)}


def test_the_backs_puzzle_is_answered_behind_the_title_page(built, edit):
    [answer] = built.printed.back_answers
    assert (answer.page, answer.grid.numbers) == (2, backs_puzzle(built).grid.numbers)
    edit.set_cell(answer, answer.grid.shaded[0], shaded=False)
    assert edit.faults(spec=True) == edit.faults() == {("answer-wrong", 2)}


def test_the_backs_puzzle_without_its_answer(built, edit):
    [answer] = built.printed.back_answers
    edit.fill(2, answer.grid.frame.grown(60))
    assert ("answer-count", 2) in edit.faults(spec=True)


def test_the_text_checks_run_on_the_cover(cover):
    for y, text in ((560, "Shade the the cells"), (580, "a {{ title }}"), (600, "Recieve"), (620, "one \0 lost")):
        cover.write(1, 60, y, text, paint="1 g")
    for x in (180, 181):
        cover.write(1, x, 600, "over" if x % 2 else "under", paint="1 g")
    assert cover.faults(spec=True) == {
        (rule, "cover") for rule in ("doubled-word", "markup", "spelling", "glyph", "overlap")
    }


def test_the_back_is_read_a_row_at_a_time_without_the_barcode(ingram):
    back = [line.text for line in read_cover(ingram.out / "cover.pdf", ingram.book.trim, ingram.book.printer).back]
    assert back[0] == "Every number wants to be alone."
    facts = back[: back.index("Try this one")]
    assert facts[-3] == "• 10 puzzles, each with exactly one solution" and facts[-1].endswith("for every grid")
    assert back[-1].endswith("page.")


def test_bars_that_print_a_little_fat_still_scan(cover):
    draw_barcode(cover, "9780306406157", height=60, spread=0.3)
    assert cover_faults(cover, isbn="9780306406157") == []
