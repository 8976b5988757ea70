import json
import shutil

import pikepdf
import pytest

from hitoribook.book.printers import PROFILES, load_printer, parse_trim
from support import pdf
from support.kept import EASY, Project

SHARED = ["5x8", "5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.5x8.5", "8.5x11", "A4"]
EDITIONS = [(printer, trim) for printer in ("kdp", "ingramspark", "lulu", "none") for trim in [*SHARED, "A5"]]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("editions"))
    project.build()
    return project


@pytest.mark.parametrize(("printer", "trim"), EDITIONS)
def test_every_printer_with_every_trim_builds_and_passes_proof(original, printer, trim):
    spine = {"spine": "0.08in"} if printer == "ingramspark" else {}
    edition = Project(original.folder, "edition", puzzles_from="book.yaml", printer=printer, trim=trim, **spine)
    edition.build()
    assert pdf.inches(edition.out / "interior.pdf") == pytest.approx(parse_trim(trim), abs=1e-3)
    report = json.loads(edition.run("proof", edition.out / "interior.pdf", "--spec", edition.spec, "--json").stdout)
    assert (report["puzzles"], report["findings"]) == (7, [])


@pytest.mark.parametrize(
    ("printer", "gutters"),
    [
        ("kdp", {150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 500: 0.625, 501: 0.75, 700: 0.75, 701: 0.875}),
        ("lulu", {60: 0.5, 61: 0.625, 150: 0.625, 151: 1.0, 400: 1.0, 401: 1.125, 600: 1.125, 601: 1.25}),
    ],
)
def test_gutter_steps(printer, gutters):
    assert {pages: load_printer(printer).gutter(pages) for pages in gutters} == gutters


def test_the_gutter_and_the_page_count_settle_together_across_a_step(tmp_path):
    project, seen = Project(tmp_path, printer="lulu"), {}
    project.edit(chapters=[{**EASY, "count": 120, "per_page": 1}]).build()
    at_the_step = 120 + 150 - len(project.pages())
    for count in range(at_the_step - 4, at_the_step + 4, 2):
        project.edit(chapters=[{**EASY, "count": count, "per_page": 1}]).build()
        pages = json.loads((project.out / "manifest.json").read_text())["pages"]
        seen[pages] = pdf.ink_box(project.out / "interior.pdf", 5)[0]
    assert 150 in seen and max(seen) > 150
    assert all(inside >= 1 if pages > 150 else 0.75 <= inside < 1 for pages, inside in seen.items())


def test_ingramspark_asks_for_the_spine_and_then_writes_pdfx(tmp_path):
    project = Project(tmp_path, printer="ingramspark")
    said = project.build()
    pages = len(project.pages())
    assert f"spine of {pages} pages" in said.stderr and not (project.out / "cover.pdf").exists()
    assert "is unlikely" in project.edit(spine="2in").build().stderr
    project.edit(spine="2mm").build()
    for name in ("interior.pdf", "cover.pdf"):
        with pikepdf.open(project.out / name) as document:
            info, [intent] = document.docinfo, document.Root.OutputIntents
            assert (document.pdf_version, intent.S, len(document.trailer.ID)) == ("1.3", "/GTS_PDFX", 2)
            assert (info.GTS_PDFXVersion, info.GTS_PDFXConformance) == ("PDF/X-1:2001", "PDF/X-1a:2001")
            assert {"/Title", "/CreationDate", "/ModDate", "/Trapped"} <= set(info.keys())
            for page in document.pages:
                assert "/TrimBox" in page.obj
                assert not {str(op.operator) for op in pikepdf.parse_content_stream(page)} & {"rg", "RG"}
    del project.settings["spine"]
    project.edit().build()
    assert not (project.out / "cover.pdf").exists()


def test_a_users_own_profile_overrides_a_figure(tmp_path):
    profile = tmp_path / "mine.yaml"
    shutil.copy(PROFILES / "kdp.yaml", profile)
    profile.write_text(profile.read_text().replace("min_pages: 24", "min_pages: 60"))
    project = Project(tmp_path, printer="mine.yaml")
    project.build()
    assert len(project.pages()) == 60


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("margin: 0.25\n#", "margn: 0.25\n#", "mine.yaml:11: margn"),
        ("min_pages: 24", "min_pages: -3", "mine.yaml:3: min_pages"),
        ("white: 0.002252", "white: .nan", "mine.yaml:17: spine.white"),
        ("[4x6,", "[tiny,", "mine.yaml:13: trim_range"),
        ("name: Amazon KDP", "name: [", "mine.yaml:"),
    ],
)
def test_a_mistake_in_a_profile_is_placed(tmp_path, old, new, message):
    (tmp_path / "mine.yaml").write_text((PROFILES / "kdp.yaml").read_text().replace(old, new, 1))
    assert message in Project(tmp_path, printer="mine.yaml").build(expect=2).stderr
