"""What each grid is, going by the label above it or the caption below."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from math import inf
from typing import Literal

from hitoribook.book.proof.read.geometry import Box, around
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.ink import UNNAMED, Shapes
from hitoribook.book.proof.read.lines import TextBlock, Word
from hitoribook.book.proof.read.vocabulary import PrintedDay, Vocabulary, number_in, without
from hitoribook.generator.levels import Difficulty
from hitoribook.generator.model import Motif
from hitoribook.generator.solver.motifs import JUDGES

Role = Literal["puzzle", "answer", "diagram", "back_answer"]

_SIZE = re.compile(rf"(\d{{1,2}})\s*[×x{UNNAMED}]\s*(\d{{1,2}})(?!\d|[×x{UNNAMED}])")
_MOST_LINES = 5
_LINE_EMS, _PAST_COUNTERS = 1.9, 3.2  # the furthest that a line stands above the next, or above the frame
_STAR_EMS = (0.3, 1.2)  # the least and the most that a star measures


@dataclass(frozen=True, slots=True)
class Label:
    """`number` is the puzzle's; `page` is where a puzzle's answer is, or an answer's puzzle."""

    role: Role
    language: str
    box: Box
    number: int | None = None
    page: int | None = None
    level: Difficulty | None = None
    size: tuple[int, int] | None = None
    step: int | None = None
    state: str | None = None  # "stalled", "solved" or "wrong", if a caption says so
    caption: TextBlock | None = None
    hint_page: int | None = None
    stars: int = 0
    day: PrintedDay | None = None
    motif: Motif | None = None
    notes: Box | None = None  # around its references, if they stand under or beside the grid


def label_above(
    grid: PrintedGrid, others: list[PrintedGrid], rows: list[list[Word]], vocabularies: Collection[Vocabulary]
) -> tuple[Label | None, list[Word]]:
    """The label and the words that it is made of: as many lines as still read as nothing but a label."""
    for left, right in _slots(grid, others):
        readings = accumulate(_rows_above(grid, left, right, rows), lambda below, row: row + below)
        for words in reversed(list(readings)):
            text, box = " ".join(word.text for word in words), around(word.box for word in words)
            for vocabulary in vocabularies:
                if label := _puzzle_label(text, box, vocabulary) or _answer_label(text, box, vocabulary):
                    return label, words
    return None, []


def with_references(
    label: Label, grid: PrintedGrid, others: list[PrintedGrid], rows: list[list[Word]], vocabulary: Vocabulary
) -> tuple[Label, list[Word]]:
    """A puzzle's label with the references under or beside its grid, and the words that those are made of."""
    frame, (left, right), taken = grid.frame, next(_slots(grid, others)), list[Word]()
    floor = min((other.frame.top for other in others if other.frame.top > frame.bottom), default=inf)
    for row in (row for row in rows if frame.top < row[0].baseline < floor):
        words = [word for word in row if left < word.box.x < right]
        rest, page, hint_page = _references(" ".join(word.text for word in words), vocabulary)
        if words and not rest.strip():
            taken += words
            notes = around(word.box for word in taken)
            label = replace(label, page=label.page or page, hint_page=label.hint_page or hint_page, notes=notes)
    return label, taken


def _references(text: str, vocabulary: Vocabulary) -> tuple[str, int | None, int | None]:
    """The rest of the text, and the pages of the answer and of the hint."""
    pages = []
    for phrase in ("answer_on_page", "hint_on_page"):
        found = vocabulary.find(phrase, text)
        pages.append(number_in(found, "page") if found else None)
        text = without(found) if found else text
    return text, pages[0], pages[1]


def with_stars(label: Label, size: float, shapes: Shapes) -> Label:
    """The label, with the stars that stand among its words, which are in type of that size."""
    (least, most), boxes = _STAR_EMS, shapes.boxes
    is_star = (shapes.fills > 0) & ~shapes.curved & boxes.centred_in(label.box.grown(size * 0.75))
    for ems in (boxes.width / size, boxes.height / size):
        is_star &= (least < ems) & (ems < most)
    return replace(label, stars=sum((is_star & ~shapes.rectangular).tolist()))


