"""From saving a new title to seeing it in a browser, against the time that pdftoppm takes to draw the sample book."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measuring import HITORIBOOK, finish, judged, measure, program
from playwright.sync_api import Page, sync_playwright

CONFIG = Path(__file__).parent.parent / "config"
EDITS, MOST_UNITS = 7, 0.75
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
# The picture of the title page has been replaced by that of the new title, and has had a frame in which to be painted.
SHOWN = """([title, old]) => {
  const picture = document.querySelector(".page img");
  const isNew = document.querySelector("h1").textContent === title && picture.src !== old;
  return isNew && picture.decode().then(() => new Promise(requestAnimationFrame));
}"""


def seconds_to_show(page: Page, spec: Path, title: str) -> float:
    old = page.locator(".page img").evaluate("picture => picture.src")
    text = re.sub(r"(?m)^title: .*", f"title: {title}", spec.read_text())
    start = time.perf_counter()
    spec.write_text(text)
    page.wait_for_function(SHOWN, arg=[title, old], polling=10)
    return time.perf_counter() - start


def results(folder: Path) -> Iterator[bool]:
    spec = Path(shutil.copy(CONFIG / "book.yaml", folder))
    if (CONFIG / "book.puzzles").is_dir():
        shutil.copytree(CONFIG / "book.puzzles", folder / "book.puzzles")
    measure(HITORIBOOK, "build", spec, "--out", folder, one_core=False)
    draw = program("pdftoppm", "poppler-utils"), "-gray", "-r", 100, folder / "interior.pdf"
    command = [HITORIBOOK, "preview", spec, "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as preview,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=program("chromium", "chromium"), args=OFFLINE)
            page = browser.new_page(viewport={"width": 1440, "height": 900}, bypass_csp=True)
            page.set_default_timeout(120_000)
            page.goto(f"{preview.stdout.readline().split()[-1]}#1")
            units, waits = [], []
            for edit in range(1, EDITS + 1):  # each but the first while the proof of the last is running
                units.append(measure(*draw).cpu)
                waits.append(seconds_to_show(page, spec, f"Hitori for {edit + 1} Quiet Hours"))
        finally:
            preview.terminate()
    unit, load = median(units), os.getloadavg()[0]
    print(f"The unit is {unit:.2f} s. Edits took {min(waits):.2f} to {max(waits):.2f} s, at a load of {load:.1f}.")
    share = median(waits) / unit
    yield judged(f"A changed title is on screen in {share:.2f} units", f"at most {MOST_UNITS}", share <= MOST_UNITS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(finish(list(results(Path(scratch)))))
