"""What `grade` costs, and how well the effort foretells where a person wrote a trial out.

The second part needs the published puzzles in ../shared, which are other people's work, and is left out without them.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measuring import finish, judged

from hitoribook.generator import Grade, generate, grade
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.search import grading
from hitoribook.generator.solver.solving import EffortTerms

SHARED = Path(__file__).parents[2] / "shared" / "puzzles"
COUNTS = {8: 200, 12: 100, 30: 20}


def report_costs() -> None:
    print("CPU milliseconds a puzzle for grade(), and in brackets the kernels' part of that")
    grade([[1]])  # compiles the kernels
    for side, count in COUNTS.items():
        figures = []
        for difficulty in DIFFICULTIES:
            grids = [puzzle.grid for puzzle in generate(side, side, difficulty, count=count)]
            costs = []
            for judge in (grade, grading.grade):
                start = time.process_time()
                for grid in grids:
                    judge(grid)
                costs.append(1000 * (time.process_time() - start) / count)
            figures.append("{} {:.1f} ({:.2f})".format(difficulty, *costs))
        print(f"  {side}x{side}: {', '.join(figures)}", flush=True)


def auc(with_trial: list[Grade], without: list[Grade], score: Callable[[EffortTerms], object]) -> float:
    """The chance that a puzzle with a written trial scores above one without. A tie counts half."""
    above, below = ([score(EffortTerms.of(one.effort)) for one in group] for group in (with_trial, without))
    return sum((a > b) + (a == b) / 2 for a in above for b in below) / (len(above) * len(below))


def results() -> Iterator[bool]:
    if not (SHARED / "published-grades.jsonl").exists():
        print(f"The effort is not compared with written trials: {SHARED} does not hold the published puzzles.")
        return
    puzzles, values = (
        {record["id"]: record for record in map(json.loads, (SHARED / name).read_text().splitlines())}
        for name in ("published.jsonl", "published-grades.jsonl")
    )
    graded = [(grade(puzzles[name]["grid"]), record["written_trial"]) for name, record in values.items()]
    groups = [[one for one, wrote in graded if one.stalls and one.stars and wrote is side] for side in (True, False)]
    stars, points = auc(*groups, lambda terms: terms.stars), auc(*groups, lambda terms: terms.points)
    effort = auc(*groups, lambda terms: terms)
    figure = f"AUC, {len(groups[0])} solves with a written trial against {len(groups[1])}: stars {stars:.3f}"
    yield judged(f"{figure}, effort {effort:.3f}", f"{points:.3f}, that of the points alone", effort >= points)


if __name__ == "__main__":
    report_costs()
    sys.exit(finish(list(results())))
