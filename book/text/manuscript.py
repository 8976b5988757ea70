"""Writing a book's manuscript: which parts it has, in what order, and the words of each."""

from collections.abc import Callable, Sequence

from hitoribook.book.lessons.first_edition.choice import Lessons
from hitoribook.book.model import Book, StockedChapter, in_print_order
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.parts import (
    Anchor,
    AnswersPart,
    ChapterPart,
    ContentsPart,
    CopyrightPart,
    Manuscript,
    Part,
    ProsePart,
    TitlePart,
)
from hitoribook.book.text.summary import BookSummary, ChapterSummary, summarise
from hitoribook.book.text.wording import Wording

TEACHING = ("introduction", "rules", "solving", "example")


def write_manuscript(
    book: Book, stock: Sequence[StockedChapter], lessons: Lessons, wording: Wording, reference: Callable[[Anchor], str]
) -> Manuscript:
    """`reference` gives the text that stands for an anchor's page number."""
    summary = summarise(book, stock, wording)
    anchors = _anchors(summary)

    def page(name: str, number: int | str = "") -> str:
        if f"{name}{number}" not in anchors:
            raise ValueError(f'this book has no page for "{name}{number}"')
        return reference(anchors[f"{name}{number}"])

    def passage(name: str, **values: object) -> Passage:
        return wording.passage(name, book=summary, page=page, **values)

    parts: list[Part] = [title_part(book, wording), CopyrightPart(passage("copyright"))]
    for number, path in enumerate(book.front_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("front", number), "front"))
    parts.append(ContentsPart(wording.string("contents")))
    for name in TEACHING:
        parts.append(ProsePart(passage(name, **lessons._asdict()), Anchor(name), "teaching", name != "rules"))
    for chapter, entry in zip(summary.chapters, stock, strict=True):
        opener, anchor = passage("chapter", chapter=chapter), Anchor("chapter", chapter.number)
        parts.append(ChapterPart(opener, anchor, chapter, _chapter_detail(chapter, wording), entry))
    if book.hints:
        parts.append(ProsePart(passage("hints", hints=lessons.hints), Anchor("hints"), "back"))
    numbers = wording.string("puzzle_range", first=1, last=summary.puzzles)
    parts.append(AnswersPart(passage("answers"), Anchor("answers"), numbers, in_print_order(stock)))
    for number, path in enumerate(book.back_pages, 1):
        parts.append(ProsePart(wording.own_page(path), Anchor("back", number), "back"))
    return Manuscript(summary, parts)


def title_part(book: Book, wording: Wording) -> TitlePart:
    volume = None if book.volume is None else wording.string("volume", number=book.volume)
    return TitlePart(book.title, book.subtitle, volume, book.author)


def _anchors(summary: BookSummary) -> dict[str, Anchor]:
    """Those that a template may ask for, by the names that it knows them by."""
    anchors = [Anchor(name) for name in (*TEACHING, "answers", *["hints"] * summary.hints)]
    anchors += [Anchor("chapter", chapter.number) for chapter in summary.chapters]
    anchors += [Anchor(name, number) for name in ("puzzle", "answer") for number in range(1, summary.puzzles + 1)]
    return {str(anchor): anchor for anchor in anchors}


def _chapter_detail(chapter: ChapterSummary, wording: Wording) -> str:
    """Its puzzle numbers, with whatever of level and size the title leaves unsaid."""
    numbers = wording.string("puzzle_range", first=chapter.first, last=chapter.last)
    levels = [wording.string(level) for level in chapter.levels]
    shared = [values[0] for values in (levels, chapter.sizes) if len(values) == 1]
    return " · ".join([*(part for part in shared if part not in chapter.title.split()), numbers])
