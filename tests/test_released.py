"""What users of a release have stored, and the programs they have written, go on working."""

import json
import shutil
import subprocess
import sys

import pytest

from support.kept import Project, contents, kept_files
from support.languages import made_up_language
from support.puzzles import ROOT

RELEASE = ROOT / "tests" / "data" / "released" / "107b559"
ON_THE_PAGE = ("page", "answer_page")  # the design may improve


@pytest.fixture
def stored(tmp_path):
    project = Project(tmp_path)
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    return project


@pytest.fixture
def user(stored):
    """One who has done as the refusals of the old templates advise."""
    for name in ("strings.yaml", "_moves.md.j2", "rules.md.j2"):
        (stored.folder / "my-templates" / name).unlink()
    (stored.folder / "my-languages" / "ga" / "strings.yaml").unlink()
    made_up_language(stored.folder / "my-languages" / "ga")
    return stored


def expected(name):
    return json.loads((RELEASE / "expected" / f"{name}.json").read_text())


def as_released(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_released(now[key], value) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def without_the_old_grader(record):
    """Past a stall, today's solve may take another way than the release's did."""
    changed = {"hard": ("passes", "trials", "moves"), "beyond": ("level", "passes", "trials", "moves")}
    return {key: value for key, value in record.items() if key not in (*ON_THE_PAGE, *changed.get(record["level"], ()))}


def assert_same_puzzles(folder, name):
    now, then = json.loads((folder / "manifest.json").read_text()), expected(name)
    assert now.keys() >= then.keys()
    assert all(puzzle.keys() >= set(ON_THE_PAGE) for puzzle in now["puzzles"])
    puzzles = list(map(without_the_old_grader, then["puzzles"]))
    assert as_released(now["puzzles"], puzzles) == puzzles


@pytest.mark.parametrize("name", ["book", "third-language", "large-print", "volume-2"])
def test_a_book_builds_with_the_same_puzzles_and_passes_proof(user, name):
    said = user.run("build", f"{name}.yaml")
    assert "made" not in said.stderr
    assert "seed" not in said.stderr
    assert_same_puzzles(user.folder / "output" / name, name)
    report = json.loads(user.run("proof", f"output/{name}/interior.pdf", "--spec", f"{name}.yaml", "--json").stdout)
    assert (report["puzzles"], report["findings"]) == (len(expected(name)["puzzles"]), [])
    user.run("build", f"{name}.yaml")
    for kept in ("book.puzzles", "volume-2.puzzles"):
        assert kept_files(user.folder / kept) == contents(RELEASE / kept)


def test_puzzles_that_were_set_aside_or_spare_come_back(user):
    user.restore("--chapter", "hard")
    user.restore("--puzzle", 5, "--puzzle", 10)
    assert_same_puzzles(user.out, "restored")
    spec = user.spec.read_text().replace("easy, count: 3", "easy, count: 4").replace("my-printer.yaml", "kdp")
    user.spec.write_text(spec)
    user.restore("--puzzle", 2, expect=2)  # the spare puzzle has moved the numbers
    assert "made" not in user.build().stderr + user.restore("--puzzle", 2).stderr
    assert_same_puzzles(user.out, "spare")


def test_old_templates_that_cannot_work_stop_the_build_with_their_cure(stored):
    said = stored.build(expect=2).stderr
    for name in ("strings.yaml", "_moves.md.j2"):
        assert f"{name}: is no longer read\n  hint: move your changes to sentences.yaml" in said
        (stored.folder / "my-templates" / name).unlink()
    said = stored.build(expect=2).stderr
    assert "rules.md.j2:16: mistake in the template" in said and "from an earlier release, delete it" in said
    assert "strings.yaml: is no longer read" in stored.run("build", "third-language.yaml", expect=2).stderr
    assert not stored.out.exists()


def test_an_old_template_that_uses_only_documented_values_still_prints(user):
    template = user.folder / "my-templates" / "answers.md.j2"
    template.write_text(template.read_text().replace("only one solution", "just one solution"))
    user.build()
    assert any("just one solution" in page for page in user.pages())


def test_a_book_at_its_printers_limit_falls_back_on_short_lessons(user):
    """The first release made this book in exactly the profile's 36 pages."""
    titles, profile = ("Getting unstuck", "The techniques in brief"), user.folder / "my-printer.yaml"
    text, seen = profile.read_text(), []
    for limit in (200, 36):
        profile.write_text(text.replace(": 36", f": {limit}"))
        said = user.build().stderr
        user.run("proof", "output/book/interior.pdf", "--spec", "book.yaml")
        printed = [title for title in titles if any(page.startswith(title) for page in user.pages())]
        seen.append((printed, f"prints at most {limit} pages, so the book has `lessons: short`" in said))
    assert seen == [(["Getting unstuck"], False), (["The techniques in brief"], True)]
    assert len(user.pages()) <= 36


def test_grade_gives_the_same_json(user):
    now = list(
        map(json.loads, user.run("grade", "to-grade.jsonl", "--json", "--explain", expect=1).stdout.splitlines())
    )
    then = list(map(json.loads, (RELEASE / "expected" / "grade.jsonl").read_text().splitlines()))
    then = list(map(without_the_old_grader, then))
    assert as_released(now, then) == then


def test_a_program_that_uses_the_api_gets_the_same_results(user):
    ran = subprocess.run([sys.executable, "api_program.py"], cwd=user.folder, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr.decode()
    assert json.loads(ran.stdout) == expected("api")
