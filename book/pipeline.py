"""The stages of a build: spec -> kept puzzles -> lessons -> text -> pdf -> output. Each is a folder beside this."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hitoribook.book.kept.keeper import open_stock
from hitoribook.book.kept.safeguards import Answer
from hitoribook.book.kept.series import Shelves
from hitoribook.book.model import Book, Stock, in_print_order
from hitoribook.book.output.folder import ALWAYS_IN_KIT, check_folder, folder_of
from hitoribook.book.output.writing import excerpt_name, write_outputs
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
    texts = listing.markdown.encode(), listing.description.encode()
    files = dict(zip(ALWAYS_IN_KIT, (pictures.front, pictures.back, *texts), strict=True))
    files |= {f"sample-{number}.png": data for number, data in enumerate(pictures.samples, 1)}
    return files, [f"description.html leaves out {quoted(one, 90)}: {rule}" for one in listing.left_out]


def build_excerpt(book: Book, chapter_id: str, jobs: int | None, reporter: Reporter) -> Path:
    chapter = book.chapter(chapter_id)
    check_fit(book, page_limits=False)
    with _stock_for(name := excerpt_name(chapter.id), book, jobs, reporter) as stock:
        folder_of(book).write({name: print_chapter(book, compose(book, stock), chapter.id)}, reporter)
    return book.out / name


def build_guide(book: Book, jobs: int | None, reporter: Reporter) -> Path:
    check_fit(book)
    notices: list[str] = []
    with _stock_for(GUIDE, book, jobs, reporter) as stock:
        folder_of(book).write({GUIDE: make_guide(book, compose(book, stock).pages, notices)}, reporter)
    for notice in notices:
        reporter.say(notice)
    return book.out / GUIDE


def build_testers_copy(book: Book, chapter_id: str, with_answers: bool, jobs: int | None, reporter: Reporter) -> Path:
    chapter, copy = book.chapter(chapter_id), for_a_desk_printer(book)
    check_fit(book, page_limits=False)
    name, wording = f"testers-{chapter.id}.pdf", wording_of(copy)
    with _stock_for(name, book, jobs, reporter) as stock:
        manuscript = write_testers_copy(copy, stock, chapter.id, with_answers, wording, page_of)
        pdf, _ = print_pages(copy, plan_interior(copy, manuscript, wording).pagination)
        folder_of(book).write({name: pdf}, reporter)
    return book.out / name


@contextmanager
def _stock_for(name: str, book: Book, jobs: int | None, reporter: Reporter) -> Iterator[Stock]:
    """Even for one file, all of the book's puzzles are made, since they settle the numbers, the pages and the spine."""
    folder_of(book).check([name])
    with open_stock(book, reporter, jobs) as (stock, _):
        yield stock
