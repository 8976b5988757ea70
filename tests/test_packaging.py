import ast
import subprocess
import tomllib

import pytest

from support.puzzles import ROOT

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]
FOLDERS = sorted(SETTINGS["package-dir"].values())


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_package_is_listed_for_the_wheel():
    found = {path.parent.relative_to(ROOT).parts for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")}
    assert {".".join(("hitoribook", *parts)) for parts in found} == set(SETTINGS["packages"])


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        (
            "generator",
            ("hitoribook.book", "hitoribook.layout", "hitoribook.config", "hitoribook.templates", "reportlab"),
        ),
        ("layout", ("hitoribook.book", "hitoribook.generator.kernels", "numba")),
        ("book", ("reportlab", "numba")),
    ],
)
def test_each_folder_keeps_to_its_own_imports(folder, forbidden):
    names = set(imports(folder))
    assert names
    assert not {name for name in names if name.startswith(forbidden)}


def test_make_clean_empties_the_output_folder_and_nothing_else(tmp_path):
    for name in ("output/.gitkeep", "output/book/interior.pdf", "config/book.puzzles/easy.jsonl"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    subprocess.run(["make", "-f", ROOT / "Makefile", "clean"], cwd=tmp_path, check=True, capture_output=True)
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} == {".gitkeep", "easy.jsonl"}
