"""What is read from a page, against drawings whose every figure is known."""

import io
from contextlib import closing
from math import nan

import pikepdf
import pypdfium2
import pytest
from pikepdf import Dictionary, Name

from hitoribook.book.proof.read.ink import read_ink
from hitoribook.book.proof.read.objects import read_paints


def page_of(content, forms=(), **entries):
    """400 points square. Each form may draw those before it."""
    courier = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Courier)  # each letter is 0.6 em wide
    pdf = pikepdf.new()
    resources = pdf.make_indirect(Dictionary(Font=Dictionary(F1=courier), XObject=Dictionary()))
    for index, (matrix, drawing) in enumerate(forms):
        form = {"Subtype": Name.Form, "BBox": [0, 0, 400, 400], "Matrix": matrix, "Resources": resources}
        resources.XObject[f"/X{index}"] = pdf.make_stream(drawing.encode(), **form)
    page = pdf.add_blank_page(page_size=(400, 400))
    page.obj.Contents, page.obj.Resources = pdf.make_stream(content.encode()), resources
    for key, value in entries.items():
        page.obj[f"/{key}"] = value
    return pdf


def ink_of(*drawing, **entries):
    page_of(*drawing, **entries).save(file := io.BytesIO())
    with closing(pypdfium2.PdfDocument(file.getvalue())) as document:
        return read_ink(document[0])


def test_a_blank_page_has_nothing():
    ink = ink_of("")
    assert (list(ink.glyphs), len(ink.shapes), ink.pictures, ink.extent) == ([], 0, [], None)


def test_every_letter_of_a_full_page_has_its_own_place():
    """There are more than are fetched from pdfium at one time."""
    rows = [f"{row:02d} " + "abcdefghij" * 6 for row in range(36)]
    content = " ".join(f"BT /F1 10 Tf 10 {380 - 10 * at} Td ({row}) Tj ET" for at, row in enumerate(rows))
    due = [
        (letter, pytest.approx(10 + 6 * column, abs=0.01), 20 + 10 * at, column == 3)
        for at, row in enumerate(rows)
        for column, letter in enumerate(row)
        if letter != " "
    ]
    assert [(one.text, one.start, one.baseline, one.after_space) for one in ink_of(content).glyphs] == due


def test_forms_within_forms_are_read_in_their_places_and_in_order():
    forms = ([2, 0, 0, 2, 0, 0], "0.5 g 5 5 10 20 re f"), ([1, 0, 0, 1, 100, 0], "/X0 Do 0 g 0 0 4 4 re f")
    shapes = ink_of("0 0 8 8 re f 1 0 0 1 0 50 cm /X1 Do 300 0 8 8 re S", forms).shapes
    assert list(shapes.boxes) == [(0, 392, 8, 400), (110, 300, 130, 340), (100, 346, 104, 350), (300, 342, 308, 350)]
    assert shapes.fills.tolist() == pytest.approx([1, 0.5, 1, nan], abs=0.01, nan_ok=True)
    assert shapes.strokes.tolist() == pytest.approx([nan, nan, nan, 1], nan_ok=True)
    assert shapes.orders.tolist() == [0, 1, 2, 3]


def test_a_path_is_cut_into_its_parts_and_a_fill_closes_itself():
    content = "9 9 m 10 10 m 30 10 l 30 30 l 10 30 l 50 50 m 60 50 70 60 70 70 c 70 90 l 5 5 m f 0 99 m 40 99 l 0 0 l S"
    shapes = ink_of(content).shapes
    assert list(shapes.boxes) == [(10, 370, 30, 390), (50, 310, 70, 350), (0, 301, 40, 400)]
    assert shapes.rectangular.tolist() == [True, False, False] and shapes.curved.tolist() == [False, True, False]
    assert shapes.edge_counts.tolist() == [4, 0, 1] and shapes.straight.tolist() == [0, 20, 0]


def test_a_turned_page_is_read_as_it_is_displayed():
    ink = ink_of("10 20 30 40 re f BT /F1 10 Tf 0 1 -1 0 100 200 Tm (ab) Tj ET", Rotate=90)
    assert list(ink.shapes.boxes) == [(20, 10, 60, 40)]
    assert [(one.text, one.start, one.baseline, one.style.upright) for one in ink.glyphs] == [
        ("a", 200, 100, True),
        ("b", 206, 100, True),
    ]


