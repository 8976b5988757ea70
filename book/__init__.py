"""From a spec to a printable book. `build` is the public API; the modules in here may change."""

import os
from pathlib import Path

from hitoribook.book.progress import Built, Reporter
from hitoribook.generator.errors import refusal

__all__ = ["Built", "build"]


def build(spec: str | os.PathLike[str], out: str | os.PathLike[str] | None = None, jobs: int | None = None) -> Built:
    """Do what `hitoribook build` does, without printing. Raises HitoriError for whatever the command would refuse."""
    # These load pydantic and reportlab, which importing a part of this package should not.
    from hitoribook.book.pipeline import build_book, checked_book

    if jobs is not None and jobs < 1:
        raise refusal(f"jobs must be at least 1, not {jobs}")
    return build_book(checked_book(Path(spec)).built_into(None if out is None else Path(out)), jobs, Reporter())
