import shutil
from dataclasses import replace

import pytest

from hitoribook.book.cache import entries
from hitoribook.book.cache.entries import FOLDER_VARIABLE
from hitoribook.book.kept import checking
from hitoribook.book.kept.keeper import open_keeper
from hitoribook.book.lessons import choice, stalls
from hitoribook.book.progress import Reporter
from hitoribook.book.spec import load_book
from hitoribook.book.text import compiled
from hitoribook.book.text.sandbox import Sandbox
from hitoribook.book.text.wording import Wording
from support.kept import EASY, HARD, Project


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "_CODE", {})
    project = Project(tmp_path / "work", hints=True)
    project.build()
    compiled._CODE.clear()  # as in a new process
    return project


def test_a_rebuild_gives_the_same_files_without_solving_or_compiling(book, monkeypatch):
    first, compile_source = book.snapshot(), Sandbox.compile

    def compile_strings_only(self, source, name=None, *rest):
        assert name is None
        return compile_source(self, source, name, *rest)

    for module, name in ((checking, "solve_as_reader"), (stalls, "replay"), (choice, "advise")):
        monkeypatch.setattr(module, name, None)
    monkeypatch.setattr(Sandbox, "compile", compile_strings_only)
    book.build()
    assert book.snapshot() == first


@pytest.mark.parametrize("edit", [{}, {"chapters": [HARD, EASY]}, {"trim": "4x6"}, {"audience": "children"}])
def test_an_edited_book_is_the_same_as_without_a_cache(book, monkeypatch, edit):
    book.edit(**edit).build()
    cached = book.snapshot()
    monkeypatch.setenv(FOLDER_VARIABLE, "")
    book.build()
    assert book.snapshot() == cached


def test_a_damaged_or_unusable_cache_changes_nothing(book, folder):
    first = book.snapshot()
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"1", b"2"))
    book.build()
    assert book.snapshot() == first
    shutil.rmtree(folder)
    folder.write_text("not a folder")
    book.build()
    assert book.snapshot() == first


def test_a_kept_solution_edited_by_hand_is_caught(book):
    """Even if its line's checksum has been mended."""
    with open_keeper(load_book(book.spec), Reporter(), 1) as keeper:
        file = keeper.shelf.files["easy"]
        one, another = file.batches[0].in_use(2)
        edited = file.batches[0].with_slot(0, (replace(one, solution=another.solution),))
        keeper.shelf.save("easy", file.with_batch(edited))
    assert "has another solution than the one stored" in book.build(expect=2).stderr


def test_proof_never_touches_it(book, monkeypatch):
    monkeypatch.setattr(entries, "_path", None)
    assert "0 errors" in book.run("proof", book.out / "interior.pdf", "--spec", book.spec).stdout


def test_a_compiled_template_follows_a_change_of_strings(tmp_path):
    (tmp_path / "rules.md.j2").write_text("{{ (0, 1) | cell }}")
    for letter in "ab":
        (tmp_path / "strings.yaml").write_text(f'cell: "{letter}{{{{ row }}}}x{{{{ column }}}}"')
        assert Wording("en", tmp_path, cached=True).passage("rules").markdown == f"{letter}1x2"
