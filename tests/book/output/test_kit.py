"""The sales kit: true of its book, free of spoilers, and never at the cost of a file of the user's."""

import re
import shutil

import numpy as np
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from hitoribook.book.text.listing import description_html
from support.kept import EASY, HARD, Project, contents
from support.languages import made_up_language
from support.pdf import picture

TITLE = "1. *Stars* <b>&amp;</b> [a](b) | co_op_s #"


def kit_of(folder, **settings):
    book = Project(folder, **{"lessons": "none", "chapters": [EASY]} | settings)
    book.run("kit")
    return book, book.out / "kit"


def keywords(listing):
    return [line[2:] for line in listing.rpartition("## ")[2].splitlines() if line.startswith("- ")]


def as_array(image):
    return np.asarray(image.convert("RGB").resize((120, 180), Image.Resampling.BOX), dtype=int)


@pytest.fixture(scope="module")
def sold(tmp_path_factory):
    settings = {"title": TITLE, "subtitle": "- 2027. A year!", "printer": "kdp", "lessons": "rules", "hints": True}
    return kit_of(tmp_path_factory.mktemp("kit"), chapters=[EASY, HARD], **settings)


def test_the_pictures_are_the_two_sides_of_the_cover_trimmed(sold):
    book, kit = sold
    cover = picture(book.out / "cover.pdf", dpi=160, grey=False)
    for name, left in (("back.jpg", 20), ("front.jpg", cover.width - 20 - 960)):
        image = Image.open(kit / name)
        assert (image.size, image.mode) == ((1800, 2700), "RGB")
        assert np.abs(as_array(image) - as_array(cover.crop((left, 20, left + 960, 1460)))).mean() < 3


def test_the_samples_are_the_contents_the_rules_and_a_page_of_each_level(sold):
    book, kit = sold
    starts = [book.pages().index(text) + 1 for text in book.pages() if text.startswith(("Contents", "The rules"))]
    pages = [*starts[:2], *(book.records(chapter)[0]["page"] for chapter in ("easy", "hard"))]
    for path, page in zip(sorted(kit.glob("sample-*")), pages, strict=True):
        assert np.abs(as_array(Image.open(path)) - as_array(picture(book.out / "interior.pdf", page, 200))).mean() < 0.3


def test_the_listing_is_true_of_the_book_and_the_users_words_stay_text(sold):
    book, kit = sold
    listing = (kit / "listing.md").read_text()
    heading, subtitle = [token for token in MarkdownIt().parse(listing) if token.type == "inline"][:2]
    assert [(one.type, one.content) for one in heading.children] == [("text", TITLE)]
    assert [one.content for one in subtitle.children] == ["- 2027. A year!"] and subtitle.level == 1
    for fact in ("| Easy | 6×6 | 4 |\n| Hard | 6×6 | 3 |", "Seven puzzles", f"Paperback, {len(book.pages())} pages"):
        assert fact in listing
    assert "a hint and an answer" in listing and "puzzles with hints and answers" in keywords(listing)
    assert [
        word for word in ("techniques", "unstuck", "learn", "arge print", "a day", "piral") if word in listing
    ] == []
    assert len(keywords(listing)) == 7


def test_the_description_has_only_what_kdp_allows_and_the_rest_is_named(tmp_path):
    text = "A **calm** hour & <more>. See www.example.com today. Enjoy!\n\n> Superb."
    book = Project(tmp_path, title="Hitori Logic", lessons="none", chapters=[EASY], cover={"text": text})
    said = book.run("kit").stderr
    assert (book.out / "kit" / "description.html").read_text().splitlines()[1:] == [
        "<p>A <b>calm</b> hour &amp; &lt;more&gt;. Enjoy!</p>",
        "<ul><li>Four puzzles, each with exactly one solution</li><li>No guessing, and an answer for every grid</li>"
        "<li>Easy, on 6×6 grids</li></ul>",
    ]
    assert 'leaves out "See www.example.com today."' in said and 'leaves out "Superb."' in said
    words = keywords((book.out / "kit" / "listing.md").read_text())
    assert len(words) == 7 and not re.search("hitori|logic|book", " ".join(words))


