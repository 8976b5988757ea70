"""Whether a reader could get through the stalls by guessing, for a board whose `answer` holds a solution."""

from hitoribook.generator.search.kernels.board import NEVER, Board, beside, next_twin, shade, undo
from hitoribook.generator.search.kernels.breakthroughs import find_live_cells
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.steps import light_rivals, run_pass, suppose

# A hunch picks the live cell with the highest score, the first of several. A row has the weights of the cell's live
# twins, printed twins, live neighbours, live rivals and place, and then 1 if its live twins' mean score is taken off.
HUNCHES = (
    (2, 0, -1, 0, 0, 0),
    (1, 0, 0, 0, 0, 1),
    (1, 0, 0, 0, 0, 0),
    (0, 1, 0, 0, 0, 0),
    (0, 0, 1, 0, 0, 0),
    (0, 0, -1, 0, 0, 0),
    (0, 0, 0, 0, -1, 0),
    (0, 0, 0, 0, 1, 0),
    (0, 0, 0, 1, 0, 0),
    (0, 0, 0, -1, 0, 0),
    (0, 0, 0, -1, 0, 1),
)


@kernel
def ease_of_guessing(board: Board, stall_round: int, fewest: int, enough: int) -> int:
    """0 if every hunch must be lucky `fewest` times, and neither always shading nor always dotting gets through.

    For a solve that has stalled and finished. The board is left at its first stall, and counting stops above
    `enough`.
    """
    stalled, ease = board.round_start[stall_round], 0
    undo(board, stalled)
    for hunch in range(len(HUNCHES)):
        guesses = shadings = 0
        while ease <= enough and (guesses < fewest or shadings in (0, guesses)):
            cell = _likeliest(board, hunch)
            if cell == 0:
                ease += max(0, fewest - guesses) + (shadings in (0, guesses))
                break
            guesses, shadings = guesses + 1, shadings + board.answer[cell]
            suppose(board, cell, board.answer[cell])
            while run_pass(board):
                pass
        undo(board, stalled)
    return ease


@kernel
def _likeliest(board: Board, hunch: int) -> int:
    """0 if no cell is live."""
    find_live_cells(board)
    live = board.live[: board.live_count]
    for cell in live:
        board.score[cell] = _score(board, cell, hunch)
    best, highest = 0, -float(NEVER)
    for cell in live:
        twin, theirs = next_twin(board, cell, cell) if HUNCHES[hunch][-1] else cell, 0
        while twin != cell:
            theirs += board.score[twin] if board.live_twins[twin] else 0
            twin = next_twin(board, cell, twin)
        score = (board.score[cell] * board.live_twins[cell] - theirs) / board.live_twins[cell]
        if score > highest:
            best, highest = cell, score
    return best


@kernel
def _score(board: Board, cell: int, hunch: int) -> int:
    for_twins, for_printed, for_neighbours, for_rivals, for_place, _ = HUNCHES[hunch]
    stalled, score = board.marked, for_twins * board.live_twins[cell] + for_place * cell
    twin = next_twin(board, cell, cell) if for_printed else cell
    while twin != cell:
        score, twin = score + for_printed, next_twin(board, cell, twin)
    for side in range(4 if for_neighbours else 0):
        score += for_neighbours * (board.live_twins[beside(board, cell, side)] > 0)
    if for_rivals:
        shade(board, cell)
        light_rivals(board)
        for rival in board.trail[stalled + 1 : board.marked]:
            score += for_rivals * (board.live_twins[rival] > 0)
        undo(board, stalled)
    return int(score)
