"""No command loses a file of the user's, and each says what it did to the output folder."""

import io
import shutil

import pikepdf
import pytest
from PIL import Image

from hitoribook.book.output.folder import LIST
from support.kept import EASY, HARD, BareProject, contents

FILES = ["interior.pdf", "cover.pdf", "manifest.json", "upload.txt"]


def their_pdf():
    stream = io.BytesIO()
    Image.new("L", (9, 9)).save(stream, "PDF")
    return stream.getvalue()


@pytest.fixture
def book(tmp_path):
    return BareProject(tmp_path, chapters=[EASY])


def test_the_users_files_stop_a_build_before_anything_is_made(book):
    theirs = {"cover.pdf": their_pdf(), "manifest.json": b'{"name": "My app"}', "upload.txt": b"Upload sheet: ask Ann"}
    for name, data in theirs.items():
        (book.folder / name).write_bytes(data)
    before = contents(book.folder)
    for said in (book.build("--out", ".", expect=2), book.regenerate("--puzzle", 1, "--out", ".", expect=2)):
        assert [line.split(":")[0] for line in said.stderr.splitlines()[::2]] == list(theirs)
        assert "hitoribook did not write it" in said.stderr
        assert contents(book.folder) == before


@pytest.mark.parametrize("data", [b"", b"[1]", b"\xff"])
def test_whatever_is_no_manifest_is_the_users(book, data):
    book.out.mkdir(parents=True)
    (book.out / "manifest.json").write_bytes(data)
    book.build(expect=2)
    assert contents(book.out) == {"manifest.json": data}


