"""Turning Markdown into the layout's blocks. Text and grids take their places along, for the layout's refusals."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.spec.languages import is_shipped
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.markup import Passage, directive_of, escaped, parse, styled_text
from hitoribook.book.text.own_pages import alignment_of
from hitoribook.book.text.parts import TitlePart
from hitoribook.book.text.pictures import PictureLink, picture_file, stated_sizes, target_of
from hitoribook.book.text.summary import range_of
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError, Problem, noted_in, refusal
from hitoribook.generator.model import Grid
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block, Span, Spans
from hitoribook.layout.pages.designs import TitleLines
from hitoribook.layout.pictures.illustrations import open_photo, qr_code
from hitoribook.layout.style import INCH
from hitoribook.layout.type.fonts import unprintable
from hitoribook.layout.type.text import MARK, PlacedText, Source

_DIAGRAM_HINT = "place diagrams with beside() or diagrams()"
_PICTURE_HINT = "put it on a line of its own, with a blank line above and below"
_NO_ROOM_FOR_A_PICTURE = {"heading": "a heading", "th": "a table", "td": "a table", "link": "a link"}


def typed(text: str, place: str | None, sources: Sequence[Source] = ()) -> PlacedText:
    """The user's own words. They may not hold the character with which the layout marks a page number."""
    placed = PlacedText(text, place, sources)
    if MARK in text:
        raise unprintable(MARK, placed, "it stands for an embedded object")
    return placed


def title_lines(book: Book, part: TitlePart, wording: Wording) -> TitleLines:
    return TitleLines(
        typed(part.title, book.place("title")),
        part.subtitle and typed(part.subtitle, book.place("subtitle")),
        part.volume and Origins(wording).of_string(part.volume, "volume"),
        part.author and typed(part.author, book.place("author")),
        part.series and typed(part.series, book.place("series")),
        part.publisher and typed(part.publisher, book.place("publisher")),
    )


class Origins:
    """What the user has put into the templates: values to quote, grids to draw, and wording in place of ours.

    Jinja does not say where each part of its output came from. So a stretch of output carries the values that it
    quotes and the lines of the user's own templates, and a character is traced to the one that holds it.
    """

    def __init__(
        self, wording: Wording, values: Iterable[Source] = (), grids: Mapping[Grid, str] | None = None
    ) -> None:
        self._wording, self.grids = wording, grids or {}
        self.spaced, self.dates = wording.phrasing.spaced, wording.phrasing.dates
        # As they are printed: a template turns each run of spaces in a value into one.
        tidied = (value._replace(text=re.sub(r"[ \t\r\n]+", " ", value.text).strip()) for value in values)
        self._values = [(escaped(typed(value.text, value.place)), value) for value in tidied if value.text]
        self._own_words = [Source(*message) for message in wording.language.own_words]
        self._templates = [str(path) for path in wording.language.templates.values() if not is_shipped(path)]

    def string(self, key: str, /, **values: Any) -> str:
        return self.of_string(self._wording.string(key, **values), key)

    def range_of(self, book: Book, first: int, last: int) -> str:
        return self.of_string(range_of(book, self._wording, first, last), "puzzle_range")

    def of_string(self, text: str, key: str = "") -> str:
        """For text made from strings. `key` is its string, if it is just one, and even that may quote others."""
        if not self._own_words:
            return text
        place = self._wording.language.string(key).place if key else None
        own = [source for source in self._own_words if source.place == place]
        return PlacedText(text, own[0].place if own else None, [*own, *self._own_words])

    def placer(self, passage: Passage) -> Callable[[str], str]:
        """The function that gives a stretch of a template's output its place."""
        quoted = [value for markdown, value in self._values if markdown in passage.markdown]
        place = passage.source if passage.source in self._templates else None
        # The template's own file comes first, but it may use the macros of any other.
        files = sorted(self._templates, key=lambda path: path != place)
        wording = [*(line for path in files for line in _lines_of(read_text(Path(path)), path)), *self._own_words]

        def placed(text: str) -> str:
            values = [value for value in quoted if value.text in text]
            return PlacedText(text, place, values + wording if values else wording) if values or wording else text

        return placed


