"""From a book and its puzzles to the files that are uploaded. Everything is made in memory; nothing is written."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from hitoribook.book.cover import check_cover, make_cover, spine_of
from hitoribook.book.grid_pages import GridPages
from hitoribook.book.interior import Interior, plan_interior, title_lines, too_many_pages
from hitoribook.book.language import read_text
from hitoribook.book.manifest import make_manifest, manifest_bytes
from hitoribook.book.manuscript import Manuscript, write_manuscript
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.press import document_of, frame_of, style_of
from hitoribook.book.typesetting import titled_blocks
from hitoribook.book.upload import upload_sheet
from hitoribook.book.wording import Wording
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.layout import pages as designs
from hitoribook.layout.binding import Binding
from hitoribook.layout.fonts import UnprintableTextError, unprintable
from hitoribook.layout.pdf import write_pdf
from hitoribook.layout.references import MARK, page_reference


@dataclass(frozen=True)
class Edition:
    files: dict[str, bytes]
    obsolete: tuple[str, ...]  # files of an earlier build that no longer fit this interior
    manifest: dict[str, Any]
    notices: list[str]
    upload_sheet: str


def check_fit(book: Book, page_limits: bool = True) -> None:
    """Refuse whatever can be refused before any puzzle is made."""
    wording = Wording(book.language, book.templates)
    if book.templates:
        wording.check_syntax(book.templates)
    with _faults_placed(book, wording):
        style = style_of(book)
        frame = frame_of(book, style, 0)
        if any(MARK in text for text, _ in _users_words(book)):
            raise unprintable(MARK, "it stands for an embedded object")
        designs.title_page(title_lines(book, wording), frame, style)
        for path in (*book.front_pages, *book.back_pages):
            title, blocks = titled_blocks(wording.own_page(path))
            if title is None and not blocks:
                raise refusal("is empty", str(path), "write something in it, or leave it out of the spec")
            designs.prose_pages(title, blocks, frame, style)
        grids = GridPages(book, wording, 0, sum(chapter.count or 1 for chapter in book.chapters))
        pages = 0
        for chapter in book.chapters:
            designs.opener_page(None, chapter.title or "", "", [], 1, frame, style)
            if chapter.request and chapter.count:
                shape = chapter.request.rows, chapter.request.cols
                grids.check_fit(chapter, *shape)
                pages += chapter.count // (chapter.per_page or grids.puzzle_sheet(chapter).capacity(*shape))
                pages += chapter.count // grids.answer_sheet.capacity(*shape)
        if page_limits and (limit := book.printer.page_limit(book.trim, book.paper)) and pages > limit:
            raise too_many_pages(book, f"more than {pages}", limit)
        check_cover(book, wording)


def compose(book: Book, stock: Sequence[StockedChapter]) -> Edition:
    wording = Wording(book.language, book.templates)
    with _faults_placed(book, wording):
        manuscript, interior = _plan(book, stock, wording)
        binding, count = interior.binding, len(interior.binding.pages)
        if (limit := book.printer.page_limit(book.trim, book.paper)) and count > limit:
            raise too_many_pages(book, str(count), limit)
        pages = [binding.finished_page(number) for number in range(1, count + 1)]
        files = {"interior.pdf": write_pdf(document_of(book, binding.style), pages, binding.anchors)}
        notices = _notices(book, interior, wording)
        spine = spine_of(book, count, notices)
        if spine is not None:
            files["cover.pdf"] = make_cover(book, manuscript.summary, wording, count, spine, notices)
    manifest, sheet = make_manifest(book, stock, pages, binding.anchors, spine), upload_sheet(book, count, spine)
    files |= {"manifest.json": manifest_bytes(manifest), "upload.txt": f"{sheet}\n".encode()}
    return Edition(files, () if "cover.pdf" in files else ("cover.pdf",), manifest, notices, sheet)


def compose_excerpt(book: Book, stock: Sequence[StockedChapter], chapter_id: str) -> bytes:
    """One chapter and its answers, on the pages they have in the book. Other chapters' answers are left off."""
    wording = Wording(book.language, book.templates)
    with _faults_placed(book, wording):
        manuscript, interior = _plan(book, stock, wording)
        whole = interior.binding
        chapter = manuscript.summary.chapters[[entry.chapter.id for entry in stock].index(chapter_id)]
        answers = {f"answer{number}" for number in range(chapter.first, chapter.last + 1)}
        numbers = [*range(whole.anchors[f"chapter{chapter.number}"], whole.anchors[f"puzzle{chapter.last}"] + 1)]
        excerpt = Binding(book.title, whole.frame, whole.style, list(whole.pages))
        for number in sorted({whole.anchors[anchor] for anchor in answers}):
            page = whole.pages[number - 1]
            kept = {anchor: ink for anchor, ink in zip(page.anchors, page.ink, strict=True) if anchor in answers}
            first, *_, last = [int(anchor.removeprefix("answer")) for anchor in (*kept, *list(kept)[-1:])]
            detail = wording.string("puzzle_range", first=first, last=last)
            excerpt.pages[number - 1] = replace(page, ink=list(kept.values()), head_detail=detail)
            numbers.append(number)
        return write_pdf(document_of(book, whole.style), map(excerpt.finished_page, numbers), whole.anchors)


def _plan(book: Book, stock: Sequence[StockedChapter], wording: Wording) -> tuple[Manuscript, Interior]:
    manuscript = write_manuscript(book, stock, wording, page_reference)
    return manuscript, plan_interior(book, stock, manuscript, wording)


def _notices(book: Book, interior: Interior, wording: Wording) -> list[str]:
    notices = [f"{path} replaces none of our templates, and is not used." for path in wording.language.unused_files]
    if count := interior.notes_pages:
        added = f"{count} ruled Notes pages were" if count > 1 else "a ruled Notes page was"
        notices.append(f"{book.printer.name} needs at least {book.printer.min_pages} pages, so {added} added.")
    heads = interior.binding.shortened_heads
    return notices + [f'"{whole}" is too long for a running head, which reads "{heads[whole]}".' for whole in heads]


def _users_words(book: Book) -> Iterator[tuple[str, str | None]]:
    """The user's words, each with its place."""
    for setting, text in {"title": book.title, "subtitle": book.subtitle, "author": book.author}.items():
        yield text or "", book.place(setting)
    for chapter in book.chapters:
        yield f"{chapter.title or ''}\n{chapter.credit or ''}", chapter.place
    yield book.cover.text or "", book.place("cover.text")
    yield from _lines_of([*book.front_pages, *book.back_pages])


def _lines_of(paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    for path in paths:
        for number, line in enumerate(read_text(path).split("\n"), 1):
            yield line, f"{path}:{number}"


@contextmanager
def _faults_placed(book: Book, wording: Wording) -> Iterator[None]:
    """The layout knows what is wrong but not who wrote it: find the line that holds the text it quotes."""
    try:
        yield
    except UnprintableTextError as error:
        files = [*(chapter.source for chapter in book.chapters if chapter.source), *wording.language.templates.values()]
        texts = chain(_users_words(book), wording.language.strings.values(), _lines_of(files))
        place = next((place for text, place in texts if error.text in text), book.place("fonts"))
        raise HitoriError(replace(error.problems[0], place=place)) from error
    except HitoriError as error:
        raise type(error)(*(replace(p, place=p.place or book.place("trim")) for p in error.problems)) from error
