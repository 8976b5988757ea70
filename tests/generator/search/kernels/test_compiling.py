"""The cache, tried on a copy of the package. Most tests compile a tiny kernel, as the real ones take many seconds."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hitoribook.generator.search.kernels import compiling
from support.command import run

KERNELS = Path(compiling.__file__).parent
CALLED = "from hitoribook.generator.search.kernels.compiling import kernel\n@kernel\ndef called(n): return n + {}\n"
ENTRY = "from hitoribook.generator.search.kernels.called import called\ndef entry(n): return called(n)\n"
SCRIPT = """
from hitoribook.generator.search.kernels.compiling import entry_point
from hitoribook.generator.search.kernels.entry import entry
print(entry_point(entry, 0)(40))
"""
KEPT = "Compiling the search kernels; later runs skip this.\n"


def cache_in(home):
    return {"HOME": str(home), "XDG_CACHE_HOME": str(home / "cache")}


@pytest.fixture
def kernels(tmp_path):
    package = tmp_path / "hitoribook" / "generator"
    shutil.copytree(KERNELS.parents[1], package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "search" / "kernels" / "called.py").write_text(CALLED.format(1))
    (package / "search" / "kernels" / "entry.py").write_text(ENTRY)
    return package / "search" / "kernels"


@pytest.fixture
def call(tmp_path):
    def call(script=SCRIPT, **variables):
        env = os.environ | cache_in(tmp_path / "home") | {"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [sys.executable, "-c", script]
        result = subprocess.run(command, env=env | variables, capture_output=True, text=True, check=False)
        return result.stdout.strip(), result.stderr

    return call


def test_only_the_first_run_compiles_and_it_says_so_on_standard_error(tmp_path):
    options = {"env": os.environ | cache_in(tmp_path), "input": "1 1\n2 1\n"}
    first, second = run("grade", "--json", "-", **options), run("grade", "--json", "-", **options)
    assert KEPT in first.stderr
    assert "Compiling" not in second.stderr
    assert first.stdout == second.stdout
    assert '"solution": [[0, 1], [0, 0]]' in first.stdout


def test_a_change_in_a_called_kernel_is_never_served_from_the_cache(kernels, call):
    assert call() == ("41", KEPT)
    dates = (kernels / "called.py").stat()
    (kernels / "called.py").write_text(CALLED.format(2))
    os.utime(kernels / "called.py", ns=(dates.st_atime_ns, dates.st_mtime_ns))
    assert call() == ("42", KEPT)


def test_the_cache_key_covers_every_module_that_a_kernel_imports():
    for source in KERNELS.glob("*.py"):
        for node in ast.walk(ast.parse(source.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("hitoribook"):
                assert KERNELS.parents[1].joinpath(*node.module.split(".")[2:]).with_suffix(".py") in compiling.SOURCES


@pytest.mark.parametrize("damaged", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_made_again(kernels, call, tmp_path, damaged):
    call()
    [file] = tmp_path.rglob(damaged)
    file.write_bytes(file.read_bytes()[:40])
    others = [file.with_name("notes.txt"), file.with_name("another-kernel.nbi"), file.parent.with_name("notes.txt")]
    for other in others:
        other.write_text("mine")
    assert call() == ("41", KEPT)
    assert call() == ("41", "")
    assert [other.read_text() for other in others] == ["mine"] * 3


def cache_files(folder):
    return {file: file.read_bytes() for file in (folder / "home").rglob("*") if file.is_file()}


def test_a_fault_that_is_not_the_caches_leaves_it_alone(kernels, call, tmp_path):
    call()
    before = cache_files(tmp_path)
    broken = "import numba.core.dispatcher\nnumba.core.dispatcher.Dispatcher.compile = lambda *_: 1 / 0"
    assert "ZeroDivisionError" in call(broken + SCRIPT)[1]
    assert "NUMBA_DISABLE_JIT is set" in call(NUMBA_DISABLE_JIT="1")[1]
    assert cache_files(tmp_path) == before != {}
    assert call() == ("41", "")


def test_a_cache_that_cannot_be_mended_is_done_without(kernels, call, tmp_path):
    call()
    [index] = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()
    assert call()[0] == "41"


@pytest.mark.parametrize(
    "command",
    [("grade", "2x2:1121"), ("generate", "--rows", 5, "--cols", 5, "--difficulty", "easy", "--seed", 1)],
    ids=["grade", "generate"],
)
def test_disabling_the_compiler_is_refused_in_plain_words(command):
    assert run(*command, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, expect=2).stderr.splitlines() == [
        "NUMBA_DISABLE_JIT is set, and the search kernels run only as compiled code",
        "  hint: unset NUMBA_DISABLE_JIT, or set it to 0",
    ]


def test_each_version_of_the_kernels_keeps_a_folder_of_its_own_in_the_users_cache(kernels, call, tmp_path):
    call()
    (kernels / "called.py").write_text(CALLED.format(2))
    call()
    assert len(list((tmp_path / "home").glob("**/hitoribook/kernels-*/*/*.nbc"))) == 2
    assert not list(kernels.rglob("*.nbc"))


def test_with_nowhere_to_write_it_still_runs_and_says_how_to_keep_them(kernels, call, tmp_path):
    (tmp_path / "home").touch()  # a file in the way stops even root, whom permissions do not
    answer, said = call()
    assert answer == "41" and not list(kernels.rglob("*.nbc"))
    assert said.startswith(f"Compiling the search kernels; every run does, until {tmp_path / 'home'}")
