"""Every claim in our text and hints, held against what it means. A figure that no claim accounts for is unchecked."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.proof.claims.diagrams import check_diagram, check_steps
from hitoribook.book.proof.claims.finding import ClaimFinder, Sentence, claim_finders, sentences_in
from hitoribook.book.proof.claims.spot import MEANINGS, AlreadyFaultedError, CannotTellError, Filling, Reader, Spot
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import numbers_in, squeezed
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.solving import Solver
from hitoribook.book.text.claims import FIXED, Blank
from hitoribook.book.text.phrasing import as_cells
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.messages import did_you_mean, listed, quoted
from hitoribook.generator.solver.stall import Stall

_COPYRIGHT_PAGE = 2

_FIGURE = re.compile(r"\w*\d(?:[\w×]|[,.](?=\d))*")


class PlacedNumber(NamedTuple):
    page: int
    box: Box
    text: str


@dataclass
class ClaimChecker:
    """Checks each piece of our text that it is given, and counts what was checked and what was not."""

    printed: PrintedBook
    ours: OurText
    solver: Solver
    faulty: Collection[Figure]  # with findings of their own
    checked: int = 0
    unchecked: list[PlacedNumber] = field(default_factory=list)
    page_numbers: list[PlacedNumber] = field(default_factory=list)  # those that the claims state

    def __post_init__(self) -> None:
        self._claims: dict[str, list[ClaimFinder]] = defaultdict(list)
        for finder in claim_finders(self.printed.vocabulary):
            if (meaning := finder.claim.meaning) not in (FIXED, *MEANINGS):
                message = f"{quoted(meaning)} is not the meaning of a claim"
                raise refusal(message, finder.claim.place, did_you_mean(meaning, MEANINGS))
            self._claims[_place_of(meaning)].append(finder)

    def check_prose(self, subsection: Subsection) -> list[Finding]:
        is_opener = any(subsection.page in chapter.opener for chapter in self.ours.chapters)
        body = subsection.line_starts[subsection.heading_lines]
        # A chapter's title is the user's, and so is the credit that follows our last claim on its opener.
        sentences = [one for one in self.sentences(subsection) if not is_opener or one.start >= body]
        end = max((one.end for one in sentences), default=0) if is_opener else len(subsection.text)
        return self._check(subsection, sentences, range(body, end))

    def check_hints(self, puzzle: Figure, nudges: Subsection, moves: Subsection | None) -> list[Finding]:
        """Each sentence rests on those before it, so only the first fault is given."""
        verdict = None if puzzle in self.faulty else self.solver.verdict(puzzle.grid.numbers)
        reader = verdict and Reader(puzzle.grid.numbers, finds_ways_out=bool(verdict.stalls))
        for text in filter(None, (moves, nudges)):
            if findings := self._check(text, self.sentences(text, "hint"), range(len(text.text)), puzzle, reader):
                return findings[:1]
            if moves and reader and verdict and verdict.stars and (reader.trial or Stall(reader.board).live):
                message = f"the moves do not finish puzzle {puzzle.number}"
                return [Finding("hint", moves.page, message, box=moves.lines[0][1].box)]
        return []

    def check_caption(self, caption: Subsection) -> list[Finding]:
        """What stands before a caption's colon has been read as its label."""
        start = caption.text.find(":") if ":" in caption.text else len(caption.text)
        return self._check(caption, self.sentences(caption, "caption"), range(start, len(caption.text)))

    def check_mixed(self, text: Subsection) -> list[Finding]:
        """The copyright page and the back cover hold the user's words too, so only claims about the book are sought."""
        sentences = [one for one in self.sentences(text) if one.claim.meaning == "book"]
        return self._check(text, sentences, range(0))

    def warnings(self) -> Iterator[Finding]:
        advice = "docs/claims.md says how to state a claim"
        for page, run in groupby(sorted(self.unchecked), lambda figure: figure.page):
            figures_there = list(run)
            message = f"not checked, as no claim accounts for it: {listed([one.text for one in figures_there])}"
            yield Finding("unchecked", page, f"{message}; {advice}", box=figures_there[0].box)

    def sentences(self, subsection: Subsection, place: str = "") -> list[Sentence]:
        """A claim that lies within a longer one is only a part of that."""
        every = sentences_in(subsection.text, subsection.line_starts, self._claims[place])
        return [one for one in every if not any(_lies_within(one, other) for other in every)]

    def _check(
        self,
        subsection: Subsection,
        sentences: list[Sentence],
        ours: range,
        hinted: Figure | None = None,
        reader: Reader | None = None,
    ) -> list[Finding]:
        known: dict[str, list[Filling]] = {}
        findings, accounted = [], set[range]()
        for sentence in sorted(sentences, key=lambda one: one.start):
            for blank, words, at in sentence.blanks:
                if blank.kind == "page":
                    self.page_numbers.append(PlacedNumber(*subsection.place_of(at, at + len(words)), words))
            meaning = sentence.claim.meaning
            spot = Spot(self.printed, self.ours, self.solver, self.faulty, subsection, sentence, hinted, reader)
            try:
                if meaning != FIXED and (hinted or meaning not in known):  # a hint's meaning changes as it is followed
                    known[meaning] = list(MEANINGS[meaning](spot))
            except CannotTellError:
                continue
            except AlreadyFaultedError:
                ours = range(0)
                continue
            fillings = [sentence.given] if meaning == FIXED else _that_fit(sentence, known[meaning])
            nearest = next((one for one in fillings if not any(self._wrong(sentence, one))), None)
            if nearest is None:
                nearest = min(fillings, key=lambda filling: self._distance(sentence, filling), default=None)
                findings.append(self._finding(spot, nearest))
            judged = [(words, at) for blank, words, at in sentence.blanks if nearest is None or blank.name in nearest]
            accounted |= {range(at, at + len(words)) for words, at in judged}
            if not sentence.blanks:
                self.checked += 1
        self.checked += len(accounted)
        for figure in _FIGURE.finditer(subsection.text):
            start, end = figure.span()
            if start in ours and not any(span.start < end and start < span.stop for span in accounted):
                self.unchecked.append(PlacedNumber(*subsection.place_of(start, end), figure[0]))
        return findings

    def _distance(self, sentence: Sentence, filling: Filling) -> tuple[int, bool]:
        """A technique's name tells which filling is meant, even if the count beside it is another's."""
        kinds = [blank.kind for blank, _, _ in self._wrong(sentence, filling)]
        return len(kinds), "technique" in kinds

    def _wrong(self, sentence: Sentence, filling: Filling) -> Iterator[tuple[Blank, str, int]]:
        for blank, words, at in sentence.blanks:
            if blank.name in filling and not self._says(blank, words, filling[blank.name]):
                yield blank, words, at

    def _says(self, blank: Blank, words: str, value: object) -> bool:
        if blank.kind == "cells" and not blank.options:
            return sorted(self.printed.vocabulary.cells_named(words)) == sorted(as_cells(value))
        return _plain(words) in map(_plain, self._ways_to_write(blank, value))

    def _ways_to_write(self, blank: Blank, value: object) -> Iterator[str]:
        for phrasing in self.printed.vocabulary.phrasings:
            try:
                yield from (phrasing.fill(blank, value, digits) for digits in (True, False))
            except (HitoriError, ValueError, LookupError):  # the language has no words for it
                continue

    def _finding(self, spot: Spot, nearest: Filling | None) -> Finding:
        """Boxed at the first wrong blank, which is also on the page that the finding names."""
        opening = f"hint {spot.hinted.number} says " if spot.hinted else ""
        rule, sentence = "hint" if spot.hinted else "lesson", spot.sentence
        if nearest is None:
            subject = "puzzle" if spot.hinted else "book"
            message = f"{opening}{quoted(sentence.text, 90)}, which the {subject} does not bear out"
            page, box = spot.subsection.place_of(sentence.start, sentence.end)
            return Finding(rule, page, message, box=box)
        blank, words, at = next(self._wrong(sentence, nearest))
        value = nearest[blank.name]
        ways = [] if value in ((), []) else list(self._ways_to_write(blank, value))
        alike = [way for way in ways if any(map(str.isdecimal, way)) == any(map(str.isdecimal, words))]
        right = " ".join((alike or ways)[0].split()) if ways else None
        if not spot.hinted and blank.kind == "page":
            rule = "page-reference"
        elif not spot.hinted and (blank.kind == "count" or any("#" in option for _, option in blank.options)):
            rule = "totals"
        complaint = f"should be {quoted(right)}" if right else "is wrong"
        message = f"{opening}{quoted(sentence.text, 90)}: {quoted(words)} {complaint}"
        page, box = spot.subsection.place_of(at, at + len(words))
        measured, limit = _figure_in(words), right and _figure_in(right)
        due = (value,) if isinstance(value, int) else ()
        return Finding(rule, page, message, measured, limit, box, stated=tuple(numbers_in(words)), due=due)


