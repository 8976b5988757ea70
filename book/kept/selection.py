"""Choosing a book's puzzles: the best of several candidates for each place in a chapter."""

from collections.abc import Iterator, Sequence

from hitoribook.book.kept.aims import book_goals, merit
from hitoribook.generator.model import Puzzle, Request
from hitoribook.generator.search.feasibility import check_new, check_request
from hitoribook.generator.search.maker import BUDGET, Maker, PuzzleArrays, none_found, seeds
from hitoribook.generator.search.workers import in_order, thread_count

CANDIDATES = 4


def best_for_places(
    request: Request, stream: str, places: Sequence[tuple[int, int]], jobs: int | None = None
) -> Iterator[Puzzle]:
    """A puzzle for each (index, attempt), which depends on those, the request and the stream, and on nothing else."""
    check_request(request)
    check_new(request)
    aim_budget = min(BUDGET // 8, BUDGET * request.rows * request.cols // 1000)  # a small grid misses many aims

    def fill(maker: Maker, place: tuple[int, int]) -> Puzzle:
        index, attempt = place
        *aims, floor = book_goals(request, index, attempt)
        chosen = seeds(f"{stream}/{index}/{attempt}", 0, CANDIDATES)
        for goal in aims:
            # A goal that sets the pace of a stall or foils guesses is slow to meet, and leaves little to choose by.
            candidates = chosen[:1] if goal.head_start or goal.guesses else chosen
            is_rare = goal.design.arranged or goal.guesses
            if batch := maker.make(goal, candidates, 3 * aim_budget if is_rare else aim_budget):
                return _best(batch, merit(request, index))
        if batch := maker.make(floor, chosen, BUDGET):
            return _best(batch, merit(request, index))
        raise none_found(request)

    return in_order(fill, places, Maker, thread_count(jobs))


def _best(candidates: PuzzleArrays, field: str) -> Puzzle:
    return candidates.puzzle(int(candidates.reports[field].argmax()))
