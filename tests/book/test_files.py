from pathlib import Path

import pytest

from hitoribook.book.files import delete_drafts, replace_files
from hitoribook.generator.errors import HitoriError
from support.kept import contents


@pytest.mark.parametrize(
    ("name", "cause"),
    [("folder", "it is a folder"), ("old/inner", "old is not a folder"), ("x" * 300, "cannot be written")],
    ids=["a folder", "under a file", "too long"],
)
def test_one_file_that_cannot_be_written_stops_them_all(tmp_path, name, cause):
    (tmp_path / "folder").mkdir()
    (tmp_path / "old").write_bytes(b"old")
    with pytest.raises(HitoriError, match=cause):
        replace_files({tmp_path / "old": b"new", tmp_path / name: b"new"})
    assert (tmp_path / "old").read_bytes() == b"old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder", "old"]


def test_the_drafts_of_a_killed_command_are_swept(tmp_path):
    for name in (".hitoribook-draft-7", ".notes.draft"):
        (tmp_path / name).touch()
    replace_files({tmp_path / "b.pdf": b""})
    assert (tmp_path / ".hitoribook-draft-7").exists()  # it may be another command's
    delete_drafts([tmp_path])
    assert {path.name for path in tmp_path.iterdir()} == {".notes.draft", "b.pdf"}


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), PermissionError(13, "Access is denied")], ids=repr)
def test_a_failure_on_the_way_undoes_every_step(tmp_path, monkeypatch, failure):
    def fail_at_last(draft, target):
        if target.name == "last":
            raise failure
        return real(draft, target)

    real, before = Path.replace, {"twice": b"old", "deleted": b"old"}
    replace_files({tmp_path / name: data for name, data in before.items()})
    monkeypatch.setattr(Path, "replace", fail_at_last)
    first = {tmp_path / "twice": b"one", tmp_path / "deleted": None, tmp_path / "new": b""}
    with pytest.raises((KeyboardInterrupt, HitoriError)):
        replace_files(first, {tmp_path / "twice": b"two", tmp_path / "last": b""})
    assert contents(tmp_path) == before
