"""What users stored with 2c113c9 opens whole, and the programs that they wrote for it go on working."""

import json
import shutil
import subprocess
import sys

import pytest

from support.kept import Project, contents, formats, kept_files
from support.puzzles import ROOT

RELEASE = ROOT / "tests" / "data" / "released" / "2c113c9"


@pytest.fixture
def user(tmp_path):
    project = Project(tmp_path)
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    return project


def expected(name):
    return json.loads((RELEASE / "expected" / f"{name}.json").read_text())


def assert_prints(user, built, name):
    now, then = json.loads((user.folder / "output" / built / "manifest.json").read_text())["puzzles"], expected(name)
    assert [{key: puzzle[key] for key in then[0]} for puzzle in now] == then


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_every_book_builds_with_the_same_puzzles_and_passes_proof(user):
    assert sorted(formats(user).values()) == [1, 2, 2, 3]
    said = user.run("build", ".").stderr
    assert "made" not in said and "4 of 4 books built" in said
    for name in ("book", "large", "daily", "both"):
        assert_prints(user, name, name)
    reports = map(json.loads, user.run("proof", ".", "--json").stdout.splitlines())
    assert {(one["spec"], finding["rule"]) for one in reports for finding in one["findings"]} == {
        ("book.yaml", "kept-level"),  # its Expert is now Hard
        ("daily.yaml", "spelling"),  # an English title on a German book
    }
    for kept in RELEASE.glob("*.puzzles"):
        assert kept_files(user.folder / kept.name) == contents(kept)
    text = " ".join(" ".join(user.pages()).split())
    for words in ("And what a good name it is.", "jump to page", "Some rights reserved."):
        assert words in text
    assert "subtractive cousin" not in text


def test_puzzles_that_were_set_aside_come_back(user):
    user.restore("--chapter", "starred")
    user.restore("--puzzle", 6)
    assert_prints(user, "book", "restored")


def test_a_kept_folder_takes_its_volume_and_year_from_its_next_build(user):
    replace_in(user.folder / "daily.yaml", "title:", "volume: 5\ntitle:")
    user.run("build", "daily.yaml")
    assert_prints(user, "daily", "daily")
    replace_in(user.folder / "daily.yaml", "2028", "2029")
    assert "has the puzzles of the book for 2028" in user.stops("build", "daily.yaml").stderr
    replace_in(user.folder / "daily.yaml", "volume: 5", "volume: 6")
    assert "has the puzzles of volume 5" in user.stops("build", "daily.yaml").stderr


def test_its_output_is_moved_aside_and_never_another_books(user):
    old = contents(RELEASE / "old-output" / "daily")
    assert "holds the files of another book, daily.yaml" in user.stops("build", "--out", "old-output/daily").stderr
    assert user.run("build", "daily.yaml", "--out", "old-output/daily").stdout.startswith("Pages changed: ")
    assert contents(user.folder / "old-output/daily/earlier/1") == old


def test_a_program_that_uses_the_api_gets_the_same_results(user):
    ran = subprocess.run([sys.executable, "api_program.py"], cwd=user.folder, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr.decode()
    assert json.loads(ran.stdout) == expected("api")
