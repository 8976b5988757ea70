import threading
import time

import pytest

from hitoribook.book.files import replace_files
from hitoribook.book.preview.watching import Watch, is_saved_within

FILES = {
    "book.yaml": "extends: series/base.yaml\npuzzles_from: [{spec: one.yaml}]\nout: .\ntemplates: .\ntrim: a mistake",
    "series/base.yaml": "extends: ../book.yaml\navoid: [../two.yaml]\ntheme: look/my.yaml\nprinter: press.yml",
    "series/look/my.yaml": "variants: {wide: {fonts: {text: My.ttf}}}",
    "one.yaml": "chapters: [{source: guests.csv, intro: pages/intro.txt}]",
    "two.yaml": "title: [not YAML",
    "pages/intro.txt": "![Me](art/me%20too.png)\n\n![Us](us.png)",
    "pages/us.png": "",
    "book.puzzles/easy.jsonl": "",
}


def write(path, text="new"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture
def watch(tmp_path):
    for name, text in FILES.items():
        write(tmp_path / name, text)
    watch = Watch()
    watch.add_spec(tmp_path / "book.yaml")
    watch.add_kept_puzzles(tmp_path / "book.yaml")
    assert not watch.has_changed()
    return watch


@pytest.mark.parametrize(
    "name",
    [
        *FILES,
        *("series/press.yml", "series/look/My.ttf", "guests.csv", "pages/art/me too.png"),
        *("rules.md.j2", "de/words.txt", "de/children/rules.md.j2", "one.puzzles/a.jsonl", "two.puzzles/a.jsonl"),
    ],
)
def test_a_file_of_the_book_counts_whether_it_was_there_or_not(watch, tmp_path, name):
    write(tmp_path / name)
    assert watch.has_changed()


def test_other_files_do_not_count(watch, tmp_path):
    scratch = [".book.yaml.swp", "book.yaml~", "#book.yaml#", ".#rules.md.j2", "book.puzzles/.easy.jsonl"]
    for name in (*scratch, "interior.pdf", "upload.txt", "output/book/listing.md", "pages/other.png", "a/b/c.yaml"):
        write(tmp_path / name)
    (tmp_path / "one.puzzles").mkdir()  # as a lock does
    assert not is_saved_within(0.1, watch)


def test_our_own_writing_is_no_edit(tmp_path):
    watch, kept = Watch(), tmp_path / "book.puzzles" / "easy.jsonl"
    replace_files({kept: b"kept"})
    watch.add_kept_puzzles(tmp_path / "book.yaml")
    assert not watch.has_changed()
    kept.unlink()
    assert watch.has_changed()


def test_a_link_is_followed_to_its_file(tmp_path):
    write(tmp_path / "far" / "logo.png", "old")
    (tmp_path / "logo.png").symlink_to("far/logo.png")
    (watch := Watch()).add_file(tmp_path / "logo.png")
    assert watch.folders() == {tmp_path, tmp_path / "far"}
    write(tmp_path / "far" / "logo.png", "newer")
    assert watch.has_changed()


@pytest.mark.parametrize("name", ["book.yaml", "pages/art/me too.png"])
def test_a_save_ends_the_wait_even_in_a_folder_that_is_new(watch, tmp_path, name):
    start = time.monotonic()
    threading.Timer(0.2, write, [tmp_path / name]).start()
    assert is_saved_within(60, Watch(), watch) and time.monotonic() - start < 30
