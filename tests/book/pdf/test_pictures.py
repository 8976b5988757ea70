"""Pictures, QR codes and centring on the user's own pages."""

import re
import unicodedata

import numpy as np
import pikepdf
import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageDraw

from hitoribook.book import build
from hitoribook.book.pdf.themes import choose_style
from hitoribook.book.pdf.typesetting import blocks_of, titled_blocks
from hitoribook.book.proof.read.grids import find_grids
from hitoribook.book.proof.read.ink import read_ink
from hitoribook.book.text.markup import Passage, plain_paragraphs
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.blocks import Illustration, Span
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.style import MM, page_frame
from support import pdf
from support.kept import Project
from support.proof import Built, Editor, faults

STYLE = choose_style(432, False, {})
FRAME = page_frame(432, 648, 36, 18, STYLE)
CHAPTER = {"difficulty": "easy", "size": 5, "count": 2}


def page(markdown, folder):
    return Passage(str(folder / "page.md"), markdown, quotes="“”‘’")


def printed(markdown, folder, style=STYLE):
    pages = prose_pages(*titled_blocks(page(markdown, folder)), FRAME, style)
    path = folder / "page.pdf"
    path.write_bytes(write_pdf(Document(432, 648, "", "en", style.digits), [page.ink for page in pages], {}))
    return path


def inks(path):
    return [read_ink(page) for page in pypdfium2.PdfDocument(path.read_bytes())]


