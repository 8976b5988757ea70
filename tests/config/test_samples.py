"""The sample books in config/. Each is built once."""

import json
import re
import shutil
import subprocess
from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from random import Random

import numpy as np
import pypdfium2
import pytest

from hitoribook.book.pdf.press import frame_of, style_of
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.generator.model import shaded_cells
from hitoribook.generator.solver.solving import EffortTerms, solve_of
from support.command import call, run
from support.hints import finish, moves_in
from support.kept import essence
from support.pdf import texts
from support.puzzles import ROOT
from support.quality import assert_book_defaults


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples") / "config"
    return shutil.copytree(ROOT / "config", folder, ignore=shutil.ignore_patterns("*.puzzles"))


@pytest.fixture(scope="module")
def build_once(samples):
    """Gives what the build said. Each has a process of its own, so that a library's warning would show too."""
    return cache(lambda name: run("build", f"{name}.yaml", cwd=samples).stderr)


@pytest.fixture(scope="module")
def series(samples):
    """The volumes' folders of output. The last is built first. The omnibus takes their puzzles."""
    for number in (3, 2, 1):
        call("build", f"series/volume-{number}.yaml", cwd=samples)
    return [samples / "output" / f"volume-{number}" for number in (1, 2, 3)]


@pytest.fixture(scope="module")
def chapters(samples, build_once):
    """The solves of book.yaml's puzzles, as its manifest lists them, apart from the drill."""
    build_once("book")
    puzzles = json.loads((samples / "output" / "book" / "manifest.json").read_text())["puzzles"]
    runs = groupby(puzzles, lambda puzzle: puzzle["chapter"])
    return [[solve_of(grid_of(puzzle)) for puzzle in chapter] for name, chapter in runs if name != "drill"]


def grid_of(record):
    return tuple(map(tuple, record["grid"]))


@pytest.mark.parametrize(
    ("name", "puzzles", "takes_from"),
    [
        ("book", 210, None),
        ("large-print", 210, "book"),
        ("german", 125, None),
        ("ingramspark", 110, None),
        ("french", 40, None),
        ("spanish", 42, None),
        ("italian", 42, None),
    ],
)
def test_a_sample_builds_without_a_notice_and_passes_proof(samples, build_once, name, puzzles, takes_from):
    if takes_from:
        build_once(takes_from)
    progress = "{0.id}: reused {0.count} kept puzzles" if takes_from else "{0.id}: made {0.count} puzzles"
    assert re.sub(r"(?m)^(Compiling the search kernels|With smaller cells).*\n", "", build_once(name)).splitlines() == [
        *map(progress.format, load_book(samples / f"{name}.yaml").chapters),
        f"Wrote interior.pdf, cover.pdf, manifest.json, upload.txt to output/{name}",
    ]
    proof = call("proof", f"output/{name}/interior.pdf", "--spec", f"{name}.yaml", "--json", cwd=samples)
    report = json.loads(proof.stdout)
    assert (report["puzzles"], report["findings"], report["claims"]["unchecked"]) == (puzzles, [], 0)
    assert report["claims"]["checked"] > 250


@pytest.mark.parametrize(
    ("name", "puzzles", "first_page", "most_pages"),
    [
        ("daily", 366, 10, 290),
        ("omnibus", 240, 20, 290),
        ("sampler", 12, 5, 12),
        ("children", 36, 16, 56),
        ("pocket", 100, 8, 126),
    ],
)
def test_each_kind_of_book_passes_proof(samples, request, name, puzzles, first_page, most_pages):
    if name == "omnibus":
        request.getfixturevalue("series")
    assert "hint:" not in call("build", f"{name}.yaml", cwd=samples).stderr
    proof = call("proof", f"output/{name}/interior.pdf", "--spec", f"{name}.yaml", "--json", cwd=samples)
    report, manifest = json.loads(proof.stdout), json.loads((samples / "output" / name / "manifest.json").read_text())
    assert (report["puzzles"], report["findings"], report["claims"]["unchecked"]) == (puzzles, [], 0)
    assert manifest["puzzles"][0]["page"] <= first_page and manifest["pages"] <= most_pages


def test_readers_finish_every_puzzle_of_the_sample_from_its_printed_hints(samples, build_once):
    build_once("book")
    records = json.loads((samples / "output" / "book" / "manifest.json").read_text())["puzzles"]
    pages = texts(samples / "output" / "book" / "interior.pdf")
    moves = [at for at, text in enumerate(pages, 1) if text.startswith("Next moves")]
    assert moves[-1] - records[0]["hint_page"] < 24
    printed = " ".join(re.sub(r"^Next moves · Puzzles \S+| \d+$", "", pages[at - 1]) for at in moves)
    entries = re.split(r"\b\d+ (?=(?:Dot|Shade) r)", printed)[1:]
    for record, words in zip(records, entries, strict=True):
        shaded, rng = shaded_cells(record["solution"]), Random(record["number"])
        finish(grid_of(record), shaded, record["stalls"], moves_in(words), rng, readers=2)


def test_few_pages_of_the_sample_are_bare_at_the_foot(samples, build_once):
    build_once("book")
    book = load_book(samples / "book.yaml")
    pages = pypdfium2.PdfDocument(samples / "output" / "book" / "interior.pdf")
    frame = frame_of(book, style_of(book), len(pages))
    last_quarter = slice(round(frame.top + frame.height * 0.75), round(frame.top + frame.height))
    bare = sum(page.render(grayscale=True).to_numpy()[last_quarter].min() == 255 for page in pages)
    assert 0 < bare <= len(pages) / 5


@pytest.fixture(scope="module")
def printed(samples, build_once):
    build_once("book")
    return proofread(samples / "output" / "book" / "interior.pdf").printed


