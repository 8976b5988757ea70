"""Turning a passage of Markdown into the layout's blocks."""

from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.text.markup import Passage, directive_of, parse, styled_text
from hitoribook.generator.errors import refusal
from hitoribook.layout import blocks as kinds
from hitoribook.layout.blocks import Block, Span, Spans


def blocks_of(passage: Passage) -> list[Block]:
    return list(_blocks(iter(parse(passage).children), passage, 0))


def titled_blocks(passage: Passage) -> tuple[str | None, list[Block]]:
    """A first-level heading at the very top is the section's title."""
    blocks = blocks_of(passage)
    if blocks and isinstance(blocks[0], kinds.Heading) and blocks[0].level == 1:
        # A title is plain text, where a struck word without its marks would read as meant.
        return "".join(f"~~{span.text}~~" if span.struck else span.text for span in blocks[0].spans), blocks[1:]
    return None, blocks


def _blocks(nodes: Iterator[SyntaxTreeNode], passage: Passage, depth: int) -> Iterator[Block]:
    for node in nodes:
        match directive_of(node, passage):
            case None:
                yield from _plain_blocks(node, passage, depth)
            case ["end"]:
                return
            case ["together"]:
                yield kinds.Together(tuple(_blocks(nodes, passage, depth)))
            case ["entries"]:
                yield kinds.Entries(tuple(_entry(block, passage) for block in _blocks(nodes, passage, depth)))
            case ["beside", index]:
                yield kinds.Illustrated(tuple(_blocks(nodes, passage, depth)), _diagram(passage, index))
            case ["diagrams", *indices] if indices:
                yield kinds.Diagrams(tuple(_diagram(passage, index) for index in indices))
            case _:
                raise refusal('a line starts with ":::"', passage.source, "place diagrams with beside() or diagrams()")


def _plain_blocks(node: SyntaxTreeNode, passage: Passage, depth: int) -> Iterator[Block]:
    match node.type:
        case "paragraph":
            yield kinds.Paragraph(_spans(node, passage), depth)
        case "heading":
            yield kinds.Heading(_spans(node, passage), int(node.tag[1]))
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = "•" if node.type == "bullet_list" else f"{number}."
                blocks = list(_blocks(iter(item.children), passage, depth + 1))
                if blocks and isinstance(blocks[0], kinds.Paragraph) and not blocks[0].marker:
                    blocks[0] = blocks[0]._replace(marker=marker)
                yield from blocks
        case "blockquote":
            yield from _blocks(iter(node.children), passage, depth + 1)
        case "table":
            rows = [row for part in node.children for row in part.children]
            yield kinds.Table(
                tuple(tuple(_spans(cell, passage) for cell in row.children) for row in rows),
                tuple("right" in str(cell.attrs.get("style")) for cell in rows[0].children),
                _line_of(node, passage),
            )
        case "hr":
            yield kinds.Break()
        case _:  # a code block
            yield kinds.Paragraph((Span(node.content.replace("\t", " ")),), depth + 1)


def _spans(node: SyntaxTreeNode, passage: Passage) -> Spans:
    if any(child.type == "image" for child in node.walk()):
        place = _line_of(node.children[0], passage) or passage.source
        raise refusal("a picture cannot go in the interior: only text and grids are set there", place, "remove it")
    return tuple(Span(*stretch) for stretch in styled_text(node.children[0]))


def _line_of(node: SyntaxTreeNode, passage: Passage) -> str | None:
    """A template's lines are not those of the Markdown that it gives."""
    return f"{passage.source}:{node.map[0] + 1}" if node.map and passage.quotes else None


def _entry(block: Block, passage: Passage) -> tuple[str, Spans]:
    if isinstance(block, kinds.Paragraph) and block.spans and block.spans[0].bold:
        return block.spans[0].text, block.spans[1:]
    raise refusal("entries() takes only paragraphs that start in bold", passage.source, "write: **12** The hint.")


def _diagram(passage: Passage, index: str) -> kinds.Diagram:
    if not index.isdecimal() or int(index) >= len(passage.diagrams):
        raise refusal(f'there is no diagram "{index}"', passage.source, "place diagrams with beside() or diagrams()")
    return kinds.Diagram(*passage.diagrams[int(index)])
