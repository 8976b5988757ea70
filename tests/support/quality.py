"""What docs/grading.md promises of a newly made chapter of 8x8 or larger, judged from the plain checker's solve."""

from hitoribook.generator.levels import easy_pass_limit


def assert_book_defaults(solves):
    """`solves` are those of one chapter, in print order."""
    rows, cols, level = solves[0].board.rows, solves[0].board.cols, solves[0].level
    for solve in solves:
        assert solve.level == level
        if level == "easy":
            ways_in = [cell for move in solve.patterns for cell in (*move.light, *move.shaded)]
            assert len({(r < rows // 2, c < cols // 2) for r, c in ways_in}) == 4
        elif level == "medium":
            assert len(solve.passes) >= easy_pass_limit(rows, cols) + 2
        else:
            first_stall = next(entry for entry in solve.rounds if entry.breakthrough)
            assert first_stall.open_before >= min(30, rows * cols / 5)
    if level == "hard":
        assert all(len(solve.breakthroughs) >= 3 for solve in solves[2 * len(solves) // 3 :])
