"""Planting a design in a draft: triples, blocks and pairs, or a line that counts.

The places are drawn before any cell is shaded, and each shape tosses its own coin for its shading, so the places tell
nothing of the answer. Tuning leaves the cells of the design alone.
"""

from hitoribook.generator.search.kernels.board import OPEN, SHADED, Board, beside, write_number
from hitoribook.generator.search.kernels.breakthroughs import BLOCK as BLOCK_PATTERN
from hitoribook.generator.search.kernels.compiling import kernel
from hitoribook.generator.search.kernels.planting import Draft, below, may_shade, plant_shaded, renumber_light_cell
from hitoribook.generator.search.kernels.tuning import Goal

BLOCK, TRIPLE, PAIR = range(3)  # in the order of planting
ALONE, HALF_TURN, MIRRORS, QUARTER_TURNS = range(4)  # how a shape is repeated
FOURFOLD_FROM = 7  # a shorter side has too little room for four of each shape
TRIES_A_SHAPE, MOST_SWEEPS = 20, 20
ROOMY_FROM = 36  # cells. A smaller grid has few puzzles, and anchors or a frame would rule out most of them


@kernel
def place_design(board: Board, draft: Draft, goal: Goal) -> bool:
    """Choose the places, and shade the cells that each shape needs shaded. False if they do not fit."""
    draft.shapes = draft.copies = 0
    if goal.counting and not _choose_line(board, draft):
        return False
    drilled = _drilled_shapes(goal)
    symmetry = HALF_TURN if goal.arranged else ALONE
    if goal.arranged and min(board.rows, board.cols) >= FOURFOLD_FROM and goal.triples + goal.blocks + goal.pairs > 2:
        symmetry = MIRRORS + below(draft, 2 if board.rows == board.cols else 1)
    for kind in range(3):
        wanted = goal.triples if kind == TRIPLE else goal.blocks if kind == BLOCK else goal.pairs
        enough, tries = draft.shapes + wanted, TRIES_A_SHAPE * wanted
        while draft.shapes < enough:
            if tries == 0:
                return False
            tries -= 1
            # Scattered pairs look like chance, so they frame the grid while there is room. A drill's block proves most
            # at the border.
            frames = kind == PAIR and board.area >= ROOMY_FROM and 2 * tries > TRIES_A_SHAPE * wanted
            on_border = frames or (draft.shapes < drilled and below(draft, 2) == 1)
            _place_with_images(board, draft, kind, symmetry, on_border)
    for shape in range(draft.shapes):
        _shade_shape(board, draft, shape)
    if board.broken:
        return False
    if board.area >= ROOMY_FROM:
        for shape in range(drilled, draft.shapes):
            _anchor(board, draft, shape)
    return True


@kernel
def _drilled_shapes(goal: Goal) -> int:
    """In a drill on blocks, the first one must stay open until a stall, so it has no anchor and no other twin."""
    return int(goal.featuring == 1 << BLOCK_PATTERN)


@kernel
def _choose_line(board: Board, draft: Draft) -> bool:
    """One of the four edges, where the eye finds it."""
    down, far = below(draft, 2), below(draft, 2)
    draft.line_step, draft.line_length = (board.width, board.rows) if down else (1, board.cols)
    draft.line_start = board.cells[far * (board.cols - 1 if down else board.area - board.cols)]
    for place in range(draft.line_length):
        draft.in_design[draft.line_start + place * draft.line_step] = 1
    return bool(draft.line_length <= draft.symbols)


@kernel
def _place_with_images(board: Board, draft: Draft, kind: int, symmetry: int, on_border: bool) -> None:
    """A shape at a random place, and its images. None of them stays if one would touch another shape."""
    board.work += 1
    down, first = below(draft, 2), draft.shapes
    length, breadth = 3 if kind == TRIPLE else 2, 2 if kind == BLOCK else 1
    height, width = (length, breadth) if down else (breadth, length)
    top, left = below(draft, board.rows - height + 1), below(draft, board.cols - width + 1)
    if on_border:
        far = below(draft, 2)
        top, left = (top, far * (board.cols - width)) if down else (far * (board.rows - height), left)
    for image in range(4 if symmetry >= MIRRORS else 1 + symmetry):
        start = board.cells[top * board.cols + left]
        end = start + (height - 1) * board.width + width - 1
        is_own_image = False
        for shape in range(first, draft.shapes):
            is_own_image |= draft.shape_start[shape] == start and draft.shape_end[shape] == end
        if not is_own_image:
            if not _has_room(board, draft, start, end):
                while draft.shapes > first:
                    draft.shapes -= 1
                    _claim(draft, draft.shapes, 0)
                return
            draft.shape_start[draft.shapes], draft.shape_end[draft.shapes] = start, end
            draft.shape_step[draft.shapes] = board.width if down else 1
            _claim(draft, draft.shapes, 1)
            draft.shapes += 1
        if symmetry == QUARTER_TURNS:
            top, left, height, width, down = left, board.rows - top - height, width, height, 1 - down
        if symmetry == HALF_TURN or (symmetry == MIRRORS and image % 2 == 0):
            left = board.cols - left - width
        if symmetry == HALF_TURN or (symmetry == MIRRORS and image % 2 == 1):
            top = board.rows - top - height


