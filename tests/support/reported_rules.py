"""A pytest plugin. With --every-rule, a run fails unless the proofreader has reported under each of its rules.

Only calls in the tests' own processes are seen, and not those in a command that a test starts.
"""

import sys

import pytest

from hitoribook.book.proof import findings


def pytest_addoption(parser):
    parser.addoption("--every-rule", action="store_true", help="fail if no test made the proofreader report some rule")


def pytest_configure(config):
    if config.getoption("--every-rule"):
        config.pluginmanager.register(ReportedRules())


class ReportedRules:
    def __init__(self):
        self.reported, self.missing = set(), []

    def pytest_sessionstart(self):
        from hitoribook.book.proof.checks.cover import check_cover
        from hitoribook.book.proof.proofread import proofread

        def recording_proofread(*arguments, **options):
            proof = proofread(*arguments, **options)
            self.record(proof.findings)
            return proof

        _replace(proofread, recording_proofread)
        # `proofread` passes on all that this finds. The cover's tests call it alone, to spare reading the interior.
        _replace(check_cover, lambda *arguments, **options: self.record(list(check_cover(*arguments, **options))))

    def record(self, found):
        self.reported.update(finding.rule for finding in found)
        return found

    def pytest_sessionfinish(self, session):
        if hasattr(session.config, "workeroutput"):  # an xdist worker, which has seen only its share
            session.config.workeroutput["reported_rules"] = sorted(self.reported)
        elif session.exitstatus == pytest.ExitCode.OK:  # after a failure, a missing rule would be no news
            self.missing = [rule for rule in findings.RULES if rule not in self.reported]
            if self.missing:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        self.reported.update(getattr(node, "workeroutput", {}).get("reported_rules", ()))

    def pytest_terminal_summary(self, terminalreporter):
        if self.missing:
            terminalreporter.line(f"FAILED: no test made the proofreader report {', '.join(self.missing)}", red=True)


def _replace(function, stand_in):
    """In its own module, and in any that has imported it already."""
    for module in list(sys.modules.values()):
        if getattr(module, "__dict__", {}).get(function.__name__) is function:
            setattr(module, function.__name__, stand_in)
