"""The `phrases` of a user's reading.yaml, as claims. They are parts of sentences, so they can be held to less."""

from collections.abc import Iterator, Mapping

from hitoribook.book.proof.checks.meanings.spot import Filling, SomeOf, Spot, number_at
from hitoribook.book.proof.read.words.sentences import Claim

_Given = dict[str, object]
# Each phrase's meaning, the values that it takes for granted, and what its blanks are called there.
_AS_CLAIMS: dict[str, tuple[str, _Given, dict[str, str]]] = {
    **{f"{part}_on_page": ("page", {"part": part}, {}) for part in ("rules", "solving", "example", "hints")},
    "puzzle_on_page": ("any_puzzle", {}, {}),
    "turn_to_page": ("cited_or_first", {}, {}),
    "answers_on_page": ("chapter", {}, {}),
    "holds": ("holds", {}, {}),
    "shades": ("marks", {"mark": "shaded", "new": True}, {}),
    "lights": ("marks", {"mark": "light", "new": True}, {}),
    "is_shaded": ("marks", {"mark": "shaded"}, {}),
    "proves_light": ("trial", {"proved": "light"}, {}),
    "proves_shaded": ("trial", {"proved": "shaded"}, {}),
    "moves": ("puzzle", {}, {"{count}": "{moves}"}),
    "shaded_cells": ("puzzle", {}, {"{count}": "{shaded|#}"}),
    "without_twin": ("teacher", {}, {"{count}": "{light|#}", "{number}": "{puzzle}"}),
    "settled": ("patterns", {}, {"{count}": "{cells|#}"}),
    "still_open": ("position", {}, {}),
    "total": ("totals", {}, {"{count}": "{moves}"}),
    "puzzle_count": ("book", {}, {}),
    **{f"hint_{name}": ("hint_start", {"technique": name}, {}) for name in ("triple", "sandwich", "pair", "none")},
    "hint_trial": ("hint_trial", {}, {}),
}


def claims_of(phrases: Mapping[str, list[str]]) -> Iterator[Claim]:
    for phrase, (meaning, given, renamed) in _AS_CLAIMS.items():
        for wording in phrases.get(phrase, ()):
            for old, new in renamed.items():
                wording = wording.replace(old, new)
            yield Claim(meaning, wording, tuple(given.items()), "reading.yaml")


def holds(spot: Spot) -> Iterator[Filling]:
    for grid in spot.grids:
        cells = [(r, c) for r in range(grid.size[0]) for c in range(grid.size[1])]
        for number in set().union(*grid.numbers):
            yield {"number": number, "cells": SomeOf(cell for cell in cells if number_at(grid.numbers, cell) == number)}


def marks(spot: Spot) -> Iterator[Filling]:
    """A trial's diagram shows the supposition, and its text ends with the opposite, so a ringed cell may be either."""
    for mark in ("shaded", "light"):
        for new in (True, False):
            cells = {cell for grid in spot.grids for cell in grid.ringed}
            for grid in spot.grids:
                marked = set(grid.shaded if mark == "shaded" else grid.dotted)
                cells |= marked.intersection(grid.picked) if new and grid.picked else marked
            yield {"mark": mark, "new": new, "cells": SomeOf(cells)}


def any_puzzle(spot: Spot) -> Iterator[Filling]:
    return ({"number": number, **spot.page_of(one)} for number, one in spot.printed.puzzle_numbered.items())


def cited_or_first(spot: Spot) -> Iterator[Filling]:
    cited = next((diagram.number for diagram in spot.subsection.diagrams if diagram.number), 1)
    yield spot.page_of(spot.printed.puzzle_numbered.get(cited))


MEANINGS = (holds, marks, any_puzzle, cited_or_first)
