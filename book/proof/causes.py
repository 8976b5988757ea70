"""One page lost, added or out of place upsets many checks. This names the cause, and marks what follows from it.

A finding follows if its rule, place and numbers are what that break would give. Messages are never read.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from hitoribook.book.printers import Printer
from hitoribook.book.proof.checks.printing import check_margins
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.breaks import Gap, Swap, absent, find_breaks
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook

CoverMisfit = Callable[[int], set[str]]  # the cover's width as measured, if it is wrong for so many pages

_POINTING = ("page-reference", "contents", "running-head")
_ABOUT_PROSE = ("paragraph", "lesson", "trial", "diagram", "totals", "hint", "wording", "stranded-heading")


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
        reach = _Reach(one, printed, printer, meant, cover_misfit(count) - cover_misfit(meant))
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
            astray.setdefault((*_numbers_in(finding.measured), *_numbers_in(finding.limit)), set()).add(finding.rule)
    for pages, rules in astray.items():
        if len(pages) == 2 and "contents" in rules and min(pages) >= 1 and max(pages) <= len(printed.pages):
            stated, actual = pages
            is_mutual = (actual, stated) in astray and (stated < actual or "contents" not in astray[actual, stated])
            if is_mutual or (len(rules) > 1 and not printed.pages[stated - 1].extent):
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


class _Reach:
    """What one break upsets."""

    def __init__(
        self, one: Gap | Swap, printed: PrintedBook, printer: Printer, meant: int, wrong_widths: set[str]
    ) -> None:
        """`meant` is the page count before any break, and `wrong_widths` those of a cover that suited it."""
        self._break, self._printed, self._printer = one, printed, printer
        self._meant, self._wrong_widths = meant, wrong_widths
        self._near = {page for start in one.pages for step in (-1, 1) for page in self._to_next_folio(start, step)}
        if isinstance(one, Swap):
            self._numbers = {page + one.offset for page in self._near}
            self._numbers |= {printed.number_of(page) for page in self._near}
        else:
            self._near |= {one.before.page, one.after.page}
            self._numbers = {*one.skipped, *one.repeated}
        self._puzzles = self._upset(printed.puzzles, printed.answers)
        self._answers = self._upset(printed.answers, printed.puzzles)
        self._grids = self._puzzles | self._answers

    def _to_next_folio(self, page: int, step: int) -> Iterator[int]:
        yield page
        while 1 <= (page := page + step) <= len(self._printed.pages):
            yield page
            if self._printed.pages[page - 1].folio:
                return

    def _upset(self, figures: list[Figure], partners: list[Figure]) -> set[int]:
        """The numbers of the figures that are lost, doubled or moved."""
        if self._break.gain < 0:
            return {number for number, page in absent(figures, partners) if page in self._numbers}
        return {figure.number for figure in figures if figure.number and figure.page in self._break.pages}

    def explains(self, finding: Finding) -> bool:
        gain, count = self._break.gain, len(self._printed.pages)
        measured, limit = _numbers_in(finding.measured), _numbers_in(finding.limit)
        if finding.rule in ("totals", "title-claim") and gain and self._puzzles and len(measured) == len(limit) == 1:
            return limit[0] - measured[0] == len(self._puzzles) * (1 if gain > 0 else -1)
        match finding.rule:
            case "cover-size":
                return finding.measured in self._wrong_widths
            case "spine-text":
                return count < self._printer.spine_text_from <= self._meant
            case _ if finding.on_cover:
                return False
            case "parity":
                return bool(gain % 2)
            case "page-count":
                return bool(gain) and (limit[0] - self._meant) * gain >= 0
            case "gutter" | "margin":
                return self._is_only_on_the_wrong_side(finding)
            case "folio" | "last-page" | "blank-run":
                return finding.page in self._break.pages
            case "title":
                return 1 in self._numbers and not finding.limit
            case "numbering":
                return bool(self._grids & {measured[0], limit[0], measured[0] - 1, limit[0] - 1})
            case "kept-puzzles" if finding.page is None:
                return bool(gain) and abs(measured[0] - limit[0]) in (len(self._puzzles), len(self._answers))
            case "answer-count" | "repeat":
                return self._number_boxed(finding) in self._grids
            case "hint" | "diagram" if gain < 0 and self._number_boxed(finding) in self._puzzles:
                return True
            case "wording" if finding.page is None:
                return not self._grids and not self._printed.pages_titled("contents")
            case rule if rule in _POINTING:
                return self._points_at_it(finding, measured, limit)
        return finding.rule in _ABOUT_PROSE and self._is_in_upset_prose(finding)

    def _is_only_on_the_wrong_side(self, finding: Finding) -> bool:
        one, number = self._break, finding.page or 0
        if isinstance(one, Swap):
            crossed = number in one.pages and sum(one.pages) % 2
        else:
            crossed = number > one.before.page and one.gain % 2
        in_place = check_margins(self._printed.pages[number - 1], number % 2 != crossed, self._printer, self._meant)
        return not any(other.rule == finding.rule for other in in_place)

    def _points_at_it(self, finding: Finding, measured: list[int], limit: list[int]) -> bool:
        if len(measured) == len(limit) == 2:  # a range of puzzles
            ends = zip(measured, limit, strict=True)
            return all(stated == held or self._grids & {stated, held} for stated, held in ends)
        is_label = self._number_boxed(finding) is not None
        if self._numbers & set(measured):
            gain = self._break.gain
            return not (is_label and gain and limit) or abs(limit[0] - measured[0]) == abs(gain)
        return not is_label and finding.page in self._near and bool(self._puzzles)

    def _is_in_upset_prose(self, finding: Finding) -> bool:
        if self._grids and self._break.gain:
            return False
        if finding.rule == "paragraph" and not finding.box and finding.page:
            # A missing paragraph is reported where the last one was found, which may be a whole chapter back.
            between = self._printed.pages[finding.page : max(0, min(self._near) - 1)]
            return finding.page <= max(self._near) and not any(page.prose for page in between)
        return finding.page in self._near

    def _number_boxed(self, finding: Finding) -> int | None:
        """Of the grid or the hint that it points out."""
        if not (finding.page and (box := finding.box)):
            return None
        page = self._printed.pages[finding.page - 1]
        for figure in page.figures:
            if box in (figure.grid.frame, figure.label_box):
                return figure.number
        lines = (line for line in page.lines if finding.rule == "hint" and line.box.holds(box.x, box.y))
        return next((number for line in lines for number in _numbers_in(line.text)), None)


def _numbers_in(figures: str | None) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", (figures or "").replace(",", ""))]
