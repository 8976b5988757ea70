"""Books and grids that between them print every claim of the stock templates."""

from hitoribook.generator.formats import read_puzzles
from support.puzzles import ROOT

GRIDS = ROOT / "tests" / "data" / "every-sentence.txt"


def grids_that_need_every_sentence():
    return [read.grid for read in read_puzzles(str(GRIDS))]


def chapter(difficulty, size, count, **more):
    return {"difficulty": difficulty, "size": size, "count": count, **more}


def books_that_print_every_claim():
    """The first has lessons from its own puzzles; the second has neither Easy nor Hard ones to teach from."""
    twice = [chapter(level, size, count) for level in ("easy", "medium", "hard") for size, count in ((8, 3), (6, 1))]
    large = {"large_print": True, "trim": "8.5x11", "answers": "grey", "hints": False}
    return [
        {"printer": "none", "chapters": [*twice, {"source": str(GRIDS.with_name("every-hint.txt"))}]},
        {"printer": "none", "chapters": [chapter("medium", 6, 2)], **large},
    ]
