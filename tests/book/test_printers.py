import json
import re

import pikepdf
import pytest

from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.units import parse_trim
from support import pdf
from support.kept import EASY, Project

SHARED = ["5x8", "5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.5x8.5", "8.5x11", "A4"]
EDITIONS = [(printer, trim) for printer in ("kdp", "ingramspark", "lulu", "none") for trim in [*SHARED, "A5"]]
EDITIONS += [("lulu", trim) for trim in ("4.25x6.875", "7.44x9.68", "7.5x7.5")]
EDITIONS += [("ingramspark", "5.06x7.81"), ("ingramspark", "5.25x8"), ("kdp", "8.25x6"), ("kdp", "8.25x8.25")]
# Transfer curves, actions, and an ArtBox beside the TrimBox.
BARRED_BY_PDFX = {"TR", "TR2", "TransferFunction", "A", "AA", "OpenAction", "JavaScript", "JS", "Annots", "ArtBox"}


def keys_in(document):
    """Of every dictionary in a PDF, however deep."""
    text = b" ".join(
        (item.stream_dict if isinstance(item, pikepdf.Stream) else item).unparse(resolved=True)
        for item in document.objects
        if isinstance(item, pikepdf.Object)
    )
    names = set(re.findall(r"/(\w+)", text.decode("latin-1")))
    assert {"TrimBox", "OutputCondition"} <= names
    return names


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
        ("lulu", {59: 0.5, 60: 0.625, 150: 0.625, 151: 1.0, 399: 1.0, 400: 1.125, 600: 1.125, 601: 1.25}),
    ],
)
def test_gutter_steps(printer, gutters):
    assert {pages: load_printer(printer).gutter(pages) for pages in gutters} == gutters


@pytest.mark.parametrize(
    ("trims", "limits"),
    [
        (["6x9", "8x10", "8.2x11.6"], [828, 776, 812]),
        (["8.25x6", "8.25x8.25"], [800, 750, 784]),
        (["A4", "8.27x11.69"], [780, 730, 764]),
        (["8.5x8.5", "8.5x11", "8.5x11.69", "8.3x11.5", "8.5x9"], [590, 550, 578]),
    ],
)
def test_kdps_most_pages_on_white_cream_and_groundwood(trims, limits):
    kdp = load_printer("kdp")
    for trim in trims:
        assert [kdp.page_limit(parse_trim(trim), paper) for paper in ("white", "cream", "groundwood")] == limits


def test_a_square_book_of_600_pages_is_refused_for_kdp(tmp_path):
    project = Project(tmp_path, printer="kdp", trim="8.5x8.5", chapters=[{**EASY, "count": 600, "per_page": 1}])
    assert "Amazon KDP prints at most 590 at 8.5x8.5 on white" in project.build(expect=2).stderr


def test_groundwood_is_on_the_upload_sheet_and_passes_proof_without_the_spec(original):
    edition = Project(original.folder, "edition", puzzles_from="book.yaml", printer="kdp", paper="groundwood")
    assert "groundwood, black ink" in edition.build().stdout
    report = json.loads(edition.run("proof", edition.out / "interior.pdf", "--printer", "kdp", "--json").stdout)
    assert report["findings"] == []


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
            assert "SWOP" in str(intent.Info)
            assert not keys_in(document) & BARRED_BY_PDFX
            for page in document.pages:
                media, trim = page.obj.MediaBox, page.obj.TrimBox
                assert all(media[axis] <= trim[axis] < trim[axis + 2] <= media[axis + 2] for axis in (0, 1))
                assert not {str(op.operator) for op in pikepdf.parse_content_stream(page)} & {"rg", "RG"}
    del project.settings["spine"]
    project.edit().build()
    assert not (project.out / "cover.pdf").exists()
