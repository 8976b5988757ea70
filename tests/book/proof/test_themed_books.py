"""Every theme with every binding and printer, built and proofread from the ink."""

from itertools import cycle

import pytest

from hitoribook.book.spec.profiles import load_printer, printer_names, theme_names
from support.proof import Built, Editor, faults

BOUND = [(name, binding) for name in printer_names() for binding in ("paperback", *load_printer(name).bindings)]
TINY = {"title": "Hitori for Two", "author": "Ann Author", "publisher": "Example Press", "volume": 2}
TINY |= {"lessons": "rules", "chapters": [{"difficulty": "easy", "size": 5, "count": 2}]}
GERMAN = {"language": "de", "title": "Hitori für zwei", "author": "Anna Berg", "publisher": "Verlag am See"}
PARTS = [
    {"difficulty": "easy", "size": 5, "count": 2, "part": "Day"},
    {"difficulty": "medium", "size": 6, "count": 1, "part": "Night"},
]
# Each theme meets each of these, with another printer or binding.
KINDS = [
    {"large_print": True, "trim": "7x10"},
    {"audience": "children", "trim": "7x10", "answers": "grey", "counters": True},
    GERMAN | {"large_print": True, "trim": "6x9", "openers": False},
    {"chapters": PARTS, "trim": "6x9", "title": "Quiet Hours", "language": "en-US"},
    GERMAN | {"trim": "5.5x8.5", "answers": "compact"},
    {"dates": "2028-01-01", "trim": "6.14x9.21", "isbn": "978-0-306-40615-7"},
    {"trim": "6x9", "cover": {"colour": "white", "text": "A few **bold** words."}},
]
EXTREME_TRIMS = {("kdp", "paperback"): {"trim": "8.5x11"}, ("none", "paperback"): {"trim": "4x6"}}


def cases():
    for turn, theme in enumerate(theme_names()):
        for bound, kind in zip(BOUND, cycle(KINDS[-turn:] + KINDS[:-turn])):
            yield pytest.param(theme, *bound, kind | EXTREME_TRIMS.get(bound, {}), id="-".join((theme, *bound)))


@pytest.mark.parametrize(("theme", "printer", "binding", "settings"), list(cases()))
def test_it_builds_and_proofreads_clean(tmp_path, theme, printer, binding, settings):
    spine = {} if load_printer(printer).knows_spine else {"spine": "0.05in"}
    book = Built(tmp_path, theme=theme, printer=printer, binding=binding, **TINY | spine | settings)
    for proof in (book.proof, book.proofread(book.interior, printer=book.book.printer)):
        assert (proof.findings, proof.claims_unchecked, proof.puzzles) == ([], 0, len(book.manifest["puzzles"]))
        assert proof.cover and proof.claims_checked


@pytest.fixture(scope="module", params=["modern", "playful"])
def in_parts(request, tmp_path_factory):
    return Built(tmp_path_factory.mktemp("parts"), theme=request.param, printer="none", **TINY | {"chapters": PARTS})


@pytest.mark.parametrize(
    ("page", "old", "new", "rule"),
    [
        ("^1 Easy", "^(1) ", "2", "contents"),
        ("^Part 1 Day", "Puzzles 1–(2)", "3", "part"),
        ("Puzzle 3 Medium ·", "Puzzle 3 (Medium) ·", "Easy", "level"),
    ],
)
def test_a_fault_in_what_a_theme_sets_its_own_way_is_found(in_parts, tmp_path, page, old, new, rule):
    edit, number = Editor(in_parts, tmp_path), in_parts.page_saying(page)
    edit.retype(number, old, new)
    assert faults(edit.proof(spec=True)) == {(rule, number)}
