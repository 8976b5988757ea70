"""What some answers leave to their puzzles: a dated one has no number, and a compact one no numbers in its cells."""

from dataclasses import replace

from hitoribook.book.proof.read.pages import Figure, PrintedPage


def with_whole_answers(pages: list[PrintedPage]) -> list[PrintedPage]:
    puzzles = [one for page in pages for one in page.figures if one.role == "puzzle" and one.number]
    numbered = {one.number: one for one in reversed(puzzles)}
    showing = {one.grid.numbers: one.number for one in reversed(puzzles)}
    due = min(filter(None, numbered), default=1)

    def whole(figure: Figure) -> Figure:
        nonlocal due
        if not (label := figure.label) or label.role != "answer":
            return figure
        if label.day:
            # A missing answer must not put all the later ones out by one.
            later = (numbered.get(number) for number in range(due, due + 40))
            days = ((one.number, one.label.day) for one in later if one and one.label and one.label.day)
            same_day = (number for number, day in days if day[:2] == label.day[:2] and is_on(number, label.page))
            label = replace(label, number=showing.get(figure.grid.numbers) or next(same_day, due))
        due = (label.number or due) + 1
        grid, puzzle = figure.grid, numbered.get(label.number)
        if grid.is_bare and puzzle and puzzle.grid.size == grid.size:
            grid = replace(grid, numbers=puzzle.grid.numbers)
        return replace(figure, grid=grid, label=label)

    def is_on(number: int | None, folio: int | None) -> bool:
        page = pages[numbered[number].page - 1]
        return not page.folio or int(page.folio.text) == folio

    return [replace(page, figures=tuple(map(whole, page.figures))) for page in pages]
