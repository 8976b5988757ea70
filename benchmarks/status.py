"""`status` on a list of 50 built books, beside building that list again."""

import sys
import tempfile
from pathlib import Path

from measuring import HITORIBOOK, finish, judged, measure

VOLUMES, EDITIONS, PUZZLES = 40, 10, 200
MOST_SHARE = 0.1
SHARED = f"""title: Benchmark
printer: none
lessons: none
chapters: [{{difficulty: easy, size: 10, count: {PUZZLES}}}]
"""


def results(folder: Path) -> list[bool]:
    (folder / "series.yaml").write_text(SHARED)
    for volume in range(1, VOLUMES + 1):
        (folder / f"volume-{volume}.yaml").write_text(f"extends: series.yaml\nvolume: {volume}\n")
        if volume <= EDITIONS:
            lender = f"volume-{volume}.yaml"
            (folder / f"edition-{volume}.yaml").write_text(f"extends: {lender}\npuzzles_from: {lender}\n")
    measure(HITORIBOOK, "build", folder, one_core=False)
    build, status = (measure(HITORIBOOK, command, folder).cpu for command in ("build", "status"))
    figure = f"{VOLUMES + EDITIONS} books of {PUZZLES}: status {status:.1f} s, {status / build:.2f} of a rebuild"
    return [judged(figure, f"at most {MOST_SHARE}", status <= MOST_SHARE * build)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(finish(results(Path(scratch))))
