"""Refusing what will not fit or print, before any puzzle is made."""

from hitoribook.book.model import Book
from hitoribook.book.pdf.cover import try_cover
from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.interior import too_many_pages
from hitoribook.book.pdf.origins import origins_of, title_lines, typed
from hitoribook.book.pdf.press import frame_of, style_of
from hitoribook.book.pdf.typesetting import titled_blocks
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import refusal
from hitoribook.layout import pages as designs


def check_fit(book: Book, page_limits: bool = True) -> None:
    wording = Wording(book.language, book.templates)
    if book.templates:
        wording.check_syntax(book.templates)
    style, origins = style_of(book), origins_of(book, wording)
    frame = frame_of(book, style, 0)
    designs.title_page(title_lines(book, title_part(book, wording), wording), frame, style)
    for path in (*book.front_pages, *book.back_pages):
        title, blocks = titled_blocks(wording.own_page(path))
        if title is None and not blocks:
            raise refusal("is empty", str(path), "write something in it, or leave it out of the spec")
        designs.prose_pages(title, blocks, frame, style)
    grids = GridPages(book, origins, 0, sum(chapter.count or 1 for chapter in book.chapters))
    pages = 0
    for chapter in book.chapters:
        designs.opener_page(None, typed(chapter.title or "", chapter.place), "", [], 1, frame, style)
        if chapter.request and chapter.count:
            shape = chapter.request.rows, chapter.request.cols
            grids.check_fit(chapter, *shape)
            pages += chapter.count // (chapter.per_page or grids.puzzle_sheet(chapter).capacity(*shape))
            pages += chapter.count // grids.answer_sheet.capacity(*shape)
    if page_limits and (limit := book.printer.page_limit(book.trim, book.paper)) and pages > limit:
        raise too_many_pages(book, f"more than {pages}", limit)
    try_cover(book, wording)
