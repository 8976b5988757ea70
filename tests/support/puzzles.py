"""The reference puzzles, and the published ones where ../shared holds them."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT.parent / "shared" / "puzzles" / "published.jsonl"


def _records(path):
    records = [json.loads(line) for line in path.read_text().splitlines()]
    for record in records:
        for key in {"grid", "solution"} & record.keys():
            record[key] = tuple(map(tuple, record[key]))
    return records


REFERENCE = {record["id"]: record for record in _records(ROOT / "tests" / "data" / "reference.jsonl")}


def published():
    if not PUBLISHED.exists():
        pytest.skip("the published puzzles are other people's work and live outside the project, in ../shared")
    return _records(PUBLISHED)
