"""Bytes that are not UTF-8 stop whatever would print them, and nothing else."""

import json

import pytest

from hitoribook.book.spec.yaml_file import read_text, read_yaml
from hitoribook.generator.errors import HitoriError
from support.inputs import EIGHT, typed
from support.kept import EASY, Project

CAUSE, CURE = "has a letter that was not saved as UTF-8", "save the file with the encoding UTF-8"


def saved(path, text):
    path.write_bytes(text.encode("cp1250"))
    return path


@pytest.mark.parametrize(
    "markdown",
    ["From Poznań", "# Poznań", "[Us](https://poznań.pl)", "![Us](qr:https://poznań.pl)", "![Us](poznań.png)"],
)
def test_a_page(tmp_path, markdown):
    saved(tmp_path / "page.md", f"One <!-- Poznań -->\n\n{markdown}\n")
    problem, hint = Project(tmp_path, back_pages=["page.md"]).build(expect=2).stderr.splitlines()
    assert problem.startswith("page.md:3: ") and problem.endswith(CAUSE) and CURE in hint


def test_what_is_not_printed_does_no_harm(tmp_path):
    saved(tmp_path / "page.md", "---\nauthor: Poznań\n---\nThanks <!-- Poznań -->\n")
    saved(tmp_path / "own.csv", f"Poznań\n{typed(EIGHT, ';')}")
    project = Project(tmp_path, lessons="none", back_pages=["page.md"], chapters=[{"source": "own.csv"}])
    project.build()
    assert len(project.grids()) == 1


def test_a_label_and_a_setter_stop_only_the_commands_that_print_them(tmp_path):
    saved(tmp_path / "own.csv", f"Poznań\nSetter: Łukasz\n{typed(EIGHT, ';')}")
    project = Project(tmp_path, lessons="none", chapters=[{"source": "own.csv"}])
    assert "own.csv:3  Pozna\ufffd" in project.run("grade", "own.csv").stdout
    said = project.run("explain", "own.csv", "--out", "x.pdf", expect=2).stderr
    assert f'own.csv:1: "Pozna\ufffd" {CAUSE}' in said and CURE in said
    said = project.build(expect=2).stderr
    assert 'own.csv:2: "\ufffdukasz' in said and CAUSE in said and CURE in said


def test_half_a_character_in_a_setters_name(tmp_path):
    (tmp_path / "own.json").write_text(json.dumps({"grid": EIGHT, "setter": "Ann \ud800"}))
    said = Project(tmp_path, lessons="none", chapters=[{"source": "own.json"}]).build(expect=2).stderr
    assert "own.json:1: U+D800 cannot be printed" in said


def test_a_printers_name_which_only_the_upload_sheet_has(tmp_path):
    saved(tmp_path / "my.yaml", "# Poznań\nname: Poznań Print\n")
    assert f"my.yaml:2: name {CAUSE}" in Project(tmp_path, printer="my.yaml", chapters=[EASY]).build(expect=2).stderr


def test_a_template_outside_its_comments(tmp_path):
    assert read_text(saved(tmp_path / "listing.md.j2", "{# From\nPoznań #}\nBuy")).endswith("Buy")
    with pytest.raises(HitoriError, match=rf"listing\.md\.j2:3: the template {CAUSE}\n.*{CURE}"):
        read_text(saved(tmp_path / "listing.md.j2", "{# From\nPoznań #}\nPoznań {# too #}"))


@pytest.mark.parametrize("entry", ["Answers: Poznań", "Poznań: Answers"])
def test_a_users_sentences(tmp_path, entry):
    with pytest.raises(HitoriError, match=rf"sentences\.yaml:2: .* {CAUSE}\n.*{CURE}"):
        read_yaml(saved(tmp_path / "sentences.yaml", f"# Poznań\n{entry}\n"))
