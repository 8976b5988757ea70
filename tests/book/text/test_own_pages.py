import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.book.pdf.themes import choose_style
from hitoribook.book.pdf.typesetting import blocks_of, titled_blocks
from hitoribook.book.text.markup import Passage, plain_paragraphs
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.blocks import Break, Paragraph, Span
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.style import page_frame
from support import pdf
from support.kept import Project

FAULTS = Path(__file__).parents[2] / "data" / "faults"
STYLE = choose_style(432, False, {})
FRAME = page_frame(432, 648, 36, 18, STYLE)


def page(markdown, language="en"):
    return Passage("page.md", markdown, quotes={"en": "“”‘’", "de": "„“‚‘"}[language])


def printed(markdown, folder):
    pages = prose_pages("Title", blocks_of(page(markdown)), FRAME, STYLE)
    path = folder / "page.pdf"
    path.write_bytes(write_pdf(Document(432, 648, "", "en", STYLE.digits), [page.ink for page in pages], {}))
    return path


def test_pages_from_a_writers_editor_print_properly_and_pass_the_proof(tmp_path):
    for name in ("own-pages.yaml", "front-matter.md", "apostrophes.md", "footnotes.md"):
        shutil.copy(FAULTS / name, tmp_path)
    project = Project(tmp_path)
    project.run("build", "own-pages.yaml", "--out", "out")
    text = pdf.texts(tmp_path / "out" / "interior.pdf")
    assert "About the setter" in text[2]
    assert {
        "About the setter She sets puzzles on the train.",
        "Looking back We began in the ’80s. ‘Again,’ she said in ’97, and opened the setters’ notes.",
        "Sources The first claim.[1] The second claim.[2] It is old new. 1. A note of several words. 2. Unpublished.",
    } <= {page.removesuffix(f" {folio}") for folio, page in enumerate(text, 1)}
    said = project.run("proof", "out/interior.pdf", "--spec", "own-pages.yaml")
    assert said.stdout.endswith(": 0 errors, 0 warnings.\n")


@pytest.mark.parametrize(
    "block", ["---\na: 1\n---", "---  \nTitle: Me\ntags:\n  - a\n\n# note\n...", "---\n---", "---\r\na: 1\r\n---\r"]
)
def test_front_matter_is_dropped(block):
    assert titled_blocks(page(f"{block}\n# Me\n\nText")) == ("Me", [Paragraph((Span("Text"),))])


@pytest.mark.parametrize(
    "start",
    [
        "---\nFor Ann\n",
        "---\nFor Ann\n\n---\n",
        "---\nFor Ann: with love\n\n---\n",
        "---\nAnn: thank you\n\n---\n",
        "---\n\nemail: Ann\n\n---\n",
        "---\n- Ann\n\n---\n",
        "---\nby: [Ann\n\n---\n",
    ],
)
def test_a_page_that_starts_with_a_rule_loses_nothing(start):
    first, last = plain_paragraphs(page(f"{start}\nThe end"))
    assert "Ann" in first and last == "The end"


@pytest.mark.parametrize("picture", ["![me](me.png)", "[^a]: ![me](me.png)", "| ![me](me.png) |\n|---|"])
def test_lines_keep_their_numbers_after_front_matter_and_comments(picture):
    with pytest.raises(HitoriError, match=r"page\.md:8: (a|the) picture"):
        blocks_of(page(f"---\na: 1\n---\n<!-- one\n\ntwo -->\n\n{picture}"))


@pytest.mark.parametrize(
    ("markdown", "paragraphs"),
    [
        ("a <!-- b --> c", ["a c"]),
        ("a <!-- b\nb --> c", ["a c"]),
        ("<!-- b --> a <!-- b -->", ["a"]),
        ("<!-- b --> <!-- b -->\na", ["a"]),
        ("a\n<!--\n- b\n\n# b\n--> c\nd", ["a", "c d"]),
        ("- a\n  <!-- b -->\n- <!-- b -->\n> <!-- b\n> b --> c", ["a", "c"]),
        ("a <!-- b\n\n# b --> c", ["a c"]),
        ("`<!-- a -->` \\<!-- b -->", ["<!-- a --> <!-- b -->"]),
        ("<div>\n*a* <b>c</b> <your name> 1 < 2\n</div>", ["a c <your name> 1 < 2"]),
    ],
)
def test_comments_go_and_other_angle_brackets_stay(markdown, paragraphs):
    assert plain_paragraphs(page(markdown)) == paragraphs


