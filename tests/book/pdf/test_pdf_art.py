"""A designer's PDF as the cover, and the metadata of any picture."""

import io
import os
import socket

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from PIL import Image, PngImagePlugin
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.type.fonts import OUR_FONTS
from support import pdf
from support.covers import INGRAM, cover_for, print_faults
from support.kept import EASY, Project
from support.puzzles import ROOT

WIDTH, HEIGHT = 12.75 * 72, 9.25 * 72  # for 6x9, with a spine of 0.5 in
KDP_PAGES = 222  # which make that spine
SECRET = "Private-7391"
RED_FRONT = "1 0 0 rg 0 0 918 666 re f 0 0 1 rg 0 0 400 666 re f"
IN_INKS = "0 1 1 0 k 0 0 918 666 re f 1 0 0 0 k 0 0 500 666 re f"


def art(folder, steps=RED_FRONT, change=None, size=(WIDTH, HEIGHT)):
    with pikepdf.new() as document:
        page = document.add_blank_page(page_size=size)
        page.Contents = document.make_stream(steps.encode())
        if change:
            change(document, page)
        document.save(folder / "art.pdf")


def wrap(folder, **settings):
    return cover_for(folder, KDP_PAGES, cover={"wrap": "art.pdf"}, **settings)


def colours(cover):
    """Near the top left and the top right."""
    image = pdf.picture(cover, dpi=10, grey=False).convert("RGB")
    return [tuple(round(one / 255) for one in image.getpixel((x, 1))) for x in (1, image.width - 2)]


def see_through(_, page):
    page.Resources.ExtGState = Dictionary(G=Dictionary(ca=0.9))


def picture_in(document, page, pixels=(8, 8), **entries):
    stream = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(stream, "JPEG", comment=SECRET)
    entries |= {"Subtype": Name.Image, "ColorSpace": Name.DeviceRGB, "BitsPerComponent": 8, "Filter": Name.DCTDecode}
    image = document.make_stream(stream.getvalue(), Width=pixels[0], Height=pixels[1], **entries)
    page.Resources.XObject = Dictionary(P=image)


def lettered(folder, font, x):
    pdfmetrics.registerFont(ttfonts.TTFont("Own", OUR_FONTS / "Inter-Bold.ttf"))
    canvas = Canvas(str(folder / "art.pdf"), (WIDTH, HEIGHT), initialFontName=font)
    canvas.drawString(x, 400, "Test Book")
    canvas.save()


def test_a_picture_saved_as_a_pdf_is_used(tmp_path):
    settings = {**INGRAM, "spine": "0.018in", "cover": {"wrap": str(ROOT / "tests/data/faults/wrap.pdf")}}
    cover, notices = cover_for(tmp_path, 24, **settings)
    assert (notices, print_faults(cover, 24)) == ([], [])


def test_its_text_stays_text_and_proof_judges_it(tmp_path):
    lettered(tmp_path, "Own", 600)
    cover, _ = wrap(tmp_path)
    assert (pdf.texts(cover), print_faults(cover, KDP_PAGES)) == (["Test Book"], [])
    lettered(tmp_path, "Own", 850)
    assert [one.rule for one in print_faults(wrap(tmp_path)[0], KDP_PAGES)] == ["cover-margin"]


def test_proof_warns_of_another_title_and_asks_for_nothing_that_may_be_outlines(tmp_path):
    lettered(tmp_path, "Own", 600)
    settings = {**INGRAM, "author": "Ann Lee", "lessons": "none", "chapters": [EASY], "cover": {"wrap": "art.pdf"}}
    book = Project(tmp_path, title="Test Books", **settings)
    book.build()
    [finding] = proofread(book.out / "interior.pdf", load_book(book.spec)).findings
    assert finding.only_taste and 'says "Test Book" where the spec has the title "Test Books"' in finding.message


def test_its_inks_are_kept_and_the_barcode_lies_over_them(tmp_path):
    art(tmp_path, IN_INKS)
    cover, _ = wrap(tmp_path, **INGRAM, isbn="978-0-306-40615-7")
    with pikepdf.open(cover) as document:
        assert b"0 1 1 0 k" in document.pages[0].Resources.XObject.Art.read_bytes()
    assert print_faults(cover, KDP_PAGES) == []
    assert cover.read_bytes() == wrap(tmp_path, **INGRAM, isbn="978-0-306-40615-7")[0].read_bytes()


@pytest.fixture
def coarsely(monkeypatch):
    """A whole cover takes seconds to draw at its real resolution."""
    monkeypatch.setattr("hitoribook.book.pdf.art.open_art.__defaults__", (30,))


def test_rgb_and_transparency_are_flattened_for_a_printer_that_bars_them(tmp_path, coarsely):
    art(tmp_path, "/G gs 1 0 0 rg 0 0 918 666 re f 0 0 1 rg 0 0 500 666 re f", see_through)
    cover, _ = wrap(tmp_path, **INGRAM)
    assert [one.rule for one in print_faults(cover, KDP_PAGES)] == ["cover-picture"]  # its resolution alone
    assert colours(cover)[1] == (1, 0, 0)


def with_marks(_, page):
    page.MediaBox, page.BleedBox = [-30, -20, 950, 700], [10, 5, WIDTH + 10, HEIGHT + 5]
    page.TrimBox = [19, 14, WIDTH + 1, HEIGHT - 4]


def turned(_, page):
    page.MediaBox, page.Rotate = [0, 0, HEIGHT, WIDTH], 90


def hidden_guide(document, page):
    layer = document.make_indirect(Dictionary(Type=Name.OCG, Name="Guide"))
    document.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    page.Resources.Properties = Dictionary(L=layer)


