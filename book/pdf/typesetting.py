"""Turning a passage of Markdown into the layout's blocks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.pdf.origins import Origins, lines_of, typed
from hitoribook.book.text.markup import Passage, directive_of, parse, styled_text
from hitoribook.book.text.own_pages import alignment_of
from hitoribook.book.text.pictures import PictureLink, picture_file, target_of
from hitoribook.generator.errors import HitoriError, Problem, noted_in, refusal
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block, Span, Spans
from hitoribook.layout.illustrations.photo import open_photo
from hitoribook.layout.illustrations.qr import encode

_DIAGRAM_HINT = "place diagrams with beside() or diagrams()"
_PICTURE_HINT = "put it on a line of its own, with a blank line above and below"
_NO_ROOM_FOR_A_PICTURE = {"heading": "a heading", "th": "a table", "td": "a table", "link": "a link"}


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
    title = "".join(f"~~{span.text}~~" if span.struck else span.text for span in reader.spans(nodes[0]))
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
        self._lines = lines_of(passage.markdown, passage.source) if passage.quotes else []
        self._from_template = origins.placer(passage) if origins and not self._lines else str
        self._grid_places = origins.grids if origins else {}

    def whole(self, nodes: list[SyntaxTreeNode]) -> list[Block]:
        align = None
        with noted_in(self._faults):
            align = alignment_of(self._passage.markdown, self._passage.source) if self._lines else None
        blocks = list(self.blocks(iter(nodes), 0))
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
        return tuple(Span(self.placed(text, inline), *styles) for text, *styles in styled_text(inline))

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
            case _:  # a code block
                yield kinds.Paragraph((Span(self.placed(node.content.replace("\t", " "), node)),), depth + 1)

    def _illustration(self, target: PictureLink, node: SyntaxTreeNode) -> kinds.Illustration:
        caption, place = self.spans(node), f"{self._passage.source}:{target.line + 1}"
        if target.qr_address is not None:
            return kinds.Illustration(encode(target.qr_address, place), caption, place)
        path = picture_file(target.typed, Path(self._passage.source), place)
        return kinds.Illustration(open_photo(path, place), caption, place)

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
        return kinds.Diagram(sketch, self._from_template(caption), self._grid_places.get(sketch.grid))


def _is_within(node: SyntaxTreeNode, kind: str) -> bool:
    return node.parent is not None and (node.parent.type == kind or _is_within(node.parent, kind))
