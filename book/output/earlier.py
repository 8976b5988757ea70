"""What an output folder tells of the last build into it. The folder is disposable, so anything may be found there."""

import json
import os
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from hitoribook.generator.model import Grid

INTERIOR, COVER, MANIFEST, UPLOAD_SHEET = "interior.pdf", "cover.pdf", "manifest.json", "upload.txt"
GUIDE, SCREEN = "cover-guide.pdf", "screen.pdf"


class _Puzzle(BaseModel):
    grid: Grid


class _Manifest(BaseModel):
    spec: str | None = None  # the first release did not record it
    pages: int = 0
    spine_in: float | None = None
    puzzles: list[_Puzzle] = []
    page_digests: list[str] = []


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()


class EarlierBuild:
    """False if there was none."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._manifest = folder, _Manifest()
        with suppress(OSError, ValueError, RecursionError, ValidationError):
            self._manifest = _Manifest.model_validate(json.loads((folder / MANIFEST).read_bytes()))
        self.pages, self.spine_in = self._manifest.pages, self._manifest.spine_in
        self.grids = [puzzle.grid for puzzle in self._manifest.puzzles]  # in print order

    def __bool__(self) -> bool:
        return bool(self._manifest.page_digests)

    @property
    def title(self) -> str:
        row = re.search(rb"(?m)^  Title +(.*?)\r?$", self._read(UPLOAD_SHEET))
        return row[1].decode(errors="replace") if row else ""

    def is_of_another_book(self, spec: Path, title: str, grids: Container[Grid]) -> bool:
        """`grids` are all that the book has ever had. They and the title decide if the earlier spec is not known."""
        if self._manifest.spec and os.path.exists(earlier := self._folder / self._manifest.spec):  # noqa: PTH110
            return not earlier.samefile(spec)
        retitled = self.title not in ("", " ".join(title.split()))
        return bool(self) and (retitled or not any(grid in grids for grid in self.grids))

    def changed_pages(self, digests: Iterable[str]) -> tuple[int, ...] | None:
        earlier = self._manifest.page_digests
        changed = (page for page, digest in enumerate(digests, 1) if earlier[page - 1 : page] != [digest])
        return tuple(changed) if self else None

    def has_another_cover(self, cover: bytes) -> bool:
        return bool(self) and self._read(COVER) != cover

    def _read(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes()
        except OSError:
            return b""