def origins_of(book: Book, wording: Wording, stock: Sequence[StockedChapter] = ()) -> Origins:
    values = [
        Source(getattr(book, name) or "", book.place(name))
        for name in ("title", "subtitle", "author", "series", "publisher")
    ]
    values += [Source(text or "", each.place) for each in book.chapters for text in (each.title, each.credit)]
    values += [Source(*setter) for entry in stock for setter in entry.setters.items()]
    return Origins(wording, values, {grid: place for entry in stock for grid, place in entry.places.items()})


def _lines_of(text: str, path: str) -> list[Source]:
    return [Source(line, f"{path}:{number}") for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)]


def blocks_of(passage: Passage, origins: Origins | None = None) -> list[Block]:
    """`origins` gives the places of a template's output. A user's own page has its own lines for that."""
    return _Reader(passage, origins).whole(parse(passage).children)


def titled_blocks(
    passage: Passage, origins: Origins | None = None, faults: list[Problem] | None = None
) -> tuple[str | None, list[Block]]:
    """A first-level heading at the very top is the section's title.

    With `faults`, a picture or a setting that cannot be used is noted there and left out, and reading goes on.
    """
    reader, nodes = _Reader(passage, origins, faults), parse(passage).children
    if not nodes or nodes[0].tag != "h1":
        return None, reader.whole(nodes) if nodes else []
    # A title is plain text and cannot be struck out, so the marks are printed to keep the meaning.
    title = "".join(f"~~{span.text}~~" if span.line == "through" else span.text for span in reader.spans(nodes[0]))
    return reader.placed(title, nodes[0]), reader.whole(nodes[1:])


def without_heading(blocks: Sequence[Block], title: str) -> list[Block]:
    """A chapter's intro may start with the title that its opener has already."""
    match blocks:
        case [kinds.Aligned(within, align), *rest]:
            return [kinds.Aligned(tuple(without_heading(within, title)), align), *rest]
        case [kinds.Heading(spans), *rest] if "".join(span.text for span in spans) == title:
            return rest
    return list(blocks)


