"""A phone's photographs and vector art: each prints rightly, or stops with the cure."""

import base64
import io
import os
import socket

import pytest
from PIL import Image

from hitoribook.generator.errors import HitoriError
from hitoribook.layout.pictures import svg
from hitoribook.layout.pictures.files import open_picture, open_with_alpha
from hitoribook.layout.pictures.logo import open_logo
from support.puzzles import ROOT

FAULTS = ROOT / "tests" / "data" / "faults"
RED, BOX = (255, 0, 0), '<rect width="14" height="10" {}/>'


def drawing(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 1.4 1">{body}</svg>'


def opened(folder, content, name="art.svg"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return open_picture(folder / name, "book.yaml:3", False, [], 70)


def saved(kind, image=None, **options):
    stream = io.BytesIO()
    (image or Image.new("RGB", (16, 16), RED)).save(stream, kind, **options)
    return stream.getvalue()


def embedded(data):
    return f'<image width="1.4" height="1" xlink:href="data:image/jpeg;base64,{base64.encodebytes(data).decode()}"/>'


def test_a_heic_photograph_is_read():
    image = open_picture(FAULTS / "IMG_0001.HEIC", "", False, [])
    assert (image.size, image.mode, image.info) == ((600, 400), "RGB", {})
    assert image.getpixel((5, 5)) == pytest.approx((120, 170, 220), abs=3)


@pytest.mark.parametrize("kind", ["GIF", "AVIF", "PDF"])
def test_a_picture_is_known_by_its_content(tmp_path, kind):
    assert opened(tmp_path, saved(kind), "art.png").getpixel((8, 8)) == pytest.approx(RED, abs=3)


def test_a_gif_gives_its_first_frame_and_its_clear_parts(tmp_path):
    first = Image.new("RGBA", (16, 16))
    first.paste(RED, (0, 0, 8, 16))
    (tmp_path / "a.gif").write_bytes(saved("GIF", first, save_all=True, append_images=[Image.new("RGB", (16, 16))]))
    colours, alpha = open_with_alpha(tmp_path / "a.gif", "", False, [])
    assert (colours.getpixel((0, 0)), alpha.getpixel((0, 0)), alpha.getpixel((15, 0))) == (RED, 255, 0)


def test_a_small_vector_logo_has_pixels_enough_and_a_clear_ground():
    logo = open_logo(FAULTS / "logo.svg", "").image
    assert (logo.size, logo.getpixel((900, 900)), logo.getpixel((0, 0))[3]) == ((1800, 1800), (0, 0, 0, 255), 0)


PLAIN = drawing(BOX.format('fill="red"'))
SOUND = {
    "plain": PLAIN,
    "bom": "\ufeff\r\n" + PLAIN,
    "utf-16": PLAIN.encode("utf-16"),
    "illustrator": '<!DOCTYPE svg [<!ENTITY ink "red">]>' + drawing(BOX.format('fill="&ink;"')),
    "inkscape": drawing("<text> </text>" + BOX.format('style="fill:#f00 icc-color(swop, 0, 1, 1, 0)"')),
    "figma": drawing(BOX.format('style="fill:#f00;fill:color(display-p3 0.9 0.2 0.1);fill-opacity:1"')),
    "css": drawing("<style><![CDATA[@font-face{src:url(a.ttf)} .a{fill:red}]]></style>" + BOX.format('class="a"')),
    "use": drawing('<defs><path id="a" d="M0 0H2V2H0"/></defs><a href="a.html"><use href="#a" fill="red"/></a>'),
    "photograph": drawing(embedded(saved("JPEG"))),
    "cmyk": drawing(embedded(saved("JPEG", Image.new("CMYK", (16, 16), (0, 255, 255, 0))))),
}


@pytest.mark.parametrize("name", SOUND)
def test_an_svg_is_drawn_in_its_own_proportions(tmp_path, name):
    image = opened(tmp_path, SOUND[name])
    assert image.size == (70, 50) and image.getpixel((35, 25)) == pytest.approx(RED, abs=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (drawing("<text><tspan>Press</tspan></text>"), "has text that needs a font.*outlines"),
        (drawing("<foreignObject><p>Press</p></foreignObject>"), "has text that needs a font"),
        (drawing(BOX.format('fill="var(--ink, red)"')), r"has a style that cannot be drawn.*var\(--ink.*PNG"),
        (drawing("<meshgradient/>"), "has a meshgradient"),
        (drawing(embedded(b"no picture")), "cannot be read as a picture"),
        (drawing(embedded(PLAIN.encode())), "cannot be read as a picture"),
        (drawing("<g>" * 900 + BOX.format("") + "</g>" * 900), "cannot be"),
        (PLAIN[:-3], "cannot be read as a picture: unclosed token: line 1"),
        ("<html><body/></html>", "cannot be drawn as an SVG"),
    ],
    ids=range(9),
)
def test_an_svg_that_would_print_wrongly_is_refused(tmp_path, content, cause):
    with pytest.raises(HitoriError, match=rf"(?s)book\.yaml:3: art\.svg {cause}"):
        opened(tmp_path, content)


@pytest.mark.parametrize(
    "content",
    [
        drawing('<image href="@@" width="1" height="1"/>'),
        drawing('<use xlink:href="@@#a"/>'),
        drawing('<filter id="f"><feImage href="@@"/></filter>' + BOX.format('filter="url(#f)"')),
        drawing(BOX.format("fill=\"url( '@@#a')\"")),
        drawing('<style>@import "@@";</style>'),
        '<?xml-stylesheet href="@@"?>' + PLAIN,
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "@@">]>' + drawing("&a;"),
    ],
    ids=range(7),
)
def test_nothing_that_an_svg_refers_to_is_opened(tmp_path, content):
    os.mkfifo(tmp_path / "pipe")  # opening it would never return
    with socket.create_server(("127.0.0.1", 0)) as server:
        for target in (str(tmp_path / "pipe"), f"http://127.0.0.1:{server.getsockname()[1]}/a.png"):
            with pytest.raises(HitoriError, match=r"links to .*which is not opened|undefined entity"):
                opened(tmp_path, content.replace("@@", target))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_the_limits_hold_inside_an_svg(tmp_path, monkeypatch):
    monkeypatch.setattr(svg, "MOST_SECONDS", 0)
    with pytest.raises(HitoriError, match="takes over the limit of 0 seconds"):
        opened(tmp_path, drawing(BOX.format('fill="blue"')))
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    with pytest.raises(HitoriError, match="is over the limit of"):
        opened(tmp_path, SOUND["photograph"])
