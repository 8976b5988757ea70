"""The shape that docs/architecture.md describes. Imports inside functions count like any other."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from typing import get_args

import pytest

from hitoribook.book.kept.aims import AIMS
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.language import Language
from hitoribook.generator.levels import LEVELS, Difficulty
from hitoribook.generator.solver.techniques import DIRECT, TECHNIQUES
from support.puzzles import ROOT

FILES = [path for folder in ("book", "generator", "layout") for path in sorted((ROOT / folder).rglob("*.py"))]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for path in FILES
}
STAGES = ["spec", "records", "kept", "lessons", "text", "pdf", "output", "pipeline", "replacing", "cli"]
MAY_LOOK_AHEAD = {
    ("book.kept.filling", "book.lessons.teacher"),  # the first Easy puzzle is drawn to suit the lessons
}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.removeprefix("hitoribook.") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide from these tests"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}".removeprefix("hitoribook.")
                is_module = whole in TREES or node.module == "hitoribook"
                yield whole if is_module else node.module.removeprefix("hitoribook.")


IMPORTS = {module: set(imported_by(tree)) for module, tree in TREES.items()}


def within(module, *packages):
    return any(module == package or module.startswith(f"{package}.") for package in packages)


def imports_between(importers, imported):
    pairs = {(module, other) for module, others in IMPORTS.items() for other in others}
    return {(module, other) for module, other in pairs if within(module, *importers) and within(other, *imported)}


def test_there_is_no_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= TREES.keys()


@pytest.mark.parametrize("stage", STAGES[:-1])
def test_a_stage_imports_no_later_one(stage):
    later = [f"book.{name}" for name in (*STAGES[STAGES.index(stage) + 1 :], "proof", "audit", "preview")]
    assert any(within(module, f"book.{stage}") for module in TREES)
    assert imports_between([f"book.{stage}"], later) - MAY_LOOK_AHEAD == set()


@pytest.mark.parametrize(
    ("importers", "forbidden"),
    [
        (["generator"], ["book", "layout", "config", "templates"]),
        (["generator.solver"], ["generator.search", "generator.formats"]),
        (["generator.search"], ["generator.solver"]),
        (["layout"], ["book", "generator.search"]),
        (["book.proof"], ["book.pdf", "book.pipeline", "book.preview"]),
        (["book.proof.read"], ["book.proof.checks", "book.proof.claims"]),
    ],
)
def test_imports_run_one_way(importers, forbidden):
    assert imports_between(importers, importers)
    assert imports_between(importers, forbidden) == set()


@pytest.mark.parametrize(
    ("imported", "homes"),
    [
        ("layout", ["layout", "book.pdf"]),
        ("reportlab", ["layout"]),
        ("numba", ["generator.search.kernels"]),
        ("typer", ["book.cli"]),
        ("rich", ["book.progress"]),
        ("yaml", ["book.spec", "book.text.own_pages"]),
    ],
)
def test_only_its_home_imports_it(imported, homes):
    importers = {module for module, _ in imports_between(["book", "generator", "layout"], [imported])}
    assert importers and {module for module in importers if not within(module, *homes)} == set()


def test_no_two_public_classes_share_a_name():
    names = Counter(node.name for tree in TREES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


@pytest.mark.parametrize("language", shipped_languages())
def test_every_level_and_technique_is_in_each_of_its_tables(language):
    assert list(LEVELS) == list(AIMS) == list(get_args(Difficulty))
    assert [*DIRECT, "trial"] == list(TECHNIQUES)
    string = Language(language).string
    assert all(string(name).words for name in (*LEVELS, *(f"technique_{name}" for name in TECHNIQUES)))
