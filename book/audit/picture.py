"""The difficulty curve and the technique mix of some puzzles, as a PNG."""

import io
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, groupby, takewhile
from math import log
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hitoribook import templates
from hitoribook.book.audit.samples import Sample
from hitoribook.generator.effort import effort
from hitoribook.generator.formats.quoting import shortened
from hitoribook.generator.model import Level
from hitoribook.generator.trace import solve_by_moves, solve_by_passes

WIDTH, LEFT, RIGHT = 2400, 360, 2320
CURVE_TOP, CURVE_BOTTOM, MIX_TOP, MIX_ROW = 190, 890, 1210, 84
INK, GREY, RULE = "#222222", "#666666", "#dddddd"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
LEVELS = {"easy": "#009e73", "medium": "#0072b2", "hard": "#d55e00", "beyond": "#000000"}
TECHNIQUES = {
    "1 Triple": "#f0e442",
    "2 Sandwich": "#e69f00",
    "3 Pair": "#cc79a7",
    "4 Twins": "#56b4e9",
    "5 Neighbours": "#bbbbbb",
    "6 Connection": "#009e73",
    "7 Trial": "#d55e00",
}


class Point(NamedTuple):
    number: int
    level: Level
    effort: int
    moves: Counter[int]  # by technique


Chapter = tuple[str, list[Point]]


def chapters_of(samples: Sequence[Sample]) -> list[Chapter]:
    numbers = count(1)
    runs = groupby(samples, lambda sample: sample.group)
    return [(name, [_point(next(numbers), sample) for sample in run]) for name, run in runs]


def _point(number: int, sample: Sample) -> Point:
    solve = solve_by_passes(sample.grid)
    return Point(number, solve.level, effort(solve), Counter(move.technique for move in solve_by_moves(sample.grid)))


def picture(chapters: Sequence[Chapter]) -> bytes:
    image = Image.new("RGB", (WIDTH, MIX_TOP + MIX_ROW * len(chapters) + 50), "white")
    draw = ImageDraw.Draw(image)
    _curve(draw, chapters)
    _mix(draw, chapters)
    stream = io.BytesIO()
    image.reduce(2).save(stream, "PNG")  # Pillow draws without smoothing, so the picture is drawn at twice its size
    return stream.getvalue()


def _curve(draw: ImageDraw.ImageDraw, chapters: Sequence[Chapter]) -> None:
    points = [point for _, run in chapters for point in run]
    levels = {level: colour for level, colour in LEVELS.items() if any(point.level == level for point in points)}
    _heading(draw, 70, "Effort of each puzzle, on a log scale", levels)
    scale = _effort_scale([point.effort for point in points])

    def x(number: float) -> float:
        return LEFT + (RIGHT - LEFT) * (number - 0.5) / len(points)

    def y(score: int) -> float:
        return CURVE_BOTTOM - (CURVE_BOTTOM - CURVE_TOP) * log(score / scale[0], scale[-1] / scale[0])

    for score in scale:
        draw.line((LEFT, y(score), RIGHT, y(score)), RULE, 2)
        _text(draw, LEFT - 20, y(score), f"{score:,}", "rm", GREY)
    step = next(step for step in _round_numbers(1, 2, 5) if len(points) <= 10 * step)
    for number in range(step, len(points) + 1, step):
        _text(draw, x(number), CURVE_BOTTOM + 32, f"{number:,}", "mm", GREY)
    _text(draw, (LEFT + RIGHT) / 2, CURVE_BOTTOM + 84, "Puzzle number", "mm", GREY)
    for name, run in chapters:
        start, end = x(run[0].number - 0.5), x(run[-1].number + 0.5)
        draw.line((start, CURVE_TOP - 44, start, CURVE_BOTTOM), RULE, 2)
        if _font().getlength(name) + 24 < end - start:
            _text(draw, start + 14, CURVE_TOP - 26, name, "lm")
        for point in run:
            across, down = x(point.number), y(point.effort)
            draw.ellipse((across - 6, down - 6, across + 6, down + 6), LEVELS[point.level])


def _mix(draw: ImageDraw.ImageDraw, chapters: Sequence[Chapter]) -> None:
    _heading(draw, MIX_TOP - 130, "Moves in an average puzzle, by technique", {})
    _legend(draw, MIX_TOP - 56, TECHNIQUES)
    for row, (name, run) in enumerate(chapters):
        totals = sum((point.moves for point in run), Counter[int]())
        top, start = MIX_TOP + row * MIX_ROW, float(LEFT)
        _text(draw, LEFT - 20, top + 30, shortened(name, 18), "rm")
        for technique, colour in enumerate(TECHNIQUES.values(), 1):
            if not totals[technique]:
                continue
            width = (RIGHT - LEFT) * totals[technique] / totals.total()
            draw.rectangle((start, top, start + width, top + 60), colour)
            label = f"{totals[technique] / len(run):.1f}"
            if _font().getlength(label) + 6 < width:
                _text(draw, start + width / 2, top + 30, label, "mm", "black")
            start += width


def _heading(draw: ImageDraw.ImageDraw, y: float, title: str, key: dict[str, str]) -> None:
    draw.text((LEFT, y), title, INK, _font("Semibold", 44), "lm")
    _legend(draw, y, key, LEFT + _font("Semibold", 44).getlength(title) + 80)


def _legend(draw: ImageDraw.ImageDraw, y: float, key: dict[str, str], x: float = LEFT) -> None:
    for name, colour in key.items():
        draw.rectangle((x, y - 13, x + 26, y + 13), colour)
        _text(draw, x + 38, y, name, "lm")
        x += _font().getlength(name) + 90


def _effort_scale(scores: Sequence[int]) -> list[int]:
    """Round numbers around the scores. The axis is logarithmic, or Hard would flatten an Easy chapter's climb."""
    marks = list(takewhile(lambda mark: mark <= 10 * max(scores), _round_numbers(1, 2, 3, 5)))
    return marks[bisect(marks, min(scores)) - 1 : bisect(marks, max(scores)) + 1]


def _round_numbers(*digits: int) -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in digits)


def _text(draw: ImageDraw.ImageDraw, x: float, y: float, text: str, anchor: str, colour: str = INK) -> None:
    draw.text((x, y), text, colour, _font(), anchor)


@cache
def _font(weight: str = "Regular", size: int = 32) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(templates.__file__).parent / "fonts" / f"SourceSans3-{weight}.ttf", size)