@pytest.mark.parametrize("flattened", [False, True])
@pytest.mark.parametrize(
    ("steps", "change"),
    [
        (f"1 0 0 1 10 5 cm {RED_FRONT}", with_marks),
        (f"0 1 -1 0 666 0 cm {RED_FRONT}", turned),
        (f"{RED_FRONT} /OC /L BDC 0 g 0 0 918 666 re f EMC", hidden_guide),
    ],
    ids=["crop marks", "turned", "hidden layer"],
)
def test_it_prints_as_a_viewer_shows_it(tmp_path, steps, change, flattened, coarsely):
    art(tmp_path, steps, lambda *parts: (change(*parts), flattened and see_through(*parts)))
    assert colours(wrap(tmp_path)[0]) == [(0, 0, 1), (1, 0, 0)]


def test_as_a_picture_it_is_lettered_and_too_few_pixels_are_told(tmp_path):
    art(tmp_path, "432 0 0 648 0 0 cm /P Do", picture_in, (432, 648))
    cover, notices = cover_for(tmp_path, KDP_PAGES, cover={"picture": "art.pdf"})
    assert "Test Book" in pdf.texts(cover)[0] and colours(cover)[1] == (1, 0, 0)
    assert any("a picture in art.pdf has 1 dpi" in notice for notice in notices)
    assert print_faults(cover, KDP_PAGES) == []


def comment(_, page):
    page.Annots = [Dictionary(Subtype=Name.FreeText, Rect=[0, 0, 9, 9])]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda folder: lettered(folder, "Helvetica", 600), "has text in Helvetica, and that font is not embedded"),
        (lambda folder: art(folder, size=(WIDTH + 2, HEIGHT)), r"is 12\.778 x 9\.250 in, but .* must be 12\.750 x"),
        (lambda folder: art(folder, change=lambda document, _: document.add_blank_page()), "has 2 pages"),
        (lambda folder: art(folder, change=comment), "has comments or form fields"),
        (lambda folder: art(folder, IN_INKS, see_through), "has CMYK inks.*PDF/X-1a"),
        (lambda folder: art(folder, change=lambda *parts: picture_in(*parts, (20_000, 9_000))), "is over the limit"),
        (lambda folder: (folder / "art.pdf").write_bytes(b"%PDF-1.4\n1 0 obj"), "cannot be read as a picture"),
    ],
    ids=range(7),
)
def test_a_pdf_that_would_print_wrongly_is_refused(tmp_path, make, cause):
    make(tmp_path)
    with pytest.raises(HitoriError, match=rf"(?s)book\.yaml:\d+: art\.pdf {cause}"):
        wrap(tmp_path, **INGRAM)


def test_nothing_that_a_pdf_refers_to_is_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")  # opening it would never return
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = Dictionary(FS=Name.URL, F=f"http://127.0.0.1:{server.getsockname()[1]}/a.jpg")
        for link in ({"F": str(tmp_path / "pipe")}, {"F": address}, {"OPI": Dictionary()}):
            art(tmp_path, "/P Do", lambda *parts, link=link: picture_in(*parts, **link))
            with pytest.raises(HitoriError, match="links to another file, which is not opened"):
                wrap(tmp_path)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def everything_in(path):
    """A file's bytes and, for a PDF, those of its streams and strings."""
    if path.suffix != ".pdf":
        return path.read_bytes()
    with pikepdf.open(path) as document:
        streams = [one for one in document.objects if isinstance(one, pikepdf.Stream)]
        plain = (one.read_bytes() for one in streams if one.get("/Filter") == "/FlateDecode")
        return b"".join([path.read_bytes(), *plain])


def test_no_metadata_of_a_pdf_is_kept(tmp_path):
    def describe(document, page):
        xmp = document.make_stream(SECRET.encode(), Type=Name.Metadata)
        picture_in(document, page, Metadata=xmp)
        document.docinfo.Author, document.Root.Metadata, page.Metadata = SECRET, xmp, xmp
        page.PieceInfo, page.Resources.Properties = Dictionary(A=SECRET), Dictionary(M=Dictionary(Title=SECRET))

    art(tmp_path, f"% {SECRET}\n/Layer /M BDC /P <</Alt ({SECRET})>> BDC 918 0 0 666 0 0 cm /P Do EMC EMC", describe)
    cover, _ = wrap(tmp_path)
    assert SECRET.encode() not in everything_in(cover) and colours(cover) == [(1, 0, 0)] * 2
    assert "cover-picture" in [one.rule for one in print_faults(cover, KDP_PAGES)]


def test_no_metadata_of_a_picture_reaches_any_output(tmp_path):
    exif, text, image = Image.Exif(), PngImagePlugin.PngInfo(), Image.new("RGB", (300, 450), "navy")
    exif[0x013B] = SECRET
    text.add_text("comment", SECRET)
    image.save(tmp_path / "a.jpg", comment=SECRET, exif=exif, xmp=SECRET.encode())
    image.save(tmp_path / "a.png", pnginfo=text, exif=exif)
    image.save(tmp_path / "a.tif", description=SECRET)
    (tmp_path / "page.md").write_text("![](a.jpg)\n\n![](a.png)\n\n![](a.tif)\n")
    settings = {"lessons": "none", "chapters": [EASY], "back_pages": ["page.md"], "logo": "a.tif"}
    book = Project(tmp_path, **settings, cover={"picture": "a.jpg", "lettering": False})
    book.build("--screen")
    assert SECRET.encode() not in everything_in(book.out / "screen.pdf")
    book.run("kit", book.spec.name)
    files = [path for path in book.out.rglob("*") if path.is_file()]
    assert {".pdf", ".jpg", ".png"} <= {path.suffix for path in files}
    assert [path.name for path in files if SECRET.encode() in everything_in(path)] == []
