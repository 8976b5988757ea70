"""The lessons' diagrams: their marks, their sizes, and how they share a page."""

import pytest

from hitoribook.book.pdf.themes import choose_style
from hitoribook.generator.sketch import Sketch, Supposed
from hitoribook.layout.blocks import Diagram, Diagrams, Illustrated, Paragraph, Span
from hitoribook.layout.ink import Group, Lattice, Text
from hitoribook.layout.pages.designs import prose_pages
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


def test_the_number_of_a_supposed_mark_is_black():
    ink = draw_sketch(0, 0, 30, Sketch(grid(3), supposed=(Supposed((1, 1), True, 7),), counters=False), STYLE).ink
    assert [(text.runs[0].text, text.paint) for text in every(Text, ink)] == [("7", BLACK)]


@pytest.mark.parametrize("for_pencil", [False, True])
def test_large_print_sets_a_whole_grid_under_its_text_in_large_cells(for_pencil):
    block = Illustrated(WORDS, Diagram(Sketch(grid(8), for_pencil=for_pencil), "Example"))
    assert cells_in(column(LARGE, page_frame(612, 792, 54, 36, LARGE)).set([block])) == [16]


def test_on_a_low_page_a_grid_to_pencil_in_stays_under_its_title():
    block = Illustrated(WORDS, Diagram(Sketch(grid(10), for_pencil=True), "Example"))
    assert len(prose_pages("A worked example", [block], page_frame(594, 432, 54, 36, STYLE), STYLE)) == 1


def test_diagrams_that_need_two_rows_are_all_of_one_size():
    slabs = column().set([Diagrams((Diagram(Sketch(grid(5)), "Example"),) * 5)])
    assert [len(cells_in([slab])) for slab in slabs] == [3, 2] and len(set(cells_in(slabs))) == 1


def test_diagrams_of_any_size_have_one_of_two_cells():
    diagrams = [Diagram(Sketch(grid(side), for_pencil=pencil), "Example") for side in range(3, 13) for pencil in (0, 1)]
    blocks = [kind for one in diagrams for kind in (Illustrated(WORDS, one), Diagrams((one,)), Diagrams((one, one)))]
    assert set(cells_in(column().set(blocks))) == {6.5, 8.5}


def test_a_hint_s_move_stands_closer_to_its_clue_than_the_next_hint_does():
    spans = [Span("One", bold=True), Span(" clue\nmove\n"), Span("Two", bold=True)]
    assert [line.space_before for line in set_lines(spans, STYLE.entry, 200, after_break=3)] == [0, 0, 3]
