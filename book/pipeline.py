"""The stages of a build: spec -> kept puzzles -> lessons -> text -> pdf -> output. Each is a folder beside this."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hitoribook.book.kept.keeper import open_stock
from hitoribook.book.kept.safeguards import Answer
from hitoribook.book.kept.series import Shelves
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.output.folder import check_folder, folder_of
from hitoribook.book.output.writing import excerpt_name, kit_files, write_outputs
from hitoribook.book.pdf.cover import make_guide
from hitoribook.book.pdf.fit import check_fit, misfits
from hitoribook.book.pdf.interior import Interior, plan_interior
from hitoribook.book.pdf.press import page_of
from hitoribook.book.pdf.printing import BookPdfs, compose, print_book, print_chapter, print_pages
from hitoribook.book.pdf.screen import cover_sides, print_screen_edition, shop_pictures
from hitoribook.book.progress import Built, Reporter
from hitoribook.book.records.last_build import GUIDE
from hitoribook.book.spec.loading import read_draft
from hitoribook.book.text.copies import for_a_desk_printer, for_a_screen
from hitoribook.book.text.listing import write_listing
from hitoribook.book.text.manuscript import write_testers_copy
from hitoribook.book.text.wording import wording_of
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.messages import quoted

Stock = Sequence[StockedChapter]


def checked_book(spec: Path) -> Book:
    """A spec that has mistakes is also tried for its fonts, pictures and fit, so that all are told in one go."""
    book, mistakes = read_draft(spec)
    if book and not mistakes:
        return book
    if book:
        mistakes.absorb(HitoriError(*misfits(book, page_limits=False, faulty=mistakes.faulty)))
    raise mistakes.error()


def build_book(
    book: Book,
    jobs: int | None,
    reporter: Reporter,
    screen: bool = False,
    kit: bool = False,
    answer: Answer | None = None,
) -> Built:
    check_fit(book)
    check_folder(book, screen, kit)
    with open_stock(book, reporter, jobs, answer) as (stock, shelves):
        return write_book(book, stock, shelves, reporter, screen=screen, kit=kit)


def write_book(
    book: Book,
    stock: Stock,
    shelves: Shelves,
    reporter: Reporter,
    reports: Sequence[str] = (),
    screen: bool = False,
    kit: bool = False,
) -> Built:
    """From the puzzles to the files. Only the last stage writes, so a failure leaves the old book whole."""
    interior = compose(book, stock)
    pdfs = print_book(book, interior)
    screen_edition = _screen_edition(book, stock, interior, pdfs) if screen else None
    sales_kit, notices = _sales_kit(book, stock, interior, pdfs) if kit else ({}, [])
    return write_outputs(book, stock, shelves, pdfs, reporter, [*reports, *notices], screen_edition, sales_kit)


def _screen_edition(book: Book, stock: Stock, interior: Interior, pdfs: BookPdfs) -> bytes:
    edition, front = for_a_screen(book), cover_sides(book, interior, pdfs.spine).front
    return print_screen_edition(edition, compose(edition, stock), front)


def _sales_kit(book: Book, stock: Stock, interior: Interior, pdfs: BookPdfs) -> tuple[dict[str, bytes], list[str]]:
    puzzles = in_print_order(stock)
    pictures = shop_pictures(book, puzzles, interior, pdfs.interior, cover_sides(book, interior, pdfs.spine))
    listing = write_listing(book, puzzles, interior.manuscript, interior.wording, interior.pages)
    rule = f"KDP allows no address, price or review, and {book.printer.longest_description:,} characters"
    return kit_files(pictures, listing), [
        f"description.html leaves out {quoted(one, 90)}: {rule}" for one in listing.left_out
    ]


def build_excerpt(book: Book, chapter_id: str, jobs: int | None, reporter: Reporter) -> Path:
    chapter = book.chapter(chapter_id)
    check_fit(book, page_limits=False)

    def excerpt(stock: Stock) -> bytes:
        return print_chapter(book, compose(book, stock), chapter.id)

    return _build_one_file(book, excerpt_name(chapter.id), excerpt, jobs, reporter)


def build_guide(book: Book, jobs: int | None, reporter: Reporter) -> Path:
    check_fit(book)
    notices: list[str] = []

    def guide(stock: Stock) -> bytes:
        return make_guide(book, compose(book, stock).pages, notices)

    path = _build_one_file(book, GUIDE, guide, jobs, reporter)
    for notice in notices:
        reporter.say(notice)
    return path


def build_testers_copy(book: Book, chapter_id: str, with_answers: bool, jobs: int | None, reporter: Reporter) -> Path:
    chapter, copy = book.chapter(chapter_id), for_a_desk_printer(book)
    check_fit(book, page_limits=False)
    wording = wording_of(copy)

    def testers_copy(stock: Stock) -> bytes:
        manuscript = write_testers_copy(copy, stock, chapter.id, with_answers, wording, page_of)
        return print_pages(copy, plan_interior(copy, manuscript, wording).pagination)[0]

    return _build_one_file(book, f"testers-{chapter.id}.pdf", testers_copy, jobs, reporter)


def _build_one_file(
    book: Book, name: str, make: Callable[[Stock], bytes], jobs: int | None, reporter: Reporter
) -> Path:
    """All of the book's puzzles are made first, since they settle the numbers, the pages and the spine."""
    folder_of(book).check([name])
    with open_stock(book, reporter, jobs) as (stock, _):
        folder_of(book).write({name: make(stock)}, reporter)
    return book.out / name
