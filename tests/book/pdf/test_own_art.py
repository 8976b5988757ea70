"""Lettering over a picture, a designer's wrap with its guide sheet, and colour profiles."""

import re
import struct
from itertools import product

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms

from hitoribook.generator.errors import HitoriError
from hitoribook.layout.colour import contrasts
from support import pdf
from support.covers import INGRAM, as_read, cover_for, painted, pictures, print_faults
from support.kept import EASY, Project

SMALL = (245, 370)  # the front at 40 dpi


def front_of(cover):
    return np.asarray(pdf.picture(cover, grey=False))[:, -440:].astype(int)


def press_profile(version=2):
    """A press that prints white with no ink, and anything darker with more of all four alike, up to 400%."""
    ramp, corners = bytes(range(256)), [255 * (1 - light) for light, _, _ in product((0, 1), repeat=3)]
    table = b"mft1" + struct.pack(">4x3Bx9i", 3, 4, 2, *(65536 * (index % 4 == 0) for index in range(9)))
    table += ramp * 3 + bytes(ink for ink in corners for _ in range(4)) + ramp * 4
    header = struct.pack(">4xB3x4s4s4s12x4s88x", version, b"prtr", b"CMYK", b"Lab ", b"acsp")
    tags = struct.pack(">I" + "4sII" * 2, 2, b"B2A0", 156, len(table), b"B2A1", 156, len(table))
    return struct.pack(">I", 156 + len(table)) + header + tags + table


@pytest.mark.parametrize(("place", "top", "bottom"), [("top", 0, 0.25), ("middle", 0.4, 0.6), ("bottom", 0.65, 0.9)])
def test_lettering_stands_on_the_picture_in_its_place_and_colour(tmp_path, place, top, bottom):
    Image.new("RGB", SMALL, (120, 20, 20)).save(tmp_path / "art.png")
    art = {"picture": "art.png", "lettering_place": place, "lettering_color": "yellow"}
    cover, _ = cover_for(tmp_path, 200, cover=art)
    front, read = front_of(cover), as_read(cover)
    [title] = (line for line in read.front if line.text == "Test Book")
    assert top < title.box.y / read.ink.height < bottom
    bare, origin = abs(front - (120, 20, 20)).max(axis=2) < 4, round(read.ink.width) - front.shape[1]
    for left, high, right, low in (map(round, line.box.grown(2)) for line in read.front):
        assert bare[high:low, left - origin : right - origin + 1].mean() > 0.5  # no box lies behind it
        bare[high:low, left - origin : right - origin + 1] = True
    assert bare[1:-1, 1:-1].all()
    assert (front == (255, 255, 0)).all(axis=2).sum() > 1000
    red, green, _ = pdf.picture(cover, grey=False).getpixel((25, 450))
    assert red > 2 * green  # the picture goes on round the back


def hard_pictures():
    """At 72 dpi, so that one pixel is a fine detail."""
    y, x = np.mgrid[:666, :441]
    trees = np.where((y > 480) & (abs(x - 150) < 12), 15, 225)
    noise = np.random.default_rng(1).integers(0, 2, y.shape) * 255
    return {"trees": trees, "noise": noise, "halves": (x > 220) * 255, "grey": y * 0 + 120, "dusk": 255 - y * 0.38}


@pytest.mark.parametrize("name", hard_pictures())
@pytest.mark.parametrize(
    ("mode", "art", "least"),
    [
        ("RGB", {}, 4.2),
        ("RGB", {"lettering_place": "middle", "lettering_colour": "ivory"}, 3),
        ("CMYK", {"lettering_place": "bottom"}, 3),
    ],
)
def test_every_letter_stands_out_from_the_picture(tmp_path, name, mode, art, least):
    Image.fromarray(hard_pictures()[name].astype(np.uint8)).convert(mode).save(tmp_path / "art.tif")
    names = {"subtitle": "By the lake", "author": "An Author"} | (INGRAM if mode == "CMYK" else {})
    cover, _ = cover_for(tmp_path, 200, cover={"picture": "art.tif"} | art, **names)
    with pikepdf.open(cover) as document:
        page = document.pages[0]
        wordless = [step for step in pikepdf.parse_content_stream(page) if str(step.operator) != "TJ"]
        page.Contents = document.make_stream(pikepdf.unparse_content_stream(wordless))
        document.save(tmp_path / "bare.pdf")
    lettered, bare = (np.asarray(pdf.picture(one, dpi=144, grey=False)) / 255 for one in (cover, tmp_path / "bare.pdf"))
    front = as_read(cover).front
    assert len(front) == 6
    for line in front:
        left, top, right, bottom = (round(2 * edge) for edge in line.box)
        ink, ground = (one[top:bottom, left:right].reshape(-1, 3) for one in (lettered, bare))
        change = abs(ink - ground).sum(axis=1)
        assert np.percentile(contrasts(ground[change > 0.1], tuple(ink[change.argmax()])), 2) >= least, line.text


def test_a_picture_is_shaded_only_behind_the_lettering(tmp_path):
    Image.fromarray(hard_pictures()["halves"].astype(np.uint8)).save(tmp_path / "art.png")
    front = front_of(cover_for(tmp_path, 200, cover={"picture": "art.png"})[0])
    assert front[350, -5].min() > 250 and 80 < front[60, -5].max() < 160


