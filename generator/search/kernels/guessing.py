"""Whether a reader could get through the stalls by guessing, for a board whose `answer` holds a solution."""

from hitoribook.generator.search.kernels.board import NEVER, OPEN, Board, beside, next_twin, undo
from hitoribook.generator.search.kernels.breakthroughs import find_live_cells
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.steps import run_pass, suppose

# A hunch picks the live cell with the highest score, the first of several. These are its weights for the cell's live
# twins, its live neighbours, and the mean number of live twins that its twins have.
HUNCHES = ((2, -1, 0), (1, 0, -1), (1, 0, 0), (-1, 0, 1), (0, 1, 0), (0, -1, 0), (0, 0, 0))
WHOLE = 840  # makes a mean of up to eight numbers whole


@kernel
def ease_of_guessing(board: Board, stall_round: int, fewest: int) -> int:
    """0 if every hunch must be lucky `fewest` times, and neither always shading nor always dotting gets through.

    For a board that has just been solved. Its solve is put back afterwards, as far as tuning reads it.
    """
    if stall_round == NEVER:
        return len(HUNCHES) * (fewest + 1)
    stalled, solved, ease = board.round_start[stall_round], board.marked, 0
    for index in range(stalled, solved):
        board.gathered[index] = board.trail[index]
        board.fewest_marks[index] = board.marked_in[board.trail[index]]
    undo(board, stalled)
    for hunch in range(len(HUNCHES)):
        guesses = shadings = 0
        while guesses < fewest or shadings in (0, guesses):
            cell = _likeliest(board, hunch)
            if cell == 0:
                ease += max(0, fewest - guesses) + (shadings in (0, guesses))
                break
            guesses, shadings = guesses + 1, shadings + board.answer[cell]
            suppose(board, cell, board.answer[cell])
            while run_pass(board):
                pass
        undo(board, stalled)
    for index in range(stalled, solved):
        suppose(board, board.gathered[index], board.answer[board.gathered[index]])
        board.marked_in[board.gathered[index]] = board.fewest_marks[index]
    return ease


@kernel
def _likeliest(board: Board, hunch: int) -> int:
    """0 if no cell is live."""
    find_live_cells(board)
    for_twins, for_neighbours, for_their_twins = HUNCHES[hunch]
    best, best_score = 0, -NEVER
    for index in range(board.live_count):
        cell = board.live[index]
        twins, neighbours, their_twins = board.live_twins[cell], 0, 0
        for side in range(4):
            neighbours += board.live_twins[beside(board, cell, side)] > 0
        twin = next_twin(board, cell, cell) if for_their_twins else cell
        while twin != cell:
            their_twins += board.live_twins[twin]
            twin = next_twin(board, cell, twin)
        mean = WHOLE * their_twins // twins
        score = WHOLE * (for_twins * twins + for_neighbours * neighbours) + for_their_twins * mean
        if score > best_score:
            best, best_score = cell, score
    return best
