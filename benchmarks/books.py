"""A whole book from nothing on one core: against Singles' own printing, and at ten times the size."""

import shlex
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import HITORIBOOK, Cost, finish, judged, measure, program, write_spec

COUNT, MOST_SHARE, MOST_GROWTH = 1000, 1 / 3, 12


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(finish(list(results(Path(scratch)))))
