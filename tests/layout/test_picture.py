"""Every kind of picture file comes out in the colour that it holds."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from hitoribook.generator.errors import HitoriError
from hitoribook.layout.pictures.files import MOST_PIXELS, open_picture
from support.puzzles import ROOT

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
D50 = struct.pack(">3i", 63190, 65536, 54061)
LINEAR = b"curv" + bytes(8)
GREY, LINEAR_GREY = 128, 188  # half of full light is 188 in sRGB


def profile(space, **tags):
    header = struct.pack(">4xI4s4s4s12x4s28x12s48x", 0x02100000, b"mntr", space, b"XYZ ", b"acsp", D50)
    table, body = struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name.encode(), 132 + 12 * len(tags) + len(body), len(data))
        body += data
    return struct.pack(">I", 4 + len(header + table + body)) + header + table + body


def xyz(*values):
    return b"XYZ " + struct.pack(">4x3i", *(round(value * 65536) for value in values))


GREY_PROFILE = profile(b"GRAY", kTRC=LINEAR)
RGB_PROFILE = profile(
    b"RGB ",
    **dict.fromkeys(("rTRC", "gTRC", "bTRC"), LINEAR),
    rXYZ=xyz(0.4361, 0.2225, 0.0139),
    gXYZ=xyz(0.3851, 0.7169, 0.0971),
    bXYZ=xyz(0.1430, 0.0606, 0.7139),
)
PROFILES = {"none": None, "srgb": SRGB, "grey": GREY_PROFILE, "rgb": RGB_PROFILE, "damaged": b"not a profile"}
FORMATS = {
    "L": "png tif jpg",
    "LA": "png tif",
    "I;16": "png tif",
    "I;16B": "tif",
    "I": "tif",
    "F": "tif",
    "P": "png tif",
    "PA": "tif",
    "RGB": "png tif jpg webp",
    "RGBA": "png tif webp",
    "CMYK": "tif jpg",
    "LAB": "tif",
}


def grey_picture(mode):
    """Half opaque, if the mode has alpha."""
    if deep := {"I;16": 32896, "I;16B": 32896, "I": 2**30, "F": 0.502}.get(mode):
        return Image.new(mode, (8, 8), deep)
    image = Image.new("RGB", (8, 8), (GREY,) * 3)
    image = (image.quantize() if mode[0] == "P" else image).convert(mode)
    if mode.endswith("A"):
        image.putalpha(128)
    return image


def opened(path):
    notices = []
    return open_picture(path, "book.yaml:3", False, notices).getpixel((0, 0)), notices


@pytest.mark.parametrize("kind", PROFILES)
@pytest.mark.parametrize(("mode", "suffix"), [(mode, suffix) for mode in FORMATS for suffix in FORMATS[mode].split()])
def test_every_mode_with_every_profile(tmp_path, mode, suffix, kind):
    grey_picture(mode).save(tmp_path / f"a.{suffix}", icc_profile=PROFILES[kind], lossless=True)
    is_grey = mode in ("L", "LA", "I;16", "I;16B", "I", "F")
    fits = kind == "none" or (is_grey if kind == "grey" else kind != "damaged" and mode not in ("CMYK", "LAB"))
    wanted = LINEAR_GREY if fits and kind in ("grey", "rgb") else GREY
    pixel, notices = opened(tmp_path / f"a.{suffix}")
    assert pixel == pytest.approx([(wanted + 255) / 2 if mode.endswith("A") else wanted] * 3, abs=1.5)
    ignored = f"book.yaml:3: the colour profile of a.{suffix} is damaged or does not fit it, and is ignored."
    assert notices == ([] if fits else [ignored])


@pytest.mark.parametrize("icc", [None, SRGB])
@pytest.mark.parametrize(("mode", "clear"), [("1", 0), ("L", 9), ("I;16", 900), ("P", 0), ("RGB", (9, 9, 9))])
def test_a_colour_that_is_marked_as_clear_becomes_white(tmp_path, mode, clear, icc):
    image = Image.new(mode, (8, 8), clear)
    image.save(tmp_path / "plain.png", icc_profile=icc)
    image.save(tmp_path / "clear.png", icc_profile=icc, transparency=clear)
    assert max(opened(tmp_path / "plain.png")[0]) < 10
    assert opened(tmp_path / "clear.png") == ((255, 255, 255), [])


def write_tiff(path, samples, photometric):
    """One row of greys. Pillow writes few of these kinds."""
    kind = "uif".index(samples.dtype.kind) + 1
    tags = {
        256: len(samples),
        257: 1,
        258: samples.itemsize * 8,
        262: photometric,
        273: 8,
        279: samples.nbytes,
        339: kind,
    }
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    head = struct.pack("<2sHI", b"II", 42, 8 + samples.nbytes)
    path.write_bytes(head + samples.tobytes() + struct.pack("<H", len(tags)) + entries + bytes(4))


@pytest.mark.parametrize(
    ("kind", "samples", "photometric"),
    [
        *(("<u4", [0, white // 5, white], 1) for white in (255, 65535, 2**32 - 1)),
        *(("<i4", [0, white // 5, white], 1) for white in (255, 65535, 2**31 - 1)),
        *(("<f4", [0, white / 5, white], 1) for white in (1, 255, 65535)),
        ("<f4", [-0.1, 0.2, 3.5], 1),
        ("<f4", [np.nan, 0.2, 1], 1),
        ("<f4", [1, 0.8, 0], 0),
        ("<i2", [-5, 6553, 32767], 1),
        ("<u2", [65535, 52428, 0], 0),
    ],
)
def test_deep_greys_run_from_black_to_white(tmp_path, kind, samples, photometric):
    write_tiff(tmp_path / "a.tif", np.array(samples, kind), photometric)
    assert np.asarray(open_picture(tmp_path / "a.tif", "", False, []))[0, :, 0].tolist() == [0, 51, 255]


def test_cmyk_art_keeps_its_inks_for_a_cmyk_cover_whatever_its_profile(tmp_path):
    Image.new("CMYK", (8, 8), (10, 20, 30, 40)).save(tmp_path / "a.jpg", icc_profile=SRGB, quality=100)
    assert open_picture(tmp_path / "a.jpg", "", True, []).getpixel((0, 0)) == (10, 20, 30, 40)


@pytest.mark.parametrize(("more", "cause"), [(0, "cannot be read"), (1, "is over the limit of 178,956,970 pixels")])
def test_the_limit_on_pixels_is_the_stated_one(tmp_path, more, cause):
    """The file only claims its size, so at the limit it is opened and then found to be short."""
    Image.new("1", (1, 1)).save(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[16:24] = struct.pack(">II", MOST_PIXELS // 10 + more, 10)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data[:45])
    with pytest.raises(HitoriError) as caught:
        opened(tmp_path / "a.png")
    [problem] = caught.value.problems
    assert problem.place == "book.yaml:3" and problem.message.startswith(f"a.png {cause}")
    assert f"{MOST_PIXELS:,} pixels" in (ROOT / "docs" / "limits.md").read_text()
