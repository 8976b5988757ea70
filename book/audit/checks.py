"""Judging one grid twice, by the kernels and by the plain checker."""

from typing import NamedTuple

from hitoribook.book.audit.mix import Tally, tally_of
from hitoribook.book.audit.samples import Sample
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.model import Grade, Puzzle
from hitoribook.generator.search.grading import grade
from hitoribook.generator.solver.reader import solve_as_reader
from hitoribook.generator.solver.trace import Solve, shortcut_decides

FAULTS = {
    "no-solution": "it has no solution",
    "several-solutions": "it has more than one solution",
    "out-of-budget": "the search budget ran out before its solutions were counted",
    "stalls": "techniques 1 to 7 stall, with or without the uniqueness shortcut, and it is too hard for Expert",
    "shortcut-decides": "it is too hard for Expert, and techniques 1 to 7 finish only with the uniqueness shortcut",
    "disagreement": "the plain checker finds another solution or grade than the one on record",
}
_NOT_UNIQUE = {0: "no-solution", 2: "several-solutions", None: "out-of-budget"}


class Outcome(NamedTuple):
    group: str
    place: str
    unique: bool
    solved: bool  # by techniques 1 to 7
    expert: bool  # solved only by the reader's solve
    shortcut_decides: bool  # no fault in an Expert puzzle
    faults: tuple[str, ...]  # keys of FAULTS
    mix: Tally


def check(sample: Sample) -> Outcome:
    try:
        verdict = grade(sample.grid)
    except HitoriError as error:
        raise refusal(str(error), sample.place) from error
    read = solve_as_reader(sample.grid)
    solve, puzzle = read.by_passes, read.puzzle
    unique = verdict.solutions == 1
    shortcut = unique and not solve.finished and shortcut_decides(sample.grid)  # it rests on there being one solution
    faults = []
    if not unique:
        faults.append(_NOT_UNIQUE[verdict.solutions])
    elif not puzzle:
        faults.append("shortcut-decides" if shortcut else "stalls")
    if not _agree(verdict, solve, puzzle) or not _bears_out(puzzle, sample.claim):
        faults.append("disagreement")
    expert = puzzle is not None and not solve.finished
    mix = tally_of(sample.grid, read)
    return Outcome(sample.group, sample.place, unique, solve.finished, expert, shortcut, tuple(faults), mix)


def _agree(verdict: Grade, solve: Solve, puzzle: Puzzle | None) -> bool:
    if verdict.solutions != 1:
        return verdict.solutions is None or not puzzle
    same_grade = (verdict.level, verdict.passes, verdict.trials) == (solve.level, solve.passes, solve.trials)
    return same_grade and (not puzzle or verdict.solution == puzzle.solution)


def _bears_out(puzzle: Puzzle | None, claim: Puzzle | None) -> bool:
    return claim is None or (puzzle == claim and claim.stars in (None, puzzle.stars))
