"""Running the command: `run` where the process matters, and `call` where only what it says and does."""

import io
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

import pytest

from hitoribook.book import cli

HITORIBOOK = str(Path(sys.executable).with_name("hitoribook"))


def run(*arguments, expect=0, **options):
    """The installed command in a new process, as a user runs it."""
    result = subprocess.run([HITORIBOOK, *map(str, arguments)], capture_output=True, text=True, check=False, **options)
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == expect, result.stdout + result.stderr
    return result


def call(*arguments, expect=0, cwd=".", input=""):
    """The real entry point in this process, which saves the seconds that a new one takes to load the kernels."""
    argv = ["hitoribook", *map(str, arguments)]
    stdin, stdout, stderr = (io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (input, "", ""))
    streams = patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr)
    with chdir(cwd), streams, pytest.raises(SystemExit) as ended:
        cli.main()
    result = subprocess.CompletedProcess(argv, ended.value.code, _written(stdout), _written(stderr))
    assert result.returncode in (expect if isinstance(expect, tuple) else [expect]), result.stdout + result.stderr
    return result


def _written(stream):
    stream.seek(0)
    return stream.read()


def packages_loaded(*arguments, **options):
    said = run(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, **options).stderr
    imports = (line.rpartition("|")[2] for line in said.splitlines() if line.startswith("import time:"))
    return {module.strip().partition(".")[0] for module in imports}
