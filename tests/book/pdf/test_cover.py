import json
from dataclasses import replace

import numpy as np
import pikepdf
import pytest
import zxingcpp
from PIL import Image

from hitoribook.book.pdf.cover import try_cover
from hitoribook.book.pdf.press import open_materials
from hitoribook.book.proof.checks.cover import check_cover
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.spec import load_book
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from support import pdf
from support.covers import INGRAM, as_read, cover_for, painted, pictures
from support.kept import Project


@pytest.mark.parametrize(
    ("settings", "width"),
    [
        ({}, 12.7004),
        ({"paper": "cream"}, 12.75),
        ({"paper": "groundwood"}, 12.72),
        ({"printer": "lulu"}, 12.25 + 200 / 444 + 0.06),
    ],
)
def test_the_width_at_200_pages(tmp_path, settings, width):
    assert pdf.inches(cover_for(tmp_path, 200, **settings)[0]) == pytest.approx((width, 9.25), abs=1e-4)


def test_the_cover_and_the_upload_sheet_follow_the_interior(tmp_path):
    project = Project(tmp_path, printer="kdp", lessons="none", isbn="9780306406157")
    for count in (4, 40):
        sheet = project.edit(chapters=[{"difficulty": "easy", "size": 6, "count": count}]).build().stdout
        pages, spine = len(project.pages()), json.loads((project.out / "manifest.json").read_text())["spine_in"]
        assert spine == pytest.approx(pages * 0.002252)
        assert pdf.inches(project.out / "cover.pdf")[0] == pytest.approx(12.25 + spine, abs=1e-4)
        for fact in ("6 x 9 in", "white", "Bleed", f" {pages}\n", f"{spine:.3f}"[:4], "978-0-306-40615-7", "cover.pdf"):
            assert fact in sheet


@pytest.mark.parametrize("settings", [{}, {"printer": "lulu"}, {"printer": "ingramspark", "spine": "0.5in"}])
@pytest.mark.parametrize("isbn", ["978-0-306-40615-7", "9791090636071"])
def test_the_barcode_scans(tmp_path, isbn, settings):
    [code] = zxingcpp.read_barcodes(pdf.picture(cover_for(tmp_path, 200, isbn=isbn, **settings)[0], dpi=200))
    assert (code.text, code.format) == (isbn.replace("-", ""), zxingcpp.BarcodeFormat.EAN13)


@pytest.mark.parametrize(("settings", "black"), [({}, (0,)), ({"printer": "lulu"}, (0,)), (INGRAM, (0, 0, 0, 1))])
def test_the_bars_are_pure_black_and_in_proportion(tmp_path, settings, black):
    cover, _ = cover_for(tmp_path, 200, isbn="9780306406157", **settings)
    boxes = [([float(side) * 25.4 / 72 for side in box[2:]], paint) for box, paint in painted(cover, "re")]
    bars = [(width, height, paint) for (width, height), paint in boxes if width < 1.3 and height > 15]
    widths, heights, paints = zip(*bars, strict=True)
    assert paints == (black,) * 30
    assert {round(width, 2) for width in widths} == {0.3, 0.6, 0.9, 1.2}
    assert sorted(round(height, 1) for height in heights) == [20.8] * 24 + [22.3] * 6


@pytest.mark.parametrize("colour", ["#f2d16b", "#ffffff", "#e06040", "#1f4e5f", "#000080"])
def test_for_pdfx_dark_type_is_in_black_ink_alone(tmp_path, colour):
    words = {"subtitle": "A subtitle", "author": "An Author", "isbn": "9780306406157"}
    cover, _ = cover_for(tmp_path, 200, cover={"colour": colour}, **words, **INGRAM)
    assert {paint for _, paint in painted(cover, "TJ") if sum(paint) > 0.5} == {(0, 0, 0, 1)}


@pytest.mark.parametrize(
    ("printer", "letters", "warned"), [("kdp", 191, False), ("kdp", 192, True), ("lulu", 192, False)]
)
def test_kdp_warns_of_more_than_200_characters_in_title_and_subtitle(tmp_path, printer, letters, warned):
    _, notices = cover_for(tmp_path, 200, printer=printer, subtitle=("Many puzzles " * 20)[:letters])
    line = (tmp_path / "book.yaml").read_text().partition("subtitle:")[0].count("\n") + 1
    message = "title and subtitle have 201 characters together, and Amazon KDP may refuse more than 200."
    assert notices == [f"{tmp_path / 'book.yaml'}:{line}: {message}"] * warned


@pytest.mark.parametrize("trim", ["5x8", "6x9", "8.5x8.5"])
def test_without_an_isbn_the_barcodes_place_is_clear(tmp_path, trim):
    cover, _ = cover_for(tmp_path, 200, trim=trim, cover={"colour": "#804020"})
    pixels = np.asarray(pdf.picture(cover, dpi=100, grey=False))
    right, bottom = round((float(trim.split("x")[0]) + 0.125 - 0.25) * 100), len(pixels) - 38
    assert np.unique(pixels[bottom - 120 : bottom, right - 200 : right].reshape(-1, 3), axis=0).tolist() == [
        [128, 64, 32]
    ]


@pytest.mark.parametrize(("pages", "titles", "notices"), [(78, 1, 0), (80, 1, 1), (120, 2, 0)])
def test_spine_text_needs_the_printers_leave_and_room_for_7_pt(tmp_path, pages, titles, notices):
    cover, said = cover_for(tmp_path, pages)
    assert (pdf.texts(cover)[0].count("Test Book"), len(said)) == (titles, notices)


