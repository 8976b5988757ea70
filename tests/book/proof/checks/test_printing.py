"""Faults planted against the printer's rules."""

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from hitoribook.book.proof import report
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec.profiles import load_printer
from support.proof import FAULTS, Editor, faults


def blank_book(path, pages, size=(432, 648), mark_at=None):
    """Another tool's PDF: a square on each page, `mark_at` inches from the binding, and the last page blank."""
    with pikepdf.new() as pdf:
        for number in range(1, pages + 1):
            page = pdf.add_blank_page(page_size=size)
            inside = 72 * (mark_at or 1.5)
            if number < pages:
                page.contents_add(f"0 g {inside if number % 2 else size[0] - inside - 9} 200 9 9 re f".encode())
        pdf.save(path)
    return path


def print_faults(path, printer="kdp"):
    return faults(proofread(path, printer=load_printer(printer))) - {("no-grids", None)}


@pytest.mark.parametrize("parity", [0, 1])
def test_a_page_shifted_into_the_gutter(built, edit, parity):
    page = built.page_saying("The rhythm") // 2 * 2 + parity
    ink = built.printed.pages[page - 1].extent
    edit.shift(page, 18 - ink.left if parity else 432 - 18 - ink.right)
    [finding] = [finding for finding in edit.proof().findings if finding.rule != "folio"]
    assert (finding.rule, finding.page, finding.measured) == ("gutter", page, "0.25 in")
    assert finding.limit.startswith("at least 0.375 in")


def test_the_same_shift_to_the_outside_is_allowed_and_a_little_more_is_not(built, edit):
    for page, margin in ((7, 18), (9, 16)):
        edit.shift(page, 432 - margin - built.printed.pages[page - 1].extent.right)
    edit.shift(8, down=-built.printed.pages[7].extent.top + 10)
    edit.shift(10, down=648 - built.printed.pages[9].extent.bottom - 10)
    assert edit.faults() == {("margin", 8), ("margin", 9), ("margin", 10)}


def test_the_gutter_follows_the_page_count(tmp_path):
    assert print_faults(blank_book(tmp_path / "a.pdf", 150, mark_at=0.375)) == set()
    assert print_faults(blank_book(tmp_path / "b.pdf", 152, mark_at=0.375)) == {("gutter", n) for n in range(1, 152)}


@pytest.mark.parametrize(
    ("printer", "pages", "size", "rules"),
    [
        ("kdp", 22, (432, 648), {"page-count"}),
        ("kdp", 24, (432, 648), set()),
        ("lulu", 30, (432, 648), {"page-count"}),
        ("none", 2, (432, 648), set()),
        ("kdp", 25, (432, 648), {"parity"}),
        ("kdp", 24, (648, 864), {"trim"}),
        ("kdp", 32, (400, 600), set()),
        ("lulu", 32, (400, 600), {"trim"}),
        ("kdp", 592, (612, 792), {"page-count"}),
    ],
)
def test_the_limits_of_each_printer(tmp_path, printer, pages, size, rules):
    assert {rule for rule, _ in print_faults(blank_book(tmp_path / "a.pdf", pages, size), printer)} == rules


def test_a_page_of_another_size_and_one_with_bleed(edit):
    edit.page(edit.blank).MediaBox = edit.page(edit.blank).obj.TrimBox = [0, 0, 441, 666]
    edit.page(7).obj.TrimBox = [9, 9, 423, 639]
    assert edit.faults() == {("trim", edit.blank), ("trim", 7)}


def test_ink_on_the_last_page(edit):
    edit.write(last := len(edit.pdf.pages), 200, 300, "End")
    assert edit.faults() == {("last-page", last)}


def test_three_blank_pages_running(built, edit):
    first = 1 + max(page.number for page in built.printed.pages if page.extent)
    for _ in range(2):
        edit.pdf.add_blank_page(page_size=(432, 648))
    assert edit.faults() == {("blank-run", first)}


def test_a_font_unembedded(built, edit):
    del edit.font("SourceSerif4Display-Semibold")[1].FontDescriptor["/FontFile2"]
    pages = {page for rule, page in edit.faults() if rule == "font"}
    assert {1, built.page_saying("Contents")} <= pages and built.puzzle(1)["page"] not in pages


def test_a_font_that_is_only_listed(edit):
    helvetica = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    edit.page(edit.blank).Resources = Dictionary(Font=Dictionary(F9=helvetica))
    assert edit.faults() == {("font", edit.blank)}


@pytest.mark.parametrize(
    ("rule", "text", "size", "paint", "measured"),
    [
        ("glyph", "a \0 b", 10, "0 g", None),
        ("type-size", "small", 6.5, "0 g", "6.5 pt"),
        ("tint", "pale", 30, "0.85 g", "15%"),
        ("colour", "black", 10, "0 0 0 rg", "DeviceRGB"),
    ],
)
def test_faulty_type(edit, rule, text, size, paint, measured):
    edit.write(edit.blank, 100, 300, text, size, paint=paint)
    assert [(one.rule, one.page, one.measured) for one in edit.proof().findings] == [(rule, edit.blank, measured)]


