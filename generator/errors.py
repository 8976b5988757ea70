"""The one error type that a user can cause: each problem has a place, a message and a hint."""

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