def _slots(grid: PrintedGrid, others: list[PrintedGrid]) -> Iterator[tuple[float, float]]:
    """Where a label's words may lie, if it starts at the frame's left edge, and if it is centred."""
    frame = grid.frame
    beside = [other.frame for other in others if other.frame.top < frame.bottom and other.frame.bottom > frame.top]
    before = max((other.right for other in beside if other.right <= frame.left), default=-inf)
    after = min((other.left for other in beside if other.left >= frame.right), default=inf)
    yield frame.left - 3, after - 3
    yield (before + frame.left) / 2, (frame.right + after) / 2


def _rows_above(grid: PrintedGrid, left: float, right: float, rows: list[list[Word]]) -> Iterator[list[Word]]:
    frame, count, reach = grid.frame, 0, _PAST_COUNTERS if grid.counters else _LINE_EMS
    floor = frame.top
    for row in reversed(rows):
        if row[0].baseline < frame.top and (words := [word for word in row if left < word.box.x < right]):
            if floor - words[0].baseline > reach * max(word.size for word in words) or count == _MOST_LINES:
                return
            floor, count, reach = words[0].baseline, count + 1, _LINE_EMS
            yield words


def _puzzle_label(text: str, box: Box, vocabulary: Vocabulary) -> Label | None:
    if not (name := vocabulary.find("puzzle", text)):
        return None
    days = vocabulary.calendar.days(text[: name.start()])
    if name.start() and len(days) != 1:
        return None
    rest, page, hint_page = _references(text[name.end() :], vocabulary)
    if level := vocabulary.level_in(rest):
        rest = without(level[1])
    motifs = {motif: found for motif in JUDGES if (found := vocabulary.find(f"motif_{motif}", rest))}
    if motif := next(iter(motifs), None):
        rest = without(motifs[motif])
    if not (page or level or size_in(rest)) or any(map(str.isalnum, _SIZE.sub("", rest))):
        return None
    label = Label("puzzle", vocabulary.language, box, number_in(name), page, level[0] if level else None, size_in(rest))
    return replace(label, hint_page=hint_page, day=days[0] if days else None, motif=motif)


def size_in(text: str) -> tuple[int, int] | None:
    size = _SIZE.search(text)
    return (int(size[1]), int(size[2])) if size else None


def _answer_label(text: str, box: Box, vocabulary: Vocabulary) -> Label | None:
    if found := vocabulary.is_just("answer", text):
        return Label("answer", vocabulary.language, box, number_in(found), number_in(found, "page"))
    found = vocabulary.find("on_page", text)
    if found and found.end() == len(text) and len(days := vocabulary.calendar.days(text[: found.start()])) == 1:
        return Label("answer", vocabulary.language, box, None, number_in(found, "page"), day=days[0])
    return None


def caption_below(grid: PrintedGrid, blocks: list[TextBlock], vocabularies: Iterable[Vocabulary]) -> Label | None:
    frame = grid.frame
    for block in blocks:
        first = block.lines[0]
        if 0 < first.baseline - frame.bottom < 2.4 * first.size and frame.left < first.box.x < frame.right:
            # "Puzzle 3" starts a caption in several languages.
            readings = [label for vocabulary in vocabularies if (label := _caption(block, vocabulary))]
            if readings:
                return max(readings, key=lambda label: bool(label.step) + bool(label.state))
    return None


def _caption(block: TextBlock, vocabulary: Vocabulary) -> Label | None:
    text = block.text
    if vocabulary.starts("back_answer", text):
        return Label("back_answer", vocabulary.language, block.box, caption=block)
    cited = vocabulary.starts("puzzle", text)
    if not (cited or vocabulary.starts("uncited_grid", text) or vocabulary.starts("wrong", text)):
        return None
    step = vocabulary.find("step", text)
    return Label(
        "diagram",
        vocabulary.language,
        block.box,
        number_in(cited) if cited else None,
        step=number_in(step) if step else None,
        state=next((state for state in ("wrong", "stalled", "solved") if vocabulary.find(state, text)), None),
        caption=block,
    )
