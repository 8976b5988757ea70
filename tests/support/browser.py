"""Driving the system's Chromium, as a desktop and as a phone."""

from contextlib import contextmanager
from shutil import which

import pytest

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True},
}
_OFFLINE = [f"--disable-{part}" for part in ("gpu", "quic", "background-networking", "component-update", "sync")]


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    if not (program := which("chromium") or which("chromium-browser") or which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_OFFLINE)


@contextmanager
def new_tab(browser, screen, address):
    """Fails if a script does, or if anything is fetched from elsewhere."""
    with browser.new_context(**SCREENS[screen]) as context:
        tab, faults, home = context.new_page(), [], address.rpartition("/")[0]
        tab.screen = screen
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda request: request.url.startswith(f"{home}/") or faults.append(request.url))
        tab.goto(address)
        yield tab
        assert faults == []


def expect(locator):
    from playwright import sync_api

    return sync_api.expect(locator)


def expect_pages(tab, page):
    """That page's picture is on screen, and on a phone no other."""
    expect(tab.locator(f".page[data-page='{page}'] img")).to_be_in_viewport()
    if tab.screen == "phone":
        expect(tab.locator(".page")).to_have_count(1)


def touch(tab, starts, ends, steps=10):
    """Move a finger from each start to its end. Playwright itself can only tap."""
    session = tab.context.new_cdp_session(tab)
    for step in range(steps + 1):
        points = [
            {"x": x + (end_x - x) * step / steps, "y": y + (end_y - y) * step / steps, "id": finger}
            for finger, ((x, y), (end_x, end_y)) in enumerate(zip(starts, ends, strict=True))
        ]
        session.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    sides = (("x", "width"), ("y", "height"))
    return all(a[start] < b[start] + b[length] and b[start] < a[start] + a[length] for start, length in sides)
