"""Help and refusals come at once, because the heavy libraries are not loaded for them."""

import pytest

from support.command import packages_loaded


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("--help", 0), ("grade --help", 0), ("init new", 0), ("grade faulty.yaml", 2)],
)
def test_neither_numba_nor_reportlab_is_loaded(tmp_path, arguments, code):
    (tmp_path / "faulty.yaml").write_text("title: T\nchapters: [{difficulty: easy, count: 5, symbols: 2}]")
    packages = packages_loaded(*arguments.split(), cwd=tmp_path, expect=code)
    assert "typer" in packages
    assert not packages & {"numba", "reportlab"}


def test_a_faulty_spec_is_tried_for_fit_without_the_kernels(tmp_path):
    (tmp_path / "faulty.yaml").write_text("title: T\nchapters: [{difficulty: easy, count: 5, symbols: 2}]")
    assert {"typer", "numba"} & packages_loaded("build", "faulty.yaml", cwd=tmp_path, expect=2) == {"typer"}
