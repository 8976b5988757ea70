"""A manuscript as PDF files: the whole book with its cover, or one chapter. Nothing is written to disk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hitoribook.book.files import digest
from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.pdf.cover import cover_pdf, set_cover, spine_of
from hitoribook.book.pdf.cover_matter import back_puzzle
from hitoribook.book.pdf.interior import Interior, plan_interior
from hitoribook.book.pdf.press import check_page_limit, document_of, page_of
from hitoribook.book.pdf.typesetting import Origins
from hitoribook.book.text.manuscript import write_manuscript
from hitoribook.book.text.parts import Anchor, ChapterPart, Manuscript
from hitoribook.book.text.wording import wording_of
from hitoribook.generator.model import Breakthrough
from hitoribook.layout.backends.pdf import write_pdf
from hitoribook.layout.ink import Ink, landmarks
from hitoribook.layout.pages.pagination import Pagination
from hitoribook.layout.type.text import PlacedText, with_page_numbers


class BookPdfs(NamedTuple):
    interior: bytes
    cover: bytes | None  # None if the printer has no spine formula and the spec gives no spine yet
    spine: float | None  # inches
    anchor_pages: dict[str, int]
    page_digests: list[str]  # two pages with the same digest look the same
    notices: list[str]
    stall_hints: list[list[Breakthrough]]
    savings: Mapping[str, int]  # the pages that `per_page: 2` would save, by the chapter's place in the spec


def compose(book: Book, stock: Sequence[StockedChapter], lessons: Lessons | None = None) -> Interior:
    """With short lessons, if the full ones would take the book past its printer's page limit."""
    lessons, wording = lessons or Lessons(book, stock), wording_of(book)
    limit = book.printer.page_limit(book.trim, book.paper)

    def interior_of(book: Book) -> Interior:
        return plan_interior(book, write_manuscript(book, stock, lessons, wording, page_of), wording)

    interior = interior_of(book)
    if limit and interior.pages > limit and book.lessons == "full":
        return interior_of(replace(book, lessons="short"))
    return interior


def print_book(book: Book, interior: Interior, only: slice | None = None) -> BookPdfs:
    """With `only`, the interior's PDF holds just those pages. All else is still of the whole book."""
    manuscript, pagination, count = interior.manuscript, interior.pagination, interior.pages
    check_page_limit(book, count)
    of_cover: list[str] = []
    spine = spine_of(book, count, of_cover)
    cover = None
    if spine is not None:
        to_try, answer = back_puzzle(book, interior)
        layout, ink = set_cover(book, manuscript.summary, interior.materials, count, spine, of_cover, to_try)
        cover, overleaf = cover_pdf(book, layout, ink), pagination.pages[1].ink
        if answer and any(landmarks(ink, "puzzle")) and answer not in overleaf:
            overleaf.append(answer)
    pdf, pages = print_pages(book, pagination, only)
    of_pictures = dict.fromkeys(_picture_notices(manuscript, pagination))
    notices = [*_notices(book, interior), *of_pictures, *of_cover]
    descriptions = (with_page_numbers(repr(page), pagination.anchors) for page in pages)
    digests = [digest(description.encode()) for description in descriptions]
    return BookPdfs(pdf, cover, spine, pagination.anchors, digests, notices, manuscript.stall_hints, interior.savings)


def print_pages(book: Book, pagination: Pagination, only: slice | None = None) -> tuple[bytes, list[list[Ink]]]:
    pages = [pagination.finished_page(number) for number in range(1, len(pagination.pages) + 1)]
    return write_pdf(document_of(book, pagination.style), pages[only] if only else pages, pagination.anchors), pages


def print_chapter(book: Book, interior: Interior, chapter_id: str) -> bytes:
    """One chapter and its answers, on the pages they have in the book. Other chapters' answers are left off."""
    manuscript, whole = interior.manuscript, interior.pagination
    [part] = (
        each for each in manuscript.parts if isinstance(each, ChapterPart) and each.stock.chapter.id == chapter_id
    )
    first, last = part.summary.first, part.summary.last
    answers = {str(Anchor("answer", number)): number for number in range(first, last + 1)}
    chapter_pages = range(whole.anchors[str(part.anchor)], whole.anchors[str(Anchor("puzzle", last))] + 1)
    answer_pages = sorted({whole.anchors[anchor] for anchor in answers})
    excerpt = Pagination(whole.title, whole.frame, whole.style, pages=list(whole.pages))
    for number in answer_pages:
        page = whole.pages[number - 1]
        ours = {answers[name]: ink for name, ink in zip(page.anchors, page.ink, strict=True) if name in answers}
        detail = Origins(interior.wording).range_of(book, min(ours), max(ours))
        excerpt.pages[number - 1] = replace(page, ink=list(ours.values()), head_detail=detail)
    pages = map(excerpt.finished_page, [*chapter_pages, *answer_pages])
    return write_pdf(document_of(book, whole.style), pages, whole.anchors)


def _notices(book: Book, interior: Interior) -> list[str]:
    notices = interior.wording.language.notices()
    if interior.manuscript.summary.lessons != book.lessons:
        limit = book.printer.page_limit(book.trim, book.paper)
        notices.insert(0, f"{book.printer.name} prints at most {limit} pages, so the book has `lessons: short`.")
    if count := interior.notes_pages:
        added = f"{count} ruled Notes pages were" if count > 1 else "a ruled Notes page was"
        notices.append(f"{book.printer.name} needs at least {book.printer.min_pages} pages, so {added} added.")
    heads = interior.pagination.shortened_heads
    return notices + [f'"{whole}" is too long for a running head, which reads "{heads[whole]}".' for whole in heads]


def _picture_notices(manuscript: Manuscript, pagination: Pagination) -> Iterator[str]:
    puzzles = range(1, manuscript.summary.puzzles + 1)
    puzzle_pages = {pagination.anchors[str(Anchor("puzzle", number))] for number in puzzles}
    for number, page in enumerate(pagination.pages, 1):
        if number in puzzle_pages:
            continue
        overleaf = number + 1 if number % 2 else number - 1
        for mark in landmarks(page.ink, "notice"):
            if isinstance(mark, PlacedText):
                yield f"{mark.place}: {mark}"
        for mark in landmarks(page.ink, "dark") if overleaf in puzzle_pages else ():
            if isinstance(mark, PlacedText):
                yield (
                    f"{mark.place}: the {mark} on page {number} is dark, and may show through to the puzzle on its "
                    "back. Check a printed proof, or move it to a front or back page."
                )
