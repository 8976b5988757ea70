"""Sizing a lesson's diagram: the grid, its counters and its caption. Also the legend of its marks."""

from typing import NamedTuple

from hitoribook.generator.sketch import Sketch, Window
from hitoribook.layout.blocks import Diagram, Legend
from hitoribook.layout.ink import Group, Ink, Slab, stacked
from hitoribook.layout.lines import natural_width, set_lines
from hitoribook.layout.sketch import draw_sketch
from hitoribook.layout.style import Style

_MOST_ROOMY_CELLS = 5  # a side; a larger picture with numbered marks shrinks towards its least cells


class SetDiagram(NamedTuple):
    width: float
    slab: Slab


def set_diagram(diagram: Diagram, cell: float, style: Style) -> SetDiagram:
    picture = diagram.position
    rows, cols = picture.window
    left, top = counter_room(picture, style)
    caption = stacked(set_lines(diagram.caption, style.caption, len(cols) * cell, "centre", balanced=True))
    below = top + len(rows) * cell + style.caption.size * style.theme.diagrams.above_caption
    grid = draw_sketch(left, top, cell, picture, style, diagram.place)
    return SetDiagram(
        _width(picture, cell, style), Slab(below + caption.height, [grid, Group(left, below, caption.ink)])
    )


def set_legend(legend: Legend, width: float, style: Style) -> list[Slab]:
    """In as many columns as there is room for, up to two."""
    text, cell = style.label, style.theme.diagrams.cells.least
    indent = 2 * cell + text.size
    columns = (
        2 if all(indent + natural_width(one.caption, text) < width / 2 - text.size for one in legend.entries) else 1
    )
    rows = []
    for start in range(0, len(legend.entries), columns):
        ink: list[Ink] = []
        height = cell
        for column, (picture, caption, _) in enumerate(legend.entries[start : start + columns]):
            x = column * width / 2
            words = stacked(set_lines(caption, text, width / columns - indent))
            ink.append(draw_sketch(x + 1 + cell * (2 - len(picture.grid[0])) / 2, 0, cell, picture, style))
            ink.append(Group(x + indent, max(0, (cell - words.height) / 2), words.ink))
            height = max(height, words.height)
        rows.append(Slab(height, ink, text.size * style.theme.sketch.legend_gap))
    return rows


def window_of(picture: Sketch) -> Window:
    return picture.window


def least_cell(picture: Sketch, style: Style) -> float:
    """A cell with a numbered mark has two numbers to hold."""
    return style.theme.sketch.numbered_cell if _is_numbered(picture) else style.theme.diagrams.cells.least


def small_cell(picture: Sketch, style: Style) -> float:
    """How far its cells shrink to save room. They go on down to their least only on a page too narrow for that."""
    design = style.theme.sketch
    small = design.pencil_cells[0] if picture.for_pencil else design.small_cell
    return max(least_cell(picture, style), small)


def usual_cell(picture: Sketch, style: Style) -> float:
    """A small part of a grid is drawn larger."""
    design = style.theme.sketch
    if picture.for_pencil:
        return design.pencil_cells[1]
    if _is_numbered(picture):
        width = design.roomy_numbered_cell * _MOST_ROOMY_CELLS
        return max(design.numbered_cell, min(design.roomy_numbered_cell, width / picture.window.side))
    width, largest = design.small_picture
    roomy = min(largest, width / picture.window.side)
    return max(small_cell(picture, style), style.theme.diagrams.cells.usual, roomy)


def is_for_pencil(picture: Sketch) -> bool:
    return picture.for_pencil


def _is_numbered(picture: Sketch) -> bool:
    return any(mark.order for mark in picture.supposed)


def cell_to_fit(diagram: Diagram, width: float, style: Style) -> float:
    return (width - _width(diagram.position, 0, style)) / len(diagram.position.window.cols)


def counter_room(picture: Sketch, style: Style) -> tuple[float, float]:
    """How far the counters reach to the left of a grid, and above it."""
    counter, design = style.counter, style.theme.grid
    gap = counter.size * design.counter_gap
    if not picture.counters:
        return gap, gap
    widest = counter.face.width(str(picture.window.rows.stop), counter.size)
    return widest + gap, counter.size * design.counter_height + gap


def _width(picture: Sketch, cell: float, style: Style) -> float:
    return counter_room(picture, style)[0] + len(picture.window.cols) * cell + style.theme.grid.frame_weight / 2
