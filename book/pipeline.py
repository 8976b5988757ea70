"""The stages of a build: spec -> kept puzzles -> lessons -> text -> pdf -> output. Each is a folder beside this."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from hitoribook.book.files import replace_files
from hitoribook.book.kept.keeper import Keeper, open_keeper
from hitoribook.book.kept.shelf import find_chapter
from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.output.built import Built
from hitoribook.book.output.ownership import refuse_foreign
from hitoribook.book.output.writing import ELSEWHERE, check_folder, excerpt_path, write_outputs
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pdf.interior import Interior, plan_interior
from hitoribook.book.pdf.press import page_of
from hitoribook.book.pdf.printing import print_book, print_chapter
from hitoribook.book.progress import Reporter
from hitoribook.book.text.manuscript import extents, write_manuscript
from hitoribook.book.text.wording import Wording


def build_book(book: Book, jobs: int | None, reporter: Reporter) -> Built:
    check_fit(book)
    check_folder(book)
    with open_keeper(book, reporter, jobs) as keeper:
        keeper.fill()
        return publish(book, keeper, kept_files={}, reports=[])


def publish(book: Book, keeper: Keeper, kept_files: Mapping[Path, bytes], reports: Sequence[str]) -> Built:
    """From the kept puzzles to the files. Only the last stage writes, so a failure leaves the old book whole."""
    stock = keeper.stock()
    pdfs = print_book(book, compose(book, stock))
    return write_outputs(book, stock, pdfs, keeper.shelf, keeper.reporter, kept_files, reports)


def compose(book: Book, stock: Sequence[StockedChapter]) -> Interior:
    """With as much teaching as the printer's page limit allows."""
    lessons = Lessons(book, stock)
    for extent in extents(stock):
        wording = Wording(book.language, book.templates, extent.first_edition)
        manuscript = write_manuscript(book, stock, lessons, wording, page_of, extent.left_out)
        interior = plan_interior(book, manuscript, wording, tight=extent.first_edition)
        if (limit := book.printer.page_limit(book.trim, book.paper)) is None or interior.pages <= limit:
            break
    if extent.notice:
        manuscript.notices.append(f"{book.printer.name} prints at most {limit} pages, so {extent.notice}.")
    return interior


def build_excerpt(book: Book, chapter_id: str, jobs: int | None, reporter: Reporter) -> Path:
    chapter = find_chapter(book, chapter_id)
    check_fit(book, page_limits=False)
    path = excerpt_path(book, chapter.id)
    refuse_foreign([path], ELSEWHERE)
    with open_keeper(book, reporter, jobs) as keeper:
        keeper.fill()  # the other chapters too, since they settle the page numbers
        replace_files({path: print_chapter(book, compose(book, keeper.stock()), chapter.id)})
    return path
