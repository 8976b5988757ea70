"""Pages as Word (through pandoc), Google Docs, Notion and Obsidian export them."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from hitoribook.book.pdf.themes import choose_style
from hitoribook.book.pdf.typesetting import blocks_of, titled_blocks
from hitoribook.book.proof.read.ink import read_ink
from hitoribook.book.text.markup import Passage, pictures_of, plain_paragraphs
from hitoribook.generator.errors import HitoriError
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.blocks import Span
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.style import page_frame
from support import pdf
from support.kept import Project

FAULTS = Path(__file__).parents[2] / "data" / "faults"
STYLE = choose_style(432, False, {})
FRAME = page_frame(432, 648, 36, 18, STYLE)
# The text of each page, and the widths of its pictures in inches.
PRINTED = {
    "address-changed": [
        (
            "More puzzles Fetch the extra sheet (https://example.com/Extra%20Puzzles.pdf). "
            "Follow us at https://example.com/_ann_/ today.",
            [],
        )
    ],
    "hidden-comment": [("About the setter Ann lives by the sea. She likes tea.", [])],
    "wiki-picture": [("About the setter Ann also wrote a second book. Start here Use a pencil first.", [2])],
    "from-word": [("About the setter Ann at home Ann—a teacher—solves 10–12 a day, from the 1st of May.", [2])],
    "html-breaks": [("Notes First line second line.", [2]), ("Next page.", [])],
    "typed-bullets": [("Also by Ann • Rainy Days • Sunny Days • Long Nights", [])],
    "file-name-caption": [("About the setter", [2, 2])],
    "inner-link": [("Notes See the thanks and our other page. Thanks To all.", [])],
    "embedded-picture": [("About the setter Ann lives by the sea!", [2])],
    "invisible-marks": [("Our address Example Press 1 High Street", [])],
}


def page(markdown, folder=FAULTS):
    return Passage(str(folder / "page.md"), markdown, quotes="“”‘’")


def printed(passage, folder):
    pages, path = prose_pages(*titled_blocks(passage), FRAME, STYLE), folder / "page.pdf"
    path.write_bytes(write_pdf(Document(432, 648, "", "en", STYLE.digits), [page.ink for page in pages], {}))
    inks = map(read_ink, pypdfium2.PdfDocument(path.read_bytes()))
    return list(
        zip(pdf.texts(path), ([round(one.box.width / 72, 2) for one in ink.pictures] for ink in inks), strict=True)
    )


def lines(markdown):
    texts = ("".join(span.text for span in block.spans) for block in blocks_of(page(markdown)) if block)
    return [" ".join(line.split()) for text in texts for line in text.split("\n") if line.strip()]


@pytest.mark.parametrize("name", PRINTED)
def test_a_page_prints_as_its_author_saw_it(tmp_path, name):
    assert printed(page((FAULTS / f"{name}.md").read_text("utf-8")), tmp_path) == PRINTED[name]


def test_a_book_of_such_pages_passes_the_proof(tmp_path):
    pages = [f"{name}.md" for name in PRINTED]
    for name in (*pages, "ann.png"):
        shutil.copy(FAULTS / name, tmp_path)
    chapters = [{"difficulty": "easy", "size": 5, "count": 2, "intro": pages.pop(1)}]
    project = Project(tmp_path, lessons="none", back_pages=pages, chapters=chapters)
    project.build()
    text = " ".join(pdf.texts(project.out / "interior.pdf"))
    assert "She likes tea" in text and "discount" not in text
    assert ": 0 errors" in project.run("proof", project.out / "interior.pdf", "--spec", project.spec).stdout


@pytest.mark.parametrize(
    ("markdown", "right"),
    [
        ("a\u2028b\vc<br/>d", ["a", "b", "c", "d"]),
        ("## A {#a .unnumbered}\n\n#\n\n[]{#_Toc1 .anchor}b ^f3a9c1\n\n^quote", ["A", "b"]),
        ('::: {custom-style="Quote"}\na\n:::\n\n::: note\nb\n:::', ["a", "b"]),
        ("<aside>\n💡 Use a **pencil**\n\n</aside>\n\nb&nbsp;c", ["Use a pencil", "b c"]),
        ("a[^1] 44\nv. Chr.\n\n[^1]:\n    ::: note\n    b\n    :::\n\nc", ["a[1] 44 v. Chr.", "c", "b"]),
        ("Books:\n\n\t•\ta\n\t•\t[[Two#Rules]]", ["Books:", "a", "Two > Rules"]),
        ("- [ ] a\n- [x] b", ["☐ a", "☑ b"]),
        (
            "a.  one\nb.  two\n\n(i) x\n(ii) y\n\nTerm\n\n: Meaning",
            ["a. one", "b. two", "(i) x", "(ii) y", "Term", "Meaning"],
        ),
        ("10^2^, H~2~O, 2<sup>nd</sup>, m<sup>3</sup>, So^®^...", ["10², H₂O, 2nd, m³, So®…"]),
        ("[[Two]], [[Two#^abc]], [[#Thanks]] and [[a/b|c]]", ["Two, Two, Thanks and c"]),
        ("> [!note]\n> a\n\n> [!faq]- Why?\n> b", ["a", "Why?", "b"]),
        ("a^[In *place*---so]", ["a[1]", "In place—so"]),
        ("a^[]", ["a[1]"]),
        ('<p align="center">a</p><p><a href="https://e.com/a_b">b</a></p>', ["a", "b (https://e.com/a_b)"]),
        ("[[a]{.underline}](https://e.com) [e.com](https://e.com/) [b](b.md#c)", ["a (https://e.com) e.com b"]),
        ("[a](example.com) [b](Two.md) [c](mailto:c@e.com)", ["a (example.com) b c (c@e.com)"]),
        ("https://e.com/\\_a\\_/x--y 1\\. \\#2 \\[3\\] \\$4", ["https://e.com/_a_/x--y 1. #2 [3] $4"]),
        ("    Roses *are* red,\n    and so on", ["Roses are red,", "and so on"]),
    ],
)
def test_markup_is_set(markdown, right):
    assert lines(markdown) == right


@pytest.mark.parametrize(
    "words",
    [
        "$5 or $6, 5$ or 6$, US$5 + CA$6, $$ and $$$, 5% or 6%",
        "#hitori #1 ^_^ ^-^ 2^3 ~5 or 5~10 a==b and c == d",
        "[[1, 2], [3, 4]] [sic]{1} {a, b} <your name> a <b or c> d",
        "C:\\new\\books --jobs <-- --> ---- • one • two",
        "@_ann_ example.com/_ann_/ www.e.com/a*b*c https://e.com/?a==b&c==d^2^ ann_b_c@e.com",
    ],
)
def test_words_that_look_like_markup_stay(words):
    assert lines(words) == [words]


def test_styles():
    [paragraph] = blocks_of(
        page('<b>a</b><i>b</i><u>c</u>[d]{.underline}==e==<del>f</del><span style="x">g</span></b>')
    )
    assert paragraph.spans[:4] == (Span("a", True), Span("b", False, True), *(Span(c, line="under") for c in "cd"))
    assert paragraph.spans[4:] == (Span("e", True), Span("f", line="through"), Span("g"))


@pytest.mark.parametrize(
    "markdown",
    [
        "a %%secret\n\n- secret\n\n![[secret.png]]%% b",
        "%%\nsecret\n%%\na b",
        "a https://e.com%%secret%% b",
        "a {>>secret<<} b",
        "a geht`s %%secret%% gibt`s",
        "a\n[//]: # (secret)",
        "\ta %%secret%% b",
        "~~~\na %%secret%% b",
        "| a %%secret|secret%% |\n|-|\n| b |",
        'a [*secret* [x]{.mark}]{.comment-start id="0" author="Bob\nRay"}b[]{.comment-end id="0"} [secret]{.deletion}',
        "---\nStatus: secret\nDate created: {{date}}: x\n---\na b",
        "![a %%secret%%](ann.png)",
        "a[^1]\n\n[^1]: b %%secret%%",
    ],
)
def test_a_private_note_never_prints(markdown):
    blocks = repr(blocks_of(page(markdown)))
    assert "secret" not in blocks and "text='a" in blocks


MARKS = [
    "\n",
    "\n\n",
    "    ",
    "- ",
    "> ",
    "# ",
    "[",
    "]",
    "[[",
    "]]",
    "==",
    "<b>",
    "<div>",
    "|",
    "^",
    "$",
    "![",
    "(",
    " ",
]


@given(*[st.lists(st.sampled_from(MARKS), max_size=8).map("".join)] * 3)
def test_no_mixture_of_marks_lets_a_note_out(before, within, after):
    paragraphs = plain_paragraphs(page(f"{before}%%{within}secret%%{after}\n\nThe end"))
    assert "secret" not in "".join(paragraphs) and "The end" in paragraphs


@pytest.mark.parametrize(
    ("markdown", "told"),
    [
        ("a %% b", "never closed"),
        ("a <!-- b –>", "never closed"),
        ('<span style="display: none">a</span>', "hides text"),
        ('<span\nclass="comment-start" id="0">a</span>', "hides text"),
        ("$x^{2}$", "formula"),
        ("$`x`$", "formula"),
        ("$$\na = b\n$$", "formula"),
        ("x^n^", "raises or lowers"),
        ("+----+----+\n| a | b |", "table"),
        ("  ----- -----\n  a     b", "table"),
        ('<table style="width:14%;">', "is HTML"),
        ("<details>", "is HTML"),
        ("![[Other note]]", "embeds another note"),
        ("```mermaid\na\n```", "another program"),
        ("\\vspace{2cm}", "LaTeX"),
        ("\\newpage b", "a line of its own"),
        ("a \\newpage b", "a line of its own"),
        ("![](ann.png){width=wide}", 'width must be 3 mm or more, not "wide"'),
        ("![](ann.png){width=2}", "with its unit"),
        ("![](data:image/png;base64,AAAA)", "embedded picture cannot be read"),
        ("![[Ann.PNG]]", 'did you mean "ann.png"'),
    ],
)
def test_markup_that_is_not_set_stops_the_build_at_its_line(markdown, told):
    with pytest.raises(HitoriError, match=rf"(?s)page\.md:5: .*{told}"):
        blocks_of(page(f"%% one\n\ntwo %%\nWords\n{markdown}"))


@pytest.mark.parametrize("mark", ["\\newpage", "\\pagebreak{}", '<br style="page-break-before: always">'])
def test_a_page_break_makes_no_empty_page(tmp_path, mark):
    markdown = f"{mark}\n# Title\na\n{mark}\n\n{mark}\n## b\n\n{mark}"
    assert printed(page(markdown), tmp_path) == [("Title a", []), ("b", [])]


@pytest.mark.parametrize(
    ("markdown", "captions"),
    [
        ("![A person smiling Description automatically\ngenerated](ann.png)", []),
        ("![Ann](ann.png)\n\nAnn\n\nAnn", ["Ann", "Ann"]),
        ('<figure>\n<img src="ann.png"\nalt="Ann" />\n<figcaption><p>Ann</p></figcaption>\n</figure>', ["Ann"]),
        ("<img alt='Logo' src=ann.png>", []),
        ("![[ann.png|Ann|100]] ![Bob|100](ann.png) ![2027](ann.png) ![[ann.png|100x50]]", ["Ann", "Bob", "2027"]),
    ],
)
def test_a_caption_is_what_the_author_wrote_and_prints_once(markdown, captions):
    assert list(filter(None, plain_paragraphs(page(markdown)))) == captions


@pytest.fixture(scope="module")
def portraits(tmp_path_factory):
    folder = tmp_path_factory.mktemp("portraits")
    Image.new("L", (1500, 2000), 128).save(folder / "my face.jpg")
    return folder


@pytest.mark.parametrize(
    ("picture", "inches"),
    [
        ("![](my%20face.jpg)", 0.4 * FRAME.height * 0.75 / 72),
        *((f"![](my face.jpg){{width={size}}}", 1.5) for size in ("1.5in", '"3,81 cm"', "38.1mm", "144px", "108pt")),
        ("![](my face.jpg){.photo width=50%}", FRAME.measure / 144),
        ("![](my face.jpg){height=2in}", 1.5),
        ('![](my face.jpg){width="1.3333333333333333in"}', 1.33),
        ('<img src="my%20face.jpg" width="144" style="max-width:100%; height:auto">', 1.5),
        ('<img src="my face.jpg" style="width:1.5in" />', 1.5),
        ("![[my face.jpg|144]]", 1.5),
        ("![][a]{width=1.5in}\n\n[a]: <my face.jpg>", 1.5),
    ],
)
def test_a_portrait_shares_its_page_with_the_text(portraits, picture, inches):
    [(_, widths)] = printed(
        page(f"# About\n\n{picture}\n\n{'Ann sets puzzles by the sea. ' * 30}", portraits), portraits
    )
    assert widths == pytest.approx([inches], abs=0.01)


@pytest.mark.parametrize("markdown", ["![](my face.jpg)", "![](my face.jpg){width=20in}\n\nAnn"])
def test_a_picture_alone_or_too_wide_has_the_width_of_the_text(portraits, markdown):
    assert printed(page(markdown, portraits), portraits)[0][1] == pytest.approx([FRAME.measure / 72], abs=0.01)


def test_pictures_of_every_form_are_files_of_the_book(tmp_path):
    for folder in (".obsidian", "notes", "attachments"):
        (tmp_path / folder).mkdir()
    files = [tmp_path / "attachments" / "a.png", tmp_path / "notes" / "b.png"]
    for file in files:
        shutil.copy(FAULTS / "ann.png", file)
    (tmp_path / "notes" / "page.md").write_text('![[a.png]] <img src="b.png"> ![](data:image/png;base64,AA) ![](qr:a)')
    assert list(pictures_of(tmp_path / "notes" / "page.md")) == files
