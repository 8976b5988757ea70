"""Seeded random combinations of the settings build, and give the proofreader nothing to report."""

import random

import pytest

from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec.languages import shipped_codes
from support.proof import Built

CHOICES = {
    "language": shipped_codes(),
    "lessons": ["full", "short", "rules", "none"],
    "audience": ["adults", "adults", "children"],
    "answers": ["black", "grey", "compact"],
    "hints": [True, False],
    "openers": [True, False],
    "counters": [True, False],
    "dates": [None, "2028-02-24", "2027-12-27"],
    "cell_size": [None, "5mm", "9mm"],
    "margins": [None, "0.5in", "0.7in"],
    "page": [
        {"printer": "none", "trim": "A4"},
        {"printer": "kdp", "trim": "5x8"},
        {"printer": "lulu", "trim": "6x9"},
        {"printer": "ingramspark", "trim": "7x10", "spine": "0.1in"},
        {"printer": "kdp", "trim": "8.5x11", "large_print": True, "cell_size": None},
    ],
}
BOOKS = 12


def settings_for(index, seed=15):
    """Each setting's values are dealt out evenly, so that every one is tried."""
    draw, settings = random.Random(seed), {}
    for name, values in CHOICES.items():
        settings[name] = draw.sample((values * BOOKS)[:BOOKS], BOOKS)[index]
    draw, has_parts = random.Random(seed * BOOKS + index), index % 3 == 0
    chapters = [
        {
            "difficulty": draw.sample(["easy", "medium", "hard"], draw.choice([1, 1, 2, 3])),
            "size": draw.sample([5, 6, 8, "6x7"], draw.choice([1, 1, 2])),
            "count": draw.randint(1, 7),
            "part": ["Alpha", "Omega"][number // 2] if has_parts else None,
        }
        for number in range(3 if has_parts else draw.randint(1, 3))
    ]
    page = settings.pop("page")
    return settings | page | {"title": "Hitori", "seed": index, "chapters": chapters, "words": ["Alpha", "Omega"]}


@pytest.mark.parametrize("index", range(BOOKS))
def test_a_random_book_passes_proof(tmp_path, index):
    book = Built(tmp_path, **settings_for(index))
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)
    assert [list(map(list, one.grid.numbers)) for one in book.printed.puzzles] == [
        record["grid"] for record in book.manifest["puzzles"]
    ]
    if index % 2:
        unaided = proofread(book.interior, printer=book.book.printer)
        assert [one for one in unaided.findings if one.rule not in ("spelling", "cover-size")] == []