def test_letters_that_would_not_print_are_left_out():
    shown = " ".join(
        f"BT {paint} /F1 20 Tf {x} 200 Td ({letter}) Tj ET"
        for x, letter, paint in ((10, "a", ""), (50, "b", ""), (90, "c", "1 g"), (130, "d", "0 g 3 Tr"))
    )
    assert [one.text for one in ink_of(f"{shown} 0.5 g 48 190 20 30 re f").glyphs] == ["a"]


@pytest.mark.parametrize(
    ("operators", "space"),
    [
        ("1 0 0 rg", "DeviceRGB"),
        ("1 0 0 RG", "DeviceRGB"),
        ("0 0 0 1 k", "DeviceCMYK"),
        ("0 0 0 1 K", "DeviceCMYK"),
        ("/DeviceRGB cs", "DeviceRGB"),
        ("/DeviceCMYK CS", "DeviceCMYK"),
        ("/X0 Do", "DeviceRGB"),
        ("BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI", "DeviceRGB"),
    ],
)
def test_no_colour_is_missed_among_plain_grey_drawing(operators, space):
    plain = "0 g 1 1 9 9 re f BT /F1 9 Tf [<6162> 4 <63>] TJ ET"
    for content, due in ((plain, set()), (f"{plain} {operators} {plain}", {space})):
        with page_of(content, [([1, 0, 0, 1, 0, 0], "1 0 0 rg")]) as pdf:
            assert read_paints(pdf.pages[0]).spaces == {"DeviceGray", *due}


@pytest.mark.parametrize("ending", ["[<6162> 4 <6", "[<6162> 4", "[<61x2>] TJ", "<61>>] TJ"])
def test_damage_is_not_missed_in_plain_grey_drawing(ending):
    with page_of(f"0 g BT /F1 9 Tf {ending}") as pdf:
        assert read_paints(pdf.pages[0]).broken or pdf.get_warnings()


@pytest.mark.parametrize("packing", ["FlateDecode", "LZWDecode", "ASCII85Decode", "DCTDecode", "NoSuchDecode"])
def test_a_page_that_cannot_be_unpacked_is_damaged(packing):
    pdf = page_of("")
    pdf.pages[0].Contents.write(b"x\x9c\xff\xff~~not packed", filter=Name(f"/{packing}"))
    pdf.save(file := io.BytesIO(), stream_decode_level=pikepdf.StreamDecodeLevel.none, compress_streams=False)
    with pikepdf.open(file) as saved:
        assert read_paints(saved.pages[0]).broken or saved.get_warnings()


@pytest.mark.parametrize("size", [400, 419.53, 595.28])
def test_the_extent_is_true_to_within_a_pixel_and_never_too_wide_on_bare_paper(size):
    """Margins are judged by it, so ink that stops just at the printer's limit must not seem to pass it."""
    for shift in (0, 0.15, 0.3, 0.45, 0.6):
        block = f"0 g {10 + shift} {20 + shift} 380 300 re f"
        true = (10 + shift, size - 320 - shift, 390 + shift, size - 20 - shift)
        for ground, furthest in (("", 0.001), (f"1 g 0 0 {size} {size} re f", 0.67)):
            read = ink_of(f"{ground} {block}", MediaBox=[0, 0, size, size]).extent
            beyond = [(found - due) * way for found, due, way in zip(read, true, (-1, -1, 1, 1), strict=True)]
            assert min(beyond) > -0.67 and max(beyond) < furthest, (shift, ground)


@pytest.mark.filterwarnings("error")
def test_drawing_that_is_scaled_beyond_all_numbers_does_not_hide_the_rest():
    huge = f"{'9' * 30}.0 0 0 {'9' * 30}.0 0 0 cm " * 2
    letter = "BT /F1 20 Tf 50 50 Td ({}) Tj ET"
    ink = ink_of(f"q {huge} 1 1 m 2 2 l S {letter.format('a')} Q {letter.format('b')}")
    assert [one.text for one in ink.glyphs if one.box.holds(56, 345)] == ["b"]


def test_a_white_letter_shows_on_ink_and_not_beside_a_speck():
    letters = "1 g BT /F1 20 Tf 50 200 Td (a) Tj 50 0 Td (b) Tj 50 0 Td (c) Tj ET"
    grounds = "0 g 40 190 30 30 re f 0.8 g 90 190 30 30 re f 0 g 154 199 3 2 re f"
    assert [one.text for one in ink_of(f"{grounds} {letters}").glyphs] == ["a", "b"]
