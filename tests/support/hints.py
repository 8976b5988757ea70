"""A reader who takes printed hints, in English, and checks each reason in their own grid. No product code helps."""

import re

from support import literal
from support.literal import LIGHT, SHADED

CELL = r"(?:r|[Rr]ow )(\d+)(?:c|, column )(\d+)"
_MOVE = r"(?=(?:Dot|Shade) (?:r|row )\d)"


def cells(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(CELL, text)]


def moves_in(text):
    return [move.strip() for move in re.split(_MOVE, text)[1:]]


def named_twins(grid, text):
    """Of "4s in row 2", all of them."""
    number, kind, place = re.search(r"(\d+)s (?:touch )?in (row|column) (\d+)", text).groups()
    line = (cell for cell in literal.cells_of(grid) if cell[kind == "column"] == int(place) - 1)
    return [(r, c) for r, c in line if grid[r][c] == int(number)]


class Reader:
    """Plays `techniques` in any order, and now and then finds a mark of the answer by an idea of their own."""

    def __init__(self, grid, shaded, techniques, rng):
        self.grid, self.techniques, self.rng = grid, list(techniques), rng
        self.answer = {cell: SHADED if cell in shaded else LIGHT for cell in literal.cells_of(grid)}
        self.state, self.taken, self._patterns = {}, [], literal.patterns(grid)

    def solve(self, moves, ideas):
        """`ideas` is the chance of getting past a stop with no hint."""
        while live := self._play():
            if self.rng.random() < ideas:
                cell = self.rng.choice(live)
                self.state[cell] = self.answer[cell]
            else:
                self._take(next(move for move in moves if cells(move)[0] not in self.state))
        assert all(self.state.get(cell, LIGHT) == colour for cell, colour in self.answer.items())

    def _play(self):
        while marks := next(filter(None, map(self._sees, self.rng.sample(self.techniques, len(self.techniques)))), {}):
            self.state |= marks
        return literal.live_cells(self.grid, self.state)

    def _sees(self, technique):
        if technique in self._patterns:
            return {cell: one[cell] for one in self._patterns[technique] for cell in one.keys() - self.state.keys()}
        if technique == 6:
            live = literal.live_cells(self.grid, self.state)
            return {cell: LIGHT for cell in live if literal.is_split(self.grid, self.state | {cell: SHADED})}
        return literal.step(self.grid, self.state, technique)

    def _take(self, move):
        grid, (cell, *others) = self.grid, cells(move)
        colour, opposite = (LIGHT, SHADED) if move.startswith("Dot") else (SHADED, LIGHT)
        if " If " in move:
            self._follow(self.state | {cell: opposite}, move.split(". ", 1)[1])
        elif re.search("only way out from|trap", move):
            area = literal.area_around(grid, self.state | {cell: SHADED}, others[0])
            assert self.state[others[0]] == LIGHT and set(literal.coloured(self.state, LIGHT)) - set(area), move
        elif between := re.search(r"(?:between two|One of the) (\d+)s", move):
            alike = [(r, c) for r, c in literal.neighbours(grid, cell) if grid[r][c] == int(between[1])]
            assert colour == LIGHT and any(set(literal.twins(grid, one)) & set(alike) for one in alike), move
        else:
            twins = set(named_twins(grid, move))
            assert cell in twins and any(set(literal.neighbours(grid, one)) & twins - {cell} for one in twins - {cell})
        self.state[cell] = colour
        self.taken.append(move)

    def _follow(self, tried, words):
        chain, _, end = words.partition(":")
        for verb, named in re.findall(r"(lights|would dot|shades?) (.*?)(?=which|and so|\. |$)", chain):
            colour = SHADED if verb.startswith("shade") else LIGHT
            related = literal.twins if colour == SHADED else literal.neighbours
            for cell in cells(named):
                if not any(tried.get(one, colour) != colour for one in related(self.grid, cell)):
                    assert "(" in named and literal.is_split(self.grid, tried | {cell: SHADED}), words
                if tried.setdefault(cell, colour) != colour:
                    assert cell in self.state, words  # the reader's own mark ends it sooner
                    return
        assert sum(tried.get(cell) == LIGHT for cell in named_twins(self.grid, end)) > 1, words


def finish(grid, shaded, stalls, moves, rng, readers):
    """Gives the moves that each reader took. The first has no ideas, and sees no way out where hints show them."""
    taken = []
    for at in range(readers):
        reader = Reader(grid, shaded, range(1, 7 if stalls else 6), rng)
        reader.solve(moves, ideas=0.5 if at else 0)
        taken.append(reader.taken)
    return taken
