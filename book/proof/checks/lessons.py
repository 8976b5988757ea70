"""What the book teaches and where it points: first the diagrams, then the text that rests on them."""

from hitoribook.book.proof.checks.claims import ClaimChecker
from hitoribook.book.proof.checks.diagrams import check_diagram, check_steps
from hitoribook.book.proof.checks.hints import check_hints
from hitoribook.book.proof.checks.navigation import check_navigation
from hitoribook.book.proof.checks.solving import Solver
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.printed import PrintedBook

COPYRIGHT_PAGE = 2


def check_lessons(printed: PrintedBook, solver: Solver) -> tuple[list[Finding], ClaimChecker]:
    of_diagrams = {diagram: list(check_diagram(diagram, printed, solver)) for diagram in printed.diagrams}
    findings = [finding for found in of_diagrams.values() for finding in found]
    findings += check_steps(printed.diagrams)
    faulty = {diagram for diagram, found in of_diagrams.items() if found or diagram.grid.unreadable}
    faulty |= {one for one in printed.puzzles if one.grid.unreadable or solver.verdict(one.grid.numbers).solutions != 1}
    claims = ClaimChecker(printed, OurText(printed), solver, faulty)
    if printed.kind in ("book", "excerpt", "testers"):
        findings += check_navigation(printed, claims.ours)
    if printed.kind == "book":
        overleaf = (one for one in printed.subsections if one.page == COPYRIGHT_PAGE + printed.on_screen)
        findings += [finding for one in overleaf for finding in claims.check_mixed(one)]
    if printed.kind != "other":
        findings += [finding for subsection in claims.ours.subsections for finding in claims.check_prose(subsection)]
        findings += [finding for caption in claims.ours.captions for finding in claims.check_caption(caption)]
        findings += check_hints(claims)
        if printed.kind != "excerpt":  # which points to pages that it does not hold
            findings += claims.warnings()
    return findings, claims
