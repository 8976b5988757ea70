"""One page lost, added or out of place upsets many checks. This finds the break, and marks what follows from it.

A consequence is known by its rule, place and numbers, never by its message.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from hitoribook.book.printers import Printer
from hitoribook.book.proof.checks.printing import check_margins
from hitoribook.book.proof.findings import Finding, wrong_number
from hitoribook.book.proof.read.lines import numbers_in
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook

CoverMisfit = Callable[[int], set[str]]  # the cover's width as measured, if it is wrong for so many pages

_POINTING = ("page-reference", "contents", "running-head")
_ABOUT_PROSE = ("paragraph", "lesson", "trial", "diagram", "totals", "hint", "wording", "stranded-heading")


class Folio(NamedTuple):
    page: int  # in the PDF
    number: int

    @property
    def offset(self) -> int:
        return self.number - self.page


class Gap(NamedTuple):
    """Too few or too many pages between two folios. Pages that have none may lie between them."""

    before: Folio
    after: Folio

    @property
    def gain(self) -> int:
        """The pages added; negative for a loss."""
        return self.before.offset - self.after.offset

    @property
    def pages(self) -> range:
        """The PDF pages that come twice, or that have no folio to show that they are in place."""
        return range(self.before.page + 1, self.after.page + len(self.repeated))

    @property
    def skipped(self) -> range:
        return range(self.before.number + 1, self.after.number)

    @property
    def repeated(self) -> range:
        return range(self.after.number, self.before.number + 1)


class Swap(NamedTuple):
    pages: tuple[int, int]  # in the PDF, in order
    offset: int  # of the folios around them
    gain: int = 0  # as for a gap


def _find_breaks(printed: PrintedBook) -> Iterator[Gap | Swap]:
    folios = [Folio(page.number, int(page.folio.text)) for page in printed.pages if page.folio]
    before = Folio(0, 0)
    while folios:
        folio = folios.pop(0)
        home = folio.number - before.offset
        is_lasting = folios[0].offset == folio.offset if folios else len(printed.pages) % 2
        if folio.offset == before.offset:
            before = folio
        elif (partner := Folio(home, folio.page + before.offset)) in folios:
            yield Swap((folio.page, home), before.offset)
            folios.remove(partner)
        elif is_lasting:
            yield Gap(before, folio)
            before = folio
        elif _belongs_at(folio, home, printed):  # or else its folio is only misprinted
            yield Swap((min(folio.page, home), max(folio.page, home)), before.offset)
    # No folio follows the last answers, but their puzzles still point to them.
    if lost := {page for _, page in _absent(printed.answers, printed.puzzles) if page > before.number}:
        yield Gap(before, Folio(max(lost) + 1 - before.offset - len(lost), max(lost) + 1))


def _absent(figures: list[Figure], partners: list[Figure]) -> list[tuple[int, int]]:
    """The figures that are not there, each as its number and the page that its partner's label gives for it."""
    present = {figure.number for figure in figures}
    labels = (partner.label for partner in partners if partner.label and partner.number not in present)
    return [(label.number, label.page) for label in labels if label.number and label.page]


def _belongs_at(folio: Folio, home: int, printed: PrintedBook) -> bool:
    """Whether the page has changed places with one without a folio: it is set for that side, or labels point there."""
    page = printed.pages[folio.page - 1]
    if not (page.folio and 1 <= home <= len(printed.pages)) or printed.pages[home - 1].folio:
        return False
    if (home - folio.page) % 2:
        return (page.folio.box.x > page.width / 2) == bool(folio.number % 2)
    return any(figure.label and figure.label.page == folio.number for figure in printed.figures)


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

    breaks = list(_find_breaks(printed)) or list(_swaps_of_openers(findings, printed))
    meant = count - sum(one.gain for one in breaks)
    for one in breaks:
        consequences = _Consequences(one, printed, printer, meant, cover_misfit(count) - cover_misfit(meant))
        findings = fold(_cause(one, printed), consequences.include)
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
            astray.setdefault((*finding.stated, *finding.due), set()).add(finding.rule)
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
        return wrong_number("folio", number, message, int(folio.text), number + offset, folio.box)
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
    lost = _absent(printed.puzzles, printed.answers) + _absent(printed.answers, printed.puzzles)
    cited = sorted({page for _, page in lost if page in gap.skipped})
    known = range(cited[0], cited[-1] + 1) if len(cited) == -gap.gain else gap.skipped
    among = "" if len(known) == -gap.gain else f"{count} of the "
    return f"{among}printed {pages(known)} {verb} missing"


