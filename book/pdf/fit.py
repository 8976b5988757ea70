"""Refusing what will not fit or print, before any puzzle is made. Every such mistake is told in one go."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from hitoribook.book.model import Book
from hitoribook.book.pdf.art import inks_of, open_art
from hitoribook.book.pdf.cover import try_cover
from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.press import Materials, check_page_limit, frame_of, logo_of, style_of
from hitoribook.book.pdf.themes import CLASSIC, load_theme
from hitoribook.book.pdf.typesetting import origins_of, title_lines, titled_blocks, typed
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.markup import parse
from hitoribook.book.text.wording import Wording, wording_of
from hitoribook.generator.errors import HitoriError, Problem, noted_in, refusal
from hitoribook.layout.blocks import Aligned, Block
from hitoribook.layout.pages import designs
from hitoribook.layout.type.fonts import load_face
from hitoribook.layout.type.prose import Column

# With a mistake in one of these, it is not known how much room there is.
_ROOM = {"extends", "trim", "printer", "binding", "margins", "large_print", "audience", "cell_size", "answers", "theme"}
_OwnPage = tuple[str | None, list[Block]]


def check_fit(book: Book, page_limits: bool = True) -> None:
    if faults := misfits(book, page_limits):
        raise HitoriError(*faults)


def misfits(book: Book, page_limits: bool = True, faulty: Collection[str] = ()) -> list[Problem]:
    """`faulty` are the settings that could not be read. A font at fault gives way to ours, so that checking goes on."""
    faults, fonts, wording = list[Problem](), {}, None
    for role, path in book.fonts.items():
        with noted_in(faults):
            load_face(path, book.place(f"fonts.{role}"), role)
            fonts[role] = path
    with noted_in(faults):
        wording = wording_of(book)
        wording.check_syntax()
    with noted_in(faults):
        open_art(book, [], dpi=10)
    with noted_in(faults):
        inks_of(book)
    logo = None
    with noted_in(faults):
        logo = logo_of(book)
    if not wording:
        book, wording = replace(book, language="en", templates=None), Wording("en")
    own_pages = list(_read_own_pages(book, wording, faults))
    try:
        load_theme(book.theme or CLASSIC)
    except HitoriError as error:
        return [*_in_order(faults), *error.problems]
    if _ROOM.isdisjoint(faulty):
        with noted_in(faults):
            book = replace(book, fonts=fonts)
            materials = Materials(wording, style_of(book), logo)
            _try_pages(book, materials, own_pages, faults)
            pages = _least_grid_pages(book, materials, faults)
            if page_limits:
                check_page_limit(book, pages, is_estimate=True)
    return _in_order(faults)


def _in_order(faults: list[Problem]) -> list[Problem]:
    """By file, and then by line."""
    files: dict[str, int] = {}

    def position(problem: Problem) -> tuple[int, int]:
        file, _, line = (problem.place or "").rpartition(":")
        return files.setdefault(file, len(files)), int(line) if line.isdecimal() else 0

    return sorted(faults, key=position)


def _read_own_pages(book: Book, wording: Wording, faults: list[Problem]) -> Iterator[_OwnPage]:
    for path in (*book.front_pages, *filter(None, (one.intro for one in book.chapters)), *book.back_pages):
        with noted_in(faults):
            passage = wording.own_page(path)
            if not parse(passage).children:
                raise refusal("is empty", str(path), "write something in it, or leave it out of the spec")
            yield titled_blocks(passage, faults=faults)


def _try_pages(book: Book, materials: Materials, own_pages: list[_OwnPage], faults: list[Problem]) -> None:
    wording, style, logo = materials
    frame = frame_of(book, style, 0)
    with noted_in(faults):
        designs.title_page(title_lines(book, title_part(book, wording), wording), frame, style, logo)
        try_cover(book, materials)
    for title, blocks in own_pages:
        with noted_in(faults):
            designs.prose_pages(title, blocks, frame, style)
        # A page stops at its first fault, so each of its blocks is tried alone too.
        for block in blocks[0].blocks if blocks and isinstance(blocks[0], Aligned) else blocks:
            with noted_in(faults):
                Column(style, style.body, frame.measure, frame).set([block])
    for chapter in book.chapters:
        with noted_in(faults):
            designs.opener_page(designs.Emblem(), typed(chapter.title or "", chapter.place), "", [], frame, style)
        with noted_in(faults):
            if chapter.part and chapter.part.title:
                designs.divider_page("", typed(chapter.part.title, chapter.part.place), "", frame, style)


def _least_grid_pages(book: Book, materials: Materials, faults: list[Problem]) -> int:
    puzzles = sum(chapter.count or 1 for chapter in book.chapters) or 1  # a spec with mistakes may have none
    grids = GridPages(book, materials.style, origins_of(book, materials.wording), 0, puzzles)
    pages, misfitting = 0, set()
    for chapter in book.chapters:
        # The months of one entry share its mistake.
        if chapter.requests and chapter.count and not (chapter.is_month and chapter.place in misfitting):
            misfitting.add(chapter.place)
            with noted_in(faults):
                for shape in reversed(chapter.shapes):
                    grids.check_fit(chapter, *shape)
                misfitting.remove(chapter.place)
                sheets = grids.puzzle_sheet(chapter), grids.answer_sheet
                most = [max(sheet.capacity(*shape) for shape in chapter.shapes) for sheet in sheets]
                pages += chapter.count // (chapter.per_page or most[0]) + chapter.count // most[1]
    return pages
