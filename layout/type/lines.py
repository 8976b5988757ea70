"""Breaking text into lines: ragged right, with as even a rag as the words allow."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from hitoribook.layout.blocks import Span, Spans
from hitoribook.layout.ink import Align, Run, Slab, Text, stacked
from hitoribook.layout.style import BreakPoints, Frame, Type
from hitoribook.layout.type.fonts import Face
from hitoribook.layout.type.text import MARK, text_refusal

# A line may end at a space, or after a hyphen between two words.
_PIECES = re.compile(r"\n| +|(?:[^ \n]+?(?<=[^\W\d]{3})-(?=[^\W\d]{3})|[^ \n]+)")
_PLAIN_WORD = re.compile(r"\W*([^\W\d_]+)\W*")
_GLYPHS = re.compile(f"{MARK}[a-z0-9]+{MARK}|.")
_ADDRESS = re.compile(r"://|www\.|\w@\w")
_NARROWEST_ADDRESS_EMS = 6
_LETTER_HEIGHT = 0.62  # in ems; this much is centred in the leading
_SHORT_LAST_LINE = 5  # a last line counts as short below a fifth of the width
_REMEMBERED = 2048  # paragraphs; each is set many times while its diagram is fitted to the page
_SHRINK = 0.95  # each try at fitting display type is this much smaller than the last


class _Word(NamedTuple):
    runs: tuple[Run, ...]
    width: float
    space: Run | None  # what follows it, unless it ends the line
    hyphen: float = 0  # for part of a word: the width of the hyphen that it takes if it ends the line


class _Line(NamedTuple):
    runs: tuple[Run, ...]
    after_break: bool  # it is the first of the text, or follows a forced break
    hyphenated: bool


class Hyphenation(NamedTuple):
    break_points: BreakPoints
    worth: float  # a hyphen costs as much as a gap this wide at the end of a line


def set_lines(
    text: str | Sequence[Span],
    style: Type,
    width: float,
    align: Align = "left",
    x: float = 0,
    balanced: bool = False,
    after_break: float = 0,
    hyphenation: Hyphenation | None = None,
) -> list[Slab]:
    """One slab for each line. The first two stay on one page, and so do the last two and the parts of a word.

    `after_break` is the space above a line that follows a forced break and starts in bold.
    """
    lines = _lines(_checked(text, style), style, width, balanced, hyphenation)
    x += {"left": 0, "centre": width / 2, "right": width}[align]
    baseline = (style.leading + style.size * _LETTER_HEIGHT) / 2
    return [
        Slab(
            style.leading,
            [Text(x, baseline, line.runs, style.size, style.paint, align)],
            after_break if index and line.after_break and line.runs[0].face is style.bold else 0,
            keep_with_next=len(lines) > 1 and (index in (0, len(lines) - 2) or line.hyphenated),
        )
        for index, line in enumerate(lines)
    ]


def fit_display(text: str, style: Type, least: float, width: float, height: float, align: Align, frame: Frame) -> Slab:
    """Display type at the largest size, from the style's down to `least`, that fits with no word cut."""
    size = max(style.size, least)
    while size >= least:
        if widest_word(text, style.resized(size)) <= width:
            slab = stacked(set_lines(text, style.resized(size), width, align, balanced=True))
            if slab.height <= height:
                return slab
        size = max(least, size * _SHRINK) if size > least else 0
    shown = text if len(text) <= 40 else f"{text[:40]}…"
    message = f'"{shown}" does not fit its place even at {least:g} pt'
    raise text_refusal(text, text, message, "shorten it, or choose a larger trim", frame.place)


def widest_word(text: str | Sequence[Span], style: Type) -> float:
    return max((word.width for words in _words(_checked(text, style), style) for word in words), default=0)


def least_width(text: str | Sequence[Span], style: Type) -> float:
    """The narrowest column in which no word is cut, other than a web or email address."""

    def needed(word: _Word) -> float:
        is_address = _ADDRESS.search("".join(run.text for run in word.runs))
        return min(word.width, _NARROWEST_ADDRESS_EMS * style.size) if is_address else word.width

    return max((needed(word) for words in _words(_checked(text, style), style) for word in words), default=0)


def natural_width(text: str | Sequence[Span], style: Type) -> float:
    """The width of the text's longest line, if only forced breaks are taken."""
    return max((_width(_joined(words), style) for words in _words(_checked(text, style), style)), default=0)


def _checked(text: str | Sequence[Span], style: Type) -> Spans:
    spans = (Span(text),) if isinstance(text, str) else tuple(text)
    for span in spans:
        _face_of(span, style).check(span.text)
    return spans


def _face_of(span: Span, style: Type) -> Face:
    return (span.bold and style.bold) or (span.italic and (style.italic or style.bold)) or style.face


