"""How a build tells of its progress."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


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
