"""What users of a release have stored, and the programs they have written, go on working."""

import json
import shutil
import subprocess
import sys

import pytest

from support.kept import Project, contents, kept_files
from support.puzzles import ROOT

RELEASE = ROOT / "tests" / "data" / "released" / "107b559"
ON_THE_PAGE = ("page", "answer_page")  # the design may improve


@pytest.fixture
def user(tmp_path):
    project = Project(tmp_path)
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    return project


def expected(name):
    return json.loads((RELEASE / "expected" / f"{name}.json").read_text())


def as_released(now, then):
    """`now` without the keys that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_released(now[key], value) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def assert_same_puzzles(folder, name):
    now, then = json.loads((folder / "manifest.json").read_text()), expected(name)
    assert now.keys() >= then.keys()
    assert all(puzzle.keys() >= set(ON_THE_PAGE) for puzzle in now["puzzles"])
    puzzles = [{key: value for key, value in one.items() if key not in ON_THE_PAGE} for one in then["puzzles"]]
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


def test_the_copied_templates_are_the_ones_that_print(user):
    for folder, name in (("my-templates", "book"), ("my-languages/ga", "third-language")):
        template = user.folder / folder / "solving.md.j2"
        template.write_text(template.read_text().replace("Form one habit", "Learn one habit"))
        user.run("build", f"{name}.yaml")
        user.out = user.folder / "output" / name
        assert any("Learn one habit" in page for page in user.pages())


def titles(user, name):
    user.out = user.folder / "output" / name
    return {
        title for title in ("Getting unstuck", "At a glance") if any(page.startswith(title) for page in user.pages())
    }


def test_later_pages_are_left_out_of_a_language_that_has_no_words_for_them(user):
    said = user.run("build", "third-language.yaml").stderr
    assert "ga has no stalls.md.j2, so the lesson on stalls is left out" in said and "the summary is left out" in said
    assert titles(user, "third-language") == set()


def test_only_a_new_setting_demands_new_wording(user):
    spec = "title: New\nlanguage: ga\ntemplates: my-languages\nchapters: [{difficulty: expert, size: 8, count: 1}]"
    (user.folder / "new.yaml").write_text(spec)
    assert 'the string "expert" is missing' in user.run("build", "new.yaml", expect=2).stderr


@pytest.mark.parametrize("templates", ["templates: my-templates", ""])
def test_later_pages_give_way_to_the_printers_limit(user, templates):
    """The first release made this book in exactly 36 pages."""
    user.spec.write_text(user.spec.read_text().replace("templates: my-templates", templates))
    profile = user.folder / "my-printer.yaml"
    text, seen = profile.read_text(), []
    limit = 200
    for _ in range(3):
        profile.write_text(text.replace(": 36", f": {limit}"))
        said = user.build().stderr
        user.run("proof", "output/book/interior.pdf", "--spec", "book.yaml")
        seen.append((titles(user, "book"), f"prints at most {limit} pages, so" in said))
        limit = len(user.pages()) - 2
        if not seen[-1][0]:
            break
    assert (seen[0], seen[-1]) == (({"Getting unstuck", "At a glance"}, False), (set(), True))
    assert len(user.pages()) <= 36


def test_a_reworded_macro_is_still_the_one_that_prints(user):
    for path in (user.folder / "my-templates").iterdir():
        if path.name == "_moves.md.j2":
            path.write_text(path.read_text().replace("shades its twin at", "darkens its twin at"))
        else:
            path.unlink()
    user.spec.write_text(user.spec.read_text().replace("my-printer.yaml", "none"))
    user.build()
    assert any("darkens its twin" in page for page in user.pages())


def test_its_pdf_is_still_proofread_in_full(user):
    report = json.loads(user.run("proof", "old-output/volume-2/interior.pdf", "--json").stdout)
    assert (report["findings"], report["claims"]["unchecked"]) == ([], 0) and report["claims"]["checked"] > 100


def test_grade_gives_the_same_json(user):
    now = list(
        map(json.loads, user.run("grade", "to-grade.jsonl", "--json", "--explain", expect=1).stdout.splitlines())
    )
    then = list(map(json.loads, (RELEASE / "expected" / "grade.jsonl").read_text().splitlines()))
    assert as_released(now, then) == then


def test_a_program_that_uses_the_api_gets_the_same_results(user):
    ran = subprocess.run([sys.executable, "api_program.py"], cwd=user.folder, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr.decode()
    assert json.loads(ran.stdout) == expected("api")
