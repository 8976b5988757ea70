"""Setting a long numbered list, such as the hints, so that a number is quick to find."""

from dataclasses import replace

from hitoribook.layout.blocks import Entries, Spans
from hitoribook.layout.ink import Group, Slab, stacked
from hitoribook.layout.lines import natural_width, set_lines
from hitoribook.layout.style import Type

_RUN = 5  # entries down a column before the eye moves across
_NARROWEST_COLUMN_EMS = 16


def set_entries(block: Entries, style: Type, width: float) -> list[Slab]:
    bold, between = replace(style, face=style.bold or style.face), style.size * 1.6
    number_width = max(natural_width(number, bold) for number in ("000", *(number for number, _ in block.entries)))
    indent = number_width + style.size * 0.6
    half = (width - between) / 2
    measure = half if half >= _NARROWEST_COLUMN_EMS * style.size else width

    def entry(number: str, spans: Spans) -> Slab:
        text = stacked(set_lines(spans, style, measure - indent, x=indent))
        [label] = set_lines(number, bold, number_width, "right")
        return Slab(max(text.height, label.height), [*label.ink, *text.ink], style.size * 0.22)

    slabs = [entry(*pair) for pair in block.entries]
    if measure == width:
        return slabs
    rows = []
    for start in range(0, len(slabs), 2 * _RUN):
        group = slabs[start : start + 2 * _RUN]
        middle = (len(group) + 1) // 2
        left, right = stacked(group[:middle]), stacked(group[middle:])
        rows.append(
            Slab(max(left.height, right.height), [*left.ink, Group(half + between, 0, right.ink)], style.leading)
        )
    return rows
