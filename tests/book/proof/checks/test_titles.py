"""Covers and title pages that belong to another book, and titles that promise what the book does not hold."""

import shutil
from dataclasses import replace

import pytest
import yaml
from PIL import Image

from hitoribook.book.proof.read.promises import PromiseReader
from hitoribook.book.spec.profiles import PROFILES, load_printer
from hitoribook.book.text.wording import Wording
from support.proof import BRIEF, FAULTS, Built, Editor, faults

ON_THE_COVER = {"ground": "0.1216 0.3059 0.3725 rg", "paint": "1 g"}
SERIES = {"subtitle": "The second collection", "volume": 2, "author": "Example Press", "printer": "thick.yaml"}


def volume(folder, **changes):
    """On paper so thick that a thin book's spine is lettered."""
    profile = yaml.safe_load((PROFILES / "none.yaml").read_text())
    profile |= {"blanks": True, "spine_text_from": 1, "spine": {"white": 0.015, "cream": 0.015}}
    (folder / "thick.yaml").write_text(yaml.safe_dump(profile))
    return Built(folder, **BRIEF | SERIES | changes)


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    book = volume(tmp_path_factory.mktemp("second"))
    assert book.proof.findings == [] == book.proofread(book.interior, printer=book.book.printer).findings
    return book


def said(proof):
    return [(finding.rule, finding.on_cover, finding.measured, finding.limit) for finding in proof.findings]


def test_the_next_volumes_cover(second, tmp_path):
    third = volume(tmp_path, volume=3, subtitle="The third collection")
    shutil.copy(second.interior, third.interior)
    for book in (second.book, None):
        assert said(second.proofread(third.interior, book, second.book.printer)) == [
            ("answer-numbers", False, None, None),
            ("title", True, "The third collection", "The second collection"),
            ("title", True, "Volume 3", "Volume 2"),
            ("title", True, "Quiet Hours · Volume 3 Example Press 3", "Quiet Hours · Volume 2 · Example Press"),
        ]


def test_a_cover_that_says_more_than_the_book(second, tmp_path):
    plain = volume(tmp_path, subtitle=None, volume=None, author=None)
    shutil.copy(second.out / "cover.pdf", plain.out)
    proof = plain.proofread(plain.interior, printer=second.book.printer)
    assert {(finding.rule, finding.measured) for finding in proof.findings} == {
        ("answer-numbers", None),
        ("title", "Volume 2"),
        ("title", "Quiet Hours · Volume 2 Example Press 2"),
        ("title-claim", "The second collection"),
        ("title-claim", "Example Press"),
    }


@pytest.mark.parametrize(
    ("old", "new", "now", "was"),
    [
        ("Quiet (Hours)", "House", "Quiet House", "Quiet Hours"),
        ("Volume (2)", "3", "Volume 3", "Volume 2"),
        ("Example P(ress)", "ilot", "Example Pilot", "Example Press"),
        ("(Example Press)", "", None, "Example Press"),
    ],
)
def test_a_changed_title_page(second, tmp_path, old, new, now, was):
    edit = Editor(second, tmp_path)
    edit.retype(1, old, new)
    assert said(edit.proof(spec=True)) == [("title", False, now, was)]
    assert ("title", "cover") in edit.faults(printer=second.book.printer)


def test_a_changed_title_is_told_by_the_running_heads_alone(edit):
    edit.retype(1, "Quiet Hou(rs)", "nd")
    assert said(edit.proof()) == [("title", False, "Quiet Hound", "Quiet Hours")]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("Hard (10) puzzles", "12", "totals"),
        ("(Easy) to Hard", "Hard", "level"),
        ("Easy (to Hard)", "", "level"),
        ("(Easy) to Hard", "Medium", "level"),
    ],
)
def test_a_tagline_that_the_puzzles_do_not_bear_out(built, tmp_path, old, new, rule):
    cover = Editor(built, tmp_path, "cover.pdf")
    cover.retype(1, old, new, **ON_THE_COVER)
    assert cover.faults(printer=load_printer("kdp")) == {(rule, "cover")}


