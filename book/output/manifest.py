"""manifest.json: what is in the book and on which page."""

import json
from collections.abc import Sequence
from typing import Any

from hitoribook.book.files import path_from
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.output.inputs import VERSION
from hitoribook.book.output.upload import estimate_of
from hitoribook.book.pdf.printing import BookPdfs
from hitoribook.book.text.parts import Anchor
from hitoribook.generator.formats import record


def make_manifest(book: Book, stock: Sequence[StockedChapter], pdfs: BookPdfs) -> dict[str, Any]:
    puzzles = ((entry.chapter.id, puzzle) for entry in stock for puzzle in entry.puzzles)
    return {
        "version": VERSION,
        "spec": path_from(book.out, book.path),
        "pages": len(pdfs.page_digests),
        "trim_in": [round(side, 4) for side in book.trim],
        "spine_in": pdfs.spine,
        **_estimates(book, len(pdfs.page_digests)),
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


def _estimates(book: Book, pages: int) -> dict[str, float]:
    estimate = estimate_of(book, pages)
    return {"print_cost": float(estimate.cost.amount), "royalty": float(estimate.royalty.amount)} if estimate else {}


def _hints(number: int, pdfs: BookPdfs) -> dict[str, Any]:
    """A user's template may set the hints in a way that does not show their pages. Their first page then stands in."""
    page = pdfs.anchor_pages.get(str(Anchor("hint", number))) or pdfs.anchor_pages[str(Anchor("hints"))]
    hints = [{"by": by, "cell": [row + 1, column + 1]} for by, (row, column) in pdfs.stall_hints[number - 1]]
    return {"hint_page": page, "hints": hints}


def manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """A puzzle a line, so that two manifests diff well."""
    puzzles = ",\n".join(f"    {json.dumps(puzzle)}" for puzzle in manifest["puzzles"])
    values = {key: f"[\n{puzzles}\n  ]" if key == "puzzles" else json.dumps(value) for key, value in manifest.items()}
    return ("{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n").encode()
