"""A reader of the English lessons."""

import re

from support import literal
from support.literal import LIGHT, SHADED

CELL = r"r\d+c\d+"
CELLS = rf"{CELL}(?:(?:, | and ){CELL})*"
AREA = rf"(?:{CELLS}|a group of \w+ cells that includes {CELL})"
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def cells(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", text)]


def figure(text):
    return WORDS.index(text.lower()) if text.isalpha() else int(text)


class Reader:
    """Follows the prose with a pencil. Every sentence that names a cell must be understood, and true when told."""

    def __init__(self, grid, state=()):
        self.grid, self.state, self.pattern_marks = grid, dict(state), literal.patterns(grid)
        self.before_trial = self.supposed = None

    def follow(self, text):
        for sentence in re.split(r"(?<=\.) ", text):
            found = [(act, match) for pattern, act in self.SENTENCES if (match := re.search(pattern, sentence))]
            assert found or not cells(sentence), f"not understood: {sentence}"
            for act, match in found[:1]:
                act(self, *match.groups())

    def mark(self, text, colour, allowed):
        for cell in cells(text):
            assert cell not in self.state
            assert allowed.get(cell) == colour, (cell, colour)
            self.state[cell] = colour

    def holds(self, text, number):
        assert {self.grid[r][c] for r, c in cells(text)} == {int(number)}

    def in_line(self, text, kind, number):
        assert {cell[kind == "column"] + 1 for cell in cells(text)} == {int(number)}

    def by_pattern(self, technique):
        return {cell: colour for marks in self.pattern_marks[technique] for cell, colour in marks.items()}

    def triple(self, number, run, lit, shaded):
        self.holds(run, number)
        assert set(cells(f"{lit} {shaded}")) <= set(cells(run))
        self.mark(lit or "", LIGHT, self.by_pattern(1))
        self.mark(shaded or "", SHADED, self.by_pattern(1))

    def triples(self, shaded):
        self.mark(shaded, SHADED, self.by_pattern(1))
        self.state = self.by_pattern(1) | self.state

    def sandwiches(self, count, lit):
        assert len(cells(lit)) == (1 if count == "A" else figure(count))
        self.mark(lit, LIGHT, self.by_pattern(2))

    def pair(self, number, pair, shaded):
        self.holds(f"{pair} {shaded}", number)
        assert cells(pair)[1] in literal.neighbours(self.grid, cells(pair)[0])
        self.mark(shaded, SHADED, self.by_pattern(3))

    def pairs(self, shaded):
        self.mark(shaded, SHADED, self.by_pattern(3))

    def settled(self, count):
        self.state = self.by_pattern(1) | self.by_pattern(2) | self.by_pattern(3) | self.state
        assert len(self.state) == figure(count)

    def twin(self, number, cause, shaded):
        [light] = cells(cause) or [self.supposed]
        assert self.state[light] == LIGHT
        assert number is None or self.grid[light[0]][light[1]] == int(number)
        self.mark(shaded, SHADED, dict.fromkeys(literal.twins(self.grid, light), SHADED))

    def first_twin(self, cause, number, kind, line, shaded):
        self.in_line(f"{cause} {shaded}", kind, line)
        self.twin(number, cause, shaded)

    def trial_twin(self, cause, shaded):
        self.twin(None, cause, shaded)

    def more_twins(self, shaded):
        self.mark(shaded, SHADED, literal.step(self.grid, self.state, 4))

    def lighting(self, cause, lit):
        [shaded] = cells(cause) or [self.supposed]
        assert self.state[shaded] == SHADED
        self.mark(lit, LIGHT, dict.fromkeys(literal.neighbours(self.grid, shaded), LIGHT))

    def lightings(self, lit):
        self.mark(lit, LIGHT, literal.step(self.grid, self.state, 5))

    def counted(self, count, technique):
        marks = literal.step(self.grid, self.state, technique)
        assert len(marks) == figure(count)
        self.state |= marks

    def cut_off(self, area, state):
        assert literal.is_split(self.grid, state)
        piece = literal.area_around(self.grid, state, cells(area)[0])
        group = re.match(r"a group of (\w+)", area)
        assert len(piece) == figure(group[1]) if group else piece == set(cells(area))

    def way_out(self, cell, area):
        self.cut_off(area, self.state | {cells(cell)[0]: SHADED})
        self.state[cells(cell)[0]] = LIGHT

    def more_ways_out(self, lit):
        self.mark(lit, LIGHT, literal.step(self.grid, self.state, 6))

    def suppose(self, cell, colour):
        [self.supposed] = cells(cell)
        assert literal.is_stalled(self.grid, self.state)
        assert literal.best_trial(self.grid, self.state)[1:] == (self.supposed, colour)
        self.before_trial, self.state = self.state, self.state | {self.supposed: colour}

    def light_twins(self, number, kind, line, both):
        self.holds(both, number)
        self.in_line(both, kind, line)
        assert [self.state[cell] for cell in cells(both)] == [LIGHT, LIGHT]

    def touching(self, both):
        assert cells(both)[1] in literal.neighbours(self.grid, cells(both)[0])
        assert [self.state[cell] for cell in cells(both)] == [SHADED, SHADED]

    def conclude(self, cell, colour):
        assert literal.contradicts(self.grid, self.state)
        assert cells(cell) == [self.supposed]
        assert colour != self.state[self.supposed]
        self.imagined, self.state = self.state, self.before_trial | {self.supposed: colour}

    SENTENCES = (
        (rf"triple of (\d+)s at ({CELLS})(?: lights ({CELL}))?(?: and)?(?: shades ({CELLS}))?\.", triple),
        (rf"triples, which shade ({CELLS})", triples),
        (rf"(\w+) sandwich(?:es)? lights? ({CELLS})", sandwiches),
        (rf"pair of (\d+)s at ({CELLS}) shades ({CELLS})", pair),
        (rf"pairs shade ({CELLS})", pairs),
        (r"That settles (\w+) cell", settled),
        (rf"Because ({CELL}) is shaded, its open neighbours?, ({CELLS}), (?:is|are) light", lighting),
        (rf"(?:In its turn,|The shaded cell) ({CELL}) lights ({CELLS})", lighting),
        (rf"(it|{CELL}) would light ({CELLS})", lighting),
        (rf"new dot at ({CELL}) is on the number (\d+), which (\w+) (\d+) also has at ({CELL})", first_twin),
        (rf"The light (\d+) at ({CELL}) shades its twin at ({CELL})", twin),
        (rf"(it|{CELL}) would shade its twins? at ({CELLS})", trial_twin),
        (rf"(?:same way|same reason|Likewise), shade ({CELLS})", more_twins),
        (r"Another (\d+) cells go the same way", lambda self, count: self.counted(count, 4)),
        (r"(\w+) more cells\.", lambda self, count: self.counted(count, 5)),
        (r"Another (\d+) cells stay light", lambda self, count: self.counted(count, 6)),
        (rf"Beside the shaded cells, ({CELLS}) (?:is|are) light", lightings),
        (rf"Shading ({CELL}) would cut off ({AREA}), so it is light", way_out),
        (rf"({CELL}) (?:is|would have to stay light, as) the only way out for ({AREA})", way_out),
        (rf"the area needs ({CELLS}) as well", more_ways_out),
        (rf"Suppose (?:the ringed cell, )?({CELL}),? were (\w+)", suppose),
        (rf"two light (\d+)s in (\w+) (\d+), at ({CELLS})", light_twins),
        (rf"But ({CELLS}) share an edge", touching),
        (rf"That would cut off ({AREA}) from the rest", lambda self, area: self.cut_off(area, self.state)),
        (rf"So ({CELL}) is (\w+)\.", conclude),
    )
