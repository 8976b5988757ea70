"""One page lost, added or out of place upsets many checks. This names the cause, and marks what follows from it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hitoribook.book.printers import Printer
from hitoribook.book.proof.consequences import Reach, numbers_in
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.breaks import Gap, Swap, absent, find_breaks
from hitoribook.book.proof.read.printed import PrintedBook

CoverMisfit = Callable[[int], set[str]]  # the cover's width as measured, if it is wrong for so many pages


def causes_first(
    findings: list[Finding], printed: PrintedBook, printer: Printer, cover_misfit: CoverMisfit
) -> list[Finding]:
    if printed.kind != "book":
        return findings
    count, ordered = len(printed.pages), list[Finding]()

    def fold(cause: Finding, follows: Callable[[Finding], bool]) -> list[Finding]:
        # The check that met the same break knows less about it, and gives way.
        others = [one for one in findings if replace(one, message=cause.message) != cause]
        ordered.extend([cause, *(replace(one, cause=cause) for one in others if follows(one))])
        return [one for one in others if not follows(one)]

    breaks = list(find_breaks(printed)) or list(_swaps_of_openers(findings, printed))
    meant = count - sum(one.gain for one in breaks)
    for one in breaks:
        reach = Reach(one, printed, printer, meant, cover_misfit(count) - cover_misfit(meant))
        findings = fold(_cause(one, printed), reach.explains)
    # No folio shows a blank page lost or added at the very end.
    if odd := next((one for one in findings if one.rule == "parity"), None):
        widths = cover_misfit(count) - (cover_misfit(count - 1) & cover_misfit(count + 1))
        findings = fold(odd, lambda one: one.rule == "last-page" or (one.on_cover and one.measured in widths))
    return ordered + findings


def _swaps_of_openers(findings: list[Finding], printed: PrintedBook) -> Iterator[Swap]:
    """Openers have no folio. One has moved if the contents miss it, and what stands in its place is astray too."""
    astray: dict[tuple[int, ...], set[str]] = {}
    for finding in findings:
        if finding.rule in ("contents", "page-reference", "folio"):
            astray.setdefault((*numbers_in(finding.measured), *numbers_in(finding.limit)), set()).add(finding.rule)
    for pages, rules in astray.items():
        if len(pages) == 2 and "contents" in rules and min(pages) >= 1 and max(pages) <= len(printed.pages):
            stated, actual = pages
            is_mutual = (actual, stated) in astray and (stated < actual or "contents" not in astray[actual, stated])
            is_astray = len(rules) > 1 or (stated % 2 and not actual % 2)  # told twice, or now on a left-hand page
            if is_mutual or (is_astray and not printed.pages[stated - 1].extent):
                yield Swap((min(pages), max(pages)), 0)


def _cause(one: Gap | Swap, printed: PrintedBook) -> Finding:
    if isinstance(one, Swap):
        message, offset = "PDF pages {} and {} have changed places".format(*one.pages), one.offset
        number = next((page for page in one.pages if printed.pages[page - 1].folio), one.pages[0])
    else:
        message, offset = _gap_in_words(one, printed), one.before.offset
        number = min(one.after.page, len(printed.pages))
    if folio := printed.pages[number - 1].folio:
        return Finding("folio", number, message, folio.text, str(number + offset), folio.box)
    return Finding("folio", number, message)


def _gap_in_words(gap: Gap, printed: PrintedBook) -> str:
    def pages(numbers: range) -> str:
        return f"page {numbers[0]}" if len(numbers) == 1 else f"pages {numbers[0]} to {numbers[-1]}"

    if gap.repeated:
        return f"printed {pages(gap.repeated)} {'comes' if len(gap.repeated) == 1 else 'come'} twice"
    count, verb = ("one", "is") if abs(gap.gain) == 1 else (str(abs(gap.gain)), "are")
    if gap.gain > 0:
        among = "" if len(gap.pages) == gap.gain else f"{count} of "
        return f"{among}PDF {pages(gap.pages)} {verb} extra"
    lost = absent(printed.puzzles, printed.answers) + absent(printed.answers, printed.puzzles)
    cited = sorted({page for _, page in lost if page in gap.skipped})
    known = range(cited[0], cited[-1] + 1) if len(cited) == -gap.gain else gap.skipped
    among = "" if len(known) == -gap.gain else f"{count} of the "
    return f"{among}printed {pages(known)} {verb} missing"
