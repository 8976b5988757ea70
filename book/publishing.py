"""Recording a printing, and telling how a book differs from its last one."""

from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

import pypdfium2 as pdfium

from hitoribook.book.files import digest, shown
from hitoribook.book.kept.keeper import open_stock, stock_up
from hitoribook.book.kept.safeguards import check_kept_folder, refused_changes
from hitoribook.book.kept.series import open_shelves
from hitoribook.book.model import Book
from hitoribook.book.output.folder import check_folder
from hitoribook.book.output.inputs import edits, inputs_of
from hitoribook.book.pdf.fit import check_fit
from hitoribook.book.pdf.printing import BookPdfs, compose, print_book
from hitoribook.book.pipeline import write_book
from hitoribook.book.progress import Built, Reporter, differing, in_runs
from hitoribook.book.proof.proofread import Proof, proofread
from hitoribook.book.records.last_build import COVER, INTERIOR
from hitoribook.book.records.numbering import compare
from hitoribook.book.records.stored import Contents, Inputs, Printing, last_printing, printings_in, record_printing
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import listed

_COMPARED_AT = 100 / 72  # pixels to a point


def publish_book(book: Book, jobs: int | None, reporter: Reporter) -> tuple[Built, Proof, Path | None]:
    """The last is the printing's folder, or None if the proofreader found an error."""
    if not (book.printer.knows_spine or book.spine_in):
        hint = f"build the book, ask {book.printer.name} for the width of its spine, and add that as `spine`"
        raise refusal("has no cover to publish until it gives the spine", shown(book.path), hint)
    check_fit(book)
    check_folder(book)
    with open_stock(book, reporter, jobs) as (stock, shelves):
        built = write_book(book, stock, shelves, reporter)
        files = {path.name: path.read_bytes() for path in built.files}
        proof = proofread(book.out / INTERIOR, book, reporter=reporter)
        if proof.count("error"):
            return built, proof, None
        if not book.lenders:
            files |= {f"puzzles/{path.name}": path.read_bytes() for path in book.kept_folder.glob("[!.]*.json*")}
        numbering = shelves.numbering(book)
        printing = Printing(
            recorded=date.today(),
            edition=book.edition or 1,
            pages=built.manifest["pages"],
            spine_in=built.manifest["spine_in"],
            inputs=inputs_of(book, numbering),
            printed=Contents.of(numbering),
        )
        return built, proof, record_printing(book, printing, files)


def changes_of(book: Book, jobs: int | None, reporter: Reporter) -> list[str]:
    """In words. The book is built in memory, so this also tells of changes that a build refuses."""
    if not (printing := last_printing(book.published_folder)):
        hint = f"to record its first printing, run: {book.command('publish')}"
        raise refusal(f"has no printing to compare with in {shown(book.published_folder)}", shown(book.path), hint)
    check_fit(book)
    with open_shelves(book, reporter, writes=False) as shelves:
        for owner in shelves.owners(book):
            check_kept_folder(owner, shelves)
        refused = refused_changes(book, printing, shelves.numbering(book))  # as a build does: before any is made
        stock = stock_up(book, shelves, Reporter(), jobs)
        numbering = shelves.numbering(book)
    pdfs, folder = print_book(book, compose(book, stock)), printings_in(book.published_folder)[-1]
    puzzles = list(compare(printing.printed.numbering, numbering).in_words())
    pages, cover = _differing_pages(folder / INTERIOR, pdfs.interior), _differing_pages(folder / COVER, pdfs.cover)
    heading = f"printing {folder.name} (edition {printing.edition}, recorded on {printing.recorded})"
    if not (puzzles or pages or cover or printing.pages != len(pdfs.page_digests)):
        return [f"Nothing has changed since {heading}. There is nothing to upload."]
    lines = [line[0].upper() + line[1:] for line in puzzles] or ["Puzzles: the same, under the same numbers"]
    lines += [*_of_the_files(printing, pdfs, pages, bool(cover)), _cause(printing.inputs, inputs_of(book, numbering))]
    if refused:
        lines.append(f"A build refuses this until the spec has `edition: {printing.edition + 1}`.")
    return [f"Since {heading}:", *(f"  {line}" for line in lines)]


def _of_the_files(printing: Printing, pdfs: BookPdfs, pages: list[int], cover_differs: bool) -> Iterator[str]:
    count = len(pdfs.page_digests)
    yield f"Pages changed: {in_runs(pages) or 'none'}"
    yield f"Page count: {_from_to(printing.pages, count)}"
    yield f"Spine: {_from_to(_inches(printing.spine_in), _inches(pdfs.spine))}"
    yield "Interior: upload it again" if pages or count != printing.pages else "Interior: unchanged"
    yield "Cover: upload it again" if cover_differs else "Cover: unchanged, so the one that you uploaded still fits"


def _from_to(old: object, new: object) -> str:
    return f"still {new}" if old == new else f"from {old} to {new}"


def _inches(spine: float | None) -> str:
    return "not given" if spine is None else f"{round(spine, 4):g} in"


def _cause(before: Inputs, after: Inputs) -> str:
    edited, upgrade = edits(before, after), f"hitoribook went from version {before.version} to {after.version}"
    if before.version == after.version:
        return f"Cause: edits to {listed(edited, 12)}" if edited else "Cause: no edit, but an update of the software"
    return f"Cause: edits to {listed(edited, 12)}. Also, {upgrade}" if edited else f"Cause: no edit, but {upgrade}"


def _differing_pages(recorded: Path, pdf: bytes | None) -> list[int]:
    """By their looks, since another version may write the same page in other bytes."""
    try:
        if (old := recorded.read_bytes()) == pdf:
            return []
        before = _looks(old)
    except (OSError, pdfium.PdfiumError) as error:
        raise refusal("cannot be read", shown(recorded), "bring it back from version control or a backup") from error
    return differing(before, _looks(pdf) if pdf else [None])


def _looks(pdf: bytes) -> list[object]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [(page.get_size(), digest(bytes(page.render(_COMPARED_AT).buffer))) for page in document]
