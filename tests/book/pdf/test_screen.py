"""The screen edition as it is written, and what the proofreader makes of faults planted in it."""

import re
from types import SimpleNamespace

import pikepdf
import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.generator.formats import read_puzzles
from support.kept import EASY, HARD, Project
from support.pdf import inches, ink_box, picture, texts
from support.proof import Editor, faults, plus


def screen_of(folder, **settings):
    book = Project(folder, **{"lessons": "none", "chapters": [EASY]} | settings)
    book.build("--screen")
    return book, book.out / "screen.pdf"


@pytest.fixture(scope="module")
def screen(tmp_path_factory):
    chapters = [EASY | {"part": "Winter"}, HARD | {"part": "Summer"}]
    settings = {"printer": "kdp", "hints": True, "isbn": "978-0-306-40615-7", "chapters": chapters}
    book, path = screen_of(tmp_path_factory.mktemp("screen"), **settings)
    proof = proofread(path, load_book(book.spec))
    assert proof.findings == [] and proof.puzzles == 7
    return SimpleNamespace(project=book, path=path, out=book.out, book=proof.book, printed=proof.printed, blank=None)


def page_saying(screen, pattern):
    return next(number for number, text in enumerate(texts(screen.path), 1) if re.search(pattern, text))


def test_the_front_comes_first_and_no_page_is_blank(screen):
    front, *pages = texts(screen.path)
    assert inches(screen.path) == (6, 9) and ink_box(screen.path, 1) == (0, 0, 0, 0)
    assert front.count("Test Book") == 1 and "Try this one" not in front
    assert all(pages) and not any("Notes" in page or "ISBN" in page for page in pages)
    assert any("Notes" in page for page in screen.project.pages())


def test_the_margins_are_even(screen):
    first = page_saying(screen, "Puzzle 1 ")
    for page in (first, first + 1):
        left, _, right, _ = ink_box(screen.path, page)
        assert left == pytest.approx(right, abs=0.02)


def test_a_puzzle_links_to_its_own_grid_and_to_the_viewers_pages_of_its_hint_and_answer(screen):
    page, text = page_saying(screen, "Puzzle 1 "), texts(screen.path)
    with pikepdf.open(screen.path) as pdf:
        links = pdf.pages[page - 1].Annots
        targets = {pdf.pages.index(pikepdf.Page(link.Dest[0])) + 1 for link in links if "/Dest" in link}
        played = [one.grid for link in links if "/A" in link for one in read_puzzles(str(link.A.URI))]
    hint, answer = (int(re.search(rf"{word} on page (\d+)", text[page - 1])[1]) for word in ("Hint", "Answer"))
    assert targets == {hint, answer, page_saying(screen, "^Contents")}
    assert text[hint - 1].startswith("Hints") and f"1 page {page} " in text[answer - 1]
    assert played and played == screen.project.grids()[: len(played)]


def test_chapters_are_bookmarked_under_their_parts(screen):
    with pikepdf.open(screen.path) as pdf, pdf.open_outline() as outline:
        marks = [(item.title, [child.title for child in item.children]) for item in outline.root]
    assert marks == [
        ("Contents", []),
        ("Winter", ["Easy"]),
        ("Summer", ["Hard"]),
        ("Hints", []),
        ("Next moves", []),
        ("Answers", []),
    ]


def test_a_wrap_gives_its_front_in_rgb_before_the_spine_is_known(tmp_path):
    wrap = Image.new("CMYK", (1250, 925), (0, 255, 255, 0))
    wrap.paste((255, 255, 0, 0), (630, 0, 1250, 925))
    wrap.save(tmp_path / "wrap.tif")
    book, path = screen_of(tmp_path, printer="ingramspark", cover={"wrap": "wrap.tif"})
    (_, red), (_, green), (blue, _) = picture(path, grey=False).getextrema()
    assert max(red, green) < 10 and blue > 245 and b"DeviceCMYK" not in path.read_bytes()
    assert not (book.out / "cover.pdf").exists() and proofread(path).findings == []
    wrap.crop((0, 0, 600, 925)).save(tmp_path / "wrap.tif")
    assert "too narrow for a back and a front" in book.build("--screen", expect=2).stderr


