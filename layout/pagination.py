"""Putting pages in order: right-hand starts, blanks, running heads and folios."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from hitoribook.layout.geometry import Frame
from hitoribook.layout.ink import Group, Ink, Page, line_of
from hitoribook.layout.style import Style


@dataclass
class Pagination:
    title: str
    frame: Frame
    style: Style
    pages: list[Page] = field(default_factory=list)
    anchors: dict[str, int] = field(default_factory=dict)
    shortened_heads: dict[str, str] = field(default_factory=dict)

    def add(self, pages: Iterable[Page], anchor: str | None = None, on_right: bool = False) -> None:
        if on_right and len(self.pages) % 2:
            self.pages.append(Page())
        if anchor:
            self.anchors[anchor] = len(self.pages) + 1
        for page in pages:
            self.pages.append(page)
            self.anchors.update(dict.fromkeys(page.anchors, len(self.pages)))

    def close(self) -> None:
        """End on an even count and a blank page."""
        self.add([Page()] * (2 - len(self.pages) % 2))

    def finished_page(self, number: int) -> list[Ink]:
        """The page's ink from its top left corner, with head and folio."""
        page, frame, style = self.pages[number - 1], self.frame, self.style
        left = frame.left(number)
        right = left + frame.width
        ink: list[Ink] = [Group(left, frame.top, page.ink)]
        if page.head is None:
            return ink
        if number % 2:
            style.running_head.face.check(page.head_detail)
            detail = f"  ·  {page.head_detail}" if page.head_detail else ""
            widest = frame.width * style.theme.page.widest_head_detail
            if style.running_head.face.width(detail, style.running_head.size) > widest:
                detail = ""
            head = line_of(self._head(page.head, detail), right, frame.head_baseline, style.running_head, "right")
            folio = line_of(str(number), right, frame.folio_baseline, style.folio, "right")
        else:
            head = line_of(self._head(self.title), left, frame.head_baseline, style.running_head)
            folio = line_of(str(number), left, frame.folio_baseline, style.folio)
        return [head, *ink, folio]

    def _head(self, title: str, detail: str = "") -> str:
        style = self.style.running_head
        style.face.check(title)
        shown = whole = " ".join(title.split())
        while len(shown) > 1 and style.face.width(shown + detail, style.size) > self.frame.width:
            shown = shown.removesuffix("…")
            shown = (shown.rpartition(" ")[0] or shown[:-1]).rstrip(" ,:;") + "…"
        if shown != whole:
            self.shortened_heads[whole] = shown
        return shown + detail
