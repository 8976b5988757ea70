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


@pytest.fixture(scope="session")
def flawed(built, tmp_path_factory):
    edit = Editor(built, tmp_path_factory.mktemp("flawed"))
    answer = built.printed.answers[0]
    edit.set_cell(answer, answer.grid.shaded[0], shaded=False)
    edit.write(built.blank, 100, 300, "<script>", 6)
    return edit.save()
