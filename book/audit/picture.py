"""The difficulty curve and the technique mix of some puzzles, as a PNG."""

import io
from collections import Counter
from collections.abc import Sequence
from itertools import count, cycle, groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from hitoribook import templates
from hitoribook.book.audit.samples import Sample
from hitoribook.generator.levels import DIFFICULTIES, MOST_STARS
from hitoribook.generator.messages import counted, shortened
from hitoribook.generator.model import TechniqueName
from hitoribook.generator.solver.solving import EffortTerms, solve_of
from hitoribook.generator.solver.techniques import TECHNIQUES

WIDTH, LEFT, RIGHT = 2400, 360, 2320
CURVE_TOP, CURVE_BOTTOM, MIX_TOP, MIX_ROW = 190, 890, 1210, 84
INK, GREY, RULE = "#222222", "#666666", "#dddddd"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
LEVEL_COLOURS: dict[str, str] = dict(zip(DIFFICULTIES, cycle(["#009e73", "#0072b2", "#d55e00", "#cc79a7"])))
LEVEL_COLOURS["beyond"] = "#000000"
TECHNIQUE_COLOURS = dict(
    zip(TECHNIQUES, cycle(["#f0e442", "#e69f00", "#cc79a7", "#56b4e9", "#bbbbbb", "#009e73", "#d55e00", "#0072b2"]))
)


class _Point(NamedTuple):
    number: int
    level: str  # a key of LEVEL_COLOURS
    effort: int
    moves: Counter[TechniqueName]


_Curve = tuple[str, list[_Point]]


def chapters_of(samples: Sequence[Sample]) -> list[_Curve]:
    numbers = count(1)
    runs = groupby(samples, lambda sample: sample.group)
    return [(name, [_point(next(numbers), sample) for sample in run]) for name, run in runs]


def _point(number: int, sample: Sample) -> _Point:
    solve = solve_of(sample.grid)
    moves = Counter(move.technique for move in solve.moves)
    return _Point(number, solve.difficulty or "beyond", solve.effort, moves)


def picture(chapters: Sequence[_Curve]) -> bytes:
    image = Image.new("RGB", (WIDTH, MIX_TOP + MIX_ROW * len(chapters) + 50), "white")
    draw = ImageDraw.Draw(image)
    _curve(draw, chapters)
    _mix(draw, chapters)
    stream = io.BytesIO()
    image.reduce(2).save(stream, "PNG")  # Pillow draws without smoothing, so the picture is drawn at twice its size
    return stream.getvalue()


def _curve(draw: ImageDraw.ImageDraw, chapters: Sequence[_Curve]) -> None:
    points = [point for _, run in chapters for point in run]
    levels = {level: colour for level, colour in LEVEL_COLOURS.items() if any(point.level == level for point in points)}
    _heading(draw, 70, "Effort of each puzzle, by stars", levels)
    bands = _bands([point.effort for point in points])
    height = (CURVE_BOTTOM - CURVE_TOP) / len(bands)

    def x(number: float) -> float:
        return LEFT + (RIGHT - LEFT) * (number - 0.5) / len(points)

    def y(score: int) -> float:
        least, most = bands[stars := EffortTerms.of(score).stars]
        share = (score - least) / (most - least) if most > least else 1 / 2
        return CURVE_BOTTOM - height * (list(bands).index(stars) + 0.1 + 0.8 * share)

    for row, stars in enumerate(bands):
        floor = CURVE_BOTTOM - row * height
        draw.line((LEFT, floor, RIGHT, floor), RULE, 2)
        name = counted(stars, "star") if stars <= MOST_STARS else "unsolved"
        _text(draw, LEFT - 20, floor - height / 2, name, "rm", GREY)
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_numbers if len(points) <= 10 * step)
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
            draw.ellipse((across - 6, down - 6, across + 6, down + 6), LEVEL_COLOURS[point.level])


def _mix(draw: ImageDraw.ImageDraw, chapters: Sequence[_Curve]) -> None:
    _heading(draw, MIX_TOP - 130, "Moves in an average puzzle, by technique", {})
    legend = {f"{TECHNIQUES[name]} {name.title()}": colour for name, colour in TECHNIQUE_COLOURS.items()}
    _legend(draw, MIX_TOP - 56, legend)
    for row, (name, run) in enumerate(chapters):
        totals = sum((point.moves for point in run), Counter[TechniqueName]())
        top, start = MIX_TOP + row * MIX_ROW, float(LEFT)
        _text(draw, LEFT - 20, top + 30, shortened(name, 18), "rm")
        for technique, colour in TECHNIQUE_COLOURS.items():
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


def _bands(scores: Sequence[int]) -> dict[int, tuple[int, int]]:
    """The least and the most effort for each number of stars. On one scale, the stars would flatten every climb."""
    runs = ((stars, list(run)) for stars, run in groupby(sorted(scores), lambda score: EffortTerms.of(score).stars))
    return {stars: (run[0], run[-1]) for stars, run in runs}


def _text(draw: ImageDraw.ImageDraw, x: float, y: float, text: str, anchor: str, colour: str = INK) -> None:
    draw.text((x, y), text, colour, _font(), anchor)


def _font(weight: str = "Regular", size: int = 32) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(templates.__file__).parent / "fonts" / f"SourceSans3-{weight}.ttf", size)
