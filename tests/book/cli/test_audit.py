import io
import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageColor

from hitoribook.book import build
from hitoribook.book.audit import checks, picture, samples
from hitoribook.book.cli.audit import DEFAULT_COUNT
from hitoribook.generator import generate, grade
from hitoribook.generator.formats import record
from support.command import call, run
from support.puzzles import PUBLISHED, REFERENCE, ROOT
from support.stalls import STALLS, TOO_HARD, published_stalls

REFERENCE_FILE = ROOT / "tests" / "data" / "reference.jsonl"
SPEC = """
title: Audited
printer: none
chapters:
  - {difficulty: easy, count: 5}
  - {difficulty: hard, count: 6}
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audited")
    (folder / "book.yaml").write_text(SPEC)
    build(folder / "book.yaml", out=folder / "out")
    return folder / "out"


def audit(*arguments, expect=0):
    return json.loads(call("audit", "--json", *arguments, expect=expect).stdout)


def totals(report):
    return [report[key] for key in ("grids", "unique", "solved", "shortcut_decides", "disagreements")]


def test_the_mix_counts_shapes_motifs_and_patterns(tmp_path):
    puzzles = [
        *generate(10, 10, "easy", motif="triples", count=3),
        *generate(10, 10, stars=4, featuring="offset-pair", motif="counting"),
    ]
    for name, some in (("a", puzzles[:3]), ("b", puzzles[3:])):
        (tmp_path / name).write_text("\n".join(json.dumps(record(puzzle)) for puzzle in some))
    mix = audit(tmp_path / "a", tmp_path / "b")["mix"]
    first, second = mix["groups"].values()
    assert first["in_100_cells"] == {"triples": 4, "blocks": 0}
    assert mix["motifs"] == {"triples": 3, "blocks": 0, "symmetric": 0, "counting": 1}
    assert (first["patterns"]["triple"], first["patterns"]["offset-pair"], second["patterns"]["offset-pair"]) == (
        3,
        0,
        1,
    )
    lines = [line.split() for line in call("audit", "a", cwd=tmp_path).stdout.splitlines()]
    assert lines[:2] == [["In", "100", "cells", "triples", "blocks"], ["a", "4.00", "0.00"]]


def test_the_mix_gives_the_share_of_stalled_puzzles_that_each_guess_finishes(tmp_path):
    """In `corner-trial` the corner is shaded, and the only other open cells are its two twins."""
    grids = [STALLS[name]["grid"] for name in ("worked-example", "corner-trial")]
    (tmp_path / "two").write_text("\n".join(json.dumps({"grid": grid}) for grid in grids))
    shares = {"shade-many-twins": 100, "dot-many-twins": 0, "shade-more-twins": 100, "dot-more-twins": 0}
    assert audit(tmp_path / "two")["mix"]["guessed_in_100"] == shares


def test_generated_grids_pass():
    report = audit("--count", 200, "--seed", 3)
    assert (report["grids"], report["flagged"]) == (200, [])
    assert list(report["groups"]) == ["easy", "medium", "hard", "expert"]
    *gentler, expert = report["groups"].values()
    assert [totals(row) for row in gentler] == [[row["grids"]] * 3 + [0, 0] for row in gentler]
    assert expert["grids"] == expert["unique"] == expert["expert"] == report["expert"] == 200 - report["solved"]


def test_the_default_audit_covers_every_level_at_every_side(monkeypatch):
    asked = Counter()
    monkeypatch.setattr(samples, "generate", lambda *what, count, **_: asked.update({what: count}) or ())
    assert not list(samples.generated(DEFAULT_COUNT, 1, None))
    assert asked.total() == 11_188
    assert all(asked[side, side, level] >= 10 for side in range(4, 31) for level in ("easy", "medium", "hard"))
    assert [side for side in range(4, 31) if asked[side, side, "expert"] >= 10] == list(range(8, 31))


def test_it_fails_on_the_reference_puzzles_and_names_each_fault():
    report = audit(REFERENCE_FILE, expect=1)
    assert totals(report) == [9, 6, 6, 0, 0]
    assert {flag["place"].split(":")[-1]: flag["faults"] for flag in report["flagged"]} == {
        "5 (latin-square)": ["several-solutions"],
        "6 (no-solution)": ["no-solution"],
        "7 (needless-shade)": ["several-solutions"],
    }
    lines = run("audit", REFERENCE_FILE, expect=1).stdout.splitlines()
    assert lines[-3].split() == ["Total", "9", "6", "6", "0", "0", "0"]
    assert lines[-1] == "Failed: 3 grids flagged."


def test_a_puzzle_that_is_too_hard_for_expert_is_flagged():
    assert checks.check(samples.Sample("", "", TOO_HARD)).faults == ("stalls",)


def test_the_shortcut_decides_no_published_puzzle():
    beyond = sum(record["level"] == "beyond" for record in published_stalls())
    assert totals(audit(PUBLISHED, expect=1)) == [470, 470, 470 - beyond, 0, 0]


@pytest.mark.parametrize(
    ("lie", "faults"),
    [
        ({"passes": 99}, ("disagreement",)),
        ({"solution": ((0,),)}, ("disagreement",)),
        ({"solutions": 2}, ("several-solutions", "disagreement")),
        ({"solutions": None}, ("out-of-budget",)),
    ],
)
def test_a_wrong_verdict_of_the_kernels_is_flagged(lie, faults, monkeypatch):
    monkeypatch.setattr(checks, "grade", lambda grid: replace(grade(grid), **lie))
    assert checks.check(samples.Sample("", "", REFERENCE["worked-example"]["grid"])).faults == faults


def test_a_book_passes_and_gets_its_picture(book):
    report = audit("--book", book)
    assert {name: row["solved"] for name, row in report["groups"].items()} == {"easy": 5, "hard": 6}
    assert Image.open(book / "difficulty.png").format == "PNG"


def test_the_manifest_has_the_values_of_grade(book):
    for entry in json.loads((book / "manifest.json").read_text())["puzzles"]:
        graded = record(grade(entry["grid"]))
        assert graded.keys() >= {"difficulty", "stars", "stalls", "effort"} and graded.items() <= entry.items()


@pytest.mark.parametrize("wrong", ["solution", "stars"])
def test_a_wrong_value_in_a_manifest_is_flagged(book, tmp_path, wrong):
    manifest = json.loads((book / "manifest.json").read_text())
    if wrong == "stars":
        manifest["puzzles"][2]["stars"] += 1
    else:
        manifest["puzzles"][2]["solution"][0][0] ^= 1
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    [flag] = audit("--book", tmp_path, expect=1)["flagged"]
    assert flag["place"].endswith("puzzle 3")
    assert flag["faults"] == ["disagreement"]


def painted(chapters, colour, top, bottom):
    """The x and y of the pixels of one colour between two heights of the drawing."""
    pixels = np.asarray(Image.open(io.BytesIO(picture.picture(chapters))))[top // 2 : bottom // 2]
    return np.nonzero((pixels == ImageColor.getrgb(colour)).all(2))[::-1]


def test_the_curve_rises_with_the_effort(book):
    chapters = picture.chapters_of(samples.in_book(book / "manifest.json"))
    easy, hard = (
        painted(chapters, picture.LEVEL_COLOURS[level], picture.CURVE_TOP - 8, picture.CURVE_BOTTOM + 8)
        for level in ("easy", "hard")
    )
    assert easy[0].max() < hard[0].min()
    assert easy[1].min() > hard[1].max()
    assert np.corrcoef(*hard)[0, 1] < -0.8


def test_the_bars_are_as_long_as_the_reference_move_totals():
    example = REFERENCE["worked-example"]
    chapters = picture.chapters_of([samples.Sample("one", "", example["grid"])])
    for technique, colour in enumerate(picture.TECHNIQUE_COLOURS.values(), 1):
        across, _ = painted(chapters, colour, picture.MIX_TOP + 2, picture.MIX_TOP + 4)
        expected = (picture.RIGHT - picture.LEFT) / 2 * example["moves"][str(technique)] / 48
        assert len(across) == pytest.approx(expected, abs=2)


def test_faulty_and_tiny_grids_can_be_drawn(tmp_path):
    (tmp_path / "tiny.jsonl").write_text('{"grid": [[1]]}\n')
    audit(tmp_path / "tiny.jsonl", REFERENCE_FILE, "--picture", tmp_path / "x.png", expect=1)
    assert Image.open(tmp_path / "x.png").width == picture.WIDTH // 2


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["missing.txt"], "missing.txt: cannot be read"),
        (["--book", "missing"], "missing: cannot be read"),
        (["--book", REFERENCE_FILE], "is not the manifest of a book"),
        ([REFERENCE_FILE, "--book", "."], "not both"),
        ([REFERENCE_FILE, "--count", 5], "are for generated grids"),
        ([REFERENCE_FILE, "--picture", "book.yaml"], "does not end in .png"),
        (["--picture", "x.png"], "needs puzzles to draw"),
    ],
)
def test_refusals(arguments, reason, tmp_path):
    assert reason in call("audit", *arguments, expect=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())
