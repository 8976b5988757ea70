"""The folder of kept files beside a spec."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from hitoribook.book.kept.format import parse
from hitoribook.book.kept.model import KeptFile
from hitoribook.generator.errors import HitoriError, Problem, refusal

SUFFIX = ".jsonl"


class Folder:
    def __init__(self, spec: Path) -> None:
        self.path = spec.with_name(f"{spec.stem}.puzzles")

    def file(self, name: str) -> Path:
        return self.path / plain_name(f"{name}{SUFFIX}")

    def read(self) -> dict[str, KeptFile]:
        """Every file, also those of chapters that the spec no longer has: they may come back under any id."""
        files = {}
        problems: list[Problem] = []
        for path in self._files():
            try:
                files[path.stem] = parse(path.read_bytes(), shown(path))
            except HitoriError as error:
                problems += error.problems
            except OSError as error:
                problems.append(Problem(f"the kept puzzles cannot be read: {error.strerror}", shown(path)))
        if problems:
            raise HitoriError(*problems)
        return files

    def rename(self, names: Mapping[str, str]) -> None:
        """Two files may swap names, so each first gets a temporary one. After a kill, `read` still finds it there."""
        stopovers = {old: self.file(f"moving.{secrets.token_hex(4)}") for old in names}
        try:
            for old, stopover in stopovers.items():
                self.file(old).rename(stopover)
            for old, stopover in stopovers.items():
                stopover.rename(self.file(names[old]))
        except OSError as error:
            raise refusal(f"cannot be renamed: {error.strerror}", shown(self.file(old))) from error

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self.path.iterdir() if path.suffix == SUFFIX and path.name[0] != ".")
        except FileNotFoundError:
            return []
        except OSError as error:
            raise refusal(f"the kept puzzles cannot be read: {error.strerror}", shown(self.path)) from error


def plain_name(name: str) -> str:
    """The spec refuses such ids with their line. This guards books that are put together in Python."""
    if name.startswith(".") or set(name) & set("/\\:\0"):
        raise refusal(f"{name!r} cannot name a chapter's file", hint="use letters, digits, - and _ in a chapter's id")
    return name


def shown(path: Path) -> str:
    """The path as short as the user would type it."""
    here = Path.cwd()
    return os.fspath(path.relative_to(here) if path.is_relative_to(here) else path)
