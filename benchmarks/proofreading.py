"""`proof --spec` on about 80 pages and about 800: time grows with the pages, and memory hardly does."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import HITORIBOOK, Cost, finish, judged, measure, write_spec

PUZZLES_A_LEVEL = (19, 240)
MOST_TIME_A_PAGE, MOST_MEMORY = 1.2, 1.25  # of the short book's


def proofread(folder: Path, count: int) -> tuple[int, Cost]:
    chapters = (
        {"difficulty": level, "size": 10, "count": count, "per_page": 1} for level in ("easy", "medium", "hard")
    )
    spec = write_spec(folder / str(count), *chapters)
    out = spec.with_name("out")
    measure(HITORIBOOK, "build", spec, "--out", out, one_core=False)
    pages = json.loads((out / "manifest.json").read_text())["pages"]
    cost = measure(HITORIBOOK, "proof", out / "interior.pdf", "--spec", spec)
    print(f"{pages} pages: {cost.cpu:.1f} s, {cost.megabytes:.0f} MB", flush=True)
    return pages, cost


def results(folder: Path) -> Iterator[bool]:
    (few, short), (many, long) = (proofread(folder, count) for count in PUZZLES_A_LEVEL)
    time, memory = (long.cpu / many) / (short.cpu / few), long.megabytes / short.megabytes
    yield judged(f"Time a page: {time:.2f}x", f"at most {MOST_TIME_A_PAGE}x", time <= MOST_TIME_A_PAGE)
    yield judged(f"Memory: {memory:.2f}x", f"at most {MOST_MEMORY}x", memory <= MOST_MEMORY)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(finish(list(results(Path(scratch)))))
