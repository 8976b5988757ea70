"""Kills, Ctrl-C, a full disk and builds at the same time lose nothing."""

import itertools
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from hitoribook.book.kept import locking
from hitoribook.book.output.folder import LIST
from support.command import HITORIBOOK
from support.kept import EASY, HARD, BareProject, in_a_child, kept_files, killed_at

resource = pytest.importorskip("resource", reason="these tests need signals and fork")

SLOW = {"id": "slow", "difficulty": "hard", "size": 12, "count": 5000}


def start(book, *arguments):
    options = {"cwd": book.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    # A test run in the background ignores Ctrl-C, and would pass that on.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen([HITORIBOOK, *arguments], **options)


def after_each_kill(book, *arguments):
    start = shutil.copytree(book.folder, book.folder.with_name("start"))
    for step in itertools.count(1):
        if not killed_at(step, book, *arguments):
            assert step > 8
            return
        yield
        shutil.rmtree(book.folder)
        shutil.copytree(start, book.folder)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_stopped_build_leaves_the_old_book_and_is_carried_on(book, how):
    before = book.snapshot()
    more = EASY | {"id": "more"}
    with start(book.edit(chapters=[EASY, HARD, more, SLOW]), "build", "book.yaml") as running:
        try:
            assert "more: made 4 puzzles\n" in running.stderr
        finally:
            running.send_signal(how)
        assert "Traceback" not in running.stderr.read()
    assert running.returncode != 0
    after = book.snapshot()
    assert after.pop("more.jsonl")
    assert after == before
    said = book.edit(chapters=[EASY, HARD, more, SLOW | {"count": 1, "size": 6}]).build()
    assert "more: reused 4 kept puzzles\nslow: made 1 puzzle\n" in said.stderr


def test_a_regenerate_killed_at_any_step_leaves_the_old_book_or_the_new(book, tmp_path):
    command = ("regenerate", "book.yaml", "--chapter", "hard", "--seed", 9)
    twin = BareProject(tmp_path / "twin")
    twin.run(*command)
    old, new = book.snapshot(), twin.snapshot()
    outcomes = []
    for _ in after_each_kill(book, *command):
        left = book.snapshot()
        assert all(left[name] in (old[name], new[name]) for name in old.keys() - {LIST})
        assert left["interior.pdf"] == old["interior.pdf"] or left["hard.jsonl"] == new["hard.jsonl"]
        book.build()
        outcomes.append([old, new].index(book.snapshot()))  # which also shows that the drafts are gone
    assert set(outcomes) == {0, 1}


def test_a_kill_while_two_files_trade_names(tmp_path):
    small, large = ({"difficulty": "hard", "size": size, "count": 1} for size in (5, 6))
    book = BareProject(tmp_path / "work", chapters=[small, large])
    book.build()
    expected = book.grids()[::-1]
    for _ in after_each_kill(book.edit(chapters=[large, small]), "build", "book.yaml"):
        assert "made" not in book.build().stderr
        assert book.grids() == expected
        assert sorted(kept_files(book.kept)) == ["hard-2.jsonl", "hard.jsonl"]


@pytest.mark.parametrize(("room", "name"), [(500, "hard.jsonl"), (10_000, "interior.pdf")])
def test_a_full_disk_changes_nothing(book, room, name):
    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        said = book.regenerate("--chapter", "hard", expect=2)
        assert said.stderr.endswith(
            f"{name}: cannot be written: File too large\nno puzzle was replaced, and the PDF is as it was\n"
        )

    before = book.snapshot()
    assert in_a_child(work) == 0
    assert book.snapshot() == before


def test_a_build_that_fills_the_disk_is_carried_on(book):
    def work():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
        assert book.build(expect=2).stderr.endswith("hard.jsonl: cannot be written: File too large\n")

    before = book.snapshot()
    book.edit(chapters=[EASY, EASY | {"id": "more"}, HARD | {"count": 12}])
    assert in_a_child(work) == 0
    after = book.snapshot()
    assert after.pop("more.jsonl")
    assert after == before
    assert "more: reused 4 kept puzzles\nhard: reused 3 kept puzzles and made 9 more\n" in book.build().stderr


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf", "upload.txt"])
@pytest.mark.parametrize(
    "command", [("regenerate", "--chapter", "hard"), ("build", "--screen")], ids=lambda one: one[0]
)
def test_a_file_that_a_viewer_holds_open_stops_them_all(book, monkeypatch, name, command):
    real = Path.replace

    def as_on_windows(draft, target):
        if target.name == name:
            raise PermissionError(13, "Access is denied")
        return real(draft, target)

    before = book.edit(title="Another").snapshot()
    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", as_on_windows)
        said = book.run(*command, expect=2)
    assert f"{name}: cannot be written: Access is denied\n  hint: if it is open in a viewer" in said.stderr
    assert book.snapshot() == before


def test_two_first_builds_at_once_make_the_book_once(book, tmp_path):
    twice = BareProject(tmp_path / "twice")
    with locking.locked(twice.kept, on_wait=pytest.fail):  # so that they set off at the same moment
        builds = [start(twice, "build", "book.yaml") for _ in range(2)]
        assert all(running.stderr.readline().startswith("waiting") for running in builds)
    said = [running.communicate()[1] for running in builds]
    assert [running.returncode for running in builds] == [0, 0]
    assert sorted("hard: made 3 puzzles" in each for each in said) == [False, True]
    assert twice.snapshot() == book.snapshot()


def test_commands_at_the_same_time_take_turns(book):
    old = book.grids()
    with locking.locked(book.kept, on_wait=pytest.fail):
        commands = [start(book, "regenerate", "book.yaml", "--puzzle", number) for number in ("5", "7")]
        waiting = [running.stderr.readline() for running in commands]
    for running in commands:
        running.communicate()
    assert waiting == ["waiting for another command that is using book.yaml\n"] * 2
    assert [running.returncode for running in commands] == [0, 0]
    assert [number for number, grid in enumerate(book.grids(), 1) if grid != old[number - 1]] == [5, 7]
    assert book.build().stdout.startswith("Pages changed: none")


@pytest.mark.parametrize("folders_lock", [True, False])
def test_either_kind_of_lock_keeps_a_second_holder_waiting(tmp_path, monkeypatch, folders_lock):
    def give_up():
        raise WouldWaitError

    if not folders_lock:
        monkeypatch.setattr(locking, "_lock_folder", lambda *_: False)
    folder = tmp_path / "book.puzzles"
    with locking.locked(folder, pytest.fail), pytest.raises(WouldWaitError), locking.locked(folder, give_up):
        pass
    with locking.locked(folder, pytest.fail):
        assert folder.is_dir()


class WouldWaitError(Exception):
    pass
