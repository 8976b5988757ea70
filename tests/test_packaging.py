import ast
import re
import tomllib
from importlib import metadata

import pytest

from support.puzzles import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
SETTINGS = PROJECT["tool"]["setuptools"]
NEEDS = {re.match(r"[\w-]+", line)[0]: line for line in PROJECT["project"]["dependencies"]}
FOLDERS = sorted(SETTINGS["package-dir"].values())


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_dependency_is_imported():
    modules = {name.split(".")[0] for folder in FOLDERS for name in imports(folder)}
    providers = metadata.packages_distributions()
    assert set(NEEDS) - {name.lower() for module in modules for name in providers.get(module, ())} == set()


def test_reportlab_is_capped_below_its_next_major_version():
    assert NEEDS["reportlab"].endswith(f",<{int(metadata.version('reportlab').split('.')[0]) + 1}")


@pytest.mark.parametrize("name", ["Makefile", ".ci/run", "docs/install.md"])
def test_installs_prefer_wheels(name):
    installs = re.findall(r"pip\S* install .*", (ROOT / name).read_text())
    assert installs and [line for line in installs if "--prefer-binary" not in line] == []


def test_every_package_is_listed_for_the_wheel():
    found = {path.parent.relative_to(ROOT).parts for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")}
    assert {".".join(("hitoribook", *parts)) for parts in found} == set(SETTINGS["packages"])


def test_the_tests_mirror_the_source_folders():
    tests = ROOT / "tests"
    folders = {path.parent.relative_to(tests) for path in tests.rglob("test_*.py")}
    assert {folder.as_posix() for folder in folders if not (ROOT / folder).is_dir()} == {"support"}
