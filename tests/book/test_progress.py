import os
import subprocess

import pytest

from hitoribook.book.progress import in_runs
from support.command import HITORIBOOK
from support.kept import EASY, Project


def test_the_bar_shows_only_on_a_terminal(tmp_path):
    pty = pytest.importorskip("pty", reason="needs a terminal")
    piped = Project(tmp_path / "piped", chapters=[EASY])
    assert piped.build().stderr.startswith("easy: made 4 puzzles\nWrote ")
    screen, terminal = pty.openpty()
    options = {"cwd": Project(tmp_path / "shown", chapters=[EASY]).folder, "env": {**os.environ, "TERM": "xterm"}}
    with subprocess.Popen([HITORIBOOK, "build", "book.yaml"], stdout=subprocess.DEVNULL, stderr=terminal, **options):
        os.close(terminal)
        shown = b""
        while b"made 4 puzzles" not in shown:
            shown += os.read(screen, 4096) or pytest.fail(shown.decode())
    os.close(screen)
    assert b"4/4" in shown


def test_page_runs():
    assert in_runs([3, 7, 8, 9, 11, 12, 20]) == "3, 7-9, 11-12, 20"
