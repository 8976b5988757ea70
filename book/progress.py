"""What a build tells: its progress, and its result."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class Reporter:
    """Collects the messages and shows nothing."""

    def __init__(self) -> None:
        self.messages: list[str] = []

    def say(self, message: str) -> None:
        self.messages.append(message)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        """Yields what to call after each of `total` steps."""
        yield lambda: None


class Console(Reporter):
    """Writes to standard error, with a bar if that is a terminal."""

    def say(self, message: str) -> None:
        super().say(message)
        print(message, file=sys.stderr, flush=True)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        if not sys.stderr.isatty():
            yield lambda: None
            return
        from rich import console, progress

        name = progress.TextColumn("{task.description}", markup=False)
        columns = name, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
        with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=total)
            yield lambda: bar.advance(task)


def in_runs(numbers: Iterable[int]) -> str:
    """Ascending numbers as "3, 7-9, 12"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("-".join(map(str, run)) for run in runs)


def differing(before: Sequence[object], after: Sequence[object]) -> list[int]:
    """The numbers of the pages that are new, or not as they were."""
    return [page for page, look in enumerate(after, 1) if page > len(before) or before[page - 1] != look]


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    manifest: dict[str, Any]
    messages: tuple[str, ...]  # what the command writes to standard error
    upload_sheet: str
    changed_pages: tuple[int, ...] | None  # None if the folder held no earlier build to compare with
    changed_cover: bool
    changed_upload_sheet: bool