def test_the_samples_lessons_are_short(printed):
    [unstuck] = printed.pages_titled("stalls")
    next_opener = min(one.page for one in printed.puzzles if one.page > unstuck.number) - 1
    assert printed.puzzles[0].page <= 14 and next_opener - unstuck.number <= 9


def test_the_samples_diagrams_have_two_sizes_of_cell(printed):
    assert len({round(one.grid.frame.width / len(one.grid.window.cols)) for one in printed.diagrams}) == 2


def test_no_sentence_pattern_runs_three_times_on_a_spread_of_the_lessons(printed):
    """Two sentences have one pattern if they start with the same four words, whatever their figures and cells."""
    spreads = {one.page // 2 for one in printed.diagrams}
    for spread in spreads:
        text = " ".join(block.text for page in printed.pages[2 * spread - 1 : 2 * spread + 1] for block in page.prose)
        sentences = (re.sub(r"\w*\d\w*", "#", one).split() for one in re.split(r"(?<=[.?!]) ", text))
        starts = Counter(tuple(words[:4]) for words in sentences if len(words) > 3)
        assert [words for words, count in starts.items() if count > 2] == []
    assert len(spreads) > 7


def test_the_saving_that_the_build_names_is_the_one_that_per_page_gives(samples, build_once):
    said = re.search(r"`per_page: 2` at (.+) would save about (\d+) pages and (\S+) USD a copy", build_once("book"))
    lines = (samples / "book.yaml").read_text().splitlines()
    for number in map(int, re.findall(r":(\d+)", said[1])):
        lines[number - 1] = lines[number - 1].replace("}", ", per_page: 2}")
    (samples / "denser.yaml").write_text("\n".join(lines))
    shutil.copytree(samples / "book.puzzles", samples / "denser.puzzles")
    assert "per_page" not in call("build", "denser.yaml", cwd=samples).stderr
    before, after = (json.loads((samples / "output" / one / "manifest.json").read_text()) for one in ("book", "denser"))
    assert before["pages"] - after["pages"] == pytest.approx(int(said[2]), abs=4)
    assert float(said[3]) == pytest.approx(0.012 * int(said[2]), abs=0.011)  # KDP's rate for a page


def test_every_chapter_meets_the_defaults_of_its_level(chapters):
    assert [chapter[0].level for chapter in chapters] == ["easy", "medium", "hard", "hard", "beyond"]
    for chapter in chapters[:4]:
        assert_book_defaults(chapter)


def test_the_sample_has_every_motif_and_a_drill(samples, build_once):
    build_once("book")
    mix = json.loads(call("audit", "--book", "output/book", "--json", cwd=samples).stdout)["mix"]["groups"]
    assert min(mix["medium"]["motifs"].values()) >= 7
    assert mix["drill"]["patterns"]["block"] == 6


def effort(solve):
    return EffortTerms.of(solve_of(solve.board.grid).effort)


def test_a_hard_chapter_climbs_from_three_stars_to_four(chapters):
    for chapter in chapters[2:4]:
        scores = [effort(solve) for solve in chapter]
        assert scores == sorted(scores)
        assert (scores[0][:2], scores[-1].stars) == ((3, 2), 4)  # from 10x10 up, a lone stall is too easily guessed
        assert 0.4 < np.mean([score.stars == 4 for score in scores]) < 0.6
        assert len({score.points for score in scores}) >= 10


def test_the_expert_chapter_has_five_stars_and_climbs(chapters):
    scores = [effort(solve) for solve in chapters[4]]
    assert scores == sorted(scores) and {score.stars for score in scores} == {5}


def test_a_chapter_without_stalls_climbs_steadily(chapters):
    for chapter in chapters[:2]:
        scores = [effort(solve).routine for solve in chapter]
        steps = [after - before for before, after in pairwise(scores)]
        assert scores[-1] > 1.3 * scores[0]
        assert 0 <= min(steps) <= max(steps) < sum(steps) / 5
        assert np.corrcoef(scores, range(len(scores)))[0, 1] > 0.95


def test_each_level_starts_above_where_the_last_one_ends(chapters):
    for gentler, harder in pairwise(chapters[:3]):
        assert effort(gentler[-1]) < effort(harder[0])


def test_the_answers_are_all_different_and_have_no_tell(chapters):
    for chapter in chapters[:4]:  # the last is too short for these figures to mean anything
        answers = [solve.board.shading() for solve in chapter]
        assert len(set(answers)) == len(answers)
        assert 0.26 <= np.mean(answers) <= 0.32
        assert np.any(answers, axis=0).all()
        counts = np.bincount(np.ravel([solve.board.grid for solve in chapter]))[1:]
        assert counts.max() < 1.25 * counts.min()


def test_the_sample_series(samples, series):
    records = [record for out in series for record in json.loads((out / "manifest.json").read_text())["puzzles"]]
    assert len({essence(grid_of(record)) for record in records}) == 240
    books = [load_book(samples / "series" / f"{out.name}.yaml") for out in series]
    assert [(book.volume, book.seed) for book in books] == [(1, 2026), (2, 2026), (3, 2026)]
    assert len({book.cover.colour for book in books}) == 3


def test_the_kept_puzzles_of_the_samples_stay_out_of_git():
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("needs a git checkout")
    specs = [ROOT / "config" / "book.yaml", *(ROOT / "config" / "series").glob("volume-*.yaml")]
    files = [str(spec.with_suffix(".puzzles") / "easy.jsonl") for spec in specs]
    ignored = subprocess.run(["git", "check-ignore", *files], cwd=ROOT, capture_output=True, text=True, check=False)
    assert len(ignored.stdout.splitlines()) == len(files) == 4
