from hitoribook.generator.effort import effort
from hitoribook.generator.trace import solve_by_passes
from support.puzzles import REFERENCE


def test_the_score_of_the_worked_example_term_by_term():
    solve = solve_by_passes(REFERENCE["worked-example"]["grid"])
    print([(e.open_before, len(e.moves), sum(m.technique == 6 for m in e.moves)) for e in solve.rounds], effort(solve))
    solve = solve_by_passes(REFERENCE["corner-trial"]["grid"])
    print(
        len(solve.board.grid),
        [
            (
                e.open_before,
                len(e.moves),
                sum(m.technique == 6 for m in e.moves),
                e.moves[0].trial and e.moves[0].trial.marked,
            )
            for e in solve.rounds
        ],
        effort(solve),
    )
    for n in ("long-chain", "three-trials"):
        print(effort(solve_by_passes(REFERENCE[n]["grid"])))
