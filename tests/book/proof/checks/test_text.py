"""Faults planted in the prose."""

import re
from dataclasses import replace

import pytest

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.spec.profiles import PROFILES
from support.pdf import texts
from support.proof import BRIEF, FAULTS, Built, faults

SMALL = [{"difficulty": "easy", "size": 6, "count": 2}, {"difficulty": "hard", "size": 6, "count": 2}]


@pytest.mark.parametrize("drop", [0, 3])
def test_text_printed_over_text(built, edit, drop):
    page = built.page_saying("Hitori comes from Japan")
    line = built.printed.pages[page - 1].lines[3]
    edit.write(page, line.box.left + 30, line.baseline + drop, "something else")
    assert ("overlap", page) in edit.faults()


@pytest.mark.parametrize(
    "text",
    ["see {{ title }} here", "{% if easy %}", "a <b>bold word", "salt &amp; pepper", "very **bold**", "## Rules"],
)
def test_left_over_markup_is_a_warning(edit, text):
    edit.write(edit.blank, 100, 300, text)
    proof = edit.proof(spec=True)
    assert ("markup", edit.blank) in faults(proof) and proof.count("error") == 0


def test_a_doubled_word_across_a_line_end(edit):
    edit.write(edit.blank, 100, 300, "Shade one of the")
    edit.write(edit.blank, 100, 314, "the two cells that that rule names.")
    [finding] = edit.proof().findings
    assert (finding.rule, finding.page, finding.message) == (
        "doubled-word",
        edit.blank,
        '"the the" says the word twice',
    )


def test_a_stranded_heading(built, edit):
    page = built.page_saying("Hitori comes from Japan")
    edit.write(page, 60, 570, "What comes next", 12.5, "SourceSans3-Semibold")
    assert edit.faults() == {("stranded-heading", page)}


def test_a_misspelt_word_until_the_spec_lists_it(built, edit):
    edit.write(edit.blank, 60, 300, "Recieve the colours of a neighbour’s centre at www.exmpl.org, r1c2.")
    [finding] = edit.proof(spec=True).findings
    assert (finding.rule, finding.page, finding.severity) == ("spelling", edit.blank, "warning")
    assert finding.message.startswith('"Recieve"')
    assert built.proofread(edit.path, replace(built.book, words=("recieve",))).findings == []


def test_a_paragraph_altered(built, edit):
    edit.retype(page := built.page_saying("Think of it as"), "subtractive (cousin)", "sister")
    assert edit.faults() == set()
    assert edit.faults(spec=True) == {("paragraph", page)}


def test_a_paragraph_left_out(built, edit):
    edit.retype(page := built.page_saying("Think of it as"), r"(Think of it as.*?next\.)", "")
    [finding] = edit.proof(spec=True).findings
    assert (finding.rule, finding.page, finding.measured, finding.limit) == ("paragraph", page, "0", "1")


def test_a_paragraph_twice(built, edit):
    page = built.page_saying("Hitori comes from Japan")
    edit.pdf.pages[edit.blank - 1] = edit.page(page)
    assert ("paragraph", max(page, edit.blank)) in edit.faults(spec=True)


def test_text_that_does_not_print_does_not_count(built, edit):
    page = built.page_saying("Think of it as")
    edit.retype(page, r"(Think of it as)", "")
    line = next(line for line in built.printed.pages[page - 1].lines if line.text.startswith("Think"))
    edit.write(page, line.box.left, line.baseline, "Think of it as", paint="1 g", width=55)
    edit.write(edit.blank, 100, 300, "teh teh {{", paint="3 Tr")
    assert edit.faults(spec=True) == {("paragraph", page)}


def test_characters_above_u_ffff_and_loose_accents_are_read_back(tmp_path):
    (tmp_path / "page.md").write_text("# About\n\nThe mark \U0001f12f is in Spin\u0308al type.\n", encoding="utf-8")
    book = Built(tmp_path, back_pages=["page.md"], words=["Spin\u0308al"], **BRIEF)
    assert book.proof.findings == []


