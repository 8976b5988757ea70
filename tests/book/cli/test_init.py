"""`hitoribook init`"""

import json
import re

import pytest

from hitoribook.book.spec import load_book
from support.command import call, run


def test_the_spec_builds_and_passes_proof(tmp_path):
    assert "cd 'my books/one'; hitoribook build\n" in run("init", "my books/one", cwd=tmp_path).stderr
    run("build", "my books/one/book.yaml", cwd=tmp_path)
    proof = run("proof", "output/book/interior.pdf", "--spec", "my books/one/book.yaml", "--json", cwd=tmp_path)
    report = json.loads(proof.stdout)
    assert (report["puzzles"], report["findings"], report["claims"]["unchecked"]) == (50, [], 0)


def test_each_new_spec_has_a_seed_of_its_own(tmp_path):
    for name in "abc":
        run("init", name, cwd=tmp_path)
    assert len({load_book(tmp_path / name / "book.yaml").seed for name in "abc"}) == 3


def test_the_settings_in_comments_work_when_switched_on(tmp_path):
    call("init", cwd=tmp_path)
    spec = tmp_path / "book.yaml"
    spec.write_text(re.sub(r"(?m)^( *)# (?=[a-z_]+: |- )", r"\1", spec.read_text()))
    for name in ("guests.txt", "logo.png"):
        (tmp_path / name).touch()
    book = load_book(spec)
    assert (book.publisher, book.chapters[2].requests[0].trials, book.chapters[3].id) == (
        "Example Press",
        (2, 5),
        "guests",
    )


@pytest.mark.parametrize(
    ("folder", "message"), [(".", "exists already"), ("mine", "is not a folder"), ("new.yaml", "init takes a folder")]
)
def test_nothing_is_overwritten(tmp_path, folder, message):
    for name in ("book.yaml", "mine"):
        (tmp_path / name).write_text("mine")
    assert message in call("init", folder, cwd=tmp_path, expect=2).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine", "mine"]
