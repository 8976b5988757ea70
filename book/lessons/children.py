"""Lessons for children. Each picture is a whole grid, and no square in it has more than one mark."""

from typing import NamedTuple

from hitoribook.book.lessons.basics import rule_pictures
from hitoribook.book.lessons.deductions import Deduction, describe
from hitoribook.book.lessons.practice import practice_grids
from hitoribook.generator.model import TechniqueName
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.board import Board
from hitoribook.generator.solver.techniques import DIRECT, PATTERNS, play_patterns


class Turn(NamedTuple):
    """One technique, played wherever it can be."""

    fact: Deduction  # its first move
    number: int  # that which the move starts from, or saves from being trapped
    marks: int  # how many squares it marks
    before: Sketch  # with a ring in each of them
    after: Sketch
    wrong: Sketch  # with them shaded


def turns(name: str, *techniques: TechniqueName) -> list[Turn]:
    """On a practice grid, one after another."""
    board, played = Board(practice_grids()[name]), []
    for technique in techniques:
        moves = play_patterns(Board(board.grid)) if technique in PATTERNS else DIRECT[technique](board)
        facts = [describe(board, move) for move in moves if move.technique == technique]
        light, shaded = {one for fact in facts for one in fact.light}, {one for fact in facts for one in fact.shaded}
        start, rings = Sketch(board.grid, frozenset(board.shaded), frozenset(board.light)), frozenset(light | shaded)
        board.mark(light, sorted(shaded))
        after = start._replace(shaded=start.shaded | shaded, light=start.light | light)
        number = board.number((facts[0].cause or facts[0].area)[0])
        wrong = start._replace(shaded=start.shaded | rings)
        played.append(Turn(facts[0], number, len(rings), start._replace(ringed=rings), after, wrong))
    return played


def plain_rule_pictures() -> dict[str, Sketch]:
    return {name: one._replace(ringed=one.ringed - one.shaded) for name, one in rule_pictures().items()}


def pretending() -> list[Sketch]:
    """A corner between two of its twins: ringed, pretended to be white, and shaded."""
    blank, corner, twins = Sketch(practice_grids()["pretend"]), frozenset([(0, 0)]), frozenset([(0, 1), (1, 0)])
    return [blank._replace(ringed=corner), blank._replace(light=corner, shaded=twins), blank._replace(shaded=corner)]
