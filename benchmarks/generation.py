"""Puzzles per CPU second on one core, as a ratio to Singles `dk` at the same size. Arguments choose the sides."""

import sys
from collections.abc import Callable, Iterator

from measuring import HITORIBOOK, finish, judged, measure, program

from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.model import DRILL_STARS, MOTIFS

SHORTEST_BATCH = 10  # CPU seconds
TARGETS = {
    8: {"easy": 5, "medium": 3, "hard": 8},
    12: {"easy": 10, "medium": 3, "hard": 15, "expert": 1 / 30},
    20: {"easy": 25, "medium": 5, "hard": 40},
    10: {
        **{f"{level} --motif {motif}": 1 / 30 for level in DIFFICULTIES for motif in MOTIFS},
        **{f"{level} --featuring {pattern}": 1 / 30 for level in ("hard", "expert") for pattern in DRILL_STARS},
    },
}


def ours(side: int, level: str, count: int) -> list[object]:
    """`level` may go on with further options."""
    size = "--rows", side, "--cols", side
    return [HITORIBOOK, "generate", *size, "--difficulty", *level.split(), "--count", count, "--seed", 1]


def singles(side: int, count: int) -> list[object]:
    return [program("sgt-singles", "sgt-puzzles"), "--generate", count, f"{side}x{side}dk#1"]


def rate(command: Callable[[int], list[object]]) -> float:
    """Puzzles per CPU second, in the first batch that is long enough."""
    count, start_up = 50, measure(*command(1)).cpu
    while (seconds := measure(*command(count)).cpu) < SHORTEST_BATCH:
        count = int(count * min(20, 1.15 * SHORTEST_BATCH / max(seconds - start_up, 0.01)))
    return count / seconds


def ratios(side: int) -> Iterator[bool]:
    theirs = rate(lambda count: singles(side, count))
    print(f"{side}x{side}: Singles makes {theirs:,.0f} a second")
    for level, target in TARGETS[side].items():
        mine = rate(lambda count, level=level: [*ours(side, level, count), "--jobs", 1])
        figure = f"  {level:33}{mine:7,.0f} a second, {mine / theirs:6.2f}x"
        yield judged(figure, f"{target:.3g}x", mine >= target * theirs)


if __name__ == "__main__":
    measure(*ours(8, "easy", 1))  # compiles the kernels
    sys.exit(finish([met for side in map(int, sys.argv[1:] or TARGETS) for met in ratios(side)]))
