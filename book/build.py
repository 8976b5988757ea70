"""The public way to build a book. It loads the pipeline only when called, so that importing it costs nothing."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    manifest: dict[str, Any]
    messages: tuple[str, ...]  # what the command writes to standard error
    upload_sheet: str
    changed_pages: tuple[int, ...] | None  # None if the folder held no earlier build to compare with
    changed_cover: bool = False


def build(spec: str | os.PathLike[str], out: str | os.PathLike[str] | None = None, jobs: int | None = None) -> Built:
    """Do what `hitoribook build` does, without printing. Raises HitoriError for whatever the command would refuse."""
    from hitoribook.book.pipeline import Job

    return Job(Path(spec), None if out is None else Path(out), jobs).build()
