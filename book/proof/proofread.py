"""Reading a PDF a page at a time, and then running every check on what was read."""

from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from hitoribook.book.kept import read_stock
from hitoribook.book.model import Book, Stock
from hitoribook.book.printers import Printer
from hitoribook.book.progress import Reporter
from hitoribook.book.proof.causes import causes_first
from hitoribook.book.proof.checks import printing, structure
from hitoribook.book.proof.checks.cover import check_cover, check_width
from hitoribook.book.proof.checks.links import check_links
from hitoribook.book.proof.checks.navigation import check_dates, check_navigation
from hitoribook.book.proof.checks.puzzles import check_back_answer, check_cover_grids, check_puzzles
from hitoribook.book.proof.checks.spec import check_kept_puzzles, check_wording
from hitoribook.book.proof.checks.text import check_spelling, check_text
from hitoribook.book.proof.checks.titles import check_titles
from hitoribook.book.proof.claims.checking import check_lessons
from hitoribook.book.proof.findings import UNPRINTABLE, Finding, on_cover
from hitoribook.book.proof.read.cover import PrintedCover, read_cover
from hitoribook.book.proof.read.ink import read_ink
from hitoribook.book.proof.read.objects import open_pdf
from hitoribook.book.proof.read.pages import PrintedPage, completed, read_page
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.screen import ScreenEdition, screen_edition
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.vocabulary import Vocabulary, load_vocabularies
from hitoribook.book.proof.solving import Solver
from hitoribook.book.records.last_build import COVER, INTERIOR
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.blurb import own_words
from hitoribook.book.text.copies import for_a_screen
from hitoribook.generator.errors import HitoriError, refusal

_NOT_BOOKS = {
    "excerpt": "this is an excerpt, with a book's page numbers",
    "testers": "this is a test solver's copy, for a desk printer",
    "explanation": "this is a worked example, with no numbered puzzles",
}


@dataclass(frozen=True)
class Proof:
    path: Path
    cover: Path | None  # if it was checked
    printer: Printer
    book: Book | None  # if it was checked against a spec
    printed: PrintedBook
    puzzles: int  # found, and with exactly one solution
    findings: list[Finding]  # causes first, each with its consequences, and then worst first
    claims_checked: int
    claims_unchecked: int
    links: int = 0  # in a screen edition

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def place_of(self, finding: Finding) -> str:
        if finding.on_cover:
            return "cover"
        return self.printed.name_of(finding.page) if finding.page else "file"


def proofread(
    path: Path, book: Book | None = None, printer: Printer | None = None, reporter: Reporter | None = None
) -> Proof:
    if path.name == COVER and path.with_name(INTERIOR).is_file():
        raise refusal(f"is checked along with {INTERIOR}: proofread that, with --spec or --printer", str(path))
    knows_printer = bool(book or printer)
    printer = printer or (book.printer if book else load_printer("kdp"))
    vocabularies = load_vocabularies(book)
    stock = read_stock(book) if book else ()
    large_print = bool(book and book.large_print)
    pages, findings, screen = _read(path, vocabularies.values(), printer, large_print, reporter or Reporter())
    printed = PrintedBook(pages, vocabularies, book.language if book else None, bool(screen))
    if screen or printed.kind == "testers":
        printer, knows_printer = load_printer("none"), False
    if screen and book:
        book = for_a_screen(book)
    solver = Solver(stock)
    trim = book.trim if book else printing.trim_of(pages)
    is_interior = printed.kind not in _NOT_BOOKS and (book or path.name == INTERIOR)
    cover_path, cover = None, None
    if knows_printer and is_interior and path.with_name(COVER).is_file():
        cover_path = path.with_name(COVER)
        try:
            cover = read_cover(cover_path, trim, printer)
            findings += on_cover(check_cover(cover, len(pages), trim, printer, book))
        except HitoriError as error:
            findings += on_cover([Finding("damaged", None, str(error))])
    if screen:
        cover = screen.front
        findings += on_cover(printing.check_type(1, cover.ink.glyphs, large_print=False))
    findings += on_cover(check_cover_grids(cover.grids if cover else (), solver))
    findings += _check_print(printed, printer, book)
    findings += check_puzzles(printed, solver)
    findings += check_back_answer(printed, cover, solver)
    findings += check_dates(printed, book)
    of_lessons, claims = check_lessons(printed, solver)
    findings += check_navigation(printed, claims.ours)
    findings += of_lessons
    if cover and printed.kind == "book":
        findings += on_cover(claims.check_mixed(Subsection(1, [(1, line) for line in cover.back])))
    findings += _check_words(printed, cover, book, stock)
    if printed.kind == "book":
        findings += check_titles(printed, cover, book, solver)
    if book:
        findings += check_kept_puzzles(printed, stock)
    if book and printed.kind not in ("excerpt", "testers"):
        findings += check_wording(printed, claims.ours, book, stock, _titles(book))
    if screen:
        findings = [replace(one, on_cover=False) for one in findings if one.rule not in UNPRINTABLE]
        findings += check_links(screen, claims)
    readable = (puzzle.grid.numbers for puzzle in printed.puzzles if not puzzle.grid.unreadable)
    solved = sum(solver.verdict(grid).solutions == 1 for grid in readable)

    def cover_misfit(page_count: int) -> set[str]:
        misfits = check_width(cover, page_count, trim, printer, book) if cover and cover_path else ()
        return {one.measured for one in misfits if one.measured}

    ranked = causes_first(sorted(dict.fromkeys(findings), key=lambda one: one.rank), printed, printer, cover_misfit)
    links = sum(map(len, screen.links.values())) if screen else 0
    return Proof(path, cover_path, printer, book, printed, solved, ranked, claims.checked, len(claims.unchecked), links)


