"""What an output folder's manifest tells of the last build into it. The folder is disposable, so it may be anything."""

import datetime
import json
import os
from collections.abc import Container
from pathlib import Path

from pydantic import BaseModel

from hitoribook.book.files import same_file
from hitoribook.book.model import Book
from hitoribook.book.records.numbering import Numbered, numbered, puzzle_id
from hitoribook.generator.model import Grid

INTERIOR, COVER, MANIFEST, UPLOAD_SHEET = "interior.pdf", "cover.pdf", "manifest.json", "upload.txt"
GUIDE, SCREEN = "cover-guide.pdf", "screen.pdf"


def built_files(has_cover: bool = True) -> list[str]:
    """What every build writes."""
    return [name for name in (INTERIOR, COVER, MANIFEST, UPLOAD_SHEET) if has_cover or name != COVER]


class _Puzzle(BaseModel):
    chapter: str
    date: datetime.date | None = None
    grid: Grid


class Manifest(BaseModel):
    folder: Path  # where it was found
    spec: str | None = None  # the first release did not record it
    title: str | None = None
    pages: int
    spine_in: float | None = None
    puzzles: list[_Puzzle]
    page_digests: list[str]

    @property
    def numbering(self) -> list[Numbered]:
        first_day = self.puzzles[0].date if self.puzzles else None
        return numbered(((one.chapter, (puzzle_id(one.grid),)) for one in self.puzzles), first_day)


def read_manifest(folder: Path) -> Manifest | None:
    try:
        return Manifest.model_validate(json.loads((folder / MANIFEST).read_bytes()) | {"folder": folder})
    except (OSError, ValueError, TypeError, RecursionError):
        return None


def living_spec(folder: Path, spec: str | None) -> Path | None:
    """The spec that a file in the folder names, if it is still there."""
    return Path(os.path.realpath(folder / spec)) if spec and os.path.isfile(folder / spec) else None  # noqa: PTH113


def last_manifest(book: Book, ids: Container[str] = ()) -> Manifest | None:
    """One whose spec is gone may be this book's, from before a move. It is if it has any of `ids`, or the title."""
    for manifest in filter(None, map(read_manifest, dict.fromkeys((book.out, *book.usual_outs)))):
        if spec := living_spec(manifest.folder, manifest.spec):
            is_ours = same_file(spec, book.path)
        elif ids:
            is_ours = any(one.id in ids for one in manifest.numbering)
        else:
            is_ours = manifest.folder == book.out and manifest.title in (None, book.title)
        if is_ours:
            return manifest
    return None


def where_built(book: Book) -> Book:
    """A book of a list is built beside its spec, and is found there from any other folder."""
    if book.out_is_given or len(book.usual_outs) < 2 or not (manifest := last_manifest(book)):
        return book
    return book if manifest.folder == book.out else book.built_into(manifest.folder)
