"""Help and refusals come at once, because the heavy libraries are not loaded for them."""

import os

import pytest

from support.command import run


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("--help", 0), ("grade --help", 0), ("init new", 0), ("build faulty.yaml", 2), ("grade faulty.yaml", 2)],
)
def test_neither_numba_nor_reportlab_is_loaded(tmp_path, arguments, code):
    (tmp_path / "faulty.yaml").write_text("title: T\nchapters: [{difficulty: easy, count: 5, symbols: 2}]")
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    imports = run(*arguments.split(), cwd=tmp_path, env=environment, expect=code).stderr.splitlines()
    packages = {line.split("|")[-1].strip().split(".")[0] for line in imports}
    assert "typer" in packages
    assert not packages & {"numba", "reportlab"}
