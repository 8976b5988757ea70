"""Variable, CFF and web fonts, old-style figures, and signs that a font lacks. The glyphs of Boxes are boxes."""

import io

import numpy as np
import pikepdf
import pytest
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from hitoribook.book.pdf.press import style_of
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.ink import Run, Text
from hitoribook.layout.type.fonts import OUR_FONTS, load_face
from support import pdf
from support.kept import EASY, Project
from support.puzzles import ROOT

FAULTS = ROOT / "tests" / "data" / "faults"
VARIABLE, CFF, OLD_STYLE = (FAULTS / name for name in ("Boxes-Variable.ttf", "Boxes.otf", "Boxes-Oldstyle.ttf"))


def line(text, face):
    return write_pdf(Document(400, 180, "", "en", face), [[Text(20, 130, (Run(text, face),), 80)]], {})


def ink(folder, text, face):
    (folder / "line.pdf").write_bytes(line(text, face))
    assert pdf.texts(folder / "line.pdf") == [text]
    dark = np.asarray(pdf.picture(folder / "line.pdf")) < 128
    assert dark.any()
    return dark


def own(path, role="text"):
    return load_face(path, "book.yaml:4", role)


def style(folder, **fonts):
    return style_of(load_book(Project(folder, fonts={role: str(path) for role, path in fonts.items()}).spec))


def test_a_variable_font_has_the_weight_of_its_role(tmp_path):
    kinds = style(tmp_path, text=VARIABLE, digits=VARIABLE, heading=VARIABLE)
    faces = {400: (kinds.body.face, kinds.digits), 700: (kinds.body.bold, kinds.shaded_digits, kinds.display)}
    inks = {}
    for weight in (100, 400, 700):
        instantiateVariableFont(TTFont(VARIABLE), {"wght": weight}).save(tmp_path / "static.ttf")
        inks[weight] = ink(tmp_path, "will 12", own(tmp_path / "static.ttf"))
        assert all((ink(tmp_path, "will 12", face) == inks[weight]).all() for face in faces.get(weight, ()))
    assert inks[100].sum() < inks[400].sum() < inks[700].sum()


def test_a_static_font_is_not_its_own_bold(tmp_path):
    assert style(tmp_path, text=OLD_STYLE).body.bold.name == "SourceSerif4-Semibold"


def test_a_cff_font_prints_its_own_outlines_and_says_whose_they_are(tmp_path):
    face, font = own(CFF), TTFont(CFF)
    left, bottom, right, top = font["CFF "].cff[0].CharStrings[font.getBestCmap()[ord("H")]].calcBounds(None)
    rows, cols = np.nonzero(ink(tmp_path, "H", face))
    scale = 80 / font["head"].unitsPerEm
    wanted = 20 + left * scale, 20 + right * scale, 130 - top * scale, 130 - bottom * scale
    assert (cols.min(), cols.max() + 1, rows.min(), rows.max() + 1) == pytest.approx(wanted, abs=1)
    with pikepdf.open(tmp_path / "line.pdf") as document:
        [embedded] = document.pages[0].Resources.Font.values()
        subset = TTFont(io.BytesIO(embedded.FontDescriptor.FontFile2.read_bytes()))
    assert subset["name"].getDebugName(1) == font["name"].getDebugName(1)
    assert subset["head"].modified < font["head"].modified  # no clock, so the same bytes each time


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
@pytest.mark.parametrize("path", [VARIABLE, CFF, OLD_STYLE], ids=lambda path: path.name)
def test_a_web_font_prints_as_its_source_does_and_keeps_its_licence(tmp_path, path, flavour):
    font, web = TTFont(path), tmp_path / f"web.{flavour}"
    font.flavor = flavour
    font.save(web)
    assert (ink(tmp_path, "Hit 12", own(web)) == ink(tmp_path, "Hit 12", own(path))).all()
    font["OS/2"].fsType = 2
    font.save(web)
    with pytest.raises(HitoriError, match="its licence forbids embedding"):
        own(web)


@pytest.mark.parametrize("path", [VARIABLE, CFF], ids=lambda path: path.name)
def test_a_font_that_is_cut_short_is_refused(tmp_path, path):
    (tmp_path / "short.otf").write_bytes(path.read_bytes()[:2000])
    with pytest.raises(HitoriError, match=r"book\.yaml:4: short\.otf is not a usable font"):
        own(tmp_path / "short.otf")


def test_grids_have_lining_figures_and_text_keeps_its_own(tmp_path):
    def heights(face):
        rows = (np.nonzero(ink(tmp_path, digit, face))[0] for digit in "0123456789")
        return {(one.min(), one.max()) for one in rows}

    kinds = style(tmp_path, text=OLD_STYLE, digits=OLD_STYLE)
    [(top, _)] = heights(kinds.digits) | heights(kinds.shaded_digits)
    assert kinds.digits.digit_height * 80 == pytest.approx(130 - top, abs=1)
    assert len(heights(kinds.body.face)) > 1
    assert kinds.digits.contours("1", 10) != kinds.body.face.contours("1", 10)


@pytest.mark.parametrize(("sign", "ours"), [("×", "SourceSans3"), ("★", "NotoSansSymbols2"), ("♥", "SourceSans3")])
def test_a_sign_that_a_font_lacks_comes_from_ours(tmp_path, sign, ours):
    face, source = own(FAULTS / "Boxes-NoTimes.ttf"), load_face(OUR_FONTS / f"{ours}-Regular.ttf")
    assert (ink(tmp_path, sign, face) == ink(tmp_path, sign, source)).all()
    assert face.width(f"5{sign}5", 10) == pytest.approx(2 * face.width("5", 10) + source.width(sign, 10))


def test_a_letter_never_comes_from_another_font():
    with pytest.raises(HitoriError, match="the font Boxes lacks it"):
        own(CFF).check("Ж")


def test_a_book_in_such_fonts_proofs_even_where_a_stem_is_a_hairline(tmp_path):
    thin = TTFont(OUR_FONTS / "SourceSans3-Regular.ttf")
    stem = thin["glyf"]["l"]
    stem.coordinates.scale((0.1, 1))
    thin.save(tmp_path / "thin.ttf")
    (tmp_path / "stars.md").write_text("# Did you ♥ it?\n\nWe will all still value ★★★★★ and ❤️.\n")
    fonts = {"text": "thin.ttf", "label": str(FAULTS / "Boxes-NoTimes.ttf"), "digits": str(VARIABLE)}
    book = Project(tmp_path, lessons="rules", chapters=[EASY], back_pages=["stars.md"], fonts=fonts)
    book.build()
    assert proofread(book.out / "interior.pdf", load_book(book.spec)).findings == []
    assert "★★★★★" in book.pages()[-1] and any("6×6" in page for page in book.pages())
