"""manifest.json: what is in the book and on which page."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from hitoribook.book.earlier import path_from
from hitoribook.book.model import Book, StockedChapter
from hitoribook.generator.formats import record
from hitoribook.layout.ink import Ink
from hitoribook.layout.references import with_page_numbers


def make_manifest(
    book: Book,
    stock: Sequence[StockedChapter],
    pages: Sequence[Sequence[Ink]],
    anchors: dict[str, int],
    spine: float | None,
) -> dict[str, Any]:
    puzzles = ((entry.chapter.id, puzzle) for entry in stock for puzzle in entry.puzzles)
    return {
        "spec": path_from(book.out, book.path),
        "pages": len(pages),
        "trim_in": [round(side, 4) for side in book.trim],
        "spine_in": spine,
        "puzzles": [
            {
                "number": number,
                "chapter": chapter,
                "page": anchors[f"puzzle{number}"],
                "answer_page": anchors[f"answer{number}"],
                **record(puzzle),
            }
            for number, (chapter, puzzle) in enumerate(puzzles, 1)
        ],
        "page_digests": [
            hashlib.sha256(with_page_numbers(repr(page), anchors).encode()).hexdigest()[:16] for page in pages
        ],
    }


def manifest_bytes(manifest: dict[str, Any]) -> bytes:
    """A puzzle a line, so that two manifests diff well."""
    puzzles = ",\n".join(f"    {json.dumps(puzzle)}" for puzzle in manifest["puzzles"])
    values = {key: f"[\n{puzzles}\n  ]" if key == "puzzles" else json.dumps(value) for key, value in manifest.items()}
    return ("{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n").encode()
