"""Adding the plain checker's reader's solve to what the kernels have found: stars, stalls and effort."""

from dataclasses import replace

from hitoribook.generator.levels import Difficulty, difficulty_of
from hitoribook.generator.model import Drill, Grade, Puzzle
from hitoribook.generator.solver.reader import solve_as_reader


def is_rated(difficulty: Difficulty | None, stars: int | None, featuring: Drill | None) -> bool:
    """Whether `generate` rates its puzzles. That takes far longer than making an Easy, Medium or Hard one."""
    return stars is not None or featuring is not None or difficulty == "expert"


def rated_grade(verdict: Grade) -> Grade:
    if verdict.level is None:
        return verdict
    solve = solve_as_reader(verdict.grid)
    difficulty = difficulty_of(verdict.level) if solve.finished or verdict.level != "beyond" else None
    return replace(verdict, difficulty=difficulty, stars=solve.stars, stalls=solve.breakthroughs, effort=solve.effort)


def rated_puzzle(puzzle: Puzzle) -> Puzzle:
    """Stars that the kernels have given stay, so that an audit can hold them against the checker's."""
    solve = solve_as_reader(puzzle.grid)
    return replace(puzzle, stars=puzzle.stars or solve.stars, stalls=solve.breakthroughs, effort=solve.effort)