def test_a_file_of_ours_that_the_user_has_edited_is_theirs(book):
    book.build()
    with pikepdf.open(book.out / "cover.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].contents_add(b"0 0 9 9 re f")
        pdf.save()
    with (book.out / "upload.txt").open("a") as sheet:
        sheet.write("Ask for matte.\n")
    before = contents(book.out)
    said = book.build(expect=2)
    assert [line.split(":")[0] for line in said.stderr.splitlines()[::2]] == [
        "output/book/cover.pdf",
        "output/book/upload.txt",
    ]
    assert contents(book.out) == before


def test_their_cover_stays_when_we_write_none(book):
    (book.folder / "cover.pdf").write_bytes(data := their_pdf())
    book.edit(printer="ingramspark").build("--out", ".")
    assert (book.folder / "cover.pdf").read_bytes() == data


def test_the_other_commands_spare_their_files_too(book):
    book.build()
    (book.out / "pack").mkdir()
    pack = ("proof", "output/book/interior.pdf", "--printer", "none", "--pack", "output/book/pack")
    for name, command in {
        "chapter-easy.pdf": ("build", "--chapter", "easy"),
        "difficulty.png": ("audit", "--book", "output/book"),
        "pack/cover.png": pack,
    }.items():
        book.run(*command)
        book.run(*command)
        Image.new("RGB", (1200, 900), "red").save(book.out / name)
        theirs = (book.out / name).read_bytes()
        assert f"{name}: would be replaced" in book.run(*command, expect=2).stderr
        assert (book.out / name).read_bytes() == theirs
    book.run("audit", "--book", "output/book", "--picture", "output/book/difficulty.png")  # named, so replaced


def test_a_file_that_only_looks_like_a_draft_stays(book):
    (book.folder / ".notes.99999999.draft").touch()
    book.build("--out", ".")
    assert (book.folder / ".notes.99999999.draft").exists()


def test_make_clean_deletes_only_what_we_wrote_into_output(book):
    book.build()
    book.build("--out", "output/other/deep")
    (book.out / "cover.pdf").write_bytes(their_pdf())
    kept = contents(book.kept)
    book.make("clean")
    assert sorted(path.name for path in (book.folder / "output").rglob("*")) == ["book", "cover.pdf"]
    assert contents(book.kept) == kept


def test_make_builds_where_the_command_does(tmp_path):
    top, book = BareProject(tmp_path), BareProject(tmp_path / "My Books", chapters=[EASY])
    assert "Proofread output/book/interior.pdf" in top.make("SPEC=My Books/book.yaml")
    book.edit(out="to print")
    assert "Proofread My Books/to print/interior.pdf" in top.make("SPEC=My Books/book.yaml")


def test_the_spec_defaults_to_book_yaml_and_the_folder_is_named(book):
    assert book.run("build").stderr.endswith(f"Wrote {', '.join(FILES)} to output/book\n")
    first = book.grids()
    book.run("regenerate", "--puzzle", 1)
    assert book.grids() != first
    book.run("restore", "--puzzle", 1)
    assert book.grids() == first


def test_out_starts_from_the_spec_yields_to_the_option_and_is_not_inherited(tmp_path):
    top, book = BareProject(tmp_path), BareProject(tmp_path / "rainy", chapters=[EASY], out="print")
    top.run("build", "rainy/book.yaml")
    top.run("build", "rainy/book.yaml", "--out", "elsewhere")
    BareProject(book.folder, "second", extends="book.yaml", volume=2, chapters=[EASY])
    top.run("build", "rainy/second.yaml")
    built = {path.parent.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("interior.pdf")}
    assert built == {"rainy/print", "elsewhere", "output/second"}


@pytest.mark.parametrize("has_list", [True, False])
def test_another_books_output_is_replaced_only_once_its_spec_is_gone(tmp_path, has_list):
    top = BareProject(tmp_path)
    rainy, sunny = (BareProject(tmp_path / name, title=name, chapters=[EASY]) for name in ("rainy", "sunny"))
    top.run("build", "rainy/book.yaml")
    if not has_list:
        (top.out / LIST).unlink()
    for command in (("build", "--chapter", "easy"), ("regenerate", "--chapter", "easy"), ("kit",), ("build",)):
        said = top.stops(*command, "sunny/book.yaml")
        assert "output/book: holds the files of another book, rainy/book.yaml" in said.stderr
    shutil.rmtree(rainy.folder)
    top.run("build", "sunny/book.yaml")
    top.run(*said.suggestion("build"))
    assert top.grids() == sunny.grids()


def test_files_from_before_the_list_are_moved_aside_when_their_turn_comes(book):
    book.run("kit")
    book.build("--screen")
    book.run("proof", "--pack", "output/book/pack")
    for path in list(book.out.rglob(LIST)):
        path.unlink()
    (book.out / "notes.txt").write_text("mine")
    old = {name: contents(book.out / name) for name in ("", "kit", "pack")}
    said = book.edit(title="Another").build()
    assert f"Moved {', '.join(FILES)} into output/book/earlier/1" in said.stderr
    assert contents(book.out / "earlier" / "1") == {name: old[""][name] for name in FILES}
    assert "Moved" not in book.build().stderr
    assert "Moved screen.pdf into output/book/earlier/2" in book.build("--screen").stderr
    assert "into output/book/kit/earlier/1" in book.run("kit").stderr
    assert "into output/book/pack/earlier/1" in book.run("proof", "--pack", "output/book/pack").stderr
    assert [contents(book.out / name / "earlier" / "1") for name in ("kit", "pack")] == [old["kit"], old["pack"]]
    assert (book.out / "notes.txt").read_text() == "mine"


def test_the_upload_sheet_is_printed_only_when_it_changes(book):
    assert book.build().stdout == (book.out / "upload.txt").read_text()
    assert "Upload sheet" not in book.edit(cover={"colour": "navy"}).build().stdout
    assert book.edit(author="Ann").build().stdout.endswith("\n\n" + (book.out / "upload.txt").read_text())


def test_a_changed_cover_is_reported(book):
    book.build()
    assert book.edit(cover={"colour": "navy"}).build().stdout.startswith("Pages changed: the cover\n")
    assert book.build().stdout.startswith("Pages changed: none\n")
    assert book.edit(author="Ann").build().stdout.startswith("Pages changed: 1-2 and the cover\n")


def test_a_stated_spine_that_meets_a_changed_page_count_is_a_warning(book):
    assert "warning" not in book.edit(printer="ingramspark", spine="0.06in", lessons="full").build().stderr
    pages = len(book.pages())
    said = book.edit(chapters=[EASY, HARD]).build()
    assert f"from {pages} pages to {len(book.pages())}, but its spine is still 0.06 in" in said.stderr
    assert "warning" not in book.edit(chapters=[EASY], spine="0.055in").build().stderr


def test_every_suggested_command_repeats_the_out_that_was_given(book):
    out = ["--out", "my out"]
    assert book.regenerate("--puzzle", 1, *out).suggestion("restore")[-2:] == out
    assert book.restore(*out, expect=2).suggestion("restore") == ["restore", "book.yaml", "--puzzle", "1", *out]
    assert book.edit(seed=9).build(*out).suggestion("regenerate")[-2:] == out
