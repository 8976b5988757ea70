from contextlib import suppress

import pytest

from hitoribook.book.files import replace_files
from hitoribook.book.preview.watching import Watch


@pytest.fixture
def watch(tmp_path):
    (tmp_path / "listed").mkdir()
    (tmp_path / "read.md").write_text("one")
    with (watch := Watch()).noting():
        (tmp_path / "read.md").read_text()
        list((tmp_path / "listed").glob("*.j2"))
        with suppress(OSError):
            (tmp_path / "missing.md").read_text()
    assert not watch.has_changed()
    return watch


@pytest.mark.parametrize(
    ("name", "counts"),
    [("read.md", True), ("missing.md", True), ("listed/new.j2", True), ("listed/.new.swp", False), ("other", False)],
)
def test_only_what_was_read_or_looked_for_counts(watch, tmp_path, name, counts):
    (tmp_path / name).write_text("three")
    assert watch.has_changed() == counts


def test_our_own_writing_is_no_edit(watch, tmp_path):
    with watch.noting():
        replace_files({tmp_path / "listed" / "easy.jsonl": b"kept"})
    assert not watch.has_changed()
    with watch.noting():
        (tmp_path / "listed" / "easy.jsonl").read_bytes()
    (tmp_path / "listed" / "easy.jsonl").unlink()
    assert watch.has_changed()
