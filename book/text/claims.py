"""The wording of a claim: a sentence with blanks, such as "The light {number} at {cause} shades {shaded}."

A template fills the blanks to print it. The proofreader finds it on the page by the same wording, and works out for
itself what belongs in each blank.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from hitoribook.generator.messages import did_you_mean

BlankKind = Literal[
    "number", "page", "count", "cells", "numbers", "line", "size", "level", "technique", "day", "choice"
]

_NAMES: dict[BlankKind, str] = {
    "number": "number middle puzzle step row column",
    "page": "page",
    "count": "count chapters moves fewest most limit stars",
    "cells": "cell cells cause light shaded start end other area inside walls twins",
    "numbers": "numbers",
    "line": "line",
    "size": "size",
    "level": "level",
    "technique": "technique",
    "day": "day until",
}
KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}


class Blank(NamedTuple):
    """`{count|one=a cell|# cells}` has two options. `{Count}` starts with a capital."""

    name: str
    kind: BlankKind
    options: tuple[tuple[str, str], ...] = ()  # (key, words); "other" is the key of a plural form without one
    capital: bool = False


@lru_cache(maxsize=1024)
def parse_wording(wording: str) -> tuple[str | Blank, ...]:
    """Words and blanks by turns. A backslash before a line end keeps it, to break the line. Raises ValueError."""
    parts = re.split(r"\{([^{}]*)\}", re.sub(r"(?<!\\)[ \n]+", " ", wording))
    if stray := re.search(r"[{}]", "".join(parts[::2])):
        raise ValueError(f'a "{stray[0]}" in the claim has no partner')
    return tuple(_blank(part) if index % 2 else part for index, part in enumerate(parts))


def _blank(text: str) -> Blank:
    typed, *options = text.split("|")
    name = typed.lower()
    if name not in KINDS and not options:
        raise ValueError(f"{{{typed}}} is not a blank of a claim; {did_you_mean(name, KINDS) or 'give it options'}")
    kind = KINDS[name] if KINDS.get(name) in ("count", "cells") or not options else "choice"
    keyed = (
        option.split("=", 1) if "=" in option else [option if kind == "choice" else "other", option]
        for option in options
    )
    return Blank(name, kind, tuple((key, words) for key, words in keyed), typed != name)
