"""A book that has been laid out, and whose pages are drawn only when they are asked for."""

import io
import threading
import time
from contextlib import closing

import pypdfium2 as pdfium

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, Stock, in_print_order
from hitoribook.book.pdf.printing import compose, print_book, print_pages
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.viewer import contents
from hitoribook.book.proof.viewer.contents import COVER_ID, Record
from hitoribook.book.text.parts import Anchor

# Neither pdfium nor reportlab's fonts may be used by two threads at once.
PRESS = threading.Lock()


class PreviewDraft:
    def __init__(self, book: Book, stock: Stock, lessons: Lessons) -> None:
        self.book, self.stock = book, stock
        with PRESS:
            interior = compose(book, stock, lessons)
            self._pdfs = print_book(book, interior, only=slice(1))
        self._pagination, self.notices = interior.pagination, self._pdfs.notices
        self._fonts = {path: path.read_bytes() for path in book.fonts.values()}
        self._looks: dict[str, object] = {COVER_ID: self._pdfs.cover} if self._pdfs.cover else {}
        self._looks |= {str(page): (digest, book.trim) for page, digest in enumerate(self._pdfs.page_digests, 1)}

    def __contains__(self, page_id: str) -> bool:
        return page_id in self._looks

    def changed_since(self, earlier: "PreviewDraft") -> list[str]:
        # A page's digest only names its fonts, so it misses one that was saved anew.
        is_reset = any(earlier._fonts.get(path, font) != font for path, font in self._fonts.items())
        return [page for page, look in self._looks.items() if is_reset or earlier._looks.get(page) != look]

    def pages(self) -> list[Record]:
        book, count, records = self.book, len(self._pdfs.page_digests), []
        if self._pdfs.cover:
            with PRESS, closing(pdfium.PdfDocument(self._pdfs.cover)) as cover:
                records.append(contents.cover_record(contents.sheet_of(cover, 0), book.trim, book.printer, count))
        sheet = Box(0, 0, 72 * book.trim.width, 72 * book.trim.height)
        for page in range(1, count + 1):
            records.append(contents.page_record(str(page), f"Page {page}", sheet, page % 2 == 1, book.printer, count))
        version = time.time_ns()  # so that a browser keeps no picture of an earlier draft, or an earlier run
        return [record | {"picture": {"url": f"pages/{record['id']}.png?draft={version}"}} for record in records]

    def puzzles(self) -> Record:
        anchors, numbers = self._pdfs.anchor_pages, range(1, len(in_print_order(self.stock)) + 1)

        def pages_of(kind: str, otherwise: int | None = None) -> dict[int, str]:
            return {one: str(page) for one in numbers if (page := anchors.get(str(Anchor(kind, one)), otherwise))}

        return contents.puzzle_records(pages_of("puzzle"), pages_of("hint", anchors.get("hints")), pages_of("answer"))

    def grids(self) -> list[str]:
        """What tells each puzzle, by which the viewer follows one whose number has changed."""
        return [str(hash(puzzle.grid)) for puzzle in in_print_order(self.stock)]

    def png(self, page_id: str, height: int) -> bytes:
        with PRESS:
            if page_id == COVER_ID:
                pdf = self._pdfs.cover
            else:
                pdf, _ = print_pages(self.book, self._pagination, only=slice(int(page_id) - 1, int(page_id)))
            with closing(pdfium.PdfDocument(pdf)) as document:
                picture = contents.page_picture(document, 0, height)
        stream = io.BytesIO()
        picture.save(stream, "PNG", compress_level=1)
        return stream.getvalue()
