"""`hitoribook proof` as a user runs it, and the pack that it writes."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pikepdf
import pytest
from PIL import Image, ImageColor

from hitoribook.book.proof.findings import RULES
from hitoribook.book.proof.pack import COLOURS, write_pack
from hitoribook.book.proof.proofread import proofread
from hitoribook.generator.errors import HitoriError
from support.command import run
from support.proof import Editor
from support.puzzles import ROOT


@pytest.fixture(scope="module")
def flawed(built, tmp_path_factory):
    edit = Editor(built, tmp_path_factory.mktemp("flawed"))
    answer = built.printed.answers[0]
    edit.set_cell(answer, answer.grid.shaded[0], shaded=False)
    edit.write(built.blank, 100, 300, "<script>", 6)
    return edit.save()


@pytest.fixture(scope="module")
def pack(built, flawed):
    said = run("proof", flawed, "--spec", built.spec, "--pack", flawed.parent / "pack", expect=1)
    assert str(flawed.parent / "pack" / "index.html") in said.stderr
    return flawed.parent / "pack"


def test_a_sound_book_gets_a_summary_and_needs_neither_layout_nor_numba(built):
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); "
    code += "from hitoribook.book.cli import main; main()"
    command = [sys.executable, "-c", code, "proof", built.interior, "--spec", built.spec]
    said = subprocess.run(command, capture_output=True, text=True, check=True)
    read = r"10 of 10 puzzles solved, 10 answers, \d+ diagrams, \d+ claims checked and 0 unchecked, the cover"
    assert re.search(f"{read}: 0 errors, 0 warnings", said.stdout)
    loaded = said.stderr.split()
    assert "hitoribook.book.proof.checks.cover" in loaded
    assert [name for name in loaded if name.startswith(("hitoribook.layout", "reportlab", "numba"))] == []


def test_the_proofreader_never_imports_layout():
    sources = list((ROOT / "book" / "proof").glob("*.py"))
    imports = [line for path in sources for line in re.findall(r"(?m)^\s*(?:from|import) .*", path.read_text("utf-8"))]
    assert len(imports) > len(sources)
    assert [line for line in imports if re.search(r"\b(layout|reportlab)\b", line)] == []


def test_findings_come_worst_first_as_json(built, flawed):
    record = json.loads(run("proof", flawed, "--json", expect=1).stdout)
    assert record["puzzles"] == 10
    assert [(one["severity"], one["rule"], one["page"]) for one in record["findings"]] == [
        ("error", "answer-wrong", built.puzzle(1)["answer_page"]),
        ("error", "type-size", built.blank),
        ("warning", "markup", built.blank),
    ]
    assert record["findings"][1] == {
        "severity": "error",
        "rule": "type-size",
        "page": built.blank,
        "message": 'the type of "<script>" is 6 pt; it must be at least 7 pt',
        "measured": "6 pt",
        "limit": "at least 7 pt",
        "file": "interior",
        "basis": "printer",
        "printed_page": None,
        "cause": None,
    }


def test_a_pdf_without_grids_is_never_sound_and_many_findings_are_folded(tmp_path):
    with pikepdf.new() as pdf:
        for number in range(24):
            pdf.add_blank_page(page_size=(432, 648)).contents_add(b"1 0 0 rg 200 200 9 9 re f" * (number < 23))
        pdf.save(tmp_path / "other.pdf")
    lines = run("proof", tmp_path / "other.pdf", expect=1).stdout.splitlines()
    assert lines[0].startswith("error: file: no Hitori grids were found")
    assert lines[-3].startswith("  and 15 more of this rule (page 9, ")
    assert lines[-1] == "24 pages, no grids: 1 error, 23 warnings."


def encrypted(data_path, path, user):
    with pikepdf.open(data_path) as pdf:
        pdf.save(path, encryption=pikepdf.Encryption(user=user, owner="secret"))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda source, path: path.write_bytes(source.read_bytes()[:50_000]), "is truncated"),
        (lambda source, path: path.write_text("title: Hitori"), "is not a PDF"),
        (lambda source, path: path.touch(), "is empty"),
        (lambda source, path: path.write_text("%PDF-1.3\nnothing\n%%EOF"), "is damaged"),
        (lambda source, path: encrypted(source, path, "secret"), "is encrypted"),
        (lambda source, path: encrypted(source, path, ""), "is encrypted"),
        (lambda source, path: pikepdf.new().save(path), "has no pages"),
        (lambda source, path: path.mkdir(), "cannot be read"),
        (lambda source, path: None, "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(built, tmp_path, spoil, complaint):
    spoil(built.interior, path := tmp_path / "book.pdf")
    said = run("proof", path, expect=2)
    assert said.stdout == "" and said.stderr.count("\n") == 1 and said.stderr.startswith(f"{path}: {complaint}")


def test_the_cover_on_its_own_and_an_unknown_printer(built):
    assert "is checked along with interior.pdf" in run("proof", built.out / "cover.pdf", expect=2).stderr
    assert "kdp" in run("proof", built.interior, "--printer", "acme", expect=2).stderr


def test_damage_anywhere_gives_findings_or_our_own_error(built, tmp_path):
    with pikepdf.open(built.interior) as pdf:
        keep = {3, built.page_saying("Step 3"), built.puzzle(1)["page"]}
        for number in reversed(range(1, len(pdf.pages) + 1)):
            if number not in keep:
                del pdf.pages[number - 1]
        pdf.save(tmp_path / "short.pdf", compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.all)
    data, draw, read = (tmp_path / "short.pdf").read_bytes(), random.Random(1), 0
    for _ in range(25):
        damaged = bytearray(data)
        for _ in range(30):
            damaged[draw.randrange(20_000)] = draw.choice(b"0123456789 /[]<>-")
        (tmp_path / "damaged.pdf").write_bytes(damaged)
        with suppress(HitoriError):
            read += proofread(tmp_path / "damaged.pdf").count("error") > 0
    assert read >= 5


def has_colour(picture, name):
    return ImageColor.getrgb(COLOURS[name]) in {colour for _, colour in picture.getcolors(1 << 24)}


def test_the_pack_shows_every_spread_and_boxes_each_finding(built, pack):
    spreads = built.manifest["pages"] // 2 + 1
    names = {"index.html", "contact-sheet.png", "cover.png", *(f"spread-{n:03}.png" for n in range(1, spreads + 1))}
    assert {path.name for path in pack.iterdir()} == names
    pictures = {number: Image.open(pack / f"spread-{number:03}.png") for number in range(1, spreads + 1)}
    assert all(has_colour(picture, "trim") and has_colour(picture, "margin") for picture in pictures.values())
    boxed = {number for number, picture in pictures.items() if has_colour(picture, "error")}
    flawed = built.blank // 2 + 1
    assert boxed == {flawed, built.puzzle(1)["answer_page"] // 2 + 1}
    left_page = pictures[flawed].crop((0, 0, pictures[flawed].width // 2, pictures[flawed].height))
    assert has_colour(left_page, "warning")
    page = (pack / "index.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and page.count("<script>") == 1


def test_a_pack_replaces_an_earlier_one_and_nothing_else(tmp_path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(tmp_path / "one.pdf")
    proof, folder = proofread(tmp_path / "one.pdf"), tmp_path / "pack"
    write_pack(proof, folder)
    (folder / "spread-099.png").write_bytes((folder / "spread-001.png").read_bytes())
    (folder / "notes.txt").touch()
    write_pack(proof, folder)
    assert {path.name for path in folder.iterdir()} == {
        "index.html",
        "contact-sheet.png",
        "spread-001.png",
        "notes.txt",
    }
    (folder / "index.html").write_text("my home page")
    with pytest.raises(HitoriError, match="hitoribook did not write it"):
        write_pack(proof, folder)
    assert (folder / "index.html").read_text() == "my home page"
    with pytest.raises(HitoriError, match="cannot be written"):
        write_pack(proof, folder / "notes.txt")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_pack_leafs_in_a_browser(built, pack, tmp_path):
    steps = """<script>
      addEventListener("hashchange", () => {
        document.title += " " + picture.getAttribute("src");
        moves.shift()?.();
      });
      const moves = [() => dispatchEvent(new KeyboardEvent("keydown", {key: "End"})),
                     () => document.querySelectorAll("li a")[1].click(), () => back.click()];
      next.click();
    </script>"""
    (tmp_path / "index.html").write_text((pack / "index.html").read_text("utf-8") + steps, "utf-8")
    offline = ("gpu", "quic", "background-networking", "component-update", "sync")
    options = ["--headless", "--no-first-run", "--virtual-time-budget=3000", *(f"--disable-{part}" for part in offline)]
    options += ["--no-sandbox"] if os.geteuid() == 0 else []
    command = ["chromium", *options, f"--user-data-dir={tmp_path}/profile", "--dump-dom", tmp_path / "index.html"]
    page = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    found = built.blank // 2 + 1
    assert f"spread-002.png cover.png spread-{found:03}.png spread-{found - 1:03}.png</title>" in page


def test_every_rule_is_documented_and_planted():
    manual = (ROOT / "docs" / "proofreading.md").read_text(encoding="utf-8")
    first_columns = " ".join(re.findall(r"(?m)^\| (`[a-z][^|]+)\|", manual))
    assert sorted(re.findall(r"`([a-z-]+)`", first_columns)) == sorted(RULES)
