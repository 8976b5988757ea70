"""Covers for a book of any length, made without its puzzles."""

import pikepdf

from hitoribook.book.pdf.cover import cover_pdf, set_cover, spine_of
from hitoribook.book.pdf.press import open_materials
from hitoribook.book.proof.checks.cover import check_cover
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.spec import load_book
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import wording_of
from hitoribook.generator.model import Position
from support.kept import Project

INGRAM = {"printer": "ingramspark", "spine": "0.5in"}
TO_TRY = Position(((2, 3, 2, 1, 3), (1, 3, 1, 5, 4), (4, 5, 2, 1, 3), (3, 2, 4, 5, 4), (5, 4, 2, 3, 2)))
SUMMARY = BookSummary("", None, None, None, None, None, False, False, "black", 120, ["easy", "hard"], 4, 90, 120, [])


def cover_for(folder, pages, **settings):
    """The cover of a book of that many pages, and what the build would say about it."""
    book, notices = load_book(Project(folder, **{"printer": "kdp"} | settings).spec), []
    summary = SUMMARY._replace(large_print=book.large_print, hints=book.hints)
    materials, spine = open_materials(book, wording_of(book)), spine_of(book, pages, [])
    made = cover_pdf(book, *set_cover(book, summary, materials, pages, spine, notices, TO_TRY))
    (folder / "cover.pdf").write_bytes(made)
    return folder / "cover.pdf", notices


def as_read(cover):
    book = load_book(cover.with_name("book.yaml"))
    return read_cover(cover, book.trim, book.printer)


def print_faults(cover, pages):
    book = load_book(cover.with_name("book.yaml"))
    return list(check_cover(as_read(cover), pages, book.trim, book.printer, book))


def painted(cover, *operators):
    """Each use of those operators on the cover: its operands, and the fill then in force."""
    with pikepdf.open(cover) as document:
        for operands, operator in pikepdf.parse_content_stream(document.pages[0]):
            if str(operator) in ("g", "rg", "k"):
                paint = tuple(map(float, operands))
            elif str(operator) in operators:
                yield list(operands), paint


def pictures(document):
    """In the order in which they are painted."""
    page = document.pages[0]
    return [page.Resources.XObject[name] for (name,), _ in pikepdf.parse_content_stream(page, "Do")]
