import pytest

from support.proof import Built, Editor


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    book = Built(tmp_path_factory.mktemp("book"))
    assert book.proof.findings == [], "a planted fault shows nothing unless the book was sound"
    return book


@pytest.fixture
def edit(built, tmp_path):
    return Editor(built, tmp_path)
