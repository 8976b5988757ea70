"""Bringing a section onto one page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hitoribook.layout.blocks import Block, IfRoom
from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Page
from hitoribook.layout.pages import prose_pages
from hitoribook.layout.style import Style


def one_page(
    title: str | None, blocks: Sequence[Block], frame: Frame, style: Style, at_any_cost: bool
) -> list[Page] | None:
    """With closer lines. `at_any_cost`, the type shrinks too, and then what is optional goes."""
    ways = [(blocks, closer) for closer in _closer(style, style.small.size if at_any_cost else style.body.size)]
    if at_any_cost:
        needed, theme = [block for block in blocks if not isinstance(block, IfRoom)], style.theme
        cell = theme.smallest_type / theme.sketch.digit_size
        diagrams = theme.diagrams._replace(cells=theme.diagrams.cells._replace(least=cell))
        smallest = theme._replace(diagrams=diagrams, sketch=theme.sketch._replace(small_cell=cell))
        ways += [(needed, closer) for closer in _closer(replace(style, theme=smallest), theme.smallest_type)]
    return next((pages for some, way in ways if len(pages := prose_pages(title, some, frame, way)) == 1), None)


def _closer(style: Style, least: float) -> Iterator[Style]:
    body, prose = style.body, style.theme.prose
    close = replace(body, leading=body.size * prose.least_leading)
    theme = style.theme._replace(prose=prose._replace(gap=prose.least_gap))
    for step in range(int(2 * (body.size - least)) + 1):
        yield replace(style, body=close.resized(body.size - step / 2), theme=theme)