def test_dark_lettering_on_a_cmyk_picture_is_black_where_it_is_small(tmp_path):
    Image.new("CMYK", SMALL, (0, 20, 60, 0)).save(tmp_path / "art.tif")
    art = {"picture": "art.tif", "lettering_colour": "navy"}
    cover, _ = cover_for(tmp_path, 200, trim="5x8", subtitle="Small type", cover=art, **INGRAM)
    assert {finding.rule for finding in print_faults(cover, 200)} == {"cover-picture"}
    large = [line for line in as_read(cover).front if line.size > 24]
    assert 0 < sum(paint[0] > 0.5 for _, paint in painted(cover, "TJ")) == len(large) < len(as_read(cover).front)


def test_from_the_guide_to_a_designers_cover_and_on_to_a_longer_book(tmp_path):
    project = Project(tmp_path, trim="5x8", lessons="none", chapters=[EASY], isbn="9780306406157")
    project.build("--guide")
    guide = project.out / "cover-guide.pdf"
    assert [path.name for path in sorted(project.out.iterdir())] == [".hitoribook.json", guide.name]
    size = tuple(map(int, re.search(r"(\d+) x (\d+) pixels at 300 dpi", pdf.texts(guide)[0]).groups()))
    Image.new("RGB", size, (20, 90, 40)).save(tmp_path / "designer.png")
    project.edit(cover={"wrap": "designer.png"}).build()
    cover = project.out / "cover.pdf"
    assert pdf.inches(cover) == pdf.inches(guide) and "Test Book" not in pdf.texts(cover)[0]
    assert (
        "the cover: 0 errors, 0 warnings"
        in project.run("proof", project.out / "interior.pdf", "--spec", "book.yaml").stdout
    )
    before = cover.read_bytes()
    said = project.edit(chapters=[EASY | {"count": 12, "per_page": 1}]).build(expect=2).stderr
    needed = re.search(r"book.yaml:\d+: designer.png has .* which is (\d+ x 2475 pixels)", said)[1]
    project.build("--guide")
    assert needed in pdf.texts(guide)[0] and cover.read_bytes() == before


def test_a_hardcovers_guide_names_every_part(tmp_path):
    project = Project(tmp_path, printer="lulu", binding="hardcover", lessons="none", chapters=[EASY])
    project.build("--guide")
    text = pdf.texts(project.out / "cover-guide.pdf")[0]
    for fact in ("14.000 x 10.750 in", "4200 x 3225 pixels", "Wrap 0.75 in", "Hinge 0.25 in", "Spine 0.25 in"):
        assert fact in text
    assert "225, 1988, 2062, 2138, 2212, 3975" in text and "Safe area" in text and "Barcode 2 x 1.2 in" in text


def test_a_wrap_without_an_isbn_is_left_whole_and_proof_warns_of_art_in_the_barcodes_place(tmp_path):
    art = Image.new("L", (3810, 2775), 60)
    art.paste(200, (1400, 2400, 1500, 2500))
    art.save(tmp_path / "designer.tif")
    cover, notices = cover_for(tmp_path, 200, cover={"wrap": "designer.tif", "slogan": "Unused"})
    assert ["cover.slogan is not used" in notice for notice in notices] == [True]
    assert [(one.rule, one.severity) for one in print_faults(cover, 200)] == [("barcode", "warning")]
    with pytest.raises(HitoriError, match=r"at 204 pages the cover must be 12\.709 x 9\.250 in"):
        cover_for(tmp_path, 204, cover={"wrap": "designer.tif"})


@pytest.mark.parametrize("printer", [INGRAM, {}])
def test_colours_go_through_the_profile_and_keep_the_ink_limit(tmp_path, printer):
    (tmp_path / "press.icc").write_bytes(press_profile())
    cover, _ = cover_for(tmp_path, 200, isbn="9780306406157", cover={"icc": "press.icc", "colour": "navy"}, **printer)
    cyan, magenta, yellow, black = next(painted(cover, "re"))[1]
    assert cyan == magenta == yellow < black and 2.3 < 3 * cyan + black <= 2.4
    assert print_faults(cover, 200) == []
    with pikepdf.open(cover) as document:
        intents = [intent.DestOutputProfile.read_bytes() for intent in document.Root.get("/OutputIntents", [])]
        assert intents == [press_profile()] * bool(printer)


def test_an_rgb_picture_goes_through_the_profile(tmp_path):
    (tmp_path / "press.icc").write_bytes(press_profile())
    Image.new("RGB", SMALL, "yellow").save(tmp_path / "art.png")
    cover, _ = cover_for(tmp_path, 40, trim="4x6", cover={"icc": "press.icc", "picture": "art.png"})
    with pikepdf.open(cover) as document:
        assert np.ptp(pikepdf.PdfImage(pictures(document)[1]).as_pil_image().getpixel((5, 5))) <= 2


def test_all_faults_in_the_publishers_files_are_told_in_one_go(tmp_path):
    (tmp_path / "designer.png").write_text("%PDF")
    Image.new("RGB", (40, 30)).save(tmp_path / "logo.png")
    for data, said in (
        (press_profile(4), "version 4"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not the profile of a CMYK press"),
        (b"", "cannot be read as an ICC profile"),
    ):
        (tmp_path / "press.icc").write_bytes(data)
        cover = {"wrap": "designer.png", "icc": "press.icc"}
        told = Project(tmp_path, logo="logo.png", binding="coil", cover=cover, **INGRAM).build(expect=2).stderr
        for fault in (said, "designer.png cannot be read", "40 x 30 pixels", "binding is coil"):
            assert re.search(rf"book.yaml:\d+: .*{fault}", told)
