"""Links and bookmarks, which only a PDF for the screen has."""

from collections.abc import Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name

from hitoribook.layout.navigation.links import Bookmark, Link


def add_links(pdf: pikepdf.Pdf, links: Sequence[Sequence[Link]], bookmarks: Sequence[Bookmark], height: float) -> None:
    """`links` are each page's."""
    pages = [page.obj for page in pdf.pages]

    def top_of(page: int) -> Array:
        return Array([pages[page - 1], Name.XYZ, None, height, None])  # at the reader's own zoom

    def annotation(link: Link) -> pikepdf.Object:
        left, top, right, bottom = link.box
        box = [round(edge, 2) for edge in (left, height - bottom, right, height - top)]
        entries = Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=box, Border=[0, 0, 0])
        if isinstance(link.target, int):
            entries.Dest = top_of(link.target)
        else:
            entries.A = Dictionary(S=Name.URI, URI=link.target)
        return pdf.make_indirect(entries)

    for page, some in zip(pages, links, strict=True):
        if some:
            page.Annots = Array(map(annotation, some))
    with pdf.open_outline() as outline:
        levels = [outline.root]
        for title, number, depth in bookmarks:
            item = pikepdf.OutlineItem(title, top_of(number))
            levels[depth].append(item)
            levels[depth + 1 :] = [item.children]
    pdf.Root.PageMode, pdf.Root.PageLayout = Name.UseOutlines, Name.SinglePage
