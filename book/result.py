"""What a build returns."""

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
    changed_cover: bool
    changed_upload_sheet: bool
