import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.book.pdf.themes import choose_style
from hitoribook.layout.blocks import Heading, Paragraph, Span
from hitoribook.layout.geometry import page_frame
from hitoribook.layout.ink import Group, Text
from hitoribook.layout.lines import set_lines
from hitoribook.layout.pages import prose_pages

STYLE = choose_style(432, False, {})
FRAME = page_frame(432, 648, 36, 18, STYLE)


def lines_in(ink):
    for item in ink:
        if isinstance(item, Group):
            yield from lines_in(item.ink)
        elif isinstance(item, Text):
            yield "".join(run.text for run in item.runs)


@pytest.mark.parametrize("face", [STYLE.body.face, STYLE.title.face, STYLE.heading.face], ids=repr)
def test_text_is_kerned_and_digits_are_of_one_width(face):
    assert face.width("To", 100) < face.width("T", 100) + face.width("o", 100) - 2
    assert len({STYLE.digits.width(digit, 10) for digit in "0123456789"}) == 1


@given(st.lists(st.text("abWM-é.", min_size=1, max_size=40), min_size=1, max_size=40), st.integers(40, 300))
def test_lines_fit_the_measure_and_lose_nothing(words, width):
    lines = [line for slab in set_lines(" ".join(words), STYLE.body, width) for line in lines_in(slab.ink)]
    assert "".join(lines).replace(" ", "") == "".join(words)
    assert max(STYLE.body.face.width(line, STYLE.body.size) for line in lines) <= width + 1


@given(st.lists(st.integers(0, 9), min_size=12, max_size=40))
def test_no_page_starts_or_ends_on_a_lone_line_or_ends_on_a_heading(lengths):
    def block(index, length):
        lines = "\n".join(f"{index} {line} {length}" for line in range(1, length + 1))
        return Paragraph((Span(lines),)) if length else Heading((Span("Heading"),), 2)

    blocks = [block(*pair) for pair in enumerate([*lengths, 2])]
    for page in prose_pages("Title", blocks, FRAME, STYLE):
        first, *_, last = (line.split() for line in [*lines_in(page.ink)])
        assert last != ["Heading"]
        assert last[1] != "1" or last[2] == "1"
        assert len(first) == 1 or first[1] != first[2] or first[2] == "1"
