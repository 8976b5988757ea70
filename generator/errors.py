"""The one error type that a user can cause: each problem has a place, a message and a hint."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    message: str
    place: str | None = None
    hint: str | None = None

    def __str__(self) -> str:
        line = f"{self.place}: {self.message}" if self.place else self.message
        return f"{line}\n  hint: {self.hint}" if self.hint else line


class HitoriError(Exception):
    """The input or the request cannot be used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class FaultyPuzzleError(HitoriError):
    """The input was read, and a puzzle in it is not fit to print."""


def refusal(message: str, place: str | None = None, hint: str | None = None) -> HitoriError:
    return HitoriError(Problem(message, place, hint))


@contextmanager
def noted_in(faults: list[Problem] | None) -> Iterator[None]:
    """A refusal adds its new problems to `faults`, and work goes on after the block. With None it is raised."""
    try:
        yield
    except HitoriError as error:
        if faults is None:
            raise
        faults.extend(problem for problem in error.problems if problem not in faults)
