import os
import subprocess
import sys

from support.puzzles import ROOT

CONFTEST = """
import pytest
from hitoribook.book.proof import findings
from hitoribook.book.proof.proofread import proofread
@pytest.hookimpl(tryfirst=True)
def pytest_sessionfinish():
    findings.RULES = {rules}
"""
PLANTS = """
import pikepdf
from {source} import proofread
def test_it(tmp_path):
    pdf = pikepdf.new()
    pdf.add_blank_page(page_size=(432, 648)).contents_add(b"{paint} 200 200 9 9 re f")
    pdf.save(tmp_path / "one.pdf")
    assert "{rule}" in [finding.rule for finding in proofread(tmp_path / "one.pdf").findings]
    assert "spelling" not in [finding.rule for finding in proofread(tmp_path / "one.pdf").findings]
"""


def run_suite(folder, rules, *options):
    """Two files that each plant one fault. Both name "spelling", which is never reported. Only `rules` count."""
    (folder / "conftest.py").write_text(CONFTEST.format(rules=rules))
    for rule, paint, source in [
        ("colour", "1 0 0 rg", "conftest"),
        ("tint", "0.98 g", "hitoribook.book.proof.proofread"),
    ]:
        (folder / f"test_{rule}.py").write_text(PLANTS.format(rule=rule, paint=paint, source=source))
    command = [sys.executable, "-m", "pytest", "-p", "support.reported_rules", "--every-rule", *options]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    assert " 2 passed" in done.stdout, done.stdout + done.stderr
    return done.returncode, [line for line in done.stdout.splitlines() if line.startswith("FAILED")]


def test_a_run_that_reports_every_rule_passes(tmp_path):
    assert run_suite(tmp_path, ("colour", "tint")) == (0, [])


def test_a_rule_that_no_worker_saw_fails_the_run(tmp_path):
    outcome = run_suite(tmp_path, ("colour", "spelling", "tint"), "-n", "2", "--dist", "loadfile")
    assert outcome == (1, ["FAILED: no test made the proofreader report spelling"])
