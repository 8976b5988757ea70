"""A proof in words and as JSON."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.proofread import Proof
from hitoribook.generator.messages import counted, listed

_SHOWN_PER_RULE = 8
_BASES = {"printer": "the printer's rule", "taste": "our taste, not the printer's rule"}


def as_json(proof: Proof) -> dict[str, Any]:
    places = {finding: place for place, finding in enumerate(proof.findings)}

    def record(finding: Finding) -> dict[str, Any]:
        page = proof.printed.pages[finding.page - 1] if finding.page and not finding.on_cover else None
        return {
            "severity": finding.severity,
            "rule": finding.rule,
            "page": finding.page,
            "message": finding.message,
            "measured": finding.measured,
            "limit": finding.limit,
            "file": "cover" if finding.on_cover else "interior",
            "basis": finding.basis,
            "printed_page": page and page.printed_number,
            "cause": places[finding.cause] if finding.cause else None,
        }

    claims = {"checked": proof.claims_checked, "unchecked": proof.claims_unchecked}
    return {"puzzles": proof.puzzles, "claims": claims, "findings": [record(finding) for finding in proof.findings]}


def as_lines(proof: Proof) -> Iterator[str]:
    apart = (finding for finding in proof.findings if not finding.cause)
    for (_, rule), group in groupby(apart, key=lambda finding: (finding.severity, finding.rule)):
        findings = list(group)
        for finding in findings[:_SHOWN_PER_RULE]:
            basis = f" ({whose_rule(finding)})" if whose_rule(finding) else ""
            yield f"{finding.severity}: {proof.place_of(finding)}: {finding.message}{basis} [{rule}]"
            if following := Counter(other.rule for other in proof.findings if other.cause == finding):
                rules = ", ".join(name if count == 1 else f"{name} x{count}" for name, count in following.items())
                yield f"  which causes {following.total():,} more ({rules}); --json and --pack list them all"
        if rest := findings[_SHOWN_PER_RULE:]:
            places = listed(list(dict.fromkeys(map(proof.place_of, rest))))
            yield f"  and {len(rest):,} more of this rule ({places}); --json and --pack list them all"
    yield f"Proofread {proof.path} against {standard(proof)}."
    yield f"{what_was_read(proof)}: {tally(proof)}."


def whose_rule(finding: Finding) -> str | None:
    """None where the book is simply wrong, by anyone's rules."""
    return _BASES.get(finding.basis)


def standard(proof: Proof) -> str:
    rules = "the rules of a screen edition" if proof.printed.on_screen else f"the file rules of {proof.printer.name}"
    return f"{rules}{' and the spec' if proof.book else ''}"


def tally(proof: Proof) -> str:
    return ", ".join(counted(proof.count(severity), severity) for severity in ("error", "warning"))


def what_was_read(proof: Proof) -> str:
    printed = proof.printed
    read = [counted(len(printed.pages), "page")]
    if printed.puzzles:
        read.append(f"{proof.puzzles:,} of {counted(len(printed.puzzles), 'puzzle')} solved")
    read += [counted(len(of), noun) for of, noun in ((printed.answers, "answer"), (printed.diagrams, "diagram")) if of]
    if not printed.figures:
        read.append("no grids")
    if proof.claims_checked or proof.claims_unchecked:
        read.append(f"{counted(proof.claims_checked, 'claim')} checked and {proof.claims_unchecked:,} unchecked")
    if printed.on_screen:
        read.append(counted(proof.links, "link"))
    if proof.cover:
        read.append("the cover")
    return ", ".join(read)
