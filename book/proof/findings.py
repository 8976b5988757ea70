"""What the proofreader reports, and every rule that it reports under."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from hitoribook.book.proof.read.geometry import Box

Severity = Literal["error", "warning"]
Basis = Literal["book", "printer", "taste"]  # the book's own truth, the printer's rules, or what we think good

# Worst first. The names are public: docs/proofreading.md explains each, and a test plants each fault.
_UNTRUE = (
    *("no-grids", "damaged", "unreadable-grid", "solutions", "techniques", "answer-wrong", "answer-numbers"),
    *("answer-count", "kept-puzzles", "repeat", "level", "label", "numbering", "spoiler", "diagram", "trial"),
    *("lesson", "totals", "hint", "folio", "page-reference", "contents", "running-head", "paragraph", "title"),
    *("date", "part", "picture-missing", "link", "glyph", "overlap", "large-print"),
)
UNPRINTABLE = (
    *("trim", "page-count", "parity", "gutter", "margin", "font", "type-size", "line-width", "tint", "colour"),
    *("picture", "transparency", "annotation", "layer", "pdfx"),
    *("cover-size", "cover-bleed", "cover-margin", "spine-text", "barcode", "cover-ink", "cover-picture"),
)
_DOUBTFUL = ("not-a-book", "kept-level", "title-claim", "wording", "unchecked", "markup", "doubled-word", "spelling")
_UNSIGHTLY = ("last-page", "blank-run", "stranded-heading")
ERRORS, WARNINGS = (*_UNTRUE, *UNPRINTABLE), (*_DOUBTFUL, *_UNSIGHTLY)
RULES = (*ERRORS, *WARNINGS)


@dataclass(frozen=True)
class Finding:
    """`page` is the PDF page, from 1, or None for the file as a whole."""

    rule: str
    page: int | None
    message: str
    measured: str | None = None
    limit: str | None = None
    box: Box | None = None
    on_cover: bool = False
    only_taste: bool = False  # though its rule is an error in other cases
    cause: "Finding | None" = None  # the fault that this one only follows from
    stated: tuple[int, ...] = ()  # the whole numbers in `measured`, by which a cause knows its consequences
    due: tuple[int, ...] = ()  # those in `limit`

    @property
    def basis(self) -> Basis:
        if self.only_taste or self.rule in _UNSIGHTLY:
            return "taste"
        return "printer" if self.rule in UNPRINTABLE else "book"

    @property
    def severity(self) -> Severity:
        return "warning" if self.only_taste or self.rule in WARNINGS else "error"

    @property
    def rank(self) -> tuple[bool, int, bool, int]:
        return self.severity == "warning", RULES.index(self.rule), self.on_cover, self.page or 0


def on_cover(findings: Iterable[Finding]) -> list[Finding]:
    return [replace(finding, page=1, on_cover=True) for finding in findings]


def short_of(rule: str, page: int | None, what: str, measured: str, limit: str, box: Box | None = None) -> Finding:
    """A measurement on the wrong side of its limit, which reads like "at least 7 pt"."""
    return Finding(rule, page, f"{what} is {measured}; it must be {limit}", measured, limit, box)


def miscounted(rule: str, what: str, count: int, limit: int, must_be: str) -> Finding:
    """A count of the whole file on the wrong side of its limit."""
    return replace(short_of(rule, None, what, str(count), must_be), stated=(count,), due=(limit,))


def wrong_number(rule: str, page: int, message: str, stated: int, due: int | None, box: Box | None = None) -> Finding:
    if due is None:
        return Finding(rule, page, message, str(stated), box=box, stated=(stated,))
    return Finding(rule, page, message, str(stated), str(due), box, stated=(stated,), due=(due,))


def inches(points: float) -> str:
    return f"{round(points / 72, 3):g} in"
