"""What a whole command costs, start-up included."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from shutil import which
from typing import NamedTuple

HITORIBOOK = str(Path(sys.executable).with_name("hitoribook"))

# A process starts with its parent's peak memory, so the command is started from a small one.
_LAUNCHER = """
import os, resource, subprocess, sys, time
if sys.argv[1] == "pinned" and hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
start = time.perf_counter()
code = subprocess.call(sys.argv[2:], stdout=subprocess.DEVNULL)
wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print([code, used.ru_utime + used.ru_stime, wall, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)])
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    messages: str


def measure(*command: object, one_core: bool = True, exit_code: int = 0, folder: Path | None = None) -> Cost:
    """Stops the benchmark if the command ends in another way than expected: a failure is no timing."""
    words = [str(word) for word in command]
    launch = [sys.executable, "-c", _LAUNCHER, "pinned" if one_core else "free", *words]
    result = subprocess.run(launch, capture_output=True, text=True, check=True, cwd=folder)
    code, cpu, wall, megabytes = json.loads(result.stdout)
    if code != exit_code:
        sys.exit(f"{' '.join(words)} exited with {code}:\n{result.stderr}")
    return Cost(cpu, wall, megabytes, result.stderr)


def program(name: str, package: str) -> str:
    path = which(name, path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    return path or sys.exit(f"This benchmark needs {name}. On Debian or Ubuntu: apt-get install {package}")


def write_spec(folder: Path, *chapters: dict[str, object]) -> Path:
    """A book with no page limits, in a new folder."""
    folder.mkdir()
    spec = folder / "book.yaml"
    spec.write_text(json.dumps({"title": "Benchmark", "printer": "none", "trim": "A4", "chapters": chapters}))
    return spec


def judged(figure: str, target: str, met: bool) -> bool:
    print(f"{figure} (target: {target}){'' if met else '  MISSED'}", flush=True)
    return met


def finish(results: Sequence[bool]) -> int:
    print(f"{results.count(False)} of {len(results)} targets missed." if not all(results) else "All targets met.")
    return int(not all(results))
