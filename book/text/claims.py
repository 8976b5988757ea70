"""The wording of a message: words with blanks, such as "The light {number} at {cause} shades {shaded}."

A template fills the blanks to print it. If the message is a claim, the proofreader finds it on the page by the same
wording, and works out for itself what belongs in each blank.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

BlankKind = Literal[
    "number", "page", "count", "cells", "numbers", "line", "size", "level", "technique", "day", "date", "choice", "text"
]

FIXED = "fixed"  # the meaning of a claim that no book changes: its figures must be those of its wording
_NAMES: dict[BlankKind, str] = {
    "number": "number puzzle step",
    "page": "page",
    "count": "count chapters moves stars",
    "cells": "cell cells cause light shaded other area inside twins",
    "numbers": "numbers",
    "line": "line",
    "size": "size",
    "level": "level",
    "technique": "technique",
    "day": "day until",
    "date": "date",
}
KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}


class Blank(NamedTuple):
    """`{count|one=a cell|# cells}` has two options. `{Line}` starts with a capital, and `{level.lower}` has none."""

    name: str
    kind: BlankKind
    options: tuple[tuple[str, str], ...] = ()  # (key, words); "other" is the key of a plural form without one
    case: Literal["capital", "lower"] | None = None
    form: str = ""  # one of the language's, as in `{level.plural}`

    @property
    def is_plural(self) -> bool:
        return bool(self.options) and self.kind != "choice"

    @property
    def only_agrees(self) -> bool:
        """Whether the blank tells nothing of its value but the grammatical number, as in `{cells|one=is|are}`."""
        return self.is_plural and not any("#" in words for _, words in self.options)


def on_one_line(wording: str) -> str:
    """A backslash before a line end keeps it, to break the printed line."""
    return re.sub(r"(?<!\\)[ \n]+", " ", wording).strip(" ")


@lru_cache(maxsize=2048)
def parse_wording(wording: str) -> tuple[str | Blank, ...]:
    """Words and blanks by turns. Raises ValueError."""
    parts = re.split(r"\{([^{}]*)\}", wording)
    if stray := re.search(r"[{}]", "".join(parts[::2])):
        raise ValueError(f'a "{stray[0]}" has no partner')
    return tuple(parse_blank(part) if index % 2 else part for index, part in enumerate(parts))


def blanks_in(wording: str) -> list[Blank]:
    return [part for part in parse_wording(wording) if isinstance(part, Blank)]


def parse_blank(text: str) -> Blank:
    """From what stands between its braces."""
    typed, *options = text.split("|")
    written, _, form = typed.removesuffix(".lower").partition(".")
    name = written.lower()
    if not name.isidentifier() or name.startswith("_"):
        raise ValueError(f"{{{typed}}} is not the name of a blank")
    kind = KINDS.get(name, "text")
    if options and kind not in ("count", "cells"):
        kind = "choice"
    keyed = []
    for option in options:
        key, has_key, words = option.partition("=")
        keyed.append((key, words) if has_key else (option if kind == "choice" else "other", option))
    if typed.endswith(".lower"):
        return Blank(name, kind, tuple(keyed), "lower", form)
    return Blank(name, kind, tuple(keyed), None if written == name else "capital", form)
