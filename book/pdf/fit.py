"""Refusing what will not fit or print, before any puzzle is made."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path

from hitoribook.book.model import Book
from hitoribook.book.pdf.cover import try_cover
from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.interior import too_many_pages
from hitoribook.book.pdf.press import frame_of, style_of
from hitoribook.book.pdf.typesetting import titled_blocks
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.layout import pages as designs
from hitoribook.layout.fonts import UnprintableTextError, unprintable
from hitoribook.layout.references import MARK


def check_fit(book: Book, wording: Wording, page_limits: bool = True) -> None:
    """Refuse whatever can be refused before any puzzle is made."""
    if book.templates:
        wording.check_syntax(book.templates)
    with faults_placed(book, wording):
        style = style_of(book)
        frame = frame_of(book, style, 0)
        if any(MARK in text for text, _ in _users_words(book)):
            raise unprintable(MARK, "it stands for an embedded object")
        designs.title_page(designs.TitleLines(*title_part(book, wording)), frame, style)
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
        try_cover(book, wording)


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
def faults_placed(book: Book, wording: Wording) -> Iterator[None]:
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