class _Reader:
    def __init__(self, passage: Passage, origins: Origins | None, faults: list[Problem] | None = None) -> None:
        self._passage, self._faults = passage, faults
        # A template's lines are not those of the Markdown that it gives, so only a user's own page has any.
        self._lines = _lines_of(passage.markdown, passage.source) if passage.quotes else []
        self._from_template = origins.placer(passage) if origins and not self._lines else str
        self._grid_places = origins.grids if origins else {}
        self._spaced = origins.spaced if origins else str

    def whole(self, nodes: list[SyntaxTreeNode]) -> list[Block]:
        align = None
        with noted_in(self._faults):
            align = alignment_of(self._passage.markdown, self._passage.source) if self._lines else None
        blocks = list(self.blocks(iter(nodes), 0))
        if len(blocks) == 1 and isinstance(blocks[0], kinds.Illustration):
            blocks = [blocks[0]._replace(is_alone=True)]
        return [kinds.Aligned(tuple(blocks), align)] if align else blocks

    def blocks(self, nodes: Iterator[SyntaxTreeNode], depth: int) -> Iterator[Block]:
        for node in nodes:
            match directive_of(node, self._passage):
                case None:
                    yield from self._plain_blocks(node, depth)
                case ["end"]:
                    return
                case ["together"]:
                    yield kinds.Together(tuple(self.blocks(nodes, depth)))
                case ["if_room"]:
                    yield kinds.IfRoom(tuple(self.blocks(nodes, depth)))
                case ["legend", *indices]:
                    yield kinds.Legend(tuple(map(self._diagram, indices)))
                case ["calendar", *places]:
                    yield kinds.Calendar(tuple(place.strip("-") for place in places))
                case ["entries"]:
                    yield kinds.Entries(tuple(map(self._entry, self.blocks(nodes, depth))))
                case ["beside", index]:
                    yield kinds.Illustrated(tuple(self.blocks(nodes, depth)), self._diagram(index))
                case ["diagrams", *indices] if indices:
                    yield kinds.Diagrams(tuple(map(self._diagram, indices)))
                case _:
                    raise refusal('a line starts with ":::"', self._passage.source, _DIAGRAM_HINT)

    def spans(self, node: SyntaxTreeNode) -> Spans:
        inline = node.children[0]
        for picture in (child for child in node.walk() if child.type == "image"):
            with noted_in(self._faults):
                raise self._misplaced(picture, inline)
        return tuple(Span(self.placed(self._spaced(one.text), inline), *one[1:]) for one in styled_text(inline))

    def placed(self, text: str, node: SyntaxTreeNode) -> str:
        if not self._lines:
            return self._from_template(text)
        start, end = node.map or (0, 0)
        return typed(text, self._line_of(node) or self._passage.source, self._lines[start:end])

    def _plain_blocks(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.type:
            case "paragraph" if target := target_of(node):
                with noted_in(self._faults):
                    yield self._illustration(target, node)
            case "paragraph":
                yield kinds.Paragraph(self.spans(node), depth)
            case "heading":
                yield kinds.Heading(self.spans(node), int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    marker = "•" if node.type == "bullet_list" else f"{number}."
                    blocks = list(self.blocks(iter(item.children), depth + 1))
                    if blocks and isinstance(blocks[0], kinds.Paragraph) and not blocks[0].marker:
                        blocks[0] = blocks[0]._replace(marker=marker)
                    elif blocks and isinstance(blocks[0], kinds.Illustration):
                        with noted_in(self._faults):
                            hint = f"write some words before it, or {_PICTURE_HINT}"
                            raise refusal("a picture cannot start a list item or a note", blocks[0].place, hint)
                    yield from blocks
            case "blockquote":
                yield from self.blocks(iter(node.children), depth + 1)
            case "table":
                rows = [row for part in node.children for row in part.children]
                yield kinds.Table(
                    tuple(tuple(map(self.spans, row.children)) for row in rows),
                    tuple("right" in str(cell.attrs.get("style")) for cell in rows[0].children),
                    self._line_of(node),
                )
            case "hr":
                yield kinds.Break()
            case "page_break":
                yield kinds.PageBreak()
            case "unset":
                with noted_in(self._faults):
                    raise refusal(node.content, self._line_of(node), node.info)
            case _:  # a code block
                yield kinds.Paragraph((Span(self.placed(node.content.replace("\t", " "), node)),), depth + 1)

    def _illustration(self, target: PictureLink, node: SyntaxTreeNode) -> kinds.Illustration:
        caption, place = self.spans(node), f"{self._passage.source}:{target.line + 1}"
        sizes = {side: kinds.Length(inches * INCH, share) for side, inches, share in stated_sizes(target, place)}
        if target.qr_address is not None:
            return kinds.Illustration(qr_code(target.qr_address, place), caption, place, sizes.get("width"))
        photo = open_photo(picture_file(target.typed, Path(self._passage.source), place), place)
        return kinds.Illustration(photo, caption, place, sizes.get("width"), sizes.get("height"))

    def _misplaced(self, picture: SyntaxTreeNode, inline: SyntaxTreeNode) -> HitoriError:
        if not (self._lines and inline.map):
            hint = "put it in a front page, a back page or a chapter's intro"
            return refusal("a picture cannot go in a template", self._passage.source, hint)
        holder = next((name for kind, name in _NO_ROOM_FOR_A_PICTURE.items() if _is_within(picture, kind)), "a caption")
        place = self._lines[inline.map[0] + picture.meta["lines_down"]].place
        return refusal(f"a picture cannot go in {holder}", place, _PICTURE_HINT)

    def _line_of(self, node: SyntaxTreeNode) -> str | None:
        return self._lines[node.map[0]].place if node.map and self._lines else None

    def _entry(self, block: Block) -> tuple[str, Spans]:
        if isinstance(block, kinds.Paragraph) and block.spans and block.spans[0].bold:
            return block.spans[0].text, block.spans[1:]
        hint = "write: **12** The hint."
        raise refusal("entries() takes only paragraphs that start in bold", self._passage.source, hint)

    def _diagram(self, index: str) -> kinds.Diagram:
        if not index.isdecimal() or int(index) >= len(self._passage.diagrams):
            raise refusal(f'there is no diagram "{index}"', self._passage.source, _DIAGRAM_HINT)
        sketch, caption = self._passage.diagrams[int(index)]
        return kinds.Diagram(sketch, self._from_template(self._spaced(caption)), self._grid_places.get(sketch.grid))


def _is_within(node: SyntaxTreeNode, kind: str) -> bool:
    return node.parent is not None and (node.parent.type == kind or _is_within(node.parent, kind))
