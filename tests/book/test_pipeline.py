"""`hitoribook build` and its Python twin."""

from collections import Counter
from dataclasses import replace

import pytest

from hitoribook.book import build
from hitoribook.book.kept import checking, selection
from hitoribook.book.output.folder import LIST
from hitoribook.generator.errors import HitoriError
from support.command import packages_loaded
from support.kept import EASY, HARD, Project, contents, shows


def test_the_api_writes_what_the_command_does_and_prints_nothing(tmp_path, capsys):
    by_command, by_api = Project(tmp_path / "command"), Project(tmp_path / "api")
    Project(tmp_path / "warm-up", chapters=[EASY]).build()  # the first run of all says that it compiles
    said = by_command.build("--jobs", 2)
    built = build(str(by_api.spec), by_api.out, jobs=1)
    assert capsys.readouterr() == ("", "")
    assert by_api.snapshot() == by_command.snapshot()
    assert sorted([*built.files, by_api.out / LIST]) == sorted(by_api.out.iterdir())
    messages = [message.replace(f"{by_api.folder}/", "") for message in built.messages]
    assert (messages, built.upload_sheet + "\n") == (said.stderr.splitlines(), said.stdout)
    assert (built.manifest["pages"], built.changed_pages) == (len(by_api.pages()), None)
    with pytest.raises(HitoriError, match="jobs"):
        build(by_api.spec, by_api.out, jobs=0)


def test_with_kept_puzzles_the_generator_is_never_loaded(tmp_path):
    book = Project(tmp_path)
    book.build()
    before = book.snapshot()
    packages = packages_loaded("build", "book.yaml", cwd=tmp_path)
    assert "reportlab" in packages
    assert "numba" not in packages
    assert book.snapshot() == before


def test_each_puzzle_is_checked_once_whether_made_or_kept(tmp_path, monkeypatch):
    checked = []
    real = checking.solve_of
    monkeypatch.setattr(checking, "solve_of", lambda grid: checked.append(grid) or real(grid))
    book = Project(tmp_path)
    for count, draws in ((2, True), (2, False), (5, True)):
        checked.clear()
        book.edit(chapters=[EASY | {"count": count}, HARD]).build()
        # A puzzle that was drawn and passed over has been checked too.
        assert Counter(checked) == Counter({*book.grids(), *(checked if draws else ())})


def test_a_puzzle_that_the_kernels_grade_wrongly_is_never_kept(tmp_path, monkeypatch):
    real = selection.best_for_places
    monkeypatch.setattr(selection, "best_for_places", lambda *asked: (replace(p, passes=99) for p in real(*asked)))
    book = Project(tmp_path)
    assert "the generator and the checker disagree" in book.build(expect=2).stderr
    assert book.snapshot() == {}


def test_a_misfit_is_refused_before_any_puzzle_is_made(tmp_path):
    book = Project(tmp_path, chapters=[EASY, HARD | {"size": 30}])
    book.build(expect=2)
    assert list(tmp_path.iterdir()) == [book.spec]


def test_a_size_too_small_for_the_lessons_still_makes_a_book(tmp_path):
    book = Project(tmp_path, chapters=[EASY | {"size": 4}])
    book.build()
    assert len(book.grids()) == 4


def test_a_cover_that_no_longer_fits_is_removed(tmp_path):
    book = Project(tmp_path, printer="kdp")
    book.build()
    assert "cover.pdf" in contents(book.out)
    book.edit(printer="ingramspark").build()
    assert "cover.pdf" not in contents(book.out)


def test_a_spoilt_manifest_from_before_the_list_is_only_written_anew(tmp_path):
    book = Project(tmp_path)
    book.build()
    (book.out / "manifest.json").write_text('{"page_digests": 3, "puzzles": [null]}')
    (book.out / LIST).write_text("[")
    assert book.regenerate("--puzzle", 1).stdout.startswith("Pages changed: all, since output/book held no earlier")


def test_one_chapter_has_the_pages_it_has_in_the_book(tmp_path):
    book = Project(tmp_path, chapters=[EASY, HARD | {"id": "interior"}])
    book.build()
    before, whole = book.snapshot(), book.pages()
    assert book.build("--chapter", "interior").stdout == "output/book/chapter-interior.pdf\n"
    assert before.items() - book.snapshot().items() == {(LIST, before[LIST])}
    excerpt = book.pages("chapter-interior.pdf")
    for record in book.records("interior"):
        assert whole[record["page"] - 1] in excerpt
    assert not any(shows(page, grid) for page in excerpt for grid in book.grids("easy"))
    assert "its chapters are: easy, interior" in book.build("--chapter", "hard", expect=2).stderr


def test_a_chapter_pdf_that_a_change_has_overtaken_is_pointed_out(tmp_path):
    book = Project(tmp_path)
    book.build("--chapter", "hard")
    book.build()
    assert "chapter-hard.pdf" not in book.build().stderr
    said = book.regenerate("--puzzle", 6)
    book.run(*said.suggestion("build"))
    assert any(shows(page, book.grids()[5]) for page in book.pages("chapter-hard.pdf"))


def test_page_limits_do_not_apply_to_one_chapter(tmp_path):
    book = Project(tmp_path, printer="kdp", chapters=[HARD, EASY | {"count": 840, "per_page": 1}])
    book.build(expect=2)
    book.build("--chapter", "hard")
    assert sorted(contents(book.out)) == [LIST, "chapter-hard.pdf"]
    assert len(book.pages("chapter-hard.pdf")) < 10
