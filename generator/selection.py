"""Choosing a book's puzzles: the best of several candidates for each place in a chapter."""

from collections.abc import Iterator, Sequence

from hitoribook.generator.feasibility import check_request
from hitoribook.generator.goals import book_goals
from hitoribook.generator.maker import BUDGET, Batch, Maker, none_found, seeds
from hitoribook.generator.model import Puzzle, Request
from hitoribook.generator.workers import in_order, thread_count

CANDIDATES = 4
AIMED_ATTEMPTS = 8


def best_for_places(
    request: Request, stream: str, places: Sequence[tuple[int, int]], jobs: int | None = None
) -> Iterator[Puzzle]:
    """A puzzle for each (index, attempt), which depends on those, the request and the stream, and on nothing else."""
    check_request(request)

    def fill(maker: Maker, place: tuple[int, int]) -> Puzzle:
        index, attempt = place
        *aims, floor = book_goals(request, index)
        chosen = seeds(f"{stream}/{index}/{attempt}", 0, CANDIDATES)
        # A place that keeps coming back has used up the puzzles of its exact hardness.
        for goal in aims if attempt < AIMED_ATTEMPTS else ():
            if len(batch := maker.make(goal, chosen, BUDGET // 20)) == CANDIDATES:
                return _best(request, batch)
        if len(batch := maker.make(floor, chosen, BUDGET)) < CANDIDATES:
            raise none_found(request)
        return _best(request, batch)

    return in_order(fill, places, Maker, thread_count(jobs))


def _best(request: Request, candidates: Batch) -> Puzzle:
    merit = candidates.reports["ways_in" if request.difficulty == "easy" else "lingering"]
    return candidates.puzzle(int(merit.argmax()))
