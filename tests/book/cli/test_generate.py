import json
import signal
import subprocess
import sys

import pytest

from hitoribook.generator import generate
from hitoribook.generator.formats import read_puzzles, record
from hitoribook.generator.model import Request
from hitoribook.generator.search.generation import batches, json_lines
from support.command import HITORIBOOK, call, run

SEED = ("--seed", "1")  # the default of the Python function
EASY = ("generate", "--rows", "8", "--cols", "8", "--difficulty", "easy")


def start(*arguments):
    # A test run started in the background hands down an ignored SIGINT.
    return subprocess.Popen(
        arguments,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.fixture(autouse=True, scope="module")
def compiled():
    next(generate(4, 4, "easy"))


@pytest.mark.parametrize(
    "wanted", [Request(4, 4, 4, "easy"), Request(12, 9, 12, "medium"), Request(5, 30, 99, "hard", trials=(9, 12))]
)
def test_the_fast_json_is_what_json_dumps_writes(wanted):
    for batch in batches(wanted, 30, 1, 1, lambda batch: batch):
        assert json_lines(batch).decode() == "".join(json.dumps(record(puzzle)) + "\n" for puzzle in batch)


def test_every_flag_reaches_the_generator():
    flags = "--rows 7 --cols 10 --symbols 11 --difficulty Hard --count 25 --seed -3 --jobs 2 --passes 9-12 --trials 2"
    result = run("generate", *flags.split())
    puzzles = generate(7, 10, "hard", symbols=11, count=25, seed=-3, passes=(9, 12), trials=(2, 2), jobs=1)
    assert list(map(json.loads, result.stdout.splitlines())) == list(map(record, puzzles))
    assert result.stderr == ""


@pytest.mark.parametrize("form", ["jsonl", "text", "singles", "puzzlink"])
def test_each_format_reads_back_as_the_same_grids(form, tmp_path):
    result = call(
        "generate", "--rows", 6, "--cols", 12, "--difficulty", "medium", "--count", 30, "--format", form, *SEED
    )
    (tmp_path / "made.txt").write_text(result.stdout)
    read = [entry.grid for entry in read_puzzles(tmp_path / "made.txt")]
    assert read == [puzzle.grid for puzzle in generate(6, 12, "medium", count=30)]


@pytest.mark.parametrize("form", ["jsonl", "text", "singles", "puzzlink"])
@pytest.mark.parametrize(("rows", "cols"), [(6, 6), (7, 6), (6, 7)])
@pytest.mark.parametrize("motif", ["counting", "mixed"])
def test_a_line_that_counts_is_not_read_back_as_headings(motif, rows, cols, form, tmp_path):
    size = ("--rows", rows, "--cols", cols, *SEED)
    written = call("generate", *size, "--difficulty", "easy", "--motif", motif, "--count", 16, "--format", form).stdout
    (tmp_path / "made.txt").write_text(written)
    read = [entry.grid for entry in read_puzzles(tmp_path / "made.txt")]
    assert read == [puzzle.grid for puzzle in generate(rows, cols, "easy", motif=motif, count=16)]
    if form == "text":
        assert written.splitlines().count(f"{rows}x{cols}") == {"counting": 16, "mixed": 2}[motif]


def test_without_a_seed_each_run_draws_one_and_names_it():
    first, second = call(*EASY), call(*EASY)
    assert first.stdout != second.stdout
    again = call(*EASY, *first.stderr.split()[-2:])
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_a_drill_is_written_with_its_stalls():
    flags = "--rows 8 --cols 8 --difficulty hard --featuring Offset-Pair --count 3 --seed 1"
    records = list(map(json.loads, call("generate", *flags.split()).stdout.splitlines()))
    assert ["offset-pair" in [stall["by"] for stall in each["stalls"]] for each in records] == [True] * 3


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--symbols 3", "too few symbols"),
        ("--symbols 9 --format singles", "Singles"),
        ("--passes many", "--passes: 'many' is not a least and a most"),
        ("--trials 1-3", "needs a trial is hard"),
        ("--count -1", "count must be"),
        ("--jobs 0", "jobs must be"),
        ("--rows 31", "from 4 to 30"),
        ("--format pdf", "--format"),
    ],
)
def test_a_refusal_gives_the_reason_and_no_puzzle(flags, reason):
    result = call(*EASY, *flags.split(), expect=2)
    assert reason in result.stderr
    assert result.stdout == ""


def test_help_and_refusals_load_neither_numba_nor_numpy():
    for flags in (["--help"], ["--symbols", "3"]):
        command = [sys.executable, "-X", "importtime", HITORIBOOK, *EASY, *flags]
        imported = subprocess.run(command, capture_output=True, text=True, check=False).stderr
        assert "typer" in imported
        assert not any(heavy in imported for heavy in ("numba", "numpy", "reportlab"))


def test_it_streams_and_ends_quietly_when_the_reader_has_had_enough():
    with start(HITORIBOOK, *EASY, *SEED, "--count", str(10**12)) as process:
        assert json.loads(process.stdout.readline())["level"] == "easy"
        process.stdout.close()
        assert (process.wait(120), process.stderr.read()) == (0, "")


def test_ctrl_c_ends_it_without_a_traceback():
    with start(HITORIBOOK, *EASY, *SEED, "--count", str(10**12)) as process:
        assert process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=120)[1].strip() == ""
        assert process.returncode == 130


@pytest.mark.parametrize(
    "endless",
    [
        "count_solutions([[(r + c) % 20 + 1 for c in range(20)] for r in range(20)], 10**18, budget=10**18)",
        "generation.BUDGET = 10**16; next(generate(4, 4, 'hard', trials=(12, 12)))",
    ],
)
def test_ctrl_c_stops_a_search_inside_a_kernel(endless):
    script = f"""
import threading, time
from hitoribook.generator import count_solutions, generate
from hitoribook.generator.search import generation
def tell():
    while threading.active_count() < 3:
        time.sleep(0.1)
    time.sleep(0.2)  # a signal that comes just as Python begins to wait is not heard
    print("searching", flush=True)
threading.Thread(target=tell, daemon=True).start()
try:
    {endless}
except KeyboardInterrupt:
    print("stopped")
"""
    with start(sys.executable, "-c", script) as process:
        try:
            assert process.stdout.readline() == "searching\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120)[0] == "stopped\n"
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("options", "difficulty", "stars"), [(("--difficulty", "expert"), "expert", 5), (("--stars", "1"), "easy", 1)]
)
def test_expert_and_stars_give_the_record_that_grade_gives(options, difficulty, stars):
    made = run(*EASY[:5], *options, "--count", "2").stdout
    assert made == run("grade", "-", "--json", input=made).stdout
    graded = [(one["difficulty"], one["stars"]) for one in map(json.loads, made.splitlines())]
    assert graded == [(difficulty, stars)] * 2


def test_a_difficulty_or_stars_must_be_given():
    assert "with --difficulty or --stars" in run(*EASY[:5], expect=2).stderr
