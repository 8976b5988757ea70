import json
import re
import shutil

import numpy as np
import pikepdf
import pytest

from support import pdf
from support.command import packages_loaded, run
from support.kept import EASY, HARD, Project, as_text, shows
from support.puzzles import REFERENCE, ROOT

FONTS = ROOT / "templates" / "fonts"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    chapters = [{**EASY, "title": "Morning", "size": 8, "count": 5}, {**HARD, "title": "Night", "size": 10}]
    project = Project(
        tmp_path_factory.mktemp("book"), printer="kdp", hints=True, published="2031-04-05", chapters=chapters
    )
    project.build()
    project.pdf = project.out / "interior.pdf"
    project.text = pdf.texts(project.pdf)
    return project


def page_of(book, heading):
    return next(number for number, text in enumerate(book.text, 1) if re.match(rf"(\d+ )*{heading}", text))


def built_text(project):
    project.build()
    return pdf.texts(project.out / "interior.pdf")


def test_the_parts_come_in_order_and_the_contents_point_to_them(book):
    headings = ["Introduction", "The rules", "How to solve", "A worked example", "Morning", "Night", "Hints", "Answers"]
    pages = [page_of(book, heading) for heading in headings]
    assert pages == sorted(pages)
    assert all(f"{heading} {page}" in book.text[2] for heading, page in zip(headings, pages, strict=True))
    assert all(page_of(book, heading) % 2 for heading in ("Contents", "The rules", "Morning", "Night", "Answers"))
    assert "Copyright © 2031" in book.text[1]


def test_puzzles_and_answers_point_to_each_other(book):
    for record in book.records():
        puzzle, answer = book.text[record["page"] - 1], book.text[record["answer_page"] - 1]
        assert shows(puzzle, record["grid"]) and shows(answer, record["grid"])
        pages = f"Hint on page {record['hint_page']}( ·)? Answer on page {record['answer_page']}"
        assert re.search(rf"Puzzle {record['number']} \w+ · \d+×\d+ {pages}\b", puzzle)
        assert re.search(rf"\b{record['number']} (Look at|r\d)", book.text[record["hint_page"] - 1])
        assert f" {record['number']} page {record['page']} " in answer
        assert puzzle.endswith(f" {record['page']}")


def test_every_page_renders_inside_mirrored_margins(book):
    boxes = [pdf.ink_box(book.pdf, page) for page in range(1, len(book.text) + 1)]
    assert pdf.inches(book.pdf) == (6, 9)
    assert len(boxes) % 2 == 0 and boxes[-1] is None
    assert [box is None for box in boxes] == [not text for text in book.text]
    for page, box in enumerate(boxes, 1):
        if box:
            assert box[0 if page % 2 else 2] >= 0.75 and min(box) >= 0.5, page


def test_the_file_is_grey_vector_with_embedded_fonts_and_the_specs_date(book):
    with pikepdf.open(book.pdf) as document:
        assert (document.pdf_version, str(document.docinfo.CreationDate)[:10]) == ("1.3", "D:20310405")
        operators = {str(op.operator) for page in document.pages for op in pikepdf.parse_content_stream(page)}
        assert "g" in operators and not operators & {"rg", "RG", "k", "K", "gs", "Do", "cs"}
        assert all(
            "/FontFile2" in font.FontDescriptor for page in document.pages for font in page.Resources.Font.values()
        )
    assert min(pdf.type_sizes(book.pdf)) >= 7


def test_the_same_spec_gives_the_same_bytes_in_another_place_and_process(book, tmp_path):
    shutil.copy(book.spec, tmp_path)
    run("build", "book.yaml", "--jobs", 2, cwd=tmp_path)
    for name in ("interior.pdf", "cover.pdf", "manifest.json"):
        assert (tmp_path / "output" / "book" / name).read_bytes() == (book.out / name).read_bytes()


def test_a_rebuild_without_pictures_loads_no_numpy(book):
    assert {"reportlab", "numpy"} & packages_loaded("build", "book.yaml", cwd=book.folder) == {"reportlab"}


@pytest.mark.parametrize(
    "words", ["Q&A <b> {{ 7*7 }}", "*a* _b_ `c` [d](e) \\ &amp; ::: end", "Zażółć Γρίφοι Головоломки"]
)
def test_users_text_prints_as_typed(tmp_path, words):
    (tmp_path / "guests.txt").write_text(as_text(REFERENCE["worked-example"]["grid"]))
    chapters = [{**EASY, "title": words}, {"id": "guests", "source": "guests.txt", "credit": words}]
    project = Project(
        tmp_path, title=words, subtitle=words, author=words, hints=True, chapters=chapters, cover={"text": words}
    )
    text = built_text(project)
    assert [page.count(words) for page in text[:3]] == [3, 3, 1]
    assert text[project.records("guests")[0]["page"] - 2].count(words) == 1
    assert words in text[project.records()[0]["page"] - 1]  # the running head
    blurb = words
    for marks, printed in {"*a* _b_": "a b", "[d](e)": "d", " <b>": "", "&amp;": "&"}.items():  # it alone is Markdown
        blurb = blurb.replace(marks, printed)
    before, _, after = pdf.texts(project.out / "cover.pdf")[0].partition("A gentle way in. ")
    assert before.count(words) == 3 and after.startswith(f"{blurb} •")


