"""Judging one grid twice, by the kernels and by the plain checker."""

from typing import NamedTuple

from hitoribook.book.audit.mix import Tally, tally_of
from hitoribook.book.audit.samples import Sample
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.model import Grade, Puzzle
from hitoribook.generator.search.grading import grade
from hitoribook.generator.solver.solving import Solve, cells_without_twin, solve_of, solve_with

FAULTS = {
    "no-solution": "it has no solution",
    "several-solutions": "it has more than one solution",
    "out-of-budget": "the search budget ran out before it was counted and graded",
    "stalls": "it is too hard for Expert: no long trial gets past one of its stalls",
    "shortcut-decides": "the uniqueness shortcut changes its difficulty",
    "disagreement": "the plain checker finds another solution or grade than the one on record",
}
_NOT_UNIQUE = {0: "no-solution", 2: "several-solutions", None: "out-of-budget"}


class Outcome(NamedTuple):
    group: str
    place: str
    faults: tuple[str, ...]  # keys of FAULTS
    tally: Tally


def check(sample: Sample) -> Outcome:
    try:
        verdict = grade(sample.grid)
    except HitoriError as error:
        raise refusal(str(error), sample.place) from error
    solve = solve_of(sample.grid)
    unique, puzzle = verdict.solutions == 1, solve.puzzle
    shortcut = unique and _shortcut_decides(solve)  # it rests on there being one solution
    faults = []
    if not unique:
        faults.append(_NOT_UNIQUE[verdict.solutions])
    elif solve.out_of_budget:
        faults.append("out-of-budget")
    elif shortcut:
        faults.append("shortcut-decides")
    elif not puzzle:
        faults.append("stalls")
    if not solve.out_of_budget and not (_agree(verdict, solve) and _bears_out(puzzle, sample.claim)):
        faults.append("disagreement")
    counts = {
        "grids": True,
        "unique": unique,
        "solved": solve.level != "beyond",
        "expert": solve.difficulty == "expert",
        "shortcut_decides": shortcut,
        "disagreements": "disagreement" in faults,
    }
    tally = tally_of(solve)
    tally.update(("counts", name) for name, holds in counts.items() if holds)
    return Outcome(sample.group, sample.place, tuple(faults), tally)


def _shortcut_decides(solve: Solve) -> bool:
    """Whether a puzzle that is beyond techniques 1 to 7 is any easier with the uniqueness shortcut."""
    if solve.level != "beyond" or solve.out_of_budget:
        return False
    grid = solve.board.grid
    return solve_with(grid, given_light=cells_without_twin(grid)).difficulty != solve.difficulty


def _agree(verdict: Grade, solve: Solve) -> bool:
    if verdict.solutions != 1:
        return verdict.solutions is None or not solve.finished
    checked = solve.level, solve.stars, len(solve.passes), len(solve.breakthroughs)
    same_grade = (verdict.level, verdict.stars, verdict.passes, verdict.trials) == checked
    return same_grade and (not solve.finished or verdict.solution == solve.board.shading())


def _bears_out(puzzle: Puzzle | None, claim: Puzzle | None) -> bool:
    return claim is None or (puzzle == claim and claim.stars in (None, puzzle.stars))
