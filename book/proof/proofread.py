"""Reading a PDF a page at a time, and then running every check on what was read."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from hitoribook.book.earlier import COVER, INTERIOR
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.printers import Printer, load_printer
from hitoribook.book.proof import printing, structure
from hitoribook.book.proof.cover import check_cover
from hitoribook.book.proof.diagrams import check_diagrams
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.hints import check_hints
from hitoribook.book.proof.ink import read_ink
from hitoribook.book.proof.kept import check_kept_puzzles, check_paragraphs
from hitoribook.book.proof.lessons import check_lessons
from hitoribook.book.proof.navigation import check_navigation
from hitoribook.book.proof.opening import open_pdf
from hitoribook.book.proof.pages import Page, read_page
from hitoribook.book.proof.pdfx import check_pdfx
from hitoribook.book.proof.printed import Printed
from hitoribook.book.proof.puzzles import check_puzzles
from hitoribook.book.proof.solving import Solver
from hitoribook.book.proof.spelling import check_spelling
from hitoribook.book.proof.text import check_text
from hitoribook.book.proof.vocabulary import Vocabulary, load_vocabularies
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Grid, Level

Progress = Callable[[int, int], None]  # pages done, pages in all

_PARTS = {
    "excerpt": "this is an excerpt, with a book's page numbers",
    "explanation": "this is a worked example, with no numbered puzzles",
}


@dataclass(frozen=True)
class Proof:
    path: Path
    cover: Path | None  # if it was checked
    printer: Printer
    book: Book | None  # if it was checked against a spec
    printed: Printed
    puzzles: int  # found, and with exactly one solution
    findings: list[Finding]  # worst first

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)


def proofread(
    path: Path, book: Book | None = None, printer: Printer | None = None, progress: Progress | None = None
) -> Proof:
    if path.name == COVER and path.with_name(INTERIOR).is_file():
        raise refusal(f"is checked along with {INTERIOR}: proofread that, with --spec or --printer", str(path))
    knows_printer = bool(book or printer)
    printer = printer or (book.printer if book else load_printer("kdp"))
    vocabularies = load_vocabularies(book.templates if book else None)
    stock = _stock(book)
    pages, findings = _read(path, vocabularies.values(), printer, bool(book and book.large_print), progress)
    printed = Printed(pages, vocabularies, book.language if book else None)
    solver = Solver(puzzle for chapter in stock for puzzle in chapter.puzzles if puzzle.grid not in chapter.regraded)
    kept_levels = {one.grid: one.level for chapter in stock for one in chapter.puzzles if one.grid in chapter.regraded}
    findings += _check_print(printed, printer, book)
    findings += _check_content(printed, solver, kept_levels)
    findings += _check_words(printed, book, stock)
    if book:
        findings += _check_against_spec(printed, book, stock)
    cover = path.with_name(COVER)
    has_cover = knows_printer and printed.kind not in _PARTS and (book or path.name == INTERIOR) and cover.is_file()
    if has_cover:
        findings += check_cover(cover, len(pages), book.trim if book else printing.trim_of(pages), printer, book)
    readable = (puzzle.grid.numbers for puzzle in printed.puzzles if not puzzle.grid.unreadable)
    solved = sum(solver.verdict(grid).solutions == 1 for grid in readable)
    ranked = sorted(dict.fromkeys(findings), key=lambda finding: finding.rank)
    return Proof(path, cover if has_cover else None, printer, book, printed, solved, ranked)


def _read(
    path: Path, vocabularies: Collection[Vocabulary], printer: Printer, large_print: bool, progress: Progress | None
) -> tuple[list[Page], list[Finding]]:
    """Whatever needs a page's ink or objects is checked here, so that neither is kept."""
    pages: list[Page] = []
    findings: list[Finding] = []
    listed_fonts: dict[str, int] = {}
    used_fonts: set[str] = set()
    with open_pdf(path) as (rendered, pdf):
        for number, objects in enumerate(pdf.pages, 1):
            with closing(rendered[number - 1]) as page:
                ink = read_ink(page)
            pages.append(read_page(number, ink, vocabularies))
            paints = structure.read_paints(objects)
            findings += printing.check_type(number, ink.glyphs, large_print)
            findings += printing.check_marks(number, ink)
            findings += structure.check_page_objects(number, objects, paints, {"DeviceGray"})
            findings += structure.check_page_box(number, objects)
            listed_fonts = dict.fromkeys(sorted(paints.loose_fonts), number) | listed_fonts
            used_fonts.update(glyph.style.font for glyph in ink.glyphs if not glyph.style.embedded)
            if progress:
                progress(number, len(rendered))
        findings += structure.unused_fonts(listed_fonts, used_fonts)
        findings += check_pdfx(pdf) if printer.pdfx else ()
        findings += structure.check_file_objects(pdf)
    return pages, findings


def _stock(book: Book | None) -> tuple[StockedChapter, ...]:
    if not book:
        return ()
    from hitoribook.book.kept import read_stock

    return read_stock(book)


def _check_print(printed: Printed, printer: Printer, book: Book | None) -> Iterator[Finding]:
    yield from printing.check_size(printed.pages, printer, book.trim if book else None)
    if printed.kind in _PARTS:
        yield Finding("not-a-book", None, f"{_PARTS[printed.kind]}; the rules for a whole book were not applied")
    else:
        yield from printing.check_extent(printed.pages, printer, book.paper if book else "white")
    for page in printed.pages:
        yield from printing.check_margins(page, printed.is_on_the_right(page.number), printer, len(printed.pages))


def _check_content(printed: Printed, solver: Solver, kept_levels: Mapping[Grid, Level]) -> Iterator[Finding]:
    if not printed.figures:
        message = "no Hitori grids were found, so only the print rules and the text were checked"
        if any(page.extent for page in printed.pages) and not any(page.prose for page in printed.pages):
            message += "; the file holds no text, and a scan or type turned into outlines cannot be read"
        yield Finding("no-grids", None, message)
    elif not printed.puzzles and printed.kind != "explanation":
        yield Finding("no-grids", None, "no puzzles were found among the grids")
    yield from check_puzzles(printed, solver, kept_levels)
    yield from check_diagrams(printed, solver)
    yield from check_lessons(printed, solver)
    if printed.kind in ("book", "excerpt"):
        yield from check_navigation(printed)
    if printed.kind == "book":
        yield from check_hints(printed, solver)


def _titles(book: Book) -> list[str]:
    return [text for text in (book.title, book.subtitle, *(chapter.title for chapter in book.chapters)) if text]


def _check_words(printed: Printed, book: Book | None, stock: tuple[StockedChapter, ...]) -> Iterator[Finding]:
    names = [setter for chapter in stock for setter in chapter.setters]
    if book:
        names += filter(None, (book.author, *(chapter.credit for chapter in book.chapters)))
    yield from check_text(printed, [*names, *_titles(book)] if book else [])
    if printed.language:
        yield from check_spelling(printed, [*names, *book.words] if book else [])


def _check_against_spec(printed: Printed, book: Book, stock: tuple[StockedChapter, ...]) -> Iterator[Finding]:
    from hitoribook.book.manuscript import expected_paragraphs

    yield from check_kept_puzzles(printed, stock)
    if printed.kind != "excerpt":
        yield from check_paragraphs(printed, expected_paragraphs(book, stock), _titles(book))
