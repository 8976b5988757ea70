"""Reading grows linearly below the limits, and input past a limit is refused quickly and in little memory.

Times are CPU seconds. Exits with 1 if a target is missed.
"""

import json
import random
import sys
import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from measuring import HITORIBOOK, finish, measure

from hitoribook.book.spec import load_book
from hitoribook.generator.formats import read_puzzles, write_grid
from hitoribook.generator.model import Grid

STEP = 8
MOST_GROWTH = 1.5 * STEP  # quadratic growth would give 64
MOST_SECONDS, MOST_MEGABYTES = 2, 100

FORMS: dict[str, Callable[[Grid], str]] = {
    "text": lambda grid: write_grid(grid, "text") + "\n",
    "CSV with labels": lambda grid: "\n".join(["Puzzle", *(";".join(map(str, row)) for row in grid)]),
    "JSON Lines": lambda grid: json.dumps({"grid": grid}),
    "Singles": lambda grid: write_grid(grid, "singles"),
    "puzz.link": lambda grid: write_grid(grid, "puzzlink"),
    "pzprv3": lambda grid: f"pzprv3\nhitori\n10\n10\n{write_grid(grid, 'text')}",
}


def puzzles(form: str, count: int) -> str:
    dice = random.Random(1)
    grids = (tuple(tuple(dice.choices(range(1, 11), k=10)) for _ in range(10)) for _ in range(count))
    return "\n".join(map(FORMS[form], grids))


def spec(chapters: int) -> str:
    return "title: T\nchapters:\n" + "".join(f"- {{id: c{n}, difficulty: easy, count: 5}}\n" for n in range(chapters))


def past_the_limits() -> Iterator[tuple[str, str, str]]:
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    yield "spec of 20 MB", "build", "# comment\n" * 2_000_000
    yield "spec nested 100,000 deep", "build", "title: " + "[" * 100_000
    yield "aliases that expand to 9^30 values", "build", "a0: &a0 [x]\n" + aliases
    yield "spec of 80,000 values", "build", "words: [" + "a, " * 80_000 + "]"
    yield "book of 10^9 puzzles", "build", "title: T\nchapters: [{difficulty: easy, count: 1000000000}]"
    yield "grid of 3,000 x 3,000", "grade", ("1 " * 3000 + "\n") * 3000
    yield "grid of 50,000 columns", "grade", ("1 " * 50_000 + "\n") * 200
    yield "line of 20 MB", "grade", "1" * 20_000_000
    yield "JSON value of 20 MB", "grade", "[\n" + "[1],\n" * 4_000_000
    yield "Singles ID of 9,999 x 9,999", "grade", "9999x9999:" + "1" * 90_000
    yield "20 MB of prose", "grade", "Nothing but words.\n" * 1_000_000


def cost(work: Callable[[Path], object], path: Path, content: str) -> tuple[float, int]:
    """The best of three times, and the peak of Python's own memory."""
    path.write_text(content)
    seconds = []
    for _ in range(3):
        start = time.process_time()
        work(path)
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    work(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def growth(path: Path) -> Iterator[bool]:
    def read_all(file: Path) -> None:
        deque(read_puzzles(file), maxlen=0)

    print(f"{f'{STEP} times the input':38}{'time x':>8}{'memory x':>10}{'larger, s':>11}")
    cases: list[tuple[str, Callable[[Path], object], str, str]] = [
        (f"{form}, {150 * STEP:,} puzzles", read_all, puzzles(form, 150), puzzles(form, 150 * STEP)) for form in FORMS
    ]
    cases.append((f"spec, {60 * STEP} chapters", load_book, spec(60), spec(60 * STEP)))
    for name, work, small, large in cases:
        (time_before, peak_before), (seconds, peak) = cost(work, path, small), cost(work, path, large)
        print(f"{name:38}{seconds / time_before:8.1f}{peak / peak_before:10.1f}{seconds:11.2f}")
        yield max(seconds / time_before, peak / peak_before) <= MOST_GROWTH


def refusals(path: Path) -> Iterator[bool]:
    print(f"\n{'Past a limit, the whole command':38}{'s':>8}{'MB':>10}  names the limit")
    for name, command, content in past_the_limits():
        path.write_text(content)
        used = measure(HITORIBOOK, command, path, exit_code=2, folder=path.parent)
        named = "limit of" in used.messages
        print(f"{name:38}{used.cpu:8.2f}{used.megabytes:10.0f}  {'yes' if named else 'NO'}")
        yield named and used.cpu <= MOST_SECONDS and used.megabytes <= MOST_MEGABYTES


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input.yaml"
        results = [*growth(path), *refusals(path)]
    print(f"\nTargets: growth up to {MOST_GROWTH:g}x; refusal within {MOST_SECONDS} s and {MOST_MEGABYTES} MB.")
    return finish(results)


if __name__ == "__main__":
    sys.exit(main())
