"""A whole book from nothing on one core: against Singles' own printing, and at ten times the size.

Also what a Hard or Expert puzzle costs for a book.
"""

import shlex
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from measuring import HITORIBOOK, Cost, finish, judged, measure, program, write_spec

from hitoribook.book.kept.checking import Checker
from hitoribook.book.kept.filling import SlotFiller
from hitoribook.generator import generate
from hitoribook.generator.model import Request

COUNT, MOST_SHARE, MOST_GROWTH = 1000, 1 / 3, 12
# The level, the side, the count, and the most seconds for each puzzle.
CHAPTERS = [("hard", 10, 100, 0.1), ("hard", 12, 100, 0.1), ("expert", 10, 10, 0.5), ("expert", 10, 40, 0.5)]


def build(folder: Path, count: int) -> Cost:
    spec = write_spec(folder / str(count), {"difficulty": "medium", "size": 12, "count": count, "per_page": 2})
    return measure(HITORIBOOK, "build", spec, "--out", spec.with_name("out"), "--jobs", 1)


def singles(folder: Path) -> Cost:
    game, converter = map(shlex.quote, (program("sgt-singles", "sgt-puzzles"), program("ps2pdf", "ghostscript")))
    pipeline = f"{game} --generate {COUNT} --print 1x2 --with-solutions '12x12dk#1' | {converter} - x.pdf"
    return measure("bash", "-o", "pipefail", "-c", pipeline, folder=folder)


def results(folder: Path) -> Iterator[bool]:
    build(folder, 1)  # compiles the kernels
    theirs, mine = singles(folder).cpu, build(folder, COUNT).cpu
    figure = (
        f"{COUNT:,} medium 12x12 with answers: {mine:.1f} s, Singles {theirs:.1f} s, a share of {mine / theirs:.2f}"
    )
    yield judged(figure, f"{MOST_SHARE:.2f}", mine / theirs <= MOST_SHARE)
    large = build(folder, 10 * COUNT)
    figure = f"{10 * COUNT:,} of them: {large.cpu:.1f} s and {large.megabytes:.0f} MB, {large.cpu / mine:.1f}x the time"
    yield judged(figure, f"at most {MOST_GROWTH}x", large.cpu / mine <= MOST_GROWTH)


def chapter_results() -> Iterator[bool]:
    """With the checker's solve, and the draws that are passed over."""
    next(generate(8, 8, "easy"))  # loads the kernels
    for level, side, count, most in CHAPTERS:
        start = time.process_time()
        SlotFiller(Request(side, side, side, level), "bench", set(), (), Checker(), 1).fill(range(count), lambda: None)
        each = (time.process_time() - start) / count
        yield judged(f"{side}x{side} {level}, each of a chapter of {count}: {each:.3f} s", f"{most} s", each <= most)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(finish([*chapter_results(), *results(Path(scratch))]))
