"""`hitoribook proof` as a user runs it."""

import json
import random
import re
import subprocess
import sys
from contextlib import suppress

import pikepdf
import pytest

from hitoribook.book.proof.findings import RULES
from hitoribook.book.proof.proofread import proofread
from hitoribook.generator.errors import HitoriError
from support.command import call, run
from support.puzzles import ROOT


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
    lines = call("proof", tmp_path / "other.pdf", expect=1).stdout.splitlines()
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
        (lambda source, path: None, "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(built, tmp_path, spoil, complaint):
    spoil(built.interior, path := tmp_path / "book.pdf")
    said = call("proof", path, expect=2)
    assert said.stdout == "" and said.stderr.count("\n") == 1 and said.stderr.startswith(f"{path}: {complaint}")


def test_the_cover_on_its_own_and_an_unknown_printer(built):
    assert "is checked along with interior.pdf" in call("proof", built.out / "cover.pdf", expect=2).stderr
    assert "kdp" in call("proof", built.interior, "--printer", "acme", expect=2).stderr


def test_damage_anywhere_gives_findings_or_our_own_error(built, tmp_path):
    with pikepdf.open(built.interior) as pdf:
        keep = {3, built.page_saying("The rhythm"), built.puzzle(1)["page"]}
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


def test_every_rule_is_documented_and_planted():
    manual = (ROOT / "docs" / "proofreading.md").read_text(encoding="utf-8")
    first_columns = " ".join(re.findall(r"(?m)^\| (`[a-z][^|]+)\|", manual))
    assert sorted(re.findall(r"`([a-z-]+)`", first_columns)) == sorted(RULES)
