"""Runs the benchmarks that are named, or all of them. Exits with 1 if a target is missed."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = (
    "generation",
    "scaling",
    "fairness",
    "grading",
    "books",
    "status",
    "proofreading",
    "loop",
    "preview",
    "inputs",
)


def run(name: str) -> int:
    print(f"\n== {name} ==", flush=True)
    return subprocess.call([sys.executable, Path(__file__).with_name(f"{name}.py")])


if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in BENCHMARKS]:
        sys.exit(f"There is no benchmark called {unknown[0]}. Choose from: {', '.join(BENCHMARKS)}")
    failed = [name for name in sys.argv[1:] or BENCHMARKS if run(name)]
    sys.exit(f"\nNot passed: {', '.join(failed)}" if failed else 0)
