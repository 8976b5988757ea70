"""`hitoribook preview` as a user runs it. The tests share one preview, and each starts by saving a spec of its own."""

import io
import json
import socket
import time
from contextlib import closing
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.preview.session import _Store
from hitoribook.book.progress import Console
from hitoribook.book.proof.viewer.contents import page_picture
from hitoribook.book.spec import load_book
from support.command import call, run
from support.kept import Project
from support.preview import SPEC
from support.puzzles import ROOT


@pytest.fixture(scope="module")
def preview(start):
    started = start({"book.yaml": SPEC, "photo.md": "![Me](art/photo.png)"})
    started.wait_for("pages")
    return started


def picture(colour):
    Image.new("RGB", (400, 400), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def font(name):
    return (ROOT / "templates" / "fonts" / f"{name}.ttf").read_bytes()


KDP = (ROOT / "config" / "printers" / "kdp.yaml").read_text()
GRIDS = (
    [[5, 2, 2, 4, 2], [2, 4, 2, 1, 3], [2, 5, 4, 2, 1], [2, 1, 3, 2, 1], [1, 3, 1, 5, 2]],
    [[2, 5, 1, 1, 1], [4, 3, 2, 5, 4], [5, 5, 1, 4, 3], [3, 2, 5, 1, 1], [3, 1, 2, 2, 5]],
)
EDITS = {
    "extended": ("extends: base.yaml", "base.yaml", "author: Ann", "author: Bob"),
    "page": ("front_pages: [pages/thanks.md]", "pages/thanks.md", "To Ann", "To Bob"),
    "logo": ("logo: logo.png", "logo.png", picture("black"), picture("grey")),
    "picture": ("back_pages: [photo.md]", "art/photo.png", picture("black"), picture("grey")),
    "font": ("fonts: {heading: my.ttf}", "my.ttf", font("SourceSans3-Regular"), font("SourceSerif4-Regular")),
    "source": ("  - {id: own, source: own.json}", "own.json", json.dumps(GRIDS[0]), json.dumps(GRIDS[1])),
    "printer": ("printer: my.yaml", "my.yaml", KDP, KDP.replace("margin: 0.25", "margin: 1")),
    "theme": ("theme: look.yaml", "look.yaml", "extends: classic", "extends: modern"),
    "template": ("templates: words", "words/answers.md.j2", "# Answers", "# Solutions"),
}


@pytest.mark.parametrize(("setting", "name", "before", "after"), EDITS.values(), ids=EDITS)
def test_it_follows_a_file_that_is_missing_then_comes_and_then_changes(preview, setting, name, before, after):
    preview.save("book.yaml", f"{SPEC.replace('printer', '#') if 'printer' in setting else SPEC}{setting}\n")
    [mistake] = preview.wait_for("mistakes")
    assert mistake["place"] == ("photo.md:1" if "photo" in name else "book.yaml:6")
    assert name.split("/")[0] in mistake["message"]
    preview.save(name, before)
    old = {page["id"]: preview.pictures(page["id"]) for page in preview.wait_for("pages")[:12]}
    preview.save(name, after)
    preview.wait_for("pages")
    redrawn = {page for page in old if preview.pictures(page) != old[page]}
    assert redrawn and redrawn <= set(preview.book["changed"]) and preview.book["mistakes"] == []


def test_it_follows_a_new_template_in_a_new_folder_and_marks_only_its_page(preview):
    preview.save("own/_unused.j2", "")
    preview.save("book.yaml", f"{SPEC}templates: own\n")
    preview.wait_for("pages")
    preview.save("own/en/copyright.md.j2", "{{ nonsense }}")
    assert preview.wait_for("mistakes")[0]["place"].endswith("copyright.md.j2:1")
    preview.save("own/en/copyright.md.j2", "All mine.")
    preview.wait_for("pages")
    assert preview.book["changed"] == ["2"]


def test_what_was_seen_is_what_prints(preview, tmp_path):
    preview.save("book.yaml", SPEC.replace("count: 2", "count: 3"))
    preview.wait_for("pages")
    said = call("build", "--out", tmp_path, cwd=preview.folder).stderr
    assert "easy: reused 3 kept puzzles" in said and "waiting" not in said
    puzzles = json.loads((tmp_path / "manifest.json").read_text())["puzzles"]
    assert preview.book["puzzles"] == {
        str(one["number"]): {"puzzle": str(one["page"]), "hint": None, "answer": str(one["answer_page"])}
        for one in puzzles
    }
    with closing(pypdfium2.PdfDocument(tmp_path / "interior.pdf")) as pdf:
        printed = [page_picture(pdf, index, 300).tobytes() for index in range(len(pdf))]
    seen = preview.pictures(*map(str, range(1, 1000)))
    assert [Image.open(io.BytesIO(png)).tobytes() for png in seen] == printed
    call("regenerate", "--puzzle", 3, "--out", tmp_path, cwd=preview.folder)
    preview.wait_for("pages")
    assert {str(puzzles[2]["page"]), str(puzzles[2]["answer_page"])} <= set(preview.book["changed"])


def test_it_answers_only_to_its_own_address_and_serves_only_the_book(preview):
    page = f"/{preview.book['pages'][1]['picture']['url']}&height=300"
    assert [preview.get(path)[0] for path in ("/", page)] == [200, 200]
    for host in ("example.com", f"localhost:{preview.port}", "127.0.0.1:1", ""):
        assert {preview.get(path, Host=host)[0] for path in ("/", "/news", page)} == {403}
    others = ["/book.yaml", "/../book.yaml", "/book.puzzles/easy.jsonl", "/pages/../book.yaml"]
    others += [page.replace("/1.png", "/0.png"), page.replace("/1.png", "/999.png"), page.replace("=300", "=0")]
    assert {preview.get(path)[0] for path in others} == {404}
    assert Image.open(io.BytesIO(preview.get(page.replace("=300", "=999999"))[1])).height <= 4201
    assert preview.address == f"http://127.0.0.1:{preview.port}/"


def test_it_refuses_a_busy_port_and_a_spec_that_is_not_there(tmp_path):
    assert "book.yaml" in run("preview", cwd=tmp_path, expect=2).stderr
    (tmp_path / "book.yaml").write_text(SPEC)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = run("preview", "--port", port := taken.getsockname()[1], cwd=tmp_path, expect=2).stderr
    assert f"port {port} is in use" in said and "--port" in said


def test_ctrl_c_during_a_proof_leaves_only_the_kept_puzzles(start):
    preview = start({"book.yaml": SPEC})
    preview.wait_for("pages")
    end = time.monotonic() + 60
    while not any(preview.scratch.glob("*/interior.pdf")):
        assert time.monotonic() < end
        time.sleep(0.02)
    said = preview.stop()
    assert (preview.process.returncode, said) == (0, "easy: made 2 puzzles\n")
    assert {path.name for path in preview.folder.rglob("*")} == {
        "book.yaml",
        "book.puzzles",
        "easy.jsonl",
        "ledger.json",
    }
    assert list(preview.scratch.iterdir()) == []


def test_it_obeys_the_safeguards_and_follows_the_answer(start):
    preview = start({"book.yaml": SPEC})
    preview.wait_for("pages")
    preview.save("book.yaml", f"{SPEC}volume: 2\n")
    [mistake] = preview.wait_for("mistakes")
    assert "has the puzzles of volume 1" in mistake["message"] and "--same-book" in mistake["hint"]
    call("build", "--same-book", cwd=preview.folder)
    preview.wait_for("pages")
    call("publish", cwd=preview.folder)
    preview.save("book.yaml", f"{SPEC.replace('count: 2', 'count: 1')}volume: 2\n")
    assert "this book is published" in preview.wait_for("mistakes")[0]["message"]
    preview.save("book.yaml", f"{SPEC.replace('count: 2', 'count: 1')}volume: 2\nedition: 2\n")
    assert preview.wait_for("pages")


def test_a_newer_save_takes_over_from_puzzles_that_are_being_made(preview):
    spec = f"{SPEC}  - {{id: more, difficulty: easy, size: 9, count: 400}}\n"
    preview.save("book.yaml", spec)
    while "for more" not in preview.wait_for("status"):
        pass
    preview.save("book.yaml", spec.replace("400", "2"))
    assert len(preview.wait_for("puzzles")) == 4
    assert (preview.folder / "book.puzzles" / "more.jsonl").read_text().count('"shading"') == 2


def test_it_follows_a_translator_from_the_first_message(preview):
    call("translate", "nl", preview.folder / "taal")
    preview.save("book.yaml", f"{SPEC}templates: taal\nlanguage: nl\n")
    assert "`build` would stop" in preview.wait_for("notices")[0]
    assert preview.wait_for("proof")
    catalogue = (preview.folder / "taal/nl/messages.po").read_text("utf-8")
    preview.save("taal/nl/messages.po", catalogue.replace('"Contents"\nmsgstr ""', '"Contents"\nmsgstr "Inhoud"'))
    assert preview.wait_for("changed") == ["3"]
    assert "is not translated" in call("build", cwd=preview.folder, expect=2).stderr


def test_the_hints_follow_a_change_of_audience(tmp_path):
    """A child's hints start from a blank grid, so those that were worked out for adults will not do."""
    adults = load_book(Project(tmp_path, hints=True).spec)
    children, store = replace(adults, audience="children"), _Store(1, Console())
    _, first = store.puzzles_of(adults)
    stock, second = store.puzzles_of(children)
    assert first.hints != second.hints == Lessons(children, stock).hints
