import os
import subprocess
import sys

import pytest

from hitoribook.book.files import replace_files
from hitoribook.generator.errors import HitoriError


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


def test_only_the_drafts_of_dead_processes_are_swept(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    staying = {f".a.pdf.{os.getppid()}.draft", f"notes.{ended.pid}.draft"}
    for name in (*staying, f".a.pdf.{ended.pid}.draft"):
        (tmp_path / name).touch()
    replace_files({tmp_path / "b.pdf": b""})
    assert {path.name for path in tmp_path.iterdir()} == {*staying, "b.pdf"}