def _place_of(meaning: str) -> str:
    """Where a claim is looked for: "hint", "caption", or "" for the rest of our text."""
    return next((place for place in ("hint", "caption") if meaning.startswith(f"{place}_")), "")


def _lies_within(one: Sentence, other: Sentence) -> bool:
    return other.start <= one.start and one.end <= other.end and other.end - other.start > one.end - one.start


def _that_fit(sentence: Sentence, fillings: list[Filling]) -> list[Filling]:
    """The fillings with the values that the claim takes for granted. What it prints is judged as printed."""
    printed = {blank.name for blank, _, _ in sentence.blanks}
    granted = {name: value for name, value in sentence.given.items() if name not in printed}
    return [one for one in fillings if all(one.get(name, value) == value for name, value in granted.items())]


@lru_cache(maxsize=1024)
def _plain(words: str) -> str:
    """After PostScript, a letter outside ASCII may have no name. A thousands mark or a hyphen is no difference."""
    return re.sub(r"[^\0-\x7f]", UNNAMED, re.sub(r"(?<=\d)[,.](?=\d{3}\b)|-", "", squeezed(words).lower()))


def _figure_in(words: str) -> str:
    """Of "12 cells", the 12."""
    figures = _FIGURE.findall(words)
    return figures[0] if len(figures) == 1 else words


