"""Whatever the bytes, a reader gives sound grids or our own error."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitoribook.generator.errors import HitoriError
from support.inputs import EIGHT, FORMS, grids, typed

SAMPLES = [path.read_bytes() for path in sorted(FORMS.glob("[!.]*"))] + [b'{"grid": [[1, 2], [2, 2]], "id": "a"}']
PIECES = [*'0128aAx,;|\t "#.-:/[]{}\n\n\r²٣', "pzprv3\n", "hitori/", "8x8", "1 2 3\n", '{"grid":', "info:{", "Setter:"]


def check(content):
    with suppress(HitoriError):
        for grid in grids(content):
            assert 0 < len(grid) <= 62
            assert {len(row) for row in grid} == {len(grid[0])} <= set(range(1, 63))
            assert all(type(number) is int and 0 < number <= 9999 for row in grid for number in row)


@settings(max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_noise(content):
    check(content)


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.integers(0, 400), st.integers(0, 20), st.binary(max_size=4))
def test_damaged_samples(sample, start, lost, added):
    check(sample[:start] + added + sample[start + lost :])


@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
@pytest.mark.parametrize("row", [0, 3, 7])
def test_one_wrong_character_never_drops_a_row(between, row):
    text = typed(EIGHT, between)
    width = text.index("\n") + 1
    for index, typo in product(range(row * width, (row + 1) * width), [*'0aAxz,;|\t "#.-:/[]{}\n?é*', ""]):
        with suppress(HitoriError):
            assert sum(map(len, grids(text[:index] + typo + text[index + 1 :]))) == 8, (index, typo)
