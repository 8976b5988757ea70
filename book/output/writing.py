"""Replacing the files in a book's output folder, and saying what has changed there."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from hitoribook.book.files import replace_files
from hitoribook.book.kept.folder import plain_name
from hitoribook.book.kept.shelf import command_for
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.output.built import Built
from hitoribook.book.output.earlier import COVER, GUIDE, INTERIOR, MANIFEST, UPLOAD_SHEET, EarlierBuild
from hitoribook.book.output.estimate import estimate_of
from hitoribook.book.output.extras import outdated_extras, spare_samples
from hitoribook.book.output.manifest import make_manifest, manifest_bytes
from hitoribook.book.output.ownership import is_ours, refuse_foreign
from hitoribook.book.output.upload import upload_sheet
from hitoribook.book.pdf.printing import BookPdfs
from hitoribook.book.progress import Reporter
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted
from hitoribook.generator.model import Grid

ELSEWHERE = "build into another folder with --out"


def check_folder(book: Book, extras: Iterable[Path] = ()) -> None:
    """Refuse a folder in which the book would replace a file of the user's."""
    has_cover = book.printer.knows_spine or book.spine_in
    names = [INTERIOR, *([COVER] if has_cover else []), MANIFEST, UPLOAD_SHEET]
    refuse_foreign([*(book.out / name for name in names), *extras], ELSEWHERE)


def excerpt_path(book: Book, chapter_id: str) -> Path:
    return book.out / plain_name(f"chapter-{chapter_id}.pdf")


def testers_path(book: Book, chapter_id: str) -> Path:
    return book.out / plain_name(f"testers-{chapter_id}.pdf")


def write_outputs(
    book: Book,
    stock: Sequence[StockedChapter],
    pdfs: BookPdfs,
    ever_had: Container[Grid],
    reporter: Reporter,
    kept_files: Mapping[Path, bytes],
    reports: Sequence[str],
    extras: Mapping[Path, bytes],
) -> Built:
    """`kept_files` are replaced along with the outputs, and `reports` say what changed in them."""
    pages = len(pdfs.page_digests)
    manifest, sheet = make_manifest(book, stock, pdfs), upload_sheet(book, pages, pdfs.spine)
    files = {
        INTERIOR: pdfs.interior,
        COVER: pdfs.cover,
        MANIFEST: manifest_bytes(manifest),
        UPLOAD_SHEET: f"{sheet}\n".encode(),
    }
    outputs = {book.out / name: data for name, data in files.items() if data} | dict(extras)
    earlier = EarlierBuild(book.out)
    changed_pages = earlier.changed_pages(pdfs.page_digests)
    changed_cover = pdfs.cover is not None and earlier.has_another_cover(pdfs.cover)
    notices = [*reports, *pdfs.notices, *_warnings(book, earlier, pages, pdfs.spine, ever_had)]
    check_folder(book, extras)  # again, as making the puzzles may have taken minutes
    # Kept files go first: a book can always be built again from them, but not they from the book.
    replace_files({**kept_files, **outputs})
    if pdfs.cover is None:
        _delete_outdated(book.out / COVER)
    for path in spare_samples(book, extras):
        _delete_outdated(path)
    notices += _outdated_excerpts(book) if changed_pages else ()
    notices += outdated_extras(book, extras) if changed_pages or changed_cover else ()
    for message in notices:
        reporter.say(message)
    for folder in dict.fromkeys(path.parent for path in outputs):
        reporter.say(f"Wrote {', '.join(path.name for path in outputs if path.parent == folder)} to {folder}")
    return Built(tuple(outputs), manifest, tuple(reporter.messages), sheet, changed_pages, changed_cover)


def _warnings(
    book: Book, earlier: EarlierBuild, pages: int, spine: float | None, ever_had: Container[Grid]
) -> Iterator[str]:
    if earlier.is_of_another_book(book.path, book.title, ever_had):
        yield (
            f"{book.out} held another book, {quoted(earlier.title)}, whose files are now replaced\n"
            "  hint: give each book a folder of its own, with `out:` in its spec"
        )
    elif book.spine_in and book.spine_in == earlier.spine_in and pages != earlier.pages:
        yield (
            f"{book.place('spine')}: warning: the book has gone from {earlier.pages} pages to {pages}, "
            f"but its spine is still {book.spine_in:g} in\n  hint: ask {book.printer.name} for the new width"
        )
    if book.price and (estimate := estimate_of(book, pages)) and book.price.amount < estimate.least_price.amount:
        yield (
            f"{book.place('price')}: warning: {book.price} is below the least price at {book.printer.name}, which for "
            f"{pages} pages is about {estimate.least_price}\n  hint: raise the price, or print fewer pages"
        )
    if earlier and earlier.spine_in != spine and is_ours(book.out / GUIDE):
        command = command_for(book, "build", "--guide")
        yield f"The spine has changed, so {book.out / GUIDE} may be out of date. To renew it, run: {command}"


def _delete_outdated(path: Path) -> None:
    try:
        if is_ours(path):
            path.unlink()
    except OSError as error:
        raise refusal(f"is out of date, but cannot be deleted: {error.strerror}", str(path)) from error


def _outdated_excerpts(book: Book) -> Iterator[str]:
    for chapter in book.chapters:
        if is_ours(path := excerpt_path(book, chapter.id)):
            command = command_for(book, "build", "--chapter", chapter.id)
            yield f"{path} was written before this change. To renew it, run: {command}"
