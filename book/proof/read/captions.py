"""What a diagram shows, going by the caption below it."""

from collections.abc import Iterable

from hitoribook.book.proof.read.grids import PrintedGrid
from hitoribook.book.proof.read.labels import Label
from hitoribook.book.proof.read.lines import TextBlock
from hitoribook.book.proof.read.words.vocabulary import Vocabulary


def caption_below(
    grid: PrintedGrid, blocks: list[TextBlock], vocabularies: Iterable[Vocabulary]
) -> tuple[Label, TextBlock] | None:
    frame = grid.frame
    for block in blocks:
        first = block.lines[0]
        if 0 < first.baseline - frame.bottom < 2.4 * first.size and frame.left < first.box.x < frame.right:
            for vocabulary in vocabularies:
                if label := _caption(block, vocabulary):
                    return label, block
    return None


def _caption(block: TextBlock, vocabulary: Vocabulary) -> Label | None:
    text = block.text
    cited = vocabulary.starts("puzzle", text)
    if not (cited or vocabulary.starts("uncited_grid", text) or vocabulary.starts("wrong", text)):
        return None
    step = vocabulary.find("step", text)
    return Label(
        "diagram",
        vocabulary.language,
        block.box,
        cited.number() if cited else None,
        step=step.number() if step else None,
        state=next((state for state in ("wrong", "stalled", "solved") if vocabulary.find(state, text)), None),
        caption=block,
    )