@kernel
def _has_room(board: Board, draft: Draft, start: int, end: int) -> bool:
    """Whether no cell of the design is in or beside the rectangle with these corners."""
    taken = draft.in_design
    for first in range(start, end + 1, board.width):
        for cell in range(first, first + (end - start) % board.width + 1):
            if taken[cell] | taken[cell - 1] | taken[cell + 1] | taken[cell - board.width] | taken[cell + board.width]:
                return False
    return True


@kernel
def _claim(draft: Draft, shape: int, taken: int) -> None:
    """Every cell of a shape is one of its two corners, or a step from one."""
    start, end, step = draft.shape_start[shape], draft.shape_end[shape], draft.shape_step[shape]
    draft.in_design[start] = draft.in_design[start + step] = draft.in_design[end - step] = draft.in_design[end] = taken


@kernel
def _shade_shape(board: Board, draft: Draft, shape: int) -> None:
    """Each shaded cell is noted with the light one beside it, whose number it will copy."""
    start, end, step = draft.shape_start[shape], draft.shape_end[shape], draft.shape_step[shape]
    inner = 0 if end == start + 2 * step else below(draft, 2)  # a triple has no choice
    for side in range(1 if end == start + step else 2):
        corner, inward = (end, -step) if side else (start, step)
        cell = draft.copy[draft.copies] = corner + inner * inward
        draft.original[draft.copies] = corner + (1 - inner) * inward
        draft.copies += 1
        plant_shaded(board, draft, cell)


@kernel
def _anchor(board: Board, draft: Draft, shape: int) -> None:
    """Shade a cell beside a light one of a pair or a block, or its other shading might be a second solution."""
    start, end, step = draft.shape_start[shape], draft.shape_end[shape], draft.shape_step[shape]
    if end == start + 2 * step:
        return
    found = 0
    for place in range(2 if end == start + step else 4):
        member = (start, start + step, end - step, end)[place]
        for side in range(4 * (board.colour[member] == OPEN)):
            cell = beside(board, member, side)
            if draft.in_design[cell]:
                continue
            if board.colour[cell] == SHADED:
                return
            draft.path[found] = cell
            found += may_shade(board, cell)
    if found:
        plant_shaded(board, draft, draft.path[below(draft, found)])


@kernel
def number_design(board: Board, draft: Draft, goal: Goal) -> bool:
    """Once the light cells have numbers, give the design's shaded cells theirs. False if that cannot be done."""
    if not _part_stray_twins(board, draft, goal):
        return False
    for index in range(draft.copies):
        write_number(board, draft.copy[index], board.number[draft.original[index]])
    return not goal.counting or _make_line_count(board, draft)


@kernel
def _part_stray_twins(board: Board, draft: Draft, goal: Goal) -> bool:
    """A twin beside an arranged shape would blur it, and spoil the symmetry."""
    for _ in range(MOST_SWEEPS):
        strays = 0
        for index in range(draft.copies):
            copy = draft.copy[index]
            for side in range(4):
                number, cell = board.number[draft.original[index]], beside(board, copy, side)
                if index < 2 * _drilled_shapes(goal):
                    cell = draft.holder[draft.col_of[copy] if side & 2 else draft.row_of[copy], number]
                elif not goal.arranged:
                    continue
                if not draft.in_design[cell] and board.number[cell] == number:
                    renumber_light_cell(board, draft, cell)
                    strays += 1
        board.work += strays
        if strays == 0:
            return True
    return False


@kernel
def _make_line_count(board: Board, draft: Draft) -> bool:
    """Give the line's shaded cells numbers that it lacks, and then rename the numbers of the whole grid."""
    start, step = draft.line_start, draft.line_step
    end = start + draft.line_length * step
    for cell in range(start, end, step):
        if board.answer[cell] != SHADED:
            continue
        crossing, options = draft.col_of[cell] if step == 1 else draft.row_of[cell], 0
        for number in range(1, draft.symbols + 1):
            suits = draft.holder[crossing, number] != 0  # without a light twin it need not be shaded
            for other in range(start, end, step):
                suits &= board.number[other] != number
            draft.path[options] = number
            options += suits
        if options == 0:
            return False
        write_number(board, cell, draft.path[below(draft, options)])
    for place in range(draft.line_length):
        _exchange(board, draft, board.number[start + place * step], place + 1)
    return True


@kernel
def _exchange(board: Board, draft: Draft, one: int, other: int) -> None:
    for cell in board.cells[: board.area]:
        if board.number[cell] == one or board.number[cell] == other:
            board.number[cell] = one + other - board.number[cell]
    for line in range(board.rows + board.cols):
        draft.holder[line, one], draft.holder[line, other] = draft.holder[line, other], draft.holder[line, one]
