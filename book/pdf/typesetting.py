"""Turning a passage of Markdown into the layout's blocks."""

from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.pdf.origins import Origins, lines_of, typed
from hitoribook.book.text.markup import Passage, directive_of, parse, styled_text
from hitoribook.generator.errors import refusal
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block, Span, Spans

_DIAGRAM_HINT = "place diagrams with beside() or diagrams()"


def blocks_of(passage: Passage, origins: Origins | None = None) -> list[Block]:
    """`origins` gives the places of a template's output. A user's own page has its own lines for that."""
    return list(_Reader(passage, origins).blocks(iter(parse(passage).children), 0))


def titled_blocks(passage: Passage, origins: Origins | None = None) -> tuple[str | None, list[Block]]:
    """A first-level heading at the very top is the section's title."""
    reader, nodes = _Reader(passage, origins), parse(passage).children
    if not nodes or nodes[0].tag != "h1":
        return None, list(reader.blocks(iter(nodes), 0))
    # A title is plain text and cannot be struck out, so the marks are printed to keep the meaning.
    title = "".join(f"~~{span.text}~~" if span.struck else span.text for span in reader.spans(nodes[0]))
    return reader.placed(title, nodes[0]), list(reader.blocks(iter(nodes[1:]), 0))


class _Reader:
    def __init__(self, passage: Passage, origins: Origins | None) -> None:
        self._passage = passage
        # A template's lines are not those of the Markdown that it gives, so only a user's own page has any.
        self._lines = lines_of(passage.markdown, passage.source) if passage.quotes else []
        self._from_template = origins.placer(passage) if origins and not self._lines else str
        self._grid_places = origins.grids if origins else {}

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
        if any(child.type == "image" for child in node.walk()):
            place = self._line_of(inline) or self._passage.source
            raise refusal("a picture cannot go in the interior: only text and grids are set there", place, "remove it")
        return tuple(Span(self.placed(text, inline), *styles) for text, *styles in styled_text(inline))

    def placed(self, text: str, node: SyntaxTreeNode) -> str:
        if not self._lines:
            return self._from_template(text)
        start, end = node.map or (0, 0)
        return typed(text, self._line_of(node) or self._passage.source, self._lines[start:end])

    def _plain_blocks(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.type:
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
        position, caption = self._passage.diagrams[int(index)]
        return kinds.Diagram(position, self._from_template(caption), self._grid_places.get(position.grid))