def test_notes_are_numbered_as_cited_and_none_is_lost():
    markdown = "[^x]: Unused\n\nA[^b] B[^a] C[^b] D[^none]\n\n[^a]: One\n\n    More\n\n[^b]: Two\n[^b]: Again\n\nEnd"
    text, end, pause, *notes = blocks_of(page(markdown))
    assert "".join(span.text for span in text.spans) == "A[1] B[2] C[1] D[^none]"
    assert (end.spans[0].text, pause) == ("End", Break())
    assert [(note.marker, note.spans[0].text) for note in notes] == [
        ("1.", "Two"),
        ("", "Again"),
        ("2.", "One"),
        ("", "More"),
        ("3.", "Unused"),
    ]


def test_a_line_runs_through_the_struck_words_only(tmp_path):
    plain, struck = (
        np.asarray(pdf.picture(printed(text, tmp_path), dpi=288), dtype=int)
        for text in ("It is very old news", "It is ~~very old~~ news")
    )
    rows, cols = np.nonzero(plain - struck > 128)
    left = (FRAME.width - FRAME.measure) / 2
    ends = [left + STYLE.body.face.width(text, 10) for text in ("It is ", "It is very old")]
    assert [cols.min() / 4, cols.max() / 4] == pytest.approx(ends, abs=0.6)
    assert np.ptp(rows) <= 4 and (plain[rows[0]] < 128).any()


def test_a_heading_may_start_with_a_no_break_space():
    assert titled_blocks(page("#\u00a0Part\u00a0One")) == ("Part\u00a0One", [])


def test_a_struck_word_in_a_title_keeps_its_marks():
    assert titled_blocks(page("# ~~Old~~ news"))[0] == "~~Old~~ news"


@pytest.mark.parametrize(
    ("language", "typed", "right"),
    [
        ("en", "the '80s and '90s, the setters' best", "the ’80s and ’90s, the setters’ best"),
        ("en", "In '97 she read all the setters' notes", "In ’97 she read all the setters’ notes"),
        ("en", "'Born in '97,' she said of the *'80s*", "‘Born in ’97,’ she said of the ’80s"),
        ("en", "\"'Tis rock 'n' roll\" (summer\n'69)", "“’Tis rock ’n’ roll” (summer ’69)"),
        ("en", "'42', '20 questions' and '50 Easy Grids'", "‘42’, ‘20 questions’ and ‘50 Easy Grids’"),
        ("en", "'50 years on, it's still fun,' she said", "‘50 years on, it’s still fun,’ she said"),
        ("en", "`'80s` and \\'90s", "'80s and '90s"),
        ("de", "'Nochmal', sagte sie '97 zu Hans' Sohn", "‚Nochmal‘, sagte sie ’97 zu Hans’ Sohn"),
        ("de", "\"In den '80ern gab's 'ne Menge\"", "„In den ’80ern gab’s ’ne Menge“"),
    ],
)
def test_apostrophes_are_told_from_quotes(language, typed, right):
    assert plain_paragraphs(page(typed, language)) == [right]


def test_a_table_too_wide_for_its_words_is_refused_with_its_line():
    with pytest.raises(HitoriError, match=r"wide-table\.md:3: the table is too wide"):
        prose_pages(*titled_blocks(Wording("en").own_page(FAULTS / "wide-table.md")), FRAME, STYLE)


def test_a_long_word_gets_the_room_that_other_columns_can_spare(tmp_path):
    word, prose = "Donaudampfschifffahrtsgesellschaft", "so it is " * 9
    assert word in pdf.texts(printed(f"|a|b|c|\n|-|-|-|\n|{word}|{prose}|{prose}|", tmp_path))[0]


def test_a_web_address_in_a_table_may_be_cut(tmp_path):
    address = "https://example.org/" + "puzzles/" * 12
    assert address in pdf.texts(printed(f"|a|b|\n|-|-|\n|Site|{address}|", tmp_path))[0].replace(" ", "")


def test_templates_are_read_as_before():
    assert plain_paragraphs(Passage("a.md.j2", "~~a~~ <!-- b --> '80s")) == ["~~a~~ <!-- b --> '80s"]


PIECES = ["<!--", "-->", "\n", "\n\n", "    ", "- ", "> ", "[^a]", "[^b]: ", "[^a]: ", "---", "~~", "'", "97", "|", "a"]


@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_no_mixture_of_marks_swallows_the_text_after_it(pieces):
    assert "The end" in plain_paragraphs(page("".join(pieces) + "\n\nThe end"))