@pytest.mark.parametrize(
    ("title", "cause"), [("ひとり", "U+3072"), ("שלום", "right-to-left"), ("W" * 90, "does not fit")]
)
def test_a_title_that_cannot_be_printed_is_refused_with_its_line(tmp_path, title, cause):
    project = Project(tmp_path, title=title.strip())
    message = project.build(expect=2).stderr
    assert cause in message and re.match(r"book\.yaml:\d+: ", message)
    assert not project.snapshot()


@pytest.mark.parametrize(("trim", "side", "works"), [("6x9", 15, "7x10"), ("8.5x11", 23, "no standard trim")])
def test_the_largest_grid_of_a_trim_fits_and_the_next_is_refused(tmp_path, trim, side, works):
    project = Project(tmp_path, printer="kdp", lessons="none", trim=trim, chapters=[{**EASY, "size": side, "count": 1}])
    project.build()
    message = project.edit(chapters=[{**EASY, "size": side + 2, "count": 1}]).build(expect=2).stderr
    assert "at least 8 mm" in message and works in message
    assert "does not fit" in project.edit(chapters=[{**EASY, "size": side + 1, "count": 1}]).build(expect=2).stderr


@pytest.mark.parametrize("per_page", [1, 3, 5, 12])
def test_any_per_page_that_fits(tmp_path, per_page):
    chapters = [{**EASY, "size": 5, "count": 13, "per_page": per_page}]
    project = Project(tmp_path, trim="8.5x11", lessons="none", chapters=chapters)
    project.build()
    pages = [record["page"] for record in project.records()]
    assert [page - pages[0] for page in pages] == [index // per_page for index in range(13)]


def test_a_per_page_that_does_not_fit_names_one_that_does(tmp_path):
    project = Project(tmp_path, chapters=[{**EASY, "size": 8, "per_page": 6}])
    assert "set per_page to 2 or less" in project.build(expect=2).stderr


def test_a_book_over_the_page_limit_is_refused_before_any_puzzle_is_made(tmp_path):
    project = Project(tmp_path, printer="kdp", paper="cream", chapters=[{**EASY, "size": 12, "count": 700}])
    assert "prints at most 776" in project.build(expect=2).stderr
    assert not project.snapshot()


def test_a_thin_book_gains_notes_pages_and_says_so(tmp_path):
    project = Project(tmp_path, printer="lulu", lessons="none", chapters=[EASY])
    said = project.build().stderr
    text = pdf.texts(project.out / "interior.pdf")
    assert len(text) == json.loads((project.out / "manifest.json").read_text())["pages"] == 32
    assert f"{sum('Notes' in page for page in text)} ruled Notes pages were added" in said


def test_large_print_has_no_small_type_and_no_italics(tmp_path):
    project = Project(tmp_path, large_print=True, trim="8.5x11", hints=True, subtitle="A subtitle")
    project.build()
    sizes = pdf.type_sizes(project.out / "interior.pdf")
    assert min(sizes) >= 16 and 18 in sizes
    with pikepdf.open(project.out / "interior.pdf") as document:
        fonts = {str(font.BaseFont).split("+")[1] for font in document.pages[0].Resources.Font.values()}
    assert fonts == {"SourceSans3-Regular", "SourceSans3-Semibold"}


def test_grey_keys_use_a_30_percent_tint(tmp_path):
    project = Project(tmp_path, lessons="none")
    shares = []
    for answers in ("black", "grey"):
        project.edit(answers=answers).build()
        pixels = np.asarray(pdf.picture(project.out / "interior.pdf", project.records()[0]["answer_page"], 144))
        shares.append(np.mean(abs(pixels.astype(int) - 178) <= 1))
    assert shares[0] < 0.005 < 0.02 < shares[1]


def test_own_fonts_replace_ours(tmp_path):
    shutil.copy(FONTS / "SourceSans3-Regular.ttf", tmp_path / "mine.ttf")
    project = Project(tmp_path, lessons="rules", chapters=[EASY], fonts={"text": "mine.ttf"})
    project.build()
    assert b"SourceSerif4-Regular" not in (project.out / "interior.pdf").read_bytes()
    (tmp_path / "mine.ttf").write_bytes(b"OTTO" + bytes(100))
    assert re.match(r"book\.yaml:\d+: mine\.ttf is not a usable font", project.build(expect=2).stderr)


def test_own_pages_go_at_the_front_and_the_back(tmp_path):
    (tmp_path / "to.md").write_text("For Ann's {{ cat }}")
    (tmp_path / "more.md").write_bytes('# Café\r\n\r\n- "One"\r\n- [Two](https://example.org)\r\n'.encode("utf-16"))
    pages = {"front_pages": ["to.md"], "back_pages": ["more.md"]}
    text = built_text(Project(tmp_path, printer="lulu", binding="coil", lessons="none", chapters=[EASY], **pages))
    assert text[2] == "For Ann’s {{ cat }}"
    assert text[-2] == f"Café • “One” • Two (https://example.org) {len(text) - 1}"
    assert f"Café {len(text) - 1}" in text[4]


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("One\n\n![me](me.png)", "page.md:3: the picture"),
        ("One\nTwo 猫", "page.md:2: "),
        ("\n", "page.md: is empty"),
    ],
)
def test_a_fault_in_an_own_page_is_placed(tmp_path, markdown, message):
    (tmp_path / "page.md").write_text(markdown)
    assert message in Project(tmp_path, back_pages=["page.md"]).build(expect=2).stderr
