"""What the proofreader reports, and every rule that it reports under."""

from dataclasses import dataclass
from typing import Literal

from hitoribook.book.proof.read.geometry import Box

Severity = Literal["error", "warning"]

# Worst first. The names are public: docs/proofreading.md explains each, and a test plants each fault.
ERRORS = (
    *("no-grids", "damaged", "unreadable-grid", "solutions", "techniques", "answer-wrong", "answer-numbers"),
    *("answer-count", "kept-puzzles", "repeat", "level", "label", "numbering", "spoiler", "diagram", "trial"),
    *("lesson", "totals", "hint", "folio", "page-reference", "contents", "running-head", "paragraph"),
    *("trim", "page-count", "parity", "last-page", "blank-run", "gutter", "margin", "font", "glyph", "overlap"),
    *("type-size", "large-print", "line-width", "tint", "colour", "picture", "transparency", "annotation", "pdfx"),
    *("cover-size", "cover-margin", "spine-text", "barcode", "cover-ink", "cover-picture"),
)
WARNINGS = (
    "not-a-book",
    "kept-level",
    "wording",
    "unchecked",
    "markup",
    "doubled-word",
    "stranded-heading",
    "spelling",
)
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

    @property
    def severity(self) -> Severity:
        return "warning" if self.rule in WARNINGS else "error"

    @property
    def rank(self) -> tuple[int, bool, int]:
        return RULES.index(self.rule), self.on_cover, self.page or 0

    @property
    def place(self) -> str:
        return "cover" if self.on_cover else f"page {self.page}" if self.page else "file"


def short_of(rule: str, page: int | None, what: str, measured: str, limit: str, box: Box | None = None) -> Finding:
    """A measurement on the wrong side of its limit, which reads like "at least 7 pt"."""
    return Finding(rule, page, f"{what} is {measured}; it must be {limit}", measured, limit, box)


def inches(points: float) -> str:
    return f"{round(points / 72, 3):g} in"
