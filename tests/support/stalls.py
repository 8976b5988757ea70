"""The reference values of the reader's solve, and those of the published puzzles where ../shared holds them."""

import json

import pytest

from support.puzzles import PUBLISHED, ROOT, published

_LINES = (ROOT / "tests" / "data" / "stalls.jsonl").read_text().splitlines()
STALLS = {record["id"]: record | {"grid": tuple(map(tuple, record["grid"]))} for record in map(json.loads, _LINES)}


def published_stalls():
    """Each published puzzle's record, with the values of its reader's solve added."""
    path = PUBLISHED.with_name("published-stalls.jsonl")
    if not path.exists():
        pytest.skip("the values for the published puzzles live outside the project, in ../shared")
    values = {record["id"]: record for record in map(json.loads, path.read_text().splitlines())}
    return [record | values[record["id"]] for record in published()]
