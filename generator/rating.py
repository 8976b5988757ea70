"""Adding the plain checker's account of the solve to what the kernels have found: its stalls and its effort."""

from dataclasses import replace

from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import Drill, Grade, Puzzle
from hitoribook.generator.solver.solving import solve_of, solve_with


def is_rated(difficulty: Difficulty | None, stars: int | None, featuring: Drill | None) -> bool:
    """Whether `generate` rates its puzzles. That takes far longer than making an Easy, Medium or Hard one."""
    return stars is not None or featuring is not None or difficulty == "expert"


def rated_grade(verdict: Grade, budget: int) -> Grade:
    if verdict.level is None:
        return verdict
    solve = solve_with(verdict.grid, budget=budget)
    if solve.out_of_budget:
        return Grade(verdict.grid, None)
    return replace(verdict, difficulty=solve.difficulty, stalls=solve.breakthroughs, effort=solve.effort)


def rated_puzzle(puzzle: Puzzle) -> Puzzle:
    """Stars that the kernels have given stay, so that an audit can hold them against the checker's."""
    solve = solve_of(puzzle.grid)
    return replace(puzzle, stars=puzzle.stars or solve.stars, stalls=solve.breakthroughs, effort=solve.effort)
