import pytest

from hitoribook.generator.solver.motifs import blocks, motif_of, triples


def grid(picture):
    """A dot is a number of its own."""
    rows = picture.split()
    return tuple(
        tuple(100 + r * len(row) + c if mark == "." else int(mark) for c, mark in enumerate(row))
        for r, row in enumerate(rows)
    )


@pytest.mark.parametrize(
    ("picture", "motif"),
    [
        ("111.. ..... ..... ..... ..222", "triples"),
        ("..... ..7.. ..7.. ..7.. .....", "triples"),
        ("111.. ..... ..... ..... .222.", None),
        ("..... ..... .777. ..... ..... ..... ..... ..... .....", None),
        ("..... ..... ..... .777. ..... ..... .....", None),  # one is too few for 35 cells
        (".... .11. .22. ....", "blocks"),
        (".12.. .12.. ..... ..33. ..44.", "blocks"),
        (".12.. .21.. ..... ..34. ..43.", None),
        ("11... ..... ..... ..... ...22", "symmetric"),
        ("11... ..... 3.... 3.... ...22", None),
        ("11.... ...... ...... ...... ...... ....22", None),  # four cells are under an eighth
        (".... 1234 .... ....", "counting"),
        ("....1 ....2 ....3 ....4", "counting"),
        (".... 4321 .... ....", None),
        ("1234. ..... ..... .....", None),
    ],
)
def test_a_motif_is_judged_from_the_numbers(picture, motif):
    assert motif_of(grid(picture)) == motif


def test_shapes_that_overlap_each_count():
    assert len(triples(grid(".1. 111 .1."))) == 2
    assert len(blocks(grid("11 22 33"))) == 2
    assert len(blocks(grid("11 11"))) == 1
