"""`hitoribook generate`"""

import json
import secrets
import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from hitoribook.generator.errors import refusal
from hitoribook.generator.levels import DIFFICULTIES, Difficulty
from hitoribook.generator.messages import one_of
from hitoribook.generator.model import Bounds, Drill, Motif
from hitoribook.generator.search.feasibility import check_new, checked_request, is_rated
from hitoribook.generator.solver.solving import rated_puzzle
from hitoribook.generator.validation import check_whole, parse_bounds

if TYPE_CHECKING:
    from hitoribook.generator.search.maker import PuzzleArrays

Output = Literal["jsonl", "text", "singles", "puzzlink"]


def generate(
    rows: Annotated[int, typer.Option(metavar="R", help="From 4 to 30.")],
    cols: Annotated[int, typer.Option(metavar="C", help="From 4 to 30.")],
    difficulty: Annotated[
        Difficulty | None, typer.Option(case_sensitive=False, help="The level of every puzzle. Expert from 8x8 up.")
    ] = None,
    stars: Annotated[
        int | None, typer.Option(metavar="N", help="Only puzzles with N stars, from 1 to 5. May replace --difficulty.")
    ] = None,
    motif: Annotated[
        Motif | None, typer.Option(case_sensitive=False, help="A design that the numbers of every puzzle show.")
    ] = None,
    featuring: Annotated[
        Drill | None, typer.Option(case_sensitive=False, help="A pattern that every puzzle needs at a stall: a drill.")
    ] = None,
    symbols: Annotated[
        int | None, typer.Option(metavar="S", help="Numbers run from 1 to S. Default: the longer side.")
    ] = None,
    passes: Annotated[
        str | None, typer.Option(metavar="MIN-MAX", help="Only puzzles that take so many passes, as in 7-9 or 8.")
    ] = None,
    trials: Annotated[
        str | None, typer.Option(metavar="MIN-MAX", help="Only hard puzzles with so many stalls, as in 2-5 or 3.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 1,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same puzzles. Default: a new one.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="How many cores to use. Default: all.")] = None,
    output: Annotated[Output, typer.Option("--format", case_sensitive=False, help="How to write them.")] = "jsonl",
) -> None:
    """Write new puzzles of one level, each with one solution."""
    from hitoribook.generator.formats import check_writable
    from hitoribook.generator.search.workers import thread_count

    if difficulty is None and stars is None:
        raise refusal("say how hard, with --difficulty or --stars", hint=f"the difficulties are {one_of(DIFFICULTIES)}")
    bounds = _bounds("--passes", passes), _bounds("--trials", trials)
    request = checked_request(rows, cols, symbols, difficulty, *bounds, stars, motif, featuring)
    check_new(request)
    check_whole("count", count, 0)
    threads = thread_count(jobs)
    if output != "jsonl":
        check_writable(rows, cols, request.symbols, output)
    if seed is None:
        seed = secrets.randbelow(10**9)
        print(f"Drew the seed {seed}. To get these puzzles again, add --seed {seed}", file=sys.stderr)

    from hitoribook.generator.search.generation import batches

    gap, rated = b"", is_rated(difficulty, stars, featuring)
    pieces = batches(request, count, seed, threads, lambda batch: _written(batch, output, rated))
    with closing(pieces):
        for piece in pieces:
            sys.stdout.buffer.write(gap + piece)
            sys.stdout.buffer.flush()
            gap = b"\n" if output == "text" else b""


def _written(batch: "PuzzleArrays", output: Output, rated: bool) -> bytes:
    from hitoribook.generator.formats import record, write_grid
    from hitoribook.generator.search.generation import json_lines

    if output == "jsonl" and rated:
        return "".join([f"{json.dumps(record(rated_puzzle(puzzle)))}\n" for puzzle in batch]).encode()
    if output == "jsonl":
        return json_lines(batch)
    grids = [f"{write_grid(puzzle.grid, output, sized=batch.goal.design.counting)}\n" for puzzle in batch]
    return ("\n" if output == "text" else "").join(grids).encode()


def _bounds(flag: str, typed: str | None) -> Bounds | None:
    if typed is None:
        return None
    if not (bounds := parse_bounds(typed)):
        raise refusal(f"{typed!r} is not a least and a most", flag, "write 2-5, or one number for exactly that many")
    return bounds
