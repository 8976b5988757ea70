"""Choosing a book's puzzles: the best of several candidates for each place in a chapter."""

from collections.abc import Iterator, Sequence

from hitoribook.book.kept.aims import AIMS, book_goals
from hitoribook.generator.model import Puzzle, Request
from hitoribook.generator.search.feasibility import check_request
from hitoribook.generator.search.maker import BUDGET, Maker, PuzzleArrays, none_found, seeds
from hitoribook.generator.search.workers import in_order, thread_count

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
        # After many repeats, the puzzles of this exact hardness are used up, and any of the level will do.
        for goal in aims if attempt < AIMED_ATTEMPTS else ():
            if len(batch := maker.make(goal, chosen, BUDGET // 20)) == CANDIDATES:
                return _best(request, batch)
        if len(batch := maker.make(floor, chosen, BUDGET)) < CANDIDATES:
            raise none_found(request)
        return _best(request, batch)

    return in_order(fill, places, Maker, thread_count(jobs))


def _best(request: Request, candidates: PuzzleArrays) -> Puzzle:
    merit = candidates.reports[AIMS[request.difficulty].merit]
    return candidates.puzzle(int(merit.argmax()))
