"""Where the run of pages is broken: pages lost, added, or out of their order. The folios tell."""

from collections.abc import Iterator
from typing import NamedTuple

from hitoribook.book.proof.read.pages import Figure
from hitoribook.book.proof.read.printed import PrintedBook


class Folio(NamedTuple):
    page: int  # in the PDF
    number: int

    @property
    def offset(self) -> int:
        return self.number - self.page


class Gap(NamedTuple):
    """Too few or too many pages between two folios. Pages that have none may lie between them."""

    before: Folio
    after: Folio

    @property
    def gain(self) -> int:
        """In pages; negative for a loss."""
        return self.before.offset - self.after.offset

    @property
    def pages(self) -> range:
        """The PDF pages that come twice, or that have no folio to show that they are in place."""
        return range(self.before.page + 1, self.after.page + len(self.repeated))

    @property
    def skipped(self) -> range:
        return range(self.before.number + 1, self.after.number)

    @property
    def repeated(self) -> range:
        return range(self.after.number, self.before.number + 1)


class Swap(NamedTuple):
    pages: tuple[int, int]  # in the PDF, in order
    offset: int  # of the folios around them

    @property
    def gain(self) -> int:
        return 0


def find_breaks(printed: PrintedBook) -> Iterator[Gap | Swap]:
    folios = [Folio(page.number, int(page.folio.text)) for page in printed.pages if page.folio]
    before = Folio(0, 0)
    while folios:
        folio = folios.pop(0)
        home = folio.number - before.offset
        if folio.offset == before.offset:
            before = folio
        elif (partner := Folio(home, folio.page + before.offset)) in folios:
            yield Swap((folio.page, home), before.offset)
            folios.remove(partner)
        elif folios[0].offset == folio.offset if folios else len(printed.pages) % 2:
            yield Gap(before, folio)
            before = folio
        elif _belongs_at(folio, home, printed):  # or else its folio is only misprinted
            yield Swap((min(folio.page, home), max(folio.page, home)), before.offset)
    # No folio follows the last answers, but their puzzles still point to them.
    if lost := {page for _, page in absent(printed.answers, printed.puzzles) if page > before.number}:
        yield Gap(before, Folio(max(lost) + 1 - before.offset - len(lost), max(lost) + 1))


def absent(figures: list[Figure], partners: list[Figure]) -> list[tuple[int, int]]:
    """The figures that are not there, each as its number and the page that its partner's label gives for it."""
    present = {figure.number for figure in figures}
    labels = (partner.label for partner in partners if partner.label and partner.number not in present)
    return [(label.number, label.page) for label in labels if label.number and label.page]


def _belongs_at(folio: Folio, home: int, printed: PrintedBook) -> bool:
    """Whether it has changed places with a page that has no folio: it is set for that side, or labels point there."""
    page = printed.pages[folio.page - 1]
    if not (page.folio and 1 <= home <= len(printed.pages)) or printed.pages[home - 1].folio:
        return False
    if (home - folio.page) % 2:
        return (page.folio.box.x > page.width / 2) == bool(folio.number % 2)
    return any(figure.label and figure.label.page == folio.number for figure in printed.figures)