@pytest.mark.parametrize(
    "settings",
    [
        {"language": "de", "dates": "2027-01-01", "answers": "compact", "openers": False, "binding": "hardcover"}
        | {"lessons": "short"},
        {"audience": "children", "large_print": True, "lessons": "short", "trim": "8.5x11"},
    ],
    ids=["daily", "children"],
)
def test_other_kinds_of_book_pass_proof(tmp_path, settings):
    book, path = screen_of(tmp_path, title="Hitori", printer="lulu", hints=True, **settings)
    proof = proofread(path, load_book(book.spec))
    assert proof.findings == [] and proof.links > 5 * proof.puzzles == 20


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_link_that_is_lost_from_a_sentence_is_found(tmp_path, language):
    _, path = screen_of(tmp_path, title="Hitori", lessons="full", hints=True, chapters=[EASY, HARD], language=language)
    sound = proofread(path)
    taught = range(sound.printed.pages_titled("introduction")[0].number, sound.printed.puzzles[0].page - 1)
    contents, lost = page_saying(SimpleNamespace(path=path), "^(Contents|Inhalt)"), []
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for page in sorted(taught):
            links = pdf.pages[page - 1].obj.get("/Annots", [])
            targets = [pdf.pages.index(pikepdf.Page(link.Dest[0])) + 1 for link in links]
            lost += [(page, f"page {target} in a sentence has no link") for target in targets if target != contents]
            pdf.pages[page - 1].Annots = pikepdf.Array()
        pdf.save(path)
    assert sound.findings == [] and len(lost) > 3
    assert sorted((one.page, one.message) for one in proofread(path).findings) == sorted(lost)


def test_an_outdated_edition_is_mentioned_and_the_users_own_file_is_left(tmp_path):
    book, path = screen_of(tmp_path)
    said = book.edit(cover={"colour": "red"}).build()
    assert "screen.pdf was written before this change" in said.stderr
    assert "before this change" not in book.run(*said.suggestion("build")).stderr
    assert "whole book" in book.build("--screen", "--chapter", "easy", expect=2).stderr
    path.write_bytes(b"mine")
    assert "screen.pdf: would be replaced" in book.build("--screen", expect=2).stderr


