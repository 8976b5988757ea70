"""The entry point for a grid from outside: count its solutions, and grade it if it has one."""

from hitoribook.generator.search.kernels.board import NEVER, Board, Numbers, lay_out, write_number
from hitoribook.generator.search.kernels.counter import Search, count
from hitoribook.generator.search.kernels.grader import Report, solve


def judge(board: Board, search: Search, report: Report, grid: Numbers, limit: int, budget: int) -> bool:
    """False if the budget runs out."""
    lay_out(board, grid.shape[0], grid.shape[1])
    for index in range(board.area):
        write_number(board, board.cells[index], grid[index // board.cols, index % board.cols])
    if not count(board, search, limit, budget):
        return False
    if search.found == 1:
        for index in range(board.area):
            board.answer[board.cells[index]] = search.solutions[0, index]
        solve(board, report, NEVER, 0)
    return True
