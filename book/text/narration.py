"""A solve in words, for the command line."""

from hitoribook.book.lessons.walk import every_move
from hitoribook.book.text.markup import Passage, plain_paragraphs
from hitoribook.book.text.wording import Wording
from hitoribook.generator.solver.solving import Solve


def tell_moves(solve: Solve) -> list[str]:
    """A few sentences for each move. The template puts a rule after each."""
    passage = Wording("en").passage("move-list", facts=list(every_move(solve)))
    moves = passage.markdown.split("\n---\n")[:-1]
    return [" ".join(plain_paragraphs(Passage(passage.source, markdown))) for markdown in moves]
