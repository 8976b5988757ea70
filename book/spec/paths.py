"""Files that a spec names. Each path is relative to the file that states it."""

import os
from pathlib import Path
from typing import Literal

from hitoribook.book.spec import limits, values
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.generator.messages import file_meant, printable

PathKind = Literal["file", "folder", "any"]


def is_yaml(name: str | Path) -> bool:
    return Path(name).suffix.lower() in (".yaml", ".yml")


def same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def locate(typed: str, folder: Path, kind: PathKind) -> Path:
    if "\n" in typed:
        raise UnusableValueError("has a line break in it", "in a path write / for \\, or use single quotes")
    values.prose(typed, limits.LONGEST_LINE)
    name = typed.strip().replace("\\", "/")
    path = folder / (Path(name).expanduser() if name.startswith("~/") else name)
    tidy = Path(os.path.normpath(path))
    if same_file(tidy, path):  # not so where ".." follows a link
        path = tidy
    if kind == "any":
        return path
    try:
        if path.is_file() if kind == "file" else path.is_dir():
            return path
        fault = f"is not a {kind}" if path.exists() else "does not exist"
    except OSError as error:
        fault = f"cannot be read: {error.strerror}"
    hint = file_meant(path) or "paths start from the folder of this file"
    raise UnusableValueError(f"names {printable(str(path))}, which {fault}", hint)