def test_a_large_print_cover_on_ordinary_type(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "sentences.yaml").write_text('"{count|one=puzzle|puzzles}": large-print puzzles')
    book = Built(tmp_path, templates="mine", **BRIEF)
    assert faults(book.proof) == {("large-print", "cover")} and book.proof.count("error") == 1


def test_a_subtitle_that_promises_more_puzzles(tmp_path):
    book = Built(tmp_path, **yaml.safe_load((FAULTS / "subtitle-count.yaml").read_text()))
    for proof in (book.proof, book.proofread(book.interior)):
        [finding] = proof.findings
        assert (finding.rule, finding.severity, finding.page) == ("title-claim", "warning", 1)
        assert finding.message == 'the subtitle says "200 Easy Puzzles", but the book has 20 easy puzzles'


@pytest.mark.parametrize(
    ("subtitle", "warnings"),
    [
        ("6 Easy Puzzles", 0),
        ("10 Puzzles, Easy to Hard, 8x8, for Hard Times in 2027", 0),
        ("Medium Puzzles in Large Print", 2),
    ],
)
def test_a_subtitle_against_the_puzzles(built, subtitle, warnings):
    findings = built.proofread(built.interior, replace(built.book, subtitle=subtitle)).findings
    assert sum(finding.rule == "title-claim" for finding in findings) == warnings


@pytest.mark.parametrize(
    ("language", "title", "counts", "levels"),
    [
        ("en", "1,000 Hitori Puzzles", [1000], []),
        ("en", "200 Relaxing Logic Puzzles: Easy, Medium and Hard", [200], ["easy", "hard", "medium"]),
        ("en", "100 Easy 8x8 Large Print Puzzles", [100], ["easy"]),
        ("en", "Hard Hitori", [], ["hard"]),
        ("en", "Hitori: Medium", [], ["medium"]),
        ("de", "1.200 leichte Logikrätsel", [1200], ["easy"]),
        ("de", "50 mittlere Rätsel", [50], ["medium"]),
        ("de", "Von leicht bis schwer", [], ["easy", "hard"]),
        ("en", "Volume 2 Puzzles", [], []),
        ("en", "Volume 12 Hitori Puzzles", [], []),
        ("en", "The 2027 Hitori Puzzles", [], []),
        ("en", "10x10 Puzzles, 12 × 12 Puzzles", [], []),
        ("en", "15 Minute Puzzles", [], []),
        ("en", "100 Years of Puzzles", [], []),
        ("en", "3 puzzles a day", [], []),
        ("en", "Hard Times: Take It Easy", [], []),
        ("en", "Puzzles Made Easy and Hard to Put Down", [], []),
        ("de", "Leicht gemacht: Band 2", [], []),
    ],
)
def test_what_a_title_promises(language, title, counts, levels):
    reader = PromiseReader(Wording(language))
    assert [count.number for count in reader.counts(title, is_tagline=False)] == counts
    assert sorted(level for promise in reader.levels(title) for level in promise.levels) == levels


def test_a_bare_picture_and_reworded_strings_give_no_finding(tmp_path):
    Image.new("RGB", (1900, 2800), "white").save(tmp_path / "front.png")
    (tmp_path / "mine").mkdir()
    words = {"Volume {number}": "Book {number|1=one|2=two}", "{count|one=puzzle|puzzles}": "grids, hard to put down"}
    (tmp_path / "mine" / "sentences.yaml").write_text(yaml.safe_dump(words))
    for lettering in (False, True):
        book = volume(tmp_path, templates="mine", cover={"picture": "front.png", "lettering": lettering})
        assert book.proof.findings == [] == book.proofread(book.interior, printer=book.book.printer).findings
