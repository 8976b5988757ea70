"""Replacing the files in a book's output folder, its manifest among them, and saying what has changed there."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from hitoribook.book.files import delete_drafts, digest, digest_of, path_from, replace_files
from hitoribook.book.kept.series import Shelves
from hitoribook.book.model import Book, Stock
from hitoribook.book.output.folder import ALWAYS_IN_KIT, folder_of
from hitoribook.book.output.inputs import VERSION, inputs_of
from hitoribook.book.output.upload import estimate_of, print_costs, upload_sheet
from hitoribook.book.pdf.printing import BookPdfs
from hitoribook.book.progress import Built, Reporter, differing
from hitoribook.book.records.last_build import (
    COVER,
    GUIDE,
    INTERIOR,
    MANIFEST,
    SCREEN,
    UPLOAD_SHEET,
    Manifest,
    read_manifest,
)
from hitoribook.book.records.numbering import compare
from hitoribook.book.text.parts import Anchor
from hitoribook.book.units import Money
from hitoribook.generator.formats import record

_WORTH_SAVING = 10  # pages


def excerpt_name(chapter_id: str) -> str:
    return f"chapter-{chapter_id}.pdf"


def write_outputs(
    book: Book,
    stock: Stock,
    shelves: Shelves,
    pdfs: BookPdfs,
    reporter: Reporter,
    reports: Sequence[str],
    screen: bytes | None,
    kit: Mapping[str, bytes],
) -> Built:
    """Changes to the kept files are written along with the outputs, and `reports` say what those are."""
    pages, numbering = len(pdfs.page_digests), shelves.numbering(book)
    manifest, sheet = _manifest(book, stock, pdfs), upload_sheet(book, pages, pdfs.spine)
    made = {
        INTERIOR: pdfs.interior,
        COVER: pdfs.cover,
        MANIFEST: _manifest_bytes(manifest),
        UPLOAD_SHEET: f"{sheet}\n".encode(),
        SCREEN: screen,
    }
    files = {name: data for name, data in made.items() if data}
    earlier, differences = read_manifest(book.out), compare(shelves.last_build(book), numbering)
    changed_pages = tuple(differing(earlier.page_digests, pdfs.page_digests)) if earlier else None
    changed_cover = bool(earlier and pdfs.cover and digest_of(book.out / COVER) != digest(pdfs.cover))
    changed_sheet = digest_of(book.out / UPLOAD_SHEET) != digest(files[UPLOAD_SHEET])

    outdated = [COVER] if earlier else []  # one that no longer fits, if the book now has none
    steps, moved = folder_of(book).steps(files, outdated, inputs_of(book, numbering))
    kit_folder = folder_of(book, "kit")
    kit_steps, moved_in_kit = kit_folder.steps(kit, kit_folder.names("sample-*.png")) if kit else ([], [])
    delete_drafts([book.out, kit_folder.path])
    # Kept files go first: a book can always be built again from them, but not they from the book.
    replace_files({} if book.lenders else shelves.of(book).changes(), *steps, *kit_steps)

    notices = [*reports, *([differences.renumbering()] if differences.renumbered else []), *pdfs.notices]
    notices += [*_warnings(book, earlier, pdfs), *_saving(book, pages, pdfs.savings), *moved, *moved_in_kit]
    if changed_pages or changed_cover:
        notices += _outdated_extras(book, {*files, *kit}, bool(changed_pages))
    notices.append(f"Wrote {', '.join(files)} to {book.out}")
    notices += [f"Wrote {', '.join(kit)} to {kit_folder.path}"] if kit else []
    for notice in notices:
        reporter.say(notice)
    paths = (*(book.out / name for name in files), *(kit_folder.path / name for name in kit))
    return Built(paths, manifest, tuple(reporter.messages), sheet, changed_pages, changed_cover, changed_sheet)


def _warnings(book: Book, earlier: Manifest | None, pdfs: BookPdfs) -> Iterator[str]:
    pages = len(pdfs.page_digests)
    if earlier and book.spine_in and book.spine_in == earlier.spine_in and pages != earlier.pages:
        yield (
            f"{book.place('spine')}: warning: the book has gone from {earlier.pages} pages to {pages}, "
            f"but its spine is still {book.spine_in:g} in\n  hint: ask {book.printer.name} for the new width"
        )
    if book.price and (estimate := estimate_of(book, pages)) and book.price.amount < estimate.least_price.amount:
        yield (
            f"{book.place('price')}: warning: {book.price} is below the least price at {book.printer.name}, which for "
            f"{pages} pages is about {estimate.least_price}\n  hint: raise the price, or print fewer pages"
        )
    if earlier and earlier.spine_in != pdfs.spine and folder_of(book).may_be_ours(GUIDE):
        command = book.command("build", "--guide")
        yield f"The spine has changed, so {book.out / GUIDE} may be out of date. To renew it, run: {command}"


def _saving(book: Book, pages: int, savings: Mapping[str, int]) -> Iterator[str]:
    if (fewer := min(sum(savings.values()), pages - book.printer.min_pages)) >= _WORTH_SAVING:
        now, then = print_costs(book, pages), print_costs(book, pages - fewer)
        currency = book.price.currency if book.price else next(iter(now), None)
        amount = now[currency].amount - then[currency].amount if currency in now and currency in then else None
        cost = f" and {Money(amount, currency)} a copy" if currency and amount else ""
        yield f"With smaller cells, `per_page: 2` at {', '.join(savings)} would save about {fewer} pages{cost}."


def _outdated_extras(book: Book, written: Collection[str], pages_changed: bool) -> Iterator[str]:
    folder, commands = folder_of(book), {}
    for chapter in book.chapters if pages_changed else ():
        if folder.may_be_ours(name := excerpt_name(chapter.id)):
            commands[name] = book.command("build", "--chapter", chapter.id)
    if SCREEN not in written and folder.may_be_ours(SCREEN):
        commands[SCREEN] = book.command("build", "--screen")
    if ALWAYS_IN_KIT[0] not in written and any(map(folder_of(book, "kit").may_be_ours, ALWAYS_IN_KIT)):
        commands["kit"] = book.command("kit")
    for name, command in commands.items():
        yield f"{book.out / name} was written before this change. To renew it, run: {command}"


def _manifest(book: Book, stock: Stock, pdfs: BookPdfs) -> dict[str, Any]:
    estimate = estimate_of(book, len(pdfs.page_digests))
    puzzles = ((entry.chapter.id, puzzle) for entry in stock for puzzle in entry.puzzles)
    return {
        "version": VERSION,
        "title": book.title,
        "spec": path_from(book.out, book.path),
        "pages": len(pdfs.page_digests),
        "trim_in": [round(side, 4) for side in book.trim],
        "spine_in": pdfs.spine,
        **({"print_cost": float(estimate.cost.amount), "royalty": float(estimate.royalty.amount)} if estimate else {}),
        "puzzles": [
            {
                "number": number,
                "chapter": chapter,
                **({"date": day.isoformat()} if (day := book.day_of(number)) else {}),
                "page": pdfs.anchor_pages[str(Anchor("puzzle", number))],
                "answer_page": pdfs.anchor_pages[str(Anchor("answer", number))],
                **(_hints(number, pdfs) if book.hints else {}),
                **record(puzzle),
            }
            for number, (chapter, puzzle) in enumerate(puzzles, 1)
        ],
        "page_digests": pdfs.page_digests,
    }


def _hints(number: int, pdfs: BookPdfs) -> dict[str, Any]:
    """A user's template may set the hints in a way that does not show their pages. Their first page then stands in."""
    page = pdfs.anchor_pages.get(str(Anchor("hint", number))) or pdfs.anchor_pages[str(Anchor("hints"))]
    hints = [{"by": stall.by, "cell": [at + 1 for at in stall.cell]} for stall in pdfs.stall_hints[number - 1]]
    return {"hint_page": page, "hints": hints}


def _manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """A puzzle a line, so that two manifests diff well."""
    puzzles = ",\n".join(f"    {json.dumps(puzzle)}" for puzzle in manifest["puzzles"])
    values = {key: f"[\n{puzzles}\n  ]" if key == "puzzles" else json.dumps(value) for key, value in manifest.items()}
    return ("{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n").encode()
