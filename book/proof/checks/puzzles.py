"""The puzzles and their answers: each sound, each labelled truly, each there once."""

from collections.abc import Iterable, Iterator

from hitoribook.book.proof.findings import Finding, short_of, wrong_number
from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.solving import Solver
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.messages import counted, named
from hitoribook.generator.model import Cell, Grid
from hitoribook.generator.solver.motifs import JUDGES

_SOLUTIONS = {0: "none", 2: "two or more", None: "unknown, as the search ran out of budget"}
_PARTS = {"number": "label", "level": "level", "page": "page reference", "role": "caption"}


def other_numbers(rule: str, figure: Figure, wanted: Grid, source: str) -> Finding:
    shown, cells = figure.grid.numbers, []
    if figure.grid.size == (len(wanted), len(wanted[0])):
        cells = [(r, c) for r, row in enumerate(shown) for c, number in enumerate(row) if number != wanted[r][c]]
    if not 0 < len(cells) <= len(shown):  # of grids that are nothing alike, a list of cells would tell nothing
        return Finding(rule, figure.page, f"{figure.name} has other numbers than {source}", box=figure.grid.frame)
    message = f"{figure.name} has other numbers than {source} at {named(cells)}"
    return Finding(rule, figure.page, message, box=figure.grid.box_of(cells))


