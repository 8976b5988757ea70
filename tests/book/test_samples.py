import json
import shutil

import pytest

from support.command import run
from support.puzzles import ROOT


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples") / "config"
    return shutil.copytree(ROOT / "config", folder, ignore=shutil.ignore_patterns("*.puzzles"))


@pytest.mark.parametrize(
    ("name", "puzzles"), [("book", 200), ("large-print", 200), ("german", 125), ("ingramspark", 110)]
)
def test_a_sample_builds_without_a_notice_and_passes_proof(samples, name, puzzles):
    said = run("build", f"{name}.yaml", cwd=samples).stderr
    assert all(
        " puzzles" in line or line.startswith(("Compiling", "Wrote")) or not line for line in said.splitlines()
    ), said
    report = json.loads(
        run("proof", f"output/{name}/interior.pdf", "--spec", f"{name}.yaml", "--json", cwd=samples).stdout
    )
    assert (report["puzzles"], report["findings"]) == (puzzles, [])
