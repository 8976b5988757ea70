"""The hints: one for each puzzle, true, and with help at the stall if the puzzle has one."""

from collections.abc import Iterator

from hitoribook.book.proof.checks.claims import ClaimChecker
from hitoribook.book.proof.findings import Finding
from hitoribook.generator.messages import counted, listed


def check_hints(claims: ClaimChecker) -> Iterator[Finding]:
    hints, puzzles = claims.ours.hints, claims.printed.puzzle_numbered
    seen = set()
    for number, hint in hints:
        box, puzzle = hint.lines[0][1].box, puzzles.get(number)
        if number in seen or not puzzle:
            message = f"puzzle {number} has a second hint" if puzzle else f"hint {number} has no puzzle"
            yield Finding("hint", hint.page, message, box=box)
            continue
        seen.add(number)
        sentences, findings = claims.check_hint(hint, puzzle)
        yield from findings
        stalls = () if puzzle in claims.faulty else claims.solver.verdict(puzzle.grid.numbers).stalls
        told = {sentence.claim.meaning for sentence in sentences} - {"hint_day"}
        steps = [words for one in sentences for blank, words, _ in one.blanks if blank.name == "step"]
        if stalls and told == {"hint_start"}:
            yield Finding("hint", hint.page, f"hint {number} names no trial, and the puzzle needs one", box=box)
        elif stalls and steps and not findings and sorted(map(int, steps)) != list(range(1, len(stalls) + 1)):
            message = f"puzzle {number} has {counted(len(stalls), 'stall')}, and hints for {listed(sorted(steps))}"
            yield Finding("hint", hint.page, message, box=box)
    if hints and (missing := sorted(puzzles.keys() - seen)):
        page = next((hint.page for number, hint in hints if number > missing[0]), hints[-1][1].page)
        yield Finding("hint", page, f"there is no hint for puzzle {listed(list(map(str, missing)))}")
