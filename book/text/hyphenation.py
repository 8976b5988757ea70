"""Which languages are hyphenated, and where their words may be divided."""

import re
from collections.abc import Callable, Iterable
from functools import cache

import pyphen

_DICTIONARIES = {"de": "de_DE"}
_SHORTEST_PART = 3
# After these a hyphen at a line's end is the writer's own, as in "Zeilen- und Spaltenzahl".
CONJUNCTIONS = frozenset({"und", "oder", "bis", "sowie", "bzw"})


def is_hyphenated(language: str | None) -> bool:
    return language in _DICTIONARIES


def break_points(language: str, names: Iterable[str]) -> Callable[[str], list[int]] | None:
    """No word of `names` is divided."""
    if not is_hyphenated(language):
        return None
    dictionary = pyphen.Pyphen(lang=_DICTIONARIES[language], left=_SHORTEST_PART, right=_SHORTEST_PART)
    whole = {word for name in names for word in re.findall(r"\w+", name)}

    @cache
    def points(word: str) -> list[int]:
        found = [] if word in whole else dictionary.positions(word)
        # The dictionary offers both "schwa-rzen" and "schwar-zen". Of two points so close, the later one is right.
        found = [at for at in found if at + 1 not in found]
        return [int(at) for at in found if word[at:].islower() and word[at:] not in CONJUNCTIONS]

    return points