@pytest.mark.parametrize(
    ("rule", "operators", "measured"),
    [
        ("line-width", "0 G 0.5 w 100 100 m 200 100 l S", "0.5 pt"),
        ("line-width", "0.25 0 0 0.25 0 0 cm 0 G 2 w 400 400 m 800 400 l S", "0.5 pt"),
        ("line-width", "0 g 100 100 200 0.3 re f", "0.3 pt"),
        ("tint", "0.9 g 100 100 50 50 re f", "10%"),
        ("colour", "0 0 0 1 k 100 100 50 50 re f", "DeviceCMYK"),
        ("colour", "/DeviceRGB cs 1 0 0 sc 100 100 50 50 re f", "DeviceRGB"),
        ("picture", "50 0 0 50 100 100 cm BI /W 1 /H 1 /CS /G /BPC 8 ID a EI", "1 dpi"),
    ],
)
def test_faulty_marks(edit, rule, operators, measured):
    edit.paint(edit.blank, operators)
    assert [(one.rule, one.page, one.measured) for one in edit.proof().findings] == [(rule, edit.blank, measured)]


def test_type_made_small_by_scaling_and_faults_inside_a_form(built, edit):
    page = built.puzzle(1)["page"]
    form = edit.pdf.make_stream(b"1 0 0 RG 1 w 200 200 m 400 200 l S", Subtype=Name.Form, BBox=[0, 0, 999, 999])
    edit.page(edit.blank).Resources = Dictionary(XObject=Dictionary(X=form))
    edit.paint(edit.blank, "0.5 0 0 0.5 0 0 cm /X Do")
    edit.page(page).contents_add(b"0.7 0 0 0.7 50 0 cm\n", prepend=True)
    assert edit.faults() == {
        ("colour", edit.blank),
        ("line-width", edit.blank),
        ("type-size", page),
        ("line-width", page),
    }


@pytest.mark.parametrize("state", [{"/ca": 0.5}, {"/BM": Name.Multiply}])
def test_transparency(edit, state):
    edit.page(edit.blank).Resources = Dictionary(ExtGState=Dictionary(G=Dictionary(state)))
    edit.paint(edit.blank, "/G gs 0 g 100 100 50 50 re f")
    assert edit.faults() == {("transparency", edit.blank)}


def test_an_annotation_and_a_bookmark(edit):
    edit.page(7).obj.Annots = Array([Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=[100, 100, 200, 120])])
    with edit.pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Rules", 6))
    assert edit.faults() == {("annotation", 7), ("annotation", None)}


def test_a_broken_stream(edit):
    edit.page(edit.blank).Contents = edit.pdf.make_stream(b"not deflated at all", Filter=Name.FlateDecode)
    assert ("damaged", edit.blank) in edit.faults()


def test_a_page_turned_by_its_rotate_key_is_read_as_displayed(built, edit):
    page = built.puzzle(1)["page"]
    edit.page(page).contents_add(b"0 1 -1 0 658 20 cm\n", prepend=True)
    edit.page(page).obj.MediaBox = edit.page(page).obj.TrimBox = edit.page(page).obj.BleedBox = [10, 20, 658, 452]
    edit.page(page).obj.Rotate = 90
    assert edit.faults(spec=True) == set()


def test_a_sharp_grey_picture_is_no_fault(edit):
    edit.paint(edit.blank, f"4 0 0 4 100 100 cm BI /W 20 /H 20 /CS /G /BPC 8 ID {'a' * 400} EI")
    assert edit.faults() == set()


def test_a_page_scaled_by_its_user_unit(edit):
    edit.page(7).obj.UserUnit, edit.page(8).obj.UserUnit = 1.5, 1
    assert [(one.rule, one.page, one.measured) for one in edit.proof().findings] == [("trim", 7, "1.5")]


def test_a_space_in_a_font_with_no_unicode_map_is_not_missing():
    proof = proofread(FAULTS / "unmapped-space.pdf", printer=load_printer("none"))
    assert faults(proof) == {("no-grids", None)}
    assert [line.text for line in proof.printed.pages[0].lines] == ["Two words"]


def test_our_taste_is_a_warning_and_the_printers_rule_an_error(edit):
    edit.write(edit.blank, 100, 300, "black", paint="0 0 0 rg")
    edit.write(len(edit.pdf.pages), 200, 300, "End", 6)
    proof = edit.proof()
    assert [(one["rule"], one["severity"], one["basis"]) for one in report.as_json(proof)["findings"]] == [
        ("type-size", "error", "printer"),
        ("colour", "warning", "taste"),
        ("last-page", "warning", "taste"),
    ]
    lines = list(report.as_lines(proof))
    assert lines[0].endswith("at least 7 pt (the printer's rule) [type-size]")
    assert lines[1].endswith("(our taste, not the printer's rule) [colour]")
    for_pdfx = edit.proof(printer=load_printer("ingramspark")).findings
    assert {(one.severity, one.basis) for one in for_pdfx if one.rule == "colour"} == {("error", "printer")}


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf"])
@pytest.mark.parametrize("prints", ["/ON", "/OFF"])
def test_a_page_on_a_layer_that_does_not_print(built, tmp_path, name, prints):
    edit, number = Editor(built, tmp_path, name), 1 if name == "cover.pdf" else built.puzzle(1)["page"]
    usage = {"/Print": {"/PrintState": pikepdf.Name(prints)}}
    layer = edit.pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Art", Usage=usage))
    edit.pdf.Root.OCProperties = {"/OCGs": [layer], "/D": {"/ON": [layer]}}
    edit.page(number).Resources.Properties = {"/Art": layer}
    edit.page(number).contents_add(b"/OC /Art BDC\n", prepend=True)
    edit.page(number).contents_add(b"\nEMC")
    place = "cover" if name == "cover.pdf" else number
    assert edit.faults(printer=built.book.printer) == ({("layer", place)} if prints == "/OFF" else set())