@lru_cache(maxsize=_REMEMBERED)
def _lines(spans: Spans, style: Type, width: float, balanced: bool, hyphenation: Hyphenation | None) -> list[_Line]:
    lines = []
    for words in _words(spans, style):
        if hyphenation:
            words = [part for word in words for part in _syllables(word, style, hyphenation.break_points)]
        fitted, hyphen_cost = list(_fitted(words, style, width)), hyphenation.worth**2 if hyphenation else 0
        broken = _break(fitted, style, width, balanced, hyphen_cost)
        lines += [_Line(_joined(line), not index, bool(line[-1].hyphen)) for index, line in enumerate(broken)]
    return lines


@lru_cache(maxsize=_REMEMBERED)
def _words(spans: Spans, style: Type) -> list[list[_Word]]:
    """The words of each stretch between forced breaks."""
    stretches: list[list[_Word]] = [[]]
    runs: list[Run] = []

    def end_word(space: Run | None = None) -> None:
        if runs:
            stretches[-1].append(_Word(tuple(runs), _width(runs, style), space))
            runs.clear()

    for span in spans:
        face = _face_of(span, style)
        space = Run(" ", face, span.line, span.link)
        for index, piece in enumerate(_PIECES.findall(span.text)):
            if piece == "\n":
                end_word()
                stretches.append([])
            elif piece[0] == " ":
                end_word(space)
            else:
                if index and runs:
                    end_word()
                runs.append(Run(piece, face, span.line, span.link))
    end_word()
    return [words for words in stretches if words]


def _syllables(word: _Word, style: Type, break_points: BreakPoints) -> Iterator[_Word]:
    """Only a word of nothing but letters is divided, and so never a cell's name or an address."""
    first, start, done = word.runs[0], 0, 0.0
    plain = _PLAIN_WORD.fullmatch("".join(run.text for run in word.runs))
    if plain and plain.end(1) <= len(first.text):
        for end in (plain.start(1) + point for point in break_points(plain[1])):
            width, hyphenated = (first.face.width(first.text[:end] + mark, style.size) for mark in ("", "-"))
            yield _Word((first._replace(text=first.text[start:end]),), width - done, None, hyphenated - width)
            start, done = end, width
    yield _Word((first._replace(text=first.text[start:]), *word.runs[1:]), word.width - done, word.space)


def _fitted(words: list[_Word], style: Type, width: float) -> Iterator[_Word]:
    """Cut a word that is longer than a line, such as a web address, wherever it must."""
    for word in words:
        if word.width <= width:
            yield word
            continue
        part: list[Run] = []
        for glyph in (run._replace(text=glyph) for run in word.runs for glyph in _GLYPHS.findall(run.text)):
            if part and _width(_merged([*part, glyph]), style) > width:
                yield _Word(tuple(part), width, None)
                part = []
            part.append(glyph)
        yield _Word(tuple(part), _width(_merged(part), style), word.space)


def _break(words: list[_Word], style: Type, width: float, balanced: bool, hyphen_cost: float) -> list[list[_Word]]:
    """The breaks with the least sum of squared gaps at the line ends.

    Unless the lines are `balanced`, the last line's gap costs something only if that line is very short.
    """
    count, widest = len(words), width + 1e-6
    spaces = [word.space.face.width(word.space.text, style.size) if word.space else 0 for word in words]
    if sum([word.width for word in words]) + sum(spaces[:-1]) <= width:
        return [words] if words else []
    ends = [(index + 1, word.width, word.hyphen, spaces[index]) for index, word in enumerate(words)]
    cost, end_of = [0.0] * (count + 1), [0] * count
    for start in reversed(range(count)):
        least, filled = math.inf, 0.0
        for index in range(start, count):
            end, word_width, hyphen, space = ends[index]
            filled += word_width
            if filled > widest and end > start + 1:
                break
            gap = width - filled if balanced or end < count else 2 * max(0, width / _SHORT_LAST_LINE - filled)
            total = (gap - hyphen) ** 2 + hyphen_cost + cost[end] if hyphen else gap**2 + cost[end]
            if total <= least and (not hyphen or hyphen <= gap or end == start + 1):
                least, end_of[start] = total, end
            filled += space
        cost[start] = least
    lines, start = [], 0
    while start < len(words):
        lines.append(words[start : end_of[start]])
        start = end_of[start]
    return lines


def _joined(line: list[_Word]) -> tuple[Run, ...]:
    runs = [run for word in line[:-1] for run in (*word.runs, word.space) if run]
    last = line[-1]
    return _merged([*runs, *last.runs, *([last.runs[-1]._replace(text="-")] if last.hyphen else [])])


def _merged(runs: list[Run]) -> tuple[Run, ...]:
    if len(runs) == 1:
        return (runs[0],)
    alike = groupby(runs, attrgetter("face", "line", "link"))
    return tuple(Run("".join([run.text for run in same]), *look) for look, same in alike)


def _width(runs: Sequence[Run], style: Type) -> float:
    return sum([run.face.width(run.text, style.size) for run in runs])
