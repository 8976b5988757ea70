"""What a solver fills in: the line for date and time under a puzzle, and a test solver's table."""

from collections.abc import Sequence
from typing import NamedTuple

from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Ink, Page, Rule, Slab, line_of
from hitoribook.layout.pages import titled_pages
from hitoribook.layout.style import Style


class Log(NamedTuple):
    names: Sequence[str]
    style: Style

    @property
    def height(self) -> float:
        return self.style.theme.log.above + self.style.caption.size

    def draw(self, width: float) -> list[Ink]:
        """The last of the blanks, and as many others as have room to be written in."""
        theme, kind = self.style.theme, self.style.caption
        space, gap = kind.size * theme.log.after_name, kind.size * theme.log.between
        for start in range(len(self.names)):
            names = self.names[start:]
            ends = [kind.face.width(name, kind.size) + space for name in names]
            blank = min(theme.log.blanks[1], (width - sum(ends) - gap * (len(names) - 1)) / len(names))
            if blank >= theme.log.blanks[0]:
                ink: list[Ink] = []
                x, y = 0.0, self.height - theme.rule_weight - kind.size * theme.log.descent
                for name, end in zip(names, ends, strict=True):
                    ink += [line_of(name, x, y, kind), Rule(x + end, y, blank, theme.rule_grey, theme.rule_weight)]
                    x += end + blank + gap
                return ink
        return []


def record_pages(title: str, headings: Sequence[str], rows: Sequence[str], frame: Frame, style: Style) -> list[Page]:
    """A row for each puzzle, with a short blank for its time and a long one for remarks."""
    theme, kind = style.theme, style.label
    gap = kind.size * theme.log.between
    time = max(kind.face.width(row, kind.size) for row in rows) + gap
    short = max(theme.log.blanks[0], style.subheading.face.width(headings[0], style.subheading.size))
    starts, widths = (time, time + short + gap), (short, frame.measure - time - short - gap)
    heads = [line_of(text, x, kind.size, style.subheading) for text, x in zip(headings, starts, strict=True)]
    step = theme.log.record_step
    y = step - kind.size * theme.log.descent
    rules = [Rule(x, y, width, theme.rule_grey, theme.rule_weight) for x, width in zip(starts, widths, strict=True)]
    slabs = [Slab(step, [line_of(row, 0, y, kind), *rules]) for row in rows]
    return titled_pages(title, [Slab(kind.size, heads, keep_with_next=True), *slabs], frame, style)
