"""The stages of a build: spec -> kept puzzles -> lessons -> text -> pdf -> output. Each is a folder beside this."""

from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from hitoribook.book.files import replace_files
from hitoribook.book.kept.keeper import open_stock
from hitoribook.book.kept.shelf import find_chapter
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.output.built import Built
from hitoribook.book.output.earlier import GUIDE
from hitoribook.book.output.extras import kit_files, kit_paths, screen_path
from hitoribook.book.output.ownership import refuse_foreign
from hitoribook.book.output.writing import ELSEWHERE, check_folder, excerpt_path, testers_path, write_outputs
from hitoribook.book.pdf.cover import make_guide
from hitoribook.book.pdf.fit import check_fit, misfits
from hitoribook.book.pdf.interior import Interior, plan_interior
from hitoribook.book.pdf.press import page_of
from hitoribook.book.pdf.printing import BookPdfs, compose, print_book, print_chapter, print_pages
from hitoribook.book.pdf.screen import print_screen_edition
from hitoribook.book.pdf.shop_pictures import shop_pictures
from hitoribook.book.pdf.sides import cover_sides
from hitoribook.book.progress import Reporter
from hitoribook.book.spec.loading import read_draft
from hitoribook.book.text.listing import check_listing, write_listing
from hitoribook.book.text.screen import for_a_screen
from hitoribook.book.text.testers import for_a_desk_printer, write_testers_copy
from hitoribook.book.text.wording import wording_of
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.model import Grid


def checked_book(spec: Path) -> Book:
    """A spec that has mistakes is also tried for its fonts, pictures and fit, so that all are told in one go."""
    book, mistakes = read_draft(spec)
    if book and not mistakes:
        return book
    if book:
        mistakes.absorb(HitoriError(*misfits(book, page_limits=False, faulty=mistakes.faulty)))
    raise mistakes.error()


def build_book(book: Book, jobs: int | None, reporter: Reporter, screen: bool = False, kit: bool = False) -> Built:
    check_fit(book)
    if kit:
        check_listing(wording_of(book))
    check_folder(book, [screen_path(book)] * screen + kit_paths(book) * kit)
    with open_stock(book, reporter, jobs) as (stock, ever_had):
        return publish(book, stock, ever_had, reporter, kept_files={}, reports=[], screen=screen, kit=kit)


def publish(
    book: Book,
    stock: Sequence[StockedChapter],
    ever_had: Container[Grid],
    reporter: Reporter,
    kept_files: Mapping[Path, bytes],
    reports: Sequence[str],
    screen: bool = False,
    kit: bool = False,
) -> Built:
    """From the puzzles to the files. Only the last stage writes, so a failure leaves the old book whole."""
    interior = compose(book, stock)
    pdfs = print_book(book, interior)
    extras = _screen_edition(book, stock, interior, pdfs) if screen else {}
    extras |= _sales_kit(book, stock, interior, pdfs) if kit else {}
    return write_outputs(book, stock, pdfs, ever_had, reporter, kept_files, reports, extras)


def _screen_edition(
    book: Book, stock: Sequence[StockedChapter], interior: Interior, pdfs: BookPdfs
) -> dict[Path, bytes]:
    edition, front = for_a_screen(book), cover_sides(book, interior, pdfs.spine).front
    return {screen_path(book): print_screen_edition(edition, compose(edition, stock), front)}


def _sales_kit(book: Book, stock: Sequence[StockedChapter], interior: Interior, pdfs: BookPdfs) -> dict[Path, bytes]:
    puzzles = in_print_order(stock)
    pictures = shop_pictures(book, puzzles, interior, pdfs.interior, cover_sides(book, interior, pdfs.spine))
    return kit_files(
        book, pictures, write_listing(book, puzzles, interior.manuscript, interior.wording, interior.pages)
    )


def build_excerpt(book: Book, chapter_id: str, jobs: int | None, reporter: Reporter) -> Path:
    chapter = find_chapter(book, chapter_id)
    check_fit(book, page_limits=False)
    path = excerpt_path(book, chapter.id)
    refuse_foreign([path], ELSEWHERE)
    with open_stock(book, reporter, jobs) as (stock, _):  # the other chapters too, since they settle the page numbers
        replace_files({path: print_chapter(book, compose(book, stock), chapter.id)})
    return path


def build_guide(book: Book, jobs: int | None, reporter: Reporter) -> Path:
    check_fit(book)
    path = book.out / GUIDE
    refuse_foreign([path], ELSEWHERE)
    with open_stock(book, reporter, jobs) as (stock, _):  # the puzzles settle the page count, and so the spine
        notices: list[str] = []
        replace_files({path: make_guide(book, compose(book, stock).pages, notices)})
    for notice in notices:
        reporter.say(notice)
    return path


def build_testers_copy(book: Book, chapter_id: str, with_answers: bool, jobs: int | None, reporter: Reporter) -> Path:
    chapter, copy = find_chapter(book, chapter_id), for_a_desk_printer(book)
    check_fit(book, page_limits=False)
    path, wording = testers_path(book, chapter.id), wording_of(copy)
    refuse_foreign([path], ELSEWHERE)
    with open_stock(book, reporter, jobs) as (stock, _):
        manuscript = write_testers_copy(copy, stock, chapter.id, with_answers, wording, page_of)
        replace_files({path: print_pages(copy, plan_interior(copy, manuscript, wording).pagination)[0]})
    return path
