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
    (7, 1, 3, 8, 6, 2, 7, 3),
    (3, 6, 4, 2, 1, 7, 5, 8),
    (3, 3, 8, 1, 7, 3, 2, 1),
    (1, 5, 7, 3, 4, 4, 7, 2),
    (4, 7, 1, 2, 8, 5, 6, 5),
    (7, 2, 2, 4, 6, 8, 1, 7),
    (6, 8, 2, 7, 1, 1, 3, 4),
    (4, 7, 5, 5, 3, 6, 8, 3),
)
