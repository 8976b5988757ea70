"""The reference values of the solve, and those of the published puzzles where ../shared holds them."""

import json

import pytest

from support.puzzles import PUBLISHED, ROOT, published

_LINES = (ROOT / "tests" / "data" / "stalls.jsonl").read_text().splitlines()
STALLS = {record["id"]: record | {"grid": tuple(map(tuple, record["grid"]))} for record in map(json.loads, _LINES)}


def published_stalls():
    """Each published puzzle's record, with the values of its solve."""
    path = PUBLISHED.with_name("published-grades.jsonl")
    if not path.exists():
        pytest.skip("the values for the published puzzles live outside the project, in ../shared")
    values = {record["id"]: record for record in map(json.loads, path.read_text().splitlines())}
    return [record | values[record["id"]] for record in published()]


# It has one solution. Its solve comes to a stall that no long trial gets past.
TOO_HARD = (
    (5, 7, 2, 1, 3, 4, 6, 5),
    (1, 8, 6, 4, 1, 2, 7, 3),
    (2, 8, 4, 2, 7, 5, 4, 8),
    (6, 2, 3, 8, 7, 5, 1, 4),
    (7, 7, 5, 1, 2, 4, 8, 6),
    (2, 1, 8, 3, 4, 6, 2, 8),
    (8, 4, 7, 3, 1, 8, 5, 2),
    (8, 6, 8, 5, 4, 7, 3, 4),
)
