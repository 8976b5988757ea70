"""The JSON Schema says what the validation does."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from hitoribook.book.spec import load_book
from hitoribook.book.spec.settings import BookSettings, ChapterSettings, CoverSettings, FontSettings
from support.command import call, run
from support.docs import code_in, table_rows
from support.inputs import CHAPTERS
from support.puzzles import ROOT

PUBLISHED = (ROOT / "config" / "book.schema.json").read_text()
SAMPLES = [
    path
    for path in sorted((ROOT / "config").rglob("*.yaml"))
    if {"chapters", "puzzles_from"} & yaml.safe_load(path.read_text()).keys()
]


def faults(text):
    as_an_editor_sees_it = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in Draft202012Validator(json.loads(PUBLISHED)).iter_errors(as_an_editor_sees_it)]


def test_the_published_copy_is_current():
    Draft202012Validator.check_schema(json.loads(PUBLISHED))
    assert run("schema").stdout == PUBLISHED, "run: hitoribook schema > config/book.schema.json"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_the_samples_pass_both(path):
    assert faults(path.read_text()) == []
    assert load_book(path).chapters


def test_the_spec_from_init_passes_both(tmp_path):
    call("init", str(tmp_path))
    assert faults((tmp_path / "book.yaml").read_text()) == []
    assert load_book(tmp_path / "book.yaml").chapters


@pytest.mark.parametrize(
    "line",
    ["paper: Cream", "hints: 'Yes'", "seed: '60'", "subtitle: 1984", "subtitle:", "words: one", "cover: {color: red}"],
)
def test_both_accept(specs, line):
    assert faults(f"title: T\n{line}\n{CHAPTERS}") == []
    assert specs.book(line).title == "T"


@pytest.mark.parametrize(
    "text",
    [
        CHAPTERS,
        "title: T",
        "title: T\nchapters: []",
        *(f"title: T\n{line}\n{CHAPTERS}" for line in ("titel: T", "paper: pink", "seed: -1", "cover: {x: 1}")),
        *(f"title: T\nchapters: [{{difficulty: easy, {rest}}}]" for rest in ("id: a", "count: 0", "count: 1, rows: 3")),
    ],
)
def test_both_refuse(specs, text):
    assert faults(text)
    assert specs.mistakes(text)


@pytest.mark.parametrize(
    ("heading", "models"),
    [
        ("The book", {"": BookSettings}),
        ("Chapters", {"": ChapterSettings}),
        ("Cover and fonts", {"cover.": CoverSettings, "fonts.": FontSettings}),
    ],
)
def test_the_manual_has_a_row_for_every_setting_and_for_no_other(heading, models):
    rows = table_rows("spec.md", heading)
    settings = [prefix + name for prefix, model in models.items() for name in model.model_fields]
    assert sorted(name for row in rows for name in code_in(row[0])) == sorted(settings)