def test_a_heading_alone_on_a_page(built, edit):
    edit.write(edit.blank, 60, 80, "What comes next", 12.5, "SourceSans3-Semibold")
    page = built.puzzle(3)["page"]
    edit.fill(page, Box(20, 55, 420, 595))
    edit.write(page, 60, 80, "What comes last", 12.5, "SourceSans3-Semibold")
    assert {place for rule, place in edit.faults() if rule == "stranded-heading"} == {edit.blank, page}


def test_a_sections_title_alone_before_its_text(built, edit):
    page = built.page_saying("^How to solve")
    edit.fill(page, Box(0, built.printed.pages[page - 1].lines[0].box.bottom + 1, 432, 648))
    assert ("stranded-heading", page) in edit.faults()


def test_awkward_pages_of_the_users_own_give_no_finding(tmp_path):
    pages = {
        "dedication.md": "**For my mother**",
        "notes.md": "# Notes",
        "signed.md": "# Thanks\n\n" + "Many people tried these puzzles.\n\n" * 3 + "**The author**",
    }
    for name, text in pages.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "times.md").write_bytes((FAULTS / "times.md").read_bytes())
    book = Built(tmp_path, author="42", front_pages=["dedication.md"], back_pages=["times.md", "notes.md", "signed.md"])
    assert book.proof.findings == []
    assert book.printed.pages[book.page_saying("^My times") - 1].lines[-1].text.isdecimal()


def test_heads_and_folios_are_found_inside_wide_margins(tmp_path):
    (tmp_path / "wide.yaml").write_text((PROFILES / "none.yaml").read_text().replace("\nmargin: 0.25", "\nmargin: 1.4"))
    book = Built(tmp_path, printer="wide.yaml", trim="8.5x11")
    assert book.book.printer.margin == 1.4 and book.proof.findings == []
    assert all(page.folio and page.head for page in (book.printed.pages[one.page - 1] for one in book.printed.puzzles))


def test_a_title_stays_with_a_table_of_nearly_a_pages_height(tmp_path):
    (tmp_path / "times.md").write_text("# My times\n\n| Puzzle | Time |\n|--|--|\n" + "| Easy | slow |\n" * 29)
    book = Built(tmp_path, back_pages=["times.md"], **BRIEF)
    first = book.page_saying("^My times")
    rows = [sum("slow" in line.text for line in page.lines) for page in book.printed.pages[first - 1 : first + 1]]
    assert book.proof.findings == [] and sum(rows) == 29 and rows[0] > rows[1] > 1


def test_german_is_read_through_its_hyphens(tmp_path):
    slips = "Der unwahrscheinlichste unwahrscheinlichste Donaudampfschifffahrtsgesellschaftskapitn"
    page = "Schwarz-weiße Zeilen- und Spaltennummern helfen. " * 12 + slips
    (tmp_path / "mehr.md").write_text(f"# Mehr\n\n{page}", encoding="utf-8")
    book = Built(tmp_path, language="de", title="Ruhige Stunden", trim="4x6", back_pages=["mehr.md"], chapters=SMALL)
    assert re.search("[a-z]\ufffe[a-z]", "".join(texts(book.interior)[4:20])), "pdfium's mark for a hyphen"
    doubled, misspelt = (finding.message for finding in book.proof.findings)
    assert doubled.startswith('"unwahrscheinlichste unwahrscheinlichste"')
    assert misspelt.startswith('"Donaudampfschifffahrtsgesellschaftskapi')


def test_a_comma_that_stands_clear_of_the_next_word_does_not_end_the_line(edit):
    """As in a monospaced font, where the space and the comma's own room add up to nearly an em."""
    for x, text in ((100, "one,"), (138.6, "two")):
        edit.write(edit.blank, x, 300, text, 10, width=30)
    assert [line.text for line in edit.proof().printed.pages[edit.blank - 1].lines] == ["one, two"]
