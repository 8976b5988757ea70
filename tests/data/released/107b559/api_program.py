"""Uses every name in the first docs/api.md, and prints what it got as JSON. Run it in a copy of this folder."""

import json

from hitoribook.book import Built, build
from hitoribook.generator import (
    Count,
    Grade,
    HitoriError,
    Puzzle,
    Violation,
    check_rules,
    count_solutions,
    generate,
    grade,
)


def fields(value, kind, *names):
    assert isinstance(value, kind)
    return {name: getattr(value, name) for name in names}


def refusal(call):
    try:
        call()
    except HitoriError as error:
        return [[problem.place, bool(problem.message), problem.hint is None] for problem in error.problems]


unique = [[4, 4, 3, 2, 1], [5, 3, 4, 1, 2], [1, 5, 1, 4, 2], [4, 1, 5, 2, 5], [2, 2, 4, 1, 3]]
latin, hopeless = [[1, 2, 3], [2, 3, 1], [3, 1, 2]], [[1, 1], [1, 1]]
grades = [grade(unique), grade(grid=hopeless, budget=10**6), grade(latin, budget=0)]
counts = [count_solutions(unique), count_solutions(latin), count_solutions(grid=latin, limit=1000, budget=10**6)]
violations = check_rules(grid=unique, shading=[[0, 1, 1, 0, 0], [1, 0, 0, 0, 0], *[[0] * 5] * 3])

# Which puzzles a seed gives may change between versions; what they are like may not.
made = []
for puzzle in generate(
    rows=6, cols=7, difficulty="hard", symbols=7, count=2, seed=7, passes=(1, 30), trials=(2, 2), jobs=1
):
    sound = check_rules(puzzle.grid, puzzle.solution) == [] and grade(puzzle.grid).passes == puzzle.passes
    made.append([fields(puzzle, Puzzle, "level", "trials"), len(puzzle.grid), len(puzzle.grid[0]), sound])

first, again = build("volume-2.yaml", "by-program", 1), build(spec="volume-2.yaml", out="by-program", jobs=None)
report = {
    "grades": [fields(one, Grade, "grid", "solutions", "solution", "level", "passes", "trials") for one in grades],
    "examples": [len(grade(latin).examples), len(counts[1].examples)],
    "counts": [fields(one, Count, "outcome", "found", "unique") for one in counts],
    "violations": [[fields(one, Violation, "rule", "cells"), bool(str(one))] for one in violations],
    "made": made,
    "refusals": [refusal(lambda: generate(3, 3, "easy")), refusal(lambda: build("missing.yaml"))],
    "built": [fields(one, Built, "changed_pages") for one in (first, again)],
    "files": [path.as_posix() for path in first.files],
    "grids": [puzzle["grid"] for puzzle in first.manifest["puzzles"]],
    "words": [all(isinstance(line, str) for line in first.messages), "Quiet Hours" in first.upload_sheet],
}
print(json.dumps(report))