def check_lessons(printed: PrintedBook, solver: Solver) -> tuple[list[Finding], ClaimChecker]:
    """First the diagrams, and then the text that rests on them."""
    of_diagrams = {diagram: list(check_diagram(diagram, printed, solver)) for diagram in printed.diagrams}
    findings = [finding for found in of_diagrams.values() for finding in found]
    findings += check_steps(printed.diagrams)
    faulty = {diagram for diagram, found in of_diagrams.items() if found or diagram.grid.unreadable}
    faulty |= {one for one in printed.puzzles if one.grid.unreadable or solver.verdict(one.grid.numbers).solutions != 1}
    claims = ClaimChecker(printed, OurText(printed), solver, faulty)
    if printed.kind == "book":
        overleaf = (one for one in printed.subsections if one.page == _COPYRIGHT_PAGE + printed.on_screen)
        findings += [finding for one in overleaf for finding in claims.check_mixed(one)]
    if printed.kind != "other":
        findings += [finding for subsection in claims.ours.subsections for finding in claims.check_prose(subsection)]
        findings += [finding for caption in claims.ours.captions for finding in claims.check_caption(caption)]
        findings += _check_hints(claims)
        if printed.kind != "excerpt":  # which points to pages that it does not hold
            findings += claims.warnings()
    return findings, claims


def _check_hints(claims: ClaimChecker) -> Iterator[Finding]:
    puzzles, moves = claims.printed.puzzle_numbered, dict(reversed(claims.ours.moves))
    yield from _one_each(claims.ours.hints, puzzles, "hint")
    yield from _one_each(claims.ours.moves, puzzles, "move")
    for number, nudges in sorted(dict(reversed(claims.ours.hints)).items()):
        if number in puzzles and (number in moves or not moves):
            yield from claims.check_hints(puzzles[number], nudges, moves.get(number))


def _one_each(entries: Sequence[tuple[int, Subsection]], puzzles: Collection[int], kind: str) -> Iterator[Finding]:
    seen = set()
    for number, entry in entries:
        if number in seen or number not in puzzles:
            message = f"puzzle {number} has a second {kind}" if number in seen else f"{kind} {number} has no puzzle"
            yield Finding("hint", entry.page, message, box=entry.lines[0][1].box)
        seen.add(number)
    if entries and (missing := sorted(set(puzzles) - seen)):
        page = next((entry.page for number, entry in entries if number > missing[0]), entries[-1][1].page)
        yield Finding("hint", page, f"there is no {kind} for puzzle {listed(list(map(str, missing)))}")
