"""A rebuild and a proof of the sample book, in units of the CPU time that `pdftoppm` takes to draw that book.

The book is measured without its Expert chapter, and what that adds is given beside it.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measuring import HITORIBOOK, finish, judged, measure, program

SAMPLE = Path(__file__).parents[1] / "config" / "book.yaml"
TURNS = 5
MOST_UNITS = {"Rebuild": 1.5, "Proof": 3}
EXPERTS, MOST_FOR_AN_EXPERT = 10, 0.1  # seconds


def turn(whole: Path, spec: Path) -> dict[str, float]:
    """The unit is measured beside the commands, since a machine's speed drifts."""
    pdf = spec.parent / "output" / "book" / "interior.pdf"
    times = {}
    for book, suffix in ((whole, " with Experts"), (spec, "")):
        times[f"Rebuild{suffix}"] = measure(HITORIBOOK, "build", folder=book.parent).cpu
        times[f"Proof{suffix}"] = measure(HITORIBOOK, "proof", folder=book.parent).cpu
    return times | {"Unit": measure(program("pdftoppm", "poppler-utils"), "-gray", "-r", 100, pdf).cpu}


def results(folder: Path) -> Iterator[bool]:
    whole, spec = folder / "whole" / "book.yaml", folder / "without-experts" / "book.yaml"
    whole.parent.mkdir()
    shutil.copy(SAMPLE, whole)
    measure(HITORIBOOK, "build", one_core=False, folder=whole.parent)
    shutil.copytree(whole.parent, spec.parent)
    lines = SAMPLE.read_text().splitlines(keepends=True)
    spec.write_text("".join(line for line in lines if "difficulty: expert" not in line))
    measure(HITORIBOOK, "build", folder=spec.parent)
    turns = [turn(whole, spec) for _ in range(TURNS)]
    print(f"Unit: {median(times['Unit'] for times in turns):.2f} s", flush=True)
    for name, most in MOST_UNITS.items():
        units = median(times[name] / times["Unit"] for times in turns)
        figure = f"{name}: {median(times[name] for times in turns):.2f} s, {units:.2f} units"
        yield judged(figure, f"at most {most}", units <= most)
        each = median(times[f"{name} with Experts"] - times[name] for times in turns) / EXPERTS
        yield judged(f"  an Expert adds {each:.2f} s", f"at most {MOST_FOR_AN_EXPERT}", each <= MOST_FOR_AN_EXPERT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(scratch, "bytecode")))
        sys.exit(finish(list(results(Path(scratch)))))
