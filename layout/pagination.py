"""Putting pages in order: right-hand starts, blanks, running heads and folios."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Align, Group, Ink, Page, Rule, line_of
from hitoribook.layout.ornament.shapes import rounded
from hitoribook.layout.style import Style

_BELOW_HEAD, _DISC = 0.6, 2.1  # ems


@dataclass
class Pagination:
    title: str
    frame: Frame
    style: Style
    pads: bool = True  # with blank pages
    pages: list[Page] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)
    shortened_heads: dict[str, str] = field(default_factory=dict)

    def add(self, pages: Iterable[Page], anchor: str | None = None, on_right: bool = False) -> None:
        if on_right and self.pads and len(self.pages) % 2:
            self.pages.append(Page())
        if anchor:
            self.anchors[anchor] = len(self.pages) + 1
        for page in pages:
            self.pages.append(page)
            self.anchors.update(dict.fromkeys(page.anchors, len(self.pages)))

    def close(self) -> None:
        """End on an even count and a blank page."""
        self.add([Page()] * (2 - len(self.pages) % 2) * self.pads)

    def finished_page(self, number: int) -> list[Ink]:
        """The page's ink from its top left corner, with head and folio."""
        page, frame, style = self.pages[number - 1], self.frame, self.style
        theme, left = style.theme, frame.left(number)
        align: Align = "right" if number % 2 else "left"
        edge = left + frame.width if number % 2 else left
        ink: list[Ink] = [Group(left, frame.top, page.ink)]
        if page.head is not None:
            # Where a reader looks a puzzle up, both pages say where they are.
            head = self._head(page.head, page.head_detail) if number % 2 or page.head_detail else self._head(self.title)
            ink.insert(0, line_of(head, edge, frame.head_baseline, style.running_head, align))
            if theme.page.head_rule:
                y = frame.head_baseline + style.running_head.size * _BELOW_HEAD
                ink.append(Rule(left, y, frame.width, theme.rule_grey, theme.rule_weight))
        if page.head is not None or page.numbered:
            ink += self._folio(str(number), edge, align)
        return ink

    def _folio(self, number: str, edge: float, align: Align) -> list[Ink]:
        kind, y = self.style.folio, self.frame.folio_baseline
        if not self.style.theme.page.folio_disc:
            return [line_of(number, edge, y, kind, align)]
        height = kind.size * _DISC
        width = max(height, kind.face.width(number, kind.size) + kind.size)
        x = edge - width if align == "right" else edge
        top = y - (height + kind.size * kind.face.digit_height) / 2
        disc = rounded(x, top, width, height, height / 2, self.style.theme.tiles.pale_grey)
        return [disc, line_of(number, x + width / 2, y, kind, "centre")]

    def _head(self, title: str, detail: str = "") -> str:
        style = self.style.running_head
        style.face.check(title)
        style.face.check(detail)
        detail = detail and f"  ·  {detail}"
        if style.face.width(detail, style.size) > self.frame.width * self.style.theme.page.widest_head_detail:
            detail = ""
        shown = whole = " ".join(title.split())
        while len(shown) > 1 and style.face.width(shown + detail, style.size) > self.frame.width:
            shown = shown.removesuffix("…")
            shown = (shown.rpartition(" ")[0] or shown[:-1]).rstrip(" ,:;") + "…"
        if shown != whole:
            self.shortened_heads[whole] = shown
        return shown + detail
