"""The PDF against what its spec says it holds: the kept puzzles, and every paragraph."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, Stock
from hitoribook.book.proof.checks.puzzles import other_numbers
from hitoribook.book.proof.findings import Finding, miscounted
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import LIST_MARKER, TextLine, squeezed
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.text.manuscript import write_manuscript
from hitoribook.book.text.markup import Passage, parse, plain_paragraphs, plain_text
from hitoribook.book.text.parts import DividerPart
from hitoribook.book.text.pictures import target_of
from hitoribook.generator.messages import counted, quoted

_PAGE_NUMBER = "\ufffc"
_INNER_HYPHEN = re.compile(rf"(?<=[^\W\d_]|{UNNAMED})-")
_LESSON_PAGES = 100  # full lessons add fewer to a book, even in large print
_LOGO_PAGES = 2  # the title page and the copyright page
_KEY = 16  # characters by which a paragraph's possible starts are looked up


def check_kept_puzzles(printed: PrintedBook, stock: Stock) -> Iterator[Finding]:
    kept = [puzzle.grid for chapter in stock for puzzle in chapter.puzzles]
    if printed.kind not in ("excerpt", "testers"):
        for what, figures in (("puzzles", printed.puzzles), ("answers", printed.answers)):
            if len(figures) != len(kept):
                limit = f"{len(kept)}, as in the spec"
                yield miscounted("kept-puzzles", f"the number of {what}", len(figures), len(kept), limit)
    for place, figure in enumerate(printed.puzzles, 1):
        number = place if figure.number is None else figure.number
        if not 1 <= number <= len(kept):
            message = f"{figure.name} is not in the spec, which has {counted(len(kept), 'puzzle')}"
            yield Finding("kept-puzzles", figure.page, message, box=figure.grid.frame)
        elif figure.grid.numbers != kept[number - 1] and not figure.grid.unreadable:
            yield other_numbers("kept-puzzles", figure, kept[number - 1], "the kept one")


def check_wording(
    printed: PrintedBook, ours: OurText, book: Book, stock: Stock, titles: Sequence[str]
) -> Iterator[Finding]:
    limit = book.printer.page_limit(book.trim, book.paper)
    is_near_limit = limit is not None and len(printed.pages) + _LESSON_PAGES > limit
    if book.lessons == "full" and is_near_limit and ours.section_pages("brief"):
        book = replace(book, lessons="short")
    wording = printed.vocabulary.wording
    manuscript = write_manuscript(book, stock, Lessons(book, stock), wording, lambda anchor: _PAGE_NUMBER)
    paragraphs = [paragraph for passage in manuscript.passages for paragraph in plain_paragraphs(passage)]
    optional = [paragraph for passage in manuscript.openers for paragraph in plain_paragraphs(passage, True)]
    parts = [(part.title, part.first) for part in manuscript.parts if isinstance(part, DividerPart)]
    yield from _parts(printed, ours, parts)
    yield from _paragraphs(printed, paragraphs, optional, titles)
    yield from _own_pictures(printed, manuscript.passages)


def _parts(printed: PrintedBook, ours: OurText, parts: Iterable[tuple[str, int]]) -> Iterator[Finding]:
    """`parts` are titles, each with the number of its first puzzle."""
    for title, first in parts:
        after, before = (printed.puzzle_numbered.get(number) for number in (first - 1, first))
        between = range(after.page if after else 0, before.page if before else len(printed.pages))
        found = [page for page in ours.dividers if page.number in between]
        if not any(squeezed(title) in map(squeezed, page.headings) for page in found):
            message = f"the part {quoted(title)} is missing: no page opens it before puzzle {first}"
            yield Finding("part", before.page if before else None, message)


class _Place(NamedTuple):
    page: int
    line: TextLine


class _Flow:
    """Text run together across lines and pages, so that a paragraph is found wherever it breaks."""

    def __init__(self, lines: list[_Place], plain: Callable[[str], str]) -> None:
        texts = [plain(place.line.text) for place in lines]
        self._text = "".join(texts)
        self._starts: dict[int, _Place] = {}
        self._ends: set[int] = set()
        offset = 0
        for place, text in zip(lines, texts, strict=True):
            self._starts[offset] = place
            marker, _, item = place.line.text.partition(" ")
            if item and LIST_MARKER.fullmatch(marker):
                self._starts[offset + len(plain(marker))] = place
            offset += len(text)
            self._ends.add(offset)
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for start in self._starts:
            self._by_key[self._text[start : start + _KEY]].append(start)

    def places(self, paragraph: str) -> list[_Place]:
        """Where the paragraph stands as whole lines."""
        key = paragraph.partition(_PAGE_NUMBER)[0][:_KEY]
        starts = self._by_key.get(key, []) if len(key) == _KEY else self._starts
        starts = [start for start in starts if self._text.startswith(key, start)]
        if _PAGE_NUMBER in paragraph:
            pattern = re.compile(r"\d+".join(map(re.escape, paragraph.split(_PAGE_NUMBER))))
            ends = ((start, match.end()) for start in starts if (match := pattern.match(self._text, start)))
        else:
            ends = ((start, start + len(paragraph)) for start in starts if self._text.startswith(paragraph, start))
        return [self._starts[start] for start, end in ends if end in self._ends]

    def nearest(self, paragraph: str, others: Iterable[str]) -> _Place | None:
        """Where a paragraph that was altered still begins, or else ends, as it should, in words that no other has."""
        elsewhere = "\n".join(others)
        opening, close = paragraph.partition(_PAGE_NUMBER)[0], paragraph.rpartition(_PAGE_NUMBER)[2]
        for length in (120, 60, 30, _KEY):
            for part in (opening[:length], close[-length:]):
                if len(part) >= _KEY and self._text.count(part) == 1 and part not in elsewhere:
                    return self._starts[max(start for start in self._starts if start <= self._text.find(part))]
        return None


def _paragraphs(
    printed: PrintedBook, paragraphs: Sequence[str], optional: Sequence[str], titles: Sequence[str]
) -> Iterator[Finding]:
    lines = [_Place(page.number, line) for page in printed.pages for line in page.lines]
    squeeze = _ascii_only if any(UNNAMED in place.line.text for place in lines) else squeezed

    def plain(text: str) -> str:
        # The writer's own hyphen, if it ends a line, is read as one of ours and dropped.
        return _INNER_HYPHEN.sub("", squeeze(text)) if printed.vocabulary.conventions.hyphenation else squeeze(text)

    prose, titles = _Flow(lines, plain), sorted(map(plain, titles), key=len, reverse=True)
    captions = [_Place(page.number, line) for page in printed.pages for block in page.captions for line in block.lines]
    flows = prose, _Flow(captions, plain)
    wanted = Counter(map(plain, paragraphs))
    allowed = wanted + Counter(map(plain, optional))
    sound = {place for text in wanted if text for place in prose.places(text)}
    last_page = None
    for text, paragraph in {plain(paragraph): paragraph for paragraph in paragraphs}.items():
        if not text:
            continue
        places = [place for flow in flows for place in flow.places(text)]
        shown = quoted(paragraph.replace(_PAGE_NUMBER, "…"))
        if len(places) < wanted[text]:
            near = prose.nearest(text, allowed.keys() - {text})
            near = None if near in sound else near  # another printing of it
            page, box = (near.page, near.line.box) if near else (last_page, None)
            message = f"the paragraph {shown} is {'altered or cut' if near else 'missing'}"
            yield Finding("paragraph", page, message, str(len(places)), str(wanted[text]), box)
        elif len(places) > wanted[text] and _is_repeated(text, len(places), allowed, titles):
            message = f"the paragraph {shown} is printed {counted(len(places), 'time')}"
            page, line = places[-1]
            yield Finding("paragraph", page, message, str(len(places)), str(wanted[text]), line.box)
        last_page = places[0].page if len(places) == 1 else last_page


def _own_pictures(printed: PrintedBook, passages: Sequence[Passage]) -> Iterator[Finding]:
    """The pictures are counted. If there are too few, a caption with no picture over it tells which is missing."""
    wanted = [
        (target.typed, plain_text(node))
        for passage in passages
        if passage.quotes
        for node in parse(passage).walk()
        if (target := target_of(node)) and target.qr_address is None
    ]
    found = sum(len(page.pictures) for page in printed.pages[_LOGO_PAGES:])
    if found >= len(wanted):
        return
    prose = _Flow([_Place(page.number, line) for page in printed.pages for line in page.lines], squeezed)
    captions = {place: name for name, caption in wanted if caption for place in prose.places(squeezed(caption))}
    bare = [place for place in captions if not _is_under_a_picture(place.line, printed.pages[place.page - 1])]
    for place in bare:
        message = f"the picture {quoted(captions[place])} is missing"
        yield Finding("picture-missing", place.page, message, box=place.line.box)
    if len(bare) < len(wanted) - found:
        limit = f"{len(wanted)}, as in your pages"
        yield miscounted("picture-missing", "the number of pictures", found, len(wanted), limit)


def _is_under_a_picture(caption: TextLine, page: PrintedPage) -> bool:
    return any(0 < caption.baseline - picture.bottom < 3 * caption.size for picture in page.pictures)


def _ascii_only(text: str) -> str:
    return squeezed(re.sub(rf"[^\0-\x7f\s{_PAGE_NUMBER}]", UNNAMED, text))


def _is_repeated(text: str, times: int, paragraphs: Counter[str], titles: Sequence[str]) -> bool:
    """A short paragraph may well be the last line of another, and a title also stands in the contents."""
    due = sum(count for other, count in paragraphs.items() if text in other)
    for title in titles:
        text = text.replace(title, "")
    return times > due and len(text) > 2 * _KEY
