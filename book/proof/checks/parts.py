"""The parts of a book: numbered in turn, each over the puzzles that it names, and all that the spec has."""

from collections.abc import Iterable, Iterator

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.lines import squeezed
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.ranges import held_range, stated_range
from hitoribook.generator.messages import quoted


def check_parts(printed: PrintedBook, ours: OurText) -> Iterator[Finding]:
    ends = [*(page.number for page in ours.dividers[1:]), printed.puzzles[-1].page + 1] if ours.dividers else []
    for due, (page, end) in enumerate(zip(ours.dividers, ends, strict=True), 1):
        held = held_range(printed.pages[page.number : end - 1])
        entry = next((one for one in ours.contents if one.target == printed.number_of(page.number)), None)
        if ours.contents and not entry:
            yield Finding("part", page.number, f"the contents do not list part {due}")
        texts = [(page.number, line) for line in (page.lines[0], page.lines[-1])]
        for at, line in [*texts, *((entry.page, line) for line in entry.details)] if entry else texts:
            named = printed.vocabulary.starts("part", line.text)
            is_title = line is page.lines[0] and line.size >= max(one.size for one in page.lines)
            if named and named.number() != due and not is_title:
                message = f"part {due} is numbered {named.number()}: it is wrong, or a part before it is missing"
                yield Finding("part", at, message, str(named.number()), str(due), line.box)
            if not is_title and (stated := stated_range(printed, line.text)) and stated != held:
                holds = "{} to {}".format(*held) if held else "no puzzles"
                message = f"{quoted(line.text)} stands for a part that holds {holds}"
                yield Finding("part", at, message, "{} to {}".format(*stated), holds, line.box)


def check_spec_parts(printed: PrintedBook, ours: OurText, parts: Iterable[tuple[str, int]]) -> Iterator[Finding]:
    """`parts` are titles, each with the number of its first puzzle."""
    for title, first in parts:
        after, before = (printed.puzzle_numbered.get(number) for number in (first - 1, first))
        between = range(after.page if after else 0, before.page if before else len(printed.pages))
        found = [page for page in ours.dividers if page.number in between]
        if not any(squeezed(title) in map(squeezed, page.headings) for page in found):
            message = f"the part {quoted(title)} is missing: no page opens it before puzzle {first}"
            yield Finding("part", before.page if before else None, message)
