"""The proof pack: its files, and its viewer opened from disk in a real browser."""

import shutil
from itertools import pairwise

import pikepdf
import pytest
from PIL import Image

from hitoribook.book.output.folder import LIST, clean
from hitoribook.book.proof.pack import write_pack
from hitoribook.book.proof.proofread import proofread
from hitoribook.generator.errors import HitoriError
from support.browser import SCREENS, chromium, expect, expect_pages, new_tab, overlap, touch
from support.command import call
from support.puzzles import ROOT


@pytest.fixture(scope="module")
def pack(built, flawed):
    said = call("proof", flawed, "--spec", built.spec, "--pack", flawed.parent / "pack", expect=1)
    assert str(flawed.parent / "pack" / "index.html") in said.stderr and "zip" in said.stderr
    return flawed.parent / "pack"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(params=SCREENS)
def tab(request, browser, pack):
    with new_tab(browser, request.param, (pack / "index.html").as_uri()) as opened:
        yield opened


def test_the_pack_has_every_spread_and_nothing_is_drawn_on_them(built, pack):
    spreads = [f"spread-{n:03}.png" for n in range(1, built.manifest["pages"] // 2 + 2)]
    assert {path.name for path in pack.iterdir()} == {"index.html", "contact-sheet.png", "cover.png", LIST, *spreads}
    assert {Image.open(pack / name).mode for name in spreads} == {"L"}
    assert Image.open(pack / "cover.png").mode == "RGB"


def test_a_pack_replaces_an_earlier_one_and_nothing_else(tmp_path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(tmp_path / "one.pdf")
        for _ in range(3):
            pdf.add_blank_page()
        pdf.save(tmp_path / "four.pdf")
    proof, folder = proofread(tmp_path / "one.pdf"), tmp_path / "pack"
    write_pack(proofread(tmp_path / "four.pdf"), folder)
    assert (folder / "spread-003.png").exists()
    (folder / "notes.txt").touch()
    write_pack(proof, folder)
    assert {path.name for path in folder.iterdir()} == {
        "index.html",
        "contact-sheet.png",
        "spread-001.png",
        "notes.txt",
        LIST,
    }
    (folder / "index.html").write_text("my home page")
    with pytest.raises(HitoriError, match="hitoribook did not write it"):
        write_pack(proof, folder)
    assert (folder / "index.html").read_text() == "my home page"
    with pytest.raises(HitoriError, match="cannot be written"):
        write_pack(proof, folder / "notes.txt")


def test_the_first_release_s_pack_is_moved_aside_and_never_cleaned(pack, tmp_path):
    released = ROOT / "tests/data/released/107b559/old-output/volume-2/proof"
    shutil.copytree(released, tmp_path / "output" / "replaced")
    shutil.copytree(pack, tmp_path / "output" / "new")
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(tmp_path / "one.pdf")
    assert "one.pdf" in write_pack(proofread(tmp_path / "one.pdf"), tmp_path / "output" / "replaced").read_text("utf-8")
    clean(str(tmp_path / "output"))
    left = {path: path.read_bytes() for path in (tmp_path / "output").rglob("*") if path.is_file()}
    aside = tmp_path / "output" / "replaced" / "earlier" / "1"
    assert left == {aside / path.name: path.read_bytes() for path in released.iterdir()}


def test_puzzles_hints_answers_and_pages_are_reached_and_back_retraces_them(built, tab):
    puzzle = built.puzzle(7)
    pages = [puzzle[key] for key in ("page", "hint_page", "answer_page")]
    expect_pages(tab, "cover")
    tab.get_by_label("Puzzle number").fill("7")
    for name, page in zip(("Puzzle", "Hint", "Answer"), pages, strict=True):
        tab.get_by_role("button", name=name, exact=True).click()
        expect_pages(tab, page)
    tab.fill("#page-number", "999")
    tab.keyboard.press("Enter")
    assert tab.locator("#page-number").evaluate("input => input.validationMessage") == "There is no page 999."
    tab.fill("#page-number", "4")
    tab.keyboard.press("Enter")
    tab.keyboard.press("ArrowRight")
    turned = 5 if tab.screen == "phone" else 6
    expect_pages(tab, turned)
    assert tab.url.endswith(f"#{turned}")
    for page in (4, *reversed(pages), "cover"):
        tab.go_back()
        expect_pages(tab, page)
    tab.goto(f"{tab.url}#13")
    tab.reload()
    expect_pages(tab, 13)


def test_a_finding_brings_its_page_into_view_with_a_tag_beside_it(built, tab):
    if tab.screen == "phone":
        tab.click("#open-panel")
    expect(tab.locator("#findings")).to_contain_text("<script>")
    expect(tab.locator("#sending")).to_contain_text("zip")
    tab.locator("#findings a", has_text="answer 1 is wrong").click()
    expect_pages(tab, built.puzzle(1)["answer_page"])
    for part in (".box.chosen", ".marks .tag", "#finding"):
        expect(tab.locator(part).first).to_be_in_viewport(ratio=1)
    assert tab.locator("aside").is_visible() == (tab.screen == "desktop")
    tags, papers = tab.locator(".marks .tag").all(), tab.locator(".page .paper").all()
    assert not any(overlap(tag, paper) for tag in tags for paper in papers)
    tab.click("#boxes")
    expect(tab.locator(".box:visible, .marks .tag:visible")).to_have_count(0)


def test_the_cover_s_guides_are_labelled_and_can_be_turned_off(tab):
    for label in ("Back", "Spine", "Front", "Barcode", "bleed"):
        expect(tab.locator(".guide span", has_text=label)).to_be_visible()
    back, spine, front = (
        tab.locator(".guide.panel", has_text=name).bounding_box() for name in ("Back", "Spine", "Front")
    )
    assert back["x"] < spine["x"] < front["x"]
    tab.click("#guides")
    tab.click("#next")
    expect_pages(tab, 1)
    expect(tab.locator(".guide:visible")).to_have_count(0)


def test_zoom_and_single_pages(built, tab):
    tab.goto(f"{tab.url}#answer-1")
    page = built.puzzle(1)["answer_page"]
    expect_pages(tab, page)
    paper = tab.locator(f"[data-page='{page}'] .paper")
    fitted = paper.bounding_box()["width"]
    tab.click("#zoom-in")
    tab.click("#zoom-in")
    assert paper.bounding_box()["width"] == pytest.approx(2.25 * fitted, rel=0.01)
    assert paper.locator("img").evaluate("picture => picture.naturalHeight") >= 200 * built.book.trim.height
    tab.click("#zoom-fit")
    expect(paper).to_be_in_viewport(ratio=1)
    tab.click("#single")
    expect(tab.locator(".page")).to_have_count(2 if tab.screen == "phone" else 1)
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_when_zoomed_in_what_is_asked_for_comes_into_view_and_keys_pan(built, browser, pack):
    with new_tab(browser, "desktop", f"{(pack / 'index.html').as_uri()}#4") as tab:
        for _ in range(3):
            tab.click("#zoom-in")
        corner = tab.locator(".page.right")
        for page in ("1", "5"):
            tab.goto(f"{(pack / 'index.html').as_uri()}#{page}")
            expect_pages(tab, page)
            stage, start = tab.locator("#stage").bounding_box(), corner.bounding_box()
            assert (start["x"] - stage["x"], start["y"] - stage["y"]) == pytest.approx((30, 30), abs=2)
        for key, side in (("ArrowRight", "x"), ("ArrowDown", "y"), ("Space", "y")):
            before = corner.bounding_box()
            tab.keyboard.press(key)
            assert corner.bounding_box()[side] < before[side] and corner.bounding_box()["width"] == before["width"]
        tab.get_by_label("Puzzle number").fill("10")
        tab.get_by_role("button", name="Answer").click()
        expect(tab.locator(f"[data-page='{built.puzzle(10)['answer_page']}']")).to_be_in_viewport(ratio=1)


def test_answer_is_that_of_the_page_asked_for_and_a_place_that_is_not_there_is_said(built, tab):
    puzzles = built.manifest["puzzles"]
    right = next(one for before, one in pairwise(puzzles) if one["page"] % 2 and before["page"] == one["page"] - 1)
    for page in (right["page"] - 1, right["page"]):
        tab.fill("#page-number", str(page))
        tab.keyboard.press("Enter")
    tab.get_by_role("button", name="Answer").click()
    home, _, place = tab.url.partition("#")
    assert place == f"answer-{right['number']}"
    expect(tab.locator("#finding")).to_be_hidden()
    for place, said in (("puzzle-999", "puzzle 999"), ("999", "page 999"), ("finding-99", "finding 99")):
        tab.goto(f"{home}#{place}")
        expect(tab.locator("#finding:visible")).to_have_text(f"There is no {said}.")


def test_a_consequence_names_its_cause(built, edit, browser, tmp_path):
    del edit.pdf.pages[built.puzzle(1)["page"] - 1]
    proof = edit.proof()
    number = next(at for at, one in enumerate(proof.findings, 1) if one.cause and one.page)
    with new_tab(browser, "phone", f"{write_pack(proof, tmp_path / 'pack').as_uri()}#finding-{number}") as tab:
        said = f"{number}. This only follows from finding 1, so mend that: {proof.findings[0].message}"
        expect(tab.locator("#finding")).to_have_text(said)


def test_on_a_phone_a_swipe_turns_the_page_until_a_pinch_has_zoomed_in(browser, pack):
    with new_tab(browser, "phone", f"{(pack / 'index.html').as_uri()}#5") as tab:
        expect_pages(tab, 5)
        touch(tab, [(280, 350)], [(80, 360)])
        expect_pages(tab, 6)
        touch(tab, [(80, 350)], [(280, 340)])
        expect_pages(tab, 5)
        touch(tab, [(200, 350)], [(180, 350)])  # too short to be meant
        touch(tab, [(170, 350), (190, 350)], [(60, 350), (300, 350)])
        tab.wait_for_function("visualViewport.scale > 2")
        touch(tab, [(280, 350)], [(80, 350)])
        assert tab.url.endswith("#5")


def test_the_contact_sheet_has_the_cover_keeps_the_place_and_closes(built, tab):
    last, sheet = built.manifest["pages"], tab.locator("#sheet")
    tab.keyboard.press("End")
    for close in (lambda: tab.keyboard.press("Escape"), tab.go_back, lambda: tab.click("#close-sheet")):
        tab.click("#open-sheet")
        expect(sheet.locator(".in-view")).to_have_text(str(last))
        expect(sheet.locator(".in-view")).to_be_in_viewport()
        close()
        expect(sheet).to_be_hidden()
        expect_pages(tab, last)
    tab.click("#open-sheet")
    sheet.get_by_role("link", name="Cover").click()
    expect_pages(tab, "cover")
    tab.go_back()
    expect_pages(tab, last)
    expect(sheet).to_be_hidden()
    assert tab.url.endswith(f"#{last}")


def test_an_excerpt_goes_by_its_printed_page_numbers(built, browser, tmp_path):
    call("build", built.spec, "--chapter", "hard", "--out", tmp_path)
    index = write_pack(proofread(tmp_path / "chapter-hard.pdf"), tmp_path / "pack")
    puzzle = built.puzzle(7)
    with new_tab(browser, "phone", f"{index.as_uri()}#{puzzle['page']}") as tab:
        expect_pages(tab, puzzle["page"])
        assert f"(printed {puzzle['page']})" in tab.inner_text(".caption")
        tab.get_by_role("button", name="Answer").click()
        expect_pages(tab, puzzle["answer_page"])
