"""The entry point for a grid from outside: count its solutions, and grade it if it has one."""

from hitoribook.generator.model import LONG_TRIAL_LENGTH
from hitoribook.generator.search.kernels.board import NEVER, Board, Numbers, lay_out, must_stop, write_number
from hitoribook.generator.search.kernels.counter import Search, count
from hitoribook.generator.search.kernels.solving import Report, solve


def judge(board: Board, search: Search, report: Report, grid: Numbers, limit: int, grades: bool, budget: int) -> bool:
    """False if the budget runs out."""
    board.deadline = board.work + budget
    lay_out(board, grid.shape[0], grid.shape[1])
    for index in range(board.area):
        write_number(board, board.cells[index], grid[index // board.cols, index % board.cols])
    if not count(board, search, limit, budget):
        return False
    if grades and search.found == 1:
        for index in range(board.area):
            board.answer[board.cells[index]] = search.solutions[0, index]
        solve(board, report, NEVER, LONG_TRIAL_LENGTH, 0)
        return not must_stop(board)
    return True