class TestPlantedFaults:
    @pytest.fixture
    def edit(self, screen, tmp_path):
        return Editor(screen, tmp_path, "screen.pdf")

    @pytest.fixture
    def pages(self, screen):
        """Those of the contents, a puzzle, the hints and the answers."""
        printed = screen.printed
        return (
            page_saying(screen, "^Contents"),
            printed.puzzles[0].page,
            page_saying(screen, "^Hints"),
            printed.answers[0].page,
        )

    def test_every_link_that_leads_elsewhere_is_found(self, edit, pages):
        planted = 0
        for link in (link for page in edit.pdf.pages for link in page.get("/Annots", ()) if "/Dest" in link):
            link.Dest[0], planted = edit.page(2).obj, planted + 1
        proof = proofread(edit.save())
        assert len(proof.findings) == planted and faults(proof) >= {("link", page) for page in pages}

    def test_every_link_that_is_lost_is_found(self, edit, pages):
        lost = [len(edit.page(page).Annots) - (page != pages[0]) for page in pages]  # the foot's is optional
        for page in pages:
            del edit.page(page).obj["/Annots"]
        findings = proofread(edit.save()).findings
        assert [sum(one.rule == "link" and one.page == page for one in findings) for page in pages] == lost

    def test_an_address_of_another_grid_or_site_is_found(self, edit):
        links = [link for page in edit.pdf.pages for link in page.get("/Annots", ()) if "/A" in link]
        links[0].A.URI = links[1].A.URI
        links[2].A.URI = str(links[2].A.URI).replace("puzz.link", "example.com")
        links[3].A.URI = str(links[3].A.URI)[:-1]
        said = [one.message for one in proofread(edit.save()).findings]
        assert [re.match(r'the link "Puzzle (\d)".*not to this grid', one)[1] for one in said] == ["1", "3", "4"]

    def test_a_bookmark_that_is_wrong_or_lost_is_found(self, edit):
        with edit.pdf.open_outline() as outline:
            outline.root[-1].destination = outline.root[0].destination
            del outline.root[-2]
        wrong, lost = (one.message for one in proofread(edit.save()).findings)
        assert wrong.startswith('the bookmark "Answers" leads to page') and lost.startswith(
            'no bookmark leads to "Next moves"'
        )

    def test_the_book_and_its_front_must_still_be_true(self, screen, edit, pages):
        answer = screen.printed.answers[0]
        edit.set_cell(answer, min(answer.grid.shaded), shaded=False)
        edit.retype(pages[1], r"Hint on page (\d+)", plus(-1))
        edit.retype(2, "Test (Book)", "")
        edit.retype(1, r"(7) puzzles", "6", ground="0.12 0.3 0.37 rg", paint="1 g")
        found = faults(proofread(edit.save(), screen.book))
        assert found >= {("answer-wrong", pages[3]), ("page-reference", pages[1]), ("title", 2), ("totals", 1)}

    def test_it_is_known_under_any_name_but_an_interiors(self, edit):
        assert proofread(edit.save().rename(edit.folder / "mine.pdf")).findings == []
        as_interior = proofread(edit.save().rename(edit.folder / "interior.pdf"))
        assert {"annotation", "margin"} <= {one.rule for one in as_interior.findings}


def test_the_authors_links_and_qr_code_can_be_tapped(tmp_path):
    long = "https://example.com/" + "0123456-2-" * 12
    (tmp_path / "more.md").write_text(
        f"# More\n\nVisit [our **shop**](https://example.com/shop), www.example.com/größe or <ann@example.com>.\n\n"
        f"See [part 2]({long}), but not [this](#more) or <file:///a>.\n\n"
        "| Site |\n|---|\n| example.org |\n| https://example.org/b |\n\n"
        "![Join [us](example.org/c)](qr:example.com/list)\n\n![](qr:WIFI:S:home)\n"
    )
    book, path = screen_of(tmp_path, back_pages=["more.md"])
    assert proofread(path, load_book(book.spec)).findings == []
    document, tapped = pypdfium2.PdfDocument(path.read_bytes()), {}
    with pikepdf.open(path) as pdf:
        for page, drawn in zip(pdf.pages, document, strict=True):
            for link in page.get("/Annots", ()):
                if "/A" in link and "puzz.link" not in (address := str(link.A.URI)):
                    words = drawn.get_textpage().get_text_bounded(*map(float, link.Rect))
                    tapped[address] = tapped.get(address, "") + words
                    if address.endswith("/list"):
                        left, bottom, right, top = map(float, link.Rect)
                        code = drawn.render(3, crop=(left - 4, bottom - 9, 432 - right - 4, 648 - top - 9)).to_pil()
    assert [found.text for found in zxingcpp.read_barcodes(code)] == ["example.com/list"]
    assert {address: re.sub(r"^\W+|\W+$|\s", "", words) for address, words in tapped.items()} == {
        "https://example.com/shop": "ourshop(https://example.com/shop",
        "http://www.example.com/gr%C3%B6%C3%9Fe": "www.example.com/größe",
        "mailto:ann@example.com": "ann@example.com",
        long: f"part2({long[:-1]}",
        "https://example.org/b": "https://example.org/b",
        "https://example.org/c": "us(example.org/c",
        "https://example.com/list": "",
    }
    with pikepdf.open(book.out / "interior.pdf") as pdf:
        assert not any("/Annots" in page for page in pdf.pages)
