"""The preview in a real browser. What its viewer shares with the proof pack is tested there."""

import pytest

from support.browser import SCREENS, chromium, expect, expect_pages, new_tab
from support.preview import SPEC


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.mark.parametrize("screen", SCREENS)
def test_from_a_first_mistake_through_edits_to_the_findings(browser, start, screen):
    spec = f"{SPEC}front_pages: [thanks.md]\n"
    preview = start({"book.yaml": f"{spec}trim: huge\n", "thanks.md": "To Ann"})
    with new_tab(browser, screen, preview.address) as tab:
        drawn = []
        tab.on("request", lambda request: drawn.append(request.url.partition("/pages/")[2].partition(".")[0]))
        mistakes, picture = tab.locator("#mistakes"), tab.locator("[data-page='3'] img")
        expect(mistakes).to_contain_text("book.yaml:7")
        preview.save("book.yaml", spec)
        expect_pages(tab, "cover")
        expect(mistakes).to_be_hidden()

        held = []  # a slow page is blank until it comes
        tab.route("**/pages/3.png*", lambda route: held.append(route), times=1)
        tab.fill("#page-number", "3")
        with tab.expect_request("**/pages/3.png*"):
            tab.keyboard.press("Enter")
        expect(tab.locator(".caption").last).to_have_text("Page 3")
        expect(tab.locator("[data-page='3'] img, img[src*=cover]")).to_have_count(0)
        held[0].continue_()
        expect_pages(tab, 3)
        first = picture.get_attribute("src")

        preview.save("thanks.md", "To the the reader")
        expect(picture).not_to_have_attribute("src", first)
        expect(tab.locator(".caption:has(.changed-note)")).to_have_text("Page 3changed")
        expect(tab.locator("#findings")).to_contain_text("doubled-word")
        expect(tab.locator("[data-page='3'] .box")).to_be_visible()

        preview.save("book.yaml", f"{spec}<img src=x>: 1\n")
        expect(mistakes.locator("li")).to_contain_text("<img src=x>")
        expect(mistakes).to_be_in_viewport(ratio=1)
        expect_pages(tab, 3)
        preview.save("book.yaml", spec.replace("Quiet Hours", "</script><b>Loud"))
        expect(tab.locator("h1")).to_have_text("</script><b>Loud")
        expect(mistakes).to_be_hidden()
        expect_pages(tab, 3)
        assert set(drawn) - {""} == {"cover", "3", *(["2"] if screen == "desktop" else [])}

        preview.stop()
        expect(tab.locator("#status")).to_contain_text("has stopped")


def test_seven_tabs_follow_a_puzzle_a_mistake_and_a_restart(browser, start):
    spec = f"{SPEC}  - {{id: hard, difficulty: hard, size: 5, count: 2}}\nper_page: 1\n"
    preview = start({"book.yaml": spec})
    page = preview.wait_for("puzzles")["3"]["puzzle"]
    with new_tab(browser, "desktop", f"{preview.address}#answer-3") as first:
        expect_pages(first, preview.book["puzzles"]["3"]["answer"])
        tabs = [first.context.new_page() for _ in range(6)]
        for tab in tabs:
            tab.screen = "desktop"
            tab.goto(f"{preview.address}#{page}")
            expect_pages(tab, page)

        preview.save("book.yaml", spec.replace("count: 2", "count: 6", 1))
        expect_pages(tab, preview.wait_for("puzzles")["7"]["puzzle"])
        expect(first).to_have_url(f"{preview.address}#answer-7")
        for other in (first, *tabs[:-1]):  # the first was the one that listened
            other.close()

        tab.click("#open-sheet")
        preview.save("book.yaml", f"{spec}trim: huge\n")
        expect(tab.locator("#sheet #mistakes")).to_contain_text("last good pages")
        expect(tab.locator("#mistakes")).to_be_in_viewport(ratio=1)
        preview.stop()
        expect(tab.locator("#sheet #status")).to_contain_text(f"Start it with --port {preview.port}")
        expect(tab.locator("#status")).to_be_in_viewport(ratio=1)
        tab.click("#close-sheet")

        start({"book.yaml": f"{spec}trim: huge\n"}, preview.port)
        expect(tab.locator("#desk #mistakes summary")).to_have_text("A mistake to put right.")
        expect(tab.locator(".page, #status:visible")).to_have_count(0)
