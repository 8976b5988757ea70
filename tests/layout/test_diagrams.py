"""The lessons' diagrams: their marks, their sizes, and how they share a page."""

from itertools import combinations

import pytest

from hitoribook.book.pdf.themes import choose_style
from hitoribook.generator.sketch import Sketch, Supposed
from hitoribook.layout.blocks import Diagram, Diagrams, Illustrated, Paragraph, Span
from hitoribook.layout.ink import Group, Lattice, Slab, Strokes, Text
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.pages.pagination import fill_pages
from hitoribook.layout.pictures.diagrams import draw_sketch
from hitoribook.layout.style import BLACK, MM, page_frame
from hitoribook.layout.type.lines import set_lines
from hitoribook.layout.type.prose import Column

STYLE, LARGE = choose_style(432, False, {}), choose_style(612, True, {})
FRAME = page_frame(432, 648, 54, 36, STYLE)
WORDS = (Paragraph((Span("A few words."),)),)


def grid(side):
    return ((1,) * side,) * side


def every(kind, ink):
    for item in ink:
        yield from every(kind, item.ink) if isinstance(item, Group) else [item] * isinstance(item, kind)


def cells_in(slabs):
    return [round(lattice.pitch / MM, 1) for slab in slabs for lattice in every(Lattice, slab.ink)]


def column(style=STYLE, frame=FRAME):
    return Column(style, style.body, frame.measure, frame)


def test_arcs_keep_clear_of_the_grid_lines_beside_them_and_of_each_other():
    links = (((1, 0), (1, 3)), ((1, 1), (1, 4)), ((2, 0), (2, 4)))
    ink = draw_sketch(0, 0, 1, Sketch(grid(5), links=links), STYLE).ink
    [arcs] = [one.lines for one in every(Strokes, ink) if one.paint == BLACK and len(one.lines[0]) == 4]
    peaks = [(a[1] + 3 * b[1] + 3 * c[1] + d[1]) / 8 for a, b, c, d in arcs]
    assert [int(peak) for peak in peaks] == [1, 1, 2] and all(0.15 < peak % 1 < 0.85 for peak in peaks)
    assert all(abs(one - other) > 0.3 for one, other in combinations(peaks, 2))


def test_the_number_of_a_supposed_mark_is_black():
    ink = draw_sketch(0, 0, 30, Sketch(grid(3), supposed=(Supposed((1, 1), True, 7),), counters=False), STYLE).ink
    assert [(text.runs[0].text, text.paint) for text in every(Text, ink)] == [("7", BLACK)]


@pytest.mark.parametrize(("for_pencil", "cell"), [(False, 17), (True, 17.5)])
def test_large_print_sets_a_whole_grid_under_its_text_in_large_cells(for_pencil, cell):
    block = Illustrated(WORDS, Diagram(Sketch(grid(8), for_pencil=for_pencil), "Example"))
    assert cells_in(column(LARGE, page_frame(612, 792, 54, 36, LARGE)).set([block])) == [pytest.approx(cell, abs=0.5)]


def test_on_a_low_page_a_grid_to_pencil_in_stays_under_its_title():
    block = Illustrated(WORDS, Diagram(Sketch(grid(10), for_pencil=True), "Example"))
    assert len(prose_pages("A worked example", [block], page_frame(594, 432, 54, 36, STYLE), STYLE)) == 1


def test_diagrams_that_need_two_rows_are_all_of_one_size():
    slabs = column().set([Diagrams((Diagram(Sketch(grid(5)), "Example"),) * 5)])
    assert [len(cells_in([slab])) for slab in slabs] == [3, 2] and len(set(cells_in(slabs))) == 1


@pytest.mark.parametrize(("room", "pages", "cell"), [(170, 1, 10), (150, 1, 8.5), (120, 2, 10)])
def test_a_diagram_shrinks_a_little_rather_than_leave_a_hole(room, pages, cell):
    slabs = column().set([Illustrated(WORDS, Diagram(Sketch(grid(5), for_pencil=True), "Example"))])
    filled = fill_pages([Slab(FRAME.height - room - slabs[0].space_before, [Group(0, 0, [])]), *slabs], FRAME, "")
    assert (len(filled), cells_in(filled)) == (pages, [cell])


def test_a_hint_s_move_stands_closer_to_its_clue_than_the_next_hint_does():
    spans = [Span("One", bold=True), Span(" clue\nmove\n"), Span("Two", bold=True)]
    assert [line.space_before for line in set_lines(spans, STYLE.entry, 200, after_break=3)] == [0, 0, 3]
