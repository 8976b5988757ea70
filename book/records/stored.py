"""The records that lie beside a spec, as docs/file-formats.md specifies them: its ledger, and its printings."""

import json
import shutil
from collections.abc import Mapping
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import BaseModel

from hitoribook.book.files import rename, replace_files, shown
from hitoribook.book.model import Book
from hitoribook.book.records.numbering import Numbered, Numbering, numbered
from hitoribook.generator.errors import refusal

LEDGER, PRINTING = "ledger.json", "printing.json"


class _ListedChapter(BaseModel):
    chapter: str
    puzzles: list[str]


class Contents(BaseModel):
    """A numbering, as it is stored."""

    first_day: date | None = None
    chapters: list[_ListedChapter] = []

    @classmethod
    def of(cls, numbering: Numbering) -> Self:
        runs = groupby(numbering, lambda one: one.chapter)
        chapters = [_ListedChapter(chapter=name, puzzles=[one.ids[0] for one in run]) for name, run in runs]
        return cls(first_day=numbering[0].day if numbering else None, chapters=chapters)

    @property
    def numbering(self) -> list[Numbered]:
        return numbered(((one.chapter, (name,)) for one in self.chapters for name in one.puzzles), self.first_day)


class Inputs(BaseModel):
    """What a build was made from: a version of hitoribook, and a digest of everything else."""

    version: str
    puzzles: str
    settings: dict[str, str]
    files: dict[str, str]  # by their paths from the spec's folder


class Stored(BaseModel):
    format: Literal[1] = 1

    def as_bytes(self) -> bytes:
        return f"{json.dumps(self.model_dump(mode='json'), indent=1)}\n".encode()


class Ledger(Stored):
    """Which book a kept folder belongs to, and what its last build printed."""

    volume: int | None
    year: int | None
    built: Contents


class Printing(Stored):
    recorded: date
    edition: int
    pages: int
    spine_in: float | None
    inputs: Inputs
    printed: Contents


Kind = TypeVar("Kind", bound=Stored)


def read_stored(kind: type[Kind], path: Path, cure: str) -> Kind:
    try:
        values = json.loads(path.read_bytes())
        if values["format"] > 1:
            message = f"is in format {values['format']}, newer than this hitoribook reads (format 1)"
            raise refusal(message, shown(path), "the file is untouched. Upgrade hitoribook")
        return kind.model_validate(values)
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", shown(path), cure) from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise refusal("is damaged", shown(path), cure) from error


def read_ledger(book: Book) -> Ledger | None:
    """None for a book that has no kept folder yet, or one from a release that kept no ledger."""
    path = book.kept_folder / LEDGER
    cure = "bring it back from version control or a backup, or delete it to have the next build write another"
    return read_stored(Ledger, path, cure) if path.exists() else None


def printings_in(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted((path for path in folder.glob("*") if path.name.isdecimal()), key=lambda path: int(path.name))


def last_printing(folder: Path) -> Printing | None:
    if not (printings := printings_in(folder)):
        return None
    return read_stored(Printing, printings[-1] / PRINTING, "bring it back from version control or a backup")


def record_printing(book: Book, printing: Printing, files: Mapping[str, bytes]) -> Path:
    """The folder gets its number only when it is complete, so a kill leaves a whole record or none."""
    number = max((int(folder.name) for folder in printings_in(book.published_folder)), default=0) + 1
    draft, folder = book.published_folder / ".draft", book.published_folder / str(number)
    shutil.rmtree(draft, ignore_errors=True)
    try:
        replace_files({draft / name: data for name, data in files.items()}, {draft / PRINTING: printing.as_bytes()})
        rename(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