def test_a_long_title_and_the_volume_fit_the_front(tmp_path):
    title = "The Altogether Enormous and Thoroughly Absorbing Compendium of Hitori for Long Winter Evenings"
    cover, _ = cover_for(tmp_path, 40, title=title, volume=12, trim="5x8", cover={"colour": "#000000"})
    assert title in pdf.texts(cover)[0] and "Volume 12" in pdf.texts(cover)[0]
    letters = as_read(cover).ink.glyphs.boxes.around()
    assert letters.left >= 0.375 * 72 and letters.right <= (pdf.inches(cover)[0] - 0.375) * 72


def test_back_text_that_cannot_fit_is_refused(tmp_path):
    message = Project(tmp_path, trim="5x8", cover={"text": "Word upon word. " * 200}).build(expect=2).stderr
    assert message.startswith("book.yaml:") and "back-cover text does not fit" in message


def test_a_front_with_no_room_for_its_grid_is_blamed_on_the_title(tmp_path):
    book = load_book(Project(tmp_path, trim="9x5", subtitle="A subtitle", cover={"text": "Short."}).spec)
    cramped = replace(book, printer=book.printer.model_copy(update={"cover_margin": 1.5}))
    with pytest.raises(HitoriError, match="no room for its grid") as refused:
        try_cover(cramped, open_materials(cramped, Wording("en")))
    assert refused.value.problems[0].place == book.place("title") != book.place("cover.text")


@pytest.mark.parametrize(("size", "reported"), [((1838, 2775), False), ((919, 1400), True)])
def test_a_picture_fills_the_front_and_is_reported_under_300_dpi(tmp_path, size, reported):
    Image.new("RGB", size, (200, 30, 30)).save(tmp_path / "front.png")
    cover, notices = cover_for(tmp_path, 200, cover={"picture": "front.png", "lettering": False})
    assert ["prints at 150 dpi" in notice for notice in notices] == [True] * reported
    front = np.asarray(pdf.picture(cover, grey=False))[1:-1, -438:-1].astype(int)
    assert abs(front - (200, 30, 30)).max() <= 3


def test_for_pdfx_a_transparent_picture_becomes_opaque_cmyk(tmp_path):
    Image.new("RGBA", (165, 250), (0, 0, 200, 128)).save(tmp_path / "front.png")
    cover, _ = cover_for(tmp_path, 200, trim="5x8", cover={"picture": "front.png"}, **INGRAM)
    with pikepdf.open(cover) as document:
        assert [(image.ColorSpace, "/SMask" in image) for image in pictures(document)] == [("/DeviceCMYK", False)] * 2
    red, _, blue = pdf.picture(cover, grey=False).getpixel((590, 300))
    assert 80 < red < 170 < blue


def cover_with_art(folder, inks):
    """The inks that reach the PDF, and the notices, for 300 dpi CMYK art."""
    Image.frombytes("CMYK", inks.shape[1::-1], inks.tobytes()).save(folder / "front.tif")
    cover, notices = cover_for(folder, 200, trim="5x8", cover={"picture": "front.tif"}, **INGRAM)
    book = load_book(folder / "book.yaml")
    assert list(check_cover(read_cover(cover, book.trim, book.printer), 200, book.trim, book.printer, book)) == []
    with pikepdf.open(cover) as document:
        _, image = pictures(document)
        assert image.ColorSpace == "/DeviceCMYK" and "/Decode" not in image
        return np.frombuffer(image.read_bytes(), np.uint8).reshape(image.Height, image.Width, 4), notices


def test_for_pdfx_cmyk_art_is_cropped_and_otherwise_unchanged(tmp_path):
    art = np.full((2475, 1541, 4), (153, 102, 102, 255), np.uint8)  # exactly 240%
    art[:50, :50] = np.random.default_rng(1).integers(0, 150, (50, 50, 4))
    inks, notices = cover_with_art(tmp_path, art)
    assert np.array_equal(inks, art[:, 1:1539]) and notices == []


def test_cmyk_art_over_the_ink_limit_is_reduced_only_there_with_a_notice(tmp_path):
    art = np.full((2475, 1538, 4), (200, 30, 0, 10), np.uint8)
    art[:100] = 204, 153, 153, 255
    inks, [notice] = cover_with_art(tmp_path, art)
    assert np.array_equal(inks[100:], art[100:]) and (inks[:100] == (142, 107, 107, 255)).all()
    assert "book.yaml:" in notice and "front.tif has up to 300% ink, and IngramSpark allows 240%" in notice


def test_a_file_that_is_no_picture_is_refused(tmp_path):
    (tmp_path / "front.png").write_text("not a picture")
    assert "cannot be read as a picture" in Project(tmp_path, cover={"picture": "front.png"}).build(expect=2).stderr


@pytest.mark.parametrize(("language", "last_words"), [("en", "answers included"), ("de", "auch die Lösungen")])
@pytest.mark.parametrize(("printer", "trim"), [("kdp", "5x8"), ("lulu", "5x8"), ("lulu", "A5"), ("none", "5.5x8.5")])
def test_our_own_back_text_fits_a_small_book_in_large_print(tmp_path, language, last_words, printer, trim):
    settings = {"language": language, "printer": printer, "trim": trim, "isbn": "978-0-306-40615-7"}
    cover, _ = cover_for(tmp_path, 100, large_print=True, hints=True, **settings)
    assert last_words in pdf.texts(cover)[0]


def test_large_print_is_on_the_front_and_the_spine(tmp_path):
    path, _ = cover_for(tmp_path, 200, large_print=True, trim="8.5x11", volume=2)
    book = load_book(tmp_path / "book.yaml")
    cover = read_cover(path, book.trim, book.printer)
    assert [line.text for line in cover.spine] == ["Test Book · Volume 2 · Large print", "2"]
    assert [line.bold for line in cover.front if line.text == "Large print"] == [True]
