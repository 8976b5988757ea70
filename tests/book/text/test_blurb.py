from dataclasses import replace

import pytest

from hitoribook.book.model import CoverDesign
from hitoribook.book.pdf.typesetting import blocks_of
from hitoribook.book.spec import load_book
from hitoribook.book.text.blurb import back_passage
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.blocks import Heading, Span
from support.covers import SUMMARY
from support.puzzles import ROOT

BOOK = load_book(ROOT / "config" / "book.yaml")


def back(wording=None, **cover):
    """Without the three facts that close it."""
    return blocks_of(back_passage(replace(BOOK, cover=CoverDesign(**cover)), SUMMARY, wording or Wording("en")))[:-3]


@pytest.mark.parametrize(
    "text",
    [
        "Rated 5* by solvers, and 4* by cats. 5*5*5 is 125.",
        "*****\n\n*Terms apply",
        "#1 bestseller\n\n# 1 in puzzles\n\n> 100 grids",
        "2027. A year of puzzles",
        "3. Ready\n2. Steady\n1) Go",
        "1. Auflage",
        "Superb.\n\n- The Times",
        "<your name> a < b, 5% or $5 or $6, example.com/_ann_",
        "R&D",
        "C:\\books\\ and \\\\server",
        "First.\n\n        Indented by eight,\n    and four.",
        "---\ntitle: Mine\n---\n\nUnderlined\n===",
        "[1]: notes\n\nSee [1] and [^2], `this`, snake_case_name.\n\n[^2]: Two",
        "::: diagrams 1\n\n{{ 7 * 7 }} | a | b",
    ],
)
def test_plain_text_keeps_its_words(text):
    blocks = back(text=text)[1:]
    assert [word for block in blocks for word in "".join(span.text for span in block.spans).split()] == text.split()


@pytest.mark.parametrize("is_own", [False, True])
def test_markdown_and_the_slogan_reach_every_template(tmp_path, is_own):
    (tmp_path / "back-cover.md.j2").write_text(
        "# Mine\n{% for one in text %}\n{{ one }}\n\n{% endfor %}\n- a\n- b\n- c"
    )
    wording = Wording("en", tmp_path if is_own else None)
    text = 'A **"real"** *treat*, it\'s [here](https://example.com)\n\n## More\n\n1. One\n2. Two'
    slogan, first, heading, *items = back(wording, slogan="It's #1 \\ fun", text=text)
    assert slogan == Heading((Span("It’s #1 \\ fun"),), 2)
    assert first.spans[1:4] == (Span("“real”", bold=True), Span(" "), Span("treat", italic=True))
    assert first.spans[4].text == ", it’s here (https://example.com)"
    assert heading == Heading((Span("More"),), 3)
    assert [(item.marker, item.spans[0].text) for item in items] == [("1.", "One"), ("2.", "Two")]


def test_exported_text_prints_as_its_author_saw_it():
    text = "<p><b>New: </b>[[Two|more]] %%ask Bob%%<u>fun</u>\\!<br>10--12 &amp; ==up==</p>\n\n•\tOne\n•\tTwo"
    first, *items = back(text=text)[1:]
    assert "".join(span.text for span in first.spans) == "New: more fun!\n10–12 & up"
    assert [(span.text, span.bold) for span in first.spans if span.bold or span.italic] == [
        ("New:", True),
        ("fun", False),
        ("up", True),
    ]
    assert [(item.marker, item.spans[0].text) for item in items] == [("•", "One"), ("•", "Two")]


def test_a_lone_bullet_stays_a_bullet():
    assert back(text="• One")[1].marker == "•"


@pytest.mark.parametrize("text", ["![[a.png]]", "~~a~~", "a\n\n\\newpage", "a %% b", "<ul><li>a</li></ul>"])
def test_what_a_cover_cannot_set_is_refused(text):
    with pytest.raises(HitoriError, match=r"book\.yaml.*(can have no|never closed|is HTML)"):
        back(text=text)


def test_quotes_are_those_of_the_language():
    assert back(Wording("de"), text='"Gut"')[1].spans[0].text == "„Gut“"
