import re

import numpy as np
import pikepdf
import pytest
from fontTools.ttLib import TTFont

from hitoribook.generator.errors import HitoriError
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.ink import Run, Text
from hitoribook.layout.type.fonts import load_face
from hitoribook.layout.type.text import PlacedText, Source
from support import pdf
from support.puzzles import ROOT

FONTS = ROOT / "templates" / "fonts"
SERIF, SANS = (load_face(FONTS / f"{name}-Regular.ttf") for name in ("SourceSerif4", "SourceSans3"))
ACUTE = "\u0301"


def altered(folder, change):
    font = TTFont(FONTS / "SourceSerif4-Regular.ttf", recalcBBoxes=False)
    change(font)
    font.save(folder / "mine.ttf")
    return load_face(folder / "mine.ttf", "book.yaml:4")


def licensed(folder, flags, version):
    def change(font):
        font["OS/2"].fsType, font["OS/2"].version = flags, version

    return altered(folder, change)


def drawn(folder, text, face=SERIF, size=100):
    path, line = folder / "line.pdf", Text(20, 130, (Run(text, face),), size)
    path.write_bytes(write_pdf(Document(400, 180, "", "en", face), [[line]], {}))
    return path


def ink(folder, text, face):
    return np.asarray(pdf.picture(drawn(folder, text, face))) < 128


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (0x0002, "forbids embedding"),
        (0x0003, "forbids embedding"),
        (0x0102, "forbids embedding"),
        (0x0208, "allows only bitmaps"),
        (0x0100, "forbids subsetting"),
    ],
)
def test_a_font_that_may_not_be_embedded_is_refused(tmp_path, flags, cause):
    with pytest.raises(HitoriError, match=rf"book\.yaml:4: mine\.ttf is not a usable font: its licence {cause}"):
        licensed(tmp_path, flags, 3)


@pytest.mark.parametrize(("flags", "version"), [(0, 3), (1, 3), (4, 3), (8, 3), (6, 2), (14, 2), (0x0300, 1)])
def test_a_font_that_may_be_embedded_is(tmp_path, flags, version):
    assert pdf.texts(drawn(tmp_path, "Yes", licensed(tmp_path, flags, version))) == ["Yes"]


def assert_accent_is_over(folder, letter, face):
    bare, accented = ink(folder, letter, face), ink(folder, letter + ACUTE, face)
    (rows, cols), (accent_rows, accent_cols) = np.nonzero(bare), np.nonzero(accented & ~bare)
    assert 0 < rows.min() - accent_rows.max() < 15
    assert accent_cols.mean() == pytest.approx((cols.min() + cols.max()) / 2, abs=9)


@pytest.mark.parametrize("face", [SERIF, SANS], ids=repr)
@pytest.mark.parametrize("letter", ["x", "X", "Ы", "ọ", "Ẹ"])
def test_an_accent_stands_over_its_letter(tmp_path, face, letter):
    assert_accent_is_over(tmp_path, letter, face)


def test_an_accent_is_placed_in_a_font_that_has_no_rules_for_it(tmp_path):
    assert_accent_is_over(tmp_path, "X", altered(tmp_path, lambda font: font.__delitem__("GPOS")))


def test_an_accent_moves_no_other_letter(tmp_path):
    assert SERIF.width(f"aT{ACUTE}oV", 100) == SERIF.width("aToV", 100)
    bare, accented = (ink(tmp_path, text, SERIF)[60:] for text in ("aToV", f"aT{ACUTE}oV"))
    assert bare.any() and (bare == accented).all()


def test_an_accent_takes_the_place_of_a_dot(tmp_path):
    assert (ink(tmp_path, "j", SANS) & ~ink(tmp_path, f"j{ACUTE}", SANS)).sum() > 20


def test_accented_text_reads_back_as_typed(tmp_path):
    text = f"Ẹ{ACUTE}kọ{ACUTE} за{ACUTE}мок Spin\u0308al j{ACUTE}a"
    path = drawn(tmp_path, text, size=10)
    assert pdf.texts(path) == [text]
    assert not any(character > "\ue000" for character in mapped_characters(path))


def test_an_accent_that_unicode_joins_to_its_letter_prints_as_that_letter(tmp_path):
    assert drawn(tmp_path, f"e{ACUTE}").read_bytes() == drawn(tmp_path, "é").read_bytes()


def mapped_characters(path):
    with pikepdf.open(path) as document:
        maps = b"".join(font.ToUnicode.read_bytes() for font in document.pages[0].Resources.Font.values())
    return {bytes.fromhex(code).decode("utf-16-be") for code in re.findall(r"<\w\w> <(\w{4,})>", maps.decode())}


def test_a_character_above_u_ffff_reads_back(tmp_path):
    path = drawn(tmp_path, "a\U0001f12fb")
    assert "\U0001f12f" in mapped_characters(path) and pdf.texts(path) == ["a\U0001f12fb"]


@pytest.fixture(scope="module")
def face_of_many_scripts(tmp_path_factory):
    def change(font):
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap.update(dict.fromkeys(map(ord, "किกัதকကកཀᠠ\u1100ひ猫한աაሀ฿"), "a"))

    return altered(tmp_path_factory.mktemp("font"), change)


@pytest.mark.parametrize("character", "किกัதকကកཀᠠ\u1100")
def test_a_script_that_needs_shaping_is_refused_though_the_font_has_it(face_of_many_scripts, character):
    with pytest.raises(HitoriError, match=f"U\\+{ord(character):04X} .* join or change places") as refused:
        face_of_many_scripts.check(PlacedText(f"a{character}", None, [Source("a", "f:1"), Source(character, "f:2")]))
    assert refused.value.problems[0].place == "f:2" and "font" not in refused.value.problems[0].hint


def test_scripts_that_need_no_shaping_are_set(tmp_path, face_of_many_scripts):
    assert pdf.texts(drawn(tmp_path, "ひ猫한աაሀ฿", face_of_many_scripts, 10)) == ["ひ猫한աაሀ฿"]
