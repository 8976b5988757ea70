"""A rebuild and a proof of the sample book, in units of the CPU time that `pdftoppm` takes to draw that book."""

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


def turn(spec: Path, out: Path) -> dict[str, float]:
    """The unit is measured beside the commands, since a machine's speed drifts."""
    build, pdf = (HITORIBOOK, "build", spec, "--out", out), out / "interior.pdf"
    return {
        "Rebuild": measure(*build).cpu,
        "Unit": measure(program("pdftoppm", "poppler-utils"), "-gray", "-r", 100, pdf).cpu,
        "Proof": measure(HITORIBOOK, "proof", pdf, "--spec", spec).cpu,
    }


def results(folder: Path) -> Iterator[bool]:
    spec, out = Path(shutil.copy(SAMPLE, folder)), folder / "out"
    if (kept := SAMPLE.with_suffix(".puzzles")).is_dir():
        shutil.copytree(kept, folder / kept.name)
    measure(HITORIBOOK, "build", spec, "--out", out, one_core=False)
    turns = [turn(spec, out) for _ in range(TURNS)]
    for name in turns[0]:
        units = median(times[name] / times["Unit"] for times in turns)
        figure = f"{name}: {median(times[name] for times in turns):.2f} s, {units:.2f} units"
        if name in MOST_UNITS:
            yield judged(figure, f"at most {MOST_UNITS[name]}", units <= MOST_UNITS[name])
        else:
            print(figure, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(scratch, "bytecode")))
        sys.exit(finish(list(results(Path(scratch)))))