def _read(
    path: Path, vocabularies: Collection[Vocabulary], printer: Printer, large_print: bool, reporter: Reporter
) -> tuple[list[PrintedPage], list[Finding], ScreenEdition | None]:
    """Whatever needs a page's ink or the file's objects is checked here, so that neither is kept."""
    pages: list[PrintedPage] = []
    findings: list[Finding] = []
    used_fonts: set[str] = set()
    screen = None
    with open_pdf(path) as (rendered, pdf), reporter.progress("Reading pages", len(rendered)) as advance:
        for number in range(1, len(rendered) + 1):
            with closing(rendered[number - 1]) as page:
                ink = read_ink(page)
            screen = screen_edition(path, rendered, ink) if number == 1 else screen
            ink = screen.as_in_print(number, ink, vocabularies) if screen else ink
            pages.append(read_page(number, ink, vocabularies))
            findings += printing.check_type(number, ink.glyphs, large_print)
            findings += printing.check_marks(number, ink)
            used_fonts |= ink.glyphs.loose_fonts
            advance()
        findings += structure.check_interior(rendered, pdf, printer.pdfx, used_fonts)
    return completed(pages), findings, screen


def _check_print(printed: PrintedBook, printer: Printer, book: Book | None) -> Iterator[Finding]:
    yield from printing.check_size(printed.pages, printer, book.trim if book else None)
    if printed.kind in _NOT_BOOKS:
        yield Finding("not-a-book", None, f"{_NOT_BOOKS[printed.kind]}; the rules for a whole book were not applied")
    else:
        yield from printing.check_extent(printed.pages, printer, book.paper if book else "white")
    for page in printed.pages:
        yield from printing.check_margins(page, printed.is_on_the_right(page.number), printer, len(printed.pages))


def _titles(book: Book) -> list[str]:
    parts = [chapter.part.title for chapter in book.chapters if chapter.part]
    return [text for text in (book.title, book.subtitle, *(one.title for one in book.chapters), *parts) if text]


def _check_words(
    printed: PrintedBook, cover: PrintedCover | None, book: Book | None, stock: Stock
) -> Iterator[Finding]:
    names = [setter for chapter in stock for setter in chapter.setters]
    own, accepted, blurb = [], [], ""
    if book:
        credits = [chapter.credit for chapter in book.chapters]
        names += filter(None, (book.author, book.publisher, book.series, *credits))
        names += [text for one in book.volumes for text in (one.title, one.subtitle) if text]
        own, accepted = [*names, *_titles(book)], [*names, *book.words]
        blurb = own_words(book, printed.vocabulary.wording) or ""
    texts = [*printed.texts, *(cover.texts if cover else ())]
    yield from check_text(printed, texts, own, blurb)
    if printed.language:
        yield from check_spelling(texts, printed.vocabulary, accepted)
