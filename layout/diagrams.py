"""Sizing a lesson's diagram: the grid, its counters and its caption."""

from typing import NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.layout.blocks import Diagram
from hitoribook.layout.grid import FRAME, counter_room
from hitoribook.layout.ink import GridInk, GridLook, Group, Slab, stacked
from hitoribook.layout.lines import set_lines
from hitoribook.layout.style import MM, Style


class SetDiagram(NamedTuple):
    width: float
    slab: Slab


def diagram_width(diagram: Diagram, cell: float, style: Style) -> float:
    rows, cols = len(diagram.position.grid), len(diagram.position.grid[0])
    return counter_room(style.counter, rows)[0] + cols * cell + FRAME / 2


def cell_to_fit(diagram: Diagram, width: float, style: Style) -> float:
    return (width - diagram_width(diagram, 0, style)) / len(diagram.position.grid[0])


def set_diagram(diagram: Diagram, cell: float, style: Style) -> SetDiagram:
    rows, cols = len(diagram.position.grid), len(diagram.position.grid[0])
    if cell < style.diagram_cells.least - 1e-6:
        raise refusal(
            f"the {rows}x{cols} diagram does not fit the page with cells of {style.diagram_cells.least / MM:.1f} mm",
            hint="choose a larger trim",
        )
    left, top = counter_room(style.counter, rows)
    caption = stacked(set_lines(diagram.caption, style.caption, cols * cell, "centre", balanced=True))
    below = top + rows * cell + style.caption.size * 0.5
    grid = GridInk(left, top, cell, diagram.position, GridLook(style.digits, style.counter))
    return SetDiagram(
        diagram_width(diagram, cell, style), Slab(below + caption.height, [grid, Group(left, below, caption.ink)])
    )
