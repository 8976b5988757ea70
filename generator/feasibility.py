"""Refusing the requests that no search could meet, with the reason."""

from math import inf

from hitoribook.generator.errors import refusal
from hitoribook.generator.model import (
    DIFFICULTIES,
    MAX_GENERATED_SIDE,
    MIN_SIDE,
    Difficulty,
    Request,
    Span,
    easy_pass_limit,
)

MAX_SYMBOLS = 99  # two digits fit in a cell


def checked_request(
    rows: int, cols: int, symbols: int | None, difficulty: Difficulty, passes: Span | None, trials: Span | None
) -> Request:
    """`symbols` defaults to the longer side."""
    _check_sides(rows, cols)
    request = Request(rows, cols, max(rows, cols) if symbols is None else symbols, difficulty, passes, trials)
    check_request(request)
    return request


def check_request(request: Request) -> None:
    """Raise HitoriError if the request is impossible on its face. One that passes may still find no puzzle."""
    rows, cols = request.rows, request.cols
    if request.difficulty not in DIFFICULTIES:
        raise refusal(f"{request.difficulty!r} is not a difficulty", hint="choose easy, medium or hard")
    _check_sides(rows, cols)
    check_whole("symbols", request.symbols, 1, MAX_SYMBOLS)
    if request.symbols < (fewest := fewest_symbols(rows, cols)):
        raise refusal(
            f"too few symbols for {rows}x{cols}: however it is shaded, some line keeps at least {fewest} light cells, "
            f"which must all differ, and symbols is {request.symbols}",
            hint=f"leave symbols out to use {max(rows, cols)}",
        )
    for name, span in (("passes", request.passes), ("trials", request.trials)):
        if span is not None:
            _check_span(name, span)
    _check_against_level(request)


def check_whole(name: str, value: object, least: float = -inf, most: float = inf) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        allowed = "" if least == -inf else f" of at least {least}" if most == inf else f" from {least} to {most}"
        raise refusal(f"{name} must be a whole number{allowed}, not {value!r}")


def most_shaded(rows: int, cols: int) -> int:
    """An upper bound, from the edges that the light cells need to stay joined.

    A shaded cell takes away four edges, less one for each side of the grid that it lies on, and at most every other
    cell of a side is shaded.
    """
    return (rows * cols + 1 + rows % 2 + cols % 2) // 3


def fewest_symbols(rows: int, cols: int) -> int:
    """A lower bound: the light cells of the fullest long line."""
    return -((most_shaded(rows, cols) - rows * cols) // min(rows, cols))


def _check_sides(rows: int, cols: int) -> None:
    check_whole("rows", rows, MIN_SIDE, MAX_GENERATED_SIDE)
    check_whole("cols", cols, MIN_SIDE, MAX_GENERATED_SIDE)


def _check_span(name: str, span: Span) -> None:
    if not isinstance(span, tuple | list) or len(span) != 2:
        raise refusal(f"{name} must be a pair (least, most), not {span!r}")
    for end in span:
        check_whole(name, end, 0)
    if span[0] > span[1]:
        raise refusal(f"{name} runs from {span[0]} down to {span[1]}", hint="give the smaller number first")


def _check_against_level(request: Request) -> None:
    rows, cols, level = request.rows, request.cols, request.difficulty
    limit = easy_pass_limit(rows, cols)
    if request.trials:
        least, most = request.trials
        if level == "hard" and most == 0:
            raise refusal("a hard puzzle needs at least one trial, and trials allows none")
        if level != "hard" and least > 0:
            raise refusal(f"a puzzle that needs a trial is hard, not {level}", hint="leave trials out, or ask for hard")
    if request.passes:
        least, most = request.passes
        if level == "easy" and least > limit:
            raise refusal(f"an easy {rows}x{cols} puzzle takes at most {limit} passes, and passes starts at {least}")
        if level == "medium" and most <= limit:
            raise refusal(f"a medium {rows}x{cols} puzzle takes at least {limit + 1} passes, and passes ends at {most}")
        if most == 0:
            raise refusal("passes allows none, and puzzles are only made with at least one pass")
    rounds = sum(span[0] for span in (request.passes, request.trials) if span)
    if rounds > rows * cols:
        raise refusal(
            f"each pass or trial marks a cell, so the {rows * cols} cells of {rows}x{cols} cannot take {rounds} of them"
        )
