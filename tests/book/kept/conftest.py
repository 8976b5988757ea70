import shutil

import pytest

from support.kept import BareProject


@pytest.fixture(scope="session")
def first_build(tmp_path_factory):
    project = BareProject(tmp_path_factory.mktemp("first-build"))
    assert "easy: made 4 puzzles\nhard: made 3 puzzles\n" in project.build().stderr
    return project.folder


@pytest.fixture
def book(first_build, tmp_path):
    """A project that has been built once."""
    return BareProject(shutil.copytree(first_build, tmp_path / "work"))