def stored(path):
    with pikepdf.open(path) as file:
        images = [one for one in file.objects if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"]
        assert all(image.ColorSpace == "/DeviceGray" and "/SMask" not in image for image in images)
        return [(pikepdf.PdfImage(image).as_pil_image(), len(image.read_raw_bytes())) for image in images]


def scanned(path, number=1):
    return [code.text for code in zxingcpp.read_barcodes(pdf.picture(path, number, dpi=150), zxingcpp.QRCode)]


def save(path, size=(600, 300), colour="navy"):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, colour).save(path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    save(folder / "pages" / "dawn.jpg")
    (folder / "pages" / "front.md").write_text("![](dawn.jpg)")
    (folder / "pages" / "intro.md").write_text("---\nalign: centre\n---\n# Morning\n![Row 3 at dawn](dawn.jpg)")
    (folder / "pages" / "back.md").write_text("# More\n\n![Scan for 12 more](qr:https://example.com/list)")
    chapters = [CHAPTER | {"title": "Morning", "intro": "pages/intro.md"}]
    pages = {"front_pages": ["pages/front.md"], "back_pages": ["pages/back.md"]}
    return Built(folder, printer="ingramspark", spine="0.06in", lessons="none", hints=False, chapters=chapters, **pages)


def test_a_pdfx_book_with_pictures_and_a_code_passes_the_proof(built):
    assert faults(built.proof) == set()
    opener = built.page_saying("Row 3 at dawn")
    assert [one.number for one in built.printed.pages if one.pictures] == [3, opener]
    assert pdf.texts(built.interior)[opener - 1].count("Morning") == 1
    assert len(stored(built.interior)) == 1
    assert scanned(built.interior, built.page_saying("Scan for")) == ["https://example.com/list"]


@pytest.mark.parametrize("captioned", [True, False])
def test_the_proof_notices_a_missing_picture(built, tmp_path, captioned):
    editor, number = Editor(built, tmp_path), built.page_saying("Row 3 at dawn") if captioned else 3
    contents = editor.page(number).Contents
    contents.write(re.sub(rb"/\S+ Do", b"", contents.read_bytes()))
    errors = [(one.rule, one.page) for one in editor.proof(spec=True).findings if one.severity == "error"]
    assert errors == [("picture-missing", number if captioned else None)]


def test_the_proof_notices_an_enlarged_picture(built, tmp_path):
    editor = Editor(built, tmp_path)
    editor.page(3).contents_add(b"1.1 0 0 1.1 0 0 cm\n", prepend=True)
    assert editor.faults(spec=True) == {("picture", 3)}


def test_a_build_tells_of_tiny_blank_dark_and_changed_pictures(tmp_path):
    save(tmp_path / "dawn.png")
    save(tmp_path / "dot.png", (120, 90), "white")
    (tmp_path / "intro.md").write_text("![](dawn.png)\n\n![](qr:a)")
    (tmp_path / "back.md").write_text("![](dawn.png)\n\n![](dot.png)")
    chapters = [CHAPTER | {"intro": "intro.md"}]
    project = Project(tmp_path, printer="kdp", lessons="none", chapters=chapters, back_pages=["back.md"])
    said, first = project.build().stderr, (project.out / "interior.pdf").read_bytes()
    opener = project.records()[0]["page"] - 1
    assert re.findall(r"(\S+): the (.*) on page (\d+) is dark", said) == [
        ("intro.md:1", "picture", str(opener)),
        ("intro.md:3", "QR code", str(opener)),
    ]
    assert "back.md:3: dot.png has 120 x 90 pixels, so it prints at only 10 x 8 mm" in said
    assert "back.md:3: dot.png is white or transparent all over" in said
    project.build()
    assert (project.out / "interior.pdf").read_bytes() == first
    save(tmp_path / "dawn.png", colour="silver")
    again = build(project.spec, project.out, jobs=1)
    assert not any("the picture on page" in message for message in again.messages)
    assert again.changed_pages == (opener, opener + 4)


def test_every_fault_is_told_with_its_line_before_a_puzzle_is_made(tmp_path):
    save(tmp_path / "a.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "a.png").read_bytes()[:100])
    lines = {
        "---": None,
        "align: middle": 'align must be left or centre, not "middle"',
        "...": None,
        "# A ![](a.png)": "a picture cannot go in a heading",
        "Words and 猫": '"猫"',
        "![](gone.jpg)": "the picture names gone.jpg, which does not exist",
        "![](cut.png)": "cut.png cannot be read as a picture",
        "![](https://example.com/a.png)": '"https://example.com/a.png" is an address',
        "[![](a.png)](https://example.com)": "a picture cannot go in a link",
        "![](qr:)": "the QR code has no address",
        f"![](qr:{'a' * 2400})": "the address is too long",
        f"![{'word ' * 600}](a.png)": "the caption takes more than half the page",
        "1. ![](a.png)": "a picture cannot start a list item",
        "": None,
        "| ![](a.png) |": "a picture cannot go in a table",
        "|---|": None,
    }
    (tmp_path / "page.md").write_text("\n".join(lines))
    project = Project(tmp_path, back_pages=["page.md"], seed="x")
    of_spec, *told = [line for line in project.build(expect=2).stderr.splitlines() if not line.startswith("  hint")]
    due = [f"page.md:{number}: {message}" for number, message in enumerate(lines.values(), 1) if message]
    assert [line[: len(start)] for line, start in zip(told, due, strict=True)] == due
    assert "seed" in of_spec and not project.kept.exists()


@pytest.mark.parametrize(
    ("name", "markdown"),
    [
        ("my photo (1).png", "![a](art/my photo (1).png)"),
        ("my photo.png", "![a](<art/my photo.png>)"),
        ("Zoë 1.png", "![a](art/Zo%C3%AB%201.png)"),
        (unicodedata.normalize("NFD", "Zoë.png"), "![a](art/Zoë.png)"),
        ("100%20.png", "![a](art/100%20.png)"),
        ("_a.png", r"![a](.\art\_a.png)"),
        ("a_b.png", r"![a](art/a\_b.png)"),
        ("é.png", "![a][one]\n\n[one]: art/é.png"),
    ],
)
def test_a_file_is_found_however_its_name_is_written(tmp_path, name, markdown):
    save(tmp_path / "art" / name)
    [picture] = blocks_of(page(markdown, tmp_path))
    assert picture.art.path.samefile(tmp_path / "art" / name)


def test_text_breaks_off_for_a_picture_and_loses_nothing(tmp_path):
    passage = page('- See *this ![Ann\'s "map"](qr:a "By Bob"), then* go[^1]\n\n[^1]: Now', tmp_path)
    assert plain_paragraphs(passage) == ["See this,", "Ann’s “map” By Bob", "then go[1]", "Now"]
    before, picture, after, *_ = blocks_of(passage)
    assert before.marker == "•" and isinstance(picture, Illustration)
    assert after.spans[:2] == (Span(" then", italic=True), Span(" go"))


def test_a_picture_is_upright_grey_flat_and_no_larger_than_300_dpi_allows(tmp_path):
    image, exif = Image.new("RGBA", (600, 300)), Image.Exif()
    image.paste("red", (0, 0, 300, 300))
    exif[0x0112] = 6  # its left side is the top
    image.save(tmp_path / "a.png", exif=exif)
    path = printed("![](a.png)", tmp_path)
    [(grey, _)], [ink] = stored(path), inks(path)
    assert (np.asarray(grey) == np.repeat([[76], [255]], 300, axis=0)).all()
    assert (ink.pictures[0].box.width, ink.pictures[0].box.height) == pytest.approx((72, 144), abs=0.01)


@pytest.mark.parametrize("above", ["# Title", "Words.\n\n" * 22 + "## Title"])
def test_a_tall_picture_keeps_its_proportions_its_heading_and_its_caption(tmp_path, above):
    save(tmp_path / "a.png", (300, 6000))
    path = printed(f"{above}\n\n![The tower](a.png)", tmp_path)
    [picture] = inks(path)[-1].pictures
    assert pdf.texts(path)[-1] == "Title The tower"
    assert picture.box.height == pytest.approx(20 * picture.box.width, rel=0.001)
    assert picture.box.bottom < FRAME.height and picture.dpi > 300


def test_a_fine_jpeg_is_scaled_down_and_takes_no_more_room_than_its_file(tmp_path):
    image = Image.linear_gradient("L").resize((4000, 600))
    ImageDraw.Draw(image).ellipse((100, 100, 3000, 500), fill=30)
    image.save(tmp_path / "a.jpg", quality=60)
    [(grey, size)] = stored(printed("![](a.jpg)", tmp_path))
    assert grey.width == round(FRAME.measure / 72 * 600) and size < (tmp_path / "a.jpg").stat().st_size


@pytest.mark.parametrize(
    "address",
    ["1", "https://example.com/?a=1&copy;=%20_b_(c)&amp;*d*", "https://bücher.example/日本 ü", "mailto:" + "a" * 600],
)
def test_a_code_scans_as_typed_and_is_black_vector_squares(tmp_path, address):
    path = printed(f"Above\n![Below](qr:{address})", tmp_path)
    [ink] = inks(path)
    assert scanned(path) == [address]
    assert not ink.pictures and find_grids(ink)[0] == []
    assert set(ink.shapes.fills.tolist()) == {1} and not (ink.shapes.strokes >= 0).any()
    module = ink.shapes.boxes.width.min()
    _, top, _, bottom = ink.shapes.boxes.around()
    assert module >= 0.5 * MM and bottom - top > 24 * MM
    assert all(glyph.box.bottom < top - 4 * module or glyph.box.top > bottom + 4 * module for glyph in ink.glyphs)


def test_a_code_given_by_reference_is_not_escaped(tmp_path):
    assert scanned(printed("![][a]\n\n[a]: qr:https://bücher.example/ä", tmp_path)) == ["https://bücher.example/ä"]


def test_a_caption_in_large_print_has_16_points(tmp_path):
    assert pdf.type_sizes(printed("![Scan me](qr:a)", tmp_path, choose_style(432, True, {}))) == {16}


def test_a_large_code_shrinks_to_stay_on_the_page_with_its_text(tmp_path):
    style = choose_style(432, True, {})
    [usual] = inks(printed("![Scan me](qr:a)", tmp_path, style))
    path = printed("Words.\n\n" * 9 + "![Scan me](qr:a)", tmp_path, style)
    [shrunk] = inks(path)
    assert shrunk.shapes.boxes.width[0] < usual.shapes.boxes.width[0] and scanned(path) == ["a"]


@pytest.mark.parametrize("setting", ["align: centre", "title: a\r\nAlign: 'Center' # so"])
def test_a_centred_page_has_every_line_in_the_middle(tmp_path, setting):
    [ink] = inks(printed(f"---\n{setting}\n---\n# Title\n\nText\n\n## Heading\n\n1. Item\n\n> Quote", tmp_path))
    lines = [[one for one in ink.glyphs if one.baseline == y] for y in {one.baseline for one in ink.glyphs}]
    middles = [(line[0].start + line[-1].end) / 2 for line in lines]
    assert middles == pytest.approx([FRAME.width / 2] * 5, abs=1)


@pytest.mark.parametrize(
    ("setting", "is_dedication"),
    [("a: b", True), ("align: justify", True), ("align: center", True), ("align: left", False)],
)
def test_only_align_left_keeps_a_short_page_from_being_a_dedication(tmp_path, setting, is_dedication):
    first = inks(printed(f"---\n{setting}\n---\nFor Ann", tmp_path))[0].glyphs[0]
    assert (first.style.font.endswith("It"), first.start > FRAME.width / 3) == (is_dedication, is_dedication)


def test_a_template_takes_no_picture():
    with pytest.raises(HitoriError, match=r"a\.md\.j2: a picture cannot go in a template"):
        blocks_of(Passage("a.md.j2", "![](a.png)"))
