import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hitoribook import generator
from hitoribook.book.cache import entries
from hitoribook.book.cache.entries import FOLDER_VARIABLE, recall, remember
from hitoribook.book.cache.values import recall_value, remember_value
from hitoribook.generator.sketch import Sketch, Supposed, Window


def test_a_value_comes_back_with_its_types():
    sketch = Sketch(((1, 2),), frozenset([(0, 1)]), supposed=(Supposed((0, 0), True),))
    value = {"a": [sketch._replace(crop=Window(range(1), range(1, 2))), None], (1, 2): "é"}
    remember_value("key", value)
    assert repr(recall_value("key", None)) == repr(value)
    assert recall_value("other key", "nothing") == "nothing"


@pytest.mark.parametrize("content", [b"[1,", b'{"os:getcwd":[]}', b'{"hitoribook.generator.model:cell_name":[]}'])
def test_only_our_named_tuples_are_made(content):
    remember("key", content)
    assert recall_value("key", "nothing") == "nothing"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"X"])
def test_a_damaged_entry_is_ignored(folder, damage):
    remember("key", b"content")
    [path] = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert recall("key") is None


def test_an_entry_under_another_name_is_ignored(folder):
    remember("one", b"1")
    [first] = folder.iterdir()
    remember("two", b"2")
    first.replace(*{*folder.iterdir()} - {first})
    assert recall("two") is None


def test_another_users_entry_is_ignored(monkeypatch):
    remember("key", b"content")
    monkeypatch.setattr(os, "getuid", lambda: -1)
    assert recall("key") is None


def test_any_change_to_the_solver_empties_it(tmp_path, monkeypatch):
    copy = shutil.copytree(Path(generator.__file__).parent / "solver", tmp_path / "generator" / "solver")
    monkeypatch.setattr(generator, "__file__", str(copy.with_name("__init__.py")))
    monkeypatch.setattr(entries, "_version", entries._version.__wrapped__)
    remember("key", b"content")
    assert recall("key") == b"content"
    with (copy / "board.py").open("a") as source:
        source.write("\n")
    assert recall("key") is None


@pytest.mark.parametrize(("limit", "value"), [("MOST_ENTRIES", 3), ("MOST_BYTES", 3500)])
def test_the_oldest_entries_make_room(folder, monkeypatch, limit, value):
    monkeypatch.setattr(entries, limit, value)
    for key in "abcde":
        remember(key, bytes(1000))
        for path in folder.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
    assert [key for key in "abcde" if recall(key)] == list("cde")


def test_writers_at_once_leave_a_whole_entry(folder):
    contents = [bytes([byte]) * 100_000 for byte in range(16)]
    with ThreadPoolExecutor(4) as pool:
        seen = set(pool.map(lambda content: remember("key", content) or recall("key"), contents))
    assert seen <= set(contents) and len(list(folder.iterdir())) == 1


def test_it_is_in_the_users_cache_folder_unless_turned_off(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv(FOLDER_VARIABLE, "")
    remember("key", b"content")
    assert recall("key") is None and not list(tmp_path.iterdir())
    monkeypatch.delenv(FOLDER_VARIABLE)
    remember("key", b"content")
    assert len(list((tmp_path / "hitoribook" / "builds").iterdir())) == 1
