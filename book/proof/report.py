"""A proof in words and as JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.proofread import Proof
from hitoribook.generator.messages import counted, listed

_SHOWN_PER_RULE = 8


def as_json(proof: Proof) -> dict[str, Any]:
    def record(finding: Finding) -> dict[str, Any]:
        return {
            "severity": finding.severity,
            "rule": finding.rule,
            "page": finding.page,
            "message": finding.message,
            "measured": finding.measured,
            "limit": finding.limit,
            "file": "cover" if finding.on_cover else "interior",
        }

    claims = {"checked": proof.claims_checked, "unchecked": proof.claims_unchecked}
    return {"puzzles": proof.puzzles, "claims": claims, "findings": [record(finding) for finding in proof.findings]}


def as_lines(proof: Proof) -> Iterator[str]:
    for rule, group in groupby(proof.findings, key=lambda finding: finding.rule):
        findings = list(group)
        for finding in findings[:_SHOWN_PER_RULE]:
            yield f"{finding.severity}: {finding.place}: {finding.message} [{rule}]"
        if rest := findings[_SHOWN_PER_RULE:]:
            places = listed(list(dict.fromkeys(finding.place for finding in rest)))
            yield f"  and {len(rest):,} more of this rule ({places}); --json and --pack list them all"
    yield f"Proofread {proof.path} against {standard(proof)}."
    yield f"{what_was_read(proof)}: {tally(proof)}."


def standard(proof: Proof) -> str:
    return f"the file rules of {proof.printer.name}{' and the spec' if proof.book else ''}"


def tally(proof: Proof) -> str:
    return ", ".join(counted(proof.count(severity), severity) for severity in ("error", "warning"))


def what_was_read(proof: Proof) -> str:
    printed = proof.printed
    read = [counted(len(printed.pages), "page")]
    if printed.puzzles:
        read.append(f"{proof.puzzles:,} of {counted(len(printed.puzzles), 'puzzle')} solved")
    read += [counted(len(of), noun) for of, noun in ((printed.answers, "answer"), (printed.diagrams, "diagram")) if of]
    read += [] if printed.figures else ["no grids"]
    if proof.claims_checked or proof.claims_unchecked:
        read.append(f"{counted(proof.claims_checked, 'claim')} checked and {proof.claims_unchecked:,} unchecked")
    read += ["the cover"] if proof.cover else []
    return ", ".join(read)
