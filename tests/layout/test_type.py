from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitoribook.book.pdf.themes import choose_style
from hitoribook.book.text.conventions import break_points, load_conventions
from hitoribook.layout.blocks import Entries, Heading, Paragraph, Span
from hitoribook.layout.ink import Group, Text
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.style import page_frame
from hitoribook.layout.type.lines import Hyphenation, set_lines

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


def placed_lines(ink, x=0, y=0):
    for item in ink:
        if isinstance(item, Group):
            yield from placed_lines(item.ink, x + item.x, y + item.y)
        elif isinstance(item, Text):
            yield x + item.x > FRAME.width / 2, y + item.y, "".join(run.text for run in item.runs)


def columns_of_entries(lengths):
    """Page by page, left and right, as (height, words) of each line. A length of 0 starts a new list."""
    blocks = [Heading((Span("Heading"),), 2), Entries(())]
    for number, length in enumerate([*lengths, 1], 1):
        if length:
            entry = str(number), (Span("\n".join(f"hint {number} {line}" for line in range(length))),)
            blocks[-1] = Entries((*blocks[-1].entries, entry))
        elif blocks[-1].entries:
            blocks += [Heading((Span("Heading"),), 2), Entries(())]
    pages = [sorted(placed_lines(page.ink)) for page in prose_pages("Title", blocks, FRAME, STYLE)]
    return [
        [(y, text.split()) for right, y, text in page if right == side and text[0] in "hH"]
        for page in pages
        for side in (False, True)
    ]


@given(st.lists(st.integers(0, 9), max_size=60))
def test_entries_run_straight_down_whole_and_no_column_ends_on_a_heading(lengths):
    columns = [column for column in columns_of_entries(lengths) if column]
    hints = [(int(words[1]), int(words[2])) for column in columns for _, words in column if words[0] == "hint"]
    assert hints == sorted(hints) and len(hints) == sum(lengths) + 1
    for column in columns:
        assert column[-1][1] != ["Heading"] and column[-1][0] <= FRAME.height
        assert column[0][1][-1] in ("Heading", "0")


def test_the_last_page_of_entries_is_balanced():
    *_, left, right = columns_of_entries([1] * 60)
    assert len(left) - len(right) in (0, 1) and 0 < left[-1][0] < FRAME.height / 2


def test_an_entry_taller_than_a_column_is_split():
    lines = [words[1:] for column in columns_of_entries([90]) for _, words in column if words[0] == "hint"]
    assert lines == [*(["1", str(line)] for line in range(90)), ["2", "0"]]


GERMAN = load_conventions("de").hyphenation


def german_lines(text, width, names=()):
    points = break_points(GERMAN, names)
    hyphenation = Hyphenation(points, STYLE.body.size * STYLE.theme.prose.worth_a_hyphen)
    return [line for slab in set_lines(text, STYLE.body, width, hyphenation=hyphenation) for line in lines_in(slab.ink)]


def test_german_is_hyphenated_only_where_a_line_would_be_very_ragged():
    text = "Alle vier Nachbarfelder bleiben hell."
    assert german_lines(text, 88) == ["Alle vier Nachbar-", "felder bleiben hell."]
    assert german_lines(text, 130) == ["Alle vier Nachbarfelder", "bleiben hell."]
    assert german_lines(text, 88, ["Meine Nachbarfelder"])[0] == "Alle vier"
    assert load_conventions("en").hyphenation is None


@pytest.mark.parametrize(
    "divided", ["schwar-zen", "Nach-bar-fel-der", "Fort-schritt", "Deutsch-land", "Über-gang", "Schluss-fol-ge-rung"]
)
def test_a_german_word_is_divided_between_its_syllables(divided):
    word = divided.replace("-", "")
    ends = [0, *break_points(GERMAN, ())(word), len(word)]
    assert "-".join(word[start:end] for start, end in pairwise(ends)) == divided


@given(st.lists(st.sampled_from(["Z10S12", "(Zwillinge),", "zusammenhängend", "in", "Schlussfolgerung"]), min_size=1))
def test_hyphenated_lines_fit_and_lose_nothing(words):
    lines = german_lines(" ".join(words), 70)
    assert "\n".join(lines).replace("-\n", "").split() == words
    assert max(STYLE.body.face.width(line, STYLE.body.size) for line in lines) <= 71
    assert " ".join(lines).count("Z10S12") == words.count("Z10S12")


def test_large_print_sets_emphasis_in_bold():
    body = choose_style(612, True, {}).body
    [line] = set_lines([Span("the "), Span("twins", italic=True)], body, 300)
    assert [run.face for run in line.ink[0].runs] == [body.face, body.bold]
