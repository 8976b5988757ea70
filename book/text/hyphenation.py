"""Where a word may be divided."""

import re
from collections.abc import Callable, Iterable
from functools import cache

import pyphen

from hitoribook.book.text.conventions import HyphenationRules


def break_points(rules: HyphenationRules, names: Iterable[str]) -> Callable[[str], list[int]]:
    """No word of `names` is divided."""
    dictionary = pyphen.Pyphen(lang=rules.patterns, left=rules.shortest_part, right=rules.shortest_part)
    whole = {word for name in names for word in re.findall(r"\w+", name)}

    @cache
    def points(word: str) -> list[int]:
        found = [] if word in whole else dictionary.positions(word)
        # Patterns may offer both "schwa-rzen" and "schwar-zen". Of two points so close, the later one is right.
        found = [at for at in found if at + 1 not in found]
        return [int(at) for at in found if word[at:].islower() and word[at:] not in rules.conjunctions]

    return points
