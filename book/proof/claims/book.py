"""Claims about the book, a chapter, or the puzzle that a diagram shows."""

from collections.abc import Iterator
from datetime import timedelta

from hitoribook.book.proof.checks.printing import SMALLEST_LARGE_PRINT
from hitoribook.book.proof.claims.spot import CannotTellError, Filling, Spot, meaning
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.vocabulary import SECTIONS
from hitoribook.book.text.summary import climbs_weekly
from hitoribook.generator.levels import DIFFICULTIES, rank_of
from hitoribook.generator.solver.motifs import motif_of
from hitoribook.generator.solver.solving import cells_without_twin, solve_of
from hitoribook.generator.solver.techniques import TECHNIQUES

_TEACHING = {"solving": "full", "brief": "short", "rules": "rules"}  # by the fullest section that a book has


@meaning
def book(spot: Spot) -> Iterator[Filling]:
    printed = spot.printed
    sound = [one for one in printed.puzzles if one not in spot.faulty]
    levels = [level for level in DIFFICULTIES if any(_level(spot, one) == level for one in sound)]
    verdicts = {one: spot.solver.verdict(one.grid.numbers) for one in sound}
    needs_trial = any(verdict.stalls for verdict in verdicts.values())
    prose = [page for page in printed.pages if page.number in spot.ours.pages and page.lines]
    yield {
        "count": len(printed.puzzles),
        "chapters": len(spot.ours.chapters),
        "expert": any(verdict.difficulty == "expert" for verdict in verdicts.values()),
        "short_experts": any(verdicts[one].difficulty != "expert" for one in sound if _level(spot, one) == "expert"),
        "level": levels[-1] if levels else "",
        "warm_up": not {"easy", "medium"}.isdisjoint(levels),
        "hints": bool(spot.ours.hints),
        "lessons": next((kind for name, kind in _TEACHING.items() if spot.ours.section_pages(name)), "none"),
        "day": printed.first_day or "",
        "until": printed.first_day + timedelta(len(printed.puzzles) - 1) if printed.first_day else "",
        "large_print": all(page.body_size >= SMALLEST_LARGE_PRINT for page in prose),
        **({"needs_trial": needs_trial} if needs_trial or len(sound) == len(printed.puzzles) else {}),
    }


@meaning
def week(spot: Spot) -> Iterator[Filling]:
    """How a dated book's levels run, and how many Easy days it starts with."""
    verdicts = [spot.solver.verdict(one.grid.numbers) for one in spot.sound(spot.printed.puzzles)]
    ranks = [rank_of(verdict.difficulty or "expert") for verdict in verdicts]
    yield {
        "stars": max(verdict.stars or 0 for verdict in verdicts),
        "count": next((at for at, rank in enumerate(ranks) if rank > 1), 0),
        "climbs": climbs_weekly(ranks, spot.printed.first_day),
    }


@meaning
def page(spot: Spot) -> Iterator[Filling]:
    """Where a part of the book starts."""
    for part in SECTIONS:
        pages = spot.ours.section_pages(part)
        yield {"part": part, **({"page": spot.printed.number_of(pages[0])} if pages else {})}
    yield {"part": "puzzles", **spot.page_of(spot.printed.puzzle_numbered.get(1))}


@meaning
def answers(spot: Spot) -> Iterator[Filling]:
    grids = [one.grid for one in spot.printed.answers if one.grid.shaded]
    if not (tones := set(map(_tone, grids))):
        raise CannotTellError
    yield {"tone": tones.pop() if len(tones) == 1 else "mixed", "dated": bool(spot.printed.first_day)}


@meaning
def chapter(spot: Spot) -> Iterator[Filling]:
    """Its level is that of the solves, since a kept puzzle's label may bear another."""
    puzzles = spot.chapter.puzzles
    levels = {spot.solver.verdict(one.grid.numbers).difficulty for one in puzzles}
    yield {
        "count": len(puzzles),
        "size": max(one.grid.size for one in puzzles),
        "mixed": len(levels) > 1,
        "level": next(iter(levels)) if len(levels) == 1 else "",
        **spot.page_of(spot.printed.answer_numbered.get(puzzles[0].number or 0)),
    }


@meaning
def motif(spot: Spot) -> Iterator[Filling]:
    motifs = [motif_of(one.grid.numbers) for one in spot.chapter.puzzles]
    yield {"count": sum(map(bool, motifs)), "motif": motifs[0] if len(set(motifs)) == 1 else ""}


@meaning
def puzzle(spot: Spot) -> Iterator[Filling]:
    """The puzzle in the diagram beside or after the text."""
    for diagram in spot.nearest_diagrams:
        grid, verdict = diagram.grid.numbers, spot.solver.verdict(diagram.grid.numbers)
        cited = spot.printed.puzzle_numbered.get(diagram.number or 0)
        yield {
            **({"puzzle": diagram.number or 0, **spot.page_of(cited)} if diagram.label else {}),
            "level": verdict.difficulty or "",
            "stars": verdict.stars or 0,
            "finishes": verdict.stars is not None,
            "size": diagram.grid.size,
            "shaded": verdict.shaded,
            "count": len(cells_without_twin(grid)),
            "moves": len(solve_of(grid).moves),
        }


@meaning
def technique(spot: Spot) -> Iterator[Filling]:
    return ({"technique": name, "number": number} for name, number in TECHNIQUES.items())


def _tone(answer: PrintedGrid) -> str:
    if answer.is_bare:
        return "compact"
    return "black" if answer.shade > 0.6 else "grey"


def _level(spot: Spot, figure: Figure) -> str | None:
    """A label's level has its own check, and a kept puzzle may rightly bear another than the grader's."""
    return (figure.label and figure.label.level) or spot.solver.verdict(figure.grid.numbers).difficulty
