"""Judging one grid twice, by the kernels and by the plain checker."""

from typing import NamedTuple

from hitoribook.book.audit.samples import Sample
from hitoribook.generator import grade
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.model import Grade
from hitoribook.generator.solver.trace import Solve, shortcut_decides, solve_by_passes

FAULTS = {
    "no-solution": "it has no solution",
    "several-solutions": "it has more than one solution",
    "out-of-budget": "the search budget ran out before its solutions were counted",
    "stalls": "techniques 1 to 7 stall, with or without the uniqueness shortcut",
    "shortcut-decides": "techniques 1 to 7 stall, and finish with the uniqueness shortcut",
    "disagreement": "the plain checker finds another solution or grade than the one on record",
}
_NOT_UNIQUE = {0: "no-solution", 2: "several-solutions", None: "out-of-budget"}


class Outcome(NamedTuple):
    group: str
    place: str
    unique: bool
    solved: bool
    faults: tuple[str, ...]  # keys of FAULTS


def check(sample: Sample) -> Outcome:
    try:
        verdict = grade(sample.grid)
    except HitoriError as error:
        raise refusal(str(error), sample.place) from error
    solve = solve_by_passes(sample.grid)
    faults = []
    if verdict.solutions != 1:
        faults.append(_NOT_UNIQUE[verdict.solutions])  # the shortcut rests on one solution, so it is not tried
    elif not solve.finished:
        faults.append("shortcut-decides" if shortcut_decides(sample.grid) else "stalls")
    if not _agree(verdict, solve) or sample.claim not in (None, solve.puzzle):
        faults.append("disagreement")
    return Outcome(sample.group, sample.place, verdict.solutions == 1, solve.finished, tuple(faults))


def _agree(verdict: Grade, solve: Solve) -> bool:
    if verdict.solutions != 1:
        return verdict.solutions is None or not solve.finished
    same_grade = (verdict.level, verdict.passes, verdict.trials) == (solve.level, solve.passes, solve.trials)
    return same_grade and (not solve.finished or verdict.solution == solve.board.shading())
