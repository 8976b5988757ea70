"""Refusing the requests that no search could meet, with the reason."""

from dataclasses import replace

from hitoribook.generator.errors import refusal
from hitoribook.generator.levels import DIFFICULTIES, LEVELS, MOST_STARS, Difficulty, difficulty_with
from hitoribook.generator.messages import one_of
from hitoribook.generator.model import (
    DRILL_STARS,
    MAX_GENERATED_SIDE,
    MAX_SYMBOLS,
    MIN_SIDE,
    MOTIFS,
    Bounds,
    Drill,
    Motif,
    Request,
)
from hitoribook.generator.validation import check_whole


def checked_request(
    rows: int,
    cols: int,
    symbols: int | None,
    difficulty: Difficulty | None,
    passes: Bounds | None,
    trials: Bounds | None,
    stars: int | None = None,
    motif: Motif | None = None,
    featuring: Drill | None = None,
) -> Request:
    """`symbols` defaults to the longer side, and `difficulty` to that of the stars.

    The request may be one that only kept puzzles meet, so call `check_new` before making any.
    """
    _check_sides(rows, cols)
    if stars is not None:
        check_whole("stars", stars, 1, MOST_STARS)
    if difficulty is None:
        if stars is None:
            raise refusal("neither a difficulty nor stars are given", hint=f"choose {one_of(DIFFICULTIES)}")
        difficulty = difficulty_with(stars)
    symbols = max(rows, cols) if symbols is None else symbols
    request = Request(rows, cols, symbols, difficulty, passes, trials, stars, motif, featuring)
    check_request(request)
    return replace(request, stars=None) if stars == usual_stars(request) else request


def usual_stars(request: Request) -> int | None:
    """The stars of a request's puzzles if it names none. None if they vary."""
    stars = LEVELS[request.difficulty].stars
    return stars[0] if len(stars) == 1 else request.featuring and DRILL_STARS[request.featuring]


def is_rated(difficulty: Difficulty | None, stars: int | None, featuring: Drill | None) -> bool:
    """Whether `generate` has the checker rate its puzzles. That takes far longer than making an ordinary one."""
    return stars is not None or featuring is not None or difficulty == "expert"


def check_new(request: Request) -> None:
    """Raise HitoriError if puzzles that were kept under the request may be printed, but no more can be made."""
    if not can_be_made(request):
        message = f"a new expert puzzle has {MOST_STARS} stars, not {request.stars}"
        raise refusal(message, hint=f"ask for the difficulty hard with {request.stars} stars, or leave stars out")


def can_be_made(request: Request) -> bool:
    """Not an Expert with a Hard puzzle's stars, which a stored spec may ask of its kept puzzles."""
    return request.difficulty != "expert" or request.stars not in LEVELS["hard"].stars


def check_request(request: Request) -> None:
    """Raise HitoriError if the request is impossible on its face. One that passes may still find no puzzle."""
    rows, cols = request.rows, request.cols
    if request.difficulty not in DIFFICULTIES:
        raise refusal(f"{request.difficulty!r} is not a difficulty", hint=f"choose {one_of(DIFFICULTIES)}")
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
    if request.motif is not None:
        _check_motif(request)
    if request.featuring is not None:
        _check_drill(request, request.featuring)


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


def _check_span(name: str, span: Bounds) -> None:
    if not isinstance(span, tuple | list) or len(span) != 2:
        raise refusal(f"{name} must be a pair (least, most), not {span!r}")
    for end in span:
        check_whole(name, end, 0)
    if span[0] > span[1]:
        raise refusal(f"{name} runs from {span[0]} down to {span[1]}", hint="give the smaller number first")


def _check_against_level(request: Request) -> None:
    rows, cols, level = request.rows, request.cols, request.difficulty
    rule, puzzle = LEVELS[level], f"{'an' if level[0] in 'aeiou' else 'a'} {level}"
    if min(rows, cols) < rule.least_side:
        message = f"{level} puzzles are made at sides from {rule.least_side} to {MAX_GENERATED_SIDE}, not {rows}x{cols}"
        raise refusal(message, hint="choose a larger grid, or a gentler puzzle")
    if request.stars and request.stars not in rule.stars and can_be_made(request):
        has = "1 star" if rule.stars == (1,) else f"{one_of(list(map(str, rule.stars)))} stars"
        hint = f"leave the difficulty out, or ask for {difficulty_with(request.stars)}"
        raise refusal(f"{puzzle} puzzle has {has}, not {request.stars}", hint=hint)
    if rule.level == "beyond" and (request.passes or request.trials):
        raise refusal(f"passes and trials cannot be chosen for {puzzle} puzzle", hint="leave them out, or ask for hard")
    if request.trials:
        least, most = request.trials
        if rule.needs_trial and most == 0:
            raise refusal(f"{puzzle} puzzle needs at least one trial, and trials allows none")
        if not rule.needs_trial and least > 0:
            hint = "leave trials out, or ask for hard"
            raise refusal(f"a puzzle that needs a trial is hard, not {level}", hint=hint)
    if request.passes:
        least, most = request.passes
        allowed, takes = rule.passes(rows, cols), f"{puzzle} {rows}x{cols} puzzle takes"
        if allowed[-1] < min(least, rows * cols):
            raise refusal(f"{takes} at most {allowed[-1]} passes, and passes starts at {least}")
        if most < allowed[0]:
            raise refusal(f"{takes} at least {allowed[0]} passes, and passes ends at {most}")
        if most == 0:
            raise refusal("passes allows none, and puzzles are only made with at least one pass")
    rounds = sum(span[0] for span in (request.passes, request.trials) if span)
    if rounds > rows * cols:
        raise refusal(
            f"each pass or trial marks a cell, so the {rows * cols} cells of {rows}x{cols} cannot take {rounds} of them"
        )


def _check_motif(request: Request) -> None:
    if request.motif not in MOTIFS:
        raise refusal(f"{request.motif!r} is not a motif", hint=f"choose {one_of(MOTIFS)}")
    if "counting" in request.motif_turns and request.symbols < (side := min(request.rows, request.cols)):
        message = f"the motif {request.motif} needs a line that counts from 1 to {side}"
        raise refusal(f"{message}, and symbols is {request.symbols}", hint="leave symbols out")


def _check_drill(request: Request, pattern: Drill) -> None:
    if pattern not in list(DRILL_STARS):
        raise refusal(f"{pattern!r} is not a pattern to feature", hint=f"choose {one_of(list(DRILL_STARS))}")
    stars = DRILL_STARS[pattern]
    if LEVELS[request.difficulty].stars[-1] < stars:
        message = f"the pattern {pattern} gets past a stall, and {request.difficulty} puzzles never stall"
        raise refusal(message, hint=f"ask for {difficulty_with(stars)}, or for {stars} stars")
    if request.stars and request.stars < stars:
        message = f"a puzzle that needs the pattern {pattern} has at least {stars} stars, not {request.stars}"
        raise refusal(message, hint=f"ask for {stars} stars")