class _Consequences:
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
        starts = one.pages if isinstance(one, Swap) else [one.before.page, one.after.page - 1]
        self._sections = set(map(self._opener_before, starts))
        self._openers = self._sections if self._puzzles else set()

    def _opener_before(self, page: int) -> int:
        earlier = reversed(self._printed.pages[:page])
        return next((one.number for one in earlier if one.prose and not one.runs_on), 0)

    def _to_next_folio(self, page: int, step: int) -> Iterator[int]:
        yield page
        while 1 <= (page := page + step) <= len(self._printed.pages):
            yield page
            if self._printed.pages[page - 1].folio:
                return

    def _upset(self, figures: list[Figure], partners: list[Figure]) -> set[int]:
        """The numbers of the figures that are lost, doubled or moved."""
        if self._break.gain < 0:
            return {number for number, page in _absent(figures, partners) if page in self._numbers}
        return {figure.number for figure in figures if figure.number and figure.page in self._break.pages}

    def include(self, finding: Finding) -> bool:
        gain, count = self._break.gain, len(self._printed.pages)
        stated, due = finding.stated, finding.due
        if finding.rule in ("totals", "title-claim") and gain and self._puzzles and len(stated) == len(due) == 1:
            is_as_many = due[0] - stated[0] == len(self._puzzles) * (1 if gain > 0 else -1)
            return is_as_many or (finding.page in self._openers and not finding.on_cover)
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
                return bool(gain) and (due[0] - self._meant) * gain >= 0
            case "gutter" | "margin":
                return self._is_only_on_the_wrong_side(finding)
            case "folio" | "last-page" | "blank-run":
                return finding.page in self._break.pages
            case "title":
                return 1 in self._numbers and not finding.limit
            case "numbering":
                return bool(self._grids & {stated[0], due[0], stated[0] - 1, due[0] - 1})
            case "kept-puzzles" if finding.page is None:
                return bool(gain) and abs(stated[0] - due[0]) in (len(self._puzzles), len(self._answers))
            case "answer-count" | "repeat":
                return self._number_boxed(finding) in self._grids
            case "hint" | "diagram" if gain < 0 and self._number_boxed(finding) in self._puzzles:
                return True
            case "wording" if finding.page is None:
                return not self._grids and not self._printed.pages_titled("contents")
            case "lesson" | "totals" if finding.page in self._openers:
                return True
            case "totals" if gain and not self._grids and self._opener_before(finding.page or 0) in self._sections:
                return True  # a worked example counts the moves of all its steps
            case "totals" | "contents" if self._counts_chapters(finding):
                return True
            case "unchecked":
                is_near = finding.page in self._near | self._openers
                # A lesson that strayed puzzles now follow is read as their opener, and no reference finds it.
                named = self._numbers | {self._printed.number_of(page) for page in self._openers if page}
                return is_near or bool(named & set(numbers_in(self._line_boxed(finding))))
            case rule if rule in _POINTING:
                return self._points_at_it(finding)
        return finding.rule in _ABOUT_PROSE and self._is_in_upset_prose(finding)

    def _counts_chapters(self, finding: Finding) -> bool:
        """Puzzles that stray from the others are read as a chapter, which upsets the count and the openers' numbers."""
        if self._break.gain or not self._puzzles or not finding.page or not finding.limit:
            return False
        page = self._printed.pages[finding.page - 1]
        if finding.rule == "contents":
            return self._line_boxed(finding) == finding.measured
        return not page.runs_on and not page.figures and finding.due != (len(self._printed.puzzles),)

    def _is_only_on_the_wrong_side(self, finding: Finding) -> bool:
        one, number = self._break, finding.page or 0
        if isinstance(one, Swap):
            crossed = number in one.pages and sum(one.pages) % 2
        else:
            crossed = number > one.before.page and one.gain % 2
        in_place = check_margins(self._printed.pages[number - 1], number % 2 != crossed, self._printer, self._meant)
        return not any(other.rule == finding.rule for other in in_place)

    def _points_at_it(self, finding: Finding) -> bool:
        stated, due = finding.stated, finding.due
        if len(stated) == len(due) == 2:  # a range of puzzles
            ends = zip(stated, due, strict=True)
            return all(stated == held or self._grids & {stated, held} for stated, held in ends)
        is_label = self._number_boxed(finding) is not None
        if self._numbers & set(stated):
            gain = self._break.gain
            return not (is_label and gain and due) or abs(due[0] - stated[0]) == abs(gain)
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
        """The number of the grid or the hint that the finding points out."""
        if not (finding.page and (box := finding.box)):
            return None
        page = self._printed.pages[finding.page - 1]
        for figure in page.figures:
            if box in (figure.label_box, figure.label and figure.label.notes) or figure.grid.frame.holds(box.x, box.y):
                return figure.number
        return next(iter(numbers_in(self._line_boxed(finding))), None) if finding.rule == "hint" else None

    def _line_boxed(self, finding: Finding) -> str:
        if not (finding.page and (box := finding.box)):
            return ""
        lines = self._printed.pages[finding.page - 1].lines
        return next((line.text for line in lines if line.box.holds(box.x, box.y)), "")
