"""Running the installed command as a user does."""

import subprocess
import sys
from pathlib import Path

HITORIBOOK = str(Path(sys.executable).with_name("hitoribook"))


def run(*arguments, expect=0, **options):
    result = subprocess.run([HITORIBOOK, *map(str, arguments)], capture_output=True, text=True, check=False, **options)
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == expect, result.stdout + result.stderr
    return result
