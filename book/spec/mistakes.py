"""Gathering a spec's mistakes, so that all are told in one go and in the order of the file."""

from pathlib import Path
from typing import NamedTuple

from hitoribook.generator.errors import HitoriError, Problem
from hitoribook.generator.messages import shortened

Key = tuple[str | int, ...]  # ("chapters", 0, "count")
_MOST_TOLD = 100


class Place(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class UnusableValueError(ValueError):
    """`complaint` continues a sentence that starts with the setting's name."""

    def __init__(self, complaint: str, hint: str | None = None) -> None:
        super().__init__(complaint)
        self.complaint, self.hint = complaint, hint


class Mistakes:
    def __init__(self) -> None:
        self._problems: dict[Problem, tuple[int, int]] = {}
        self._files: dict[Path, int] = {}
        self.faulty: set[str] = set()  # the book's settings that could not be read

    def add(self, place: Place, message: str, hint: str | None = None) -> None:
        order = self._files.setdefault(place.path, len(self._files)), place.line
        self._problems.setdefault(Problem(message, str(place), hint), order)

    def absorb(self, error: HitoriError) -> None:
        files = {str(path): order for path, order in self._files.items()}
        for problem in error.problems:
            file, _, line = (problem.place or "").rpartition(":")
            is_known = file in files and line.isdecimal()
            self._problems.setdefault(problem, (files[file], int(line)) if is_known else (len(files), 0))

    def __bool__(self) -> bool:
        return bool(self._problems)

    def error(self) -> HitoriError:
        problems = sorted(self._problems, key=self._problems.__getitem__)
        if len(problems) > _MOST_TOLD:
            problems[_MOST_TOLD:] = [Problem(f"and {len(problems) - _MOST_TOLD:,} more")]
        return HitoriError(*problems)


def setting_name(key: Key) -> str:
    """As in `chapters[1].count`: entries of a list count from 1."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else "." + (shortened(part) or '""') for part in key)
    return "".join(parts).removeprefix(".") or "the spec"
