"""The hints: one for each puzzle, pointing to a pattern that is there and to a trial that works."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.read.vocabulary import Found, Vocabulary
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.messages import listed, quoted
from hitoribook.generator.model import Grid, Move
from hitoribook.generator.solver import techniques
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.trace import solve_by_passes

_NUMBERED = re.compile(r"(\d{1,8})\.? \w")
_PATTERNS = {f"hint_{name}": technique.find for name, technique in techniques.PATTERNS.items()}


def check_hints(printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    readings = (_read_hints(printed, page.number) for page in printed.pages_titled("hints"))
    if not (hints := max(readings, key=len, default=None)):
        return
    unread = []
    seen = set()
    for number, hint in hints:
        line = hint.lines[0][1]
        puzzle = printed.puzzle_numbered.get(number)
        if number in seen or not puzzle:
            message = f"puzzle {number} has a second hint" if puzzle else f"hint {number} has no puzzle"
            yield Finding("hint", hint.page, message, box=line.box)
        elif not any(printed.vocabulary.find(phrase, hint.text) for phrase in (*_PATTERNS, "hint_none")):
            unread.append(hint)
        elif not puzzle.grid.unreadable:
            grid = puzzle.grid.numbers
            direct = solve_by_passes(grid, most_trials=0)
            stalled = None if direct.finished or solver.verdict(grid).level not in DIFFICULTIES else direct.board
            yield from _check_hint(number, hint, grid, stalled, printed.vocabulary)
        seen.add(number)
    if missing := sorted(printed.puzzle_numbered.keys() - seen):
        page = next((hint.page for number, hint in hints if number > missing[0]), hints[-1][1].page)
        yield Finding("hint", page, f"there is no hint for puzzle {listed(list(map(str, missing)))}")
    if unread:
        message = f"{len(unread)} of {len(hints)} hints are not worded as reading.yaml expects, and were not checked"
        yield Finding("wording", unread[0].page, message, box=unread[0].lines[0][1].box)


def _read_hints(printed: PrintedBook, first: int) -> list[tuple[int, Subsection]]:
    """A hint starts with its number. Headings, which may do so too, are in other type."""
    following = takewhile(lambda page: page.folio and not page.figures, printed.pages[first:])
    lines = [(page.number, line) for page in (printed.pages[first - 1], *following) for line in page.lines]
    types = Counter((line.size, line.bold) for _, line in lines if _NUMBERED.match(line.text))
    usual = max(types, key=lambda kind: (types[kind], -kind[0], not kind[1]), default=None)
    hints: list[tuple[int, Subsection]] = []
    for page, line in lines:
        if (line.size, line.bold) == usual:
            if number := _NUMBERED.match(line.text):
                hints.append((int(number[1]), Subsection(page)))
            if hints:
                hints[-1][1].lines.append((page, line))
    return hints


def _check_hint(
    number: int, hint: Subsection, grid: Grid, stalled: Board | None, vocabulary: Vocabulary
) -> Iterator[Finding]:
    def untrue(found: Found, why: str) -> Finding:
        return hint.finding("hint", found, f"hint {number} says {quoted(found.text)}, but {why}")

    board = Board(grid)
    patterns = {phrase: find(board) for phrase, find in _PATTERNS.items()}
    for phrase, moves in patterns.items():
        for found in vocabulary.find_all(phrase, hint.text):
            if not any(_describes(found, move, board, vocabulary) for move in moves):
                yield untrue(found, "the puzzle has no such pattern there")
    if (none := vocabulary.find("hint_none", hint.text)) and any(patterns.values()):
        yield untrue(none, "the puzzle has one")
    trial = vocabulary.find("hint_trial", hint.text)
    if trial and not stalled:
        yield untrue(trial, "the puzzle needs no trial")
    elif trial and stalled:
        [cell] = trial.cells
        if cell not in stalled.open or not any(techniques.suppose(stalled, cell, shaded) for shaded in (False, True)):
            yield untrue(trial, "no short trial settles that cell where the puzzle first stalls")
    elif stalled:
        yield Finding(
            "hint", hint.page, f"hint {number} names no trial, and the puzzle needs one", box=hint.lines[0][1].box
        )


def _describes(found: Found, move: Move, board: Board, vocabulary: Vocabulary) -> bool:
    if "line" not in found.blanks:
        return tuple(found.cells) == move.because and board.number(move.because[0]) == found.number()
    first, middle, _ = move.because
    axis = 0 if first[0] == middle[0] else 1
    line = vocabulary.is_just(("row", "column")[axis], found.blanks["line"])
    return found.cells == [middle] and line is not None and line.number() == middle[axis] + 1