def check_puzzles(printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    yield from _no_grids(printed)
    for figure in printed.figures:
        yield from _legibility(figure, figure.name)
    first_like: dict[str, Figure] = {}
    starred = any(puzzle.label and puzzle.label.stars for puzzle in printed.puzzles)
    for puzzle in printed.puzzles:
        yield from _spoilers(puzzle)
        yield from _counters(puzzle, puzzle.grid.scale in printed.counted)
        if not puzzle.grid.unreadable:
            yield from _soundness(puzzle, solver, starred)
            if (first := first_like.setdefault(fingerprint(puzzle.grid.numbers), puzzle)) is not puzzle:
                how = "" if first.grid.numbers == puzzle.grid.numbers else ", turned, mirrored or renumbered"
                message = f"{puzzle.name} repeats {first.name} on {printed.name_of(first.page)}{how}"
                yield Finding("repeat", puzzle.page, message, box=puzzle.grid.frame)
    yield from _numbering(printed.puzzles, 1 if printed.kind == "book" else None)
    yield from _numbering(printed.answers, None)
    yield from _answers(printed, solver)
    yield from _wording(printed)


def check_cover_grids(grids: Iterable[PrintedGrid], solver: Solver) -> Iterator[Finding]:
    """A reader may well try the grids on the cover."""
    name = "the cover's grid"
    for grid in grids:
        yield from _legibility(Figure(1, grid, None), name)
        if not grid.unreadable and (count := solver.verdict(grid.numbers).solutions) != 1:
            what = f"the number of solutions of {name}"
            yield short_of("solutions", 1, what, _SOLUTIONS[count], "exactly one", grid.frame)
        elif grid.shaded and not grid.unreadable:
            yield from _shading(Figure(1, grid, None), name, solver)


def check_back_answer(printed: PrintedBook, cover: PrintedCover | None, solver: Solver) -> Iterator[Finding]:
    """The puzzle on the back cover is answered where the back says: behind the title page."""
    name, answers = "the answer to the back cover's puzzle", printed.back_answers
    puzzles = [one for one in cover.grids if one.frame.x < cover.panels.spine.left] if cover else []
    for answer in answers:
        yield from _legibility(answer, name)
        if puzzles and puzzles[0].numbers != answer.grid.numbers:
            message = f"{name} has other numbers than that puzzle"
            yield Finding("answer-numbers", answer.page, message, box=answer.grid.frame)
        elif cover and not puzzles:
            yield Finding("answer-count", answer.page, f"{name} has no puzzle", box=answer.grid.frame)
        elif not answer.grid.unreadable:
            yield from _shading(answer, name, solver)
    says_where = cover and printed.vocabulary.find("cover_answer", " ".join(line.text for line in cover.back))
    if says_where and not any(answer.page == 2 for answer in answers):
        yield Finding("answer-count", 2, f"{name} is not behind the title page, where the back says that it is")


def _no_grids(printed: PrintedBook) -> Iterator[Finding]:
    if not printed.figures:
        message = "no Hitori grids were found, so only the print rules and the text were checked"
        if any(page.extent for page in printed.pages) and not any(page.prose for page in printed.pages):
            message += "; the file holds no text, and a scan or type turned into outlines cannot be read"
        yield Finding("no-grids", None, message)
    elif not printed.puzzles and printed.kind != "explanation":
        yield Finding("no-grids", None, "no puzzles were found among the grids")


def _legibility(figure: Figure, name: str) -> Iterator[Finding]:
    if (cells := figure.grid.unreadable) and not (figure.grid.is_bare or _hides_shaded_numbers(figure)):
        message = f"{name} shows no readable number at {named(cells)}"
        yield Finding("unreadable-grid", figure.page, message, box=figure.grid.box_of(cells))
    if struck := figure.grid.struck:
        message = f"a line strikes through the number at {named(struck)} of {name}"
        yield Finding("overlap", figure.page, message, box=figure.grid.box_of(struck))


def _hides_shaded_numbers(figure: Figure) -> bool:
    """Other programs' answer keys may black a cell out, number and all."""
    return not figure.label and tuple(figure.grid.unreadable) == figure.grid.shaded


def _blacked_out(grid: Grid, shaded: Iterable[Cell]) -> Grid:
    hidden = set(shaded)
    return tuple(tuple(0 if (r, c) in hidden else n for c, n in enumerate(row)) for r, row in enumerate(grid))


def _spoilers(puzzle: Figure) -> Iterator[Finding]:
    grid = puzzle.grid
    for what, cells in (("shading", grid.shaded + grid.picked), ("a dot", grid.dotted), ("a ring", grid.ringed)):
        if cells:
            message = f"{puzzle.name} shows {what} at {named(cells)}"
            yield Finding("spoiler", puzzle.page, message, box=grid.box_of(cells))


def _counters(puzzle: Figure, are_due: bool) -> Iterator[Finding]:
    grid = puzzle.grid
    if grid.counters and not are_due:
        yield Finding("spoiler", puzzle.page, f"{puzzle.name} has edge counters", box=grid.frame.grown(12))
    elif are_due and grid.counters != tuple(tuple(map(str, range(1, side + 1))) for side in reversed(grid.size)):
        message = f"the rows and columns of {puzzle.name} are not numbered from 1, as the other puzzles' are"
        yield Finding("label", puzzle.page, message, box=grid.frame.grown(12))


def _soundness(puzzle: Figure, solver: Solver, starred: bool) -> Iterator[Finding]:
    """`starred` tells whether this book's labels show stars."""
    verdict, label, frame = solver.verdict(puzzle.grid.numbers), puzzle.label, puzzle.grid.frame
    if verdict.solutions != 1:
        what = f"the number of solutions of {puzzle.name}"
        yield short_of("solutions", puzzle.page, what, _SOLUTIONS[verdict.solutions], "exactly one", frame)
    elif verdict.difficulty is None or (
        verdict.difficulty == "expert" and label and label.level not in ("expert", None)
    ):
        tried = "techniques 1 to 7" if verdict.difficulty else "even long trials"
        yield Finding("techniques", puzzle.page, f"{tried} do not solve {puzzle.name}", box=frame)
    elif label and label.level and label.level != verdict.difficulty:
        message = f"{puzzle.name} is {verdict.difficulty}, but its label says {label.level}"
        is_as_kept = label.level == solver.kept_levels.get(puzzle.grid.numbers)
        rule, why = ("kept-level", ", as it was kept") if is_as_kept else ("level", "")
        yield Finding(rule, puzzle.page, message + why, verdict.difficulty, label.level, label.box)
    elif label and starred and label.stars != verdict.stars:
        message = f"{puzzle.name} has {counted(verdict.stars or 0, 'star')}, but its label shows {label.stars}"
        yield Finding("level", puzzle.page, message, str(verdict.stars), str(label.stars), label.box)
    if label and label.motif and not JUDGES[label.motif](puzzle.grid.numbers):
        yield Finding("label", puzzle.page, f"{puzzle.name} does not show the motif in its label", box=label.box)
    if label and label.size and label.size != puzzle.grid.size:
        size, stated = ("{}x{}".format(*sides) for sides in (puzzle.grid.size, label.size))
        message = f"{puzzle.name} is {size}, but its label says {stated}"
        yield Finding("label", puzzle.page, message, size, stated, label.box)


def _numbering(figures: list[Figure], expected: int | None) -> Iterator[Finding]:
    """For answers only the order matters here: one that is missing or doubled is reported as such."""
    for figure in figures:
        if figure.number is None:
            expected = expected and expected + 1
            continue
        if expected and (figure.number < expected - 1 if figure.role == "answer" else figure.number != expected):
            message = f"{figure.name} stands where {figure.role} {expected} is due"
            yield wrong_number("numbering", figure.page, message, figure.number, expected, figure.label_box)
        expected = figure.number + 1


def _answers(printed: PrintedBook, solver: Solver) -> Iterator[Finding]:
    puzzle_showing = {puzzle.grid.numbers: puzzle for puzzle in reversed(printed.puzzles)}
    if any(_hides_shaded_numbers(answer) for answer in printed.answers):
        for grid in [grid for grid, puzzle in puzzle_showing.items() if not puzzle.grid.unreadable]:
            puzzle_showing[_blacked_out(grid, solver.verdict(grid).shaded or ())] = puzzle_showing[grid]
    answered: dict[Figure, Figure] = {}
    for answer in printed.answers:
        puzzle = printed.puzzle_numbered.get(answer.number or 0) or puzzle_showing.get(answer.grid.numbers)
        if puzzle is None:
            if answer.label or answer.page != 2:  # or it is the back cover's, in words that we cannot read
                yield Finding("answer-count", answer.page, f"{answer.name} has no puzzle", box=answer.grid.frame)
            continue
        if (first := answered.setdefault(puzzle, answer)) is not answer:
            message = f"{puzzle.name} has a second answer; the first is on {printed.name_of(first.page)}"
            yield Finding("answer-count", answer.page, message, box=answer.grid.frame)
        if answer.grid.is_bare and answer.grid.size != puzzle.grid.size:
            message = f"{answer.name} is not of its puzzle's size"
            yield Finding("answer-wrong", answer.page, message, box=answer.grid.frame)
        if answer.grid.unreadable or puzzle.grid.unreadable:
            continue
        if answer.grid.numbers == puzzle.grid.numbers:
            yield from _shading(answer, answer.name, solver)
        elif other := puzzle_showing.get(answer.grid.numbers):
            message = f"{answer.name} shows the grid of {other.name}"
            yield Finding("answer-numbers", answer.page, message, box=answer.grid.frame)
        else:
            yield from _mismatch(printed, puzzle, answer, solver)
    for puzzle in printed.puzzles:
        if puzzle not in answered and printed.needs_answers:
            yield Finding("answer-count", puzzle.page, f"{puzzle.name} has no answer", box=puzzle.grid.frame)


def _shading(answer: Figure, name: str, solver: Solver) -> Iterator[Finding]:
    solution = solver.verdict(answer.grid.numbers).shaded
    if solution is None or solution == answer.grid.shaded:
        return
    extra, missing = set(answer.grid.shaded) - set(solution), set(solution) - set(answer.grid.shaded)
    faults = [f"{named(cells)} must be {colour}" for cells, colour in ((extra, "light"), (missing, "shaded")) if cells]
    message = f"{name} is wrong: {'; '.join(faults)}"
    yield Finding("answer-wrong", answer.page, message, box=answer.grid.box_of(extra | missing))


def _mismatch(printed: PrintedBook, puzzle: Figure, answer: Figure, solver: Solver) -> Iterator[Finding]:
    """On the page of the one that the shading does not solve, or on both where that does not tell."""
    for figure, other in (puzzle, answer), (answer, puzzle):
        fits, other_fits = (solver.verdict(one.grid.numbers).shaded == answer.grid.shaded for one in (figure, other))
        if other_fits or not fits:
            source = f"its {other.role} on {printed.name_of(other.page)}"
            yield other_numbers("answer-numbers", figure, other.grid.numbers, source)


def _wording(printed: PrintedBook) -> Iterator[Finding]:
    """Labels that cannot be read at all are another wording. One among many that can is a fault."""
    advice = "if the book has words or a language of its own, give its spec with --spec"
    if printed.figures and not any(figure.label for figure in printed.figures):
        message = "no label or caption could be read, so numbering, levels, references and claims were not checked"
        yield Finding("wording", printed.figures[0].page, f"{message}; {advice}", box=printed.figures[0].grid.frame)
        return
    if printed.kind == "explanation":
        return
    for figures, what in ((printed.puzzles, "puzzle"), (printed.answers, "answer"), (printed.diagrams, "diagram")):
        needs = {"puzzle": ("number", "level", "page"), "answer": ("number",), "diagram": ("role",)}[what]
        needs = needs if printed.needs_answers else needs[:2]
        for part in needs:
            among = figures if part == needs[0] else [figure for figure in figures if figure.label]
            lacking = [figure for figure in among if getattr(figure.label, part, None) is None]
            name = _PARTS[part]
            if lacking and (len(lacking) > len(among) / 4 or what == "diagram"):
                message = f"no {name} could be read for {len(lacking)} of {len(among)} {what}s, so it was not checked"
                yield Finding("wording", lacking[0].page, f"{message}; {advice}", box=lacking[0].grid.frame)
            else:
                for figure in lacking:
                    yield Finding("label", figure.page, f"{figure.name} has no readable {name}", box=figure.label_box)
