"""The stages of a build: spec -> kept puzzles -> lessons -> text -> pdf -> output. Each is a folder beside this."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from hitoribook.book.files import replace_files
from hitoribook.book.kept.keeper import Keeper, open_keeper
from hitoribook.book.kept.shelf import find_chapter
from hitoribook.book.lessons.first_edition.choice import choose_lessons
from hitoribook.book.model import Book
from hitoribook.book.output.built import Built
from hitoribook.book.output.ownership import refuse_foreign
from hitoribook.book.output.writing import ELSEWHERE, check_folder, excerpt_path, write_outputs
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pdf.press import page_of
from hitoribook.book.pdf.printing import print_book, print_chapter
from hitoribook.book.progress import Reporter
from hitoribook.book.text.manuscript import write_manuscript
from hitoribook.book.text.wording import Wording


def build_book(book: Book, jobs: int | None, reporter: Reporter) -> Built:
    wording = Wording(book.language, book.templates)
    check_fit(book, wording)
    check_folder(book)
    with open_keeper(book, reporter, jobs) as keeper:
        keeper.fill()
        return publish(book, keeper, wording, kept_files={}, reports=[])


def publish(
    book: Book, keeper: Keeper, wording: Wording, kept_files: Mapping[Path, bytes], reports: Sequence[str]
) -> Built:
    """From the kept puzzles to the files. Only the last stage writes, so a failure leaves the old book whole."""
    stock = keeper.stock()
    lessons = choose_lessons(stock, book.hints)
    manuscript = write_manuscript(book, stock, lessons, wording, page_of)
    pdfs = print_book(book, manuscript, wording)
    return write_outputs(book, stock, pdfs, keeper.shelf, keeper.reporter, kept_files, reports)


def build_excerpt(book: Book, chapter_id: str, jobs: int | None, reporter: Reporter) -> Path:
    chapter, wording = find_chapter(book, chapter_id), Wording(book.language, book.templates)
    check_fit(book, wording, page_limits=False)
    path = excerpt_path(book, chapter.id)
    refuse_foreign([path], ELSEWHERE)
    with open_keeper(book, reporter, jobs) as keeper:
        keeper.fill()  # the other chapters too, since they settle the page numbers
        stock = keeper.stock()
        manuscript = write_manuscript(book, stock, choose_lessons(stock, book.hints), wording, page_of)
        replace_files({path: print_chapter(book, manuscript, wording, chapter.id)})
    return path