def test_the_description_has_the_languages_no_break_spaces(tmp_path):
    text = 'Un **défi** : du "calme" & du thé; à 10:30. Prêts?'
    book = Project(tmp_path, language="fr", lessons="none", chapters=[EASY], cover={"text": text})
    book.run("kit")
    paragraph = (book.out / "kit" / "description.html").read_text().splitlines()[1]
    assert paragraph.replace("\u00a0", "~") == "<p>Un <b>défi</b>~: du «~calme~» &amp; du thé~; à 10:30. Prêts~?</p>"


@pytest.mark.parametrize(
    "words",
    [
        *("Write to ann@example.org.", "More at example.co.uk", "See https://x.io/a", "Ring +44 20 7946 0000"),
        *("Only $5.99!", "Nur 9,99 € im Handel.", "Just 5 dollars", "★★★★★ Ann", "— The Times"),
        *("“Superb. Buy it!” — The Times", "„Großartig“ (Die Zeit)", "“The best yet.”"),
    ],
)
def test_a_description_leaves_out_addresses_prices_and_reviews(words):
    assert description_html(f"Fine. {words}", 4000) == ("<p>Fine.</p>\n", [words])


@pytest.mark.parametrize("words", ["“Hitori” means alone.", "From 5×5 to 10×10, e.g. 8×8.", "For 2027-2028.Enjoy"])
def test_a_description_keeps_what_only_looks_like_those(words):
    assert description_html(words, 4000) == (f"<p>{words}</p>\n", [])


def test_a_description_keeps_within_its_length_with_its_tags():
    assert description_html("### One\n\n*Two*\n\nThree", 40) == ("<h4>One</h4>\n<p><i>Two</i></p>\n", ["Three"])


@pytest.mark.parametrize(
    ("language", "said", "unsaid"),
    [
        ("en-US", ["for kids", "large print", "Dates: Jan 1–4, 2027", "Spiral-bound"], ["adults", "hint", "Paperback"]),
        (
            "de",
            ["für Kinder", "Großdruck", "1.–4. Jan. 2027", "Spiralbindung", "21 × 29,7"],
            ["Sie ", "Tipp", "Erwachs"],
        ),
    ],
)
def test_the_listing_follows_language_audience_and_binding(tmp_path, language, said, unsaid):
    settings = {"printer": "lulu", "binding": "coil", "trim": "A4", "large_print": True, "dates": "2027-01-01"}
    _, kit = kit_of(tmp_path, language=language, audience="children", **settings)
    listing = (kit / "listing.md").read_text()
    assert [words for words in said if words not in listing] == [words for words in unsaid if words in listing] == []
    assert len(keywords(listing)) == 7 and max(map(len, keywords(listing))) <= 50
    assert not re.search("(?i)book|buch", " ".join(keywords(listing)))


def test_a_language_without_the_listings_words_is_told_so_before_anything_is_made(tmp_path):
    made_up_language(tmp_path / "own" / "ga", {"Sizes and levels": None})
    book = Project(tmp_path, language="ga", templates="own")
    assert 'the message "Sizes and levels" is missing' in book.run("kit", expect=2).stderr
    assert not book.kept.exists()


def test_an_outdated_kit_is_mentioned_and_a_new_one_drops_only_our_spare_samples(sold, tmp_path):
    book = Project(shutil.copytree(sold[0].folder, tmp_path / "copy"), **sold[0].settings)
    kit = book.out / "kit"
    (kit / "sample-9.png").write_bytes(b"mine")
    assert "before this change" not in book.build().stderr
    said = book.edit(lessons="none").build()
    assert "kit was written before this change" in said.stderr and (kit / "sample-4.png").exists()
    assert "before this change" not in book.run(*said.suggestion("kit")).stderr
    assert sorted(path.stem[-1] for path in kit.glob("sample-*")) == ["1", "2", "3", "9"]


@pytest.mark.parametrize("name", ["listing.md", "front.jpg", "sample-1.png"])
def test_an_edited_file_of_the_kit_is_the_users(sold, tmp_path, name):
    book = Project(shutil.copytree(sold[0].folder, tmp_path / "copy"), **sold[0].settings)
    path = book.out / "kit" / name
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    before = contents(path.parent)
    assert f"{name}: would be replaced" in book.run("kit", expect=2).stderr
    assert contents(path.parent) == before
