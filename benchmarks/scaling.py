"""`generate` on two cores against one, and its memory over a million puzzles."""

import sys
from collections.abc import Iterator
from statistics import median

from generation import ours
from measuring import finish, judged, measure

LEAST_GAIN, MOST_MEGABYTES = 1.7, 500
# Long enough that the second of start-up, which no core can share, is a small part.
BATCHES = ((8, "easy", 800_000), (12, "medium", 300_000), (20, "hard", 25_000))
ROUNDS = 3


def results() -> Iterator[bool]:
    for batch in BATCHES:
        walls = [measure(*ours(*batch), "--jobs", jobs, one_core=False).wall for jobs in (1, 2) * ROUNDS]
        one, two = median(walls[::2]), median(walls[1::2])
        side, level, count = batch
        figure = f"{count:,} {level} {side}x{side}: {one:.1f} s with one job, {two:.1f} s with two, {one / two:.2f}x"
        yield judged(figure, f"{LEAST_GAIN}x", one / two >= LEAST_GAIN)
    peak = measure(*ours(8, "easy", 1_000_000), one_core=False).megabytes
    yield judged(f"A million easy 8x8: {peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


if __name__ == "__main__":
    measure(*ours(8, "easy", 1))  # compiles the kernels
    sys.exit(finish(list(results())))
