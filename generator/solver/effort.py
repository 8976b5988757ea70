"""The effort score, which puts the puzzles of a chapter in order. docs/grading.md explains each term."""

from hitoribook.generator.solver.trace import Round, Solve

PER_PASS = 10
MOST_FOR_HUNTING = 20
PER_CONNECTION = 2
PER_TRIAL_AND_SIDE = 15
PER_TRIAL_CELL = 5


def effort(solve: Solve) -> int:
    """A point a cell, and the cost of every pass and trial."""
    rows, cols = solve.board.rows, solve.board.cols
    return rows * cols + sum(_cost(entry, max(rows, cols)) for entry in solve.rounds)


def _cost(entry: Round, side: int) -> int:
    if trial := entry.moves[0].trial:
        return PER_TRIAL_AND_SIDE * side + PER_TRIAL_CELL * trial.marked + entry.open_before
    hunting = min(MOST_FOR_HUNTING, entry.open_before // len(entry.moves))
    return PER_PASS + hunting + PER_CONNECTION * sum(move.technique == "connection" for move in entry.moves)
